"""A fighter's weapons as the rules read them: each item, each way to use it, and its damage."""

from __future__ import annotations

from functools import cache
from typing import Final

from mypy_extensions import i64

from fracas.core.dice import Sum, dice
from fracas.core.limits import MAX_DICE
from fracas.core.options import Option, slugify
from fracas.games.gurps import notation
from fracas.games.gurps.derive import NO_DAMAGE
from fracas.games.gurps.sheet import GurpsSheet, Weapon
from fracas.games.gurps.spellbook import KnownSpell, Malady
from fracas.games.gurps.terms import (
    CRUSHING,
    DAMAGE_TYPES,
    DamageType,
)

# What an attack is spent on.
STRIKE: Final = 0
SLAM: Final = 1
GRAPPLE: Final = 2
TAKEDOWN: Final = 3
PIN: Final = 4
BREAK_FREE: Final = 5

NO_GEAR: Final = -1
UNLIMITED: Final = -1
UNTRAINED: Final = -100

_BREAKS_MORE: Final = {"cheap": 2, "good": 0, "fine": -1, "very fine": -2}  # GU-B52


class Damage:
    def __init__(self, text: str) -> None:
        parsed = notation.parse_damage(text)
        self.text: Final = text
        self.count: Final[i64] = parsed.amount.dice
        self.dice: Final[Sum | None] = dice(self.count) if self.count else None
        self.adds: Final[i64] = parsed.amount.adds
        self.times: Final[i64] = parsed.amount.times
        self.type: Final[DamageType] = next(
            kind for kind in DAMAGE_TYPES if kind.slug == parsed.type
        )
        #: DR is multiplied by `armor_times / armor_over`; an infinite divisor makes that 0.
        self.armor_times: Final[int] = 0 if parsed.divisor is None else parsed.divisor.denominator
        self.armor_over: Final[int] = 1 if parsed.divisor is None else parsed.divisor.numerator
        self.mean: Final = (3.5 * float(self.count) + float(self.adds)) * float(self.times)
        self.explosive: Final = parsed.explosive
        self.knockback: Final = parsed.knockback
        self.wounds: Final = parsed.wounds
        #: GU-B80, GU-B86: narrow enough for the vitals, an eye or a gap in armor.
        self.precise: Final = self.type.pierces or parsed.tight_beam


_NO_DAMAGE: Final = Damage(f"0 {CRUSHING.slug}")


@cache
def scaled_damage(text: str, levels: int) -> Damage:
    """A spell's damage at so many levels."""
    one = notation.parse_damage(text)
    return Damage(str(one.times_over(min(levels, MAX_DICE // max(1, one.amount.dice)))))


@cache
def collision_damage(hp: int, speed: int) -> Damage:
    """GU-B117."""
    hundredths = hp * speed
    if hundredths < 100:
        return Damage(
            "1d-3 cr" if hundredths <= 25 else "1d-2 cr" if hundredths <= 50 else "1d-1 cr"
        )
    return Damage(f"{min(MAX_DICE, (hundredths + 50) // 100)}d cr")


class Mode(Option):
    """One way to spend an attack: a weapon's swing, a kick, a slam, breaking free."""

    def __init__(self, slug: str, label: str, kind: int, skill: int, weapon: Weapon | None) -> None:
        super().__init__(slug, label)
        weapon = weapon or Weapon(name=label, skill=0, damage="0 cr", reach="C", parry="No")
        art = slugify(weapon.skill_name)
        self.kind: Final[i64] = kind
        self.skill: Final[i64] = skill
        #: Which of the fighter's items it needs.
        self.gear: i64 = NO_GEAR
        self.with_shield = False
        self.limb: str = weapon.limb or ""
        self.unarmed = self.limb not in ("", "none")
        self.martial_art = art in ("judo", "karate")
        self.damage: Final = (
            Damage(weapon.damage) if kind == STRIKE and weapon.damage else _NO_DAMAGE
        )
        self.follow_up: Final = Damage(weapon.follow_up) if weapon.follow_up else None
        self.swung: Final = weapon.motion == "swing"
        self.thrust: Final = weapon.motion == "thrust"
        self.weight = weapon.weight or 0.0
        #: The words that a weakness is looked for in (GU-B112).
        self.nature: Final = f"-{slugify(label)}-" + "magic-" * weapon.magic
        self.min_st: Final[i64] = notation.parse_strength(str(weapon.st)).minimum
        self.flail: Final = "flail" in art or "flail" in slugify(weapon.name)

        reach = notation.parse_reach(str(weapon.reach or "C"))
        self.reaches: Final[list[i64]] = list(reach.yards)
        self.shortest: Final[i64] = reach.yards[0]
        self.longest: Final[i64] = reach.yards[-1]
        #: It has every reach between those two.
        self.unbroken: Final = len(reach.yards) == self.longest - self.shortest + 1
        self.starred: Final = reach.starred
        parry = notation.parse_parry(str(weapon.parry or "No"))
        #: Without the shield's DB; 0 if it cannot parry.
        self.parry: i64 = (parry.score or 0) if parry.possible else 0
        self.unbalanced: Final = parry.unbalanced
        self.fencing: Final = parry.fencing

        self.ranged: Final = weapon.range is not None
        half_range, max_range = notation.parse_range(str(weapon.range or 0), 0)
        self.half_range: Final[i64] = half_range
        self.max_range: Final[i64] = max_range
        self.furthest: Final[i64] = self.max_range if self.ranged else self.longest
        self.thrown: Final = weapon.missile == "thrown"
        self.firearm: Final = weapon.missile in ("gun", "beam")
        self.accuracy: Final[i64] = weapon.acc
        self.scope: Final[i64] = weapon.scope
        rate, pellets = notation.parse_rate_of_fire(str(weapon.rof))
        self.rate: Final[i64] = rate
        self.pellets: Final[i64] = pellets
        self.bulk: Final[i64] = weapon.bulk
        self.recoil: Final = weapon.rcl
        self.braceable: Final = self.firearm or weapon.missile == "crossbow"
        self.mount: Final[str] = weapon.mount or ""
        self.verb: Final = _verb(self)

        #: The spell that must be in hand for it. Its damage is then for each level.
        self.spell: KnownSpell | None = None
        #: A hit rolls no damage of its own.
        self.harmless = weapon.damage is None
        #: GU-M14: the damage of the blow that delivers a melee spell; whether the spell passes
        #: a shield or a bare arm as it does armor; and whether it must touch the head.
        self.punch: Damage | None = None
        self.arcs = False
        self.head_only = False
        self.malady = Malady(weapon.affliction, weapon.name) if weapon.affliction else None
        self.resistance: Final = notation.parse_resistance(weapon.resist) if weapon.resist else None
        self.if_resisted: Final = Damage(weapon.if_resisted) if weapon.if_resisted else None
        self.fp_cost: Final[i64] = weapon.fp_cost
        self.recharge: Final = weapon.recharge
        self.jet: Final = weapon.jet
        self.cone: Final = weapon.cone
        self.radius: Final = weapon.area
        self.spread: Final = self.cone > 0 or self.radius > 0
        #: There is more to it than a hit and its damage, which `rules.specials` sees to.
        self.special = self.spread or any(
            (
                weapon.affliction,
                weapon.resist,
                weapon.follow_up,
                weapon.fp_cost,
                is_limited(weapon),
            )
        )


def is_limited(weapon: Weapon) -> bool:
    return weapon.uses > 0 or weapon.recharge > 0


def _verb(mode: Mode) -> str:
    if mode.ranged:
        return "throws" if mode.thrown else "shoots"
    if mode.unarmed or not (mode.swung or mode.thrust):
        return "strikes"
    return "swings" if mode.swung else "thrusts"


class Gear(Option):
    """Something held in the hands, or a natural attack that has shots to count."""

    def __init__(self, slug: str, index: int, weapons: list[Weapon], sheet: GurpsSheet) -> None:
        first = weapons[0]
        super().__init__(slug, first.name)
        self.index: Final[i64] = index
        self.modes: Final[list[Mode]] = []
        #: Its mode with the best Parry, and its longest reach in any grip.
        self.parrying: Mode | None = None
        self.longest: i64 = 0
        self.natural: Final = first.limb is not None
        self.shoots: Final = any(
            w.range is not None and w.missile != "thrown" and not is_limited(w) for w in weapons
        )
        self.off_hand: Final = first.off_hand
        self.starts_ready: Final = any(weapon.ready for weapon in weapons)
        self.starts_stowed: Final = any(weapon.ready is False for weapon in weapons)
        self.weight: Final = first.weight or 0.0
        self.cheap: Final = first.quality == "cheap"
        self.breaks_more: Final = _BREAKS_MORE[first.quality]
        #: GU-B128: it takes two results of "breaks" to break it.
        self.sturdy: Final = first.magic or self.breaks_more < 0 or _is_solid(weapons)

        # GU-B34, by the mode that asks least.
        easiest = min(weapons, key=lambda weapon: weapon.hands or 1)
        needs = notation.parse_strength(str(easiest.st))
        strong = 2 * sheet.st >= 3 * needs.minimum
        mighty = sheet.st >= (needs.daggers + 1) * needs.minimum
        drawn = easiest.missile in ("bow", "crossbow")
        self.two_handed: Final = easiest.hands == 2
        self.manages_one_handed: Final = not self.two_handed or (
            needs.minimum > 0
            and not drawn
            and (strong if needs.daggers == 1 else mighty and needs.daggers == 2)
        )
        self.unwieldy_in_one_hand: Final = needs.daggers == 1 and not mighty
        self.unwieldy: Final = needs.daggers == 2 and not strong

        fired = [weapon for weapon in weapons if weapon.shots is not None]
        counted = [notation.parse_shots(str(weapon.shots)) for weapon in fired]
        shots = max(counted, key=lambda each: each.capacity, default=notation.Shots())
        uses = max(weapon.uses for weapon in weapons)
        #: Its capacity is so many uses a day, which nothing reloads.
        self.daily: Final = uses > 0
        self.capacity: Final[i64] = uses or shots.capacity
        self.chambered: Final[i64] = shots.chambered
        self.reload: Final[i64] = max(1, shots.reload)
        self.loads_singly: Final = shots.individually
        spares = [weapon.ammo for weapon in weapons if weapon.ammo is not None]
        self.spares: Final[i64] = (
            0 if uses else max(spares) if spares else UNLIMITED if shots.capacity else 0
        )
        self.fast_draw: Final[i64] = _fast_draw(
            sheet, [first.name, *[w.skill_name for w in weapons]]
        )
        self.fast_reload: Final = _fast_draw(sheet, ["arrow" if drawn else "ammo"])

    def add(self, mode: Mode) -> None:
        mode.gear = self.index
        self.modes.append(mode)
        self.longest = max(self.longest, mode.longest)
        if mode.parry > (0 if self.parrying is None else self.parrying.parry):
            self.parrying = mode


def _is_solid(weapons: list[Weapon]) -> bool:
    if any(weapon.missile == "gun" for weapon in weapons):
        return True
    kinds = [notation.parse_damage(weapon.damage or NO_DAMAGE).type for weapon in weapons]
    return all(weapon.range is None for weapon in weapons) and set(kinds) == {"cr"}


def _fast_draw(sheet: GurpsSheet, names: list[str]) -> int:
    """The level of a Fast-Draw whose specialty is part of one of these names."""
    wanted = slugify(" ".join(names))
    best = UNTRAINED
    for skill, level in sheet.skills.items():
        slug = slugify(skill)
        specialty = slug.removeprefix("fast-draw-").removeprefix("tl-")
        if slug.startswith("fast-draw-") and (specialty in wanted or specialty.endswith(wanted)):
            best = max(best, level)
    return best
