"""What a tally of nights says: where the party breaks, and what it has left at each door."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from fracas.analysis.estimate import Estimate
from fracas.analysis.forecast import Forecast
from fracas.analysis.night.tally import DEAD, SHARED, UP, Ending, NightTally
from fracas.analysis.roster import Group, everyone_in
from fracas.analysis.tally import PARTY
from fracas.core.aftermath import Rest
from fracas.core.fight import DRAW
from fracas.core.game import AnyGame, find_game
from fracas.core.tracks import Track
from fracas.files import prepare
from fracas.files.encounters import AnyEncounter
from fracas.files.nights import Night


@dataclass(frozen=True)
class Supply:
    """The mean of a track. It is None if there was never anyone there to have it."""

    slug: str
    label: str
    mean: float | None
    maximum: int | None


@dataclass(frozen=True)
class Arrival:
    """One of the party at a door. The supplies are those of the nights when they are up."""

    slug: str
    name: str
    up: Estimate
    dead: Estimate
    supplies: tuple[Supply, ...]


@dataclass(frozen=True)
class Door:
    """The party as a fight begins, after any rest; or as the night is won."""

    party: tuple[Arrival, ...]
    shared: tuple[Supply, ...]


@dataclass(frozen=True)
class Leg:
    """One fight of the night."""

    number: int
    #: Taken before it.
    rest: Rest
    #: Of the nights that reach it, which may be none.
    forecast: Forecast
    #: Of all nights.
    reached: Estimate
    ends_here: Estimate
    #: The chance of a win for a party that has had no fight before it.
    fresh: Estimate
    door: Door | None

    @property
    def won(self) -> Estimate | None:
        return self.forecast.chance(PARTY) if self.reached.count else None


@dataclass(frozen=True)
class NightForecast:
    night: Night
    seed: int
    tally: NightTally
    #: The run was stopped early by Ctrl-C.
    interrupted: bool = False

    @property
    def game(self) -> AnyGame:
        return find_game(self.night.game)

    @property
    def nights(self) -> int:
        return self.tally.nights

    @property
    def party_name(self) -> str:
        return self.night.encounters[0].sides[PARTY].name

    def chance(self, of: Callable[[Ending], object]) -> Estimate:
        """That the night ends in some way."""
        return Estimate(sum(n for way, n in self.tally.endings.items() if of(way)), self.nights)

    def win(self) -> Estimate:
        """That the first side wins every fight."""
        return self.chance(lambda ending: ending.outcome == PARTY)

    def draws(self) -> Estimate:
        return self.chance(lambda ending: ending.outcome == DRAW)

    def party_down(self) -> Estimate:
        return self.chance(lambda ending: ending.party_down)

    def party_death(self) -> Estimate:
        return self.chance(lambda ending: ending.party_dead)

    def party_loss(self) -> Estimate:
        """A death or, in a game that does not define one, anyone out as the night ends."""
        return self.party_death() if self.game.words.defines_death else self.party_down()

    @cached_property
    def members(self) -> dict[str, str]:
        """The names of all who are ever on the first side, by slug."""
        entrants = [e for encounter in self.night.encounters for e in encounter.entrants]
        return {entrant.slug: entrant.name for entrant in entrants if entrant.side == PARTY}

    @cached_property
    def groups(self) -> list[Group]:
        return everyone_in(self.night.encounters)

    @cached_property
    def legs(self) -> list[Leg]:
        return [self._leg(place) for place in range(len(self.night.encounters))]

    def breaking_point(self) -> Leg | None:
        """The fight that ends the most nights, unless every night is won."""
        leg = max(self.legs, key=lambda leg: leg.ends_here.count)
        return leg if leg.ends_here.count else None

    @cached_property
    def way_home(self) -> Door | None:
        """What is left on the nights that are won, before any rest."""
        return self._door(len(self.legs), self.night.encounters[-1], self.win().count)

    def typical(self) -> tuple[int, Ending]:
        """A night that ends in the commonest fight and way, with the commonest losses for that."""
        ways: Counter[tuple[int, int]] = Counter()
        for ending, count in self._endings:
            ways[ending.fight, ending.outcome] += count
        usual = [pair for pair in self._endings if pair[0][:2] == ways.most_common(1)[0][0]]
        ending = max(usual, key=lambda pair: pair[1])[0]
        return self.tally.examples[ending], ending

    def worst(self) -> tuple[int, Ending]:
        """The most dead, then a night that is not won, then the most down, the soonest."""
        ending = max(
            [ending for ending, _ in self._endings],
            key=lambda e: (e.party_dead, e.outcome != PARTY, e.party_down, -e.fight),
        )
        return self.tally.examples[ending], ending

    def as_json(self) -> dict[str, object]:
        """What `fracas simulate --json` prints for a night."""
        from fracas.analysis.night.as_json import night_json

        return night_json(self)

    @cached_property
    def _endings(self) -> list[tuple[Ending, int]]:
        """In order of their examples, so that a tie never depends on how the run was cut up."""
        return sorted(self.tally.endings.items(), key=lambda pair: self.tally.examples[pair[0]])

    def _leg(self, place: int) -> Leg:
        encounter, fought = self.night.encounters[place], self.tally.fought[place]
        fresh = self.tally.fresh[place] if place else fought
        return Leg(
            number=place + 1,
            rest=self.night.rests[place],
            forecast=Forecast(encounter, self.seed, fought),
            reached=Estimate(fought.fights, self.nights),
            ends_here=Estimate(fought.fights - fought.count(PARTY), self.nights),
            fresh=Estimate(fresh.count(PARTY), fresh.fights),
            door=self._door(place, encounter, fought.fights),
        )

    def _door(self, door: int, encounter: AnyEncounter, nights: int) -> Door | None:
        if not nights:
            return None
        aftermath, totals = self.game.aftermath, self.tally.doors
        party = aftermath.party(prepare(encounter).start())

        def means(slug: str, tracks: list[Track], times: int) -> tuple[Supply, ...]:
            return tuple(
                Supply(
                    t.slug,
                    t.label,
                    totals[door, slug, t.slug] / times if times else None,
                    t.maximum,
                )
                for t in tracks
            )

        arrivals = [
            Arrival(
                each.slug,
                each.label,
                Estimate(totals[door, each.slug, UP], nights),
                Estimate(totals[door, each.slug, DEAD], nights),
                means(each.slug, aftermath.supplies(each), totals[door, each.slug, UP]),
            )
            for each in party
        ]
        return Door(tuple(arrivals), means(SHARED, aftermath.shared_supplies(party), nights))
