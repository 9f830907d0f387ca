"""Turning the Drama card, and what its conflict line does at once (TE-A02 to TE-A23, TE-C01)."""

from fractions import Fraction
from typing import ClassVar, Final

from fracas.core.deck import Deck
from fracas.core.dice import Dice, Throw
from fracas.core.errors import InvalidInputError
from fracas.core.options import Option, slugify
from fracas.core.questions import Question, Refusal
from fracas.core.stream import Stream
from fracas.core.table import Table
from fracas.games.torg import notation
from fracas.games.torg.rules import body, hands, reality
from fracas.games.torg.state import Fighter, Scene, holds
from fracas.games.torg.terms import (
    CONFUSED,
    DRAMA_DRAW,
    ENTRIES,
    FLURRY,
    HEROES,
    INSPIRATION,
    NO_CARD,
    NO_LINE,
    PASS,
    SEIZE_INITIATIVE,
    SETBACK,
    STYMIED,
    SURGE,
    Answer,
    Line,
)

INSPIRED_SHOCK: Final = 2
KEEP: Final = Answer("keep", "Seize Initiative, and keep the last card")
REPLACE: Final = Answer("replace", "Seize Initiative, and turn another")
FORFEIT: Final = Answer("forfeit", "nothing prepared: the side loses its turn")
EVENT: Final = Answer("event", "an event, which the game master enters")
NO_LAST_CARD: Final = Refusal("TE-B61", "there is no earlier card to keep", firm=True)

_HOW_TO_TYPE: Final = f'a card (its name, or a line like "{notation.LINE_EXAMPLE}")'
#: An outcome from here up is no card of the deck, but a line that someone typed.
_TYPED: Final = 1 << 20


def _encoded(line: Line) -> int:
    entries = ENTRIES.index(line.heroes) * 16 + ENTRIES.index(line.villains)
    return _TYPED + ((entries * 256 + line.approved) * 2 + int(line.heroes_lead))


def _decoded(outcome: int) -> Line:
    code = outcome - _TYPED
    return Line(code & 1 == 1, ENTRIES[code >> 13], ENTRIES[(code >> 9) & 15], (code >> 1) & 255)


class NextCard(Dice):
    """The top of the Drama Deck. A real card is typed by its name, or by what it shows."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(_HOW_TO_TYPE)
        self.deck = deck

    def throw(self, stream: Stream, faces: list[int] | None) -> int:
        return self.deck.top.throw(stream, faces)

    def outcomes(self) -> list[tuple[int, Fraction]]:
        return self.deck.top.outcomes()

    def read(self, text: str) -> Throw:
        named = slugify(text) in [slugify(name) for name in self.deck.names]
        try:
            if named or not notation.names_a_side_first(text):
                return self.deck.top.read(text)
            return Throw(_encoded(notation.parse_line(text)), [])
        except InvalidInputError as error:
            hint = f'Or type what the card shows, like "{notation.LINE_EXAMPLE}".'
            raise InvalidInputError(f"{error} {hint}") from None
        except ValueError as error:
            raise InvalidInputError(f"That line {error}") from None

    def show(self, throw: Throw) -> str:
        if throw.outcome < _TYPED:
            return self.deck.names[throw.outcome]
        return notation.show_line(_decoded(throw.outcome))


def show_card(scene: Scene) -> str:
    name = "" if scene.card == NO_CARD else f"{scene.drama.names[scene.card]}: "
    return name + notation.show_line(scene.line)


def _lay(scene: Scene, card: int) -> None:
    backdrop = scene.backdrop
    scene.card = card
    scene.line = (backdrop.dramatic_lines if scene.dramatic else backdrop.standard_lines)[card]


def _turn_up(table: Table, scene: Scene) -> None:
    if not scene.drama.size:
        scene.drama.shuffle_in(scene.action_stack)
        table.tell(None, "The Action Stack is shuffled into a new Drama Deck")
    outcome = table.roll(None, DRAMA_DRAW, NextCard(scene.drama))
    if outcome < _TYPED:
        scene.drama.remove(outcome)
        scene.action_stack.add(outcome)
        _lay(scene, outcome)
    else:
        scene.card, scene.line = NO_CARD, _decoded(outcome)
    if table.listening:
        table.tell(
            None, "{} scene. {}", "Dramatic" if scene.dramatic else "Standard", show_card(scene)
        )


class Seize(Question[Option]):
    key: ClassVar[str] = "seize"
    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, last: Line) -> None:
        super().__init__(fighter)
        self.fighter = fighter
        self.last = last

    def prompt(self) -> str:
        return "Seize Initiative?"

    def candidates(self) -> list[Option]:
        return [PASS, KEEP, REPLACE]

    def refusal(self, option: Option) -> Refusal | None:
        return NO_LAST_CARD if option is KEEP and self.last == NO_LINE else None

    def default(self) -> Option:
        return PASS


def _can_seize(player: Fighter) -> bool:
    early = player.scene.rules.seize_before_entries
    return holds(player.pool, SEIZE_INITIATIVE) and player.active and (early or player.may_play())


def flip(table: Table, scene: Scene) -> None:
    last_card, last_line = scene.card, scene.line
    _turn_up(table, scene)
    for player in scene.players:
        while _can_seize(player) and (answer := table.choose(Seize(player, last_line))) is not PASS:
            hands.play(table, player, SEIZE_INITIATIVE)
            if answer is REPLACE:
                _turn_up(table, scene)
                continue
            scene.card, scene.line = last_card, last_line
            if last_card != NO_CARD:
                _lay(scene, last_card)
            if table.listening:
                table.tell(None, "The last card stays. {}", show_card(scene))


class WhichSetback(Question[Answer]):
    key: ClassVar[str] = "setback"
    referee: ClassVar[bool] = True

    def prompt(self) -> str:
        return f"A Setback for {self.who}'s side. Is an event prepared?"

    def candidates(self) -> list[Answer]:
        return [FORFEIT, EVENT]

    def default(self) -> Answer:
        return FORFEIT


def _set_back(table: Table, members: list[Fighter]) -> None:
    """TE-A20, TE-A21, TE-C09."""
    if table.choose(WhichSetback(members[0])) is EVENT:
        table.tell(None, "The game master brings in a Setback")
        return
    table.tell(
        None, "With no Setback prepared, {}'s side loses its turn", members[0], rule="TE-C09"
    )
    for fighter in members:
        fighter.turns_to_forfeit += 1


def apply_entry(table: Table, scene: Scene, side: int) -> None:
    """Up, Fatigued and Confused are read from the line as the round goes."""
    entry = scene.entry(side)
    if entry is SURGE and not scene.axioms:
        table.tell(None, "No zone is given, so the Surge checks nobody", rule="TE-C11")
    elif entry is CONFUSED and side == HEROES:
        table.tell(None, "No card can be played from a pool this round")
    elif entry is SETBACK:
        members = [each for each in scene.members[side] if each.active]
        if members:
            _set_back(table, members)
    for fighter in scene.members[side]:
        if fighter.dead:
            continue
        if entry is FLURRY:
            fighter.turns_due = 2
        elif entry is INSPIRATION:
            body.shed_shock(table, fighter, INSPIRED_SHOCK)
            body.wake(table, fighter)
        elif entry is STYMIED:
            body.stymie(table, fighter, 1)
        elif entry is SURGE and scene.axioms and fighter.active:
            reality.surge(table, fighter)
