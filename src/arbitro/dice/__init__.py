"""Dice notation and rolling."""

from arbitro.dice.expression import DiceError
from arbitro.dice.faces import Faces, random_faces, scripted_faces
from arbitro.dice.rolling import Rolled, Throw, roll

__all__ = ["DiceError", "Faces", "Rolled", "Throw", "random_faces", "roll", "scripted_faces"]
