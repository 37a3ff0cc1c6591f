ruleset: heridas
creatures:
  aldric:
    {name: Sir Aldric de Montenegro, pc: true, level: 5, attacks: 2, abilities: {str: 16}, hp: 44, ac: 18,
     weapons: {hacha_de_batalla: {damage: 1d8, type: slashing},
               martillo_ligero: {damage: 1d4, type: bludgeoning, range: [8, 24], traits: [light, thrown]}}}
  lia:
    {name: Lía «Urraca» Ferrán, pc: true, level: 3, abilities: {dex: 16}, hp: 20, ac: 14, holding: [cimitarra, punal],
     weapons: {cimitarra: {damage: 1d6, type: slashing, traits: [light, finesse]},
               punal: {name: Puñal, damage: 1d4, type: piercing, range: [8, 24], traits: [light, finesse, thrown]},
               ballesta_ligera: {damage: 1d8, type: piercing, range: [32, 128], traits: [two_handed]}}}
  zoraida:
    {name: Zoraida, pc: true, level: 3, abilities: {int: 16}, hp: 16, ac: 12,
     weapons: {vara: {damage: 1d6, type: bludgeoning}}, casting: {ability: int, slots: {1: 4, 2: 2}},
     spells: {descarga_de_fuego: {level: 0, range: 48, attack: true, damage: 1d10, type: fire},
              proyectil_magico: {level: 1, range: 48, damage: 3d4+3, type: force},
              onda_atronadora: {level: 1, range: 6, save: con, half: true, damage: 2d8, type: thunder, upcast: 1d8},
              curar_heridas: {level: 1, range: 2, heal: 1d8, upcast: 1d8}}}
  borg:
    {name: Borg, pc: true, level: 3, abilities: {str: 16}, hp: 35, ac: 14,
     weapons: {gran_hacha: {damage: 1d12, type: slashing, traits: [two_handed]}}}
  zombi_1: {name: Zombi 1, hp: 22, ac: 8, at: 2}
  zombi_2: {name: Zombi 2, hp: 22, ac: 8, at: [0, 2]}
  zombi_3: {name: Zombi 3, hp: 22, ac: 8, at: [2, 2]}
  nigromante: {name: Nigromante Vask, hp: 30, ac: 12, at: 14}
  arana: {name: Araña gigante, hp: 26, ac: 14, at: -2}
  ogro: {name: Ogro, hp: 59, ac: 11, at: 8}
cases: []
