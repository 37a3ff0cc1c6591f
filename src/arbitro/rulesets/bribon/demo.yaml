# The demo campaign. Its last round is left declared, for the GM to resolve.
ruleset: bribon
name: {es: La cripta del salinero, en: The Salter's Crypt}
seed: cripta
creatures:
  ines:
    name: Inés
    pc: true
    level: 2
    xp: 1850
    hp: 11
    abilities: {str: 4, dex: 1, con: 3, int: 1, wis: 2, cha: 2}
    armor: {name: {es: brigantina, en: brigandine}, defense: 13, quality: 4, max_quality: 4, price: 500, slots: 2}
    shield: true
    orders: {shield: if_down}
    weapons: [mace, dagger]
    items: {torches: torches, rations: {like: rations, quantity: 2}, crowbar: crowbar}
    talents: [wrestler]
    coins: 85
  tello:
    name: Tello
    pc: true
    xp: 900
    hp: 6
    at: [-6, 3]
    abilities: {str: 1, dex: 4, con: 2, int: 1, wis: 3, cha: 2}
    armor: {name: {es: gambesón, en: gambeson}, defense: 12, price: 60}
    weapons: [bow, dagger, pole]
    items: [arrows, rope, tongs, rations]
    coins: 30
  oria:
    name: Oria
    pc: true
    xp: 750
    hp: 5
    at: [-5, -3]
    abilities: {str: 1, dex: 2, con: 1, int: 4, wis: 2, cha: 3}
    weapons: [cudgel]
    items: [lantern, potion, chalk, rations]
    spellbooks: [ember_dart, lullaby, mend_flesh]
    coins: 12
  capitana: {like: bandit_captain, at: [9, 0]}
  bandido_1: {like: bandit, name: {es: Bandido 1, en: Bandit 1}, at: [8, 4]}
  bandido_2: {like: bandit, name: {es: Bandido 2, en: Bandit 2}, at: [12, -4], holding: [bow]}
  esqueleto: {like: skeleton, group: cripta, at: [3, -16]}
steps:
  - {do: explore, dice: {ines.usage: [2], oria.usage: [7], gm.encounter: [1], gm.table: [4], gm.number: [3],
                         gm.reaction: [1, 1]}}
  - {do: start_combat, dice: {gm.initiative: [5]}}
  - do: round
    declare:
      ines: [{do: move, toward: capitana, metres: 3}]
      tello: [{do: attack, target: bandido_1, dice: {attack: [13], damage: [2]}}]
      capitana: [{do: move, toward: ines}, {do: attack, target: ines, dice: {attack: [20], damage: [1, 3]}}]
      bandido_1: [{do: move, toward: ines}, {do: attack, target: ines, dice: {attack: [1]}}]
      bandido_2: [{do: attack, target: tello, dice: {attack: [15], damage: [2]}}]
      esqueleto: [{do: move, toward: oria}]
  - do: round
    declare:
      ines: [{do: attack, target: capitana, with: mace, otherwise: [bandido_1], dice: {attack: [14], damage: [6]}}]
      oria: [{do: cast, spell: ember_dart, targets: [esqueleto], dice: {spell: [12], damage: [3, 1]}}]
