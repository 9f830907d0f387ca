"""Damage, and its price in Health or in cards (SA-B30 to B36)."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64

from fracas.core.questions import Question, Refusal
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.saga.rules import aim, drawing, exits, fields, stakes, wording
from fracas.games.saga.rules.cards import STRENGTH, WILLPOWER, spelled, total_of, value_of
from fracas.games.saga.rules.plays import CARDS, Play, holding_refusal, nameable, parse_play
from fracas.games.saga.state import UNRESTRAINED, Blow, Fighter
from fracas.games.saga.terms import COMATOSE, DAMAGE, DEFENSE, UNCONSCIOUS, Exit


def land_hit(table: Table, blow: Blow) -> None:
    attempt, victim = blow.attempt, blow.victim
    feat, restraint = attempt.feat(), attempt.order.restraint
    if not victim.active:
        return
    damage = table.score(attempt.who, DAMAGE, blow.force)
    damage.add(feat.bonus, feat.label)
    if restraint != UNRESTRAINED:
        damage.limit(stakes.most_allowed(damage.total, restraint), "held back")
    cause = wording.named(attempt) if table.listening else ""
    how = COMATOSE if feat.brawling and not victim.hero else UNCONSCIOUS  # SA-B53
    take_damage(table, victim, damage, cause, feat.mental, feat.stun, how)


def take_damage(
    table: Table, victim: Fighter, damage: Score, cause: str, mental: bool, stun: bool, how: Exit
) -> None:
    broken = False
    if mental:
        damage.add(-victim.ability(WILLPOWER), "Willpower")  # SA-B33
    else:
        field = fields.strength(victim)
        broken = 0 < field < damage.total
        damage.add(-field, "force field")
        _meet_armor(victim, damage)
    if victim.effects.running:
        defense = table.score(victim, DEFENSE, 0)
        damage.add(-defense.total, "other defense")
    suffer(table, victim, damage, cause, stun, how)
    if broken and victim.active:
        fields.shatter(table, victim)


def _meet_armor(victim: Fighter, damage: Score) -> None:
    if stakes.bodily_defense(victim) > victim.ability(STRENGTH) + victim.profile.armor:
        damage.add(-victim.profile.powered_armor, "powered armor")
    else:
        damage.add(-victim.ability(STRENGTH), "Strength")
        damage.add(-victim.profile.armor, "armor")


def suffer(table: Table, victim: Fighter, damage: Score, cause: str, stun: bool, how: Exit) -> None:
    """`damage` has had every defense taken off."""
    wounds = max(0, damage.total)
    lost = wounds if victim.hero else min(wounds, victim.health)
    victim.wounds += lost
    if victim.hero:
        victim.unpaid += wounds
    else:
        victim.health -= lost
        victim.stunned += lost if stun else 0
    if table.listening:
        verdict = "no wounds" if not wounds else f"{wounds} wound{'' if wounds == 1 else 's'}"
        if wounds and not victim.hero:
            verdict += f", Health {victim.health} of {victim.profile.health}"
        table.explain("harm", victim, f"{cause} hits {victim}", str(damage), verdict, score=damage)
    if wounds:
        victim.just_wounded = True
        if victim.scene.rules.wounds_spoil_aim:
            aim.spoil(table, victim, "a wound", "SA-C05")
    if victim.unpaid and not (victim.scene.rules.wounds_pooled and _more_to_come(victim)):
        _pay(table, victim, stun)
    if not (victim.cards.count() if victim.hero else victim.health):
        table.tell(victim, "{who} is {}", how)
        exits.put_out(victim, how)


def _more_to_come(hero: Fighter) -> bool:
    for blow in hero.scene.exchange.results:
        if blow.victim is hero and blow.attempt.feat().damages:
            return True
    return False


class Discard(Question[Play]):
    key: ClassVar[str] = "discard"
    secret: ClassVar[bool] = True

    def __init__(self, hero: Fighter) -> None:
        super().__init__(hero)
        self.hero = hero

    def prompt(self) -> str:
        return f"Wounds to pay: {self.hero.unpaid}. Discard what?"

    def candidates(self) -> list[Play]:
        return [CARDS[card] for card in nameable(self.hero, ())]

    def parse(self, word: str) -> Play | None:
        play = parse_play(word)
        return None if play is None or play.pushed else play

    def refusal(self, option: Play) -> Refusal | None:
        return holding_refusal(self.hero, option.cards)

    def default(self) -> Play:
        known = self.hero.cards.known
        return CARDS[cheapest_start(known, self.hero.unpaid)] if known else self.options()[0]


def cheapest_start(cards: list[int], owed: i64) -> i64:
    """The lowest card that begins a payment in the fewest cards. `cards` run from low to high."""
    last: i64 = len(cards) - 1
    while last and value_of(cards[last]) < owed:
        owed -= value_of(cards[last])
        last -= 1
    for place in range(last):
        if value_of(cards[place]) >= owed:
            return cards[place]
    return cards[last]


def _pay(table: Table, hero: Fighter, stun: bool) -> None:
    """SA-B34, B35: what is overpaid is lost, and so is a hand too small to pay."""
    hand, fate = hero.cards, hero.scene.fate
    paid: tuple[int, ...] = ()
    while hero.unpaid > 0 and hand.size():
        drawing.look(table, hero)
        if hand.face_down or total_of(hand.known) - value_of(hand.known[0]) >= hero.unpaid:
            cards = table.choose(Discard(hero)).cards
            if drawing.has_yet_to_look(table, hero):
                continue
        else:
            cards = tuple(hand.known)
        for card in cards:
            fate.give_up(hand, card)
            fate.discards.add(card)  # SA-B18: even Doom
            hero.unpaid -= value_of(card)
        paid += cards
    hero.unpaid = 0
    hero.stunned += len(paid) if stun else 0
    if table.listening and paid:
        left = f"{hand.size()} of {hero.profile.hand_size}"
        table.tell(hero, "{who} discards {}, and has {} cards", spelled(paid), left)


def pending_wounds(victim: Fighter) -> i64:
    """What the hits so far will do in the results stage."""
    total: i64 = 0
    for blow in victim.scene.exchange.results:
        if blow.victim is victim and blow.attempt.feat().damages:
            total += stakes.wounds_of(blow.attempt, victim, blow.force)
    return total
