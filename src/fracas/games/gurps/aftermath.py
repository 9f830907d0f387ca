"""What outlasts a GURPS fight. The rules of resting are in `recovery`."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Final, NamedTuple

from fracas.core.aftermath import Aftermath, Losses, Rest
from fracas.core.table import Table
from fracas.core.tracks import Track
from fracas.games.gurps import recovery
from fracas.games.gurps.rules import body
from fracas.games.gurps.rules.conditions import FATES, GONE
from fracas.games.gurps.rules.weapons import UNLIMITED
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.switches import GurpsSwitches
from fracas.games.gurps.terms import BROKEN

_FATES: Final = {fate.slug: fate for fate in FATES}


class _Losses(NamedTuple):
    """GU-R01. Parts of the body are bits, and gear goes by its slug."""

    hp: int = 0
    fp: int = 0
    energy: int = 0
    fate: str = ""
    unhealing: int = 0
    healings: Sequence[str] = ()
    tended: int = 0
    #: At 0 HP or less, but not hurt since waking.
    steady: bool = False
    crippled: int = 0
    lasting: int = 0
    destroyed: int = 0
    strained: int = 0
    deafened: bool = False
    scarred: bool = False
    broken: Sequence[str] = ()
    fired: Mapping[str, int] = MappingProxyType({})
    spares: Mapping[str, int] = MappingProxyType({})


class GurpsAftermath(Aftermath[Fighter]):
    def losses(self, fighter: Fighter) -> Losses:
        items = {item.gear.slug: item for item in fighter.items}
        fired = {slug: i.gear.capacity + i.gear.chambered - i.loaded for slug, i in items.items()}
        spares = {slug: item.gear.spares - item.spares for slug, item in items.items()}
        return _Losses(
            hp=fighter.profile.hp - fighter.hp,
            fp=fighter.profile.fp - fighter.fp,
            energy=fighter.profile.energy - fighter.energy,
            unhealing=fighter.unhealing,
            healings=list(fighter.healings),
            fate="" if fighter.fate is None or fighter.fate is GONE else fighter.fate.slug,
            tended=min(fighter.tended, fighter.harm()),
            steady=fighter.woke_at <= fighter.hp <= 0,
            crippled=fighter.crippled,
            lasting=fighter.lasting,
            destroyed=fighter.destroyed,
            strained=fighter.strained,
            deafened=fighter.deafened,
            scarred=fighter.scarred,
            broken=[slug for slug, item in items.items() if item.where is BROKEN],
            fired={slug: count for slug, count in fired.items() if count},
            spares={slug: count for slug, count in spares.items() if count},
        )._asdict()

    def lay_on(self, fighter: Fighter, losses: Losses) -> None:
        lost, profile = _Losses(**losses), fighter.profile
        fighter.hp, fighter.fp = profile.hp - lost.hp, max(-profile.fp, profile.fp - lost.fp)
        fighter.energy = max(0, profile.energy - lost.energy)
        fighter.unhealing, fighter.healings = lost.unhealing, tuple(lost.healings)
        fighter.tended, fighter.woke_at = lost.tended, min(1, fighter.hp) if lost.steady else 1
        fighter.crippled, fighter.lasting = lost.crippled, lost.lasting
        fighter.destroyed, fighter.strained = lost.destroyed, lost.strained
        fighter.deafened, fighter.scarred = lost.deafened, lost.scarred
        if lost.fate and fighter.fate is not _FATES[lost.fate]:
            body.put_out(fighter, _FATES[lost.fate])
        for item in fighter.items:
            gear = item.gear
            if gear.slug in lost.broken:
                item.where, item.arms, item.ready = BROKEN, 0, False
            item.loaded = max(0, gear.capacity + gear.chambered - lost.fired.get(gear.slug, 0))
            if gear.spares != UNLIMITED:
                item.spares = max(0, gear.spares - lost.spares.get(gear.slug, 0))

    def rest(self, table: Table, fighters: list[Fighter], rest: Rest) -> None:
        if rest != "none":
            rules = fighters[0].scene.rules
            minutes = rules.rest_days * recovery.DAY if rest == "rest" else rules.breather_minutes
            recovery.pause(table, fighters, minutes)
        for fighter in fighters:
            if rest == "rest":
                recovery.begin_day(fighter)
            self.rouse(fighter)

    def rouse(self, fighter: Fighter) -> None:
        if fighter.active:
            recovery.take_up_arms(fighter)

    def describe(self, rest: Rest, rules: GurpsSwitches) -> str:
        days = "A day" if rules.rest_days == 1 else f"{rules.rest_days} days"
        return {
            "none": "Nothing heals, nobody wakes and nothing is reloaded.",
            "breather": f"{rules.breather_minutes} minutes: first aid, healing spells, "
            "1 FP for every 10 minutes, reloading, and the unconscious may wake.",
            "rest": f"{days}: first aid, healing spells, all FP, reloading, time to wake, "
            "and a HT roll each day to heal 1 HP.",
        }[rest]

    def supplies(self, fighter: Fighter) -> list[Track]:
        spares = [
            Track(f"{item.gear.slug}-spares", f"{item.gear} spares", item.spares, item.gear.spares)
            for item in fighter.items
            if item.gear.spares > 0
        ]
        return [*fighter.tracks(), *spares]
