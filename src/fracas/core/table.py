"""The table is all that a rule can ask. Who answers decides what Fracas is."""

from __future__ import annotations

from typing import TypeVar, cast, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.actor import Actor
from fracas.core.deck import Deck
from fracas.core.dice import Cuts, Dice, Throw
from fracas.core.events import Arithmetic, Event, EventKind
from fracas.core.options import Option
from fracas.core.questions import Question
from fracas.core.score import Kind, Score
from fracas.core.tactics import Tactics

T = TypeVar("T", bound=Option)


@mypyc_attr(allow_interpreted_subclasses=True)
class Declaration:
    """One fighter's chain of questions, to be answered at the same time as others'."""

    def declare(self, table: Table) -> None:
        """Ask, and keep the answers. Roll nothing, tell nothing, and change no state."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """A kind of table supplies `roll` and `whim`, and overrides what it does its own way."""

    def __init__(self, tactics: list[Tactics], *, listening: bool = False) -> None:
        #: The bot of each side.
        self.tactics = tactics
        self.listening = listening
        self.events: list[Event] = []
        self.attacks: i64 = 0
        self.vouched = False
        #: If not, a rule may skip `stage` and the cost of gathering its facts.
        self.minds_stages = True
        #: The faces of the latest roll, if someone is listening or the dice keep them.
        self.faces: list[int] = []
        #: The latest roll in words, if someone is listening: `3 4 2 = 9`.
        self.rolled = ""

    # Decisions

    def choose(self, question: Question[T]) -> T:
        return self.ask_bot(question)

    def ask_bot(self, question: Question[T]) -> T:
        wish = cast("T | None", self.tactics[question.who.side].answer(question, self))
        if wish is None or question.refusal(wish) is not None:
            return question.default()
        return wish

    @final
    def vouch(self, option: T) -> T:
        """A bot marks the answer that it is about to give as one it has found to be legal.

        The simulator then skips checking it again. Every other table checks regardless, and the
        conformance suite fails if that ever makes a difference.
        """
        self.vouched = True
        return option

    def together(self, declarations: list[Declaration]) -> None:
        """Open several declarations at once, sealed from each other until all are made."""
        for declaration in declarations:
            declaration.declare(self)

    def whim(self, count: int) -> int:
        """A number below `count` for a bot that picks at random. It never disturbs the dice."""
        raise NotImplementedError

    # Chance

    def roll(self, who: Actor | None, kind: Kind, dice: Dice) -> int:
        raise NotImplementedError

    def test(self, who: Actor | None, kind: Kind, dice: Dice, cuts: Cuts) -> int:
        """Roll for a grade alone. Prefer it to `roll`: exact odds take a branch per result."""
        return cuts.grade(self.roll(who, kind, dice))

    @final
    def draw(self, who: Actor | None, kind: Kind, deck: Deck) -> int:
        """Take a card out of a deck that is not empty."""
        card = self.roll(who, kind, deck.top)
        deck.remove(card)
        return card

    def holds_real_cards(self, who: Actor) -> bool:
        """The hand is on the real table, so each card is learned only as it is played."""
        return False

    def score(self, who: Actor, kind: Kind, base: i64) -> Score:
        """Start the number for a roll that is about to be made, with the effects on it."""
        score = Score(base, self.listening)
        if who.effects.running:
            who.effects.modify(score, who, kind)
        return score

    @final
    def note_throw(self, dice: Dice, throw: Throw) -> int:
        """Every `roll` that knows its faces ends here, so that they can be reported."""
        self.faces = throw.faces
        if self.listening:
            self.rolled = dice.show(throw)
        return throw.outcome

    # Marks for tallies and exact odds

    def begin_step(self) -> None:
        """`Fight.advance` is about to play a step."""

    def attack(self, attacker: Actor, target: Actor) -> None:
        """An attack is about to be resolved."""
        self.attacks += 1
        self.attempt(attacker, target)

    def attempt(self, who: Actor, target: Actor) -> None:
        """Something that can succeed or fail is tried. Odds are about an action's first target."""

    def land(self, who: Actor, target: Actor) -> None:
        """The attack or attempt has worked, after any defense."""

    def follows(self, who: Actor) -> bool:
        """Odds are about one action, so a game in which all act at once may skip the others'."""
        return True

    def stage(self, name: str, a: object = None, b: object = None, c: object = None) -> None:
        """All that follows depends only on the state and on these hashable facts.

        Exact odds merge the paths that agree here. That covers the callers' local variables too,
        so a count that spans stages, such as blows left, belongs in the state or in the facts.
        """

    def settled(self) -> None:
        """The action's outcome is known, and only refills and upkeep follow. Odds stop here."""

    # Events. A template's `{who}` is the fighter, and each `{}` takes the next argument.

    def emit(self, event: Event) -> None:
        self.events.append(event)

    @final
    def begin_round(self, title: str, number: int) -> None:
        if self.listening:
            self.emit(Event("round", None, f"{title} {number}"))

    def begin_turn(self, who: Actor) -> None:
        if self.listening:
            self.emit(Event("turn", who.slug, who.label))

    @final
    def tell(
        self,
        who: Actor | None,
        template: str,
        a: object = None,
        b: object = None,
        c: object = None,
        d: object = None,
        *,
        rule: str = "",
        secret: bool = False,
    ) -> None:
        if self.listening:
            text = template.format(a, b, c, d, who=who)
            self.emit(Event("note", who.slug if who else None, text, rule=rule, secret=secret))

    @final
    def report(
        self,
        who: Actor,
        score: Score | None,
        verdict: str,
        template: str,
        a: object = None,
        b: object = None,
        c: object = None,
        *,
        rule: str = "",
    ) -> None:
        """Tell of the roll just made: `Ada swings at Grub: 14, -4 shock = 10; rolls 9, a hit`."""
        if self.listening:
            detail = f"rolls {self.rolled}" if score is None else f"{score}; rolls {self.rolled}"
            text = template.format(a, b, c, who=who)
            self.explain("roll", who, text, detail, verdict, score=score, rule=rule)

    @final
    def explain(
        self,
        kind: EventKind,
        who: Actor,
        text: str,
        detail: str,
        verdict: str,
        *,
        score: Score | None = None,
        rule: str = "",
    ) -> None:
        """Tell of something whose working the rule has worded itself, under `if listening`."""
        sums = None
        if score is not None:
            sums = Arithmetic(score.base, tuple(score.modifiers or ()), score.total)
        faces = tuple(self.faces) if kind == "roll" else ()
        self.emit(Event(kind, who.slug, text, detail, verdict, sums, faces, rule))
