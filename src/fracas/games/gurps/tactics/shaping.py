"""How `skilled` shapes one blow: its style, its effort, its place and its deception."""

from typing import Final

from fracas.core.options import Number
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.gurps.rules import blows, skill
from fracas.games.gurps.rules.anatomy import Location
from fracas.games.gurps.rules.guard import arc_of_attack
from fracas.games.gurps.rules.skill import Blow
from fracas.games.gurps.tactics import appraisal
from fracas.games.gurps.tactics.arsenal import Arsenals, spare_fp
from fracas.games.gurps.tactics.intention import Intention, Memory
from fracas.games.gurps.tactics.matchup import Matchup, Plan, Situation
from fracas.games.gurps.terms import (
    ATTACK,
    ATTACK_ROLL,
    FEINT_AND_ATTACK,
    MIGHTY_BLOWS,
    NO_EFFORT,
    RAPID_STRIKE,
    SINGLE,
    STRONG,
    Effort,
    Style,
)

#: What Mighty Blows must add to a blow's worth, and the spare FP that are kept for defenses.
_WORTH_MIGHT: Final = 0.04
_KEPT_FOR_DEFENSES: Final = 2


class Shaper:
    """One blow takes several questions, and its plan does not change between them."""

    def __init__(self, arsenals: Arsenals, memory: Memory) -> None:
        self.arsenals: Final = arsenals
        self.memory: Final = memory
        self._planned: Blow | None = None
        self._plan: Plan | None = None

    def style(self, blow: Blow, table: Table) -> Style:
        plan = self._plan_for(blow, may_split=True)
        return RAPID_STRIKE if plan is not None and plan.rapid else table.vouch(SINGLE)

    def effort(self, blow: Blow, table: Table) -> Effort:
        plan = self._plan_for(blow, may_split=False)
        mighty = plan is not None and _is_worth_might(blow, plan)
        return MIGHTY_BLOWS if mighty else table.vouch(NO_EFFORT)

    def location(self, blow: Blow, table: Table) -> Location | None:
        plan = self._plan_for(blow, may_split=False)
        return None if plan is None else table.vouch(plan.spot.location)

    def gap(self, blow: Blow, table: Table) -> blows.Gap:
        plan = self._plan_for(blow, may_split=False)
        seeks = plan is not None and plan.spot.chink
        return blows.CHINK if seeks else table.vouch(blows.THROUGH_ARMOR)

    def deception(self, blow: Blow, table: Table) -> Number | None:
        plan = self._plan_for(blow, may_split=False)
        return None if plan is None else table.vouch(blows.DECEPTIONS.of(plan.deception))

    def _plan_for(self, blow: Blow, may_split: bool) -> Plan | None:
        if blow is not self._planned:
            intention = self.memory.kept(blow.attacker)
            self._planned, self._plan = blow, self._plan_blow(blow, intention, may_split)
        return self._plan

    def _plan_blow(self, blow: Blow, intention: Intention | None, may_split: bool) -> Plan | None:
        attacker, target, mode = blow.attacker, blow.target, blow.mode
        matchup = self._matchup(blow, intention)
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

    def _matchup(self, blow: Blow, intention: Intention | None) -> Matchup | None:
        if blow.mode.spell is not None:
            return self.arsenals.of(blow.attacker, blow.target).charged(blow.mode, blow.levels)
        meant = intention.matchup if intention and intention.target is blow.target else None
        if meant is not None and meant.mode is blow.mode:
            return meant
        return self.arsenals.of(blow.attacker, blow.target).of(blow.mode)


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
