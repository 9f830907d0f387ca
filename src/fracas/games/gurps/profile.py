"""What a completed sheet implies, in the form that the rules read. It never changes in a fight."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fracas.core.options import slugify
from fracas.games.gurps import notation
from fracas.games.gurps.bodies import Body
from fracas.games.gurps.derive import defense_bonus, defense_score
from fracas.games.gurps.powers import Spell
from fracas.games.gurps.rules.anatomy import AT_EYE, AT_FACE, AT_NECK, AT_SKULL, EYE, Location
from fracas.games.gurps.rules.weapons import (
    BREAK_FREE,
    GRAPPLE,
    PIN,
    SLAM,
    STRIKE,
    TAKEDOWN,
    UNTRAINED,
    Damage,
    Gear,
    Mode,
    is_limited,
)
from fracas.games.gurps.sheet import DR_LOCATIONS, GurpsSheet, Weapon
from fracas.games.gurps.spellbook import KnownSpell
from fracas.games.gurps.terms import DAMAGE_TYPES
from fracas.games.gurps.traits import USUAL_SELF_CONTROL, Traits, read_traits

_FIRST_AID_DEFAULT: Final = -4
_RESISTANT: Final = 3
_WINGED_BODIES: Final = ("avian", "winged-quadruped")
_FENCING_ARTS: Final = ("boxing", "judo", "karate")
_GRAPPLING_ARTS: Final = ("Judo", "Wrestling", "Sumo Wrestling")


def _best_skill(sheet: GurpsSheet, *names: str) -> int:
    return max([UNTRAINED if (level := sheet.skill(name)) is None else level for name in names])


def _first_aid(sheet: GurpsSheet) -> int:
    """The best skill for it, at any tech level and in any specialty, or else its default."""
    best = sheet.iq + _FIRST_AID_DEFAULT
    for name, level in sheet.skills.items():
        slug = slugify(name)
        if slug.startswith(("first-aid", "physician", "esoteric-medicine")):
            best = max(best, level)
        elif slug.startswith("veterinary"):
            best = max(best, level + _FIRST_AID_DEFAULT)
    return best


def _lacking(traits: Traits) -> list[Location]:
    """GU-P23."""
    lacking = [AT_EYE, AT_SKULL, AT_FACE] if traits["no-head"] else []
    return [*lacking, *[AT_EYE] * traits["no-eyes"], *[AT_NECK] * traits["no-neck"]]


def _spellbook(sheet: GurpsSheet, magery: int) -> dict[str, KnownSpell]:
    book: dict[str, KnownSpell] = {}
    for spell in sheet.spells:
        slug = _unique(slugify(spell.name) or "spell", list(book))
        book[slug] = KnownSpell(slug, spell, magery)
    return book


class Profile:
    def __init__(self, raw: GurpsSheet) -> None:
        sheet = raw.completed()
        #: Which of the encounter's different sheets it is. The arena sets it.
        self.number: i64 = 0
        self.st: Final[i64] = sheet.st
        self.dx: Final[i64] = sheet.dx
        self.iq: Final[i64] = sheet.iq
        self.ht: Final[i64] = sheet.ht
        self.will: Final[i64] = sheet.will or 0
        self.hp: Final[i64] = sheet.hp or 1
        self.fp: Final[i64] = sheet.fp or 0
        self.starting_hp: Final[i64] = self.hp if sheet.current_hp is None else sheet.current_hp
        self.starting_fp: Final[i64] = (
            self.fp if sheet.current_fp is None or not self.fp else sheet.current_fp
        )
        #: GU-B102, GU-B113: the most HP and FP that are under a third of the whole.
        self.reels_at: Final[i64] = (self.hp - 1) // 3
        self.tires_at: Final[i64] = (self.fp - 1) // 3
        self.speed: Final = sheet.speed or 0.0
        self.sm: Final[i64] = sheet.sm
        self.male: Final = sheet.male
        self.basic_lift: Final = sheet.basic_lift or 0.0
        self.encumbrance: Final[i64] = sheet.encumbrance or 0
        self.basic_move: Final[i64] = sheet.basic_move or 0
        self.move: Final[i64] = sheet.move or 0
        self.thrust: Final = Damage(f"{sheet.thrust} cr")

        shield = sheet.shield
        self.has_shield: Final = shield is not None
        self.shield_db: Final[i64] = shield.db if shield else 0
        self.shield_skill: Final = (shield.skill or 0) if shield else UNTRAINED
        #: Defenses are kept without the DB, which depends on where an attack comes from (GU-B55).
        self.block: Final[i64] = (shield.block or 0) - self.shield_db if shield else 0
        self.basic_dodge: Final[i64] = (sheet.dodge or 0) - self.shield_db + self.encumbrance

        table = sheet.dr if isinstance(sheet.dr, dict) else {}
        armor = [notation.parse_protection(str(table[place])) for place in DR_LOCATIONS]
        #: By place, then by damage type.
        self.dr: Final = [[worn.against(kind.slug) for kind in DAMAGE_TYPES] for worn in armor]
        self.flexible: Final = [worn.flexible for worn in armor]
        self.weakest_dr: Final = [
            min([dr[kind.index] for dr in self.dr[EYE + 1 :]]) for kind in DAMAGE_TYPES
        ]

        traits = read_traits(sheet.traits)
        self.combat_reflexes: Final = traits["combat-reflexes"] > 0
        self.ambidextrous: Final = traits["ambidexterity"] > 0
        self.all_round_vision: Final = traits["360-vision"] > 0
        self.peripheral_vision: Final = traits["peripheral-vision"] > 0 or self.all_round_vision
        self.master: Final = traits["weapon-master"] + traits["trained-by-a-master"] > 0
        self.extra_attacks: Final[i64] = traits["extra-attack"]
        self.high_pain_threshold: Final = traits["high-pain-threshold"] > 0
        self.low_pain_threshold: Final = traits["low-pain-threshold"] > 0
        self.hard_to_kill: Final = traits["hard-to-kill"]
        self.easy_to_kill: Final = traits["easy-to-kill"]
        self.hard_to_subdue: Final = traits["hard-to-subdue"]
        self.very_fit: Final = traits["very-fit"] > 0
        self.fit: Final = traits["fit"] > 0 and not self.very_fit
        self.unkillable: Final = traits["unkillable"] > 0
        self.durable: Final = traits["supernatural-durability"] > 0
        self.weakness: Final = [
            notation.damage_type(word) or slugify(word) for word in sheet.weakness
        ]
        self.unliving: Final = traits["unliving"] > 0
        self.diffuse: Final = traits["diffuse"] > 0
        self.homogenous: Final = traits["homogenous"] > 0
        #: One place is much like another (GU-B94, GU-B95).
        self.featureless: Final = self.diffuse or self.homogenous
        self.no_brain: Final = traits["no-brain"] + traits["no-head"] > 0
        self.no_vitals: Final = traits["no-vitals"] > 0
        self.damage_reduction: Final = max(1, traits["damage-reduction"])
        self.unnatural: Final = traits["unnatural"] > 0
        self.vulnerabilities: Final = traits.vulnerabilities()
        self.toxin_proof: Final = traits["machine"] + traits["immunity-to-metabolic-hazards"] > 0
        self.poison_proof: Final = self.toxin_proof or traits["immunity-to-poison"] > 0
        self.poison_resistance: Final = max(
            traits.figure("resistant-to-poison", _RESISTANT),
            traits.figure("resistant-to-metabolic-hazards", _RESISTANT),
        )
        self.regenerates, self.regenerates_every = traits.regeneration()
        self.banes: Final = traits.banes()
        #: The roll against going berserk; 0 for someone who never does.
        self.self_control: Final = traits.figure("berserk", USUAL_SELF_CONTROL)
        self.battle_rage: Final = "battle rage" in traits.detail("berserk")

        self.air_move: Final[i64] = sheet.air_move or 0
        self.winged: Final = "wing" in traits.detail("flight") or sheet.body in _WINGED_BODIES
        self.skims: Final = "low ceiling" in traits.detail("flight")
        self.body: Final = Body(sheet.body, _lacking(traits), self.winged)
        self.human: Final = self.body.human
        self.legs: Final = self.body.legs

        self.energy: Final = traits["energy-reserve"]
        self.magic_resistance: Final = traits["magic-resistance"]
        self.spells: Final = _spellbook(sheet, max(traits["magery"], traits["power-investiture"]))
        self.wards: Final = [spell for spell in self.spells.values() if spell.kind == "blocking"]
        self.casts: Final = len(self.spells) > 0
        #: Wounds, or turns, take more than the usual rules. These two keep the rest of them cheap.
        self.odd_wounds: Final = not self.human or bool(
            self.vulnerabilities or self.banes or self.self_control
        )
        self.odd_turns: Final = self.casts or self.regenerates > 0 or self.self_control > 0

        self.first_aid: Final = _first_aid(sheet)
        self.acrobatics: Final[i64] = _best_skill(sheet, "Acrobatics")
        self.balance: Final = _best_skill(sheet, "DX", "Acrobatics", "Judo")
        self.grappling: Final = _best_skill(sheet, "DX", *_GRAPPLING_ARTS)
        self.gear: Final[list[Gear]] = []
        self.modes: Final[list[Mode]] = []
        self._arm(sheet)
        self.has_hands: Final = sheet.unarmed or any(m.limb in ("", "hand") for m in self.modes)
        self.shoots: Final = any(gear.shoots for gear in self.gear)
        self.longest: Final[i64] = max([0, *[gear.longest for gear in self.gear]])
        melee = [mode.skill for mode in self.modes if not mode.ranged]
        #: GU-C11: what resists a Feint.
        self.fencing_sense: Final[i64] = max([self.dx, self.shield_skill, *melee])

        # GU-B49, GU-B56: the best parry without a weapon, and the best of each art that helps it.
        bonus = defense_bonus(traits, "parry")
        natural = [
            (m.parry, slugify(w.skill_name))
            for m, w in zip(self.modes, sheet.weapons, strict=True)
            if m.unarmed
        ]
        for art in _GRAPPLING_ARTS if any(score for score, _ in natural) else ():
            if (level := sheet.skill(art)) is not None:
                burden = self.encumbrance if art == "Judo" else 0
                natural.append((defense_score(level) + bonus - burden, slugify(art)))
        self.bare_parry: Final[i64] = max([0, *[score for score, _ in natural]])
        self.art_parry: Final[i64] = max(
            [0, *[s for s, art in natural if art in ("judo", "karate")]]
        )
        self.nimble_parry: Final = any(
            s == self.bare_parry and art in _FENCING_ARTS for s, art in natural
        )
        for spell, known in zip(sheet.spells, self.spells.values(), strict=True):
            if known.held:
                self._add_spell(spell, known)
        self._add_techniques(sheet)

    def spell_name(self, slug: str) -> str:
        spell = self.spells.get(slug)
        return slug if spell is None else spell.label

    def _add_spell(self, spell: Spell, known: KnownSpell) -> None:
        """The attack that delivers a missile, a jet or a touch."""
        shot = spell.kind == "missile"
        weapon = Weapon(
            name=spell.name,
            skill=spell.attack or 0,
            damage=spell.damage or "0 cr",
            limb="none",
            magic=True,
            jet=spell.kind == "jet",
            range=spell.range if shot else None,
            acc=spell.acc or 0 if shot else 0,
            reach=None if shot else f"1-{known.levels}" if spell.kind == "jet" else "C",
        )
        mode = self._add(spell.name, STRIKE, spell.attack or 0, weapon)
        mode.spell, mode.special = known, True
        mode.harmless = spell.kind == "melee" or not spell.damage or bool(known.modifiers)
        mode.malady = None if mode.harmless else known.malady
        if spell.kind == "melee":
            mode.arcs = not spell.damage or mode.damage.armor_times == 0
            mode.head_only = bool(spell.head_only)
            mode.punch = None if mode.head_only else self._punch()

    def _punch(self) -> Damage | None:
        blows = [mode.damage for mode in self.modes if mode.limb == "hand" and not mode.harmless]
        return blows[0] if blows else None

    def _arm(self, sheet: GurpsSheet) -> None:
        shield = slugify(sheet.shield.name) if sheet.shield else None
        items: dict[tuple[str, bool], list[Weapon]] = {}
        for weapon in sheet.weapons:
            name = slugify(weapon.name)
            if name != shield and (
                weapon.limb is None or weapon.shots is not None or is_limited(weapon)
            ):
                items.setdefault((name, weapon.off_hand), []).append(weapon)
        for (name, _), weapons in items.items():
            slug = _unique(name, [gear.slug for gear in self.gear])
            self.gear.append(Gear(slug, len(self.gear), weapons, sheet))
        keys = list(items)
        for weapon in sheet.weapons:
            name = slugify(weapon.name)
            shared = sum(slugify(other.name) == name for other in sheet.weapons) > 1
            label = f"{weapon.name} ({weapon.usage})" if shared and weapon.usage else weapon.name
            mode = self._add(label, STRIKE, int(weapon.skill), weapon)
            mode.with_shield = name == shield
            mode.parry = max(1, mode.parry - self.shield_db) if mode.parry else 0
            if (name, weapon.off_hand) in items:
                self.gear[keys.index((name, weapon.off_hand))].add(mode)

    def _add_techniques(self, sheet: GurpsSheet) -> None:
        slam = self._add("slam", SLAM, _best_skill(sheet, "DX", "Brawling", "Sumo Wrestling"), None)
        slam.weight = float(self.st)  # GU-B51
        if self.has_shield:
            rush = self._add("shield rush", SLAM, self.shield_skill, None)
            rush.with_shield = True
            rush.weight = slam.weight
        grapple = self._add("grapple", GRAPPLE, self.grappling, None)
        grapple.limb = "hand"
        grapple.unarmed = True
        grapple.martial_art = _best_skill(sheet, "Judo") == self.grappling
        self._add("takedown", TAKEDOWN, self.grappling, None)
        self._add("pin", PIN, self.st, None)
        self._add("break free", BREAK_FREE, self.st, None)

    def _add(self, label: str, kind: int, skill: int, weapon: Weapon | None) -> Mode:
        slug = _unique(slugify(label), [mode.slug for mode in self.modes])
        self.modes.append(Mode(slug, label, kind, skill, weapon))
        return self.modes[-1]


def _unique(slug: str, taken: list[str]) -> str:
    slug = slug or "weapon"
    number = 1
    while (candidate := slug if number == 1 else f"{slug}-{number}") in taken:
        number += 1
    return candidate
