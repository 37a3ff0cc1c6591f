# The demo campaign. Its last round is left declared, for the GM to resolve.
ruleset: heridas
name: {es: El vado de los trasgos, en: The Goblins' Ford}
seed: vado
steps:
  - {do: create, name: Ana, class: fighter, level: 3, abilities: {str: 16, con: 14}, dice: {ana.hit_die: [6, 6]}}
  - {do: create, name: Bruno, class: rogue, level: 3, abilities: {dex: 17}, background: outlander,
     weapons: [shortbow, shortsword, dagger], dice: {bruno.hit_die: [5, 4]}}
  - {do: create, name: Clara, class: cleric, level: 3, abilities: {wis: 16}, dice: {clara.hit_die: [5, 5]},
     items: [chain_mail, holy_symbol, healing_potion]}
  - do: add
    creatures:
      jefe: {like: orc, name: {es: Jefe orco, en: Orc chief}, hp: 42, at: [10, 0]}
      trasgo_1: {like: goblin, name: {es: Trasgo 1, en: Goblin 1}, at: [9, 4]}
      trasgo_2: {like: goblin, name: {es: Trasgo 2, en: Goblin 2}, at: [10, -4]}
      trasgo_3: {like: goblin, name: {es: Trasgo 3, en: Goblin 3}, at: [16, -2], holding: [shortbow]}
      lobo: {like: wolf, at: [20, 5], hidden: true, stealth: 16}
  - {do: marching_order, front: [ana], middle: [clara], rear: [bruno], activities: {ana: guide, bruno: forage}}
  - {do: scene, rations: 9, temperature: 8, obstacles: [{name: {es: carro, en: cart}, at: [-2, 5], radius: 1.5}]}
  - do: start_combat
    initiative: {bruno: 19, jefe: 15, ana: 14, trasgo_1: 12, trasgo_2: 12, clara: 9, trasgo_3: 7, lobo: 4}
    standing: {bruno: {at: [-5, 4]}, clara: {at: [-3, -3]}}
  - do: round
    declare:
      bruno: [{do: attack, target: trasgo_1, dice: {attack: [13], damage: [2]}}]
      jefe: [{do: move, toward: ana}, {do: attack, target: ana, dice: {attack: [16], damage: [9]}}]
      ana: [{do: attack, target: jefe, dice: {attack: [11], damage: [5]}}]
      trasgo_1: [{do: move, to: [5, 4]}, {do: dodge}]
      trasgo_2: [{do: move, toward: clara}, {do: attack, target: clara, dice: {attack: [8]}}]
      clara: [{do: cast, spell: bless, targets: [ana, bruno, clara]}]
      trasgo_3: [{do: attack, target: bruno, dice: {attack: [18], damage: [5]}}]
  - do: round
    declare:
      ana: [{do: attack, target: jefe, with: longsword, otherwise: [trasgo_1], dice: {attack: [14], damage: [6]}}]
      clara: [{do: attack, target: trasgo_2, with: mace, dice: {attack: [15], damage: [4]}}]
