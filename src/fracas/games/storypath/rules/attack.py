"""An attack, from its declaration to its last Trick. A rush and a grapple are attacks too."""

from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.questions import Question
from fracas.core.table import Table
from fracas.games.storypath.profile import NO_WEAPON, Mode
from fracas.games.storypath.rules import complications, cover, defense, momentum, movement, targets
from fracas.games.storypath.rules.attack_tricks import AttackTricks, use_on_target
from fracas.games.storypath.rules.baskets import Purchase, Trick
from fracas.games.storypath.rules.injury import Blow
from fracas.games.storypath.rules.rolls import Roll
from fracas.games.storypath.rules.spending import use_on_any_roll
from fracas.games.storypath.state import NONE, Fighter
from fracas.games.storypath.terms import (
    ADDS_DAMAGE,
    ATTACK_ROLL,
    CLOSE,
    DAMAGE,
    DEFENSE,
    FLOOR,
    GRAPPLE,
    GRAPPLES,
    OUT_OF_RANGE,
    PRONE,
    RUSH,
    SPARE,
    Action,
    Reply,
)

RUSH_DIFFICULTY: Final = 1
PIERCED_SOFT_ARMOR: Final = 2


@mypyc_attr(acyclic=True)
class Strike:
    """An attack as declared. A dive for cover changes none of it."""

    def __init__(self, attacker: Fighter, target: Fighter, mode: Mode, action: Action) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.mode: Final = mode
        self.action: Final = action
        self.band = targets.striking_band(attacker.range_to(target), mode, action)


def attack(table: Table, attacker: Fighter, action: Action) -> None:
    target = table.choose(targets.WhichTarget(attacker, action))
    mode = table.choose(targets.WhichWeapon(attacker, target, action))
    strike = Strike(attacker, target, mode, action)
    table.attempt(attacker, target)
    if not _close_in(table, strike):
        return
    attacker.acted, attacker.wielded = True, mode.weapon
    table.attack(attacker, target)
    if table.listening:
        verb = "grapples" if action is GRAPPLE else "rushes" if action is RUSH else "attacks"
        weapon = "" if mode.weapon == NO_WEAPON else f" with {mode.label}"
        table.tell(attacker, "{who} {} {}{}", verb, target, weapon)
    rolls_away = defense.defend(table, target, attacker, mode)  # SP-A06: before the attacker rolls
    if not target.active:
        return  # A Complication on the Defense roll has done the attacker's work.
    _resolve(table, strike)
    _roll_away(table, target, attacker, rolls_away)


def _roll_away(table: Table, target: Fighter, attacker: Fighter, bands: i64) -> None:
    if bands and target.active and not movement.is_stuck(target):
        band = min(OUT_OF_RANGE, target.range_to(attacker) + bands)
        movement.shift(table, target, attacker, band, "rolls away")


def _close_in(table: Table, strike: Strike) -> bool:
    """Take the step that the attack needs, or set out on a rush. False if that is stopped."""
    attacker, target = strike.attacker, strike.target
    if strike.action is RUSH:
        attacker.acted = attacker.moved = attacker.mixed = True
        steps = movement.clearance(table, attacker, target)
        if steps == 1:
            band = max(CLOSE, attacker.range_to(target) - 1)
            movement.shift(table, attacker, target, band, "only gets")
        if steps <= 1:
            attacker.pinned_down = 0
        return steps > 1
    if attacker.range_to(target) == strike.band:
        return True
    if targets.cannot_use(attacker, target, strike.mode, strike.action) is not None:
        return True  # The game master has allowed it from here.
    attacker.moved = True
    movement.travel(table, attacker, target, strike.band, "moves")
    return attacker.range_to(target) == strike.band


def _resolve(table: Table, strike: Strike) -> None:
    attacker = strike.attacker
    roll = _set_up(table, strike)
    roll.throw(table)
    if table.listening:
        _report(table, strike, roll)
    debts = complications.hanging_over(table, attacker, action=True)
    paid = roll.paid_toll()
    if paid:  # Told at once, so that nothing comes between Momentum and Tricks.
        _other_half(table, strike, paid=True)
    if attacker.player:
        momentum.settle(
            table, roll, hits_help=bool(debts) or not paid or not _fells(strike, roll.spare())
        )
    if not paid:
        _other_half(table, strike, paid=roll.paid_toll())
    if roll.spare() >= 0:
        table.land(attacker, strike.target)
        _hit(table, strike, roll.spare(), debts)


def _other_half(table: Table, strike: Strike, *, paid: bool) -> None:
    attacker = strike.attacker
    if strike.action is RUSH:
        if paid:
            movement.shift(table, attacker, strike.target, CLOSE, "gets")
    elif attacker.task_dice != NONE:
        table.tell(attacker, "{who} {} at the other task", "succeeds" if paid else "fails")


def _fells(strike: Strike, spare: i64) -> bool:
    """The attack takes its target out with no Trick bought."""
    attacker, target, mode = strike.attacker, strike.target, strike.mode
    damage = attacker.scene.rules.base_damage + attacker.bonus(DAMAGE)
    if target.injuries + damage < target.profile.limit or spare < soft_armor(target, mode):
        return False
    return Blow(target, damage, cover.protection(target, attacker, mode), mode).fells()


def _set_up(table: Table, strike: Strike) -> Roll:
    attacker, target, mode, action = strike.attacker, strike.target, strike.mode, strike.action
    knack = targets.attack_knack(attacker, mode, strike.band, action)
    roll = Roll(table, attacker, ATTACK_ROLL, knack, target.defense())
    roll.target, roll.mode = target, mode
    if target.effects.running:
        table.score(target, DEFENSE, 0)  # Uses up what lasts for one attack.
    roll.difficulty.add(targets.point_blank(mode, strike.band), "shooting at Close")
    roll.hinder()
    roll.weigh_against(target)
    roll.enhance(targets.weapon_enhancement(attacker, mode, action), mode.label)
    roll.enhance(targets.own_enhancement(attacker, action), "Enhancement")
    roll.stacking.add(attacker.profile.stacking_enhancement, "Enhancement")
    if has_opening(attacker, target):
        if target.opening_stacks:
            roll.stacking.add(target.opening, "Feint")
        else:
            roll.enhance(target.opening, "Feint")
        target.opening, target.opening_stacks, target.feinter = 0, False, None
    roll.toll_binds = action is RUSH
    roll.toll = rush_difficulty(target) if action is RUSH else attacker.task_difficulty
    return roll


def has_opening(attacker: Fighter, target: Fighter) -> bool:
    feinter = target.feinter
    return feinter is not None and feinter is not attacker and feinter.side == attacker.side


def rush_difficulty(target: Fighter) -> i64:
    return RUSH_DIFFICULTY + target.keep_away


def soft_armor(target: Fighter, mode: Mode) -> i64:
    """The extra hits that dealing damage takes (SP-B46)."""
    return max(0, target.profile.soft_armor - (PIERCED_SOFT_ARMOR if mode.piercing else 0))


def _report(table: Table, strike: Strike, roll: Roll) -> None:
    spare = roll.spare()
    verdict = "a miss" if spare < 0 else f"a hit with {spare} to spare" if spare else "a hit"
    against = "against Defense"
    if roll.toll and (roll.paid_toll() or roll.toll_binds):
        against = f"{roll.toll} for the {'rush' if roll.toll_binds else 'task'}, then {against}"
    if roll.toll_binds and not roll.paid_toll():
        verdict = "the rush falls short"
    roll.report(table, f"{strike.attacker.label}'s attack", against, verdict)


def _hit(table: Table, strike: Strike, spare: i64, debts: list[Trick]) -> None:
    attacker, target, mode = strike.attacker, strike.target, strike.mode
    sheltered = cover.protection(target, attacker, mode)
    blow: Blow | None = None
    soft = soft_armor(target, mode)
    if spare >= soft:
        spare -= soft
        damage = attacker.scene.rules.base_damage
        if attacker.effects.running:
            damage = max(0, table.score(attacker, DAMAGE, damage).total)
        blow = Blow(target, damage, sheltered, mode)
    if soft:
        result = "stops the damage" if blow is None else f"takes {soft} of the spare hits"
        table.tell(target, "{who}'s soft armor {}", result, rule="SP-B46")

    question = AttackTricks(attacker, target, mode, spare, debts, blow)
    if strike.action is GRAPPLE:
        _take_hold(table, question)
    purchases = question.shop(table) if question.hits else []
    if blow is not None:
        extra = _extra_damage(purchases)
        _deal(table, strike, Blow(target, blow.damage + extra, sheltered, mode) if extra else blow)
    for purchase in purchases:
        use_on_any_roll(table, attacker, purchase)
        if target.active:
            use_on_target(table, attacker, target, purchase)
    if debts:
        complications.suffer_unpaid(table, attacker, debts, purchases)


def _take_hold(table: Table, question: AttackTricks) -> None:
    """A declared grapple buys its Trick before any other."""
    for trick in question.tricks:
        if trick.does is GRAPPLES and question.can_buy(trick, question.hits):
            question.hits -= question.price(trick)
            table.tell(question.buyer, "{who} spends hits on {}", trick)
            use_on_target(table, question.buyer, question.target, Purchase(trick, 1))
            return


def _extra_damage(purchases: list[Purchase]) -> i64:
    extra: i64 = 0
    for purchase in purchases:
        if purchase.trick.does is ADDS_DAMAGE:
            extra += purchase.count * purchase.trick.amount
    return extra


def _deal(table: Table, strike: Strike, blow: Blow) -> None:
    if not blow.damage:
        return
    blow.land(table)
    target = strike.target
    reached = blow.damage > blow.to_cover + blow.soaked
    pushed = strike.mode.pushing and reached and not target.has(PRONE)
    if pushed and target.active and table.choose(WhetherToFloor(strike.attacker)) is FLOOR:
        target.suffer(PRONE)
        table.tell(target, "{who} is knocked prone", rule="SP-B28")


class WhetherToFloor(Question[Reply]):
    key: ClassVar[str] = "push"
    assumed: ClassVar[bool] = True

    def prompt(self) -> str:
        return "The weapon is Pushing. Floor the target?"

    def candidates(self) -> list[Reply]:
        return [FLOOR, SPARE]
