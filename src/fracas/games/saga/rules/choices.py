"""The questions that make up a declaration."""

from __future__ import annotations

from typing import ClassVar, Final

from fracas.core.options import Number, Option
from fracas.core.questions import Question, Refusal
from fracas.games.saga.profile import Feat
from fracas.games.saga.rules import aim, reach
from fracas.games.saga.state import Fighter, Order
from fracas.games.saga.terms import (
    AIM,
    ATTACK,
    CAST,
    CLOSE,
    DEEDS,
    DOUBLE,
    FULL_FORCE,
    GOAL,
    HALF_FORCE,
    NOBODY_ELSE,
    REVISE,
    SILENCE,
    SPEECH,
    STAND_BY,
    WAIT,
    WHISPER,
    Answer,
    Deed,
)

ALREADY_A_TARGET: Final = Refusal("SA-B51", "that one is a target already", firm=True)
_USUAL_DEEDS: Final = [ATTACK, CAST, CLOSE]


class ChooseDeed(Question[Deed]):
    key: ClassVar[str] = "action"
    main: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, order: Order) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.order: Final = order

    def prompt(self) -> str:
        return "Do what instead?" if self.order.wave else "Do what this exchange?"

    def candidates(self) -> list[Deed]:
        return DEEDS if self.fighter.destination() is None else [*DEEDS, GOAL]

    def refusal(self, option: Deed) -> Refusal | None:
        return reach.deed_refusal(self.fighter, option)

    def default(self) -> Deed:
        for deed in _USUAL_DEEDS:
            if self.refusal(deed) is None:
                return deed
        return WAIT


class ChooseTarget(Question[Fighter]):
    key: ClassVar[str] = "target"

    def __init__(self, fighter: Fighter, order: Order) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.order: Final = order

    def prompt(self) -> str:
        return f"{self.order.deed.label.capitalize()}: which foe?"

    def candidates(self) -> list[Fighter]:
        return [each for each in self.fighter.scene.fighters if each is not self.fighter]

    def refusal(self, option: Fighter) -> Refusal | None:
        return reach.target_refusal(self.fighter, self.order.deed, option)

    def default(self) -> Fighter:
        legal, aim_at = self.options(), self.fighter.aim_at
        return aim_at if aim_at is not None and aim_at in legal else legal[0]

    def describe(self, option: Fighter) -> str:
        return f"{option} ({self.fighter.scene.ranges.gap(self.fighter, option)})"


class ChooseFeat(Question[Feat]):
    key: ClassVar[str] = "weapon"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, order: Order) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.order: Final = order

    def prompt(self) -> str:
        return "With what?"

    def candidates(self) -> list[Feat]:
        return reach.feats_for(self.fighter, self.order.deed)

    def refusal(self, option: Feat) -> Refusal | None:
        return reach.feat_refusal(self.fighter, self.order.deed, option, self.order.target)

    def default(self) -> Feat:
        """What was aimed, or else the strongest that needs no second thought."""
        fighter, target = self.fighter, self.order.target
        legal = self.options()
        best = legal[0]
        for feat in legal:
            if target is not None and aim.applies(fighter, feat, target):
                return feat
            if feat.might > best.might:
                best = feat
        return best

    def describe(self, option: Feat) -> str:
        bonus = f", +{option.bonus} damage" if option.bonus else ""
        return f"{option} ({option.acting_name} {self.fighter.acting_score(option)}{bonus})"


class OtherTarget(Question[Option]):
    """SA-B50, B51: whom a second attack is for, or who else an attack is spread over."""

    key: ClassVar[str] = "also"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, order: Order) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.order: Final = order

    def prompt(self) -> str:
        if self.order.deed is DOUBLE:
            return "Is the second attack for someone else?"
        return "Anyone else too, at a step harder for each?"

    def candidates(self) -> list[Option]:
        return [NOBODY_ELSE, *self.fighter.foes]

    def refusal(self, option: Option) -> Refusal | None:
        if not isinstance(option, Fighter):
            return None
        order = self.order
        if not option.active:
            return reach.OUT_OF_THE_FIGHT
        if option is order.target or option in order.others:
            return ALREADY_A_TARGET
        feat = self.fighter.profile.feats[order.feat]
        return reach.feat_refusal(self.fighter, order.deed, feat, option)

    def default(self) -> Option:
        return NOBODY_ELSE


class HoldBack(Question[Option]):
    """SA-B52."""

    key: ClassVar[str] = "damage"
    assumed: ClassVar[bool] = True

    def prompt(self) -> str:
        return "Deal how much damage? Type damage=12 for at most 12."

    def candidates(self) -> list[Option]:
        return [FULL_FORCE, HALF_FORCE]

    def parse(self, word: str) -> Option | None:
        noun, _, most = word.lower().partition("-")
        if noun == "damage" and most.isascii() and most.isdigit() and len(most) < 5:
            return Number(noun, int(most))
        return None

    def default(self) -> Option:
        return FULL_FORCE


class Speak(Question[Answer]):
    key: ClassVar[str] = "speech"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, order: Order) -> None:
        super().__init__(fighter)
        self.target = order.target if order.deed is AIM else fighter.aim_at

    def prompt(self) -> str:
        return f"Say anything? The aim is lost if {self.target} hears it."

    def candidates(self) -> list[Answer]:
        return [SILENCE, WHISPER, SPEECH]


class Revise(Question[Answer]):
    key: ClassVar[str] = "revise"

    def __init__(self, hero: Fighter) -> None:
        super().__init__(hero)
        self.hero = hero

    def prompt(self) -> str:
        return "You have heard the others. Change your declaration?"

    def candidates(self) -> list[Answer]:
        return [STAND_BY, REVISE]
