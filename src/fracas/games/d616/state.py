"""What changes in a fight: each fighter's pools, conditions, holds and what is left of a turn."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.actor import Billing
from fracas.core.effects import Effects
from fracas.core.fight import Fight
from fracas.core.grid import SQUARES
from fracas.core.ground import Figure, Ground
from fracas.core.score import Kind
from fracas.core.state import Value
from fracas.core.status import StatusModule
from fracas.games.d616.profile import Attack, Profile
from fracas.games.d616.rules.rulings import Rulings
from fracas.games.d616.terms import (
    EDGE,
    HEALTH,
    STUNNED,
    SURPRISED,
    Ability,
    Cue,
    Pool,
    TeamManeuver,
)

BONUS_ROUND: Final = 0
#: The side whose fighters are the player characters.
PLAYERS: Final = 0


class Scene:
    """What all the fighters of one fight share."""

    def __init__(self, ground: Ground, rules: Rulings, teams: list[bool]) -> None:
        self.ground: Final = ground
        self.mapless = ground.deployment.mapless
        self.rules: Final = rules
        #: For each side, whether it is one team.
        self.teams: Final = teams
        self.fighters: Final[list[Fighter]] = []
        #: For each side, who is on it and who is not, standing or fallen.
        self.members: list[list[Fighter]] = [[] for _ in teams]
        self.foes: list[list[Fighter]] = [[] for _ in teams]
        self.fight: Fight | None = None
        #: Not state: it rises each time an action is to be chosen, so that bots know to replan.
        self.menus: i64 = 0
        #: Not state: until someone has reserved an action, no cue need be looked for.
        self.any_reserved = False
        #: Not state: unless it is set, nobody has an `opening` or is `just_caught`.
        self.any_provoked = False

    def add(self, fighter: Fighter) -> None:
        self.fighters.append(fighter)
        for side, foes in enumerate(self.foes):
            (self.members[side] if side == fighter.side else foes).append(fighter)

    def round(self) -> i64:
        return 1 if self.fight is None else self.fight.round


class Hold(Value):
    def __init__(self, holder: Fighter, pins: bool, by_line: bool) -> None:
        self.holder = holder
        self.pins = pins
        self.by_line = by_line


class Opening(Value):
    """A foe's close attack has just missed, or has hurt: a counter may follow."""

    def __init__(self, foe: Fighter, trigger: str, regular: i64) -> None:
        self.foe = foe
        self.trigger = trigger
        #: The regular damage of the foe's blow.
        self.regular = regular


class Fighter(Figure):
    FIXED: ClassVar[tuple[str, ...]] = (
        *("profile", "scene", "own_side", "foes"),
        *("timed", "edges_given", "modified", "scores", "defenses", "extra_multiplier"),
        *("extra_speed", "held", "in_a_hold", "health_dr", "focus_dr", "ward"),
        *("in_attack_stance", "in_defense_stance"),
    )

    def __init__(self, billing: Billing, effects: Effects, scene: Scene, profile: Profile) -> None:
        super().__init__(billing, effects, scene.ground)
        self.scene: Final = scene
        self.profile: Final = profile
        #: Standing or fallen. The first includes this fighter.
        self.own_side: Final = scene.members[billing.side]
        self.foes: Final = scene.foes[billing.side]

        # Derived from the running effects, by `derived.add_up_effects`.
        #: Conditions, as bits.
        self.timed: i64 = 0
        #: By Help and the like.
        self.edges_given: i64 = 0
        #: Some effect does more than give edges or a condition.
        self.modified = False
        self.scores = profile.scores
        self.defenses = profile.defenses
        self.extra_multiplier: i64 = 0
        self.extra_speed: i64 = 0
        # Derived from the holds, by `derived.add_up_holds`.
        #: Grabbed and pinned, as bits.
        self.held: i64 = 0
        #: As the holder or as the held.
        self.in_a_hold = False
        # Derived from concentration, the maneuver and the effects, by `derived.add_up_protection`.
        self.health_dr: i64 = profile.health_dr
        self.focus_dr: i64 = profile.focus_dr
        self.ward: i64 = 0
        self.in_attack_stance = False
        self.in_defense_stance = False

        self.health: i64 = profile.starting_health
        self.focus: i64 = profile.starting_focus
        self.karma: i64 = profile.karma
        #: What the side's reserve holds back of Focus, as `kept` does of Karma.
        self.focus_kept: i64 = 0
        self.focus_spent: i64 = 0
        self.karma_spent: i64 = 0
        #: The game master has taken them out of the fight.
        self.gone = False
        #: Unconscious, they have let a turn go by without trying to come round.
        self.stays_down = False
        #: They have been seen to skulk behind someone, which shooters remember.
        self.has_skulked = False
        #: Conditions with no time limit, as bits. Timed ones are effects.
        self.marks: i64 = 0
        #: The target number of whatever pins or paralyzes them; 0 if nobody has set one.
        self.restraint = 0
        self.held_by: tuple[Hold, ...] = ()
        self.holding: tuple[Fighter, ...] = ()
        #: Powers, by slug: those being concentrated on, and those that work once a fight.
        self.concentrating: tuple[str, ...] = ()
        self.used_up: tuple[str, ...] = ()
        #: Spaces still to fall, and the height that the landing will count.
        self.falling: i64 = 0
        self.fall_height = 0

        #: Higher goes first (MM-B14).
        self.initiative: i64 = 0
        self.bonus_turn = False
        self.maneuver: TeamManeuver | None = None
        self.maneuvered = False

        self.acting = False
        #: The turn has opened, and is put off until after this fighter's.
        self.delayed = False
        self.waits_for: Fighter | None = None
        self.has_action = False
        self.reactions: i64 = profile.reactions
        self.reserved: Cue | None = None
        #: Movement actions taken up this turn, the movement spent, and the slowest speed used.
        self.moves: i64 = 0
        self.spent: i64 = 0
        self.slowest: i64 = 0
        self.start_cell: i64 = scene.ground.deployment.cells[billing.index]
        self.walked: i64 = 0
        #: A move this turn has got nowhere.
        self.stuck = False

        # What an attack has left to be answered, once it is over.
        self.opening: Opening | None = None
        self.just_caught = False
        self.may_repeat = False
        scene.add(self)  # Last, so that compiled code need not check that each field is set.

    def find_opening(self, opening: Opening) -> None:
        self.opening, self.scene.any_provoked = opening, True

    def get_caught(self) -> None:
        self.just_caught = self.scene.any_provoked = True

    def reserve_until(self, cue: Cue | None) -> None:
        self.reserved = cue
        if cue is not None:
            self.scene.any_reserved = True

    def bonus(self, kind: Kind) -> i64:
        if not (self.modified or kind is EDGE):
            return 0
        return self.effects.bonus(self, kind)

    def afflictions(self) -> i64:
        """Every condition but those that come from being held, as bits."""
        return self.marks | self.timed

    def plight(self) -> i64:
        """Every condition, as bits."""
        return self.marks | self.timed | self.held

    @property
    def unconscious(self) -> bool:
        """MM-B42."""
        return self.health < 1

    @property
    def demoralized(self) -> bool:
        """MM-B43."""
        return self.focus <= 0

    @property
    def shattered(self) -> bool:
        return self.focus <= -self.profile.focus

    @property
    def beyond_help(self) -> bool:
        return self.dead or self.gone or self.shattered

    def can_act(self) -> bool:
        """MM-B49."""
        if not self.active:
            return False
        dazed = self.afflictions() & (STUNNED | SURPRISED)
        return not dazed or (dazed == SURPRISED and self.scene.round() != BONUS_ROUND)

    def can_react(self) -> bool:
        return self.reactions > 0 and self.can_act()

    def score(self, ability: Ability) -> i64:
        return self.scores[ability.index]

    def score_with(self, attack: Attack) -> i64:
        """In the ability that one of their own attacks uses."""
        return self.score(attack.ability) if self.modified else attack.score

    def level(self, pool: Pool) -> i64:
        return self.health if pool is HEALTH else self.focus

    def maximum(self, pool: Pool) -> i64:
        return self.profile.health if pool is HEALTH else self.profile.focus

    def _centers_apart(self, other: Fighter) -> i64:
        """Only with no map can a distance be other than what the cells say."""
        if self.scene.mapless:
            return self.scene.ground.distance(self, other)
        return SQUARES.distance(self.cell, other.cell)

    def distance_to(self, other: Fighter) -> i64:
        """From the edge of one body to the edge of the other (MM-B30)."""
        return max(i64(0), self._centers_apart(other) - self.profile.girth - other.profile.girth)

    def can_pass(self, other: Figure) -> bool:
        """MM-B28."""
        rules = self.scene.rules
        return rules.crosses_allies if other.side == self.side else rules.crosses_foes

    def reaches(self, other: Fighter) -> bool:
        return self.distance_to(other) <= self.profile.reach and self.scene.ground.sees(self, other)

    def opposes(self, other: Fighter) -> bool:
        """The other is a foe who is still in the fight."""
        return other.active and other.side != self.side

    def is_teammate(self, other: Fighter) -> bool:
        if other.side != self.side or other is self:
            return False
        if self.scene.teams[self.side]:
            return True
        for team in self.profile.teams:
            if team in other.profile.teams:
                return True
        return False

    def has_foes(self) -> bool:
        for foe in self.foes:
            if foe.active:
                return True
        return False

    def nearest_foe(self) -> Fighter | None:
        nearest: Fighter | None = None
        least: i64 = 0
        for foe in self.foes:
            if foe.active:
                apart = self._centers_apart(foe)
                if nearest is None or apart < least:
                    nearest, least = foe, apart
        return nearest

    def hold_of(self, holder: Fighter) -> Hold | None:
        for hold in self.held_by:
            if hold.holder is holder:
                return hold
        return None

    def is_partner(self, other: Fighter) -> bool:
        return self.hold_of(other) is not None or other.hold_of(self) is not None

    def partners(self) -> list[Fighter]:
        """Whoever holds this fighter, or is held by them."""
        partners = [hold.holder for hold in self.held_by]
        for held in self.holding:
            if self.hold_of(held) is None:
                partners.append(held)
        return partners

    def is_among(self, fighters: list[Fighter]) -> bool:
        """As `in`, which leaves compiled code for each comparison."""
        for other in fighters:
            if other is self:
                return True
        return False

    def harm(self) -> int:
        return self.profile.health - self.health

    def vigor(self) -> float:
        health = float(self.health) / float(self.profile.health)
        focus = max(0.0, float(self.focus)) / max(1.0, float(self.profile.focus))
        return (3 * health + focus) / 4

    def status(self) -> StatusModule[Fighter]:
        from fracas.games.d616 import status

        return status
