# The demo campaign. Its last round is left declared, for the GM to resolve.
ruleset: kosmos
name: {es: Abordaje en la Cierva Blanca, en: Boarding the White Hind}
seed: cierva
steps:
  - {do: create, name: Nuria, background: smuggler, dice: {str: [4, 4, 4], agi: [2, 3, 4], men: [5, 5, 4], hp: [5]}}
  - {do: create, name: Iker, background: deserter, dice: {str: [3, 3, 4], agi: [6, 4, 3], men: [2, 3, 3], hp: [4]}}
  - {do: create, name: Teo, background: miner, dice: {str: [6, 5, 3], agi: [3, 3, 2], men: [4, 4, 3], hp: [3]}}
  - do: add
    creatures:
      sole: {like: mercenary, name: Sole, at: [-3, -4]}
      capitana: {like: pirate_captain, at: [16, 0]}
      pirata_1: {like: pirate, name: {es: Pirata 1, en: Pirate 1}, at: [12, 4]}
      pirata_2: {like: pirate, name: {es: Pirata 2, en: Pirate 2}, at: [13, 2]}
      pirata_3: {like: pirate, name: {es: Pirata 3, en: Pirate 3}, at: [12, -4]}
      dron: {like: drone, at: [18, -5]}
  - do: start_combat
    surprise: true
    standing: {iker: {at: [1, 3]}, teo: {at: [-3, 4]}}
    dice: {nuria.surprise: [6], iker.surprise: [11], teo.surprise: [15]}
  - do: round
    declare:
      nuria: [{do: attack, target: capitana, dice: {damage: [5]}}]
      iker: [{do: attack, target: pirata_3, dice: {damage: [7], pirata_3.critical: [12]}}]
      sole: [{do: attack, target: dron, impaired: true, dice: {damage: [2]}}]
      capitana: [{do: attack, target: iker, dice: {damage: [4]}}]
      pirata_1: [{do: move, to: [10, 3]}, {do: attack, target: nuria, dice: {damage: [2]}}]
      pirata_2: [{do: attack, target: teo, dice: {damage: [5], teo.critical: [8]}}]
      dron: [{do: attack, target: sole, dice: {damage: [3]}}]
  - do: round
    declare:
      nuria: [{do: after, who: iker}, {do: attack, target: dron, with: blaster, dice: {damage: [4]}}]
      iker:
        - {do: attack, target: capitana, with: assault_rifle, auto: true, dice: {auto: [9, 14, 17], damage: [3, 2]}}
