"""Success rolls and contests (GU-B01 to B06)."""

from functools import cache
from typing import Final

from mypy_extensions import i64

from fracas.core.dice import Cuts, dice
from fracas.core.score import Kind, Score
from fracas.core.table import Table
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import CHANCE_ROLL, SKILL_ROLL

THREE_D: Final = dice(3)
ONE_D: Final = dice(1)

# The grades of a success roll, best first. NEAR is a failure by no more than a rule cares about.
CRITICAL: Final = 0
SUCCESS: Final = 1
NEAR: Final = 2
FAILURE: Final = 3
FUMBLE: Final = 4

#: GU-B02.
LOWEST_ATTEMPT: Final = 3
GRAPPLED_PENALTY: Final = -4

VERDICTS: Final = [
    "a critical success",
    "a success",
    "a failure",
    "a failure",
    "a critical failure",
]
_LOWEST_SKILL: Final = -20
_HIGHEST_SKILL: Final = 18
_SKILLS: Final = _HIGHEST_SKILL - _LOWEST_SKILL + 1
_WIDEST_NEAR: Final = 13


@cache
def _shared(*thresholds: int) -> Cuts:
    return Cuts(list(thresholds))


def _cuts(skill: i64, near: i64, ranged: bool) -> Cuts:
    critical = 6 if skill >= 16 else 5 if skill == 15 else 4  # GU-B03
    success = min(16, max(4, skill))  # GU-B01
    fumble = 18 if skill >= 16 else 17  # GU-B04
    if not ranged:
        fumble = min(fumble, max(success + 1, skill + 10))
    nearly = min(fumble - 1, max(success, skill + near)) if near else success
    return _shared(critical + 1, success + 1, nearly + 1, fumble)


def _every_cut(ranged: bool) -> list[Cuts]:
    skills = range(_LOWEST_SKILL, _HIGHEST_SKILL + 1)
    return [_cuts(skill, near, ranged) for near in range(_WIDEST_NEAR + 1) for skill in skills]


_CUTS: Final = _every_cut(ranged=False)
_RANGED_CUTS: Final = _every_cut(ranged=True)
_MARGIN_CUTS: Final[dict[int, Cuts]] = {}
_IN_SIX: Final = [Cuts([chances + 1]) for chances in range(7)]


def grades(skill: i64, near: i64 = 0, ranged: bool = False) -> Cuts:
    place = max(_LOWEST_SKILL, min(_HIGHEST_SKILL, skill)) - _LOWEST_SKILL
    return (_RANGED_CUTS if ranged else _CUTS)[min(near, _WIDEST_NEAR) * _SKILLS + place]


def margin_grades(skill: i64, near: i64) -> Cuts:
    """As `grades`, for a roll that has no critical failure."""
    key = skill * (_WIDEST_NEAR + 1) + near
    cuts = _MARGIN_CUTS.get(key)
    if cuts is None:
        critical, success = grades(skill).thresholds[:2]
        cuts = _MARGIN_CUTS[key] = Cuts([critical, success, max(success, skill + near + 1)])
    return cuts


def succeeds(total: i64, skill: i64) -> bool:
    return grades(skill).grade(total) <= SUCCESS


def roll_against(table: Table, who: Fighter, kind: Kind, score: Score, near: i64 = 0) -> i64:
    return table.test(who, kind, THREE_D, grades(score.total, near))


def check(
    table: Table, who: Fighter, kind: Kind, score: Score, template: str, about: object = None
) -> i64:
    """Make a success roll and tell of it."""
    grade = roll_against(table, who, kind, score)
    table.report(who, score, VERDICTS[grade], template, about)
    return grade


def agility(table: Table, who: Fighter, level: i64) -> Score:
    """The score for a roll on DX, or on a skill that rests on it."""
    score = table.score(who, SKILL_ROLL, level)
    score.add(-who.shock, "shock")
    if who.holders:
        score.add(GRAPPLED_PENALTY, "grappled")
    return score


def contest_roll(
    table: Table, who: Fighter, kind: Kind, score: Score, template: str, about: object = None
) -> int:
    """One side's roll in a contest. The margin is the score less what this returns."""
    total = table.roll(who, kind, THREE_D)
    if table.listening:
        made = "made" if succeeds(total, score.total) else "missed"
        table.report(who, score, f"{made} by {abs(score.total - total)}", template, about)
    return total


def quick_contest(
    table: Table, kind: Kind, who: Fighter, own: Score, foe: Fighter, theirs: Score, aim: str
) -> int:
    """GU-B05: the margin of victory, which is negative for a loss and 0 for a tie."""
    margin = own.total - contest_roll(table, who, kind, own, "{who} tries to {}", aim)
    return margin - theirs.total + contest_roll(table, foe, kind, theirs, "{who} resists")


def chance_in_six(table: Table, who: Fighter, chances: i64) -> bool:
    """Whether a die shows `chances` or less."""
    return table.test(who, CHANCE_ROLL, ONE_D, _IN_SIX[max(0, min(6, chances))]) == 0
