pirate:
  name: {es: Pirata, en: Pirate}
  group: {es: piratas, en: pirates}
  hp: 3
  abilities: {str: 9, men: 8}
  weapons: [laser_pistol, machete]
pirate_captain:
  name: {es: Capitana pirata, en: Pirate captain}
  group: {es: piratas, en: pirates}
  leader: true
  hp: 8
  armor: 1
  abilities: {str: 12, agi: 13, men: 14}
  weapons: [blaster, vibroblade]
trooper:
  name: {es: Soldado, en: Trooper}
  group: {es: soldados, en: troopers}
  hp: 5
  armor: 1
  abilities: {str: 12, men: 11}
  weapons: [assault_rifle, knife]
sergeant:
  name: {es: Sargento, en: Sergeant}
  group: {es: soldados, en: troopers}
  leader: true
  hp: 9
  armor: 2
  abilities: {str: 14, men: 15}
  weapons: [blaster, grenade, baton]
cultist:
  name: {es: Sectario, en: Cultist}
  group: {es: secta, en: cult}
  hp: 2
  abilities: {str: 8, men: 15}
  weapons: [knife]
  notes: {es: Cree que una estrella muerta le habla., en: Believes that a dead star speaks to it.}
hunter:
  name: {es: Cazarrecompensas, en: Bounty hunter}
  group: {es: cazadores, en: hunters}
  hp: 10
  armor: 1
  abilities: {str: 12, agi: 15, men: 12}
  weapons: [blaster_rifle, baton]
  notes: {es: Cobra el doble por una presa viva., en: Is paid double for live quarry.}
drone:
  name: {es: Dron, en: Drone}
  group: {es: drones, en: drones}
  hp: 2
  armor: 1
  abilities: {str: 4, agi: 15, men: 16}
  weapons: [laser_pistol]
turret:
  name: {es: Torreta, en: Turret}
  group: {es: torretas, en: turrets}
  hp: 4
  armor: 2
  abilities: {str: 8, agi: 1, men: 19}
  weapons: [submachine_gun]
  notes: {es: Rueda por un raíl del techo., en: It runs along a ceiling rail.}
war_robot:
  name: {es: Robot de guerra, en: War robot}
  group: {es: robots, en: robots}
  hp: 14
  armor: 3
  abilities: {str: 17, agi: 5, men: 18}
  weapons:
    rotary_cannon: rotary_cannon
    fist: {name: {es: puño hidráulico, en: hydraulic fist}, damage: d8}
duct_rat:
  name: {es: Rata de conducto, en: Duct rat}
  group: {es: ratas, en: rats}
  hp: 1
  abilities: {str: 4, agi: 14, men: 4}
  weapons: {teeth: {name: {es: dientes, en: teeth}, damage: d4}}
stalker:
  name: {es: Acechador, en: Stalker}
  group: {es: acechadores, en: stalkers}
  hp: 12
  armor: 2
  abilities: {str: 15, agi: 17, men: 9}
  weapons: {claws: {name: {es: garras, en: claws}, damage: d10}}
  notes: {es: "Si cae desde el techo, su ataque es Mejorado.", en: Its attack is enhanced when it drops from the ceiling.}
spore_walker:
  name: {es: Portador de esporas, en: Spore carrier}
  group: {es: esporas, en: spores}
  hp: 4
  abilities: {str: 11, agi: 5, men: 17}
  weapons: {cloud: {name: {es: nube de esporas, en: spore cloud}, damage: d6, traits: [blast]}}
  notes: {es: "Quien respira junto a su cadáver pierde d4 de FUE.", en: Whoever breathes by its corpse loses d4 STR.}
mind_leech:
  name: {es: Sanguijuela mental, en: Mind leech}
  group: {es: sanguijuelas, en: leeches}
  hp: 6
  abilities: {str: 6, agi: 12, men: 16}
  weapons: {tendrils: {name: {es: zarcillos, en: tendrils}, damage: d6}}
  notes: {es: "En vez de atacar: Salvación de MEN o pierdes d6 de MEN.", en: "Instead of attacking: a MEN save, or lose d6 MEN."}
hull_worm:
  name: {es: Gusano de casco, en: Hull worm}
  group: {es: gusanos, en: worms}
  hp: 18
  armor: 2
  abilities: {str: 19, agi: 6, men: 6}
  weapons:
    maw: {name: {es: fauces, en: maw}, damage: d12}
    acid: {name: {es: chorro de ácido, en: acid jet}, damage: d6, ranged: true, traits: [blast]}

# Companions
mercenary:
  name: {es: Mercenario, en: Mercenary}
  side: party
  hp: 4
  abilities: {str: 12, men: 9}
  weapons: [blaster, knife]
  items: [light_armor]
porter_robot:
  name: {es: Robot porteador, en: Porter robot}
  side: party
  hp: 3
  armor: 1
  abilities: {str: 15, agi: 6, men: 12}
  weapons: [wrench]
