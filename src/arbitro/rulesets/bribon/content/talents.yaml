# A talent gives +1 to the saves that it fits, and to the rolls named in `helps`.
climber:
  name: {es: Trepamuros, en: Wall-crawler}
  text:
    es: +1 para trepar y descolgarse.
    en: +1 to climb up or down.
soft_step:
  name: {es: Paso de gato, en: Cat's tread}
  text:
    es: +1 para moverse sin ruido y esconderse.
    en: +1 to move quietly and to hide.
light_fingers:
  name: {es: Dedos largos, en: Light fingers}
  text:
    es: +1 para vaciar bolsas y escamotear cosas.
    en: +1 to pick pockets and palm things.
locksmith:
  name: {es: Cerrajería, en: Locksmith}
  text:
    es: +1 con cerraduras y mecanismos.
    en: +1 with locks and mechanisms.
wary:
  name: {es: Mal presentimiento, en: Bad feeling}
  text:
    es: +1 para advertir trampas y emboscadas.
    en: +1 to notice traps and ambushes.
glib:
  name: {es: Pico de oro, en: Silver tongue}
  text:
    es: +1 para mentir y regatear.
    en: +1 to lie and to haggle.
tracker:
  name: {es: Sabueso, en: Bloodhound}
  text:
    es: +1 para seguir rastros y orientarse.
    en: +1 to follow tracks and find the way.
iron_gut:
  name: {es: Tripas de hierro, en: Iron gut}
  text:
    es: +1 contra venenos y enfermedades.
    en: +1 against poison and disease.
bookworm:
  name: {es: Rata de biblioteca, en: Bookworm}
  text:
    es: +1 para descifrar escritos y recordar leyendas.
    en: +1 to decipher writings and recall lore.
swimmer:
  name: {es: Nutria, en: Otter}
  text:
    es: +1 para nadar y aguantar la respiración.
    en: +1 to swim and to hold one's breath.
beast_friend:
  name: {es: Mano con las bestias, en: Way with beasts}
  text:
    es: "+1 para calmar, guiar o montar animales."
    en: "+1 to calm, lead or ride animals."
fencer:
  name: {es: Esgrima, en: Fencer}
  helps: [melee]
  text:
    es: +1 al atacar con armas cuerpo a cuerpo.
    en: +1 to attack with melee weapons.
dead_eye:
  name: {es: Ojo de halcón, en: Hawk's eye}
  helps: [ranged]
  text:
    es: +1 al atacar a distancia.
    en: +1 to attack at range.
brawler:
  name: {es: Gresca de taberna, en: Tavern brawler}
  helps: [brawl, shove]
  text:
    es: +1 al pelear sin armas y al empujar.
    en: +1 to brawl and to shove.
wrestler:
  name: {es: Abrazo de oso, en: Bear hug}
  helps: [grab, trip]
  text:
    es: +1 para apresar y derribar.
    en: +1 to grab and to trip.
quick_wrist:
  name: {es: Juego de muñeca, en: Quick wrist}
  helps: [disarm]
  text:
    es: +1 para desarmar.
    en: +1 to disarm.
eel:
  name: {es: Anguila, en: Eel}
  helps: [escape]
  text:
    es: +1 para zafarse de una presa.
    en: +1 to break free of a hold.
commanding_voice:
  name: {es: Voz de trueno, en: Voice of thunder}
  helps: [spell]
  text:
    es: +1 para imponer un hechizo a quien se resiste.
    en: +1 to force a spell on the unwilling.
sound_sleeper:
  name: {es: Sueño de lirón, en: Sound sleeper}
  helps: [rest]
  text:
    es: +1 Pg en cada descanso.
    en: +1 HP from every rest.
pack_mule:
  name: {es: Mula de carga, en: Pack mule}
  slots: 2
  text:
    es: Dos huecos más de inventario.
    en: Two more item slots.
