"""One throw of the die, and all the tests that it serves (TE-B03 to TE-B05, TE-B34)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.score import Kind, Score
from fracas.core.table import Table
from fracas.games.torg.rules.dice import HIGHEST, bonus_for, total_for
from fracas.games.torg.state import STEP, Fighter
from fracas.games.torg.terms import FAILURE, GOOD, LEVELS, OUTSTANDING, STANDARD, Skill

LEVEL_WIDTH: Final = 5
MOST_WOUND_PENALTY: Final = 3
RUNNING_PENALTY: Final = -2
#: First dice up to this can jam a gun or disconnect, so they are always told apart.
_HIGHEST_OMEN: Final = 4
_NO_WORDS: Final[list[str]] = []
_NO_FACES: Final[list[int]] = []


def level_of(margin: i64) -> i64:
    if margin < LEVEL_WIDTH:
        return FAILURE if margin < 0 else STANDARD
    return GOOD if margin < 2 * LEVEL_WIDTH else OUTSTANDING


def hindrance(fighter: Fighter) -> i64:
    """What Wounds and Stymied take from every test."""
    return _wound_penalty(fighter) + STEP * fighter.stymied


def _wound_penalty(fighter: Fighter) -> i64:
    if fighter.dying:
        return 0
    return min(fighter.wounds, MOST_WOUND_PENALTY)


def hinder(score: Score, fighter: Fighter) -> None:
    """TE-B25, TE-B32, TE-B11."""
    if fighter.wounds:
        score.add(-_wound_penalty(fighter), "Wounds")
    if fighter.stymied:
        score.add(-(STEP * fighter.stymied), "Stymied")
    if fighter.running:
        score.add(RUNNING_PENALTY, "running")


def skill_score(table: Table, fighter: Fighter, kind: Kind, skill: Skill) -> Score:
    score = table.score(fighter, kind, fighter.value(skill))
    hinder(score, fighter)
    return score


@mypyc_attr(acyclic=True)
class Attempt:
    """One skill against one DN."""

    def __init__(self, skill: Skill, score: Score, dn: i64) -> None:
        self.skill: Final = skill
        self.score: Final = score
        self.dn: i64 = dn
        #: The highest level that is any better than the one below it.
        self.best: i64 = OUTSTANDING
        self.level: i64 = FAILURE
        #: A shot into a melee, which an odd die total sends astray.
        self.may_stray = False
        # For the log, filled in when someone listens.
        self.title = ""
        self.dn_name = "DN"


@mypyc_attr(acyclic=True)
class Check:
    """A die total as it is built up. With no attempts, it is rolled only for its bonus."""

    def __init__(self, fighter: Fighter, kind: Kind, attempts: list[Attempt]) -> None:
        self.fighter: Final = fighter
        self.kind: Final = kind
        self.attempts: Final = attempts
        #: It is the fighter's action, or an active defense, so Up adds to it (TE-C07).
        self.is_action = False
        self.can_mishap = bool(attempts)
        #: A first die up to this disconnects the roller.
        self.contradiction: i64 = 0
        #: The first die, if it did not continue.
        self.first: i64 = 0
        self.total: i64 = 0
        #: What the chart gives for that total.
        self.bonus: i64 = 0
        self.mishap = False
        #: Nothing added can save it.
        self.ruined = False
        #: Opponent Fails was played on it.
        self.foiled = False
        #: The sources that have added a die, as bits (TE-B09).
        self.sources: i64 = 0
        self.plus: i64 = 0
        # For the log. The first die puts new lists here when someone listens.
        self.dice = _NO_WORDS
        self.faces = _NO_FACES
        self.pluses = _NO_WORDS

    def add_die(self, thrown: i64) -> None:
        self.total += thrown
        self.bonus = bonus_for(self.total)

    def level_at(self, attempt: Attempt, extra: i64) -> i64:
        if self.ruined:
            return FAILURE
        total = self.bonus + self.plus + extra + attempt.score.total
        return min(attempt.best, level_of(total - attempt.dn))

    def strays(self, attempt: Attempt) -> bool:
        return attempt.may_stray and (self.total & 1) == 1 and not self.ruined

    def gains_from(self, extra: i64) -> bool:
        """So much more on the action total would raise a level of success."""
        for attempt in self.attempts:
            if self.level_at(attempt, extra) > self.level_at(attempt, 0):
                return True
        return False

    def could_improve(self) -> bool:
        """Another die might change the result."""
        if self.ruined:
            return False
        for attempt in self.attempts:
            if self.level_at(attempt, 0) < attempt.best or self.strays(attempt):
                return True
        return not self.attempts

    def succeeds(self) -> bool:
        for attempt in self.attempts:
            if self.level_at(attempt, 0) > FAILURE:
                return True
        return False

    def all_succeed(self) -> bool:
        for attempt in self.attempts:
            if self.level_at(attempt, 0) == FAILURE or self.strays(attempt):
                return False
        return bool(self.attempts)

    def ceiling(self) -> int:
        """The die total past which no level can rise."""
        ceiling = _HIGHEST_OMEN + 1 if self.attempts else HIGHEST
        for attempt in self.attempts:
            if attempt.may_stray:
                return HIGHEST
            needed = attempt.dn + LEVEL_WIDTH * (attempt.best - STANDARD) - attempt.score.total
            ceiling = max(ceiling, total_for(needed))
        return ceiling

    def thrown(self) -> str:
        """`6, Possibility 3 raised to 10 = 16`."""
        dice = ", ".join(self.dice)
        return dice if dice == str(self.total) else f"{dice} = {self.total}"

    def verdict(self, attempt: Attempt) -> str:
        if self.mishap:
            return "a Mishap"
        margin = attempt.score.total + self.bonus + self.plus - attempt.dn
        return LEVELS[FAILURE] if self.ruined else LEVELS[level_of(margin)]

    def standing(self) -> str:
        """How it stands, for someone who may yet add to it."""
        results = [
            f"{each.title}: {each.score.total + self.bonus + self.plus} against {each.dn}, "
            f"{'astray' if self.strays(each) else self.verdict(each)}"
            for each in self.attempts
        ]
        return ". ".join([f"Rolled {self.thrown()} ({self.bonus:+})", *results])


def report(table: Table, check: Check) -> None:
    """A line for each attempt: `rolls 17; 12, -1 Wounds, +4 bonus = 15 against dodge 10`."""
    for attempt in check.attempts:
        score = Score(attempt.score.base, True)
        for amount, name in attempt.score.modifiers or []:
            score.add(amount, name)
        score.add(check.bonus, "bonus")
        for name in check.pluses:
            score.add(check.plus // len(check.pluses), name)
        detail = f"rolls {check.thrown()}"
        if not check.mishap:
            detail += f"; {attempt.skill} {score} against {attempt.dn_name} {attempt.dn}"
        table.faces = check.faces
        table.explain(
            "roll", check.fighter, attempt.title, detail, check.verdict(attempt), score=score
        )
