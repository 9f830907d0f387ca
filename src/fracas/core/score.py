"""What a roll is for, and the named modifiers that add up to its number."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.options import Term


@mypyc_attr(allow_interpreted_subclasses=True)
class Kind(Term):
    """A kind of roll (attack, damage) or a stat (Move), to which an effect can attach.

    Each game has a subclass of its own, so that its kinds are saved apart from another's.
    """

    def __init__(
        self, slug: str, label: str = "", *, under: "tuple[Kind, ...]" = (), secret: bool = False
    ) -> None:
        super().__init__(slug, label)
        #: Wider kinds whose effects reach this one: a Dodge is a defense.
        self.under = under
        #: Only the roller sees the result, as with a card dealt to a hand.
        self.secret = secret

    def falls_under(self, other: "Kind") -> bool:
        return other is self or any(wider.falls_under(other) for wider in self.under)


#: Put it in the `under` of every roll that a modifier on "all rolls" or "the next roll" reaches.
ANY_ROLL: Final = Kind("rolls", "all rolls")


@mypyc_attr(acyclic=True)
class Score:
    """A number and, when someone is listening, the arithmetic that made it."""

    def __init__(self, base: i64, explained: bool = False) -> None:
        self.base = base
        self.total = base
        self.modifiers: list[tuple[int, str]] | None = [] if explained else None

    def add(self, amount: i64, name: str) -> None:
        self.total += amount
        if self.modifiers is not None and amount:
            self.modifiers.append((amount, name))

    def limit(self, highest: i64, name: str) -> None:
        if self.total > highest:
            self.add(highest - self.total, name)

    def __str__(self) -> str:
        """`14, -4 shock, +1 evaluate = 11`."""
        if not self.modifiers:
            return str(self.total)
        steps = ", ".join([f"{amount:+} {name}" for amount, name in self.modifiers])
        return f"{self.base}, {steps} = {self.total}"
