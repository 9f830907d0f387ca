"""Where every card is: the deck, the discards, the hands, the Doom bank, the Narrator's card."""

from __future__ import annotations

from fractions import Fraction
from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.deck import Deck
from fracas.core.dice import Dice, Throw
from fracas.core.errors import AmbiguousInputError, InvalidInputError
from fracas.core.state import Part
from fracas.core.stream import Stream
from fracas.core.table import Table
from fracas.games.saga.rules.cards import (
    ANY_AURA,
    AURA_NAMES,
    AURAS,
    KINDS_OF_CARD,
    NAMES,
    NEUTRAL,
    NO_CARD,
    Printing,
    card_named,
    parse_card,
    value_of,
)

_NO_COPIES: Final = [0] * KINDS_OF_CARD


class Hand(Part):
    """A card that is face down is still in the deck's heap, as one of the cards nobody has seen.

    That is how a hand is hidden from odds and bots, and how a hand of real cards is held.
    """

    def __init__(self) -> None:
        #: Lowest first.
        self.known: Final[list[int]] = []
        self.face_down: i64 = 0
        #: Played on the action under way, and not yet replaced.
        self.in_play: tuple[int, ...] = ()

    def size(self) -> i64:
        return len(self.known) + self.face_down

    def count(self) -> i64:
        """With the cards in play, which will be replaced."""
        return self.size() + len(self.in_play)

    def copies_of(self, card: int) -> i64:
        copies: i64 = 0
        for held in self.known:
            if held == card:
                copies += 1
        return copies

    def add(self, card: int) -> None:
        place: i64 = 0
        for held in self.known:
            if held > card:
                break
            place += 1
        self.known.insert(place, card)


class Fate(Part):
    FIXED: ClassVar[tuple[str, ...]] = ("printing", "hands")

    def __init__(self, printing: Printing) -> None:
        self.printing = printing
        self.hands: Final[list[Hand]] = []
        self.deck: Final = Deck(NAMES, printing.copies)
        self.discards: Final = Deck(NAMES, _NO_COPIES)
        #: Lowest first.
        self.bank: Final[list[int]] = []
        #: The Narrator's card for this exchange.
        self.card: i64 = NO_CARD
        self.aura: i64 = NEUTRAL
        #: The Narrator's cards since the last shuffle, each as `card * AURAS + aura`.
        self.auras_seen: list[int] = []

    def narrator_value(self) -> i64:
        if self.card == NO_CARD:
            return 0
        return value_of(self.card)

    def pile(self) -> i64:
        """How many cards the draw pile really has."""
        size: i64 = self.deck.size
        for hand in self.hands:
            size -= hand.face_down
        return size

    def shuffle(self, table: Table | None) -> None:
        """SA-B06: the hands, the bank and the cards in play stay out."""
        if self.discards.size:
            self.deck.shuffle_in(self.discards)
            self.auras_seen = [] if self.card == NO_CARD else self.auras_seen[-1:]
            if table is not None:
                table.tell(None, "The discards are shuffled into a new deck")

    def restock(self, table: Table | None) -> None:
        """Call this before a card leaves the draw pile."""
        if self.pile() <= 0:
            self.shuffle(table)

    def deal(self, table: Table | None, hand: Hand, count: i64) -> None:
        """Give cards face down."""
        for _ in range(count):
            self.restock(table)
            hand.face_down += 1

    def take(self, card: int) -> None:
        """A real table's deck can stray from ours, so a named card may come from the discards."""
        (self.deck if self.deck.copies[card] else self.discards).remove(card)

    def give_up(self, hand: Hand, card: int) -> None:
        """Take a card out of a hand, where it may have been face down until now."""
        for place, held in enumerate(hand.known):
            if held == card:
                hand.known.pop(place)
                return
        hand.face_down -= 1
        if not self.deck.copies[card]:
            self._call_back(card, hand)
        self.take(card)

    def turn_up(self, hand: Hand, cards: tuple[int, ...]) -> None:
        """These cards of a real hand have been named."""
        for card in cards:
            self.give_up(hand, card)
        for card in cards:
            hand.add(card)

    def unseen_by(self, hand: Hand, card: int) -> int:
        """The copies that are in the deck, for all that this hand's owner can tell."""
        copies = self.deck.copies[card]
        for other in self.hands:
            if other is not hand:
                copies += other.copies_of(card)
        return copies

    def _call_back(self, card: int, hand: Hand) -> None:
        """A real card outranks its like in another hand, whose owner is dealt again."""
        for other in self.hands:
            if other is not hand and card in other.known:
                other.known.remove(card)
                other.face_down += 1
                self.deck.add(card)
                return

    def conceal(self, hand: Hand) -> None:
        hand.face_down += len(hand.known)
        while hand.known:
            self.deck.add(hand.known.pop())

    def throw_in(self, hand: Hand) -> None:
        hand.face_down = 0
        while hand.known:
            self.discards.add(hand.known.pop())

    def put_in_bank(self, card: int) -> None:
        self.bank.append(card)
        self.bank.sort()

    def clear_narrators_card(self) -> None:
        if self.card != NO_CARD:
            self.discards.add(self.card)
            self.card = NO_CARD


class CardWithAura(Dice):
    """The top card and its aura, as `card * AURAS + aura`."""

    def __init__(self, fate: Fate) -> None:
        super().__init__("a card with its aura (W6p, W6o, W6n)")
        self.fate = fate

    def _unseen_auras(self, card: int) -> list[int]:
        first = card * AURAS
        printed = self.fate.printing.auras
        unseen = printed[first : first + AURAS]
        for seen in self.fate.auras_seen:
            if first <= seen < first + AURAS and unseen[seen - first]:
                unseen[seen - first] -= 1
        # None is left only if the Narrator has put a discard back by hand.
        return unseen if unseen[0] or unseen[1] or unseen[2] else printed[first : first + AURAS]

    def throw(self, stream: Stream, faces: list[int] | None) -> int:
        card = self.fate.deck.top.throw(stream, None)
        unseen = self._unseen_auras(card)
        position = stream.below(unseen[0] + unseen[1] + unseen[2])
        aura = 0
        while position >= unseen[aura]:
            position -= unseen[aura]
            aura += 1
        return card * AURAS + aura

    def outcomes(self) -> list[tuple[int, Fraction]]:
        outcomes: list[tuple[int, Fraction]] = []
        for card, chance in self.fate.deck.top.outcomes():
            unseen = self._unseen_auras(card)
            for aura, copies in enumerate(unseen):
                if copies:
                    outcomes.append((card * AURAS + aura, chance * Fraction(copies, sum(unseen))))
        return outcomes

    def read(self, text: str) -> Throw:
        card, aura = card_named(text), parse_card(text)[1]
        name = NAMES[card]
        if not self.fate.deck.copies[card]:
            raise InvalidInputError(f"No {name} is left to draw.")
        possible = [each for each, copies in enumerate(self._unseen_auras(card)) if copies]
        if aura == ANY_AURA and len(possible) == 1:
            aura = possible[0]
        if aura in possible:
            return Throw(card * AURAS + aura, [])
        meant = " or ".join([f"{name}{'pon'[each]} ({AURA_NAMES[each]})" for each in possible])
        if aura == ANY_AURA:
            raise AmbiguousInputError(f"Give the aura too: {meant}.")
        raise InvalidInputError(f"No {AURA_NAMES[aura]} {name} is left to draw, only {meant}.")

    def show(self, throw: Throw) -> str:
        return f"{NAMES[throw.outcome // AURAS]}, {AURA_NAMES[throw.outcome % AURAS]}"
