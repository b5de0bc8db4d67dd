"""Reviews as they are worked out, round by round, and a memory of the latest."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from functools import partial

from cassino.coach import MatchReview, RoundReview, review_round
from cassino.game import Match, Round
from cassino.server.limits import REMEMBERED_REVIEWS
from cassino.server.messages.study import ReviewedMatch, ReviewedRound, Reviewing
from cassino.server.study.replays import balance, reviewed_round
from cassino.server.thinking import Progress, Thinking

News = Reviewing | ReviewedRound | ReviewedMatch


class Reviewer:
    def __init__(self, thinking: Thinking) -> None:
        self._thinking = thinking
        self._remembered: OrderedDict[Round, RoundReview] = OrderedDict()

    async def follow(self, client: str, match: Match, first: int) -> AsyncIterator[News]:
        """Each round, number `first` before the others, and then their sum. Cancelling it stops the work."""
        news: asyncio.Queue[News | None] = asyncio.Queue()
        working = asyncio.create_task(self._review_match(client, match, first, news))
        working.add_done_callback(lambda _: news.put_nowait(None))
        try:
            while item := await news.get():
                yield item
            await working
        finally:
            working.cancel()

    async def _review_match(
        self, client: str, match: Match, first: int, news: asyncio.Queue[News | None]
    ) -> None:
        def report(number: int, fraction: float) -> None:
            news.put_nowait(Reviewing(number, fraction))

        reviews = {}
        for number, round_ in sorted(enumerate(match.rounds, 1), key=lambda each: each[0] != first):
            reviews[number] = await self._review_round(client, round_, partial(report, number))
            news.put_nowait(reviewed_round(number, round_, reviews[number]))
        whole = MatchReview(tuple(reviews[number] for number in sorted(reviews)))
        news.put_nowait(ReviewedMatch(tuple(map(balance, whole.sides))))

    async def _review_round(self, client: str, round_: Round, report: Progress) -> RoundReview:
        review = self._remembered.pop(round_, None) or await self._thinking.review(
            client, partial(review_round, round_), report
        )
        self._remembered[round_] = review
        if len(self._remembered) > REMEMBERED_REVIEWS:
            self._remembered.popitem(last=False)
        return review
