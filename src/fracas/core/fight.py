"""One fight, as everything outside its game sees it."""

from __future__ import annotations

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core import arrivals, finishing, standing
from fracas.core.actor import Actor
from fracas.core.aims import FOUGHT_OUT, HELD_OUT, MORALE, OUT_OF_TIME, WARD_DOWN, Aims
from fracas.core.effects import Effects
from fracas.core.errors import InvalidInputError
from fracas.core.morale import Morale
from fracas.core.space import Space
from fracas.core.state import Snapshot, restore, snapshot
from fracas.core.table import Table

#: An outcome is the winning side's index, or one of these.
DRAW: Final = -1
UNDECIDED: Final = -2


class _Foes:
    def __init__(self, one: Actor, other: Actor) -> None:
        self.one: Final = one
        self.other: Final = other


def _two_foes(actors: list[Actor]) -> _Foes | None:
    """Sides are listed one after another, so a foe is soonest found from the far end."""
    for one in actors:
        if one.active:
            for other in reversed(actors):
                if other.active and other.side != one.side:
                    return _Foes(one, other)
            break
    return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Fight:
    """A fight's state, and the few ways into its game's rules. See `state` for what it may hold."""

    FIXED: ClassVar[tuple[str, ...]] = ("actors", "max_rounds", "morale", "aims", "_foes")

    def __init__(
        self, actors: list[Actor], effects: Effects, space: Space, max_rounds: int
    ) -> None:
        self.actors: Final = actors
        self.effects = effects
        self.space = space
        self.max_rounds: i64 = max_rounds
        #: The round in progress. Rules raise it past `max_rounds` as the last round closes.
        self.round: i64 = 1
        #: Each side's morale, if any side has one.
        self.morale: list[Morale | None] | None = None
        #: Those who fled or yielded when it broke. They are out of the fight, but not down.
        self.withdrawn: list[Actor] = []
        #: The sides' objectives and arrivals, if there are any.
        self.aims: Aims | None = None
        self._foes: _Foes | None = None

    # Playing

    def step(self, table: Table) -> None:
        """Play the next step: a turn, a card, an exchange. The first rolls initiative or deals."""
        raise NotImplementedError

    def act(self, table: Table, actor: Actor) -> None:
        """Play one fighter's action as if it were their turn, even before the first step."""
        raise NotImplementedError

    def abandon(self, table: Table) -> None:
        """The step was cut off at a question. Close the turn, so that the next step can start."""
        raise NotImplementedError

    def redeal(self, table: Table, seat: Actor | None) -> None:
        """Draw afresh every card that `seat` cannot see. The game master's seat is None."""

    @final
    def advance(self, table: Table) -> None:
        """A step, and all that is heeded after one."""
        table.begin_step()
        self.step(table)
        if self.morale is not None or self.aims is not None:
            self.between_steps(table)

    def play_out(self, table: Table) -> int:
        """Play to the end, and give the outcome."""
        while (outcome := self.outcome()) == UNDECIDED:
            self.advance(table)
        return outcome

    def between_steps(self, table: Table) -> None:
        """Take off the field whoever has got there or given up. Doing it twice changes nothing."""
        if self.aims is not None:
            self.see_off(table)
            if self.aims.winners(self.round):
                return
        elif self.morale is None:
            return
        standing.withdraw_the_beaten(table, self)

    # Objectives and arrivals. A game calls `welcome` and `see_off` only if there are `aims`.

    def welcome(self, table: Table) -> bool:
        """Before a round's first turn, bring on whoever is due. Gives whether anyone was."""
        return arrivals.welcome(table, self)

    def see_off(self, table: Table) -> None:
        """After a turn, take off the field whoever has got to the side's destination."""
        finishing.see_off(table, self)

    # The end

    def outcome(self) -> int:
        """A side wins by meeting its objective, or as the last with anyone left."""
        if self.aims is not None:
            winners = self.aims.winners(self.round)
            if not winners:
                return self._outcome_of_the_steadfast()
            return winners[0] if len(winners) == 1 else DRAW
        if not self._is_contested():
            for actor in self.actors:
                if actor.active:
                    return actor.side
            return DRAW
        if self.morale is not None:
            return self._outcome_of_the_steadfast()
        return DRAW if self.round > self.max_rounds else UNDECIDED

    @final
    def _is_contested(self) -> bool:
        """Two sides are still in it. This is asked after every step, so it keeps its proof."""
        foes = self._foes
        if foes is not None and foes.one.active and foes.other.active:
            return True
        foes = self._foes = _two_foes(self.actors)
        return foes is not None

    def time_is_up(self) -> bool:
        """Rules ask once they have raised the round, and open it only if the answer is no."""
        if self.round > self.max_rounds:
            return True
        return self.aims is not None and len(self.aims.winners(self.round)) > 0

    def way(self) -> str:
        """How a finished fight was decided: one of the ways that `aims` lists."""
        aims, outcome = self.aims, self.outcome()
        if aims is not None and (winners := aims.winners(self.round)):
            return aims.way_won(winners[0], self.round)
        if outcome == DRAW and self.round > self.max_rounds:
            return OUT_OF_TIME
        losers = [actor for actor in self.actors if actor.side != outcome]
        if aims is not None and any(aims.has_lost_ward(actor.side) for actor in losers):
            return WARD_DOWN
        if self.morale is not None and any(actor.routed or actor.active for actor in losers):
            return MORALE
        return FOUGHT_OUT

    def rounds_fought(self) -> int:
        """Not counting one that was never opened."""
        return self.round - 1 if self._has_run_out() else self.round

    def _has_run_out(self) -> bool:
        if self.round > self.max_rounds:
            return True
        return self.aims is not None and self.time_is_up() and self.way() == HELD_OUT

    def _outcome_of_the_steadfast(self) -> int:
        """A side has lost as soon as its morale breaks, so that no new round opens for it."""
        sides = standing.sides_holding(self)
        if len(sides) > 1:
            return DRAW if self.round > self.max_rounds else UNDECIDED
        return sides[0] if sides else DRAW

    def disband(self) -> None:
        """Nobody will look at this fight again, so empty the lists by which fighters reach each
        other. It is then freed at once, which is quicker than leaving it to the cycle collector."""
        self.effects.running = ()
        self.space.vacate()

    # Looking

    def is_down(self, actor: Actor) -> bool:
        """A save from before fighters knew that they were routed has only `withdrawn` to say so."""
        return actor.is_down() and actor not in self.withdrawn

    def turn_order(self) -> list[Actor]:
        return self.actors

    def acting(self) -> Actor | None:
        """Whose turn it is, if it is any one fighter's."""
        return None

    def objects(self) -> list[tuple[str, str]]:
        """What lies open on the table, as names and words: a Drama card, a bank of points."""
        return []

    def counters(self) -> list[int]:
        """The running totals that `Game.counters` names."""
        return []

    # The game master's edits. `words` are the rest of what she typed, such as `cut` and `arm`;
    # any that make no sense raise InvalidInputError before anything has changed.

    def wound(self, table: Table, actor: Actor, amount: int, words: list[str]) -> None:
        """Deal damage through the usual rules of injury."""
        raise NotImplementedError

    def heal(self, table: Table, actor: Actor, amount: int, words: list[str]) -> None:
        raise NotImplementedError

    def admit(self, table: Table, actor: Actor) -> None:
        """Bring in a fighter who was added after the first step: give them a turn, or a hand."""
        raise NotImplementedError

    def dismiss(self, table: Table, actor: Actor) -> None:
        """Take a fighter out of the fight, letting go of whatever tied others to them."""
        raise NotImplementedError

    def recall(self, actor: Actor) -> None:
        """Undo `dismiss`, for someone who arrives. Whoever is down as well stays down."""
        raise NotImplementedError

    def edit(self, table: Table, words: list[str]) -> None:
        """Apply one of the edits that `Game.edits` lists, such as moving a card."""
        raise InvalidInputError(f'This game has no edit "{" ".join(words)}".')

    # Copying

    def save(self) -> list[Snapshot]:
        return [*[snapshot(actor) for actor in self.actors], snapshot(self)]

    def load(self, saved: list[Snapshot]) -> None:
        """Go back to what `save` gave for this same fight."""
        for index, actor in enumerate(self.actors):
            restore(actor, saved[index])
        restore(self, saved[-1])
        self.space.restored()


@mypyc_attr(allow_interpreted_subclasses=True)
class Arena:
    """An encounter with all that its sheets imply worked out, ready for any number of fights."""

    def start(self) -> Fight:
        """A fresh fight. Nothing is rolled until its first step."""
        raise NotImplementedError
