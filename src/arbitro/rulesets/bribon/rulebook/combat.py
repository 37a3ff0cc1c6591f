"""The rulebook: fighting and falling."""

from arbitro.engine.ruleset import RuleText
from arbitro.message import _
from arbitro.rulesets.bribon.model.rule_ids import Rule

_COMBAT, _HARM = _("Combat"), _("Falling and dying")

RULES = (
    RuleText(
        Rule.INITIATIVE,
        _COMBAT,
        _("Initiative"),
        _(
            "One d6 opens the fight: on 1–3 the enemies act first, and on 4–6 the party. Rolled again every round "
            "at this table: {initiative_each_round}."
        ),
        _("Within a side, creatures act in the order in which they are listed."),
    ),
    RuleText(
        Rule.TURN,
        _COMBAT,
        _("The turn"),
        _(
            "Move up to 12 m and take one action: attack, try a manoeuvre, cast a spell, move again, or anything "
            "else that is plausible."
        ),
        _("A round lasts 10 seconds. Changing weapons takes the move."),
    ),
    RuleText(
        Rule.DISTANCE,
        _COMBAT,
        _("Distances"),
        _(
            "Short, up to 1.5 m: fists and melee weapons, no ranged weapons and few spells. Medium, up to 12 m: "
            "polearms, ranged weapons and most spells. Long, up to 36 m: ranged weapons and most spells. Far: only "
            "longbows, muskets and siege engines. Nobody shoots while in melee."
        ),
        _("A boundary belongs to the nearer band. To be in melee is to have an enemy who is up at short distance."),
    ),
    RuleText(
        Rule.ATTACK,
        _COMBAT,
        _("Attacks"),
        _("Roll 1d20 plus STR in melee, or plus WIS at range. It hits if it is more than the target's armour Defence."),
        _("A natural 20 always hits, and a natural 1 always misses. Fists deal d4."),
    ),
    RuleText(
        Rule.IMPROVISED,
        _COMBAT,
        _("Improvised attacks"),
        _(
            "The GM may allow an odd attack, and set its reach and a price for missing. A 3 m pole held by its end "
            "reaches that far, and falls from the hand on a miss."
        ),
    ),
    RuleText(
        Rule.DEFENCE_ROLL,
        _COMBAT,
        _("Defence rolls"),
        _("The players may roll to defend instead of the GM rolling to attack. At this table: {players_roll}."),
        _(
            "A PC attacked by a non-PC rolls 1d20 plus armour Defence less 10, and is missed on more than the "
            "Defence of the attacker's ability. The attacker's advantage is the defender's disadvantage, and the "
            "reverse."
        ),
    ),
    RuleText(
        Rule.DAMAGE,
        _COMBAT,
        _("Damage"),
        _(
            "A hit takes the weapon's dice, with no bonus, off the target's HP. The ideal weapon for that enemy, "
            "such as a mace for a skeleton, rolls one die more."
        ),
    ),
    RuleText(
        Rule.COMBAT_ADVANTAGE,
        _COMBAT,
        _("Combat advantage"),
        _(
            "Against a rival who is distracted, lower down, off balance, disarmed or otherwise in trouble, choose: "
            "advantage on the attack or manoeuvre, or both an attack and a manoeuvre on that rival with no "
            "advantage."
        ),
        _("The attack comes first. An unconscious rival also gives combat advantage."),
    ),
    RuleText(
        Rule.MANOEUVRE,
        _COMBAT,
        _("Manoeuvres"),
        _("Shoving, disarming, tripping and grabbing are opposed rolls, and do no damage."),
        _(
            "They are STR against STR at short distance unless the GM says otherwise, and a 1 or a 20 is nothing "
            "special. A shove moves 1.5 m. The tripped, grabbed and disarmed give combat advantage until they stand"
            " (their move), break free (their action, an opposed roll) or rearm (their move). The tripped and the "
            "grabbed cannot move, and a hold ends when the two are parted or the holder falls."
        ),
    ),
    RuleText(
        Rule.CRITICAL,
        _COMBAT,
        _("Critical hits"),
        _(
            "An attacker's natural 20, or a defender's natural 1, rolls one more die of the weapon and takes 1 "
            "quality from the defender's armour."
        ),
        _("Only body armour suffers. At quality 0 it is destroyed, and stops counting."),
    ),
    RuleText(
        Rule.FUMBLE,
        _COMBAT,
        _("Fumbles"),
        _(
            "An attacker's natural 1, or a defender's natural 20, takes 1 quality from the weapon. At 0 it is "
            "destroyed."
        ),
    ),
    RuleText(
        Rule.SHIELD,
        _COMBAT,
        _("Giving up the shield"),
        _("Whoever carries a shield may let it be smashed, and take no damage from one attack."),
        _(
            "The choice comes after the damage is rolled, and a standing order makes it. A critical hit still dents"
            " the armour."
        ),
    ),
    RuleText(
        Rule.CONDITIONS,
        _COMBAT,
        _("Other conditions"),
        _("Spells and the GM can leave a creature in other conditions, for some minutes or until they are ended."),
        _(
            "The distracted, blinded, asleep and paralysed give combat advantage. The blinded attack with "
            "disadvantage. The asleep and paralysed cannot act, and damage wakes a sleeper. The warded have +2 "
            "armour Defence, and the emboldened have advantage on everything."
        ),
    ),
    RuleText(
        Rule.DOWN, _HARM, _("Out of hit points"), _("At exactly 0 HP a character is unconscious. At −1 or less, dead.")
    ),
    RuleText(
        Rule.KO_TABLE,
        _HARM,
        _("The KO table"),
        _(
            "When the fight ends, or someone helps, the unconscious roll 1d6. 1: knocked out. 2: dazed, with "
            "disadvantage on everything for three turns, or half an hour. 3: broken bones, with disadvantage on "
            "STR, DEX and CON until the game session ends. 4: disfigured, losing 1d4 CHA. 5: maimed, losing 2 STR "
            "or DEX for good. 6: dead."
        ),
        _(
            "Only PCs roll, once for each fall, and healing before it wakes them with no roll. On a 1 they stay "
            "unconscious until healed or rested; on 2–5 they wake with {wake_hp} HP. A 5 takes from the higher of "
            "the two, STR on a tie, unless the player chooses. Bonus and Defence fall together, and a bonus may go "
            "below 0."
        ),
    ),
)
