"""Which spell `skilled` casts, if any is worth more than a second with a weapon."""

from typing import Any, Final

from fracas.core.options import Number, Option
from fracas.core.questions import Question
from fracas.core.routes import AWAY, STAY, TOWARD, Intent
from fracas.games.gurps.notation import MISSILE_SECONDS
from fracas.games.gurps.rules import (
    afflictions,
    casting,
    declaring,
    defense_skill,
    guard,
    spells,
    upkeep,
    wards,
)
from fracas.games.gurps.rules.guard import Threat
from fracas.games.gurps.rules.weapons import Mode
from fracas.games.gurps.spellbook import ASKED, KnownSpell
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.tactics import appraisal
from fracas.games.gurps.tactics.arsenal import Arsenals, spare_fp
from fracas.games.gurps.tactics.worth import chance, spell_worth
from fracas.games.gurps.terms import DEFENSE_ROLL, DODGE_ROLL, DR, NO_DEFENSE

#: No spell is cast at a skill under this, or for less worth a second than this.
_LONG_SHOT: Final = 8
_TRIFLE: Final = 0.02
#: Damage has only to beat a weapon's, which may be very little against a great beast.
_SCRATCH: Final = 0.001
_LONGEST_CASTING: Final = 6
_WIDEST_AREA: Final = 4
#: The blows that a protection can be expected to meet.
_BLOWS_TO_COME: Final = 2.5
#: The share of a blow that each point of DR stops, and what a point of anything else is worth.
_ARMOR_POINT: Final = 0.15
_OTHER_POINT: Final = 0.025
#: Someone who is not yet in danger is healed less eagerly, and someone about to fall more.
_SCRATCHED: Final = 0.2
_HURT: Final = 0.7
_FALLING: Final = 1.5
#: What a casting is worth to someone who may well be hit in the middle of it.
_UNDER_THREAT: Final = 0.6
_BETTER_THAN_A_DEFENSE: Final = 0.15
_WORTH_A_WARD: Final = 0.05


class Working:
    """One way to cast a spell."""

    def __init__(
        self, spell: KnownSpell, subject: Fighter, levels: int, radius: int, worth: float
    ) -> None:
        self.spell = spell
        self.subject = subject
        self.levels = levels
        self.radius = radius
        #: For each second that it takes, allowing for the energy that it uses up.
        self.worth = worth


def spare_energy(caster: Fighter) -> int:
    return caster.energy + spare_fp(caster)


def _rate(caster: Fighter, worth: float, seconds: int, price: int) -> float:
    foe = caster.nearest_foe()
    if seconds > 1 and foe is not None and foe.stun is None and caster.distance_to(foe) <= 2:
        worth *= _UNDER_THREAT
    return worth / seconds / (1 + price / (1.0 + spare_energy(caster)))


def best_working(
    caster: Fighter, target: Fighter | None, arsenals: Arsenals, only: KnownSpell | None = None
) -> Working | None:
    best: Working | None = None
    for spell in caster.profile.spells.values():
        if (only is not None and spell is not only) or not _is_usable(caster, spell):
            continue
        for working in _workings(caster, spell, target, arsenals):
            least = _SCRATCH if spell.damage else _TRIFLE
            if working.worth > (least if best is None else max(least, best.worth)):
                best = working
    return best


def _is_usable(caster: Fighter, spell: KnownSpell) -> bool:
    fixed = not spell.open_ended and spell.seconds != ASKED and spell.duration != ASKED
    quick = spell.seconds <= _LONGEST_CASTING and not spell.specially_resisted
    affordable = declaring.price(caster, spell, 1, 1) <= spare_energy(caster)
    allowed = declaring.forbids(caster, spell) is None
    return spell.modelled and fixed and quick and affordable and allowed


def _workings(
    caster: Fighter, spell: KnownSpell, target: Fighter | None, arsenals: Arsenals
) -> list[Working]:
    if spell.held:
        return [] if target is None else _attacks(caster, spell, target, arsenals)
    found: list[Working] = []
    for subject in _subjects(caster, spell):
        for radius in range(1, _WIDEST_AREA + 1) if spell.kind == "area" else range(1):
            if spells.effective_skill(caster, spell, subject, radius) < _LONG_SHOT:
                continue
            for levels in range(1, spell.levels + 1):
                scale = spells.scale(spell, subject, radius)
                price, seconds = spell.price(levels, scale), spell.time(levels, scale)
                if price > spare_energy(caster) or seconds > _LONGEST_CASTING:
                    break
                worth = _worth_around(caster, spell, subject, levels, radius, arsenals)
                rate = _rate(caster, worth, seconds, price)
                found.append(Working(spell, subject, levels, radius, rate))
    return found


def _subjects(caster: Fighter, spell: KnownSpell) -> list[Fighter]:
    fighters = caster.scene.fighters
    return [
        each for each in fighters if each.active and (each.side != caster.side) == spell.harmful
    ]


def _worth_around(
    caster: Fighter,
    spell: KnownSpell,
    subject: Fighter,
    levels: int,
    radius: int,
    arsenals: Arsenals,
) -> float:
    level = spells.effective_skill(caster, spell, subject, radius)
    worth = 0.0
    for each in casting.within(caster, spell, subject, radius) if radius else [subject]:
        worth += _worth_to(caster, spell, each, levels, level, arsenals)
    return worth


def _best_to_finish_on(caster: Fighter, arsenals: Arsenals) -> Fighter | None:
    """For the casting under way, now that everyone has moved. Nobody, if it is best given up."""
    begun, spell = caster.casting, declaring.under_way(caster)
    if begun is None or spell is None:
        return None
    if spell.held or not spell.modelled:
        return begun.subject
    best: Fighter | None = None
    highest = 0.0
    for subject in _subjects(caster, spell):
        price = spell.price(begun.levels, spells.scale(spell, subject, begun.radius))
        worth = _worth_around(caster, spell, subject, begun.levels, begun.radius, arsenals)
        if worth > highest and price <= spare_energy(caster):
            best, highest = subject, worth
    return best


def _worth_to(
    caster: Fighter,
    spell: KnownSpell,
    subject: Fighter,
    levels: int,
    level: int,
    arsenals: Arsenals,
) -> float:
    """To the caster's side, of the spell being cast at this effective skill."""
    friend = subject.side == caster.side
    lasting = subject.effects.find(subject, spell.label) is not None
    if not spell.harmful:
        worth = _healing(spell, subject, levels) if spell.heals else 0.0
        worth += 0.0 if lasting else _protection(spell, subject, levels, arsenals)
        return chance(level) * (worth if friend else -worth)
    ailment = None if spell.malady is None else spell.malady.ailment
    lasting = lasting or (
        ailment is not None and subject.effects.find(subject, ailment.label) is not None
    )
    if not spell.damage and (lasting or subject.stun is not None):
        return 0.0
    worth = spell_worth(spell, subject.profile, levels) * _chance_to_work(spell, subject, level)
    if not spell.damage:
        worth *= max(0.3, float(subject.hp) / float(subject.profile.hp))
    return -2 * worth if friend else worth


def _chance_to_work(spell: KnownSpell, subject: Fighter, level: int) -> float:
    """A Quick Contest between equals is about even, and each point of advantage about a tenth."""
    against = spell.resistance
    if against is None:
        return chance(level)
    theirs = afflictions.attribute_of(subject, against.attribute) + against.modifier
    theirs += subject.profile.magic_resistance
    lead = min(level, max(spells.CONTEST_LIMIT, theirs)) - theirs
    return min(chance(level), max(0.02, 0.45 + 0.085 * float(lead)))


def _healing(spell: KnownSpell, subject: Fighter, levels: int) -> float:
    need = (
        _FALLING
        if subject.reeling
        else _HURT
        if 2 * subject.hp <= subject.profile.hp
        else _SCRATCHED
    )
    return need * spells.healed_by(spell, subject, levels) / float(subject.profile.hp)


def _protection(spell: KnownSpell, subject: Fighter, levels: int, arsenals: Arsenals) -> float:
    foe = subject.nearest_foe()
    if foe is None or not spell.modifiers:
        return 0.0
    exposure = _BLOWS_TO_COME * arsenals.of(foe, subject).menace
    exposure /= 1 + 0.1 * float(subject.distance_to(foe))
    defense = appraisal.own_defense(subject, moving=False) + subject.bonus(DEFENSE_ROLL)
    worth = 0.0
    for kind, amount in spell.modifiers:
        points = amount * levels
        if kind is DEFENSE_ROLL or kind is DODGE_ROLL:
            gain = chance(defense + points) - chance(defense)
            worth += exposure * gain * (1.0 if kind is DEFENSE_ROLL else 0.4)
        elif kind is DR:
            worth += exposure * (1 - chance(defense)) * min(1.0, _ARMOR_POINT * points)
        else:
            worth += _OTHER_POINT * points
    return worth


def _mode_for(caster: Fighter, spell: KnownSpell) -> Mode:
    return next(mode for mode in caster.profile.modes if mode.spell is spell)


def _attacks(
    caster: Fighter, spell: KnownSpell, target: Fighter, arsenals: Arsenals
) -> list[Working]:
    """Each size of missile, jet or touch, by what the attack with it would be worth."""
    mode, yards = _mode_for(caster, spell), caster.range_to(target)
    level = spells.effective_skill(caster, spell, caster, 0)
    if level < _LONG_SHOT or (mode.ranged and yards > mode.max_range):
        return []
    facts = appraisal.prospect(caster, target, mode)
    facts.rapid = 0
    charge = caster.charge if declaring.can_enlarge(caster, spell) else None
    held, spent = (0, 0) if charge is None else (charge.levels, charge.seconds)
    building = MISSILE_SECONDS - spent if mode.ranged else 1
    found: list[Working] = []
    for more in range(1, spell.levels * building + 1):
        price = spell.price(held + more) - (spell.price(held) if held else 0)
        if price > spare_energy(caster):
            break
        if mode.ranged or yards <= (more if mode.jet else 0) + 2:
            worth = arsenals.of(caster, target).charged(mode, held + more).plan(facts).worth
            seconds = spent + spell.seconds * ((more - 1) // spell.levels + 1) + 1
            rate = _rate(caster, worth * (1.0 if held else chance(level)), seconds, price)
            found.append(Working(spell, caster, min(more, spell.levels), 0, rate))
    return found


def wants_to_cast(
    caster: Fighter, target: Fighter | None, arsenals: Arsenals, otherwise: float
) -> bool:
    """`otherwise` is what this second would be worth with whatever is in hand."""
    if caster.casting is not None:
        return _best_to_finish_on(caster, arsenals) is not None
    charge = caster.charge
    if charge is None:
        working = best_working(caster, target, arsenals)
        return working is not None and working.worth > otherwise
    spell = declaring.under_way(caster)
    if spell is None or target is None:
        return False
    working = best_working(caster, target, arsenals, spell)
    mode = _mode_for(caster, spell)
    facts = appraisal.prospect(caster, target, mode)
    now = arsenals.of(caster, target).charged(mode, charge.levels).plan(facts).worth
    return working is not None and working.worth > now / (charge.seconds + 1)


def answer(question: Question[Any], target: Fighter | None, arsenals: Arsenals) -> Option | None:
    """Any question that declares a spell."""
    if isinstance(question, declaring.WhichSpell):
        spell = declaring.under_way(question.caster)
        working = None if spell else best_working(question.caster, target, arsenals)
        return spell if working is None else working.spell
    if isinstance(question, declaring.SameSubject):
        return _best_to_finish_on(question.caster, arsenals)
    if isinstance(question, declaring.WhichSubject):
        working = best_working(question.caster, target, arsenals, question.spell)
        return None if working is None else working.subject
    if isinstance(question, declaring.HowStrong):
        working = best_working(question.caster, target, arsenals, question.spell)
        return None if working is None else question.of(working.levels)
    if isinstance(question, declaring.HowWide):
        working = best_working(question.caster, target, arsenals, question.spell)
        return None if working is None else Number("radius", working.radius)
    return None


def step(caster: Fighter, about: Fighter | None) -> Intent:
    """Toward a friend who is to be touched, or a foe who is to be struck; otherwise, keep clear."""
    spell = declaring.under_way(caster)
    if about is None or spell is None:
        return STAY
    yards = caster.distance_to(about)
    if about.side == caster.side or spell.kind == "jet" or spell.kind == "melee":
        return TOWARD if yards > 1 else STAY
    return AWAY if spell.kind == "missile" and yards <= 3 else STAY


def maintains(question: upkeep.WhetherToMaintain) -> upkeep.Upkeep:
    caster = question.caster
    useful = any(each.active for each in question.subjects)
    if question.spell.kind == "jet" and caster.charge is not None:
        foe = caster.nearest_foe()
        useful = foe is not None and caster.distance_to(foe) <= caster.charge.levels + 1
    return upkeep.MAINTAIN if useful and question.cost <= spare_energy(caster) else upkeep.LAPSE


def prefers_ward(threat: Threat, arsenals: Arsenals) -> bool:
    """If a blocking spell is much the surer way to stop an attack that matters."""
    defender = threat.defender
    if guard.defenseless(threat) is not None or wards.forbids(threat) is not None:
        return False
    spell = wards.WhichWard(threat).default()
    if not spell.stops or spell.price(1) > spare_energy(defender):
        return False
    defense, score = defense_skill.best_defense(threat, guard.forbids_retreat(threat) is None)
    usual = 0.0 if defense is NO_DEFENSE else chance(score + defense_skill.situation_score(threat))
    surer = chance(wards.effective_skill(threat, spell)) > usual + _BETTER_THAN_A_DEFENSE
    matters = threat.mode.special or arsenals.of(threat.attacker, defender).menace >= _WORTH_A_WARD
    return surer and matters
