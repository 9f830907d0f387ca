"""One fighter's turn: what wears off as it opens, free actions, the maneuver, and recovery."""

from typing import ClassVar, Final

from fracas.core.effects import TURN_END, TURN_START
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.gurps.rules import (
    afflictions,
    berserk,
    body,
    flight,
    hands,
    healing,
    maneuvers,
    movement,
    moves,
    posture,
    ready,
    survival,
    upkeep,
    wait,
)
from fracas.games.gurps.rules.feint import lapse_feints
from fracas.games.gurps.rules.walking import provoke
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import (
    AIM,
    ALL_OUT_DEFENSE,
    ATTACK,
    CANCEL,
    CAST,
    CHANGE_POSTURE,
    CONCENTRATE,
    CROUCH,
    CROUCHING,
    DETERMINED,
    DO_NOTHING,
    DOUBLE,
    DROP,
    EVALUATE,
    FAST_DRAW,
    FEINT,
    FEINT_AND_ATTACK,
    LET_GO,
    MOVE,
    MOVE_AND_ATTACK,
    ON_CUE,
    READY,
    RISE,
    SINGLE,
    STANDING,
    STEP,
    STRONG,
    SUPPRESSION_FIRE,
    WAIT,
    Maneuver,
)

MANEUVERS: Final = [
    *(ATTACK, DETERMINED, DOUBLE, FEINT_AND_ATTACK, STRONG, SUPPRESSION_FIRE, MOVE_AND_ATTACK),
    *(FEINT, AIM, EVALUATE, READY, CONCENTRATE, CAST, WAIT, MOVE, CHANGE_POSTURE, ALL_OUT_DEFENSE),
    *(DO_NOTHING, CROUCH, RISE, DROP, LET_GO, FAST_DRAW, CANCEL),
]

CANNOT_CROUCH: Final = Refusal(
    "GU-A06", "one crouches from a stand, or rises from a crouch, as the turn opens"
)
NO_HOLD: Final = Refusal("GU-B120", "they are holding nobody", firm=True)


class WhichManeuver(Question[Maneuver]):
    key: ClassVar[str] = "maneuver"
    main: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, opening: bool) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        #: The fighter has not yet crouched or risen this turn.
        self.opening: Final = opening

    def prompt(self) -> str:
        return "Which maneuver?"

    def candidates(self) -> list[Maneuver]:
        return MANEUVERS

    def refusal(self, option: Maneuver) -> Refusal | None:
        fighter = self.fighter
        refusal = maneuvers.forbids(fighter, option)
        if refusal is not None or not option.free:
            return refusal
        if option is LET_GO:
            return NO_HOLD if fighter.holding is None else None
        if option is CANCEL:
            return upkeep.forbids_cancelling(fighter)
        if option is DROP:
            return None if ready.WhatToDrop(fighter).options() else ready.NOT_IN_HAND
        if option is FAST_DRAW:
            return ready.WhatToDraw(fighter).unanswerable()
        needed = STANDING if option is CROUCH else CROUCHING
        return None if self.opening and fighter.posture is needed else CANNOT_CROUCH

    def default(self) -> Maneuver:
        if self.fighter.casting is not None and self.refusal(CAST) is None:
            return CAST
        for maneuver in (DETERMINED, MOVE) if self.fighter.berserk else (ATTACK, MOVE):
            if self.refusal(maneuver) is None:
                return maneuver
        return DO_NOTHING


def take_turn(table: Table, fighter: Fighter) -> None:
    _open_turn(table, fighter)
    was_stunned = fighter.stun is not None
    if fighter.active:
        _act(table, fighter)
    table.settled()
    if was_stunned and fighter.stun is not None:
        if fighter.stun.lasting or fighter.ailing is not None:
            afflictions.recover(table, fighter)
        else:
            survival.recover_from_stun(table, fighter)
    elif fighter.scene.rules.crouch_late and fighter.posture.on_feet and not fighter.interrupted:
        posture.adopt(table, fighter, table.choose(posture.WhetherToCrouch(fighter)))
    if fighter.height:
        flight.review(table, fighter)
    close_turn(table, fighter)


def _open_turn(table: Table, fighter: Fighter) -> None:
    """GU-B08: what the last maneuver and the defenses since have used up comes back."""
    fighter.scene.takes += 1
    fighter.turns += 1
    fighter.acting = True
    if fighter.profile.odd_turns:
        _open_odd_turn(table, fighter)
    fighter.effects.pass_turn(table, TURN_START, fighter)
    if fighter.stun is not None:
        afflictions.review(fighter)
    if fighter.height:
        flight.review(table, fighter)
    fighter.shock = fighter.coming_shock()
    fighter.pain = fighter.sharp_pain = 0
    fighter.running = fighter.maneuver is MOVE and fighter.forward and fighter.yards > 0
    if fighter.maneuver is not EVALUATE:
        fighter.evaluating = None
    fighter.maneuver, fighter.guard, fighter.watch = DO_NOTHING, None, None
    fighter.start_cell = fighter.cell
    fighter.yards = fighter.right_parries = fighter.left_parries = fighter.spent_arms = 0
    fighter.forward = fighter.sprinted = fighter.paired = fighter.interrupted = False
    fighter.defended = fighter.blocked = fighter.tumbled = fighter.spent_body = False
    fighter.shaken = fighter.unaware = fighter.resting = False
    fighter.retreated_from = None
    if fighter.zones:
        fighter.zones = ()
    for item in fighter.items:
        item.used = False
    lapse_feints(fighter)


def _open_odd_turn(table: Table, fighter: Fighter) -> None:
    profile = fighter.profile
    fighter.warded = False
    if profile.regenerates and fighter.turns % profile.regenerates_every == 0:
        healing.regenerate(table, fighter, profile.regenerates_every)
    if profile.self_control:
        berserk.open_turn(table, fighter)
    if profile.casts:
        upkeep.keep_up(table, fighter)


def _act(table: Table, fighter: Fighter) -> None:
    maneuver = table.choose(WhichManeuver(fighter, opening=True))
    fighter.dazed = False
    if maneuver is DO_NOTHING:
        fighter.resting = fighter.hp < fighter.woke_at
    elif not (survival.stays_conscious(table, fighter) and survival.pushes_on(table, fighter)):
        return
    opening = True
    while maneuver.free:
        if not _act_freely(table, fighter, maneuver):
            fighter.maneuver, fighter.points = READY, movement.allowance(fighter, STEP)
            moves.step(table, fighter, STEP)
            return
        if not fighter.active:
            return
        opening = opening and maneuver is not CROUCH and maneuver is not RISE
        maneuver = table.choose(WhichManeuver(fighter, opening))
    if maneuver is WAIT:
        wait.wait(table, fighter)
        return
    fighter.maneuver = maneuver
    if provoke(table, fighter, ON_CUE) and (
        fighter.interrupted or maneuvers.forbids(fighter, maneuver)
    ):
        return
    maneuvers.perform(table, fighter, maneuver)


def _act_freely(table: Table, fighter: Fighter, action: Maneuver) -> bool:
    """GU-B15. False if it has used the turn after all."""
    if action is FAST_DRAW:
        return ready.fast_draw(table, fighter)
    if action is DROP:
        hands.drop(table, fighter, fighter.items[table.choose(ready.WhatToDrop(fighter)).index])
    elif action is CANCEL:
        upkeep.cancel(table, fighter)
    elif action is LET_GO:
        table.tell(fighter, "{who} lets go of {}", fighter.holding)
        body.release(fighter)
    else:
        posture.adopt(table, fighter, CROUCHING if action is CROUCH else STANDING)
    return True


def close_turn(table: Table, fighter: Fighter) -> None:
    """An aim or an evaluation lasts only into the very next turn (GU-C03, GU-C13)."""
    if fighter.maneuver is not AIM:
        fighter.aim = None
    if fighter.maneuver is not CAST:
        fighter.casting = None
    if fighter.maneuver is not WAIT:
        fighter.shock = 0
        if fighter.maneuver is not EVALUATE:
            fighter.evaluating = None
    if fighter.evaluating is None:
        fighter.evaluation = 0
    fighter.points, fighter.blows_left, fighter.pairing = 0, 0, SINGLE
    fighter.acting = False
    lapse_feints(fighter)
    fighter.effects.pass_turn(table, TURN_END, fighter)
