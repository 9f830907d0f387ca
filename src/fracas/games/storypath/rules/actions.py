"""What a fighter may do on her turn, and the questions that ask her."""

from typing import ClassVar, Final

from fracas.core.options import Number, Numbers
from fracas.core.questions import Question, Refusal
from fracas.games.storypath.rules import (
    cover,
    dash,
    movement,
    moves,
    targets,
)
from fracas.games.storypath.state import NONE, Fighter
from fracas.games.storypath.terms import (
    ATTACK,
    CLOSE,
    DROP,
    FULL_DEFENSE,
    GRAPPLE,
    IMMOBILIZED,
    LEAVE_COVER,
    LET_GO,
    MIX,
    MOVE,
    MOVE_ON,
    PASS,
    PRONE,
    RECOVER,
    RUN,
    RUN_ON,
    RUSH,
    STAND,
    TAKE_COVER,
    Action,
)

REFLEXIVE: Final = [MOVE, TAKE_COVER, LEAVE_COVER, DROP, STAND, RECOVER, LET_GO, PASS]
ACTIONS: Final = [ATTACK, RUSH, GRAPPLE, RUN, FULL_DEFENSE, MIX, *REFLEXIVE]
_FIRST_CHOICES: Final = [ATTACK, RUSH, STAND]

TASK_DICE: Final = Numbers("dice")
TASK_DIFFICULTIES: Final = Numbers("difficulty")
_USUAL_TASK_DICE: Final = 5
_MOST_TASK_DICE: Final = 20
_HARDEST_TASK: Final = 5

ACTION_SPENT: Final = Refusal("SP-B14", "the round's action has been spent")
NOT_SIMPLE: Final = Refusal("SP-A15", "full Defense cannot be part of a mixed action")
NO_COVER_IN_MIX: Final = Refusal("SP-A17", "taking cover cannot go with a mixed action")
COVER_IS_AN_ACTION: Final = Refusal("SP-C10", "here taking cover needs the turn's action")
TWO_TASKS: Final = Refusal("SP-B15", "a mixed action holds only two tasks")
NEEDS_ACTION: Final = Refusal("SP-A28", "with a hostile at Close, standing takes a mixed action")
IN_THE_OPEN: Final = Refusal("SP-A16", "they are not behind cover", firm=True)
ON_FEET: Final = Refusal("SP-A27", "they are standing already", firm=True)
DOWN_ALREADY: Final = Refusal("SP-A27", "they are prone already", firm=True)
NOTHING_DROPPED: Final = Refusal("SP-B22", "they have dropped nothing", firm=True)
NO_HOLD: Final = Refusal("SP-B23", "they control no grapple", firm=True)


def forbids(fighter: Fighter, action: Action) -> Refusal | None:
    if action is PASS:
        return None
    if action.reflexive:
        return _forbids_reflexive(fighter, action)
    if fighter.mixed and action is not ATTACK and action is not GRAPPLE:
        return NOT_SIMPLE if action is FULL_DEFENSE else TWO_TASKS
    if fighter.acted:
        return ACTION_SPENT
    if action is FULL_DEFENSE:
        return None
    if action is RUN_ON:
        return dash.forbids(fighter, True)
    if action is RUN:
        return movement.cannot_move(fighter, True) or moves.nowhere_to_go(fighter, True)
    if action is RUSH:
        return movement.cannot_move(fighter) or targets.nobody_to_attack(fighter, RUSH)
    if action is MIX and fighter.took_cover:
        return NO_COVER_IN_MIX
    return targets.nobody_to_attack(fighter, GRAPPLE if action is GRAPPLE else ATTACK)


def _forbids_reflexive(fighter: Fighter, action: Action) -> Refusal | None:
    if action is LET_GO:
        return None if fighter.control else NO_HOLD
    if action is MOVE:
        return movement.cannot_move(fighter) or moves.nowhere_to_go(fighter, False)
    if action is MOVE_ON:
        return dash.forbids(fighter, False)
    if action is TAKE_COVER:
        if fighter.mixed:
            return NO_COVER_IN_MIX
        if fighter.acted and fighter.scene.rules.cover_takes_action:
            return COVER_IS_AN_ACTION
        refusal = cover.none_in_reach(fighter, moves.stride(fighter))
        blocked = movement.BLOCKED if movement.is_blocked(fighter, None) else None
        return refusal or movement.cannot_move(fighter) or blocked
    if action is LEAVE_COVER:
        return IN_THE_OPEN if fighter.cover == NONE else movement.cannot_move(fighter)
    if action is RECOVER and not fighter.dropped:
        return NOTHING_DROPPED
    if action is DROP and fighter.has(PRONE):
        return DOWN_ALREADY
    if action is STAND and not fighter.has(PRONE):
        return ON_FEET
    if fighter.moved:
        return movement.MOVE_SPENT
    if fighter.pinned or fighter.has(IMMOBILIZED) or (fighter.grip and action is not STAND):
        return movement.HELD_FAST
    if action is STAND and (fighter.acted or fighter.mixed) and fighter.is_engaged():
        return TWO_TASKS if fighter.mixed else NEEDS_ACTION
    return None


class Acting(Question[Action]):
    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter

    def refusal(self, option: Action) -> Refusal | None:
        return forbids(self.fighter, option)


class WhichAction(Acting):
    key: ClassVar[str] = "action"
    main: ClassVar[bool] = True

    def prompt(self) -> str:
        if self.fighter.acted:
            return "The action is spent. Use the move?"
        return "The other half of the mixed action?" if self.fighter.mixed else "Which action?"

    def candidates(self) -> list[Action]:
        return ACTIONS if self.fighter.destination() is None else [*ACTIONS, RUN_ON, MOVE_ON]

    def default(self) -> Action:
        """Attack, or else get nearer to doing so."""
        fighter = self.fighter
        for action in _FIRST_CHOICES:
            if self.refusal(action) is None:
                return action
        foe = fighter.nearest_foe()
        if foe is not None and fighter.range_to(foe) > CLOSE:
            for action in (RUN, MOVE):
                running = action is RUN
                if self.refusal(action) is None and moves.cannot_go(fighter, foe, running) is None:
                    return action
        return PASS


class WhetherToMove(Acting):
    key: ClassVar[str] = "then"
    optional: ClassVar[bool] = True

    def prompt(self) -> str:
        return "Use the reflexive move?"

    def candidates(self) -> list[Action]:
        return REFLEXIVE if self.fighter.destination() is None else [*REFLEXIVE, MOVE_ON]

    def default(self) -> Action:
        return PASS

    def matters(self) -> bool:
        """The fight goes on, and the move could be used."""
        for other in self.fighter.scene.fighters:
            if self.fighter.is_foe(other) or other.awaited:
                return self.refusal(DROP) is None or len(self.options()) > 1
        return False


class HowManyDice(Question[Number]):
    key: ClassVar[str] = "dice"

    def prompt(self) -> str:
        return "How many dice is the other task's pool?"

    def candidates(self) -> list[Number]:
        return TASK_DICE.between(1, _MOST_TASK_DICE)

    def default(self) -> Number:
        return TASK_DICE.of(_USUAL_TASK_DICE)


class HowHard(Question[Number]):
    key: ClassVar[str] = "difficulty"
    assumed: ClassVar[bool] = True

    def prompt(self) -> str:
        return "What is its difficulty?"

    def candidates(self) -> list[Number]:
        return TASK_DIFFICULTIES.between(0, _HARDEST_TASK)

    def default(self) -> Number:
        return TASK_DIFFICULTIES.of(1)
