"""Playing and trading cards outside one's own action (TE-B56, TE-B62)."""

from typing import ClassVar, Final

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.torg.rules import cards
from fracas.games.torg.state import Fighter, holds
from fracas.games.torg.terms import (
    DRAMA,
    HERO,
    INSPIRE,
    MARTYR,
    NEMESIS,
    PASS,
    PLAY,
    ROMANCE,
    TRADE,
    TRANSFER,
    Answer,
    Card,
)

LATER: Final = Answer("later", "leave it in the pool")
AT_ONCE: Final = Answer("at-once", "play it straight away")

#: The cards that can put a Possibility in their player's own hands, and in a friend's.
_SELF_HELP: Final = [INSPIRE, MARTYR, ROMANCE, NEMESIS]
_GIFTS: Final = [TRANSFER, INSPIRE]


def forbids(fighter: Fighter, deed: Option) -> Refusal | None:
    """Of PLAY or TRADE."""
    return cards.forbids_any_play(fighter) if deed is PLAY else cards.forbids_trading(fighter)


def make(table: Table, fighter: Fighter, deed: Option) -> None:
    if deed is TRADE:
        cards.trade(table, fighter)
    else:
        cards.play(table, fighter, table.choose(cards.WhichCard(fighter)))


def could_find_a_die(fighter: Fighter) -> bool:
    """A play or a trade would bring a Possibility, or a card that acts as one."""
    if not fighter.pool or not fighter.may_play() or fighter.disconnected:
        return False
    for card in _SELF_HELP:
        if holds(fighter.pool, card) and not fighter.scene.maelstrom:
            return True
    for friend in fighter.scene.players:
        if (
            friend is not fighter
            and friend.active
            and (holds(friend.pool, HERO) or holds(friend.pool, DRAMA))
        ):
            return True
    return False


class Rescue(Question[Option]):
    key: ClassVar[str] = "rescue"
    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, victim: Fighter, card: Card) -> None:
        super().__init__(fighter)
        self.victim = victim
        self.card = card

    def prompt(self) -> str:
        return f"{self.victim} is about to fall, with no Possibility to soak. Play {self.card}?"

    def candidates(self) -> list[Option]:
        return [PASS, self.card]

    def default(self) -> Option:
        return PASS


def offer_rescue(table: Table, victim: Fighter) -> None:
    """To the friends of a hero with no Possibility, whom a blow is about to fell."""
    if victim.disconnected or victim.scene.maelstrom or not victim.active:
        return
    for friend in victim.scene.players:
        for card in _GIFTS:
            if (
                friend is not victim
                and not victim.possibilities
                and cards.forbids_play(friend, card) is None
                and table.choose(Rescue(friend, victim, card)) is card
            ):
                cards.play(table, friend, card)


class PlayAtOnce(Question[Answer]):
    key: ClassVar[str] = "pooled"
    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, card: Card) -> None:
        super().__init__(fighter)
        self.fighter = fighter
        self.card = card

    def prompt(self) -> str:
        return f"Play {self.card} straight away?"

    def candidates(self) -> list[Answer]:
        return [LATER, AT_ONCE]

    def default(self) -> Answer:
        return LATER

    def is_slight(self) -> bool:
        return not self.fighter.scene.rules.ask_every_reaction


def offer_at_once(table: Table, fighter: Fighter, card: Card) -> None:
    """A card just pooled need not wait for its owner's next turn."""
    if (
        cards.forbids_play(fighter, card) is None
        and table.choose(PlayAtOnce(fighter, card)) is AT_ONCE
    ):
        cards.play(table, fighter, card)
