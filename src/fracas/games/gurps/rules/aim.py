"""Aim and Evaluate (GU-A08 to A12, GU-A18)."""

from typing import ClassVar, Final

from fracas.core.options import Term
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.gurps.rules import ballistics, moves, reach, skill
from fracas.games.gurps.rules.anatomy import ARMS
from fracas.games.gurps.rules.pending import Aim
from fracas.games.gurps.rules.targets import WhichFoe
from fracas.games.gurps.rules.weapons import Mode
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import STEP

MAX_EVALUATION: Final = 3

NOT_RANGED: Final = Refusal("GU-A08", "only a ranged weapon can be aimed", firm=True)
CANNOT_BRACE: Final = Refusal(
    "GU-C02", "bracing takes a gun or crossbow on a rest, or a pistol in both hands"
)


class Hold(Term):
    pass


BRACED: Final = Hold("braced")
UNBRACED: Final = Hold("unbraced")


class WhomToWatch(WhichFoe):
    def obstacle(self, foe: Fighter) -> Refusal | None:
        return None if self.fighter.scene.ground.sees(self.fighter, foe) else reach.OUT_OF_SIGHT


class WhatToAim(Question[Mode]):
    key: ClassVar[str] = "weapon"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter

    def prompt(self) -> str:
        return "Aim with what?"

    def candidates(self) -> list[Mode]:
        return self.fighter.profile.modes

    def refusal(self, option: Mode) -> Refusal | None:
        return reach.unusable(self.fighter, option) if option.ranged else NOT_RANGED

    def default(self) -> Mode:
        aim = self.fighter.aim
        modes = self.options() or [mode for mode in self.candidates() if mode.ranged]
        return next(
            (mode for mode in modes if aim is not None and mode.slug == aim.weapon), modes[0]
        )

    def unanswerable(self) -> Refusal | None:
        found = NOT_RANGED
        for mode in self.fighter.profile.modes:
            refusal = self.refusal(mode)
            if refusal is None:
                return None
            found = refusal if mode.ranged else found
        return found


def can_brace(fighter: Fighter, target: Fighter, mode: Mode) -> bool:
    """GU-C02. Cover serves as a rest."""
    item = fighter.item_for(mode)
    if item is None or not item.arms or not mode.braceable:
        return False
    pistol = mode.firearm and item.arms != ARMS and fighter.free_arms() != 0
    return pistol or bool(mode.mount) or fighter.scene.ground.has_cover(fighter, target)


class WhetherToBrace(Question[Hold]):
    key: ClassVar[str] = "brace"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, possible: bool) -> None:
        super().__init__(fighter)
        self.possible: Final = possible

    def prompt(self) -> str:
        return "Brace the weapon?"

    def candidates(self) -> list[Hold]:
        return [BRACED, UNBRACED]

    def refusal(self, option: Hold) -> Refusal | None:
        return CANNOT_BRACE if option is BRACED and not self.possible else None

    def default(self) -> Hold:
        return BRACED if self.possible else UNBRACED


def aim(table: Table, fighter: Fighter) -> None:
    target = table.choose(
        WhomToWatch(fighter, "Aim at", fighter.aim.target if fighter.aim else None)
    )
    mode = table.choose(WhatToAim(fighter))
    braced = table.choose(WhetherToBrace(fighter, can_brace(fighter, target, mode))) is BRACED
    earlier = skill.aim_at(fighter, target, mode)
    turns = 1 if earlier is None else min(earlier.turns, ballistics.MAX_EXTRA_AIM_TURNS) + 1
    fighter.aim = Aim(target, mode.slug, turns, braced)
    if table.listening:
        bonus = ballistics.aim_bonus(mode, turns, braced, fighter.scene.rules.aim_cap_aids_only)
        table.tell(fighter, "{who} aims at {} with {}, for +{}", target, mode, bonus)
    item = fighter.item_for(mode)
    if braced and item is not None and item.arms == ARMS:
        fighter.scene.ground.face(fighter, target)
    else:
        moves.step(table, fighter, STEP, target)


def evaluate(table: Table, fighter: Fighter) -> None:
    foe = table.choose(WhomToWatch(fighter, "Evaluate", fighter.evaluating))
    earlier = fighter.evaluation if fighter.evaluating is foe else 0
    fighter.evaluating, fighter.evaluation = foe, min(MAX_EVALUATION, earlier + 1)
    table.tell(fighter, "{who} evaluates {}, for +{}", foe, fighter.evaluation)
    moves.step(table, fighter, STEP, foe)
