"""What can be done to a roll once it is seen: Favored, Possibilities and cards."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.torg.rules import asides, hands
from fracas.games.torg.rules.check import Check
from fracas.games.torg.state import Fighter
from fracas.games.torg.terms import (
    ACTION,
    ADRENALINE,
    DEFEAT_ROLL,
    DEXTERITY,
    DRAMA,
    GO_ALL_IN,
    HERO,
    PASS,
    PLAY,
    POSSIBILITY,
    SECOND_CHANCE,
    SOAK_ROLL,
    STRENGTH,
    SUPPORTER,
    TRADE,
    WILLPOWER_CARD,
    Answer,
    Card,
    mask_of,
)

CARD_BONUS: Final = 3
REROLL: Final = Answer("reroll", "roll afresh")

NO_POSSIBILITY: Final = Refusal("TE-B08", "there is no Possibility to spend", firm=True)
IN_A_MAELSTROM: Final = Refusal("TE-B63", "nobody spends Possibilities in a Maelstrom")
CUT_OFF: Final = Refusal("TE-B54", "the disconnected use no Possibilities, Hero or Drama cards")
OUT_COLD: Final = Refusal("TE-B23", "the unconscious spend Possibilities only to soak")
ONE_DIE_EACH: Final = Refusal("TE-B09", "each source adds only one die to a test")
PAST_SAVING: Final = Refusal("TE-B05", "nothing added can change this result")
WRONG_ATTRIBUTE: Final = Refusal("TE-B59", "that card is for tests of other attributes")
WOULD_NOT_TELL: Final = Refusal("TE-B59", "no +3 to be had would change this result")
NOT_A_FAILURE: Final = Refusal("TE-B61", "a Second Chance redoes only a failure")


def source_bit(option: Option) -> i64:
    """Which source of a die this is, or 0 if it is none."""
    return 1 if option is POSSIBILITY else 2 if option is HERO else 4 if option is DRAMA else 0


def forbids_payment(fighter: Fighter, option: Option) -> Refusal | None:
    """Of a Possibility, or a card that acts as one (TE-B60)."""
    if isinstance(option, Card):
        refusal = hands.forbids_playing(fighter, option)
        if refusal is not None:
            return refusal
    elif not fighter.possibilities:
        return NO_POSSIBILITY
    elif fighter.scene.maelstrom:
        return IN_A_MAELSTROM
    return CUT_OFF if fighter.disconnected else None


def pay(table: Table, fighter: Fighter, option: Option) -> None:
    if isinstance(option, Card):
        hands.spend(table, fighter, option)
        return
    fighter.possibilities -= 1
    if fighter.side:
        fighter.scene.villains_spent += 1
    else:
        fighter.scene.heroes_spent += 1


def payment_name(option: Option) -> str:
    return "Hero card" if option is HERO else "Drama card" if option is DRAMA else "Possibility"


def suits(check: Check, card: Card) -> bool:
    """TE-B59. A card on a Multi-Action must suit every part, since it adds to them all."""
    if card is not ADRENALINE and card is not WILLPOWER_CARD:
        return card is ACTION
    for attempt in check.attempts:
        attribute = attempt.skill.attribute
        if (attribute == DEXTERITY.index or attribute == STRENGTH.index) != (card is ADRENALINE):
            return False
    return True


def support_on_offer(check: Check) -> i64:
    """All that the Supporter cards in others' pools could add."""
    total: i64 = 0
    for player in check.fighter.scene.players:
        if player.side == check.fighter.side and player is not check.fighter:
            for index in player.pool:
                if index == SUPPORTER.index and player.may_play():
                    total += CARD_BONUS
    return total


def pluses_on_offer(check: Check) -> i64:
    total = support_on_offer(check)
    for index in check.fighter.pool:
        if suits(check, check.fighter.scene.backdrop.cards[index]):
            total += CARD_BONUS
    return total


class AboutARoll(Question[Option]):
    """A yes or no, put to someone who has seen a roll."""

    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, check: Check, offer: Option, words: str) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.check: Final = check
        self.offer = offer
        self.words = words

    def prompt(self) -> str:
        return f"{self.check.standing()}. {self.words}"

    def candidates(self) -> list[Option]:
        return [PASS, self.offer]

    def default(self) -> Option:
        return PASS


class Reroll(AboutARoll):
    key: ClassVar[str] = "favored"

    def is_slight(self) -> bool:
        return self.check.all_succeed() and not self.fighter.scene.rules.ask_every_reaction


class Support(AboutARoll):
    key: ClassVar[str] = "support"


class Foil(AboutARoll):
    key: ClassVar[str] = "foil"


class ClaimGlory(AboutARoll):
    key: ClassVar[str] = "glory"


_CARDS: Final = [HERO, DRAMA, ACTION, ADRENALINE, WILLPOWER_CARD, SECOND_CHANCE]
_FOR_A_ROLL: Final = mask_of(_CARDS)
_PLAYERS_BOOSTS: Final[list[Option]] = [PASS, POSSIBILITY, *_CARDS, GO_ALL_IN, PLAY, TRADE]


class Boost(AboutARoll):
    key: ClassVar[str] = "boost"

    def __init__(self, check: Check) -> None:
        super().__init__(check.fighter, check, POSSIBILITY, "Add to it?")

    def candidates(self) -> list[Option]:
        return _PLAYERS_BOOSTS if self.fighter.is_player else [PASS, POSSIBILITY]

    def refusal(self, option: Option) -> Refusal | None:
        check, fighter = self.check, self.fighter
        if option is PASS:
            return None
        if option is PLAY or option is TRADE:
            return asides.forbids(fighter, option)
        if option is GO_ALL_IN:
            return hands.forbids_critical_moment(fighter)
        if isinstance(option, Card) and not source_bit(option):
            return hands.forbids_playing(fighter, option) or self._wastes(option)
        refusal = forbids_payment(fighter, option)
        if refusal is not None:
            return refusal
        if not (fighter.active or fighter.dying or check.kind is SOAK_ROLL):
            return OUT_COLD
        if check.sources & source_bit(option):
            return ONE_DIE_EACH
        return None if check.could_improve() else PAST_SAVING

    def _wastes(self, card: Card) -> Refusal | None:
        check = self.check
        if card is SECOND_CHANCE:
            return NOT_A_FAILURE if check.succeeds() or not check.attempts else None
        if not suits(check, card):
            return WRONG_ATTRIBUTE
        return None if check.gains_from(pluses_on_offer(check)) else WOULD_NOT_TELL

    def _has_useful_card(self) -> bool:
        fighter = self.fighter
        for index in fighter.pool:
            card = fighter.scene.backdrop.cards[index]
            if card.is_in(_FOR_A_ROLL) and self.refusal(card) is None:
                return True
        return False

    def is_worth_asking(self) -> bool:
        """A Critical Moment or a trade holds up no roll, unless a life hangs on it."""
        if self.refusal(POSSIBILITY) is None or self._has_useful_card():
            return True
        check = self.check
        fatal = check.kind is DEFEAT_ROLL and not check.ruined and not check.succeeds()
        return fatal and not check.sources and asides.could_find_a_die(self.fighter)

    def is_slight(self) -> bool:
        """The action has succeeded, and only a Possibility could make more of it."""
        if self.fighter.scene.rules.ask_every_reaction or not self.check.is_action:
            return False
        return self.check.all_succeed() and not self._has_useful_card()
