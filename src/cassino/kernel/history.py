"""Following a round from its public history alone."""

import numpy as np

from cassino.kernel.bits import size
from cassino.kernel.jit import Ints, entry
from cassino.kernel.play import lay
from cassino.kernel.state import (
    BUILD_COUNT,
    DEALER,
    FLIP,
    FLIPPED,
    HAND_SIZE,
    LAST_CAPTURER,
    MAX_BUILDS,
    MAX_SEATS,
    NOBODY,
    PILE,
    PLAYERS,
    STATE_SIZE,
    STOCK_SIZE,
    TABLE,
    TOTAL,
    TURN,
    card_of,
    cards_of,
    copy_state,
    in_builds,
    in_hands,
    next_seat,
)


@entry
def rewind_deal(state: Ints, opening: int, moves: Ints, cards_in_hands: int) -> int:
    """Turn a view's state back to the start of its deal, hands aside, and give the index of that deal's
    first move. Gives -1 unless these moves lead from the opening table to this state."""
    now, replay = np.empty(STATE_SIZE, np.int64), np.empty(STATE_SIZE, np.int64)
    copy_state(now, state)
    copy_state(replay, state)
    for slot in range(PILE, TOTAL):
        replay[slot] = 0
    replay[TABLE], replay[LAST_CAPTURER], replay[BUILD_COUNT], replay[FLIPPED] = opening, NOBODY, 0, 0
    replay[STOCK_SIZE], replay[TURN] = 52 - size(opening), next_seat(state, state[DEALER])
    shown, held, first, must_flip = opening | in_hands(now) | now[FLIPPED], 0, 0, False
    for index in range(len(moves) + 1):
        if not held and not must_flip and replay[STOCK_SIZE]:
            held, first = HAND_SIZE * state[PLAYERS], index
            replay[STOCK_SIZE] -= held
            copy_state(state, replay)
        if index == len(moves):
            break
        card, absent = (
            1 << card_of(moves[index]),
            cards_of(moves[index]) & ~(replay[TABLE] | in_builds(replay)),
        )
        if card & shown or absent or replay[BUILD_COUNT] == MAX_BUILDS:
            return -1
        shown |= card
        lay(replay, moves[index])
        held -= not must_flip
        must_flip = not must_flip and state[FLIP] * replay[STOCK_SIZE] > 0
        replay[STOCK_SIZE] -= must_flip
        replay[TURN] = replay[TURN] if must_flip else next_seat(state, replay[TURN])
    agrees = held == cards_in_hands and must_flip == (now[FLIPPED] != 0)
    for slot in (TURN, STOCK_SIZE, BUILD_COUNT):
        agrees &= replay[slot] == now[slot]
    if held or must_flip:
        agrees &= replay[TABLE] == now[TABLE] and in_builds(replay) == in_builds(now)
        for seat in range(MAX_SEATS):
            agrees &= replay[PILE + seat] == now[PILE + seat]
    return first if agrees else -1
