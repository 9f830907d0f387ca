"""A GURPS encounter, ready to be fought any number of times."""

from typing import Final

from fracas.core.effects import Effects
from fracas.core.encounter import Encounter
from fracas.core.errors import check_between
from fracas.core.fight import Arena
from fracas.core.grid import HEXES
from fracas.core.mapless import make_ground
from fracas.core.terrain import Deployment
from fracas.games.gurps.fight import GurpsFight
from fracas.games.gurps.profile import Profile
from fracas.games.gurps.rules import hands, survival
from fracas.games.gurps.rules.house import HouseRules
from fracas.games.gurps.sheet import GurpsSheet
from fracas.games.gurps.state import Fighter, Scene
from fracas.games.gurps.switches import GurpsSetting, GurpsSide, GurpsSwitches, with_own_spells


class GurpsArena(Arena):
    def __init__(self, encounter: Encounter[GurpsSheet, GurpsSwitches]) -> None:
        self.rules: Final = HouseRules(encounter.rules)
        self.max_rounds: Final = encounter.max_rounds
        self.darkness: Final = encounter.setting_as(GurpsSetting).darkness
        sides = encounter.side_options_as(GurpsSide)
        self.surprises: Final[list[str]] = [side.surprised or "" for side in sides]
        self.deployment: Final = Deployment(HEXES, encounter)
        self.billings: Final = encounter.billings()
        self.profiles: Final = encounter.profiles(
            lambda sheet: _profile(with_own_spells(encounter, sheet))
        )
        for number, profile in enumerate(dict.fromkeys(self.profiles)):
            profile.number = number
        quickness = [(profile.speed, profile.dx) for profile in self.profiles]
        self.ranks: Final = [
            [index for index, each in enumerate(quickness) if each == rank]
            for rank in sorted(set(quickness), reverse=True)
        ]

    def start(self) -> GurpsFight:
        scene = Scene(make_ground(self.deployment), self.rules, self.darkness, len(self.surprises))
        effects = Effects()
        for billing in self.billings:
            hands.equip(Fighter(billing, effects, scene, self.profiles[billing.index]))
        return GurpsFight(scene, effects, self.max_rounds, self.ranks, self.surprises)


def _profile(sheet: GurpsSheet) -> Profile:
    profile = Profile(sheet)
    lowest_hp = 1 - survival.CERTAIN_DEATH * profile.hp
    check_between("current_hp", profile.starting_hp, lowest_hp, profile.hp)
    check_between("current_fp", profile.starting_fp, min(0, 1 - profile.fp), profile.fp)
    return profile
