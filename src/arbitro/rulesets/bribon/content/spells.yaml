# A spell with no damage, healing or condition is for the GM to narrate.
ember_dart:
  name: {es: Dardo de ascuas, en: Ember dart}
  targets: 1
  damage: 2d6
  text:
    es: Una brasa sale silbando del libro.
    en: A live coal whistles out of the book.
forge_breath:
  name: {es: Aliento de fragua, en: Forge breath}
  targets: 3
  band: medium
  damage: 1d8
  text:
    es: Una bocanada de fuego barre a los más cercanos.
    en: A gust of fire sweeps over those nearest.
grave_touch:
  name: {es: Mano de tumba, en: Grave touch}
  targets: 1
  band: short
  close: true
  damage: 2d8
  text:
    es: La carne se hiela bajo los dedos.
    en: Flesh freezes under the fingers.
hailstones:
  name: {es: Pedrisco, en: Hailstones}
  targets: 6
  damage: 1d4
  text:
    es: "Cae granizo como nueces, incluso bajo techo."
    en: "Hail falls as big as walnuts, even indoors."
mend_flesh:
  name: {es: Zurcir la carne, en: Darn the flesh}
  targets: 1
  band: short
  heal: 1d8
  text:
    es: Un hilo de luz cose las heridas.
    en: A thread of light sews wounds shut.
shared_breath:
  name: {es: Aliento compartido, en: Shared breath}
  targets: 4
  band: medium
  heal: 1d4
  text:
    es: Un aire tibio devuelve el resuello.
    en: A warm air gives back their wind.
set_bones:
  name: {es: Ensalmo del algebrista, en: Bonesetter's charm}
  targets: 1
  band: short
  remove: broken_bones
  text:
    es: Los huesos vuelven a su sitio con un crujido.
    en: Bones crack back into place.
clear_head:
  name: {es: Jarro de agua fría, en: Cold water}
  targets: 1
  band: medium
  remove: dazed
  text:
    es: La mente se despeja de golpe.
    en: The mind clears at once.
lullaby:
  name: {es: Nana, en: Lullaby}
  targets: 3
  band: medium
  add: asleep
  minutes: 10
  text:
    es: Quien la oye duerme hasta que lo hieran.
    en: Those who hear it sleep until they are hurt.
salt_statue:
  name: {es: Estatua de sal, en: Pillar of salt}
  targets: 1
  band: medium
  add: paralyzed
  minutes: 1
  text:
    es: Una costra blanca detiene al blanco.
    en: A white crust stops the target still.
soot:
  name: {es: Hollín en los ojos, en: Soot in the eyes}
  targets: 2
  band: medium
  add: blinded
  minutes: 1
  text:
    es: Un polvo negro se pega a los párpados.
    en: Black dust clings to the eyelids.
soaped_floor:
  name: {es: Suelo de jabón, en: Soaped floor}
  targets: 3
  band: medium
  close: true
  add: prone
  text:
    es: Los pies dejan de encontrar agarre.
    en: Feet find nothing to grip.
hot_hilt:
  name: {es: Puño al rojo, en: Hot hilt}
  targets: 1
  close: true
  add: disarmed
  text:
    es: El arma quema como recién forjada.
    en: The weapon burns as if newly forged.
gadflies:
  name: {es: Tábanos, en: Gadflies}
  targets: 3
  add: distracted
  minutes: 1
  text:
    es: Un enjambre zumba junto a sus orejas.
    en: A swarm whines around their ears.
bogeyman:
  name: {es: El coco, en: Bogeyman}
  targets: 2
  band: medium
  add: routed
  minutes: 10
  text:
    es: Cada cual ve lo que temía de niño.
    en: Each sees what it feared as a child.
bark_skin:
  name: {es: Piel de alcornoque, en: Cork skin}
  targets: 1
  band: short
  add: warded
  minutes: 10
  text:
    es: Una corteza gruesa da +2 a la Defensa.
    en: Thick bark gives +2 Defence.
lions_heart:
  name: {es: Corazón de león, en: Lion's heart}
  targets: 1
  band: medium
  add: emboldened
  minutes: 1
  text:
    es: Todo parece fácil y se tira con ventaja.
    en: "Everything seems easy, and is rolled with advantage."
slip_knot:
  name: {es: Nudo flojo, en: Slip knot}
  targets: 1
  band: medium
  remove: grabbed
  text:
    es: "Cuerdas, grilletes y manos se aflojan."
    en: "Ropes, shackles and hands come loose."
firefly:
  name: {es: Luciérnaga, en: Firefly}
  text:
    es: Una luz de antorcha sigue al lector durante una hora.
    en: A light as bright as a torch follows the reader for an hour.
pitch_dark:
  name: {es: Boca de lobo, en: Pitch dark}
  text:
    es: Ninguna llama alumbra en una sala durante diez minutos.
    en: No flame gives light in one room for ten minutes.
skeleton_key:
  name: {es: Llave maestra, en: Skeleton key}
  text:
    es: Una cerradura se abre con un chasquido que se oye lejos.
    en: "One lock opens, with a snap that is heard far off."
stuck_door:
  name: {es: Puerta terca, en: Stubborn door}
  text:
    es: Una puerta se niega a abrirse durante una hora.
    en: One door refuses to open for an hour.
thistledown:
  name: {es: Vilano, en: Thistledown}
  text:
    es: El lector y quienes lo agarran caen despacio durante un minuto.
    en: The reader and those who hold on fall slowly for a minute.
gecko:
  name: {es: Salamanquesa, en: Gecko}
  text:
    es: El lector anda por paredes y techos durante diez minutos.
    en: The reader walks on walls and ceilings for ten minutes.
gills:
  name: {es: Agallas, en: Gills}
  text:
    es: El lector respira bajo el agua durante una hora.
    en: The reader breathes under water for an hour.
borrowed_face:
  name: {es: Cara prestada, en: Borrowed face}
  text:
    es: El lector lleva durante una hora el rostro de alguien a quien ha visto.
    en: For an hour the reader wears the face of someone once seen.
last_word:
  name: {es: Última palabra, en: Last word}
  text:
    es: "Un cadáver contesta a una pregunta, de mala gana."
    en: "A corpse answers one question, grudgingly."
gold_nose:
  name: {es: Olfato de urraca, en: Magpie's nose}
  text:
    es: El lector sabe hacia dónde queda el oro más cercano que no sea del grupo.
    en: The reader knows the way to the nearest gold that is not the party's.
glass_wall:
  name: {es: Muro de vidrio, en: Glass wall}
  text:
    es: Un metro de pared se vuelve transparente durante un minuto.
    en: A metre of wall turns clear for a minute.
far_voice:
  name: {es: Voz ajena, en: Thrown voice}
  text:
    es: Durante diez minutos la voz del lector sale de donde este mire.
    en: For ten minutes the reader's voice comes from wherever the reader looks.
