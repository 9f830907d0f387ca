"""What an action is likely to be worth, from one's own hand and what lies open on the table."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.games.saga.profile import UNOPPOSED, Feat
from fracas.games.saga.rules import difficulty, stakes
from fracas.games.saga.rules.cards import AGILITY, suit_of, value_of
from fracas.games.saga.rules.magic import BEST_DABBLER
from fracas.games.saga.rules.plays import USUAL_TRUMP
from fracas.games.saga.state import Fighter
from fracas.games.saga.tactics.chances import AVERAGE_CARD, CERTAIN, chain_adds, unseen_hand_adds

#: On top of the 100 for all that a fighter has left, since only the fallen stop fighting.
_FOR_A_KNOCKOUT: Final = 30
#: Wounds are paid in whole cards, so a hero loses about this much more than was dealt.
_OVERPAID: Final = 2
_NO_TRUMP: Final = -1


def life(who: Fighter) -> i64:
    """What it would take to knock a fighter out, for all that another can tell."""
    return max(1, AVERAGE_CARD * who.cards.count() if who.hero else who.health)


def worth(victim: Fighter, wounds: i64) -> i64:
    """Wounds count for more the more dangerous their victim is, and the nearer to falling."""
    if wounds <= 0:
        return 0
    left = life(victim)
    if victim.hero:
        wounds += _OVERPAID
    share = i64(CERTAIN + _FOR_A_KNOCKOUT) if wounds >= left else CERTAIN * wounds // left
    return share * (victim.profile.might_at[0] + AVERAGE_CARD)


def rival_fails(feat: Feat, rival: Fighter, lead: i64) -> i64:
    """The chance that a hero cannot counter a score that is `lead` over its rating."""
    if lead < 0:
        return 0
    if feat.opposed_by == AGILITY and (rival.held_by is not None or rival.surprised):
        return CERTAIN
    return CERTAIN - unseen_hand_adds(rival.cards.size(), lead + 1 - rival.ability(feat.opposed_by))


@mypyc_attr(acyclic=True)
class Outlook:
    """One fighter's feat, ready to be weighed against any target."""

    def __init__(self, who: Fighter, feat: Feat, acting: i64, *, later: bool = False) -> None:
        self.who: Final = who
        self.feat: Final = feat
        self.acting = acting + who.bonus(feat.kind)
        #: What is added to a score to make it damage.
        self.punch = stakes.damage_of(who, feat, stakes.bruising(who, feat, False))
        up = who.scene.fate.narrator_value()
        #: The Narrator's card that is expected, and how far it is from the one that is up.
        self.card = i64(AVERAGE_CARD) if later or not up else up
        self.drift = self.card - up
        #: A hero's best score with no trump, and the best that a trump chain would add to.
        self.flat = self.acting + (0 if who.cards.known else AVERAGE_CARD)
        self.trumped: i64 = _NO_TRUMP
        if who.hero:
            self._read_hand()

    def _read_hand(self) -> None:
        edge = self.who.profile.edge
        highest, trump = i64(0), i64(_NO_TRUMP)
        for card in self.who.cards.known:
            value = value_of(card)
            if value <= edge:
                self.flat += value
                value = 0
            highest = value
            if suit_of(card) == self.feat.suit or self.feat.skill.always_trumps:
                trump = value
        if trump != _NO_TRUMP:
            self.trumped = self.flat + trump
        self.flat += highest

    def against(self, victim: Fighter, penalty: i64 = 0, aimed: bool = False) -> i64:
        """The expected worth of an attack; for any other feat, its chance."""
        who, feat = self.who, self.feat
        margin = self.punch
        if feat.damages:
            margin -= stakes.protection(victim, feat)
        value: i64
        if not who.hero:
            prize = self._prize(victim, self.acting + self.card + margin)
            value = prize and prize * self._characters_chance(victim, penalty, aimed)
        elif victim.hero and feat.opposed_by != UNOPPOSED:
            score = max(self.flat, self.trumped + USUAL_TRUMP)
            lead = score - difficulty.rating(who, feat, victim, penalty, aimed, True)
            value = self._prize(victim, score + margin) * rival_fails(feat, victim, lead)
        else:
            value = self._heros_value(victim, self._need(victim, penalty, aimed), margin)
        if feat.spell and feat.intensity <= BEST_DABBLER:
            value = value * min(CERTAIN, feat.intensity * 12) // CERTAIN
        return value // CERTAIN

    def at(self, victim: Fighter, band: i64, extra: i64 = 0, aimed: bool = False) -> i64:
        """The same from that band, with so many extra targets."""
        return self.against(victim, difficulty.penalty_for(self.who, self.feat, band, extra), aimed)

    def _prize(self, victim: Fighter, wounds: i64) -> i64:
        return worth(victim, wounds) if self.feat.damages else i64(CERTAIN)

    def _need(self, victim: Fighter, penalty: i64, aimed: bool) -> i64:
        need = difficulty.target_number(self.who, self.feat, victim, penalty, aimed)
        if self.feat.opposed_by == UNOPPOSED:
            return need
        return need + victim.bonus(self.feat.met_by) + (self.drift if self.who.hero else i64(0))

    def _heros_value(self, victim: Fighter, need: i64, margin: i64) -> i64:
        value: i64 = 0
        if self.flat >= need:
            value = CERTAIN * self._prize(victim, self.flat + margin)
        if self.trumped != _NO_TRUMP:
            score = max(need + 1, self.trumped + USUAL_TRUMP)
            value = max(
                value, chain_adds(need - self.trumped) * self._prize(victim, score + margin)
            )
        return value

    def _characters_chance(self, victim: Fighter, penalty: i64, aimed: bool) -> i64:
        who, feat = self.who, self.feat
        if not victim.hero:
            return CERTAIN if self.acting + self.card >= self._need(victim, penalty, aimed) else 0
        rating = difficulty.rating(who, feat, victim, penalty, aimed, False)
        need = difficulty.counter_number(who, feat, victim, rating, self.acting) + self.drift
        return rival_fails(feat, victim, need - 1)


def outlook_for(who: Fighter, feat: Feat) -> Outlook:
    return Outlook(who, feat, who.acting_score(feat))
