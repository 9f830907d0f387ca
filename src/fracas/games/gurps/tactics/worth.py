"""What an attack is worth to a bot, as a share of what it takes to put the victim down.

The figures are judgments, but the injuries and chances that they weigh come from the rules. All of
it depends on sheets alone, so it is worked out once for an encounter.
"""

from typing import Final

from mypy_extensions import i64

from fracas.games.gurps.profile import Profile
from fracas.games.gurps.rules import wounding
from fracas.games.gurps.rules.anatomy import (
    AT_TORSO,
    LEFT_ARM,
    ODD_LIMB,
    RIGHT_ARM,
    Location,
)
from fracas.games.gurps.rules.conditions import BLINDNESS, KNOCKOUT
from fracas.games.gurps.rules.feint import feint_penalty
from fracas.games.gurps.rules.hits import HARD_DR
from fracas.games.gurps.rules.rolls import CRITICAL, LOWEST_ATTEMPT, SUCCESS, THREE_D, grades
from fracas.games.gurps.rules.survival import DESTRUCTION, HIGH_PAIN_THRESHOLD, STUNNING_MARGIN
from fracas.games.gurps.rules.weapons import Damage, Mode, scaled_damage
from fracas.games.gurps.spellbook import KnownSpell, Malady
from fracas.games.gurps.terms import FATIGUE, TOXIC

#: A defense score that stands for having none.
UNDEFENDED: Final = -1

#: Few stay up past this many times their HP of injury.
_HP_TO_DROP: Final = 1.6
_STUN: Final = 0.65
_SHOCK_POINT: Final = 0.02
_WEAPON_ARM: Final = 0.55
_OTHER_ARM: Final = 0.2
_LEG: Final = 0.45
_BRUISED_KNUCKLES: Final = 0.6
#: Afflictions: one that ends in a second or two, one that lasts, and each point of a penalty.
_MOMENTARY: Final = 0.25
_INCAPACITATING: Final = 0.85
_BLINDING: Final = 0.6
_PENALTY_POINT: Final = 0.035
#: A shove that does no harm may still put someone on the ground.
_SHOVE: Final = 0.08
#: Even a blow that cannot get through might on a critical hit, and the harder the likelier.
_HOPE: Final = 1e-5
_MOST_DICE_COUNTED: Final = 12
BEST_SKILL: Final = 40

_ROLLS: Final = [(total, float(chance)) for total, chance in THREE_D.outcomes()]


def _chances(best_grade: int) -> list[float]:
    by_skill = [grades(level).chances(THREE_D)[: best_grade + 1] for level in range(19)]
    return [float(sum(chances)) for chances in by_skill]


_SUCCEEDS: Final = _chances(SUCCESS)
_CRITICAL: Final = _chances(CRITICAL)


def chance(level: i64) -> float:
    return _SUCCEEDS[max(0, min(18, level))]


def chance_to_land(level: i64, defense: i64) -> float:
    if level < LOWEST_ATTEMPT:
        return 0.0
    critical = _CRITICAL[min(18, level)]
    stopped = 0.0 if defense == UNDEFENDED else chance(defense)
    return critical + (chance(level) - critical) * (1 - stopped)


_UNKNOWN: Final = -1
_FEINTS: Final = [_UNKNOWN] * (BEST_SKILL + 1) ** 2


def likely_feint(own: i64, theirs: i64) -> i64:
    own, theirs = max(0, min(BEST_SKILL, own)), max(0, min(BEST_SKILL, theirs))
    key = own * (BEST_SKILL + 1) + theirs
    if _FEINTS[key] == _UNKNOWN:
        _FEINTS[key] = _mean_feint(own, theirs)
    return _FEINTS[key]


def _mean_feint(own: int, theirs: int) -> int:
    mean = 0.0
    for own_roll, own_chance in _ROLLS:
        for their_roll, their_chance in _ROLLS:
            penalty = feint_penalty(own, own_roll, theirs, their_roll)
            mean += own_chance * their_chance * float(penalty)
    return int(mean + 0.5)


def _can_kill(victim: Profile, damage: Damage, nature: str) -> bool:
    """GU-B112."""
    return not victim.durable or wounding.is_among(victim.weakness, damage, nature)


def _wound_worth(victim: Profile, location: Location, injury: int, can_kill: bool) -> float:
    if not injury:
        return 0.0
    limit = wounding.crippling_injury(victim, location)
    cripples = 0 < limit <= injury
    lost = limit if cripples and location.limb else injury
    if lost >= DESTRUCTION * victim.hp:
        return 1.0
    unharmed = max(0.0, 1 - float(lost) / (_HP_TO_DROP * float(victim.hp))) if can_kill else 1.0
    if wounding.feels_pain(victim):
        unharmed *= 1 - _SHOCK_POINT * float(min(4, lost // max(1, victim.hp // 10)))
    if cripples and location.limb:
        limb = location.limb
        unharmed *= 1 - (
            _WEAPON_ARM
            if limb == RIGHT_ARM
            else _OTHER_ARM
            if limb in (LEFT_ARM, ODD_LIMB)
            else _LEG
        )
    major = cripples or wounding.is_major(victim, lost)
    if not victim.durable and (major or wounding.jars(victim, location, lost)):
        health = victim.ht + (HIGH_PAIN_THRESHOLD if victim.high_pain_threshold else 0)
        health += wounding.knockdown_penalty(victim, location) if major else 0
        up, awake = chance(health), chance(health + STUNNING_MARGIN)
        unharmed *= up + (awake - up) * (1 - _STUN)
    return 1 - unharmed


def _malady_worth(malady: Malady, victim: Profile) -> float:
    """If it takes hold."""
    ailment = malady.ailment
    if malady.poison and victim.poison_proof:
        return 0.0
    penalties = [*malady.modifiers, *([] if ailment is None else ailment.penalties)]
    worth = _PENALTY_POINT * -sum([amount for _, amount in penalties])
    if ailment is KNOCKOUT or ailment is BLINDNESS:
        worth += 1.0 if ailment is KNOCKOUT else _BLINDING
    elif ailment is not None and ailment.stun is not None:
        worth += _MOMENTARY if malady.until_recovery else _INCAPACITATING
    return max(0.0, min(1.0, worth))


def _chance_to_afflict(malady: Malady, victim: Profile, dr: int) -> float:
    against = malady.resistance
    level = victim.ht if against.attribute == "HT" else victim.will
    return 1 - chance(level + against.modifier + (0 if malady.ignores_dr else dr))


def spell_worth(spell: KnownSpell, victim: Profile, levels: int) -> float:
    """Of a harmful spell that has not been resisted."""
    worth = _PENALTY_POINT * levels * -sum([amount for _, amount in spell.modifiers])
    if spell.damage:
        damage = scaled_damage(spell.damage, levels)
        dr = wounding.divided(victim.dr[AT_TORSO.place][damage.type.index], damage)
        injury = wounding.injury_from(victim, damage, AT_TORSO, int(damage.mean) - dr, False)
        worth += _wound_worth(victim, AT_TORSO, injury, _can_kill(victim, damage, spell.nature))
    malady = spell.malady
    if malady is not None:
        takes = _chance_to_afflict(malady, victim, 0) if malady.rolled else 1.0
        worth += takes * _malady_worth(malady, victim)
    return max(0.0, min(1.0, worth))


def _harmless_worth(mode: Mode, levels: int, victim: Profile, location: Location) -> float:
    if mode.spell is not None:
        resisted = 1.0 if mode.spell.resistance is None else 0.6
        return resisted * spell_worth(mode.spell, victim, levels)
    if mode.malady is None:
        return 0.0
    dr = victim.dr[location.place][mode.damage.type.index]
    return _chance_to_afflict(mode.malady, victim, dr) * _malady_worth(mode.malady, victim)


def _follow_up(mode: Mode, victim: Profile) -> int:
    """Its mean injury."""
    damage = mode.follow_up
    if damage is None or (damage.type is TOXIC and victim.poison_proof):
        return 0
    resisted = 0.0 if mode.resistance is None else chance(victim.ht + mode.resistance.modifier)
    left = 0.0 if mode.if_resisted is None else mode.if_resisted.mean
    return int(damage.mean * (1 - resisted) + left * resisted)


def hit_worth(
    mode: Mode, levels: int, victim: Profile, location: Location, chink: bool, strong: bool
) -> float:
    """`levels` are those of the spell that the mode delivers, if it delivers one."""
    if mode.harmless:
        return _harmless_worth(mode, levels, victim, location)
    damage = mode.damage if mode.spell is None else scaled_damage(mode.damage.text, levels)
    if not damage.wounds:
        return _SHOVE if damage.mean * damage.knockback > float(victim.st) else 0.0
    rider = 0.0
    if mode.malady is not None:
        rider = _chance_to_afflict(mode.malady, victim, 0) * _malady_worth(mode.malady, victim)
    worn = victim.dr[location.place][damage.type.index]
    dr = wounding.divided(worn >> 1 if chink else worn, damage)
    adds = damage.adds + (wounding.strong_bonus(damage.count) if strong else 0)
    rolls = [(damage.count * 7 // 2, 1.0)]
    if damage.dice is not None and damage.count <= _MOST_DICE_COUNTED:
        rolls = [(total, float(weight)) for total, weight in damage.dice.outcomes()]
    extra, can_kill = _follow_up(mode, victim), _can_kill(victim, damage, mode.nature)
    worth = 0.0
    for total, weight in rolls:
        rolled = max(wounding.least_damage(damage.type), total + adds) * damage.times
        injury = wounding.injury_from(victim, damage, location, rolled - dr, damage.explosive)
        if injury:
            injury += extra
            worth += weight * rider
        elif victim.flexible[location.place]:
            injury = wounding.blunt_trauma(damage.type, rolled)
        if damage.type is FATIGUE:
            to_drop = _HP_TO_DROP * float(victim.fp)
            worth += weight * min(1.0, float(injury) / to_drop) if to_drop else 0.0
        else:
            worth += weight * _wound_worth(victim, location, injury, can_kill)
    if mode.unarmed and worn >= HARD_DR:
        worth *= _BRUISED_KNUCKLES
    return min(1.0, worth) + _HOPE * max(0.1, damage.mean - dr / 4)


def twice(worth: float) -> float:
    """Two such blows, the second of which may find nothing left to do."""
    return worth * (2 - worth)
