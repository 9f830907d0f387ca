"""Counteractions: a hero dodges, resists or holds the range (SA-B25, B26, B29, C09)."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.saga.profile import Feat
from fracas.games.saga.rules import (
    aim,
    cardplay,
    difficulty,
    doom,
    drawing,
    judging,
    moves,
    stakes,
    wording,
)
from fracas.games.saga.rules.cardplay import Played
from fracas.games.saga.rules.cards import AGILITY, SUIT_NAMES
from fracas.games.saga.rules.plays import (
    NONE_PLAYED,
    CardQuestion,
    Play,
    Trial,
    choose_cards,
    parse_play,
)
from fracas.games.saga.state import NO_SCORE, Attempt, Blow, Fighter
from fracas.games.saga.terms import (
    ALLOWING,
    CLOSE,
    DODGE,
    DODGING,
    HOLDING,
    MOVING,
    RESISTING,
    Answer,
)


def _way_to_meet(feat: Feat) -> Answer:
    return DODGING if feat.met_by is DODGE else HOLDING if feat.kind is MOVING else RESISTING


class Counter(CardQuestion):
    """Naming a card is a short way to say yes."""

    key: ClassVar[str] = "counter"
    secret: ClassVar[bool] = False

    def __init__(self, trial: Trial, attempt: Attempt) -> None:
        super().__init__(trial, NONE_PLAYED)
        self.attempt = attempt
        self.way = _way_to_meet(trial.feat)

    def prompt(self) -> str:
        trial = self.trial
        threat = wording.named(self.attempt)
        if trial.feat.damages:
            threat += f" ({trial.at_stake} wound{'' if trial.at_stake == 1 else 's'})"
        cost = ", and lose the aim" if self.spoils_aim() else ""
        odds = f"{SUIT_NAMES[trial.suit]} {trial.acting} needs {trial.need}"
        return f"Counter {threat}{cost}? {odds}."

    def spoils_aim(self) -> bool:
        hero = self.trial.hero
        moving = self.way is HOLDING and hero.scene.rules.holding_is_moving
        return hero.aim_at is not None and (self.way is DODGING or moving)

    def candidates(self) -> list[Option]:
        return [self.way, ALLOWING]

    def parse(self, word: str) -> Option | None:
        play = parse_play(word)
        return None if play is None or play.pushed else play

    def default(self) -> Option:
        """A hero who has nothing that reaches a foe is glad to see that foe come."""
        hero, attempt = self.trial.hero, self.attempt
        if attempt.order.deed is CLOSE and not hero.profile.might_at[hero.band_to(attempt.who)]:
            return ALLOWING
        return self.way


def counter(table: Table, threat: Blow) -> None:
    attempt, hero = threat.attempt, threat.victim
    if not hero.active or moves.is_overruled(table, attempt, hero):
        return
    table.attempt(attempt.who, hero)
    if attempt.who.hero:
        _counter_hero(table, attempt, hero)
    else:
        _counter_character(table, attempt, hero)


def _counter_character(table: Table, attempt: Attempt, hero: Fighter) -> None:
    who, feat = attempt.who, attempt.feat()
    rating = difficulty.rating_of(attempt, hero, False)
    number = difficulty.counter_score(who, feat, hero, rating, attempt.score, table.listening)
    trial = _trial(attempt, hero, number.total)
    played = _play(table, trial, attempt)
    if played is None:
        judging.succeed(table, attempt, hero, 0, 0)
        return
    score, hurts = played.score, feat.damages and hero.scene.rules.doom_adds_damage
    spent = doom.spend(
        table, hero, who, score.total, number, played.banked, trial.at_stake, adds_damage=hurts
    )
    if table.listening:
        text = f"{hero} tries to {_verb(feat)} {wording.named(attempt)}"
        detail = f"{SUIT_NAMES[trial.suit]} {score} against rating {number}"
        verdict = "success" if score.total >= number.total else "failure"
        table.explain("roll", hero, text, detail, verdict, score=score)
    if score.total < number.total:
        judging.succeed(table, attempt, hero, 0, spent)
    cardplay.pay_for_push(table, hero, played)


def _counter_hero(table: Table, attempt: Attempt, hero: Fighter) -> None:
    """SA-B29: the defender's action score stands in for opposition and the Narrator's card."""
    who, feat = attempt.who, attempt.feat()
    played: Played | None = None
    trial = _trial(attempt, hero, attempt.score - _rival_rating(attempt, hero, True) + 1)
    if attempt.score >= _rival_rating(attempt, hero, False):
        played = _play(table, trial, attempt)
    number = Score(_rival_rating(attempt, hero, played is not None), table.listening)
    if played is not None:
        number.add(played.score.total, hero.label)
        if table.listening:
            text = f"{hero} tries to {_verb(feat)} {wording.named(attempt)}"
            detail = f"{SUIT_NAMES[trial.suit]} {played.score}"
            table.explain("roll", hero, text, detail, "", score=played.score)
    banked = attempt.banked if played is None else attempt.banked + played.banked
    doom.spend(table, who, hero, attempt.score, number, banked, trial.at_stake)
    success = attempt.score >= number.total
    if table.listening:
        text, verdict = f"{wording.named(attempt)} at {hero}", wording.verdict(attempt, success)
        table.explain("roll", who, text, f"{attempt.score} against rating {number}", verdict)
    if success:
        judging.succeed(table, attempt, hero, number.total, 0)
    if played is not None:
        cardplay.pay_for_push(table, hero, played)


def _rival_rating(attempt: Attempt, hero: Fighter, met: bool) -> i64:
    rating = difficulty.rating_of(attempt, hero, met)
    return rating if hero.scene.rules.rival_needs_rating else rating - attempt.feat().rating


def _verb(feat: Feat) -> str:
    way = _way_to_meet(feat)
    return "hold the range against" if way is HOLDING else way.label


def _trial(attempt: Attempt, hero: Fighter, need: i64) -> Trial:
    who, feat, rules = attempt.who, attempt.feat(), hero.scene.rules
    trial = Trial(hero, feat, who, hero.ability(feat.opposed_by))
    trial.countering, trial.kind, trial.suit, trial.need = True, feat.met_by, feat.opposed_by, need
    trial.always_trumps = difficulty.opposing_skill(hero, feat).always_trumps
    trial.open_ended = rules.one_dodge or rules.damage_is_margin or who.hero
    trial.at_stake = doom.NOT_AN_ATTACK
    if feat.damages:
        force = judging.force_of(attempt, attempt.acting, 0)
        trial.at_stake = stakes.wounds_of(attempt, hero, force)
    return trial


def _play(table: Table, trial: Trial, attempt: Attempt) -> Played | None:
    """The hero's cardplay, or None if there is none."""
    hero, feat = trial.hero, trial.feat
    if _is_barred(table, hero, attempt):
        return None
    if feat.met_by is DODGE and hero.dodge_score != NO_SCORE:
        return Played(Score(hero.dodge_score, table.listening), (), False)
    drawing.look(table, hero)
    question = Counter(trial, attempt)
    answer = table.choose(question)
    if answer is ALLOWING:
        if table.listening:
            table.tell(hero, "{who} does not {} {}", _verb(feat), wording.named(attempt))
        return None
    chosen = choose_cards(table, trial, answer if isinstance(answer, Play) else None)
    if question.spoils_aim():
        dodging = question.way is DODGING
        aim.spoil(
            table, hero, "dodging" if dodging else "moving", "SA-A07" if dodging else "SA-C09"
        )
    played = cardplay.play(table, trial, chosen)
    if feat.met_by is DODGE and hero.scene.rules.one_dodge:
        hero.dodge_score = played.score.total
    return played


def _is_barred(table: Table, hero: Fighter, attempt: Attempt) -> bool:
    feat, rules = attempt.feat(), hero.scene.rules
    reason = rule = ""
    if feat.opposed_by == AGILITY and hero.held_by is not None:
        reason, rule = "is held", "SA-B49"
    elif feat.opposed_by == AGILITY and hero.surprised:
        reason, rule = "is surprised", "SA-B48"
    elif feat.met_by is DODGE and hero.shot_aimed and not rules.dodge_after_aimed_shot:
        reason, rule = "has just made an aimed shot", "SA-C06"
    elif hero.revised and hero.order is not None and not rules.revisers_counter:
        reason, rule = "is still deciding", "SA-C20"
    if reason and table.listening:
        threat = wording.named(attempt)
        table.tell(hero, "{who} {}, and cannot {} {}", reason, _verb(feat), threat, rule=rule)
    return reason != ""
