"""What the conformance cases leave out of a fight."""

import pytest

from tests.play import Play

INES = "pc: true, hp: 10, abilities: {str: 2, int: 3}, weapons: [sword, bow]"
ORC = "hp: 20, at: 1, weapons: [axe]"


def fight(ines="", orc="", others="", options="{}", first="party"):
    play = Play("bribon", f"{{ines: {{{INES}, {ines}}}, orc: {{{ORC}, {orc}}}, {others}}}", options)
    play.do(f"{{do: start_combat, first: {first}}}")
    return play


def ruling(who, question, value, target=""):
    return f"[{{who: {who}, cause: {who}.1, question: {question}, target: '{target}', value: {value}}}]"


def test_initiative_is_rolled_again_from_the_second_round_when_the_option_is_on():
    play = fight(options="{initiative_each_round: true}")
    assert play.round()["order"] == ["ines", "orc"]
    assert play.round(dice="{gm.initiative: [2]}")["order"] == ["orc", "ines"]


def test_a_fight_is_joined_half_way():
    play = Play("bribon", f"{{ines: {{{INES}, shield: true}}, orc: {{{ORC}}}}}")
    standing = "{ines: {hp: 0, shield: false}, orc: {at: [4, 2], conditions: [disarmed]}}"
    play.do(f"{{do: start_combat, first: foes, round: 4, standing: {standing}}}")
    assert (play["ines"]["status"], play["ines"]["defense"]) == ("unconscious", 11)
    assert (play["orc"]["at"], play["orc"]["holding"], play.state.fight.round) == ([4, 2], [], 4)


def test_the_gm_turns_a_miss_into_a_hit_and_the_damage_follows():
    play = fight()
    play.round(
        "{ines: [{do: attack, target: orc}]}",
        "{ines.attack: [2], ines.damage: [5]}",
        ruling("ines", "hit", "true", "orc"),
    )
    assert play["orc"]["hp"] == 15


def test_the_gm_changes_the_target_or_the_damage():
    play = fight(others="rat: {hp: 9, at: 30}")
    attack, dice = "{ines: [{do: attack, target: orc}]}", "{ines.attack: [15], ines.damage: [5]}"
    play.round(attack, dice, ruling("ines", "target", "rat"))
    play.round(attack, dice, ruling("ines", "damage", 2, "orc"))
    assert (play["rat"]["hp"], play["orc"]["hp"]) == (4, 18)


def test_the_gm_spends_a_shield_that_the_orders_would_keep():
    play = fight(ines="shield: true")
    play.round(
        "{orc: [{do: attack, target: ines}]}",
        "{orc.attack: [19], orc.damage: [8]}",
        ruling("orc", "shield", "true", "ines"),
    )
    assert (play["ines"]["hp"], play["ines"]["shield"]) == (10, False)


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_public_log_has_none_of_a_monsters_numbers(language):
    play = fight(orc="ac: 17, abilities: {str: 7}")
    play.round(
        "{ines: [{do: attack, target: orc}], orc: [{do: attack, target: ines}]}",
        "{ines.attack: [19], ines.damage: [4], orc.attack: [6], orc.damage: [1]}",
    )
    for number in ("17", "20", "16", "13"):
        assert number in play.log(language)
        assert number not in play.log(language, public=True)


def test_an_ideal_weapon_and_a_critical_each_add_a_die_and_a_hide_is_not_dented():
    play = fight(orc="ac: 14, weak_to: [edged]")
    play.round("{ines: [{do: attack, target: orc}]}", "{ines.attack: [20], ines.damage: [1, 2, 3]}")
    assert (play["orc"]["hp"], play["orc"]["armor"]["quality"]) == (14, 3)


def test_a_weapon_that_is_destroyed_or_not_in_hand_rolls_nothing():
    play = fight()
    play.do("{do: edit, who: ines, set: {weapons: {sword: {quality: 0}}}}")
    play.round("{ines: [{do: attack, target: orc, with: sword}]}")
    assert "quality 0" in play.log()
    play.round("{ines: [{do: attack, target: orc, with: bow}]}")
    assert "not in hand" in play.log()
    assert "axe" in str(play.refused("{do: round, declare: {ines: [{do: attack, target: orc, with: axe}]}}"))


def test_changing_weapons_takes_the_move():
    play = fight()
    play.round("{ines: [{do: rearm, with: bow}, {do: move, to: -5}]}")
    assert (play["ines"]["holding"], play["ines"]["at"]) == (["bow"], [0, 0])


def test_an_improvised_attack_needs_no_weapon_on_the_sheet():
    play = fight(others="rat: {hp: 9, at: 3}")
    play.round(
        "{ines: [{do: attack, target: rat, improvised: {damage: 1d4, reach: 3}}]}",
        "{ines.attack: [15], ines.damage: [4]}",
    )
    assert play["rat"]["hp"] == 5
    assert "bribon.improvised" in play.rules


def test_a_hold_ends_when_the_holder_falls():
    play = fight()
    play.round("{orc: [{do: manoeuvre, kind: grab, target: ines}]}", "{orc.manoeuvre: [12]}")
    assert play["ines"]["conditions"] == ["grabbed"]
    play.do("{do: damage, target: orc, amount: 20}")
    assert play["ines"]["conditions"] == []


def test_help_in_a_round_rolls_the_ko_table_once():
    play = fight(others="tello: {pc: true, hp: 0, max_hp: 5, at: -1}")
    play.round("{ines: [{do: aid, target: tello}]}", "{tello.ko: [1]}")
    assert play.refused("{do: aid, target: tello}").rule == "bribon.ko-table"
    play.do("{do: end_combat}")
    assert play["tello"]["status"] == "unconscious"


def test_the_player_chooses_the_maimed_ability_and_the_table_the_hp_on_waking():
    play = fight(ines="orders: {maimed: dex}", options="{wake_hp: 3}")
    play.do("{do: damage, target: ines, amount: 10}")
    play.do("{do: end_combat, dice: {ines.ko: [5]}}")
    assert (play["ines"]["abilities"]["dex"], play["ines"]["abilities"]["str"], play["ines"]["hp"]) == (-1, 2, 3)


def test_a_free_text_action_has_its_effects_only_on_a_success():
    play = fight()
    sand = "{ines: [{do: improvise, text: Sand, ability: str, targets: [orc], damage: 1d4, add: blinded, minutes: 1}]}"
    play.round(sand, "{ines.save: [12]}")
    assert (play["orc"]["hp"], play["orc"]["conditions"]) == (20, [])
    play.round(sand, "{ines.save: [13], ines.damage: [2]}")
    assert (play["orc"]["hp"], play["orc"]["conditions"]) == (18, ["blinded"])
    play.round("{orc: [{do: attack, target: ines}]}", "{orc.attack: [19, 2]}")
    assert "bribon.conditions" in play.rules
    play.do("{do: wait, minutes: 1}")
    assert play["orc"]["conditions"] == []


def test_a_talent_adds_one_to_its_attacks():
    play = fight(ines="talents: [fencer]")
    play.round("{ines: [{do: attack, target: orc}]}", "{ines.attack: [9], ines.damage: [1]}")
    assert play["orc"]["hp"] == 19
    assert "bribon.talents" in play.rules


def test_each_unwilling_target_resists_and_a_book_works_once_a_day():
    play = fight(ines="spellbooks: [lullaby]", others="a: {hp: 5, at: 5}, b: {hp: 5, at: 6}")
    cast = "{ines: [{do: cast, spell: lullaby, targets: [orc, a, b]}], b: [{do: move, to: 20}]}"
    play.round(cast, "{ines.spell: [8, 9]}")
    assert [play[key]["conditions"] for key in ("orc", "a", "b")] == [[], [], ["asleep"]]
    assert play["b"]["at"] == [6, 0]
    assert play.refused(f"{{do: round, declare: {cast}}}").rule == "bribon.spells"
    play.do("{do: end_combat}")
    play.do("{do: night_rest, safe: true}")
    assert play["ines"]["spellbooks"] == {"lullaby": {"used": False}}


def test_a_friend_does_not_resist_and_healing_wakes_with_no_ko_roll():
    play = fight(ines="spellbooks: [mend_flesh]", others="tello: {pc: true, hp: 0, max_hp: 5, at: -1}")
    play.round("{ines: [{do: cast, spell: mend_flesh, targets: [tello]}]}", "{ines.heal: [8]}")
    assert (play["tello"]["status"], play["tello"]["hp"]) == ("ok", 5)


def test_a_lone_monster_tests_morale_once_at_half_its_hp():
    play = fight(orc="morale: 7")
    play.do("{do: damage, target: orc, amount: 9}")
    play.do("{do: damage, target: orc, amount: 1, dice: {orc.morale: [3, 4]}}")
    assert "bribon.morale" in play.rules
    play.do("{do: damage, target: orc, amount: 1}")
    assert play["orc"]["conditions"] == []


def test_a_group_tests_when_its_leader_falls_and_the_broken_flee_instead_of_attacking():
    play = fight(
        orc="leader: true",
        others="a: {hp: 5, at: 1, morale: 7}, b: {hp: 5, morale: 7}, c: {hp: 5, morale: 2, group: x}",
    )
    play.do("{do: damage, target: orc, amount: 25, dice: {a.morale: [4, 4], b.morale: [1, 2]}}")
    play.do("{do: damage, target: b, amount: 1}")
    play.round("{a: [{do: attack, target: ines}]}", "{b.morale: [3, 4]}")
    assert [play[key]["conditions"] for key in "abc"] == [["fled", "routed"], [], []]


@pytest.mark.parametrize(
    ("sheet", "tactic", "ids"),
    [
        ("at: 1, weapons: [axe]", "nearest", ["attack"]),
        ("at: 10, weapons: [axe]", "nearest", ["move", "attack"]),
        ("at: 20, weapons: [axe]", "nearest", ["dash", "move"]),
        ("at: 20, weapons: [bow]", "hold", ["attack"]),
        ("at: 20, weapons: [axe]", "hold", []),
        ("at: 1, weapons: [bow, axe]", "nearest", ["rearm", "attack"]),
        ("at: 1, weapons: [axe], conditions: [prone]", "nearest", ["stand", "attack"]),
        ("at: 9, spellbooks: [mend_flesh, ember_dart]", "weakest", ["cast"]),
        ("at: 9", "subdue", ["move", "manoeuvre"]),
        ("at: 1, conditions: [grabbed]", "flee", ["escape"]),
    ],
)
def test_a_tactic_suggests_a_legal_turn(sheet, tactic, ids):
    play = fight(others=f"it: {{hp: 5, {sheet}}}")
    screen, it = play.ruleset.screen, play.state.creatures["it"]
    actions = screen.suggest(play.state, it, tactic, None)
    screen.vet(play.state, it, actions)
    assert [action.id for action in actions] == ids


def test_those_who_flee_count_as_down_for_their_groups_morale():
    play = fight(others="a: {hp: 5, morale: 7}")
    play.round("{orc: [{do: flee}]}", "{a.morale: [6, 2]}")
    assert play["a"]["conditions"] == ["fled", "routed"]


@pytest.mark.parametrize("loss", ["{do: damage, target: orc, amount: 25}", "{do: round, declare: {orc: [{do: flee}]}}"])
def test_those_lost_in_an_earlier_fight_are_not_this_ones_losses(loss):
    play = fight(orc="leader: true")
    play.do(loss)
    play.do("{do: end_combat}")
    play.do("{do: add, creatures: {ogre: {hp: 10, morale: 7}}}")
    play.do("{do: start_combat, first: party}")
    play.do("{do: damage, target: ogre, amount: 4}")
    assert "bribon.morale" not in play.rules
    play.do("{do: damage, target: ogre, amount: 1, dice: {ogre.morale: [4, 4]}}")
    assert "alone and badly hurt" in play.log()
    assert play["ogre"]["conditions"] == ["routed"]


def test_finishing_off_the_fallen_of_an_earlier_fight_shakes_nobody_unless_they_had_got_up():
    play = fight(others="rat: {hp: 4}")
    for command in ("damage, target: orc, amount: 20", "damage, target: rat, amount: 4", "end_combat"):
        play.do(f"{{do: {command}}}")
    play.do("{do: heal, target: rat, amount: 4}")
    play.do("{do: add, creatures: {ogre: {hp: 10, morale: 7}}}")
    play.do("{do: start_combat, first: party}")
    play.do("{do: damage, target: orc, amount: 1}")
    play.do("{do: damage, target: rat, amount: 9, dice: {ogre.morale: [4, 4]}}")
    assert play["ogre"]["conditions"] == ["routed"]
