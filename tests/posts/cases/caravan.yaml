ruleset: heridas
creatures:
  thorgrim:
    {name: Thorgrim Barbaférrea, pc: true, level: 4, abilities: {str: 16}, hp: 40, ac: 17,
     weapons: {martillo_de_guerra: {damage: 1d8, type: bludgeoning},
               hacha_de_mano: {damage: 1d6, type: slashing, range: [8, 24], traits: [light, thrown]}}}
  alba:
    {name: Alba del Río, pc: true, level: 4, abilities: {dex: 16, wis: 14}, hp: 30, ac: 15,
     weapons: {arco_largo: {damage: 1d8, type: piercing, range: [60, 240], traits: [two_handed]},
               espada_corta: {damage: 1d6, type: piercing, traits: [light, finesse]}}}
  casilda:
    {name: Madre Casilda, pc: true, level: 4, abilities: {wis: 16}, hp: 27, ac: 16,
     weapons: {lucero_del_alba: {damage: 1d8, type: piercing}}, casting: {ability: wis, slots: {1: 4, 2: 3}},
     spells: {palabra_curativa: {level: 1, time: bonus, range: 24, heal: 1d4},
              saeta_guia: {level: 1, range: 48, attack: true, damage: 4d6, type: radiant},
              inmovilizar_persona: {level: 2, range: 24, save: wis, condition: paralyzed}}}
  bandido_1: {name: Bandido 1, hp: 11, ac: 12, at: 2}
  bandido_2: {name: Bandido 2, hp: 11, ac: 12, at: [0, 2]}
  arquera: {name: Arquera bandida, hp: 11, ac: 12, at: 20}
  cabecilla: {name: Rufo el Rojo, hp: 40, ac: 15, at: 8}
  oso: {name: Oso pardo, hp: 34, ac: 11, at: -2}
cases: []
