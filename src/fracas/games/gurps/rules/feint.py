"""Feints (GU-A43 to A45, GU-C11, GU-C12)."""

from mypy_extensions import i64

from fracas.core.table import Table
from fracas.games.gurps.rules import skill
from fracas.games.gurps.rules.fumbles import GUARD_DOWN
from fracas.games.gurps.rules.pending import Feint
from fracas.games.gurps.rules.rolls import contest_roll, succeeds
from fracas.games.gurps.rules.weapons import Mode
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import ATTACK_ROLL, DOUBLE, FEINT_AND_ATTACK, SKILL_ROLL


def feint_penalty(own_skill: i64, own_roll: i64, their_skill: i64, their_roll: i64) -> i64:
    """GU-C11."""
    if not succeeds(own_roll, own_skill):
        return 0
    margin = max(0, own_skill - own_roll)
    if succeeds(their_roll, their_skill):
        margin -= max(0, their_skill - their_roll)
    return max(0, margin)


def feint(table: Table, feinter: Fighter, foe: Fighter, mode: Mode) -> None:
    if feinter.maneuver is not FEINT_AND_ATTACK:
        table.attempt(feinter, foe)
    own = table.score(feinter, ATTACK_ROLL, mode.skill)
    skill.add_own_state(own, feinter, mode)
    skill.add_evaluation(own, feinter, foe)
    own_roll = contest_roll(table, feinter, ATTACK_ROLL, own, "{who} feints at {}", foe)
    theirs = table.score(foe, SKILL_ROLL, foe.profile.fencing_sense)
    their_roll = contest_roll(table, foe, SKILL_ROLL, theirs, "{who} reads the feint")
    penalty = feint_penalty(own.total, own_roll, theirs.total, their_roll)
    if not penalty:
        table.tell(feinter, "{} is not fooled", foe)
        return
    table.tell(feinter, "{} will defend against {who} at -{}", foe, penalty)
    fading = feinter.maneuver is FEINT_AND_ATTACK  # GU-A40
    if not fading:
        table.land(feinter, foe)
    _replace(feinter, foe, Feint(foe, penalty, feinter.turns, fading))


def feinted(feinter: Fighter, foe: Fighter) -> i64:
    """The penalty that this foe's next defense against the feinter will take."""
    for each in feinter.feints:
        if each.foe is foe:
            return each.penalty * (1 if foe.effects.find(foe, GUARD_DOWN) is None else 2)
    return 0


def spend_feint(feinter: Fighter, foe: Fighter) -> i64:
    """As `feinted`, using it up. It covers both blows of an All-Out Attack (Double)."""
    penalty = feinted(feinter, foe)
    for each in feinter.feints:
        if each.foe is foe:
            again = feinter.maneuver is DOUBLE and not each.fading
            _replace(feinter, foe, Feint(foe, each.penalty, each.turn, True) if again else None)
    return penalty


def _replace(feinter: Fighter, foe: Fighter, new: Feint | None) -> None:
    others = [each for each in feinter.feints if each.foe is not foe]
    feinter.feints = tuple(others if new is None else [*others, new])


def lapse_feints(feinter: Fighter) -> None:
    """Called as a turn opens and as it ends."""
    if feinter.feints:
        oldest = feinter.turns - 1 if feinter.scene.rules.feint_expires else 0
        kept = [each for each in feinter.feints if each.turn >= oldest and each.foe.active]
        feinter.feints = tuple([each for each in kept if not each.fading])
