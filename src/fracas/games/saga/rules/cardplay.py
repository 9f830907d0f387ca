"""A hero's action score: cards from the hand, trump, a push, and then the redraw."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice import Cuts
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.saga.rules import drawing, exits, wounds
from fracas.games.saga.rules.cards import (
    DOOM,
    HIGHEST_VALUE,
    NAMES,
    NO_CARD,
    spelled,
    suit_of,
    total_of,
    value_of,
)
from fracas.games.saga.rules.plays import Chosen, Play, Push, Trial
from fracas.games.saga.rules.trump import Chain
from fracas.games.saga.state import NO_SCORE, Fighter
from fracas.games.saga.terms import TRUMP, UNCONSCIOUS

#: All of a suit, with its promotional card, and then the highest of another.
_LONGEST_CHAIN: Final = 115
_CUTS: Final[dict[int, Cuts]] = {}
#: Only exact odds go by the grade. Every other table turns the cards.
_UNGRADED: Final = Cuts([1])


@mypyc_attr(acyclic=True)
class Played:
    def __init__(self, score: Score, banked: tuple[int, ...], spent: bool) -> None:
        self.score: Final = score
        #: The Doom cards among those played, which the Narrator now has.
        self.banked = banked
        #: The last card in hand was pushed.
        self.spent = spent


def play(table: Table, trial: Trial, chosen: Chosen) -> Played:
    """SA-B09. The caller ends with `pay_for_push`, once it has told how the action came out."""
    hero = trial.hero
    hand, fate = hero.cards, hero.scene.fate
    score = table.score(hero, trial.kind, trial.acting)
    for card in chosen.cards:
        fate.give_up(hand, card)
        score.add(value_of(card), NAMES[card])
    hand.in_play = chosen.cards
    push = chosen.push
    if trial.is_trump(chosen.cards[-1]):
        _trump(table, trial, score, push)
    if push == NO_CARD:
        push = _late_push(table, trial, score.total)
    spent = False
    if push != NO_CARD:
        fate.give_up(hand, push)
        spent = not hand.size()
        score.add(value_of(push), f"pushing {NAMES[push]}" if table.listening else "")
        hero.scene.exchange.pushes += 1
    return Played(score, put_away(table, hero, push), spent)


def _trump(table: Table, trial: Trial, score: Score, push: i64) -> None:
    fate = trial.hero.scene.fate
    fate.restock(table)
    # A real card that is promised to a push cannot also turn up in the chain.
    promised = push != NO_CARD and push not in trial.hero.cards.known
    if promised:
        fate.turn_up(trial.hero.cards, (push,))
    cuts = _telling_totals(trial, score.total) if table.minds_stages else _UNGRADED
    grade = table.test(trial.hero, TRUMP, Chain(fate, trial.suit), cuts)
    turned = table.faces
    if not turned:
        # Exact odds know only the grade, and every total of one grade comes to the same.
        score.add(cuts.thresholds[0] - 1 + grade, "trump")
        return
    table.faces = []  # They are cards, which no later event may show as its dice.
    for card in turned:
        fate.restock(table)
        fate.take(card)
    for card in turned:
        fate.discards.add(card)  # SA-B18: even Doom
    score.add(total_of(turned), f"trump {spelled(turned)}" if table.listening else "")


def _telling_totals(trial: Trial, so_far: int) -> Cuts:
    """The totals of a chain from the least that a push could save to the most that can matter."""
    least, most = 1, _LONGEST_CHAIN
    if not trial.open_ended:
        doom = total_of([*trial.hero.scene.fate.bank, *trial.hero.cards.in_play])
        safe = trial.need + doom
        least = min(most, max(1, trial.need - so_far - HIGHEST_VALUE))
        most = min(most, max(least, max(safe + HIGHEST_VALUE, trial.felling) - so_far))
    key = least * (_LONGEST_CHAIN + 1) + most
    cuts = _CUTS.get(key)
    if cuts is None:
        cuts = _CUTS[key] = Cuts(list(range(least, most + 1)))
    return cuts


def _late_push(table: Table, trial: Trial, total: i64) -> i64:
    hand = trial.hero.cards
    if trial.need == NO_SCORE or not hand.size() or not trial.hero.scene.rules.pushing:
        return NO_CARD
    goal = trial.need
    if trial.felling != NO_SCORE:
        pending = wounds.pending_wounds(trial.other)
        if pending >= trial.other.health and not trial.open_ended:
            return NO_CARD  # Earlier hits will fell the target anyway.
        goal = trial.need if total < trial.need else trial.felling - pending
    if total >= goal:
        return NO_CARD
    drawing.look(table, trial.hero)
    highest = i64(HIGHEST_VALUE) if hand.face_down else value_of(hand.known[-1])
    if total + highest < goal:
        return NO_CARD
    real = hand.face_down > 0
    answer = table.choose(Push(trial, total, goal))
    if real:
        drawing.look_beside(table, trial.hero, answer.cards if isinstance(answer, Play) else ())
    if drawing.has_yet_to_look(table, trial.hero):
        return _late_push(table, trial, total)
    return answer.cards[0] if isinstance(answer, Play) else NO_CARD


def put_away(table: Table, hero: Fighter, push: i64) -> tuple[int, ...]:
    """SA-B12, B18: replace what was played, but not what was pushed. Gives the Doom banked."""
    hand, fate = hero.cards, hero.scene.fate
    if hero.active:
        fate.deal(table, hand, len(hand.in_play))
    played = hand.in_play if push == NO_CARD else (*hand.in_play, push)
    hand.in_play = ()
    banked: tuple[int, ...] = ()
    for card in played:
        if suit_of(card) == DOOM:
            fate.put_in_bank(card)
            banked = (*banked, card)
        else:
            fate.discards.add(card)
    return banked


def pay_for_push(table: Table, hero: Fighter, played: Played) -> None:
    if played.spent and hero.active and hero.scene.rules.last_push_knocks_out:
        table.tell(hero, "{who} has pushed the last card, and collapses", rule="SA-B21")
        exits.put_out(hero, UNCONSCIOUS)


def waste(table: Table, hero: Fighter, chosen: Chosen) -> None:
    """The cards go for nothing, and are replaced."""
    for card in chosen.cards:
        hero.scene.fate.give_up(hero.cards, card)
    hero.cards.in_play = chosen.cards
    table.tell(hero, "{who} has spent {} on it", spelled(chosen.cards), rule="SA-C16")
    put_away(table, hero, NO_CARD)
