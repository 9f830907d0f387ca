"""What changes in a fight."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.actor import Actor, Billing
from fracas.core.bands import Bands, Lineup
from fracas.core.effects import Effects
from fracas.core.state import Part, Value
from fracas.core.status import StatusModule
from fracas.games.saga.profile import BY_ABILITY, UNLIMITED, Feat, Profile
from fracas.games.saga.rules.cards import NAMES, NO_CARD
from fracas.games.saga.rules.fate import Fate, Hand
from fracas.games.saga.rules.rulings import Rulings
from fracas.games.saga.terms import GONE, PARTED, Deed, Exit

# The stages of an exchange (SA-B22). Contingent actions go through the middle three again.
OPENING: Final = 0
DECLARATIONS: Final = 1
REVISIONS: Final = 2
ACTIONS: Final = 3
COUNTERACTIONS: Final = 4
RESULTS: Final = 5
CLOSING: Final = 6

#: An attack's `restraint` is one of these, or the most damage that it may deal.
UNRESTRAINED: Final = -1
HALVED: Final = -2

NO_SCORE: Final = -1_000


class Order(Value):
    """A declared action. It is filled in as its questions are answered, and never after."""

    def __init__(
        self,
        deed: Deed,
        feat: i64,
        target: Fighter | None,
        band: i64,
        wave: i64,
        others: tuple[Fighter, ...] = (),
        restraint: i64 = UNRESTRAINED,
        cards: tuple[int, ...] = (),
        push: i64 = NO_CARD,
        speaks: bool = False,
    ) -> None:
        self.deed = deed
        self.feat = feat
        self.target = target
        #: The band to the target when it was declared.
        self.band = band
        #: 0 for an ordinary action, or else the round of contingent actions in which it is due.
        self.wave = wave
        #: Further targets, or for a double attack the second one.
        self.others = others
        self.restraint = restraint
        #: The cards that a hero means to play and to push. They are still in the hand.
        self.cards = cards
        self.push = push
        self.speaks = speaks


class Attempt(Value):
    """An action whose score is known."""

    def __init__(
        self,
        who: Fighter,
        order: Order,
        score: i64,
        acting: i64,
        aimed: bool,
        banked: tuple[int, ...] = (),
    ) -> None:
        self.who: Final = who
        self.order: Final = order
        #: A hero's action score, or a character's acting score.
        self.score = score
        #: The score before any card.
        self.acting = acting
        self.aimed = aimed
        #: The Doom cards that were played on it.
        self.banked = banked

    def feat(self) -> Feat:
        return self.who.profile.feats[self.order.feat]


class Blow(Value):
    """An attempt as it bears on one fighter. Once it has succeeded, it has a `force`."""

    def __init__(self, attempt: Attempt, victim: Fighter, force: i64 = 0) -> None:
        self.attempt: Final = attempt
        self.victim: Final = victim
        #: Its damage, before the weapon's bonus.
        self.force = force


class Exchange(Part):
    """How far the exchange has come, so that it can go on after an action is abandoned."""

    def __init__(self) -> None:
        self.stage: i64 = OPENING
        self.wave: i64 = 0
        #: What awaits a hero's counteraction.
        self.threats: Final[list[Blow]] = []
        #: What has succeeded, and awaits the results stage.
        self.results: Final[list[Blow]] = []
        #: Grenades, rockets and second punches, each due in its order's wave.
        self.launched: Final[list[Attempt]] = []
        #: The pairs whose band has shifted, one after the other.
        self.shifted: list[Fighter] = []
        #: For the whole fight.
        self.doom_spent = 0
        self.pushes = 0


class Ranges(Bands):
    """Bands that the Narrator may also give in feet."""

    FIXED: ClassVar[tuple[str, ...]] = ("limits",)

    def __init__(self, lineup: Lineup, limits: list[int]) -> None:
        super().__init__(lineup)
        self.limits = limits

    def named(self, word: str) -> int:
        feet = word.lower().removesuffix("feet").removesuffix("ft").strip(" -")
        if feet.isascii() and feet.isdigit() and len(feet) < 10:
            return band_at(int(feet), self.limits)
        return super().named(word)


def band_at(feet: int, limits: list[int]) -> int:
    """SA-C11. `limits` are the feet at which striking and firing distance end."""
    return len([limit for limit in limits if feet > limit])


class Scene:
    """What every rule can reach from any fighter."""

    def __init__(self, rules: Rulings, ranges: Ranges, fate: Fate, cramped: bool) -> None:
        self.rules: Final = rules
        self.ranges: Final = ranges
        self.fate: Final = fate
        self.cramped = cramped
        self.exchange: Final = Exchange()
        self.fighters: Final[list[Fighter]] = []
        #: SA-B23: heroes and then characters, each from the lowest Intellect up.
        self.in_order: list[Fighter] = []
        #: Heroes are on more than one side.
        self.rivalry = False


class Fighter(Actor):
    FIXED: ClassVar[tuple[str, ...]] = ("scene", "profile", "hero", "heroic", "foes")

    def __init__(
        self,
        billing: Billing,
        effects: Effects,
        scene: Scene,
        profile: Profile,
        hero: bool,
        heroic: bool,
        foes: list[Fighter],
    ) -> None:
        super().__init__(billing, effects)
        self.scene: Final = scene
        self.profile: Final = profile
        #: Holds cards, where a character has Health.
        self.hero = hero
        #: A hero or an ally of heroes, for whom a positive aura is the good one.
        self.heroic = heroic
        #: Everyone on another side, in or out of the fight.
        self.foes = foes

        self.cards: Final = Hand()
        self.health: i64 = profile.health
        #: All the wounds taken in this fight, healed or not.
        self.wounds = 0
        #: The cards or Health lost to stun attacks.
        self.stunned = 0
        #: Wounds that a hero has yet to pay for, if a stage's wounds are pooled.
        self.unpaid = 0
        self.just_wounded = False
        self.out: Exit | None = None
        #: What is left of each feat.
        self.uses = profile.uses

        self.order: Order | None = None
        self.revised = False
        self.surprised = False
        self.hindered = False
        self.aim_at: Fighter | None = None
        self.aim_with: i64 = 0
        #: The exchanges that have closed since the aim was taken.
        self.aim_age: i64 = 0
        self.shot_aimed = False
        self.held_by: Fighter | None = None
        self.held_for: i64 = 0
        #: Those to whom the line of sight is blocked.
        self.screened: tuple[Fighter, ...] = ()
        self.has_fled = False
        #: SA-B26: this exchange's dodge, if one serves for all.
        self.dodge_score: i64 = NO_SCORE

    def ability(self, suit: i64) -> i64:
        if self.hindered:
            return self.profile.hindered_abilities[suit]
        return self.profile.abilities[suit]

    def acting_score(self, feat: Feat) -> i64:
        return self.ability(feat.suit) if feat.intensity == BY_ABILITY else feat.intensity

    def has_left(self, feat: Feat) -> bool:
        return feat.uses == UNLIMITED or self.uses[feat.index] != 0

    def set_uses(self, feat: Feat, left: int) -> None:
        uses = list(self.uses)
        uses[feat.index] = left
        self.uses = tuple(uses)

    def band_to(self, other: Fighter) -> i64:
        return self.scene.ranges.between(self, other)

    def can_see(self, other: Fighter) -> bool:
        return len(self.screened) == 0 or other not in self.screened

    def is_engaged_with(self, other: Fighter) -> bool:
        return other.active and self.band_to(other) != PARTED

    def has_slipped_away(self) -> bool:
        return self.has_fled and self.out is GONE and not self.routed

    def harm(self) -> int:
        return self.wounds

    def vigor(self) -> float:
        if self.hero:
            return int(self.cards.size()) / int(self.profile.hand_size)
        return int(self.health) / int(self.profile.health)

    def status(self) -> StatusModule[Fighter]:
        from fracas.games.saga import status

        return status

    def hand(self) -> list[str]:
        """It lists all that the Cards track counts, so that the two never seem to disagree."""
        cards = self.cards
        named = [NAMES[card] for card in cards.known]
        named += [f"{NAMES[card]} (in play)" for card in cards.in_play]
        return [*named, f"{cards.face_down} unseen"] if named and cards.face_down else named
