"""Rolling a declared action: one die for every part and every target (TE-B34, TE-B35)."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice import dice
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.torg.profile import UNLIMITED, Attack
from fracas.games.torg.rules import body, defense, modifiers, movement, reality, rolls
from fracas.games.torg.rules.check import Attempt, Check, skill_score
from fracas.games.torg.rules.modifiers import PER_EXTRA
from fracas.games.torg.rules.plan import Plan, Task, helping_weapon
from fracas.games.torg.state import VERY, Fighter
from fracas.games.torg.terms import (
    ALL_OUT,
    ATTACK_ROLL,
    CHANCE_ROLL,
    FIRST_AID,
    INTERACTION_ROLL,
    KNOCKED_OUT,
    MANEUVER,
    OTHER_ROLL,
    STANDARD,
    STANDARD_DN,
    TORSO,
)


@mypyc_attr(acyclic=True)
class Blow(Attempt):
    """One part of an action against one target, with the target as it was when the die fell."""

    def __init__(self, task: Task, target: Fighter, score: Score) -> None:
        super().__init__(task.skill, score, STANDARD_DN)
        self.task: Final = task
        self.target: Final = target
        #: If the shot may stray, the score before anything about the target.
        self.own = score
        self.toughness: i64 = 0
        self.exposure: Final = target.exposure()
        self.strayed = False


@mypyc_attr(acyclic=True)
class Action:
    """A plan once it is rolled, waiting for its results to land."""

    def __init__(self, plan: Plan, check: Check, blows: list[Blow]) -> None:
        self.plan: Final = plan
        self.check: Final = check
        self.blows: Final = blows


def victims(attacker: Fighter, task: Task) -> list[Fighter]:
    """TE-B50: a blast catches friend and foe, but never its user."""
    if task.attack is None or not task.attack.blast:
        return task.targets
    center = task.targets[0]
    caught = [center]
    for other in attacker.scene.fighters:
        if (
            (other.active or other.fate is KNOCKED_OUT)
            and other is not center
            and other is not attacker
            and center.distance_to(other) <= task.attack.blast
            and attacker.scene.ground.sees(center, other)
        ):
            caught.append(other)
    return caught


def can_stray(attacker: Fighter, attack: Attack) -> bool:
    return attack.wayward and attacker.scene.rules.stray_shots


def _own_score(table: Table, plan: Plan, task: Task, targets: i64) -> Score:
    """What holds whoever the target is."""
    fighter, attack = plan.fighter, task.attack
    kind = OTHER_ROLL if task.deed is FIRST_AID else ATTACK_ROLL
    score = skill_score(
        table, fighter, INTERACTION_ROLL if task.deed.interaction else kind, task.skill
    )
    if attack is not None and attack.blast and fighter.scene.rules.blast_is_one_target:
        targets = 1
    if len(plan.tasks) > 1 or targets > 1:
        score.add(-(PER_EXTRA * (len(plan.tasks) - 1)), "Multi-Action")
        score.add(-(PER_EXTRA * (targets - 1)), "multi-target")
    if task.helpers:
        score.add(modifiers.combined_bonus(1 + len(task.helpers)), "combined")
    if task.style.to_hit:
        score.add(task.style.to_hit, task.style.label)
    score.add(task.spot.to_hit, "called shot")
    if attack is not None and len(task.targets) == 1:
        modifiers.add_weapon(score, fighter, attack, task.targets[0])
    return score


def _copy(score: Score) -> Score:
    copy = Score(score.base)
    copy.total = score.total
    copy.modifiers = None if score.modifiers is None else score.modifiers.copy()
    return copy


def _blow(table: Table, fighter: Fighter, task: Task, target: Fighter, score: Score) -> Blow:
    """The score comes with what holds whoever the target is, and gains the rest here."""
    blow = Blow(task, target, score)
    attack = task.attack
    resisting = task.deed.interaction
    if task.deed is FIRST_AID:
        blow.best = STANDARD
    elif resisting is not None:
        modifiers.add_exposure(score, target)
        blow.dn = defense.defense(target, resisting)
    else:
        means = attack or fighter.profile.unarmed
        if len(task.targets) > 1:
            modifiers.add_weapon(score, fighter, means, target)
        modifiers.add_exposure(score, target)
        sheltered = fighter.scene.ground.has_cover(target, fighter)
        modifiers.add_visibility(score, fighter, target, sheltered)
        if table.listening and not means.fixed_dn:
            resisting = defense.resisted_by(means, target)
        blow.dn = defense.difficulty(means, target)
        blow.toughness = defense.toughness(target, means.pierces, task.spot)
        blow.toughness += defense.cover(target, sheltered)
    if table.listening:
        blow.title = _title(fighter, task, target)
        blow.dn_name = "DN" if resisting is None else resisting.label
    return blow


def _title(fighter: Fighter, task: Task, target: Fighter) -> str:
    if task.attack is not None:
        spot = "" if task.spot is TORSO else f"'s {task.spot}"
        return f"{fighter} attacks {target}{spot} with {task.attack}"
    if task.deed is FIRST_AID:
        return f"{fighter} gives {target} first aid"
    verb = "outmaneuver" if task.deed is MANEUVER else task.deed.label
    return f"{fighter} tries to {verb} {target}"


def _announce(table: Table, plan: Plan) -> None:
    """Everything that comes between the declaration and the die."""
    fighter = plan.fighter
    for task in plan.tasks:
        attack = task.attack
        if attack is not None and attack.in_hand:
            fighter.in_hand = attack.index
        for helper in task.helpers:
            _join(table, helper, fighter, task)
        if task.style is ALL_OUT:
            body.expose(table, fighter, VERY, " for attacking all-out")
        for target in victims(fighter, task):
            if task.deed is FIRST_AID:
                table.attempt(fighter, target)
            else:
                table.attack(fighter, target)
                defense.brace(table, target, fighter, attack)


def _join(table: Table, helper: Fighter, leader: Fighter, task: Task) -> None:
    helper.action_spent = True
    table.tell(helper, "{who} joins {}'s action", leader)
    weapon = helping_weapon(helper, task) if task.attack is not None else None
    if weapon is not None:
        _fire(helper, weapon, weapon.plainest.rounds)


def _fire(fighter: Fighter, attack: Attack, rounds: i64) -> None:
    if attack.ammo != UNLIMITED:
        fighter.loads[attack.index] = max(0, fighter.loads[attack.index] - rounds)


def _stray(table: Table, fighter: Fighter, blow: Blow) -> Blow:
    """TE-B47: the same total is tried against someone else in the melee."""
    crowd = movement.melee_around(blow.target)
    pick = table.roll(fighter, CHANCE_ROLL, dice(1, len(crowd))) if len(crowd) > 1 else 1
    bystander = crowd[pick - 1]
    template = "An odd total sends the shot at {} astray, toward {}"
    table.tell(fighter, template, blow.target, bystander, rule="TE-B47")
    defense.raise_guard(table, bystander)
    stray = _blow(table, fighter, blow.task, bystander, _copy(blow.own))
    stray.strayed = True
    return stray


def roll_action(table: Table, plan: Plan) -> Action:
    fighter = plan.fighter
    _announce(table, plan)
    blows: list[Blow] = []
    contradiction: i64 = 0
    for task in plan.tasks:
        caught, attack = victims(fighter, task), task.attack
        own = _own_score(table, plan, task, len(caught))
        for target in caught:
            wayward = attack is not None and can_stray(fighter, attack)
            may_stray = wayward and movement.is_crowded(target, fighter)
            score = _copy(own) if may_stray or len(caught) > 1 else own
            blow = _blow(table, fighter, task, target, score)
            blow.own, blow.may_stray = own, may_stray
            blows.append(blow)
        if attack is not None:
            contradiction = max(contradiction, reality.case(fighter, attack.axioms))
    first = plan.tasks[0].deed
    kind = INTERACTION_ROLL if first.interaction else ATTACK_ROLL if first.approval else OTHER_ROLL
    check = Check(fighter, kind, cast("list[Attempt]", blows))
    check.is_action = True
    check.contradiction = contradiction
    rolls.roll(table, check)
    for index, blow in enumerate(blows):
        if check.strays(blow):
            blows[index] = _stray(table, fighter, blow)
    rolls.judge(table, check)
    _wear(table, plan, check)
    return Action(plan, check, blows)


def _wear(table: Table, plan: Plan, check: Check) -> None:
    """TE-B40, TE-B41, TE-B52: rounds spent, jams and disconnection."""
    fighter = plan.fighter
    for task in plan.tasks:
        attack = task.attack
        if attack is None:
            continue
        jams = check.first <= task.style.jam
        if not (jams and check.mishap):
            _fire(fighter, attack, task.style.rounds * len(task.targets))
        if jams:
            fighter.jammed |= 1 << int(attack.index)
            table.tell(fighter, "{who}'s {} jams", attack, rule="TE-B41")
    if check.first <= check.contradiction:
        reality.disconnect(table, fighter)
