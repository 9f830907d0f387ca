"""Figures on a grid. Rules learn everything about positions by asking the ground."""

from __future__ import annotations

from typing import ClassVar, Final, TypeVar

from mypy_extensions import i64, mypyc_attr

from fracas.core.actor import Actor, Billing
from fracas.core.effects import Effects
from fracas.core.errors import InvalidInputError
from fracas.core.grid import NOWHERE, SHORT_LINE, scatter
from fracas.core.space import Space
from fracas.core.terrain import Deployment


@mypyc_attr(allow_interpreted_subclasses=True)
class Figure(Actor):
    """A fighter who stands in a cell. Making one puts it on the ground, and only `put` moves it."""

    FIXED: ClassVar[tuple[str, ...]] = ("bucket",)

    def __init__(self, billing: Billing, effects: Effects, ground: Ground) -> None:
        super().__init__(billing, effects)
        self.cell: i64 = ground.deployment.cells[billing.index]
        self.facing: i64 = ground.deployment.facings[billing.index]
        #: Where the ground's index has it.
        self.bucket: i64 = 0
        ground.add(self)

    def standing_in(self) -> int:
        return self.cell

    def can_pass(self, other: Figure) -> bool:
        """A route may cross the cell in which the other stands."""
        return other.side == self.side


F = TypeVar("F", bound=Figure)
_NOBODY: Final[list[Figure]] = []
_FURTHER_THAN_ANY: Final = 1 << 30


class Ground(Space):
    FIXED: ClassVar[tuple[str, ...]] = (
        "deployment",
        "terrain",
        "grid",
        "figures",
        "_buckets",
        "_last_bucket",
        "_alone",
    )

    def __init__(self, deployment: Deployment) -> None:
        self.deployment: Final = deployment
        self.terrain: Final = deployment.terrain
        self.grid: Final = deployment.terrain.grid
        self.figures: Final[list[Figure]] = []
        #: The figures by a hash of their cells, so that a look at one cell is cheap in a crowd.
        #: Its length is a power of two, and a bucket is replaced, never changed.
        self._buckets: Final = [_NOBODY] * (4 << len(deployment.cells).bit_length())
        self._last_bucket: Final[i64] = len(self._buckets) - 1
        #: For each figure, the bucket that holds nobody else.
        self._alone: Final[list[list[Figure]]] = []

    def add(self, figure: Figure) -> None:
        self.figures.append(figure)
        self._alone.append([figure])
        self._file(figure)

    def put(self, figure: Figure, cell: i64) -> None:
        """Every change of cell goes through here."""
        self._shift(figure, cell)

    def _shift(self, figure: Figure, cell: i64) -> None:
        figure.cell = cell
        if self._bucket_for(cell) != figure.bucket:
            old = self._buckets[figure.bucket]
            rest = _NOBODY if len(old) == 1 else [each for each in old if each is not figure]
            self._buckets[figure.bucket] = rest
            self._file(figure)

    def vacate(self) -> None:
        self.figures.clear()
        self._buckets.clear()
        self._alone.clear()

    def restored(self) -> None:
        for figure in self.figures:
            self._shift(figure, figure.cell)

    def _bucket_for(self, cell: i64) -> i64:
        return scatter(cell) & self._last_bucket

    def _file(self, figure: Figure) -> None:
        figure.bucket = self._bucket_for(figure.cell)
        others = self._buckets[figure.bucket]
        if not others:
            self._buckets[figure.bucket] = self._alone[figure.index]
            return
        place: i64 = 0
        while place < len(others) and others[place].index < figure.index:
            place += 1
        together = others.copy()
        together.insert(place, figure)
        self._buckets[figure.bucket] = together

    def perhaps_in(self, cell: i64) -> list[Figure]:
        """All who are in a cell, in the encounter's order, and now and then someone who is not."""
        return self._buckets[self._bucket_for(cell)]

    def distance(self, a: Figure, b: Figure) -> i64:
        return self.grid.distance(a.cell, b.cell)

    def sees(self, a: Figure, b: Figure) -> bool:
        return self.terrain.is_clear(a.cell, b.cell)

    def arc(self, observer: Figure, other: Figure) -> i64:
        return self.grid.arc(observer.cell, observer.facing, other.cell)

    def has_cover(self, target: Figure, threat: Figure) -> bool:
        return self.terrain.shelters(target.cell, threat.cell)

    def occupant(self, cell: i64, besides: Figure) -> Figure | None:
        """Someone else in that cell who is still in the fight; a foe, if there is one."""
        found: Figure | None = None
        for figure in self.perhaps_in(cell):
            if figure.cell == cell and figure.active and figure is not besides:
                if figure.side != besides.side:
                    return figure
                found = figure
        return found

    def is_free(self, cell: i64, mover: Figure) -> bool:
        return self.terrain.is_open(cell) and self.occupant(cell, mover) is None

    def is_cluttered(self, cell: i64, mover: Figure) -> bool:
        """Someone else is in that cell, standing or fallen."""
        for figure in self.perhaps_in(cell):
            if figure.cell == cell and figure is not mover and (figure.active or figure.is_down()):
                return True
        return False

    def nearest_foe(self, figure: Figure, among: list[F]) -> F | None:
        nearest: F | None = None
        least: i64 = _FURTHER_THAN_ANY
        for other in among:
            if other.active and other.side != figure.side:
                distance = self.distance(figure, other)
                if distance < least:
                    nearest, least = other, distance
        return nearest

    def screens(self, shooter: Figure, target: Figure) -> i64:
        """How many others stand in the line of fire."""
        length = self.grid.distance(shooter.cell, target.cell)
        if length > SHORT_LINE:
            return len(self.in_line(shooter, target, length - 1))
        count: i64 = 0
        for offset in self.grid.between(shooter.cell, target.cell):
            cell = shooter.cell + offset
            for figure in self.perhaps_in(cell):
                if figure.cell == cell and figure.active:
                    count += 1
        return count

    def in_line(self, shooter: Figure, target: Figure, furthest: int) -> list[Figure]:
        """The others on the line from shooter through target, out to `furthest`, nearest first."""
        found: list[tuple[int, int]] = []
        for figure in self.figures:
            if figure.active and figure.cell != target.cell and shooter.cell != target.cell:
                out = self._out_along(shooter, target, figure)
                if 0 < out <= furthest:
                    found.append((out, figure.index))
        return [self.figures[index] for _, index in sorted(found)] if found else []

    def _out_along(self, shooter: Figure, target: Figure, figure: Figure) -> i64:
        """How far out a figure is on the line from shooter through target; 0 if it is off it."""
        grid, start, end = self.grid, shooter.cell, target.cell
        if not grid.is_near_line(start, end, figure.cell):
            return 0
        out = grid.distance(start, figure.cell)
        return out if grid.along(start, end, out, grid.distance(start, end)) == figure.cell else 0

    def face(self, figure: Figure, other: Figure) -> None:
        if figure.cell != other.cell:
            figure.facing = self.grid.direction(figure.cell, other.cell)

    def gap(self, a: Actor, b: Actor) -> str:
        return str(self.apart(a, b))

    def apart(self, a: Actor, b: Actor) -> int:
        return self.distance(self.figures[a.index], self.figures[b.index])

    def adjoin(self, a: Actor, b: Actor) -> bool:
        return self.apart(a, b) <= 1

    def set_gap(self, mover: Actor, other: Actor, gap: str) -> None:
        if not gap.isdecimal():
            raise InvalidInputError(f'"{gap}" is not a distance: give a whole number.')
        figure, anchor = self.figures[mover.index], self.figures[other.index]
        cell = self.free_cell_at(figure, anchor.cell, int(gap))
        if cell == NOWHERE:
            raise InvalidInputError(f"No free cell is {gap} from {other.label}.")
        self.put(figure, cell)
        self.face(figure, anchor)

    def enter(self, newcomer: Actor, party: list[Actor]) -> None:
        figure = self.figures[newcomer.index]
        self.make_room(figure)
        foe = self.nearest_foe(figure, self.figures)
        if foe is not None:
            self.face(figure, foe)

    def make_room(self, newcomer: Figure) -> None:
        """Someone may have walked into the cell where a newcomer would have started."""
        start = newcomer.cell
        for distance in range(1, len(self.figures) + 1):
            if self.is_free(newcomer.cell, newcomer):
                return
            cell = self.free_cell_at(newcomer, start, distance)
            if cell != NOWHERE:
                self.put(newcomer, cell)

    def free_cell_at(self, mover: Figure, center: int, distance: int) -> int:
        """A free cell straight out from a center, on the mover's side if it can be; or NOWHERE."""
        if not distance:
            return center
        grid = self.grid
        bearing = grid.direction(center, mover.cell)
        for swing in range(grid.directions):
            direction = grid.turned(bearing, (swing + 1) // 2 * (1 if swing % 2 else -1))
            cell = center + grid.steps[direction] * distance
            if grid.distance(center, cell) == distance and self.is_free(cell, mover):
                return cell
        return NOWHERE
