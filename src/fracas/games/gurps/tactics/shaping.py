"""How `skilled` shapes one blow: its style, its effort, its place and its deception."""

from typing import Any, Final

from fracas.core.options import Option
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.gurps.rules import blows, skill
from fracas.games.gurps.rules.guard import arc_of_attack
from fracas.games.gurps.rules.skill import Blow
from fracas.games.gurps.tactics import appraisal
from fracas.games.gurps.tactics.arsenal import Arsenals, spare_fp
from fracas.games.gurps.tactics.intention import Intention
from fracas.games.gurps.tactics.matchup import Matchup, Plan, Situation
from fracas.games.gurps.terms import (
    ATTACK,
    ATTACK_ROLL,
    FEINT_AND_ATTACK,
    MIGHTY_BLOWS,
    RAPID_STRIKE,
    SINGLE,
    STRONG,
)

#: What Mighty Blows must add to a blow's worth, and the spare FP that are kept for defenses.
_WORTH_MIGHT: Final = 0.04
_KEPT_FOR_DEFENSES: Final = 2


class Shaper:
    """One blow takes several questions, and its plan does not change between them."""

    def __init__(self, arsenals: Arsenals) -> None:
        self.arsenals: Final = arsenals
        self._planned: Blow | None = None
        self._plan: Plan | None = None

    def answer(
        self, question: blows.BlowQuestion[Any], intention: Intention | None, table: Table
    ) -> Option | None:
        blow = question.blow
        if blow is not self._planned:
            may_split = isinstance(question, blows.WhichStyle)
            self._planned, self._plan = blow, self._plan_blow(blow, intention, may_split)
        plan = self._plan
        if plan is None:
            return None
        if isinstance(question, blows.WhichStyle):
            return RAPID_STRIKE if plan.rapid else SINGLE
        if isinstance(question, blows.WhichLocation):
            return table.vouch(plan.spot.location)
        if isinstance(question, blows.WhetherChink):
            return blows.CHINK if plan.spot.chink else None
        if isinstance(question, blows.HowDeceptive):
            return table.vouch(blows.DECEPTIONS.of(plan.deception))
        if isinstance(question, blows.WhatEffort):
            return MIGHTY_BLOWS if _is_worth_might(blow, plan) else None
        return None

    def _plan_blow(self, blow: Blow, intention: Intention | None, may_split: bool) -> Plan | None:
        attacker, target, mode = blow.attacker, blow.target, blow.mode
        arsenal = self.arsenals.of(attacker, target)
        matchup = arsenal.of(mode) if mode.spell is None else arsenal.charged(mode, blow.levels)
        if matchup is None:
            return None
        facts = None if intention is None else _take_facts(intention, blow, matchup)
        if intention is None or facts is None or (mode.ranged and (attacker.yards or blow.haste)):
            score = Score(mode.skill + attacker.bonus(ATTACK_ROLL))
            skill.add_position(score, blow)
        else:
            score = Score(intention.level)
            if not mode.ranged:
                skill.add_footing(score, attacker, target, mode)
        skill.add_style(score, blow)
        if facts is None or facts.arc != arc_of_attack(attacker, target):
            facts = appraisal.situation(attacker, target, mode, score.total)
        facts.level = score.total
        facts.strong = blow.maneuver is STRONG
        facts.limited = skill.is_limited(blow)
        splits = may_split and not (
            mode.ranged or facts.limited or attacker.paired or mode.fp_cost > 0
        )
        facts.rapid = 0
        if splits:
            facts.rapid = skill.rapid_strike_penalty(attacker, False)
        return matchup.plan(facts)


def _take_facts(intention: Intention, blow: Blow, matchup: Matchup) -> Situation | None:
    """What was seen as the maneuver was chosen serves for its first blow, and for no other."""
    facts, intention.facts = intention.facts, None
    intended = intention.target is blow.target and intention.matchup is matchup
    unchanged = intention.legal_in is blow.maneuver and blow.maneuver is not FEINT_AND_ATTACK
    return facts if intended and unchanged else None


def _is_worth_might(blow: Blow, plan: Plan) -> bool:
    if blow.maneuver is not ATTACK or spare_fp(blow.attacker) <= _KEPT_FOR_DEFENSES:
        return False
    spot = plan.spot
    return plan.worth * (spot.strong_worth - spot.worth) > _WORTH_MIGHT * spot.worth
