"""The questions that declare a turn's movement (TE-B11)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.grid import NOWHERE
from fracas.core.questions import Question, Refusal
from fracas.core.routes import (
    AWAY,
    GOAL,
    STAY,
    TAKE_COVER,
    TOWARD,
    Intent,
    cell_intent,
    route,
    with_goal,
)
from fracas.core.table import Table
from fracas.games.torg.rules import movement
from fracas.games.torg.rules.movement import MELEE_REACH, ROUGH_STEP
from fracas.games.torg.rules.plan import NO_ROUTE, NOT_THERE, Plan
from fracas.games.torg.state import Fighter
from fracas.games.torg.terms import AIM, MOVE, Answer

WALK: Final = Answer("walk")
RUN: Final = Answer("run", "run (-2 on this turn's tests)")
BEFORE: Final = Answer("move-first", "move, then act")
AFTER: Final = Answer("move-after", "act, then move")

TOO_FAR: Final = Refusal("TE-B11", "that square is taken, or too far for this move", geometry=True)
SPOILS_IT: Final = Refusal("TE-B11", "the action could not be taken from there", geometry=True)
NO_COVER: Final = Refusal("TE-B42", "there is no cover here", firm=True)


def _route(plan: Plan, intent: Intent, other: Fighter | None, metres: i64) -> list[int]:
    """A shooter closes to short range before going further."""
    fighter = plan.fighter
    within: i64 = MELEE_REACH
    attack = plan.tasks[0].attack if plan.tasks else None
    if attack is not None and other is not None and fighter.distance_to(other) > attack.short:
        within = max(within, attack.short)
    cells = route(fighter.scene.ground, fighter, intent, other, within, metres)
    return movement.afford(fighter, cells, metres)


def _furthest(plan: Plan) -> i64:
    """A run, unless aiming (TE-B38)."""
    return plan.fighter.walk() if plan.deed is AIM else plan.fighter.run()


class WhereTo(Question[Intent]):
    key: ClassVar[str] = "move"
    assumed: ClassVar[bool] = True

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan.fighter)
        self.plan: Final = plan

    def prompt(self) -> str:
        return "Move where?"

    def candidates(self) -> list[Intent]:
        return with_goal(self.plan.fighter, [STAY, TOWARD, AWAY, TAKE_COVER])

    def refusal(self, option: Intent) -> Refusal | None:
        plan = self.plan
        must_close = bool(plan.route)
        if option is (TOWARD if must_close else STAY):
            return None
        if option is TAKE_COVER and not plan.fighter.scene.ground.terrain.cover:
            return NO_COVER
        if not must_close and option.cell == NOWHERE:
            return None
        other = plan.tasks[0].targets[0] if plan.tasks else None
        cells = _route(plan, option, other, _furthest(plan))
        end = cells[-1] if cells else plan.fighter.cell
        if option.cell != NOWHERE and option.cell != end:
            return TOO_FAR
        return SPOILS_IT if must_close and not plan.works_from(end) else None

    def default(self) -> Intent:
        return TOWARD if self.plan.route or self.plan.deed is MOVE else STAY

    def parse(self, word: str) -> Intent | None:
        return cell_intent(self.plan.fighter.scene.ground.grid, word)


class RelativeTo(Question[Fighter]):
    key: ClassVar[str] = "relative-to"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter = fighter

    def prompt(self) -> str:
        return "Move with an eye on whom?"

    def candidates(self) -> list[Fighter]:
        return [other for other in self.fighter.scene.fighters if other is not self.fighter]

    def refusal(self, option: Fighter) -> Refusal | None:
        return NOT_THERE if option.dead or option.awaited or option.through else None

    def default(self) -> Fighter:
        return self.fighter.nearest_foe() or self.options()[0]


class WhichPace(Question[Answer]):
    key: ClassVar[str] = "pace"
    assumed: ClassVar[bool] = True

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan.fighter)
        self.plan = plan

    def prompt(self) -> str:
        return "Walk or run?"

    def candidates(self) -> list[Answer]:
        return [WALK, RUN]

    def default(self) -> Answer:
        return RUN if self.plan.deed is MOVE else WALK


class WhenToMove(Question[Answer]):
    key: ClassVar[str] = "when"
    assumed: ClassVar[bool] = True

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan.fighter)
        self.plan = plan

    def prompt(self) -> str:
        return "Move before or after the action?"

    def candidates(self) -> list[Answer]:
        return [BEFORE, AFTER]

    def refusal(self, option: Answer) -> Refusal | None:
        return (
            SPOILS_IT
            if option is BEFORE and not self.plan.works_from(self.plan.route[-1])
            else None
        )


def _paced_route(table: Table, plan: Plan, intent: Intent, other: Fighter | None) -> list[int]:
    """The pace is asked only if a walk would not do. A retreat has no end, so a step more tells."""
    fighter, furthest = plan.fighter, _furthest(plan)
    walk = fighter.walk()
    traced = min(furthest, walk + ROUGH_STEP) if intent is AWAY else furthest
    cells = _route(plan, intent, other, traced)
    if movement.cost(fighter, cells) <= walk:
        return cells
    if table.choose(WhichPace(plan)) is WALK:
        return movement.afford(fighter, cells, walk)
    return cells if traced == furthest else _route(plan, intent, other, furthest)


def declare_move(table: Table, plan: Plan) -> None:
    """The plan's route is so far only what its first target makes necessary."""
    fighter = plan.fighter
    must_close = bool(plan.route)
    intent = table.choose(WhereTo(plan))
    if intent is STAY:
        plan.route = NO_ROUTE
    if intent is STAY or (must_close and intent is TOWARD):
        return
    other = plan.tasks[0].targets[0] if plan.tasks else None
    if other is None and intent.cell == NOWHERE and intent is not GOAL and fighter.has_foe():
        other = table.choose(RelativeTo(fighter))
    if intent.cell != NOWHERE or must_close:
        plan.route = _route(plan, intent, other, _furthest(plan))
    else:
        plan.route = _paced_route(table, plan, intent, other)
    named = intent.cell != NOWHERE
    if named and intent.cell != (plan.route[-1] if plan.route else fighter.cell):
        plan.route = [intent.cell]  # Only a game master's leave gets here.
    if plan.route and plan.tasks and not must_close:
        plan.moves_first = table.choose(WhenToMove(plan)) is BEFORE
