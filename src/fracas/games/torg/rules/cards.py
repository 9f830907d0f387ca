"""Cards that are played by themselves, not on a roll, and trades (TE-B56, TE-B60 to TE-B64)."""

from typing import ClassVar, Final

from fracas.core.options import Number, Numbers, Option
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.torg.rules import body, hands
from fracas.games.torg.state import Fighter
from fracas.games.torg.terms import (
    ATTUNED,
    CONNECTION,
    FOR_ANY,
    HEROES,
    IDEA,
    INSPIRE,
    LEADERSHIP,
    MAELSTROM,
    MARTYR,
    NEMESIS,
    PASS,
    RALLY,
    REALITY_SURGE,
    ROMANCE,
    SECOND_WIND,
    TRANSFER,
    Answer,
    Card,
    Line,
    mask_of,
)

INSPIRED_SHOCK: Final = 3
SECOND_WIND_SHOCK: Final = 5
LEADERSHIP_CARDS: Final = 2
STORY_POSSIBILITIES: Final = 3

GAIN: Final = Answer("gain", "gain a Possibility")
DRAW: Final = Answer("draw", "draw a card")
SHED: Final = Answer("shed", "shed 3 Shock")
CASH: Final = Answer("cash", "cash it for a Possibility and a card")
SUBPLOT: Final = Answer("subplot", "take up the subplot, for 3 Possibilities")
_AMOUNTS: Final = Numbers("possibilities")

NOT_NOW: Final = Refusal("TE-B56", "that card is offered when it can help", firm=True)
NO_EFFECT: Final = Refusal("TE-B62", "that card has nothing to act on", firm=True)
NOTHING_TO_PLAY: Final = Refusal("TE-B56", "no pooled card can be played by itself", firm=True)
NO_TRADE: Final = Refusal("TE-B56", "a trade takes two pools that each hold a card", firm=True)
NOT_ELIGIBLE: Final = Refusal("TE-B62", "that card cannot name that fighter", firm=True)

_BY_THEMSELVES: Final = mask_of(
    [
        *(SECOND_WIND, INSPIRE, RALLY, LEADERSHIP, TRANSFER, IDEA, MAELSTROM),
        *(REALITY_SURGE, MARTYR, ROMANCE, NEMESIS, CONNECTION, ATTUNED),
    ]
)


def friends(fighter: Fighter) -> list[Fighter]:
    return [other for other in fighter.scene.players if other is not fighter and other.active]


def _is_cosm_card(fighter: Fighter, card: Card) -> bool:
    return card.index >= fighter.scene.backdrop.first_cosm_card


def forbids_play(fighter: Fighter, card: Card) -> Refusal | None:
    """A Cosm card is played from the hand."""
    if _is_cosm_card(fighter, card):
        return None if card.index in fighter.cards else hands.NOT_IN_HAND
    refusal = hands.forbids_playing(fighter, card)
    if refusal is not None:
        return refusal
    if not card.as_text and not card.is_in(_BY_THEMSELVES):
        return NOT_NOW
    scene = fighter.scene
    idle = (
        (card is SECOND_WIND and not fighter.shock)
        or (card is TRANSFER and not (fighter.possibilities and friends(fighter)))
        or (card is REALITY_SURGE and not (scene.axioms and fighter.profile.axioms))
    )
    return NO_EFFECT if idle else None


def forbids_any_play(fighter: Fighter) -> Refusal | None:
    for index in fighter.pool + fighter.cards:
        if forbids_play(fighter, fighter.scene.backdrop.cards[index]) is None:
            return None
    return hands.CONFUSION if fighter.pool and not fighter.may_play() else NOTHING_TO_PLAY


def forbids_trading(fighter: Fighter) -> Refusal | None:
    partners = [other for other in friends(fighter) if other.pool]
    return None if fighter.active and fighter.pool and partners else NO_TRADE


class WhichCard(Question[Card]):
    key: ClassVar[str] = "card"

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter = fighter

    def prompt(self) -> str:
        return "Play which card?"

    def candidates(self) -> list[Card]:
        return self.fighter.scene.backdrop.cards

    def refusal(self, option: Card) -> Refusal | None:
        return forbids_play(self.fighter, option)


class FromPool(Question[Card]):
    key: ClassVar[str] = "from-pool"

    def __init__(self, chooser: Fighter, owner: Fighter, words: str) -> None:
        super().__init__(chooser)
        self.owner = owner
        self.words = words

    def prompt(self) -> str:
        return self.words

    def candidates(self) -> list[Card]:
        return self.owner.scene.backdrop.cards

    def refusal(self, option: Card) -> Refusal | None:
        return None if option.index in self.owner.pool else hands.NOT_POOLED


class WhichCardToLend(hands.FromHand):
    key: ClassVar[str] = "lend"

    def refusal(self, option: Option) -> Refusal | None:
        pooled = isinstance(option, Card) and option.index in self.fighter.pool
        return None if pooled else super().refusal(option)


class WhichOne(Question[Fighter]):
    key: ClassVar[str] = "who"

    def __init__(self, fighter: Fighter, eligible: list[Fighter], words: str) -> None:
        super().__init__(fighter)
        self.fighter = fighter
        self.eligible = eligible
        self.words = words

    def prompt(self) -> str:
        return self.words

    def candidates(self) -> list[Fighter]:
        return [other for other in self.fighter.scene.fighters if other is not self.fighter]

    def refusal(self, option: Fighter) -> Refusal | None:
        return None if option in self.eligible else NOT_ELIGIBLE


class WhichBoon(Question[Option]):
    key: ClassVar[str] = "boon"

    def __init__(self, fighter: Fighter, card: Card, boons: list[Option]) -> None:
        super().__init__(fighter)
        self.fighter = fighter
        self.card = card
        self.boons = boons

    def prompt(self) -> str:
        return f"{self.card}: which?"

    def candidates(self) -> list[Option]:
        return self.boons

    def default(self) -> Option:
        return self.boons[0]


def _gain(table: Table, fighter: Fighter, count: int) -> None:
    fighter.possibilities += count
    noun = "Possibility" if count == 1 else "Possibilities"
    table.tell(fighter, "{who} gains {} {}, and has {}", count, noun, fighter.possibilities)


def _inspire(table: Table, fighter: Fighter) -> None:
    for player in [each for each in fighter.scene.players if not each.dead]:
        boon = table.choose(WhichBoon(player, INSPIRE, [GAIN, DRAW, SHED]))
        if boon is GAIN:
            _gain(table, player, 1)
        elif boon is SHED:
            body.shed_shock(table, player, INSPIRED_SHOCK)
        else:
            table.tell(player, "{who} takes a card")
            hands.draw(table, player)


def _rally(table: Table, fighter: Fighter) -> None:
    for player in [fighter, *friends(fighter)]:
        while hands.discard_from_hand(table, player, "Rally: discard a card?", True):
            continue
        hands.refill(table, player)


def _lead(table: Table, fighter: Fighter) -> None:
    hands.look_at_hand(table, fighter)
    for _ in range(LEADERSHIP_CARDS if friends(fighter) else 0):
        card = table.choose(WhichCardToLend(fighter, "Leadership: give which card?", True))
        if not isinstance(card, Card):
            break
        friend = table.choose(WhichOne(fighter, friends(fighter), f"Give {card} to whom?"))
        if hands.may_hold(fighter, card) and card.index not in fighter.pool:
            hands.take_from_hand(fighter, card)
        else:
            hands.take_from_pool(fighter, card)
        hands.to_pool(friend, card)
        table.tell(fighter, "{who} puts {} in {}'s pool", card, friend)
    hands.refill(table, fighter)


def _transfer(table: Table, fighter: Fighter) -> None:
    amounts: list[Option] = list(_AMOUNTS.between(1, fighter.possibilities))
    while amounts:
        amount = table.choose(WhichBoon(fighter, TRANSFER, amounts))
        if not isinstance(amount, Number):
            return
        friend = table.choose(WhichOne(fighter, friends(fighter), "Pass them to whom?"))
        fighter.possibilities -= amount.value
        _gain(table, friend, amount.value)
        amounts = (
            [PASS, *_AMOUNTS.between(1, fighter.possibilities)] if fighter.possibilities else []
        )


def _surge_reality(table: Table, fighter: Fighter) -> None:
    scene, home = fighter.scene, fighter.profile.axioms
    for index in range(len(home)):
        scene.axioms[index] = max(scene.axioms[index], home[index])
    if fighter.profile.cosm and scene.cosms:
        scene.cosms.append(fighter.profile.cosm)
    table.tell(fighter, "{who}'s home axioms hold here for the scene")


def _tell_story(table: Table, fighter: Fighter, card: Card) -> None:
    rivals = [foe for foe in fighter.foes() if foe.profile.reality_rated]
    has_subplot = card is ROMANCE or (card is NEMESIS and bool(rivals))
    if has_subplot and table.choose(WhichBoon(fighter, card, [CASH, SUBPLOT])) is SUBPLOT:
        if card is NEMESIS:
            nemesis = table.choose(WhichOne(fighter, rivals, "Who is the nemesis?"))
            _gain(table, nemesis, STORY_POSSIBILITIES)
        _gain(table, fighter, STORY_POSSIBILITIES)
    else:
        _gain(table, fighter, 1)
        hands.draw(table, fighter)


def _change_scene(table: Table, fighter: Fighter, card: Card) -> None:
    scene = fighter.scene
    if card is IDEA:
        scene.line = Line(scene.line.heroes_lead, scene.line.heroes, scene.line.villains, FOR_ANY)
        table.tell(None, "Any action is approved this round")
    elif card is MAELSTROM:
        scene.maelstrom = 2 if scene.side == HEROES else 1
        table.tell(None, "Nobody spends Possibilities until the heroes' next turns are over")
    elif card is REALITY_SURGE:
        _surge_reality(table, fighter)
    elif card.as_text:
        table.tell(None, "The game master enters what {} does", card, rule="TE-C22")
    else:
        table.tell(None, "{} does nothing in a fight", card)


def play(table: Table, fighter: Fighter, card: Card) -> None:
    if _is_cosm_card(fighter, card):
        fighter.cards.remove(card.index)
        table.tell(fighter, "{who} plays {}", card)
    else:
        hands.play(table, fighter, card)
    if card is SECOND_WIND:
        body.shed_shock(table, fighter, SECOND_WIND_SHOCK)
    elif card is INSPIRE:
        _inspire(table, fighter)
    elif card is RALLY:
        _rally(table, fighter)
    elif card is LEADERSHIP:
        _lead(table, fighter)
    elif card is TRANSFER:
        _transfer(table, fighter)
    elif card is MARTYR or card is ROMANCE or card is NEMESIS:
        _tell_story(table, fighter, card)
    else:
        _change_scene(table, fighter, card)


def swap(table: Table, fighter: Fighter, given: Card, friend: Fighter, taken: Card) -> None:
    hands.take_from_pool(fighter, given)
    hands.take_from_pool(friend, taken)
    hands.to_pool(fighter, taken)
    hands.to_pool(friend, given)
    table.tell(fighter, "{who} trades {} for {}'s {}", given, friend, taken)


def trade(table: Table, fighter: Fighter) -> None:
    given = table.choose(FromPool(fighter, fighter, "Trade which card away?"))
    partners = [other for other in friends(fighter) if other.pool]
    friend = table.choose(WhichOne(fighter, partners, "Trade with whom?"))
    swap(table, fighter, given, friend, table.choose(FromPool(fighter, friend, "For which card?")))
