"""A match as a short text that people can read, keep and type. The format is in docs/records.md."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from cassino.game.cards import DECK, Card
from cassino.game.errors import CassinoError, MalformedError, quoted
from cassino.game.match import LONGEST_MATCH, Match, Round
from cassino.game.move import Move
from cassino.game.rules import OPTIONS, Rules
from cassino.words import Phrase

FORMAT_VERSION = 1
MAX_RECORD_BYTES = 1_000_000
MAX_LINE_LENGTH = 5000
MAX_NAME_LENGTH = 100

_CARDS_A_LINE = 13
_SETTING_WORDS = {"true": True, "false": False, "null": None}
# Controls, line separators, direction overrides and lone surrogates would act on a terminal or an editor.
_NOT_PLAIN_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COMMENT = re.compile("[#＃].*")
_HEADER = re.compile(r"cassino ?record ?(\d{1,9})", re.ASCII)
# A number belongs to the label only if it stands alone: "deal 1 8H" has one, "deck 8H" hasn't.
_LABEL = re.compile(r"\s*([^\W\d]+)\s*(?:(\d{1,9})(?=[\s:：#＃]|$))?\s*[:：]?(.*)")
_SPACED_SIGN = re.compile(r" ?([x×+=]) ?")
_WORD = re.compile(r"[^ ,、]+")


class RecordError(MalformedError):
    """A record that can't be read or written. `line` counts from 1, and is None if no line is at fault."""

    def __init__(self, cause: Phrase, line: int | None = None) -> None:
        super().__init__(cause if line is None else Phrase("record.at_line", line=line, cause=cause))
        self.line = line


@dataclass(frozen=True)
class Record:
    match: Match
    names: tuple[str, ...]
    """One for each seat, empty where the record gives none."""


def printable(text: str) -> str:
    """The text with every character that could act on a terminal written as an escape."""
    return _NOT_PLAIN_TEXT.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def write_record(match: Match, names: Sequence[str] = (), *, unfinished_round: bool = False) -> str:
    """The match as text. A round in progress is left out unless asked for: its deck shows hidden cards."""
    rounds = [round_ for round_ in match.rounds if unfinished_round or round_.position.is_over]
    if not rounds:
        raise RecordError(Phrase("record.nothing_finished"))
    settings = match.rules.to_json()
    lines = [
        f"Cassino record {FORMAT_VERSION}",
        "rules: "
        + " ".join(f"{key}={json.dumps(value)}".replace('"', "") for key, value in settings.items()),
    ]
    for seat, name in enumerate(names, 1):
        if len(name) > MAX_NAME_LENGTH:
            raise RecordError(Phrase("record.long_name", limit=MAX_NAME_LENGTH))
        if name:
            lines.append(f"seat {seat}: {printable(json.dumps(name, ensure_ascii=False))}")
    for number, round_ in enumerate(rounds, 1):
        lines += ["", f"round {number}", *_round_lines(round_)]
    return "\n".join(lines) + "\n"


def _round_lines(round_: Round) -> Iterator[str]:
    yield f"dealer: {round_.start.dealer + 1}"
    for start in range(0, len(DECK), _CARDS_A_LINE):
        yield "deck: " + " ".join(map(str, round_.deck[start : start + _CARDS_A_LINE]))
    turns = zip(round_.positions(), round_.moves, strict=False)
    for number, (_, deal) in enumerate(groupby(turns, lambda turn: turn[0].deals_left), 1):
        yield f"deal {number}: " + " ".join(str(move) for _, move in deal)
    if round_.position.is_over:
        yield "# points: " + " ".join(str(points) for points in round_.position.score().points)


def read_record(data: bytes | str) -> Record:
    """Replay a record, checking every move. Raises RecordError with the line and the cause."""
    reader = _Reader()
    for number, line in enumerate(re.split(r"\r\n|\r|\n", _text_of(data)), 1):
        if not line.strip():
            continue
        try:
            reader.read(line, number)
        except RecordError:
            raise
        except CassinoError as error:
            raise RecordError(error.phrase, number) from error
    return reader.finish()


def _text_of(data: bytes | str) -> str:
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    if len(raw) > MAX_RECORD_BYTES:
        raise RecordError(Phrase("record.too_large"))
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise RecordError(Phrase("record.not_utf8"), error.object.count(b"\n", 0, error.start) + 1) from error


def _plain(text: str) -> str:
    """Lower case, ordinary width, single spaces, no comment."""
    return " ".join(unicodedata.normalize("NFKC", _COMMENT.sub("", text)).lower().split())


def _words(text: str) -> list[str]:
    return _WORD.findall(_SPACED_SIGN.sub(r"\1", _plain(text)))


def _fault(cause: str, /, **details: object) -> MalformedError:
    return MalformedError(Phrase(f"record.{cause}", **details))


@dataclass
class _Opening:
    """A round whose dealer and deck are still being read."""

    line: int
    dealer: int | None = None
    deck: list[Card] = field(default_factory=list)


class _Reader:
    def __init__(self) -> None:
        self.has_header = False
        self.rules: Rules | None = None
        self.names: dict[int, str] = {}
        self.opening: _Opening | None = None
        self.match: Match | None = None

    def read(self, line: str, line_number: int) -> None:
        if len(line) > MAX_LINE_LENGTH:
            raise _fault("long_line", limit=MAX_LINE_LENGTH)
        plain = _plain(line)
        if not plain:
            return
        if not self.has_header:
            self._read_header(plain)
            return
        found = _LABEL.fullmatch(line)
        label, number, rest = found.groups("") if found else ("", "", "")
        match _plain(label), int(number) if number else None:
            case ("rules", None):
                self._read_rules(rest)
            case ("seat", int(seat)):
                self._read_name(self._seat(str(seat)), rest.strip())
            case ("round", int(round_number)) if not _plain(rest):
                self._open_round(round_number, line_number)
            case ("dealer", _):
                self._open(plain).dealer = self._seat(_plain(number + rest))
            case ("deck", None):
                self._read_deck(self._open(plain).deck, rest)
            case ("deal", _):
                self._read_moves(rest)
            case _:
                raise _fault("unknown_line", text=quoted(line.strip()))

    def finish(self) -> Record:
        if not self.has_header:
            raise RecordError(Phrase("record.empty"))
        if self.opening is None and self.match is None:
            raise RecordError(Phrase("record.no_round"))
        match = self._dealt()
        return Record(match, tuple(self.names.get(seat, "") for seat in range(match.rules.players)))

    def _read_header(self, plain: str) -> None:
        found = _HEADER.fullmatch(plain)
        if not found:
            raise _fault("no_header", version=FORMAT_VERSION)
        if int(found[1]) != FORMAT_VERSION:
            raise _fault("unknown_version", found=found[1], version=FORMAT_VERSION)
        self.has_header = True

    def _read_rules(self, text: str) -> None:
        if self.rules is not None:
            raise _fault("late_rules")
        settings: dict[str, Any] = {}
        for word in _WORD.findall(re.sub(" ?= ?", "=", _plain(text))):
            key, _, value = word.partition("=")
            setting = int(value) if re.fullmatch("[0-9]{1,9}", value) else _SETTING_WORDS.get(value, value)
            if key in settings:
                raise _fault("repeated_rule", text=quoted(key))
            if key not in OPTIONS:
                raise _fault("unknown_rule", text=quoted(key), known=tuple(OPTIONS))
            settings[key] = setting
        self.rules = Rules(**settings)

    def _settled_rules(self) -> Rules:
        self.rules = self.rules or Rules()
        return self.rules

    def _seat(self, text: str) -> int:
        seats = [str(seat + 1) for seat in range(self._settled_rules().players)]
        if text not in seats:
            raise _fault("unknown_seat", text=quoted(text), players=len(seats))
        return seats.index(text)

    def _read_name(self, seat: int, text: str) -> None:
        if seat in self.names:
            raise _fault("repeated_seat", seat=seat + 1)
        try:
            name: str = json.loads(text) if text.startswith('"') else text
        except ValueError as error:
            raise _fault("broken_name") from error
        if len(name) > MAX_NAME_LENGTH:
            raise _fault("long_name", limit=MAX_NAME_LENGTH)
        self.names[seat] = name

    def _open_round(self, number: int, line_number: int) -> None:
        self._settled_rules()
        expected = 1
        if self.opening or self.match:
            match = self._dealt()
            expected += len(match.rounds)
            if not match.position.is_over:
                raise _fault("round_unfinished", round=len(match.rounds))
            if match.is_over:
                raise _fault("match_over")
        if number != expected:
            raise _fault("wrong_round", expected=expected)
        if number > LONGEST_MATCH:
            raise _fault("too_many_rounds", limit=LONGEST_MATCH)
        self.opening = _Opening(line_number)

    def _open(self, line: str) -> _Opening:
        if self.opening is None:
            raise _fault("outside_opening", text=quoted(line))
        return self.opening

    def _read_deck(self, deck: list[Card], text: str) -> None:
        for word in _words(text):
            card = Card.parse(word)
            if card in deck:
                raise _fault("repeated_card", card=card)
            deck.append(card)

    def _dealt(self) -> Match:
        """The match so far, with the round that was being opened now dealt."""
        if self.opening:
            try:
                self.match = self._deal(self.opening)
            except MalformedError as error:
                raise RecordError(error.phrase, self.opening.line) from error
            self.opening = None
        if self.match is None:
            raise _fault("moves_before_round")
        return self.match

    def _deal(self, opening: _Opening) -> Match:
        if missing := tuple(card for card in DECK if card not in opening.deck):
            raise _fault("short_deck", count=len(missing), cards=missing[:4])
        if self.match is None:
            if opening.dealer is None:
                raise _fault("no_dealer")
            return Match.start(self._settled_rules(), opening.deck, opening.dealer)
        match = self.match.next_round(opening.deck)
        if opening.dealer not in (None, match.position.dealer):
            raise _fault("wrong_dealer", seat=match.position.dealer + 1)
        return match

    def _read_moves(self, text: str) -> None:
        match = self._dealt()
        for word in _words(text):
            try:
                match = match.play(Move.parse(word))
            except CassinoError as error:
                raise _fault(
                    "bad_move", text=quoted(word.upper().replace("X", "x")), cause=error.phrase
                ) from error
        self.match = match
