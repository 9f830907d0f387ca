"""What outlasts a fight, and the rest that is taken before the next."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Generic, Literal, Self, TypeVar, cast

from fracas.core.actor import Actor
from fracas.core.events import Event
from fracas.core.fight import Fight
from fracas.core.table import Table
from fracas.core.tracks import Track

FighterT = TypeVar("FighterT", bound=Actor)

Rest = Literal["none", "breather", "rest"]
RESTS: Final[dict[Rest, str]] = {
    "none": "no pause",
    "breather": "a breather",
    "rest": "a full rest",
}
_SPELLINGS: Final[dict[str, Rest]] = {
    "none": "none",
    "no-pause": "none",
    "breather": "breather",
    "rest": "rest",
    "full": "rest",
    "full-rest": "rest",
}

#: JSON that only its game reads. It counts down from a sheet's maximums, so it fits a newer sheet.
Losses = dict[str, Any]


def rest_named(word: str) -> Rest | None:
    return _SPELLINGS.get("-".join(word.lower().split()))


@dataclass(frozen=True)
class Carried:
    """The first side as a fight left it. It holds their hands, so it is not for every eye."""

    #: By slug.
    fighters: Mapping[str, Losses]
    #: What belongs to no one fighter: a pool of points, a bank of cards, the discards.
    shared: Losses
    #: Taken before the next fight.
    rest: Rest = "none"
    #: The rests of those who have sat fights out, which are played when they are back.
    missed: Mapping[str, list[Rest]] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        return {
            "fighters": dict(self.fighters),
            "shared": self.shared,
            "rest": self.rest,
            "missed": dict(self.missed),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["fighters"], data["shared"], data["rest"], data["missed"])


class Aftermath(ABC, Generic[FighterT]):
    """Takes the first side from one fight to the next: `carry`, then `lay`, then `recover`."""

    def carry(self, fight: Fight, rest: Rest, earlier: Carried | None = None) -> Carried:
        """`earlier` is what this fight began with. Whoever sat it out keeps what they had then."""
        party = self.party(fight)
        fighters = {fighter.slug: self.losses(fighter) for fighter in party}
        missed: dict[str, list[Rest]] = {}
        if earlier is not None:
            for slug in [slug for slug in earlier.fighters if slug not in fighters]:
                fighters[slug] = earlier.fighters[slug]
                missed[slug] = [*earlier.missed.get(slug, []), earlier.rest]
        return Carried(fighters, self.shared(party), rest, missed)

    def lay(self, fight: Fight, carried: Carried) -> None:
        """On a fresh fight, in place of whatever its files say of how the party arrives."""
        party = self.party(fight)
        returning = [fighter for fighter in party if fighter.slug in carried.fighters]
        for fighter in returning:
            self.hand_in(fighter)
        for fighter in returning:
            self.lay_on(fighter, carried.fighters[fighter.slug])
        self.lay_shared(party, carried.shared)

    def recover(self, table: Table, fight: Fight, carried: Carried) -> None:
        """Play the rest, even if it is no pause, after `lay` and before the fight's first step."""
        party, before = self.party(fight), fight.save() if table.listening else None
        if table.listening:
            table.emit(Event("round", None, RESTS[carried.rest].capitalize()))
        latecomers = [fighter for fighter in party if fighter.awaited]
        for fighter in latecomers:
            fight.recall(fighter)
        for fighter in party:
            for rest in carried.missed.get(fighter.slug, []):
                if rest != "none":
                    table.tell(fighter, "{who} has had {} while away", RESTS[rest])
                    self.rest(table, [fighter], rest)
        self.rest_shared(table, party, carried.rest)
        self.rest(table, party, carried.rest)
        for fighter in latecomers:
            if fighter.active:
                fight.dismiss(Table([]), fighter)
        if table.listening and fight.save() == before:
            table.tell(None, "Everyone goes on as they were")

    def party(self, fight: Fight) -> list[FighterT]:
        return [cast("FighterT", actor) for actor in fight.actors if actor.side == 0]

    # A game supplies these for each fighter.

    @abstractmethod
    def losses(self, fighter: FighterT) -> Losses:
        """All that will outlast the fight. Having fled or yielded does not."""

    @abstractmethod
    def lay_on(self, fighter: FighterT, losses: Losses) -> None:
        """Set the fighter to have just these losses, at any moment of a fight and with no roll."""

    @abstractmethod
    def rest(self, table: Table, fighters: list[FighterT], rest: Rest) -> None:
        """The game's rules of recovery, for fighters who rest together. Some may be dead."""

    @abstractmethod
    def describe(self, rest: Rest, rules: Any) -> str:
        """What a rest does under the game's switches, in a sentence."""

    def rouse(self, fighter: FighterT) -> None:
        """Someone whom the game master has brought round between fights gets ready."""

    def supplies(self, fighter: FighterT) -> list[Track]:
        """What a forecast says that a fighter has left. One sheet always gives the same tracks."""
        return fighter.tracks()

    # And these if it has cards, or anything else that belongs to no one fighter.

    def hand_in(self, fighter: FighterT) -> None:
        """Put the fighter's cards back in the deck, since someone else may be carrying them."""

    def shared(self, party: list[FighterT]) -> Losses:
        return {}

    def lay_shared(self, party: list[FighterT], shared: Losses) -> None:
        """The fighters have had their losses laid on them."""

    def rest_shared(self, table: Table, party: list[FighterT], rest: Rest) -> None:
        """The fighters rest after this."""

    def shared_supplies(self, party: list[FighterT]) -> list[Track]:
        return []
