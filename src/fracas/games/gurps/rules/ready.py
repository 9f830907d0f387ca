"""Ready: drawing, picking up, regripping and reloading (GU-A20, GU-B15, GU-B16, GU-B69)."""

from typing import ClassVar, Final

from fracas.core.options import Number, Numbers, Option, Term
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.gurps.rules import chores, hands, moves, reach
from fracas.games.gurps.rules.anatomy import LEFT_ARM
from fracas.games.gurps.rules.chores import CHORES, PICK_UP, SHEATHE
from fracas.games.gurps.rules.rolls import (
    FUMBLE,
    GRAPPLED_PENALTY,
    LOWEST_ATTEMPT,
    SUCCESS,
    agility,
    check,
)
from fracas.games.gurps.rules.weapons import UNLIMITED, UNTRAINED, Gear
from fracas.games.gurps.state import Fighter, Item
from fracas.games.gurps.terms import (
    BROKEN,
    DROPPED,
    IN_HAND,
    SKILL_ROLL,
    STANDING,
    STEP,
    STOWED,
    Chore,
)

REACHES: Final = Numbers("reach")

IS_BROKEN: Final = Refusal("GU-B127", "it is broken", firm=True)
NO_HAND: Final = Refusal("GU-B34", "there are not enough able hands to hold it")
NOT_NEARBY: Final = Refusal("GU-B15", "it lies more than a yard away", geometry=True)
MUST_GET_DOWN: Final = Refusal("GU-B15", "picking something up takes kneeling, sitting or lying")
NEEDS_NOTHING: Final = Refusal("GU-A20", "it is ready, and as loaded as it can be", firm=True)
NO_SHIELD: Final = Refusal("GU-A20", "there is no shield to take up, or no arm for it", firm=True)
NO_GRIP: Final = Refusal("GU-B27", "no weapon in hand has a grip to change", firm=True)
NOT_IN_HAND: Final = Refusal("GU-B15", "it is not in hand", firm=True)
NO_FAST_DRAW: Final = Refusal("GU-B16", "it takes a stowed weapon, and Fast-Draw for it", firm=True)


class Adjustment(Term):
    pass


RAISE_SHIELD: Final = Adjustment("raise-shield", "take up the shield")
REGRIP: Final = Adjustment("regrip", "change grip")


def needs_reloading(item: Item) -> bool:
    return item.loaded < item.gear.capacity and item.spares != 0


def _forbids_stooping(fighter: Fighter) -> Refusal | None:
    """Someone standing can kneel as the maneuver's step."""
    stoops = not fighter.posture.on_feet or fighter.posture is STANDING
    return None if stoops else MUST_GET_DOWN


def forbids_readying(fighter: Fighter, item: Item) -> Refusal | None:
    if item.where is IN_HAND:
        return None if not item.ready or needs_reloading(item) else NEEDS_NOTHING
    if item.where is BROKEN:
        return IS_BROKEN
    if not hands.arms_to_hold(fighter, item):
        return NO_HAND
    if item.where is DROPPED:
        if fighter.scene.ground.grid.distance(fighter.cell, item.cell) > 1:
            return NOT_NEARBY
        return _forbids_stooping(fighter)
    return None


def _starred_item(fighter: Fighter) -> Item | None:
    for item in fighter.items:
        if item.arms and any(mode.starred for mode in item.gear.modes):
            return item
    return None


class WhatToReady(Question[Option]):
    """Naming a weapon does whatever it needs next: draws it, picks it up, or reloads it."""

    key: ClassVar[str] = "item"

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter

    def prompt(self) -> str:
        return "Ready what?"

    def candidates(self) -> list[Option]:
        gear = self.fighter.profile.gear
        taken = [each.slug for each in gear]
        others: list[Option] = [RAISE_SHIELD, REGRIP, *CHORES]
        return [*gear, *[option for option in others if option.slug not in taken]]

    def refusal(self, option: Option) -> Refusal | None:
        fighter = self.fighter
        if isinstance(option, Gear):
            return forbids_readying(fighter, fighter.items[option.index])
        if option is RAISE_SHIELD:
            able = not (fighter.useless_limbs() | fighter.holding_arms) & LEFT_ARM
            return (
                None
                if fighter.profile.has_shield and not fighter.shield_ready and able
                else NO_SHIELD
            )
        if option is REGRIP:
            return NO_GRIP if _starred_item(fighter) is None else None
        if option is SHEATHE:
            return None if any(item.arms for item in fighter.items) else NOT_IN_HAND
        return _forbids_stooping(fighter) if option is PICK_UP else None

    def default(self) -> Option:
        for item in self.fighter.items:
            if item.where is IN_HAND and forbids_readying(self.fighter, item) is None:
                return item.gear
        chore = chores.unfinished(self.fighter, mental=False)
        legal = self.options()
        return chore if chore is not None and chore in legal else legal[0]

    def describe(self, option: Option) -> str:
        if not isinstance(option, Gear):
            return option.label
        item = self.fighter.items[option.index]
        verb = "draw" if item.where is STOWED else "pick up" if item.where is DROPPED else "ready"
        return f"{'reload' if item.ready else verb} {option}"


class WhichGrip(Question[Number]):
    key: ClassVar[str] = "reach"

    def __init__(self, fighter: Fighter, item: Item) -> None:
        super().__init__(fighter)
        starred = [mode for mode in item.gear.modes if mode.starred]
        self.now: Final = reach.grip(fighter, starred[0])
        self.reaches: Final = sorted({yards for mode in starred for yards in mode.reaches})

    def prompt(self) -> str:
        return "Grip it for which reach?"

    def candidates(self) -> list[Number]:
        return [REACHES.of(yards) for yards in self.reaches if yards != self.now]


class WhatToDrop(Question[Gear]):
    key: ClassVar[str] = "item"

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter

    def prompt(self) -> str:
        return "Drop what?"

    def candidates(self) -> list[Gear]:
        return self.fighter.profile.gear

    def refusal(self, option: Gear) -> Refusal | None:
        return None if self.fighter.items[option.index].arms else NOT_IN_HAND


class WhatToDraw(WhatToDrop):
    def prompt(self) -> str:
        return "Fast-Draw what?"

    def refusal(self, option: Gear) -> Refusal | None:
        fighter = self.fighter
        if not can_fast_draw(fighter, fighter.items[option.index]):
            return NO_FAST_DRAW
        level = option.fast_draw + int(fighter.profile.combat_reflexes) + fighter.bonus(SKILL_ROLL)
        level += (GRAPPLED_PENALTY if fighter.holders else 0) - fighter.shock
        return reach.HOPELESS if level < LOWEST_ATTEMPT else None

    def default(self) -> Gear:
        drawable = [item.gear for item in self.fighter.items if can_fast_draw(self.fighter, item)]
        return (self.options() or drawable)[0]

    def unanswerable(self) -> Refusal | None:
        found = NO_FAST_DRAW
        for gear in self.candidates():
            refusal = self.refusal(gear)
            if refusal is None:
                return None
            found = found if refusal is NO_FAST_DRAW else refusal
        return found


def can_fast_draw(fighter: Fighter, item: Item) -> bool:
    return (
        item.gear.fast_draw != UNTRAINED
        and item.where is STOWED
        and hands.arms_to_hold(fighter, item) != 0
    )


def ready(table: Table, fighter: Fighter) -> None:
    choice = table.choose(WhatToReady(fighter))
    item = fighter.items[choice.index] if isinstance(choice, Gear) else None
    stoops = choice is PICK_UP or (item is not None and item.where is DROPPED)
    kneels = stoops and fighter.posture is STANDING
    if kneels:
        moves.swap_posture(table, fighter, moves.KNEEL)
    if item is not None:
        _ready_item(table, fighter, item)
    elif isinstance(choice, Chore):
        chores.work_at(table, fighter, choice)
    elif choice is RAISE_SHIELD:
        hands.lose_use_of(table, fighter, LEFT_ARM)
        fighter.shield_ready = True
        table.tell(fighter, "{who} takes up the shield")
    elif (item := _starred_item(fighter)) is not None:
        yards = table.choose(WhichGrip(fighter, item)).value
        item.grip = yards + 1
        table.tell(fighter, "{who} grips the {} for reach {}", item.gear, yards or "C")
    if not kneels:
        moves.step(table, fighter, STEP)


def _ready_item(table: Table, fighter: Fighter, item: Item) -> None:
    if item.where is not IN_HAND:
        verb = "picks up" if item.where is DROPPED else "draws"
        hands.take_in_hand(table, fighter, item)
        table.tell(fighter, "{who} {} the {}", verb, item.gear)
    elif not item.ready:
        item.ready = True
        table.tell(fighter, "{who} readies the {}", item.gear)
    else:
        _reload(table, fighter, item)


def _reload(table: Table, fighter: Fighter, item: Item) -> None:
    gear = item.gear
    quick = not item.reloading and gear.fast_reload != UNTRAINED and gear.reload > 1
    if quick and _fast_draw_roll(table, fighter, gear.fast_reload) <= SUCCESS:
        item.reloading += 1
    item.reloading += 1
    if item.reloading < gear.reload:
        table.tell(
            fighter,
            "{who} is reloading the {}: {} of {} seconds",
            gear,
            item.reloading,
            gear.reload,
        )
        return
    rounds = (
        1 if gear.loads_singly else gear.capacity + min(gear.chambered, item.loaded) - item.loaded
    )
    if item.spares != UNLIMITED:
        rounds = min(rounds, item.spares)
        item.spares -= rounds
    item.loaded += rounds
    item.reloading = 0
    table.tell(fighter, "{who} reloads the {}", gear)


def _fast_draw_roll(table: Table, fighter: Fighter, level: int) -> int:
    score = agility(table, fighter, level)
    score.add(1 if fighter.profile.combat_reflexes else 0, "Combat Reflexes")
    return check(table, fighter, SKILL_ROLL, score, "{who} tries a Fast-Draw")


def fast_draw(table: Table, fighter: Fighter) -> bool:
    """GU-B16. False if it has cost the turn."""
    item = fighter.items[table.choose(WhatToDraw(fighter)).index]
    grade = _fast_draw_roll(table, fighter, item.gear.fast_draw)
    _ready_item(table, fighter, item)
    if grade == FUMBLE:
        hands.drop(table, fighter, item)
    return grade <= SUCCESS
