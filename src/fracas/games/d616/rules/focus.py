"""Paying for a power (MM-B52 to MM-B55)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Number, Numbers
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.d616.profile import Power
from fracas.games.d616.rules import conditions, pools
from fracas.games.d616.state import Fighter
from fracas.games.d616.terms import FOCUS

MOST_PER_RANK: Final = 5
AMOUNTS: Final = Numbers("focus")

DEMORALIZED: Final = Refusal("MM-B43", "the demoralized cannot spend Focus")
OVER_THE_LIMIT: Final = Refusal("MM-B52", "no more than 5 Focus a rank can be spent at once")
TOO_LITTLE_FOCUS: Final = Refusal("MM-B53", "they have too little Focus left")
USED_UP: Final = Refusal("MM-B73", "it works once in a fight")
SENSELESS: Final = Refusal("MM-B46", "it needs a sense or a limb that they cannot use")
NO_STANCE: Final = Refusal("MM-B68", "it needs an attack stance")
ALREADY_UP: Final = Refusal("MM-B55", "they are already concentrating on it", firm=True)
TOO_MANY: Final = Refusal("MM-B55", "nobody concentrates on more powers than their rank")
DISTRACTED: Final = Refusal("MM-B55", "nobody concentrates while prone or demoralized")


def most_to_spend(fighter: Fighter) -> i64:
    spare = fighter.focus - fighter.scene.rules.least_focus
    return min(MOST_PER_RANK * fighter.profile.rank, spare)


def forbids_spending(fighter: Fighter, cost: i64) -> Refusal | None:
    if not cost or cost <= most_to_spend(fighter):
        return None
    if fighter.demoralized:
        return DEMORALIZED
    return OVER_THE_LIMIT if cost > MOST_PER_RANK * fighter.profile.rank else TOO_LITTLE_FOCUS


def forbids_power(fighter: Fighter, power: Power) -> Refusal | None:
    """Whatever rules a power out, apart from the action that it takes and its targets."""
    if power.once and power.slug in fighter.used_up:
        return USED_UP
    if power.needs_stance and not fighter.in_attack_stance:
        return NO_STANCE
    if conditions.senseless(fighter, power):
        return SENSELESS
    if power.concentration:
        if power.slug in fighter.concentrating:
            return ALREADY_UP
        if len(fighter.concentrating) >= fighter.profile.rank:
            return TOO_MANY
        if conditions.distracted(fighter):
            return DISTRACTED
    return forbids_spending(fighter, power.cost)


class HowMuchFocus(Question[Number]):
    key: ClassVar[str] = "focus"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, power: Power) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.power: Final = power

    def prompt(self) -> str:
        return f"Put how much Focus into {self.power}?"

    def candidates(self) -> list[Number]:
        most = MOST_PER_RANK * self.fighter.profile.rank
        return AMOUNTS.between(self.power.cost, max(most, self.power.cost))

    def parse(self, word: str) -> Number | None:
        """A bare number will do, as will one that is over the limit, to be told so."""
        digits = word.lower().removeprefix("focus-")
        if digits.isdecimal() and len(digits) < 4 and int(digits) >= self.power.cost:
            return AMOUNTS.of(int(digits))
        return None

    def refusal(self, option: Number) -> Refusal | None:
        if option.value == self.power.cost:
            return None
        return forbids_spending(self.fighter, option.value)

    def default(self) -> Number:
        return AMOUNTS.of(self.power.cost)


def pay_for(table: Table, fighter: Fighter, power: Power) -> i64:
    """Before any roll, and with no refund. Gives the Focus paid."""
    paid = power.cost
    if power.open_ended:
        paid = table.choose(HowMuchFocus(fighter, power)).value
    if power.once:
        fighter.used_up = (*fighter.used_up, power.slug)
    if paid:
        spend(table, fighter, paid, power)
    return paid


def spend(table: Table, fighter: Fighter, amount: i64, on: object) -> None:
    fighter.focus_spent += amount
    left = fighter.focus - amount
    table.tell(fighter, "{who} spends {} Focus on {}, leaving {}", amount, on, left)
    pools.set_level(table, fighter, FOCUS, left)


def pay_upkeep(table: Table, fighter: Fighter) -> None:
    """MM-B54."""
    for slug in fighter.concentrating:
        power = fighter.profile.power_named[slug]
        if forbids_spending(fighter, power.upkeep) is not None:
            conditions.stop_concentrating(table, fighter, power)
        elif power.upkeep:
            spend(table, fighter, power.upkeep, power)
