"""A fighter's tracks and conditions, as a screen shows them and a game master sets them."""

from fracas.core.errors import InvalidInputError, did_you_mean
from fracas.core.tracks import Track
from fracas.games.saga.profile import UNLIMITED
from fracas.games.saga.rules import exits
from fracas.games.saga.state import Fighter
from fracas.games.saga.terms import COMATOSE, EXITS, UNCONSCIOUS

_EXITS = {how.slug: how for how in EXITS}
_FLAGS = ("surprised", "hindered")
#: These tie two fighters together, so an edit of their own sets them.
_TIES = ("aiming", "held")

CONDITIONS = (*_EXITS, *_FLAGS)


def tracks(fighter: Fighter) -> list[Track]:
    profile = fighter.profile
    if fighter.hero:
        held = fighter.cards.count()
        shown = [Track("cards", "Cards", held, profile.hand_size)]
    else:
        shown = [Track("health", "Health", fighter.health, profile.health)]
    for feat in profile.feats:
        if feat.uses != UNLIMITED:
            left = fighter.uses[feat.index]
            shown.append(Track(f"{feat.slug}-uses", f"{feat.label} uses", left, feat.uses))
    return shown


def set_track(fighter: Fighter, slug: str, value: int) -> None:
    by_slug = {track.slug: track for track in tracks(fighter)}
    if slug not in by_slug:
        hint = did_you_mean(slug, by_slug) or f" The tracks are {', '.join(by_slug)}."
        raise InvalidInputError(f'{fighter} has no track "{slug}".{hint}')
    track = by_slug[slug]
    if not 0 <= value <= (track.maximum or 0):
        raise InvalidInputError(f"{fighter}'s {track.label} must be from 0 to {track.maximum}.")
    for feat in fighter.profile.feats:
        if slug == f"{feat.slug}-uses":
            fighter.set_uses(feat, value)
            return
    if fighter.hero:
        _change_hand(fighter, value - track.value)
    else:
        fighter.health = value
    if fighter.active and not value:
        exits.put_out(fighter, UNCONSCIOUS)
    elif value and fighter.out in (UNCONSCIOUS, COMATOSE):
        exits.bring_back(fighter)


def _change_hand(hero: Fighter, change: int) -> None:
    """Cards that nobody has seen go first, and then the lowest."""
    hand, fate = hero.cards, hero.scene.fate
    fate.deal(None, hand, max(0, change))
    for _ in range(min(-change, hand.size())):
        if hand.face_down:
            hand.face_down -= 1
        else:
            fate.discards.add(hand.known.pop(0))


def conditions(fighter: Fighter) -> list[str]:
    if fighter.out is not None:
        return [fighter.out.slug]
    flags = {
        "surprised": fighter.surprised,
        "hindered": fighter.hindered,
        "aiming": fighter.aim_at is not None,
        "held": fighter.held_by is not None,
    }
    return [slug for slug, on in flags.items() if on]


def set_condition(fighter: Fighter, slug: str, on: bool) -> None:
    if slug in _FLAGS:
        setattr(fighter, slug, on)
    elif slug in _EXITS and on:
        exits.put_out(fighter, _EXITS[slug])
    elif slug in _EXITS:
        if fighter.out is _EXITS[slug]:
            exits.bring_back(fighter)
    elif slug in _TIES and not on:
        setattr(fighter, "aim_at" if slug == "aiming" else "held_by", None)
    else:
        hint = did_you_mean(slug, CONDITIONS) or f" They are {', '.join(CONDITIONS)}."
        raise InvalidInputError(f'"{slug}" is not a condition that can be given.{hint}')


def notes(fighter: Fighter) -> list[str]:
    lines = []
    if fighter.aim_at is not None:
        lines.append(f"aiming {fighter.profile.feats[fighter.aim_with]} at {fighter.aim_at}")
    if fighter.held_by is not None:
        lines.append(f"held by {fighter.held_by}")
    if fighter.active and (unseen := [each.label for each in fighter.screened if each.active]):
        lines.append(f"no line of sight to {', '.join(unseen)}")
    return lines
