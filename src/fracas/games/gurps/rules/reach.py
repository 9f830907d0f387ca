"""Whether a weapon can be used, and whether it can be brought to bear on a target."""

from typing import Final

from mypy_extensions import i64

from fracas.core.questions import Refusal
from fracas.games.gurps.rules import berserk, flight, hands, movement, skill, specials
from fracas.games.gurps.rules.anatomy import ARMS, LEGS
from fracas.games.gurps.rules.rolls import LOWEST_ATTEMPT
from fracas.games.gurps.rules.weapons import BREAK_FREE, GRAPPLE, PIN, SLAM, STRIKE, TAKEDOWN, Mode
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import (
    CRAWLING,
    DOUBLE,
    FEINT,
    FEINT_AND_ATTACK,
    IN_HAND,
    MOVE_AND_ATTACK,
    STRONG,
    Maneuver,
)

NOT_READY: Final = Refusal("GU-A27", "that weapon is not ready")
EMPTY: Final = Refusal("GU-B69", "it needs reloading")
FIRED: Final = Refusal("GU-B64", "it has fired all it can this turn")
LIMB_USELESS: Final = Refusal("GU-B84", "the limb it takes is out of action")
NO_FREE_HAND: Final = Refusal("GU-B120", "a grapple takes a free hand")
CANNOT_SLAM: Final = Refusal("GU-B119", "a slam takes a run-up, on one's feet")
HELD: Final = Refusal("GU-B121", "someone who is held attacks only unarmed or at reach C")
PINNED: Final = Refusal("GU-B123", "someone who is pinned can only try to break free")
STRUGGLED: Final = Refusal("GU-B124", "someone who is pinned may try only once in 10 seconds")
NOT_HOLDING: Final = Refusal("GU-B122", "it takes a hold on that foe", firm=True)
ALREADY_HOLDING: Final = Refusal("GU-B120", "they are already holding someone")
NOT_HELD: Final = Refusal("GU-B124", "that foe has no hold to break", firm=True)
ALREADY_DOWN: Final = Refusal("GU-B122", "that foe is already on the ground")
NOT_DOWN: Final = Refusal("GU-B123", "a pin takes a foe who is on the ground and not yet pinned")
MELEE_ONLY: Final = Refusal("GU-C09", "that All-Out Attack is for melee only")
NEEDS_MUSCLE: Final = Refusal("GU-C09", "Strong takes thrust or swing damage")
NEEDS_SECOND_BLOW: Final = Refusal(
    "GU-C09", "Double takes two ready weapons, or one that stays ready"
)
CANNOT_FEINT: Final = Refusal("GU-C12", "a Feint takes a melee attack", firm=True)
HELD_CANNOT_FEINT: Final = Refusal("GU-B121", "someone who is held cannot Feint")
NOT_ON_THE_MOVE: Final = Refusal("GU-A29", "that cannot be done on the move")
OUT_OF_REACH: Final = Refusal("GU-B27", "the target is out of reach", geometry=True)
TOO_FAR_FOR_A_STEP: Final = Refusal(
    "GU-A28", "one step does not bring the target within reach", geometry=True
)
OUT_OF_RANGE: Final = Refusal("GU-B61", "the target is past Max range", geometry=True)
OUT_OF_SIGHT: Final = Refusal("GU-B70", "a wall is in the way", geometry=True)
NOT_IN_FRONT: Final = Refusal("GU-B24", "the target is not in front", geometry=True)
TOO_CLOSE: Final = Refusal(
    "GU-B30", "in close combat, only guns and reach C can attack", geometry=True
)
HOPELESS: Final = Refusal("GU-B02", "effective skill would be under 3")

#: A route is never changed, so one empty route serves for all.
NO_MOVE: Final[list[i64]] = []


def unusable(fighter: Fighter, mode: Mode) -> Refusal | None:
    """What keeps this fighter from using a mode on anyone at all."""
    if fighter.holders:
        if mode.kind != BREAK_FREE and fighter.pinned:
            return PINNED
        if mode.ranged or mode.kind == SLAM or not (mode.unarmed or mode.shortest == 0):
            return HELD
    if mode.special and (refusal := specials.unusable(fighter, mode)) is not None:
        return refusal
    item = fighter.item_for(mode)
    if item is not None:
        if item.where is not IN_HAND or not item.ready:
            return NOT_READY
        if mode.ranged and not hands.shots_available(fighter, mode):
            return EMPTY
        return FIRED if mode.ranged and item.used and fighter.maneuver is not DOUBLE else None
    if mode.with_shield and not fighter.shield_ready:
        return NOT_READY
    if mode.kind == SLAM:
        return None if fighter.posture.on_feet else CANNOT_SLAM
    if mode.kind == GRAPPLE:
        return ALREADY_HOLDING if fighter.holding else None if fighter.free_arms() else NO_FREE_HAND
    if mode.limb == "hand":
        return LIMB_USELESS if fighter.useless_limbs() & ARMS == ARMS else None
    return LIMB_USELESS if mode.limb == "foot" and fighter.useless_limbs() & LEGS else None


def unsuited(fighter: Fighter, mode: Mode, maneuver: Maneuver) -> Refusal | None:
    """What keeps a mode out of this maneuver."""
    if maneuver is MOVE_AND_ATTACK:
        return NOT_ON_THE_MOVE if mode.kind > GRAPPLE else None
    if maneuver is FEINT or maneuver is FEINT_AND_ATTACK:
        if fighter.holders:
            return HELD_CANNOT_FEINT
        if mode.kind != STRIKE and mode.kind != GRAPPLE:
            return CANNOT_FEINT
        if maneuver is FEINT:
            return CANNOT_FEINT if mode.ranged else None
    elif maneuver is not STRONG and maneuver is not DOUBLE:
        return None
    if mode.ranged:
        return None if fighter.scene.rules.all_out_any_weapon else MELEE_ONLY
    if maneuver is STRONG and not (mode.swung or mode.thrust or mode.kind == SLAM):
        return None if fighter.scene.rules.all_out_any_weapon else NEEDS_MUSCLE
    if maneuver is DOUBLE and not fighter.blows_left and not _strikes_twice(fighter, mode):
        return None if fighter.scene.rules.all_out_any_weapon else NEEDS_SECOND_BLOW
    return None


def _strikes_twice(fighter: Fighter, mode: Mode) -> bool:
    item = fighter.item_for(mode)
    if item is None or not hands.goes_unready(item):
        return True
    return any(other is not item and other.arms and other.ready for other in fighter.items)


def holds_reach(fighter: Fighter, mode: Mode, yards: i64) -> bool:
    """GU-B27, GU-B22."""
    if yards and fighter.posture is CRAWLING:
        return False
    if mode.starred:
        return yards == grip(fighter, mode)
    if mode.jet and mode.spell is not None and fighter.charge is not None:
        return 1 <= yards <= fighter.charge.levels  # GU-M13
    return mode.shortest <= yards <= mode.longest and (mode.unbroken or yards in mode.reaches)


def grip(fighter: Fighter, mode: Mode) -> i64:
    """The one reach of a starred weapon: the longest, until a Ready changes it."""
    item = fighter.item_for(mode)
    return item.grip - 1 if item is not None and item.grip - 1 in mode.reaches else mode.longest


def bears_on(attacker: Fighter, target: Fighter, mode: Mode) -> bool:
    """From where they stand. A foe who has just retreated from this attacker is still in reach."""
    return _bears_at(attacker, target, mode, attacker.distance_to(target))


def _bears_at(attacker: Fighter, target: Fighter, mode: Mode, yards: i64) -> bool:
    if (
        yards
        and not mode.firearm
        and (mode.ranged or holds_reach(attacker, mode, yards))
        and attacker.in_close_combat()
    ):
        return False  # GU-B30
    if mode.ranged:
        return _out_of_shot(attacker, target, mode, yards) is None
    if mode.kind == SLAM and not attacker.yards:
        return False
    if (
        target.retreated_from is attacker
        and attacker.blows_left
        and holds_reach(attacker, mode, yards - 1)
    ):
        return True  # GU-B56
    return holds_reach(attacker, mode, yards) and (
        yards < 2 or attacker.scene.ground.sees(attacker, target)
    )


def _out_of_shot(shooter: Fighter, target: Fighter, mode: Mode, yards: i64) -> Refusal | None:
    if yards > mode.max_range:
        return OUT_OF_RANGE
    if not yards and not mode.firearm:
        return TOO_CLOSE
    return None if shooter.scene.ground.sees(shooter, target) else OUT_OF_SIGHT


def approach(
    attacker: Fighter, target: Fighter, mode: Mode, gait: i64, points: i64
) -> list[i64] | None:
    """The shortest move after which the weapon bears on the target, or None if there is none."""
    yards = attacker.distance_to(target)
    if not (mode.ranged or mode.jet) and yards > mode.longest + max(1, points):
        return None  # Even a foe who has just retreated is no more than a yard out (GU-B56).
    if _bears_at(attacker, target, mode, yards):
        return NO_MOVE
    if not points:
        return None
    if mode.ranged:
        wanted = min(yards, mode.max_range) if yards else 1
    else:
        wanted = -1
        for reach in mode.reaches:
            if holds_reach(attacker, mode, reach) and (
                wanted < 0 or abs(reach - yards) < abs(wanted - yards)
            ):
                wanted = reach
    if wanted < 0 or wanted == yards:
        return None
    return movement.plan_approach(attacker, target, wanted, gait, points)


def obstacle(
    attacker: Fighter, target: Fighter, mode: Mode, maneuver: Maneuver, points: i64
) -> Refusal | None:
    """What forbids this attack, given so much movement before it."""
    refusal = barrier(attacker, target, mode, maneuver, points)
    if refusal is not None or mode.kind > GRAPPLE:
        return refusal
    level = skill.before_moving(attacker, target, mode, maneuver)
    return HOPELESS if is_hopeless(target, mode, level) else None


def is_hopeless(target: Fighter, mode: Mode, level: i64) -> bool:
    """GU-B02, for an attack on the torso."""
    if mode.ranged and not mode.spread:
        level += target.posture.target
    return level < LOWEST_ATTEMPT


def barrier(
    attacker: Fighter, target: Fighter, mode: Mode, maneuver: Maneuver, points: i64
) -> Refusal | None:
    """Any obstacle but want of skill."""
    refusal = unusable(attacker, mode) or unsuited(attacker, mode, maneuver)
    if refusal is not None:
        return refusal
    if attacker.height != target.height:
        refusal = flight.forbids_melee(attacker, target, mode, maneuver)
        if refusal is not None:
            return refusal
    if (
        attacker.berserk
        and mode.ranged
        and attacker.distance_to(target) <= berserk.CHARGING_DISTANCE
    ):
        return berserk.TOO_NEAR_TO_SHOOT
    if mode.kind > GRAPPLE:
        return _forbids_wrestling(attacker, target, mode)
    if approach(attacker, target, mode, maneuver.gait, points) is None:
        if not mode.firearm and attacker.in_close_combat():
            return TOO_CLOSE
        if mode.ranged:
            return _out_of_shot(attacker, target, mode, attacker.distance_to(target))
        return (
            TOO_FAR_FOR_A_STEP
            if points and not maneuver.all_out and maneuver is not MOVE_AND_ATTACK
            else OUT_OF_REACH
        )
    cannot_turn = mode.ranged and not points and attacker.blows_left > 0
    return NOT_IN_FRONT if cannot_turn and skill.is_wild(attacker, target) else None


def _forbids_wrestling(attacker: Fighter, target: Fighter, mode: Mode) -> Refusal | None:
    if mode.kind == BREAK_FREE:
        if target.holding is not attacker:
            return NOT_HELD
        return STRUGGLED if target.pinning and attacker.turns < attacker.next_struggle else None
    if attacker.holding is not target:
        return NOT_HOLDING
    if mode.kind == TAKEDOWN and target.posture.lying:
        return ALREADY_DOWN
    return NOT_DOWN if mode.kind == PIN and (attacker.pinning or not target.posture.lying) else None


def obstacle_to_all(
    attacker: Fighter, target: Fighter, maneuver: Maneuver, points: i64
) -> Refusal | None:
    """None if any weapon will do; otherwise what stops the first one that is ready."""
    found: Refusal | None = None
    for mode in attacker.profile.modes:
        refusal = obstacle(attacker, target, mode, maneuver, points)
        if refusal is None:
            return None
        if found is None or found is NOT_READY:
            found = refusal
    return found
