"""Finding a user's bot from `FILE.py:NAME` or `MODULE:NAME`."""

import re
import runpy
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import cast

from cassino.bots import Bot

PYTHON_BOT = re.compile(r"(?P<source>.+\.py|\w+(\.\w+)*):(?P<name>[^\W\d]\w*)")


class BotNotFoundError(ValueError):
    """A name that stands for no bot."""


def load_bot(address: str) -> Bot:
    """The function at this address, or an instance of the class there."""
    parts = PYTHON_BOT.fullmatch(address)
    if not parts:
        raise BotNotFoundError(f"{address!r} is neither FILE.py:NAME nor MODULE:NAME")
    source, name = parts["source"], parts["name"]
    found = _names_in(source).get(name)
    bot = found() if isinstance(found, type) else found
    if not callable(bot):
        raise BotNotFoundError(f"{source} has no function or callable class named {name}")
    return cast(Bot, bot)


def _names_in(source: str) -> dict[str, object]:
    # As when Python runs the file or the module itself, the code may import its neighbours.
    if source.endswith(".py"):
        if not Path(source).is_file():
            raise BotNotFoundError(f"there is no file {source}")
        sys.path.insert(0, str(Path(source).resolve().parent))
        return runpy.run_path(source)
    sys.path.insert(0, str(Path.cwd()))
    if not find_spec(source.partition(".")[0]):
        raise BotNotFoundError(f"there is no module {source}")
    return vars(import_module(source))
