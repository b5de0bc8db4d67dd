import re
from pathlib import Path
from random import Random

import pytest

from cassino.game import Match, Rules, shuffled_deck
from cassino.game.record import MAX_RECORD_BYTES, RecordError, read_record, write_record
from cassino.words import LANGUAGES
from tests.game.positions import EVERY_RULE_SET, random_move


def play_round(match, rng):
    while not match.position.is_over:
        match = match.play(random_move(match.position, rng))
    return match


def play_match(rules, seed):
    rng = Random(seed)
    match = play_round(Match.new(rules, rng), rng)
    while not match.is_over:
        match = play_round(match.next_round(shuffled_deck(rng)), rng)
    return match


@pytest.fixture(scope="module")
def match():
    return play_match(Rules(), 1)


@pytest.fixture(scope="module")
def text(match):
    return write_record(match, ["花子", "Taro"])


@pytest.mark.parametrize("seed", range(24))
def test_a_match_reads_back_as_it_was_played(seed):
    played = play_match(Random(seed).choice(EVERY_RULE_SET), seed)
    assert read_record(write_record(played)).match == played


def test_a_round_is_a_dozen_short_lines(match, text):
    assert text.startswith("Cassino record 1\n")
    assert len(text.splitlines()) == 4 + 14 * len(match.rounds)


def test_a_round_in_progress_leaves_no_trace_unless_asked_for():
    rng = Random(2)
    finished = play_round(Match.new(Rules(), rng), rng)
    going_on = finished.next_round(shuffled_deck(rng))
    going_on = going_on.play(random_move(going_on.position, rng))
    assert write_record(going_on) == write_record(finished)
    assert read_record(write_record(going_on, unfinished_round=True)).match == going_on


def test_there_is_no_record_before_a_round_has_ended():
    with pytest.raises(RecordError, match="first round"):
        write_record(Match.new(Rules(), Random(1)))


@pytest.mark.parametrize(
    "name",
    [
        "ＡＢＣ　ﾊﾅｺ",
        " a: #b ",
        '"\\',
        "x\nround 9\r",
        "\x1b[2J\x9b\x07",
        "a\u2028\u202eb",
        "👩‍👩‍👧",
        "\ud800",
        "\0" * 100,
    ],
    ids=ascii,
)
def test_any_name_stays_text(match, name):
    written = write_record(match, ["", name])
    assert read_record(written.encode()).names == ("", name)
    assert len(written.splitlines()) == len(write_record(match).splitlines()) + 1
    assert not re.search("[\0-\t\x0b-\x1f\x7f-\x9f\u202e]", written)


def test_a_name_that_could_not_be_read_back_is_not_written(match):
    with pytest.raises(RecordError, match="100 characters"):
        write_record(match, ["o" * 101])


def test_the_example_in_the_manual_is_what_is_written():
    manual = (Path(__file__).parents[2] / "docs/records.md").read_text(encoding="utf-8")
    example = manual.split("```text\n")[1].split("```")[0]
    record = read_record(example)
    assert write_record(record.match, record.names) == example


def test_a_name_needs_no_quotes(text):
    assert read_record(text.replace('"花子"', "はな 子")).names == ("はな 子", "Taro")


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text).replace(" ", "\u3000")


def respell(text, spell):
    symbols = dict(zip("SHDC", "♠♥♦♣", strict=True))
    return re.sub(r"([A2-9TJQK])([SHDC])", lambda c: spell(c[1].replace("T", "10"), symbols[c[2]]), text)


SPELLINGS = {
    "notepad": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
    "old line ends": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", " \n\n\t").rstrip(),
    "lower case": str.lower,
    "upper case": str.upper,
    "full width": full_width,
    "10 for T": lambda text: re.sub("T([SHDC])", r"10\1", text),
    "symbol first": lambda text: respell(text, lambda rank, suit: suit + rank),
    "emoji last": lambda text: respell(text, lambda rank, suit: rank + suit + "\ufe0f"),
    "spaced signs": lambda text: re.sub("([x+=])", r" \1 ", text),
    "commas": lambda text: re.sub(r"(?<=[SHDC]) ", ", ", text),
    "no colons": lambda text: text.replace(":", ""),
    "more colons": lambda text: re.sub(r"(round \d)", r"\1:", text),
    "comments": lambda text: "# from: Grandma\n" + text.replace("\n", " # note: x\n"),
    "defaults left out": lambda text: re.sub("rules:.*\n|(?<=round [2-9]\n)dealer.*\n", "", text),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_record_as_people_type_it_reads_the_same(match, spelling):
    assert read_record(SPELLINGS[spelling](write_record(match))).match == match


@pytest.mark.parametrize(
    ("pattern", "replacement", "line", "cause"),
    [
        ("Cassino record 1", "Dear diary", 1, "doesn't look like a Cassino record"),
        ("record 1", "record 2", 1, "format 2"),
        ("players=2", "players=5", 2, "players"),
        ("players=2", "jokers=2", 2, "no rule 'jokers'"),
        ("players=2", "flip=true", 2, "'flip' is given twice"),
        ("seat 2", "seat 3", 4, "no seat '3'"),
        ("seat 2", "seat 1", 4, "named twice"),
        ('"Taro"', '"Taro', 4, "must close"),
        ("Taro", "o" * 101, 4, "100 characters"),
        ("Taro", "\u0301" * 5001, 4, "line is too long"),
        ("seat 2.*", "rules: flip=true", 4, "before any seat"),
        ("round 1", "round 2", 6, '"round 1"'),
        ("round 1", "deal 1: 8H", 6, "Moves need"),
        ("round 1", "rund 1", 6, "'rund 1' isn't understood"),
        ("round 1", "", 7, "belongs between"),
        ("dealer: .", "", 6, "no dealer"),
        ("deck: ..", "deck:", 6, "deck lacks"),
        ("deck: ..", "deck: 1Z", 8, "1z"),
        ("deck: (..)", r"deck: \1 \1", 8, "twice"),
        ("deal 2: ", "deal 2: what ", 13, "'WHAT'"),
        (r"deal 1: (\S+)", r"deal 1: \1 \1", 12, "hand"),
        ("deal 6:.*", "", 20, "missing from round 1"),
        (r"(?s)(dealer: .)(.*?)dealer: .", r"\1\2\1", 20, "dealer is wrong"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_wrong_record_gets_the_line_and_the_cause(text, pattern, replacement, line, cause):
    with pytest.raises(RecordError) as refused:
        read_record(re.sub(pattern, replacement, text, count=1))
    assert refused.value.line == line
    assert str(refused.value).startswith(f"Line {line}: ")
    assert cause in str(refused.value)
    assert refused.value.phrase.say("ja").startswith(f"{line}行目")


def test_no_round_follows_the_end_of_the_match(match, text):
    with pytest.raises(RecordError, match="already over"):
        read_record(f"{text}round {len(match.rounds) + 1}")


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"Cassino record 1", 'no "round 1"')])
def test_a_record_without_a_round_is_refused(data, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(data)


@pytest.mark.parametrize(("encoding", "line"), [("utf-16", 1), ("shift_jis", 3)])
def test_another_encoding_is_named_as_the_cause(text, encoding, line):
    with pytest.raises(RecordError, match=f"Line {line}: .*UTF-8"):
        read_record(text.encode(encoding))


def test_the_limit_is_one_megabyte(match, text):
    largest = text.encode().ljust(MAX_RECORD_BYTES, b"\n")
    assert read_record(largest).match == match
    with pytest.raises(RecordError, match="1 MB"):
        read_record(largest + b"\n")


def test_a_damaged_record_is_read_or_refused_and_nothing_else(text):
    rng = Random(5)
    pieces = [*'\n\r :#"=+x\\{}\0\x1b٣²♦１', "round 1", "deck:", "deal", "seat 1", "9" * 30, "=0", "\ud800"]
    refusals = 0
    for _ in range(1500):
        damaged = text[: rng.choice([300, 900, len(text)])]
        for _ in range(rng.randint(1, 3)):
            at, source = rng.randrange(len(damaged)), rng.randrange(len(text))
            patch = rng.choice([rng.choice(pieces), text[source : source + rng.randrange(40)], ""])
            damaged = damaged[:at] + patch + damaged[at + rng.randrange(4) :]
        try:
            record = read_record(damaged)
        except RecordError as error:
            refusals += 1
            assert not any(re.search("[\0-\x1f]", error.phrase.say(language)) for language in LANGUAGES)
        else:
            assert read_record(write_record(record.match, record.names, unfinished_round=True)) == record
    assert 0 < refusals < 1500
