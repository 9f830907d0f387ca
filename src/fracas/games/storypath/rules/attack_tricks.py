"""What an attack's spare hits can buy (SP-B20 to B23)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.questions import Refusal
from fracas.core.table import Table
from fracas.games.storypath.profile import NO_WEAPON, Mode
from fracas.games.storypath.rules import grapple, injury, movement
from fracas.games.storypath.rules.baskets import Basket, Purchase, Trick
from fracas.games.storypath.rules.spending import Spending
from fracas.games.storypath.state import Fighter
from fracas.games.storypath.terms import (
    ADDS_DAMAGE,
    BOLSTERS,
    DISARMS,
    EXTREME,
    FEINTS,
    INFLICTS,
    INJURES,
    NARRATES,
    PAYS_OFF,
    PINS_DOWN,
    SHORT,
    SHOVES,
)

FALLING: Final = Refusal("SP-B34", "the attack takes the target out as it is")
STOPPED: Final = Refusal("SP-B46", "too few hits got through the soft armor to deal damage")
HAS_IT_ALREADY: Final = Refusal("SP-B36", "the target has that status already")
NOTHING_TO_DROP: Final = Refusal("SP-B28", "the target holds nothing that can be lost", firm=True)
NO_ALLY: Final = Refusal("SP-B22", "there is no ally to use the opening")
OUT_THERE_ALREADY: Final = Refusal("SP-B22", "the target is that far off already", firm=True)


class AttackTricks(Spending):
    key: ClassVar[str] = "tricks"

    def __init__(
        self,
        attacker: Fighter,
        target: Fighter,
        mode: Mode,
        hits: i64,
        debts: list[Trick],
        blow: injury.Blow | None,
    ) -> None:
        tricks = attacker.profile.attack_tricks
        super().__init__(attacker, debts + tricks if debts else tricks, hits, mode)
        self.target: Final = target
        self.weapon: Final = mode
        self.debts: Final = debts
        #: The damage before any Trick, or None if soft armor has stopped it.
        self.blow = blow
        self.falling = blow is not None and blow.fells()

    def price(self, trick: Trick) -> i64:
        return self.weapon.price(trick)

    def bars(self, trick: Trick) -> Refusal | None:
        attacker, target, does = self.buyer, self.target, trick.does
        refusal = super().bars(trick)
        if refusal is not None or does is BOLSTERS or does is PAYS_OFF or does is NARRATES:
            return refusal
        if self.falling:
            return FALLING
        if does is ADDS_DAMAGE:
            return STOPPED if self.blow is None else None
        if does is INFLICTS:
            return HAS_IT_ALREADY if trick.status is not None and target.has(trick.status) else None
        if does is SHOVES:
            if movement.is_stuck(target):
                return movement.HELD_FAST
            return OUT_THERE_ALREADY if attacker.range_to(target) >= trick.amount else None
        if does is DISARMS:
            return None if can_be_disarmed(target) else NOTHING_TO_DROP
        if does is FEINTS:
            return None if _has_ally(attacker) else NO_ALLY
        return grapple.bars(attacker, target, does) if grapple.is_wrestling(does) else None

    def refusal(self, option: Basket) -> Refusal | None:
        holds = parts = False
        for purchase in option.purchases:
            holds = holds or grapple.keeps_hold(purchase.trick.does)
            parts = parts or grapple.parts_them(purchase.trick.does)
        return grapple.AT_ODDS if holds and parts else super().refusal(option)


def can_be_disarmed(target: Fighter) -> bool:
    for mode in target.profile.modes:
        if mode.weapon == target.wielded:
            return mode.droppable
    return False


def _has_ally(fighter: Fighter) -> bool:
    for other in fighter.scene.fighters:
        if other.active and other.side == fighter.side and other is not fighter:
            return True
    return False


def use_on_target(table: Table, attacker: Fighter, target: Fighter, purchase: Purchase) -> None:
    """All but extra damage, which is part of the blow. Cover stops none of these (SP-C07)."""
    trick = purchase.trick
    does, amount = trick.does, purchase.count * trick.amount
    if does is INJURES:
        injury.mark(table, target, amount)
    elif does is INFLICTS and trick.status is not None:
        target.suffer(trick.status)
        table.tell(target, "{who} is now {}", trick.status)
    elif does is SHOVES:
        target.release()
        movement.shift(table, target, attacker, max(SHORT, min(amount, EXTREME)), "is shoved")
    elif does is DISARMS and target.wielded != NO_WEAPON:
        table.tell(target, "{who} drops the {}", target.profile.weapon_names[target.wielded])
        target.dropped |= 1 << target.wielded
        target.wielded = NO_WEAPON
    elif does is FEINTS and amount >= target.opening:
        target.opening, target.opening_stacks, target.feinter = amount, trick.stacks, attacker
        table.tell(attacker, "The next attack on {} by an ally of {who} is +{}", target, amount)
    elif does is PINS_DOWN:
        target.pinned_down = max(target.pinned_down, amount)
        table.tell(target, "{who}'s next action has a Complication of {}", target.pinned_down)
    elif grapple.is_wrestling(does):
        grapple.use(table, attacker, target, does)
