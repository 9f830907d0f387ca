"""A GURPS character, as an encounter file spells it.

`skill`, `parry`, `block`, `dodge` and `move` are final scores, as a character sheet prints them:
traits, encumbrance and the shield's DB are already in. Whatever is left out is derived.
"""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from fracas.core.errors import did_you_mean
from fracas.core.options import slugify
from fracas.core.sheet import Gap, Model, Sheet
from fracas.games.gurps import grimoire, notation
from fracas.games.gurps.bodies import HUMANOID, PLANS
from fracas.games.gurps.columns import (
    AmountText,
    Attribute,
    DamageText,
    Level,
    RangeText,
    ResistanceText,
    written_as,
)
from fracas.games.gurps.powers import AfflictionOrName, SpellOrName
from fracas.games.gurps.traits import read_traits

#: The places that a `dr` table can name. `all` covers whatever else it does not, but the eyes.
DR_LOCATIONS = (
    *("eye", "skull", "face", "neck", "torso", "vitals", "groin"),
    *("arm", "hand", "leg", "foot"),
)

#: Past this, the damage that ST implies may be more dice than can be rolled.
_GIANT_ST = 1_000


def _check_dr(dr: int | str | dict[str, int | str]) -> int | str | dict[str, int | str]:
    if not isinstance(dr, dict):
        notation.parse_protection(str(dr))
        return dr
    table = {}
    for written, protection in dr.items():
        place = slugify(written).replace("feet", "foot")
        place = place if place in DR_LOCATIONS else place.removesuffix("s")
        if place not in (*DR_LOCATIONS, "all"):
            hint = did_you_mean(place, DR_LOCATIONS) or f" They are {', '.join(DR_LOCATIONS)}."
            raise ValueError(f'has no location "{written}".{hint}')
        notation.parse_protection(str(protection))
        table[place] = protection
    return table


def _check_body(body: str) -> str:
    if slugify(body) not in PLANS:
        hint = did_you_mean(body, PLANS) or f" They are {', '.join(PLANS)}."
        raise ValueError(f'"{body}" is no body plan.{hint}')
    return slugify(body)


#: The part of the body that a natural attack uses. An innate attack, such as a gaze, uses none.
Limb = Literal["hand", "foot", "teeth", "head", "body", "none"]
Missile = Literal["thrown", "bow", "crossbow", "gun", "beam", "other"]


class Weapon(Model):
    """One way of attacking. Entries with one name, and in one hand, are modes of one item."""

    unlabelled: ClassVar[Mapping[str, str]] = {
        "damage": r"(?:\d+ ?d6?|thr(?:ust)?|sw(?:ing)?)(?![a-wyz]).* .+",
        "skill": r"\d+",
    }
    synonyms: ClassVar[Mapping[str, str]] = {
        "level": "skill",
        "dmg": "damage",
        "accuracy": "acc",
        "recoil": "rcl",
        "min st": "st",
    }

    name: str = Field(min_length=1)
    #: What tells the modes apart: `swing`, `thrust`, `thrown`.
    usage: str = ""
    #: The final level, or the name of one of the fighter's skills to derive it from.
    skill: Level | str
    #: Which skill a final level comes from, for rules that single out Karate, Flail and the like.
    skill_name: str = ""
    #: Left out, the attack only afflicts.
    damage: DamageText | None = None
    #: Damage that ignores DR once the attack has got through it, such as venom.
    follow_up: DamageText | None = None
    #: A roll against the follow-up, or with none against the damage, and what a success leaves.
    resist: ResistanceText | None = None
    if_resisted: DamageText | None = None
    affliction: AfflictionOrName | None = None
    #: For a power: the FP for each use, the seconds between uses, and the uses in a day.
    fp_cost: int = Field(default=0, ge=0, le=1_000)
    recharge: int = Field(default=0, ge=0, le=100_000)
    uses: int = Field(default=0, ge=0, le=10_000)
    #: A jet cannot be parried, and takes no penalty for range.
    jet: bool = False
    #: What powers the damage. Left out, a melee weapon swings if it cuts or crushes.
    motion: Literal["swing", "thrust", "none"] | None = None
    #: Set for a natural attack, which is always at hand.
    limb: Limb | None = None
    st: Annotated[int | str, written_as(notation.parse_strength)] = 0
    #: Left out, 2 for a bow or a ST marked with a dagger, and otherwise 1.
    hands: Literal[1, 2] | None = None
    weight: float | None = Field(default=None, ge=0)
    quality: Literal["cheap", "good", "fine", "very fine"] = "good"
    magic: bool = False
    #: Whether the fighter's Weapon Master, if any, covers it.
    mastered: bool = True
    #: In hand as the fight starts. If no weapon says so, the first that fits the hands is.
    ready: bool | None = None
    off_hand: bool = False

    reach: Annotated[int | str, written_as(notation.parse_reach)] | None = None
    parry: Annotated[int | str, written_as(notation.parse_parry)] | None = None
    parry_modifier: Level = 0

    #: A weapon with a range is a ranged weapon.
    range: RangeText | None = None
    missile: Missile | None = None
    acc: int = Field(default=0, ge=0, le=100)
    scope: int = Field(default=0, ge=0, le=100)
    rof: Annotated[int | str, written_as(notation.parse_rate_of_fire)] = 1
    #: Left out, it never runs dry.
    shots: Annotated[int | str, written_as(notation.parse_shots)] | None = None
    #: Spare rounds, or spares of a thrown weapon. Left out, rounds are plenty and spares none.
    ammo: int | None = Field(default=None, ge=0, le=1_000_000)
    bulk: int = Field(default=0, ge=-100, le=0)
    rcl: int = Field(default=1, ge=1, le=100)
    mount: Literal["rest", "bipod", "tripod"] | None = None
    #: In yards: a cone's width at Max range, or an area's radius.
    cone: int = Field(default=0, ge=0, le=1_000)
    area: int = Field(default=0, ge=0, le=1_000)

    @model_validator(mode="after")
    def _does_harm(self) -> Self:
        if self.damage is None and (self.affliction is None or self.follow_up or self.resist):
            raise ValueError('has no damage. Give it some, like damage = "1d+2 cut".')
        if self.if_resisted is not None and self.resist is None:
            raise ValueError('has "if_resisted" but no roll. Add one, like resist = "HT-2".')
        for one, other in (("cone", "area"), ("uses", "shots")):
            if getattr(self, one) and getattr(self, other):
                raise ValueError(f'has both "{one}" and "{other}". Keep one of them.')
        return self

    @model_validator(mode="after")
    def _melee_or_ranged(self) -> Self:
        if self.range is not None and self.reach is not None:
            raise ValueError(
                "has both a reach and a range. List it twice under one name, once with each."
            )
        ranged_only = ("missile", "acc", "scope", "rof", "shots", "ammo", "bulk", "rcl", "mount")
        for name in (*ranged_only, "cone", "area") if self.range is None else ():
            if getattr(self, name) != Weapon.model_fields[name].default:
                raise ValueError(f'has "{name}" but no range. Add one, like range = "100/1500".')
        return self


class Shield(Model):
    """To bash with it, list a weapon of the same name."""

    name: str = "shield"
    db: int = Field(ge=0, le=10)
    skill: Level | None = None
    block: Level | None = None


class GurpsSheet(Sheet):
    synonyms: ClassVar[Mapping[str, str]] = {
        "strength": "st",
        "dexterity": "dx",
        "intelligence": "iq",
        "health": "ht",
        "hit points": "hp",
        "fatigue": "fp",
        "fatigue points": "fp",
        "perception": "per",
        "basic speed": "speed",
        "size modifier": "sm",
        "damage resistance": "dr",
        "advantages": "traits",
        "disadvantages": "traits",
        "perks": "traits",
        "attacks": "weapons",
        "block": "shield.block",
        "db": "shield.db",
    }

    st: Attribute = 10
    dx: Level = 10
    iq: Level = 10
    ht: Level = 10
    hp: int | None = Field(default=None, ge=1, le=1_000_000)
    #: 0 for something that never tires.
    fp: Attribute | None = None
    #: For someone who arrives hurt or tired.
    current_hp: int | None = Field(default=None, ge=-10_000_000, le=1_000_000)
    current_fp: int | None = Field(default=None, ge=-10_000_000, le=1_000_000)
    will: Level | None = None
    per: Level | None = None
    speed: float | None = Field(default=None, ge=0, le=100)
    basic_move: int | None = Field(default=None, ge=0, le=200)
    sm: int = Field(default=0, ge=-20, le=30)
    male: bool = True
    body: Annotated[str, AfterValidator(_check_body)] = HUMANOID

    basic_lift: float | None = Field(default=None, ge=0)
    #: Pounds carried.
    load: float = Field(default=0, ge=0)
    encumbrance: int | None = Field(default=None, ge=0, le=4)
    move: int | None = Field(default=None, ge=0, le=200)
    #: With the trait Flight. Left out, it is twice Basic Speed, less any encumbrance.
    air_move: int | None = Field(default=None, ge=0, le=200)
    dodge: Level | None = None
    thrust: AmountText | None = None
    swing: AmountText | None = None

    #: One figure covers all but the eyes, and the skull adds its 2. A table's figures are final.
    dr: Annotated[int | str | dict[str, int | str], AfterValidator(_check_dr)] = 0
    traits: tuple[str, ...] = ()
    #: What can kill despite Supernatural Durability: damage types, or words in a weapon's name.
    weakness: tuple[str, ...] = ()
    skills: dict[str, Level] = Field(default_factory=dict)
    weapons: tuple[Weapon, ...] = Field(default=(), max_length=200)
    spells: tuple[SpellOrName, ...] = Field(default=(), max_length=1_000)
    shield: Shield | None = None
    #: Add a human punch, kick and bite, unless a listed weapon has that name or uses that limb.
    unarmed: bool = True

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for weapon in self.weapons:
            if isinstance(weapon.skill, str) and self.skill(weapon.skill) is None:
                hint = (
                    did_you_mean(weapon.skill, self.skills)
                    or " Add it to skills, or give a number."
                )
                raise ValueError(
                    f'weapon "{weapon.name}" uses an unlisted skill "{weapon.skill}".{hint}'
                )
            if weapon.range is not None:
                notation.parse_range(str(weapon.range), self.st)
        if self.st > _GIANT_ST:
            try:
                self.completed().completed()
            except ValueError as error:
                raise ValueError(f"ST {self.st:,} is too much: {error}") from None
        return self

    def skill(self, name: str) -> int | None:
        """The level of a skill, or of DX, however its name is spelled."""
        levels = {slugify(skill): level for skill, level in self.skills.items()}
        return ({"dx": self.dx} | levels).get(slugify(name))

    def completed(self) -> Self:
        from fracas.games.gurps.derive import derived_fields

        return self.model_copy(update=derived_fields(self))

    def gaps(self) -> list[Gap]:
        unknown = [Gap(what=name) for name in read_traits(self.traits).unknown]
        return [*self.not_modelled, *grimoire.gaps(self.spells), *unknown]

    def summary(self) -> list[tuple[str, str]]:
        from fracas.games.gurps.summary import summarize

        return summarize(self.completed())
