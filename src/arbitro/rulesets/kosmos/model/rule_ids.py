"""The ids by which logs cite rules. They are permanent."""


class Rule:
    SAVE = "kosmos.save"
    ADVANTAGE = "kosmos.advantage"
    TURNS = "kosmos.turns"
    ACTIONS = "kosmos.actions"
    ATTACK = "kosmos.attack"
    IMPAIRED = "kosmos.impaired"
    AUTOFIRE = "kosmos.autofire"
    BLAST = "kosmos.blast"
    DAMAGE = "kosmos.damage"
    CRITICAL = "kosmos.critical"
    SCORES = "kosmos.scores"
    DEATH = "kosmos.death"
    REACTION = "kosmos.reaction"
    MORALE = "kosmos.morale"
    FLEE = "kosmos.flee"
    SHORT_REST = "kosmos.short-rest"
    FULL_REST = "kosmos.full-rest"
    BULKY = "kosmos.bulky"
    DEPRIVED = "kosmos.deprived"
    LUCK = "kosmos.luck"
    HAZARDS = "kosmos.hazards"
    CREATION = "kosmos.creation"
    GEAR = "kosmos.gear"
    BELONGINGS = "kosmos.belongings"
    LEVEL = "kosmos.level"


# The rule behind each status and condition.
RULE_OF = {
    "critical": Rule.CRITICAL,
    "dead": Rule.SCORES,
    "paralyzed": Rule.SCORES,
    "broken": Rule.SCORES,
    "routed": Rule.MORALE,
    "fled": Rule.FLEE,
    "blinded": Rule.HAZARDS,
    "held": Rule.IMPAIRED,
    "prone": Rule.ACTIONS,
}
