"""Destiny cards on their way from deck to hand to pool to discards (TE-B56, TE-B57)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.torg.state import Fighter, Scene, holds
from fracas.games.torg.terms import DESTINY_DRAW, MASTER_PLAN, NO_CARD, PASS, Answer, Card

TO_POOL: Final = Answer("to-pool", "take it to the pool")
TO_HAND: Final = Answer("to-hand", "take it to the hand")

NOT_IN_HAND: Final = Refusal("TE-B56", "that card is not in the hand", firm=True)
NOT_POOLED: Final = Refusal("TE-B56", "only a card in the pool can be played or traded", firm=True)
CONFUSION: Final = Refusal("TE-A16", "no card can be played while Confused", firm=True)
UNCONSCIOUS: Final = Refusal("TE-B23", "the unconscious play no cards", firm=True)
MUST_NAME_ONE: Final = Refusal("TE-B57", "a card must be named", firm=True)
HAD_THE_MOMENT: Final = Refusal("TE-B57", "there is one Critical Moment in an act")
EMPTY_HAND: Final = Refusal("TE-B57", "a Critical Moment needs cards in the hand", firm=True)


def _add(cards: list[int], index: i64) -> None:
    """Cards are kept in order, so that equal hands are equal states."""
    place: i64 = len(cards)
    while place and index < cards[place - 1]:
        place -= 1
    cards.insert(place, index)


def to_hand(fighter: Fighter, card: Card) -> None:
    _add(fighter.cards, card.index)


def to_pool(fighter: Fighter, card: Card) -> None:
    _add(fighter.pool, card.index)


def _can_draw(scene: Scene) -> bool:
    """TE-C20. The cards in real hands are still in the deck, for all that Fracas knows."""
    unseen: i64 = 0
    for player in scene.players:
        unseen += player.unseen
    if scene.destiny.size <= unseen and scene.discards.size and scene.rules.reshuffle_destiny:
        scene.destiny.shuffle_in(scene.discards)
    return scene.destiny.size > unseen


def draw(table: Table, fighter: Fighter) -> int:
    """TE-A25: to the hand. Gives the card, or NO_CARD if it is a real one or there is none."""
    scene = fighter.scene
    if not _can_draw(scene):
        return NO_CARD
    if table.holds_real_cards(fighter):
        fighter.unseen += 1
        return NO_CARD
    index = table.draw(fighter, DESTINY_DRAW, scene.destiny)
    _add(fighter.cards, index)
    table.tell(fighter, "{who} draws {}", scene.backdrop.cards[index], secret=True)
    return index


def refill(table: Table, fighter: Fighter) -> None:
    for _ in range(fighter.scene.hand_size - fighter.hand_count()):
        draw(table, fighter)


def take_own_cards(fighter: Fighter) -> None:
    """Those that the sheet names."""
    scene = fighter.scene
    for name in fighter.profile.cards:
        card = scene.backdrop.card_named(name)
        if card is not None:
            to_hand(fighter, card)
            if scene.destiny.copies[card.index] and _can_draw(scene):
                scene.destiny.remove(card.index)


def turn_face_down(player: Fighter) -> None:
    """Forget a hand. Its cards rejoin the deck's heap until someone looks at them."""
    scene = player.scene
    for index in [index for index in player.cards if index < scene.backdrop.first_cosm_card]:
        player.cards.remove(index)
        scene.destiny.add(index)
        player.unseen += 1


def look_at_hand(table: Table, player: Fighter) -> None:
    """Find out what the face-down cards are, unless a person holds them."""
    while player.unseen and not table.holds_real_cards(player):
        player.unseen -= 1
        _add(player.cards, table.draw(player, DESTINY_DRAW, player.scene.destiny))


def may_hold(fighter: Fighter, card: Card) -> bool:
    if holds(fighter.cards, card):
        return True
    return fighter.unseen > 0 and fighter.scene.destiny.copies[card.index] > 0


def take_from_hand(fighter: Fighter, card: Card) -> None:
    if holds(fighter.cards, card):
        fighter.cards.remove(card.index)
    else:
        fighter.unseen -= 1
        fighter.scene.destiny.remove(card.index)


def take_from_pool(fighter: Fighter, card: Card) -> None:
    fighter.pool.remove(card.index)
    if holds(fighter.rushed, card):
        fighter.rushed.remove(card.index)


class TakeDiscard(Question[Answer]):
    key: ClassVar[str] = "master-plan"
    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, owner: Fighter, card: Card) -> None:
        super().__init__(fighter)
        self.owner = owner
        self.card = card

    def prompt(self) -> str:
        return f"{self.owner}'s {self.card} is spent. Play Master Plan, and take it?"

    def candidates(self) -> list[Answer]:
        return [PASS, TO_POOL, TO_HAND]

    def default(self) -> Answer:
        return PASS


def discard(table: Table, owner: Fighter, card: Card) -> None:
    """TE-B62: a Master Plan can catch the card on its way to the discards."""
    scene = owner.scene
    if card.index >= scene.backdrop.first_cosm_card:
        return
    for player in scene.players:
        if card is not MASTER_PLAN and player.can_play(MASTER_PLAN):
            place = table.choose(TakeDiscard(player, owner, card))
            if place is not PASS:
                spend(table, player, MASTER_PLAN)
                _add(player.pool if place is TO_POOL else player.cards, card.index)
                table.tell(
                    player, "{who} plays Master Plan, and takes the {} spent by {}", card, owner
                )
                return
    scene.discards.add(card.index)


def spend(table: Table, fighter: Fighter, card: Card) -> None:
    """Play a pooled card, leaving the caller to tell of it."""
    take_from_pool(fighter, card)
    fighter.scene.cards_played += 1
    discard(table, fighter, card)


def play(table: Table, fighter: Fighter, card: Card) -> None:
    table.tell(fighter, "{who} plays {}", card)
    spend(table, fighter, card)


def forbids_playing(fighter: Fighter, card: Card) -> Refusal | None:
    if not holds(fighter.pool, card):
        return NOT_POOLED
    if fighter.may_play():
        return None
    return CONFUSION if fighter.active or fighter.dying else UNCONSCIOUS


class FromHand(Question[Option]):
    """With a real hand, any card that has not been seen elsewhere can be named."""

    key: ClassVar[str] = "from-hand"
    secret: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, words: str, may_pass: bool) -> None:
        super().__init__(fighter)
        self.fighter = fighter
        self.words = words
        self.may_pass = may_pass

    def prompt(self) -> str:
        return self.words

    def candidates(self) -> list[Option]:
        backdrop = self.fighter.scene.backdrop
        return [PASS, *backdrop.cards[: backdrop.first_cosm_card]]

    def refusal(self, option: Option) -> Refusal | None:
        if isinstance(option, Card):
            return None if may_hold(self.fighter, option) else NOT_IN_HAND
        return None if self.may_pass else MUST_NAME_ONE


class WhichToPool(FromHand):
    key: ClassVar[str] = "pool"
    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter, "Move a card to the pool?", True)

    def default(self) -> Option:
        return PASS


def offer_pooling(table: Table, fighter: Fighter) -> Card | None:
    if not fighter.hand_count():
        return None
    look_at_hand(table, fighter)
    card = table.choose(WhichToPool(fighter))
    if not isinstance(card, Card):
        return None
    take_from_hand(fighter, card)
    to_pool(fighter, card)
    table.tell(fighter, "{who} pools {}", card)
    return card


def discard_from_hand(table: Table, fighter: Fighter, words: str, may_pass: bool) -> bool:
    if not fighter.hand_count():
        return False
    look_at_hand(table, fighter)
    card = table.choose(FromHand(fighter, words, may_pass))
    if not isinstance(card, Card):
        return False
    take_from_hand(fighter, card)
    table.tell(fighter, "{who} discards {}", card)
    discard(table, fighter, card)
    return True


def forbids_critical_moment(fighter: Fighter) -> Refusal | None:
    if not fighter.hand_count():
        return EMPTY_HAND
    if not fighter.may_play():
        return CONFUSION
    return HAD_THE_MOMENT if fighter.had_critical_moment else None


def critical_moment(table: Table, fighter: Fighter) -> None:
    cards = fighter.scene.backdrop.cards
    fighter.had_critical_moment = True
    look_at_hand(table, fighter)
    while fighter.hand_count():
        card: Option
        if fighter.unseen:
            card = table.choose(FromHand(fighter, "Name a card of the hand", False))
        else:
            card = cards[fighter.cards[0]]
        assert isinstance(card, Card)
        take_from_hand(fighter, card)
        to_pool(fighter, card)
        _add(fighter.rushed, card.index)
    if table.listening:
        names = ", ".join([cards[index].label for index in fighter.rushed])
        table.tell(fighter, "{who} calls a Critical Moment, and pools {}", names)


def end_critical_moments(table: Table, scene: Scene) -> None:
    for player in scene.players:
        while player.rushed:
            card = scene.backdrop.cards[player.rushed[0]]
            take_from_pool(player, card)
            table.tell(player, "{who} discards {}, left from the Critical Moment", card)
            discard(table, player, card)


def close_scene(table: Table, player: Fighter) -> None:
    """TE-B57."""
    while player.pool:
        _add(player.cards, player.pool.pop())
    player.rushed.clear()
    while player.hand_count() > player.scene.hand_size:
        discard_from_hand(table, player, "Cut the hand down: discard which?", False)
    refill(table, player)
    if discard_from_hand(table, player, "Swap one card for a new one?", True):
        draw(table, player)
