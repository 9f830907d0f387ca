"""Declaring an attack: on whom, with what, and how (MM-A03 to MM-A07, MM-A21)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.grid import NOWHERE
from fracas.core.options import Option, Term
from fracas.core.questions import Question, Refusal
from fracas.core.routes import Intent, cell_intent
from fracas.core.table import Table
from fracas.games.d616.profile import Attack, Power
from fracas.games.d616.rules import defense, focus
from fracas.games.d616.rules.damage import Blow
from fracas.games.d616.rules.offers import OUT_OF_REACH, Whom
from fracas.games.d616.state import Fighter
from fracas.games.d616.terms import PARALYZED

TOO_FAR: Final = Refusal("MM-A06", "they are beyond twice the range", geometry=True)
BEYOND_THE_POWER: Final = Refusal("MM-B56", "they are too far for that power", geometry=True)
TOO_NEAR: Final = Refusal("MM-B75", "they are too near for that power", geometry=True)
UNSEEN: Final = Refusal("MM-A06", "there is no line of sight", geometry=True)
ALLY: Final = Refusal("MM-A03", "they are on the same side")
NOT_HELD: Final = Refusal("MM-B69", "that power needs a target who is already grabbed")
PARALYSIS: Final = Refusal("MM-B47", "the paralyzed take no Melee or Agility actions")
NOT_A_NEIGHBOR: Final = Refusal("MM-B37", "one roll covers only neighbors", geometry=True)
NO_SUCH_SPACE: Final = Refusal("MM-B38", "that space is out of sight or range", geometry=True)


class Manner(Term):
    """A way of going about an attack."""


CHOSEN: Final = Manner("chosen", "only the chosen target, with trouble")
EITHER: Final = Manner("either", "either of the pair, with an edge")
HOLD_BACK: Final = Manner("hold-back", "stop short of killing")
LETHAL: Final = Manner("lethal", "hold nothing back")
NOBODY_ELSE: Final = Manner("nobody-else")
THEIR_SPACE: Final = Intent("their-space", "the target's space")


def forbids_distance(attack: Attack, gap: i64) -> Refusal | None:
    """MM-C14."""
    if gap > attack.furthest:
        if attack.close:
            return OUT_OF_REACH
        return TOO_FAR if gap > 2 * attack.range else BEYOND_THE_POWER
    return TOO_NEAR if gap < attack.nearest else None


def forbids_attack(attacker: Fighter, attack: Attack, target: Fighter) -> Refusal | None:
    refusal = forbids_distance(attack, attacker.distance_to(target))
    if refusal is not None:
        return refusal
    if attack.ability.physical and attacker.afflictions() & PARALYZED:
        return PARALYSIS
    return None if attacker.scene.ground.sees(attacker, target) else UNSEEN


def forbids_target(attacker: Fighter, power: Power, target: Fighter) -> Refusal | None:
    """None if any weapon will do; otherwise what is wrong with the one that carries furthest."""
    if power.squeezes and not power.standard and target not in attacker.holding:
        return NOT_HELD
    found: Refusal | None = None
    furthest: i64 = -1
    for attack in power.attacks:
        refusal = forbids_attack(attacker, attack, target)
        if refusal is None:
            return None
        if attack.furthest > furthest:
            found, furthest = refusal, attack.furthest
    return found


class WhichTarget(Whom):
    key: ClassVar[str] = "target"

    def __init__(self, fighter: Fighter, power: Power) -> None:
        super().__init__(fighter)
        self.power: Final = power

    def prompt(self) -> str:
        plain = self.power is self.fighter.profile.attack
        return "Attack whom?" if plain else f"Use {self.power} on whom?"

    def obstacle(self, other: Fighter) -> Refusal | None:
        if other.side == self.fighter.side:
            return ALLY
        return forbids_target(self.fighter, self.power, other)


class WhichWeapon(Question[Attack]):
    key: ClassVar[str] = "weapon"
    assumed: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, power: Power, target: Fighter) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.power: Final = power
        self.target: Final = target

    def prompt(self) -> str:
        return "With what?"

    def candidates(self) -> list[Attack]:
        return self.power.attacks

    def refusal(self, option: Attack) -> Refusal | None:
        refusal = forbids_attack(self.fighter, option, self.target)
        if refusal is not None and forbids_target(self.fighter, self.power, self.target):
            return None  # The game master has allowed this target, so any weapon goes.
        return refusal

    def describe(self, option: Attack) -> str:
        return f"{option} (x{option.multiplier})" if option.harmful else option.label

    def default(self) -> Attack:
        for attack in self.power.attacks:
            if self.refusal(attack) is None:
                return attack
        return self.power.attacks[0]


class WhoElse(Question[Option]):
    """MM-B37, MM-B63."""

    key: ClassVar[str] = "also"
    assumed: ClassVar[bool] = True

    def __init__(self, blow: Blow) -> None:
        super().__init__(blow.attacker)
        self.blow: Final = blow

    def prompt(self) -> str:
        return "And whom else, with the same roll?"

    def others(self) -> list[Fighter]:
        blow = self.blow
        return [foe for foe in blow.attacker.foes if foe.active and not foe.is_among(blow.targets)]

    def candidates(self) -> list[Option]:
        return [*self.others(), NOBODY_ELSE]

    def refusal(self, option: Option) -> Refusal | None:
        blow = self.blow
        if not isinstance(option, Fighter):
            return None
        if blow.attack.spread and min([option.distance_to(each) for each in blow.targets]) > 1:
            return NOT_A_NEIGHBOR
        return forbids_attack(blow.attacker, blow.attack, option)

    def default(self) -> Option:
        return NOBODY_ELSE


class WhichSpace(Question[Intent]):
    """The middle of a ranged area: the target's space, or any `column,row`."""

    key: ClassVar[str] = "space"
    assumed: ClassVar[bool] = True

    def __init__(self, blow: Blow) -> None:
        super().__init__(blow.attacker)
        self.blow: Final = blow

    def prompt(self) -> str:
        return "Centered where?"

    def candidates(self) -> list[Intent]:
        return [THEIR_SPACE]

    def parse(self, word: str) -> Intent | None:
        return cell_intent(self.blow.attacker.scene.ground.grid, word)

    def refusal(self, option: Intent) -> Refusal | None:
        ground, here = self.blow.attacker.scene.ground, self.blow.attacker.cell
        if option.cell == NOWHERE:
            return None
        within = ground.grid.distance(here, option.cell) <= self.blow.attack.furthest
        if within and ground.terrain.is_open(option.cell):
            return None if ground.terrain.is_clear(here, option.cell) else NO_SUCH_SPACE
        return NO_SUCH_SPACE


class WhetherToCare(Question[Manner]):
    """MM-C03."""

    key: ClassVar[str] = "pair"
    assumed: ClassVar[bool] = True

    def __init__(self, blow: Blow, partners: list[Fighter]) -> None:
        super().__init__(blow.attacker)
        self.blow: Final = blow
        self.partners = partners

    def prompt(self) -> str:
        return f"{self.blow.targets[0]} is entangled. Does it matter who is hit?"

    def candidates(self) -> list[Manner]:
        return [CHOSEN, EITHER]


class WhetherToHoldBack(Question[Manner]):
    """MM-B44."""

    key: ClassVar[str] = "force"
    assumed: ClassVar[bool] = True

    def prompt(self) -> str:
        return "Hold back from killing or shattering?"

    def candidates(self) -> list[Manner]:
        return [HOLD_BACK, LETHAL]

    def default(self) -> Manner:
        return HOLD_BACK


def declare(table: Table, attacker: Fighter, power: Power, target: Fighter) -> Blow:
    """Everything that is said and paid before the dice are thrown."""
    attack = power.attacks[0]
    if len(power.attacks) > 1 or power is attacker.profile.attack:
        attack = table.choose(WhichWeapon(attacker, power, target))
    blow = Blow(attacker, attack, [target])
    if attack.covers_area:
        if not attack.close:
            space = table.choose(WhichSpace(blow))
            blow.center = blow.center if space is THEIR_SPACE else space.cell
    else:
        if attack.targets > 1:
            _add_targets(table, blow)
        if target.in_a_hold and len(blow.targets) == 1:
            partners = defense.entangled_with(target, attacker)
            if partners and table.choose(WhetherToCare(blow, partners)) is EITHER:
                blow.either = partners[0]
    if blow.held_back and attack.harmful:
        blow.held_back = table.choose(WhetherToHoldBack(attacker)) is HOLD_BACK
    paid = focus.pay_for(table, attacker, power)
    if attack.focus_per_damage:
        blow.charge = paid // attack.focus_per_damage  # MM-B62
    return blow


def _add_targets(table: Table, blow: Blow) -> None:
    while len(blow.targets) < blow.attack.targets:
        another = table.choose(WhoElse(blow))
        if not isinstance(another, Fighter):
            return
        blow.targets.append(another)
