"""Games that differ only in a secret look the same to a player."""

from contextlib import suppress

import pytest

from arbitro import ArbitroError
from arbitro.engine.players import known_to
from arbitro.engine.reading.convert import convert
from arbitro.text.views import THE_PUBLIC, Viewer
from tests.players.seats import RULESETS, Seats

pytestmark = pytest.mark.parametrize("name", RULESETS)

OTHER_NUMBERS = {
    "heridas": {"hp": 77, "max_hp": 77, "ac": 23, "speed": 30, "level": 9, "attacks": 3, "temp_hp": 5, "fatigue": 1},
    "bribon": {"hp": 77, "max_hp": 77, "ac": 19, "speed": 30, "morale": 12, "coins": 900},
    "kosmos": {"hp": 77, "max_hp": 77, "armor": 3, "leader": True, "group": "Zeta", "deprived": True, "coins": 900},
}
LURKERS = {
    "heridas": {"like": "orc", "light": [4, 4]},
    "bribon": {"hit_dice": 2, "morale": 7, "weapons": ["dagger"], "items": ["torches"], "coins": 9},
    "kosmos": {"hp": 5, "weapons": ["knife"], "items": ["torch"], "coins": 9},
}


def seen(seats):
    known, screen, viewer = known_to(seats.state, [seats.me]), seats.ruleset.screen, Viewer(creatures=(seats.me,))
    cards = {key: screen.card(known, creature) for key, creature in known.creatures.items()}
    return {
        **{key: [c.health, c.down, *filter(None, map(viewer.value, (*c.tags, *c.facts)))] for key, c in cards.items()},
        **{part: seats.asked(part) for part in ("forms", "actions", "sheet", "reactions", "checks")},
        "scene": (screen.when(known), screen.marks(known), seats.players.creation(known)),
    }


def add_lurker(seats, name):
    seats.do({"do": "add", "creatures": {"lurker": LURKERS[name] | {"name": "Lurker", "hidden": True, "at": [40, 0]}}})


def twins(name, fighting):
    pair = Seats(name), Seats(name)
    for seats in pair:
        if name == "heridas":
            seats.do("{do: scene, light: dark}")
        if not fighting:
            seats.do("{do: end_combat}")
    return pair


@pytest.mark.parametrize("fighting", [True, False])
def test_a_monsters_numbers_change_nothing(name, fighting):
    one, other = twins(name, fighting)
    one.edit(one.foe, hp=50, max_hp=50)
    weapons = {key: {"damage": "d20"} for key in other.state.creatures[other.foe].weapons}
    other.edit(other.foe, **OTHER_NUMBERS[name], abilities={"str": 19}, weapons=weapons)
    assert other.log(public=True) == ""
    assert seen(one) == seen(other)


@pytest.mark.parametrize("fighting", [True, False])
def test_a_hidden_creature_changes_nothing(name, fighting):
    one, other = twins(name, fighting)
    add_lurker(other, name)
    assert other.log(public=True) == ""
    assert seen(one) == seen(other)
    other.edit("lurker", seen_by=[other.me])
    assert "lurker" in seen(other)


def test_what_a_hidden_creature_did_to_a_pc_shows_without_it(name):
    seats = Seats(name)
    add_lurker(seats, name)
    x, y = seats.state.creatures[seats.me].at
    seats.edit("lurker", at=[x, y + 1])
    grip = {"heridas": "grappled", "bribon": "grabbed", "kosmos": "held"}[name]
    seats.do({"do": "condition", "target": seats.me, "add": grip, "source": "lurker"})
    if name == "heridas":
        hex_ = {"id": "hex", "source": "lurker", "effects": [{"effect": "bonus", "to": ["ac"], "amount": "1"}]}
        ambush = {"when": {"approaches": "lurker"}, "then": {"do": "dodge"}}
        seats.edit(seats.pcs[1], running=[hex_], readied=ambush)
    assert seats.ruleset.words[grip].key in repr(seen(seats)[seats.me])
    assert "lurker" not in repr(known_to(seats.state, [seats.me])).lower()


def test_a_declaration_against_someone_who_has_hidden_since_is_still_read(name):
    seats = Seats(name)
    forms, screen = seats.asked("actions"), seats.ruleset.screen
    seats.edit(seats.foe, hidden=True)
    known = known_to(seats.state, [seats.me])
    pc, read = known.creatures[seats.me], []
    for form in forms * 5:
        with suppress(ArbitroError):
            action = convert(seats.filled(form), seats.ruleset.action_type)
            screen.vet(known, pc, [action])
            read.append(repr(screen.describe(known, pc, action)))
    assert any("someone" in words for words in read)
    assert not any(repr(seats.foe) in words for words in read)


def test_nothing_that_the_gm_does_with_a_hidden_creature_reaches_the_players(name):
    seats, leaks, done = Seats(name), {}, set()
    add_lurker(seats, name)
    commands = [{"do": "place", "who": "lurker", "at": [1, 1]}, {"do": "remove", "who": "lurker"}]
    commands += [{"do": "edit", "who": "lurker", "set": {"hp": 0}}]
    for _peace in range(2):
        page = seats.ruleset.screen.creature_page(seats.state, seats.state.creatures["lurker"])
        for command in [*commands, *(seats.filled(form) for form in page.forms * 6)]:
            command |= {"amount": "3"} if "amount" in command else {}
            command.pop("dice", None)
            if any(repr(key) in repr(command) for key in seats.state.creatures if key != "lurker"):
                continue
            with suppress(ArbitroError):
                if told := THE_PUBLIC.entries(seats.preview(command).entries):
                    leaks[command["do"]] = [entry.message.key for entry in told]
                done.add(command["do"])
        if seats.state.fight:
            seats.do("{do: end_combat}")
    assert len(done) >= 8
    assert leaks == {}


def test_a_hidden_creatures_move_leaves_the_round_as_it_was(name):
    one, other = Seats(name), Seats(name)
    add_lurker(other, name)
    other.state.beat = one.state.beat
    one.round()
    other.round("{lurker: [{do: move, to: [45, 0]}]}")
    assert other.state.creatures["lurker"].at == (45, 0)
    assert THE_PUBLIC.entries(one.outcome.entries) == THE_PUBLIC.entries(other.outcome.entries)


def test_a_secret_command_leaves_nothing(name):
    seats = Seats(name)
    seats.do({"do": "damage", "target": seats.me, "amount": "1", "secret": True, "narration": [{"text": "Ay"}]})
    assert seats.outcome.entries
    assert Viewer(creatures=(seats.me,)).entries(seats.outcome.entries) == []
