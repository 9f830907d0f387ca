"""What outlasts a Torg fight, and what a pause or a new act brings back (TE-R01 to TE-R06)."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from fracas.core.aftermath import Aftermath, Losses, Rest
from fracas.core.options import slugify
from fracas.core.table import Table
from fracas.core.tracks import Track
from fracas.games.torg.profile import UNLIMITED
from fracas.games.torg.rules import body, hands, rolls
from fracas.games.torg.rules.check import hindrance
from fracas.games.torg.state import HAND_SIZE, Fighter, Scene
from fracas.games.torg.switches import TorgSwitches
from fracas.games.torg.terms import (
    ATTRIBUTES,
    DEAD,
    KNOCKED_OUT,
    MEDIC,
    OTHER_ROLL,
    STANDARD,
    STRENGTH,
    Card,
)


class _Losses(NamedTuple):
    """TE-R01. Cards go by name, and weapons by slug."""

    wounds: int = 0
    shock: int = 0
    defeated: bool = False
    knocked_out: bool = False
    dead: bool = False
    injuries: Sequence[str] = ()
    mending: Sequence[str] = ()
    #: What is left, since they have no maximum to count down from.
    possibilities: int = 0
    disconnected: bool = False
    transformed: bool = False
    reality_lost: int = 0
    fired: Mapping[str, int] = MappingProxyType({})
    reloads: Mapping[str, int] = MappingProxyType({})
    jammed: Sequence[str] = ()
    hand: Sequence[str] = ()
    pool: Sequence[str] = ()
    unseen: int = 0
    had_critical_moment: bool = False
    met_fear: bool = False


class TorgAftermath(Aftermath[Fighter]):
    def losses(self, fighter: Fighter) -> Losses:
        names, guns = fighter.scene.backdrop.card_names, fighter.profile.attacks
        fired = {gun.slug: gun.ammo - fighter.loads[gun.index] for gun in guns}
        reloads = {gun.slug: gun.reloads - fighter.reloads[gun.index] for gun in guns}
        return _Losses(
            wounds=fighter.wounds,
            shock=fighter.shock,
            defeated=fighter.defeated,
            knocked_out=fighter.fate is KNOCKED_OUT,
            dead=fighter.dead,
            injuries=[ATTRIBUTES[index].slug for index in fighter.injuries],
            mending=[ATTRIBUTES[index].slug for index in fighter.mending],
            possibilities=fighter.possibilities,
            disconnected=fighter.disconnected,
            transformed=fighter.transformed,
            reality_lost=fighter.reality_lost,
            fired={slug: count for slug, count in fired.items() if count},
            reloads={slug: count for slug, count in reloads.items() if count},
            jammed=[gun.slug for gun in guns if fighter.jammed >> gun.index & 1],
            hand=[names[card] for card in fighter.cards],
            pool=[names[card] for card in fighter.pool],
            unseen=fighter.unseen,
            had_critical_moment=fighter.had_critical_moment,
            met_fear=fighter.met_fear,
        )._asdict()

    def lay_on(self, fighter: Fighter, losses: Losses) -> None:
        lost = _Losses(**losses)
        attributes = {attribute.slug: attribute.index for attribute in ATTRIBUTES}
        fighter.injuries = [attributes[slug] for slug in lost.injuries]
        fighter.mending = tuple([attributes[slug] for slug in lost.mending])
        fighter.wounds, fighter.defeated = min(lost.wounds, fighter.profile.wounds), lost.defeated
        fighter.shock = min(lost.shock, fighter.shock_limit())
        fighter.possibilities, fighter.reality_lost = lost.possibilities, lost.reality_lost
        fighter.disconnected, fighter.transformed = lost.disconnected, lost.transformed
        fighter.had_critical_moment, fighter.met_fear = lost.had_critical_moment, lost.met_fear
        if lost.dead or lost.knocked_out:
            body.put_out(fighter, DEAD if lost.dead else KNOCKED_OUT)
        guns = fighter.profile.attacks
        fighter.jammed = sum(1 << gun.index for gun in guns if gun.slug in lost.jammed)
        for gun in guns:
            if gun.ammo != UNLIMITED:
                fighter.loads[gun.index] = max(0, gun.ammo - lost.fired.get(gun.slug, 0))
            if gun.reloads != UNLIMITED:
                fighter.reloads[gun.index] = max(0, gun.reloads - lost.reloads.get(gun.slug, 0))
        self._lay_cards(fighter, lost)

    def _lay_cards(self, fighter: Fighter, lost: _Losses) -> None:
        """A hand that is already right stays, though the deck was corrected under it in play."""
        scene, names = fighter.scene, fighter.scene.backdrop.card_names
        held = [[names[card] for card in cards] for cards in (fighter.cards, fighter.pool)]
        if fighter.is_player and held != [list(lost.hand), list(lost.pool)]:
            self.hand_in(fighter)
            fighter.cards, from_hand = _take_cards(scene, lost.hand)
            fighter.pool, from_pool = _take_cards(scene, lost.pool)
            fighter.cards_lacked = (*fighter.cards_lacked, *from_hand, *from_pool)
        fighter.unseen = min(lost.unseen, scene.destiny.size) if fighter.is_player else 0

    def hand_in(self, fighter: Fighter) -> None:
        for card in [*fighter.cards, *fighter.pool]:
            if card < fighter.scene.backdrop.first_cosm_card:
                _put_back(fighter.scene, card)
        fighter.cards, fighter.pool, fighter.unseen = [], [], 0

    def shared(self, party: list[Fighter]) -> Losses:
        scene = party[0].scene
        piles = zip(scene.backdrop.card_names, scene.discards.copies, strict=True)
        discards = [name for name, copies in piles for _ in range(copies)]
        return {"discards": discards, "hand_size": scene.hand_size}

    def lay_shared(self, party: list[Fighter], shared: Losses) -> None:
        scene = party[0].scene
        scene.hand_size = shared["hand_size"]
        spare = scene.destiny.size - sum(player.unseen for player in scene.players)
        discards, _ = _take_cards(scene, shared["discards"][: max(0, spare)])
        for card in discards:
            scene.discards.add(card)

    def rest_shared(self, table: Table, party: list[Fighter], rest: Rest) -> None:
        """TE-R06."""
        scene = party[0].scene
        if rest == "rest":
            table.tell(None, "A new act begins, with the Destiny Deck shuffled", rule="TE-R06")
            scene.hand_size = HAND_SIZE
            scene.destiny.shuffle_in(scene.discards)

    def rest(self, table: Table, fighters: list[Fighter], rest: Rest) -> None:
        rules = fighters[0].scene.rules
        living = [fighter for fighter in fighters if not fighter.dead]
        for fighter in fighters:
            _tell_of_cards_lacked(table, fighter)
            if fighter.dead or rest == "rest":
                _throw_in(fighter)
        for fighter in living:
            if fighter.is_player and rest != "rest":
                hands.close_scene(table, fighter)  # TE-R02
            if rest != "none" or not rules.shock_lingers:
                body.shed_shock(table, fighter, fighter.shock)
            if rest != "none":
                _catch_breath(table, fighter)
        for patient in living if rest != "none" else ():
            _give_first_aid(table, living, patient)
        for fighter in living if rest == "rest" else ():
            _heal_naturally(table, fighter)
            _begin_act(table, fighter)

    def describe(self, rest: Rest, rules: TorgSwitches) -> str:
        shock = "stays" if rules.shock_lingers else "clears"
        return {
            "none": f"Shock {shock} and nobody wakes. Pools go back to hands, which are refilled.",
            "breather": "Shock clears, everyone wakes and reloads, "
            "and a first aid test may heal each of the wounded.",
            "rest": "A breather, then a Strength test to heal, "
            "and a new act with new hands and Possibilities.",
        }[rest]

    def supplies(self, fighter: Fighter) -> list[Track]:
        shown = [
            track for track in fighter.tracks() if track.slug not in ("possibilities", "cover")
        ]
        if fighter.profile.reality_rated:
            shown.insert(2, Track("possibilities", "Possibilities", fighter.possibilities))
        return shown


def _put_back(scene: Scene, card: int) -> None:
    """A sheet may name more copies of a card than the deck has."""
    if scene.destiny.copies[card] < scene.backdrop.card_copies[card]:
        scene.destiny.add(card)


def _take_cards(scene: Scene, names: Sequence[str]) -> tuple[list[int], list[str]]:
    """The cards that this encounter can supply, and the names of those that it cannot."""
    taken, lacked = [], []
    for name in names:
        card = scene.backdrop.card_named(name)
        if card is not None and scene.destiny.copies[card.index]:
            scene.destiny.remove(card.index)
            taken.append(card.index)
        elif card is not None and _is_only_on_a_sheet(scene, card):
            taken.append(card.index)
        else:
            lacked.append(name)
    return sorted(taken), lacked


def _is_only_on_a_sheet(scene: Scene, card: Card) -> bool:
    """As a Cosm card is. It belongs to no deck, so no deck can run out of it."""
    named = [slugify(name) for player in scene.players for name in player.profile.cards]
    return not scene.backdrop.card_copies[card.index] and card.slug in named


def _tell_of_cards_lacked(table: Table, fighter: Fighter) -> None:
    template = "This fight's Destiny Deck has no {} for {who}, whose hand is refilled without it"
    for name in () if fighter.dead else fighter.cards_lacked:
        table.tell(fighter, template, name, rule="TE-R01")
    fighter.cards_lacked = ()


def _throw_in(fighter: Fighter) -> None:
    """Cosm cards belong to no deck, so they stay."""
    cards, first_cosm_card = [*fighter.cards, *fighter.pool], fighter.scene.backdrop.first_cosm_card
    for card in cards:
        if card < first_cosm_card:
            _put_back(fighter.scene, card)
    fighter.cards = sorted(card for card in cards if card >= first_cosm_card)
    fighter.pool, fighter.unseen = [], 0


def _catch_breath(table: Table, fighter: Fighter) -> None:
    """TE-R03."""
    body.wake(table, fighter)
    fighter.defeated, fighter.jammed = False, 0
    if fighter.disconnected and fighter.profile.reality_rated:
        fighter.disconnected = False
        table.tell(fighter, "{who} reconnects")
    for gun in fighter.profile.attacks:
        loaded, spare = fighter.loads[gun.index], fighter.reloads[gun.index]
        wasteful = spare != UNLIMITED and 2 * loaded > gun.ammo
        if gun.ammo != UNLIMITED and loaded < gun.ammo and spare and not wasteful:
            fighter.loads[gun.index] = gun.ammo
            fighter.reloads[gun.index] = UNLIMITED if spare == UNLIMITED else spare - 1
            table.tell(fighter, "{who} reloads {}", gun)


def _give_first_aid(table: Table, living: list[Fighter], patient: Fighter) -> None:
    """TE-R04."""
    healed = patient.scene.rules.first_aid_wounds
    medics = [fighter for fighter in living if fighter.active]
    if patient.wounds and healed and medics:
        medic = max(medics, key=lambda each: each.value(MEDIC) - hindrance(each))
        name = patient.label.replace("{", "{{").replace("}", "}}")
        if rolls.standard(table, medic, OTHER_ROLL, MEDIC, STANDARD, f"{{who}} tends to {name}"):
            _heal(table, patient, healed)


def _heal_naturally(table: Table, fighter: Fighter) -> None:
    """TE-R05: one Wound a day at most, however well the test goes."""
    for _ in range(fighter.scene.rules.rest_days):
        if not fighter.wounds:
            return
        if rolls.standard(table, fighter, OTHER_ROLL, STRENGTH, STANDARD, "{who} rests a day"):
            _heal(table, fighter, 1)


def _heal(table: Table, fighter: Fighter, wounds: int) -> None:
    """TE-B28: an Injury from a Good Defeat test goes with the last Wound."""
    fighter.wounds = max(0, fighter.wounds - wounds)
    table.tell(fighter, "{who} heals to Wounds {} of {}", fighter.wounds, fighter.profile.wounds)
    if not fighter.wounds:
        for attribute in fighter.mending:
            if attribute in fighter.injuries:
                fighter.injuries.remove(attribute)
                table.tell(fighter, "{who}'s Injury to {} has mended", ATTRIBUTES[attribute])
        fighter.mending = ()


def _begin_act(table: Table, fighter: Fighter) -> None:
    """TE-R06."""
    profile = fighter.profile
    least = fighter.scene.rules.act_possibilities if profile.storm_knight else 0
    fighter.had_critical_moment = fighter.met_fear = False
    if fighter.possibilities != (fresh := max(least, profile.possibilities)):
        fighter.possibilities = fresh
        table.tell(fighter, "{who} starts the act with {} Possibilities", fresh)
    if fighter.is_player:
        hands.refill(table, fighter)
