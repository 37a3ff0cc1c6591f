"""Everything that bribon says."""

from arbitro.rulesets.bribon.phrases.log import Say
from arbitro.rulesets.bribon.phrases.reasons import Ask, Because, Cannot
from arbitro.rulesets.bribon.phrases.words import LABELS, PURPOSES, WORDS

__all__ = ["LABELS", "PURPOSES", "WORDS", "Ask", "Because", "Cannot", "Say"]
