"""The menu of a turn: what is allowed, and what each choice does (MM-A01, MM-A02, MM-A30)."""

from typing import ClassVar, Final

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.d616.profile import Power
from fracas.games.d616.rules import (
    boons,
    combat,
    conditions,
    feats,
    focus,
    holds,
    movement,
    moves,
    stunts,
    support,
    targets,
    team,
)
from fracas.games.d616.rules.offers import Whom
from fracas.games.d616.state import BONUS_ROUND, Fighter
from fracas.games.d616.terms import (
    CHECK,
    DELAY,
    DODGE,
    DONE,
    ESCAPE,
    FOE_ATTACKS,
    FOE_MOVES,
    GRAB,
    HELP,
    MOVE,
    PARALYZED,
    PRONE,
    RECOVER,
    RELAX,
    RELEASE,
    RESERVE,
    SPOT,
    SPRINT,
    STAND,
    THROW,
    TREAT,
    TURN_ENDS,
    Action,
    Cue,
)

_ACTIONS: Final = [
    *(MOVE, SPRINT, DODGE, ESCAPE, GRAB, HELP, RECOVER, TREAT, THROW, SPOT, CHECK),
    *(STAND, RELEASE, RELAX, RESERVE, DELAY, DONE),
]

ACTION_SPENT: Final = Refusal("MM-A01", "a turn has only one standard action")
HAS_MOVED: Final = Refusal("MM-A30", "that power takes the movement action, which is spent")
NO_REACTION: Final = Refusal("MM-B16", "they have no reaction left")
ONLY_A_REACTION: Final = Refusal("MM-A30", "that power is a reaction to something else", firm=True)
UNCONSCIOUS: Final = Refusal("MM-B42", "the unconscious can only recover", firm=True)
NOT_PRONE: Final = Refusal("MM-B48", "they are not prone", firm=True)
NO_HOLD: Final = Refusal("MM-A17", "only a holder can let go", firm=True)
NOT_CONCENTRATING: Final = Refusal("MM-B55", "they are concentrating on nothing", firm=True)
NO_DELAYS: Final = Refusal("MM-B17", "the switch delays is off")
TOO_LATE: Final = Refusal("MM-B17", "only a whole turn can be put off", firm=True)
LAST_IN_LINE: Final = Refusal("MM-B17", "nobody is still to act this round", firm=True)
OUT_OF_TURN: Final = Refusal("MM-B17", "a reserved action is one standard action", firm=True)


class WhichAction(Question[Option]):
    key: ClassVar[str] = "action"
    main: ClassVar[bool] = True

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        fighter.scene.menus += 1

    def prompt(self) -> str:
        return "Do what?"

    def candidates(self) -> list[Option]:
        profile = self.fighter.profile
        return [profile.attack, *profile.powers, *_ACTIONS]

    def refusal(self, option: Option) -> Refusal | None:
        fighter = self.fighter
        if option is DONE:
            return None
        if not fighter.active and option is not RECOVER:
            return UNCONSCIOUS
        if isinstance(option, Power):
            return forbids_power(fighter, option)
        assert isinstance(option, Action)
        if not fighter.acting and (option is RESERVE or not option.standard):
            return OUT_OF_TURN
        if option.standard:
            return _forbids_standard(fighter, option) if fighter.has_action else ACTION_SPENT
        return _forbids_other(fighter, option)

    def describe(self, option: Option) -> str:
        if isinstance(option, Power) and option.cost:
            return f"{option} ({option.cost}{'+' if option.open_ended else ''} Focus)"
        return option.label

    def default(self) -> Option:
        attack = self.fighter.profile.attack
        return attack if self.refusal(attack) is None else DONE


class WhatElse(WhichAction):
    """What is left of a turn once its standard action is spent."""

    key: ClassVar[str] = "then"
    optional: ClassVar[bool] = True

    def prompt(self) -> str:
        return "Anything else this turn?"

    def default(self) -> Option:
        return DONE


class AfterWhom(Whom):
    key: ClassVar[str] = "after"

    def prompt(self) -> str:
        return "Take the turn after whom?"

    def candidates(self) -> list[Fighter]:
        return still_to_act(self.fighter)

    def default(self) -> Fighter:
        return self.candidates()[0]


class WhichCue(Question[Cue]):
    key: ClassVar[str] = "cue"

    def prompt(self) -> str:
        return "Reserve the action until when?"

    def candidates(self) -> list[Cue]:
        return [FOE_MOVES, FOE_ATTACKS, TURN_ENDS]


def still_to_act(fighter: Fighter) -> list[Fighter]:
    scene = fighter.scene
    if scene.fight is None or scene.fight.acting() is not fighter:
        return []
    order = [scene.fighters[actor.index] for actor in scene.fight.turn_order()]
    later = order[order.index(fighter) + 1 :]
    return [
        each for each in later if each.active and (each.bonus_turn or scene.round() != BONUS_ROUND)
    ]


def forbids_power(fighter: Fighter, power: Power) -> Refusal | None:
    """As an item on the menu: by its action, or as a reaction on someone who is held."""
    if _as_reaction(fighter, power):
        if not power.squeezes:
            return ONLY_A_REACTION
        if fighter.reactions < 1:
            return NO_REACTION
    elif power.standard and not fighter.has_action:
        return ACTION_SPENT
    elif power.movement and (fighter.spent or fighter.moves < 1):
        return HAS_MOVED
    refusal = focus.forbids_power(fighter, power)
    if refusal is not None or not power.attacks:
        return refusal or boons.forbids(fighter, power)
    return targets.WhichTarget(fighter, power).unanswerable()


def _as_reaction(fighter: Fighter, power: Power) -> bool:
    if power.squeezes and fighter.holding and not fighter.has_action:
        return True
    return not power.standard and not power.movement


def _forbids_standard(fighter: Fighter, action: Action) -> Refusal | None:
    if action is SPRINT:
        return movement.immobile(fighter)
    if action is ESCAPE:
        return holds.WhomToFree(fighter).unanswerable()
    if action is RECOVER:
        return support.WhoRecovers(fighter).unanswerable() if fighter.karma else team.NO_KARMA
    if action is TREAT:
        return support.WhomToTreat(fighter).unanswerable()
    if action is SPOT:
        return feats.WhomToSpot(fighter).unanswerable()
    if action is RESERVE:
        return None if fighter.scene.rules.delays else NO_DELAYS
    if action is HELP or action is CHECK:
        return None
    if fighter.afflictions() & PARALYZED:
        return targets.PARALYSIS
    if action is GRAB:
        return holds.WhomToGrab(fighter).unanswerable()
    if action is THROW:
        return stunts.WhomToThrow(fighter).unanswerable() or stunts.AtWhom(fighter).unanswerable()
    return None


def _forbids_other(fighter: Fighter, action: Action) -> Refusal | None:
    if action is RELEASE:
        return None if fighter.holding else NO_HOLD
    if action is RELAX:
        return None if fighter.concentrating else NOT_CONCENTRATING
    if action is DELAY:
        if fighter.spent or fighter.delayed or not fighter.has_action or fighter.moves != 1:
            return TOO_LATE
        if not still_to_act(fighter):
            return LAST_IN_LINE
        return None if fighter.scene.rules.delays else NO_DELAYS
    if action is STAND and not fighter.afflictions() & PRONE:
        return NOT_PRONE
    refusal = movement.rooted(fighter) if action is STAND else movement.immobile(fighter)
    if (
        refusal is None
        and not has_movement(fighter)
        and (action is STAND or not fighter.has_action)
    ):
        return movement.NO_MOVEMENT_LEFT
    return refusal


def has_movement(fighter: Fighter) -> bool:
    return fighter.moves > 0 and movement.left(fighter, movement.usual_gait(fighter)) > 0


def perform(table: Table, fighter: Fighter, choice: Option) -> None:
    if isinstance(choice, Power):
        _use(table, fighter, choice)
    elif choice is SPRINT or choice is MOVE:
        _move(
            table, fighter, choice is SPRINT or (fighter.has_action and not has_movement(fighter))
        )
    elif choice is STAND:
        movement.stand_up(table, fighter)
    elif choice is RELEASE:
        holds.release(table, fighter, table.choose(holds.WhomToRelease(fighter)))
    elif choice is RELAX:
        conditions.stop_concentrating(table, fighter, table.choose(boons.WhichToEnd(fighter)))
    elif choice is DELAY:
        fighter.waits_for = table.choose(AfterWhom(fighter))
        table.tell(fighter, "{who} waits until after {}", fighter.waits_for)
    else:
        fighter.has_action = False
        _take_standard(table, fighter, choice)


def _move(table: Table, fighter: Fighter, sprints: bool) -> None:
    """MM-A29."""
    if sprints:
        fighter.has_action = False
        fighter.moves += 1
        table.tell(fighter, "{who} takes the standard action to move")
    if not moves.move(table, fighter):
        fighter.stuck = True
    elif fighter.moves == 2:
        stunts.offer_ram(table, fighter)


def _use(table: Table, fighter: Fighter, power: Power) -> None:
    if _as_reaction(fighter, power):
        fighter.reactions = max(0, fighter.reactions - 1)
    else:
        fighter.has_action = fighter.has_action and not power.standard
        fighter.moves = max(0, fighter.moves - (1 if power.movement else 0))
    if power.attacks:
        combat.strike(table, fighter, power)
    else:
        boons.use(table, fighter, power)


def _take_standard(table: Table, fighter: Fighter, action: Option) -> None:
    if action is DODGE:
        support.dodge(table, fighter)
    elif action is HELP:
        support.give_help(table, fighter)
    elif action is GRAB:
        holds.grab(table, fighter)
        combat.answer(table, fighter)
    elif action is ESCAPE:
        captive = table.choose(holds.WhomToFree(fighter))
        if holds.escape(table, fighter, captive) and captive is fighter:
            fighter.has_action = fighter.scene.rules.escape_keeps_action  # MM-C08
    elif action is RECOVER:
        support.recover(table, fighter)
    elif action is TREAT:
        support.treat(table, fighter)
    elif action is THROW:
        stunts.throw_ally(table, fighter)
    elif action is SPOT:
        feats.spot(table, fighter)
    elif action is CHECK:
        feats.make_check(table, fighter)
    else:
        fighter.reserve_until(table.choose(WhichCue(fighter)))
        table.tell(fighter, "{who} reserves an action until {}", fighter.reserved)
