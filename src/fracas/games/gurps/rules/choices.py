"""The questions that open an attack: at whom, with what, and how to get there."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.grid import FRONT, HEXES, NOWHERE
from fracas.core.questions import Question, Refusal
from fracas.core.routes import STAY, Intent, cell_intent
from fracas.games.gurps.rules import hands, movement, moves, reach, specials
from fracas.games.gurps.rules.anatomy import ARMS
from fracas.games.gurps.rules.movement import BEHIND
from fracas.games.gurps.rules.moves import KNEEL, STAND_UP
from fracas.games.gurps.rules.skill import Blow
from fracas.games.gurps.rules.targets import WhichFoe
from fracas.games.gurps.rules.weapons import GRAPPLE, SLAM, STRIKE, Mode, scaled_damage
from fracas.games.gurps.state import Fighter
from fracas.games.gurps.terms import (
    DOUBLE,
    DUAL_SPLIT,
    DUAL_WEAPON,
    HALF_FORWARD,
    RAPID_STRIKE,
    SINGLE,
    Maneuver,
)

CLOSE_IN: Final = Intent("as-needed", "move and turn as needed")

SAME_FOE: Final = Refusal("GU-A39", "both blows go at one foe")
OTHER_FOE: Final = Refusal("GU-B38", "the second weapon was declared against another foe")
OTHER_HAND: Final = Refusal("GU-B38", "the second blow must come from the other hand")
RAPID_MELEE: Final = Refusal("GU-B36", "a Rapid Strike is two melee blows")


class WhichTarget(WhichFoe):
    """`previous` is the blow before this one in the same turn, if there was one."""

    def __init__(
        self,
        attacker: Fighter,
        maneuver: Maneuver,
        points: i64,
        usual: Fighter | None = None,
        previous: Blow | None = None,
    ) -> None:
        super().__init__(attacker, "Attack", usual)
        self.maneuver: Final = maneuver
        self.points: Final = points
        self.previous: Final = previous

    def obstacle(self, foe: Fighter) -> Refusal | None:
        attacker, previous = self.fighter, self.previous
        if previous is None:
            return reach.obstacle_to_all(attacker, foe, self.maneuver, self.points)
        if foe is previous.target:
            if attacker.pairing is DUAL_SPLIT:
                return OTHER_FOE
        elif attacker.pairing is DUAL_WEAPON or (
            self.maneuver is DOUBLE and attacker.blows_left == 1
        ):
            return SAME_FOE
        weapons = WhichWeapon(attacker, foe, self.maneuver, self.points, previous)
        refusal = weapons.refusal(previous.mode)
        if refusal is not None:
            for mode in attacker.profile.modes:
                if mode is not previous.mode and weapons.refusal(mode) is None:
                    return None
        return refusal


class WhichWeapon(Question[Mode]):
    key: ClassVar[str] = "weapon"
    assumed: ClassVar[bool] = True

    def __init__(
        self,
        attacker: Fighter,
        target: Fighter,
        maneuver: Maneuver,
        points: i64,
        previous: Blow | None,
    ) -> None:
        super().__init__(attacker)
        self.attacker: Final = attacker
        self.target: Final = target
        self.maneuver: Final = maneuver
        self.points: Final = points
        self.previous: Final = previous

    def prompt(self) -> str:
        return f"Attack {self.target} with what?"

    def candidates(self) -> list[Mode]:
        return self.attacker.profile.modes

    def refusal(self, option: Mode) -> Refusal | None:
        attacker, previous = self.attacker, self.previous
        if previous is not None and previous.mode.kind == SLAM and option.kind == SLAM:
            return reach.CANNOT_SLAM
        if previous is not None and option.fp_cost:
            return specials.COSTLY_FIRST
        if previous is not None and attacker.pairing is not SINGLE:
            if attacker.pairing is RAPID_STRIKE:
                if option.ranged or option.kind > GRAPPLE:
                    return RAPID_MELEE
            elif not in_other_hand(attacker, previous.mode, option):
                return OTHER_HAND
        return reach.obstacle(attacker, self.target, option, self.maneuver, self.points)

    def default(self) -> Mode:
        """The same again; or else the hardest-hitting weapon that is not thrown away."""
        if self.previous is not None and self.refusal(self.previous.mode) is None:
            return self.previous.mode
        modes = self.candidates()
        usable = (
            self.options()
            or [m for m in modes if reach.unusable(self.attacker, m) is None]
            or modes
        )
        return max(usable, key=_obviousness)

    def describe(self, option: Mode) -> str:
        words = f"{option} {option.skill}"
        charge = self.attacker.charge
        if option.kind == STRIKE and not option.harmless:
            levels = 1 if option.spell is None or charge is None else charge.levels
            words += f", {scaled_damage(option.damage.text, levels).text}"
        return words + (f", {option.fp_cost} FP" if option.fp_cost else "")


def _obviousness(mode: Mode) -> tuple[bool, bool, bool, bool, bool, bool, float]:
    """A spell is usable only once it has been cast, and is then what was meant."""
    wounds = mode.damage.mean * mode.damage.type.usual
    plain = not mode.fp_cost, mode.kind == STRIKE, not mode.thrown, not mode.with_shield
    return mode.spell is not None, *plain, not mode.unarmed, wounds


def in_other_hand(attacker: Fighter, first: Mode, second: Mode) -> bool:
    """GU-B38: each blow has a hand of its own, be it a weapon, a shield or a free fist."""
    if second.kind != STRIKE:
        return False
    if second.limb == "hand":
        return attacker.free_arms() == ARMS if first.limb == "hand" else attacker.free_arms() != 0
    if first.limb == "hand" and not attacker.free_arms():
        return False
    same_thing = second.gear == first.gear and second.with_shield == first.with_shield
    return not same_thing and hands.arms_used(attacker, second) != 0


class HowToClose(Question[Intent]):
    """The movement before the blow. What it leaves is offered again afterward."""

    key: ClassVar[str] = "approach"
    assumed: ClassVar[bool] = True

    def __init__(self, attacker: Fighter, target: Fighter, mode: Mode) -> None:
        super().__init__(attacker)
        self.attacker: Final = attacker
        self.target: Final = target
        self.mode: Final = mode

    def prompt(self) -> str:
        return "Move before the attack?"

    def candidates(self) -> list[Intent]:
        return [CLOSE_IN, STAY, BEHIND, STAND_UP, KNEEL]

    def refusal(self, option: Intent) -> Refusal | None:
        if option is CLOSE_IN:
            return None
        attacker, mode = self.attacker, self.mode
        ground = attacker.scene.ground
        refusal = moves.forbids_intent(attacker, option, attacker.maneuver.gait)
        if refusal is not None:
            return refusal
        if option is STAY and mode.ranged and ground.arc(attacker, self.target) != FRONT:
            return reach.NOT_IN_FRONT
        cells = self.route(option)
        if not cells:
            if option is BEHIND or option.cell not in (NOWHERE, attacker.cell):
                return moves.TOO_FAR
            return None if reach.bears_on(attacker, self.target, mode) else reach.OUT_OF_REACH
        if option.cell not in (NOWHERE, cells[-1]):
            return moves.TOO_FAR
        if mode.ranged and not self.faces_target_after(cells):
            return reach.NOT_IN_FRONT
        yards = HEXES.distance(cells[-1], self.target.cell)
        bears = yards <= mode.max_range if mode.ranged else reach.holds_reach(attacker, mode, yards)
        return (
            None
            if bears and ground.terrain.is_clear(cells[-1], self.target.cell)
            else reach.OUT_OF_REACH
        )

    def faces_target_after(self, cells: list[i64]) -> bool:
        """GU-B20, GU-B21: whether the turning that ends this move is enough."""
        attacker, gait = self.attacker, self.attacker.maneuver.gait
        if gait != HALF_FORWARD and 2 * len(cells) <= attacker.move():
            return True
        facing = HEXES.direction(cells[-2] if len(cells) > 1 else attacker.cell, cells[-1])
        swings = [0] if gait == HALF_FORWARD else [0, 1, -1]
        return FRONT in [
            HEXES.arc(cells[-1], HEXES.turned(facing, s), self.target.cell) for s in swings
        ]

    def route(self, option: Intent) -> list[i64]:
        attacker, gait = self.attacker, self.attacker.maneuver.gait
        if option is CLOSE_IN:
            cells = reach.approach(attacker, self.target, self.mode, gait, attacker.points)
            return reach.NO_MOVE if cells is None else cells
        if option is BEHIND or option.cell != NOWHERE:
            return movement.plan_move(attacker, option, self.target, 0, gait, attacker.points)
        return reach.NO_MOVE

    def default(self) -> Intent:
        return CLOSE_IN

    def parse(self, word: str) -> Intent | None:
        return cell_intent(HEXES, word)
