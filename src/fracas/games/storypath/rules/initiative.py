"""Who goes first, and who goes next (SP-B12, B13 and B44)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.dice import dice
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.storypath.profile import Knack
from fracas.games.storypath.rules.moves import OUT_OF_THE_FIGHT
from fracas.games.storypath.rules.rolls import Roll, larger
from fracas.games.storypath.state import Fighter
from fracas.games.storypath.terms import INITIATIVE_ROLL, TIE_BREAK

ANY_SIDE: Final = -1

HAS_GONE: Final = Refusal("SP-B13", "they have had their turn this round", firm=True)
NOT_THEIR_SLOT: Final = Refusal("SP-B44", "this slot belongs to another side")


def _knack(fighter: Fighter) -> Knack:
    best = fighter.profile.initiative[0]
    for knack in fighter.profile.initiative:
        best = larger(fighter, best, knack)
    return best


def roll_initiative(table: Table, fighter: Fighter) -> None:
    roll = Roll(table, fighter, INITIATIVE_ROLL, _knack(fighter), 0)
    roll.throw(table)
    fighter.initiative = roll.total(0)
    if table.listening:
        roll.report(table, f"{fighter.label}'s initiative", "", "")


def rank(fighter: Fighter) -> i64:
    """Score, then players, then the bigger pool, as one number. The highest goes first."""
    return fighter.initiative << 17 | int(fighter.player) << 16 | fighter.dice(_knack(fighter))


def line_up(table: Table, fighters: list[Fighter]) -> list[Fighter]:
    """Roll for everyone. Lots settle a dead heat between sides; allies go as they are listed."""
    for fighter in fighters:
        if fighter.active:
            roll_initiative(table, fighter)
    waiting = sorted([each for each in fighters if not each.awaited], key=rank, reverse=True)
    order: list[Fighter] = []
    while waiting:
        top, tied, rivals = rank(waiting[0]), 1, False
        while tied < len(waiting) and rank(waiting[tied]) == top:
            rivals = rivals or waiting[tied].side != waiting[0].side
            tied += 1
        lot = table.roll(None, TIE_BREAK, dice(1, tied)) if rivals else 1
        order.append(waiting.pop(lot - 1))
    return order


class WhoIsNext(Question[Fighter]):
    key: ClassVar[str] = "next"
    optional: ClassVar[bool] = True

    def __init__(
        self, chooser: Fighter, order: list[Fighter], first: Fighter, new_round: bool
    ) -> None:
        super().__init__(chooser)
        self.order: Final = order
        #: Who goes if nobody is named.
        self.first: Final = first
        self.new_round = new_round

    def prompt(self) -> str:
        if self.first.scene.rules.slots:
            return "Who takes this slot?"
        return "Who opens the next round?" if self.new_round else "Who acts next?"

    def candidates(self) -> list[Fighter]:
        return self.order

    def refusal(self, option: Fighter) -> Refusal | None:
        if not option.active:
            return OUT_OF_THE_FIGHT
        if option.had_turn and not self.new_round:
            return HAS_GONE
        foreign = option.scene.rules.slots and option.side != self.first.side
        return NOT_THEIR_SLOT if foreign else None

    def default(self) -> Fighter:
        return self.first

    def matters(self) -> bool:
        for fighter in self.order:
            if fighter is not self.first and self.refusal(fighter) is None:
                return True
        return False


def first_waiting(order: list[Fighter], side: i64, new_round: bool) -> Fighter | None:
    """The highest score yet to act, on one side or on `ANY_SIDE`."""
    for fighter in order:
        waiting = fighter.active and (new_round or not fighter.had_turn)
        if waiting and side in (ANY_SIDE, fighter.side):
            return fighter
    return None
