"""Choosing the cards to play (SA-B10) and to push (SA-B21)."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.core.score import Kind
from fracas.core.table import Table
from fracas.games.saga.profile import Feat
from fracas.games.saga.rules import drawing
from fracas.games.saga.rules.cards import (
    DOOM,
    KINDS_OF_CARD,
    NO_CARD,
    SUIT_NAMES,
    parse_card,
    spelled,
    suit_of,
    total_of,
    value_of,
)
from fracas.games.saga.state import NO_SCORE, Fighter
from fracas.games.saga.terms import NO_CARDS

#: In the order played.
Cards = tuple[int, ...]

NOT_HELD: Final = Refusal("SA-B10", "that is not in the hand", firm=True)
ALREADY_DISCARDED: Final = Refusal("SA-B06", "every such card has been seen since the shuffle")
OVER_EDGE: Final = Refusal("SA-B10", "only a card no higher than Edge lets another be played")
NO_PUSHING: Final = Refusal("SA-B21", "pushing is switched off")

NONE_PLAYED: Final[Cards] = ()


@mypyc_attr(acyclic=True)
class Trial:
    """What a hero is about to play cards for."""

    def __init__(self, hero: Fighter, feat: Feat, other: Fighter, acting: i64) -> None:
        self.hero: Final = hero
        #: The hero's own feat, or the one that the hero is countering.
        self.feat: Final = feat
        self.other: Final = other
        self.acting = acting
        self.countering = False
        self.kind: Kind = feat.kind
        self.suit = feat.suit
        self.always_trumps = feat.skill.always_trumps
        #: The score that succeeds, if the table can tell; Doom may yet raise it.
        self.need: i64 = NO_SCORE
        #: The score that knocks the target out, if it is a character.
        self.felling: i64 = NO_SCORE
        #: The score matters beyond `need` and `felling`.
        self.open_ended = True
        #: The damage that a counteraction would avoid.
        self.at_stake: i64 = 0

    def is_trump(self, card: i64) -> bool:
        """SA-B11, B17."""
        suit = suit_of(card)
        return suit == self.suit or (self.always_trumps and suit != DOOM)


class Play(Option):
    """Cards in the order played, or one card that is pushed."""

    def __init__(self, cards: Cards, pushed: bool = False) -> None:
        label = f"push {spelled(cards)}" if pushed else spelled(cards)
        super().__init__(label.lower().replace(" ", "-"), label)
        self.cards = cards
        self.pushed = pushed


CARDS: Final = [Play((card,)) for card in range(KINDS_OF_CARD)]
PUSHES: Final = [Play((card,), True) for card in range(KINDS_OF_CARD)]


def play_of(cards: Cards) -> Play:
    return CARDS[cards[0]] if len(cards) == 1 else _run_of(cards)


@lru_cache(maxsize=4_096)
def _run_of(cards: Cards) -> Play:
    return Play(cards)


def after_edge_cards(hero: Fighter, last: i64) -> Play:
    """The card at that place in the hand, led by every other that Edge allows."""
    known, edge = hero.cards.known, hero.profile.edge
    if value_of(known[0]) > edge:
        return CARDS[known[last]]
    cards = [card for place, card in enumerate(known) if place != last and value_of(card) <= edge]
    cards.append(known[last])
    return play_of(tuple(cards))


def parse_play(word: str) -> Play | None:
    """`s6`, `i1-d2-s6` or `push-w3`."""
    typed = word.lower().strip(",")
    names = typed.removeprefix("push-").replace("+", "-").replace(",", "-").split("-")
    cards = [parse_card(name)[0] for name in names if name]
    if not cards or NO_CARD in cards:
        return None
    if typed.startswith("push-"):
        return PUSHES[cards[0]] if len(cards) == 1 else None
    return play_of(tuple(cards))


def holding_refusal(hero: Fighter, cards: Cards) -> Refusal | None:
    """A card that is face down may be any that has not been seen."""
    hand, fate = hero.cards, hero.scene.fate
    refusal: Refusal | None = None
    face_down = hand.face_down
    for place, card in enumerate(cards):
        short = _copies_up_to(cards, place) - hand.copies_of(card)
        if short > 0:
            face_down -= 1
            unseen = fate.unseen_by(hand, card)
            if face_down < 0 or short > unseen + fate.discards.copies[card]:
                return NOT_HELD
            if short > unseen:
                refusal = ALREADY_DISCARDED
    return refusal


def _copies_up_to(cards: Cards, last: i64) -> i64:
    copies: i64 = 1
    for place in range(last):
        if cards[place] == cards[last]:
            copies += 1
    return copies


def cards_left(hero: Fighter, played: Cards) -> list[int]:
    """The known cards of a hand, apart from these."""
    left = hero.cards.known.copy()
    for card in played:
        if card in left:
            left.remove(card)
    return left


def nameable(hero: Fighter, played: Cards) -> list[int]:
    """Each card that the hero might hold beside those, once."""
    left = cards_left(hero, played)
    if hero.cards.face_down > len(played) - (len(hero.cards.known) - len(left)):
        return list(range(KINDS_OF_CARD))
    return [card for place, card in enumerate(left) if not place or left[place - 1] != card]


def whole_plays(hero: Fighter, played: Cards) -> list[Play]:
    """Every last card after every set of edge cards. Of real cards, one is named at a time."""
    plays: list[Play] = []
    for last in nameable(hero, played):
        runs: list[list[int]] = [[]]
        for card in [] if hero.cards.face_down else cards_left(hero, (*played, last)):
            if value_of(card) <= hero.profile.edge:
                runs += [[*run, card] for run in runs if [*run, card] not in runs]
        plays += [play_of((*run, last)) for run in runs]
    return plays


class CardQuestion(Question[Option]):
    secret: ClassVar[bool] = True

    def __init__(self, trial: Trial, played: Cards) -> None:
        super().__init__(trial.hero)
        self.trial: Final = trial
        self.played = played

    def parse(self, word: str) -> Option | None:
        return parse_play(word)

    def refusal(self, option: Option) -> Refusal | None:
        if not isinstance(option, Play):
            return None
        hero = self.trial.hero
        cards = self.played + option.cards if self.played else option.cards
        refusal = holding_refusal(hero, cards)
        if refusal is not None:
            return refusal
        if option.pushed:
            return None if hero.scene.rules.pushing else NO_PUSHING
        for place in range(len(cards) - 1):
            if value_of(cards[place]) > hero.profile.edge:
                return OVER_EDGE
        return None

    def describe(self, option: Option) -> str:
        if not isinstance(option, Play) or option.pushed:
            return option.label
        trial = self.trial
        total = trial.acting + total_of([*self.played, *option.cards])
        return f"{option.label} ({total}{' and trump' if trial.is_trump(option.cards[-1]) else ''})"


class Cardplay(CardQuestion):
    key: ClassVar[str] = "play"

    def prompt(self) -> str:
        trial = self.trial
        goal = "" if trial.need == NO_SCORE else f", needing {trial.need}"
        return f"Play what on {trial.acting}{goal}? {SUIT_NAMES[trial.suit]} is trump."

    def candidates(self) -> list[Option]:
        return list(whole_plays(self.trial.hero, self.played))

    def parse(self, word: str) -> Option | None:
        play = parse_play(word)
        return None if play is None or play.pushed else play

    def default(self) -> Option:
        return strongest_play(self.trial) or self._middling()

    def _middling(self) -> Option:
        """It stands in for a real hand that nobody has named a card of."""
        options = self.options()
        return options[len(options) // 2]


class MoreCards(CardQuestion):
    """It lets a play be typed a card at a time, with a push at the end."""

    key: ClassVar[str] = "push"
    assumed: ClassVar[bool] = True

    def prompt(self) -> str:
        return f"Add anything to {spelled(self.played)}?"

    def candidates(self) -> list[Option]:
        hero = self.trial.hero
        pushes = [PUSHES[card] for card in nameable(hero, self.played)]
        return [NO_CARDS, *whole_plays(hero, self.played), *pushes]

    def default(self) -> Option:
        return NO_CARDS


class Push(CardQuestion):
    """Offered once the trump is known, if one more card could turn the result."""

    key: ClassVar[str] = "late-push"
    optional: ClassVar[bool] = True

    def __init__(self, trial: Trial, total: i64, goal: i64) -> None:
        super().__init__(trial, NONE_PLAYED)
        self.total = total
        self.goal = goal

    def prompt(self) -> str:
        trial = self.trial
        prize = "success" if self.goal == trial.need else f"knocking {trial.other} out"
        last = trial.hero.cards.size() == 1 and trial.hero.scene.rules.last_push_knocks_out
        offer = "Push your last card, and collapse?" if last else "Push, and lose a card?"
        return f"{self.total} is {self.goal - self.total} short of {prize}. {offer}"

    def candidates(self) -> list[Option]:
        return [NO_CARDS, *[PUSHES[card] for card in nameable(self.trial.hero, NONE_PLAYED)]]

    def parse(self, word: str) -> Option | None:
        play = parse_play(word)
        return PUSHES[play.cards[0]] if play is not None and len(play.cards) == 1 else None

    def default(self) -> Option:
        return NO_CARDS


#: What a trump chain adds, near enough to compare plays by.
USUAL_TRUMP: Final = 6


def strongest_play(trial: Trial) -> Play | None:
    """Every edge card, and then the card that promises the most."""
    known, edge = trial.hero.cards.known, trial.hero.profile.edge
    best = most = -1
    for place, card in enumerate(known):
        gain = 0 if value_of(card) <= edge else value_of(card)
        gain += USUAL_TRUMP if trial.is_trump(card) else 0
        if gain >= most:
            best, most = place, gain
    return None if best < 0 else after_edge_cards(trial.hero, best)


@mypyc_attr(acyclic=True)
class Chosen:
    def __init__(self, cards: Cards, push: i64) -> None:
        self.cards = cards
        self.push = push


def choose_cards(table: Table, trial: Trial, first: Option | None = None) -> Chosen:
    """Ask for a whole play, unless it was begun with `first`. No card moves yet."""
    cards, hero = NONE_PLAYED, trial.hero
    if isinstance(first, Play):
        drawing.look_beside(table, hero, first.cards)
    drawing.look(table, hero)
    real = hero.cards.face_down > 0
    answer = first or table.choose(Cardplay(trial, cards))
    while isinstance(answer, Play) and not answer.pushed:
        cards = cards + answer.cards if cards else answer.cards
        if real:
            drawing.look_beside(table, hero, cards)
        more = len(cards) < hero.cards.size() and not drawing.has_yet_to_look(table, hero)
        answer = table.choose(MoreCards(trial, cards)) if more else NO_CARDS
    push = answer.cards[0] if isinstance(answer, Play) else NO_CARD
    if real:
        drawing.look_beside(table, hero, cards if push == NO_CARD else (*cards, push))
    if drawing.has_yet_to_look(table, hero):
        return choose_cards(table, trial)
    return Chosen(cards, push)
