"""Deeds to the ruleset's actions, asking about each target, weapon or condition that the words leave open."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from arbitro.engine.speech import Data, Thing
from arbitro.intake.posts.deeds import ATTACK, STRIKES, TOWARD, Deed
from arbitro.intake.posts.findings import LEAVE_OUT, SKIP, Inquiry, Span
from arbitro.intake.posts.references import Mention
from arbitro.intake.posts.rolls import Roll
from arbitro.intake.posts.scene import Scene
from arbitro.message import Msg, Value, _


class _Open(Exception):
    """The deed is in doubt, or the GM has left it out."""


class Builder:
    def __init__(self, scene: Scene, who: str, inquiry: Inquiry, rolls: Sequence[Roll]) -> None:
        self._scene, self._who, self._inquiry, self._rolls = scene, who, inquiry, rolls
        self._kit = scene.kit(who)
        self._deeds: list[Deed] = []
        self._drawn: Thing | None = None

    def actions(self, deeds: list[Deed]) -> list[tuple[Data, Span]]:
        """Each action, with the words that declared it."""
        self._deeds = deeds
        built: list[tuple[Data, Span]] = []
        for deed in deeds:
            try:
                chosen = self._chosen(deed)
                built += [(self._readied(chosen, action), chosen.extent) for action in self._built(chosen)]
                self._inquiry.mark(chosen.span, "action")
            except _Open:
                continue
        return built

    def _ask(self, topic: str, span: Span, why: Msg, options: Iterable[tuple[str, Value]], nickname: str = "") -> str:
        answer = self._inquiry.ask(topic, span, why, [*options, LEAVE_OUT], nickname=nickname)
        if answer in (None, SKIP):
            raise _Open
        return str(answer)

    def _chosen(self, deed: Deed) -> Deed:
        if deed.rivals:
            offered = [deed, *deed.rivals]
            options = [(str(place), self._inquiry.text(one.extent)) for place, one in enumerate(offered)]
            span = deed.extent.through(offered[-1].extent)
            deed = offered[int(self._ask("either", span, _("The post leaves the choice open."), options))]
        if deed.hedge:
            can_wait = deed.trigger and "ready" in self._scene.vocabulary.keys
            ways = [("now", _("Do it")), *([("ready", _("Ready it for when that happens"))] if can_wait else [])]
            way = self._ask(
                f"if {self._inquiry.text(deed.span)}", deed.hedge, _("It is not clear that this is to be done."), ways
            )
            deed = replace(deed, trigger=deed.trigger if way == "ready" else None)
        return deed

    def _readied(self, deed: Deed, action: Data) -> Data:
        if deed.trigger is None:
            return action
        if isinstance(deed.trigger, Span):
            return {"do": "ready", "when": {"text": self._inquiry.text(deed.trigger)}, "then": action}
        event, mention = deed.trigger
        return {"do": "ready", "when": {event: self._one(mention, deed, self._foes)}, "then": action}

    @property
    def _foes(self) -> list[str]:
        return self._scene.foes(self._who)

    @property
    def _friends(self) -> list[str]:
        return [key for key in self._scene.allies(self._who) if key != self._who]

    def _built(self, deed: Deed) -> list[Data]:
        match deed.verb.frame:
            case "attack" | "shoot" | "throw":
                return self._attacks(deed)
            case "cast" | "heal":
                return self._power(deed)
            case "toward" | "away" | "move":
                return self._move(deed)
            case "charge":
                return self._charge(deed)
            case "draw":
                self._drawn = self._thing(deed, self._kit.weapons)
                return [dict(self._drawn.readying)] if self._drawn.readying else []
            case "pass":
                self._inquiry.reading.passes = True
                return []
        return [self._with_keys(self._own_action(deed), deed)]

    def _own_action(self, deed: Deed) -> Data:
        """One of the ruleset's own verbs."""
        verb, action = deed.verb, dict(deed.verb.action)
        if verb.frame == "choice":
            words = self._scene.ruleset.words
            options = [(str(n), words[str(one.get("kind", one["do"]))]) for n, one in enumerate(verb.options)]
            action = dict(verb.options[int(self._ask("kind", deed.extent, _("Which manoeuvre?"), options))])
        if verb.frame in ("foe", "choice", "ally"):
            action["target"] = self._one(
                self._aims(deed)[0], deed, self._friends if verb.frame == "ally" else self._foes
            )
        elif verb.frame == "help":
            action["ally"] = self._one(self._aims(deed)[0], deed, self._friends)
            action["target"] = self._one(deed.against or Mention(deed.span), deed, self._foes, "against")
        elif verb.frame == "place":
            action["to"] = self._inquiry.text(deed.place) if deed.place else self._nowhere(deed)
        elif verb.frame == "weapon":
            weapon = self._thing(deed, self._kit.weapons).id if deed.thing else None
            action = {key: value or weapon for key, value in action.items() if value or weapon}
        return action

    def _nowhere(self, deed: Deed) -> str:
        self._ask("place", deed.span, _("It doesn't say where to."), [("any", _("Anywhere will do"))])
        return "…"

    def _with_keys(self, action: Data, deed: Deed) -> Data:
        allowed = self._scene.vocabulary.keys[action["do"]]
        keys = {key: value for key, value in deed.keys.items() if key in allowed and key not in action}
        if deed.otherwise and "otherwise" in allowed:
            fallbacks = (key for aim in deed.otherwise for key in self._fallbacks(aim))
            keys["otherwise"] = [key for key in dict.fromkeys(fallbacks) if key != action.get("target")]
        elif deed.otherwise:
            why = _("This action cannot have a fallback.")
            self._ask("no fallback", deed.otherwise[0].span, why, [("drop", _("Declare it without the fallback"))])
        return action | keys

    # Whom

    def _fallbacks(self, mention: Mention) -> list[str]:
        if mention.only or (mention.is_all and not mention.is_guess):
            self._inquiry.mark(mention.span, "target")
            return list(mention.ids)
        options = [*self._scene.options(self._who, mention.ids or self._foes), (SKIP, _("No fallback"))]
        why = _("Who is the fallback, if the first target is down?")
        answer = self._inquiry.ask("fallback", mention.span, why, options, nickname=mention.nickname)
        return [] if answer in (None, SKIP) else [str(answer)]

    def _aims(self, deed: Deed) -> list[Mention]:
        """With no target of its own, a deed takes that of the one beside it: "avanzo y ataco al orco"."""
        if deed.aims:
            return deed.aims
        if deed.trigger and not isinstance(deed.trigger, Span):
            return [deed.trigger[1]]
        wants_foe = deed.verb.frame in (*STRIKES, "foe", "choice", "away") or self._is_harmful(deed)
        lent = [other.aims[0] for other in self._deeds if other.aims and other.verb.frame != "away"]
        if deed.verb.frame in ("toward", "move"):
            return lent[:1] or [Mention(deed.extent)]
        lent = [aim for aim in lent if aim.ids and wants_foe != self._scene.are_allies(self._who, aim.ids[0])]
        return lent[:1] if lent and all(aim.ids == lent[0].ids for aim in lent) else [Mention(deed.extent)]

    def _is_harmful(self, deed: Deed) -> bool:
        return bool(deed.thing and any(thing.aim == "foe" for thing in deed.thing.sense.things))

    def _one(self, mention: Mention, deed: Deed, likely: Sequence[str], topic: str = "whom") -> str:
        scene, found = self._scene, mention.only
        is_unnamed = not mention.ids and not mention.nickname
        if is_unnamed and len(likely) == 1 and not mention.is_described and mention.span.start <= deed.span.start:
            return likely[0]
        if found and (found in likely or found in scene.down or not self._is_friendly_fire(found, likely)):
            self._inquiry.mark(mention.span, "target")
            return found
        if found:
            why = _("{name} is on the same side.", name=scene.state.creatures[found].name)
        elif mention.ids:
            why = _("Which one is meant?")
        else:
            why = _("Nobody here is called that.") if mention.nickname else _("It doesn't say whom.")
        among = dict.fromkeys([*mention.ids, *(likely if len(mention.ids) < 2 else ())])
        return self._ask(topic, mention.span, why, scene.options(self._who, among), mention.nickname)

    def _is_friendly_fire(self, key: str, likely: Sequence[str]) -> bool:
        return self._scene.are_allies(self._who, key) and list(likely) == self._foes

    def _all(self, mention: Mention, deed: Deed, likely: Sequence[str], topic: str = "whom") -> list[str]:
        if not mention.is_all:
            return [self._one(mention, deed, likely, topic)]
        if mention.is_guess:
            options = [("*", _("All of them")), *self._scene.options(self._who, mention.ids)]
            answer = self._ask(topic, mention.span, _("Which ones are meant?"), options)
            return list(mention.ids) if answer == "*" else [answer]
        self._inquiry.mark(mention.span, "target")
        return list(mention.ids)

    # With what

    def _thing(self, deed: Deed, owned: Sequence[Thing]) -> Thing:
        things: Sequence[Thing] = deed.thing.sense.things if deed.thing else owned
        if deed.verb.frame == "throw" and len(things) > 1:
            things = [thing for thing in things if thing.thrown] or things
        if len(things) > 1 and deed.thing and deed.verb.frame != "draw":
            things = [thing for thing in things if thing.kind == "weapon" and not thing.readying] or things
        is_named = deed.thing is not None or deed.verb.frame in ("heal", *STRIKES)
        span = deed.thing.span if deed.thing else deed.span
        if len(things) == 1 and is_named:
            self._inquiry.mark(span, "thing" if deed.thing else "action")
            return things[0]
        why = _("Which one is meant?") if things and is_named else _("The sheet has nothing of that name.")
        offered = {f"{thing.kind}:{thing.id}": thing for thing in things or owned}
        return offered[self._ask("what", span, why, [(key, thing.name) for key, thing in offered.items()])]

    def _weapon(self, deed: Deed) -> Thing | None:
        """The one named; or the one that the verb, or the damage dice, leave no doubt about."""
        weapons = self._kit.weapons
        if deed.thing:
            return self._thing(deed, weapons)
        if self._drawn:
            return self._drawn
        if deed.verb.frame == "shoot" and not deed.verb.action:
            ranged = [thing for thing in weapons if thing.ranged and not thing.thrown]
            ranged = ranged or [thing for thing in weapons if thing.ranged or thing.thrown]
            if len(ranged) > 1 and ranged[0].id == self._in_hand:
                return self._by_dice(ranged)
            return self._thing(deed, [thing for thing in ranged if not thing.readying] or ranged or weapons * 2)
        return self._by_dice(weapons)

    @property
    def _in_hand(self) -> str | None:
        return next(iter(getattr(self._scene.state.creatures[self._who], "holding", ())), None)

    def _by_dice(self, weapons: Sequence[Thing]) -> Thing | None:
        sides = {roll.sides for roll in self._rolls} - {0, 20}
        creature, wants = self._scene.state.creatures[self._who], self._scene.speech.wants
        fitting = [thing for thing in weapons if sides & {want.sides for want in wants(creature, thing.action)}]
        is_single = sum(deed.is_main for deed in self._deeds) == 1 and not any(deed.keys for deed in self._deeds)
        if is_single and len(fitting) == 1 and fitting[0].id not in (self._in_hand, "unarmed", "brawl"):
            return fitting[0]
        return None

    # What

    def _attacks(self, deed: Deed) -> list[Data]:
        weapon = self._weapon(deed)
        base = (weapon.action if weapon else {"do": "attack"}) | deed.verb.action
        if riders := [thing.id for word in deed.riders for thing in word.sense.things[:1]]:
            base["using"] = list(dict.fromkeys(riders))
        aims = self._aims(deed)
        if weapon and weapon.most is None:
            return [self._with_keys(base | {weapon.key: self._everyone(aims, deed, self._foes)}, deed)]
        targets = [self._one(replace(aim, is_all=False), deed, self._foes) for aim in aims]
        return [self._with_keys(base | {"target": target}, deed) for target in dict.fromkeys(targets)]

    def _everyone(self, aims: list[Mention], deed: Deed, likely: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(key for aim in aims for key in self._all(aim, deed, likely)))

    def _power(self, deed: Deed) -> list[Data]:
        powers = [thing for thing in self._kit.things if thing.kind in ("power", "item")]
        healing = [thing for thing in powers if thing.heals and (thing.aim == "ally" or deed.verb.action.get("self"))]
        power = self._thing(deed, healing if deed.verb.frame == "heal" else powers)
        action = dict(power.action)
        if power.aim != "nobody":
            likely = self._foes if power.aim == "foe" else self._scene.allies(self._who)
            is_own = power.kind == "item" and power.aim == "ally" and not deed.aims
            targets = [self._who] if is_own else self._everyone(self._aims(deed), deed, likely)
            action[power.key] = targets if power.key == "targets" else targets[0]
        return [self._with_keys(action, deed)]

    def _move(self, deed: Deed) -> list[Data]:
        action: Data = {"do": "move"}
        if "to" not in deed.keys or deed.targets:
            aim = self._aims(deed)[0]
            # Several creatures together lie in one direction: that of the nearest.
            aim = replace(aim, ids=(self._scene.options(self._who, aim.ids)[0][0],)) if aim.is_all and aim.ids else aim
            key = "away" if deed.verb.frame == "away" else "toward"
            likely = self._foes if key == "away" and not aim.only else [*self._foes, *self._friends]
            action[key] = self._one(aim, deed, likely)
            deed = replace(deed, keys={key: value for key, value in deed.keys.items() if key != "to"})
        return [self._with_keys(action, replace(deed, otherwise=[]))]

    def _charge(self, deed: Deed) -> list[Data]:
        """Going for someone is a move if a blow follows. Alone, it may be either or both."""
        move, blow = replace(deed, verb=TOWARD), replace(deed, verb=ATTACK)
        if any(other.is_main for other in self._deeds):
            return self._move(move)
        way = "attack" if deed.verb.action.get("stays") else "both"
        if not deed.thing and not self._rolls:
            ways = [("both", _("Approach and attack")), ("attack", _("Only attack")), ("move", _("Only approach"))]
            way = self._ask("charge", deed.extent, _("Is this a move, an attack or both?"), ways)
        return [*(self._move(move) if way != "attack" else []), *(self._attacks(blow) if way != "move" else [])]
