"""A deck is an unordered heap, and a draw is a roll over it: there is no hidden order to leak."""

from fractions import Fraction
from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.dice import Dice, Throw
from fracas.core.errors import InvalidInputError, did_you_mean
from fracas.core.options import slugify
from fracas.core.state import Part
from fracas.core.stream import Stream


class Deck(Part):
    """A heap of cards. A card is its index in `names`, so copies of a card are one number."""

    FIXED: ClassVar[tuple[str, ...]] = ("names",)

    def __init__(self, names: list[str], copies: list[int]) -> None:
        self.names = names
        self.copies: Final = copies.copy()
        self.size: i64 = 0
        for count in copies:
            self.size += count

    @property
    def top(self) -> "TopCard":
        """Made anew, since a deck that kept one would be left to the cycle collector."""
        return TopCard(self)

    def add(self, card: i64) -> None:
        self.copies[card] += 1
        self.size += 1

    def remove(self, card: i64) -> None:
        self.copies[card] -= 1
        self.size -= 1

    def shuffle_in(self, other: "Deck") -> None:
        """Take every card of another heap, such as the discards."""
        for card in range(len(self.copies)):
            self.copies[card] += other.copies[card]
            other.copies[card] = 0
        self.size += other.size
        other.size = 0

    def card_at(self, position: i64) -> i64:
        """With the heap laid out in order. It is counted off from the nearer end."""
        copies = self.copies
        card: i64 = 0
        step: i64 = 1
        to_skip = position
        if 2 * position >= self.size:
            card, step, to_skip = len(copies) - 1, -1, self.size - 1 - position
        while (to_skip := to_skip - copies[card]) >= 0:
            card += step
        return card

    def card_named(self, text: str) -> int:
        """The card in this heap that a person means. The start of a name will do."""
        typed = slugify(text)
        slugs = [slugify(name) for name in self.names]
        meant = [card for card, slug in enumerate(slugs) if slug == typed]
        meant = meant or [card for card, slug in enumerate(slugs) if slug.startswith(typed)]
        if not typed or not meant:
            raise InvalidInputError(f'No card is called "{text}".{did_you_mean(text, self.names)}')
        left = [card for card in meant if self.copies[card]]
        if not left:
            raise InvalidInputError(f"No {self.names[meant[0]]} is left to draw.")
        if len(left) > 1:
            names = ", ".join([self.names[card] for card in left])
            raise InvalidInputError(f'"{text}" could be any of: {names}.')
        return left[0]


class TopCard(Dice):
    """Whichever card comes off a deck next."""

    def __init__(self, deck: Deck) -> None:
        super().__init__("a card")
        self.deck: Final = deck

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TopCard) and other.deck is self.deck

    def __hash__(self) -> int:
        return hash(self.deck)

    def throw(self, stream: Stream, faces: list[int] | None) -> int:
        return self.deck.card_at(stream.below(self.deck.size))

    def outcomes(self) -> list[tuple[int, Fraction]]:
        size = self.deck.size
        return [(card, Fraction(n, size)) for card, n in enumerate(self.deck.copies) if n]

    def read(self, text: str) -> Throw:
        return Throw(self.deck.card_named(text), [])

    def show(self, throw: Throw) -> str:
        return self.deck.names[throw.outcome]
