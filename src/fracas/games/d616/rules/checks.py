"""An action check: what is rolled for, and what helps and hampers it (MM-B01 to MM-B07)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.score import Kind, Score
from fracas.core.table import Table
from fracas.games.d616.rules import dice
from fracas.games.d616.rules.dice import ULTIMATE
from fracas.games.d616.state import Fighter
from fracas.games.d616.terms import (
    BLINDED,
    CHECK_ROLL,
    EDGE,
    PINNED,
    RATTLED,
    TEAM_TROUBLE,
    TROUBLE,
    Ability,
)

#: The target number of an attack that cannot miss, and of a roll that has none.
AUTOMATIC: Final = -1000
#: The edges and troubles of a check by name, if anyone is listening.
Reasons = list[tuple[int, str]] | None
_NOBODY: Final[list[Fighter]] = []
_NO_DEFENSES: Final[list[int]] = []


@mypyc_attr(acyclic=True)
class Check:
    """One roll in the making."""

    def __init__(self, who: Fighter, kind: Kind, bonus: i64, score: Score | None) -> None:
        self.who: Final = who
        self.kind: Final = kind
        #: What is added to the dice, and if anyone is listening how it came about.
        self.bonus = bonus
        self.score: Final = score
        #: Edges less troubles, which cancel one for one (MM-B07).
        self.edges: i64 = 0
        self.reasons: Final[Reasons] = None if score is None else []
        self.tn: i64 = AUTOMATIC
        self.roll: i64 = 0
        #: What is being tried, as a template in which `{}` is `about`.
        self.deed = ""
        self.about: object = None
        #: Whatever else the outcome depends on, for `Table.stage`.
        self.facts: object = None
        #: Those who may spend Karma against it.
        self.targets: list[Fighter] = _NOBODY
        self.is_attack = False
        #: The Marvel die counts for more than its part in the total.
        self.scales = False
        #: It is tested on several defenses, so there is no one verdict.
        self.shared = False
        #: Those defenses, if there are any besides `tn`.
        self.defenses: list[int] = _NO_DEFENSES
        self.allows_karma = True
        #: However it comes out, it will do nothing, so nobody is asked to step in.
        self.futile = False
        #: DR will stop all of its damage, and only a Fantastic result can do anything else.
        self.blunted = False
        self.rolls_twice = False
        #: The Marvel die is set to M, and trouble cannot touch it.
        self.fixed = False
        #: The roller has spent Karma on it.
        self.boosted = False

    def add_bonus(self, amount: i64, name: str) -> None:
        self.bonus += amount
        if self.score is not None:
            self.score.add(amount, name)

    def add_edges(self, amount: i64, name: str) -> None:
        """Or troubles, if it is negative."""
        self.edges += note(self.reasons, amount, name)

    @property
    def total(self) -> i64:
        return dice.dice_sum(self.roll) + self.bonus

    def reaches(self, tn: i64) -> bool:
        return self.total >= tn or self.roll == ULTIMATE

    @property
    def succeeded(self) -> bool:
        return self.reaches(self.tn)

    @property
    def fantastic(self) -> bool:
        return dice.is_fantastic(self.roll)

    def working(self) -> str:
        against = "" if self.tn == AUTOMATIC or self.shared else f" against {self.tn}"
        return f"{dice.spelled(self.roll)}, total {self.total}{against}"

    def verdict(self) -> str:
        if self.shared or (self.tn == AUTOMATIC and not self.is_attack):
            return "Fantastic" if self.fantastic else ""
        words = ("hit", "miss") if self.is_attack else ("success", "failure")
        outcome = words[0] if self.succeeded else words[1]
        if self.roll == ULTIMATE:
            return f"an ultimate Fantastic {outcome}"
        if self.fantastic:
            return f"a Fantastic {outcome}"
        return f"an automatic {outcome}" if self.tn == AUTOMATIC else f"a {outcome}"


def note(reasons: Reasons, edges: i64, name: str) -> i64:
    """So many edges, or troubles if negative, are to be known by this name."""
    if reasons is not None and edges:
        reasons.append((edges, name))
    return edges


def begin(table: Table, who: Fighter, kind: Kind, ability: Ability, base: i64) -> Check:
    """With all that helps and hampers any check of this fighter's. It uses up Help (MM-C13)."""
    if who.modified:
        score = table.score(who, kind, base)
        who.effects.modify(score, who, ability)
        check = Check(who, kind, score.total, score if table.listening else None)
    else:
        check = Check(who, kind, base, Score(base, True) if table.listening else None)
    modified = who.modified
    if modified or who.edges_given:
        _add_given_edges(check)
    if modified:
        troubles = table.score(who, TROUBLE, 0)
        check.edges -= troubles.total
        for amount, name in troubles.modifiers or ():
            note(check.reasons, -amount, name)
    check.edges += own_troubles(check.reasons, who, ability.physical)
    return check


def _add_given_edges(check: Check) -> None:
    who = check.who
    in_turn = who.acting or who.scene.rules.help_out_of_turn
    for effect in who.effects.running:
        if effect.on is EDGE and effect.covers(who) and (in_turn or not effect.once):
            check.add_edges(effect.amount, effect.name)
            if effect.once:
                who.effects.remove(effect)


def own_troubles(reasons: Reasons, who: Fighter, physical: bool) -> i64:
    """As a negative number of edges."""
    plight = who.plight()
    edges: i64 = 0
    if plight & PINNED and physical:
        edges += note(reasons, -1, "pinned")  # MM-A18
    if plight & RATTLED:
        edges += note(reasons, -1, "rattled")
    if who.focus <= 0 and not who.profile.determined:
        edges += note(reasons, -1, "demoralized")  # MM-B43
    return edges


def plain_check(table: Table, who: Fighter, ability: Ability, tn: i64, deed: str) -> Check:
    """A check that is not an attack, and so gains from an ability booster (MM-B57)."""
    check = begin(table, who, CHECK_ROLL, ability, who.profile.checks[ability.index])
    check.tn, check.deed = tn, deed
    return check


def aim(check: Check, target: Fighter) -> None:
    check.targets, check.about = [target], target
    if target.maneuver is TEAM_TROUBLE:
        check.add_edges(-1, "rally maneuver")


def needs_sight(check: Check) -> None:
    """MM-B46."""
    if check.who.afflictions() & BLINDED:
        check.add_edges(-1, "blinded")


def mark_stage(table: Table, check: Check, name: str, progress: i64) -> None:
    if table.minds_stages:
        facts = (check.who, check.deed, check.about, check.facts, check.tn, check.bonus)
        table.stage(name, facts, progress, (dice.in_order(check.roll), check.fixed, check.boosted))
