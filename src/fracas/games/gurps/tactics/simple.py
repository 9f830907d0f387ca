"""`simple` closes in, attacks plainly with its best weapon, and takes its best plain defense."""

from typing import Any, Final

from fracas.core.options import Option
from fracas.core.questions import Question
from fracas.core.routes import GOAL, STAY, TOWARD, Intent
from fracas.core.table import Table
from fracas.core.tactics import Tactics
from fracas.games.gurps.rules import flight, maneuvers, movement, reach, ready, skill
from fracas.games.gurps.rules.anatomy import LEGS
from fracas.games.gurps.rules.choices import CLOSE_IN, HowToClose, WhichTarget, WhichWeapon
from fracas.games.gurps.rules.moves import STAND_UP, WhereTo, WhichStep
from fracas.games.gurps.rules.posture import WhichPosture
from fracas.games.gurps.rules.targets import WhichFoe
from fracas.games.gurps.rules.turn import WhichManeuver
from fracas.games.gurps.rules.weapons import BREAK_FREE, Mode
from fracas.games.gurps.state import Fighter, Item
from fracas.games.gurps.tactics import objectives
from fracas.games.gurps.tactics.arsenal import Arsenals
from fracas.games.gurps.tactics.intention import Intention, Memory
from fracas.games.gurps.tactics.matchup import Matchup
from fracas.games.gurps.terms import (
    ATTACK,
    CHANGE_POSTURE,
    CROUCHING,
    DETERMINED,
    DO_NOTHING,
    DROPPED,
    KNEELING,
    MOVE,
    MOVE_AND_ATTACK,
    PRONE,
    READY,
    RISE,
    SITTING,
    STANDING,
    Maneuver,
    Posture,
)


class Simple(Tactics):
    """It also does what those attacks need: it gets up, draws, picks up and reloads."""

    def __init__(self, picks_places: bool = False) -> None:
        self.arsenals: Final = Arsenals(picks_places)
        self.memory: Final = Memory()

    def answer(self, question: Question[Any], table: Table) -> Option | None:
        if isinstance(question, WhichManeuver):
            return self.which_maneuver(question.fighter, table)
        if isinstance(question, WhichWeapon):
            return self.weapon(question, table)
        if isinstance(question, HowToClose):
            return STAND_UP if question.attacker.posture is KNEELING else CLOSE_IN
        if isinstance(question, WhichStep):
            return STAND_UP if question.fighter.posture is KNEELING else STAY
        if isinstance(question, WhereTo):
            mover = question.fighter
            runs = mover.aims is not None and objectives.is_running(mover, self.arsenals)
            return GOAL if runs else self.destination(mover)
        if isinstance(question, ready.WhatToReady):
            item = self.wanted_item(question.fighter)
            return None if item is None else item.gear
        if isinstance(question, WhichFoe):
            return self.foe(question, table)
        if isinstance(question, WhichPosture):
            return self.posture(question.fighter)
        if isinstance(question, flight.HowHigh):
            return self.height(question.flier)
        return None

    def which_maneuver(self, fighter: Fighter, table: Table) -> Maneuver | None:
        maneuver = self.maneuver(fighter)
        if fighter.aims is not None:
            maneuver = objectives.maneuver(fighter, maneuver, self.arsenals)
        if maneuver is not None and self.is_legal(fighter, maneuver):
            return table.vouch(maneuver)
        return maneuver

    def choose_target(self, fighter: Fighter) -> Fighter | None:
        quarry = None if fighter.aims is None else objectives.quarry(fighter)
        return quarry or fighter.nearest_foe()

    def intention(self, fighter: Fighter) -> Intention:
        """Made once for each choice of maneuver, and kept for the questions that follow it."""
        kept = self.memory.kept(fighter)
        return self._intend(fighter) if kept is None else kept

    def _intend(self, fighter: Fighter) -> Intention:
        target = self.choose_target(fighter)
        matchup = None if target is None else self.best_matchup(fighter, target)
        if matchup is None and target is not None:
            target, matchup = self._anyone_else(fighter, target)
        intention = self.memory.latest = Intention(fighter, target, matchup)
        return intention

    def _anyone_else(self, fighter: Fighter, target: Fighter) -> tuple[Fighter, Matchup | None]:
        """In place of a target that no weapon can get at, such as one who flies too high."""
        for foe in sorted(fighter.foes(), key=fighter.distance_to):
            matchup = self.best_matchup(fighter, foe)
            if matchup is not None:
                return foe, matchup
        return target, None

    def clears(self, fighter: Fighter, target: Fighter, mode: Mode, maneuver: Maneuver) -> bool:
        """Whether the intended attack is legal in this maneuver. A yes is remembered."""
        points = movement.allowance(fighter, maneuver.gait)
        if reach.barrier(fighter, target, mode, maneuver, points) is not None:
            return False
        level = skill.before_moving(fighter, target, mode, maneuver)
        if reach.is_hopeless(target, mode, level):
            return False
        intention = self.intention(fighter)
        intention.legal_in, intention.level = maneuver, level
        return True

    def is_legal(self, fighter: Fighter, maneuver: Maneuver) -> bool:
        """The intended attack has been checked for this maneuver."""
        kept = self.memory.kept(fighter)
        return kept is not None and kept.legal_in is maneuver

    def target(self, fighter: Fighter) -> Fighter | None:
        return self.intention(fighter).target

    def best_matchup(self, fighter: Fighter, target: Fighter) -> Matchup | None:
        return self.arsenals.of(fighter, target).best(fighter, target)

    def wanted_item(self, fighter: Fighter) -> Item | None:
        matchup = self.intention(fighter).matchup
        return None if matchup is None else fighter.item_for(matchup.mode)

    def maneuver(self, fighter: Fighter) -> Maneuver | None:
        if fighter.stun is not None or fighter.dazed:
            return DO_NOTHING
        intention = self._intend(fighter)
        target, matchup = intention.target, intention.matchup
        if target is None or matchup is None or fighter.pinned:
            return ATTACK if fighter.holders else DO_NOTHING
        preparation = self.preparation(fighter, target, matchup.mode)
        if preparation is not None:
            return preparation
        if fighter.berserk:
            return self.rampage(fighter, target, matchup)
        if self.clears(fighter, target, matchup.mode, ATTACK):
            return self.press(fighter, target, matchup)
        return (
            CHANGE_POSTURE
            if fighter.posture is KNEELING and not _lame(fighter)
            else self.advance(fighter, target, matchup)
        )

    def preparation(self, fighter: Fighter, target: Fighter, mode: Mode) -> Maneuver | None:
        """What must be done before this weapon can be used properly."""
        item = fighter.item_for(mode)
        unready = item is not None and reach.unusable(fighter, mode) is not None
        if item is not None and unready and ready.forbids_readying(fighter, item) is None:
            return READY
        if fighter.posture is not STANDING:
            if fighter.posture is CROUCHING:
                return RISE
            shoots = mode.firearm and not unready and target.distance_to(fighter) > 2
            if (
                fighter.posture is not KNEELING
                and not shoots
                and self.posture(fighter) is not fighter.posture
            ):
                return CHANGE_POSTURE
        if unready:
            return MOVE if fighter.posture is not KNEELING else CHANGE_POSTURE
        return None

    def rampage(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> Maneuver | None:
        """Whatever a berserker is still allowed."""
        for maneuver in (self.frenzy(fighter, target, matchup), MOVE_AND_ATTACK):
            allowed = maneuvers.forbids(fighter, maneuver) is None
            if allowed and self.clears(fighter, target, matchup.mode, maneuver):
                return maneuver
        return None

    def frenzy(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> Maneuver:
        return DETERMINED

    def height(self, flier: Fighter) -> flight.Height:
        """Level with the target, for a blow."""
        intention = self.intention(flier)
        target, matchup = intention.target, intention.matchup
        if target is None or (matchup is not None and matchup.mode.ranged):
            return flight.named(max(flight.LOW, flier.height))
        return flight.named(max(flight.LOW, target.height))

    def press(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> Maneuver:
        """The target can be attacked this turn."""
        return ATTACK

    def advance(self, fighter: Fighter, target: Fighter, matchup: Matchup) -> Maneuver | None:
        """The target cannot be attacked this turn. If there is no getting nearer, hit another."""
        if not self.is_stuck(fighter, target):
            return MOVE
        return MOVE if any(mode.fp_cost for mode in fighter.profile.modes) else None

    def is_stuck(self, fighter: Fighter, target: Fighter) -> bool:
        near = fighter.distance_to(target) <= 2
        return near and not movement.plan_move(fighter, TOWARD, target, 1, MOVE.gait, 2)

    def foe(self, question: WhichFoe, table: Table) -> Fighter | None:
        if question.usual is not None:
            return None
        intention = self.intention(question.fighter)
        checked = isinstance(question, WhichTarget) and intention.legal_in is question.maneuver
        target = intention.target
        return table.vouch(target) if checked and target is not None else target

    def weapon(self, question: WhichWeapon, table: Table) -> Mode | None:
        attacker, target = question.attacker, question.target
        intention = self.intention(attacker)
        intended = question.previous is None and target is intention.target
        matchup = intention.matchup if intended else self.best_matchup(attacker, target)
        if target.holding is attacker and (matchup is None or target.pinning):
            return next(mode for mode in attacker.profile.modes if mode.kind == BREAK_FREE)
        if matchup is None:
            return None
        checked = intended and intention.legal_in is question.maneuver
        return table.vouch(matchup.mode) if checked else matchup.mode

    def destination(self, fighter: Fighter) -> Intent:
        item = self.wanted_item(fighter)
        if item is None or item.where is not DROPPED:
            return TOWARD
        ground = fighter.scene.ground
        fetch = Intent("", "", item.cell)
        cells = movement.plan_move(fighter, fetch, None, 0, MOVE.gait, fighter.points)
        return Intent(ground.grid.cell_name(cells[-1]), "", cells[-1]) if cells else TOWARD

    def posture(self, fighter: Fighter) -> Posture:
        """On its feet; or with a crippled leg, sitting to fight and lying to crawl."""
        if not _lame(fighter):
            return (
                KNEELING if fighter.posture.lying and fighter.scene.rules.stand_in_two else STANDING
            )
        foe = fighter.nearest_foe()
        if foe is not None and fighter.distance_to(foe) <= 1 and self._bears(fighter, foe):
            return SITTING
        return fighter.posture if fighter.posture.lying else PRONE

    def _bears(self, fighter: Fighter, foe: Fighter) -> bool:
        matchup = self.best_matchup(fighter, foe)
        return matchup is not None and reach.bears_on(fighter, foe, matchup.mode)


def _lame(fighter: Fighter) -> bool:
    return fighter.useless_limbs() & LEGS != 0
