"""One deal, played once for every side that A can hold, so that the luck of the cards cancels."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from cassino.engine.arena.entrants import Contestant, Entrant, enter
from cassino.engine.arena.settings import Settings
from cassino.game import Position, Round, shuffled_deck
from cassino.game.match import LONGEST_MATCH


@dataclass
class Outcome:
    """What one deal gave, over all its seatings."""

    rounds: int = 0
    points: Fraction = Fraction()
    margin: Fraction = Fraction()
    """A's points less the mean of the other sides'."""
    wins: list[Fraction] = field(default_factory=list)
    """A's share of first place, for each side that it held."""
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))
    """The time of each of A's moves, and of B's."""


@dataclass(frozen=True)
class Duel:
    entrants: tuple[Entrant, Entrant]
    settings: Settings

    def play(self, deal: int) -> Outcome:
        outcome = Outcome()
        for side_of_a in range(self.settings.rules.sides):
            self._play_match(deal, side_of_a, outcome)
        return outcome

    def _play_match(self, deal: int, side_of_a: int, outcome: Outcome) -> None:
        settings, rules = self.settings, self.settings.rules
        totals = settings.totals or ()
        for number in range(1 if settings.one_round else LONGEST_MATCH):
            # Separate streams: the seeds that bots are given say nothing of the cards.
            stream = f"{settings.seed} {deal} {number}"
            deck = shuffled_deck(Random(f"cards {stream}"))
            start = Round.deal(rules, deck, (deal + number) % rules.players, totals)
            score = self._play_round(start, side_of_a, Random(f"bots {stream}"), outcome).score()
            points, totals = score.points[side_of_a], score.totals
            outcome.rounds += 1
            outcome.points += points
            outcome.margin += points - (sum(score.points) - points) / (rules.sides - 1)
            if score.over:
                break
        best = max(totals)
        outcome.wins.append(Fraction(totals[side_of_a] == best, totals.count(best)))

    def _play_round(self, played: Round, side_of_a: int, seeds: Random, outcome: Outcome) -> Position:
        while not played.position.is_over:
            view = played.view()
            mover = 0 if view.rules.side_of(view.seat) == side_of_a else 1
            move, seconds = self.entrants[mover].move(view, seeds.getrandbits(31))
            outcome.seconds[mover].append(seconds)
            played = played.play(move)
        return played.position


def open_duel(a: Contestant, b: Contestant, settings: Settings, cleanup: ExitStack) -> Duel:
    """Start both bots. Closing `cleanup` stops any that run in a process of their own."""
    entrants = enter(a, settings, cleanup), enter(b, settings, cleanup)
    # One uncounted move each keeps compiling and loading out of the times.
    practice = Round.deal(settings.rules, shuffled_deck(Random("practice")), 0, settings.totals)
    for entrant in entrants:
        entrant.move(practice.view(), 0)
    return Duel(entrants, settings)
