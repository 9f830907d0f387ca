"""A fighter's tracks and conditions, as a screen shows them and a game master sets them."""

from fracas.core.errors import InvalidInputError, did_you_mean
from fracas.core.tracks import Track
from fracas.games.storypath.state import Fighter
from fracas.games.storypath.terms import FATE_NAMED, STATUS_NAMED, STATUSES

CONDITIONS = (*STATUS_NAMED, *FATE_NAMED)


def tracks(fighter: Fighter) -> list[Track]:
    boxes = fighter.profile.boxes
    shown = [Track("injuries", "Injuries", min(fighter.injuries, boxes), boxes)]
    if fighter.profile.armor:
        shown.append(Track("armor", "Armor", fighter.armor, fighter.profile.armor))
    return shown


def set_track(fighter: Fighter, slug: str, value: int) -> None:
    highest = {"injuries": fighter.profile.limit, "armor": fighter.profile.armor}.get(slug)
    if highest is None:
        raise InvalidInputError(f'There is no track "{slug}": name injuries or armor.')
    if not 0 <= value <= highest:
        raise InvalidInputError(f"{fighter.label}'s {slug} must be from 0 to {highest}.")
    if slug == "armor":
        fighter.armor = value
    else:
        fighter.set_injuries(value)


def conditions(fighter: Fighter) -> list[str]:
    if fighter.fate is not None:
        return [fighter.fate.slug]
    found = [status.slug for status in STATUSES if fighter.statuses & status.bit]
    if fighter.grip is not None:
        found.append("pinned" if fighter.pinned else "grappled")
    return found


def set_condition(fighter: Fighter, slug: str, on: bool) -> None:
    if slug in STATUS_NAMED:
        if on:
            fighter.suffer(STATUS_NAMED[slug])
        else:
            fighter.shed(STATUS_NAMED[slug])
    elif slug in ("grappled", "pinned") and not on:
        fighter.pinned = False
        if slug == "grappled":
            fighter.release()
    elif slug not in FATE_NAMED:
        raise InvalidInputError(f'"{slug}" cannot be set.{did_you_mean(slug, CONDITIONS)}')
    elif on:
        fighter.leave(FATE_NAMED[slug])
    elif fighter.fate is FATE_NAMED[slug]:
        fighter.injuries = min(fighter.injuries, fighter.profile.limit - 1)
        fighter.active, fighter.fate = True, None


def notes(fighter: Fighter) -> list[str]:
    if not fighter.active:
        return []
    shown = [fighter.level().name, _defense_note(fighter)]
    if fighter.acted and not fighter.had_turn and not fighter.in_turn:
        shown.append("action spent")
    if fighter.borrowed:
        shown.append("next action spent")
    if (cover := fighter.shelter()) is not None:
        shown.append(f"behind {cover.name}")
    if fighter.grip is not None:
        shown.append(f"{'holding' if fighter.control else 'held by'} {fighter.grip.label}")
    if fighter.keep_away:
        shown.append(f"Keep Away {fighter.keep_away}")
    if fighter.soak:
        shown.append(f"soaks {fighter.soak}")
    if fighter.pinned_down:
        shown.append(f"pinned down {fighter.pinned_down}")
    if fighter.opening:
        shown.append(f"open to a Feint of {fighter.opening}")
    names = fighter.profile.weapon_names
    shown += [f"{name} dropped" for i, name in enumerate(names) if fighter.dropped >> i & 1]
    return [note for note in shown if note]


def _defense_note(fighter: Fighter) -> str:
    if fighter.profile.rolls_defense and not fighter.defended:
        return ""
    return f"{'full ' if fighter.full_defense else ''}Defense {fighter.defense()}"
