"""A fighter's tracks and conditions, as a screen shows them and a game master sets them."""

from fracas.core.errors import InvalidInputError, did_you_mean
from fracas.core.status import track_named
from fracas.core.table import Table
from fracas.core.tracks import Track
from fracas.games.d616.rules import conditions as rules
from fracas.games.d616.rules import pools
from fracas.games.d616.state import Fighter
from fracas.games.d616.terms import CONDITION_NAMED, FOCUS, HEALTH, PARALYZED, RESTRAINED

#: MM-A12: each paralyzes, and is escaped at this number.
_BONDS = {"webbed": 20, "chained": 20, "roped": 16}
#: These follow from a pool: the pool, and how many times its maximum it stands below 0.
_LEVELS = {
    "unconscious": (HEALTH, 0),
    "killed": (HEALTH, 1),
    "demoralized": (FOCUS, 0),
    "shattered": (FOCUS, 1),
}

CONDITIONS = (*CONDITION_NAMED, *_BONDS, *_LEVELS)


def tracks(fighter: Fighter) -> list[Track]:
    return [
        Track("health", "Health", fighter.health, fighter.profile.health),
        Track("focus", "Focus", fighter.focus, fighter.profile.focus),
        Track("karma", "Karma", fighter.karma),
        Track("reactions", "Reactions", fighter.reactions),
    ]


def set_track(fighter: Fighter, slug: str, value: int) -> None:
    track = track_named(fighter, tracks(fighter), slug)
    if track.maximum is None and value < 0:
        raise InvalidInputError(f"{fighter}'s {track.label} cannot be below 0.")
    if track.maximum is not None and value > track.maximum:
        raise InvalidInputError(
            f"{fighter}'s {track.label} cannot be {value}; the most is {track.maximum}."
        )
    if slug == "karma":
        fighter.karma = value
    elif slug == "reactions":
        fighter.reactions = value
    else:
        pools.set_level(Table([]), fighter, HEALTH if slug == "health" else FOCUS, value)


def conditions(fighter: Fighter) -> list[str]:
    if fighter.gone or fighter.dead:
        return ["killed" if fighter.dead else "gone"]
    shown = ["unconscious"] if fighter.unconscious else []
    if fighter.demoralized:
        shown.append("shattered" if fighter.shattered else "demoralized")
    plight = fighter.plight()
    return shown + [name for name, bit in CONDITION_NAMED.items() if plight & bit]


def set_condition(fighter: Fighter, slug: str, on: bool) -> None:
    if slug not in CONDITIONS:
        raise InvalidInputError(f'There is no condition "{slug}".{did_you_mean(slug, CONDITIONS)}')
    if slug in _LEVELS:
        pool, depth = _LEVELS[slug]
        edge, level = -depth * fighter.maximum(pool), fighter.level(pool)
        pools.set_level(Table([]), fighter, pool, min(level, edge) if on else max(level, edge + 1))
    elif not on:
        _lift(fighter, slug)
    elif slug == "grabbed":
        raise InvalidInputError(f"Say who has grabbed {fighter}: hold HOLDER {fighter.slug}.")
    else:
        fighter.marks |= CONDITION_NAMED.get(slug, PARALYZED)
        fighter.restraint = _BONDS.get(slug, fighter.restraint)
        rules.settle(Table([]), fighter)


def _lift(fighter: Fighter, slug: str) -> None:
    rules.lift(fighter, CONDITION_NAMED.get(slug, RESTRAINED))
    for hold in fighter.held_by:
        if slug == "grabbed" or (slug == "pinned" and hold.pins):
            rules.let_go(hold.holder, fighter)
            if slug == "pinned":
                rules.seize(Table([]), hold.holder, fighter, False, hold.by_line)
                fighter.just_caught = False


def notes(fighter: Fighter) -> list[str]:
    shown = [fighter.profile.power_named[slug].label for slug in fighter.concentrating]
    shown += [f"holding {held}" for held in fighter.holding]
    shown += [f"held by {hold.holder}" for hold in fighter.held_by]
    if fighter.restraint:
        shown.append(f"escapes at {fighter.restraint}")
    if fighter.reserved is not None:
        shown.append(f"action reserved ({fighter.reserved.slug})")
    if fighter.falling:
        shown.append(f"{fighter.falling} spaces to fall")
    return shown
