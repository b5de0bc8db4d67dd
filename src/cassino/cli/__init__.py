"""The `cassino` command. Each subcommand imports what it needs when it runs, so that --help is quick."""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for name in ("serve", "play", "review", "engine", "arena"):
    if find_spec(f"cassino.cli.{name}"):
        app.command(name)(import_module(f"cassino.cli.{name}").command)


def show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"cassino {version('cassino')}")
        raise typer.Exit


@app.callback()
def cassino(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Cassino (カシノ), the fishing card game. With no command, it opens a game in the browser."""


def with_default_command(arguments: list[str]) -> list[str]:
    """`cassino` and `cassino --lan` mean `cassino serve` and `cassino serve --lan`."""
    if arguments and (not arguments[0].startswith("-") or arguments[0] in ("-h", "--help", "--version")):
        return arguments
    return ["serve", *arguments]


def main() -> None:
    app(with_default_command(sys.argv[1:]), prog_name="cassino")
