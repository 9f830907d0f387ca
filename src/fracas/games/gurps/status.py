"""A fighter's tracks and conditions, as a screen shows them and a game master sets them."""

from fracas.core.errors import InvalidInputError, did_you_mean
from fracas.core.status import track_named
from fracas.core.tracks import Track
from fracas.games.gurps.rules import afflictions, body, flight, hands
from fracas.games.gurps.rules.anatomy import EYES, LEGS, LIMB_LOCATIONS, RIGHT_EYE, TAIL, WING
from fracas.games.gurps.rules.conditions import (
    AILMENTS,
    DEAD,
    FATES,
    INCAPACITIES,
    MENTAL_STUN,
    PHYSICAL_STUN,
)
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import DROPPED, POSTURES, PRONE, STANDING

_POSTURES = {posture.slug: posture for posture in POSTURES} | {"prone": PRONE}
_FATES = {fate.slug: fate for fate in FATES}
_STUNS = {stun.slug: stun for stun in (PHYSICAL_STUN, MENTAL_STUN, *INCAPACITIES)}
_HEIGHTS = {"flying": flight.LOW, "flying-high": flight.HIGH}
_PARTS = {f"crippled-{location.slug}": location.part for location in LIMB_LOCATIONS}
_PARTS |= {"one-eyed": RIGHT_EYE, "blind": EYES, "crippled-wing": WING, "crippled-tail": TAIL}
_FLAGS = ("unaware", "dazed", "deafened", "scarred", "berserk")
_HOLDS = ("held", "pinned")

CONDITIONS = (*_STUNS, *_POSTURES, *_FATES, *_PARTS, *_FLAGS, *_HEIGHTS)


def tracks(fighter: Fighter) -> list[Track]:
    shown = [Track("hp", "HP", fighter.hp, fighter.profile.hp)]
    if fighter.profile.fp:
        shown.append(Track("fp", "FP", fighter.fp, fighter.profile.fp))
    if fighter.profile.energy:
        shown.append(Track("energy", "Energy Reserve", fighter.energy, fighter.profile.energy))
    for item in fighter.items:
        if gear := item.gear if item.gear.capacity else None:
            noun = "uses" if gear.daily else "shots"
            full = gear.capacity + gear.chambered
            shown.append(Track(f"{gear.slug}-shots", f"{gear.label} {noun}", item.loaded, full))
    return shown


def set_track(fighter: Fighter, slug: str, value: int) -> None:
    track = track_named(fighter, tracks(fighter), slug)
    if value > (track.maximum or 0) or (value < 0 and slug not in ("hp", "fp")):
        raise InvalidInputError(
            f"{fighter}'s {track.label} cannot be {value}; the most is {track.maximum}."
        )
    if slug == "hp":
        fighter.hp = value
        fighter.unhealing = min(fighter.unhealing, fighter.harm())
    elif slug == "fp":
        fighter.fp = value
    elif slug == "energy":
        fighter.energy = value
    for item in fighter.items:
        if slug == f"{item.gear.slug}-shots":
            item.loaded = value


def conditions(fighter: Fighter) -> list[str]:
    injuries = [slug for slug, part in _PARTS.items() if fighter.crippled & part == part]
    if "blind" in injuries:
        injuries.remove("one-eyed")
    if fighter.fate is not None:
        return [fighter.fate.slug, *injuries]
    posture = "prone" if fighter.posture is PRONE else fighter.posture.slug
    flags = {
        fighter.stun.slug if fighter.stun else "": fighter.stun is not None,
        posture: fighter.posture is not STANDING,
        "reeling": fighter.reeling,
        "tired": fighter.tired,
        "held": bool(fighter.holders),
        "pinned": fighter.pinned,
        **{slug: fighter.height == yards for slug, yards in _HEIGHTS.items()},
        **{flag: getattr(fighter, flag) for flag in _FLAGS},
    }
    return [*(slug for slug, on in flags.items() if on), *injuries]


def set_condition(fighter: Fighter, slug: str, on: bool) -> None:
    if slug in _STUNS:
        _set_stun(fighter, slug, on)
    elif slug in _HEIGHTS:
        if on or fighter.height == _HEIGHTS[slug]:
            fighter.height = _HEIGHTS[slug] if on else 0
            fighter.posture = STANDING if on else fighter.posture
    elif slug in _POSTURES:
        if on or fighter.posture is _POSTURES[slug]:
            fighter.posture = _POSTURES[slug] if on else STANDING
    elif slug in _FATES:
        _set_fate(fighter, slug, on)
    elif slug in _PARTS:
        part = _PARTS[slug]
        fighter.crippled = fighter.crippled | part if on else fighter.crippled & ~part
        fighter.destroyed &= fighter.crippled
        fighter.lasting &= fighter.crippled
        hands.empty(fighter, fighter.useless_limbs())
        if fighter.useless_limbs() & LEGS and fighter.posture.thirds:
            fighter.posture = PRONE
    elif slug in _FLAGS:
        setattr(fighter, slug, on)
    elif slug in _HOLDS and not on:
        for holder in fighter.holders:
            body.release(holder)
    else:
        raise InvalidInputError(f'"{slug}" is no condition to set.{did_you_mean(slug, CONDITIONS)}')


def _set_stun(fighter: Fighter, slug: str, on: bool) -> None:
    stun = _STUNS[slug]
    if on:
        if stun.lasting:
            afflictions.hold(fighter, AILMENTS[slug], 0, None)
        body.stun(fighter, stun)
        return
    afflictions.lift(fighter, stun.label)
    if fighter.stun is stun:
        fighter.ailing, fighter.frozen = None, 0
        afflictions.review(fighter)
        fighter.stun = None if fighter.stun is stun else fighter.stun


def _set_fate(fighter: Fighter, slug: str, on: bool) -> None:
    if on:
        body.put_out(fighter, _FATES[slug])
    elif fighter.fate is _FATES[slug] or (fighter.dead and slug == DEAD.slug):
        fighter.fate, fighter.active, fighter.dead = None, True, False


def notes(fighter: Fighter) -> list[str]:
    if not fighter.active:
        return []
    shown = [
        f"{item.gear}{'' if item.ready else ' (unready)'}" for item in fighter.items if item.arms
    ]
    shown += ["shield"] * fighter.shield_ready
    shown += [f"{item.gear} on the ground" for item in fighter.items if item.where is DROPPED]
    if shock := fighter.coming_shock() or fighter.shock:
        shown.append(f"shock -{shock}")
    if fighter.maneuver.all_out:
        shown.append("all out: no defense")
    if fighter.guard is not None:
        shown.append(fighter.guard.label)
    if fighter.aim is not None:
        shown.append(f"aiming at {fighter.aim.target}")
    if fighter.evaluating is not None:
        shown.append(f"+{fighter.evaluation} on {fighter.evaluating}")
    shown += [f"feinted {feint.foe} by {feint.penalty}" for feint in fighter.feints]
    if fighter.watch is not None:
        shown.append(f"waiting until {fighter.watch.trigger}")
    if fighter.zones:
        shown.append("suppressing")
    if fighter.holding is not None:
        shown.append(f"{'pinning' if fighter.pinning else 'holding'} {fighter.holding}")
    shown += [f"{each.chore}: {each.done} of {each.needed} s" for each in fighter.chores]
    return shown + _powers(fighter)


def _powers(fighter: Fighter) -> list[str]:
    name, shown = fighter.profile.spell_name, []
    if (casting := fighter.casting) is not None:
        shown.append(f"casting {name(casting.spell)}: {casting.done} of {casting.needed} s")
    if (charge := fighter.charge) is not None:
        shown.append(f"holding {name(charge.spell)}" + f" x{charge.levels}" * (charge.levels > 1))
    if on := [name(each.spell) for each in fighter.enchantments]:
        shown.append(f"has on {', '.join(on)}")
    for item in fighter.items:
        if (seconds := item.recharged_on - fighter.turns - 1) > 0:
            shown.append(f"{item.gear} recharges in {seconds} s")
    if lost := fighter.legs_lost():
        shown.append(f"{lost} of {fighter.profile.legs} legs crippled")
    return shown
