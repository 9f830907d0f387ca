"""Where `skilled` puts its feet."""

from typing import Final

from mypy_extensions import i64

from fracas.core.grid import FRONT, HEXES, NOWHERE
from fracas.core.routes import AWAY, STAY, TAKE_COVER, TOWARD, Intent, nearest_shelter, step_closer
from fracas.core.table import Table
from fracas.games.gurps.rules import movement, reach
from fracas.games.gurps.rules.choices import CLOSE_IN, HowToClose
from fracas.games.gurps.rules.movement import BEHIND
from fracas.games.gurps.rules.moves import STAND_UP, fighting_distance
from fracas.games.gurps.rules.weapons import Mode
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.tactics import appraisal, objectives
from fracas.games.gurps.tactics.arsenal import Arsenals
from fracas.games.gurps.terms import (
    AIM,
    ATTACK,
    EVALUATE,
    FULL,
    KNEELING,
    MOVE,
    STANDING,
)

#: So many friends who are nearer to a foe leave no room for another.
_QUEUE: Final = 4


def wants_cover(fighter: Fighter, target: Fighter) -> bool:
    """A shooter under fire goes to cover that is one short move away."""
    ground = fighter.scene.ground
    if not ground.terrain.cover or fighter.maneuver is MOVE or fighter.posture is not STANDING:
        return False
    if not appraisal.holds_missile(target, loaded=False) or ground.has_cover(fighter, target):
        return False
    return _reaches_cover(fighter, target, movement.allowance(fighter, FULL))


def _reaches_cover(fighter: Fighter, threat: Fighter, points: i64) -> bool:
    ground = fighter.scene.ground
    shelter = nearest_shelter(ground, fighter, threat)
    if shelter == NOWHERE or HEXES.distance(fighter.cell, shelter) > points:
        return False
    cells = movement.plan_move(fighter, TAKE_COVER, threat, 0, FULL, points)
    return bool(cells) and cells[-1] == shelter


def is_blocked(fighter: Fighter, foe: Fighter) -> bool:
    """The straight way to the foe is barred, on a map, where the way round may be long."""
    ground = fighter.scene.ground
    if ground.terrain.bare:
        return False
    if not ground.sees(fighter, foe):
        return True
    return step_closer(ground, fighter, fighter.cell, foe.cell) == NOWHERE


def _is_queuing(fighter: Fighter, foe: Fighter) -> bool:
    """Among walls, with so many friends ahead that a way round would lead only to their backs."""
    if fighter.scene.ground.terrain.bare or fighter.aims is not None:
        return False
    yards, ahead = fighter.distance_to(foe), 0
    for other in fighter.scene.fighters:
        if other.side != fighter.side or not other.active or other.distance_to(foe) >= yards:
            continue
        if other.posture.on_feet and not appraisal.holds_missile(other, loaded=False):
            ahead += 1
            if ahead == _QUEUE:
                return True
    return False


def _place_in_queue(fighter: Fighter, foe: Fighter, points: i64) -> i64:
    """The end of a walk straight at the foe, as far as it is free; NOWHERE if it goes nowhere."""
    cells: list[i64] = []
    here = _free_and_nearer(fighter, fighter.cell, foe.cell)
    while here != NOWHERE and len(cells) < points:
        cells.append(here)
        here = _free_and_nearer(fighter, here, foe.cell)
    cells = movement.paid_for(fighter, cells, FULL, points, False)
    return cells[-1] if cells else NOWHERE


def _free_and_nearer(fighter: Fighter, here: i64, goal: i64) -> i64:
    left = HEXES.distance(here, goal)
    for step in HEXES.steps:
        cell = here + step
        if HEXES.distance(cell, goal) < left and fighter.scene.ground.is_free(cell, fighter):
            return cell
    return NOWHERE


def _going_to(cell: i64) -> Intent:
    return Intent(HEXES.cell_name(cell), "", cell)


def _rear_of(foe: Fighter) -> i64:
    return foe.cell - HEXES.steps[foe.facing]


def can_flank(attacker: Fighter, target: Fighter, mode: Mode) -> bool:
    """One step leads from the target's front to a side, or from a side to the rear."""
    if mode.ranged or target.maneuver.all_out or not attacker.posture.on_feet:
        return False
    ground, rear = attacker.scene.ground, _rear_of(target)
    dead_ahead = HEXES.direction(target.cell, attacker.cell) == target.facing
    if dead_ahead or attacker.cell == rear or ground.deployment.mapless:
        return False
    if movement.rooted(attacker) is not None or not ground.is_free(rear, attacker):
        return False
    cell = step_closer(ground, attacker, attacker.cell, rear)
    if cell == NOWHERE or not reach.holds_reach(attacker, mode, HEXES.distance(cell, target.cell)):
        return False
    arc = HEXES.arc(target.cell, target.facing, cell)
    return arc != FRONT and arc != ground.arc(target, attacker)


def _has_way_behind(fighter: Fighter, target: Fighter) -> bool:
    """The rear and the nearer side are free. Among walls, a way from the front is seldom there."""
    ground, rear = fighter.scene.ground, _rear_of(target)
    right = target.cell + HEXES.steps[HEXES.turned(target.facing, 2)]
    left = target.cell + HEXES.steps[HEXES.turned(target.facing, 4)]
    to_right, to_left = HEXES.distance(fighter.cell, right), HEXES.distance(fighter.cell, left)
    side = right if to_right < to_left else left
    if not (ground.is_free(rear, fighter) and ground.is_free(side, fighter)):
        return False
    in_front = ground.arc(target, fighter) == FRONT
    return ground.terrain.bare or not (in_front or is_blocked(fighter, target))


def destination(fighter: Fighter, target: Fighter) -> Intent:
    """A shooter makes for cover, and anyone else for the back of a foe who is busy."""
    shoots = appraisal.holds_missile(fighter, loaded=False)
    if shoots and _reaches_cover(fighter, target, fighter.points):
        return TAKE_COVER
    if _is_queuing(fighter, target):
        cell = _place_in_queue(fighter, target, fighter.points)
        return STAY if cell == NOWHERE else _going_to(cell)
    if shoots:
        return TOWARD
    rear = _rear_of(target)
    near = HEXES.distance(fighter.cell, rear) <= fighter.points
    flanks = near and _has_way_behind(fighter, target) and appraisal.is_busy(target, fighter)
    return BEHIND if flanks else TOWARD


def approach(question: HowToClose, table: Table) -> Intent:
    attacker, target, mode = question.attacker, question.target, question.mode
    if attacker.posture is KNEELING:
        return STAND_UP
    if mode.ranged:
        return _sidestep(attacker, target) or CLOSE_IN
    if attacker.maneuver is not ATTACK or not can_flank(attacker, target, mode):
        return table.vouch(CLOSE_IN)
    checked = attacker.points == 1 and attacker.scene.ground.terrain.bare
    return table.vouch(BEHIND) if checked else BEHIND


def _sidestep(shooter: Fighter, target: Fighter) -> Intent | None:
    cell = appraisal.clear_shot_cell(shooter, target)
    return None if cell == NOWHERE else _going_to(cell)


def step(fighter: Fighter, foe: Fighter | None, arsenals: Arsenals) -> Intent:
    if fighter.posture is KNEELING:
        return STAND_UP
    if foe is None or not fighter.points:
        return STAY
    if fighter.aims is not None and (intent := objectives.step(fighter, foe, arsenals)):
        return intent
    yards = fighter.distance_to(foe)
    if fighter.maneuver is EVALUATE:
        return TOWARD
    if appraisal.holds_missile(fighter, loaded=False):
        if yards <= 3:
            return AWAY
        return (_sidestep(fighter, foe) or STAY) if fighter.maneuver is AIM else STAY
    # Out of the foe's step and reach, but not out of ours.
    theirs = fighting_distance(foe) + 1
    outreaches = yards == theirs and yards <= fighting_distance(fighter)
    return AWAY if outreaches and foe.stun is None and fighter.maneuver is ATTACK else STAY
