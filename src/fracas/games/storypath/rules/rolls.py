"""A roll from dice to spare hits: Enhancement, difficulty and Advantage."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.limits import MAX_DICE
from fracas.core.score import Kind, Score
from fracas.core.table import Table
from fracas.games.storypath.profile import Knack, Mode
from fracas.games.storypath.rules.dice import BOTCH
from fracas.games.storypath.state import Fighter
from fracas.games.storypath.terms import (
    ADVANTAGE,
    ATTACK_ROLL,
    CONFUSED,
    DIFFICULTY,
    ENHANCEMENT,
    INSPIRED,
    PRONE,
)

ENHANCEMENT_CAP: Final = 5
INSPIRATION: Final = 3
ENHANCEMENT_PER_ADVANTAGE: Final = 2
SCALE_ENHANCEMENT: Final = (0, 2, 4, 6, 8, 12, 16)


@mypyc_attr(acyclic=True)
class Roll:
    """Set it up, `throw` it and `report` it. After `momentum.settle`, `spare` is the result."""

    def __init__(self, table: Table, who: Fighter, kind: Kind, knack: Knack, need: i64) -> None:
        self.who: Final = who
        self.kind: Final = kind
        self.knack: Final = knack
        level = who.level()
        self.dice: Final = table.score(who, kind, knack.dice)
        if level.dice:
            self.dice.add(who.wound_dice(knack), level.name)
        #: Whom an attack is made on, and with what.
        self.target: Fighter | None = None
        self.mode: Mode | None = None
        self.difficulty: Final = Score(need, table.listening)
        #: What the dice alone must first pay for the other half of a mixed action.
        self.toll: i64 = 0
        #: Unless that is paid, the whole action fails.
        self.toll_binds = False
        #: Its hits are the difficulty of a foe's roll.
        self.contests = False

        self.best: i64 = 0
        self.best_name = ""
        self.stacking: Final = Score(0, table.listening)
        self.uncapped: i64 = 0
        if level.enhancement:
            self.stacking.add(level.enhancement, level.name)
        if who.has(INSPIRED):
            self.enhance(INSPIRATION, "Inspired")
        if who.effects.running:
            who.effects.modify(self.stacking, who, ENHANCEMENT)

        self.hits: i64 = 0
        self.botched = False
        self.boost: i64 = 0
        #: Momentum has turned failure into a bare success.
        self.rescued = False

    def enhance(self, amount: i64, name: str) -> None:
        """Of ordinary sources, only the best counts (SP-B05)."""
        if amount > self.best:
            self.best, self.best_name = amount, name

    def hinder(self) -> None:
        """Add all that makes the roller's actions harder."""
        who = self.who
        if who.has(CONFUSED):
            self.difficulty.add(1, "Confused")
        if who.scene.rules.prone_difficulty and who.has(PRONE):
            self.difficulty.add(who.scene.rules.prone_difficulty, "prone")
        level = who.level()
        if level.difficulty:
            self.difficulty.add(level.difficulty, level.name)
        if who.effects.running:
            who.effects.modify(self.difficulty, who, DIFFICULTY)

    def weigh_against(self, other: Fighter) -> None:
        net = advantage(self.who, other)
        self.uncapped = advantage_enhancement(self.who, net)
        if net < 0 and not self.who.scene.rules.scale:
            self.difficulty.add(-net, "Advantage")

    def enhancement(self, boost: i64) -> i64:
        if self.who.scene.rules.momentum_stacks:
            total = self.best + boost + self.stacking.total
        else:
            total = max(self.best, boost) + self.stacking.total
        return max(0, min(total, ENHANCEMENT_CAP)) + self.uncapped

    def total(self, boost: i64) -> i64:
        if not self.hits:
            return 0
        return self.hits + self.enhancement(boost)

    def paid_toll(self) -> bool:
        return self.rescued or self._covers_toll(self.boost)

    def _covers_toll(self, boost: i64) -> bool:
        if self.hits >= self.toll:
            return True
        return self.who.scene.rules.enhancement_pays_rush and self.total(boost) >= self.toll

    def spare_with(self, boost: i64) -> i64:
        """Below 0, the roll fails."""
        need: i64 = self.difficulty.total
        spare = self.total(boost) - max(0, need)
        if self._covers_toll(boost):
            return spare - self.toll
        if self.toll_binds:
            return -1
        return spare

    def spare(self) -> i64:
        if self.rescued:
            return 0
        return self.spare_with(self.boost)

    def throw(self, table: Table) -> None:
        count = min(self.dice.total, MAX_DICE)
        if count <= 0:
            table.faces, table.rolled = [], "no dice"
            return
        pool = self.who.profile.faces.pool(count)
        if pool.faces.again and self.kind is ATTACK_ROLL:
            outcome = table.test(self.who, self.kind, pool, pool.cuts()) - 1
        else:
            outcome = table.roll(self.who, self.kind, pool)
        self.hits, self.botched = max(0, outcome), outcome == BOTCH

    def report(self, table: Table, text: str, against: str, verdict: str) -> None:
        """`Close Combat + Might 6; rolls 9 8 ... = 2 hits, +1 knife = 3; against Defense 2`."""
        detail = f"{self.knack.name} {self.dice}; rolls {table.rolled}{self._enhanced()}"
        if against:
            detail += f"; {against} {self.difficulty}"
        table.explain("roll", self.who, text, detail, verdict, score=self.dice)

    def _enhanced(self) -> str:
        if not self.hits:
            return ""
        sums = Score(self.hits, True)
        sums.add(self.best, self.best_name)
        for amount, name in self.stacking.modifiers or []:
            sums.add(amount, name)
        sums.add(self.uncapped, "Scale" if self.who.scene.rules.scale else "Advantage")
        sums.add(self.total(0) - sums.total, "Enhancement limit")
        return str(sums).removeprefix(str(self.hits))


def advantage(who: Fighter, other: Fighter) -> i64:
    own = who.profile.advantage + who.bonus(ADVANTAGE)
    return own - other.profile.advantage - other.bonus(ADVANTAGE)


def advantage_enhancement(who: Fighter, net: i64) -> i64:
    """SP-B11, or SP-B50 in its place."""
    if net <= 0:
        return 0
    if who.scene.rules.scale:
        return SCALE_ENHANCEMENT[min(net, len(SCALE_ENHANCEMENT) - 1)]
    return ENHANCEMENT_PER_ADVANTAGE * net


def larger(who: Fighter, one: Knack, other: Knack) -> Knack:
    return other if who.dice(other) > who.dice(one) else one


def smaller(who: Fighter, one: Knack, other: Knack) -> Knack:
    return other if who.dice(other) < who.dice(one) else one
