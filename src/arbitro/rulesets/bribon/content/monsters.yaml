# Hit points and bonuses follow from the hit dice. What has no morale never breaks.
giant_rat:
  name: {es: Rata gigante, en: Giant rat}
  hit_dice: 0
  hp: 2
  ac: 11
  morale: 5
  weapons: {bite: {name: {es: mordisco, en: bite}, damage: 1d4, natural: true}}
goblin:
  name: {es: Trasgo, en: Goblin}
  hit_dice: 1
  ac: 12
  morale: 6
  weapons: [dagger, sling]
bandit:
  name: {es: Bandido, en: Bandit}
  hit_dice: 1
  morale: 7
  coins: 8
  armor: {name: {es: gambesón, en: gambeson}, defense: 12, quality: 3, max_quality: 3, slots: 1, price: 60}
  weapons: [cudgel, bow]
bandit_captain:
  name: {es: Capitana de bandidos, en: Bandit captain}
  hit_dice: 3
  morale: 9
  leader: true
  shield: true
  coins: 90
  orders: {shield: if_down}
  armor: {name: {es: brigantina, en: brigandine}, defense: 13, quality: 4, max_quality: 4, slots: 2, price: 500}
  weapons: [sword]
guard:
  name: {es: Guardia, en: Guard}
  hit_dice: 2
  morale: 8
  helmet: true
  armor: {name: {es: brigantina, en: brigandine}, defense: 13, quality: 4, max_quality: 4, slots: 2, price: 500}
  weapons: [halberd]
hedge_witch:
  name: {es: Bruja, en: Hedge witch}
  hit_dice: 3
  morale: 7
  abilities: {str: 1, int: 5}
  weapons: [sickle]
  spellbooks: [ember_dart, lullaby]
orc:
  name: {es: Orco, en: Orc}
  hit_dice: 2
  ac: 13
  morale: 8
  weapons: [axe]
ogre:
  name: {es: Ogro, en: Ogre}
  hit_dice: 4
  ac: 13
  morale: 10
  abilities: {str: 6, int: 1}
  weapons: [maul]
troll:
  name: {es: Trol, en: Troll}
  hit_dice: 6
  ac: 14
  morale: 10
  weak_to: [fire]
  weapons: {claws: {name: {es: garras, en: claws}, damage: 2d6, natural: true}}
wolf:
  name: {es: Lobo, en: Wolf}
  hit_dice: 2
  ac: 12
  morale: 7
  speed: 18
  weapons: {bite: {name: {es: mordisco, en: bite}, damage: 1d6, natural: true}}
giant_spider:
  name: {es: Araña gigante, en: Giant spider}
  hit_dice: 3
  ac: 13
  morale: 8
  weak_to: [fire]
  weapons: {fangs: {name: {es: colmillos, en: fangs}, damage: 1d8, natural: true}}
skeleton:
  name: {es: Esqueleto, en: Skeleton}
  hit_dice: 1
  ac: 12
  weak_to: [blunt]
  weapons: [sickle]
zombie:
  name: {es: Zombi, en: Zombie}
  hit_dice: 2
  speed: 6
  weak_to: [edged]
  weapons: {hands: {name: {es: manos, en: hands}, damage: 1d6, natural: true}}
ghoul:
  name: {es: Necrófago, en: Ghoul}
  hit_dice: 2
  ac: 13
  morale: 9
  weak_to: [silver]
  weapons: {claws: {name: {es: garras, en: claws}, damage: 2d4, natural: true}}
werewolf:
  name: {es: Hombre lobo, en: Werewolf}
  hit_dice: 4
  ac: 14
  morale: 9
  speed: 18
  weak_to: [silver]
  weapons: {bite: {name: {es: mordisco, en: bite}, damage: 2d4, natural: true}}
cave_wyrm:
  name: {es: Sierpe de las cuevas, en: Cave wyrm}
  hit_dice: 8
  ac: 16
  morale: 10
  weak_to: [piercing]
  weapons: {jaws: {name: {es: fauces, en: jaws}, damage: 2d8, natural: true, reach: 3}}
