"""Which defenses are open against an attack (GU-B42 to B57)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.grid import FRONT, HEXES, LEFT, NOWHERE, REAR, RIGHT
from fracas.core.questions import Refusal
from fracas.core.routes import step_away
from fracas.games.gurps.rules.anatomy import ARMS, LEFT_ARM, RIGHT_ARM
from fracas.games.gurps.rules.reach import holds_reach
from fracas.games.gurps.rules.weapons import Mode
from fracas.games.gurps.state import Fighter, Item
from fracas.games.gurps.terms import (
    BLOCK,
    DODGE,
    KNEELING,
    MOVE_AND_ATTACK,
    NO_DEFENSE,
    SITTING,
    Defense,
)

ALL_OUT: Final = Refusal("GU-A36", "an All-Out Attack leaves no defense")
HELPLESS: Final = Refusal("GU-B42", "someone unaware, pinned, asleep or paralyzed has no defense")
FROM_BEHIND: Final = Refusal(
    "GU-B24", "there is no defense against an attack from behind", geometry=True
)
ONLY_DODGE: Final = Refusal("GU-B73", "only a Dodge works against Suppression Fire")
BODY_SPENT: Final = Refusal("GU-A34", "a Move and Attack with the body costs the Dodge")
ARM_SPENT: Final = Refusal("GU-A33", "that arm has just made a Move and Attack")
MOVED_AND_ATTACKED: Final = Refusal("GU-C04", "there is no parry after a Move and Attack")
NO_SHIELD: Final = Refusal("GU-B55", "no shield is ready", firm=True)
BLOCKED_ALREADY: Final = Refusal("GU-B54", "there is only one block a turn")
UNBLOCKABLE: Final = Refusal("GU-B54", "bullets and beams cannot be blocked")
TOO_CLOSE_TO_BLOCK: Final = Refusal("GU-B30", "nobody blocks in close combat", geometry=True)
WRONG_SIDE: Final = Refusal("GU-B26", "the attack comes from the other side", geometry=True)
NOTHING_TO_PARRY_WITH: Final = Refusal(
    "GU-B43", "that hand has nothing ready to parry with", firm=True
)
UNBALANCED: Final = Refusal("GU-B46", "an unbalanced weapon cannot parry after attacking")
TOO_CLOSE_TO_PARRY: Final = Refusal("GU-B29", "only reach C parries in close combat", geometry=True)
SHOT: Final = Refusal("GU-B48", "a shot can be parried only within reach of the shooter")
JET: Final = Refusal("GU-M13", "a jet cannot be parried")
ARCS: Final = Refusal("GU-M14", "that spell would pass through a shield or a bare arm")
TOO_HEAVY: Final = Refusal("GU-B51", "it is too heavy to parry")
FENCING_FLAIL: Final = Refusal("GU-B53", "a fencing weapon cannot parry a flail")
RETREATED: Final = Refusal("GU-B56", "there is only one retreat a turn")
RETREAT_FROM_SHOT: Final = Refusal("GU-B56", "a retreat is only against melee attacks")
NO_RETREAT_AFTER_MOVING: Final = Refusal("GU-A35", "there is no retreat after a Move and Attack")
CANNOT_RETREAT: Final = Refusal(
    "GU-B57", "nobody retreats while sitting, kneeling, stunned or in a hold, or after a sprint"
)
NO_ROOM: Final = Refusal("GU-B56", "there is no room to retreat", geometry=True)


@mypyc_attr(acyclic=True)
class Threat:
    """An attack that will land unless it is stopped, as its target sees it."""

    def __init__(self, attacker: Fighter, defender: Fighter, mode: Mode) -> None:
        self.attacker: Final = attacker
        self.defender: Final = defender
        self.mode: Final = mode
        self.arc: Final = arc_of_attack(attacker, defender)
        self.yards: Final = attacker.distance_to(defender)
        #: Close combat. Someone who is only now coming into the hex is met on the way in.
        self.close: Final = not self.yards and not attacker.yards
        self.deception: i64 = 0
        self.feint: i64 = 0
        self.both_weapons = False
        self.suppression = False


def arc_of_attack(attacker: Fighter, defender: Fighter) -> i64:
    """GU-B24, GU-B25. Someone who has just come into the hex attacks from the way they came."""
    arc = defender.scene.ground.arc(defender, attacker)
    if attacker.cell == attacker.start_cell:
        return arc
    if attacker.cell == defender.cell and arc == FRONT:
        arc = HEXES.arc(
            defender.cell, defender.facing, attacker.cell - HEXES.steps[attacker.facing]
        )
    if (
        arc == REAR
        and attacker.yards
        and HEXES.arc(defender.cell, defender.facing, attacker.start_cell) == FRONT
    ):
        to_the_right = HEXES.turned(defender.facing, 2)
        passed_right = (
            HEXES.turns(to_the_right, HEXES.direction(defender.cell, attacker.start_cell)) <= 1
        )
        return RIGHT if passed_right else LEFT
    return arc


def defenseless(threat: Threat) -> Refusal | None:
    return defenseless_from(threat.defender, threat.arc)


def defenseless_from(defender: Fighter, arc: i64) -> Refusal | None:
    if defender.maneuver.all_out:
        return ALL_OUT
    if defender.unaware or not defender.active or defender.pinned:
        return HELPLESS
    if defender.stun is not None and defender.stun.helpless:
        return HELPLESS
    return FROM_BEHIND if arc == REAR and not defender.profile.peripheral_vision else None


def forbids(threat: Threat, defense: Defense) -> Refusal | None:
    """What rules out one defense, for someone who is not defenseless."""
    defender = threat.defender
    if defense is NO_DEFENSE:
        return None
    if defense is DODGE:
        return BODY_SPENT if defender.spent_body and not _by_the_book(defender) else None
    if threat.suppression:
        return ONLY_DODGE
    refusal = _forbids_block(threat) if defense is BLOCK else _forbids_parry(threat, defense.arm)
    if refusal is not None or defender.maneuver is not MOVE_AND_ATTACK:
        return refusal
    if _by_the_book(defender):
        return None if defense is BLOCK else MOVED_AND_ATTACKED
    return ARM_SPENT if defender.spent_arms & defense.arm else None


def _by_the_book(defender: Fighter) -> bool:
    return defender.scene.rules.move_and_attack_basic_set


def _forbids_block(threat: Threat) -> Refusal | None:
    if not threat.defender.shield_ready:
        return NO_SHIELD
    if threat.defender.blocked:
        return BLOCKED_ALREADY
    if threat.mode.firearm:
        return UNBLOCKABLE
    if threat.mode.arcs:
        return ARCS
    if threat.close:
        return TOO_CLOSE_TO_BLOCK
    return WRONG_SIDE if threat.arc == RIGHT else None


def _forbids_parry(threat: Threat, arm: i64) -> Refusal | None:
    defender, attack = threat.defender, threat.mode
    item = defender.held_by(arm)
    lift = defender.profile.basic_lift
    if item is None:
        busy = defender.useless_limbs() | defender.holding_arms
        if (
            not defender.profile.bare_parry
            or busy & arm
            or (arm == LEFT_ARM and defender.shield_ready)
        ):
            return NOTHING_TO_PARRY_WITH
        if attack.arcs:
            return ARCS
        within_reach = threat.yards == 0
    else:
        mode = item.gear.parrying
        if mode is None or not item.ready or (arm == LEFT_ARM and item.arms == ARMS):
            return NOTHING_TO_PARRY_WITH
        if mode.unbalanced and item.used:
            return UNBALANCED
        if mode.fencing and attack.flail:
            return FENCING_FLAIL
        within_reach = (threat.close or attack.ranged) and _reaches(defender, item, threat.yards)
        if threat.close and not within_reach:
            return TOO_CLOSE_TO_PARRY
        if item.arms == ARMS:
            arm, lift = ARMS, 2 * lift
    if attack.jet:
        return JET
    if attack.ranged and not attack.thrown and not within_reach:
        return SHOT
    if attack.weight > lift and (attack.thrown or not attack.ranged):
        return TOO_HEAVY
    far_side = LEFT if arm == RIGHT_ARM else RIGHT
    return WRONG_SIDE if arm != ARMS and threat.arc == far_side else None


def _reaches(defender: Fighter, item: Item, yards: i64) -> bool:
    for mode in item.gear.modes:
        if not mode.ranged and holds_reach(defender, mode, yards):
            return True
    return False


def retreat_cell(threat: Threat) -> i64:
    defender = threat.defender
    return step_away(defender.scene.ground, defender, defender.cell, threat.attacker.cell)


def forbids_retreat(threat: Threat) -> Refusal | None:
    """GU-B56, GU-B57, but for whether there is room."""
    return RETREAT_FROM_SHOT if threat.mode.ranged else holds_in_place(threat.defender)


def holds_in_place(defender: Fighter) -> Refusal | None:
    if defender.retreated_from is not None:
        return RETREATED
    if defender.maneuver is MOVE_AND_ATTACK:
        return NO_RETREAT_AFTER_MOVING
    if (
        defender.posture is SITTING
        or defender.posture is KNEELING
        or defender.stun is not None
        or defender.shaken
        or defender.holders
        or defender.holding is not None
        or defender.sprinted
        or not defender.profile.move
    ):
        return CANNOT_RETREAT
    return None


def lacks_room(threat: Threat) -> Refusal | None:
    return NO_ROOM if retreat_cell(threat) == NOWHERE else None
