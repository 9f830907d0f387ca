"""The questions that declare an action."""

from typing import ClassVar, Final, TypeVar

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.games.torg.profile import UNLIMITED, Attack
from fracas.games.torg.rules import asides, hands, movement
from fracas.games.torg.rules.plan import (
    EMPTY,
    Plan,
    Task,
    forbids_helper,
    forbids_victim,
    is_loaded,
)
from fracas.games.torg.state import Fighter
from fracas.games.torg.terms import (
    AIM,
    ALL_OUT,
    ATTACK,
    DEFEND,
    DISENGAGE,
    ESCAPE,
    FIRST_AID,
    GENTLE,
    GO_ALL_IN,
    MOVE,
    PLAIN,
    PLAY,
    PLOYS,
    RECOVER,
    RELOAD,
    SPOTS,
    STYLES,
    TESTS,
    TRADE,
    UNJAM,
    WAIT,
    AlsoAt,
    Answer,
    Deed,
    Ploy,
    Spot,
    Style,
)

T = TypeVar("T", bound=Option)

DONE: Final = Answer("done", "nothing more")

SPENT: Final = Refusal("TE-B14", "this turn's action is already used")
HELD: Final = Refusal("TE-B46", "someone held can only try to break free")
NOT_HELD: Final = Refusal("TE-B46", "there is no hold to break", firm=True)
LAST_GASP: Final = Refusal("TE-B28", "a last action is one test, made on the spot", firm=True)
ALREADY_DEFENDING: Final = Refusal("TE-B14", "an active defense lasts the round", firm=True)
NOTHING_TO_AIM: Final = Refusal("TE-B38", "only a ranged attack can be aimed")
NO_SHOCK: Final = Refusal("TE-B24", "there is no Shock to shed")
NO_REST: Final = Refusal("TE-B24", "nobody recovers in melee, or on the move", geometry=True)
NO_NEED: Final = Refusal("TE-B41", "no weapon needs that, or there is nothing to load", firm=True)
NOT_ENGAGED: Final = Refusal("TE-B47", "there is no melee to step out of, or no room", firm=True)
ALREADY_MOVED: Final = Refusal("TE-B11", "this turn's move is already used", firm=True)
SAME_INSTANT: Final = Refusal("TE-C12", "cards wait until tied actions are declared", firm=True)
NOT_THAT_WEAPON: Final = Refusal("TE-B40", "this weapon cannot be used that way")
ONE_BLAST: Final = Refusal("TE-B50", "a blast has one center, and a hold one target", firm=True)

_DEEDS: Final = [*TESTS, DEFEND, AIM, RECOVER, RELOAD, UNJAM, ESCAPE, MOVE, WAIT, DISENGAGE]
_CARD_DEEDS: Final = [PLAY, TRADE, GO_ALL_IN]
_GRAPPLE_STYLES: Final = [PLAIN, ALL_OUT, GENTLE]


def needs_work(fighter: Fighter, deed: Deed, attack: Attack) -> bool:
    if deed is UNJAM:
        return fighter.has_jammed(attack)
    spare = fighter.reloads[attack.index] != 0
    return attack.ammo != UNLIMITED and spare and fighter.loads[attack.index] < attack.ammo


class WhichAction(Question[Deed]):
    key: ClassVar[str] = "action"
    main: ClassVar[bool] = True

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan.fighter)
        self.plan: Final = plan

    def prompt(self) -> str:
        return "Take what last action?" if self.plan.fighter.dying else "Do what?"

    def candidates(self) -> list[Deed]:
        return _DEEDS + _CARD_DEEDS if self.plan.fighter.is_player else _DEEDS

    def refusal(self, option: Deed) -> Refusal | None:
        plan, fighter = self.plan, self.plan.fighter
        if option is WAIT:
            return None
        if option is PLAY or option is TRADE or option is GO_ALL_IN:
            return self._forbids_cards(option)
        if fighter.dying and not option.approval:
            return LAST_GASP
        if option is MOVE:
            refusal = ALREADY_MOVED if plan.disengaged else None
        else:
            is_test = option.approval or option is FIRST_AID
            refusal = plan.forbids_test(option) if is_test else self._forbids_chore(option)
        if refusal is not None and refusal.firm:
            return refusal
        if fighter.held_by is not None and option is not ESCAPE:
            return HELD
        spent = fighter.action_spent and not fighter.dying and option is not MOVE
        return SPENT if spent else refusal

    def _forbids_cards(self, deed: Deed) -> Refusal | None:
        fighter = self.plan.fighter
        if self.plan.tied:
            return SAME_INSTANT
        if deed is GO_ALL_IN:
            return hands.forbids_critical_moment(fighter)
        return asides.forbids(fighter, deed)

    def _forbids_chore(self, deed: Deed) -> Refusal | None:
        plan, fighter = self.plan, self.plan.fighter
        if deed is DEFEND:
            return ALREADY_DEFENDING if fighter.defending else None
        if deed is ESCAPE:
            return NOT_HELD if fighter.held_by is None else None
        if deed is DISENGAGE:
            return None if not plan.disengaged and movement.way_out(fighter) else NOT_ENGAGED
        if deed is RECOVER:
            if plan.disengaged or movement.is_in_melee(fighter, fighter.cell):
                return NO_REST
            return None if fighter.shock else NO_SHOCK
        for attack in fighter.profile.attacks:
            if attack.ranged if deed is AIM else needs_work(fighter, deed, attack):
                return None
        return NOTHING_TO_AIM if deed is AIM else NO_NEED

    def default(self) -> Deed:
        for deed in (ATTACK, ESCAPE, UNJAM, RELOAD, MOVE):
            if self.refusal(deed) is None:
                return deed
        return WAIT


class Whom(Question[Fighter]):
    key: ClassVar[str] = "target"

    def __init__(self, plan: Plan, deed: Deed) -> None:
        super().__init__(plan.fighter)
        self.plan: Final = plan
        self.deed: Final = deed

    def prompt(self) -> str:
        return f"{self.deed.label.capitalize()}: whom?"

    def candidates(self) -> list[Fighter]:
        return [other for other in self.plan.fighter.scene.fighters if other is not self.who]

    def refusal(self, option: Fighter) -> Refusal | None:
        return self.plan.forbids_target(self.deed, option)

    def describe(self, option: Fighter) -> str:
        return f"{option} ({self.plan.fighter.distance_to(option)} m)"

    def default(self) -> Fighter:
        """The target already named, or else the nearest."""
        plan, fighter = self.plan, self.plan.fighter
        if plan.tasks and self.refusal(plan.tasks[0].targets[0]) is None:
            return plan.tasks[0].targets[0]
        legal = self.options() or self.candidates()
        nearest = legal[0]
        for other in legal:
            if fighter.distance_to(other) < fighter.distance_to(nearest):
                nearest = other
        return nearest


class WhichWeapon(Question[Attack]):
    key: ClassVar[str] = "weapon"
    assumed: ClassVar[bool] = True

    def __init__(self, plan: Plan, target: Fighter) -> None:
        super().__init__(plan.fighter)
        self.plan: Final = plan
        self.target: Final = target

    def prompt(self) -> str:
        return "With what?"

    def candidates(self) -> list[Attack]:
        return self.plan.fighter.profile.attacks

    def refusal(self, option: Attack) -> Refusal | None:
        return self.plan.forbids_use(ATTACK, self.target, option)

    def describe(self, option: Attack) -> str:
        fighter = self.plan.fighter
        return f"{option} ({fighter.value(option.skill)}, damage {fighter.damage(option)})"

    def default(self) -> Attack:
        """What is in hand, or else the first listed."""
        profile, in_hand = self.plan.fighter.profile, self.plan.fighter.weapon_in_hand()
        for attack in (
            profile.attacks if in_hand is profile.unarmed else [in_hand, *profile.attacks]
        ):
            if self.refusal(attack) is None:
                return attack
        return profile.unarmed


class WhichGun(Question[Attack]):
    key: ClassVar[str] = "gun"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, deed: Deed) -> None:
        super().__init__(fighter)
        self.fighter = fighter
        self.deed = deed

    def prompt(self) -> str:
        return "Which weapon?"

    def candidates(self) -> list[Attack]:
        return self.fighter.profile.attacks

    def refusal(self, option: Attack) -> Refusal | None:
        return None if needs_work(self.fighter, self.deed, option) else NO_NEED


class AboutATask(Question[T]):
    assumed: ClassVar[bool] = True

    def __init__(self, plan: Plan, task: Task) -> None:
        super().__init__(plan.fighter)
        self.plan: Final = plan
        self.task: Final = task


class WhichStyle(AboutATask[Style]):
    key: ClassVar[str] = "style"

    def prompt(self) -> str:
        return "How?"

    def candidates(self) -> list[Style]:
        return STYLES

    def refusal(self, option: Style) -> Refusal | None:
        attack = self.task.attack
        if attack is None:
            return None if option in _GRAPPLE_STYLES else NOT_THAT_WEAPON
        if option is attack.plainest:
            return None
        if option is not attack.styles[-1] and option not in attack.styles:
            return NOT_THAT_WEAPON
        return None if is_loaded(self.plan.fighter, attack, option.rounds) else EMPTY

    def default(self) -> Style:
        return PLAIN if self.task.attack is None else self.task.attack.plainest


class WhichSpot(AboutATask[Spot]):
    key: ClassVar[str] = "called-shot"

    def prompt(self) -> str:
        return "Aim where?"

    def candidates(self) -> list[Spot]:
        return SPOTS

    def describe(self, option: Spot) -> str:
        return f"{option} ({option.to_hit})" if option.to_hit else option.label

    def default(self) -> Spot:
        return SPOTS[0]


class WhichPloy(AboutATask[Ploy]):
    key: ClassVar[str] = "condition"

    def prompt(self) -> str:
        return "Inflict what, on a success and on a Good one?"

    def candidates(self) -> list[Ploy]:
        return PLOYS


class Helped(Option):
    def __init__(self, ally: Fighter) -> None:
        super().__init__(f"with-{ally.slug}", f"combined with {ally}")
        self.ally = ally


class AlsoDo(Option):
    def __init__(self, deed: Deed) -> None:
        super().__init__(f"also-{deed.slug}", f"{deed} too (-2)")
        self.deed = deed


ALSO_DO: Final = [AlsoDo(deed) for deed in TESTS]


def also_do(deed: Deed) -> AlsoDo:
    for option in ALSO_DO:
        if option.deed is deed:
            return option
    raise ValueError(f"{deed} is no test")


class WhatElse(Question[Option]):
    """TE-B34 to TE-B36: `attack grub and snag with bo also taunt`."""

    key: ClassVar[str] = "more"
    assumed: ClassVar[bool] = True

    def __init__(self, plan: Plan, task: Task) -> None:
        super().__init__(plan.fighter)
        self.plan: Final = plan
        #: The latest.
        self.task: Final = task

    def prompt(self) -> str:
        return "Add a target, a helper or an action?"

    def candidates(self) -> list[Option]:
        fighter, task = self.plan.fighter, self.task
        listed: list[Option] = [DONE]
        for other in fighter.scene.fighters:
            if other is not fighter and other not in task.targets and not other.awaited:
                listed.append(other.also_at())
            if other is not fighter and other.side == fighter.side and not self._helps(other):
                listed.append(Helped(other))
        return [*listed, *ALSO_DO]

    def _helps(self, ally: Fighter) -> bool:
        for task in self.plan.tasks:
            if ally in task.helpers:
                return True
        return False

    def refusal(self, option: Option) -> Refusal | None:
        if option is DONE:
            return None
        if isinstance(option, AlsoDo):
            return self.plan.forbids_test(option.deed)
        if isinstance(option, Helped):
            return LAST_GASP if self.plan.fighter.dying else forbids_helper(option.ally, self.task)
        assert isinstance(option, AlsoAt)
        return self._forbids_target(self.plan.fighter.scene.fighters[option.index])

    def _forbids_target(self, target: Fighter) -> Refusal | None:
        plan, task, attack = self.plan, self.task, self.task.attack
        if attack.blast if attack is not None else task.deed.approval == ATTACK.approval:
            return ONE_BLAST
        rounds = task.style.rounds * (len(task.targets) + 1)
        if attack is not None and not is_loaded(plan.fighter, attack, rounds):
            return EMPTY
        refusal = forbids_victim(plan.fighter, task.deed, target)
        return refusal or plan.forbids_position(task.deed, target, attack)

    def default(self) -> Option:
        return DONE
