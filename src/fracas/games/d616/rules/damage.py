"""What a hit does (MM-B32 to MM-B35, MM-B40, MM-B74)."""

from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.options import Option
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.d616.profile import Attack
from fracas.games.d616.rules import conditions, dice, pools
from fracas.games.d616.rules.offers import Offer
from fracas.games.d616.state import Fighter, Opening
from fracas.games.d616.terms import (
    DAMAGE,
    FOCUS,
    HEALTH,
    MELEE,
    PASS,
    Pool,
    Reply,
    half,
)

KNOCKBACK_PER_MULTIPLIER: Final = 5
KNOCKBACK: Final = Reply("knockback", "knock them back")
_KNOCK: Final[list[Option]] = [KNOCKBACK]


@mypyc_attr(acyclic=True)
class Blow:
    """An attack as it was declared."""

    def __init__(self, attacker: Fighter, attack: Attack, targets: list[Fighter]) -> None:
        self.attacker: Final = attacker
        self.attack: Final = attack
        self.targets = targets
        #: Flat damage bought with Focus.
        self.charge: i64 = 0
        self.held_back = attacker.profile.heroic
        #: The other of an entangled pair, if the attacker does not care which is hit.
        self.either: Fighter | None = None
        #: The middle of an area.
        self.center = targets[0].cell
        #: Who have taken a target's place, each with that target's defense (MM-B20, MM-B21).
        self.stand_ins: tuple[tuple[Fighter, int], ...] = ()
        self.troubles: tuple[str, ...] = ()
        self.fixed = False
        #: The roll, once it has hit someone.
        self.hit_with: i64 = 0

    def facts(self) -> object:
        declared = (self.charge, self.held_back, self.either, self.center, self.stand_ins)
        return self.attack, tuple(self.targets), declared


class WhetherToKnockBack(Offer):
    key: ClassVar[str] = "knockback"

    def __init__(self, blow: Blow, victim: Fighter, spaces: i64) -> None:
        super().__init__(blow.attacker, _KNOCK)
        self.attack: Final = blow.attack
        self.victim = victim
        self.spaces = spaces

    def prompt(self) -> str:
        riders = " and ".join(self.attack.on_fantastic)
        instead = f", in place of leaving them {riders}" if riders else ""
        return f"Knock {self.victim} back {self.spaces} spaces{instead}?"


def reduction(victim: Fighter, pool: Pool) -> i64:
    """MM-B34."""
    return victim.health_dr if pool is HEALTH else victim.focus_dr


def net_multiplier(attacker: Fighter, attack: Attack, victim: Fighter) -> i64:
    return attack.multiplier + attacker.extra_multiplier - reduction(victim, attack.armor)


def flat_damage(attacker: Fighter, attack: Attack) -> i64:
    score = attacker.score_with(attack)
    if attacker.in_attack_stance and attack.ability is MELEE:
        return 2 * score  # MM-B66
    return score


def regular_damage(multiplier: i64, marvel: i64, flat: i64) -> i64:
    return max(i64(0), marvel * multiplier + flat) if multiplier > 0 else i64(0)


def scaled(attack: Attack, regular: i64, fantastic: bool) -> i64:
    """MM-B35."""
    if attack.halved:
        return regular if fantastic else half(regular)
    return regular * (attack.fantastic_times if fantastic else attack.times)


def hit(table: Table, blow: Blow, victim: Fighter, roll: i64, fantastic: bool) -> None:
    attacker, attack = blow.attacker, blow.attack
    table.land(attacker, victim)
    blow.hit_with = roll
    if attack.harmful:
        _wound(table, blow, victim, dice.marvel_value(roll), fantastic)
    if victim.concentrating:
        conditions.lose_concentration(table, victim, "defense-stance")  # MM-B66
    if victim.dead:
        attacker.may_repeat = attacker.may_repeat or (fantastic and attack.again)
        return
    if attack.on_hit:
        _inflict(table, blow, victim, attack.on_hit)
    if fantastic and not _knocks_back(table, blow, victim):
        _inflict(table, blow, victim, attack.on_fantastic)
        attacker.may_repeat = attacker.may_repeat or attack.again


def _inflict(table: Table, blow: Blow, victim: Fighter, results: list[str]) -> None:
    for name in results:
        if name != "split":
            conditions.inflict(table, blow.attacker, victim, name, blow.attack.escape)


def _wound(table: Table, blow: Blow, victim: Fighter, marvel: i64, fantastic: bool) -> None:
    attacker, attack = blow.attacker, blow.attack
    multiplier = net_multiplier(attacker, attack, victim)
    if multiplier < 1:
        dr = reduction(victim, attack.armor)
        table.tell(victim, "{who}'s DR {} stops all of the damage", dr, rule="MM-B34")
        return
    flat = Score(flat_damage(attacker, attack), table.listening)
    if attacker.modified:
        attacker.effects.modify(flat, attacker, DAMAGE)
    flat.add(blow.charge, "Focus")
    regular = regular_damage(multiplier, marvel, flat.total)
    sharers: i64 = len(blow.targets) if attack.spread else 1
    amount = (scaled(attack, regular, fantastic) + sharers - 1) // sharers  # MM-B37
    working = ""
    if table.listening:
        working = _working(attack, victim, multiplier, marvel, flat, fantastic)
        working += f", shared by {sharers}" if sharers > 1 else ""
    if attack.splits_on_hit or (fantastic and attack.splits_on_fantastic):
        amount, working = half(amount), f"{working}, half to each pool"  # MM-B61
        other = FOCUS if attack.pool is HEALTH else HEALTH
        suffer(table, victim, other, amount, working, blow.held_back)
    lost = suffer(table, victim, attack.pool, amount, working, blow.held_back)
    if lost and attack.close and victim.profile.when_hurt:
        unreduced = multiplier + reduction(victim, attack.armor)
        unsoaked = regular_damage(unreduced, marvel, flat.total)
        victim.find_opening(Opening(attacker, "hurt", unsoaked))


def _working(
    attack: Attack, victim: Fighter, multiplier: i64, marvel: i64, flat: Score, fantastic: bool
) -> str:
    dr = reduction(victim, attack.armor)
    times = f"({multiplier + dr} - DR {dr})" if dr else str(multiplier)
    extras = "".join([f" {amount:+} {name}" for amount, name in flat.modifiers or ()])
    sums = f"{marvel} x {times} {'-' if flat.base < 0 else '+'} {abs(flat.base)}{extras}"
    if attack.halved:
        return sums if fantastic else f"{sums}, halved"
    factor = attack.fantastic_times if fantastic else attack.times
    return sums + ["", "", ", doubled", ", tripled"][factor]


def suffer(
    table: Table, victim: Fighter, pool: Pool, amount: i64, working: str, held_back: bool
) -> i64:
    """Take damage, of which a ward may soak some or all (MM-B74). Gives what was lost."""
    ward = victim.ward if pool is HEALTH else i64(0)
    if ward and amount:
        soaked = min(amount, ward) if victim.scene.rules.ward_passes_surplus else amount
        table.tell(victim, "{who}'s ward soaks {} of {} damage", soaked, amount)
        if amount > ward:
            conditions.lose_concentration(table, victim, "ward")
        if soaked == amount:
            return 0
        amount -= soaked
        if table.listening:
            working = f"{working}, less {soaked}"
    return pools.lose(table, victim, pool, amount, working, held_back)


def _knocks_back(table: Table, blow: Blow, victim: Fighter) -> bool:
    """MM-B40."""
    attacker, attack = blow.attacker, blow.attack
    physical = attack.close and attack.harmful and attack.pool is HEALTH
    if not (attacker.profile.mighty and physical and victim.active):
        return False
    spaces = KNOCKBACK_PER_MULTIPLIER * net_multiplier(attacker, attack, victim)
    if spaces <= 0 or table.choose(WhetherToKnockBack(blow, victim, spaces)) is PASS:
        return False
    flown = _push(attacker, victim, spaces)
    stopped = "" if flown == spaces else f" of {spaces}, and is stopped"
    table.tell(victim, "{who} is knocked back {} spaces{}", flown, stopped)
    conditions.lose_concentration(table, victim)
    conditions.break_stretched_holds(table, victim)
    return True


def _push(attacker: Fighter, victim: Fighter, spaces: i64) -> i64:
    """Straight away from the attacker, until something is in the way."""
    ground = victim.scene.ground
    grid, start, cell = ground.grid, victim.cell, victim.cell
    behind = attacker.cell if attacker.cell != start else start - grid.steps[attacker.facing]
    gap = grid.distance(behind, start)
    flown: i64 = 0
    while flown < spaces:
        further = grid.along(behind, start, gap + flown + 1, gap)
        if not ground.terrain.is_open(further):
            break
        if ground.occupant(further, victim) is not None and ground.is_cluttered(further, victim):
            break
        cell, flown = further, flown + 1
    ground.put(victim, cell)
    return flown
