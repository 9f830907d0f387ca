"""The things that a question can be answered with."""

import re
import unicodedata
from typing import Final

from mypy_extensions import i64, mypyc_attr

_APOSTROPHES: Final = re.compile("['\u2019]")


def slugify(name: str) -> str:
    """`Orc, Warrior 2` as it is typed in a command: `orc-warrior-2`."""
    letters = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", name)).casefold()
    spaced = "".join([c if unicodedata.category(c)[0] in "LNM" else " " for c in letters])
    return "-".join(spaced.split())


@mypyc_attr(allow_interpreted_subclasses=True)
class Option:
    """One possible answer. Its slug is stable, and unique among a question's options."""

    def __init__(self, slug: str, label: str = "") -> None:
        self.slug = slug
        self.label = label or slug.replace("-", " ")

    def __str__(self) -> str:
        return self.label

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.slug}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class Term(Option):
    """A module-level constant of a game's vocabulary, such as a posture. State may refer to one."""

    def __init__(self, slug: str, label: str = "") -> None:
        super().__init__(slug, label)
        TERMS.setdefault(f"{type(self).__name__}.{slug}", []).append(self)


#: Every term by the name that a save knows it by. Two games may use the same name.
TERMS: Final[dict[str, list[Term]]] = {}


class Number(Option):
    """A count, typed with its noun so that it cannot be taken for another: `shots-3`."""

    def __init__(self, noun: str, value: int) -> None:
        super().__init__(f"{noun}-{value}")
        self.value: Final[i64] = value


class Numbers:
    """Makes each `Number` of one noun once."""

    def __init__(self, noun: str) -> None:
        self.noun = noun
        self.made: Final[list[Number]] = []

    def of(self, value: i64) -> Number:
        while len(self.made) <= value:
            self.made.append(Number(self.noun, len(self.made)))
        return self.made[value]

    def between(self, low: int, high: int) -> list[Number]:
        return [self.of(value) for value in range(low, high + 1)]
