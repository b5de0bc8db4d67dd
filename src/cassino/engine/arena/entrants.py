"""From what a user calls a bot to something that makes checked, timed moves."""

import os
import shlex
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import msgspec

from cassino.bots import Bot, named_bot, warm_up
from cassino.engine.arena.outside import OutsideBot, OutsideError
from cassino.engine.arena.settings import Settings
from cassino.engine.python_bot import PYTHON_BOT, BotNotFoundError
from cassino.game import Move, View

Contestant = str | Bot
"""A built-in name, `FILE.py:NAME`, `MODULE:NAME`, a command line, or a function from View to Move."""


class BotError(Exception):
    """A bot crashed, stalled or broke the rules. The message names it."""


@dataclass(frozen=True)
class Entrant:
    name: str
    choose: Callable[[View, int], Move]
    clock: Callable[[], float]

    def move(self, view: View, seed: int) -> tuple[Move, float]:
        """A legal move and the seconds that it took."""
        began = self.clock()
        try:
            move: object = self.choose(view, seed)
        except OutsideError as error:
            raise self._fault(str(error), view) from None
        except Exception as error:
            raise self._fault(f"crashed: {error!r}", view) from error
        seconds = self.clock() - began
        if not isinstance(move, Move):
            raise self._fault(f"returned {move!r}, which is no Move", view)
        if refusal := view.refusal(move):
            raise self._fault(f"played the illegal move {move}: {refusal.say('en')}", view)
        return move, seconds

    def _fault(self, what: str, view: View) -> BotError:
        return BotError(f"{self.name} {what}\nIts view: {msgspec.json.encode(view.to_json()).decode()}")


def name_of(contestant: Contestant) -> str:
    if isinstance(contestant, str):
        return contestant
    return str(getattr(contestant, "__name__", type(contestant).__name__))


def command_of(name: str) -> list[str] | None:
    """The command that runs this bot, or None for a built-in one."""
    address = PYTHON_BOT.fullmatch(name)
    # A command's last argument may be an address too.
    if address and (" " not in name or Path(address["source"]).is_file()):
        # In a process of its own, a bot that never returns can be stopped.
        return [sys.executable, "-m", "cassino", "engine", "--bot", name]
    try:
        named_bot(name, 0)
    except ValueError as not_built_in:
        words = [word.strip('"') for word in shlex.split(name, posix=os.name == "posix")]
        if words and shutil.which(words[0]):
            return words
        raise BotNotFoundError(f"{not_built_in} A command or FILE.py:NAME will do too.") from None
    return None


def enter(contestant: Contestant, settings: Settings, cleanup: ExitStack) -> Entrant:
    """Bots in this process are timed by its CPU clock, and outside ones by the wall clock."""
    name = name_of(contestant)
    if not isinstance(contestant, str):
        return Entrant(name, lambda view, _seed: contestant(view), time.process_time)
    command = command_of(name)
    if command is None:
        if name.startswith("strong"):
            warm_up()  # Its last-deal solver would otherwise compile on the clock, after the practice move.
        return Entrant(name, lambda view, seed: named_bot(name, seed)(view), time.process_time)
    try:
        bot = OutsideBot(command, settings.level, settings.move_seconds)
        cleanup.callback(bot.close)
        bot.wait_until_ready(settings.start_seconds)
    except OutsideError as error:
        raise BotError(f"{name} {error}") from None
    return Entrant(name, bot.choose, time.perf_counter)
