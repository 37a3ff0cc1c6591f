"""Giving words such as "con ventaja" and "acción adicional" to the deed that they are about."""

from arbitro.intake.posts.deeds import Deed, Told
from arbitro.intake.posts.findings import Span
from arbitro.intake.posts.grammar import Clause

_NOTHING = ("nada", "ninguna", "none", "nothing")


class Manners:
    """Those of one sentence."""

    def __init__(self) -> None:
        self._waiting: list[str] = []

    def take(self, clause: Clause, following: Clause | None, added: list[Deed], last: list[Deed]) -> None:
        """A manner on its own goes with the deed before it, unless it heads the next: "Acción adicional: …"."""
        parts = clause.parts
        denials = [word.span.end for word in parts.every("CUE") if word.sense in ("not", "without")]
        manners = [w.sense for w in parts.every("MANNER") if not any(0 < w.span.start - end < 14 for end in denials)]
        if not manners or (not added and _is_anothers(clause)):
            return
        is_heading = following is not None and (
            following.joint == "colon" or ("bonus" in manners and bool(following.parts.phrases))
        )
        owners = added[:1] if "bonus" in manners and added else added or ([] if is_heading else last)
        for deed in owners:
            deed.keys |= dict.fromkeys(manners, True)
        self._waiting += [] if owners else manners

    def give(self, deed: Deed) -> None:
        deed.keys |= dict.fromkeys(self._waiting, True)
        self._waiting = []

    def close(self, told: Told, clauses: list[Clause], sentence: Span) -> None:
        """A bonus action that found no deed is one that was not understood."""
        words = (word.text for clause in clauses for word in clause.parts.inside("WORD"))
        if "bonus" in self._waiting and any(word not in _NOTHING for word in words):
            told.missed.append(sentence)
        told.manners += [manner for manner in self._waiting if manner != "bonus"]


def _is_anothers(clause: Clause) -> bool:
    """The advantage of "dándole ventaja a Ana" and "que tiene ventaja"."""
    said = {word.text for word in clause.parts.inside("WORD")}
    is_given = any(verb.text.startswith("d") and verb.sense.verb.frame == "attack" for verb, _rest in clause.predicates)
    is_had = clause.joint == "aside" and bool(said & {"tiene", "tenga", "has"})
    return is_given or is_had or bool(said & {"giving", "grant", "granting"})
