"""What a player of heridas does alone."""

import pytest

from arbitro.engine.players import players_of
from arbitro.engine.reading.shapes import plain
from arbitro.web.formdata import FormData
from tests.play import Play
from tests.players.seats import offered


@pytest.fixture
def play():
    game = Play("heridas")
    game.do("{do: create, name: Ana, class: fighter, coins: {gp: 60}}")
    game.do("{do: create, name: Clara, class: wizard}")
    game.do("{do: create, name: Bruno, class: bard}")
    return game


def sheet(play, who):
    return play.state.creatures[who]


def test_a_players_character_has_the_standard_scores_and_its_classs_skills(play):
    (form,) = players_of(play.ruleset).creation(play.state)
    boxes = FormData("es")
    typed = {"f/name": ["Dora"], "f/class": ["fighter"], "f/abilities/dex": ["15"], "f/skills": ["stealth"]}
    command = form.fixed | boxes.read(form.fields, boxes.filled(form.fields) | typed)
    play.do(command)
    dora = sheet(play, "dora")
    assert (dora.score("dex"), dora.score("str"), sorted(dora.abilities.values())) == (15, 14, [8, 10, 12, 13, 14, 15])
    assert (dora.skills, dora.coins, list(dora.items)) == (
        ("stealth", "athletics"),
        {"gp": 10},
        ["chain_mail", "shield"],
    )
    for cheat in ({"str": 15, "dex": 15}, {"str": 18}):
        assert "each used once" in str(play.refused(command | {"abilities": cheat}))
    assert "starts with 2 skills" in str(play.refused(command | {"skills": ["arcana", "history", "nature"]}))


def test_buying_takes_the_price_and_makes_change(play):
    assert play.do("{do: buy, who: ana, item: torch, quantity: 3}") == {"cost": 0.03}
    assert "heridas.belongings" in play.rules
    assert play.log("es") == "Ana compra antorcha (× 3) por 0,03 po."
    assert (sheet(play, "ana").coins, sheet(play, "ana").items["torch"].quantity) == ({"gp": 59, "sp": 9, "cp": 7}, 3)
    assert "and Ana has 59.97 gp" in str(play.refused("{do: buy, who: ana, item: healing_potion, quantity: 2}"))
    assert "Did you mean “torch”" in str(play.refused("{do: buy, who: ana, item: torhc}"))


def test_what_is_given_leaves_the_hand_and_arrives_unworn(play):
    play.do("{do: give, who: ana, thing: longsword, target: clara}")
    play.do("{do: give, who: ana, thing: items.shield, target: clara}")
    ana, clara = sheet(play, "ana"), sheet(play, "clara")
    assert (ana.holding, list(ana.weapons), list(ana.items)) == ((), ["light_crossbow"], ["chain_mail"])
    assert ("longsword" in clara.weapons, clara.items["shield"].worn) == (True, False)
    assert "only 1 of" in str(play.refused("{do: give, who: ana, thing: chain_mail, target: clara, quantity: 2}"))
    assert "someone else" in str(play.refused("{do: give, who: ana, thing: chain_mail, target: ana}"))


def test_spent_charges_go_with_a_wand(play):
    wand = "{use: {uses: 1, targets: 1, effects: [{effect: heal, amount: 1}]}}"
    play.do(f"{{do: edit, who: ana, set: {{items: {{wand: {wand}}}}}}}")
    play.do(offered(play, "ana")["use-item-wand"].fixed | {"targets": "clara"})
    play.do("{do: give, who: ana, thing: wand, target: clara}")
    assert (sheet(play, "ana").spent_uses, sheet(play, "clara").spent_uses) == ({}, {"wand": 1})
    assert "use-item-wand" not in offered(play, "clara")


def test_coins_are_split_to_the_copper(play):
    play.do("{do: split_coins, who: ana, coins: 10, among: [ana, clara, bruno]}")
    assert sheet(play, "clara").coins == sheet(play, "bruno").coins == {"gp": 3, "sp": 3, "cp": 3}
    assert "Ana has 53.34 gp" in str(play.refused("{do: give_coins, who: ana, coins: 54}"))
    assert "whole coins" in str(play.refused("{do: give_coins, who: ana, coins: 0.015, target: clara}"))


def test_hands_and_body_limit_what_is_held_and_worn(play):
    assert "not enough hands" in str(play.refused("{do: wield, who: ana, weapons: [light_crossbow]}"))
    play.do("{do: buy, who: ana, item: leather}")
    assert "one suit" in str(play.refused("{do: wear, who: ana, items: [leather, chain_mail]}"))
    play.do("{do: wear, who: ana, items: [leather]}")
    play.do("{do: wield, who: ana, weapons: [light_crossbow]}")
    assert [key for key, item in sheet(play, "ana").items.items() if item.worn] == ["leather"]
    assert sheet(play, "ana").holding == ("light_crossbow",)
    assert "not enough hands" in str(play.refused("{do: wear, who: ana, items: [shield]}"))


def test_in_a_fight_only_dead_weight_is_left_behind(play):
    play.do("{do: buy, who: ana, item: rope}")
    play.do("{do: start_combat, initiative: {ana: 3, clara: 2, bruno: 1}}")
    assert [key for key, _label in offered(play, "ana")["drop"].fields[0].options] == ["items.rope"]
    assert "during a fight" in str(play.refused("{do: drop, who: ana, thing: chain_mail}"))
    play.do("{do: drop, who: ana, thing: rope}")
    assert "rope" not in sheet(play, "ana").items


def test_each_grant_is_one_level_and_asks_only_for_what_it_gives(play):
    for level, asked in ((2, []), (3, []), (4, ["raise"])):
        assert not any(key.startswith("level_up") for key in offered(play, "ana"))
        play.do("{do: grant_level, who: ana}")
        forms = offered(play, "ana")
        assert [field.key for field in forms["level_up-fighter"].fields] == asked
        assert "wizard" not in dict(forms["level_up"].fields[0].options)
        play.do(forms["level_up-fighter"].fixed | {"dice": {"ana.hit_die": [5]}})
        assert sheet(play, "ana").level == level


def test_hit_dice_are_offered_just_after_a_short_rest(play):
    play.do("{do: damage, target: ana, amount: 9}")
    assert "spend_hit_die-d10" not in offered(play, "ana")
    play.do("{do: short_rest}")
    before = play["ana"]["hp"]
    play.do(offered(play, "ana")["spend_hit_die-d10"].fixed | {"dice": {"ana.hit_die": [3]}})
    assert play["ana"]["hp"] == before + 3 + sheet(play, "ana").modifier("con")
    assert "spend_hit_die-d10" not in offered(play, "ana")


def test_spells_are_prepared_once_between_long_rests_by_those_who_prepare(play):
    assert "prepare" not in offered(play, "bruno")
    play.do(offered(play, "clara")["prepare"].fixed | {"spells": ["shield"]})
    assert {"prepare", "cast-spell-mage_armor"}.isdisjoint(offered(play, "clara"))
    play.do("{do: long_rest, fed: true}")
    assert "prepare" in offered(play, "clara")


def test_nothing_harmful_is_used_without_the_gm(play):
    play.do("{do: edit, who: clara, set: {items: {acid: acid, healing_potion: healing_potion}}}")
    play.do("{do: add, creatures: {orc: orc}}")
    forms = offered(play, "clara")
    assert {"use-item-acid", "cast-spell-fire_bolt", "cast-spell-magic_missile"}.isdisjoint(forms)
    assert list(dict(forms["use-item-healing_potion"].fields[0].options)) == ["clara", "ana", "bruno"]


def test_the_journey_uses_the_activity_that_a_player_chose(play):
    play.do("{do: take_activity, who: clara, activity: guide}")
    play.do("{do: take_activity, who: ana, activity: map}")
    play.do("{do: take_activity, who: ana}")
    assert play.state.march.activities == {"clara": "guide"}
    play.do("{do: travel, terrain: forest, dice: {clara.guide: [20]}}")
    assert "heridas.guide" in play.rules


def test_reactions_are_saved_as_an_edit_that_does_not_name_the_gm(play):
    clara, boxes = sheet(play, "clara"), FormData("en")
    fields = players_of(play.ruleset).reactions(play.state, clara)
    typed = boxes.filled(fields, plain(clara)) | {"f/orders/triggers/shield": ["never"]}
    play.do({"do": "edit", "who": "clara", "set": boxes.read(fields, typed)})
    assert sheet(play, "clara").orders.triggers == {"shield": "never"}
    assert play.log(public=True).startswith("Clara: Standing orders")
