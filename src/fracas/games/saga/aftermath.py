"""What outlasts a SAGA fight, and recovery before the next (SA-R01 to SA-R04)."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from fracas.core.aftermath import Aftermath, Carried, Losses, Rest
from fracas.core.fight import Fight
from fracas.core.table import Table
from fracas.core.tracks import Track
from fracas.games.saga.profile import UNLIMITED
from fracas.games.saga.rules import exits, recovery
from fracas.games.saga.rules.cards import NAMES, NO_CARD, card_named, spelled
from fracas.games.saga.rules.fate import Fate
from fracas.games.saga.state import Fighter
from fracas.games.saga.switches import SagaSwitches
from fracas.games.saga.terms import COMATOSE, UNCONSCIOUS


class _Losses(NamedTuple):
    """SA-R01."""

    #: A hero's cards, or a character's Health.
    lost: int = 0
    #: How much of that went to stun attacks.
    stunned: int = 0
    out: str = ""
    #: The cards that have been seen. The rest of the hand is face down.
    hand: Sequence[str] = ()
    used: Mapping[str, int] = MappingProxyType({})


class SagaAftermath(Aftermath[Fighter]):
    def losses(self, fighter: Fighter) -> Losses:
        used = {feat.slug: feat.uses - fighter.uses[feat.index] for feat in fighter.profile.feats}
        out = fighter.out
        return _Losses(
            lost=recovery.lost(fighter),
            stunned=fighter.stunned,
            out=out.slug if out is not None and out in (UNCONSCIOUS, COMATOSE) else "",
            hand=[NAMES[card] for card in fighter.cards.known],
            used={slug: count for slug, count in used.items() if count},
        )._asdict()

    def lay_on(self, fighter: Fighter, losses: Losses) -> None:
        """A smaller sheet knocks nobody out, and a larger one gives the unconscious nothing."""
        lost, profile, hand = _Losses(**losses), fighter.profile, fighter.cards
        full = profile.hand_size if fighter.hero else profile.health
        left = max(0 if lost.out else 1, full - lost.lost)
        self.hand_in(fighter)
        if lost.out:
            exits.put_out(fighter, COMATOSE if lost.out == COMATOSE.slug else UNCONSCIOUS)
        fighter.stunned = lost.stunned
        if fighter.hero:
            held = max(0, left - len(hand.in_play))
            hand.known[:] = _take_cards(fighter.scene.fate, lost.hand[:held])
            hand.face_down = held - len(hand.known)
        else:
            fighter.health = left
        for feat in profile.feats:
            if feat.uses != UNLIMITED:
                fighter.set_uses(feat, max(0, feat.uses - lost.used.get(feat.slug, 0)))

    def hand_in(self, fighter: Fighter) -> None:
        fighter.scene.fate.conceal(fighter.cards)

    def shared(self, party: list[Fighter]) -> Losses:
        fate = party[0].scene.fate
        discards = [card for card, copies in enumerate(fate.discards.copies) for _ in range(copies)]
        discards += [] if fate.card == NO_CARD else [fate.card]
        return {
            "bank": [NAMES[card] for card in fate.bank],
            "discards": [NAMES[card] for card in sorted(discards)],
            "auras": list(fate.auras_seen),
        }

    def lay(self, fight: Fight, carried: Carried) -> None:
        fate = self.party(fight)[0].scene.fate
        while fate.bank:
            fate.deck.add(fate.bank.pop())
        super().lay(fight, carried)

    def lay_shared(self, party: list[Fighter], shared: Losses) -> None:
        fate = party[0].scene.fate
        fate.bank[:] = _take_cards(fate, shared["bank"])
        if len(shared["discards"]) <= fate.pile():
            fate.auras_seen[:] = shared["auras"]
            for card in _take_cards(fate, shared["discards"]):
                fate.discards.add(card)

    def rest_shared(self, table: Table, party: list[Fighter], rest: Rest) -> None:
        """SA-R04."""
        scene, fate = party[0].scene, party[0].scene.fate
        if rest == "rest" and fate.bank and not scene.rules.doom_outlasts_rest:
            table.tell(None, "The Doom bank is emptied of {}", spelled(fate.bank), rule="SA-R04")
            while fate.bank:
                fate.discards.add(fate.bank.pop())
        if rest == "rest":
            fate.shuffle(table)

    def rest(self, table: Table, fighters: list[Fighter], rest: Rest) -> None:
        for fighter in fighters:
            recovery.shake_off_stun(table, fighter)
            if rest == "rest":
                _sleep(table, fighter)
            elif rest == "breather" and fighter.out is not COMATOSE:
                recovery.restore(table, fighter, _regained_in_a_breather(fighter))
            left = fighter.cards.size() if fighter.hero else fighter.health
            if left and (
                fighter.out is UNCONSCIOUS or (fighter.out is COMATOSE and rest == "rest")
            ):
                exits.bring_back(fighter)
                table.tell(fighter, "{who} comes round")

    def describe(self, rest: Rest, rules: SagaSwitches) -> str:
        cards = f"{rules.breather_cards} card{'' if rules.breather_cards == 1 else 's'}"
        bank = "stays" if rules.doom_outlasts_rest else "is emptied"
        return {
            "none": "Hands and the Doom bank stay as they are.",
            "breather": f"Each hero gets {cards} back, and a character {rules.breather_health} "
            "Health, which wakes the unconscious.",
            "rest": f"Every hand, all Health and all limited uses come back. The Doom bank {bank}.",
        }[rest]

    def shared_supplies(self, party: list[Fighter]) -> list[Track]:
        return [Track("doom", "Cards in the Doom bank", len(party[0].scene.fate.bank))]


def _take_cards(fate: Fate, names: Sequence[str]) -> list[int]:
    """Out of the deck, if it has them: a newcomer's sheet may name the same card."""
    taken = []
    for card in map(card_named, names):
        if fate.deck.copies[card]:
            fate.deck.remove(card)
            taken.append(card)
    return taken


def _regained_in_a_breather(fighter: Fighter) -> int:
    """SA-R02."""
    if fighter.profile.regeneration:
        return recovery.lost(fighter)
    rules = fighter.scene.rules
    return rules.breather_cards if fighter.hero else rules.breather_health


def _sleep(table: Table, fighter: Fighter) -> None:
    """SA-R03."""
    recovery.restore(table, fighter, recovery.lost(fighter))
    fighter.uses = fighter.profile.uses
