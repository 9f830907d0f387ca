"""What outlasts a d616 fight, and healing before the next (MM-R01 to MM-R05)."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from fracas.core.aftermath import Aftermath, Losses, Rest
from fracas.core.table import Table
from fracas.core.tracks import Track
from fracas.games.d616.rules import pools, stepping_in, support
from fracas.games.d616.rules.hazards import WASTING
from fracas.games.d616.rules.recuperation import WhetherToRecuperate
from fracas.games.d616.state import Fighter
from fracas.games.d616.switches import D616Switches
from fracas.games.d616.terms import CONDITION_NAMED, FOCUS, HEALTH, POISONED, Pool

AILMENTS: Final = WASTING | POISONED
#: MM-R02: how many times as fast as resting.
SLEEP: Final = 2


class _Losses(NamedTuple):
    """MM-R01."""

    health: int = 0
    focus: int = 0
    killed: bool = False
    shattered: bool = False
    #: What is left, since it has no maximum to count down from.
    karma: int = 0
    ailments: Sequence[str] = ()


class D616Aftermath(Aftermath[Fighter]):
    def losses(self, fighter: Fighter) -> Losses:
        return _Losses(
            health=fighter.profile.health - fighter.health,
            focus=fighter.profile.focus - fighter.focus,
            killed=fighter.dead,
            shattered=fighter.shattered,
            karma=fighter.karma,
            ailments=_ailments(fighter),
        )._asdict()

    def lay_on(self, fighter: Fighter, losses: Losses) -> None:
        lost = _Losses(**losses)
        fighter.karma = lost.karma
        fighter.marks &= ~AILMENTS
        for name in lost.ailments:
            fighter.marks |= CONDITION_NAMED[name]
        _lower(fighter, HEALTH, lost.health, lost.killed)
        _lower(fighter, FOCUS, lost.focus, lost.shattered)

    def rest(self, table: Table, fighters: list[Fighter], rest: Rest) -> None:
        if rest == "none":
            return
        rules, asleep = fighters[0].scene.rules, rest == "rest"
        living = [fighter for fighter in fighters if not fighter.dead]
        for fighter in living:
            _heal(table, fighter, SLEEP * rules.sleep_hours if asleep else rules.breather_hours)
        for patient in living:
            for payer in [patient, *[each for each in living if each.is_teammate(patient)]]:
                _recuperate(table, payer, patient, asleep)
        for fighter in living if asleep else ():
            _reset_karma(table, fighter)

    def describe(self, rest: Rest, rules: D616Switches) -> str:
        return {
            "none": "Nothing heals, and whoever is bleeding or ablaze still is.",
            "breather": f"{rules.breather_hours} x rank in Health and Focus, an end to bleeding "
            "and the like, and a chance to recover with Karma.",
            "rest": f"{rules.sleep_hours} hours of sleep: {SLEEP * rules.sleep_hours} x rank in "
            "Health and Focus, a chance to recover with Karma, and then fresh Karma.",
        }[rest]

    def supplies(self, fighter: Fighter) -> list[Track]:
        return [track for track in fighter.tracks() if track.slug != "reactions"]


def _ailments(fighter: Fighter) -> list[str]:
    return [name for name, bit in CONDITION_NAMED.items() if bit & fighter.marks & AILMENTS]


def _lower(fighter: Fighter, pool: Pool, lost: int, fatally: bool) -> None:
    """A new maximum neither kills nor brings back."""
    most = fighter.maximum(pool)
    level = min(-most, most - lost) if fatally else max(1 - most, most - lost)
    pools.set_level(Table([]), fighter, pool, level)


def _heal(table: Table, fighter: Fighter, ranks: int) -> None:
    """MM-R02, MM-R03."""
    profile = fighter.profile
    if ailments := _ailments(fighter):
        fighter.marks &= ~AILMENTS
        table.tell(fighter, "{who} is no longer {}", " or ".join(ailments), rule="MM-R03")
    if fighter.shattered:
        return
    if fighter.harm():
        amount = fighter.harm() if profile.regeneration else ranks * profile.rank
        pools.regain(table, fighter, HEALTH, amount)
    if fighter.focus < profile.focus:
        pools.regain(table, fighter, FOCUS, ranks * profile.rank)


def _recuperate(table: Table, payer: Fighter, patient: Fighter, asleep: bool) -> None:
    """MM-R04."""
    question = WhetherToRecuperate(payer, patient, asleep)
    while payer.karma and len(question.options()) > 1 and _may_pay(payer, patient):
        pool = table.choose(question)
        if not isinstance(pool, Pool):
            return
        stepping_in.pay_karma(table, payer)
        support.roll_to_recover(table, patient, pool)


def _may_pay(payer: Fighter, patient: Fighter) -> bool:
    down = patient.unconscious or patient.demoralized
    return not patient.beyond_help and (payer is patient or (payer.active and down))


def _reset_karma(table: Table, fighter: Fighter) -> None:
    """MM-R05."""
    profile = fighter.profile
    karma = profile.rank if profile.heroic else profile.karma
    if fighter.karma != karma:
        fighter.karma = karma
        table.tell(fighter, "{who} wakes with {} Karma", karma)
