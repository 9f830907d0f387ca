"""Asking where to go, and how."""

from typing import ClassVar, Final

from fracas.core.grid import NOWHERE
from fracas.core.questions import Question, Refusal
from fracas.core.routes import AWAY, TAKE_COVER, TOWARD, Intent, cell_intent, with_goal
from fracas.core.table import Table
from fracas.games.d616.rules import holds, movement
from fracas.games.d616.rules.movement import Approach, Retreat
from fracas.games.d616.rules.offers import Whom
from fracas.games.d616.state import Fighter
from fracas.games.d616.terms import CLIMB, FLY, JUMP, PRONE, RUN, SNEAK, SWIM, Gait

TOO_FAR: Final = Refusal("MM-B25", "that space is taken, or too far for this move", geometry=True)
NO_COVER: Final = Refusal("MM-B27", "there is no cover here", firm=True)
CANNOT_FLY: Final = Refusal("MM-B76", "they cannot fly", firm=True)
CRAWLING: Final = Refusal("MM-B48", "the prone can only crawl until they stand")


class WhichGait(Question[Gait]):
    key: ClassVar[str] = "gait"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter

    def prompt(self) -> str:
        return "Move how?"

    def candidates(self) -> list[Gait]:
        return [RUN, FLY, CLIMB, SWIM, JUMP, SNEAK]

    def refusal(self, option: Gait) -> Refusal | None:
        if option is FLY and not self.fighter.profile.flight:
            return CANNOT_FLY
        upright = option is not RUN and option is not SNEAK
        return CRAWLING if upright and self.fighter.afflictions() & PRONE else None

    def describe(self, option: Gait) -> str:
        return f"{option} ({max(0, movement.left(self.fighter, option))} spaces)"

    def default(self) -> Gait:
        return movement.usual_gait(self.fighter)


class RelativeToWhom(Whom):
    key: ClassVar[str] = "about"
    assumed: ClassVar[bool] = True

    def prompt(self) -> str:
        return "Move with an eye on whom?"

    def includes(self, other: Fighter) -> bool:
        return other is not self.fighter and not other.gone

    def refusal(self, option: Fighter) -> Refusal | None:
        return None

    def default(self) -> Fighter:
        return self.fighter.nearest_foe() or self.candidates()[0]


class WhereTo(Question[Intent]):
    """Besides those listed, `within-6` and `back-to-6` stop that far off, and `3,4` is a space."""

    key: ClassVar[str] = "move"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, gait: Gait, about: Fighter) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.gait: Final = gait
        self.about: Final = about

    def prompt(self) -> str:
        return "Move where?" if self.about is self.fighter else f"Move where, as to {self.about}?"

    def candidates(self) -> list[Intent]:
        return with_goal(self.fighter, [TOWARD, AWAY, TAKE_COVER])

    def parse(self, word: str) -> Intent | None:
        stem, _, digits = word.lower().rpartition("-")
        if stem in ("within", "back-to") and digits.isdecimal() and len(digits) < 5:
            return Approach(int(digits)) if stem == "within" else Retreat(int(digits))
        return cell_intent(self.fighter.scene.ground.grid, word)

    def refusal(self, option: Intent) -> Refusal | None:
        if option is TAKE_COVER and not self.fighter.scene.ground.terrain.cover:
            return NO_COVER
        if option.cell != NOWHERE:
            cells = movement.plan(self.fighter, option, None, self.gait)
            return None if cells and cells[-1] == option.cell else TOO_FAR
        return None

    def default(self) -> Intent:
        return TOWARD


def move(table: Table, fighter: Fighter) -> bool:
    """Gives whether the fighter got anywhere."""
    gait = table.choose(WhichGait(fighter))
    alone = fighter.aims is not None and not RelativeToWhom(fighter).candidates()
    about = fighter if alone else table.choose(RelativeToWhom(fighter))
    intent = table.choose(WhereTo(fighter, gait, about))
    if fighter.in_a_hold:
        holds.offer_release(table, fighter)
    cells = movement.plan(fighter, intent, about, gait)
    movement.walk(table, fighter, cells, gait, about)
    return bool(cells)
