"""Chances, as people read them."""

from fractions import Fraction

from arbitro.message import _
from arbitro.text.voice import Voice


def percent(chance: float | Fraction, voice: Voice, places: int = 2) -> str:
    """What is merely unlikely is never shown as impossible, nor what is likely as certain."""
    least, shown = 10**-places, round(100 * float(chance), places)
    if shown == 0 and chance > 0:
        return "<" + voice.say(_("{number}%", number=least))
    if shown == 100 and chance < 1:
        return ">" + voice.say(_("{number}%", number=100 - least))
    return voice.say(_("{number}%", number=shown))
