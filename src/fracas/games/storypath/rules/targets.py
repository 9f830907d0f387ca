"""Whom an attack can be made on, and with what."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.questions import Question, Refusal
from fracas.games.storypath.profile import DIE, HIT, Knack, Mode
from fracas.games.storypath.rules import cover, movement
from fracas.games.storypath.rules.moves import OUT_OF_THE_FIGHT
from fracas.games.storypath.rules.rolls import smaller
from fracas.games.storypath.state import NONE, Fighter
from fracas.games.storypath.terms import BANDS, CLOSE, GRAPPLE, MEDIUM, RUSH, Action

ALLY: Final = Refusal("SP-B34", "they are on the same side")
DROPPED: Final = Refusal("SP-B22", "that weapon has been dropped")
OUT_OF_REACH: Final = Refusal("SP-B28", "the target is out of reach")
HIDDEN: Final = Refusal("SP-A21", "nobody behind full cover can be shot at")
BLINDED: Final = Refusal("SP-C09", "nobody can shoot out of full cover")
ONLY_EACH_OTHER: Final = Refusal("SP-B23", "grapplers attack only each other, hand to hand")
GRAPPLING_ALREADY: Final = Refusal("SP-B23", "one of them is in a grapple already", firm=True)
NEEDS_HANDS: Final = Refusal("SP-B22", "a grapple takes a melee attack", firm=True)
TOO_NEAR: Final = Refusal("SP-A32", "a rush cannot begin at Short or Close")
TOO_FAR: Final = Refusal("SP-A30", "a rush begins at Medium")


def reach(mode: Mode, action: Action) -> i64:
    if action is GRAPPLE:
        return CLOSE
    return mode.reach


def striking_band(apart: i64, mode: Mode, action: Action) -> i64:
    """The range of the attack, after any rush or step that it needs."""
    if action is RUSH:
        return CLOSE
    return min(apart, reach(mode, action))


def cannot_use(attacker: Fighter, target: Fighter, mode: Mode, action: Action) -> Refusal | None:
    if not attacker.holds(mode):
        return DROPPED
    if not mode.melee:
        if action is GRAPPLE:
            return NEEDS_HANDS
        if attacker.grip is not None:
            return ONLY_EACH_OTHER
        if cover.is_hidden(target):
            return HIDDEN
        if action is not RUSH and cover.is_blinded(attacker):
            return BLINDED
    band = attacker.range_to(target)
    if action is RUSH or band <= reach(mode, action):
        return None
    # The turn's reflexive move may bring the target into reach.
    if movement.nearest(attacker, band, False) > reach(mode, action):
        return OUT_OF_REACH
    if movement.cannot_move(attacker) is not None:
        return OUT_OF_REACH
    return movement.BLOCKED if movement.is_blocked(attacker, target) else None


def cannot_attack(attacker: Fighter, target: Fighter, action: Action) -> Refusal | None:
    if not target.active:
        return OUT_OF_THE_FIGHT
    if action is GRAPPLE and (target.grip is not None or attacker.grip is not None):
        return GRAPPLING_ALREADY
    if attacker.grip is not None and attacker.grip is not target:
        return ONLY_EACH_OTHER
    if target.side == attacker.side:
        return ALLY
    if action is RUSH:
        band = attacker.range_to(target)
        if band != MEDIUM:
            return TOO_NEAR if band < MEDIUM else TOO_FAR
        return movement.BLOCKED if movement.is_blocked(attacker, target) else None
    found = OUT_OF_REACH
    for mode in attacker.profile.modes:
        refusal = cannot_use(attacker, target, mode, action)
        if refusal is None:
            return None
        if found is OUT_OF_REACH and refusal is not NEEDS_HANDS:
            found = refusal
    return found


def nobody_to_attack(attacker: Fighter, action: Action) -> Refusal | None:
    for other in attacker.scene.fighters:
        if attacker.is_foe(other) and cannot_attack(attacker, other, action) is None:
            return None
    foe = attacker.nearest_foe()
    return OUT_OF_THE_FIGHT if foe is None else cannot_attack(attacker, foe, action)


def _is_wrestling(attacker: Fighter, action: Action) -> bool:
    return action is GRAPPLE or attacker.grip is not None


def attack_knack(attacker: Fighter, mode: Mode, band: i64, action: Action) -> Knack:
    """A mixed action rolls the smaller of its two pools (SP-B15)."""
    profile = attacker.profile
    knack = profile.wrestling if _is_wrestling(attacker, action) else mode.knacks[band]
    if action is RUSH:
        return smaller(attacker, knack, profile.charge)
    if attacker.task_dice != NONE:
        return smaller(attacker, knack, Knack("the other task", attacker.task_dice))
    standing = attacker.mixed and attacker.scene.rules.standing_shrinks_pool
    return smaller(attacker, knack, profile.agility) if standing else knack


def weapon_enhancement(attacker: Fighter, mode: Mode, action: Action) -> i64:
    return mode.enhancement + (1 if mode.grappling and _is_wrestling(attacker, action) else 0)


def own_enhancement(attacker: Fighter, action: Action) -> i64:
    profile = attacker.profile
    if _is_wrestling(attacker, action):
        return max(profile.enhancement, profile.grapple_enhancement)
    return profile.enhancement


def point_blank(mode: Mode, band: i64) -> i64:
    """The difficulty of shooting at Close (SP-B28)."""
    return 1 if mode.shot and band == CLOSE else 0


def rating(attacker: Fighter, mode: Mode, band: i64, action: Action) -> i64:
    """How many hits a weapon can be expected to give, in fifths, to choose between weapons."""
    dice = attacker.dice(attack_knack(attacker, mode, band, action))
    bonus = max(weapon_enhancement(attacker, mode, action), own_enhancement(attacker, action))
    return DIE * dice + HIT * bonus - HIT * point_blank(mode, band) + (1 if mode.brutal else 0)


def best_mode(attacker: Fighter, target: Fighter, action: Action) -> Mode | None:
    best: Mode | None = None
    most: i64 = 0
    apart = attacker.range_to(target)
    for mode in attacker.profile.modes:
        worth = rating(attacker, mode, striking_band(apart, mode, action), action)
        if (best is None or worth > most) and cannot_use(attacker, target, mode, action) is None:
            best, most = mode, worth
    return best


class WhichTarget(Question[Fighter]):
    key: ClassVar[str] = "target"

    def __init__(self, attacker: Fighter, action: Action) -> None:
        super().__init__(attacker)
        self.attacker: Final = attacker
        self.action: Final = action

    def prompt(self) -> str:
        return f"{self.action.label.capitalize()} whom?"

    def candidates(self) -> list[Fighter]:
        return [other for other in self.attacker.scene.fighters if other is not self.attacker]

    def refusal(self, option: Fighter) -> Refusal | None:
        return cannot_attack(self.attacker, option, self.action)

    def default(self) -> Fighter:
        """The nearest."""
        attacker = self.attacker
        best: Fighter | None = None
        least: i64 = 0
        for other in attacker.scene.fighters:
            if attacker.is_foe(other):
                band = attacker.range_to(other)
                if (best is None or band < least) and self.refusal(other) is None:
                    best, least = other, band
        return best or attacker.nearest_foe() or self.candidates()[0]

    def describe(self, option: Fighter) -> str:
        shelter = option.shelter()
        behind = "" if shelter is None else f", {cover.describe(shelter)}"
        return f"{option.label} ({BANDS[self.attacker.range_to(option)]}{behind})"


class WhichWeapon(Question[Mode]):
    """Drawing a weapon is free (SP-B14), so any that is carried will do."""

    key: ClassVar[str] = "weapon"
    assumed: ClassVar[bool] = True

    def __init__(self, attacker: Fighter, target: Fighter, action: Action) -> None:
        super().__init__(attacker)
        self.attacker: Final = attacker
        self.target: Final = target
        self.action: Final = action

    def prompt(self) -> str:
        return "With what?"

    def candidates(self) -> list[Mode]:
        return self.attacker.profile.modes

    def refusal(self, option: Mode) -> Refusal | None:
        return cannot_use(self.attacker, self.target, option, self.action)

    def default(self) -> Mode:
        attacker = self.attacker
        best = best_mode(attacker, self.target, self.action)
        if best is not None:
            return best
        # The game master has allowed a target that nothing reaches.
        usable = [mode for mode in self.candidates() if mode.melee or self.action is not GRAPPLE]
        return max([mode for mode in usable if attacker.holds(mode)], key=lambda mode: mode.reach)

    def describe(self, option: Mode) -> str:
        attacker, action = self.attacker, self.action
        band = striking_band(attacker.range_to(self.target), option, action)
        dice = attacker.dice(attack_knack(attacker, option, band, action))
        return f"{option.label} ({dice} dice, +{weapon_enhancement(attacker, option, action)})"
