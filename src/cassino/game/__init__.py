"""What programmers import: cards, rules, moves, positions, views and matches, all immutable."""

import lazy_loader

# Names load on first use, from the list in __init__.pyi, so that cards and rules don't wait for Numba.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
