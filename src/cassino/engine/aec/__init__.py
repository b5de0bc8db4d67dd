"""Cassino as a PettingZoo AEC environment. It needs the `pettingzoo` extra."""

from cassino.engine.aec.actions import ACTIONS, BUILD, CAPTURE, TRAIL, actions_of
from cassino.engine.aec.environment import CassinoEnv, env

__all__ = ["ACTIONS", "BUILD", "CAPTURE", "TRAIL", "CassinoEnv", "actions_of", "env"]
