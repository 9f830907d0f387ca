"""An attack's effective skill (GU-B32, GU-B61)."""

from typing import Final

from mypy_extensions import i64

from fracas.core.grid import FRONT
from fracas.core.score import Score
from fracas.core.state import Value
from fracas.games.gurps.rules import hands
from fracas.games.gurps.rules.anatomy import (
    ARMS,
    AT_FACE,
    AT_TORSO,
    LEFT_ARM,
    LEGS,
    Location,
)
from fracas.games.gurps.rules.ballistics import (
    aim_bonus,
    projectiles,
    range_penalty,
    rapid_fire_bonus,
)
from fracas.games.gurps.rules.fumbles import GUARD_DOWN
from fracas.games.gurps.rules.pending import Aim
from fracas.games.gurps.rules.placement import cover_penalty, location_penalty, low_target_penalty
from fracas.games.gurps.rules.rolls import GRAPPLED_PENALTY
from fracas.games.gurps.rules.weapons import SLAM, Mode
from fracas.games.gurps.state import TOTAL_DARKNESS, Fighter
from fracas.games.gurps.terms import (
    ATTACK_ROLL,
    DETERMINED,
    FLURRY,
    MOVE_AND_ATTACK,
    NO_EFFORT,
    RAPID_STRIKE,
    SINGLE,
    Maneuver,
)

OFF_HAND: Final = -4
BAD_FOOTING: Final = -2
LARGE_SHIELD_DB: Final = 3
LARGE_SHIELD: Final = -2
INTO_CLOSE_COMBAT: Final = -2
STRAINED_LIMB: Final = -3
MAX_SIZE_BONUS: Final = 4
DETERMINED_MELEE: Final = 4
DETERMINED_RANGED: Final = 1
MOVING_MELEE: Final = -4
MOVING_RANGED: Final = -2
WILD_SWING: Final = -5
WILD_LIMIT: Final = 9
RAPID_STRIKE_PENALTY: Final = -6
DUAL_WEAPON_PENALTY: Final = -4
DECEPTION_COST: Final = 2
FIGURE_IN_THE_WAY: Final = -4
AT_THE_GROUND: Final = 4
_FAST_TARGET: Final = 10


class Blow(Value):
    """One attack roll, as declared. The questions that declare it fill it in."""

    def __init__(self, attacker: Fighter, target: Fighter, mode: Mode) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.mode: Final = mode
        self.maneuver = attacker.maneuver
        self.style = SINGLE
        self.effort = NO_EFFORT
        self.location = AT_TORSO
        self.chink = False
        self.deception: i64 = 0
        self.shots: i64 = hands.shots_available(attacker, mode) if mode.ranged else 1
        #: The penalty for a shot from a Wait (GU-C15).
        self.haste: i64 = 0
        #: Those of the spell that it delivers.
        self.levels: i64 = 1 if attacker.charge is None else attacker.charge.levels


def aim_at(shooter: Fighter, target: Fighter, mode: Mode) -> Aim | None:
    aim = shooter.aim
    return aim if aim is not None and aim.target is target and aim.weapon == mode.slug else None


def rapid_strike_penalty(attacker: Fighter, flurry: bool) -> i64:
    """GU-B36, GU-B115."""
    penalty: i64 = -RAPID_STRIKE_PENALTY
    return -(penalty >> (i64(attacker.profile.master) + i64(flurry)))


def add_own_state(score: Score, attacker: Fighter, mode: Mode) -> None:
    """What hinders any use of this weapon just now."""
    score.add(-attacker.shock, "shock")
    if attacker.holders:
        score.add(GRAPPLED_PENALTY, "grappled")
    item = attacker.item_for(mode)
    if item is not None and item.arms == LEFT_ARM and not attacker.profile.ambidextrous:
        score.add(OFF_HAND, "off hand")
    if mode.min_st and (
        attacker.tired or attacker.effects.running
    ):  # GU-B33; the sheet has the rest
        usual = max(0, mode.min_st - attacker.profile.st)
        score.add(usual - max(0, mode.min_st - attacker.strength()), "ST")
    if attacker.strained:
        limbs = LEGS if mode.limb == "foot" else hands.arms_used(attacker, mode)
        score.add(STRAINED_LIMB if limbs & attacker.strained else 0, "torn muscle")
    if not mode.ranged:
        score.add(attacker.posture.attack, attacker.posture.label)
        if mode.head_only:  # GU-M14
            score.add(AT_FACE.penalty, "head")


def add_evaluation(score: Score, attacker: Fighter, target: Fighter) -> None:
    if attacker.evaluating is target:
        doubled = target.effects.find(target, GUARD_DOWN) is not None
        score.add(attacker.evaluation * (2 if doubled else 1), "evaluate")


def _add_darkness(score: Score, attacker: Fighter) -> None:
    if attacker.blind:
        score.add(-TOTAL_DARKNESS, "darkness")
    elif attacker.scene.darkness:
        score.add(-attacker.scene.darkness, "darkness")


def _add_crowding(score: Score, attacker: Fighter, target: Fighter, yards: i64) -> None:
    """GU-B29."""
    if not yards:
        score.add(
            -attacker.profile.shield_db if attacker.shield_ready else 0, "shield in close combat"
        )
    elif target.in_close_combat():
        score.add(INTO_CLOSE_COMBAT, "into close combat")


def add_melee(
    score: Score, attacker: Fighter, target: Fighter, mode: Mode, maneuver: Maneuver
) -> None:
    """All that does not depend on where the attacker ends up, or on how the blow is aimed."""
    add_own_state(score, attacker, mode)
    _add_darkness(score, attacker)
    profile = attacker.profile
    if attacker.shield_ready and profile.shield_db >= LARGE_SHIELD_DB and not mode.with_shield:
        score.add(LARGE_SHIELD, "large shield")
    size = target.profile.sm - profile.sm
    if size and not attacker.scene.rules.melee_ignores_size:
        score.add(min(MAX_SIZE_BONUS, size), "size")  # GU-C26
    add_evaluation(score, attacker, target)
    if maneuver is DETERMINED:
        score.add(DETERMINED_MELEE, "determined")
    elif maneuver is MOVE_AND_ATTACK and mode.kind != SLAM:
        score.add(MOVING_MELEE, "moving")


def add_shot(
    score: Score, shooter: Fighter, target: Fighter, mode: Mode, maneuver: Maneuver, shots: i64
) -> None:
    """All that Suppression Fire shares with a shot at one target."""
    add_own_state(score, shooter, mode)
    yards = shooter.distance_to(target)
    if not yards:
        score.add(mode.bulk, "Bulk")  # GU-B29
    elif not mode.jet:
        speed: i64 = target.yards if target.yards > _FAST_TARGET else 0
        climb = shooter.height_gap(target)
        score.add(range_penalty(yards + climb + speed), "speed and range" if speed else "range")
    if not mode.spread:
        score.add(target.profile.sm, "size")
    elif mode.radius:
        score.add(AT_THE_GROUND, "area")  # GU-P08
    score.add(rapid_fire_bonus(projectiles(mode, shots, yards)), "rapid fire")
    aim = aim_at(shooter, target, mode)
    if aim is not None and maneuver is not MOVE_AND_ATTACK:  # GU-C03
        item = shooter.item_for(mode)
        braced = aim.braced and not (shooter.yards and item is not None and item.arms == ARMS)
        score.add(aim_bonus(mode, aim.turns, braced, shooter.scene.rules.aim_cap_aids_only), "aim")


def add_ranged(
    score: Score, shooter: Fighter, target: Fighter, mode: Mode, maneuver: Maneuver, shots: i64
) -> None:
    """All that does not depend on the place aimed at."""
    add_shot(score, shooter, target, mode, maneuver, shots)
    _add_darkness(score, shooter)
    yards = shooter.distance_to(target)
    if not mode.spread:
        _add_crowding(score, shooter, target, yards)
        if between := shooter.scene.ground.screens(shooter, target):
            score.add(FIGURE_IN_THE_WAY * between, "line of fire")
    if shooter.evaluating is target and shooter.scene.rules.evaluate_any_attack:
        add_evaluation(score, shooter, target)
    if maneuver is DETERMINED:
        score.add(DETERMINED_RANGED, "determined")
    elif maneuver is MOVE_AND_ATTACK:
        score.add(min(MOVING_RANGED, mode.bulk), "moving")  # GU-A30


def before_moving(attacker: Fighter, target: Fighter, mode: Mode, maneuver: Maneuver) -> i64:
    """The skill of a plain attack from where the attacker stands."""
    score = Score(mode.skill + attacker.bonus(ATTACK_ROLL))
    if mode.ranged:
        add_ranged(score, attacker, target, mode, maneuver, hands.shots_available(attacker, mode))
    else:
        add_melee(score, attacker, target, mode, maneuver)
    return score.total


def is_wild(attacker: Fighter, target: Fighter) -> bool:
    """GU-B28."""
    return attacker.scene.ground.arc(attacker, target) != FRONT


def is_limited(blow: Blow) -> bool:
    """GU-A31, GU-A32, GU-B28: the final skill can be no more than 9."""
    if blow.mode.ranged:
        return False
    hurried = blow.maneuver is MOVE_AND_ATTACK and blow.mode.kind != SLAM
    return hurried or is_wild(blow.attacker, blow.target)


def add_position(score: Score, blow: Blow) -> None:
    """Everything but what is chosen for this one blow: its style, its place and any deception."""
    attacker, target, mode = blow.attacker, blow.target, blow.mode
    if mode.ranged:
        add_ranged(score, attacker, target, mode, blow.maneuver, blow.shots)
        score.add(blow.haste, "opportunity fire")
        return
    add_melee(score, attacker, target, mode, blow.maneuver)
    add_footing(score, attacker, target, mode)


def add_footing(score: Score, attacker: Fighter, target: Fighter, mode: Mode) -> None:
    """What `add_melee` leaves until the attacker has moved."""
    if mode.kind != SLAM:
        _add_crowding(score, attacker, target, attacker.distance_to(target))
    if attacker.scene.ground.terrain.is_rough(attacker.cell) and not attacker.height:
        score.add(BAD_FOOTING, "bad footing")
    if is_wild(attacker, target):
        score.add(WILD_SWING, "Wild Swing")


def _add_placement(score: Score, blow: Blow, location: Location) -> None:
    target = blow.target
    name = "chink in armor" if blow.chink else location.label
    score.add(location_penalty(location, blow.chink, target.shield_ready), name)
    if blow.mode.ranged and not blow.mode.spread:
        score.add(low_target_penalty(location, target.posture), target.posture.label)
        if target.scene.ground.has_cover(target, blow.attacker):
            score.add(cover_penalty(location, target.posture), "cover")


def aiming_penalty(blow: Blow, location: Location) -> i64:
    """All that it costs to send the blow at one place."""
    score = Score(0)
    _add_placement(score, blow, location)
    return score.total


def add_style(score: Score, blow: Blow) -> None:
    if blow.style is RAPID_STRIKE:
        score.add(rapid_strike_penalty(blow.attacker, blow.effort is FLURRY), "Rapid Strike")
    elif blow.style is not SINGLE:
        score.add(DUAL_WEAPON_PENALTY, "two weapons")


def _add_declared(score: Score, blow: Blow) -> None:
    add_position(score, blow)
    add_style(score, blow)
    _add_placement(score, blow, blow.location)
    score.add(-(DECEPTION_COST * blow.deception), "deceptive")


def add_blow(score: Score, blow: Blow) -> None:
    _add_declared(score, blow)
    if score.total > WILD_LIMIT and is_limited(blow):
        score.limit(WILD_LIMIT, "limit of 9")


def unlimited_skill(blow: Blow) -> i64:
    """The blow's skill as declared so far, before any limit of 9."""
    score = Score(blow.mode.skill + blow.attacker.bonus(ATTACK_ROLL))
    _add_declared(score, blow)
    return score.total


def effective_skill(blow: Blow) -> i64:
    total = unlimited_skill(blow)
    return WILD_LIMIT if total > WILD_LIMIT and is_limited(blow) else total
