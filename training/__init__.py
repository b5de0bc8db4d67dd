"""Trains the value nets by self-play: `python -m training`."""
