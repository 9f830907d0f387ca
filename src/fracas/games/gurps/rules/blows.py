"""The questions that shape one blow: its style, its place, and how much trickery goes into it."""

from typing import ClassVar, Final, TypeVar

from mypy_extensions import i64

from fracas.core.grid import REAR
from fracas.core.options import Number, Numbers, Option, Term
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.gurps.rules import hands, placement, reach, skill
from fracas.games.gurps.rules.anatomy import (
    AT_EYE,
    AT_FACE,
    AT_RANDOM,
    AT_TORSO,
    AT_VITALS,
    Location,
)
from fracas.games.gurps.rules.choices import SAME_FOE, in_other_hand
from fracas.games.gurps.rules.defense import NO_FP
from fracas.games.gurps.rules.guard import arc_of_attack
from fracas.games.gurps.rules.rolls import LOWEST_ATTEMPT
from fracas.games.gurps.rules.skill import Blow
from fracas.games.gurps.rules.weapons import GRAPPLE, SLAM, STRIKE
from fracas.games.gurps.terms import (
    AS_FEINT,
    ATTACK,
    DOUBLE,
    DUAL_SPLIT,
    DUAL_WEAPON,
    FLURRY,
    MIGHTY_BLOWS,
    MOVE_AND_ATTACK,
    NO_EFFORT,
    RAPID_STRIKE,
    SINGLE,
    Effort,
    Style,
)

T = TypeVar("T", bound=Option)

LOWEST_DECEPTIVE_SKILL: Final = 10
DECEPTIONS: Final = Numbers("deceptive")
SHOTS: Final = Numbers("shots")

ONE_PAIR: Final = Refusal(
    "GU-B36", "only one attack a turn can be split in two, and not on the move"
)
RAPID_NEEDS_MELEE: Final = Refusal("GU-B36", "a Rapid Strike is for melee")
NEEDS_TWO_WEAPONS: Final = Refusal("GU-B38", "it takes a ready weapon in each hand")
NEEDS_EXTRA_ATTACK: Final = Refusal(
    "GU-B37", "only someone with Extra Attack can trade a blow for a Feint"
)
MIGHTY_NEEDS: Final = Refusal("GU-B115", "Mighty Blows takes an Attack maneuver and muscle")
FLURRY_NEEDS: Final = Refusal("GU-B115", "Flurry of Blows takes a Rapid Strike")
TOO_BLUNT: Final = Refusal("GU-B80", "only impaling, piercing and tight-beam attacks can seek that")
EYE_FROM_BEHIND: Final = Refusal("GU-B80", "an eye cannot be hit from behind", geometry=True)
FACE_FROM_BEHIND: Final = Refusal("GU-B76", "from behind, the head is all skull", geometry=True)
NO_CHINK: Final = Refusal(
    "GU-B86", "a gap takes a named place, and an impaling, piercing or tight-beam attack"
)
TOO_DECEPTIVE: Final = Refusal("GU-B35", "a Deceptive Attack cannot bring skill under 10")
TOO_MANY_SHOTS: Final = Refusal(
    "GU-B64", "that is more than its RoF, or more than is loaded", firm=True
)


class Gap(Term):
    pass


THROUGH_ARMOR: Final = Gap("through-armor", "through the armor")
CHINK: Final = Gap("chink", "at a gap in the armor")


class BlowQuestion(Question[T]):
    assumed: ClassVar[bool] = True

    def __init__(self, blow: Blow) -> None:
        super().__init__(blow.attacker)
        self.blow: Final = blow

    def hopeless(self, penalty: i64) -> Refusal | None:
        """GU-B02, for a further penalty."""
        total = skill.unlimited_skill(self.blow) + penalty
        return reach.HOPELESS if total < LOWEST_ATTEMPT else None


class WhichStyle(BlowQuestion[Style]):
    key: ClassVar[str] = "style"

    def prompt(self) -> str:
        return "One blow, or two?"

    def candidates(self) -> list[Style]:
        return [SINGLE, RAPID_STRIKE, DUAL_WEAPON, DUAL_SPLIT, AS_FEINT]

    def refusal(self, option: Style) -> Refusal | None:
        if option is SINGLE:
            return None
        attacker, mode = self.blow.attacker, self.blow.mode
        if option is AS_FEINT:
            if mode.ranged or mode.kind == SLAM:
                return reach.CANNOT_FEINT
            if attacker.holders:
                return reach.HELD_CANNOT_FEINT
            return None if attacker.profile.extra_attacks else NEEDS_EXTRA_ATTACK
        if attacker.paired or self.blow.maneuver is MOVE_AND_ATTACK:
            return ONE_PAIR
        if option is RAPID_STRIKE:
            if mode.ranged or mode.kind == SLAM:
                return RAPID_NEEDS_MELEE
            return self.hopeless(skill.rapid_strike_penalty(attacker, False))
        if option is DUAL_SPLIT and self.blow.maneuver is DOUBLE:
            return SAME_FOE
        if mode.kind == STRIKE and hands.arms_used(attacker, mode):
            for other in attacker.profile.modes:
                if in_other_hand(attacker, mode, other) and reach.unusable(attacker, other) is None:
                    return self.hopeless(skill.DUAL_WEAPON_PENALTY)
        return NEEDS_TWO_WEAPONS

    def default(self) -> Style:
        return SINGLE


class WhatEffort(BlowQuestion[Effort]):
    key: ClassVar[str] = "effort"

    def prompt(self) -> str:
        return "Spend fatigue on it?"

    def candidates(self) -> list[Effort]:
        return [NO_EFFORT, MIGHTY_BLOWS, FLURRY]

    def refusal(self, option: Effort) -> Refusal | None:
        blow = self.blow
        if option is NO_EFFORT:
            return None
        if not blow.attacker.profile.fp:
            return NO_FP
        if option is FLURRY:
            return None if blow.style is RAPID_STRIKE else FLURRY_NEEDS
        return (
            None
            if blow.maneuver is ATTACK and (blow.mode.swung or blow.mode.thrust)
            else MIGHTY_NEEDS
        )

    def default(self) -> Effort:
        return NO_EFFORT


class WhichLocation(BlowQuestion[Location]):
    key: ClassVar[str] = "location"

    def prompt(self) -> str:
        return f"Hit {self.blow.target} where?"

    def candidates(self) -> list[Location]:
        return self.blow.target.profile.body.locations

    def refusal(self, option: Location) -> Refusal | None:
        blow = self.blow
        if option is AT_TORSO or option is AT_RANDOM:
            return None
        if (option is AT_VITALS or option is AT_EYE) and not blow.mode.damage.precise:
            return TOO_BLUNT
        if (option is AT_EYE or option is AT_FACE) and arc_of_attack(
            blow.attacker, blow.target
        ) == REAR:
            return EYE_FROM_BEHIND if option is AT_EYE else FACE_FROM_BEHIND
        return self.hopeless(
            skill.aiming_penalty(blow, option) - skill.aiming_penalty(blow, blow.location)
        )

    def default(self) -> Location:
        return AT_TORSO

    def describe(self, option: Location) -> str:
        penalty = skill.aiming_penalty(self.blow, option)
        return f"{option} {penalty}" if penalty else option.label


class WhetherChink(BlowQuestion[Gap]):
    key: ClassVar[str] = "armor"

    def prompt(self) -> str:
        return "Seek a gap in the armor?"

    def candidates(self) -> list[Gap]:
        return [THROUGH_ARMOR, CHINK]

    def refusal(self, option: Gap) -> Refusal | None:
        blow = self.blow
        if option is THROUGH_ARMOR:
            return None
        if blow.location is AT_RANDOM or not blow.mode.damage.precise:
            return NO_CHINK
        shielded = blow.target.shield_ready
        usual = placement.location_penalty(blow.location, False, shielded)
        return self.hopeless(placement.location_penalty(blow.location, True, shielded) - usual)

    def default(self) -> Gap:
        return THROUGH_ARMOR


class HowDeceptive(BlowQuestion[Number]):
    key: ClassVar[str] = "deceptive"

    def prompt(self) -> str:
        return "Take -2 on skill for each -1 to the defense?"

    def most(self) -> i64:
        return max(0, (skill.effective_skill(self.blow) - LOWEST_DECEPTIVE_SKILL) >> 1)

    def candidates(self) -> list[Number]:
        return DECEPTIONS.between(0, self.most() + 1)

    def refusal(self, option: Number) -> Refusal | None:
        return TOO_DECEPTIVE if option.value and option.value > self.most() else None

    def default(self) -> Number:
        return DECEPTIONS.of(0)


class HowManyShots(BlowQuestion[Number]):
    key: ClassVar[str] = "shots"

    def prompt(self) -> str:
        return "Fire how many shots?"

    def most(self) -> i64:
        return max(1, hands.shots_available(self.blow.attacker, self.blow.mode))

    def candidates(self) -> list[Number]:
        return SHOTS.between(1, self.most() + 1)

    def refusal(self, option: Number) -> Refusal | None:
        return TOO_MANY_SHOTS if option.value > self.most() else None

    def default(self) -> Number:
        return SHOTS.of(self.most())


def declare(table: Table, blow: Blow) -> None:
    """Fill in all that is left to choose once the style is known."""
    mode = blow.mode
    if mode.spread:
        blow.shots = 1
        return
    if mode.ranged:
        blow.shots = table.choose(HowManyShots(blow)).value
    elif mode.kind != SLAM:
        blow.effort = table.choose(WhatEffort(blow))
    if mode.kind == STRIKE and not mode.head_only:
        blow.location = table.choose(WhichLocation(blow))
        blow.chink = table.choose(WhetherChink(blow)) is CHINK
    if not mode.ranged and mode.kind <= GRAPPLE:
        blow.deception = table.choose(HowDeceptive(blow)).value
