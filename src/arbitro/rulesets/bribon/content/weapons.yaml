# Knave's figures for small, medium and large weapons, slings, bows and crossbows. The rest follow their scale.
dagger: {name: {es: daga, en: dagger}, damage: 1d6, kind: piercing, price: 5}
cudgel: {name: {es: garrote, en: cudgel}, damage: 1d6, kind: blunt, price: 5}
sickle: {name: {es: hoz, en: sickle}, damage: 1d6, kind: edged, price: 5}
silver_dagger: {name: {es: daga de plata, en: silver dagger}, damage: 1d6, kind: silver, price: 50}
sword: {name: {es: espada, en: sword}, damage: 1d8, kind: edged, slots: 2, price: 10}
axe: {name: {es: hacha, en: axe}, damage: 1d8, kind: edged, slots: 2, price: 10}
mace: {name: {es: maza, en: mace}, damage: 1d8, kind: blunt, slots: 2, price: 10}
spear: {name: {es: lanza, en: spear}, damage: 1d8, kind: piercing, slots: 2, price: 10}
greatsword: {name: {es: mandoble, en: greatsword}, damage: 1d10, kind: edged, slots: 3, hands: 2, price: 20}
maul: {name: {es: almádena, en: maul}, damage: 1d10, kind: blunt, slots: 3, hands: 2, price: 20}
halberd: {name: {es: alabarda, en: halberd}, damage: 1d10, kind: edged, band: medium, slots: 3, hands: 2, price: 20}
pike: {name: {es: pica, en: pike}, damage: 1d10, kind: piercing, band: medium, slots: 3, hands: 2, price: 20}
sling: {name: {es: honda, en: sling}, damage: 1d4, kind: blunt, ranged: true, price: 5}
bow: {name: {es: arco, en: bow}, damage: 1d6, kind: piercing, ranged: true, slots: 2, hands: 2, price: 15}
crossbow: {name: {es: ballesta, en: crossbow}, damage: 1d8, kind: piercing, ranged: true, slots: 3, hands: 2, price: 60}
longbow:
  name: {es: arco largo, en: longbow}
  damage: 1d8
  kind: piercing
  ranged: true
  band: far
  slots: 3
  hands: 2
  price: 80
musket:
  name: {es: mosquete, en: musket}
  damage: 1d10
  kind: piercing
  ranged: true
  band: far
  slots: 3
  hands: 2
  price: 200
ballista:
  name: {es: balista, en: ballista}
  damage: 3d8
  kind: piercing
  ranged: true
  band: far
  slots: 0
  hands: 2
  price: 1500
catapult:
  name: {es: catapulta, en: catapult}
  damage: 4d10
  kind: blunt
  ranged: true
  band: far
  slots: 0
  hands: 2
  price: 3000
pole:
  name: {es: vara de 3 m, en: 3 m pole}
  damage: 1d4
  kind: blunt
  reach: 3
  drop_on_miss: true
  hands: 2
  price: 1
firebrand: {name: {es: tea encendida, en: firebrand}, damage: 1d4, kind: fire, quality: 1, max_quality: 1, price: 1}
