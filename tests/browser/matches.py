"""Matches at interesting moments, found by seeded play."""

from random import Random

from cassino.game import Match, Rules, shuffled_deck

MATCHES_SEARCHED = 300


def best_captures(position):
    return list(filter(None, map(position.best_capture, position.playable)))


def sensibly(match, rng):
    """Plays like a casual person. It isn't one of the bots, so that tuning those moves no test's position."""
    wish = rng.choice(["capture", "capture", "build", "trail"])
    captures = best_captures(match.position)
    if wish == "capture" and captures:
        return max(captures, key=lambda move: len(move.take))
    return preferring("build" if wish == "build" else "trail")(match, rng)


def preferring(kind):
    def pick(match, rng):
        moves = match.position.distinct_moves()
        return rng.choice([move for move in moves if move.kind == kind] or moves)

    return pick


def moments(pick=sensibly, seed=0, **rules):
    """Every moment of one match after another at which seat 0 is to play, or a round is over."""
    for number in range(seed, seed + MATCHES_SEARCHED):
        rng = Random(number)
        match = Match.new(Rules(**rules), rng)
        while True:
            if match.position.is_over or match.position.turn == 0:
                yield match
            if match.is_over:
                break
            if match.position.is_over:
                match = match.next_round(shuffled_deck(rng))
            else:
                match = match.play(pick(match, rng))


def match_where(holds, pick=sensibly, seed=0, **rules):
    """The first moment, with seat 0 to play, at whose position `holds` is true."""
    playing = (match for match in moments(pick, seed, **rules) if not match.position.is_over)
    return next(match for match in playing if holds(match.position))


def finished(*, whole_match, winner=None, holds=bool, **rules):
    ends = (match for match in moments(**rules) if match.position.is_over and match.is_over == whole_match)
    return next(match for match in ends if winner in (None, match.winner) and holds(match))


def rich_capture(position):
    """A capture of several groups, one of them a sum, that wins points; or None."""
    for move in best_captures(position):
        groups = position.groups(move)
        if len(groups) > 1 and max(map(len, groups)) > 1 and position.points_won(move):
            return move
    return None


def build_offer(position):
    return next((offer for card in position.playable for offer in position.build_offers(card)), None)
