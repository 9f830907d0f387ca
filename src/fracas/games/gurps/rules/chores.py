"""Things that take a number of seconds (GU-A15, GU-A21, GU-A49 to A60, GU-C21)."""

import re
from typing import ClassVar, Final

from fracas.core.dice import dice
from fracas.core.options import Number
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.gurps.rules import hands
from fracas.games.gurps.rules.anatomy import LEFT_ARM, RIGHT_ARM
from fracas.games.gurps.rules.pending import Progress
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import CHANCE_ROLL, STOWED, Chore

SHEATHE: Final = Chore("sheathe", "sheathing a weapon", 2)
PICK_UP: Final = Chore("pick-up", "picking up something light", 1)
#: GU-A49 to A60.
CHORES: Final = [
    Chore("lift-one-handed", "lifting with one hand", 2, lifts=2),
    Chore("lift-two-handed", "lifting with both hands", 4, lifts=8),
    PICK_UP,
    Chore("open", "opening something unlocked", 1),
    Chore("search-pack", "finding something in a pack", dice=2),
    Chore("search-pocket", "finding something in a pocket", dice=1),
    Chore("write", "writing a message", 5, each="sentences"),
    Chore("potion", "taking a potion or pill", 2),
    Chore("light", "lighting a torch or fuse", 2),
    SHEATHE,
    Chore("pocket", "pocketing something", 2),
    Chore("search-someone", "searching someone", 60),
    Chore("don-armor", "putting on armor", 3, each="pieces"),
    Chore("don-suit", "putting on a battlesuit or vacc suit", 30, each="pieces"),
    Chore("other", "working at something", 1, each="seconds"),
]
MENTAL_CHORES: Final = [
    Chore("think", "concentrating", 1, each="seconds", mental=True),
    Chore("read", "reading a message", 2, each="sentences", mental=True),
]


_USUAL_COUNTS: Final = 10

TOO_HEAVY_FOR_ONE_HAND: Final = Refusal("GU-A49", "one hand lifts at most twice Basic Lift")
TOO_HEAVY_FOR_TWO_HANDS: Final = Refusal("GU-A50", "two hands lift at most 8 times Basic Lift")


class HowMany(Question[Number]):
    """Sentences, pieces of armor, seconds or pounds. Any other count can be typed: `seconds-45`."""

    key: ClassVar[str] = "count"

    def __init__(self, fighter: Fighter, chore: Chore) -> None:
        super().__init__(fighter)
        self.chore = chore
        self.noun = chore.each or "pounds"
        self.lift = fighter.profile.basic_lift

    def prompt(self) -> str:
        return f"How many {self.noun}?"

    def candidates(self) -> list[Number]:
        counts = list(range(1, _USUAL_COUNTS + 1))
        if self.chore.lifts:
            limit = int(self.lift * self.chore.lifts)
            counts = sorted({int(self.lift), limit, limit + 1})
        return [Number(self.noun, count) for count in counts]

    def refusal(self, option: Number) -> Refusal | None:
        if not self.chore.lifts or float(option.value) <= self.lift * self.chore.lifts:
            return None
        return TOO_HEAVY_FOR_ONE_HAND if self.chore.lifts == 2 else TOO_HEAVY_FOR_TWO_HANDS

    def parse(self, word: str) -> Number | None:
        match = re.fullmatch(rf"(?:{self.noun}-)?([1-9]\d{{0,5}})", word.lower())
        return Number(self.noun, int(match[1])) if match else None


def unfinished(fighter: Fighter, mental: bool) -> Chore | None:
    """The chore that was last worked at."""
    for progress in reversed(fighter.chores):
        if progress.chore.mental == mental:
            return progress.chore
    return None


def _seconds_needed(table: Table, fighter: Fighter, chore: Chore) -> int:
    if chore.dice:
        seconds = table.roll(fighter, CHANCE_ROLL, dice(chore.dice))
        table.report(fighter, None, f"{seconds} seconds", "{who} starts {}", chore)
        return seconds
    if not chore.each and not chore.lifts:
        return chore.seconds
    count = table.choose(HowMany(fighter, chore)).value
    if chore.lifts:
        return 1 if float(count) <= fighter.profile.basic_lift else chore.seconds
    return chore.seconds * count


def work_at(table: Table, fighter: Fighter, chore: Chore) -> None:
    """Put in one second. A pause keeps what has been done."""
    so_far = [progress for progress in fighter.chores if progress.chore is chore]
    others = [progress for progress in fighter.chores if progress.chore is not chore]
    needed = so_far[0].needed if so_far else _seconds_needed(table, fighter, chore)
    done = so_far[0].done + 1 if so_far else 1
    if done < needed:
        fighter.chores = (*others, Progress(chore, done, needed))
        table.tell(fighter, "{who} is {}: {} of {} seconds", chore, done, needed)
        return
    fighter.chores = tuple(others)
    table.tell(fighter, "{who} finishes {}", chore)
    item = fighter.held_by(RIGHT_ARM) or fighter.held_by(LEFT_ARM)
    if chore is SHEATHE and item is not None:
        hands.part_with(fighter, item, STOWED)
