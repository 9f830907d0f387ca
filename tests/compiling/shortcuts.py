"""Code to compile, which takes each shortcut that we add. It must do as it does interpreted."""

from typing import Final

from mypy_extensions import i64, mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Term:
    def __init__(self, slug: str) -> None:
        self.slug = slug


UP: Final = Term("up")


class Link:
    def __init__(self, earlier: "Link | None", load: object) -> None:
        self.earlier = earlier
        self.load: Final = load
        self.term: Term | None = None


def pass_around(link: Link, term: Term | None) -> Term | None:
    earlier, link.term = link.term, term
    return earlier or UP


def chain(length: int, load: object) -> Link:
    link = Link(None, load)
    for _ in range(length):
        link = Link(link, load)
    return link


def ring(load: object) -> None:
    link = Link(None, None)
    link.earlier = Link(link, [load])


def nest(depth: int, load: object) -> None:
    inner: list[object] = [load]
    for _ in range(depth):
        inner = [inner]


def worked_on(numbers: list[int], place: int, other: int) -> list[list[int]]:
    mine = numbers.copy()
    parts = [mine[place:], mine[:place], mine[place:other], list(mine)]
    mine.insert(place, other)
    mine.remove(other)
    mine.extend(mine)
    mine.extend((place, other))
    mine[0] += mine[1]
    mine[-1] -= other
    mine.append(mine.pop(place % len(mine)))
    parts[3].clear()
    parts[3].append(other)
    return [*parts, mine]


def without(numbers: list[object], unwanted: object) -> list[object]:
    numbers.remove(unwanted)
    return numbers


def counted(low: i64, high: i64) -> list[int]:
    """Each list is freed as the next is made, so its ints are used again."""
    kept: list[int] = []
    for number in range(low, high):
        passing: list[int] = [number, number + 1, int(number) * 2**70]
        kept.append(passing[number % 3])
    return kept


def converted(numbers: list[i64]) -> list[tuple[int, float]]:
    found = []
    for number in numbers:
        picked: i64 = number if number > 5 else 7 if number > 0 else -113
        found.append((int(picked), float(number)))
    return found
