"""Choosing and rolling an active defense."""

from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.grid import NOWHERE
from fracas.core.options import Term
from fracas.core.questions import Question, Refusal
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.gurps.rules import (
    body,
    defense_skill,
    flight,
    fumbles,
    guard,
    hands,
    injury,
    survival,
    wards,
)
from fracas.games.gurps.rules.anatomy import AT_RIGHT_LEG
from fracas.games.gurps.rules.guard import Threat
from fracas.games.gurps.rules.injury import Hit
from fracas.games.gurps.rules.rolls import (
    CRITICAL,
    FUMBLE,
    SUCCESS,
    THREE_D,
    VERDICTS,
    agility,
    chance_in_six,
    check,
    grades,
    roll_against,
)
from fracas.games.gurps.rules.weapons import SLAM, UNTRAINED, Mode
from fracas.games.gurps.state import Fighter, Item
from fracas.games.gurps.terms import (
    BLOCK,
    DODGE,
    DOUBLE_DEFENSE,
    NO_DEFENSE,
    OFF_HAND_PARRY,
    PARRY,
    PRONE,
    SKILL_ROLL,
    WARD,
    Defense,
)

DROP_BONUS: Final = 3
ACROBATIC_SWING: Final = 2
FEVERISH_BONUS: Final = 2
MARTIAL_ART_GUARD: Final = -4
#: GU-B52: a weapon is at risk when it parries this many times its own weight.
BREAKING_RATIO: Final = 3


SAME_DEFENSE: Final = Refusal("GU-A48", "the second defense must be a different one")
DROP_NEEDS: Final = Refusal(
    "GU-B58", "only a Dodge of a ranged attack, by someone upright, can end in a drop"
)
ACROBATIC_NEEDS: Final = Refusal("GU-B59", "it takes a Dodge, and the Acrobatics skill", firm=True)
TUMBLED: Final = Refusal("GU-B44", "only one Dodge a turn can be acrobatic")
NO_FP: Final = Refusal("GU-B116", "there are no FP to spend")


class Footwork(Term):
    pass


STAND_GROUND: Final = Footwork("stand-ground")
RETREAT: Final = Footwork("retreat")
DODGE_AND_DROP: Final = Footwork("drop", "Dodge and Drop")


class Flourish(Term):
    def __init__(
        self, slug: str, label: str, *, acrobatic: bool = False, feverish: bool = False
    ) -> None:
        super().__init__(slug, label)
        self.acrobatic: Final = acrobatic
        self.feverish: Final = feverish


NO_FLOURISH: Final = Flourish("plain", "nothing more")
ACROBATIC: Final = Flourish("acrobatic", "Acrobatic Dodge", acrobatic=True)
FEVERISH: Final = Flourish("feverish", "Feverish Defense (1 FP)", feverish=True)
FEVERISH_ACROBATIC: Final = Flourish("feverish-acrobatic", "both", acrobatic=True, feverish=True)


class WhichDefense(Question[Defense]):
    key: ClassVar[str] = "defense"

    def __init__(self, threat: Threat, failed: Defense) -> None:
        super().__init__(threat.defender)
        self.threat: Final = threat
        self.failed: Final = failed

    def prompt(self) -> str:
        return f"Defend against {self.threat.attacker}'s {self.threat.mode} how?"

    def candidates(self) -> list[Defense]:
        magic = [WARD] if self.threat.defender.profile.wards else []
        return [DODGE, PARRY, OFF_HAND_PARRY, BLOCK, *magic, NO_DEFENSE]

    def refusal(self, option: Defense) -> Refusal | None:
        if option is NO_DEFENSE:
            return None
        if option is self.failed:
            return SAME_DEFENSE
        if option is WARD:
            return guard.defenseless(self.threat) or wards.forbids(self.threat)
        return guard.defenseless(self.threat) or guard.forbids(self.threat, option)

    def default(self) -> Defense:
        return defense_skill.best_defense(self.threat, besides=self.failed)[0]

    def describe(self, option: Defense) -> str:
        if option is WARD:
            question = wards.WhichWard(self.threat)
            return question.describe(question.default()) if question.options() else option.label
        if option is NO_DEFENSE or guard.forbids(self.threat, option) is not None:
            return option.label
        return f"{option} {defense_skill.defense_score(self.threat, option)}"


class WhatFootwork(Question[Footwork]):
    key: ClassVar[str] = "footwork"
    assumed: ClassVar[bool] = True

    def __init__(self, threat: Threat, defense: Defense) -> None:
        super().__init__(threat.defender)
        self.threat: Final = threat
        self.defense: Final = defense

    def prompt(self) -> str:
        return "Give ground?"

    def candidates(self) -> list[Footwork]:
        return [STAND_GROUND, RETREAT, DODGE_AND_DROP]

    def refusal(self, option: Footwork) -> Refusal | None:
        threat = self.threat
        if option is RETREAT:
            return guard.forbids_retreat(threat) or guard.lacks_room(threat)
        if option is STAND_GROUND:
            return None
        upright = not threat.defender.posture.lying and not threat.defender.holders
        upright = upright and threat.defender.height < flight.HIGH
        return None if threat.mode.ranged and self.defense is DODGE and upright else DROP_NEEDS

    def default(self) -> Footwork:
        return STAND_GROUND


class WhatFlourish(Question[Flourish]):
    key: ClassVar[str] = "flourish"
    assumed: ClassVar[bool] = True

    def __init__(self, threat: Threat, defense: Defense, footwork: Footwork) -> None:
        super().__init__(threat.defender)
        self.threat: Final = threat
        self.defense: Final = defense
        self.footwork: Final = footwork

    def prompt(self) -> str:
        return "Put more into the defense?"

    def candidates(self) -> list[Flourish]:
        return [NO_FLOURISH, ACROBATIC, FEVERISH, FEVERISH_ACROBATIC]

    def refusal(self, option: Flourish) -> Refusal | None:
        defender = self.threat.defender
        if option.acrobatic and (
            self.defense is not DODGE or defender.profile.acrobatics == UNTRAINED
        ):
            return ACROBATIC_NEEDS
        if option.acrobatic and defender.tumbled:
            return TUMBLED
        return NO_FP if option.feverish and not defender.profile.fp else None

    def default(self) -> Flourish:
        return NO_FLOURISH


@mypyc_attr(acyclic=True)
class Outcome:
    """How a defense went."""

    def __init__(self, defense: Defense, hits: i64) -> None:
        self.defense: Final = defense
        #: How many hits still land.
        self.hits: Final = hits


def defend(table: Table, threat: Threat, hits: i64 = 1) -> Outcome:
    """One defense; or under All-Out Defense (Double), another if that one fails (GU-C07)."""
    defender = threat.defender
    defense = table.choose(WhichDefense(threat, NO_DEFENSE))
    if defense is NO_DEFENSE:
        reason = guard.defenseless(threat)
        if reason is None and defense_skill.best_defense(threat)[0] is NO_DEFENSE:
            reason = guard.forbids(threat, DODGE)
        if reason is None:
            table.tell(defender, "{who} does not defend")
        else:
            table.tell(defender, "{who} cannot defend: {}", reason.reason, rule=reason.rule)
        return Outcome(defense, hits)
    left = _attempt(table, threat, defense, hits)
    if left == hits and defender.guard is DOUBLE_DEFENSE and defender.active:
        defense = table.choose(WhichDefense(threat, defense))
        if defense is not NO_DEFENSE:
            left = _attempt(table, threat, defense, hits)
    return Outcome(defense, left)


def _attempt(table: Table, threat: Threat, defense: Defense, hits: i64) -> i64:
    defender = threat.defender
    if defense is WARD:
        awake = not defender.resting or survival.stays_conscious(table, defender)
        return hits - 1 if awake and wards.ward_off(table, threat) else hits
    footwork = table.choose(WhatFootwork(threat, defense))
    flourish = table.choose(WhatFlourish(threat, defense, footwork))
    if defender.resting and not survival.stays_conscious(table, defender):
        return hits
    if flourish.feverish:
        survival.lose_fp(table, defender, 1)
        if not defender.active:
            return hits
    score = _score(table, threat, defense, footwork, flourish)
    if hits > 1 and defense is DODGE:  # GU-B66
        total = table.roll(defender, defense.roll, THREE_D)
        grade = grades(score.total).grade(total)
        stopped = hits if grade == CRITICAL else 1 + max(0, score.total - total)
    else:
        grade = roll_against(table, defender, defense.roll, score)
        stopped = 1
    verb = "dodges" if defense is DODGE else "blocks" if defense is BLOCK else "parries"
    table.report(defender, score, VERDICTS[grade], "{who} {}", verb)
    _use_up(table, threat, defense, footwork)
    if grade == FUMBLE:
        _fumble(table, threat, defense, flourish)
    elif grade <= SUCCESS:
        _follow_through(table, threat, defense, grade == CRITICAL)
    body.distract(table, defender)
    return max(0, hits - stopped) if grade <= SUCCESS else hits


def _score(
    table: Table, threat: Threat, defense: Defense, footwork: Footwork, flourish: Flourish
) -> Score:
    defender = threat.defender
    tumble = 0
    if flourish.acrobatic:
        defender.tumbled = True
        skill = agility(table, defender, defender.profile.acrobatics)
        made = check(table, defender, SKILL_ROLL, skill, "{who} tries Acrobatics") <= SUCCESS
        tumble = ACROBATIC_SWING if made else -ACROBATIC_SWING
    score = table.score(defender, defense.roll, defense_skill.base_score(threat, defense))
    defense_skill.add_situation(score, threat)
    defense_skill.add_particulars(score, threat, defense, footwork is RETREAT)
    score.add(DROP_BONUS if footwork is DODGE_AND_DROP else 0, "drop")
    score.add(tumble, "acrobatic")
    score.add(FEVERISH_BONUS if flourish.feverish else 0, "feverish")
    return score


def _use_up(table: Table, threat: Threat, defense: Defense, footwork: Footwork) -> None:
    defender = threat.defender
    defender.defended = True
    if defender.aim is not None:
        table.tell(defender, "{who} loses the aim", rule="GU-A13")
        defender.aim = None
    if defense is PARRY:
        defender.right_parries += 1
    elif defense is OFF_HAND_PARRY:
        defender.left_parries += 1
    elif defense is BLOCK:
        defender.blocked = True
    if footwork is DODGE_AND_DROP:
        defender.posture, defender.height = PRONE, 0
    elif footwork is RETREAT:
        defender.retreated_from = threat.attacker
        cell = guard.retreat_cell(threat)
        if cell != NOWHERE:
            body.untangle(defender)
            defender.scene.ground.put(defender, cell)


def _fumble(table: Table, threat: Threat, defense: Defense, flourish: Flourish) -> None:
    """GU-B60, GU-B115."""
    defender = threat.defender
    if defense is DODGE:
        body.knock_over(table, defender)
    elif defense is BLOCK:
        table.tell(defender, "{who}'s shield needs a Ready")
        defender.shield_ready = False
    else:
        item = defender.held_by(defense.arm)
        mode = None if item is None else item.gear.parrying
        if mode is None:
            fumbles.fumble_unarmed(table, defender, "hand", defense.arm, None)
        else:
            fumbles.fumble_weapon(table, defender, mode)
    if flourish.feverish:
        limb = fumbles.part_used("", defense.arm, whole_limb=True) if defense.arm else AT_RIGHT_LEG
        injury.hurt(table, defender, fumbles.STRAIN, limb, 1)


def _follow_through(table: Table, threat: Threat, defense: Defense, critical: bool) -> None:
    defender, attack = threat.defender, threat.mode
    item = defender.held_by(defense.arm) if defense is PARRY or defense is OFF_HAND_PARRY else None
    mode = None if item is None else item.gear.parrying
    if item is not None and mode is not None:
        if attack.unarmed and not attack.ranged:
            _cut_the_limb(table, threat, mode)
        elif attack.thrown or not attack.ranged:
            _risk_breaking(table, defender, item, attack)
    if critical and not attack.ranged and threat.attacker.active:  # GU-B60
        fumbles.miss_critically(table, threat.attacker, attack, defender)


def _cut_the_limb(table: Table, threat: Threat, mode: Mode) -> None:
    """GU-B50."""
    defender, attacker, attack = threat.defender, threat.attacker, threat.mode
    if attack.kind == SLAM:
        return
    limb = fumbles.part_used(attack.limb, hands.arms_used(attacker, attack), whole_limb=True)
    score = table.score(defender, SKILL_ROLL, mode.skill)
    score.add(MARTIAL_ART_GUARD if attack.martial_art else 0, "Judo or Karate")
    if check(table, defender, SKILL_ROLL, score, "{who}'s parry goes for the {}", limb) <= SUCCESS:
        hit = Hit(attacker, mode.damage, limb)
        hit.nature = mode.nature
        injury.suffer(table, hit, injury.roll_damage(table, defender, hit))


def _risk_breaking(table: Table, defender: Fighter, item: Item, attack: Mode) -> None:
    """GU-B52. The parry holds either way."""
    own = item.gear.weight
    if not own or attack.weight < BREAKING_RATIO * own:
        return
    chances = int(attack.weight / own) - 1 + item.gear.breaks_more
    if chances > 0:
        broken = chance_in_six(table, defender, chances)
        verdict = "it gives" if broken else "it holds"
        table.report(defender, None, verdict, "{who}'s {} breaks on {} or less", item.gear, chances)
        if broken:
            hands.shatter(table, defender, item)
