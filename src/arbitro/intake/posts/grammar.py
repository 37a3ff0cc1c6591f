"""Parsing a sentence's words into clauses."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer
from lark.lexer import Lexer

from arbitro.intake.posts.findings import Span


@dataclass(slots=True)
class Word:
    """One or more words of the text: the terminal that they are, and what they mean."""

    kind: str
    sense: Any
    span: Span
    text: str = ""


@dataclass(slots=True)
class Phrase:
    words: list[Word]

    @property
    def span(self) -> Span:
        return self.words[0].span.through(self.words[-1].span)

    @property
    def preposition(self) -> str:
        return self.words[0].sense if self.words[0].kind == "PREP" else ""

    def find(self, kind: str) -> Word | None:
        found = self.every(kind)
        return found[0] if found else None

    def every(self, kind: str) -> list[Word]:
        return [word for word in self.words if word.kind == kind]


@dataclass(slots=True)
class Parts:
    phrases: list[Phrase] = field(default_factory=list)
    others: list[Word] = field(default_factory=list)

    def __add__(self, more: "Parts") -> "Parts":
        return Parts(self.phrases + more.phrases, self.others + more.others)

    def every(self, kind: str) -> list[Word]:
        return [word for word in self.others if word.kind == kind]

    def has(self, *senses: str) -> bool:
        """Whether one of these cues or pronouns is here."""
        # A plain loop, because this is the reader's busiest line.
        for word in self.others:  # noqa: SIM110
            if word.sense in senses and word.kind in ("CUE", "PRONOUN"):
                return True
        return False

    def inside(self, kind: str) -> list[Word]:
        return [word for phrase in self.phrases for word in phrase.every(kind)]


@dataclass(slots=True)
class Clause:
    lead: Parts
    predicates: list[tuple[Word, Parts]]
    joint: str = ""

    parts: Parts = field(init=False)

    def __post_init__(self) -> None:
        self.parts = sum((parts for _verb, parts in self.predicates), self.lead)


class _Relay(Lexer):
    """Hands Lark the words that `lexer` has already told apart."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, words: list[Word]) -> Iterator[Token]:  # type: ignore[override]
        for word in words:
            token = Token(word.kind, "")
            token.value = word
            yield token


class _Builder(Transformer[Token, list[Clause]]):
    def sentence(self, clauses: list[Clause]) -> list[Clause]:
        return clauses

    def joined(self, children: list[Any]) -> Clause:
        clause: Clause = children[1]
        clause.joint = children[0].value.sense
        return clause

    def clause(self, children: list[Any]) -> Clause:
        return Clause(children[0], children[1:])

    def predicate(self, children: list[Any]) -> tuple[Word, Parts]:
        return children[0].value, children[1]

    def parts(self, children: list[Any]) -> Parts:
        phrases = [child for child in children if isinstance(child, Phrase)]
        return Parts(phrases, [child.value for child in children if isinstance(child, Token)])

    def phrase(self, tokens: list[Token]) -> Phrase:
        return Phrase([token.value for token in tokens])


@cache
def _parser() -> Any:
    source = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(source, start="sentence", parser="lalr", lexer=_Relay, transformer=_Builder())


def parse(words: list[Word]) -> list[Clause]:
    clauses: list[Clause] = _parser().parse(words)
    return clauses
