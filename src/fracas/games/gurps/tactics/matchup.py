"""The best way to aim one weapon at one kind of victim, kept for each situation that comes up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.grid import REAR
from fracas.games.gurps.profile import Profile
from fracas.games.gurps.rules import placement, skill
from fracas.games.gurps.rules.anatomy import (
    AT_EYE,
    AT_FACE,
    AT_GROIN,
    AT_LEFT_ARM,
    AT_NECK,
    AT_RIGHT_ARM,
    AT_RIGHT_HAND,
    AT_RIGHT_LEG,
    AT_SKULL,
    AT_TORSO,
    AT_VITALS,
    LIMBS,
    ODD_LOCATIONS,
    Location,
)
from fracas.games.gurps.rules.blows import LOWEST_DECEPTIVE_SKILL
from fracas.games.gurps.rules.rolls import LOWEST_ATTEMPT
from fracas.games.gurps.rules.weapons import Mode
from fracas.games.gurps.tactics.worth import (
    BEST_SKILL,
    UNDEFENDED,
    chance_to_land,
    hit_worth,
    twice,
)
from fracas.games.gurps.terms import Posture

#: Under this skill a fancy blow only fishes for a critical hit, which no player would bother with.
_LONG_SHOT: Final = 7
_SLOTS: Final = 256
#: The golden section of 2**24, which spreads keys evenly over the slots.
_SCATTER: Final = 10_368_889
_BEST_DEFENSE: Final = 30
#: A bit to go with those of the limbs.
_FACE: Final = LIMBS + 1


@mypyc_attr(acyclic=True)
class Situation:
    """All that the best way to aim a blow depends on, besides the two sheets."""

    def __init__(
        self,
        level: i64,
        defense: i64,
        posture: Posture,
        *,
        useless: i64,
        shielded: bool,
        covered: bool,
        arc: i64,
    ) -> None:
        # A bot changes these five to see what another way of attacking would be worth.
        self.level = level
        self.defense = defense
        #: The penalty for a Rapid Strike, or 0 if none is allowed.
        self.rapid: i64 = 0
        self.strong = False
        self.limited = False

        self.posture: Final = posture
        #: Limbs that there is no more point in hitting, and the face if it is turned away.
        self.barred: Final = useless | _FACE * i64(arc == REAR)
        self.shielded: Final = shielded
        self.covered: Final = covered
        self.arc: Final = arc
        stance = posture.thirds << 1 | i64(posture.defense < -2)
        self._target_key: Final = stance << 2 | i64(shielded) << 1 | i64(covered)

    def key(self, barred: i64) -> i64:
        """Every field in one number."""
        key = (
            (barred << 5 | self._target_key) << 5
            | -self.rapid << 2
            | i64(self.strong) << 1
            | i64(self.limited)
        )
        level = max(0, min(BEST_SKILL, self.level))
        return (key << 6 | level) << 5 | min(_BEST_DEFENSE, self.defense) + 1


class Spot:
    """A place worth aiming at."""

    def __init__(
        self, mode: Mode, levels: i64, victim: Profile, location: Location, chink: bool
    ) -> None:
        self.location: Final = location
        self.chink: Final = chink
        #: What must not be `barred`.
        self.part: Final[i64] = _FACE if location in (AT_EYE, AT_FACE) else location.limb
        self.worth: Final = hit_worth(mode, levels, victim, location, chink, strong=False)
        self.strong_worth: Final = hit_worth(mode, levels, victim, location, chink, strong=True)


@mypyc_attr(acyclic=True)
class Plan:
    def __init__(self, spot: Spot, deception: i64, rapid: bool, worth: float) -> None:
        self.spot: Final = spot
        self.deception: Final = deception
        self.rapid = rapid
        self.worth: Final = worth
        #: The situation that it is kept for, and the next plan in its slot.
        self.key: i64 = -1
        self.later: Plan | None = None


class Matchup:
    """One mode against one kind of victim."""

    def __init__(self, mode: Mode, victim: Profile, levels: i64 = 1) -> None:
        self.mode: Final = mode
        self.levels: Final = levels
        self.victim: Final = victim
        self.torso: Final = Spot(mode, levels, victim, AT_TORSO, False)
        #: How it compares with the fighter's other modes. Each kind of bot has its own measure.
        self.rating = 0.0
        self._spots: list[Spot] = []
        # Compiled, a list is several times quicker to look in than a dict.
        self._plans: Final[list[Plan | None]] = [None] * _SLOTS

    def plan(self, situation: Situation) -> Plan:
        """What is best with every place open is still best with others barred."""
        plan = self._kept_plan(situation, 0)
        if situation.barred and plan.spot.part & situation.barred:
            return self._kept_plan(situation, situation.barred)
        return plan

    def _kept_plan(self, situation: Situation, barred: i64) -> Plan:
        key = situation.key(barred)
        slot = (key * _SCATTER >> 16) & (_SLOTS - 1)
        plan = self._plans[slot]
        if plan is None:
            plan = self._plans[slot] = self._best_plan(situation, barred)
        # Common situations come up first, so a new plan goes to the back of its slot.
        while plan.key != key:
            if plan.later is None:
                plan.later = self._best_plan(situation, barred)
            plan = plan.later
        return plan

    def _list_spots(self) -> list[Spot]:
        mode, victim = self.mode, self.victim
        places = [
            AT_RIGHT_ARM,
            AT_RIGHT_LEG,
            AT_LEFT_ARM,
            AT_GROIN,
            AT_RIGHT_HAND,
            AT_NECK,
            AT_FACE,
            AT_SKULL,
        ]
        aims = [(place, False) for place in [*places, *ODD_LOCATIONS]]
        if mode.damage.precise:
            aims += [(AT_VITALS, False), (AT_EYE, False), (AT_TORSO, True), (AT_VITALS, True)]
        there = [] if mode.spread else victim.body.locations
        others = [Spot(mode, self.levels, victim, at, chink) for at, chink in aims if at in there]
        return [self.torso, *others]

    def _best_plan(self, situation: Situation, barred: i64) -> Plan:
        self._spots = self._spots or self._list_spots()
        best = Plan(self.torso, 0, False, 0.0)
        for spot in self._spots:
            location = spot.location
            if spot.part & barred:
                continue
            level = min(BEST_SKILL, situation.level)
            level += placement.location_penalty(location, spot.chink, situation.shielded)
            if self.mode.ranged:
                level += placement.low_target_penalty(location, situation.posture)
            if situation.covered:
                if placement.concealment(location, situation.posture) == placement.HIDDEN:
                    continue
                level += placement.cover_penalty(location, situation.posture)
            best = self._better(best, situation, spot, level, False)
            if situation.rapid:
                best = self._better(best, situation, spot, level + situation.rapid, True)
        best.key = situation.key(barred)
        return best

    def _better(
        self, best: Plan, situation: Situation, spot: Spot, level: i64, rapid: bool
    ) -> Plan:
        if situation.limited:
            level = min(level, skill.WILD_LIMIT)
        if level < _LONG_SHOT and (rapid or spot is not self.torso):
            return best
        usual = min(_BEST_DEFENSE, situation.defense)
        deceives = not self.mode.ranged and usual != UNDEFENDED
        most: i64 = max(0, (level - LOWEST_DECEPTIVE_SKILL) >> 1) if deceives else 0
        for deception in range(most + 1):
            defense = max(0, usual - deception) if deceives else usual
            final = level - skill.DECEPTION_COST * deception
            lands = chance_to_land(final, defense)
            worth = lands * (spot.strong_worth if situation.strong else spot.worth)
            if spot.location.near_torso and final >= LOWEST_ATTEMPT:
                worth += max(0.0, chance_to_land(final + 1, defense) - lands) * self.torso.worth
            if rapid:
                worth = twice(worth)
            if worth > best.worth:
                best = Plan(spot, deception, rapid, worth)
        return best
