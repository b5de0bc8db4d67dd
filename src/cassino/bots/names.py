"""The levels' names, apart from their code so that naming one doesn't load Numba."""

from typing import Literal, get_args

Level = Literal["weak", "normal", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)
