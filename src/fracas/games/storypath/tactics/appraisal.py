"""What attacks are worth to a bot, in thousandths of a point of damage."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core import pursuit
from fracas.core.limits import MAX_DICE
from fracas.games.storypath.profile import Mode
from fracas.games.storypath.rules import attack, cover, rolls, targets
from fracas.games.storypath.state import NONE, Fighter
from fracas.games.storypath.terms import (
    ADDS_DAMAGE,
    ATTACK,
    CLOSE,
    MEDIUM,
    PRONE,
    RUSH,
    SHORT,
    Action,
    Does,
)

#: More hits than any attack has to spare.
NEVER: Final = 99
#: A sure hit, with a sure Critical.
_MOST_DAMAGE: Final = 2_000


def hits_from(dice: i64) -> i64:
    """The likeliest hits of so many dice."""
    return (2 * dice + 2) // 5


def likely_defense(target: Fighter) -> i64:
    if target.defended or target.pinned or not target.profile.rolls_defense:
        return target.defense()
    return target.defense() + hits_from(target.profile.guard.dice)


def price_of(attacker: Fighter, mode: Mode, does: Does) -> i64:
    """The spare hits that the cheapest Trick of a kind takes."""
    least: i64 = NEVER
    for trick in attacker.profile.tricks_that(does):
        least = min(least, mode.price(trick))
    return least


def expected(attacker: Fighter, target: Fighter, mode: Mode, action: Action, defense: i64) -> i64:
    """The damage of one attack against that Defense."""
    band = targets.striking_band(attacker.range_to(target), mode, action)
    dice = attacker.dice(targets.attack_knack(attacker, mode, band, action))
    pool = attacker.profile.faces.pool(min(dice, MAX_DICE))
    bonus = max(mode.enhancement, attacker.profile.enhancement)
    if attack.has_opening(attacker, target):
        bonus = max(bonus, target.opening)
    net = rolls.advantage(attacker, target)
    bonus += attacker.level().enhancement + min(net, 0) + rolls.advantage_enhancement(attacker, net)
    need = defense + targets.point_blank(mode, band) + attack.soft_armor(target, mode) - bonus
    least: i64 = 1
    if action is RUSH:
        least = attack.rush_difficulty(target)
        need += least
    critical = need + price_of(attacker, mode, ADDS_DAMAGE)
    return pool.reaches(max(least, need)) + pool.reaches(max(least, critical))


def toughness(target: Fighter) -> i64:
    """The damage that it would take to put her out, cover aside."""
    return target.profile.limit - target.injuries + target.armor


def reach_of(fighter: Fighter) -> i64:
    """The farthest band that a weapon in her hands can attack."""
    farthest: i64 = CLOSE
    for mode in fighter.profile.modes:
        if fighter.holds(mode):
            farthest = max(farthest, mode.reach)
    return farthest


def threatens(foe: Fighter, fighter: Fighter) -> bool:
    """The foe could attack her on its next turn."""
    if foe.grip is not None:
        return foe.grip is fighter
    band = foe.range_to(fighter)
    return (band <= MEDIUM and not foe.has(PRONE)) or band <= reach_of(foe)


def gain_by_holding(attacker: Fighter, target: Fighter) -> i64:
    """How many more dice a grapple would take from the target's attacks than from her own."""
    return _lost_in_a_hold(target) - _lost_in_a_hold(attacker)


def _lost_in_a_hold(fighter: Fighter) -> i64:
    best = fighter.profile.favorite
    lost = fighter.dice(best.knacks[SHORT]) - fighter.dice(fighter.profile.wrestling)
    return lost if best.melee else lost + 2 * best.enhancement


@mypyc_attr(acyclic=True)
class Plan:
    """The best target for one kind of attack."""

    def __init__(self, attacker: Fighter, action: Action) -> None:
        self.target: Fighter | None = None
        self.worth: i64 = -1
        mode: Mode | None = None
        last_band: i64 = CLOSE
        reusable = False
        for foe in attacker.scene.fighters:
            if not attacker.is_foe(foe) or (attacker.grip is not None and attacker.grip is not foe):
                continue
            if action is not ATTACK and targets.cannot_attack(attacker, foe, action) is not None:
                continue
            # Foes in the open at one range call for the same weapon.
            plain = foe.cover == NONE and not attacker.scene.obstacles
            band = attacker.range_to(foe)
            if not (plain and reusable and band == last_band):
                mode, last_band, reusable = targets.best_mode(attacker, foe, action), band, plain
            if mode is not None:
                self._consider(attacker, foe, mode, action)

    def _consider(self, attacker: Fighter, foe: Fighter, mode: Mode, action: Action) -> None:
        """Damage counts for most against whoever is most dangerous and soonest put out."""
        left = toughness(foe) + cover.protection(foe, attacker, mode)
        menace = foe.profile.menace
        if attacker.aims is not None:
            menace *= pursuit.claim(attacker, foe)
        if _MOST_DAMAGE * menace > self.worth * left or self.target is None:
            worth = expected(attacker, foe, mode, action, likely_defense(foe)) * menace // left
            if worth > self.worth:
                self.target, self.worth = foe, worth
