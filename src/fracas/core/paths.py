"""The search for a way round walls and figures: A*, in which an ally or rough ground costs double.

Ties go to the cell found first, turning from the bearing of the goal, so that neither end of the
map is favored.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fracas.core.grid import scatter
from fracas.core.ground import Figure, Ground

#: On bare ground only figures are in the way, so a search that runs longer has no answer.
_BARE_SEARCH_LIMIT: Final = 60
#: On a map, how many more cells are tried once a foe is in view: a way round the whole field is
#: no way to close in. A search for one named cell has no such limit.
_PATIENCE: Final = 100
_BUCKETS: Final = 256


def find_path(ground: Ground, mover: Figure, goal: i64, within: i64) -> list[i64]:
    """To a free cell `within` that far of the goal and in view of it, or else as near as can be."""
    grid, terrain = ground.grid, ground.terrain
    least = grid.distance(mover.cell, goal)
    room = _nearest_room(ground, mover, goal, least)
    if within < room == least:
        return []
    search = _idle_search()
    search.start(ground, mover, goal)
    best: _Step | None = None
    limited = terrain.bare
    tries: i64 = _BARE_SEARCH_LIMIT if limited else _PATIENCE
    while tries >= 0 and (step := search.take()) is not None:
        limited = limited or (within > 0 and terrain.is_clear(step.cell, goal))
        if limited:
            tries -= 1
        if step.free:
            if step.left <= within and terrain.is_clear(step.cell, goal):
                best = step
                break
            if step.left < least:
                best, least = step, step.left
                if within < room == least:
                    break
        search.go_on_from(step, ground, mover)
    way = [] if best is None else best.way()
    _IDLE.append(search)
    return way


def _nearest_room(ground: Ground, mover: Figure, goal: i64, furthest: i64) -> i64:
    """How far the nearest free cell is from the goal. In a press, no search can do better."""
    grid = ground.grid
    if ground.is_free(goal, mover):
        return 0
    for radius in range(i64(1), furthest):
        for direction in range(grid.directions):
            outward = grid.steps[direction]
            onward = grid.steps[grid.turned(direction, 1)] - outward
            for place in range(radius):
                if ground.is_free(goal + outward * radius + onward * place, mover):
                    return radius
    return furthest


class _Step:
    """A way to one cell."""

    def __init__(self) -> None:
        self.cell: i64 = 0
        #: Its distance from the goal, what it costs to enter, and what the whole way costs.
        self.left: i64 = 0
        self.toll: i64 = 0
        self.spent: i64 = 0
        self.free = False
        #: A cheaper way to the same cell has been found since.
        self.beaten = False
        #: The step before, an earlier step in the same bucket, and the next in the same queue.
        self.origin: _Step | None = None
        self.twin: _Step | None = None
        self.next: _Step | None = None

    def way(self) -> list[i64]:
        cells: list[i64] = []
        step = self
        while step.origin is not None:
            cells.append(step.cell)
            step = step.origin
        cells.reverse()
        return cells


class _Search:
    """Its table and queues are linked through the steps, since `dict` and `heapq` box each int."""

    def __init__(self) -> None:
        #: The first `used` belong to this search, and the rest are left from earlier ones.
        self.steps: Final[list[_Step]] = []
        self.used: i64 = 0
        self.seen: Final[list[_Step | None]] = [None] * _BUCKETS
        #: By how far an estimate exceeds the straight line; in each, nearest the goal first.
        self.queues: Final[list[_Step | None]] = []
        self.excess: i64 = 0
        self.goal: i64 = 0
        self.straight: i64 = 0
        self.bearing: i64 = 0

    def start(self, ground: Ground, mover: Figure, goal: i64) -> None:
        for place in range(self.used):
            self.seen[_bucket(self.steps[place].cell)] = None
        for excess in range(self.excess, i64(len(self.queues))):
            self.queues[excess] = None
        self.used = self.excess = 0
        self.goal = goal
        self.straight = ground.grid.distance(mover.cell, goal)
        self.bearing = ground.grid.direction(mover.cell, goal)
        alone = ground.occupant(mover.cell, mover) is None
        self._offer(mover.cell, self.straight, 0, alone, None)

    def take(self) -> _Step | None:
        while self.excess < len(self.queues):
            step = self.queues[self.excess]
            if step is None:
                self.excess += 1
                continue
            self.queues[self.excess] = step.next
            if not step.beaten:
                return step
        return None

    def go_on_from(self, step: _Step, ground: Ground, mover: Figure) -> None:
        grid = ground.grid
        for swing in range(grid.directions):
            cell = grid.neighbor(step.cell, grid.turned(self.bearing, swing))
            known = self._recall(cell)
            if known is None:
                self._meet(cell, step, ground, mover)
            elif step.spent + known.toll < known.spent:
                known.beaten = True
                self._offer(cell, known.left, known.toll, known.free, step)

    def _recall(self, cell: i64) -> _Step | None:
        step = self.seen[_bucket(cell)]
        while step is not None and step.cell != cell:
            step = step.twin
        return step

    def _meet(self, cell: i64, origin: _Step, ground: Ground, mover: Figure) -> None:
        toll = ground.terrain.toll(cell)
        if not toll:
            return
        occupant = ground.occupant(cell, mover)
        if occupant is None:
            self._offer(cell, ground.grid.distance(cell, self.goal), toll, True, origin)
        elif mover.can_pass(occupant):
            self._offer(cell, ground.grid.distance(cell, self.goal), 2, False, origin)

    def _offer(self, cell: i64, left: i64, toll: i64, free: bool, origin: _Step | None) -> None:
        if self.used == len(self.steps):
            self.steps.append(_Step())
        step = self.steps[self.used]
        self.used += 1
        step.cell, step.left, step.toll, step.free = cell, left, toll, free
        step.origin, step.spent, step.beaten = origin, toll, False
        if origin is not None:
            step.spent += origin.spent
        step.twin, self.seen[_bucket(cell)] = self.seen[_bucket(cell)], step
        self._enqueue(step)

    def _enqueue(self, step: _Step) -> None:
        excess = step.spent + step.left - self.straight
        while len(self.queues) <= excess:
            self.queues.append(None)
        ahead = self.queues[excess]
        if ahead is None or step.left < ahead.left:
            step.next, self.queues[excess] = ahead, step
            return
        while ahead.next is not None and ahead.next.left <= step.left:
            ahead = ahead.next
        step.next, ahead.next = ahead.next, step


def _bucket(cell: i64) -> i64:
    return scatter(cell) & (_BUCKETS - 1)


#: Making and freeing steps is most of the cost of a search, so finished ones are used again.
_IDLE: Final[list[_Search]] = []


def _idle_search() -> _Search:
    try:
        return _IDLE.pop()
    except IndexError:
        return _Search()
