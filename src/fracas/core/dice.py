"""Dice know their faces and their exact distribution."""

import re
from bisect import bisect_right
from fractions import Fraction
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.errors import InvalidInputError
from fracas.core.stream import LARGEST_DRAW, Stream

#: An endless roll's list of outcomes stops where the rest weighs less than this.
NEGLIGIBLE: Final = Fraction(1, 10**9)

_MOST_TABLED: Final = 255
_NUMBERS: Final = re.compile(r"\s*\d{1,6}(?:[\s,+]+\d{1,6})*\s*")


class Throw:
    """One result: the outcome that the rules use, and the faces if they are known."""

    def __init__(self, outcome: int, faces: list[int]) -> None:
        self.outcome = outcome
        self.faces = faces


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """Anything left to chance. The outcome is a whole number, whose meaning is up to the dice."""

    def __init__(self, name: str, *, keeps_faces: bool = False) -> None:
        self.name = name
        #: The rules need `Table.faces` after this roll, even when nobody is listening.
        self.keeps_faces = keeps_faces
        #: Its faces are cards that leave the deck, so later rolls depend on more than its outcome.
        self.takes_cards = False

    def throw(self, stream: Stream, faces: list[int] | None) -> int:
        """Roll. Add the faces to `faces` if given, using the stream the same way in either case."""
        raise NotImplementedError

    def outcomes(self) -> list[tuple[int, Fraction]]:
        """Each outcome with its chance, lowest first. Endless dice leave out a negligible tail."""
        raise NotImplementedError

    def read(self, text: str) -> Throw:
        """What a person typed for real dice. An impossible result raises InvalidInputError."""
        raise NotImplementedError

    def below(self, bound: int) -> Fraction:
        """The exact chance of an outcome under `bound`. Endless dice must override this."""
        return sum([chance for outcome, chance in self.outcomes() if outcome < bound], Fraction(0))

    def show(self, throw: Throw) -> str:
        if len(throw.faces) < 2:
            return str(throw.outcome)
        return f"{' '.join([str(face) for face in throw.faces])} = {throw.outcome}"


def typed_numbers(text: str) -> list[int]:
    """`3 4 2`, `3,4,2` or `3+4+2` as a list."""
    if not _NUMBERS.fullmatch(text):
        raise InvalidInputError(f'"{text}" is not a roll: type the total, or each die.')
    return [int(number) for number in re.findall(r"\d+", text)]


def _add_up(digits: i64, count: i64, sides: i64, faces: list[int] | None) -> i64:
    total: i64 = 0
    for _ in range(count):
        rest = digits // sides
        face = digits - rest * sides + 1
        digits = rest
        total += face
        if faces is not None:
            faces.append(face)
    return total


class Sum(Dice):
    """The total of some dice of one size."""

    def __init__(self, count: int, sides: int) -> None:
        super().__init__(f"{count}d{sides}")
        self.count = count
        self.sides = sides
        self._outcomes: list[tuple[int, Fraction]] = []
        # One draw from the stream throws a whole handful, as the digits of a number.
        self._handful: i64 = 1
        self._ways: i64 = sides
        while self._handful < count and self._ways * sides <= LARGEST_DRAW:
            self._handful += 1
            self._ways *= sides
        few = self._handful == count and max(self._ways, count * sides) <= _MOST_TABLED
        draws = range(self._ways if few else 0)
        #: The total for each draw, if the dice are so few.
        self._totals: Final = bytes([_add_up(draw, count, sides, None) for draw in draws])

    def throw(self, stream: Stream, faces: list[int] | None) -> int:
        if faces is None and len(self._totals):
            return self._totals[stream.below(self._ways)]
        total: i64 = 0
        left = i64(self.count)
        while left > 0:
            total += _add_up(stream.below(self._ways), min(left, self._handful), self.sides, faces)
            left -= self._handful
        return total

    def outcomes(self) -> list[tuple[int, Fraction]]:
        if not self._outcomes:
            ways = [1]
            for _ in range(self.count):
                totals = range(len(ways) + self.sides - 1)
                ways = [sum(ways[max(0, total - self.sides + 1) : total + 1]) for total in totals]
            every_way = sum(ways)
            self._outcomes = [(self.count + i, Fraction(n, every_way)) for i, n in enumerate(ways)]
        return self._outcomes

    def read(self, text: str) -> Throw:
        numbers = typed_numbers(text)
        highest = self.count * self.sides
        if len(numbers) == 1 and self.count <= numbers[0] <= highest:
            return Throw(numbers[0], [])
        if len(numbers) == self.count and min(numbers) >= 1 and max(numbers) <= self.sides:
            return Throw(sum(numbers), numbers)
        raise InvalidInputError(
            f"{self.name} cannot roll {text.strip()}: "
            f"type each die, or a total from {self.count} to {highest}."
        )


_SUMS: Final[dict[tuple[int, int], Sum]] = {}


def dice(count: int, sides: int = 6) -> Sum:
    """The one `Sum` for so many dice, so that its distribution is worked out once."""
    made = _SUMS.get((count, sides))
    if made is None:
        made = _SUMS[count, sides] = Sum(count, sides)
    return made


class Cuts:
    """Thresholds, lowest first, that grade an outcome: its grade is how many it reaches."""

    def __init__(self, thresholds: list[int]) -> None:
        self.thresholds: Final = thresholds
        self._grades: Final = bytes([bisect_right(thresholds, each) for each in range(32)])

    def grade(self, outcome: i64) -> i64:
        if 0 <= outcome < len(self._grades):
            return self._grades[outcome]
        return bisect_right(self.thresholds, outcome)

    def chances(self, thrown: Dice) -> list[Fraction]:
        """The exact chance of each grade. They sum to 1, even for endless dice."""
        edges = [Fraction(0), *[thrown.below(cut) for cut in self.thresholds], Fraction(1)]
        return [edges[grade + 1] - edges[grade] for grade in range(len(edges) - 1)]
