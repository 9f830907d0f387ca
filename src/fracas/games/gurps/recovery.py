"""First aid, waking and healing between fights (GU-R02 to GU-R11)."""

from typing import Final

from fracas.core.grid import NOWHERE
from fracas.core.score import Kind
from fracas.core.table import Table
from fracas.games.gurps.rules import body, casting, hands, healing, injury, survival
from fracas.games.gurps.rules.anatomy import (
    EYES,
    FIRST_ODD_PART,
    LEFT_ARM,
    LEGS,
    LIMB_LOCATIONS,
    MANY_LEGS,
    RIGHT_EYE,
    TAIL,
    WING,
)
from fracas.games.gurps.rules.conditions import COLLAPSED, DEAD, MORTALLY_WOUNDED, UNCONSCIOUS
from fracas.games.gurps.rules.rolls import CRITICAL, FUMBLE, ONE_D, SUCCESS, check
from fracas.games.gurps.rules.weapons import UNLIMITED
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import (
    BROKEN,
    CHANCE_ROLL,
    CONSCIOUSNESS_ROLL,
    DEATH_ROLL,
    RECOVERY_ROLL,
    SITTING,
    STANDING,
    STOWED,
    WITS_ROLL,
)

# In minutes.
HOUR: Final = 60
DAY: Final = 24 * HOUR
PER_FP: Final = 10
#: GU-R05, by the least skill with Recover Energy.
PER_FP_BY_MAGIC: Final = {20: 2, 15: 5}
TO_COME_ROUND: Final = 15
PER_MORTAL_ROLL: Final = 30
PER_COMA_ROLL: Final = 12 * HOUR

#: GU-R04, by the highest TL that a row covers: minutes for each patient, and what is added to 1d.
FIRST_AID_TABLE: Final = {
    1: (30, -4),
    3: (30, -3),
    4: (30, -2),
    5: (20, -2),
    7: (20, -1),
    8: (10, 0),
    12: (10, 1),
}
BOTCHED_AID: Final = 2
#: With less skill than this, a medic does more harm than good.
LEAST_MEDIC: Final = 7

_PARTS: Final = {location.part: location.label for location in LIMB_LOCATIONS}
_PARTS.update({RIGHT_EYE: "right eye", EYES & ~RIGHT_EYE: "left eye", WING: "wing", TAIL: "tail"})
_PARTS.update({FIRST_ODD_PART << leg: "leg" for leg in range(MANY_LEGS.bit_count())})


def pause(table: Table, fighters: list[Fighter], minutes: int) -> None:
    for fighter in fighters:
        healing.regenerate(table, fighter, 60 * minutes)  # GU-R11
    _give_first_aid(table, fighters, minutes, fighters[0].scene.rules.first_aid_tl)
    _heal_by_magic(table, fighters, minutes)
    for fighter in fighters:
        _pass_time(table, fighter, minutes)


def _heal(table: Table, fighter: Fighter, amount: int, most: int, how: str) -> None:
    """GU-R03: each full 10 HP is one multiple of any healing."""
    amount = min(most, amount * healing.scale(fighter))
    fighter.hp += amount
    fighter.unhealing = min(fighter.unhealing, fighter.harm())
    table.tell(
        fighter, "{who} regains {} HP {}, to {} of {}", amount, how, fighter.hp, fighter.profile.hp
    )


def _untended(fighter: Fighter) -> int:
    return 0 if fighter.dead else max(0, fighter.harm() - fighter.tended)


def _give_first_aid(table: Table, fighters: list[Fighter], minutes: int, tech_level: int) -> None:
    """GU-R04: the best medics take the worst hurt, for as long as there is time."""
    awake = sorted([each for each in fighters if each.active], key=lambda f: -f.profile.first_aid)
    if not awake:
        return
    each_takes, adds = next(row for last, row in FIRST_AID_TABLE.items() if tech_level <= last)
    patients = sorted(filter(_untended, fighters), key=_health_left)
    medics = [each for each in awake if each.profile.first_aid >= LEAST_MEDIC]
    turns = [medic for medic in medics for _ in range(min(len(patients), minutes // each_takes))]
    for place, patient in enumerate(patients):
        if place < len(turns):
            _treat_shock(table, turns[place], patient, adds)
        else:
            _heal(table, patient, 1, _untended(patient), "from bandages")
        patient.tended = patient.harm()


def _treat_shock(table: Table, medic: Fighter, patient: Fighter, adds: int) -> None:
    """What it restores includes the point for bandaging."""
    score = table.score(medic, WITS_ROLL, medic.profile.first_aid)
    grade = check(table, medic, WITS_ROLL, score, "{who} gives first aid to {}", patient)
    if grade == FUMBLE:
        patient.hp -= BOTCHED_AID
        table.tell(patient, "{who} loses {} HP, leaving {}", BOTCHED_AID, patient.hp)
        survival.face_death(table, patient, BOTCHED_AID)
    elif grade > SUCCESS:
        _heal(table, patient, 1, _untended(patient), "from bandages")
    elif grade == CRITICAL:
        _heal(table, patient, 6 + adds, _untended(patient), "from first aid")
    else:
        amount = max(1, table.roll(medic, CHANCE_ROLL, ONE_D) + adds)
        table.report(medic, None, f"{amount} HP", "The treatment is worth 1d{:+}", adds)
        _heal(table, patient, amount, _untended(patient), "from first aid")


def _heal_by_magic(table: Table, fighters: list[Fighter], minutes: int) -> None:
    """GU-R11: the worst hurt first, and with no more FP than the pause will give back."""
    for caster in [each for each in fighters if each.active and each.profile.spells]:
        keep_fp = max(1, caster.profile.fp - minutes // _per_energy(caster))
        for subject in sorted(fighters, key=_health_left):
            while casting.tend(table, caster, subject, keep_fp):
                pass


def _health_left(fighter: Fighter) -> float:
    return float(fighter.hp) / float(fighter.profile.hp)


def _rolls_ht(table: Table, fighter: Fighter, kind: Kind, template: str, about: str = "") -> int:
    profile = fighter.profile
    score = survival.health(table, fighter, kind)
    if kind is DEATH_ROLL:
        score.add(profile.hard_to_kill, "Hard to Kill")
        score.add(-profile.easy_to_kill, "Easy to Kill")
    return check(table, fighter, kind, score, template, about)


def _pass_time(table: Table, fighter: Fighter, minutes: int) -> None:
    if fighter.fate is MORTALLY_WOUNDED:
        _linger(table, fighter, minutes)
    if fighter.dead or fighter.fate is MORTALLY_WOUNDED:
        return
    steady = not fighter.active or fighter.hp >= fighter.woke_at
    _recover_fp(table, fighter, minutes)
    if not fighter.active:
        _come_round(table, fighter, minutes)
    for _ in range(minutes // DAY if fighter.active else 0):
        if not fighter.harm():
            break
        if _rolls_ht(table, fighter, RECOVERY_ROLL, "{who} rests for a day") <= SUCCESS:
            _heal(table, fighter, 1, fighter.harm(), "by resting")  # GU-R07
    if not fighter.harm():
        _mend(table, fighter)
    if fighter.active:
        fighter.woke_at = min(1, fighter.hp) if steady else 1
        _see_to_weapons(table, fighter)
    fighter.tended = min(fighter.tended, fighter.harm())


def _linger(table: Table, fighter: Fighter, minutes: int) -> None:
    """GU-R09."""
    for _ in range(minutes // PER_MORTAL_ROLL):
        grade = _rolls_ht(table, fighter, DEATH_ROLL, "{who} clings to life for half an hour")
        if grade > SUCCESS:
            body.take_out(table, fighter, DEAD)
            return
        if grade == CRITICAL:
            fighter.fate = UNCONSCIOUS
            table.tell(fighter, "{who} pulls through")
            return


def _per_energy(fighter: Fighter) -> int:
    """GU-R05: the minutes of rest that give back a point spent on magic."""
    spell = fighter.profile.spells.get("recover-energy")
    skill = 0 if spell is None else spell.skill
    return next((each for least, each in PER_FP_BY_MAGIC.items() if skill >= least), PER_FP)


def _recover_fp(table: Table, fighter: Fighter, minutes: int) -> None:
    """GU-R05."""
    profile = fighter.profile
    pace = 2 if profile.fit or profile.very_fit else 1
    energy = minutes // (_per_energy(fighter) if fighter.active else PER_FP)
    regained = min(profile.fp - fighter.fp, max(energy, pace * minutes // PER_FP))
    if regained > 0:
        fighter.fp += regained
        table.tell(fighter, "{who} regains {} FP, to {} of {}", regained, fighter.fp, profile.fp)
    if fighter.energy < profile.energy and energy:  # GU-R11
        fighter.energy = min(profile.energy, fighter.energy + energy)
        table.tell(fighter, "{who}'s Energy Reserve is at {} of {}", fighter.energy, profile.energy)


def _come_round(table: Table, fighter: Fighter, minutes: int) -> None:
    """GU-R06."""
    if (fighter.fp > 0 or not fighter.profile.fp) and _wakes(table, fighter, minutes):
        fighter.fate, fighter.active = None, True
        table.tell(fighter, "{who} comes round")
    elif not fighter.dead:
        table.tell(fighter, "{who} is still {}", fighter.fate, rule="GU-R06")


def _wakes(table: Table, fighter: Fighter, minutes: int) -> bool:
    if fighter.fate is COLLAPSED:
        return True
    if fighter.hp > 0:
        return minutes >= TO_COME_ROUND
    deep = fighter.hp <= -fighter.profile.hp
    for _ in range(min(1, minutes // PER_COMA_ROLL) if deep else minutes // HOUR):
        if _rolls_ht(table, fighter, CONSCIOUSNESS_ROLL, "{who} tries to wake") <= SUCCESS:
            return True
    for _ in range(minutes // PER_COMA_ROLL - 1 if deep and not fighter.profile.unkillable else 0):
        if _rolls_ht(table, fighter, DEATH_ROLL, "{who} clings to life for 12 hours") > SUCCESS:
            body.take_out(table, fighter, DEAD)
            break
    return False


def _mend(table: Table, fighter: Fighter) -> None:
    """GU-R08. How long a crippling lasts is rolled now, when it first makes a difference."""
    fighter.strained, fighter.deafened = 0, False
    for part, name in _PARTS.items():
        if not part & fighter.crippled & ~(fighter.destroyed | fighter.lasting):
            continue
        if _rolls_ht(table, fighter, RECOVERY_ROLL, "{who} tries the crippled {}", name) <= SUCCESS:
            fighter.crippled &= ~part
            table.tell(fighter, "{who}'s {} is sound again", name)
        else:
            fighter.lasting |= part
            table.tell(fighter, "{who}'s {} will be crippled for months at least", name)


def _see_to_weapons(table: Table, fighter: Fighter) -> None:
    """GU-R10: what was thrown is gathered up, and what shoots is loaded from the spares."""
    for item in fighter.items:
        gear = item.gear
        rounds = gear.capacity + gear.chambered - item.loaded
        if not gear.capacity:
            item.spares = gear.spares
        elif rounds and item.spares and not gear.daily and item.where is not BROKEN:
            if item.spares != UNLIMITED:
                rounds = min(rounds, item.spares)
                item.spares -= rounds
            item.loaded += rounds
            table.tell(fighter, "{who} reloads the {}", gear)


def begin_day(fighter: Fighter) -> None:
    """GU-R11."""
    fighter.healings = ()
    for item in fighter.items:
        if item.gear.daily:
            item.loaded = item.gear.capacity


def take_up_arms(fighter: Fighter) -> None:
    """GU-R01: as a fresh fighter would, but for what is broken and the limbs that are no use."""
    held = [item for item in fighter.items if not item.gear.natural]
    broken = [item for item in held if item.where is BROKEN]
    for item in held:
        item.arms, item.cell = 0, NOWHERE
    hands.equip(fighter)
    for item in held:
        if item in broken or not item.arms:
            item.where, item.arms, item.ready = BROKEN if item in broken else STOWED, 0, False
    fighter.shield_ready &= not fighter.useless_limbs() & LEFT_ARM
    fighter.height = 1 if fighter.profile.air_move and not fighter.crippled & WING else 0
    fighter.posture = SITTING if fighter.useless_limbs() & LEGS and not fighter.height else STANDING
    if fighter.crippled & TAIL:
        injury.lose_odd_part(Table([]), fighter, TAIL)
    fighter.interrupted = False
