"""Attack, All-Out Attack, Move and Attack, and Feint: close in, strike each blow, step away."""

from mypy_extensions import i64

from fracas.core.grid import FRONT, HEXES
from fracas.core.routes import STAY
from fracas.core.table import Table
from fracas.games.gurps.rules import (
    areas,
    berserk,
    blows,
    flight,
    grapple,
    hands,
    melee,
    moves,
    ranged,
    reach,
    skill,
    specials,
    survival,
)
from fracas.games.gurps.rules.choices import HowToClose, WhichTarget, WhichWeapon
from fracas.games.gurps.rules.feint import feint
from fracas.games.gurps.rules.rolls import LOWEST_ATTEMPT
from fracas.games.gurps.rules.skill import Blow
from fracas.games.gurps.rules.walking import provoke, walk
from fracas.games.gurps.rules.weapons import GRAPPLE, Mode
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import (
    AS_FEINT,
    ATTACK_ROLL,
    DOUBLE,
    FEINT,
    FEINT_AND_ATTACK,
    FOE_ATTACKS,
    HALF_FORWARD,
    MOVE_AND_ATTACK,
    NO_EFFORT,
    SINGLE,
    STEP,
)


def attack(table: Table, attacker: Fighter, usual: Fighter | None = None, haste: i64 = 0) -> None:
    maneuver, points = attacker.maneuver, attacker.points
    target = table.choose(WhichTarget(attacker, maneuver, points, usual))
    mode = table.choose(WhichWeapon(attacker, target, maneuver, points, None))
    if not _close_in(table, attacker, target, mode):
        table.tell(attacker, "{who}'s attack comes to nothing")
        return
    if maneuver is FEINT or maneuver is FEINT_AND_ATTACK:
        feint(table, attacker, target, mode)
    if maneuver is not FEINT:
        attacker.blows_left = 1 + attacker.profile.extra_attacks + i64(maneuver is DOUBLE)
        target = _strike_each_blow(table, Blow(attacker, target, mode), haste)
        attacker.blows_left, attacker.pairing = 0, SINGLE
    table.settled()
    if attacker.points and maneuver.gait != HALF_FORWARD:
        moves.step(table, attacker, maneuver.gait, target)


def _close_in(table: Table, attacker: Fighter, target: Fighter, mode: Mode) -> bool:
    """GU-A28. False if someone's Wait has made the attack impossible."""
    gait = attacker.maneuver.gait
    question = HowToClose(attacker, target, mode)
    intent = table.choose(question)
    if attacker.height != target.height:
        flight.swoop(table, attacker, target, mode)
    undisturbed = True
    if intent is moves.STAND_UP or intent is moves.KNEEL:
        moves.swap_posture(table, attacker, intent)
    elif cells := question.route(intent):
        backing = gait != HALF_FORWARD and HEXES.distance(
            cells[0], target.cell
        ) > attacker.distance_to(target)
        undisturbed = walk(table, attacker, cells, gait, backing)
    if (
        intent is not STAY
        and attacker.scene.ground.arc(attacker, target) != FRONT
        and not attacker.interrupted
    ):
        attacker.facing = moves.facing_toward(attacker, target, moves.free_turning(attacker, gait))
        if gait == STEP and not attacker.yards:
            attacker.points = max(0, attacker.points - 1)  # turning round is a step
    if not attacker.interrupted and provoke(table, attacker, FOE_ATTACKS):
        undisturbed = False
    if undisturbed:
        return True
    possible = (
        target.active and reach.obstacle(attacker, target, mode, attacker.maneuver, 0) is None
    )
    return possible and not attacker.interrupted


def _strike_each_blow(table: Table, blow: Blow, haste: i64) -> Fighter:
    """GU-A39, GU-B36 to B38. Gives the last target."""
    attacker = blow.attacker
    while True:
        blow.haste = haste
        _spend_blow(table, blow)
        if not attacker.blows_left or attacker.interrupted:
            return blow.target
        table.stage("next blow", blow)
        whom = WhichTarget(attacker, blow.maneuver, 0, blow.target, blow)
        if whom.unanswerable() is not None:
            return blow.target
        target = table.choose(whom)
        blow = Blow(
            attacker, target, table.choose(WhichWeapon(attacker, target, blow.maneuver, 0, blow))
        )


def _spend_blow(table: Table, blow: Blow) -> None:
    attacker, mode = blow.attacker, blow.mode
    attacker.blows_left -= 1
    if mode.kind > GRAPPLE:
        grapple.wrestle(table, attacker, blow.target, mode)
        return
    if attacker.pairing is not SINGLE:
        blow.style, attacker.pairing = attacker.pairing, SINGLE
    else:
        blow.style = table.choose(blows.WhichStyle(blow))
        if blow.style is AS_FEINT:
            feint(table, attacker, blow.target, mode)
            return
        if blow.style is not SINGLE:
            attacker.pairing, attacker.paired = blow.style, True
            attacker.blows_left += 1
    blows.declare(table, blow)
    _deliver(table, blow)


def _deliver(table: Table, blow: Blow) -> None:
    attacker, mode = blow.attacker, blow.mode
    if blow.effort is not NO_EFFORT:
        survival.lose_fp(table, attacker, 1)
        if not attacker.active:
            return
    score = table.score(attacker, ATTACK_ROLL, mode.skill)
    skill.add_blow(score, blow)
    if score.total < LOWEST_ATTEMPT:
        table.tell(attacker, "{who} has no chance to hit {}: {}", blow.target, score, rule="GU-B02")
        return
    if mode.special:
        specials.use(table, blow)
        if not attacker.active:
            return
    if blow.maneuver is MOVE_AND_ATTACK:  # GU-A33, GU-A34
        arms = hands.arms_used(attacker, mode)
        attacker.spent_arms |= arms
        attacker.spent_body = attacker.spent_body or not (arms or mode.limb == "none")
    table.attack(attacker, blow.target)
    if not mode.ranged:
        melee.strike(table, blow, score)
    elif mode.spread:
        areas.unleash(table, blow, score)
    else:
        ranged.shoot(table, blow, score)
    if attacker.berserk and not blow.target.active:
        berserk.after_downing(table, attacker)
