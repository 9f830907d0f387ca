"""Edges and troubles: which die is rolled again, and which face stands (MM-B05 to MM-B07)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.d616.rules import dice
from fracas.games.d616.rules.checks import Check
from fracas.games.d616.rules.dice import FIRST_DIE, MARVEL_DIE, THIRD_DIE, ULTIMATE, Die, M
from fracas.games.d616.terms import REROLL

KEEP: Final = Die("keep", "keep the roll", 0)
CANNOT_IMPROVE: Final = Refusal("MM-B05", "that die cannot come up any better")


class WhichDie(Question[Die]):
    key: ClassVar[str] = "die"

    def __init__(self, check: Check) -> None:
        super().__init__(check.who)
        self.check: Final = check

    def prompt(self) -> str:
        return f"An edge on {self.check.working()}: reroll which die?"

    def candidates(self) -> list[Die]:
        return [FIRST_DIE, MARVEL_DIE, THIRD_DIE, KEEP]

    def refusal(self, option: Die) -> Refusal | None:
        best = M if option is MARVEL_DIE else 6
        if option is not KEEP and dice.face(self.check.roll, option) == best:
            return CANNOT_IMPROVE
        return None

    def describe(self, option: Die) -> str:
        shown = dice.face_name(dice.face(self.check.roll, option))
        return option.label if option is KEEP else f"{option} ({shown})"

    def default(self) -> Die:
        return dice.worst_die(self.check.roll)


def take_edge(table: Table, check: Check, cause: str, last: bool) -> bool:
    """Gives whether a die was rerolled. Whoever keeps the roll is not asked again."""
    die = table.choose(WhichDie(check))
    if die is not KEEP:
        _reroll(table, check, die, cause, last, better=True)
    elif table.listening:
        table.explain("note", check.who, f"{check.who} keeps the roll", "", check.verdict())
    return die is not KEEP


def troubled_die(check: Check) -> Die:
    if check.fixed:
        return dice.best_ordinary_die(check.roll)
    return dice.best_die(check.roll, check.who.scene.rules.trouble_ties_to_marvel)


def take_trouble(table: Table, check: Check, cause: str, last: bool) -> None:
    _reroll(table, check, troubled_die(check), cause, last, better=False)


def _reroll(table: Table, check: Check, die: Die, cause: str, last: bool, better: bool) -> None:
    old = dice.face(check.roll, die)
    new: i64 = table.roll(
        check.who, REROLL, dice.ONE_MARVEL_DIE if die is MARVEL_DIE else dice.ONE_DIE
    )
    check.roll = dice.with_face(check.roll, die, max(old, new) if better else min(old, new))
    if table.listening:
        text = f"With {cause}, {check.who} rerolls the {die} ({dice.face_name(old)})"
        detail = f"rolls {dice.face_name(new)}, leaving {check.working()}"
        verdict = check.verdict() if last or check.roll == ULTIMATE else ""
        table.explain("roll", check.who, text, detail, verdict)
