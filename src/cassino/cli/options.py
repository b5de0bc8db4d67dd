"""Options that several commands share: the rules, the level and the language."""

import locale
import os
from typing import Annotated, Literal

import typer

from cassino.game import rules
from cassino.words import Language

Players = Annotated[int, typer.Option(min=2, max=4, help="How many play.")]
Teams = Annotated[bool, typer.Option(help="Four players: two partnerships, or each alone.")]
Target = Annotated[Literal["21", "11", "none"], typer.Option(help="Points that win; none is a single round.")]
Sweeps = Annotated[bool, typer.Option(help="Whether a sweep scores.")]
Builds = Annotated[bool, typer.Option(help="Whether players may build.")]
Faces = Annotated[
    rules.Faces,
    typer.Option(help="A face card takes one of its rank, takes several, or counts 11 to 13."),
]
Ties = Annotated[rules.Ties, typer.Option(help="Who scores a tie for most cards or spades.")]
Flip = Annotated[bool, typer.Option(help="Turn up a card from the stock after every move.")]

TARGETS = {"21": 21, "11": 11, "none": None}

Lang = Annotated[Language | None, typer.Option("--lang", help="Japanese or English [default: the system's]")]


def system_language() -> Language:
    # The variables come first, as the locale that they name need not be installed.
    names = (*map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.getlocale()[0])
    return "ja" if next(filter(None, names), "").lower().startswith("ja") else "en"
