"""Characters, gear and the dungeon."""

import json

import pytest

from arbitro.cli import app
from tests.play import Play

NEWCOMER = (
    "gm.ability: [3,4,5, 6,2,6, 1,1,6, 6,6,6, 4,5,4, 2,3,4], gm.hit_die: [7], gm.past: [1], gm.armor: [15, 20], "
    "gm.gear: [1, 1, 1]"
)


def alone(sheet="", options="{}"):
    return Play("bribon", f"{{ines: {{pc: true, hp: 10, {sheet}}}}}", options)


def test_a_new_character_takes_the_lowest_dice_and_the_rolled_gear():
    play = Play("bribon")
    play.do(f"{{do: create, name: Lope, swap: [str, int], weapon: mace, dice: {{{NEWCOMER}}}}}")
    lope = play["lope"]
    assert list(lope["abilities"].values()) == [6, 2, 1, 3, 4, 2]
    assert (lope["hp"], lope["defense"], lope["holding"]) == (7, 15, ["mace"])
    assert list(lope["items"]) == ["rations", "torches", "lantern", "candles"]
    assert lope["slots"] == {"used": 11, "total": 11}
    assert "bribon.creation" in play.rules


def test_a_replacement_joins_its_side_in_mid_fight():
    play = Play("bribon", "{ines: {pc: true, hp: 1}, orc: {hp: 9}}")
    play.do("{do: start_combat, first: party}")
    play.do("{do: damage, target: ines, amount: 2}")
    made = play.do(f"{{do: create, dice: {{{NEWCOMER}, gm.name: [1, 2], gm.weapon: [1]}}}}")
    assert made == {"id": "aldonza_sietevidas"}
    assert "bribon.replacement" in play.rules
    assert play.round()["order"] == ["ines", "aldonza_sietevidas", "orc"]


@pytest.mark.parametrize("seed", range(20))
def test_arbitro_new_prints_a_creature_that_a_scenario_accepts(seed, capsys):
    assert app(["new", "bribon", "--seed", str(seed), "--json"], result_action="return_value") == 0
    pc = Play("bribon", json.dumps({"pc": json.loads(capsys.readouterr().out)}))["pc"]
    assert pc["status"] == "ok"
    assert pc["holding"]
    assert pc["slots"]["used"] <= pc["slots"]["total"]


def test_a_monster_follows_from_its_hit_dice_and_armour_class():
    play = Play("bribon")
    play.do("{do: add, creatures: {a: {hit_dice: 3, descending_ac: 5, abilities: {int: 0}}, b: {hit_dice: 1, ac: 16}}}")
    assert (play["a"]["hp"], play["a"]["defense"], play["b"]["defense"]) == (12, 14, 16)
    assert list(play["a"]["abilities"].values()) == [3, 3, 3, 0, 3, 3]
    assert "bribon.monsters" in play.rules


def test_an_ability_defence_stops_at_twenty():
    play = Play("bribon", "{ines: {pc: true, hp: 1}, giant: {hp: 50, abilities: {str: 14}}}")
    assert play.do("{do: opposed, who: ines, ability: str, target: giant, dice: {ines.save: [20]}}")["success"]


def test_a_talent_and_a_tool_each_add_one_to_a_save():
    play = alone("talents: [trepar]")
    assert (
        play.do("{do: save, who: ines, ability: dex, talent: trepar, tool: true, dice: {ines.save: [12]}}")["total"]
        == 15
    )
    assert play.refused("{do: save, who: ines, ability: dex, talent: swimmer}").rule == "bribon.talents"


def test_buying_takes_coins_and_slots():
    play = alone("coins: 1300, abilities: {con: 0}, items: {rope: {like: rope, quantity: 6}}")
    assert play.do("{do: buy, who: ines, armor: chain}") == {"cost": 1200}
    assert (play["ines"]["defense"], play["ines"]["slots"]) == (14, {"used": 10, "total": 10})
    assert play.refused("{do: buy, who: ines, weapon: maul}").rule == "bribon.slots"
    assert play.refused("{do: buy, who: ines, weapon: musket}").rule == "bribon.gear"
    play.do("{do: buy, who: ines, item: rope}")
    assert (play["ines"]["coins"], play["ines"]["items"]["rope"]["quantity"]) == (90, 7)


def test_coins_change_hands():
    play = Play("bribon", "{ines: {pc: true, hp: 1, coins: 9}, tello: {pc: true, hp: 1}}")
    play.do("{do: pay, who: ines, coins: 4, target: tello}")
    assert (play["ines"]["coins"], play["tello"]["coins"]) == (5, 4)


def test_a_potion_heals_once():
    play = alone("max_hp: 20, items: [potion]")
    play.do("{do: use, who: ines, item: potion, dice: {ines.heal: [6]}}")
    assert play["ines"]["hp"] == 16
    assert play.refused("{do: use, who: ines, item: potion}").rule == "bribon.usage"


def test_an_ability_at_its_top_cannot_rise():
    play = alone("xp: 1000, abilities: {str: 10}")
    assert play.refused("{do: level_up, who: ines, raise: [str, dex, con]}").rule == "bribon.level"


def test_a_night_never_takes_hp_and_nobody_rests_in_a_fight():
    play = alone("max_hp: 20, abilities: {con: -3}")
    play.do("{do: night_rest, dice: {ines.rest: [1]}}")
    assert play["ines"]["hp"] == 10
    play.do("{do: start_combat, first: party}")
    rules = [play.refused(f"{{do: {command}}}").rule for command in ("night_rest", "breather, who: ines", "explore")]
    assert rules == ["bribon.night-rest", "bribon.breather", "bribon.exploration"]


@pytest.mark.parametrize(
    ("faces", "mood"),
    [([1, 1], "hostile"), ([1, 4], "unfriendly"), ([3, 3], "unsure"), ([4, 5], "talkative"), ([6, 6], "helpful")],
)
def test_reactions(faces, mood):
    play = alone()
    assert play.do(f"{{do: reaction, dice: {{gm.reaction: {faces}}}}}") == {"reaction": mood}
    assert "bribon.reaction" in play.rules


def test_an_exploration_turn_moves_the_clock_and_burns_the_light():
    play = alone("items: [torches, chalk]")
    assert play.do("{do: explore, dice: {ines.usage: [2], gm.encounter: [2]}}") == {"encounter": None}
    assert "bribon.exploration" in play.rules
    play.do("{do: explore, use: [ines.chalk], encounter: never, dice: {ines.usage: [1]}}")
    assert [item["usage"] for item in play["ines"]["items"].values()] == ["d4", "d10"]
    assert play.state.seconds == 20 * 60


def test_encounters_come_from_the_gms_table_and_stay_secret():
    play = alone(options="{encounter_chance: 2}")
    play.do("{do: set_encounters, encounters: [{name: Drip}, {name: Bats, number: 2d6}]}")
    result = play.do("{do: explore, dice: {gm.encounter: [2], gm.table: [2], gm.number: [3, 4], gm.reaction: [1, 1]}}")
    assert result == {"encounter": {"row": 2, "number": 7, "reaction": "hostile"}}
    assert "Bats" in play.log()
    assert "Bats" not in play.log(public=True)


def test_what_is_bought_does_not_overwrite_a_different_item_of_the_same_id():
    play = alone("coins: 100, items: {potion: {consumed: true, heal: 3d8}}")
    play.do("{do: buy, who: ines, item: potion}")
    items = play.state.creatures["ines"].items
    assert [(item.heal, item.quantity) for item in items.values()] == [("3d8", 1), ("1d8", 1)]


@pytest.mark.parametrize("command", ["buy, who: ines, item: torches", "give, who: teo, target: ines, thing: torches"])
def test_a_new_item_takes_the_place_of_a_spent_one(command):
    spent = "{torches: {like: torches, usage: null, quantity: 0}}"
    play = Play("bribon", f"{{ines: {{pc: true, hp: 5, coins: 5, items: {spent}}}, teo: {{hp: 5, items: [torches]}}}}")
    play.do(f"{{do: {command}}}")
    assert play["ines"]["items"] == {"torches": {"usage": "d6", "quantity": 1}}


def test_nobody_passes_the_highest_level_that_a_sheet_can_hold():
    play = alone("level: 100, xp: 200000")
    assert play.refused("{do: level_up, who: ines, raise: [str, dex, con]}").rule == "bribon.level"
