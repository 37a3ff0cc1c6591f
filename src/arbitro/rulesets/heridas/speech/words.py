"""The words with which players declare the actions of heridas."""

from arbitro.engine.speech import Manner, Verb

# fmt: off
VERBS = (
    Verb("alone", {"do": "dodge"}, "?esquivar, ?defenderse, ?cubrirse, ?protegerse", "?dodge, ?defend, ?defend myself",
         "la accion de esquivar, a la defensiva, defensivamente, accion de esquivar, accion de esquiva, "
         "accion esquivar, defensa total, posicion defensiva, postura defensiva, combate defensivo, en defensiva, "
         "?esquiva, ?defensiva, dodge action, on the defensive, defensively, defensive stance, total defense, "
         "full defense"),
    Verb("alone", {"do": "disengage"}, "retirarse, destrabarse, desengancharse", "disengage, withdraw",
         "?retirada, en retirada, accion de retirada"),
    Verb("alone", {"do": "dash"}, "esprintar, usar correr", "dash, ?sprint",
         "uso mi accion para correr, gasto mi accion en correr, mi accion para correr, mi accion en correr, "
         "la accion de correr, accion de correr, accion correr, accion para correr, accion en correr, "
         "accion de carrera, doble movimiento, movimiento doble, ?carrera, double move"),
    Verb("alone", {"do": "stand"}, "levantarse, incorporarse, ponerse en pie, ponerse de pie, ?pararse",
         "stand up, get up, get back up, stand back up, get to my feet, get to her feet, get to his feet, ?stand",
         "to my feet, to his feet, to her feet"),
    Verb("alone", {"do": "hide"}, "esconderse, ocultarse", "hide"),
    Verb("alone", {"do": "search"}, "?buscar", "?search", "accion de buscar, search action"),
    Verb("alone", {"do": "escape"},
         "zafarse, soltarse, liberarse, escapar de la presa, escapar del agarre, romper la presa, romper el agarre",
         "break free, escape the grapple, break the grapple"),
    Verb("alone", {"do": "release"}, "soltar la presa, soltar el agarre", "release the grapple"),
    Verb("foe", {"do": "trip"}, "derribar, tumbar, zancadillear, tirar al suelo, hacer tropezar, hacer caer",
         "trip, knock down, knock prone",
         "derribo, zancadilla, ?al suelo"),
    Verb("foe", {"do": "shove"}, "empujar", "shove, push", "empujon, empellon"),
    Verb("foe", {"do": "grapple"}, "apresar, ?agarrar, ?sujetar, inmovilizar", "grapple, ?grab", "?presa, agarre"),
    Verb("foe", {"do": "disarm"}, "desarmar", "disarm", "?quitarle, ?arrebatarle"),
    Verb("foe", {"do": "demoralize"}, "desmoralizar, intimidar, amedrentar", "demoralize, demoralise, intimidate"),
    Verb("foe", {"do": "overrun"}, "embestir, arrollar, atropellar", "overrun", "embestida"),
    Verb("choice", nouns="maniobra, manoeuvre, maneuver",
         options=({"do": "trip"}, {"do": "shove"}, {"do": "grapple"}, {"do": "disarm"})),
    Verb("help", {"do": "help"}, "?ayudar, ?asistir, echar una mano", "?help, ?assist", "accion de ayuda, help action"),
    Verb("ally", {"do": "stabilize"}, "estabilizar, ?vendar, ?socorrer, ?auxiliar, cortar la hemorragia, "
                                      "detener la hemorragia, parar la hemorragia", "stabilize, stabilise",
         "primeros auxilios, first aid"),
    Verb("ready", {"do": "ready"}, "?preparar, ?prepararse, guardarse la accion, guardar la accion, "
                                   "reservar la accion, preparar accion, preparar una accion, preparar mi accion",
         "?ready, ready an action, ready my action, hold my action", "accion preparada, readied action"),
    Verb("weapon", {"do": "interact", "sheathe": None}, "?envainar, ?enfundar, ?guardar", "?sheathe, ?stow, ?put away"),
)

MANNERS = (
    Manner("offhand", "mano torpe, mano mala, otra mano, segunda arma, mano secundaria, arma secundaria, offhand, "
                      "off hand, other hand"),
    Manner("bonus", "accion adicional, accion bonus, accion extra, adicional, accion astuta, bonus action, "
                    "cunning action"),
)
# fmt: on
