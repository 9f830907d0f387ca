"""What every game's fighters have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.effects import Effects
from fracas.core.grid import NOWHERE
from fracas.core.options import Option
from fracas.core.score import Kind
from fracas.core.tracks import Track

if TYPE_CHECKING:
    from fracas.core.aims import Aims
    from fracas.core.destinations import Destination
    from fracas.core.status import StatusModule


class Billing:
    """Who a fighter is in an encounter: `Orc 2`, fourth on the list, on the second side."""

    def __init__(self, slug: str, name: str, index: int, side: int) -> None:
        self.slug = slug
        self.name = name
        self.index = index
        self.side = side


@mypyc_attr(allow_interpreted_subclasses=True)
class Actor(Option):
    """One fighter's state. It is an option too, since fighters are what targets are."""

    FIXED: ClassVar[tuple[str, ...]] = ("index", "side", "effects", "aims", "reserve")

    def __init__(self, billing: Billing, effects: Effects) -> None:
        super().__init__(billing.slug, billing.name)
        self.index: i64 = billing.index
        self.side: i64 = billing.side
        #: All the fight's effects, shared by every fighter.
        self.effects: Final = effects
        #: Still in the fight. The rules keep this and `dead` up to date.
        self.active = True
        self.dead = False
        #: The fight's objectives and arrivals, if it has any.
        self.aims: Aims | None = None
        #: The percentage of what does not come back between fights that a bot keeps for later.
        self.reserve = 0
        #: What that comes to for the game's main supply, from what they had as the fight opened.
        self.kept: i64 = 0
        #: Off the field but not down: still to arrive, at the side's destination, or routed.
        self.awaited = False
        self.through = False
        self.routed = False
        #: In a game of range bands, how many they have covered toward the side's destination.
        self.headway = 0

    @final
    def is_down(self) -> bool:
        return not (self.active or self.awaited or self.through or self.routed)

    def has_slipped_away(self) -> bool:
        """They have left the fight by the game's own rule of escape."""
        return False

    def destination(self) -> Destination | None:
        """Where it would count toward the side's objective for them to get to."""
        return None if self.aims is None else self.aims.destination(self)

    def to_go(self) -> int:
        """How far off that is, or 0 if there is nowhere."""
        destination = self.destination()
        return 0 if destination is None else destination.to_go(self)

    def errand(self) -> str:
        """What to add to the account of a move: `, 3 from the gate`."""
        destination, to_go = self.destination(), self.to_go()
        return f", {to_go} from {destination.name}" if destination is not None and to_go else ""

    def standing_in(self) -> int:
        """Their cell, in a game that has cells."""
        return NOWHERE

    @final
    def keeps(self, amount: int) -> int:
        """How much of a supply the reserve holds back, to the nearest whole."""
        return (max(0, amount) * self.reserve + 50) // 100 if self.reserve else 0

    def bonus(self, kind: Kind) -> i64:
        """What effects add to one of this fighter's stats or rolls."""
        if not self.effects.running:
            return 0
        return self.effects.bonus(self, kind)

    def harm(self) -> int:
        """The HP, Health, Wounds or Injuries lost so far. Odds report how far this rises."""
        raise NotImplementedError

    def vigor(self) -> float:
        """How much fight is left in someone who is still up, from 0 to 1, for bots to weigh."""
        return 1.0

    # On a screen. A game overrides either `status` or the five methods that use it.

    def status(self) -> StatusModule[Any] | None:
        """The game's `status.py`. That needs the rules, which need the state: import it here."""
        return None

    def tracks(self) -> list[Track]:
        return self._needed_status().tracks(self)

    def set_track(self, slug: str, value: int) -> None:
        """Set a track outright, with no roll. A value it cannot have raises InvalidInputError."""
        self._needed_status().set_track(self, slug, value)

    def conditions(self) -> list[str]:
        """Slugs of what anyone can see to be the matter, such as `stunned` and `prone`."""
        return self._needed_status().conditions(self)

    def set_condition(self, slug: str, on: bool) -> None:
        """Give or lift one of `Game.conditions` outright, with no roll."""
        self._needed_status().set_condition(self, slug, on)

    def notes(self) -> list[str]:
        """Phrases for a status line: what is in hand, who is being aimed at."""
        status = self.status()
        return [] if status is None else status.notes(self)

    def _needed_status(self) -> StatusModule[Any]:
        status = self.status()
        if status is None:
            raise NotImplementedError
        return status

    def hand(self) -> list[str]:
        """The names of the cards that only this fighter's player may see."""
        return []

    def pay(self, slug: str, cost: int) -> bool:
        """Take an effect's upkeep from a track, if there is that much on it."""
        for track in self.tracks():
            if track.slug == slug and track.value >= cost:
                self.set_track(slug, track.value - cost)
                return True
        return False
