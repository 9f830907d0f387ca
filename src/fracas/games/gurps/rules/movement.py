"""How far a fighter may go, and what each yard costs (GU-B18 to B22). Nothing here moves anyone."""

from typing import Final

from mypy_extensions import i64

from fracas.core.grid import HEXES, NOWHERE
from fracas.core.questions import Refusal
from fracas.core.routes import AWAY, TOWARD, Intent, route, route_away, route_to, step_closer, trim
from fracas.games.gurps.rules.conditions import GONE
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import FULL, HALF_FORWARD, SITTING, STANDING, STEP, STILL

FLEE: Final = Intent("flee", "turn and run")
BEHIND: Final = Intent("behind", "get behind")
PAST: Final = Intent("past", "push past")

SIDEWAYS_COST: Final = 2
ALL_OUT_MINIMUM: Final = 2

HELD_FAST: Final = Refusal("GU-B120", "someone who is held cannot walk off")
HOLDING_ON: Final = Refusal("GU-B120", "they must let go first")
SEATED: Final = Refusal("GU-B22", "someone who is sitting cannot move")


def rooted(fighter: Fighter) -> Refusal | None:
    for holder in fighter.holders:
        if holder.pinning or fighter.strength() <= 2 * holder.strength():
            return HELD_FAST
    if fighter.holding is not None:
        return HOLDING_ON
    return SEATED if fighter.posture is SITTING else None


def step_length(move: i64) -> i64:
    """GU-B18."""
    return max(1, (move + 9) // 10)


def sprint_length(move: i64) -> i64:
    """GU-A04, GU-C19."""
    return move + max(1, move // 5)


def allowance(fighter: Fighter, gait: i64) -> i64:
    """Yards for a step, and movement points for any longer move."""
    if gait == STILL or rooted(fighter) is not None:
        return 0
    move = fighter.move()
    if not move:
        return 0
    if gait == STEP:
        return 1 if fighter.posture.lying else step_length(move)
    points = move if gait == FULL else (move + 1) >> 1  # GU-C08
    if (
        gait == HALF_FORWARD
        and points < ALL_OUT_MINIMUM
        and fighter.scene.rules.all_out_min_two_yards
    ):
        points = ALL_OUT_MINIMUM
    if fighter.posture is STANDING:
        return points
    return max(1, points * fighter.posture.thirds // 3)  # GU-A07, GU-B22


def yard_cost(fighter: Fighter, turns: i64, cell: i64, backing: bool) -> i64:
    """GU-B20. Any front hex is forward; to go elsewhere, back or sidle there or turn first."""
    ground = fighter.scene.ground
    cost = max(1, turns)
    if backing and turns > 1:
        cost = SIDEWAYS_COST
    if fighter.height:
        return cost
    if ground.terrain.is_rough(cell):
        return cost + 1
    for other in ground.perhaps_in(cell):
        if (
            other.cell == cell
            and other is not fighter
            and (other.side == fighter.side or not other.active)
        ):
            return cost + i64(fighter.scene.fighters[other.index].fate is not GONE)
    return cost


def is_forward(fighter: Fighter, cells: list[i64]) -> bool:
    return _forward_yards(fighter, cells) == len(cells)


def _forward_yards(fighter: Fighter, cells: list[i64]) -> i64:
    facing, here = fighter.facing, fighter.cell
    for index, cell in enumerate(cells):
        direction = HEXES.direction(here, cell)
        if HEXES.turns(facing, direction) > 1:
            return index
        facing, here = direction, cell
    return len(cells)


def affordable(fighter: Fighter, cells: list[i64], gait: i64, points: i64, backing: bool) -> i64:
    """How many yards of a route the points pay for. Any points at all buy a first yard."""
    if gait == STEP or not points:
        return min(points, len(cells))
    facing, here = fighter.facing, fighter.cell
    limit: i64 = len(cells)
    if gait == HALF_FORWARD:
        limit = _forward_yards(fighter, cells)  # GU-A37
    for index in range(limit):
        cell = cells[index]
        direction = HEXES.direction(here, cell)
        points -= yard_cost(fighter, HEXES.turns(facing, direction), cell, backing)
        if points < 0 and (index or fighter.yards):
            return index
        facing, here = facing if backing else direction, cell
    return limit


def paid_for(
    fighter: Fighter, cells: list[i64], gait: i64, points: i64, backing: bool
) -> list[i64]:
    """As much of a route as the points pay for, ending in a free hex."""
    yards = affordable(fighter, cells, gait, points, backing)
    return trim(fighter.scene.ground, fighter, cells, yards)


def plan_move(
    fighter: Fighter, intent: Intent, other: Fighter | None, within: i64, gait: i64, points: i64
) -> list[i64]:
    """The cells that an intent leads through, as far as the points go."""
    ground = fighter.scene.ground
    if not points:
        return []
    if other is None or (intent is not FLEE and intent is not BEHIND and intent is not PAST):
        cells = route(ground, fighter, intent, other, within, points)
    elif intent is FLEE:
        cells = route_away(ground, fighter, other.cell, points)
    elif intent is BEHIND:
        cells = route_to(ground, fighter, other.cell - HEXES.steps[other.facing], 0, points)
    else:
        cells = _through(fighter, other, points)
    return paid_for(fighter, cells, gait, points, intent is AWAY)


def plan_approach(
    fighter: Fighter, foe: Fighter, reach: i64, gait: i64, points: i64
) -> list[i64] | None:
    """The cells that end exactly `reach` from a foe, or None if there is no such move."""
    ground = fighter.scene.ground
    distance = fighter.distance_to(foe)
    if abs(distance - reach) > points:
        return None
    if points == 1 and gait == STEP and distance > reach > 0:
        cell = step_closer(ground, fighter, fighter.cell, foe.cell)
        return None if cell == NOWHERE else [cell]
    if distance < reach:
        cells = plan_move(
            fighter, AWAY, foe, 0, gait, min(points, SIDEWAYS_COST * (reach - distance))
        )
        cells = cells[: reach - distance]
    elif reach:
        cells = plan_move(fighter, TOWARD, foe, reach, gait, points)
    else:
        cells = _into(fighter, foe, points)
        if affordable(fighter, cells, gait, points, False) < len(cells):
            return None
    end = cells[-1] if cells else fighter.cell
    arrives = HEXES.distance(end, foe.cell) == reach and ground.terrain.is_clear(end, foe.cell)
    return cells if arrives else None


def _into(fighter: Fighter, foe: Fighter, points: i64) -> list[i64]:
    """Up to a foe, and on into the same hex."""
    ground = fighter.scene.ground
    if fighter.cell == foe.cell:
        return []
    cells = [] if fighter.distance_to(foe) == 1 else route_to(ground, fighter, foe.cell, 1, points)
    if HEXES.distance(cells[-1] if cells else fighter.cell, foe.cell) == 1:
        cells.append(foe.cell)
    return cells


def _through(fighter: Fighter, foe: Fighter, points: i64) -> list[i64]:
    ground = fighter.scene.ground
    cells = _into(fighter, foe, points)
    if cells and cells[-1] == foe.cell:
        before = cells[-2] if len(cells) > 1 else fighter.cell
        beyond = 2 * foe.cell - before
        if ground.is_free(beyond, fighter):
            cells.append(beyond)
    return cells
