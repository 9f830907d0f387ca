"""Team maneuvers (MM-B77, MM-B78)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.questions import Refusal
from fracas.core.table import Table
from fracas.games.d616.rules import derived, focus, pools, stepping_in, support
from fracas.games.d616.rules.offers import Offer, Whom
from fracas.games.d616.rules.stepping_in import KARMA
from fracas.games.d616.state import Fighter
from fracas.games.d616.terms import (
    FOCUS,
    HEALTH,
    TEAM_MANEUVERS,
    TEAM_RECOVERY,
    TEAM_REVIVAL,
    TeamManeuver,
)

RANK_TOO_LOW: Final = Refusal("MM-B77", "the team's average rank is too low for that level")
CANNOT_PAY: Final = Refusal("MM-B77", "fewer than two members can pay for it", firm=True)
NOBODY_LOST: Final = Refusal("MM-B78", "no member is killed or shattered", firm=True)
NO_KARMA: Final = Refusal("MM-B11", "they have no Karma", firm=True)
_SPEND: Final[list[Option]] = [KARMA]
_NOBODY: Final[list[Fighter]] = []
_OFFERED: Final[list[Option]] = list(TEAM_MANEUVERS)
#: MM-B78, in the same order.
_DOES: Final = [
    *("an edge on attacks", "attacks rolled twice", "an M against equal or higher rank"),
    *("DR 2", "DR 4", "DR 8"),
    *("trouble on what is aimed at them", "a free recovery roll", "one of the lost is raised"),
]


def can_pay(member: Fighter, maneuver: TeamManeuver) -> bool:
    return member.karma > 0 or focus.forbids_spending(member, maneuver.cost) is None


class WhichManeuver(Offer):
    """Asked of one member, for the whole team."""

    key: ClassVar[str] = "team"

    def __init__(self, team: list[Fighter]) -> None:
        super().__init__(team[0], _OFFERED)
        self.team = team

    def prompt(self) -> str:
        return "Open the round with the team's one maneuver?"

    def describe(self, option: Option) -> str:
        if not isinstance(option, TeamManeuver):
            return option.label
        does = _DOES[TEAM_MANEUVERS.index(option)]
        return f"{option.style} {option.level} ({does}, for {option.cost} Focus each)"

    def members(self, maneuver: TeamManeuver) -> list[Fighter]:
        return [member for member in self.team if can_pay(member, maneuver)]

    def headcount(self, maneuver: TeamManeuver) -> i64:
        count: i64 = 0
        for member in self.team:
            count += 1 if can_pay(member, maneuver) else 0
        return count

    def refusal(self, option: Option) -> Refusal | None:
        if not isinstance(option, TeamManeuver):
            return None
        if self.headcount(option) < 2:
            return CANNOT_PAY
        if option is TEAM_REVIVAL and not WhomToRevive(self.fighter).candidates():
            return NOBODY_LOST
        ranks_to_spare: i64 = 0
        for member in self.team:
            if can_pay(member, option):
                ranks_to_spare += member.profile.rank - option.rank
        return RANK_TOO_LOW if ranks_to_spare < 0 else None


class WhetherToPayInKarma(Offer):
    key: ClassVar[str] = "pay"

    def __init__(self, fighter: Fighter, maneuver: TeamManeuver) -> None:
        super().__init__(fighter, _SPEND)
        self.maneuver = maneuver

    def prompt(self) -> str:
        return f"Pay for the maneuver with 1 Karma, in place of {self.maneuver.cost} Focus?"


class WhomToRevive(Whom):
    key: ClassVar[str] = "patient"

    def prompt(self) -> str:
        return "Bring whom back?"

    def includes(self, other: Fighter) -> bool:
        return self.fighter.is_teammate(other) and other.beyond_help and not other.gone

    def refusal(self, option: Fighter) -> Refusal | None:
        return None


def open_round(table: Table, fighters: list[Fighter]) -> None:
    asked = _NOBODY
    for leader in fighters:
        if not leader.maneuvered and leader.can_act() and not leader.is_among(asked):
            team = [leader]
            for other in leader.own_side:
                if leader.is_teammate(other) and other.can_act() and not other.maneuvered:
                    team.append(other)
            asked = asked + team if asked else team
            if len(team) > 1:
                _huddle(table, WhichManeuver(team))


def _huddle(table: Table, question: WhichManeuver) -> None:
    if question.headcount(TEAM_MANEUVERS[0]) > 1:
        maneuver = table.choose(question)
        if isinstance(maneuver, TeamManeuver):
            _perform(table, question.fighter, question.members(maneuver), maneuver)


def _pays_in_karma(table: Table, member: Fighter, maneuver: TeamManeuver) -> bool:
    if focus.forbids_spending(member, maneuver.cost) is not None:
        return True
    return member.karma > 0 and table.choose(WhetherToPayInKarma(member, maneuver)) is KARMA


def _perform(table: Table, leader: Fighter, members: list[Fighter], maneuver: TeamManeuver) -> None:
    table.tell(leader, "{who}'s team makes its {}", maneuver)
    for other in leader.own_side:
        other.maneuvered = other.maneuvered or other is leader or leader.is_teammate(other)
    in_karma = [member for member in members if _pays_in_karma(table, member, maneuver)]
    for member in members:
        if member.is_among(in_karma):
            stepping_in.pay_karma(table, member)
        else:
            focus.spend(table, member, maneuver.cost, "the maneuver")
        derived.set_maneuver(member, maneuver)
    if maneuver is TEAM_RECOVERY:
        for member in members:
            if member.harm() or member.focus < member.profile.focus:
                pool = table.choose(support.WhichPool(member, member))
                support.roll_to_recover(table, member, pool)
    elif maneuver is TEAM_REVIVAL:
        lost = table.choose(WhomToRevive(leader))
        for pool in (HEALTH, FOCUS):
            pools.set_level(table, lost, pool, max(0, lost.level(pool)))
