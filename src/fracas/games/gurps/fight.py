"""A GURPS fight: fighters take turns, in one fixed order, until one side is left."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.actor import Actor
from fracas.core.effects import Effects
from fracas.core.fight import DRAW, UNDECIDED, Fight
from fracas.core.table import Table
from fracas.games.gurps import edits
from fracas.games.gurps.rules import body, opening, survival
from fracas.games.gurps.rules.conditions import GONE
from fracas.games.gurps.rules.turn import close_turn, take_turn
from fracas.games.gurps.state import Fighter, Scene
from fracas.games.gurps.terms import SINGLE


class GurpsFight(Fight):
    FIXED: ClassVar[tuple[str, ...]] = ("scene", "ranks", "surprises")

    def __init__(
        self,
        scene: Scene,
        effects: Effects,
        max_rounds: int,
        ranks: list[list[int]],
        surprises: list[str],
    ) -> None:
        super().__init__(list(scene.fighters), effects, scene.ground, max_rounds)
        self.scene: Final = scene
        #: The indexes of fighters who are equally quick, quickest first.
        self.ranks: Final = ranks
        #: For each side, `partial`, `total` or nothing.
        self.surprises: Final = surprises
        self.alert = scene.alert
        self.order: list[Fighter] = []
        self.position: i64 = -1

    def step(self, table: Table) -> None:
        if not self.order:
            self._open(table)
        elif self.aims is not None and self.welcome(table):
            self.position = -1
        elif (fighter := self.order[self.position]).active:
            table.begin_turn(fighter)
            take_turn(table, fighter)
            if self.aims is not None:
                self.see_off(table)
        self._advance(table)

    def act(self, table: Table, actor: Actor) -> None:
        take_turn(table, self._fighter(actor))

    def abandon(self, table: Table) -> None:
        for fighter in self.scene.fighters:
            if fighter.acting:
                close_turn(table, fighter)
            fighter.points, fighter.blows_left, fighter.pairing = 0, 0, SINGLE
        if self.position >= 0:
            self._advance(table)
        else:
            self.order = []

    def _open(self, table: Table) -> None:
        fighters = self.scene.fighters
        tied: list[Fighter] = []
        for rank in self.ranks:
            tied.clear()
            for index in rank:
                if fighters[index].dead:
                    self.order.append(fighters[index])  # With no roll, in case of a revival.
                elif not fighters[index].awaited:
                    tied.append(fighters[index])
            opening.break_tie(table, tied, self.order)
        if table.listening:
            living = [each.label for each in self.order if not each.dead]
            table.tell(None, "Order of turns: {}", ", ".join(living))
        for fighter in fighters:
            fighter.kept = fighter.keeps(fighter.fp)
        for side, surprise in enumerate(self.surprises):
            if surprise and (victims := [f for f in fighters if f.side == side and f.active]):
                opening.surprise(table, victims, surprise == "total")
        table.begin_round("Second", self.round)

    def _advance(self, table: Table) -> None:
        """On to the next fighter who is still in it."""
        if self.outcome() != UNDECIDED:
            self.position = max(0, self.position)
            self._wind_down(table)
            return
        while True:
            self.position += 1
            if self.position == len(self.order):
                self.position = 0
                self.effects.pass_round(table, self.round)
                self.round += 1
                if self.time_is_up():
                    if self.outcome() != DRAW:
                        self._wind_down(table)
                    return
                table.begin_round("Second", self.round)
                if self.aims is not None and self.aims.anyone_due(self.round):
                    return
            if self.order[self.position].active:
                return

    def _wind_down(self, table: Table) -> None:
        if self.rounds_fought() > survival.SHORT_FIGHT:
            for fighter in self.order:
                survival.catch_breath(table, fighter)

    def disband(self) -> None:
        super().disband()
        self.scene.fighters.clear()
        for rivals in self.scene.rivals:
            rivals.clear()

    def turn_order(self) -> list[Actor]:
        return list(self.order or self.scene.fighters)

    def acting(self) -> Actor | None:
        return self.order[self.position] if self.position >= 0 else None

    def wound(self, table: Table, actor: Actor, amount: int, words: list[str]) -> None:
        edits.wound(table, self._fighter(actor), amount, words)

    def heal(self, table: Table, actor: Actor, amount: int, words: list[str]) -> None:
        edits.heal(table, self._fighter(actor), amount, words)

    def admit(self, table: Table, actor: Actor) -> None:
        """A newcomer goes after everyone who is at least as quick."""
        newcomer = self._fighter(actor)
        if self.order and newcomer not in self.order:
            place = len([each for each in self.order if not opening.is_quicker(newcomer, each)])
            self.order.insert(place, newcomer)
            self.position += 1 if place <= self.position else 0

    def dismiss(self, table: Table, actor: Actor) -> None:
        if actor.active:
            body.put_out(self._fighter(actor), GONE)

    def recall(self, actor: Actor) -> None:
        fighter = self._fighter(actor)
        if fighter.fate is GONE:
            fighter.fate, fighter.active = None, True

    def _fighter(self, actor: Actor) -> Fighter:
        return self.scene.fighters[actor.index]
