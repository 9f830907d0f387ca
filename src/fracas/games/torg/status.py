"""A fighter's tracks and conditions, as a screen shows them and a game master sets them."""

from fracas.core.errors import InvalidInputError, did_you_mean
from fracas.core.status import track_named
from fracas.core.tracks import Track
from fracas.games.torg.profile import UNLIMITED
from fracas.games.torg.rules import body
from fracas.games.torg.state import VERY, Fighter
from fracas.games.torg.terms import ATTRIBUTES, FATES

#: The field that each sets, and to how much.
_DEGREES = {
    "stymied": ("stymied", 1),
    "very-stymied": ("stymied", VERY),
    "vulnerable": ("vulnerable", 1),
    "very-vulnerable": ("vulnerable", VERY),
    "concealed-2": ("concealment", 2),
    "concealed-4": ("concealment", 4),
    "concealed-6": ("concealment", 6),
}
_FLAGS = ("disconnected", "transformed", "unaware", "blind", "defending")
_FATES = {fate.slug: fate for fate in FATES}
_PLAIN_TRACKS = ("wounds", "shock", "possibilities", "cover")

CONDITIONS = (*_DEGREES, *_FLAGS, "aiming", "jammed", "losing-turn", *_FATES)


def _every_track(fighter: Fighter) -> list[Track]:
    return [
        Track("wounds", "Wounds", fighter.wounds, fighter.profile.wounds),
        Track("shock", "Shock", fighter.shock, fighter.shock_limit()),
        Track("possibilities", "Possibilities", fighter.possibilities),
        Track("cover", "Cover", fighter.cover),
        *[
            Track(f"{gun.slug}-ammo", f"{gun} ammo", fighter.loads[gun.index], gun.ammo)
            for gun in fighter.profile.attacks
            if gun.ammo != UNLIMITED
        ],
    ]


def tracks(fighter: Fighter) -> list[Track]:
    idle = {
        "shock": fighter.profile.relentless,
        "possibilities": not (fighter.profile.reality_rated or fighter.possibilities),
        "cover": not fighter.cover,
    }
    return [track for track in _every_track(fighter) if not idle.get(track.slug)]


def set_track(fighter: Fighter, slug: str, value: int) -> None:
    track = track_named(fighter, _every_track(fighter), slug)
    most = track.maximum
    if value < 0 or (most is not None and value > most):
        bounds = "0 or more" if most is None else f"from 0 to {most}"
        raise InvalidInputError(f"{fighter}'s {track.label} must be {bounds}, not {value}.")
    if slug == "wounds" and value < fighter.wounds:
        fighter.defeated = False
    if slug in _PLAIN_TRACKS:
        setattr(fighter, slug, value)
    for gun in fighter.profile.attacks:
        if slug == f"{gun.slug}-ammo":
            fighter.loads[gun.index] = value


def conditions(fighter: Fighter) -> list[str]:
    if fighter.fate is not None:
        return [fighter.fate.slug]
    flags = {slug: getattr(fighter, field) == degree for slug, (field, degree) in _DEGREES.items()}
    flags |= {flag: getattr(fighter, flag) for flag in _FLAGS}
    flags |= {
        "aiming": fighter.aim > 0,
        "jammed": fighter.jammed > 0,
        "losing-turn": fighter.turns_to_forfeit > 0,
        "held": fighter.held_by is not None,
    }
    return [slug for slug, on in flags.items() if on]


def set_condition(fighter: Fighter, slug: str, on: bool) -> None:
    if slug in _DEGREES:
        field, degree = _DEGREES[slug]
        setattr(fighter, field, degree if on else 0)
        fighter.fresh_stymied = min(fighter.fresh_stymied, fighter.stymied)
        fighter.fresh_vulnerable = min(fighter.fresh_vulnerable, fighter.vulnerable)
    elif slug in _FLAGS:
        setattr(fighter, slug, on)
        fighter.guard = fighter.guard if fighter.defending else 0
    elif slug in _FATES:
        if on:
            body.put_out(fighter, _FATES[slug])
        elif fighter.fate is _FATES[slug]:
            body.restore(fighter)
    elif slug == "aiming":
        fighter.aim = int(on)
    elif slug == "jammed":
        fighter.jammed = fighter.jammed | 1 << fighter.in_hand if on else 0
    elif slug == "losing-turn":
        fighter.turns_to_forfeit = int(on)
    elif slug == "held" and not on:
        fighter.held_by = None
    else:
        raise InvalidInputError(f'"{slug}" is no condition to set.{did_you_mean(slug, CONDITIONS)}')


def notes(fighter: Fighter) -> list[str]:
    names = fighter.scene.backdrop.card_names
    shown = [f"Injury: -{fighter.lost(each)} {each}" for each in ATTRIBUTES if fighter.lost(each)]
    if fighter.active and fighter.weapon_in_hand().in_hand:
        shown.append(fighter.weapon_in_hand().label)
    if fighter.guard:
        shown.append(f"defenses +{fighter.guard}")
    if fighter.held_by is not None:
        shown.append(f"held by {fighter.held_by}")
    if fighter.pool:
        shown.append(f"pool: {', '.join(names[index] for index in fighter.pool)}")
    if fighter.hand_count():
        shown.append(f"{fighter.hand_count()} in hand")
    return shown
