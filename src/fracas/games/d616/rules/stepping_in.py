"""Changing a check once it is rolled: Karma, and a teammate's help (MM-B11, MM-B19)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.table import Table
from fracas.games.d616.rules import dice
from fracas.games.d616.rules.checks import Check, mark_stage
from fracas.games.d616.rules.dice import MARVEL_DIE, ULTIMATE
from fracas.games.d616.rules.offers import Offer
from fracas.games.d616.rules.rerolls import take_edge, take_trouble, troubled_die
from fracas.games.d616.state import Fighter
from fracas.games.d616.terms import INITIATIVE_ROLL, PASS, Reply

KARMA: Final = Reply("karma", "spend 1 Karma")
ASSIST: Final = Reply("assist", "Help Teammate: give an edge")
_SPEND: Final[list[Option]] = [KARMA]
_REACT: Final[list[Option]] = [ASSIST]


class WhetherToImprove(Offer):
    key: ClassVar[str] = "karma"

    def __init__(self, check: Check) -> None:
        super().__init__(check.who, _SPEND)
        self.check: Final = check

    def prompt(self) -> str:
        what = "initiative " if self.check.kind is INITIATIVE_ROLL else ""
        return f"Spend Karma for an edge on {what}{self.check.working()}?"


class WhetherToHinder(Offer):
    key: ClassVar[str] = "hinder"

    def __init__(self, target: Fighter, check: Check) -> None:
        super().__init__(target, _SPEND)
        self.check: Final = check

    def prompt(self) -> str:
        return f"Spend Karma to put trouble on {self.check.who}'s {self.check.working()}?"


class WhetherToAssist(Offer):
    key: ClassVar[str] = "assist"

    def __init__(self, teammate: Fighter, check: Check) -> None:
        super().__init__(teammate, _REACT)
        self.check: Final = check

    def prompt(self) -> str:
        return f"React to give {self.check.who} an edge on {self.check.working()}?"


def _could_be_saved(check: Check, tn: i64) -> bool:
    """One more edge could reach a target number that the roll is short of."""
    die = dice.worst_die(check.roll)
    lowest, best = dice.face(check.roll, die), dice.with_face(check.roll, die, 6)
    ultimate = dice.dice_sum(best) == 18 and (check.fantastic or die is MARVEL_DIE)
    return check.total + 6 - lowest >= tn or ultimate


def _could_hit_more(check: Check) -> bool:
    for tn in check.defenses:
        if not check.reaches(tn) and _could_be_saved(check, tn):
            return True
    return False


def _needs_help(check: Check) -> bool:
    return not check.succeeded and _could_be_saved(check, check.tn)


def call_on_teammates(table: Table, check: Check, stage: str) -> None:
    """MM-B19."""
    if not _needs_help(check):
        return
    who = check.who
    for teammate in who.own_side:
        able = teammate.can_react() and who.is_teammate(teammate)
        if able and table.choose(WhetherToAssist(teammate, check)) is not PASS:
            teammate.reactions -= 1
            table.tell(teammate, "{who} reacts to help {}", who)
            take_edge(table, check, "that edge", True)
            mark_stage(table, check, stage, teammate.index)
            if not _needs_help(check):
                return


def spend_karma(table: Table, check: Check) -> None:
    """MM-B11. Nobody is asked unless the reroll could matter."""
    offer_karma(table, check, "improved")
    spoiled = False
    for target in check.targets:
        can_pay = target.karma > 0 and target.opposes(check.who) and target.active
        if can_pay and _could_be_spoiled(check):
            if table.choose(WhetherToHinder(target, check)) is PASS:
                continue
            pay_karma(table, target)
            take_trouble(table, check, "Karma's trouble", True)
            mark_stage(table, check, "hindered", target.index)
            spoiled = not check.succeeded
    if spoiled:  # It has only now failed, so those who had no cause to step in may do so.
        call_on_teammates(table, check, "rescued")
        offer_karma(table, check, "restored")


def offer_karma(table: Table, check: Check, stage: str) -> None:
    if not check.who.karma or check.boosted or check.roll == ULTIMATE:
        return
    if check.kind is INITIATIVE_ROLL:
        room = True
    elif check.succeeded:
        room = (check.scales and not check.fantastic) or _could_hit_more(check)
    else:
        room = _could_be_saved(check, check.tn)
    if room and table.choose(WhetherToImprove(check)) is not PASS:
        check.boosted = True
        pay_karma(table, check.who)
        take_edge(table, check, "Karma's edge", True)
        mark_stage(table, check, stage, 0)


def _could_be_spoiled(check: Check) -> bool:
    """Trouble could lower the damage, or take the total under a number that it has reached."""
    if check.roll == ULTIMATE:
        return False
    die = troubled_die(check)
    weakens = die is MARVEL_DIE and check.scales
    loss = min(6, dice.face(check.roll, die)) - (2 if die is MARVEL_DIE else 1)
    for tn in check.defenses:
        if check.total >= tn and (weakens or check.total - loss < tn):
            return True
    return check.succeeded and (weakens or check.total - loss < check.tn)


def pay_karma(table: Table, fighter: Fighter) -> None:
    fighter.karma -= 1
    fighter.karma_spent += 1
    table.tell(fighter, "{who} spends 1 Karma, leaving {}", fighter.karma)
