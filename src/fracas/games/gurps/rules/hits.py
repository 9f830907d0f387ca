"""An attack has got through: where it lands, and what comes with it."""

from typing import Final

from mypy_extensions import i64

from fracas.core.dice import Cuts
from fracas.core.grid import REAR
from fracas.core.table import Table
from fracas.games.gurps import strength
from fracas.games.gurps.rules import ballistics, fumbles, hands, injury, placement, specials
from fracas.games.gurps.rules.anatomy import (
    AT_EYE,
    AT_FACE,
    AT_GROIN,
    AT_LEFT_ARM,
    AT_LEFT_FOOT,
    AT_LEFT_HAND,
    AT_LEFT_LEG,
    AT_NECK,
    AT_RANDOM,
    AT_RIGHT_ARM,
    AT_RIGHT_FOOT,
    AT_RIGHT_HAND,
    AT_RIGHT_LEG,
    AT_SKULL,
    AT_TORSO,
    Location,
)
from fracas.games.gurps.rules.criticals import roll_critical
from fracas.games.gurps.rules.guard import Threat
from fracas.games.gurps.rules.injury import Hit
from fracas.games.gurps.rules.rolls import THREE_D, chance_in_six
from fracas.games.gurps.rules.skill import Blow
from fracas.games.gurps.rules.weapons import Damage, Mode
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import LOCATION_ROLL, MIGHTY_BLOWS, ST, STRONG

#: GU-B41.
HARD_DR: Final = 3
SELF_HARM_DIVISOR: Final = 5
#: GU-B75.
BLAST_YARDS_PER_DIE: Final = 2
BLAST_FALLOFF: Final = 3

# GU-B76: each location after the first starts at the matching roll.
_RANDOM_LOCATIONS: Final = [
    *(AT_SKULL, AT_FACE, AT_RIGHT_LEG, AT_RIGHT_ARM, AT_TORSO, AT_GROIN),
    *(AT_LEFT_ARM, AT_LEFT_LEG, AT_RIGHT_HAND, AT_RIGHT_FOOT, AT_NECK),
]
_LOCATION_ROLLS: Final = Cuts([5, 6, 8, 9, 11, 12, 13, 15, 16, 17])
_RECOIL: Final = Damage("1 cr")


def random_location(table: Table, roller: Fighter, from_behind: bool) -> Location:
    location = _RANDOM_LOCATIONS[table.test(roller, LOCATION_ROLL, THREE_D, _LOCATION_ROLLS)]
    if location is AT_FACE and from_behind:
        location = AT_SKULL
    table.report(
        roller, None, location.label.removeprefix("right " * location.extremity), "Hit location"
    )
    if location.extremity and not chance_in_six(table, roller, 3):
        return AT_LEFT_HAND if location is AT_RIGHT_HAND else AT_LEFT_FOOT
    return location


def location_on(table: Table, roller: Fighter, victim: Fighter, from_behind: bool) -> Location:
    """GU-B76, GU-P20."""
    if victim.profile.human:
        return random_location(table, roller, from_behind)
    plan = victim.profile.body
    if len(plan.random) == 1:
        return plan.random[0]
    location = plan.random[table.test(roller, LOCATION_ROLL, THREE_D, plan.rolls)]
    if location is AT_FACE and from_behind:
        location = plan.nearest(AT_SKULL)
    twin = plan.twins.get(location)
    table.report(roller, None, location.label.removeprefix("right " * bool(twin)), "Hit location")
    return location if twin is None or chance_in_six(table, roller, 3) else twin


def land(
    table: Table, blow: Blow, threat: Threat, aimed: Location, hits: i64, critical: bool
) -> None:
    """GU-B65, GU-C28: each hit rolls its own damage, and only the first can be critical."""
    table.land(blow.attacker, blow.target)
    for left in range(hits, 0, -1):
        if blow.target.dead:
            return
        first_and_critical = critical and left == hits and _rolls_damage(blow.mode)
        table.stage("critical hit" if first_and_critical else "hit", blow, aimed, left)
        hit = _place(table, blow, threat, aimed)
        if first_and_critical:
            victim = blow.target.profile
            eye_exposed = threat.arc != REAR and not (victim.no_brain or victim.featureless)
            hit.critical = roll_critical(
                table, blow.attacker, AT_TORSO if victim.diffuse else hit.location, eye_exposed
            )
            if hit.critical.to_eye:
                hit.location = AT_EYE
            table.stage(
                "critical damage", blow, (aimed, hit.location, hit.critical, hit.cover_dr), left
            )
        _deal(table, blow, hit)


def _rolls_damage(mode: Mode) -> bool:
    return not mode.harmless or mode.punch is not None


def _place(table: Table, blow: Blow, threat: Threat, aimed: Location) -> Hit:
    attacker, target, mode = blow.attacker, blow.target, blow.mode
    location = (
        location_on(table, attacker, target, threat.arc == REAR) if aimed is AT_RANDOM else aimed
    )
    hit = Hit(target, mode.damage, location)
    hit.nature = mode.nature
    hit.strong = blow.maneuver is STRONG or blow.effort is MIGHTY_BLOWS
    hit.chink = blow.chink and aimed is blow.location
    hit.pusher = attacker
    if attacker.effects.running and (mode.swung or mode.thrust):
        hit.might = _might(attacker, mode)
    if mode.ranged:
        hit.halved = 0 < mode.half_range <= threat.yards  # GU-B63
        hit.mass = max(1, ballistics.pellet_mass(mode, threat.yards))
        if target.scene.ground.has_cover(target, attacker):  # GU-B70
            hidden = placement.concealment(location, target.posture)
            unlucky = (
                hidden == placement.HALF_HIDDEN
                and aimed is AT_RANDOM
                and chance_in_six(table, attacker, 3)
            )
            if hidden == placement.HIDDEN or unlucky:
                table.tell(target, "The shot strikes {who}'s cover")
                hit.cover_dr = target.scene.rules.cover_dr
    return hit


def _might(attacker: Fighter, mode: Mode) -> i64:
    """GU-M18: the change in mean thrust or swing that effects on ST make."""
    st, change = attacker.profile.st, attacker.bonus(ST)
    if not change:
        return 0
    usual = strength.thrust_and_swing(st)[mode.swung]
    now = strength.thrust_and_swing(max(0, st + change))[mode.swung]
    return int(3.5 * (now.dice - usual.dice) + now.adds - usual.adds)


def _deal(table: Table, blow: Blow, hit: Hit) -> None:
    attacker, target, mode = blow.attacker, blow.target, blow.mode
    center = target.cell
    if mode.special:
        rolled = specials.deal(table, blow, hit)
    else:
        rolled = injury.roll_damage(table, attacker, hit)
        injury.suffer(table, hit, rolled)
    if mode.damage.explosive:
        _explode(table, hit, center, rolled)
    if mode.unarmed and not mode.ranged and rolled >= SELF_HARM_DIVISOR:
        _hurt_striker(table, blow, hit, rolled)


def _explode(table: Table, direct: Hit, center: i64, rolled: i64) -> None:
    """GU-B75."""
    scene = direct.victim.scene
    radius = BLAST_YARDS_PER_DIE * direct.damage.count * direct.damage.times
    for other in scene.fighters:
        yards = scene.ground.grid.distance(center, other.cell)
        share = rolled // (BLAST_FALLOFF * max(1, yards))
        caught = other.active and other is not direct.victim and yards <= radius
        if caught and share and scene.ground.terrain.is_clear(center, other.cell):
            table.tell(other, "The blast catches {who}")
            hit = Hit(other, direct.damage, AT_TORSO)
            hit.area, hit.pusher = True, direct.victim
            hit.nature = direct.nature
            injury.suffer(table, hit, share)


def _hurt_striker(table: Table, blow: Blow, hit: Hit, rolled: i64) -> None:
    """GU-B41. The striker's own DR protects."""
    attacker = blow.attacker
    dr = hit.victim.profile.dr[hit.location.place][hit.damage.type.index]
    if dr >= HARD_DR and attacker.active:
        part = fumbles.part_used(
            blow.mode.limb, hands.arms_used(attacker, blow.mode), whole_limb=False
        )
        table.tell(attacker, "The armor hurts {who}", rule="GU-B41")
        injury.suffer(table, Hit(attacker, _RECOIL, part), min(dr, rolled // SELF_HARM_DIVISOR))
