"""The Narrator's Doom bank (SA-B19, B20)."""

from __future__ import annotations

from typing import ClassVar, Final

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.saga.rules.cards import NAMES, total_of, value_of
from fracas.games.saga.rules.plays import CARDS, Play
from fracas.games.saga.state import Fighter
from fracas.games.saga.terms import NO_CARDS

#: The stake of an action that deals no wounds.
NOT_AN_ATTACK: Final = -1

JUST_BANKED: Final = Refusal("SA-B20", "a card cannot be spent on the action that banked it")


class SpendDoom(Question[Option]):
    """It is put to the hero's opponent, whose side's bot stands in for the Narrator."""

    key: ClassVar[str] = "doom"
    optional: ClassVar[bool] = True
    referee: ClassVar[bool] = True

    def __init__(
        self, foe: Fighter, hero: Fighter, score: int, need: int, usable: list[int], stake: int
    ) -> None:
        super().__init__(foe)
        self.foe = foe
        self.hero = hero
        self.score = score
        self.need = need
        #: Lowest first.
        self.usable = usable
        #: The wounds that hang on the result.
        self.stake = stake

    def shortfall(self) -> int:
        """How much Doom it takes to turn the result."""
        return self.score - self.need + 1

    def prompt(self) -> str:
        against = f"{self.hero} has {self.score} against {self.need}"
        if self.shortfall() <= 0:
            return f"{against}. Spend Doom for more damage?"
        return f"{against}, so {self.shortfall()} more would turn it. Spend Doom?"

    def candidates(self) -> list[Option]:
        return [NO_CARDS, *[CARDS[card] for card in sorted(set(self.hero.scene.fate.bank))]]

    def refusal(self, option: Option) -> Refusal | None:
        if isinstance(option, Play) and option.cards[0] not in self.usable:
            return JUST_BANKED
        return None

    def default(self) -> Option:
        return NO_CARDS


def spend(
    table: Table,
    hero: Fighter,
    foe: Fighter,
    score: int,
    number: Score,
    banked: tuple[int, ...],
    stake: int,
    *,
    adds_damage: bool = False,
) -> int:
    """Let the Narrator raise a target number, if that could change anything. Gives by how much."""
    scene = hero.scene
    if (score < number.total and not adds_damage) or not could_turn(scene.fate.bank, score, number):
        return 0
    before, allowed = number.total, scene.rules.doom_cards_at_once
    while allowed and (adds_damage or score >= number.total):
        usable = _usable(hero, banked)
        if not could_turn(usable if len(usable) <= allowed else usable[-allowed:], score, number):
            break
        question = SpendDoom(_opponent(hero, foe), hero, score, number.total, usable, stake)
        answer = table.choose(question)
        if not isinstance(answer, Play):
            break
        card = answer.cards[0]
        scene.fate.bank.remove(card)
        scene.fate.discards.add(card)
        scene.exchange.doom_spent += 1
        number.add(value_of(card), f"Doom {NAMES[card]}" if table.listening else "")
        allowed -= 1
    return number.total - before


def could_turn(cards: list[int], score: int, number: Score) -> bool:
    return len(cards) > 0 and number.total + total_of(cards) > score


def _usable(hero: Fighter, banked: tuple[int, ...]) -> list[int]:
    usable = hero.scene.fate.bank.copy()
    if not hero.scene.rules.doom_on_own_action:
        for card in banked:
            if card in usable:
                usable.remove(card)
    return usable


def _opponent(hero: Fighter, other: Fighter) -> Fighter:
    if other.side == hero.side or not other.active:
        for foe in hero.foes:
            if foe.active:
                return foe
    return other
