# Cantrips
acid_splash: {name: {es: salpicadura ácida, en: acid splash}, classes: [sorcerer, wizard],
  range: 24, targets: 2, save: dex, damage: 1d6, type: acid, grows: dice}
chill_touch: {name: {es: toque helado, en: chill touch}, classes: [sorcerer, warlock, wizard],
  range: 48, targets: 1, attack: true, damage: 1d8, type: necrotic, grows: dice,
  effects: [{effect: text, text: {es: No puede curarse durante un asalto., en: It cannot heal for a round.}}]}
eldritch_blast: {name: {es: descarga sobrenatural, en: eldritch blast}, classes: [warlock],
  range: 48, shots: 1, attack: true, damage: 1d10, type: force, grows: shots}
fire_bolt: {name: {es: saeta de fuego, en: fire bolt}, classes: [sorcerer, wizard],
  range: 48, targets: 1, attack: true, damage: 1d10, type: fire, grows: dice}
guidance: {name: {es: guía, en: guidance}, classes: [cleric, druid], targets: 1, concentration: true, rounds: 10,
  effects: [{effect: bonus, to: check, amount: 1d4, once: true}]}
light: {name: {es: luz, en: light}, classes: [bard, cleric, sorcerer, wizard], components: [v, m], targets: 1,
  rounds: 600, effects: [{effect: bonus, to: light, amount: 8}]}
mage_hand: {name: {es: mano de mago, en: mage hand}, classes: [bard, sorcerer, warlock, wizard], personal: true,
  effects: [{effect: text, text: {es: 'Mueve hasta 10 lb, a 12 m o menos.', en: 'Moves up to 10 lb, within 12 m.'}}]}
poison_spray: {name: {es: rociada venenosa, en: poison spray}, classes: [druid, sorcerer, warlock, wizard],
  range: 4, targets: 1, save: con, damage: 1d12, type: poison, grows: dice}
produce_flame: {name: {es: crear llama, en: produce flame}, classes: [druid],
  range: 12, targets: 1, attack: true, damage: 1d8, type: fire, grows: dice}
ray_of_frost: {name: {es: rayo de escarcha, en: ray of frost}, classes: [sorcerer, wizard],
  range: 24, targets: 1, attack: true, damage: 1d8, type: cold, grows: dice, rounds: 1,
  effects: [{effect: bonus, to: speed, amount: -4}]}
resistance: {name: {es: resistencia, en: resistance}, classes: [cleric, druid], components: [v, s, m], targets: 1,
  concentration: true, rounds: 10, effects: [{effect: bonus, to: save, amount: 1d4, once: true}]}
sacred_flame: {name: {es: llama sagrada, en: sacred flame}, classes: [cleric],
  range: 24, targets: 1, save: dex, damage: 1d8, type: radiant, grows: dice}
shocking_grasp: {name: {es: agarre electrizante, en: shocking grasp}, classes: [sorcerer, wizard],
  targets: 1, attack: true, damage: 1d8, type: lightning, grows: dice,
  effects: [{effect: text, text: {es: Sin reacciones hasta su turno., en: No reactions until its turn.}}]}
spare_the_dying: {name: {es: piedad con los moribundos, en: spare the dying}, classes: [cleric], targets: 1,
  effects: [{effect: heal, restores: stability}]}
vicious_mockery: {name: {es: burla dañina, en: vicious mockery}, classes: [bard], components: [v],
  range: 24, targets: 1, save: wis, damage: 1d4, type: psychic, grows: dice, rounds: 1,
  effects: [{effect: advantage, to: attack, disadvantage: true, once: true}]}

# Level 1
alarm: {name: {es: alarma, en: alarm}, level: 1, classes: [ranger, wizard], time: 1, ritual: true, personal: true,
  components: [v, s, m],
  effects: [{effect: text, text: {es: Avisa 8 h de quien entre en 8 m., en: Warns for 8 h of whoever comes within 8 m.}}]}
bane: {name: {es: perdición, en: bane}, level: 1, classes: [bard, cleric], components: [v, s, m], range: 12,
  targets: 3, upcast_targets: true, save: cha, concentration: true, rounds: 10,
  effects: [{effect: bonus, to: [attack, save], amount: -1d4}]}
bless: {name: {es: bendición, en: bless}, level: 1, classes: [cleric, paladin], components: [v, s, m], range: 12,
  targets: 3, upcast_targets: true, concentration: true, rounds: 10,
  effects: [{effect: bonus, to: [attack, save], amount: 1d4}]}
burning_hands: {name: {es: manos ardientes, en: burning hands}, level: 1, classes: [sorcerer, wizard],
  range: 0, area: {shape: cone, metres: 6}, save: dex, half: true, damage: 3d6, type: fire, upcast: 1d6}
charm_person: {name: {es: hechizar persona, en: charm person}, level: 1, classes: [bard, druid, sorcerer, warlock, wizard],
  range: 12, targets: 1, upcast_targets: true, kinds: [humanoid], save: wis, condition: charmed, rounds: 600}
cure_wounds: {name: {es: curar heridas, en: cure wounds}, level: 1, classes: [bard, cleric, druid, paladin, ranger],
  targets: 1, heal: 1d8, upcast: 1d8}
detect_magic: {name: {es: detectar magia, en: detect magic}, level: 1, ritual: true, personal: true,
  classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard], concentration: true, rounds: 100,
  effects: [{effect: text, text: {es: Percibe la magia a 12 m., en: Senses magic within 12 m.}}]}
divine_favor: {name: {es: favor divino, en: divine favour}, level: 1, classes: [paladin], time: bonus, personal: true,
  concentration: true, rounds: 10, effects: [{effect: bonus, to: damage, amount: 1d4, type: radiant, only: [weapon]}]}
entangle: {name: {es: enmarañar, en: entangle}, level: 1, classes: [druid], range: 36, area: {shape: cube, metres: 8},
  save: str, condition: restrained, concentration: true, rounds: 10,
  text: {es: Se libera con una acción y una tirada de FUE contra la CD., en: An action and a STR check against the DC get one free.}}
expeditious_retreat: {name: {es: retirada expeditiva, en: expeditious retreat}, level: 1, time: bonus, personal: true,
  classes: [sorcerer, warlock, wizard], concentration: true, rounds: 100, effects: [{effect: extra, actions: [dash]}]}
faerie_fire: {name: {es: fuego feérico, en: faerie fire}, level: 1, classes: [bard, druid], components: [v], range: 24,
  area: {shape: cube, metres: 8}, save: dex, concentration: true, rounds: 10,
  effects: [{effect: advantage, to: attacked}, {effect: condition, remove: [invisible]}]}
false_life: {name: {es: falsa vida, en: false life}, level: 1, classes: [sorcerer, wizard], components: [v, s, m],
  personal: true, effects: [{effect: heal, restores: temp_hp, amount: 1d4+4, upcast: 5}]}
feather_fall: {name: {es: caída de pluma, en: feather fall}, level: 1, classes: [bard, sorcerer, wizard],
  time: reaction, components: [v, m], range: 24, targets: 5,
  effects: [{effect: text, text: {es: La caída no le hace daño., en: The fall does no harm.}}]}
grease: {name: {es: grasa, en: grease}, level: 1, classes: [wizard], components: [v, s, m], range: 24,
  area: {shape: cube, metres: 4}, save: dex, condition: prone}
guiding_bolt: {name: {es: saeta guía, en: guiding bolt}, level: 1, classes: [cleric], range: 48, targets: 1,
  attack: true, damage: 4d6, type: radiant, upcast: 1d6, rounds: 1, through_turn: true,
  effects: [{effect: advantage, to: attacked, once: true}]}
healing_word: {name: {es: palabra curativa, en: healing word}, level: 1, classes: [bard, cleric, druid], time: bonus,
  components: [v], range: 24, targets: 1, heal: 1d4, upcast: 1d4}
hellish_rebuke: {name: {es: reprensión infernal, en: hellish rebuke}, level: 1, classes: [warlock], time: reaction,
  trigger: being_hit, range: 24, targets: 1, save: dex, half: true, damage: 2d10, type: fire, upcast: 1d10}
heroism: {name: {es: heroísmo, en: heroism}, level: 1, classes: [bard, paladin], targets: 1, upcast_targets: true,
  concentration: true, rounds: 10,
  effects: [{effect: heal, restores: temp_hp, amount: 0, modifier: true, each_turn: true}, {effect: condition, remove: [frightened]}]}
hideous_laughter: {name: {es: risa horrible, en: hideous laughter}, level: 1, classes: [bard, wizard],
  components: [v, s, m], range: 12, targets: 1, save: wis, ends_on_save: true, concentration: true, rounds: 10,
  effects: [{effect: condition, add: prone}, {effect: condition, add: incapacitated}]}
hunters_mark: {name: {es: marca del cazador, en: hunter's mark}, level: 1, classes: [ranger], time: bonus,
  components: [v], range: 36, targets: 1, concentration: true, rounds: 600,
  effects: [{effect: bonus, to: damage, amount: 1d6, only: [weapon, marked], on_user: true}]}
identify: {name: {es: identificar, en: identify}, level: 1, classes: [bard, wizard], time: 1, ritual: true,
  personal: true, components: [v, s, m], material: {item: pearl, cost: 100},
  effects: [{effect: text, text: {es: Averigua qué hace un objeto., en: Learns what an object does.}}]}
inflict_wounds: {name: {es: infligir heridas, en: inflict wounds}, level: 1, classes: [cleric], targets: 1,
  attack: true, damage: 3d10, type: necrotic, upcast: 1d10}
longstrider: {name: {es: zancada prodigiosa, en: longstrider}, level: 1, classes: [bard, druid, ranger, wizard],
  components: [v, s, m], targets: 1, upcast_targets: true, rounds: 600, effects: [{effect: bonus, to: speed, amount: 4}]}
mage_armor: {name: {es: armadura de mago, en: mage armour}, level: 1, classes: [sorcerer, wizard],
  components: [v, s, m], targets: 1, rounds: 4800, effects: [{effect: bonus, to: ac, amount: 3, only: [unarmored]}]}
magic_missile: {name: {es: proyectil mágico, en: magic missile}, level: 1, classes: [sorcerer, wizard], range: 48,
  shots: 3, upcast_targets: true, damage: 1d4+1, type: force}
protection_from_evil: {name: {es: protección contra el bien y el mal, en: protection from evil and good}, level: 1,
  classes: [cleric, paladin, warlock, wizard], components: [v, s, m], targets: 1, concentration: true, rounds: 100,
  effects: [{effect: advantage, to: attacked, disadvantage: true, kinds: [aberration, celestial, elemental, fey, fiend, undead]}]}
shield: {name: {es: escudo, en: shield}, level: 1, classes: [sorcerer, wizard], time: reaction, trigger: being_hit,
  personal: true, rounds: 1,
  effects: [{effect: bonus, to: ac, amount: 5}, {effect: resistance, spell: magic_missile, immunity: true}]}
shield_of_faith: {name: {es: escudo de fe, en: shield of faith}, level: 1, classes: [cleric, paladin], time: bonus,
  components: [v, s, m], range: 24, targets: 1, concentration: true, rounds: 100, effects: [{effect: bonus, to: ac, amount: 2}]}
thunderwave: {name: {es: ola atronadora, en: thunderwave}, level: 1, classes: [bard, druid, sorcerer, wizard],
  range: 0, area: {shape: cube, metres: 6}, save: con, half: true, damage: 2d8, type: thunder, upcast: 1d8,
  effects: [{effect: text, text: {es: Sale despedido 4 m., en: It is thrown back 4 m.}}]}

# Level 2
acid_arrow: {name: {es: flecha ácida, en: acid arrow}, level: 2, classes: [wizard], components: [v, s, m], range: 36,
  targets: 1, attack: true, damage: 4d4, type: acid, upcast: 1d4, rounds: 1,
  effects: [{effect: damage, amount: 2d4, type: acid, upcast: 1d4, each_turn: true}]}
augury: {name: {es: augurio, en: augury}, level: 2, classes: [cleric], time: 1, ritual: true, personal: true,
  components: [v, s, m], material: {cost: 25},
  effects: [{effect: text, text: {es: Un presagio sobre un plan próximo., en: An omen about a plan at hand.}}]}
blindness: {name: {es: ceguera, en: blindness}, level: 2, classes: [bard, cleric, sorcerer, wizard], components: [v],
  range: 12, targets: 1, upcast_targets: true, save: con, condition: blinded, ends_on_save: true, rounds: 10}
blur: {name: {es: contorno borroso, en: blur}, level: 2, classes: [sorcerer, wizard], components: [v], personal: true,
  concentration: true, rounds: 10, effects: [{effect: advantage, to: attacked, disadvantage: true}]}
continual_flame: {name: {es: llama permanente, en: continual flame}, level: 2, classes: [cleric, wizard], targets: 1,
  components: [v, s, m], material: {cost: 50, consumed: true}, effects: [{effect: bonus, to: light, amount: 8}]}
darkvision: {name: {es: infravisión, en: darkvision}, level: 2, classes: [druid, ranger, sorcerer, wizard],
  components: [v, s, m], targets: 1, rounds: 4800, effects: [{effect: bonus, to: darkvision, amount: 24}]}
flaming_sphere: {name: {es: esfera de llamas, en: flaming sphere}, level: 2, classes: [druid, wizard],
  components: [v, s, m], range: 24, targets: 1, save: dex, half: true, damage: 2d6, type: fire, upcast: 1d6,
  concentration: true, rounds: 10, effects: [{effect: extra, actions: [again]}]}
hold_person: {name: {es: inmovilizar persona, en: hold person}, level: 2, components: [v, s, m],
  classes: [bard, cleric, druid, sorcerer, warlock, wizard], range: 24, targets: 1, upcast_targets: true,
  kinds: [humanoid], save: wis, condition: paralyzed, ends_on_save: true, concentration: true, rounds: 10}
invisibility: {name: {es: invisibilidad, en: invisibility}, level: 2, classes: [bard, sorcerer, warlock, wizard],
  components: [v, s, m], targets: 1, upcast_targets: true, condition: invisible, concentration: true, rounds: 600,
  text: {es: El DM lo termina si el objetivo ataca o lanza un conjuro., en: The GM ends it if the target attacks or casts.}}
lesser_restoration: {name: {es: restablecimiento menor, en: lesser restoration}, level: 2, targets: 1,
  classes: [bard, cleric, druid, paladin, ranger], effects: [{effect: condition, remove: [blinded, deafened, paralyzed, poisoned]}]}
magic_weapon: {name: {es: arma mágica, en: magic weapon}, level: 2, classes: [paladin, wizard], time: bonus, targets: 1,
  concentration: true, rounds: 600, effects: [{effect: bonus, to: [attack, damage], amount: 1, only: [weapon]}]}
misty_step: {name: {es: paso brumoso, en: misty step}, level: 2, classes: [sorcerer, warlock, wizard], time: bonus,
  components: [v], personal: true, effects: [{effect: teleport, metres: 12}]}
moonbeam: {name: {es: rayo de luna, en: moonbeam}, level: 2, classes: [druid], components: [v, s, m], range: 48,
  area: {shape: cylinder, metres: 2}, save: con, half: true, damage: 2d10, type: radiant, upcast: 1d10,
  concentration: true, rounds: 10, effects: [{effect: extra, time: action, actions: [again]}]}
pass_without_trace: {name: {es: pasar sin rastro, en: pass without trace}, level: 2, classes: [druid, ranger],
  components: [v, s, m], range: 12, concentration: true, rounds: 600,
  effects: [{effect: bonus, to: check, amount: 10, only: [stealth]}]}
prayer_of_healing: {name: {es: plegaria de curación, en: prayer of healing}, level: 2, classes: [cleric], time: 10,
  components: [v], range: 12, targets: 6, heal: 2d8, upcast: 1d8}
scorching_ray: {name: {es: rayo abrasador, en: scorching ray}, level: 2, classes: [sorcerer, wizard], range: 48,
  shots: 3, upcast_targets: true, attack: true, damage: 2d6, type: fire}
shatter: {name: {es: hacer añicos, en: shatter}, level: 2, classes: [bard, sorcerer, warlock, wizard],
  components: [v, s, m], range: 24, area: {metres: 4}, save: con, half: true, damage: 3d8, type: thunder, upcast: 1d8}
spiritual_weapon: {name: {es: arma espiritual, en: spiritual weapon}, level: 2, classes: [cleric], time: bonus,
  range: 24, targets: 1, attack: true, melee: true, rounds: 10,
  effects: [{effect: damage, amount: 1d8, type: force, modifier: true, upcast: 1d8, upcast_every: 2}, {effect: extra, actions: [again]}]}
web: {name: {es: telaraña, en: web}, level: 2, classes: [sorcerer, wizard], components: [v, s, m], range: 24,
  area: {shape: cube, metres: 8}, save: dex, condition: restrained, concentration: true, rounds: 600,
  text: {es: Se libera con una acción y una tirada de FUE contra la CD., en: An action and a STR check against the DC get one free.}}

# Level 3
call_lightning: {name: {es: llamar al relámpago, en: call lightning}, level: 3, classes: [druid], range: 48,
  area: {metres: 2}, save: dex, half: true, damage: 3d10, type: lightning, upcast: 1d10, concentration: true, rounds: 100,
  effects: [{effect: extra, time: action, actions: [again]}]}
dispel_magic: {name: {es: disipar magia, en: dispel magic}, level: 3, range: 48, targets: 1,
  classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard],
  effects: [{effect: text, text: {es: Termina sus conjuros de nivel igual o menor que el slot., en: Ends its spells of the slot's level or less.}}]}
fear: {name: {es: terror, en: fear}, level: 3, classes: [bard, sorcerer, warlock, wizard], components: [v, s, m],
  range: 0, area: {shape: cone, metres: 12}, save: wis, condition: frightened, concentration: true, rounds: 10,
  effects: [{effect: text, text: {es: Suelta lo que lleva y huye., en: It drops what it holds and flees.}}]}
fireball: {name: {es: bola de fuego, en: fireball}, level: 3, classes: [sorcerer, wizard], components: [v, s, m],
  range: 60, area: {metres: 8}, save: dex, half: true, damage: 8d6, type: fire, upcast: 1d6}
haste: {name: {es: acelerar, en: haste}, level: 3, classes: [sorcerer, wizard], components: [v, s, m], range: 12,
  targets: 1, concentration: true, rounds: 10,
  text: {es: 'La acción de más sirve para un solo ataque, correr, retirarse o esconderse.', en: 'The added action is for one attack, a dash, disengaging or hiding.'},
  effects: [{effect: bonus, to: ac, amount: 2}, {effect: bonus, to: speed, amount: 12}, {effect: advantage, to: save, only: [dex]}, {effect: extra, time: action}]}
hypnotic_pattern: {name: {es: patrón hipnótico, en: hypnotic pattern}, level: 3, classes: [bard, sorcerer, warlock, wizard],
  components: [s, m], range: 48, area: {shape: cube, metres: 12}, save: wis, concentration: true, rounds: 10,
  text: {es: El DM lo termina para quien reciba daño., en: The GM ends it for whoever takes damage.},
  effects: [{effect: condition, add: charmed}, {effect: condition, add: incapacitated}, {effect: bonus, to: speed, amount: -99}]}
lightning_bolt: {name: {es: relámpago, en: lightning bolt}, level: 3, classes: [sorcerer, wizard], components: [v, s, m],
  range: 0, area: {shape: line, metres: 40}, save: dex, half: true, damage: 8d6, type: lightning, upcast: 1d6}
mass_healing_word: {name: {es: palabra curativa en masa, en: mass healing word}, level: 3, classes: [cleric],
  time: bonus, components: [v], range: 24, targets: 6, heal: 1d4, upcast: 1d4}
protection_from_fire: {name: {es: protección contra energía (fuego), en: protection from energy (fire)}, level: 3,
  classes: [cleric, druid, ranger, sorcerer, wizard], targets: 1, concentration: true, rounds: 600,
  effects: [{effect: resistance, types: [fire]}]}
slow: {name: {es: ralentizar, en: slow}, level: 3, classes: [sorcerer, wizard], components: [v, s, m], range: 48,
  targets: 6, save: wis, ends_on_save: true, concentration: true, rounds: 10,
  effects: [{effect: bonus, to: speed, halves: true}, {effect: bonus, to: ac, amount: -2}, {effect: bonus, to: save, amount: -2, only: [dex]},
    {effect: text, text: {es: Sin reacciones y con un solo ataque por turno., en: 'No reactions, and one attack a turn.'}}]}
spirit_guardians: {name: {es: espíritus guardianes, en: spirit guardians}, level: 3, classes: [cleric],
  components: [v, s, m], area: {shape: aura, metres: 6}, save: wis, half: true, concentration: true, rounds: 100,
  effects: [{effect: damage, amount: 3d8, type: radiant, upcast: 1d8, each_turn: true}, {effect: bonus, to: speed, halves: true, despite_save: true}]}
