"""Everything that kosmos says."""

from arbitro.rulesets.kosmos.phrases.log import Say
from arbitro.rulesets.kosmos.phrases.reasons import Ask, Because, Cannot
from arbitro.rulesets.kosmos.phrases.words import LABELS, PURPOSES, WORDS

__all__ = ["LABELS", "PURPOSES", "WORDS", "Ask", "Because", "Cannot", "Say"]
