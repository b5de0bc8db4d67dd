from random import Random

from cassino import Round, Rules, shuffled_deck
from cassino.bots import choose


def played_to(moves, rules, seed, totals=None, levels=("normal",) * 4):
    played = Round.deal(rules, shuffled_deck(Random(seed)), 0, totals)
    for number in range(moves):
        played = played.play(choose(played.view(), levels[played.position.turn], number))
    return played


def dealt(hand, other, table):
    """Seat 0 holds `hand` and plays first."""
    first, second, loose = hand.split(), other.split(), table.split()
    top = first[:2] + second[:2] + loose[:2] + first[2:] + second[2:] + loose[2:]
    return Round.deal(Rules(), top + [card for card in shuffled_deck(Random(0)) if str(card) not in top], 1)
