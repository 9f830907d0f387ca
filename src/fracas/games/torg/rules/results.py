"""What a rolled action does: damage, holds, conditions (TE-B17, TE-B18, TE-B31, TE-B45, TE-B48)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.questions import Question
from fracas.core.score import Score
from fracas.core.table import Table
from fracas.games.torg.profile import Attack
from fracas.games.torg.rules import body, hands, injury
from fracas.games.torg.rules.action import Action, Blow
from fracas.games.torg.rules.dice import bonus_dice
from fracas.games.torg.rules.plan import Task
from fracas.games.torg.state import STEP, VERY, Fighter
from fracas.games.torg.terms import (
    COUP_DE_GRACE,
    DAMAGE,
    FIRST_AID,
    GENTLE,
    GONE,
    GOOD,
    GRAPPLE,
    KNOCKED_OUT,
    LEVELS,
    OUTSTANDING,
    PASS,
    STANDARD,
    STRENGTH,
    Answer,
)

DAZING_SHOCK: Final = 3
WEAK_HOLD: Final = -2
REMOVE: Final = Answer("remove", "the foe is out of the fight")
LOSE_TURN: Final = Answer("lose-turn", "the foe loses a turn")
OWN_RULING: Final = Answer("ruling", "something else, which the game master enters")


class Coup(Question[Option]):
    key: ClassVar[str] = "coup"
    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, target: Fighter, margin: i64) -> None:
        super().__init__(fighter)
        self.target = target
        self.margin = margin

    def prompt(self) -> str:
        harm = injury.in_words(injury.wounds_at(self.margin), injury.shock_at(self.margin))
        return f"The damage is {self.margin:+} on {self.target}'s Toughness: {harm}. Add a BD?"

    def candidates(self) -> list[Option]:
        return [PASS, COUP_DE_GRACE]

    def default(self) -> Option:
        return PASS


class PlayersCall(Question[Answer]):
    """TE-B33, TE-C20."""

    key: ClassVar[str] = "players-call"
    referee: ClassVar[bool] = True

    def __init__(self, victim: Fighter) -> None:
        super().__init__(victim)
        self.victim = victim

    def prompt(self) -> str:
        return f"A Player's Call: what becomes of {self.victim}?"

    def candidates(self) -> list[Answer]:
        return [REMOVE, LOSE_TURN, OWN_RULING]

    def default(self) -> Answer:
        victim = self.victim
        minor = not victim.profile.important and victim.scene.rules.players_call_removes_ords
        return REMOVE if minor else LOSE_TURN


def _add_bonus_dice(table: Table, who: Fighter, score: Score, count: i64, attack: Attack) -> None:
    thrown = table.roll(who, DAMAGE, bonus_dice(count, attack.trademark))
    name = ""
    if table.listening:
        name = f"from {count} BD" + (f" ({table.rolled})" if len(table.faces) > 1 else "")
    score.add(thrown, name)


def _is_finished(target: Fighter, margin: i64) -> bool:
    """More damage could change nothing."""
    falls = target.wounds + injury.wounds_at(margin) > target.profile.wounds
    return falls and not target.can_spend()


def harm_of(attack: Attack, margin: i64) -> tuple[i64, i64]:
    """Wounds and Shock, after the weapon's traits."""
    wounds, shock = injury.wounds_at(margin), injury.shock_at(margin)
    if attack.dazing and wounds:
        wounds, shock = wounds - 1, shock + DAZING_SHOCK
    return wounds, shock + (1 if attack.painful and shock else 0)


def _damage(table: Table, who: Fighter, blow: Blow, attack: Attack, score: Score) -> None:
    target = blow.target
    while who.can_play(COUP_DE_GRACE) and not _is_finished(target, score.total - blow.toughness):
        if table.choose(Coup(who, target, score.total - blow.toughness)) is PASS:
            break
        hands.play(table, who, COUP_DE_GRACE)
        _add_bonus_dice(table, who, score, 1, attack)
    wounds, shock = harm_of(attack, score.total - blow.toughness)
    if table.listening:
        detail = f"{score} against Toughness {blow.toughness}"
        verdict = injury.in_words(wounds, 0 if target.profile.relentless else shock)
        table.explain("harm", target, f"Damage to {target}", detail, verdict, score=score)
    if injury.suffer(table, target, wounds, shock, attack.lethal) and attack.stagger:
        body.stymie(table, target, 1, " by the staggering blow")


def _hit(table: Table, who: Fighter, blow: Blow, attack: Attack) -> None:
    score = table.score(who, DAMAGE, who.damage(attack))
    score.add(blow.task.spot.damage, "vital spot")
    if blow.level > STANDARD:
        _add_bonus_dice(table, who, score, blow.level - STANDARD, attack)
    _damage(table, who, blow, attack, score)


def _grapple(table: Table, who: Fighter, blow: Blow) -> None:
    target = blow.target
    if blow.task.style is not GENTLE:
        score = table.score(who, DAMAGE, who.value(STRENGTH))
        score.add(WEAK_HOLD if blow.level == STANDARD else 0, "no hold")
        _damage(table, who, blow, who.profile.unarmed, score)
    if blow.level >= GOOD and target.active and who.active:
        body.let_go(table, who)
        target.held_by = who
        table.tell(target, "{who} is held by {}, and Very Vulnerable", who)
        if blow.level == OUTSTANDING:
            body.stymie(table, target, 1)


def _interact(table: Table, blow: Blow) -> None:
    """A step that would go past Very goes to the other condition."""
    target = blow.target
    stymies: i64 = 0
    exposes: i64 = 0
    for step in range(min(blow.level, GOOD)):
        wanted = blow.task.ploy.stymies[step]
        if target.vulnerable + exposes >= VERY or (wanted and target.stymied + stymies < VERY):
            stymies += 1
        else:
            exposes += 1
    if stymies:
        body.stymie(table, target, stymies)
    if exposes:
        body.expose(table, target, exposes)
    if blow.level == OUTSTANDING and target.active:
        _players_call(table, target)


def _players_call(table: Table, target: Fighter) -> None:
    call = table.choose(PlayersCall(target))
    if call is REMOVE:
        body.put_out(target, GONE)
        table.tell(target, "A Player's Call takes {who} out of the fight", rule="TE-B33")
    elif call is LOSE_TURN:
        target.turns_to_forfeit += 1
        table.tell(target, "A Player's Call costs {who} a turn", rule="TE-B33")
    else:
        table.tell(target, "The game master rules on the Player's Call against {who}")


def _profit_by_order(table: Table, action: Action, blow: Blow) -> None:
    """TE-C17, with its switch on."""
    gained = STEP * (blow.target.exposure() - blow.exposure)
    if gained > 0 and not action.check.foiled:
        blow.level = action.check.level_at(blow, gained)
        template = "{} is now more Vulnerable, and at +{} that part is {}"
        table.tell(action.plan.fighter, template, blow.target, gained, LEVELS[blow.level])


def _facts(action: Action) -> int:
    """All that the rest of an action takes from its roll, as one number."""
    facts = 1
    for blow in action.blows:
        level = (blow.level << 1) + (1 if blow.strayed else 0)
        facts = (facts << 21) + int((blow.target.index << 13) + (level << 10) + blow.toughness)
    return facts


def land(table: Table, action: Action) -> None:
    """TE-C17: damage lands first, so that no soak suffers a condition from the same die."""
    plan = action.plan
    if plan.fighter.scene.rules.multi_action_in_order and len(plan.tasks) > 1:
        for blow in action.blows:
            _profit_by_order(table, action, blow)
            _mark(table, plan.fighter, blow)
            _take_effect(table, plan.fighter, blow)
        return
    _land_some(table, action, True)
    _land_some(table, action, False)


def land_together(table: Table, actions: list[Action]) -> None:
    """TE-C12: everyone's damage lands before anyone's conditions."""
    for action in actions:
        _land_some(table, action, True)
    for action in actions:
        _land_some(table, action, False)


def _land_some(table: Table, action: Action, weapons: bool) -> None:
    for index, blow in enumerate(action.blows):
        if (blow.task.attack is not None) == weapons:
            _mark(table, action.plan.fighter, blow)
            if table.minds_stages and not action.plan.tied:
                table.stage("blow", index, _facts(action), blow.task.attack)
            _take_effect(table, action.plan.fighter, blow)


def _mark(table: Table, who: Fighter, blow: Blow) -> None:
    if blow.level and not blow.strayed:
        table.land(who, blow.target)


def _take_effect(table: Table, who: Fighter, blow: Blow) -> None:
    task = blow.task
    if not blow.level or not (blow.target.active or blow.target.fate is KNOCKED_OUT):
        return
    if task.attack is not None:
        _hit(table, who, blow, task.attack)
    elif task.deed is GRAPPLE:
        _grapple(table, who, blow)
    elif task.deed is FIRST_AID:
        body.wake(table, blow.target)
    else:
        _interact(table, blow)


def _has_missed(action: Action, task: Task) -> bool:
    for blow in action.blows:
        if blow.task is task and blow.level:
            return False
    return True


def pay_for_misses(table: Table, action: Action) -> None:
    """TE-B48, TE-B50."""
    who = action.plan.fighter
    for task in action.plan.tasks:
        attack = task.attack
        if attack is None or not (attack.unwieldy or attack.taxing) or not who.active:
            continue
        if _has_missed(action, task):
            if attack.unwieldy:
                body.expose(table, who, VERY, " for missing with an Unwieldy weapon")
            if attack.taxing:
                table.tell(who, "The failed power strains {who}", rule="TE-B50")
                injury.suffer(table, who, 0, who.scene.rules.failed_power_shock)
