"""How a skilled player reads the field: whom to go for, what a blow will meet, and the risk."""

from typing import Final

from mypy_extensions import i64

from fracas.core.grid import FRONT, HEXES, LEFT, NOWHERE, RIGHT
from fracas.core.score import Score
from fracas.games.gurps.rules import defense_skill, guard, skill
from fracas.games.gurps.rules.anatomy import ARMS, LEGS, RIGHT_ARM
from fracas.games.gurps.rules.feint import feinted
from fracas.games.gurps.rules.moves import fighting_distance
from fracas.games.gurps.rules.weapons import Mode
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.tactics import objectives
from fracas.games.gurps.tactics.arsenal import Arsenals
from fracas.games.gurps.tactics.matchup import Situation
from fracas.games.gurps.tactics.worth import UNDEFENDED
from fracas.games.gurps.terms import ATTACK, DEFENSE_ROLL, MOVE_AND_ATTACK, STANDING

_OFF_GUARD: Final = 0.8
_SET_UP: Final = 0.6
_FLANKED: Final = 0.5
_WOUNDED: Final = 0.6
_BLOCKED_SHOT: Final = 0.3
_ANY_HARM: Final = 0.05
#: A foe who is asleep, paralyzed or the like can wait until the others are down.
_HARMLESS: Final = 0.02
#: A foe too far off to beat the best so far even with this much appeal is not weighed.
_MOST_APPEAL: Final = 0.8
#: The chance that a foe picks this fighter: one in reach, one with a missile, one a run away.
_NEIGHBOR: Final = 0.6
_SHOOTER: Final = 0.4
_RUNNER: Final = 0.25
#: In turns of 60 degrees from the line of fire.
_SIDESTEPS: Final[list[i64]] = [2, -2, 1, -1]


def holds_missile(fighter: Fighter, loaded: bool) -> bool:
    if not fighter.profile.shoots:
        return False
    for item in fighter.items:
        if (
            item.ready
            and item.gear.shoots
            and (item.loaded or not loaded or not item.gear.capacity)
        ):
            return True
    return False


def is_reloading(fighter: Fighter) -> bool:
    if not fighter.profile.shoots:
        return False
    for item in fighter.items:
        if item.arms and item.gear.shoots and item.gear.capacity and not item.loaded:
            return item.spares != 0
    return False


def choose_target(fighter: Fighter, arsenals: Arsenals) -> Fighter | None:
    """Whoever is soonest reached, least able to defend, and nearest to falling."""
    shoots = holds_missile(fighter, loaded=False)
    within = fighting_distance(fighter) + 1
    best: Fighter | None = None
    second: Fighter | None = None
    highest = next_highest = -1.0
    for foe in fighter.rivals:
        if not foe.active:
            continue
        yards = fighter.distance_to(foe)
        nearness = 1.0
        if shoots or yards > within:
            nearness /= float(yards) + (4.0 if shoots else 2.0)
        if fighter.aims is not None:
            nearness *= objectives.weight(fighter, foe, shoots)
        if nearness * _MOST_APPEAL < highest:
            continue
        appeal = nearness * _appeal(fighter, foe, yards <= within)
        appeal *= _ANY_HARM + arsenals.of(fighter, foe).menace
        if appeal > highest:
            second, next_highest = best, highest
            best, highest = foe, appeal
        elif appeal > next_highest:
            second, next_highest = foe, appeal
    if not shoots or best is None or second is None or next_highest <= highest * _BLOCKED_SHOT:
        return best
    return (
        best if _has_clear_shot(fighter, best) or not _has_clear_shot(fighter, second) else second
    )


def _appeal(fighter: Fighter, foe: Fighter, in_reach: bool) -> float:
    appeal = 1 + _WOUNDED * (1 - float(max(0, foe.hp)) / float(foe.profile.hp))
    if foe.maneuver.all_out or foe.stun is not None or foe.posture.lying:
        if foe.stun is not None and foe.stun.lasting and foe.ailing is None:
            return _HARMLESS
        appeal += _OFF_GUARD
    if fighter.evaluating is foe or (fighter.aim is not None and fighter.aim.target is foe):
        appeal += _SET_UP * 2
    if fighter.feints and feinted(fighter, foe):
        appeal += _SET_UP
    if in_reach and fighter.scene.ground.arc(foe, fighter) != FRONT:
        appeal += _FLANKED
    return appeal


def _has_clear_shot(shooter: Fighter, foe: Fighter) -> bool:
    ground = shooter.scene.ground
    return ground.sees(shooter, foe) and not ground.screens(shooter, foe)


def is_unhurried(fighter: Fighter) -> bool:
    """The nearest foe cannot step in and strike."""
    nearest = fighter.nearest_foe()
    if nearest is None or nearest.stun is not None:
        return True
    return fighter.distance_to(nearest) > fighting_distance(nearest) + 1


def is_busy(foe: Fighter, besides: Fighter) -> bool:
    """Already in a melee with someone else."""
    nearest = foe.nearest_foe()
    return nearest is not None and nearest is not besides and foe.distance_to(nearest) <= 2


def likely_defense(attacker: Fighter, target: Fighter, mode: Mode, arc: i64) -> i64:
    """Roughly the target's best score, if they retreat when they can."""
    if guard.defenseless_from(target, arc) is not None:
        return UNDEFENDED
    retreats = not mode.ranged and guard.holds_in_place(target) is None
    best = target.dodge()
    if retreats:
        best += defense_skill.NIMBLE_RETREAT
    if target.shield_ready and not target.blocked and arc != RIGHT and not mode.firearm:
        best = max(best, target.profile.block + i64(retreats))
    if not mode.ranged and target.maneuver is not MOVE_AND_ATTACK:
        best = max(best, _likely_parry(target, arc, retreats))
    score = Score(best + target.bonus(DEFENSE_ROLL))
    defense_skill.add_stance(score, target, mode, arc)
    if attacker.feints:
        score.total -= feinted(attacker, target)
    return max(0, score.total)


def _likely_parry(fighter: Fighter, arc: i64, retreats: bool) -> i64:
    """With the weapon in the right hand."""
    item = fighter.held_by(RIGHT_ARM)
    mode = None if item is None else item.gear.parrying
    if item is None or mode is None or not item.ready or (mode.unbalanced and item.used):
        return 0
    if arc == LEFT and item.arms != ARMS:
        return 0
    parry = mode.parry + defense_skill.repeat_penalty(fighter, fighter.right_parries, mode.fencing)
    return parry + _retreat_bonus(mode) if retreats else parry


def situation(attacker: Fighter, target: Fighter, mode: Mode, level: i64) -> Situation:
    useless, arc = target.useless_limbs(), guard.arc_of_attack(attacker, target)
    if useless & LEGS:
        useless |= LEGS
    facts = Situation(
        level,
        likely_defense(attacker, target, mode, arc),
        target.posture if mode.ranged else STANDING,  # It shapes only a shot.
        useless=useless,
        shielded=target.shield_ready,
        covered=mode.ranged and attacker.scene.ground.has_cover(target, attacker),
        arc=arc,
    )
    if not mode.ranged:
        facts.rapid = skill.rapid_strike_penalty(attacker, False)
    return facts


def prospect(attacker: Fighter, target: Fighter, mode: Mode) -> Situation:
    """The situation that a plain Attack would lead to, before any move."""
    return situation(attacker, target, mode, skill.before_moving(attacker, target, mode, ATTACK))


def danger(fighter: Fighter, beside: Fighter, arsenals: Arsenals, enough: float) -> float:
    """The harm to expect before the next turn, with no defense, standing where `beside` is.

    The count stops once it is past `enough`.
    """
    ground = fighter.scene.ground
    total = 0.0
    for foe in fighter.rivals:
        if not foe.active or foe.stun is not None:
            continue
        yards = ground.distance(beside, foe)
        if foe is beside:
            share = 1.0
        elif yards <= 3:
            share = _NEIGHBOR
        elif holds_missile(foe, loaded=True):
            share = _SHOOTER
        elif yards <= foe.profile.move + 2:
            share = _RUNNER
        else:
            continue
        total += share * arsenals.of(foe, fighter).menace * (1.0 if foe.posture.on_feet else 0.4)
        if total > enough:
            break
    return total


def own_defense(fighter: Fighter, moving: bool) -> i64:
    """Roughly the best defense against a blow from the front, with or without Move and Attack."""
    best = dodge = fighter.dodge()
    if fighter.shield_ready:
        best = max(best, fighter.profile.block)
    if not moving:
        best = max(best + defense_skill.PLAIN_RETREAT, dodge + defense_skill.NIMBLE_RETREAT)
        for item in fighter.items:
            mode = item.gear.parrying if item.arms else None
            if mode is not None and not mode.unbalanced:
                best = max(best, mode.parry + _retreat_bonus(mode))
    if fighter.shield_ready:
        best += fighter.profile.shield_db
    return best + fighter.posture.defense


def _retreat_bonus(parrying: Mode) -> i64:
    if parrying.fencing:
        return defense_skill.NIMBLE_RETREAT
    return defense_skill.PLAIN_RETREAT


def clear_shot_cell(shooter: Fighter, target: Fighter) -> i64:
    """A neighboring hex with nobody in the line of fire, if this one has someone; or NOWHERE."""
    ground = shooter.scene.ground
    if not ground.screens(shooter, target):
        return NOWHERE
    bearing = HEXES.direction(shooter.cell, target.cell)
    for swing in _SIDESTEPS:
        cell = HEXES.neighbor(shooter.cell, HEXES.turned(bearing, swing))
        if ground.is_free(cell, shooter) and _is_open_line(shooter, cell, target):
            return cell
    return NOWHERE


def _is_open_line(shooter: Fighter, cell: i64, target: Fighter) -> bool:
    ground = shooter.scene.ground
    for offset in HEXES.between(cell, target.cell):
        if ground.occupant(cell + offset, shooter) is not None:
            return False
    return ground.terrain.is_clear(cell, target.cell)
