"""`skilled` plays as a good player would: it takes whichever option is worth most for its risk."""

from typing import Any, Final

from mypy_extensions import i64

from fracas.core.grid import FRONT
from fracas.core.options import Option
from fracas.core.questions import Question
from fracas.core.routes import STAY, TOWARD, Intent
from fracas.core.table import Table
from fracas.games.gurps.rules import (
    aim,
    areas,
    ballistics,
    blows,
    defense,
    flight,
    maneuvers,
    movement,
    reach,
    ready,
    skill,
    upkeep,
    wait,
)
from fracas.games.gurps.rules.choices import HowToClose, WhichTarget, WhichWeapon
from fracas.games.gurps.rules.maneuvers import WhichGuard
from fracas.games.gurps.rules.moves import WhichFacing, WhichStep, fighting_distance
from fracas.games.gurps.rules.turn import WhichManeuver
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.tactics import appraisal, footwork, magic, reactions
from fracas.games.gurps.tactics.matchup import Matchup, Situation
from fracas.games.gurps.tactics.shaping import Shaper
from fracas.games.gurps.tactics.simple import Simple
from fracas.games.gurps.tactics.worth import UNDEFENDED, chance, likely_feint, twice
from fracas.games.gurps.terms import (
    AIM,
    ALL_OUT_DEFENSE,
    ATTACK,
    CAST,
    DETERMINED,
    DOUBLE,
    DOUBLE_DEFENSE,
    EVALUATE,
    FAST_DRAW,
    FEINT,
    FEINT_AND_ATTACK,
    HALF_FORWARD,
    MOVE,
    MOVE_AND_ATTACK,
    READY,
    STEP,
    STRONG,
    WAIT,
    WARD,
    Maneuver,
)

#: A foe who sees an opening aims for something better than the torso.
_CAUTION: Final = 1.5
#: A plan that pays off only next turn must beat attacking twice by this much.
_PATIENCE: Final = 1.1
_WORTH_A_FAST_DRAW: Final = 10
#: A hopeless shot is aimed only if that takes its skill past this.
_WORTH_A_SHOT: Final = 5
#: With so much shock, a turn may be better spent defending.
_BAD_SHOCK: Final = 3
#: What a second of walking up to a foe is worth, as a share of a blow.
_WALKING: Final = 0.25
#: More danger than this, in times over that it would put the fighter down, changes no choice.
_DEADLY: Final = 2.0
_ALL_OUT_ATTACKS: Final = [DETERMINED, DOUBLE, STRONG, FEINT_AND_ATTACK]


class Skilled(Simple):
    def __init__(self) -> None:
        super().__init__(picks_places=True)
        self._shaper: Final = Shaper(self.arsenals, self.memory)

    def answer(self, question: Question[Any], table: Table) -> Option | None:
        # The commonest questions come first.
        if isinstance(question, WhichManeuver):
            return self.which_maneuver(question.fighter, table)
        if isinstance(question, WhichTarget):
            return self.foe(question, table)
        if isinstance(question, WhichWeapon):
            return self.weapon(question, table)
        if isinstance(question, blows.WhichStyle):
            return self._shaper.style(question.blow, table)
        if isinstance(question, blows.WhichLocation):
            return self._shaper.location(question.blow, table)
        if isinstance(question, blows.WhetherChink):
            return self._shaper.gap(question.blow, table)
        if isinstance(question, blows.WhatEffort):
            return self._shaper.effort(question.blow, table)
        if isinstance(question, blows.HowDeceptive):
            return self._shaper.deception(question.blow, table)
        if isinstance(question, WhichFacing):
            return table.vouch(question.default())
        if isinstance(question, HowToClose):
            return footwork.approach(question, table)
        if isinstance(question, WhichStep):
            return self._step(question, table)
        if isinstance(question, defense.WhichDefense):
            if question.threat.defender.profile.casts and magic.prefers_ward(
                question.threat, self.arsenals
            ):
                return WARD
            return table.vouch(reactions.best_defense(question))
        if isinstance(question, defense.WhatFootwork):
            return reactions.footwork(question)
        if isinstance(question, defense.WhatFlourish):
            return reactions.flourish(question, self.arsenals)
        if isinstance(question, ready.WhatToDraw):
            item = self.wanted_item(question.fighter)
            return None if item is None else item.gear
        if isinstance(question, aim.WhatToAim):
            matchup = self.intention(question.fighter).matchup
            return None if matchup is None else matchup.mode
        if isinstance(question, aim.WhomToWatch):
            return self.target(question.fighter)
        if isinstance(question, wait.WhichResponse):
            return self.response(question.waiter, question.actor)
        if isinstance(question, WhichGuard):
            return DOUBLE_DEFENSE
        answer = super().answer(question, table)
        return self.use_power(question) if answer is None else answer

    def _step(self, question: WhichStep, table: Table) -> Intent | None:
        if question.fighter.maneuver is CAST:
            return magic.step(question.fighter, question.about)
        intent = footwork.step(question.fighter, question.about, self.arsenals)
        return table.vouch(STAY) if intent is STAY else intent

    def use_power(self, question: Question[Any]) -> Option | None:
        if isinstance(question, areas.WhetherToDive):
            return reactions.dive(question, self.arsenals)
        caster = question.who
        if not isinstance(caster, Fighter) or not caster.profile.casts:
            return None
        if isinstance(question, upkeep.WhetherToMaintain):
            return magic.maintains(question)
        return magic.answer(question, self.choose_target(caster), self.arsenals)

    def choose_target(self, fighter: Fighter) -> Fighter | None:
        if appraisal.is_reloading(fighter):  # All that matters meanwhile is who is coming.
            return fighter.nearest_foe()
        return appraisal.choose_target(fighter, self.arsenals)

    def maneuver(self, fighter: Fighter) -> Maneuver | None:
        maneuver = super().maneuver(fighter)
        if fighter.profile.casts and self._casts(fighter):
            return CAST
        if fighter.height == flight.LOW and self._climbs(fighter):
            return MOVE
        if maneuver is READY and (item := self.wanted_item(fighter)) is not None:
            quick = item.gear.fast_draw >= _WORTH_A_FAST_DRAW and ready.can_fast_draw(fighter, item)
            return FAST_DRAW if quick else READY
        return maneuver

    def _casts(self, caster: Fighter) -> bool:
        if maneuvers.forbids(caster, CAST) is not None:
            return False
        intention = self.intention(caster)
        target, matchup, otherwise = intention.target, intention.matchup, 0.0
        if target is not None and matchup is not None:
            arsenal = self.arsenals.of(caster, target)
            otherwise = arsenal.worth_at(caster, target, matchup, caster.distance_to(target))
            otherwise *= _WALKING if intention.legal_in is None else 1.0
        return magic.wants_to_cast(caster, self.choose_target(caster), self.arsenals, otherwise)

    def _climbs(self, flier: Fighter) -> bool:
        """Out of reach of blows, with a shot that can be kept up from there."""
        matchup = self.intention(flier).matchup
        if matchup is None or flier.berserk or flier.stun is not None:
            return False
        mode, item = matchup.mode, flier.item_for(matchup.mode)
        endless = not (mode.fp_cost or mode.recharge or mode.thrown or mode.spell)
        endless = endless and (item is None or item.gear.shoots)
        room = flight.HowHigh(flier).refusal(flight.named(flight.HIGH)) is None
        return mode.ranged and endless and room and movement.rooted(flier) is None

    def height(self, flier: Fighter) -> flight.Height:
        return flight.named(flight.HIGH) if self._climbs(flier) else super().height(flier)

    def frenzy(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> Maneuver:
        facts = appraisal.prospect(fighter, target, matchup.mode)
        best = self._best_all_out(fighter, target, matchup, facts)[0]
        return DETERMINED if best is ATTACK else best

    # With the target in reach

    def press(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> Maneuver:
        intention = self.intention(fighter)
        facts = appraisal.situation(fighter, target, matchup.mode, intention.level)
        intention.facts = facts
        if matchup.mode.ranged:
            return self._shoot_or_aim(fighter, target, matchup, facts)
        plain = matchup.plan(facts).worth
        guarded = chance(appraisal.own_defense(fighter, moving=False))
        bearable = 2 * plain + 0.1
        enough = _DEADLY if fighter.shock >= _BAD_SHOCK else bearable / (_CAUTION * guarded)
        danger = appraisal.danger(fighter, target, self.arsenals, enough)
        risk = _CAUTION * danger * guarded
        if risk < bearable:
            maneuver, worth = self._best_all_out(fighter, target, matchup, facts)
            pays = worth - plain > risk * (1 - worth)
            if pays and self.clears(fighter, target, matchup.mode, maneuver):
                return maneuver
        if fighter.shock >= _BAD_SHOCK and plain < danger * guarded * (1 - guarded):
            return ATTACK if footwork.can_flank(fighter, target, matchup.mode) else ALL_OUT_DEFENSE
        if facts.defense > 10 and not fighter.feints:
            unfeinted = facts.defense
            facts.defense = max(0, unfeinted - self._feint(fighter, target, matchup))
            needed = _PATIENCE * twice(plain)
            pays = facts.defense < unfeinted and matchup.plan(facts).worth > needed
            facts.defense = unfeinted
            pays = pays and not footwork.can_flank(fighter, target, matchup.mode)
            if pays and self.clears(fighter, target, matchup.mode, FEINT):
                return FEINT
        return ATTACK

    def _feint(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> i64:
        return likely_feint(matchup.mode.skill - fighter.shock, target.profile.fencing_sense)

    def _best_all_out(
        self, fighter: Fighter, target: Fighter, matchup: Matchup, facts: Situation
    ) -> tuple[Maneuver, float]:
        level, defense_score = facts.level, facts.defense
        best, highest = ATTACK, 0.0
        for maneuver in _ALL_OUT_ATTACKS:
            if maneuver is FEINT_AND_ATTACK and (defense_score == UNDEFENDED or fighter.feints):
                continue
            facts.level = level + (skill.DETERMINED_MELEE if maneuver is DETERMINED else 0)
            facts.strong = maneuver is STRONG
            if maneuver is FEINT_AND_ATTACK:
                facts.defense = max(0, defense_score - self._feint(fighter, target, matchup))
            worth = matchup.plan(facts).worth
            if maneuver is DOUBLE:
                worth += (twice(worth) - worth) / float(1 + fighter.profile.extra_attacks)
            if worth > highest and reach.unsuited(fighter, matchup.mode, maneuver) is None:
                best, highest = maneuver, worth
        facts.level, facts.defense, facts.strong = level, defense_score, False
        return best, highest

    def _shoot_or_aim(
        self, fighter: Fighter, target: Fighter, matchup: Matchup, facts: Situation
    ) -> Maneuver:
        if footwork.wants_cover(fighter, target):
            return MOVE
        mode = matchup.mode
        now = matchup.plan(facts).worth
        facts.level += self._aiming_gain(fighter, target, matchup)
        item = fighter.item_for(mode)
        seconds = 1 + (item.gear.reload if item is not None and item.gear.capacity == 1 else 0)
        pays = matchup.plan(facts).worth * seconds > now * (seconds + 1)
        if pays and appraisal.is_unhurried(fighter):
            if fighter.scene.ground.sees(fighter, target):
                self.intention(fighter).legal_in = AIM  # What can be shot can be aimed.
            return AIM
        return ATTACK if appraisal.danger(fighter, fighter, self.arsenals, 0.0) else DETERMINED

    def _aiming_gain(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> i64:
        mode, aids_only = matchup.mode, fighter.scene.rules.aim_cap_aids_only
        held = skill.aim_at(fighter, target, mode)
        if held is None:
            return ballistics.aim_bonus(mode, 1, aim.can_brace(fighter, target, mode), aids_only)
        sooner = ballistics.aim_bonus(mode, held.turns, held.braced, aids_only)
        return ballistics.aim_bonus(mode, held.turns + 1, held.braced, aids_only) - sooner

    # With the target out of reach

    def advance(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> Maneuver | None:
        mode = matchup.mode
        if mode.ranged:
            if reach.obstacle(fighter, target, mode, ATTACK, 0) is not reach.HOPELESS:
                return MOVE
            level = skill.before_moving(fighter, target, mode, ATTACK)
            aimed = level + self._aiming_gain(fighter, target, matchup)
            return AIM if aimed > max(_WORTH_A_SHOT, level) else MOVE
        yards = fighter.distance_to(target)
        if yards <= fighter.move() + mode.longest and not footwork.is_blocked(fighter, target):
            charge = self._charge(fighter, target, matchup)
            if charge is not None:
                return charge
        if yards <= fighting_distance(fighter) + 1:
            other = self._turn_on_the_nearest(fighter, target)
            if other is not None:
                return other
        if self._is_charging(target, fighter) and yards <= target.move() + 1:
            return WAIT
        if (
            yards == mode.longest + 2
            and yards > fighting_distance(target) + 2
            and target.posture.on_feet
        ):
            return EVALUATE  # its step brings the foe within a step, and keeps us outside theirs
        return super().advance(fighter, target, matchup)

    def is_stuck(self, fighter: Fighter, target: Fighter) -> bool:
        return fighter.distance_to(target) <= fighting_distance(fighter)

    def _turn_on_the_nearest(self, fighter: Fighter, target: Fighter) -> Maneuver | None:
        """Others stand between the fighter and the target."""
        foe = fighter.nearest_foe()
        matchup = None if foe is None or foe is target else self.best_matchup(fighter, foe)
        if foe is None or matchup is None:
            return None
        intention = self.intention(fighter)
        if not self.clears(fighter, foe, matchup.mode, ATTACK):
            return None
        intention.target, intention.matchup = foe, matchup
        return self.press(fighter, foe, matchup)

    def _is_charging(self, foe: Fighter, fighter: Fighter) -> bool:
        coming = foe.maneuver is MOVE and foe.forward and foe.yards > 1 and foe.stun is None
        return (
            coming
            and foe.nearest_foe() is fighter
            and fighter.scene.ground.arc(fighter, foe) == FRONT
        )

    def _charge(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> Maneuver | None:
        """An attack that covers more than a step, if it is worth the defenses that it costs."""
        mode, yards = matchup.mode, fighter.distance_to(target)
        danger = appraisal.danger(fighter, target, self.arsenals, _DEADLY)
        guarded = chance(appraisal.own_defense(fighter, moving=False))
        keeps_dodge = not mode.unarmed or mode.limb == "hand"
        left = chance(appraisal.own_defense(fighter, moving=True)) if keeps_dodge else 0.0
        # Against a foe who keeps stepping out of reach, a poor attack is the only one on offer.
        evasive = yards <= 3 and fighting_distance(target) > mode.longest
        cost = 0.0 if evasive else danger * (guarded - left)
        lunges = yards <= movement.allowance(fighter, HALF_FORWARD) + mode.longest
        if not lunges and cost >= matchup.rating:
            return None
        facts = appraisal.prospect(fighter, target, mode)
        if lunges:
            all_out, worth = self._best_all_out(fighter, target, matchup, facts)
            pays = worth > _CAUTION * danger * guarded * (1 - worth)
            if pays and self.clears(fighter, target, mode, all_out):
                return all_out
        facts.level += skill.MOVING_MELEE
        facts.limited, facts.rapid = True, 0
        pays = matchup.plan(facts).worth > cost
        return (
            MOVE_AND_ATTACK
            if pays and self.clears(fighter, target, mode, MOVE_AND_ATTACK)
            else None
        )

    def response(self, waiter: Fighter, foe: Fighter) -> Maneuver:
        matchup = self.best_matchup(waiter, foe)
        points = movement.allowance(waiter, STEP)
        in_reach = (
            matchup is not None
            and reach.obstacle(waiter, foe, matchup.mode, ATTACK, points) is None
        )
        return ATTACK if in_reach else WAIT

    def destination(self, fighter: Fighter) -> Intent:
        intent, target = super().destination(fighter), self.target(fighter)
        return footwork.destination(fighter, target) if target and intent is TOWARD else intent
