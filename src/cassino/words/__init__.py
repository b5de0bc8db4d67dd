"""The message catalogue: every sentence once, in Japanese and English, for page, terminal and protocol."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_args

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_LIST_SEPARATOR = {"ja": "・", "en": ", "}


@cache
def catalogue(language: Language) -> dict[str, str]:
    """Every template by its key. `KEY.one` is the form for a `count` of 1, where the language has one."""
    templates: dict[str, str] = {}

    def collect(key: str, table: dict[str, Any]) -> None:
        for name, value in table.items():
            if isinstance(value, dict):
                collect(f"{key}.{name}" if key else name, value)
            elif name == language:
                templates[key] = value
            elif name == f"{language}_one":
                templates[f"{key}.one"] = value

    for topic in files(__name__).iterdir():
        if topic.name.endswith(".toml"):
            collect("", tomllib.loads(topic.read_text(encoding="utf-8")))
    return templates


class Phrase:
    """A fact as data, which becomes a sentence in either language.

    An argument is a number, a string, another phrase, anything with a `label` (a card), or a tuple of those.
    """

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: Any) -> None:
        self.key = key
        self.args = args

    def say(self, language: Language) -> str:
        templates = catalogue(language)
        template = templates[self.key]
        if self.args.get("count") == 1:
            template = templates.get(f"{self.key}.one", template)
        return template.format_map({name: _spell(value, language) for name, value in self.args.items()})

    def texts(self) -> dict[Language, str]:
        return {language: self.say(language) for language in LANGUAGES}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.args) == (other.key, other.args)

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.args.items())))

    def __repr__(self) -> str:
        return f"Phrase({', '.join([repr(self.key), *(f'{k}={v!r}' for k, v in self.args.items())])})"


def _spell(value: object, language: Language) -> str:
    if isinstance(value, Phrase):
        return value.say(language)
    if isinstance(value, tuple):
        return _LIST_SEPARATOR[language].join(_spell(item, language) for item in value)
    return str(getattr(value, "label", value))
