"""What an action is likely to be worth, in thousandths of an ordinary foe taken out."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core import pursuit
from fracas.games.torg.profile import Attack
from fracas.games.torg.rules import approvals, defense, modifiers, movement
from fracas.games.torg.rules.action import can_stray
from fracas.games.torg.rules.check import RUNNING_PENALTY, hindrance
from fracas.games.torg.rules.injury import fells
from fracas.games.torg.rules.plan import Plan, reach_of, skill_for
from fracas.games.torg.state import STEP, VERY, Fighter, kinds_in
from fracas.games.torg.tactics.tables import (
    WHOLE,
    any_success,
    chances_at,
    harm_gains,
    odds_for,
    packed,
    weighed,
    within,
)
from fracas.games.torg.terms import DRAMA, HERO, STANDARD_DN, TORSO, Deed, Skill, Spot, mask_of

#: Any action is worth more than this.
WORTHLESS: Final = -1_000_000_000
CARD: Final = 130
#: A die that can be added once the roll is seen is reckoned as this much on the total.
_DIE_IN_RESERVE: Final = 4
#: What it costs a caster to be knocked out by the Shock of a failed power.
_COLLAPSE: Final = 500
#: What one step of Stymied takes from a foe's turn, and one of Vulnerable adds to an ally's.
_STYMIED_STEP: Final = 55
_VULNERABLE_STEP: Final = 60
_LOST_TURN: Final = 220
_BEST_STEP: Final = (WHOLE - _LOST_TURN) // 2
#: A shot that may stray has its worth halved so many times.
_ASTRAY: Final = 3
DIE_CARDS: Final = mask_of([HERO, DRAMA])


def menace(target: Fighter) -> i64:
    """In hundredths of an ordinary foe's."""
    return 10 * within(target.profile.might - target.wounds - 12, 4, 30)


def prize(fighter: Fighter, target: Fighter) -> i64:
    """The target's menace, and more if an objective hangs on its fall."""
    if fighter.aims is None:
        return menace(target)
    return menace(target) * pursuit.claim(fighter, target)


def _has_a_die_to_add(fighter: Fighter) -> bool:
    if fighter.possibilities > 1 + i64(fighter.kept):
        return not fighter.disconnected
    return kinds_in(fighter.pool) & DIE_CARDS != 0 and fighter.may_play()


def _would_collapse(caster: Fighter) -> bool:
    strain = caster.scene.rules.failed_power_shock
    return not caster.profile.relentless and fells(caster, 0, strain)


@mypyc_attr(acyclic=True)
class Prospect:
    """One way of acting, against the best foe that it has considered, judged under any modifier.

    Unless it is `shrewd`, it gives no thought to what may follow the roll.
    """

    def __init__(self, plan: Plan, deed: Deed, attack: Attack | None, shrewd: bool = True) -> None:
        fighter = plan.fighter
        skill = skill_for(deed, attack)
        # What holds whoever the target is.
        total = fighter.value(skill) - hindrance(fighter)
        damage: i64 = 0
        if shrewd and _has_a_die_to_add(fighter):
            total += _DIE_IN_RESERVE
        if attack is not None:
            damage = fighter.damage(attack)
            total += attack.modifier - modifiers.gloom(fighter)
            if attack.ranged and fighter.aim == 1:
                total += modifiers.AIM_BONUS
        self.plan: Final = plan
        self.fighter: Final = fighter
        self.cell: Final = plan.cell
        self.deed: Final = deed
        self.attack: Final = attack
        self.total: Final = total
        self.damage: Final = damage
        self.reach: Final = reach_of(fighter, deed, attack)
        self.odds: Final = odds_for(fighter, skill)
        self.earns_card: Final = approvals.unpaid(fighter, deed.approval) != 0
        taxing = attack is not None and attack.taxing
        self.risks_collapse: Final = shrewd and taxing and _would_collapse(fighter)

        # These mean nothing until a foe has been taken up.
        self.target = fighter
        #: The total less the DN, before the bonus.
        self.lead: i64 = 0
        self.gains: i64 = 0
        self.menace: i64 = 0
        self.strays = False
        #: The modifier that the foe was considered with, and the worth under it.
        self.extra: i64 = 0
        self.value: i64 = WORTHLESS

    def consider(self, foe: Fighter, extra: i64, bar: i64, checked: bool = False) -> bool:
        """Take up a foe who is worth more than the bar, and who is a legal target if `checked`."""
        lead, gains, stake = self._lead(foe), self._gains(foe, TORSO), self._stake(foe)
        value = self._clear_worth(foe, lead + extra, gains, stake, self.earns_card)
        if 0 <= value <= bar:
            return False  # Looking for a melee or a route is dear, and could not raise it.
        strays = self._strays(foe)
        if strays:
            value >>= _ASTRAY
        if value <= bar or (checked and self.plan.forbids_use(self.deed, foe, self.attack)):
            return False
        self.target, self.lead, self.gains = foe, lead, gains
        self.menace, self.strays, self.extra, self.value = stake, strays, extra, value
        return True

    def worth(self, extra: i64, spot: Spot) -> i64:
        if extra == self.extra and spot is TORSO:
            return self.value
        gains = self.gains if spot is TORSO else self._gains(self.target, spot)
        lead = self.lead + extra + spot.to_hit
        value = self._clear_worth(self.target, lead, gains, self.menace, self.earns_card)
        return value >> _ASTRAY if self.strays else value

    def worth_as_well(self, foe: Fighter, extra: i64, spot: Spot) -> i64:
        """Against a second target, for whom no second card is paid."""
        lead = self._lead(foe) + extra + spot.to_hit
        value = self._clear_worth(foe, lead, self._gains(foe, spot), self._stake(foe), False)
        return value >> _ASTRAY if self._strays(foe) else value

    def _strays(self, foe: Fighter) -> bool:
        fighter, attack = self.fighter, self.attack
        return (
            attack is not None and can_stray(fighter, attack) and movement.is_crowded(foe, fighter)
        )

    def _stake(self, foe: Fighter) -> i64:
        return menace(foe) if self.attack is None else prize(self.fighter, foe)

    def _lead(self, target: Fighter) -> i64:
        attack = self.attack
        if attack is None:
            skill = self.deed.interaction
            return self.total - (i64(STANDARD_DN) if skill is None else resistance(target, skill))
        distance = movement.gap(self.fighter, self.cell, target)
        total = self.total + STEP * target.exposure() + target.profile.size - target.concealment
        if attack.banded:
            total += modifiers.range_modifier(attack, min(distance, self.reach))
        if distance - self.reach > self.fighter.profile.walk:
            total += RUNNING_PENALTY
        return total - defense.difficulty(attack, target)

    def _gains(self, target: Fighter, spot: Spot) -> i64:
        if self.attack is None:
            return interaction_gains(self.fighter, target) if self.deed.interaction else i64(0)
        toughness = defense.toughness(target, self.attack.pierces, spot) + target.cover
        return harm_gains(target, self.damage + spot.damage - toughness)

    def _clear_worth(self, target: Fighter, lead: i64, gains: i64, stake: i64, paid: bool) -> i64:
        """With nobody in the way."""
        chances = chances_at(self.odds, lead)
        value = weighed(chances, gains) * stake // 100
        if paid:
            value += any_success(chances) * CARD // WHOLE
        if self.risks_collapse:
            value -= (WHOLE - any_success(chances)) * _COLLAPSE // WHOLE
        if self.attack is not None and self.attack.blast:
            value += self._splash(self.attack, target, chances)
        return value

    def _splash(self, attack: Attack, center: Fighter, chances: i64) -> i64:
        fighter = self.fighter
        total: i64 = 0
        for other in fighter.scene.fighters:
            caught = other.active and center.distance_to(other) <= attack.blast
            if caught and other is not center and other is not fighter:
                value = weighed(chances, self._gains(other, TORSO)) * menace(other) // 100
                total += value if other.side != fighter.side else -(2 * value)
        return total


def size_up(plan: Plan, deed: Deed, target: Fighter, attack: Attack | None) -> Prospect:
    prospect = Prospect(plan, deed, attack)
    prospect.consider(target, 0, WORTHLESS)
    return prospect


def _turns_to_come(fighter: Fighter, target: Fighter, most: i64) -> i64:
    """In halves: how many friendly turns may fall before the target's next one ends."""
    halves: i64 = 0
    for ally in fighter.team:
        if ally.active:
            turns = ally.turns_due - ally.turns_taken
            if ally is fighter:
                turns -= 1
            if turns > 0:
                halves += 2 * turns
            if target.turns_taken:
                halves += 1
            if halves >= most:
                return most
    return halves


def exposing_worth(fighter: Fighter, target: Fighter) -> i64:
    """A frail foe does not last through many attacks."""
    if target.vulnerable == VERY:
        return 0
    most = 3 + 2 * (target.profile.wounds - target.wounds)
    return _VULNERABLE_STEP * _turns_to_come(fighter, target, most) >> 1


def stymying_worth(target: Fighter) -> i64:
    return 0 if target.stymied == VERY else _STYMIED_STEP


def interaction_gains(fighter: Fighter, target: Fighter) -> i64:
    step = min(max(exposing_worth(fighter, target), stymying_worth(target)), _BEST_STEP)
    removed = not target.profile.important and target.scene.rules.players_call_removes_ords
    if removed:
        return packed(step, 2 * step, WHOLE)
    return packed(step, 2 * step, _LOST_TURN + 2 * step)


def resistance(target: Fighter, skill: Skill) -> i64:
    """To an interaction attack."""
    return defense.defense(target, skill) - STEP * target.exposure()
