"""One hit, from its damage roll to all that it does to the victim (GU-B31)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.effects import TURN_END, Effect
from fracas.core.table import Table
from fracas.games.gurps.rules import afflictions, berserk, body, hands, survival, wounding
from fracas.games.gurps.rules.anatomy import (
    ARMS,
    AT_TORSO,
    EYES,
    FIRST_ODD_PART,
    GROIN,
    LEFT_ARM,
    LEGS,
    MANY_LEGS,
    ODD_LIMB,
    RIGHT_ARM,
    RIGHT_EYE,
    TAIL,
    WING,
    Location,
)
from fracas.games.gurps.rules.criticals import ORDINARY
from fracas.games.gurps.rules.rolls import SUCCESS, check
from fracas.games.gurps.rules.weapons import Damage, scaled_damage
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import (
    CRUSHING,
    CUTTING,
    DAMAGE_ROLL,
    DR,
    DX,
    FATIGUE,
    SITTING,
    TIMES_ONE,
    WILL_ROLL,
)

#: GU-B125: a limb is numb for this many seconds less HT, and at least for the minimum.
NUMB_SECONDS: Final = 16
LEAST_NUMB_SECONDS: Final = 2
#: GU-P22.
CRIPPLED_TAIL: Final = "crippled tail"


@mypyc_attr(acyclic=True)
class Hit:
    """Damage on its way to one place on one victim. Rules set whatever is out of the ordinary."""

    def __init__(self, victim: Fighter, damage: Damage, location: Location) -> None:
        self.victim = victim
        self.damage = damage
        self.location = location
        self.critical = ORDINARY
        #: What dealt it, in case that is the victim's weakness.
        self.nature = ""
        self.strong = False
        #: What a change in the attacker's ST adds.
        self.might: i64 = 0
        self.halved = False
        #: GU-B68: pellets that land as one multiply both damage and DR.
        self.mass: i64 = 1
        self.cover_dr: i64 = 0
        self.chink = False
        #: A hit on the whole body; and a follow-up, which meets no DR.
        self.area = False
        self.inside = False
        #: The figure is injury already, and takes no multiplier either.
        self.final = False
        #: Who pushes the victim back, if it can push at all.
        self.pusher: Fighter | None = None


def roll_damage(table: Table, roller: Fighter, hit: Hit) -> i64:
    damage, critical = hit.damage, hit.critical
    rolled = 6 * damage.count
    if damage.dice is not None and not critical.highest:
        rolled = table.roll(roller, DAMAGE_ROLL, damage.dice)
    score = table.score(roller, DAMAGE_ROLL, rolled if damage.count else damage.adds)
    score.add(damage.adds if damage.count else 0, "weapon")
    if hit.strong:
        score.add(wounding.strong_bonus(damage.count), "strong")
    score.add(hit.might, "ST")
    least = wounding.least_damage(damage.type)
    times = damage.times * critical.times * hit.mass
    total = max(least, score.total) * times
    if hit.halved:
        total = max(least, total >> 1)
    if table.listening:
        steps = [
            f"rolls {table.rolled}" if damage.dice and not critical.highest else str(score.base)
        ]
        steps += [
            f"{amount:+} {name}".removesuffix(" weapon") for amount, name in score.modifiers or ()
        ]
        steps += [f"x{times}"] * (times > 1) + ["halved"] * hit.halved
        verdict = f"{total} {damage.type}"
        table.explain("roll", roller, f"Damage {damage.text}", ", ".join(steps), verdict)
    return total


def armor_against(hit: Hit) -> i64:
    victim, kind = hit.victim, hit.damage.type
    if hit.inside or hit.critical.ignores_dr:
        return 0
    if hit.area:
        dr = max(0, wounding.area_dr(victim.profile, kind) + victim.bonus(DR))
        return dr if hit.damage.explosive else wounding.divided(dr, hit.damage)
    dr = max(0, victim.profile.dr[hit.location.place][kind.index] + victim.bonus(DR))
    if hit.chink:
        dr >>= 1  # GU-B86
    dr = wounding.divided((dr + hit.cover_dr) * hit.mass, hit.damage)
    if hit.critical.halves_dr_down:
        return dr >> 1
    return (dr + 1) >> 1 if hit.critical.halves_dr_up else dr


def suffer(table: Table, hit: Hit, rolled: i64) -> bool:
    """Apply so much basic damage, and say whether any got through."""
    victim, kind = hit.victim, hit.damage.type
    profile = victim.profile
    if not profile.human:
        hit.location = profile.body.nearest(hit.location)
    location = hit.location
    dr = armor_against(hit)
    through = rolled > dr and hit.damage.wounds
    penetrating = (rolled - dr) * _vulnerability(hit) if profile.odd_wounds else rolled - dr
    injury = wounding.injury_from(
        profile, hit.damage, location, penetrating, hit.area or hit.damage.explosive
    )
    if hit.final:
        injury = rolled
    elif not through and profile.flexible[location.place] and not hit.inside and hit.damage.wounds:
        injury = wounding.blunt_trauma(kind, max(0, rolled - hit.cover_dr))
    if kind is FATIGUE:
        table.tell(victim, "{who} takes {} fatigue damage against DR {}", rolled, dr)
        if injury:
            survival.lose_fp(table, victim, injury)
    else:
        if table.listening:
            _tell_of_injury(table, hit, rolled, dr, injury)
        if injury:
            _wound(table, hit, injury, through)
    upset = injury > 0
    if hit.pusher is not None and (kind is CRUSHING or (kind is CUTTING and not through)):
        upset = knock_back(table, victim, hit.pusher, rolled * hit.damage.knockback) or upset
    if hit.critical is not ORDINARY and victim.active:
        _critical_side_effects(table, hit, through)
    if upset:
        body.distract(table, victim)
    return through


def hurt(table: Table, victim: Fighter, damage: Damage, location: Location, injury: i64) -> None:
    """Injury that no armor stops, such as a strain."""
    hit = Hit(victim, damage, location)
    hit.inside = hit.final = True
    suffer(table, hit, injury)


def _hp_lost(hit: Hit, injury: i64) -> i64:
    """GU-B83: a limb can lose only so much."""
    limit = wounding.crippling_injury(hit.victim.profile, hit.location)
    return min(injury, limit) if limit and hit.location.limb else injury


def _tell_of_injury(table: Table, hit: Hit, rolled: i64, dr: i64, injury: i64) -> None:
    victim, lost = hit.victim, _hp_lost(hit, injury)
    steps = [f"{rolled} {hit.damage.type}" + (f" less DR {dr}" if dr else "")]
    if rolled > dr and not hit.final and hit.damage.wounds:
        factor = wounding.multiplier(victim.profile, hit.damage, hit.location)
        times = _vulnerability(hit)
        steps += [f"Vulnerability x{times}"] * (times > 1)
        steps += [f"x{factor / TIMES_ONE:.2g}"] * (factor != TIMES_ONE)
        steps += ["Injury Tolerance"] * (injury < (rolled - dr) * times * factor // TIMES_ONE)
    steps += ["blunt trauma"] * (injury > 0 and rolled <= dr)
    steps += [f"{injury} capped for a limb"] * (lost < injury)
    verdict = (
        f"{lost} injury, HP {victim.hp - lost} of {victim.profile.hp}" if lost else "no injury"
    )
    table.explain("harm", victim, f"{victim}'s {hit.location}", ", ".join(steps), verdict)


def _wound(table: Table, hit: Hit, injury: i64, through: bool) -> None:
    victim, location = hit.victim, hit.location
    profile = victim.profile
    lost = _hp_lost(hit, injury)
    victim.hp -= lost
    victim.unaware = False
    crippled = _cripple(table, victim, location, injury)
    if profile.odd_wounds and _is_among(hit, profile.banes):  # GU-P14
        victim.unhealing += lost
    weakness = profile.durable and _is_among(hit, profile.weakness)
    survival.face_death(table, victim, lost, weakness)  # GU-C24
    if not victim.active:
        return
    if victim.stun is not None:
        afflictions.rouse(table, victim)
    if profile.self_control:
        berserk.provoke(table, victim, lost)
    if wounding.feels_pain(profile) and not victim.berserk:
        victim.pain += lost
        low_blow = hit.damage.type is CRUSHING and profile.male
        low_blow = low_blow and wounding.place_struck(profile, location) == GROIN  # GU-B81
        if low_blow or profile.low_pain_threshold or (hit.critical.numbs and through):
            victim.sharp_pain += lost
    if profile.durable or victim.berserk:
        pass
    elif crippled or wounding.is_major(profile, lost) or (hit.critical.major and through):
        table.tell(victim, "It is a major wound")
        survival.resist_knockdown(
            table, victim, wounding.knockdown_penalty(profile, location), location.label
        )
    elif wounding.jars(profile, location, lost):
        survival.resist_knockdown(table, victim, 0, location.label)
    if victim.aim is not None:  # GU-A14
        score = table.score(victim, WILL_ROLL, profile.will)
        if check(table, victim, WILL_ROLL, score, "{who} tries to keep the aim") > SUCCESS:
            victim.aim = None
    if victim.charge is not None:
        _hold_on_to_missile(table, victim)


def _hold_on_to_missile(table: Table, caster: Fighter) -> None:
    """GU-M12."""
    charge = caster.charge
    spell = None if charge is None else caster.profile.spells.get(charge.spell)
    if charge is None or spell is None or spell.kind != "missile":
        return
    score = table.score(caster, WILL_ROLL, caster.profile.will)
    if check(table, caster, WILL_ROLL, score, "{who} tries to keep hold of {}", spell) > SUCCESS:
        caster.charge = None
        table.tell(caster, "{} goes off in {who}'s hand", spell)
        if spell.damage:
            hit = Hit(caster, scaled_damage(spell.damage, charge.levels), AT_TORSO)
            suffer(table, hit, roll_damage(table, caster, hit))


def _is_among(hit: Hit, harms: list[str]) -> bool:
    return wounding.is_among(harms, hit.damage, hit.nature)


def _vulnerability(hit: Hit) -> i64:
    """GU-P18."""
    worst = 1
    for harms, times in hit.victim.profile.vulnerabilities:
        if times > worst and _is_among(hit, harms):
            worst = times
    return worst


def _cripple(table: Table, victim: Fighter, location: Location, injury: i64) -> bool:
    """GU-B83 to B85."""
    needed = wounding.crippling_injury(victim.profile, location)
    if not needed or injury < needed:
        return False
    part = location.part or (EYES & ~victim.crippled if victim.crippled & RIGHT_EYE else RIGHT_EYE)
    if part == MANY_LEGS:
        part = FIRST_ODD_PART << min(victim.legs_lost(), victim.profile.legs - 1)
    destroyed = injury >= 2 * needed
    fresh = part & ~victim.crippled != 0
    if fresh or (destroyed and part & ~victim.destroyed):
        verb = "destroyed" if destroyed else "crippled" if location.limb else "blinded"
        table.tell(victim, "{who}'s {} is {}", location, verb)
    victim.crippled |= part
    if destroyed:
        victim.destroyed |= part
    if location.limb == ODD_LIMB:
        lose_odd_part(table, victim, part)
    else:
        lose_limb(table, victim, location.limb)
    return fresh


def lose_odd_part(table: Table, victim: Fighter, part: i64) -> None:
    """GU-P17, GU-P21, GU-P22."""
    if part == TAIL:
        afflictions.lift(victim, CRIPPLED_TAIL)
        victim.effects.add(Effect(CRIPPLED_TAIL, victim, on=DX, amount=-2 if victim.height else -1))
    elif part == WING:
        if victim.height:
            body.knock_over(table, victim)
    else:
        lose_limb(table, victim, victim.useless_limbs() & LEGS)


def lose_limb(table: Table, victim: Fighter, limb: i64) -> None:
    """GU-B84."""
    if limb & ARMS:
        hands.lose_use_of(table, victim, limb)
        victim.holding_arms &= ~limb
        if not victim.holding_arms:
            body.release(victim)
    elif limb & LEGS and victim.posture is not SITTING and not victim.height:
        body.knock_over(table, victim)


def numb(table: Table, victim: Fighter, location: Location, seconds: i64) -> None:
    """A limb that no human has does not go numb."""
    if location.limb == ODD_LIMB or victim.profile.body.nearest(location) is not location:
        return
    victim.effects.add(Effect(location.numbness, victim, ends=TURN_END, left=seconds))
    table.tell(victim, "{who}'s {} is useless for {} seconds", location, seconds)
    lose_limb(table, victim, location.limb)


def _critical_side_effects(table: Table, hit: Hit, through: bool) -> None:
    victim, critical = hit.victim, hit.critical
    if critical.numbs and through and hit.location.limb and not victim.profile.diffuse:
        numb(table, victim, hit.location, max(LEAST_NUMB_SECONDS, NUMB_SECONDS - victim.profile.ht))
    if critical.marks and through:
        if hit.damage.type is CRUSHING:
            victim.deafened = True
        else:
            victim.scarred = True
    if critical.dazes:
        victim.dazed = True
    if critical.drops:
        first = RIGHT_ARM if victim.held_by(RIGHT_ARM) is not None else LEFT_ARM
        hands.drop_from(table, victim, first if critical.drops == 1 else ARMS)


def knock_back(table: Table, victim: Fighter, pusher: Fighter, rolled: i64) -> bool:
    """GU-B91. A wall or another fighter stops the slide, but not the risk of a fall."""
    profile, ground = victim.profile, victim.scene.ground
    yards = rolled // max(1, (victim.strength() if profile.st else profile.hp) - 2)
    if not yards or not victim.active:
        return False
    same_hex = pusher.cell == victim.cell
    direction = pusher.facing if same_hex else ground.grid.direction(pusher.cell, victim.cell)
    step, start = ground.grid.steps[direction], victim.cell
    for _ in range(yards):
        if not ground.is_free(victim.cell + step, victim):
            break
        ground.put(victim, victim.cell + step)
    table.tell(victim, "{who} is knocked back {} {}", yards, "yard" if yards == 1 else "yards")
    if victim.cell != start:
        body.untangle(victim)
    if not body.keeps_footing(table, victim, profile.balance, 1 - yards, "distance"):
        body.knock_over(table, victim)
    return True
