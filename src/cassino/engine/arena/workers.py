"""Deals spread over processes. Outcomes come back in order, so the number of jobs changes no result."""

import atexit
import os
import signal
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context, parent_process
from threading import Thread

from cassino.engine.arena.duel import Duel, Outcome, open_duel
from cassino.engine.arena.entrants import BotError, Contestant
from cassino.engine.arena.settings import Settings

QUEUED_PER_JOB = 8  # enough to keep every process busy behind one long match

_duel: Duel | BotError
"""A worker's own bots, or the reason that they are out."""


def outcomes(a: Contestant, b: Contestant, settings: Settings, jobs: int) -> Generator[Outcome, None, None]:
    jobs = min(jobs, settings.deals)
    if jobs == 1:
        with ExitStack() as bots:
            yield from map(open_duel(a, b, settings, bots).play, range(settings.deals))
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (a, b, settings))
    queued: deque[Future[Outcome]] = deque()
    try:
        for deal in range(settings.deals):
            queued.append(pool.submit(_play, deal))
            if len(queued) == jobs * QUEUED_PER_JOB:
                yield queued.popleft().result()
        for future in queued:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(a: Contestant, b: Contestant, settings: Settings) -> None:
    global _duel
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    bots = ExitStack()
    atexit.register(bots.close)
    Thread(target=_end_with_parent, args=(bots,), daemon=True).start()
    try:
        _duel = open_duel(a, b, settings, bots)
    except BotError as error:
        _duel = error


def _end_with_parent(bots: ExitStack) -> None:
    """A pool's worker would otherwise wait for ever on a parent that was killed."""
    parent = parent_process()
    assert parent
    parent.join()
    bots.close()
    os._exit(1)


def _play(deal: int) -> Outcome:
    global _duel
    if isinstance(_duel, BotError):
        raise _duel
    try:
        return _duel.play(deal)
    except BotError as error:
        _duel = error  # or each deal already queued would wait for a stalled bot again
        raise
