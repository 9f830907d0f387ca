"""Defense: rolled when first attacked, spent on Tricks, and kept for the round (SP-A01 to A15)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.storypath.profile import Knack, Mode
from fracas.games.storypath.rules import complications, cover, momentum, movement
from fracas.games.storypath.rules.baskets import Purchase, Trick
from fracas.games.storypath.rules.rolls import Roll
from fracas.games.storypath.rules.spending import Spending, use_on_any_roll
from fracas.games.storypath.state import Fighter
from fracas.games.storypath.terms import (
    ADDS_DEFENSE,
    ALL_OUT,
    DEFENSE_DIFFICULTY,
    DEFENSE_ROLL,
    DIVES,
    KEEP,
    KEEPS_AWAY,
    RESET,
    ROLL_DEFENSE,
    ROLLS_AWAY,
    SHORT,
    SOAKS,
    Reply,
)

ROLLED_ALREADY: Final = Refusal("SP-C02", "a round has one free Defense roll")
NOTHING_TO_RESET: Final = Refusal("SP-A09", "the round's free roll is still to be made")
FIXED_DEFENSE: Final = Refusal("SP-C06", "an antagonist keeps its listed Defense")
NO_ACTION_LEFT: Final = Refusal("SP-C04", "the round's action has been spent")
ONLY_IN_TURN: Final = Refusal("SP-C05", "here full Defense is declared on one's own turn")
NO_ATTACKER: Final = Refusal("SP-B26", "there is no attack to get away from", firm=True)


class Defending(Question[Reply]):
    def __init__(self, defender: Fighter, attacker: Fighter, mode: Mode) -> None:
        super().__init__(defender)
        self.defender: Final = defender
        self.attacker: Final = attacker
        self.mode: Final = mode

    def prompt(self) -> str:
        return f"{self.attacker.label} attacks, and Defense is {self.defender.defense()}. Defend?"

    def candidates(self) -> list[Reply]:
        return [ROLL_DEFENSE, KEEP, RESET, ALL_OUT]

    def refusal(self, option: Reply) -> Refusal | None:
        defender = self.defender
        rules = defender.scene.rules
        if option is KEEP:
            return None
        if option is ALL_OUT:
            if not rules.full_defense_when_attacked:
                return ONLY_IN_TURN
            return NO_ACTION_LEFT if defender.acted else None
        if not defender.profile.rolls_defense:
            return FIXED_DEFENSE
        if option is ROLL_DEFENSE:
            return ROLLED_ALREADY if defender.defended else None
        if not defender.defended:
            return NOTHING_TO_RESET
        can_borrow = rules.borrow_action and not defender.borrowed
        return NO_ACTION_LEFT if defender.acted and not can_borrow else None


class HowToDefend(Defending):
    """The round's free roll is still to be made."""

    key: ClassVar[str] = "defense"

    def default(self) -> Reply:
        return ROLL_DEFENSE


class WhetherToReset(Defending):
    """A Defense stands, and only an action can change it."""

    key: ClassVar[str] = "reset"
    optional: ClassVar[bool] = True

    def default(self) -> Reply:
        return KEEP


class DefenseTricks(Spending):
    key: ClassVar[str] = "defense-tricks"

    def __init__(
        self,
        defender: Fighter,
        hits: i64,
        attacker: Fighter | None,
        mode: Mode | None,
        debts: list[Trick],
    ) -> None:
        tricks = defender.profile.defense_tricks  # Dodge has first call on the hits (SP-C01).
        super().__init__(defender, tricks + debts if debts else tricks, hits, mode)
        self.attacker: Final = attacker
        self.debts: Final = debts

    def bars(self, trick: Trick) -> Refusal | None:
        defender = self.buyer
        refusal = super().bars(trick)
        if refusal is not None or (trick.does is not DIVES and trick.does is not ROLLS_AWAY):
            return refusal
        if movement.is_stuck(defender):
            return movement.HELD_FAST
        if trick.does is ROLLS_AWAY:
            if self.attacker is None:
                return NO_ATTACKER
            return movement.BLOCKED if movement.is_blocked(defender, self.attacker) else None
        if movement.is_blocked(defender, None):
            return movement.BLOCKED
        return cover.none_in_reach(defender, SHORT)


def defend(table: Table, defender: Fighter, attacker: Fighter, mode: Mode) -> i64:
    """Fix the Defense that an attack must meet. Gives the bands that she then rolls away."""
    if defender.pinned:
        return 0
    reply = KEEP
    if defender.profile.rolls_defense and not defender.defended:
        reply = table.choose(HowToDefend(defender, attacker, mode))
    else:
        question = WhetherToReset(defender, attacker, mode)
        if question.refusal(RESET) is None or question.refusal(ALL_OUT) is None:
            reply = table.choose(question)
    if reply is KEEP:
        if not defender.scene.rules.declining_keeps_roll:
            defender.defended = True
        return 0
    if reply is ALL_OUT:
        return go_full(table, defender, attacker, mode)
    if reply is RESET:
        defender.scene.resets += 1
        which = "next round's" if defender.acted else "this round's"
        table.tell(defender, "{who} gives up {} action to reset Defense", which, rule="SP-A09")
        defender.borrowed = defender.borrowed or defender.acted
        defender.acted = True
    lapse(defender)
    return _roll(table, defender, defender.profile.guard, attacker, mode)


def go_full(table: Table, defender: Fighter, attacker: Fighter | None, mode: Mode | None) -> i64:
    """Twice the dice, for the round's action (SP-A12)."""
    lapse(defender)
    defender.acted = defender.full_defense = True
    defender.scene.full_defenses += 1
    guard = defender.profile.guard
    doubled = Knack(f"twice {guard.name}", 2 * guard.dice)
    return _roll(table, defender, doubled, attacker, mode)


def lapse(fighter: Fighter) -> None:
    fighter.defended = fighter.full_defense = fighter.lingering = False
    fighter.dodge = fighter.keep_away = fighter.soak = 0


def _roll(
    table: Table, defender: Fighter, knack: Knack, attacker: Fighter | None, mode: Mode | None
) -> i64:
    defender.defended = True
    roll = Roll(table, defender, DEFENSE_ROLL, knack, 0)
    if defender.effects.running:
        defender.effects.modify(roll.difficulty, defender, DEFENSE_DIFFICULTY)
    roll.throw(table)
    if table.listening:
        doing = "spends the action on full Defense" if defender.full_defense else "defends"
        against = "against difficulty" if roll.difficulty.total else ""
        roll.report(table, f"{defender.label} {doing}", against, "")
    debts: list[Trick] = []
    if defender.full_defense or defender.scene.rules.complications_on_defense:
        debts = complications.hanging_over(table, defender, action=defender.full_defense)
    momentum.settle(table, roll, hits_help=True)
    hits = roll.spare()
    purchases = DefenseTricks(defender, hits, attacker, mode, debts).shop(table) if hits > 0 else []
    rolls_away = _use_tricks(table, defender, purchases)
    if debts and hits >= 0:
        complications.suffer_unpaid(table, defender, debts, purchases)
    return rolls_away


def _use_tricks(table: Table, defender: Fighter, purchases: list[Purchase]) -> i64:
    rolls_away: i64 = 0
    for purchase in purchases:
        does, amount = purchase.trick.does, purchase.count * purchase.trick.amount
        if does is ADDS_DEFENSE:
            defender.dodge += amount
        elif does is KEEPS_AWAY:
            defender.keep_away += amount
        elif does is SOAKS:
            defender.soak += amount
        elif does is ROLLS_AWAY:
            rolls_away += amount
        elif does is not DIVES:
            use_on_any_roll(table, defender, purchase)
        elif cover.none_in_reach(defender, SHORT) is None:
            index = table.choose(cover.WhichCover(defender, SHORT)).index
            cover.get_behind(table, defender, index, "dives")
    return rolls_away
