"""The best action that a bot has thought of so far."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core import pursuit
from fracas.games.saga.profile import Feat
from fracas.games.saga.rules import reach
from fracas.games.saga.rules.cards import AGILITY
from fracas.games.saga.state import Fighter
from fracas.games.saga.tactics.prospects import Outlook
from fracas.games.saga.terms import (
    PARTED,
    STRIKING,
    WAIT,
    WIDEN,
    Deed,
)

#: An i64 has room for the bands to so many fighters, at two bits each.
_MOST_NOTED: Final = 31


@mypyc_attr(acyclic=True)
class Plan:
    """The best action so far, among those that agree with what has already been declared."""

    def __init__(self, who: Fighter, fixed_deed: Deed | None, fixed_target: Fighter | None) -> None:
        self.who: Final = who
        self.fixed_deed = fixed_deed
        self.fixed_target = fixed_target
        self.deed = WAIT
        self.target: Fighter | None = None
        self.feat = who.profile.move
        self.value: i64 = -1
        #: For a plain attack: how it was judged, its worth on the target, and whom else to attack.
        self.outlook: Outlook | None = None
        self.worth: i64 = 0
        self.spread: tuple[Fighter, ...] | None = None
        friends = foes = agility = bands = band = noted = i64(0)
        for other in who.scene.fighters:
            if other.active and other.side == who.side:
                friends += 1
            elif other.active:
                foes += 1
                agility += other.ability(AGILITY)
                band = who.band_to(other)
                bands |= i64(1) << band
                if other.index < _MOST_NOTED:
                    noted |= band << 2 * other.index
        #: How many are still up, the planner included.
        self.friends = friends
        self.foes = foes
        self.foes_agility = agility
        #: A bit for each band that has a foe in it.
        self.bands = bands
        self._noted = noted
        self._last_band = band

    def band_to(self, foe: Fighter) -> i64:
        """A foe who is out of the fight is as good as parted."""
        if not foe.active:
            return PARTED
        if foe.index < _MOST_NOTED:
            return self._noted >> 2 * foe.index & 3
        if self.bands == i64(1) << self._last_band:
            return self._last_band
        return self.who.band_to(foe)

    def is_in_melee(self) -> bool:
        return self.bands & (1 << STRIKING) != 0

    def could_prefer(self, most: i64) -> bool:
        """Whether what is worth at most so much is worth working out."""
        return most > self.value or self.who.aims is not None

    def consider(
        self, deed: Deed, feat: Feat, target: Fighter | None, value: i64, legal: bool = False
    ) -> bool:
        """Gives whether it is now the plan. Unless it is known to be `legal`, that is checked."""
        if self.who.aims is not None and target is not None and deed is not WIDEN:
            value *= pursuit.claim(self.who, target)
        if value <= self.value or (self.fixed_deed is not None and deed is not self.fixed_deed):
            return False
        if self.fixed_target is not None and target is not self.fixed_target:
            return False
        if not legal and reach.feat_refusal(self.who, deed, feat, target) is not None:
            return False
        self.deed, self.feat, self.target, self.value = deed, feat, target, value
        return True
