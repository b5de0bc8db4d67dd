"""Kills a busy server at random moments; fails if an acknowledged move is lost or a table sticks.

From the repository's root: python -m benchmarks.kills
"""

from random import Random
from tempfile import TemporaryDirectory

import typer

from tests.server.crashing import survive_kills


def main(kills: int = 100, tables: int = 12, seed: int = 0) -> None:
    with TemporaryDirectory() as folder:
        for number, moves in enumerate(survive_kills(folder, kills, tables, Random(seed)), 1):
            print(f"kill {number}: all {moves} acknowledged moves stand, and all {tables} tables carry on")


if __name__ == "__main__":
    typer.run(main)
