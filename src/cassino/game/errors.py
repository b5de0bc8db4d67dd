"""What can be wrong with a card, move, position or record."""

from cassino.words import Phrase


class CassinoError(ValueError):
    """Bad input. `str()` gives the cause in English, `phrase` in either language."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return self.phrase.say("en")


class MalformedError(CassinoError):
    """The text or data doesn't describe a card, move, position or rule."""


class IllegalMoveError(CassinoError):
    """The move is well formed, but the rules forbid it."""


class AmbiguousMoveError(CassinoError):
    """The text could mean more than one move."""


def quoted(text: object) -> str:
    """Somebody's input, short and with no control characters, for an error message."""
    shown = repr(text)
    return shown if len(shown) <= 40 else f"{shown[:39]}…"
