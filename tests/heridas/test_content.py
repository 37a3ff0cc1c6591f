import pytest

from arbitro.rulesets.heridas import content
from arbitro.rulesets.heridas.model.gear import Item
from arbitro.rulesets.heridas.model.powers import Spell
from tests.play import Play

SPELLS = content.taken(Spell, content.library()[Spell])
CAST = """{
  maga: {pc: true, level: 5, hp: 20, max_hp: 60, abilities: {int: 18}, casting: {slots: {1: 1, 2: 1, 3: 1}},
         coins: {gp: 100}, items: [pearl], spells: [%s], conditions: [deafened]},
  orco: {hp: 90, max_hp: 200, at: 2, conditions: [poisoned]},
  ana: {pc: true, hp: 0, max_hp: 9, wp: 0}}"""


@pytest.mark.parametrize("key", SPELLS)
def test_every_spell_does_something_beyond_spending_its_slot(key):
    # Attacks hit, and saves fail.
    game = Play("heridas", CAST % key, dice=lambda address: 19 if address.purpose == "attack" else 1)
    before = {who: game[who] | {"slots": None} for who in ("maga", "orco", "ana")}
    game.do(f"{{do: cast, who: maga, spell: {key}, to: 6, targets: [{'ana' if key == 'spare_the_dying' else 'orco'}]}}")
    assert "For the GM" in game.log() or before != {who: game[who] | {"slots": None} for who in before}


def test_every_item_with_a_use_can_be_used_or_works_while_worn():
    for key, item in content.taken(Item, content.library()[Item]).items():
        game = Play(
            "heridas", f"{{ana: {{pc: true, hp: 5, max_hp: 30, items: [{key}]}}, z: zombie}}", dice=lambda a: a.sides
        )
        if item.use and item.use.time == "always":
            assert game["ana"]["ac"] == 11
        elif item.use:
            before = (game["ana"], game["z"])
            game.do(f"{{do: use, who: ana, item: {key}, targets: [{'z' if item.use.attack else 'ana'}]}}")
            assert (game["ana"] | {"items": before[0]["items"]}, game["z"]) != before, key
