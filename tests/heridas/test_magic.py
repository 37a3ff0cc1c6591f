import pytest

from tests.play import Play

MAGA = "pc: true, level: 3, hp: 20, abilities: {int: 14}, casting: {slots: {1: 2, 2: 1}}"
ORCO = "orco: {hp: 40, at: 8, weapons: {hacha: {to_hit: 5, damage: 1d12}}}"


def game_with(sheet, others=ORCO):
    return Play("heridas", f"{{maga: {{{MAGA}, {sheet}}}, {others}}}")


def fight_with(sheet, others=ORCO):
    game = game_with(sheet, others)
    game.do(f"{{do: start_combat, initiative: {dict(zip(game.state.creatures, range(20, 0, -1), strict=False))}}}")
    return game


def test_a_caster_prepares_level_plus_modifier_and_cantrips_are_free():
    game = game_with("spells: [light, bless, shield, alarm, grease, bane, blur]")
    assert "at most 5" in str(
        game.refused("{do: prepare, who: maga, spells: [bless, shield, alarm, grease, bane, blur]}")
    )
    game.do("{do: prepare, who: maga, spells: [bless]}")
    assert [key for key, spell in game.state.creatures["maga"].spells.items() if spell.prepared] == ["light", "bless"]


def test_a_priced_material_must_be_carried_and_a_consumed_one_is_spent():
    game = game_with("spells: [identify, continual_flame], coins: {gp: 60}")
    assert game.refused("{do: cast, who: maga, spell: identify, ritual: true}").rule == "heridas.components"
    game.do("{do: edit, who: maga, set: {items: {pearl: pearl}}}")
    game.do("{do: cast, who: maga, spell: identify, ritual: true}")
    game.do("{do: cast, who: maga, spell: continual_flame}")
    assert (game["maga"]["items"], game["maga"]["coins"]) == ({"pearl": 1}, {"gp": 10})


def test_materials_need_a_focus_and_words_a_voice():
    game = game_with("spells: [light, guidance]")
    game.do("{do: edit, who: maga, set: {casting: {focus: false}}}")
    assert "neither a focus" in str(game.refused("{do: cast, who: maga, spell: light}"))
    game.do("{do: edit, who: maga, set: {silenced: true}}")
    assert "cannot speak" in str(game.refused("{do: cast, who: maga, spell: guidance}"))


def test_arcane_recovery_has_a_budget_and_comes_once_a_day():
    game = game_with(
        "spent_slots: {1: 2, 2: 1}, features: {ar: {uses: 1, effects: [{effect: heal, restores: slots, amount: 2}]}}"
    )
    assert game.refused("{do: short_rest, recover: {maga: [2, 1]}}").rule == "heridas.slots"
    game.do("{do: short_rest, recover: {maga: [1, 1]}}")
    assert game["maga"]["slots"] == {"1": 2, "2": 0}
    assert "too few uses" in str(game.refused("{do: short_rest, recover: {maga: [2]}}"))


def test_hit_dice_are_spent_one_at_a_time_until_the_clock_moves():
    game = Play("heridas", "{ana: {pc: true, hp: 2, max_hp: 30, hit_dice: {d8: 3}}}")
    spend = "{do: spend_hit_die, who: ana, die: d8, dice: {ana.hit_die: [5]}}"
    assert game.refused(spend).rule == "heridas.short-rest"
    game.do("{do: short_rest}")
    game.do(spend)
    game.do(spend)
    game.do("{do: wait, minutes: 1}")
    assert (game["ana"]["hp"], game.refused(spend).rule) == (12, "heridas.short-rest")


def test_a_reaction_spell_answers_a_hit_and_takes_the_reaction():
    game = fight_with("spells: [hellish_rebuke]", ORCO.replace("at: 8", "at: 2, attacks: 2"))
    blow = "{do: attack, target: maga, dice: {attack: [10], damage: [1]}}"
    game.round(f"{{orco: [{blow}, {blow}]}}", "{orco.save: [2], maga.damage: [4, 5]}")
    assert (game["orco"]["hp"], game["maga"]["slots"]["1"]) == (31, 1)


def test_a_duration_runs_out_with_the_clock_outside_a_fight():
    game = game_with("spells: [shield_of_faith]")
    game.do("{do: cast, who: maga, spell: shield_of_faith}")
    game.do("{do: wait, minutes: 9}")
    assert game["maga"]["ac"] == 12
    game.do("{do: wait, minutes: 1}")
    assert (game["maga"]["ac"], game["maga"]["concentrating"]) == (10, None)


def test_a_bonus_die_that_comes_once_is_spent():
    game = game_with("spells: [guidance]")
    game.do("{do: cast, who: maga, spell: guidance}")
    assert game.do("{do: check, who: maga, ability: str, dice: {maga.check: [10], maga.bonus: [3]}}")["total"] == 13
    assert game.do("{do: check, who: maga, ability: str, dice: {maga.check: [10]}}")["total"] == 10


def test_damage_repeats_as_its_bearers_turn_starts():
    game = fight_with("spells: [acid_arrow]")
    game.round(
        "{maga: [{do: cast, spell: acid_arrow, targets: [orco]}]}",
        "{maga.attack: [10], maga.damage: [1, 1, 1, 1, 2, 3]}",
    )
    game.round()
    assert game["orco"]["hp"] == 40 - 4 - 5


def test_the_gm_changes_who_is_in_an_area():
    game = fight_with("spells: [shatter]", ORCO + ", lobo: {hp: 30, at: 10}")
    rulings = "[{who: maga, cause: maga.1, question: caught, target: lobo, value: true}]"
    game.round(
        "{maga: [{do: cast, spell: shatter, targets: [orco]}]}",
        "{maga.damage: [2, 2, 2], orco.save: [1], lobo.save: [20]}",
        rulings,
    )
    assert (game["orco"]["hp"], game["lobo"]["hp"]) == (34, 27)


def test_an_aura_acts_once_on_whoever_walks_in_and_slows_it():
    game = fight_with("spells: {sg: {like: spirit_guardians, level: 1}}", ORCO.replace("at: 8", "at: 10"))
    game.round(
        "{maga: [{do: cast, spell: sg}], orco: [{do: move, toward: maga}]}", "{orco.save: [1], maga.damage: [1, 1, 1]}"
    )
    assert (game["orco"]["hp"], game["orco"]["at"]) == (37, [4, 0])


def test_an_oil_serves_only_the_weapon_that_it_was_put_on_and_a_potion_is_used_up():
    weapons = "weapons: {a: {damage: 1d4, traits: light}, b: {damage: 1d4, traits: light}}, holding: [a, b]"
    game = fight_with(f"{weapons}, items: [burning_oil, healing_potion], max_hp: 40", ORCO.replace("at: 8", "at: 2"))
    game.round("{maga: [{do: coat, item: burning_oil, with: a}]}")
    game.round("""{maga: [{do: attack, target: orco, dice: {attack: [10], damage: [1], bonus: [4]}},
                          {do: attack, target: orco, offhand: true, dice: {attack: [10], damage: [1]}}]}""")
    drink = "{maga: [{do: use, item: healing_potion, dice: {heal: [1, 2]}}]}"
    game.round(drink)
    assert (game["orco"]["hp"], game["maga"]["hp"]) == (34, 25)
    assert game.refused(f"{{do: round, declare: {drink}}}").rule == "heridas.objects"


def test_a_breath_recharges_and_a_wolf_knocks_down():
    game = fight_with("ac: 10", "cria: {like: white_dragon_wyrmling, at: 4}, lobo: {like: wolf, at: -2}")
    game.round(
        "{cria: [{do: use, feature: cold_breath, targets: [maga]}], lobo: [{do: attack, target: maga}]}",
        "{maga.save: [12, 10], cria.damage: [1, 1, 1, 1, 2], lobo.attack: [10], lobo.damage: [1, 1]}",
    )
    assert (game["maga"]["hp"], game["maga"]["conditions"]) == (20 - 3 - 4, ["prone"])
    for face, left in ((4, 0), (5, 1)):
        game.round(dice=f"{{cria.recharge: [{face}]}}")
        assert game["cria"]["uses"] == {"cold_breath": left}


def test_removing_a_caster_ends_what_it_keeps_up():
    game = game_with("spells: [hold_person]")
    game.do("{do: cast, who: maga, spell: hold_person, targets: [orco], dice: {orco.save: [1]}}")
    game.do("{do: remove, who: maga}")
    assert game["orco"]["conditions"] == []


NEAR_ORCO = ORCO.replace("at: 8", "at: 2")
DAGGER = "max_hp: 30, weapons: {daga: {to_hit: 5, damage: 1d4}}"
STAB = "{maga: [{do: attack, target: orco}]}"


def with_feature(feature):
    return fight_with(f"{DAGGER}, features: {{f: {{{feature}}}}}", NEAR_ORCO)


def test_damage_that_falls_on_the_user_is_dealt():
    game = with_feature("effects: [{effect: damage, amount: 1d4, on_user: true}, {effect: damage, amount: 1d8}]")
    game.round("{maga: [{do: use, feature: f, targets: [orco], dice: {damage: [3, 7]}}]}")
    assert (game["maga"]["hp"], game["orco"]["hp"]) == (17, 33)


@pytest.mark.parametrize(("effect", "hp"), [("heal", 25), ("damage", 15)])
@pytest.mark.parametrize("life", [40, 2])
def test_what_a_hit_sets_off_can_fall_on_the_user(effect, hp, life):
    game = with_feature(f"time: free, trigger: hit, effects: [{{effect: {effect}, amount: 5, on_user: true}}]")
    game.do(f"{{do: edit, who: orco, set: {{hp: {life}, max_hp: 50}}}}")
    game.round(STAB, "{maga.attack: [10], maga.damage: [2]}")
    assert (game["maga"]["hp"], game["orco"]["hp"]) == (hp, life - 2)


def test_what_answers_a_hit_can_fall_on_the_user():
    effects = "[{effect: damage, amount: 3}, {effect: heal, amount: 5, on_user: true}]"
    game = with_feature(f"time: reaction, trigger: being_hit, effects: {effects}")
    game.round("{orco: [{do: attack, target: maga, dice: {attack: [10], damage: [1]}}]}")
    assert (game["maga"]["hp"], game["orco"]["hp"]) == (24, 37)


def test_a_spell_that_a_hit_sets_off_takes_concentration():
    spell = "time: free, trigger: hit, only: [own_turn], concentration: true, rounds: 10, condition: blinded"
    game = fight_with(f"{DAGGER}, spells: {{s: {{{spell}}}}}", NEAR_ORCO)
    game.round(STAB, "{maga.attack: [10], maga.damage: [2]}")
    assert (game["maga"]["concentrating"], game["orco"]["conditions"]) == ("s", ["blinded"])
    game.do("{do: damage, target: maga, amount: 1, dice: {maga.concentration: [2]}}")
    assert game["orco"]["conditions"] == []


def test_an_improviser_makes_no_save_against_what_falls_on_itself():
    game = fight_with("max_hp: 30")
    effects = "[{effect: damage, amount: 4}, {effect: heal, amount: 5, on_user: true}]"
    game.round(
        f"{{maga: [{{do: improvise, text: x, targets: [orco], save: dex, effects: {effects}}}]}}", "{orco.save: [1]}"
    )
    assert (game["maga"]["hp"], game["orco"]["hp"]) == (25, 36)


def test_a_power_with_no_save_is_not_ended_by_one():
    game = with_feature("ends_on_save: true, rounds: 3, effects: [{effect: condition, add: blinded}]")
    game.round("{maga: [{do: use, feature: f, targets: [orco]}]}")
    assert game["orco"]["conditions"] == ["blinded"]


def test_every_bonus_that_comes_once_is_spent_by_the_same_roll():
    bonuses = ", ".join(f"{{effect: bonus, to: check, amount: {amount}, once: true}}" for amount in (1, 2))
    game = game_with(f"features: {{f: {{personal: true, effects: [{bonuses}]}}}}")
    game.do("{do: use, who: maga, feature: f}")
    check = "{do: check, who: maga, ability: str, dice: {maga.check: [10]}}"
    assert [game.do(check)["total"] for _ in range(2)] == [13, 10]


def test_an_innate_spell_does_not_grow_with_a_slot_that_it_does_not_spend():
    game = fight_with("spent_slots: {1: 2}, spells: {r: {like: hellish_rebuke, uses: 1}}", NEAR_ORCO)
    game.round(
        "{orco: [{do: attack, target: maga, dice: {attack: [10], damage: [1]}}]}",
        "{orco.save: [2], maga.damage: [4, 5]}",
    )
    assert (game["orco"]["hp"], game["maga"]["slots"]) == (31, {"1": 0, "2": 1})


def test_an_innate_spell_is_offered_with_no_choice_of_slot():
    game = fight_with("spells: {c: {like: cure_wounds, uses: 1}}")
    offers = {offer.id: offer for offer in game.ruleset.screen.actions(game.state, game.state.creatures["maga"])}
    assert "slot" not in [field.key for field in offers["cast-spell-c"].fields]


def test_a_reaction_taken_outside_a_fight_comes_back():
    game = game_with("spells: [shield]", "bruja: {hp: 9, at: 8, spells: [fire_bolt]}")
    for _ in range(2):
        game.do("{do: cast, who: bruja, spell: fire_bolt, targets: [maga], dice: {bruja.attack: [10]}}")
        game.do("{do: wait, minutes: 1}")
    assert (game["maga"]["hp"], game["maga"]["slots"]["1"]) == (20, 0)


def test_an_item_recharges():
    game = fight_with("items: {varita: {use: {personal: true, uses: 1, recharge: 5}}}")
    wave = "{maga: [{do: use, item: varita}]}"
    game.round(wave)
    game.round(dice="{maga.recharge: [5]}")
    game.round(wave)
    assert "uses left: 0" in game.log()
