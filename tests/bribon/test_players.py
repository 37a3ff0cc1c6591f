"""What a player of bribon does alone."""

import pytest

from tests.play import Play
from tests.players.seats import offered


@pytest.fixture
def play():
    return Play(
        "bribon",
        """{ines: {pc: true, hp: 5, coins: 150, shield: true, weapons: [dagger], items: [torches, rations]},
            oria: {pc: true, hp: 5, items: {rations: {like: rations, quantity: 9}}}}""",
    )


def test_things_change_hands_while_there_are_slots(play):
    play.do("{do: give, who: ines, thing: rations, target: oria}")
    play.do("{do: give, who: ines, thing: shield, target: oria}")
    ines, oria = play.state.creatures.values()
    assert (list(ines.items), ines.shield, oria.items["rations"].quantity, oria.shield) == (
        ["torches"],
        False,
        10,
        True,
    )
    assert play.refused("{do: give, who: ines, thing: dagger, target: oria}").rule == "bribon.slots"
    assert play.refused("{do: give_coins, who: ines, coins: 100, target: oria}").rule == "bribon.slots"
    play.do("{do: drop, who: oria, thing: rations, quantity: 4}")
    play.do("{do: give, who: ines, thing: dagger, target: oria}")
    play.do("{do: wield, who: oria, weapons: [dagger]}")
    assert [pc.holding for pc in play.state.creatures.values()] == [(), ("dagger",)]


def test_the_odd_coin_stays(play):
    play.do("{do: split_coins, who: ines, coins: 51, among: [ines, oria]}")
    assert [pc.coins for pc in play.state.creatures.values()] == [125, 25]
    assert play.log() == "Ines shares out 51 coins among Ines and Oria: 25 coins each."


def test_the_market_has_no_price_box_and_only_what_the_purse_reaches(play):
    (armor,) = offered(play, "ines")["buy-armor"].fields
    assert list(dict(armor.options)) == ["gambeson", "shield", "helmet"]
    assert not any(key.startswith("buy") for key in offered(play, "oria"))


def test_a_level_waits_for_its_experience(play):
    assert "level_up" not in offered(play, "ines")
    play.do("{do: edit, who: ines, set: {xp: 1000}}")
    form = offered(play, "ines")["level_up"]
    play.do(form.fixed | {"raise": ["str", "dex", "con"], "dice": {"ines.hit_die": [4, 5]}})
    assert (play["ines"]["max_hp"], "level_up" in offered(play, "ines")) == (9, False)
