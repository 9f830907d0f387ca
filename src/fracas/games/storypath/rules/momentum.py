"""Momentum: the pool that players spend after a roll, and earn by failing (SP-B08, B10)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Number, Numbers, Option
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.storypath.rules.dice import count_hits
from fracas.games.storypath.rules.rolls import Roll
from fracas.games.storypath.state import Fighter
from fracas.games.storypath.terms import (
    ACCEPT,
    DEFENSE_ROLL,
    DISASTER,
    SUCCEED,
)

MOST_BOOST: Final = 3
PRICE_OF_SUCCESS: Final = 2
BOTCH_MOMENTUM: Final = 3

BOOSTS: Final = Numbers("momentum")

TOO_LITTLE: Final = Refusal("SP-B08", "the pool does not hold that much", firm=True)
NO_HIT: Final = Refusal("SP-B04", "Enhancement needs at least one hit on the dice", firm=True)
NO_GAIN: Final = Refusal("SP-B05", "the last point would add no Enhancement", firm=True)
NO_FAILURE: Final = Refusal("SP-B08", "the roll has not failed", firm=True)


def settle(table: Table, roll: Roll, *, hits_help: bool) -> None:
    """A player may spend Momentum on the roll, and earns some if it fails.

    After a success she is asked only if more hits could help.
    """
    if not roll.who.player or (not hits_help and roll.spare() >= 0):
        return
    question = WhetherToSpend(roll)
    choice = table.choose(question) if question.matters() else ACCEPT
    if isinstance(choice, Number):
        roll.boost = choice.value
        result = question.describe_boost(choice.value) if table.listening else ""
        _spend(table, roll.who, choice.value, result)
    elif choice is SUCCEED:
        roll.rescued = True
        _spend(table, roll.who, PRICE_OF_SUCCESS, "a success with no hits to spare")
    if roll.spare() >= 0:
        return
    rules = roll.who.scene.rules
    earned = rules.failure_momentum
    if choice is DISASTER:
        earned = rules.disaster_momentum
        table.tell(roll.who, "{who} fails disastrously: the referee names a Complication")
    bank(table, roll.who, max(earned, BOTCH_MOMENTUM) if roll.botched else earned, "earns")


def bank(table: Table, who: Fighter, amount: i64, verb: str) -> None:
    scene = who.scene
    scene.momentum[who.side] += int(amount)
    if amount and table.listening:
        pool, name = scene.momentum[who.side], scene.rules.momentum_name
        table.tell(who, "{who} {} {} {}, making {}", verb, amount, name, pool)


def _spend(table: Table, who: Fighter, amount: i64, result: str) -> None:
    scene = who.scene
    scene.momentum[who.side] -= int(amount)
    scene.momentum_spent += amount
    if table.listening:
        pool, name = scene.momentum[who.side], scene.rules.momentum_name
        table.tell(who, "{who} spends {} {}, leaving {}: {}", amount, name, pool, result)


class WhetherToSpend(Question[Option]):
    key: ClassVar[str] = "momentum"
    optional: ClassVar[bool] = True

    def __init__(self, roll: Roll) -> None:
        super().__init__(roll.who)
        self.roll: Final = roll
        self.pool: i64 = roll.who.scene.momentum[roll.who.side]

    def matters(self) -> bool:
        if self.roll.spare() < 0:
            return True
        for boost in range(1, MOST_BOOST + 1):
            if self.refuses_boost(boost) is None:
                return True
        return False

    def refuses_boost(self, boost: i64) -> Refusal | None:
        roll = self.roll
        if boost > self.pool:
            return TOO_LITTLE
        if not roll.hits:
            return NO_HIT
        return None if roll.spare_with(boost) > roll.spare_with(boost - 1) else NO_GAIN

    def prompt(self) -> str:
        return f"Spend {self.roll.who.scene.rules.momentum_name}? The pool holds {self.pool}."

    def candidates(self) -> list[Option]:
        return [ACCEPT, *BOOSTS.between(1, MOST_BOOST), SUCCEED, DISASTER]

    def refusal(self, option: Option) -> Refusal | None:
        roll = self.roll
        if isinstance(option, Number):
            return self.refuses_boost(option.value)
        if option is ACCEPT:
            return None
        if roll.spare() >= 0:
            return NO_FAILURE
        return TOO_LITTLE if option is SUCCEED and self.pool < PRICE_OF_SUCCESS else None

    def default(self) -> Option:
        return ACCEPT

    def describe(self, option: Option) -> str:
        if isinstance(option, Number):
            return f"Momentum {option.value}, for {self.describe_boost(option.value)}"
        return option.label

    def describe_boost(self, boost: i64) -> str:
        spare = self.roll.spare_with(boost)
        if spare < 0:
            return "a failure still"
        if self.roll.kind is DEFENSE_ROLL:
            return f"{count_hits(spare)} to spend"
        if self.roll.contests:
            return f"{count_hits(spare)} to beat"
        return f"a success with {spare} to spare" if spare else "a success"
