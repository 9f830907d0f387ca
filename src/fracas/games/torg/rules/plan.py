"""A turn as it is declared, and what is legal to add to it. Nothing here changes the fight."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.questions import Refusal
from fracas.core.routes import route_to
from fracas.games.torg.profile import UNLIMITED, Attack
from fracas.games.torg.rules import defense, movement, reality
from fracas.games.torg.rules.movement import MELEE_REACH
from fracas.games.torg.state import Fighter
from fracas.games.torg.terms import (
    ATTACK,
    FIRST_AID,
    GRAPPLE,
    INTIMIDATE,
    KNOCKED_OUT,
    MEDIC,
    PLAIN,
    STYMIE,
    TAUNT,
    TORSO,
    UNARMED_COMBAT,
    WAIT,
    Deed,
    Skill,
)

#: An interaction attack reaches anyone in sight.
_IN_SIGHT: Final = 1_000_000
#: Routes and lists of helpers are replaced, never changed, so the empty ones are shared.
NO_ROUTE: Final[list[int]] = []
_NOBODY: Final[list[Fighter]] = []

OUT_OF_REACH: Final = Refusal("TE-B11", "that is out of reach or sight this turn", geometry=True)
GUN_IN_MELEE: Final = Refusal(
    "TE-B47", "of guns, only a pistol works in melee; disengage first", geometry=True
)
EMPTY: Final = Refusal("TE-B40", "too few rounds are loaded")
JAMMED: Final = Refusal("TE-B41", "it is jammed")
INERT: Final = Refusal("TE-B54", "this reality does not support it")
NEEDS_ADDS: Final = Refusal("TE-B06", "that skill cannot be tried without adds")
SKILL_TWICE: Final = Refusal("TE-B34", "a Multi-Action uses no skill twice, and one power at most")
A_FRIEND: Final = Refusal("TE-A05", "that is an ally")
ALREADY_DOWN: Final = Refusal("TE-B23", "that fighter is already down")
NOT_THERE: Final = Refusal("TE-B30", "that fighter is out of the fight", firm=True)
MINDLESS: Final = Refusal("TE-B49", "the Mindless cannot be taunted or intimidated")
NEEDS_NO_AID: Final = Refusal("TE-B23", "first aid in a fight wakes a knocked-out ally")
ACTION_USED: Final = Refusal("TE-B36", "that ally's action is already used")
CANNOT_JOIN: Final = Refusal("TE-B36", "that ally cannot make the same attack on the same target")


@mypyc_attr(acyclic=True)
class Task:
    """One action of a turn, or one part of a Multi-Action."""

    def __init__(self, deed: Deed, target: Fighter, attack: Attack | None) -> None:
        self.deed: Final = deed
        self.targets: Final = [target]
        self.attack: Final = attack
        self.skill: Final = skill_for(deed, attack)
        self.style = PLAIN
        self.spot = TORSO
        self.ploy = STYMIE
        #: Allies who make it a combined attack.
        self.helpers = _NOBODY


def skill_for(deed: Deed, attack: Attack | None) -> Skill:
    if attack is not None:
        return attack.skill
    return deed.interaction or (UNARMED_COMBAT if deed is GRAPPLE else MEDIC)


def reach_of(fighter: Fighter, deed: Deed, attack: Attack | None) -> i64:
    if attack is None:
        return MELEE_REACH if deed.interaction is None else _IN_SIGHT
    return 2 * attack.long if attack.banded and fighter.scene.rules.extreme_range else attack.long


def is_loaded(fighter: Fighter, attack: Attack, rounds: i64) -> bool:
    return attack.ammo == UNLIMITED or rounds <= fighter.loads[attack.index]


def forbids_weapon(fighter: Fighter, attack: Attack) -> Refusal | None:
    if attack.skill.needs_adds and not fighter.is_trained(attack.skill):
        return NEEDS_ADDS
    if fighter.jammed and fighter.has_jammed(attack):
        return JAMMED
    if not is_loaded(fighter, attack, attack.plainest.rounds):
        return EMPTY
    return INERT if reality.is_inert(fighter, attack.axioms) else None


def forbids_victim(fighter: Fighter, deed: Deed, target: Fighter) -> Refusal | None:
    if not target.active and target.fate is not KNOCKED_OUT:
        return NOT_THERE
    if deed is FIRST_AID:
        return NEEDS_NO_AID if target.active or target.side != fighter.side else None
    if target.side == fighter.side:
        return A_FRIEND
    if not target.active:
        return ALREADY_DOWN
    return MINDLESS if target.profile.mindless and (deed is TAUNT or deed is INTIMIDATE) else None


@mypyc_attr(acyclic=True)
class _Approach:
    """A route that a plan has looked for, linked to the one before."""

    def __init__(
        self, target: Fighter, reach: i64, cells: list[int] | None, earlier: "_Approach | None"
    ) -> None:
        self.target: Final = target
        self.reach: Final = reach
        self.cells: Final = cells
        self.earlier: Final = earlier


@mypyc_attr(acyclic=True)
class Plan:
    def __init__(self, fighter: Fighter, tied: bool) -> None:
        self.fighter: Final = fighter
        #: It is made at the same instant as another's.
        self.tied: Final = tied
        self.deed = WAIT
        self.tasks: Final[list[Task]] = []
        #: The weapon to reload or clear.
        self.gun: Attack | None = None
        self.route = NO_ROUTE
        self.moves_first = True
        #: Where the action is taken from, once that is fixed.
        self.cell: i64 = fighter.cell
        self.placed = fighter.held_by is not None or fighter.dying
        self.disengaged = False
        #: The game master has allowed something, so distance no longer stands in its way.
        self.waived = False
        self._approaches: _Approach | None = None

    def reaches_from(self, cell: i64, target: Fighter, reach: i64) -> bool:
        fighter = self.fighter
        return movement.gap(fighter, cell, target) <= reach and movement.sees_from(
            fighter, cell, target
        )

    def approach(self, target: Fighter, reach: i64) -> list[int] | None:
        """The move that brings a target within reach, or None if no move this turn does."""
        if self.reaches_from(self.cell, target, reach):
            return NO_ROUTE
        return self._way_to(target, reach)

    def _way_to(self, target: Fighter, reach: i64) -> list[int] | None:
        if self.placed:
            return None
        known = self._approaches
        while known is not None:
            if known.target is target and known.reach == reach:
                return known.cells
            known = known.earlier
        fighter, run = self.fighter, self.fighter.run()
        if fighter.distance_to(target) - reach > run:
            return None
        cells = route_to(fighter.scene.ground, fighter, target.cell, reach, run)
        cells = movement.afford(fighter, cells, run)
        arrives = bool(cells) and self.reaches_from(cells[-1], target, reach)
        self._approaches = _Approach(target, reach, cells if arrives else None, self._approaches)
        return self._approaches.cells

    def forbids_position(
        self, deed: Deed, target: Fighter, attack: Attack | None
    ) -> Refusal | None:
        if self.waived:
            return None
        cell = self.cell
        reach = reach_of(self.fighter, deed, attack)
        if not self.reaches_from(cell, target, reach):
            cells = self._way_to(target, reach)
            if cells is None:
                return OUT_OF_REACH
            cell = cells[-1]
        if attack is not None and attack.long_gun and movement.is_in_melee(self.fighter, cell):
            return GUN_IN_MELEE
        return None

    def forbids_means(self, deed: Deed, attack: Attack | None) -> Refusal | None:
        for task in self.tasks:
            both_powers = task.attack and attack and task.attack.power and attack.power
            if both_powers or task.skill is skill_for(deed, attack):
                return SKILL_TWICE
        return None if attack is None else forbids_weapon(self.fighter, attack)

    def forbids_use(self, deed: Deed, target: Fighter, attack: Attack | None) -> Refusal | None:
        return self.forbids_means(deed, attack) or self.forbids_position(deed, target, attack)

    def forbids_target(self, deed: Deed, target: Fighter) -> Refusal | None:
        """With whatever weapon suits best."""
        refusal = forbids_victim(self.fighter, deed, target)
        if refusal is not None or deed is not ATTACK:
            return refusal or self.forbids_use(deed, target, None)
        for attack in self.fighter.profile.attacks:
            objection = self.forbids_use(deed, target, attack)
            if objection is None:
                return None
            refusal = refusal or objection
        return refusal

    def forbids_test(self, deed: Deed) -> Refusal | None:
        """Against whoever suits best."""
        refusal: Refusal | None = None
        for target in self.fighter.team if deed is FIRST_AID else self.fighter.opponents:
            objection = self.forbids_target(deed, target)
            if objection is None:
                return None
            if refusal is None or not target.dead:
                refusal = objection
        return NEEDS_NO_AID if deed is FIRST_AID and refusal is NOT_THERE else refusal

    def add(self, task: Task) -> None:
        """The first task fixes where the action is taken from."""
        if not self.placed:
            reach = reach_of(self.fighter, task.deed, task.attack)
            self.route = self.approach(task.targets[0], reach) or NO_ROUTE
            if self.route:
                self.cell = self.route[-1]
            self.placed = True
        self.tasks.append(task)

    def works_from(self, cell: i64) -> bool:
        """Every task could be done from there."""
        for task in self.tasks:
            attack = task.attack
            if attack is not None and attack.long_gun and movement.is_in_melee(self.fighter, cell):
                return False
            for target in task.targets:
                if not self.reaches_from(cell, target, reach_of(self.fighter, task.deed, attack)):
                    return False
        return True


def helping_weapon(ally: Fighter, task: Task) -> Attack | None:
    plan = Plan(ally, False)
    plan.placed = True
    for attack in ally.profile.attacks:
        if attack.skill is task.skill and not plan.forbids_use(ATTACK, task.targets[0], attack):
            return attack
    return None


def forbids_helper(ally: Fighter, task: Task) -> Refusal | None:
    """TE-B36: the ally gives up an action, and takes part from where it stands."""
    if not defense.has_action(ally) or ally.acting or ally.place:
        return ACTION_USED
    if task.attack is not None:
        return CANNOT_JOIN if helping_weapon(ally, task) is None else None
    sees = ally.scene.ground.sees(ally, task.targets[0])
    return None if sees and task.deed.interaction is not None else CANNOT_JOIN
