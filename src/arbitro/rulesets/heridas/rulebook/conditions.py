"""The rulebook: conditions."""

from arbitro.engine.ruleset import RuleText
from arbitro.message import _
from arbitro.rulesets.heridas.model.rule_ids import Rule

_CONDITIONS = _("Conditions")

RULES = (
    RuleText(
        Rule.FRIGHTENED,
        _CONDITIONS,
        _("frightened"),
        _(
            "It cannot willingly go nearer to what it fears. While that is in sight, its attacks and checks have "
            "disadvantage."
        ),
    ),
    RuleText(
        Rule.STUNNED,
        _CONDITIONS,
        _("stunned"),
        _(
            "It is incapacitated, stays where it is and can only mumble. It fails every STR and DEX save, and "
            "attackers have advantage."
        ),
    ),
    RuleText(
        Rule.BLINDED,
        _CONDITIONS,
        _("blinded"),
        _("Any roll that needs sight fails. It attacks with disadvantage, and is attacked with advantage."),
    ),
    RuleText(
        Rule.PRONE,
        _CONDITIONS,
        _("prone"),
        _(
            "It attacks with disadvantage. Adjacent attackers have advantage against it, and those farther off "
            "have disadvantage."
        ),
    ),
    RuleText(Rule.POISONED, _CONDITIONS, _("poisoned"), _("Its attacks and its checks have disadvantage.")),
    RuleText(
        Rule.FATIGUE,
        _CONDITIONS,
        _("fatigue"),
        _(
            "Each level adds to those before it. At 1, checks have disadvantage. At 2, speed is halved. At 3, "
            "attacks and saves have disadvantage. At 4, maximum HP are halved, and current HP cannot exceed that. "
            "At 5, speed is 0. At 6 the creature dies."
        ),
    ),
    RuleText(
        Rule.GRAPPLED,
        _CONDITIONS,
        _("grappled"),
        _(
            "Its speed is 0, whatever bonuses it has. It is freed when its holder is incapacitated or is no longer "
            "within reach."
        ),
    ),
    RuleText(
        Rule.CHARMED,
        _CONDITIONS,
        _("charmed"),
        _(
            "It will not attack its charmer nor aim harmful spells there. The charmer's social rolls against it "
            "have advantage."
        ),
    ),
    RuleText(
        Rule.RESTRAINED,
        _CONDITIONS,
        _("restrained"),
        _(
            "Its speed is 0, whatever bonuses it has. Its attacks and DEX saves have disadvantage, and attackers "
            "have advantage."
        ),
    ),
    RuleText(Rule.INCAPACITATED, _CONDITIONS, _("incapacitated"), _("It neither acts nor reacts.")),
    RuleText(
        Rule.UNCONSCIOUS,
        _CONDITIONS,
        _("unconscious"),
        _(
            "It is incapacitated, still, silent and unaware. It lets go of what it held and falls prone, and wakes "
            "that way. It fails every STR and DEX save. Attackers have advantage, and every hit from an adjacent "
            "one is critical."
        ),
    ),
    RuleText(
        Rule.INVISIBLE,
        _CONDITIONS,
        _("invisible"),
        _(
            "Only magic or special senses see it, and it can hide as if in darkness, though sounds and footprints "
            "may betray where it is. It attacks with advantage, and is attacked with disadvantage."
        ),
    ),
    RuleText(
        Rule.PARALYZED,
        _CONDITIONS,
        _("paralysed"),
        _(
            "It is incapacitated, still and silent. It fails every STR and DEX save. Attackers have advantage, and "
            "every hit from an adjacent one is critical."
        ),
    ),
    RuleText(
        Rule.PETRIFIED,
        _CONDITIONS,
        _("petrified"),
        _(
            "It and its mundane gear are stone: ten times as heavy, ageless, incapacitated, still, silent and "
            "unaware. It fails every STR and DEX save, and attackers have advantage. It resists all damage. Poison "
            "and disease cannot touch it, and any that it had wait until it is flesh again."
        ),
    ),
    RuleText(Rule.DEAFENED, _CONDITIONS, _("deafened"), _("Any roll that needs hearing fails.")),
)
