"""Asking where to go and which way to face: the Move maneuver, and every other maneuver's step."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.grid import HEXES, NOWHERE
from fracas.core.options import Term
from fracas.core.questions import Question, Refusal
from fracas.core.routes import AWAY, GOAL, STAY, TAKE_COVER, TOWARD, Intent, cell_intent, with_goal
from fracas.core.table import Table
from fracas.games.gurps.rules import berserk, flight, movement
from fracas.games.gurps.rules.anatomy import LEGS
from fracas.games.gurps.rules.movement import BEHIND, FLEE, PAST
from fracas.games.gurps.rules.targets import NO_FOE, WhichFoe
from fracas.games.gurps.rules.walking import walk
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import FULL, HALF_FORWARD, KNEELING, STANDING, STEP

STAND_UP: Final = Intent("stand", "stand up from kneeling")
KNEEL: Final = Intent("kneel", "kneel")

TOO_FAR: Final = Refusal("GU-A03", "that hex is taken, or too far for this move", geometry=True)
NO_COVER: Final = Refusal("GU-B70", "there is no cover here", firm=True)
NOT_A_STEP: Final = Refusal("GU-B19", "only going between kneeling and standing can replace a step")
LAME: Final = Refusal("GU-B84", "with a crippled leg one can only sit or lie")
NEEDS_MORE_THAN_A_STEP: Final = Refusal("GU-B18", "that takes more than a step")
ONLY_FORWARD: Final = Refusal("GU-A37", "an All-Out Attack moves only forward")
TURNS_TOO_FAR: Final = Refusal(
    "GU-B20", "after so long a move, one may turn only 60 degrees", geometry=True
)


class Facing(Term):
    def __init__(self, slug: str, direction: i64) -> None:
        super().__init__(f"facing-{slug}", slug)
        self.direction: Final = direction


FACINGS: Final = [
    Facing(name, direction)
    for direction, name in enumerate(
        ("east", "southeast", "southwest", "west", "northwest", "northeast")
    )
]


def _is_relative(intent: Intent) -> bool:
    return intent is not STAY and intent is not GOAL and intent.cell == NOWHERE


def forbids_intent(fighter: Fighter, intent: Intent, gait: i64) -> Refusal | None:
    if intent is STAY:
        return None
    if intent is STAND_UP or intent is KNEEL:
        if (
            gait != STEP
            or fighter.yards
            or fighter.posture is not (KNEELING if intent is STAND_UP else STANDING)
        ):
            return NOT_A_STEP
        return LAME if fighter.useless_limbs() & LEGS else None
    refusal = movement.rooted(fighter)
    if refusal is not None:
        return refusal
    if fighter.berserk and (intent is AWAY or intent is FLEE or intent is TAKE_COVER):
        return berserk.MUST_CLOSE
    if fighter.aims is not None and _is_relative(intent) and fighter.nearest_foe() is None:
        return NO_FOE
    if intent is TAKE_COVER and not fighter.scene.ground.terrain.cover:
        return NO_COVER
    if gait == STEP and (intent is FLEE or intent is PAST):
        return NEEDS_MORE_THAN_A_STEP
    if gait == HALF_FORWARD and (intent is AWAY or intent is FLEE):
        return ONLY_FORWARD
    return None


class WhereTo(Question[Intent]):
    key: ClassVar[str] = "move"

    def __init__(self, fighter: Fighter, gait: i64, about: Fighter | None) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.gait: Final = gait
        #: The foe that the maneuver concerns, if it has one.
        self.about: Final = about

    def prompt(self) -> str:
        return "Move where?"

    def candidates(self) -> list[Intent]:
        return with_goal(self.fighter, [TOWARD, AWAY, FLEE, TAKE_COVER, BEHIND, PAST, STAY])

    def refusal(self, option: Intent) -> Refusal | None:
        refusal = forbids_intent(self.fighter, option, self.gait)
        if refusal is None and option.cell != NOWHERE and not self.reaches(option):
            return TOO_FAR
        return refusal

    def reaches(self, intent: Intent) -> bool:
        cells = plan(self.fighter, intent, None, self.gait)
        return (cells[-1] if cells else self.fighter.cell) == intent.cell

    def default(self) -> Intent:
        return TOWARD if self.refusal(TOWARD) is None else STAY

    def parse(self, word: str) -> Intent | None:
        return cell_intent(HEXES, word)


class WhichStep(WhereTo):
    """The movement that comes with another maneuver, or is left over after an attack."""

    key: ClassVar[str] = "step"
    assumed: ClassVar[bool] = True

    def prompt(self) -> str:
        return "Take a step?" if self.gait == STEP else "Move as well?"

    def candidates(self) -> list[Intent]:
        steps = [STAY, TOWARD, AWAY, FLEE, TAKE_COVER, BEHIND, STAND_UP, KNEEL]
        return with_goal(self.fighter, steps)

    def default(self) -> Intent:
        return STAY


class WhichFacing(Question[Facing]):
    key: ClassVar[str] = "facing"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, most: i64, about: Fighter | None) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.most: Final = most
        self.about: Final = about

    def prompt(self) -> str:
        return "Face which way?"

    def candidates(self) -> list[Facing]:
        return FACINGS

    def refusal(self, option: Facing) -> Refusal | None:
        turns = HEXES.turns(self.fighter.facing, option.direction)
        return TURNS_TOO_FAR if turns > self.most else None

    def default(self) -> Facing:
        return FACINGS[facing_toward(self.fighter, self.about, self.most)]


def facing_toward(fighter: Fighter, other: Fighter | None, most: i64) -> i64:
    """As nearly toward someone as so many turns of 60 degrees allow."""
    if other is None or other.cell == fighter.cell:
        return fighter.facing
    wanted = HEXES.direction(fighter.cell, other.cell)
    if HEXES.turns(fighter.facing, wanted) <= most:
        return wanted
    clockwise = (wanted - fighter.facing) % 6 <= 3
    return HEXES.turned(fighter.facing, most if clockwise else -most)


def free_turning(fighter: Fighter, gait: i64) -> i64:
    """GU-B18, GU-B20, GU-B21: how many turns of 60 degrees may end the move made so far."""
    if gait == STEP or not fighter.yards:
        return 3
    if gait == HALF_FORWARD:
        return 0
    spent = movement.allowance(fighter, gait) - fighter.points
    return 3 if 2 * spent <= fighter.move() and not fighter.sprinted else 1


def fighting_distance(fighter: Fighter) -> i64:
    """Where closing in stops: at the longest reach in hand, and never in the foe's own hex."""
    longest: i64 = 1
    if fighter.profile.longest <= longest:
        return longest
    for item in fighter.items:
        if item.arms:
            longest = max(longest, item.grip - 1 if item.grip else item.gear.longest)
    return longest


def plan(fighter: Fighter, intent: Intent, other: Fighter | None, gait: i64) -> list[i64]:
    """The route for an intent, with the extra yards of a sprint if it earns them."""
    within, points = fighting_distance(fighter), fighter.points
    if not (fighter.running and gait == FULL and fighter.posture is STANDING and points):
        return movement.plan_move(fighter, intent, other, within, gait, points)
    cells = movement.plan_move(fighter, intent, other, within, gait, movement.sprint_length(points))
    if movement.is_forward(fighter, cells):
        return cells
    return movement.paid_for(fighter, cells, gait, points, intent is AWAY)


def swap_posture(table: Table, fighter: Fighter, intent: Intent) -> None:
    """GU-B19."""
    fighter.posture = STANDING if intent is STAND_UP else KNEELING
    fighter.points = 0
    table.tell(fighter, "{who} stands up" if intent is STAND_UP else "{who} kneels")


def _go(table: Table, fighter: Fighter, intent: Intent, other: Fighter | None, gait: i64) -> None:
    if intent is STAND_UP or intent is KNEEL:
        swap_posture(table, fighter, intent)
    elif intent is not STAY:
        cells = plan(fighter, intent, other, gait)
        fighter.sprinted = fighter.running and len(cells) > fighter.points
        if not cells and intent.cell != NOWHERE and intent.cell != fighter.cell:
            fighter.scene.ground.put(fighter, intent.cell)  # only a game master's leave gets here
        walk(table, fighter, cells, gait, backing=intent is AWAY)
    if not fighter.interrupted and not fighter.pinned:
        about = (
            None
            if intent is FLEE or (intent is GOAL and gait == FULL)
            else other
            if other is not None and other.active and other.side != fighter.side
            else fighter.nearest_foe()
        )
        fighter.facing = table.choose(
            WhichFacing(fighter, free_turning(fighter, gait), about)
        ).direction


def step(table: Table, fighter: Fighter, gait: i64, about: Fighter | None = None) -> None:
    """Offer whatever movement the maneuver has left."""
    if fighter.interrupted:
        return
    if about is None or not about.active:
        about = fighter.nearest_foe()
    if about is not None:
        _go(table, fighter, table.choose(WhichStep(fighter, gait, about)), about, gait)


def move(table: Table, fighter: Fighter) -> None:
    """GU-A03."""
    if fighter.profile.air_move or fighter.height:
        flight.choose_height(table, fighter)
    intent = table.choose(WhereTo(fighter, FULL, None))
    other = None
    if _is_relative(intent):
        other = table.choose(WhichFoe(fighter, "Move with an eye on"))
    _go(table, fighter, intent, other, FULL)
    if not fighter.yards:
        table.tell(fighter, "{who} stays put")
