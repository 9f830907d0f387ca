"""A trump chain (SA-B11) as one roll, whose outcome is what the turned cards add up to."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from math import factorial, perm
from typing import Final

from mypy_extensions import i64

from fracas.core.deck import Deck
from fracas.core.dice import Dice, Throw
from fracas.core.errors import InvalidInputError
from fracas.core.stream import Stream
from fracas.games.saga.rules.cards import (
    HIGHEST_VALUE,
    NAMES,
    SUIT_NAMES,
    card_named,
    spelled,
    suit_of,
    total_of,
    value_of,
)
from fracas.games.saga.rules.fate import Fate


class Chain(Dice):
    """Cards are turned until one is off the suit. Its faces are those cards."""

    def __init__(self, fate: Fate, suit: i64) -> None:
        super().__init__("cards until one is off the suit", keeps_faces=True)
        self.takes_cards = True
        self.fate: Final = fate
        self.suit = suit
        self._outcomes: list[tuple[int, Fraction]] | None = None

    def throw(self, stream: Stream, faces: list[int] | None) -> int:
        turned = [] if faces is None else faces
        earlier = total_of(turned)
        if not self._turn(self.fate.deck, stream, turned):
            self._turn(self.fate.discards, stream, turned)
        return total_of(turned) - earlier

    def _turn(self, heap: Deck, stream: Stream, turned: list[int]) -> bool:
        """Whether the chain ended before the heap did. The heap is left as it was."""
        first = len(turned)
        ended = False
        while heap.size and not ended:
            card = heap.card_at(stream.below(heap.size))
            turned.append(card)
            ended = suit_of(card) != self.suit
            if not ended:
                heap.remove(card)
        for place in range(first, len(turned) - (1 if ended else 0)):
            heap.add(turned[place])
        return ended

    def outcomes(self) -> list[tuple[int, Fraction]]:
        if self._outcomes is None:
            self._outcomes = self._distribution()
        return self._outcomes

    def _distribution(self) -> list[tuple[int, Fraction]]:
        certain = 0
        for heap in (self.fate.deck, self.fate.discards):
            matching, others = [0] * (HIGHEST_VALUE + 1), [0] * (HIGHEST_VALUE + 1)
            for card, copies in enumerate(heap.copies):
                (matching if suit_of(card) == self.suit else others)[value_of(card)] += copies
            if sum(others):
                chances = _chances(tuple(matching), tuple(others))
                return [(certain + total, chance) for total, chance in chances]
            certain += sum([value * copies for value, copies in enumerate(matching)])
        return [(certain, Fraction(1))]

    def read(self, text: str) -> Throw:
        turned = [card_named(word) for word in text.replace(",", " ").replace("+", " ").split()]
        pile, unturned = self.fate.pile(), self.fate.deck.size + self.fate.discards.size
        for place, card in enumerate(turned):
            copies = self.fate.deck.copies[card]
            copies += self.fate.discards.copies[card] if place >= pile else 0
            if turned[: place + 1].count(card) > copies:
                raise InvalidInputError(f"No {NAMES[card]} is left to draw.")
            if suit_of(card) != self.suit and place < len(turned) - 1:
                raise InvalidInputError(f"The chain ends at {NAMES[card]}, which is off the suit.")
        if len(turned) < unturned and (not turned or suit_of(turned[-1]) == self.suit):
            raise InvalidInputError(
                f"Turn cards until one is not {SUIT_NAMES[self.suit]}, and type them all at once."
            )
        return Throw(total_of(turned), turned)

    def show(self, throw: Throw) -> str:
        return spelled(throw.faces) or str(throw.outcome)


@lru_cache(maxsize=256)
def _chances(matching: tuple[int, ...], others: tuple[int, ...]) -> list[tuple[int, Fraction]]:
    """From the copies of each value. It counts sets of matching cards, not their orders."""
    longest = sum(matching) + 1
    size = sum(matching) + sum(others)
    # The ways to lay out `longest` cards so that the first few match and add up to each total.
    runs: dict[int, int] = {}
    for length, totals in enumerate(_sets(matching)):
        orders = factorial(length) * perm(size - length - 1, longest - length - 1)
        for total, sets in totals.items():
            runs[total] = runs.get(total, 0) + sets * orders
    ways: dict[int, int] = {}
    for value, copies in enumerate(others):
        if copies:
            for total, count in runs.items():
                ways[total + value] = ways.get(total + value, 0) + count * copies
    every_way = perm(size, longest)
    return [(total, Fraction(ways[total], every_way)) for total in sorted(ways)]


@lru_cache(maxsize=64)
def _sets(matching: tuple[int, ...]) -> list[dict[int, int]]:
    """For each number of cards, how many sets of that many add up to each total."""
    sets: list[dict[int, int]] = [{0: 1}]
    for value, copies in enumerate(matching):
        for _ in range(copies):
            sets.append({})
            for length in range(len(sets) - 1, 0, -1):
                longer = sets[length]
                for total, count in sets[length - 1].items():
                    longer[total + value] = longer.get(total + value, 0) + count
    return sets
