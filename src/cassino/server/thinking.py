"""Threads for the computer's thinking. Reviews have their own, and give way to games."""

import asyncio
import os
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar

from cassino.server.limits import Limits
from cassino.server.refusal import RefusalError
from cassino.words import Phrase

T = TypeVar("T")
Progress = Callable[[float], None]
THREADS = max(1, (os.cpu_count() or 1) - 1)  # One core stays free for the event loop.
_GIVE_WAY_SECONDS = 0.25  # At most, for each step, so that a review ends on a busy server too.


class Thinking:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._game_threads = ThreadPoolExecutor(THREADS, "game")
        self._review_threads = ThreadPoolExecutor(THREADS, "review")
        self._game_jobs = 0
        self._has_spare_core = threading.Event()
        self._has_spare_core.set()
        self._reviews: Counter[str] = Counter()

    async def now(self, work: Callable[[], T]) -> T:
        """For a move or a hint: someone at a table is waiting."""
        self._count_game_jobs(+1)
        try:
            return await asyncio.wrap_future(self._game_threads.submit(work))
        finally:
            self._count_game_jobs(-1)

    async def review(self, client: str, work: Callable[[Progress], T], report: Progress | None = None) -> T:
        """Runs `work`, which calls its argument after each small step with the fraction done.

        That is where it waits for games, and where it ends if the caller is cancelled.
        `report` gets the same fractions, on the event loop.
        """
        limits, loop, abandoned = self._limits, asyncio.get_running_loop(), threading.Event()
        if self._reviews.total() >= limits.reviews or self._reviews[client] >= limits.reviews_per_client:
            raise RefusalError(Phrase("server.too_many_reviews"), HTTPStatus.TOO_MANY_REQUESTS)

        def between_steps(fraction: float) -> None:
            self._has_spare_core.wait(_GIVE_WAY_SECONDS)
            if abandoned.is_set():
                raise CancelledError
            if report:
                loop.call_soon_threadsafe(report, fraction)

        self._reviews[client] += 1
        try:
            return await asyncio.wrap_future(self._review_threads.submit(work, between_steps))
        finally:
            abandoned.set()
            self._reviews -= Counter([client])

    def close(self) -> None:
        for threads in (self._game_threads, self._review_threads):
            threads.shutdown(wait=False, cancel_futures=True)

    def _count_game_jobs(self, change: int) -> None:
        self._game_jobs += change
        if self._game_jobs < THREADS:
            self._has_spare_core.set()
        else:
            self._has_spare_core.clear()
