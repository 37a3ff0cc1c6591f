# A d20 picks one, in this order.
miner:
  name: {es: Minería de asteroides, en: Asteroid miner}
  knack: {es: derrumbes y explosivos, en: cave-ins and explosives}
  weapons: [plasma_cutter, grenade]
  items: [torch, mag_boots]
deserter:
  name: {es: Deserción de la flota, en: Fleet deserter}
  knack: {es: disciplina bajo el fuego, en: discipline under fire}
  weapons: [assault_rifle, knife]
  items: [light_armor, rations]
smuggler:
  name: {es: Contrabando, en: Smuggler}
  knack: {es: aduanas y escondrijos, en: customs and hiding places}
  weapons: [blaster, knife]
  items: [forged_papers, torch]
medic:
  name: {es: Medicina de a bordo, en: Ship's medic}
  knack: {es: venenos y contagios, en: poisons and contagion}
  weapons: [laser_pistol, knife]
  items: [medkit, scanner]
mechanic:
  name: {es: Mecánica de reactores, en: Reactor mechanic}
  knack: {es: máquinas y radiación, en: machines and radiation}
  weapons: [wrench, laser_pistol]
  items: [toolkit, torch]
pilot:
  name: {es: Pilotaje de carga, en: Freight pilot}
  knack: {es: maniobras y aceleraciones, en: manoeuvres and hard burns}
  weapons: [blaster]
  items: [star_charts, vacuum_suit]
bounty_hunter:
  name: {es: Caza de recompensas, en: Bounty hunter}
  knack: {es: persecuciones y emboscadas, en: chases and ambushes}
  weapons: [blaster_rifle, baton]
  items: [cuffs, light_armor]
xenobiologist:
  name: {es: Xenobiología, en: Xenobiologist}
  knack: {es: fauna y esporas, en: wildlife and spores}
  weapons: [laser_pistol, machete]
  items: [sample_jars, scanner]
hacker:
  name: {es: Intrusión en redes, en: Network intruder}
  knack: {es: ordenadores y alarmas, en: computers and alarms}
  weapons: [laser_pistol]
  items: [deck, camera_drone]
envoy:
  name: {es: Diplomacia en desgracia, en: Disgraced envoy}
  knack: {es: protocolo y negociación, en: protocol and bargaining}
  weapons: [laser_pistol]
  items: [translator, forged_papers]
scavenger:
  name: {es: Desguace de pecios, en: Wreck scavenger}
  knack: {es: vacío y gravedad cero, en: vacuum and free fall}
  weapons: [rivet_gun, knife]
  items: [vacuum_suit, cable]
guard:
  name: {es: Seguridad de estación, en: Station guard}
  knack: {es: tumultos y presas, en: riots and holds}
  weapons: [baton, laser_pistol]
  items: [light_armor, shield]
colonist:
  name: {es: Colonia fallida, en: Failed colonist}
  knack: {es: hambre y mal tiempo, en: hunger and foul weather}
  weapons: [blaster_rifle, machete]
  items: [rations, cable]
gambler:
  name: {es: Juego de ventaja, en: Card sharp}
  knack: {es: faroles y manos rápidas, en: bluffs and quick hands}
  weapons: [laser_pistol, knife]
  items: [marked_cards, forged_papers]
pilgrim:
  name: {es: Peregrinaje del vacío, en: Void pilgrim}
  knack: {es: miedo y visiones, en: fear and visions}
  weapons: [pipe]
  items: [relic, rations, light_armor]
gladiator:
  name: {es: Lucha en jaula orbital, en: Orbital cage fighter}
  knack: {es: caídas y forcejeos, en: falls and scuffles}
  weapons: [vibroblade]
  items: [light_armor, shield]
exterminator:
  name: {es: Control de plagas, en: Pest controller}
  knack: {es: conductos y gases, en: ducts and fumes}
  weapons: [flamethrower, knife]
  items: [torch, scanner]
reporter:
  name: {es: Crónica de frontera, en: Frontier reporter}
  knack: {es: mentiras y rumores, en: lies and rumours}
  weapons: [laser_pistol]
  items: [camera_drone, translator]
convict:
  name: {es: Fuga de un penal, en: Escaped convict}
  knack: {es: cerrojos y amenazas, en: locks and threats}
  weapons: [submachine_gun, pipe]
  items: [cuffs, rations]
sleeper:
  name: {es: Tres siglos en hibernación, en: Three centuries asleep}
  knack: {es: frío y tecnología antigua, en: cold and old technology}
  weapons: [submachine_gun, knife]
  items: [star_charts, medkit]
