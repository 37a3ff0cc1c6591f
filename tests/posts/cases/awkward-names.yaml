# A cast whose names are everyday words, letters, or part of each other.
ruleset: heridas
creatures:
  luz:
    {name: Luz del Alba, pc: true, level: 5, abilities: {wis: 16, str: 14}, hp: 30, casting: {ability: wis, slots: {1: 4, 2: 3, 3: 2}},
     weapons: {lucero_del_alba: {damage: 1d8, type: piercing}, ballesta_ligera: {damage: 1d8, type: piercing, range: [32, 128]}},
     spells: {luz: {level: 0}, rayo_guia: {level: 1, range: 48, attack: true, damage: 4d6, type: radiant, upcast: 1d6},
              curar_heridas: {level: 1, heal: 1d8, upcast: 1d8}, palabra_curativa: {level: 1, time: bonus, range: 24, heal: 1d4},
              inmovilizar_persona: {level: 2, range: 24, save: wis, condition: paralyzed},
              bola_de_fuego: {level: 3, range: 60, save: dex, half: true, damage: 8d6, type: fire}}}
  grom:
    {name: Grom Hachasangre, pc: true, level: 5, attacks: 2, abilities: {str: 18}, hp: 50,
     weapons: {gran_hacha: {damage: 1d12, type: slashing, traits: [two_handed]},
               hacha_de_mano: {damage: 1d6, type: slashing, range: [8, 24], traits: [light, thrown]}}}
  sombra: {name: Sombra, pc: true, hp: 20, abilities: {dex: 16}, weapons: {estoque: {damage: 1d8, type: piercing, traits: [finesse]}}}
  bandido_a: {name: Bandido A, hp: 11, at: 2}
  bandido_b: {name: Bandido B, hp: 11, at: [0, 2]}
  lider: {name: Líder bandido, hp: 40, at: 6}
  lobo: {name: Lobo, hp: 11, at: -2}
  lobo_terrible: {name: Lobo terrible, hp: 37, at: -6}
  arquera: {name: Arquera gnoll, hp: 22, at: 20}
  oso: {name: Oso lechuza, hp: 59, at: 10}
  zombi_1: {name: Zombi 1, hp: 0, max_hp: 22, status: dead, at: 4}
  zombi_2: {name: Zombi 2, hp: 22, at: 4}
cases: []
