"""The HT rolls that keep a wounded fighter up, awake and alive; and fatigue."""

from typing import Final

from mypy_extensions import i64

from fracas.core.score import Kind, Score
from fracas.core.table import Table
from fracas.games.gurps.rules import body, hands
from fracas.games.gurps.rules.anatomy import ARMS
from fracas.games.gurps.rules.conditions import (
    COLLAPSED,
    DEAD,
    DESTROYED,
    MORTALLY_WOUNDED,
    PHYSICAL_STUN,
    SEEMINGLY_DEAD,
    UNCONSCIOUS,
)
from fracas.games.gurps.rules.rolls import (
    NEAR,
    SUCCESS,
    THREE_D,
    check,
    margin_grades,
    roll_against,
    succeeds,
)
from fracas.games.gurps.rules.wounding import feels_pain
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import (
    CONSCIOUSNESS_ROLL,
    DEATH_ROLL,
    KNOCKDOWN_ROLL,
    RECOVERY_ROLL,
    WILL_ROLL,
    WITS_ROLL,
)

HIGH_PAIN_THRESHOLD: Final = 3
LOW_PAIN_THRESHOLD: Final = -4
VERY_FIT: Final = 2
BERSERK: Final = 4
COMBAT_REFLEXES_RECOVERY: Final = 6
#: The worst failures that only stun, and that only wound mortally.
STUNNING_MARGIN: Final = 4
MORTAL_MARGIN: Final = 2
#: In multiples of HP below zero.
CERTAIN_DEATH: Final = 5
DESTRUCTION: Final = 10
#: GU-B116: a fight longer than this many seconds is tiring.
SHORT_FIGHT: Final = 10


def health(table: Table, fighter: Fighter, kind: Kind) -> Score:
    score = table.score(fighter, kind, fighter.profile.ht)
    if fighter.profile.very_fit:
        score.add(VERY_FIT, "Very Fit")
    elif fighter.profile.fit:
        score.add(1, "Fit")
    if fighter.berserk and (kind is DEATH_ROLL or kind is CONSCIOUSNESS_ROLL):
        score.add(BERSERK, "berserk")  # GU-P12
    return score


def resist_knockdown(table: Table, fighter: Fighter, penalty: i64, place: str) -> None:
    """GU-B99, GU-B100."""
    profile = fighter.profile
    score = health(table, fighter, KNOCKDOWN_ROLL)
    score.add(penalty, place)
    if profile.high_pain_threshold:
        score.add(HIGH_PAIN_THRESHOLD, "High Pain Threshold")
    if profile.low_pain_threshold:
        score.add(LOW_PAIN_THRESHOLD, "Low Pain Threshold")
    grade = roll_against(
        table, fighter, KNOCKDOWN_ROLL, score, STUNNING_MARGIN + profile.hard_to_subdue
    )
    verdict = "a success" if grade <= SUCCESS else "stunned" if grade == NEAR else "knocked out"
    table.report(fighter, score, verdict, "{who} rolls against knockdown")
    if grade == NEAR:
        body.knock_over(table, fighter)
        hands.drop_from(table, fighter, ARMS)
        body.release(fighter)
        body.stun(fighter, PHYSICAL_STUN)
    elif grade > NEAR:
        body.take_out(table, fighter, UNCONSCIOUS)


def recover_from_stun(table: Table, fighter: Fighter) -> None:
    """GU-B101, GU-B17."""
    if fighter.frozen:
        fighter.frozen -= 1
        return
    kind = RECOVERY_ROLL if fighter.stun is PHYSICAL_STUN else WITS_ROLL
    if kind is RECOVERY_ROLL:
        score = health(table, fighter, kind)
    else:
        score = table.score(fighter, kind, fighter.profile.iq)
        score.add(max(0, fighter.rallying - 1), "earlier tries")
        if fighter.profile.combat_reflexes:
            score.add(COMBAT_REFLEXES_RECOVERY, "Combat Reflexes")
    if check(table, fighter, kind, score, "{who} tries to recover from stun") <= SUCCESS:
        fighter.stun, fighter.shaken, fighter.rallying = None, True, 0
    elif fighter.rallying:
        fighter.rallying += 1


def stays_conscious(table: Table, fighter: Fighter) -> bool:
    """GU-B103."""
    profile = fighter.profile
    fighter.resting = False
    if fighter.hp >= fighter.woke_at or profile.durable:
        return True
    score = health(table, fighter, CONSCIOUSNESS_ROLL)
    score.add(-(-fighter.hp // profile.hp), "wounds")
    score.add(profile.hard_to_subdue, "Hard to Subdue")
    if check(table, fighter, CONSCIOUSNESS_ROLL, score, "{who} fights to stay conscious") > SUCCESS:
        body.take_out(table, fighter, UNCONSCIOUS)
    return fighter.active


def face_death(table: Table, fighter: Fighter, injury: i64, weakness: bool = False) -> None:
    """GU-B104 to B106, GU-B112: what follows from having just lost so many HP."""
    profile = fighter.profile
    if profile.durable and not weakness:
        if injury >= DESTRUCTION * profile.hp:
            body.take_out(table, fighter, DESTROYED)
        return
    if fighter.hp > -profile.hp:
        return
    multiples = -fighter.hp // profile.hp
    if multiples >= DESTRUCTION:
        body.take_out(table, fighter, DESTROYED)
    elif profile.unkillable:
        return
    elif multiples >= CERTAIN_DEATH:
        body.take_out(table, fighter, DEAD)
    else:
        for _ in range(multiples - max(0, -(fighter.hp + injury) // profile.hp)):
            if not fighter.dead:
                _death_roll(table, fighter)


def _death_roll(table: Table, fighter: Fighter) -> None:
    profile = fighter.profile
    if profile.unnatural:  # GU-P19
        body.take_out(table, fighter, DEAD)
        return
    score = health(table, fighter, DEATH_ROLL)
    score.add(profile.hard_to_kill, "Hard to Kill")
    score.add(-profile.easy_to_kill, "Easy to Kill")
    cuts = margin_grades(score.total, MORTAL_MARGIN)
    barely = False
    if profile.hard_to_kill:  # GU-B109
        total = table.roll(fighter, DEATH_ROLL, THREE_D)
        grade = cuts.grade(total)
        barely = not succeeds(total, score.total - profile.hard_to_kill)
    else:
        grade = table.test(fighter, DEATH_ROLL, THREE_D, cuts)
    table.report(
        fighter,
        score,
        "a success" if grade <= SUCCESS else "a failure",
        "{who} rolls against death",
    )
    if grade > SUCCESS:
        lingers = grade == NEAR and fighter.fate is not MORTALLY_WOUNDED
        body.take_out(table, fighter, MORTALLY_WOUNDED if lingers else DEAD)
    elif barely:
        body.take_out(table, fighter, SEEMINGLY_DEAD)


def feel_wounds(table: Table, fighter: Fighter) -> None:
    """GU-P13: one more roll against death, and one to stay awake, as each applies."""
    profile = fighter.profile
    if fighter.hp <= -profile.hp and not (profile.durable or profile.unkillable):
        _death_roll(table, fighter)
    if fighter.active:
        stays_conscious(table, fighter)


def lose_fp(table: Table, fighter: Fighter, amount: i64) -> None:
    """GU-B114. FP stop at -1 x FP, and what has none never tires."""
    most = fighter.profile.fp
    if not most:
        return
    injury = max(0, amount - max(0, fighter.fp))
    fighter.fp = max(-most, fighter.fp - amount)
    table.tell(fighter, "{who} loses {} FP, leaving {}", amount, fighter.fp)
    if injury:
        fighter.hp -= injury
        fighter.pain += injury if feels_pain(fighter.profile) and not fighter.berserk else 0
        table.tell(fighter, "{who} loses {} HP to exhaustion, leaving {}", injury, fighter.hp)
        face_death(table, fighter, injury)
    if fighter.fp <= -most:
        body.take_out(table, fighter, UNCONSCIOUS)


def pushes_on(table: Table, fighter: Fighter) -> bool:
    """GU-B114: at 0 FP, doing anything takes a Will roll."""
    if fighter.fp > 0 or not fighter.profile.fp:
        return True
    score = table.score(fighter, WILL_ROLL, fighter.profile.will)
    if check(table, fighter, WILL_ROLL, score, "{who} fights off exhaustion") > SUCCESS:
        body.take_out(table, fighter, COLLAPSED)
    return fighter.active


def catch_breath(table: Table, fighter: Fighter) -> None:
    """GU-B116. The fight is over, so this is never what puts someone out of it."""
    if fighter.profile.fp and fighter.active:
        cost = 1 + fighter.profile.encumbrance
        fighter.fp = max(min(fighter.fp, 1 - fighter.profile.fp), fighter.fp - cost)
        table.tell(fighter, "The long fight costs {who} {} FP", cost)
