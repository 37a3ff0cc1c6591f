import json

import pytest

from arbitro import InputError
from arbitro.cli import app
from arbitro.rulesets.kosmos import content
from tests.kosmos.cast import fight, game
from tests.play import Play

SCORES = "str: [6, 5, 4], agi: [1, 2, 3], men: [3, 3, 3], hp: [2]"


def test_a_rolled_character_joins_a_fight_among_the_pcs():
    play = fight("{nuria, sole: {at: 4}, robot}")
    play.do("{do: damage, target: nuria, amount: 30}")
    assert "kosmos.death" in play.rules
    key = play.do(f"{{do: create, dice: {{name: [2], background: [12], {SCORES}}}}}")["id"]
    assert "kosmos.creation" in play.rules
    assert (key, play[key]["abilities"], play[key]["hp"]) == ("bastian_oke", {"str": 15, "agi": 6, "men": 9}, 2)
    assert (play[key]["holding"], play[key]["armor"], play[key]["at"]) == (["baton"], 2, [2, 0])
    assert play.round()["order"] == ["nuria", key, "sole", "robot"]


def test_a_name_in_use_is_not_rolled_again():
    play = Play("kosmos")
    keys = [play.do(f"{{do: create, background: pilot, dice: {{name: [1], {SCORES}}}}}")["id"] for _ in range(2)]
    assert keys == ["ada_quiros", "bastian_oke"]


def test_no_background_starts_unarmed_or_overloaded():
    assert len(content.backgrounds()) == 20
    for background in content.backgrounds():
        play = Play("kosmos")
        play.do(f"{{do: create, name: Ana, background: {background}, dice: {{{SCORES}}}}}")
        assert play["ana"]["hp"] == 2, background
        assert play["ana"]["holding"], background


def test_a_background_gives_advantage_when_it_is_claimed():
    play = game("{nuria: {background: contrabando}}")
    assert play.do("{do: save, who: nuria, ability: agi, background: true, dice: {nuria.save: [18, 9]}}")["success"]
    assert "advantage for background (contrabando)" in play.log()


def test_the_printed_newcomer_is_a_scenarios_creature(capsys):
    app(["new", "kosmos", "--seed", "7", "--json"], result_action="return_value")
    sheet = json.loads(capsys.readouterr().out)
    read = Play("kosmos", json.dumps({"ana": sheet}))["ana"]
    assert (read["pc"], read["abilities"], list(read["weapons"])) == (True, sheet["abilities"], list(sheet["weapons"]))


def test_a_companion_taken_over_acts_as_a_pc_and_tests_no_morale():
    play = fight("{sole, nuria, robot}")
    assert play.refused("{do: take_over, who: robot}").rule == "kosmos.death"
    play.do("{do: take_over, who: sole}")
    result = play.round("{robot: [{do: attack, target: sole}]}", "{robot.damage: [4]}")
    assert (result["order"], play["sole"]["hp"], play["sole"]["conditions"]) == (["sole", "nuria", "robot"], 0, [])


def test_a_level_raises_the_full_scores_that_the_d20_beats():
    play = game("{nuria: {abilities: {str: 5, agi: 9, men: 14}, max_abilities: {str: 12}}}")
    play.do("{do: level_up, who: nuria, dice: {nuria.hp: [3], nuria.str: [12], nuria.agi: [10], nuria.men: [1]}}")
    assert "kosmos.level" in play.rules
    assert (play["nuria"]["level"], play["nuria"]["hp"], play["nuria"]["max_hp"]) == (2, 8, 8)
    assert play["nuria"]["max_abilities"] == {"str": 12, "agi": 10, "men": 14}


def test_healing_stops_at_the_maximum_and_does_not_lift_paralysis():
    play = game("{nuria: {hp: 1, max_hp: 5}}")
    play.do("{do: heal, target: nuria, amount: d6, dice: {gm.heal: [6]}}")
    play.do("{do: damage, target: nuria, ability: agi, amount: 9}")
    assert play.refused("{do: condition, target: nuria, remove: paralyzed}").rule == "kosmos.scores"
    play.do("{do: heal, target: nuria, ability: agi, amount: 20}")
    nuria = play["nuria"]
    assert (nuria["hp"], nuria["abilities"]["agi"], nuria["conditions"]) == (5, 9, ["paralyzed"])


def test_a_full_rest_comes_too_late_for_the_untended_and_is_no_use_to_the_deprived():
    down = "status: critical, hp: 0, max_hp: 4"
    play = game(f"{{nuria: {{{down}}}, iker: {{{down}, tended: true}}, teo: {{{down}, tended: true, deprived: true}}}}")
    play.do("{do: full_rest}")
    assert [play[key]["status"] for key in ("nuria", "iker", "teo")] == ["dead", "ok", "critical"]


def test_bulky_weapons_gear_and_loads_all_count_and_can_be_put_down():
    play = game("{iker: {items: [toolkit], bulky: [bidon]}}")
    play.do("{do: heal, target: iker, amount: 3}")
    assert play["iker"]["hp"] == 0
    play.do("{do: carry, who: iker, remove: assault_rifle}")
    play.do("{do: short_rest}")
    assert (play["iker"]["hp"], play["iker"]["holding"]) == (4, ["grenade"])
    assert play.refused("{do: carry, who: iker, remove: motor}").rule == "kosmos.bulky"


def test_editing_str_kills_and_revives():
    play = game("{nuria}")
    play.do("{do: edit, who: nuria, set: {abilities: {str: 0}}}")
    assert play["nuria"]["status"] == "dead"
    play.do("{do: edit, who: nuria, set: {abilities: {str: 3}}}")
    assert play["nuria"]["status"] == "ok"


def test_some_reactions_take_no_roll():
    assert game("{nuria}").do("{do: reaction, who: nuria, always: hostile}") == {"favorable": False}


def test_a_weapon_has_one_die():
    with pytest.raises(InputError, match="one die"):
        game("{nuria: {weapons: {sable: {damage: 2d6}}}}")


def test_nobody_passes_the_highest_level_that_a_sheet_can_hold():
    assert game("{nuria: {level: 99}}").refused("{do: level_up, who: nuria}").rule == "kosmos.level"
