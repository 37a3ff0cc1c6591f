"""What a player says about which rolls count."""

import re

_SAME_ROLL = re.compile(
    r"\b(?:mismas? tiradas?|mismos dados|tiradas? (?:es|son) las? mismas?|same (?:rolls?|dice)|keep (?:the|my) rolls?"
    r"|(?:mantengo|conservo|vale|valen|sirve|sirven|dejo|aprovecho|uso) (?:las?|los|mis?) (?:tiradas?|dados)"
    r"|tiradas? (?:se mantienen?|valen?|sirven?)|rolls? stands?)"
)
_WHICH_ROLL = re.compile(
    r"\b(?:(vale|valga|cuenta|quedo con|quedate con|usa|uso|toma|coge|buena es|keep|use|take|count)"
    r"|(ignor\w{1,4}|descart\w{1,4}|olvid\w{1,4}|borr\w{1,4}|no vale|no cuenta|sobra|discard|disregard))"
    r" (?:solo |only )?(?:la|the) (?:(primera|first|de arriba)|segunda|ultima|second|last)\b"
    r"|\b(?:la|the) (?:(primera|first)|segunda|ultima|second|last)(?: tirada| roll| one)? "
    r"(?:(no vale|no cuenta|sobra)|es la (?:buena|que vale|que cuenta|valida)|vale|cuenta|counts|stands)"
)


def keeps_old_rolls(folded: str) -> bool:
    return bool(_SAME_ROLL.search(folded))


def which_stands(folded: str) -> str:
    """ "first" or "last", if the post says which of two rolls counts."""
    said = _WHICH_ROLL.search(folded)
    return "" if not said else "first" if bool(said[3] or said[4]) != bool(said[2] or said[5]) else "last"
