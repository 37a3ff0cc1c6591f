ruleset: kosmos
creatures:
  rook:
    {name: Sargento Rook, pc: true, hp: 5,
     weapons: {fusil_de_asalto: {damage: d8, ranged: true, traits: [auto]}, cuchillo: {damage: d6},
               granada: {damage: d8, ranged: true, traits: [blast]}}}
  yun: {name: Yun Akari, pc: true, hp: 4, weapons: {escopeta: {damage: d8, ranged: true}, porra_electrica: {damage: d6}}}
  androide_1: {name: Androide 1, hp: 3, at: 10}
  androide_2: {name: Androide 2, hp: 3, at: [10, 2]}
  torreta: {name: Torreta, hp: 7, at: 14}
  mutante: {name: Mutante, hp: 4, at: 1}
cases: []
