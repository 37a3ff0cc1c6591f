"""Making a deed of a verb and the words that go with it, if they fit what that verb takes."""

from dataclasses import replace

from arbitro.engine.speech import Verb
from arbitro.intake.posts.deeds import AIMED, ATTACK, AWAY, CAST, STRIKES, TOWARD, Deed, measures
from arbitro.intake.posts.findings import Span
from arbitro.intake.posts.grammar import Clause, Parts, Phrase, Word
from arbitro.intake.posts.letters import listed
from arbitro.intake.posts.references import Mention, References
from arbitro.intake.posts.scene import Carried, Scene
from arbitro.intake.posts.standpoint import Predicate
from arbitro.intake.posts.vocabulary import ORDINARY
from arbitro.intake.posts.words import NO_WEAPONS

# How the verbs begin that take up a weapon, that take aim, and that let go or merely brandish.
_TAKING_UP = (
    *listed("alz, levant, agarr, sac, empun, desenv, desenf, apriet, apunt, coj, tens, bland, enarbol"),
    *listed("heft, rais, grip, draw"),
)
_TAKING_AIM = tuple(listed("apunt, encar, me encar, se encar, me ocup, me centr, se centr, aim, fac, focus"))
_TAKING_AIM += ("senal", "elig", "point", "choos")
_NO_BLOW = ("suelt", "solt", "bland", "met", "da", "doy", "bring", "brought")
# Those that are a blow only if no other object follows, unlike in "le corto el paso".
_LIGHT = (*_NO_BLOW, "di", "cort", "peg", "sacud", "cut", "swing")
_NO_WEAPONS = (ORDINARY - {"escudo", "shield"}) | set(listed(NO_WEAPONS))
_LENGTHS = ("metros", "casilla", "casillas", "metres", "meters", "square", "squares")
_PLACES = ("en", "in", "on", "into")
_UNAIMED = ("alone", "place", "weapon", "draw", "ready", "pass", "use")


class Frames:
    def __init__(self, scene: Scene, who: str, references: References, sentence: Span) -> None:
        self._scene, self._who, self._references, self._sentence = scene, who, references, sentence
        self._weapon: Word | None = None
        self._mentioned: Word | None = None
        self._aimed: list[Mention] = []

    def mentions(self, parts: Parts) -> list[Mention]:
        """In "al cuello del orco" it is the orc that is aimed at."""
        found = []
        body = [word.span.end for word in parts.every("CUE") if word.sense == "body"]
        for phrase in parts.phrases:
            if mention := self._references.of(phrase):
                of_body = phrase.preposition == "of" and any(0 < phrase.span.start - end < 12 for end in body)
                is_remote = len(phrase.every("WORD")) > 2 and bool(mention.ids)
                found.append(
                    replace(mention, preposition="to" if of_body else "past" if is_remote else mention.preposition)
                )
        return found

    def remember(self, clause: Clause, mentions: list[Mention], is_heading: bool) -> None:
        """The weapon of "alzo la espada y ataco", and the target of "apunto al orco y disparo"."""
        parts = clause.parts
        takes_aim = is_heading or any(verb.text.startswith(_TAKING_AIM) for verb, _rest in clause.predicates)
        verb = clause.predicates[0][0].span if clause.predicates else None
        named = [m for m in mentions if m.ids and m.preposition not in ("of", "past")]
        named = [m for m in named if m.preposition or (verb and m.span > verb)]
        friends = [m for m in named if self._scene.are_allies(self._who, m.ids[0])]
        takes_aim |= bool(friends) and not verb
        if takes_aim and len(named) == 1 and not parts.has("not"):
            self._aimed = named
        held = [phrase.find("THING") for phrase in parts.phrases if phrase.preposition in ("", "with")]
        weapon = next((w for w in held if w and w.sense.kind == "weapon" and w.sense.things), None)
        self._mentioned = weapon or self._mentioned
        if clause.predicates and clause.predicates[0][0].text.startswith(_TAKING_UP) and not parts.has("not"):
            self._weapon = weapon

    def deed(self, predicate: Predicate) -> Deed | None:
        form, parts = predicate.form, predicate.parts
        things = [thing for phrase in parts.phrases if (thing := _thing_in(phrase, form.verb))]
        deed = Deed(form.verb, predicate.word.span, keys=measures(parts), is_past=form.mood == "past")
        deed.riders = [thing for thing in things if thing.sense.kind == "rider"]
        deed.thing = min((thing for thing in things if thing.sense.kind != "rider"), key=_vagueness, default=None)
        pronouns = {word.text for word in parts.every("PRONOUN") if word.sense == "it"}
        pronouns |= {"his"} if any(map(_is_part_of_someone, predicate.rest.phrases)) else set()
        pronouns -= {"lo", "la", "los", "las"} if form.verb.frame == "move" else set()
        if form.verb.frame in STRIKES and (pronouns or not form.loose or form.verb.frame == "shoot"):
            # With the target named, the "lo" of "lo estrello contra el orco" is the weapon.
            is_wielded = pronouns & {"lo", "la", "it"} and any(m.ids and m.preposition for m in predicate.mentions)
            deed.thing = deed.thing or (self._mentioned if is_wielded else None) or self._weapon
        if deed.thing and deed.thing.sense.kind != "weapon":
            deed.verb = Verb(
                "cast", {"self": True} if form.verb.action.get("self") or form.verb.frame == "charge" else {}
            )
        elif deed.thing and (form.verb.frame == "use" or predicate.word.text.startswith(("embis", "embes"))):
            deed.verb = ATTACK
        elif not deed.thing and deed.verb.frame == "attack":
            deed.thing = _unknown_weapon(predicate.rest)
        if predicate.word.text == "tiro" and not things and not predicate.lead.phrases:
            # It is a shot, unless something else is thrown or someone is thrown somewhere.
            others = [
                phrase.preposition
                for phrase in predicate.rest.phrases
                if phrase.find("WORD") and phrase.find("DET") and not phrase.find("NAME")
            ]
            deed.verb, deed.hedge = (
                Verb("throw") if "" in others else deed.verb,
                self._sentence if "past" in others else None,
            )
        is_heading = any(mention.ids and mention.preposition == "toward" for mention in predicate.mentions)
        if (
            (is_heading or (parts.has("step") and parts.has("back")))
            and predicate.word.text in ("doy", "da", "dar")
            and not deed.thing
        ):
            # "Doy dos zancadas hacia el orco".
            deed.verb = TOWARD
        fits = self._aim_move(deed, parts, predicate.mentions) if deed.is_move else self._aim(deed, predicate)
        if not deed.aims and (pronouns or form.has_object) and deed.verb.frame not in _UNAIMED:
            antecedent = self._references.antecedent(self._wants_ally(deed), self._sentence)
            deed.aims, deed.is_inferred = [antecedent] if antecedent else [], True
            is_plain = not predicate.rest.inside("WORD") or (
                form.verb.frame in ("attack", "shoot") and not predicate.word.text.startswith(_LIGHT)
            )
            fits |= bool(antecedent) and form.verb.frame not in ("use", "throw") and is_plain
            fits |= bool(antecedent and deed.thing) and form.verb.frame in STRIKES
        elif not deed.aims and deed.verb.frame not in _UNAIMED and not deed.is_move:
            fits |= self._aim_by_context(deed, predicate)
        if not deed.aims and (other := _direct_object(predicate.rest)):
            # What is pushed in "empujo la tapa" is not the foe of the next clause.
            deed.aims = [Mention(other.span, is_described=True)] if deed.verb.frame == "foe" else []
            deed.hedge = self._sentence if deed.is_move else deed.hedge
        is_firm = not form.loose and (form.mood != "gerund" or predicate.lead.has("i"))
        return deed if (fits or is_firm) and deed.verb.frame != "use" else None

    def _aim_by_context(self, deed: Deed, predicate: Predicate) -> bool:
        """Whether a weapon is swung at someone named before it: "charges at the orc and swings her sword"."""
        wants_ally = self._wants_ally(deed)
        deed.aims = [aim for aim in self._aimed if self._scene.are_allies(self._who, aim.ids[0]) == wants_ally]
        deed.is_inferred = bool(deed.aims)
        before = self._references.antecedent(False, self._sentence)
        is_swung = deed.verb.frame == "attack" and deed.thing is not None and not predicate.rest.inside("WORD")
        is_near = (
            before is not None and before.span >= self._sentence and before.preposition in ("to", "toward", "against")
        )
        is_shot = deed.thing is not None and deed.thing.text in ("flecha", "virote")
        return is_swung and is_near and (is_shot or not predicate.word.text.startswith(_NO_BLOW))

    def move_beside(self, predicate: Predicate) -> Deed | None:
        """The move in "esprinto hacia el orco" and "me retiro 6 m"."""
        goals = [m for m in predicate.mentions if m.ids and m.preposition == "toward"]
        origins = [m for m in predicate.mentions if m.ids and m.preposition == "of"]
        keys = measures(predicate.rest)
        if goals or keys or (origins and predicate.rest.has("back")):
            return Deed(TOWARD if goals else AWAY, predicate.word.span, (goals or origins)[:1], keys=keys)
        return None

    def _wants_ally(self, deed: Deed) -> bool | None:
        if deed.is_move:
            return False if deed.verb.frame in ("charge", "away") else None
        if deed.thing and deed.thing.sense.things:
            return bool(deed.thing.sense.things[0].aim == "ally")
        return deed.verb.frame in ("ally", "heal", "help")

    def _aim(self, deed: Deed, predicate: Predicate) -> bool:
        """Whether the clause has what an everyday verb needs to be a declaration."""
        frame, form, rest = deed.verb.frame, predicate.form, predicate.rest
        if frame in ("alone", "ready"):
            return form.mood != "gerund" and all(phrase.preposition in ("toward", "of") for phrase in rest.phrases[:1])
        if frame in ("draw", "weapon"):
            return deed.thing is not None
        if frame == "place":
            goals = [p.words[1] for p in rest.phrases if p.preposition in ("to", "toward", "past") and p.words[1:]]
            deed.place = goals[0].span.through(rest.phrases[-1].words[-1].span) if goals else None
            return False
        named = [mention for mention in predicate.mentions if mention.ids and mention.preposition in AIMED]
        if deed.thing and any(thing.most is None for thing in deed.thing.sense.things):
            named = named or [m for m in predicate.mentions if m.is_all and m.preposition == "past"]
        sided = [m for m in named if self._scene.are_allies(self._who, m.ids[0]) == self._wants_ally(deed)]
        unknown = [m for m in predicate.mentions if not m.ids and m.preposition in ("to", "against")]
        if predicate.parts.has("it") or form.has_object:
            # "Le clavo la daga en la corva" says where, not whom.
            places = [phrase.span for phrase in rest.phrases if phrase.words[0].text in _PLACES]
            unknown = [mention for mention in unknown if mention.span not in places]
        parts_of_them = [phrase.span for phrase in rest.phrases if _is_part_of_someone(phrase)]
        unknown = [mention for mention in unknown if mention.span not in parts_of_them]
        deed.aims = sided or named or [mention for mention in unknown[:1] if mention.is_described]
        if frame == "help":
            deed.against = next((m for m in predicate.mentions if m.ids and m not in sided), None)
        if deed.verb.action.get("self"):
            deed.aims = [Mention(deed.span, (self._who,))]
        if deed.thing and deed.thing.sense.kind != "weapon":
            return True
        if form.verb.frame == "use":
            return bool(deed.thing and sided)
        if frame == "throw" and not deed.thing:
            # Something is thrown or cast, and the sheet has nothing of that name.
            what = [phrase for phrase in rest.phrases if not phrase.preposition and not phrase.find("NAME")]
            deed.verb, deed.span = CAST, deed.span.through(what[0].span) if what else deed.span
            return bool(named and what)
        is_armed = deed.thing is not None and frame in STRIKES
        return bool(sided) or (
            is_armed
            and not (deed.aims and not deed.aims[0].nickname)
            and bool(unknown or frame != "attack" or form.mood == "noun")
        )

    def _aim_move(self, deed: Deed, parts: Parts, mentions: list[Mention]) -> bool:
        others = [mention for mention in mentions if mention.ids != (self._who,)]
        goals = [m for m in others if m.ids and m.preposition in (*AIMED, "beside")]
        if deed.verb.frame == "move" and not goals:
            # "Voy con Ana".
            goals = [
                m for m in others if m.only and m.preposition == "with" and self._scene.are_allies(self._who, m.only)
            ]
        origins = [m for m in others if m.ids and m.preposition == "of"]
        has_goal = bool(goals and goals[0].preposition)
        if deed.verb.frame == "away" or parts.has("back"):
            deed.verb = TOWARD if has_goal and not origins else AWAY
        elif deed.verb.frame == "move" and (goals or origins):
            deed.verb = TOWARD if goals else AWAY
        is_away = deed.verb.frame == "away"
        ends_armed = (
            deed.thing and parts.phrases[-1].preposition == "with" and parts.phrases[-1].words[-1] is deed.thing
        )
        if (
            deed.verb.frame == "toward"
            and ends_armed
            and has_goal
            and not self._scene.are_allies(self._who, goals[0].ids[0])
        ):
            # "Voy hacia el orco con la espada" may end in a blow.
            deed.verb, deed.thing = Verb("charge"), None
        deed.aims = ((origins or goals) if is_away else goals)[:1]
        fits = bool(deed.aims or deed.keys.keys() & {"metres", "to"} or (is_away and parts.has("back")))
        is_unmeasured = any(word.text in _LENGTHS for word in parts.inside("WORD"))
        if (is_unmeasured or (parts.has("step") and not deed.aims)) and "metres" not in deed.keys:
            deed.hedge = self._sentence
        roles = ("of",) if is_away else ("to", "toward", "against")
        deed.aims = deed.aims or [m for m in others if not m.ids and m.preposition in roles and m.span > deed.span][:1]
        return fits


def _direct_object(rest: Parts) -> Phrase | None:
    first = next(iter(rest.phrases), None)
    return (
        first
        if first and first.words[0].sense == "the" and not first.find("NAME") and not first.find("THING")
        else None
    )


def _is_part_of_someone(phrase: Phrase) -> bool:
    """As in "at his knees"."""
    return (
        phrase.preposition == "to" and not phrase.find("NAME") and any(w.text in ("his", "its") for w in phrase.words)
    )


def _unknown_weapon(rest: Parts) -> Word | None:
    """The "silla" of "le pego con la silla", as a weapon that the sheet lacks."""
    words = rest.phrases[-1].words if rest.phrases and rest.phrases[-1].preposition == "with" else []
    if (
        [word.kind for word in words] != ["PREP", "DET", "WORD"]
        or words[1].sense != "the"
        or words[2].text in _NO_WEAPONS
    ):
        return None
    return Word("THING", Carried("weapon", ()), words[2].span, words[2].text)


def _thing_in(phrase: Phrase, verb: Verb) -> Word | None:
    """Part of a power's name, such as "manos", is an everyday word unless something is being cast."""
    thing = phrase.find("THING")
    if thing is None or thing.sense.kind == "weapon":
        return thing
    if thing.sense.kind == "rider":
        return None if thing.sense.partly and len(thing.text) < 6 else thing
    is_harmless = bool(thing.sense.things) and thing.sense.things[0].aim != "foe"
    is_incidental = phrase.preposition not in ("", "with") or (verb.frame == "attack" and phrase.find("DET"))
    if (verb.frame in ("attack", "shoot") and is_harmless) or (thing.sense.partly and is_incidental):
        return None
    return (
        thing
        if verb.frame in (*STRIKES, "cast", "use", "heal")
        or (verb.frame == "charge" and thing.sense.things and thing.sense.things[0].aim == "ally")
        else None
    )


def _vagueness(thing: Word) -> tuple[object, ...]:
    """Of two things in a clause, the one that is owned and named in full, and a power before a weapon."""
    return (
        not thing.sense.things and thing.sense.kind == "weapon",
        thing.sense.partly,
        thing.sense.kind == "weapon",
        len(thing.sense.things),
    )
