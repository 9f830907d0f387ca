"""What outlasts a Storypath fight, and recovery before the next (SP-R01 to SP-R05)."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from fracas.core.aftermath import Aftermath, Losses, Rest
from fracas.core.table import Table
from fracas.core.tracks import Track
from fracas.games.storypath.rules.rolls import Roll
from fracas.games.storypath.state import Fighter
from fracas.games.storypath.switches import StorypathSwitches
from fracas.games.storypath.terms import (
    FATE_NAMED,
    STATUSES,
    TAKEN_OUT,
    UNCONSCIOUS,
    Trait,
)

FIRST_AID_ROLL: Final = Trait("first-aid")


class _Losses(NamedTuple):
    """SP-R01."""

    injuries: int = 0
    armor: int = 0
    fate: str = ""
    statuses: Sequence[str] = ()


class StorypathAftermath(Aftermath[Fighter]):
    def losses(self, fighter: Fighter) -> Losses:
        fate = fighter.fate
        return _Losses(
            injuries=fighter.injuries,
            armor=fighter.profile.armor - fighter.armor,
            fate=fate.slug if fate is not None and fate in (TAKEN_OUT, UNCONSCIOUS) else "",
            statuses=[status.slug for status in STATUSES if fighter.statuses & status.bit],
        )._asdict()

    def lay_on(self, fighter: Fighter, losses: Losses) -> None:
        lost, limit = _Losses(**losses), fighter.profile.limit
        fighter.set_injuries(min(lost.injuries, limit if lost.fate else limit - 1))
        fighter.armor = max(0, fighter.profile.armor - lost.armor)
        fighter.statuses = sum(status.bit for status in STATUSES if status.slug in lost.statuses)
        if lost.fate:
            fighter.leave(FATE_NAMED[lost.fate])

    def shared(self, party: list[Fighter]) -> Losses:
        return {"momentum": party[0].scene.momentum[0]}

    def lay_shared(self, party: list[Fighter], shared: Losses) -> None:
        if party[0].scene.players[0]:
            party[0].scene.momentum[0] = shared["momentum"]

    def rest_shared(self, table: Table, party: list[Fighter], rest: Rest) -> None:
        """SP-R05."""
        scene, rules = party[0].scene, party[0].scene.rules
        if rest == "rest" and rules.rest_resets_momentum and scene.players[0]:
            scene.momentum[0] = rules.momentum_per_player * sum(each.player for each in party)
            table.tell(None, "{} starts afresh, at {}", rules.momentum_name, scene.momentum[0])

    def rest(self, table: Table, fighters: list[Fighter], rest: Rest) -> None:
        rules = fighters[0].scene.rules
        for fighter in fighters:
            if rest != "none" or rules.armor_needs_no_pause:
                _refill_armor(table, fighter)
            _shake_off(table, fighter, paused=rest != "none")
        if rest == "none":
            return
        for patient in fighters:
            _give_first_aid(table, fighters, patient)
        for fighter in fighters if rest == "rest" else ():
            _heal(table, fighter, rules.rest_injuries)

    def describe(self, rest: Rest, rules: StorypathSwitches) -> str:
        armor = "Armor refills" if rules.armor_needs_no_pause else "Armor stays marked"
        fresh = ", and the pool starts afresh" if rules.rest_resets_momentum else ""
        return {
            "none": f"{armor}, but nothing heals and whoever is Taken Out stays so.",
            "breather": "Armor refills, statuses end, the Taken Out get up at their last box, "
            "and a Medicine roll may heal each of the injured.",
            "rest": f"A breather, then up to {rules.rest_injuries} more Injuries heal{fresh}.",
        }[rest]

    def shared_supplies(self, party: list[Fighter]) -> list[Track]:
        scene = party[0].scene
        pool = Track("momentum", scene.rules.momentum_name, scene.momentum[0])
        return [pool] if scene.players[0] else []


def _refill_armor(table: Table, fighter: Fighter) -> None:
    """SP-B34."""
    if fighter.armor < fighter.profile.armor:
        fighter.armor = fighter.profile.armor
        table.tell(fighter, "{who}'s armor is back to {}", fighter.armor, rule="SP-B34")


def _shake_off(table: Table, fighter: Fighter, *, paused: bool) -> None:
    """SP-R02. What only held someone in place ends even with no pause."""
    for status in STATUSES:
        if fighter.statuses & status.bit and (paused or not status.complication):
            fighter.shed(status)
            table.tell(fighter, "{who} is no longer {}", status)
    if paused and fighter.fate in (TAKEN_OUT, UNCONSCIOUS):
        fighter.set_injuries(min(fighter.injuries, fighter.profile.limit - 1))
        boxes = fighter.profile.boxes
        table.tell(fighter, "{who} gets up, with Injuries {} of {}", fighter.injuries, boxes)


def _give_first_aid(table: Table, fighters: list[Fighter], patient: Fighter) -> None:
    """SP-R03."""
    rules, medics = patient.scene.rules, [fighter for fighter in fighters if fighter.active]
    if not (patient.injuries and rules.first_aid_injuries and medics):
        return
    medic = max(medics, key=lambda each: each.dice(each.profile.medicine))
    roll = Roll(table, medic, FIRST_AID_ROLL, medic.profile.medicine, rules.first_aid_difficulty)
    roll.hinder()
    roll.throw(table)
    if table.listening:
        verdict = "a success" if roll.spare() >= 0 else "a failure"
        roll.report(table, f"{medic} tends to {patient}", "difficulty", verdict)
    if roll.spare() >= 0:
        _heal(table, patient, rules.first_aid_injuries)


def _heal(table: Table, fighter: Fighter, injuries: int) -> None:
    """SP-R04."""
    if fighter.injuries and injuries:
        fighter.set_injuries(fighter.injuries - injuries)
        boxes = fighter.profile.boxes
        table.tell(fighter, "{who} heals to Injuries {} of {}", fighter.injuries, boxes)
