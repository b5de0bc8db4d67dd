"""Seconds from starting `cassino serve` to the page, and to a move that can be played.

From the repository's root: python -m benchmarks.startup
"""

import os
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from tests.server.client import Browser
from tests.server.process import ServerProcess


def start(folder: Path, environment: dict[str, str]) -> tuple[float, float, float]:
    """Seconds until the page is served, until it can play, and then for a first exchange and hint."""
    started = time.perf_counter()
    with (
        ServerProcess(folder, "--port", "0", env=environment) as server,
        closing(Browser(server.url)) as browser,
    ):
        browser.http.get("/").raise_for_status()
        page = time.perf_counter()
        tab = browser.visit()
        tab.my_turn()
        playable = time.perf_counter()
        tab.move()
        tab.my_turn()
        tab.act("ask_hint", id=0)
        tab.expect("hint")
        return page - started, playable - started, time.perf_counter() - playable


def report(label: str, page: float, playable: float, exchange: float) -> None:
    print(f"{label}: page {page:.2f} s, playable {playable:.2f} s, first exchange {exchange:.2f} s")


def main(
    first: Annotated[bool, typer.Option(help="Also time a very first start, which compiles.")] = True,
    starts: int = 5,
) -> None:
    """Targets: playable in 2 s, and in 30 s on the very first start."""
    with TemporaryDirectory() as scratch:
        folder, environment = Path(scratch, "data"), dict(os.environ)
        if first:
            environment["NUMBA_CACHE_DIR"] = str(Path(scratch, "compiled"))
            report("very first start", *start(folder, environment))
        timings = [start(folder, environment) for _ in range(starts)]
        report(f"median of {starts} later starts", *map(median, zip(*timings, strict=True)))


if __name__ == "__main__":
    typer.run(main)
