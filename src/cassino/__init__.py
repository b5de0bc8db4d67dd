"""Cassino, the fishing card game: exact rules, computer players and a coach."""

import lazy_loader

# Names load on first use, from the list in __init__.pyi, so that a command starts without waiting for Numba.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
