"""A move is asked for as an intent; this turns it into cells.

A route crosses only those whom the mover `can_pass`. The straight way is tried first, then a short
way round a figure, and a path is searched for only when both fail.
"""

from typing import Final

from mypy_extensions import i64

from fracas.core.destinations import Site
from fracas.core.grid import NOWHERE, Grid
from fracas.core.ground import Figure, Ground
from fracas.core.options import Option
from fracas.core.paths import find_path

_WIDEST_DETOUR: Final = 2
_EITHER_SIDE: Final[list[i64]] = [1, -1]


class Intent(Option):
    """Where someone wants to go. But for STAY, GOAL and a named cell, it is relative to another."""

    def __init__(self, slug: str, label: str, cell: i64 = NOWHERE) -> None:
        super().__init__(slug, label)
        self.cell: Final = cell


STAY: Final = Intent("stay", "stay put")
TOWARD: Final = Intent("toward", "close in")
AWAY: Final = Intent("away", "keep away")
TAKE_COVER: Final = Intent("cover", "take cover")
GOAL: Final = Intent("goal", "make for the objective")


def with_goal(mover: Figure, intents: list[Intent]) -> list[Intent]:
    """GOAL is offered only to someone who has somewhere to get to."""
    return intents if mover.destination() is None else [*intents, GOAL]


def cell_intent(grid: Grid, word: str) -> Intent | None:
    """The intent that a typed `column,row` stands for."""
    cell = grid.cell_named(word)
    return None if cell == NOWHERE else Intent(grid.cell_name(cell), f"go to {word}", cell)


def route(
    ground: Ground, mover: Figure, intent: Intent, other: Figure | None, within: i64, limit: i64
) -> list[i64]:
    """At most `limit` cells. TOWARD stops `within` that far of the other, with a clear view."""
    if intent.cell != NOWHERE:
        return route_to(ground, mover, intent.cell, 0, limit)
    if intent is GOAL:
        site = mover.destination()
        if not isinstance(site, Site):
            return []
        return route_to(ground, mover, site.entrance(ground, mover), 0, limit)
    if other is None or intent is STAY:
        return []
    if intent is AWAY:
        return route_away(ground, mover, other.cell, limit)
    if intent is TAKE_COVER:
        shelter = nearest_shelter(ground, mover, other)
        return [] if shelter == NOWHERE else route_to(ground, mover, shelter, 0, limit)
    return route_to(ground, mover, other.cell, within, limit)


def trim(ground: Ground, mover: Figure, cells: list[i64], length: i64) -> list[i64]:
    """The first `length` cells of a route, less any at the end where someone already stands."""
    length = min(length, len(cells))
    while length and ground.occupant(cells[length - 1], mover) is not None:
        length -= 1
    return cells if length == len(cells) else cells[:length]


def route_to(ground: Ground, mover: Figure, goal: i64, within: i64, limit: i64) -> list[i64]:
    """Toward a free cell `within` that far of the goal; if there is none, as near as can be."""
    grid, here = ground.grid, mover.cell
    if not within and ground.occupant(goal, mover) is not None:
        within = 1
    if not ground.terrain.is_clear(here, goal):
        return find_path(ground, mover, goal, within)[:limit]
    cells: list[i64] = []
    left = grid.distance(here, goal)
    while left > within and len(cells) < limit:
        closer = step_closer(ground, mover, here, goal)
        if closer != NOWHERE:
            cells.append(closer)
        elif ground.terrain.bare and (detour := _skirt(ground, mover, here, goal)):
            cells += detour
        else:
            return find_path(ground, mover, goal, within)[:limit]
        here = cells[-1]
        left -= 1
    return cells if len(cells) <= limit else cells[:limit]


def _skirt(ground: Ground, mover: Figure, here: i64, goal: i64) -> list[i64]:
    """Sideways round whoever is in the way and then one closer, by the shorter side; or nothing."""
    one_way = other_way = here
    first: list[i64] = []
    second: list[i64] = []
    for _ in range(_WIDEST_DETOUR):
        one_way = _step_round(ground, mover, one_way, goal, 1)
        if _leads_in(ground, mover, first, one_way, goal):
            return first
        other_way = _step_round(ground, mover, other_way, goal, -1)
        if _leads_in(ground, mover, second, other_way, goal):
            return second
    return []


def _step_round(ground: Ground, mover: Figure, here: i64, goal: i64, side: i64) -> i64:
    """A free neighbor to one side that is just as far from the goal, or NOWHERE."""
    if here == NOWHERE:
        return NOWHERE
    grid = ground.grid
    bearing, left = grid.direction(here, goal), grid.distance(here, goal)
    for swings in range(i64(1), 3):
        cell = grid.neighbor(here, grid.turned(bearing, side * swings))
        if grid.distance(cell, goal) == left and ground.is_free(cell, mover):
            return cell
    return NOWHERE


def _leads_in(ground: Ground, mover: Figure, detour: list[i64], cell: i64, goal: i64) -> bool:
    """Add a cell to a detour, and the closer one after it if there is one."""
    if cell == NOWHERE:
        return False
    detour.append(cell)
    closer = step_closer(ground, mover, cell, goal)
    if closer != NOWHERE:
        detour.append(closer)
    return closer != NOWHERE


def step_closer(ground: Ground, mover: Figure, here: i64, goal: i64) -> i64:
    """A free neighbor of `here` that is nearer the goal and has a view of it, or NOWHERE."""
    if here == goal:
        return NOWHERE
    grid = ground.grid
    bearing = grid.direction(here, goal)
    cell = grid.neighbor(here, bearing)
    if _has_room_and_view(ground, mover, cell, goal):
        return cell
    left = grid.distance(here, goal)
    for swing in _EITHER_SIDE:
        cell = grid.neighbor(here, grid.turned(bearing, swing))
        if grid.distance(cell, goal) < left and _has_room_and_view(ground, mover, cell, goal):
            return cell
    return NOWHERE


def _has_room_and_view(ground: Ground, mover: Figure, cell: i64, goal: i64) -> bool:
    return ground.is_free(cell, mover) and ground.terrain.is_clear(cell, goal)


def route_away(ground: Ground, mover: Figure, threat: i64, limit: i64) -> list[i64]:
    cells: list[i64] = []
    here = mover.cell
    while len(cells) < limit and (here := step_away(ground, mover, here, threat)) != NOWHERE:
        cells.append(here)
    return cells


def step_away(ground: Ground, mover: Figure, here: i64, threat: i64) -> i64:
    """A free neighbor of `here` that is further from the threat, or NOWHERE."""
    grid = ground.grid
    if here == threat:
        bearing = grid.turned(mover.facing, grid.directions // 2)
    else:
        bearing = grid.direction(threat, here)
    cell = grid.neighbor(here, bearing)
    if ground.is_free(cell, mover):
        return cell
    distance = grid.distance(threat, here)
    for swing in _EITHER_SIDE:
        cell = grid.neighbor(here, grid.turned(bearing, swing))
        if grid.distance(threat, cell) > distance and ground.is_free(cell, mover):
            return cell
    return NOWHERE


def nearest_shelter(ground: Ground, mover: Figure, threat: Figure) -> int:
    """The nearest free cell with cover against a threat, or NOWHERE."""
    grid, terrain = ground.grid, ground.terrain
    best, least = NOWHERE, 0
    for cover in terrain.cover:
        if best != NOWHERE and grid.distance(mover.cell, cover) > least:
            continue
        for step in grid.steps:
            cell = cover + step
            distance = grid.distance(mover.cell, cell)
            if (
                (best == NOWHERE or distance < least)
                and terrain.shelters(cell, threat.cell)
                and ground.is_free(cell, mover)
            ):
                best, least = cell, distance
    return best
