"""Moving a fighter yard by yard, past whoever is waiting for it."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from fracas.core.grid import HEXES
from fracas.core.table import Table
from fracas.games.gurps import rules
from fracas.games.gurps.rules import movement
from fracas.games.gurps.rules.rolls import agility, quick_contest
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import FOE_MOVES, SKILL_ROLL, STEP, Trigger

if TYPE_CHECKING:
    # A response is a whole maneuver, which may itself move, so `wait` is found through its package.
    import fracas.games.gurps.rules.wait  # noqa: F401

EVADE_PENALTY: Final = -5


def provoke(table: Table, fighter: Fighter, event: Trigger) -> bool:
    """Let those who Wait or lay down fire react to a move or an attack, and say whether any did."""
    if not fighter.scene.alert.raised:
        return False
    for other in fighter.scene.fighters:
        if other.watch is not None or other.zones:
            return rules.wait.react(table, fighter, event)
    fighter.scene.alert.raised = False
    return False


def walk(
    table: Table, fighter: Fighter, cells: list[i64], gait: i64, backing: bool = False
) -> bool:
    """Follow a planned route, paying for it. False if anyone stepped in on the way."""
    ground = fighter.scene.ground
    fighter.forward = (fighter.forward or not fighter.yards) and movement.is_forward(fighter, cells)
    undisturbed = True
    untold: i64 = 0
    here = fighter.cell
    for index, cell in enumerate(cells):
        direction = HEXES.direction(here, cell)
        cost: i64 = 1
        if gait != STEP:
            turns = HEXES.turns(fighter.facing, direction)
            cost = movement.yard_cost(fighter, turns, cell, backing)
        fighter.points = max(0, fighter.points - cost)
        fighter.yards += 1
        untold += 1
        if not backing:
            fighter.facing = direction
        here = cell
        last = index == len(cells) - 1
        if not (last or fighter.scene.alert.raised) and ground.occupant(cell, fighter) is None:
            continue  # Nothing can happen here.
        ground.put(fighter, cell)
        for holder in fighter.holders:
            ground.put(holder, cell)  # GU-B120: only someone who can drag a holder gets this far
        if table.listening and (last or rules.wait.would_react(fighter)):
            _tell_of_move(table, fighter, untold)
            untold = 0
        if provoke(table, fighter, FOE_MOVES):
            undisturbed = False
            if fighter.interrupted or fighter.cell != cell or movement.rooted(fighter) is not None:
                break
            if not last and ground.occupant(cells[-1], fighter) is not None:
                break
        if not last and fighter.cell == cell and not _gets_past(table, fighter):
            return False
    return undisturbed


def _tell_of_move(table: Table, fighter: Fighter, yards: i64) -> None:
    foe = fighter.nearest_foe()
    where = ""
    if foe is not None:
        gap = fighter.distance_to(foe)
        where = f", to {gap} from {foe}" if gap else f", into close combat with {foe}"
    unit = "yard" if yards == 1 else "yards"
    table.tell(fighter, "{who} moves {} {}{}{}", yards, unit, where, fighter.errand())


def _gets_past(table: Table, fighter: Fighter) -> bool:
    """GU-B30."""
    ground = fighter.scene.ground
    occupant = ground.occupant(fighter.cell, fighter)
    if occupant is None or occupant.side == fighter.side:
        return True
    foe = fighter.scene.fighters[occupant.index]
    if not foe.posture.on_feet or foe.holding is fighter:
        return True
    own = agility(table, fighter, fighter.profile.dx)
    own.add(EVADE_PENALTY, "foe is standing")
    theirs = table.score(foe, SKILL_ROLL, foe.profile.dx)
    if quick_contest(table, SKILL_ROLL, fighter, own, foe, theirs, "push past") > 0:
        return True
    table.tell(fighter, "{who} is stopped by {}", foe)
    return False
