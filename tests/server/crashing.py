"""Kills a busy server at random moments, and checks that what it had told its players still stands."""

import itertools
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

from websockets.exceptions import ConnectionClosed

from tests.server.client import Browser, seat_friends, step
from tests.server.process import ServerProcess

LONGEST_RUN_SECONDS = 0.5


class Party:
    """One to four people, with weak computers in the other seats, who play as fast as they can."""

    def __init__(self, url, people):
        self.browsers = [Browser(url) for _ in range(people)]
        self.tabs = seat_friends(self.browsers, players=max(people, 3), flip=people == 2)
        self.moves = 0

    def play_until_cut_off(self):
        with suppress(ConnectionClosed):
            while True:
                self.advance()
        for tab in self.tabs:
            with suppress(ConnectionClosed):
                while True:
                    tab.receive()

    def advance(self):
        if step(self.tabs):
            self.moves += 1
            return
        ended = self.tabs[0].state
        for tab in self.tabs:
            tab.act("rematch" if ended["phase"] == "match_over" else "next_round")
        for tab in self.tabs:
            tab.until(lambda state: state["revision"] > ended["revision"])

    def rejoin(self):
        """Checks the table against the last state that anyone was sent, and that it carries on."""
        told = max((tab.state for tab in self.tabs), key=lambda state: state["revision"])
        self.tabs = [browser.visit(told["table"]) for browser in self.browsers]
        found = self.tabs[0].state
        unseen = found["revision"] - told["revision"]
        assert unseen >= 0, "an acknowledged move was lost"
        if (found["match"], found["round"]) == (told["match"], told["round"]):
            log = found["scene"]["log"]
            assert log[: len(log) - unseen] == told["scene"]["log"]
        else:
            assert unseen and told["phase"] != "playing"
        self.advance()

    def close(self):
        for browser in self.browsers:
            browser.close()


def survive_kills(folder, kills, tables, rng):
    """Yields the number of people's moves acknowledged so far after each kill that lost none."""
    server = ServerProcess(folder, "--port", "0")
    try:
        server.wait_until_ready()
        with ExitStack() as stack, ThreadPoolExecutor(tables) as threads:
            sizes = itertools.islice(itertools.cycle([1, 2, 4]), tables)
            parties = [stack.enter_context(closing(Party(server.url, people))) for people in sizes]
            for _ in range(kills):
                playing = [threads.submit(party.play_until_cut_off) for party in parties]
                time.sleep(rng.uniform(0, LONGEST_RUN_SECONDS))
                server.kill()
                for party in playing:
                    party.result()
                server = ServerProcess(folder, "--port", str(server.port))
                server.wait_until_ready()
                for party in parties:
                    party.rejoin()
                yield sum(party.moves for party in parties)
    finally:
        server.kill()
