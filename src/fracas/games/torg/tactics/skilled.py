"""`skilled` takes Approved Actions, sets foes up for its friends, and spends when it pays."""

from typing import Any, Final

from mypy_extensions import i64

from fracas.core import pursuit
from fracas.core.options import Option
from fracas.core.questions import Question
from fracas.core.table import Table
from fracas.core.tactics import Tactics
from fracas.games.torg.rules import cards, hands
from fracas.games.torg.rules.choices import (
    WhatElse,
    WhichAction,
    WhichPloy,
    WhichSpot,
    WhichStyle,
    WhichWeapon,
    Whom,
    also_do,
)
from fracas.games.torg.rules.defense import Defend
from fracas.games.torg.rules.moves import RelativeTo, WhenToMove, WhereTo, WhichPace
from fracas.games.torg.rules.order import WhoNext
from fracas.games.torg.rules.plan import Plan, Task
from fracas.games.torg.state import Fighter
from fracas.games.torg.tactics import (
    footwork,
    objectives,
    planning,
    reactions,
    simple,
    spending,
    worth,
)
from fracas.games.torg.tactics.worth import WORTHLESS, Prospect
from fracas.games.torg.terms import (
    ATTACK,
    DEFEND,
    DISENGAGE,
    EXPOSE,
    FIRST_AID,
    GO_ALL_IN,
    KNOCKED_OUT,
    MOVE,
    PLAY,
    ROMANCE,
    STYMIE,
    Deed,
)

#: An action worth less than each of these gives way to it.
_FIRST_AID_WORTH: Final = 220
_RELOADING_WORTH: Final = 200
_DISENGAGING_WORTH: Final = 100
_CLOSING_WORTH: Final = 30


def _eagerness(fighter: Fighter) -> i64:
    """Talkers go first, to set up the rest; shooters next, before a melee blocks their aim."""
    return fighter.profile.wiles + (2 if fighter.profile.main.ranged else 0)


def _first_to_go(ready: list[Fighter]) -> Fighter:
    best = ready[0]
    most: i64 = -1000
    for fighter in ready:
        eagerness = _eagerness(fighter)
        if eagerness > most:
            best, most = fighter, eagerness
    return best


def _can_wake_someone(plan: Plan) -> bool:
    for ally in plan.fighter.team:
        if ally.fate is KNOCKED_OUT and plan.forbids_target(FIRST_AID, ally) is None:
            return True
    return False


def _something_better(plan: Plan, idea: Prospect | None) -> Deed | None:
    """Than the best attack of either sort, if that is a poor one."""
    fighter = plan.fighter
    value: i64 = -1
    if idea is not None:
        value = idea.value
    if fighter.dying:
        return None
    if value < _FIRST_AID_WORTH and _can_wake_someone(plan):
        return FIRST_AID
    if value < _DISENGAGING_WORTH and footwork.frees_a_long_gun(plan):
        return DISENGAGE
    if idea is None or (value < _CLOSING_WORTH and footwork.is_too_far(fighter)):
        return MOVE if fighter.defending or plan.disengaged else DEFEND
    return None


def _purposeful(question: Question[Any]) -> Option | None:
    if isinstance(question, Defend):
        return DEFEND if question.attack and objectives.defends(question.fighter) else None
    if isinstance(question, RelativeTo):
        fighter = question.fighter
        return None if pursuit.stands_ground(fighter) else objectives.quarry(fighter)
    return objectives.moving(question, True)


class Skilled(Tactics):
    def __init__(self) -> None:
        #: The last thing sized up. It holds for its own plan, and is what asking afresh would give.
        self._idea: Prospect | None = None
        #: How many tasks the plan had when that was the best of its deed, or -1 if it never was.
        self._best_after: i64 = -1

    def answer(self, question: Question[Any], table: Table) -> Option | None:
        if question.who.aims is not None and (wish := _purposeful(question)) is not None:
            return wish
        if isinstance(question, Defend):
            return None  # With no objective to last for, an action is worth more.
        if isinstance(question, WhoNext):
            return table.vouch(_first_to_go(question.ready))
        if isinstance(question, WhichAction):
            return self._action(table, question.plan)
        if isinstance(question, Whom):
            idea = self._idea_for(question.plan, question.deed)
            return None if idea is None else table.vouch(idea.target)
        if isinstance(question, WhichWeapon):
            idea = self._idea_for(question.plan, ATTACK)
            if idea is None or idea.target is not question.target:
                idea = planning.best_weapon(question.plan, question.target)
            return None if idea is None or idea.attack is None else table.vouch(idea.attack)
        if isinstance(question, WhichStyle):
            attack = question.task.attack
            if attack is None or attack.plainest is attack.boldest:
                return None
            prospect = self._prospect_of(question.plan, question.task)
            return table.vouch(planning.best_style(prospect, attack))
        if isinstance(question, WhichSpot):
            prospect = self._prospect_of(question.plan, question.task)
            return planning.best_spot(question.task, prospect)
        if isinstance(question, WhatElse):
            return self._addition(table, question)
        if isinstance(question, WhereTo):
            return footwork.heading(question.plan)
        reaction = reactions.react(question, table)
        return _refine(question) if reaction is None else reaction

    def _prospect_of(self, plan: Plan, task: Task) -> Prospect:
        idea = self._recall(plan, task.deed)
        if idea is None or idea.target is not task.targets[0] or idea.attack is not task.attack:
            idea = worth.size_up(plan, task.deed, task.targets[0], task.attack)
            self._idea, self._best_after = idea, -1
        return idea

    def _recall(self, plan: Plan, deed: Deed) -> Prospect | None:
        idea = self._idea
        if idea is not None and idea.plan is plan and idea.cell == plan.cell and idea.deed is deed:
            return idea
        return None

    def _adopt(self, plan: Plan, idea: Prospect | None) -> None:
        self._idea, self._best_after = idea, len(plan.tasks)

    def _action(self, table: Table, plan: Plan) -> Deed | None:
        fighter = plan.fighter
        if fighter.is_player and not plan.tied and not plan.disengaged:
            if spending.card_to_play(fighter) is not None:
                return table.vouch(PLAY)
            if spending.wants_critical_moment(fighter):
                return GO_ALL_IN
        if (fighter.action_spent and not fighter.dying) or fighter.held_by is not None:
            return None
        idea = planning.best_idea(plan)
        self._adopt(plan, idea)
        chore = simple.chore_for(fighter)
        if chore is not None and (idea is None or idea.value < _RELOADING_WORTH):
            return chore
        if fighter.aims is not None and (deed := objectives.skilled_action(plan, idea)) is not None:
            return deed
        if (deed := _something_better(plan, idea)) is not None or idea is None:
            return deed
        return table.vouch(idea.deed)

    def _addition(self, table: Table, question: WhatElse) -> Option | None:
        """It adds one thing at most."""
        plan, task = question.plan, question.task
        if len(plan.tasks) > 1 or len(task.targets) > 1:
            return None
        idea = planning.best_addition(question, self._prospect_of(plan, task))
        if idea is None:
            return None
        if isinstance(idea, Fighter):
            return table.vouch(idea.also_at())
        self._adopt(plan, idea)
        return table.vouch(also_do(idea.deed))

    def _idea_for(self, plan: Plan, deed: Deed) -> Prospect | None:
        idea = self._recall(plan, deed)
        if idea is None or self._best_after != len(plan.tasks):
            if deed is ATTACK:
                idea = planning.best_attack(plan)
            else:
                idea = planning.best_interaction(plan, deed, WORTHLESS)
            self._adopt(plan, idea)
        return idea


def _refine(question: Question[Any]) -> Option | None:
    """The lesser parts of a declaration, and of a card's play."""
    if isinstance(question, WhenToMove):
        return footwork.moment(question.plan)
    if isinstance(question, WhichPace):
        return footwork.pace(question.plan)
    if isinstance(question, WhichPloy):
        fighter, target = question.plan.fighter, question.task.targets[0]
        exposes = worth.exposing_worth(fighter, target) > worth.stymying_worth(target)
        return EXPOSE if exposes else STYMIE
    if isinstance(question, cards.WhichCard):
        return spending.card_to_play(question.fighter)
    if isinstance(question, cards.WhichCardToLend):
        return spending.best_in_hand(question.fighter)
    if isinstance(question, hands.FromHand) and not question.optional:
        return spending.worst_in_hand(question.fighter)
    if isinstance(question, cards.WhichOne):
        return spending.neediest(question.eligible)
    if isinstance(question, cards.WhichBoon) and question.card is ROMANCE:
        return cards.SUBPLOT
    return None
