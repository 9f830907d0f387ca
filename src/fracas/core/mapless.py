"""Ground for a table with no map, where the game master says how things stand.

Fighters still have cells, unseen, so that moving and closing in work as they do on a map. But
nobody is flanked, screened or crowded by where those cells happen to be.
"""

from mypy_extensions import i64

from fracas.core.actor import Actor
from fracas.core.errors import InvalidInputError
from fracas.core.grid import FRONT, NOWHERE, REAR
from fracas.core.ground import Figure, Ground
from fracas.core.limits import MAX_DISTANCE
from fracas.core.state import Value
from fracas.core.terrain import Deployment


def make_ground(deployment: Deployment) -> Ground:
    """The ground for one fight: with a map or without, as its encounter says."""
    return Mapless(deployment) if deployment.mapless else Ground(deployment)


class StatedGap(Value):
    """A distance that the game master gave. It holds until one of the two moves."""

    def __init__(self, a: Actor, b: Actor, distance: int) -> None:
        self.a = a
        self.b = b
        self.distance = distance

    def concerns(self, actor: Actor) -> bool:
        return self.a is actor or self.b is actor


class StatedRear(Value):
    """`lurker` is behind `victim`, until the victim turns from this facing."""

    def __init__(self, lurker: Actor, victim: Actor, facing: int) -> None:
        self.lurker = lurker
        self.victim = victim
        self.facing = facing


class Mapless(Ground):
    def __init__(self, deployment: Deployment) -> None:
        super().__init__(deployment)
        self.gaps: tuple[StatedGap, ...] = ()
        self.rears: tuple[StatedRear, ...] = ()
        #: Who is behind cover, until they move.
        self.covered: tuple[Actor, ...] = ()
        #: Who has not reached their side's destination, whatever the cells say, until they move.
        self.short: tuple[Actor, ...] = ()

    def distance(self, a: Figure, b: Figure) -> i64:
        for gap in self.gaps:
            if a is not b and gap.concerns(a) and gap.concerns(b):
                return gap.distance
        return self.grid.distance(a.cell, b.cell)

    def arc(self, observer: Figure, other: Figure) -> i64:
        return REAR if self.is_behind(other, observer) else FRONT

    def is_behind(self, lurker: Actor, victim: Actor) -> bool:
        for rear in self.rears:
            if rear.victim is victim and rear.lurker is lurker and self._holds(rear, None):
                return True
        return False

    def has_cover(self, target: Figure, threat: Figure) -> bool:
        return target in self.covered and self.distance(target, threat) > 2

    def is_cluttered(self, cell: i64, mover: Figure) -> bool:
        return False

    def screens(self, shooter: Figure, target: Figure) -> i64:
        return 0

    def in_line(self, shooter: Figure, target: Figure, furthest: int) -> list[Figure]:
        return []

    def put(self, figure: Figure, cell: i64) -> None:
        self._shift(figure, cell)
        self.gaps = tuple([gap for gap in self.gaps if not gap.concerns(figure)])
        self.rears = tuple([rear for rear in self.rears if self._holds(rear, figure)])
        self.short = tuple([each for each in self.short if each is not figure])
        self.set_cover(figure, False)

    def set_gap(self, mover: Actor, other: Actor, gap: str) -> None:
        """What she said before still stands, even if no map could show it all."""
        if not gap.isdecimal() or len(gap) > 9 or int(gap) > MAX_DISTANCE:
            raise InvalidInputError(
                f'"{gap}" is not a distance: give a whole number up to {MAX_DISTANCE:,}.'
            )
        figure, anchor = self.figures[mover.index], self.figures[other.index]
        kept = [said for said in self.gaps if not (said.concerns(mover) and said.concerns(other))]
        if any(said.concerns(mover) for said in kept) and not any(
            said.concerns(other) for said in kept
        ):
            figure, anchor = anchor, figure
        cell = self.free_cell_at(figure, anchor.cell, int(gap))
        if cell != NOWHERE:
            self._shift(figure, cell)
        self.gaps = (*kept, StatedGap(mover, other, int(gap)))

    def set_behind(self, lurker: Figure, victim: Figure, behind: bool) -> None:
        held = [rear for rear in self.rears if self._holds(rear, None)]
        lurkers = [r.lurker for r in held if r.victim is victim and r.lurker is not lurker]
        if behind:
            lurkers.append(lurker)
            # Facing away on the unseen grid, so that turning to the lurker is a real turn.
            away = self.grid.direction(victim.cell, lurker.cell)
            victim.facing = self.grid.turned(away, self.grid.directions // 2)
        others = [rear for rear in held if rear.victim is not victim]
        self.rears = (*others, *[StatedRear(each, victim, victim.facing) for each in lurkers])

    def set_cover(self, figure: Actor, covered: bool) -> None:
        others = [each for each in self.covered if each is not figure]
        self.covered = (*others, figure) if covered else tuple(others)

    def _holds(self, rear: StatedRear, moved: Figure | None) -> bool:
        return rear.victim is not moved and self.figures[rear.victim.index].facing == rear.facing
