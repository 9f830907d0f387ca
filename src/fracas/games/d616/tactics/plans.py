"""Finding the best attack that a turn allows."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core import pursuit
from fracas.core.options import Option
from fracas.games.d616.profile import Attack, Power
from fracas.games.d616.rules import damage, defense, focus, interrupts
from fracas.games.d616.state import Fighter
from fracas.games.d616.tactics import footwork, worth
from fracas.games.d616.terms import DODGING, DONE, PARALYZED, STUNNED

#: What being near adds to a foe's claim, so that of two like foes the nearer is chosen.
_NEARNESS: Final = 500


@mypyc_attr(acyclic=True)
class Plan:
    """The best thing found so far."""

    def __init__(self) -> None:
        self.choice: Option = DONE
        self.worth: i64 = 0
        self.target: Fighter | None = None
        self.attack: Attack | None = None
        #: How near to come first; -1 if there is no need to move.
        self.gap: i64 = -1

    def consider(self, choice: Option, value: i64, target: Fighter | None) -> bool:
        if value <= self.worth:
            return False
        self.choice, self.worth, self.target = choice, value, target
        self.attack, self.gap = None, -1
        return True


class Memo:
    """Keeps what has been worked out, from the choice of an action to the questions after it."""

    def __init__(self) -> None:
        self.fighter: Fighter | None = None
        self.menu: i64 = 0
        self.moves: i64 = 0
        self.spaces: i64 = 0
        self.foe: Fighter | None = None
        #: The power of the best attack on the mark, if one has been found, and its `Plan.gap`.
        self.power: Option | None = None
        self.gap: i64 = -1

    def mark(self, fighter: Fighter) -> Fighter | None:
        menu = fighter.scene.menus
        if fighter is not self.fighter or menu != self.menu or fighter.moves != self.moves:
            self.fighter, self.menu, self.moves = fighter, menu, fighter.moves
            self.spaces = footwork.stride(fighter)
            self.foe, self.power = mark(fighter, self.spaces), None
        return self.foe

    def attack_the_mark(self, fighter: Fighter, foe: Fighter) -> Plan:
        """Call `mark` first."""
        plan = best_attack(fighter, foe, self.spaces)
        if plan.attack is not None:
            self.power, self.gap = plan.choice, plan.gap
        return plan


def mark(fighter: Fighter, spaces: i64) -> Fighter | None:
    """The foe to go for: the most dangerous for the harm that would stop them, within a move."""
    attack = fighter.profile.signature
    best: Fighter | None = None
    most: i64 = -1
    for foe in fighter.foes:
        if not foe.active:
            continue
        gap = fighter.distance_to(foe)
        claim: i64 = 1
        if fighter.aims is not None:
            claim = pursuit.claim(fighter, foe)
        nearness = max(0, _NEARNESS - gap)
        value: i64 = 0
        if gap <= attack.furthest + spaces:
            value = _appeal(fighter, attack, foe, gap > attack.range + spaces)
        if (value + nearness) * claim <= most:
            continue  # Walls and screens are slow to look for, and can only make it less.
        if value and not fighter.scene.ground.sees(fighter, foe):
            value = 0
        if value > most and not attack.close and would_turn_a_shot(foe, fighter):
            value >>= 2
        value = (value + nearness) * claim
        if value > most:
            best, most = foe, value
    return best


def _appeal(fighter: Fighter, attack: Attack, foe: Fighter, long_range: bool) -> i64:
    multiplier = damage.net_multiplier(fighter, attack, foe)
    if multiplier < 1:
        return 0
    plight = foe.afflictions()
    ease = 20 + attack.score - i64(foe.profile.defenses[attack.defense.index])
    if plight & (STUNNED | PARALYZED):
        ease += 4
    if plight & DODGING:
        ease -= 4
    if long_range:
        ease -= 4
    harm = (multiplier * max(2, min(14, ease))) << 8
    return worth.damage_worth(foe, attack.pool, harm) + _NEARNESS


def would_turn_a_shot(foe: Fighter, shooter: Fighter) -> bool:
    """The foe could skulk behind one of the shooter's side, and has shown the cunning to."""
    cunning = foe.has_skulked or foe.maneuvered or foe.focus_spent > 0
    if not (cunning and interrupts.can_step(foe)):
        return False
    for ally in shooter.own_side:
        if ally.active and ally is not shooter and foe.distance_to(ally) <= foe.profile.reach:
            return True
    return False


def best_attack(fighter: Fighter, foe: Fighter, spaces: i64) -> Plan:
    plan = Plan()
    if fighter.scene.ground.sees(fighter, foe):
        _weigh(plan, fighter, fighter.profile.attacks, foe, spaces, False)
    return plan


def weigh_power(plan: Plan, fighter: Fighter, power: Power, foe: Fighter) -> None:
    """One that can be used, from where the fighter stands."""
    _weigh(plan, fighter, power.attacks, foe, 0, True)


def _weigh(
    plan: Plan, fighter: Fighter, attacks: list[Attack], foe: Fighter, spaces: i64, usable: bool
) -> None:
    """With so many spaces to spare for closing in."""
    now = fighter.distance_to(foe)
    tried_close: Power | None = None
    looked_for_a_screen = screened = False
    for attack in attacks:
        gap = now if attack.power.movement else max(min(now, attack.easy_range), now - spaces)
        if gap > attack.furthest or gap < attack.nearest:
            continue
        if plan.attack is not None and (attack.superseded or _is_outclassed(attack, plan.attack)):
            continue
        if attack.close and attack.power is tried_close:
            continue
        if attack.ability.physical and fighter.afflictions() & PARALYZED:
            continue
        if not (usable or _can_use(fighter, attack.power)):
            continue
        if attack.close:
            tried_close = attack.power
        elif not attack.covers_area:
            if not looked_for_a_screen:
                looked_for_a_screen, screened = True, would_turn_a_shot(foe, fighter)
            if screened:
                continue
        value = _net_worth(fighter, attack, foe, gap, gap < now)
        if foe.in_a_hold and value > plan.worth and not attack.covers_area:
            value -= _cost_of_strays(fighter, attack, foe, gap)
        if plan.consider(attack.power, value, foe):
            plan.attack, plan.gap = attack, gap if gap < now else i64(-1)


def _can_use(fighter: Fighter, power: Power) -> bool:
    has_time = not power.movement or (fighter.spent == 0 and fighter.moves > 0)
    return has_time and focus.forbids_power(fighter, power) is None


def _net_worth(fighter: Fighter, attack: Attack, foe: Fighter, gap: i64, moves: bool) -> i64:
    """On all whom it covers, less the Focus that it takes."""
    paid = attack.power.cost
    charge: i64 = 0
    if attack.focus_per_damage:
        paid = worth.affordable_charge(fighter, attack.power)
        charge = paid // attack.focus_per_damage
    if not worth.can_spare(fighter, paid):
        return 0
    edges = worth.own_edges(fighter, attack.ability.physical)
    value = worth.attack_worth(fighter, attack, foe, gap, edges, charge)
    if attack.covers_area or (attack.targets > 1 and not attack.spread):
        value = value * _quarters_covered(fighter, attack, foe, moves) >> 2
    return value - worth.focus_price(fighter, paid)


def _cost_of_strays(fighter: Fighter, attack: Attack, foe: Fighter, gap: i64) -> i64:
    edges = worth.own_edges(fighter, attack.ability.physical)
    cost: i64 = 0
    for partner in defense.entangled_with(foe, fighter):
        if partner.side == fighter.side and partner.active:
            cost += worth.stray_cost(fighter, attack, foe, partner, gap, edges)
    return cost


def _is_outclassed(attack: Attack, rival: Attack) -> bool:
    """It is so much weaker than one that is at hand, with nothing to make up for it."""
    special = attack.covers_area or attack.hit_conditions != 0 or attack.pool is not rival.pool
    return not special and rival.harmful and 4 * attack.strength < 3 * rival.strength


def _quarters_covered(fighter: Fighter, attack: Attack, first: Fighter, moves: bool) -> i64:
    """Four for the chosen foe and two for each other, less six for each ally in a blast."""
    foes: i64 = 0
    allies: i64 = 0
    for other in fighter.scene.fighters if attack.grenade else fighter.foes:
        if other is first or not other.active:
            continue
        if attack.covers_area and not attack.close:
            covered = first.distance_to(other) <= attack.radius
        elif moves and attack.close:
            covered = first.distance_to(other) < attack.furthest
        else:
            covered = fighter.distance_to(other) <= attack.furthest
        if covered and other.side != fighter.side:
            foes += 1
        elif covered:
            allies += 1
        if not attack.covers_area and foes == attack.targets - 1:
            break
    return max(0, 4 + 2 * foes - 6 * allies)
