"""`python -m cassino` is the `cassino` command."""

from cassino.cli import main

if __name__ == "__main__":
    main()
