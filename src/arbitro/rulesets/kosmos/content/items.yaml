light_armor: {name: {es: armadura ligera, en: light armour}, armor: 1}
combat_armor: {name: {es: armadura de asalto, en: assault armour}, armor: 2, bulky: true}
shield: {name: {es: escudo, en: shield}, armor: 1, shield: true}
vacuum_suit:
  name: {es: traje de vacío, en: vacuum suit}
  bulky: true
  text: {es: Aire y calor para ocho horas., en: Air and warmth for eight hours.}
medkit:
  name: {es: botiquín, en: medical kit}
  text: {es: "Vendas, suturas y calmantes.", en: "Dressings, sutures and painkillers."}
toolkit: {name: {es: caja de herramientas, en: toolbox}, bulky: true}
rations:
  name: {es: víveres, en: rations}
  text: {es: Evitan la privación durante tres días., en: They keep off deprivation for three days.}
torch: {name: {es: linterna, en: torch}}
cable: {name: {es: cable con garfio, en: cable and grapnel}}
scanner:
  name: {es: escáner de mano, en: hand scanner}
  text: {es: "Detecta calor, radiación y aire respirable.", en: "It senses heat, radiation and breathable air."}
deck:
  name: {es: consola de intrusión, en: intrusion deck}
  text: {es: Se conecta a puertas y terminales., en: It plugs into doors and terminals.}
translator: {name: {es: traductor de solapa, en: lapel translator}}
star_charts: {name: {es: cartas estelares, en: star charts}}
cuffs: {name: {es: esposas magnéticas, en: magnetic cuffs}}
forged_papers: {name: {es: papeles falsos, en: forged papers}}
mag_boots: {name: {es: botas magnéticas, en: magnetic boots}}
sample_jars: {name: {es: frascos de muestras, en: sample jars}}
marked_cards: {name: {es: baraja marcada, en: marked cards}}
camera_drone: {name: {es: dron con cámara, en: camera drone}}
relic: {name: {es: reliquia que zumba, en: humming relic}}
fuel_cell: {name: {es: célula de combustible, en: fuel cell}, bulky: true}
