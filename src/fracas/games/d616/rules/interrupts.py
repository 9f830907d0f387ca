"""Reactions between an attack's declaration and its roll (MM-B20, MM-B21, MM-B67, MM-B73)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.table import Table
from fracas.games.d616.profile import Power
from fracas.games.d616.rules import boons, defense, focus
from fracas.games.d616.rules.damage import Blow, reduction
from fracas.games.d616.rules.offers import Offer, Whom
from fracas.games.d616.state import Fighter
from fracas.games.d616.terms import FOCUS, GRABBED, HEALTH, PASS, RESTRAINED, TEAM_MARVEL, Reply

INTERPOSE: Final = Reply("interpose", "Interpose: become the target")
SKULK: Final = Reply("skulk", "Skulk: duck behind someone")
_NO_OFFER: Final[list[Option]] = []
_DUCK: Final[list[Option]] = [SKULK]
_STEP_IN: Final[list[Option]] = [INTERPOSE]


class WhetherToInterpose(Offer):
    key: ClassVar[str] = "interpose"

    def __init__(self, fighter: Fighter, blow: Blow, target: Fighter) -> None:
        super().__init__(fighter, _STEP_IN)
        self.blow: Final = blow
        self.target: Final = target

    def prompt(self) -> str:
        return f"{self.blow.attacker} attacks {self.target}. React by stepping in?"


class HowToDefend(Offer):
    key: ClassVar[str] = "defend"

    def __init__(self, fighter: Fighter, blow: Blow, offered: list[Option]) -> None:
        super().__init__(fighter, offered)
        self.blow: Final = blow

    def prompt(self) -> str:
        return f"{self.blow.attacker} attacks ({self.blow.attack.title}). React?"


class BehindWhom(Whom):
    key: ClassVar[str] = "behind"

    def __init__(self, fighter: Fighter, screens: list[Fighter]) -> None:
        super().__init__(fighter)
        self.screens = screens

    def prompt(self) -> str:
        return "Duck behind whom?"

    def includes(self, other: Fighter) -> bool:
        return other.is_among(self.screens)


class WhetherToForceM(Offer):
    key: ClassVar[str] = "trick"

    def __init__(self, blow: Blow, offered: list[Option]) -> None:
        super().__init__(blow.attacker, offered)
        self.blow: Final = blow

    def prompt(self) -> str:
        return "React to make the Marvel die an M?"


def is_ready(fighter: Fighter, power: Power) -> bool:
    """They could react with it, given its trigger."""
    return fighter.can_react() and focus.forbids_power(fighter, power) is None


def outranked(blow: Blow) -> bool:
    """No target's rank is below the attacker's."""
    for target in blow.targets:
        if target.profile.rank < blow.attacker.profile.rank:
            return False
    return True


def interrupt(table: Table, blow: Blow) -> None:
    for index in range(len(blow.targets)):
        _defend(table, blow, index)
    blow.fixed = blow.attacker.maneuver is TEAM_MARVEL and outranked(blow)
    if blow.attacker.profile.when_attacking and not blow.fixed:
        _offer_tricks(table, blow)


def _offer_tricks(table: Table, blow: Blow) -> None:
    attacker, tricks = blow.attacker, _NO_OFFER
    for power in attacker.profile.when_attacking:
        if is_ready(attacker, power) and outranked(blow):
            tricks = [*tricks, power]
    trick = table.choose(WhetherToForceM(blow, tricks)) if tricks else PASS
    if isinstance(trick, Power):
        table.tell(attacker, "{who} reacts with {}", trick)
        _react(table, attacker, trick)
        blow.fixed = True


def _defend(table: Table, blow: Blow, index: i64) -> None:
    """Each target is changed once at most, and the new one may use powers of their own."""
    target = blow.targets[index]
    aimed = not blow.attack.covers_area and blow.either is None
    if aimed:
        _offer_to_interpose(table, blow, index)
    while blow.targets[index].can_react():
        defender = blow.targets[index]
        may_skulk = aimed and defender is target and not blow.attack.close and can_step(target)
        offered = _defenses(blow, defender, may_skulk)
        reply = table.choose(HowToDefend(defender, blow, offered)) if offered else PASS
        if isinstance(reply, Power):
            table.tell(defender, "{who} reacts to {}'s attack with {}", blow.attacker, reply)
            _react(table, defender, reply)
            if reply.grants == "trouble":
                blow.troubles = (*blow.troubles, reply.label)
            else:
                boons.concentrate(table, defender, reply)
        elif reply is SKULK:
            screen = table.choose(BehindWhom(defender, _screens(blow, defender)))
            defender.reactions -= 1
            defender.has_skulked = True
            table.tell(defender, "{} attacks {who}, who ducks behind {}", blow.attacker, screen)
            _change_target(blow, index, screen)
        else:
            return


def _defenses(blow: Blow, defender: Fighter, may_skulk: bool) -> list[Option]:
    offered = _DUCK if may_skulk and _has_a_screen(blow, defender) else _NO_OFFER
    for power in defender.profile.when_attacked:
        if _could_matter(power, blow, defender) and is_ready(defender, power):
            offered = [*offered, power]
    return offered


def _could_matter(power: Power, blow: Blow, defender: Fighter) -> bool:
    attack = blow.attack
    if power.against is not None and power.against is not attack.defense:
        return False
    if power.grants == "trouble":
        return power.label not in blow.troubles
    if power.grants == "ward":
        stronger = power.amount > defender.ward
        return stronger and attack.harmful and attack.pool is HEALTH
    if power.grants.endswith("-dr"):
        pool = HEALTH if power.grants == "health-dr" else FOCUS
        return attack.harmful and attack.armor is pool and power.amount > reduction(defender, pool)
    return True


def _react(table: Table, fighter: Fighter, power: Power) -> None:
    fighter.reactions -= 1
    focus.pay_for(table, fighter, power)


def can_step(fighter: Fighter) -> bool:
    return fighter.can_react() and not fighter.plight() & (GRABBED | RESTRAINED)


def _offer_to_interpose(table: Table, blow: Blow, index: i64) -> None:
    target = blow.targets[index]
    for ally in target.own_side:
        if ally is target or not can_step(ally):
            continue
        able = ally.reaches(target) and _stands_by(blow, ally)
        if able and table.choose(WhetherToInterpose(ally, blow, target)) is not PASS:
            ally.reactions -= 1
            table.tell(ally, "{} attacks {}, and {who} steps in", blow.attacker, target)
            _change_target(blow, index, ally)
            return


def _stands_by(blow: Blow, other: Fighter) -> bool:
    """They are in the fight, and have no part in this attack."""
    return other.active and other is not blow.attacker and not other.is_among(blow.targets)


def _is_a_screen(blow: Blow, target: Fighter, other: Fighter) -> bool:
    near = other.active and other is not target and target.reaches(other)
    return near and _stands_by(blow, other)


def _has_a_screen(blow: Blow, target: Fighter) -> bool:
    for other in target.scene.fighters:
        if _is_a_screen(blow, target, other):
            return True
    return False


def _screens(blow: Blow, target: Fighter) -> list[Fighter]:
    return [other for other in target.scene.fighters if _is_a_screen(blow, target, other)]


def _change_target(blow: Blow, index: i64, newcomer: Fighter) -> None:
    target, attack = blow.targets[index], blow.attack
    ceiling: int = defense.defense(target, attack.defense)
    if not attack.close:
        ceiling = defense.target_number(target, False, attack.defense)
    blow.stand_ins = (*blow.stand_ins, (newcomer, ceiling))
    blow.targets[index] = newcomer
