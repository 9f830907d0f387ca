"""From damage to injury: armor, wounding multipliers and crippling. Arithmetic only."""

from typing import Final

from mypy_extensions import i64

from fracas.games.gurps.profile import Profile
from fracas.games.gurps.rules.anatomy import (
    EYE,
    FACE,
    GROIN,
    MANY_LEGS,
    NECK,
    SKULL,
    TORSO,
    VITALS,
    Location,
)
from fracas.games.gurps.rules.weapons import Damage
from fracas.games.gurps.terms import (
    BURNING,
    CORROSION,
    CRUSHING,
    CUTTING,
    TIMES_ONE,
    TOXIC,
    DamageType,
)

HALF_AGAIN: Final = 45
TWICE: Final = 60
THRICE: Final = 90
FOUR_TIMES: Final = 120
#: GU-B99, for major wounds.
BRAIN_KNOCKDOWN: Final = -10
SOFT_SPOT_KNOCKDOWN: Final = -5


def least_damage(kind: DamageType) -> i64:
    """GU-B87."""
    return 0 if kind is CRUSHING else 1


def strong_bonus(dice: i64) -> i64:
    """GU-A41."""
    return max(2, dice)


def divided(dr: i64, damage: Damage) -> i64:
    """GU-B88."""
    if damage.armor_times == damage.armor_over:
        return dr
    if not dr and damage.armor_times > damage.armor_over:
        return 1
    return dr * damage.armor_times // damage.armor_over


def area_dr(victim: Profile, kind: DamageType) -> i64:
    """GU-B75. The eyes are too small to count as the weakest place."""
    return (victim.dr[TORSO][kind.index] + victim.weakest_dr[kind.index] + 1) >> 1


def place_struck(victim: Profile, location: Location) -> i64:
    """GU-B94 to B96: what a location counts as on this body."""
    place = location.place
    if victim.diffuse or (victim.homogenous and not location.limb):
        return TORSO
    if victim.no_brain and (place == SKULL or place == EYE):
        return FACE
    return TORSO if victim.no_vitals and (place == VITALS or place == GROIN) else place


def multiplier(victim: Profile, damage: Damage, location: Location) -> i64:
    """In thirtieths (GU-B79 to B82, B89, B93, B94)."""
    kind = damage.type
    place = place_struck(victim, location)
    if (place == SKULL or place == EYE) and kind is not TOXIC:
        return FOUR_TIMES
    if place == VITALS and damage.precise:
        return TWICE if kind is BURNING else THRICE
    if place == NECK and kind is CUTTING:
        return TWICE
    if (place == NECK and kind is CRUSHING) or (place in (NECK, FACE) and kind is CORROSION):
        return HALF_AGAIN
    usual = (
        kind.homogenous if victim.homogenous else kind.unliving if victim.unliving else kind.usual
    )
    return min(usual, TIMES_ONE) if location.limb and kind.pierces else usual


def injury_from(
    victim: Profile, damage: Damage, location: Location, penetrating: i64, area: bool
) -> i64:
    """GU-B89, GU-B95, GU-B96: before any limit for a limb."""
    if penetrating <= 0 or not damage.wounds or (victim.toxin_proof and damage.type is TOXIC):
        return 0
    injury = max(1, penetrating * multiplier(victim, damage, location) // TIMES_ONE)
    if victim.diffuse and not area:
        injury = min(injury, 1 if damage.type.pierces else 2)
    return injury if victim.damage_reduction == 1 else max(1, injury // victim.damage_reduction)


def is_among(harms: list[str], damage: Damage, nature: str) -> bool:
    """Whether a weakness, a bane or a vulnerability names this damage or what dealt it."""
    return any(word == damage.type.slug or f"-{word}-" in nature for word in harms)


def blunt_trauma(kind: DamageType, rolled: i64) -> i64:
    """GU-B90."""
    if kind is CRUSHING:
        return rolled // 5
    return rolled // 10 if kind is CUTTING or kind.pierces else 0


def crippling_injury(victim: Profile, location: Location) -> i64:
    """GU-B79, GU-B83: the least injury that cripples this place, or 0 if none does."""
    if victim.diffuse:
        return 0
    if location.part == MANY_LEGS:  # GU-P21
        return 2 * victim.hp // (max(2, victim.legs) * (3 if location.extremity else 2)) + 1
    if location.limb:
        return victim.hp // (3 if location.extremity else 2) + 1
    return victim.hp // 10 + 1 if location.place == EYE else 0


def is_major(victim: Profile, injury: i64) -> bool:
    """GU-B98."""
    return 2 * injury > victim.hp


def knockdown_penalty(victim: Profile, location: Location) -> i64:
    """GU-B99, GU-B96: for a major wound."""
    if victim.no_brain and location.head:
        return 0
    place = place_struck(victim, location)
    if place == SKULL or place == EYE:
        return BRAIN_KNOCKDOWN
    soft = place == FACE or place == VITALS or (place == GROIN and victim.male)
    return SOFT_SPOT_KNOCKDOWN if soft else 0


def feels_pain(victim: Profile) -> bool:
    """GU-B108, GU-B112."""
    return not (victim.high_pain_threshold or victim.durable)


def jars(victim: Profile, location: Location, injury: i64) -> bool:
    """GU-B99, GU-C24: a lesser wound that still calls for a knockdown roll."""
    place = place_struck(victim, location)
    sensitive = place == VITALS or (place <= FACE and not victim.no_brain)
    return sensitive and feels_pain(victim) and injury >= victim.hp // 10
