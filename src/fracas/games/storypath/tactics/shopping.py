"""How the skilled bot spends hits and Momentum."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core import pursuit
from fracas.core.options import Option
from fracas.games.storypath.rules.attack_tricks import AttackTricks
from fracas.games.storypath.rules.baskets import NOTHING, Basket, Trick, count_of
from fracas.games.storypath.rules.defense import DefenseTricks
from fracas.games.storypath.rules.injury import Blow
from fracas.games.storypath.rules.momentum import (
    BOOSTS,
    MOST_BOOST,
    PRICE_OF_SUCCESS,
    WhetherToSpend,
)
from fracas.games.storypath.rules.spending import Spending
from fracas.games.storypath.state import NONE, Fighter
from fracas.games.storypath.tactics import appraisal
from fracas.games.storypath.terms import (
    ACCEPT,
    ADDS_DAMAGE,
    ADDS_DEFENSE,
    ATTACK_ROLL,
    BLEEDING,
    BREAKS_FREE,
    CLOSE,
    DEFENSE_ROLL,
    DISARMS,
    DIVES,
    FEINTS,
    GRAPPLES,
    INFLICTS,
    INJURES,
    PINS,
    PINS_DOWN,
    PRONE,
    SHOVES,
    SOAKS,
    SUCCEED,
    THROWS,
    Does,
    Status,
)

#: Momentum that is kept for turning a miss into a hit.
_RESERVE: Final = 2
#: With this much in the pool, there is some to spare for Defense.
_PLENTY: Final = 5
_DICE_WORTH_A_HIT: Final = 3
#: Whoever has a hold cannot be shoved, and may go on to pin.
_DICE_WORTH_A_GRIP: Final = 1


@mypyc_attr(acyclic=True)
class Cart:
    """A basket being filled, and the hits that are left."""

    def __init__(self, question: Spending) -> None:
        self.question: Final = question
        self.basket = NOTHING
        self.left = question.hits

    def find(self, does: Does) -> Trick | None:
        """The best bargain of a kind that can still be bought."""
        best: Trick | None = None
        for trick in self.question.buyer.profile.tricks_that(does):
            if self.can_add(trick) and (
                best is None or trick.amount * best.cost > best.amount * trick.cost
            ):
                best = trick
        return best

    def can_add(self, trick: Trick) -> bool:
        in_basket = count_of(self.basket.purchases, trick)
        return in_basket < trick.times and self.question.can_buy(trick, self.left)

    def add(self, trick: Trick) -> None:
        self.basket = self.basket.plus(trick)
        self.left -= self.question.price(trick)

    def take(self, does: Does) -> bool:
        trick = self.find(does)
        if trick is not None:
            self.add(trick)
        return trick is not None

    def take_all(self, does: Does) -> None:
        while self.take(does):
            pass

    def inflict(self, status: Status, keeping: i64 = 0) -> bool:
        """Buy a Trick that gives this status, if that leaves the hits that she is `keeping`."""
        for trick in self.question.buyer.profile.tricks_that(INFLICTS):
            if trick.status is status and self.left - keeping >= trick.cost and self.can_add(trick):
                self.add(trick)
                return True
        return False

    def wish(self) -> Basket | None:
        return self.basket if self.basket.purchases else None


def attack_tricks(question: AttackTricks) -> Basket | None:
    if question.falling:
        return None
    cart, attacker, target = Cart(question), question.buyer, question.target
    for debt in question.debts:
        if cart.can_add(debt):
            cart.add(debt)
    if _one_more_fells(question) and cart.take(ADDS_DAMAGE):
        return cart.wish()
    if _is_held(attacker):
        cart.take(BREAKS_FREE)
    halted = target.aims is not None and pursuit.runs(target) and _halt(cart)
    cart.take_all(INJURES)
    cart.take_all(ADDS_DAMAGE)
    placed = halted or _strand(cart, target) or _wrestle(cart, attacker, target)
    cart.inflict(BLEEDING)
    if cart.left and not attacker.player:
        _hinder(cart, target, may_hold=not placed)
    return cart.wish()


def _one_more_fells(question: AttackTricks) -> bool:
    blow = question.blow
    if blow is None or blow.to_cover:
        return False
    return Blow(blow.target, blow.damage + 1, 0, question.mode).fells()


def _is_held(fighter: Fighter) -> bool:
    return fighter.grip is not None and not fighter.control


def _halt(cart: Cart) -> bool:
    """A hold stops a runner, and a fall costs her a turn."""
    return cart.take(GRAPPLES) or cart.inflict(PRONE)


def _strand(cart: Cart, target: Fighter) -> bool:
    """Prone at Short, a foe with only a melee weapon spends its move standing and cannot attack."""
    if not cart.left or appraisal.reach_of(target) > CLOSE:
        return False
    if cart.take(THROWS):
        return True
    shove = cart.find(SHOVES)
    if shove is None:
        return not target.is_engaged() and cart.inflict(PRONE)
    if target.has(PRONE) or cart.inflict(PRONE, keeping=shove.cost):
        cart.add(shove)
        return True
    return False


def _wrestle(cart: Cart, attacker: Fighter, target: Fighter) -> bool:
    if attacker.control:
        return cart.take(PINS)
    worthwhile = cart.left > 0 and appraisal.gain_by_holding(attacker, target) >= _DICE_WORTH_A_HIT
    return worthwhile and cart.take(GRAPPLES)


def _hinder(cart: Cart, target: Fighter, *, may_hold: bool) -> None:
    """Hits that cannot be banked may as well trouble the target."""
    if not target.pinned_down:
        cart.take_all(PINS_DOWN)
    cart.take(DISARMS)
    if may_hold and appraisal.gain_by_holding(cart.question.buyer, target) >= -_DICE_WORTH_A_GRIP:
        cart.take(GRAPPLES)
    cart.inflict(PRONE)
    if cart.left > 1:
        cart.take_all(FEINTS)


def defense_tricks(question: DefenseTricks) -> Basket | None:
    cart, defender = Cart(question), question.buyer
    arcing = question.mode is not None and question.mode.arcing
    for debt in question.debts:
        if debt.cost == 1 and cart.can_add(debt):
            cart.add(debt)
    exposed = defender.cover == NONE and not arcing
    if exposed and (appraisal.reach_of(defender) > CLOSE or not defender.is_engaged()):
        cart.take(DIVES)
    cart.take(SOAKS)
    while (trick := cart.find(ADDS_DEFENSE)) is not None and not trick.usual:
        cart.add(trick)
    return cart.wish()


def momentum(question: WhetherToSpend) -> Option:
    roll = question.roll
    budget = question.pool - roll.who.kept
    if roll.spare() < 0:
        return _rescue(question, budget)
    if roll.kind is DEFENSE_ROLL:
        frail = appraisal.toughness(roll.who) <= 2
        return _most(question, budget - (0 if frail else _PLENTY - 1))
    if roll.kind is not ATTACK_ROLL or roll.target is None or roll.mode is None:
        return ACCEPT
    if appraisal.toughness(roll.target) <= 1 and roll.target.shelter() is None:
        return ACCEPT
    wanted = BREAKS_FREE if _is_held(roll.who) else ADDS_DAMAGE
    short = appraisal.price_of(roll.who, roll.mode, wanted) - roll.spare()
    affordable = short == 1 <= budget or short <= budget - _RESERVE
    worthwhile = 0 < short <= MOST_BOOST and affordable and question.refuses_boost(short) is None
    return BOOSTS.of(short) if worthwhile else ACCEPT


def _rescue(question: WhetherToSpend, budget: i64) -> Option:
    if budget > 0 and question.roll.spare_with(1) >= 0 and question.refuses_boost(1) is None:
        return BOOSTS.of(1)
    return SUCCEED if budget >= PRICE_OF_SUCCESS else ACCEPT


def _most(question: WhetherToSpend, budget: i64) -> Option:
    for boost in range(min(budget, MOST_BOOST), 0, -1):
        if question.refuses_boost(boost) is None:
            return BOOSTS.of(boost)
    return ACCEPT
