"""Adding creatures to a game, and editing their sheets."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from arbitro.engine.errors import InputError
from arbitro.engine.names import number_of, numbered, spanish, unnumbered
from arbitro.engine.reading.scalars import slug
from arbitro.engine.reading.shapes import difference, plain
from arbitro.engine.roster import free_id
from arbitro.engine.ruleset import Shelf
from arbitro.engine.scenario import Scenario
from arbitro.intake.posts import letters
from arbitro.intake.posts.words import GRAMMAR_WORDS
from arbitro.message import Text, _, english
from arbitro.table import library
from arbitro.table.errors import Conflict
from arbitro.table.table import Table

MOST_AT_ONCE = 100
_FOES_START_AT, _SPACING = 12.0, 2.0
_COUNTS = {"un": 1, "una": 1, "a": 1, "an": 1} | {
    word: int(number)
    for (kind, number), words in GRAMMAR_WORDS.items()
    if kind == "NUMBER"
    for word in letters.listed(words)
}


def add(table: Table, sheet: dict[str, Any], count: int = 1) -> None:
    """Several are numbered, following on from any of that name, and stand side by side."""
    if not 1 <= count <= MOST_AT_ONCE:
        raise InputError(_("From 1 to {most} can be added at once.", most=MOST_AT_ONCE))
    model = library.read(table, library.shelf_of(table, library.BESTIARY), sheet)
    present, stem = table.state.creatures, unnumbered(model.name)
    namesakes = [other for other in present.values() if english(unnumbered(other.name)) == english(stem)]
    last = max((number_of(other.name) for other in namesakes), default=0)
    taken, added = {other.at for other in present.values()}, dict[str, Any]()
    for number in range(last + 1, last + count + 1):
        name = numbered(stem, number) if namesakes or count > 1 else model.name
        at = _free_spot(model.at, taken)
        taken.add(at)
        added[free_id({*present, *added}, slug(spanish(name)))] = plain(model) | {"name": plain(name), "at": at}
    table.apply({"do": "add", "creatures": added})


def add_each(table: Table, sheets: Iterable[Any]) -> None:
    """One of each, in one step, with the PCs in a row and the rest facing them."""
    present = table.state.creatures
    taken, added = {other.at for other in present.values()}, dict[str, Any]()
    for sheet in sheets:
        taken.add(at := _free_spot(_start_of(sheet), taken))
        added[free_id({*present, *added}, slug(spanish(sheet.name)))] = plain(sheet) | {"at": at}
    table.apply({"do": "add", "creatures": added})


def _start_of(sheet: Any) -> tuple[float, float]:
    return sheet.at if sheet.pc or any(sheet.at) else (_FOES_START_AT, 0.0)


def _free_spot(wanted: tuple[float, float], taken: set[tuple[float, float]]) -> tuple[float, float]:
    offsets = (sign * step * _SPACING for step in range(len(taken) + 1) for sign in (1, -1))
    return next(spot for offset in offsets if (spot := (wanted[0], wanted[1] + offset)) not in taken)


def duplicate(table: Table, creature: Any, count: int) -> None:
    add(table, plain(table.ruleset.pristine(creature)), count)


def add_from_bestiary(table: Table, key: str, count: int) -> None:
    model = library.find(table, library.shelf_of(table, library.BESTIARY), key).value
    add(table, plain(model) | {"at": _start_of(model)}, count)


def add_by_words(table: Table, words: str) -> None:
    """“6 trasgos”: more of a creature that is in the game or, failing that, of one in the bestiary."""
    bestiary = library.listing(table, library.shelf_of(table, library.BESTIARY))
    listed = {form: entry for entry in reversed(bestiary) for form in _forms(entry.value.name)}
    present = {form: other for other in reversed(table.state.creatures.values()) for form in _forms(other.name)}
    words = words[:200].strip()
    # A name may itself begin with a number.
    count, name = (1, words) if _singular(words) in present | listed else _counted(words)
    wanted = _singular(name)
    if wanted in present:
        duplicate(table, present[wanted], count)
    elif wanted in listed:
        add_from_bestiary(table, listed[wanted].key, count)
    else:
        names = {form: entry.value.name for form, entry in listed.items()} | {
            form: other.name for form, other in present.items()
        }
        close = [unnumbered(names[form]) for form in get_close_matches(wanted, names, n=1)]
        raise InputError(
            _(
                "Nobody in the game or the bestiary is called “{name}”.[ Did you mean {close}?]",
                name=name,
                close=close,
            )
        )


def _counted(words: str) -> tuple[int, str]:
    if found := re.fullmatch(r"([0-9]{1,6})\s*(?:×\s*|x?\s+)(.*)", words, re.DOTALL):
        return int(found[1]), found[2]
    first, _space, rest = words.partition(" ")
    return (_COUNTS[first.lower()], rest) if rest and first.lower() in _COUNTS else (1, words)


def _forms(name: Text) -> set[str]:
    stem = unnumbered(name)
    return {_singular(spanish(stem)), _singular(english(stem))}


def _singular(name: str) -> str:
    """Not a real singular, but the same for a name and its plural, in either language."""
    return "_".join(
        re.sub(r"(es|e|s)$", "", word).replace("lv", "lf").replace("z", "c") for word in slug(name).split("_")
    )


def add_from_scenario(table: Table, scenario: Scenario) -> int:
    if scenario.ruleset is not table.ruleset:
        raise InputError(
            _(
                "This file is for {theirs}, and the campaign plays {ours}.",
                theirs=scenario.ruleset.id,
                ours=table.ruleset.id,
            )
        )
    if not scenario.creatures:
        raise InputError(_("The file has no creatures."))
    added: dict[str, Any] = {}
    for key, creature in scenario.creatures.items():
        added[free_id({*table.state.creatures, *added}, key)] = plain(creature)
    table.apply({"do": "add", "creatures": added})
    return len(added)


def edit(table: Table, key: str, patch: dict[str, Any], seen_at: int) -> None:
    """`patch` has only what the GM changed, so it is stale only if the game has changed those same keys."""
    then = table.state_at(seen_at).creatures.get(key)
    since = difference(plain(then), plain(table.creature(key))) if then else patch
    if clashes := [table.ruleset.labels.get(name) or name for name in patch if name in since]:
        raise Conflict(
            _(
                "Meanwhile the game has changed: {keys}. Nothing was applied; send it again to overwrite.",
                keys=clashes,
            )
        )
    table.apply({"do": "edit", "who": key, "set": patch})


def give(table: Table, creature: Any, shelf: Shelf, key: str, value: Any) -> None:
    table.apply(
        {"do": "edit", "who": creature.id, "set": {shelf.id: {free_id(getattr(creature, shelf.id), key): plain(value)}}}
    )


def take_away(table: Table, creature: Any, shelf: Shelf, key: str) -> None:
    lists = {name: [other for other in getattr(creature, name) if other != key] for name in shelf.named_in}
    table.apply({"do": "edit", "who": creature.id, "set": {shelf.id: {key: None}, **lists}})
