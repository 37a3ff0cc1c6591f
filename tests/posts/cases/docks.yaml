ruleset: bribon
creatures:
  pelayo:
    {name: Pelayo el Manco, pc: true, hp: 7, abilities: {str: 2},
     weapons: {espada: {damage: d8}, arco: {damage: d6, ranged: true}}}
  mencia: {name: Mencía, pc: true, hp: 5, abilities: {str: 1, wis: 2}, weapons: {daga: {damage: d6}, honda: {damage: d4, ranged: true}}}
  lope: {name: Lope, pc: true, hp: 5, conditions: [prone], weapons: {porra: {damage: d6}}}
  maton_1: {name: Matón 1, hp: 4, at: 1.5}
  maton_2: {name: Matón 2, hp: 4, at: -1.5}
  contramaestre: {name: Contramaestre, hp: 12, at: 9}
  perro: {name: Perro de presa, hp: 4, at: [0, 1.5]}
cases: []
