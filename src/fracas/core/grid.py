"""The geometry of hexes and squares. A cell is one int, and a step adds a constant to it.

The arithmetic is typed `i64`, because compiled code multiplies a negative `int` slowly.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Final

from mypy_extensions import i64

_BITS: Final = 15
_ROW: Final = 1 << _BITS
_MASK: Final = _ROW - 1
_ORIGIN: Final = _ROW // 2
_CELL_NAME: Final = re.compile(r"(-?\d{1,4}),(-?\d{1,4})")

NOWHERE: Final = -1
#: The cells of a line up to this long are worked out only once.
SHORT_LINE: Final = 24
_SPAN: Final = 2 * SHORT_LINE + 1
#: Distances, directions and arcs are looked up within a square of `_TABLED` cells a side.
_TABLE_BITS: Final = 5
_TABLED: Final = 1 << _TABLE_BITS
_TO_MIDDLE: Final = _TABLED // 2 * (_ROW + 1)
_IN_TABLE: Final = (_TABLED - 1) * (_ROW + 1)

FRONT: Final = 0
RIGHT: Final = 1
REAR: Final = 2
LEFT: Final = 3


class Grid:
    """Directions are numbered clockwise from east. Rows run down the page."""

    def __init__(self, name: str, steps: list[i64], slant: int) -> None:
        self.name = name
        self.steps: Final = steps
        self.directions: i64 = len(steps)
        #: How many columns a cell's first coordinate falls behind in every two rows.
        self._slant: i64 = slant
        self._distances: Final = _tabled(partial(_distance, slant))
        self._short_lines: Final[list[list[i64] | None]] = [None] * (_SPAN * _SPAN)

    def cell(self, column: int, row: int) -> int:
        return (row + _ORIGIN) * _ROW + column - (row >> 1) * int(self._slant) + _ORIGIN

    def column(self, cell: i64) -> i64:
        return (cell & _MASK) - _ORIGIN + (self.row(cell) >> 1) * self._slant

    def row(self, cell: i64) -> i64:
        return (cell >> _BITS) - _ORIGIN

    def distance(self, start: i64, end: i64) -> i64:
        place = _place_in_table(start, end)
        if place == NOWHERE:
            return _distance(self._slant, start, end)
        return self._distances[place]

    def direction(self, start: i64, end: i64) -> i64:
        """The step that points most nearly from one cell to another."""
        raise NotImplementedError

    def along(self, start: i64, end: i64, part: i64, whole: i64) -> i64:
        """The cell `part / whole` of the way along a line, which may be past its end."""
        raise NotImplementedError

    def between(self, start: i64, end: i64) -> list[i64]:
        """What to add to `start` for each cell `along` a line, less its ends. Do not change it."""
        x, y = (end & _MASK) - (start & _MASK), (end >> _BITS) - (start >> _BITS)
        if _size(x) > SHORT_LINE or _size(y) > SHORT_LINE:
            return self._trace(start, end)
        place = (y + SHORT_LINE) * _SPAN + x + SHORT_LINE
        line = self._short_lines[place]
        if line is None:
            line = self._short_lines[place] = self._trace(start, end)
        return line

    def _trace(self, start: i64, end: i64) -> list[i64]:
        length = self.distance(start, end)
        return [self.along(start, end, part, length) - start for part in range(i64(1), length)]

    def is_near_line(self, start: i64, end: i64, cell: i64) -> bool:
        """A quick test that every cell `along` a line passes, and few others do."""
        line_x, line_y = (end & _MASK) - (start & _MASK), (end >> _BITS) - (start >> _BITS)
        x, y = (cell & _MASK) - (start & _MASK), (cell >> _BITS) - (start >> _BITS)
        return _size(line_x * y - line_y * x) <= _size(line_x) + _size(line_y)

    def arc(self, cell: i64, facing: i64, other: i64) -> i64:
        """FRONT, RIGHT, REAR or LEFT: where `other` lies for someone in `cell`."""
        return FRONT

    def turned(self, direction: i64, steps: i64) -> i64:
        direction += steps
        if 0 <= direction < self.directions:
            return direction
        return direction % self.directions

    def neighbor(self, cell: i64, direction: i64) -> i64:
        return cell + self.steps[direction]

    def turns(self, start: i64, end: i64) -> i64:
        """How many steps of turning lie between two directions, the short way."""
        apart = _size(start - end)
        return min(apart, self.directions - apart)

    def cell_name(self, cell: int) -> str:
        return f"{self.column(cell)},{self.row(cell)}"

    def cell_named(self, name: str) -> int:
        """The cell `column,row`, or NOWHERE if that is not what `name` is."""
        match = _CELL_NAME.fullmatch(name)
        return self.cell(int(match[1]), int(match[2])) if match else NOWHERE


def scatter(cell: i64) -> i64:
    """A hash whose low bits seldom agree for cells that are near each other."""
    return cell + (cell >> _BITS) * 11


def _size(number: i64) -> i64:
    return max(number, -number)


def _nearest(numerator: i64, denominator: i64) -> i64:
    """Round a fraction with halves away from zero, so that mirrored lines are mirror images."""
    size = (2 * _size(numerator) + denominator) // (2 * denominator)
    return size if numerator >= 0 else -size


def _tabled(answer: Callable[[int, int], int]) -> bytes:
    """The answer for a cell and each that is near it, in the order of `_place_in_table`."""
    places = range(_TABLED)
    return bytes([answer(_TO_MIDDLE, y * _ROW + x) for y in places for x in places])


def _place_in_table(start: i64, end: i64) -> i64:
    """NOWHERE if the cells are too far apart."""
    offset = end - start + _TO_MIDDLE
    if offset & ~_IN_TABLE:
        return NOWHERE
    return (offset | offset >> (_BITS - _TABLE_BITS)) & (_TABLED * _TABLED - 1)


def _distance(slant: i64, start: i64, end: i64) -> i64:
    """The furthest it goes along any axis. Slanted rows make a third."""
    x, y = (end & _MASK) - (start & _MASK), (end >> _BITS) - (start >> _BITS)
    return max(max(_size(x), _size(y)), _size(x + y) * slant)


def _square_direction(start: i64, end: i64) -> i64:
    across = (end & _MASK) - (start & _MASK)
    down = (end >> _BITS) - (start >> _BITS)
    if _size(across) >= 2 * _size(down):
        return 0 if across >= 0 else 4
    if _size(down) >= 2 * _size(across):
        return 2 if down > 0 else 6
    if down > 0:
        return 1 if across > 0 else 3
    return 7 if across > 0 else 5


class Squares(Grid):
    """A diagonal step is as long as a straight one."""

    def __init__(self) -> None:
        steps: list[i64] = [1, _ROW + 1, _ROW, _ROW - 1, -1, -_ROW - 1, -_ROW, 1 - _ROW]
        super().__init__("squares", steps, slant=0)
        self._directions: Final = _tabled(_square_direction)

    def direction(self, start: i64, end: i64) -> i64:
        place = _place_in_table(start, end)
        if place == NOWHERE:
            return _square_direction(start, end)
        return self._directions[place]

    def along(self, start: i64, end: i64, part: i64, whole: i64) -> i64:
        across = _nearest(((end & _MASK) - (start & _MASK)) * part, whole)
        down = _nearest(((end >> _BITS) - (start >> _BITS)) * part, whole)
        return start + down * _ROW + across


class Hexes(Grid):
    """Rows of hexes, each odd row half a hex to the right. Cells hold axial coordinates."""

    def __init__(self) -> None:
        super().__init__("hexes", [1, _ROW, _ROW - 1, -1, -_ROW, 1 - _ROW], slant=1)
        self._directions: Final = _tabled(_hex_direction)
        self._arcs: Final = b"".join([_tabled(partial(_hex_arc, facing)) for facing in range(6)])

    def direction(self, start: i64, end: i64) -> i64:
        place = _place_in_table(start, end)
        if place == NOWHERE:
            return _hex_direction(start, end)
        return self._directions[place]

    def along(self, start: i64, end: i64, part: i64, whole: i64) -> i64:
        exact_q = ((end & _MASK) - (start & _MASK)) * part
        exact_r = ((end >> _BITS) - (start >> _BITS)) * part
        exact_s = -exact_q - exact_r
        q, r, s = _nearest(exact_q, whole), _nearest(exact_r, whole), _nearest(exact_s, whole)
        off_q = _size(q * whole - exact_q)
        off_r = _size(r * whole - exact_r)
        off_s = _size(s * whole - exact_s)
        # The three coordinates sum to zero, so the one that was rounded most gives way.
        if off_q > off_r and off_q > off_s:
            q = -r - s
        elif off_r > off_s:
            r = -q - s
        return start + r * _ROW + q

    def arc(self, cell: i64, facing: i64, other: i64) -> i64:
        place = _place_in_table(cell, other)
        if place == NOWHERE:
            return _hex_arc(facing, cell, other)
        return self._arcs[facing * (_TABLED * _TABLED) + place]


def _hex_direction(start: i64, end: i64) -> i64:
    q = (end & _MASK) - (start & _MASK)
    r = (end >> _BITS) - (start >> _BITS)
    east, south_east, south_west = 2 * q + r, q + 2 * r, r - q
    if _size(east) >= _size(south_east) and _size(east) >= _size(south_west):
        return 0 if east >= 0 else 3
    if _size(south_east) >= _size(south_west):
        return 1 if south_east > 0 else 4
    return 2 if south_west > 0 else 5


def _hex_arc(facing: i64, cell: i64, other: i64) -> i64:
    q = (other & _MASK) - (cell & _MASK)
    r = (other >> _BITS) - (cell >> _BITS)
    ahead = _extent(q, r, facing)
    if ahead >= 0:
        return FRONT
    right = _extent(q, r, (facing + 2) % 6)
    left = _extent(q, r, (facing + 4) % 6)
    if -ahead > max(right, left):
        return REAR
    return RIGHT if right > left else LEFT


def _extent(q: i64, r: i64, direction: i64) -> i64:
    """How far an axial offset goes in a direction, in half hexes."""
    if direction >= 3:
        return -_extent(q, r, direction - 3)
    if direction == 0:
        return 2 * q + r
    return q + 2 * r if direction == 1 else r - q


HEXES: Final = Hexes()
SQUARES: Final = Squares()
