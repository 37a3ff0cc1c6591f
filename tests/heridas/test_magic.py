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
