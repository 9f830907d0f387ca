"""Which weapon a bot wants to be using against a foe, counting the time to get it into play."""

from typing import Final

from mypy_extensions import i64

from fracas.core.grid import FRONT
from fracas.games.gurps.profile import Profile
from fracas.games.gurps.rules import areas, berserk, flight, hands, reach, specials
from fracas.games.gurps.rules.anatomy import LEFT_ARM
from fracas.games.gurps.rules.ballistics import range_penalty
from fracas.games.gurps.rules.skill import OFF_HAND
from fracas.games.gurps.rules.weapons import STRIKE, Mode
from fracas.games.gurps.state import Fighter, Item
from fracas.games.gurps.tactics.matchup import Matchup, Situation
from fracas.games.gurps.tactics.worth import chance
from fracas.games.gurps.terms import BROKEN, DROPPED, IN_HAND, STANDING

#: How much of a weapon's worth is lost for each second before it can be used.
_IMPATIENCE: Final = 0.3
_SECONDS_TO_PICK_UP: Final = 2
_SECONDS_IF_ROOTED: Final = 20
_THROWN_AWAY: Final = 0.4
_WITHOUT_SHIELD: Final = 0.75
_RELOADING_IN_MELEE: Final = 0.4
_UNWIELDY: Final = 0.6
_AT_ANOTHER_HEIGHT: Final = 0.5
#: The most that catching several foes at once multiplies an attack's worth by.
_CROWD: Final = 3
_NEVER: Final = -1
#: Up to so many different sheets, every pair has a slot of its own.
_ROW: Final = 32
_SLOTS: Final = _ROW * _ROW


def spare_fp(fighter: Fighter) -> i64:
    """What can be spent without becoming tired, or breaking into the side's reserve."""
    return max(0, fighter.fp - max(fighter.kept, fighter.profile.tires_at + 1))


def _usual(mode: Mode, victim: Profile) -> Situation:
    dodge = victim.basic_dodge + victim.shield_db
    return Situation(
        mode.skill, dodge, STANDING, useless=0, shielded=False, covered=False, arc=FRONT
    )


class Arsenal:
    """One fighter's ways of harming another, best first."""

    def __init__(self, owner: Profile, victim: Profile, picks_places: bool) -> None:
        self.owner: Final = owner
        self.victim: Final = victim
        #: A bot that picks no places spends no fatigue either.
        self.spends: Final = picks_places
        matchups = [
            Matchup(mode, victim) for mode in owner.modes if mode.kind == STRIKE and not mode.spell
        ]
        self._charged: Final[dict[tuple[str, int], Matchup]] = {}
        for each in matchups:
            mode = each.mode
            if picks_places:
                each.rating = each.plan(_usual(mode, victim)).worth
            else:
                each.rating = chance(mode.skill) * each.torso.worth
            each.rating *= min(2.0, 1 + (mode.rate * mode.pellets - 1) / 4)
            each.rating *= _CROWD if mode.spread else 1
        self.matchups: Final = tuple(sorted(matchups, key=lambda each: -each.rating))
        #: What its best plain blow is worth if it is not defended against.
        self.menace: Final = max(
            [0.0, *[chance(m.mode.skill) * m.torso.worth for m in self.matchups]]
        )

    def of(self, mode: Mode) -> Matchup | None:
        for each in self.matchups:
            if each.mode is mode:
                return each
        return None

    def charged(self, mode: Mode, levels: i64) -> Matchup:
        """The attack with a spell that has been cast at so many levels."""
        key = (mode.slug, levels)
        if key not in self._charged:
            self._charged[key] = Matchup(mode, self.victim, levels)
        return self._charged[key]

    def worth_at(self, fighter: Fighter, target: Fighter, matchup: Matchup, yards: i64) -> float:
        mode = matchup.mode
        worth = matchup.rating * _practicality(fighter, mode, yards)
        if mode.special or fighter.height != target.height or fighter.berserk:
            return worth * _suitability(fighter, target, mode, self.spends)
        return worth

    def best(self, fighter: Fighter, target: Fighter) -> Matchup | None:
        charge = fighter.charge
        if charge is not None and not fighter.holders and not fighter.berserk:
            for mode in self.owner.modes:
                if mode.spell is not None and mode.spell.slug == charge.spell:
                    return self.charged(mode, charge.levels)
        best: Matchup | None = None
        highest, yards = 0.0, fighter.distance_to(target)
        for each in self.matchups:
            if each.rating <= highest:
                break
            rating = self.worth_at(fighter, target, each, yards)
            if rating > highest:
                best, highest = each, rating
        return best


class Arsenals:
    """Each pair's arsenal, made when first needed and shared by the members of a mob."""

    def __init__(self, picks_places: bool) -> None:
        self.picks_places: Final = picks_places
        self._by_sheets: Final[dict[tuple[Profile, Profile], Arsenal]] = {}
        # Compiled, a list is several times quicker to look in than a dict.
        self._at_hand: Final[list[Arsenal | None]] = [None] * _SLOTS

    def of(self, fighter: Fighter, victim: Fighter) -> Arsenal:
        own, theirs = fighter.profile, victim.profile
        slot = (own.number * _ROW + theirs.number) & (_SLOTS - 1)
        arsenal = self._at_hand[slot]
        if arsenal is None or arsenal.owner is not own or arsenal.victim is not theirs:
            arsenal = self._at_hand[slot] = self._find(own, theirs)
        return arsenal

    def _find(self, own: Profile, theirs: Profile) -> Arsenal:
        if (own, theirs) not in self._by_sheets:
            self._by_sheets[own, theirs] = Arsenal(own, theirs, self.picks_places)
        return self._by_sheets[own, theirs]


def _suitability(fighter: Fighter, target: Fighter, mode: Mode, spends: bool) -> float:
    """From 0 to 1, for what is out of the ordinary: a power, a rage, or a flier."""
    if mode.special and specials.unusable(fighter, mode) is not None:
        return 0.0
    if mode.fp_cost and fighter.profile.fp and not (spends and mode.fp_cost <= spare_fp(fighter)):
        return 0.0
    if not mode.ranged:
        if fighter.height_gap(target) <= mode.longest:
            return 1.0
        wanted = flight.named(max(flight.LOW, target.height))
        return _AT_ANOTHER_HEIGHT if flight.HowHigh(fighter).refusal(wanted) is None else 0.0
    if fighter.berserk and fighter.distance_to(target) <= berserk.CHARGING_DISTANCE:
        return 0.0
    if not mode.spread:
        return 1.0
    caught = areas.caught(fighter, mode, target.cell)
    if any(each.side == fighter.side for each in caught):
        return 0.0
    return max(1, min(_CROWD, len(caught))) / _CROWD


def _practicality(fighter: Fighter, mode: Mode, yards: i64) -> float:
    """From 0 to 1."""
    item = fighter.item_for(mode)
    share = 1.0
    seconds: i64 = 0
    if item is None:
        if reach.unusable(fighter, mode) is not None:
            return 0.0
    else:
        seconds = _seconds_to_ready(fighter, item, mode)
        if seconds == _NEVER or (fighter.holders and (mode.ranged or mode.shortest)):
            return 0.0
        share = _handiness(fighter, item, mode, yards)
    if yards > mode.furthest + 1:
        seconds += _seconds_to_cover(fighter, yards - mode.furthest - 1)
    if mode.ranged and not mode.jet:
        share *= chance(mode.skill + range_penalty(min(yards, mode.furthest))) / chance(mode.skill)
        share *= _THROWN_AWAY if mode.thrown else 1.0
    return share / (1 + _IMPATIENCE * float(seconds))


def _seconds_to_cover(fighter: Fighter, yards: i64) -> i64:
    if fighter.posture.lying:
        return yards
    move = fighter.move()
    if not move:
        return _SECONDS_IF_ROOTED
    return (yards - 1) // move + 1


def _seconds_to_ready(fighter: Fighter, item: Item, mode: Mode) -> i64:
    seconds = i64(not item.ready)
    if item.where is not IN_HAND:
        if item.where is BROKEN or not hands.arms_to_hold(fighter, item):
            return _NEVER
        if item.where is DROPPED:
            ground = fighter.scene.ground
            away = ground.grid.distance(fighter.cell, item.cell)
            if fighter.height == flight.HIGH:
                return _NEVER
            if away > 1 and not (
                fighter.move() and ground.terrain.is_clear(fighter.cell, item.cell)
            ):
                return _NEVER
            seconds = (_SECONDS_TO_PICK_UP if fighter.posture.on_feet else 1) + away // 2
    if mode.ranged and not mode.thrown and item.gear.capacity and not item.loaded:
        return seconds + item.gear.reload - item.reloading if item.spares else _NEVER
    return seconds


def _handiness(fighter: Fighter, item: Item, mode: Mode, yards: i64) -> float:
    gear = item.gear
    arms = item.arms
    if not arms and not gear.natural:
        arms = hands.arms_to_hold(fighter, item)
    share = _UNWIELDY if gear.unwieldy else 1.0
    if arms == LEFT_ARM and not fighter.profile.ambidextrous:
        share *= chance(mode.skill + OFF_HAND) / chance(mode.skill)
    if arms & LEFT_ARM and fighter.shield_ready:
        share *= _WITHOUT_SHIELD
    if mode.ranged and gear.capacity and not item.loaded and yards <= 2:
        share *= _RELOADING_IN_MELEE
    return share
