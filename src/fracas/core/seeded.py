"""The simulator's table: a seeded generator rolls, and bots decide."""

from typing import Final, TypeVar, cast

from fracas.core.actor import Actor
from fracas.core.dice import Dice, Throw
from fracas.core.options import Option
from fracas.core.questions import Question
from fracas.core.score import Kind
from fracas.core.stream import Stream
from fracas.core.table import Table
from fracas.core.tactics import Tactics

T = TypeVar("T", bound=Option)


class SeededTable(Table):
    """Plays fight `number` of the run with this seed, the same whether or not it listens."""

    def __init__(
        self, tactics: list[Tactics], seed: int, number: int, *, listening: bool = False
    ) -> None:
        super().__init__(tactics, listening=listening)
        self._key = f"{seed}/{number}"
        self._dice: Final = Stream(self._key)
        self._whims: Stream | None = None
        self.minds_stages = False

    def choose(self, question: Question[T]) -> T:
        self.vouched = False
        wish = cast("T | None", self.tactics[question.who.side].answer(question, self))
        if wish is None:
            return question.default()
        trusted = self.vouched and not self.listening
        return wish if trusted or question.refusal(wish) is None else question.default()

    def roll(self, who: Actor | None, kind: Kind, dice: Dice) -> int:
        if not (self.listening or dice.keeps_faces):
            return dice.throw(self._dice, None)
        faces: list[int] = []
        return self.note_throw(dice, Throw(dice.throw(self._dice, faces), faces))

    def whim(self, count: int) -> int:
        if self._whims is None:
            self._whims = Stream(f"{self._key}/bots")
        return self._whims.below(count)
