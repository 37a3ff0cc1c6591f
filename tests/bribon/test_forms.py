"""Every form, sent as a browser would send it, makes a command that the rules carry out."""

import pytest

from arbitro import read_command, read_scenario, resolve
from arbitro.engine.reading.convert import convert
from arbitro.engine.reading.shapes import plain
from arbitro.engine.ruleset import find_ruleset
from arbitro.text.voice import Voice
from arbitro.web.formdata import FormData

RULESET = find_ruleset("bribon")
SCREEN, BOXES = RULESET.screen, FormData("es")
# What the GM would type where a form has no default.
TYPED = {
    "ability": ["dex"], "amount": ["1d4"], "coins": ["5"], "raise": ["str", "dex", "con"], "text": ["Grita"],
    "to": ["2; 2"], "minutes": ["5"], "price": ["0"], "remove": ["dazed"], "risk": ["low"],
}  # fmt: skip


def play(state, *commands):
    for command in commands:
        state = resolve(RULESET, state, read_command(RULESET, command), lambda address: min(2, address.sides)).state
    return state


def states():
    *_earlier, (fighting, _outcome), _last = read_scenario((RULESET.folder / "demo.yaml").read_bytes()).play()
    fighting = play(fighting, {"do": "edit", "who": "ines", "set": {"xp": 2000, "conditions": ["dazed"]}})
    resting = play(fighting, {"do": "end_combat"}, {"do": "edit", "who": "tello", "set": {"hp": 0}})
    return {"fighting": fighting, "resting": resting}


STATES = states()


def sent(form):
    typed = BOXES.filled(form.fields)
    for field in form.fields:
        name = f"f/{field.key}"
        if not any(typed.get(name, ["nested"])):
            if field.key in TYPED:
                typed[name] = TYPED[field.key]
            elif field.key in ("target", "targets", "who"):
                typed[name] = [field.options[-1 if form.id == "opposed" else 0][0]]
    if form.id == "edit-orders":
        typed["f/set/orders/shield"] = ["always"]
    return form.fixed | BOXES.read(form.fields, typed)


def command_forms():
    for name, state in STATES.items():
        places = {key: tab.page(state).forms for key, tab in SCREEN.tabs.items()}
        places |= {key: SCREEN.creature_page(state, state.creatures[key]).forms for key in ("ines", "oria", "tello")}
        places["table"] = [SCREEN.fight_form(state), *SCREEN.party_forms(state)]
        places["capitana"] = [f for f in SCREEN.creature_page(state, state.creatures["capitana"]).forms if f.drafted]
        for place, forms in places.items():
            yield from (pytest.param(state, form, id=f"{name}-{place}-{form.id}") for form in forms)


def action_forms():
    state = STATES["fighting"]
    for key in ("ines", "oria"):
        yield from (pytest.param(key, f, id=f"{key}-{f.id}") for f in SCREEN.actions(state, state.creatures[key]))


@pytest.mark.parametrize(("state", "form"), list(command_forms()))
def test_a_command_form(state, form):
    outcome = resolve(RULESET, state, read_command(RULESET, sent(form)), lambda address: min(3, address.sides))
    assert outcome.entries


@pytest.mark.parametrize(("who", "form"), list(action_forms()))
def test_an_action_form(who, form):
    state = STATES["fighting"]
    command = read_command(RULESET, {"do": "round", "declare": {who: [sent(form)]}})
    assert Voice("es", RULESET.folder).say(SCREEN.describe(state, state.creatures[who], command.declare[who][0]))
    outcome = resolve(RULESET, state, command, lambda address: address.sides)
    assert any(entry.who == who for entry in outcome.entries)


@pytest.mark.parametrize("who", STATES["fighting"].creatures)
def test_a_sheet_that_is_saved_changes_only_what_was_typed(who):
    state = STATES["fighting"]
    fields, data = SCREEN.sheet(state, state.creatures[who]), plain(state.creatures[who])
    patch = BOXES.changes(fields, BOXES.filled(fields, data) | {"f/coins": ["77"]}, data)
    assert plain(play(state, {"do": "edit", "who": who, "set": patch}).creatures[who]) == data | {"coins": 77}


def test_a_monster_is_written_with_a_name_and_its_hit_dice():
    state = STATES["resting"]
    fields = SCREEN.sheet(state, None)
    sheet = BOXES.read(fields, BOXES.filled(fields) | {"f/name": ["Oso"], "f/hit_dice": ["4"], "f/ac": ["13"]})
    bear = RULESET.report(play(state, {"do": "add", "creatures": {"oso": sheet}}))["creatures"]["oso"]
    assert (bear["hp"], bear["defense"], bear["abilities"]["str"]) == (16, 13, 4)


@pytest.mark.parametrize("shelf", RULESET.shelves()[1:], ids=lambda shelf: shelf.id)
def test_every_library_entry_comes_back_whole_from_its_form(shelf):
    for data in shelf.entries.values():
        entry = plain(convert(data, shelf.type))
        again = plain(convert(BOXES.read(shelf.fields, BOXES.filled(shelf.fields, entry)), shelf.type))
        assert again == entry | {key: entry[key]["es"] for key in ("name", "text") if entry.get(key)}


def test_the_settings_form_changes_a_house_rule():
    state = STATES["resting"]
    fields, data = SCREEN.settings(state), plain(state.options)
    patch = BOXES.changes(fields, BOXES.filled(fields, data) | {"f/players_roll": ["true"], "f/wake_hp": ["4"]}, data)
    options = play(state, {"do": "set_options", "set": patch}).options
    assert (options.players_roll, options.wake_hp) == (True, 4)
    assert any("wake with 4 HP" in Voice("en").say(rule.ruling) for rule in RULESET.rulebook(options))
