import pytest

from arbitro.engine.reading.shapes import plain
from arbitro.rulesets.kosmos import RULESET
from arbitro.text.voice import Voice
from tests.kosmos.cast import fight, game

SCREEN, say = RULESET.screen, Voice("es", RULESET.folder).say


def suggested(play, key, tactic="nearest"):
    actions = SCREEN.suggest(play.state, play.state.creatures[key], tactic, None)
    SCREEN.vet(play.state, play.state.creatures[key], actions)
    return {action["id"]: action for action in plain(actions)}


def test_the_card_counts_down_the_hour():
    play = game("{nuria: {status: critical}}")
    play.do("{do: wait, minutes: 25}")
    tags = SCREEN.card(play.state, play.state.creatures["nuria"]).tags
    assert [say(tag) for tag in tags] == ["Daño Crítico", "muere en 35 min"]


def test_a_shooter_in_melee_draws_a_blade_or_steps_back():
    play = fight("{nuria: {at: 9}, pirata, robot}")
    assert suggested(play, "pirata")["attack"]["with"] == "machete"
    assert list(suggested(play, "robot")) == ["retreat", "attack"]


def test_bursts_are_fired_on_order_and_empty_guns_reloaded():
    play = fight("{nuria, robot: {weapons: [blaster_rifle, submachine_gun]}}")
    assert suggested(play, "robot")["attack"]["with"] == "blaster_rifle"
    assert suggested(play, "robot", "burst")["attack"]["auto"]
    play = fight("{nuria, robot: {weapons: {arma: {like: submachine_gun, loaded: false}}}}")
    assert list(suggested(play, "robot")) == ["reload"]


def test_a_blast_takes_in_neighbours_and_spares_friends():
    play = fight("{nuria, iker: {at: 3}, teo: {at: -9}, robot: {weapons: [grenade, laser_pistol]}}")
    assert suggested(play, "robot")["attack"]["targets"] == ["iker", "nuria"]
    play.do("{do: add, creatures: {rata: {like: duct_rat, at: 4}}}")
    assert suggested(play, "robot")["attack"]["with"] == "laser_pistol"


def test_a_companion_can_be_sent_to_tend():
    play = fight("{nuria: {status: critical, at: -6}, sole, robot}")
    play.do({"do": "round", "declare": {"sole": list(suggested(play, "sole", "tend").values())}})
    assert play["nuria"]["tended"]


@pytest.mark.parametrize("tactic", dict(SCREEN.tactics))
def test_every_creature_has_a_legal_suggestion_in_words(tactic):
    play = fight("{nuria: {at: 8}, robot: {at: 20}}")
    play.do({"do": "add", "creatures": {key: {"like": key} for key in RULESET.shelves()[0].entries}})
    for creature in play.state.creatures.values():
        actions = SCREEN.suggest(play.state, creature, tactic, None)
        SCREEN.vet(play.state, creature, actions)
        assert bool(actions) == (tactic != "hold"), creature.id
        assert all(say(SCREEN.describe(play.state, creature, action)) for action in actions)
