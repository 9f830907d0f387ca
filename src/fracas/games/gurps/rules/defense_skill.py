"""The score that a defense is rolled against (GU-B43 to B56)."""

from typing import Final

from mypy_extensions import i64

from fracas.core.grid import FRONT, LEFT, REAR
from fracas.core.score import Score
from fracas.games.gurps.rules.anatomy import LEFT_ARM, RIGHT_ARM
from fracas.games.gurps.rules.guard import Threat, defenseless, forbids
from fracas.games.gurps.rules.skill import STRAINED_LIMB
from fracas.games.gurps.rules.weapons import SLAM, Mode
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import (
    BLOCK,
    DODGE,
    NO_DEFENSE,
    OFF_HAND_PARRY,
    PARRY,
    Defense,
)

STUNNED: Final = -4
UNSEEN: Final = -4
FLANKED: Final = -2
INCREASED: Final = 2
REPEATED_PARRY: Final = -4
OFF_HAND_PARRY_PENALTY: Final = -2
BARE_AGAINST_WEAPON: Final = -3
FLAIL_PARRY: Final = -4
FLAIL_BLOCK: Final = -2
GRAPPLED_DODGE: Final = -1
GRAPPLED_ARMS: Final = -2
NIMBLE_RETREAT: Final = 3
PLAIN_RETREAT: Final = 1


def base_score(threat: Threat, defense: Defense) -> i64:
    defender = threat.defender
    if defense is DODGE:
        return defender.dodge()
    if defense is BLOCK:
        return defender.profile.block
    item = defender.held_by(defense.arm)
    mode = None if item is None else item.gear.parrying
    if mode is not None:
        return mode.parry
    return defender.profile.art_parry if _parries_by_art(threat) else defender.profile.bare_parry


def _swung_weapon(attack: Mode) -> bool:
    return not (
        attack.unarmed
        or attack.thrust
        or attack.kind == SLAM
        or (attack.ranged and not attack.thrown)
    )


def _parries_by_art(threat: Threat) -> bool:
    """GU-B49: Judo or Karate is the better way to meet this weapon bare-handed."""
    profile = threat.defender.profile
    penalized = profile.bare_parry + BARE_AGAINST_WEAPON
    return profile.art_parry > max(0, penalized) and _swung_weapon(threat.mode)


def add_situation(score: Score, threat: Threat) -> None:
    """What counts the same for all three defenses."""
    add_stance(score, threat.defender, threat.mode, threat.arc)
    score.add(-threat.deception, "deceptive")
    score.add(-threat.feint, "feint")
    if threat.both_weapons:
        score.add(-1, "two weapons")


def add_stance(score: Score, defender: Fighter, attack: Mode, arc: i64) -> None:
    """The part of the situation that does not depend on how the attack is made."""
    if defender.shield_ready and (arc == FRONT or arc == LEFT) and not attack.firearm:
        score.add(defender.profile.shield_db, "shield")
    if defender.stun is not None or defender.shaken:
        score.add(STUNNED, "stunned")
    score.add(defender.posture.defense, defender.posture.label)
    if arc == REAR:
        score.add(0 if defender.profile.all_round_vision else FLANKED, "from behind")
    elif arc != FRONT and not defender.profile.peripheral_vision:
        score.add(FLANKED, "from the side")
    if defender.blind:
        score.add(UNSEEN, "cannot see")


def add_particulars(score: Score, threat: Threat, defense: Defense, retreating: bool) -> None:
    defender = threat.defender
    if defender.guard is not None and defender.guard.roll is defense.roll:
        score.add(INCREASED, "All-Out Defense")
    if defender.holders:
        score.add(GRAPPLED_DODGE if defense is DODGE else GRAPPLED_ARMS, "grappled")  # GU-C25
    if defender.strained & defense.arm:
        score.add(STRAINED_LIMB, "torn muscle")
    nimble = defense is DODGE
    if defense is BLOCK:
        score.add(FLAIL_BLOCK if threat.mode.flail else 0, "flail")
    elif defense is not DODGE:
        nimble = _add_parry(score, threat, defense.arm)
    if retreating or (defender.retreated_from is threat.attacker and not threat.mode.ranged):
        score.add(NIMBLE_RETREAT if nimble else PLAIN_RETREAT, "retreat")


def _add_parry(score: Score, threat: Threat, arm: i64) -> bool:
    """Also says whether it is a parry that gains as much from a retreat as a Dodge does."""
    defender, attack = threat.defender, threat.mode
    profile = defender.profile
    item = defender.held_by(arm)
    mode = None if item is None else item.gear.parrying
    fencing = mode is not None and mode.fencing
    earlier = defender.right_parries if arm == RIGHT_ARM else defender.left_parries
    score.add(repeat_penalty(defender, earlier, fencing), "earlier parries")
    if attack.flail:
        score.add(FLAIL_PARRY, "flail")
    if attack.thrown:  # GU-B48
        score.add(-2 if 0 < attack.weight <= 1 else -1, "thrown")
    if mode is not None:
        if arm == LEFT_ARM and not profile.ambidextrous:
            score.add(OFF_HAND_PARRY_PENALTY, "off hand")
        return fencing
    if _parries_by_art(threat):
        return True
    score.add(BARE_AGAINST_WEAPON if _swung_weapon(attack) else 0, "bare-handed")
    return profile.nimble_parry


def situation_score(threat: Threat) -> i64:
    score = Score(0)
    add_situation(score, threat)
    return score.total


def repeat_penalty(defender: Fighter, earlier: i64, fencing: bool) -> i64:
    """GU-B45, for so many earlier parries with one arm."""
    return earlier * (REPEATED_PARRY >> (i64(fencing) + i64(defender.profile.master)))


def defense_score(threat: Threat, defense: Defense, retreating: bool = False) -> i64:
    score = Score(base_score(threat, defense) + threat.defender.bonus(defense.roll))
    add_situation(score, threat)
    add_particulars(score, threat, defense, retreating)
    return score.total


def best_defense(
    threat: Threat, retreating: bool = False, besides: Defense = NO_DEFENSE
) -> tuple[Defense, i64]:
    """The open defense with the highest score, leaving out the `situation_score` that all share.

    A tie goes to the one that uses nothing up.
    """
    best, highest = NO_DEFENSE, i64(0)
    if defenseless(threat) is not None:
        return best, highest
    defender, score = threat.defender, Score(0)
    left_arm = BLOCK if defender.shield_ready else OFF_HAND_PARRY
    for place in range(3):
        defense = DODGE if place == 0 else PARRY if place == 1 else left_arm
        if defense is not besides and forbids(threat, defense) is None:
            score.total = base_score(threat, defense) + defender.bonus(defense.roll)
            add_particulars(score, threat, defense, retreating)
            if best is NO_DEFENSE or score.total > highest:
                best, highest = defense, score.total
    return best, highest
