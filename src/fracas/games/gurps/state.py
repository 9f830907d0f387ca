"""What changes in a fight: each fighter's wounds, footing and weapons."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.actor import Billing
from fracas.core.effects import Effects
from fracas.core.grid import NOWHERE
from fracas.core.ground import Figure, Ground
from fracas.core.state import Part
from fracas.core.status import StatusModule
from fracas.games.gurps.profile import Profile
from fracas.games.gurps.rules.anatomy import (
    ARMS,
    EXTREMITY_SHIFT,
    EYES,
    FIRST_ODD_PART,
    LEFT_ARM,
    LEGS,
    LIMBS,
    MANY_LEGS,
    NUMB_LIMBS,
    TAIL,
)
from fracas.games.gurps.rules.conditions import BLINDNESS, Fate, Stun
from fracas.games.gurps.rules.house import HouseRules
from fracas.games.gurps.rules.pending import (
    Ailing,
    Aim,
    Casting,
    Charge,
    Enchantment,
    Feint,
    Progress,
    Watch,
    Zone,
)
from fracas.games.gurps.rules.weapons import NO_GEAR, Gear, Mode
from fracas.games.gurps.terms import (
    DO_NOTHING,
    MOVE_SCORE,
    SINGLE,
    ST,
    STANDING,
    STOWED,
    Guard,
)

MAX_SHOCK: Final = 4
TOTAL_DARKNESS: Final = 10
#: GU-P21: a body with more than two legs falls when it has fewer than this.
FEWEST_LEGS: Final = 3


class Alert(Part):
    """Whether anyone may be waiting or laying down fire, so that most moves need not look."""

    def __init__(self) -> None:
        self.raised = True


class Scene:
    """What all the fighters of one fight share."""

    def __init__(self, ground: Ground, rules: HouseRules, darkness: i64, sides: int) -> None:
        self.ground: Final = ground
        self.rules: Final = rules
        self.darkness: Final = darkness
        self.fighters: Final[list[Fighter]] = []
        #: For each side, everyone who is not on it, in or out of the fight.
        self.rivals: Final[list[list[Fighter]]] = [[] for _ in range(sides)]
        self.alert: Final = Alert()
        #: Not state: it rises when a turn starts, restarts or is interrupted, for bots to replan.
        self.takes: i64 = 0

    def add(self, fighter: Fighter) -> None:
        self.fighters.append(fighter)
        for side, rivals in enumerate(self.rivals):
            if side != fighter.side:
                rivals.append(fighter)


class Item(Part):
    FIXED: ClassVar[tuple[str, ...]] = ("gear",)

    def __init__(self, gear: Gear) -> None:
        self.gear: Final = gear
        self.where = STOWED
        #: The arms that hold it, or the cell where it lies.
        self.arms: i64 = 0
        self.cell: i64 = NOWHERE
        self.ready = False
        #: One more than the reach that a starred weapon is gripped for; 0 until that is changed.
        self.grip: i64 = 0
        self.loaded: i64 = gear.capacity + gear.chambered
        self.spares: i64 = gear.spares
        #: Seconds spent so far on reloading.
        self.reloading: i64 = 0
        #: It has attacked since its owner's turn began.
        self.used = False
        #: The first of its owner's turns on which it has recharged.
        self.recharged_on = 0


class Fighter(Figure):
    FIXED: ClassVar[tuple[str, ...]] = ("profile", "scene", "rivals")

    def __init__(self, billing: Billing, effects: Effects, scene: Scene, profile: Profile) -> None:
        self.scene: Final = scene
        self.profile: Final = profile
        self.rivals: Final = scene.rivals[billing.side]

        self.hp: i64 = profile.starting_hp
        self.fp: i64 = profile.starting_fp
        self.fate: Fate | None = None
        self.posture = STANDING
        self.stun: Stun | None = None
        #: Recovered from stun, but not yet past its effect on defenses (GU-C18).
        self.shaken = False
        #: Turns of total surprise left, and the bonus toward shaking off partial surprise.
        self.frozen = 0
        self.rallying = 0
        self.unaware = False
        #: Must Do Nothing next turn, though not stunned.
        self.dazed = False
        #: HP lost since the last turn, and how much of that counts double toward shock.
        self.pain: i64 = 0
        self.sharp_pain: i64 = 0
        #: This turn's shock, as a positive number.
        self.shock: i64 = 0
        #: Parts of the body, as bits.
        self.crippled: i64 = 0
        self.destroyed = 0
        self.strained: i64 = 0
        #: HP lost that first aid has seen to, and parts crippled for months (GU-R04, GU-R08).
        self.tended = 0
        self.lasting = 0
        #: Below this many HP, staying conscious takes a roll (GU-R06).
        self.woke_at: i64 = 1
        self.deafened = False
        self.scarred = False

        self.items: Final = [Item(gear) for gear in profile.gear]
        self.shield_ready = False

        self.turns: i64 = 0
        self.acting = False
        self.maneuver = DO_NOTHING
        self.guard: Guard | None = None
        self.start_cell: i64 = scene.ground.deployment.cells[billing.index]
        #: Movement points left this turn, and yards gone.
        self.points: i64 = 0
        self.yards: i64 = 0
        #: All of this turn's move went forward; it went past Move; last turn was such a run too.
        self.forward = False
        self.sprinted = False
        self.running = False
        self.blows_left: i64 = 0
        #: The style of the pair whose second blow is still to come.
        self.pairing = SINGLE
        self.paired = False
        #: The rest of this turn's action is lost.
        self.interrupted = False

        # What has been used up since this fighter's turn began (GU-B08).
        self.defended = False
        self.right_parries: i64 = 0
        self.left_parries: i64 = 0
        self.blocked = False
        self.tumbled = False
        self.retreated_from: Fighter | None = None
        #: After Move and Attack: the arms that attacked, and whether anything else did.
        self.spent_arms: i64 = 0
        self.spent_body = False
        #: At 0 HP or less on a Do Nothing turn, the roll to stay awake is put off (GU-B103).
        self.resting = False

        self.aim: Aim | None = None
        self.evaluating: Fighter | None = None
        self.evaluation: i64 = 0
        self.feints: tuple[Feint, ...] = ()
        self.watch: Watch | None = None
        self.zones: tuple[Zone, ...] = ()
        self.chores: tuple[Progress, ...] = ()

        self.holding: Fighter | None = None
        self.holding_arms: i64 = 0
        self.pinning = False
        self.holders: tuple[Fighter, ...] = ()
        #: The first turn on which a pinned fighter may try again to break free.
        self.next_struggle = 0

        #: What is left of an Energy Reserve.
        self.energy = profile.energy
        self.casting: Casting | None = None
        self.charge: Charge | None = None
        self.enchantments: tuple[Enchantment, ...] = ()
        #: Each healing spell cast today, and on whom.
        self.healings: tuple[str, ...] = ()
        #: A blocking spell has been cast since this fighter's turn began.
        self.warded = False
        self.ailing: Ailing | None = None
        self.berserk = False
        #: HP lost since the last turn, for someone who may go berserk.
        self.fury = 0
        #: HP lost that Regeneration does not restore.
        self.unhealing = 0
        #: In yards. Whoever can fly starts just off the ground.
        self.height: i64 = 1 if profile.air_move else 0

        # Last, because compiled code checks each read of what is set once others can see `self`.
        super().__init__(billing, effects, scene.ground)
        scene.add(self)

    @property
    def reeling(self) -> bool:
        """GU-B102."""
        return self.hp <= self.profile.reels_at

    @property
    def tired(self) -> bool:
        """GU-B113."""
        return self.fp <= self.profile.tires_at

    @property
    def blind(self) -> bool:
        if self.effects.running and self.effects.find(self, BLINDNESS.label) is not None:
            return True
        return self.crippled & EYES == EYES or self.scene.darkness >= TOTAL_DARKNESS

    @property
    def pinned(self) -> bool:
        for holder in self.holders:
            if holder.pinning:
                return True
        return False

    def halved(self, score: i64) -> i64:
        """GU-C22: halved for reeling, and again for being tired, rounding up."""
        times = i64(self.reeling) + i64(self.tired)
        return -(-score >> times)

    def move(self) -> i64:
        profile = self.profile
        if self.height or self.berserk or self.crippled >= FIRST_ODD_PART:
            return self._odd_move()
        move = profile.move
        if self.reeling or self.tired:
            move = min(
                move, max(1, self.halved(profile.basic_move) * (5 - profile.encumbrance) // 5)
            )
        return max(0, move + self.bonus(MOVE_SCORE))

    def _odd_move(self) -> i64:
        """GU-P15, GU-P21."""
        if self.height:
            return self.air_move()
        legs, lost = self.profile.legs, self.legs_lost()
        tenths = 10 - lost * (5 if legs <= 4 else 2 if legs <= 6 else 1)
        if lost and legs > 4 and legs - lost <= FEWEST_LEGS:
            tenths = 4
        return self._slowed(max(min(1, self.profile.move), self.profile.move * tenths // 10))

    def air_move(self) -> i64:
        move = self.profile.air_move or self.profile.move
        return self._slowed((move + 1) >> 1 if self.crippled & TAIL else move)

    def _slowed(self, move: i64) -> i64:
        """GU-P12: wounds do not slow a berserker."""
        if self.reeling and not self.berserk:
            move = (move + 1) >> 1
        return max(0, ((move + 1) >> 1 if self.tired else move) + self.bonus(MOVE_SCORE))

    def legs_lost(self) -> i64:
        """For a body with more than two."""
        return int(self.crippled & MANY_LEGS).bit_count()

    def dodge(self) -> i64:
        return max(1, self.halved(self.profile.basic_dodge) - self.profile.encumbrance)

    def strength(self) -> i64:
        st = self.profile.st + self.bonus(ST)
        return (st + 1) >> 1 if self.tired else st

    def coming_shock(self) -> i64:
        """GU-B97: the penalty that the wounds since the last turn will put on the next."""
        if not self.pain:
            return 0
        per_point = max(1, self.profile.hp // 10)
        return min(MAX_SHOCK, self.pain // per_point) + min(MAX_SHOCK, self.sharp_pain // per_point)

    def useless_limbs(self) -> i64:
        """A limb is no use if it, or its hand or foot, is crippled or numb."""
        limbs = (self.crippled | self.crippled >> EXTREMITY_SHIFT) & LIMBS
        if self.crippled & MANY_LEGS and self.profile.legs - self.legs_lost() < FEWEST_LEGS:
            limbs |= LEGS
        for effect in self.effects.running:
            if effect.covers(self):
                limbs |= NUMB_LIMBS.get(effect.name, 0)
        return limbs

    def free_arms(self) -> i64:
        busy = self.useless_limbs() | self.holding_arms | (LEFT_ARM if self.shield_ready else 0)
        for item in self.items:
            busy |= item.arms
        return ARMS & ~busy if self.profile.has_hands else 0

    def held_by(self, arm: i64) -> Item | None:
        for item in self.items:
            if item.arms & arm:
                return item
        return None

    def item_for(self, mode: Mode) -> Item | None:
        return None if mode.gear == NO_GEAR else self.items[mode.gear]

    def mode_named(self, slug: str) -> Mode:
        return next(mode for mode in self.profile.modes if mode.slug == slug)

    def foes(self) -> list[Fighter]:
        return [other for other in self.rivals if other.active]

    def nearest_foe(self) -> Fighter | None:
        return self.scene.ground.nearest_foe(self, self.rivals)

    def in_close_combat(self) -> bool:
        near = self.scene.ground.perhaps_in(self.cell)
        if len(near) > 1:
            for other in near:
                if other.side != self.side and other.cell == self.cell and other.active:
                    return True
        return False

    def distance_to(self, other: Fighter) -> i64:
        return self.scene.ground.distance(self, other)

    def height_gap(self, other: Fighter) -> i64:
        """GU-P16: flying a yard up is as good as standing."""
        return abs(max(1, self.height) - max(1, other.height))

    def range_to(self, other: Fighter) -> i64:
        return self.distance_to(other) + self.height_gap(other)

    def harm(self) -> int:
        return self.profile.hp - self.hp

    def vigor(self) -> float:
        return max(0.0, float(self.hp + self.profile.hp) / float(2 * self.profile.hp))

    def status(self) -> StatusModule[Fighter]:
        from fracas.games.gurps import status

        return status
