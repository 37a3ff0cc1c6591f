"""The words that every game shares, in Spanish and English. Lists are written as `engine.speech` describes."""

from arbitro.engine.speech import Manner, Verb

# Beside a shared verb, `self` aims it at its subject, `stays` says that it needs no move, and `unsure` that it may be
# only a manner of speaking.
# fmt: off
VERBS = (
    Verb("attack", {},
         "atacar, golpear, apunalar, acuchillar, ensartar, rematar, contraatacar, machacar, aporrear, ?pegar, ?dar, "
         "?arrear, ?atizar, ?zurrar, ?asestar, ?propinar, ?sacudir, ?clavar, ?hundir, ?descargar, ?cortar, ?rajar, "
         "?herir, ?pinchar, ?atravesar, ?aplastar, ?morder, ?patear, ?arremeter, ?acometer, ?endinar, ?cascar, "
         "?meter, ?soltar, ?estampar, ?blandir, ?rebanar, ?tajar, ?dejar caer, ?partir, ?reventar, ?destrozar, "
         "?degollar, ?decapitar, ?destripar, ?empalar, ?alancear, ?hender, ?incrustar, ?enterrar, ?encajar, ?embocar, "
         "?castigar, ?apalear, ?abatir, ?liquidar, ?despachar, ?acabar con, ?estrellar, ?liarse",
         "attack, stab, ?strike, ?hit, ?slash, ?swing, ?smash, ?bash, ?hack, ?cut, ?thrust, ?slice, ?whack, ?club, "
         "?jab, ?skewer, ?lunge, ?bite, ?lash out, finish off, ?crack, ?cleave, ?chop, ?slam, ?bury, ?drive, ?plunge, "
         "?sink, ?impale, ?pummel, ?smack, ?bring, ?take a swing",
         "ataque, ataques, atq, ?golpe, ?golpes, ?tajo, ?estocada, ?punalada, ?cuchillada, melee attack"),
    Verb("shoot", {}, "disparar, abrir fuego, acribillar, tirotear, ?flechar, ?balear, ?descerrajar, ?freir, "
                      "?asaetear, ?rociar, ?dejar volar, apretar el gatillo, soltar la cuerda, hacer fuego",
         "shoot, ?fire, open fire, ?loose, ?blast, ?snipe, pull the trigger, ?open up, ?let fly, ?unload",
         "?tiro, ?disparos, ?shot, ataque a distancia, ranged attack"),
    Verb("throw", {}, "?lanzar, ?arrojar, ?aventar, ?tirar, ?echar, ?mandar, ?enviar",
         "?throw, ?send, ?hurl, ?toss, ?lob, ?launch"),
    Verb("cast", {}, "conjurar, castear, ?invocar, ?canalizar, ?recitar, ?pronunciar, ?murmurar, ?entonar", "cast",
         "?conjuro, ?hechizo, ?truco, ?spell, ?cantrip"),
    Verb("use", {}, "?usar, ?utilizar, ?emplear, ?activar, ?gastar, ?hacer, ?beber, ?beberse, ?tomar, ?tomarse, "
                    "?entrar en, ?leer, ?encender", "?use, ?activate, ?drink, ?quaff, ?enter, ?make, ?take, ?read"),
    Verb("heal", {}, "?curar, ?sanar", "?heal"),
    Verb("heal", {"self": True}, "curarse, sanarse"),
    Verb("draw", {}, "?desenvainar, ?desenfundar, ?sacar, ?empunar, ?coger, ?cambiar a, ?cambiar al, ?equipar",
         "?draw, ?unsheathe, ?pull out, ?take out, ?switch to"),
    Verb("toward", {}, "acercarse, aproximarse, avanzar, ?dirigirse, ?adelantarse, ?encaminarse, ?pegarse, "
                       "?perseguir, ?trabarse, ?arrimarse, ?acudir, ?acortar distancias con, ?acortar distancia con, "
                       "?acortar la distancia con, ?cerrar distancias con, ?cerrar la distancia con, ?abrirse paso, "
                       "?llegar hasta, ?llegar junto a, ?llegar junto al",
         "approach, advance, ?close in, ?close with, ?close, ?head, ?chase, ?engage"),
    Verb("toward", {"unsure": True}, "?rodear, ?flanquear", "?circle, ?flank"),
    Verb("move", {}, "moverse, desplazarse, ?deslizarse, ?arrastrarse, ?plantarse, ?mover, ?ir, ?irse, ?correr, "
                     "?caminar, ?andar, ?colocarse, ?situarse, ?ponerse, ?salir corriendo, ?saltar, ?escabullirse, "
                     "?escurrirse, ?interponerse, ?posicionarse",
         "move, ?go, ?run, ?walk, ?step, ?get, ?stride, ?sneak, ?dart", "?movimiento, ?movement"),
    Verb("away", {}, "alejarse, retroceder, recular, retirarse, replegarse, huir, ?apartarse, ?separarse, ?escapar, "
                     "?echarse atras, poner distancia, tomar distancia, poner tierra de por medio, ganar distancia, "
                     "distanciarse",
         "retreat, back away, back off, fall back, pull back, withdraw, flee, back up"),
    Verb("charge", {}, "?cargar, ?embestir, ?abalanzarse, ?lanzarse, ?arrojarse, ?tirarse", "?charge, ?rush, ?leap"),
    Verb("charge", {"stays": True}, "?ir a por, ?ir por, ?irse a por", "?go for, ?go after"),
    Verb("pass", {}, "pasar turno, pasar el turno, pasar mi turno, pasar este turno, ceder el turno",
         "pass my turn, skip my turn, do nothing, pass this round", "no hago nada, no hace nada"),
    Verb("idle", {},
         "mirar, observar, senalar, gritar, decir, hablar, amenazar, apuntar, sonreir, escupir, maldecir, insultar, "
         "susurrar, vigilar, ver, recordar, ignorar, proteger, salvar, pedir, ordenar, avisar, evitar, odiar, "
         "encarar, girarse, volverse, contemplar, grunir, rezar, dejar, sujetar, apretar, tensar, fallar, alzar, "
         "levantar, enarbolar, elegir, esperar, desafiar, retar, provocar, saludar, estudiar, buscar con la mirada, "
         "fijarse, encargarse de, ocuparse de, centrarse, concentrarse, temer, oir, escuchar, sentir, burlarse, "
         "rugir, animar, preguntar, responder, contestar, agradecer",
         "look, watch, point, shout, yell, say, tell, glare, stare, aim, threaten, smile, grin, curse, see, ignore, "
         "protect, save, ask, avoid, face, turn, nod, raise, miss, choose, heft, grip, wait, focus, taunt, challenge, "
         "study, eye, hear, laugh, roar, snarl, growl, spit, notice, spot, remember",
         "la mirada, una mirada, un vistazo, un grito, una sonrisa, un insulto, un guino, una maldicion, las gracias, "
         "la espalda a, la espalda al, una senal, un gesto, a look, a glance"),
)

MANNERS = (
    Manner("advantage", "ventaja, con ventaja, por la ventaja, advantage, with advantage, adv"),
    Manner("disadvantage", "desventaja, con desventaja, disadvantage, with disadvantage, disadv"),
)

# (terminal of the grammar, sense) → words
GRAMMAR_WORDS = {
    ("JOINT", "and"): "y, e, luego, despues, entonces, acto seguido, a continuacion, and, then",
    ("JOINT", "stop"): "asi que, de modo que, de manera que, por lo que, so",
    ("JOINT", "before"): "antes de, before",
    ("JOINT", "after"): "despues de, luego de, after",
    ("JOINT", "or"): "o, u, o bien, or",
    ("JOINT", "but"): "pero, aunque, but, though, although",
    ("JOINT", "instead"): "sino",
    ("JOINT", "if"): "si, en caso de que, en caso de, a menos que, salvo que, a no ser que, siempre que, if, unless, "
                     "should it, should he, should she, in case, de estar, caso de que",
    ("JOINT", "else"): "si no, en su defecto, en caso contrario, de lo contrario, otherwise, if not, failing that, "
                       "or else, plan b, objetivo secundario, objetivo alternativo, como alternativa, "
                       "alternativamente, secondary target, backup target, fallback",
    ("JOINT", "when"): "cuando, a que, hasta que, until, para cuando, for when, en cuanto, apenas, tan pronto como, "
                       "por si, when, as soon as, once",
    ("JOINT", "aside"): "que, quien, porque, mientras, como, para que, ya que, antes de que, donde, who, that, which, "
                        "because, while, since, as, so that",
    ("JOINT", "purpose"): "para, in order to",
    ("PREP", "to"): "a, al, sobre, en, at, to, on, into, onto, upon, for, objetivo, objetivo principal, target, "
                    "primary target",
    ("PREP", "against"): "contra, vs, against",
    ("PREP", "toward"): "hacia, hasta, en direccion a, en direccion al, toward, towards, up to, over to, closer to",
    ("PREP", "of"): "de, del, desde, of, from",
    ("PREP", "with"): "con, usando, with, using",
    ("PREP", "beside"): "junto a, junto al, al lado de, al lado del, cerca de, cerca del, detras de, detras del, "
                        "frente a, frente al, delante de, delante del, next to, beside, near, behind, adjacent to",
    ("PREP", "past"): "por, entre, tras, through, past, between, by, in",
    ("DET", "the"): "el, mi, mis, su, sus, ese, esa, este, esta, aquel, aquella, esos, esas, the, my, his, its, this, "
                    "their, those",
    ("DET", "a"): "un, una, unos, unas, algun, alguna, an, some",
    ("ARTICLE", "the"): "la, los, las, her",
    ("PRONOUN", "it"): "le, lo, les, ella, him, it, them, ellos",
    ("PRONOUN", "me"): "me, nos, us",
    ("PRONOUN", "you"): "te, os, you",
    ("PRONOUN", "i"): "i, yo, we",
    ("SELF", ""): "mi mismo, mi misma, yo mismo, yo misma, si mismo, si misma, myself, himself, herself",
    ("WHICH", "other"): "otro, otra, other, another, other one, restante, remaining, que quede, que queda, siguiente",
    ("WHICH", "same"): "mismo, misma, same, same one, mismo objetivo, same target",
    ("WHICH", "all"): "ambos, ambas, todos, todas, cada, both, all, each",
    ("ORDINAL", "1"): "primer, primero, primera, 1er, first",
    ("ORDINAL", "2"): "segundo, segunda, second",
    ("ORDINAL", "3"): "tercer, tercero, tercera, third",
    ("ORDINAL", "4"): "cuarto, cuarta, fourth",
    ("ORDINAL", "5"): "quinto, quinta, fifth",
    ("ORDINAL", "6"): "sexto, sexta, sixth",
    ("NUMBER", "1"): "uno, one", ("NUMBER", "2"): "dos, two, ii, un par de", ("NUMBER", "3"): "tres, three, iii",
    ("NUMBER", "4"): "cuatro, four, iv", ("NUMBER", "5"): "cinco, five", ("NUMBER", "6"): "seis, six",
    ("NUMBER", "7"): "siete, seven", ("NUMBER", "8"): "ocho, eight", ("NUMBER", "9"): "nueve, nine",
    ("NUMBER", "10"): "diez, ten", ("NUMBER", "12"): "doce, twelve", ("NUMBER", "15"): "quince, fifteen",
    ("NUMBER", "20"): "veinte, twenty", ("NUMBER", "30"): "treinta, thirty",
    ("CUE", "not"): "no, ni, nunca, jamas, tampoco, nada de, en vez de, en lugar de, paso de, dejo de, renuncio a, "
                    "me niego a, se niega a, descarto, refuse to, refuses to, incapaz de, imposible, olvida lo de, "
                    "olvidad lo de, not, never, don t, dont, doesn t, won t, can t, cannot, didn t, isn t, aren t, "
                    "isnt, wont, cant, doesnt, instead of, rather than, nor",
    ("CUE", "without"): "sin, without",
    ("CUE", "unreal"): "por poco, a punto de, seria, mi idea era, estaria bien, miedo de, miedo a, podria, deberia, "
                       "querria, gustaria, quisiera, encantaria, pienso en, piensa en, pense en, penso en, pensaba, "
                       "pensando en, me planteo, se plantea, ganas de, tentado de, tentada de, tentacion de, iba a, "
                       "queria, ojala, finjo, finge, amago, ademan de, amenazo con, amenaza con, dudo si, duda si, "
                       "no se si, habria, hubiera, podriamos, deberiamos, que alguien, alguien, could, should, would, "
                       "might, think about, thinks about, thinking of, thinking about, consider, considers, "
                       "tempted to, wish, pretend, pretends, was going to, someone, somebody, can i, he can, she can, "
                       "it can, they can, we need to, we must, tenemos que",
    ("CUE", "maybe"): "quiza, quizas, tal vez, a lo mejor, puede que, maybe, perhaps",
    ("CUE", "later"): "proximo turno, proximo asalto, proxima ronda, siguiente turno, siguiente asalto, "
                      "siguiente ronda, turno que viene, asalto que viene, ronda que viene, turno siguiente, "
                      "asalto siguiente, mas tarde, mas adelante, ya luego, next turn, next round, later",
    ("CUE", "before"): "turno pasado, asalto pasado, ronda pasada, turno anterior, asalto anterior, ronda anterior, "
                       "ultimo turno, ultimo asalto, mi ultimo, su ultimo, mi anterior, anterior, antes, ayer, "
                       "hace un momento, acabo de, acaba de, tras haber, tras fallar, last turn, last round, my last, "
                       "earlier, previous",
    ("CUE", "fallen"): "cae, lo carga, la carga, caiga, cayo, caido, caida, cayera, cayese, muere, muera, murio, "
                       "muerto, muerta, muriera, mato, matan, matado, mata, palma, tumban, abaten, rematan, eliminan, "
                       "eliminado, destruido, frito, derribado, abatido, fuera de combate, fuera de alcance, "
                       "ya no esta, no sigue en pie, no llego, no alcanzo, cargan, down, dead, die, dies, died, "
                       "falls, fallen, fell, drops, killed, kill, out of reach, out of range, gone",
    ("CUE", "standing"): "siga en pie, siga vivo, siga viva, sigue vivo, sigue viva, sigue en pie, sigue ahi, "
                         "esta vivo, esta viva, aguanta, sobrevive, still standing, still alive, still up",
    ("CUE", "now"): "ahora, esta vez, este turno, este asalto, esta ronda, now, this time, this turn, this round",
    ("CUE", "except"): "menos el, menos al, menos la, menos a, excepto, salvo, except",
    ("CUE", "paired"): "las dos armas, ambas armas, mis dos armas, sus dos armas, dos armas, both weapons, two weapons",
    ("CUE", "forgot"): "se me olvidaba, se me olvido, olvide, forgot",
    ("CUE", "step"): "un paso, unos pasos, un par de pasos, a step",
    ("CUE", "nears"): "acerque, acerquen, aproxime, a mi alcance, al alcance, a tiro, se me acerca, viene, venga, "
                      "llegue, comes, within reach, in reach, in range, gets close, comes close",
    ("CUE", "again"): "otra vez, de nuevo, nuevamente, vuelvo a, vuelve a, repito, ataque extra, ataque adicional, "
                      "again, extra attack",
    ("CUE", "twice"): "dos veces, doble, 2 veces, x 2, twice",
    ("CUE", "also"): "ademas, tambien, anado, also",
    ("CUE", "back"): "atras, hacia atras, para atras, lejos, en direccion contraria, en direccion opuesta, "
                     "en sentido contrario, back, away, backwards, backward",
    ("CUE", "correct"): "cambio mi accion, cambio de accion, cambio la accion, cambio de idea, cambio de planes, "
                        "cambio de plan, cambio de opinion, corrijo, errata, erratas, correccion, rectifico, edito, "
                        "edit, editado, queria decir, quise decir, me equivoque, me he equivocado, pensandolo mejor, "
                        "pensandolo bien, cambio de objetivo, cambio el objetivo, cambio objetivo, olviden, olvidad, "
                        "ignorad, ignoren, ignora mi, ignora lo, ignore my, ignore the above, ignore that, disregard, "
                        "donde pone, donde dije, donde puse, quiero decir, olvida, anulo, cancelo, retiro lo dicho, "
                        "i meant, meant, correction, scratch that, change of plan, change of plans, "
                        "changing my action, change my action, on second thought, on second thoughts, never mind, "
                        "forget that, cancel",
    ("CUE", "rather"): "mejor, al final, en realidad, cambio, actually, instead",
    ("CUE", "sorry"): "perdon, perdona, digo que, ups, sorry, oops",
    ("CUE", "body"): "cuello, cabeza, pecho, cara, pierna, piernas, brazo, costado, espalda, garganta, vientre, "
                     "tripas, craneo, corazon, ojo, ojos, hombro, rodilla, lomo, hocico, flanco, costillas, torso, "
                     "pescuezo, nuca, crisma, muslo, pata, patas, estomago, barriga, rostro, sien, mandibula, "
                     "shoulder, knee, heart, belly, posicion, neck, head, chest, leg, legs, arm, throat, skull, gut, "
                     "ribs, side",
    # Set phrases whose words would mislead one by one.
    ("FILLER", ""): "lejos de huir, lejos de retroceder, lejos de retirarse, lejos de retirarme, "
                    "cuando llega mi turno, cuando llegue mi turno, cuando me toque, cuando me toca, en mi turno, "
                    "on my turn, nro, la ventaja, una ventaja, su ventaja, the advantage, take advantage, si puedo, "
                    "si se puede, si es posible, si hace falta, si llego, si me da, si me dejas, si no te importa, "
                    "si os parece, a ver si, como si, por si acaso, if i can, if possible, if needed, no dudo en, "
                    "no duda en, no dudo, sin dudarlo, sin dudar, sin pensarlo, sin pensarlo dos veces, sin mas, "
                    "no me queda otra que, no me queda mas remedio que, no tengo mas remedio que, tengo que, voy a, "
                    "va a, paso a, procedo a, me dispongo a, se dispone a, going to, try to, tries to, attempt to, "
                    "attempts to, trato de, trata de, intento, intenta, decido, decide, elijo, n, no °, num, numero, "
                    "number, s, ll, will, se, c c, cac, cuerpo a cuerpo, a distancia, a dos manos, a una mano, "
                    "a quemarropa, a bocajarro, a toda prisa, a toda velocidad, al fin, por fin, de una vez, "
                    "darle ventaja, dar ventaja, ganar ventaja, conseguir ventaja, en guardia, la guardia alta, "
                    "ataque de oportunidad, ataques de oportunidad, opportunity attack, attack of opportunity, "
                    "puntos de golpe, hit points, de golpe, to hit, lo mejor, mi mejor, solo, just, accion, action, "
                    "mi accion, la accion de, uso mi accion para, gasto mi accion en, al menos, a ver, de lleno, "
                    "en serio, con fuerza, con ganas, con todo, con rabia, con cuidado, con todas mis fuerzas, "
                    "con todas sus fuerzas, en su lugar, take the, takes the, en dos, en ese caso, en tal caso, "
                    "in that case, grupo de, in which case, en cuyo caso, pues, bueno, vale, ok, hora de, momento de",
}

# What players call a weapon → words of the names that it may stand for.
WEAPON_WORDS = {
    "espada, espadazo, sword": "espada, sword, longsword, shortsword, greatsword, espadon, mandoble, estoque, "
                               "cimitarra, sable, vibroespada, rapier, scimitar",
    "daga, cuchillo, punal, navaja, navajazo, dagger, knife": "daga, cuchillo, punal, navaja, dagger, knife",
    "arco, flecha, flechas, flechazo, bow, arrow, arrows": "arco, bow, longbow, shortbow",
    "ballesta, virote, ballestazo, crossbow": "ballesta, crossbow",
    "hacha, hachazo, axe": "hacha, axe, handaxe, greataxe, battleaxe",
    "maza, mazo, mazazo, mace": "maza, mazo, mace",
    "martillo, martillazo, hammer": "martillo, hammer, warhammer",
    "garrote, garrotazo, porra, porrazo, clava, cudgel": "garrote, porra, clava, club, cudgel, baton",
    "baston, bastonazo, cayado, staff": "baston, vara, cayado, staff, quarterstaff",
    "lanzazo, lanzada, spear": "lanza, spear",
    "honda, pedrada, hondazo, sling": "honda, sling",
    "pistola, pistol, gun": "pistola, pistol, blaster, revolver, gun",
    "fusil, rifle": "fusil, rifle, subfusil",
    "metralleta, ametralladora, smg": "subfusil, metralleta, ametralladora, submachine",
    "granadas, granadazo, grenades": "granada, grenade",
    "wrench": "llave, wrench",
    "punetazo, punos, puno, patada, cabezazo, desarmado, fist, fists, punch, kick, unarmed": "unarmed, brawl",
}
# What is worth a question when its user has none.
ITEM_WORDS = "pocion, pergamino, elixir, potion, scroll"
# Those that are a blow as well as a weapon.
BLOWS = ("azo", "pedrada", "patada", "punch", "kick")

# Everyday words that are one slip away from a verb or a name, and words that describe without naming.
ORDINARY = (
    "espalda, espaldas, larga, largo, corta, corto, hondo, rato, rama, masa, mala, haga, acero, atajo, atraco, "
    "alcanzo, golpes, guardo, guarda, guardar, llamo, llama, lanzo, lanza, pista, pistas, arca, marco, barco, mano, "
    "manos, fuego, suelo, puerta, pared, tierra, aire, cuerpo, arma, armas, hoja, filo, escudo, enemigo, enemigos, "
    "rival, bicho, objetivo, herido, herida, cercano, cerca, cercana, lado, izquierda, derecha, frente, delante, mas, "
    "tengo, ultimo, ultima, cualquiera, alguno, tiempo, cuidado, cautela, poco, fuerza, paso, pasos, rasgo, rasgos, "
    "amargo, capital, borde, aparto, nearest, closest, wounded, left, right, enemy, door, wall, weapon, blade, "
    "shield, words, start, short, shoe, shore, sport, attach, case, cost, last, fire, stay, side"
)
# What a blow is struck "with" that is no weapon.
NO_WEAPONS = (
    "rabia, furia, ira, alma, fuerzas, impulso, inercia, diestra, zurda, punta, canto, plano, pomo, mango, esperanza, "
    "intencion, bonificador, bono, bonus, tirada, dado, dados, inspiracion, reaccion, principal, primera, movimiento, "
    "turno, might, strength, fury, rage, pommel, edge, point, reaction, inspiration"
)
# fmt: on
