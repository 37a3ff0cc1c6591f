light_armor: {name: {es: armadura ligera, en: light armour}, armor: 1, price: 60}
combat_armor: {name: {es: armadura de asalto, en: assault armour}, armor: 2, bulky: true, price: 600}
shield: {name: {es: escudo, en: shield}, armor: 1, shield: true, price: 30}
vacuum_suit:
  price: 100
  name: {es: traje de vacío, en: vacuum suit}
  bulky: true
  text: {es: Aire y calor para ocho horas., en: Air and warmth for eight hours.}
medkit:
  price: 20
  name: {es: botiquín, en: medical kit}
  text: {es: "Vendas, suturas y calmantes.", en: "Dressings, sutures and painkillers."}
toolkit: {name: {es: caja de herramientas, en: toolbox}, bulky: true, price: 25}
rations:
  price: 3
  consumed: true
  name: {es: víveres, en: rations}
  text: {es: Evitan la privación durante tres días., en: They keep off deprivation for three days.}
torch: {name: {es: linterna, en: torch}, price: 2}
cable: {name: {es: cable con garfio, en: cable and grapnel}, price: 8}
scanner:
  price: 50
  name: {es: escáner de mano, en: hand scanner}
  text: {es: "Detecta calor, radiación y aire respirable.", en: "It senses heat, radiation and breathable air."}
deck:
  price: 200
  name: {es: consola de intrusión, en: intrusion deck}
  text: {es: Se conecta a puertas y terminales., en: It plugs into doors and terminals.}
translator: {name: {es: traductor de solapa, en: lapel translator}, price: 40}
star_charts: {name: {es: cartas estelares, en: star charts}, price: 60}
cuffs: {name: {es: esposas magnéticas, en: magnetic cuffs}, price: 10}
forged_papers: {name: {es: papeles falsos, en: forged papers}, price: 100}
mag_boots: {name: {es: botas magnéticas, en: magnetic boots}, price: 30}
sample_jars: {name: {es: frascos de muestras, en: sample jars}, price: 5}
marked_cards: {name: {es: baraja marcada, en: marked cards}, price: 3}
camera_drone: {name: {es: dron con cámara, en: camera drone}, price: 120}
relic: {name: {es: reliquia que zumba, en: humming relic}}
fuel_cell: {name: {es: célula de combustible, en: fuel cell}, bulky: true, consumed: true, price: 40}
