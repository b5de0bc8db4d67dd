"""Two bots for the arena that differ only in knowing the match score, with a small effort, for speed.

cassino arena benchmarks/score_blind.py:aware benchmarks/score_blind.py:blind --totals 20-17
"""

from cassino import Move, View, analyse


def aware(view: View) -> Move:
    return analyse(view, effort=0.04).candidates[0].move


def blind(view: View) -> Move:
    """At level totals far from the target, playing for the match is playing for the margin."""
    return aware(View.from_json(view.to_json() | {"totals": [0] * view.rules.sides}))
