"""Cassino for other programs: the line protocol, the arena and a PettingZoo environment."""
