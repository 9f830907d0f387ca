"""Who goes next within a side (TE-A07, TE-A08, TE-A11, TE-C12)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.torg.rules import hands, rolls
from fracas.games.torg.state import Fighter, Scene
from fracas.games.torg.terms import DEXTERITY, FLURRY_CARD, OTHER_ROLL, PASS, Answer

DISPUTE: Final = Answer("dispute", "settle it with Dexterity totals")
EVERYONE: Final = Answer("everyone", "all who have yet to act")
NOBODY_ELSE: Final = Answer("done", "nobody else")

NOT_WAITING: Final = Refusal("TE-A06", "that fighter has no turn to take just now", firm=True)
TAKES_TWO: Final = Refusal("TE-A08", "a dispute takes two", firm=True)


def _is_due(fighter: Fighter) -> bool:
    return fighter.active and fighter.turns_taken < fighter.turns_due


def has_waiting(scene: Scene) -> bool:
    for fighter in scene.members[scene.side]:
        if _is_due(fighter):
            return True
    return False


def waiting(scene: Scene) -> list[Fighter]:
    """Those of the side who may go next: a Flurry's turns wait until all have had their first."""
    ready: list[Fighter] = []
    fewest: i64 = -1
    for fighter in scene.members[scene.side]:
        if _is_due(fighter):
            if fighter.turns_taken < fewest:
                ready.clear()
            if not ready or fighter.turns_taken == fewest:
                fewest = fighter.turns_taken
                ready.append(fighter)
    return ready


class WhoNext(Question[Option]):
    key: ClassVar[str] = "next"

    def __init__(self, ready: list[Fighter]) -> None:
        super().__init__(ready[0])
        self.ready = ready

    def prompt(self) -> str:
        return "Who acts next?"

    def candidates(self) -> list[Option]:
        return [*self.ready[0].scene.fighters, DISPUTE]

    def refusal(self, option: Option) -> Refusal | None:
        for fighter in self.ready:
            if fighter is option:
                return None
        return None if option is DISPUTE else NOT_WAITING

    def default(self) -> Option:
        return self.ready[0]


class WhoDisputes(Question[Option]):
    key: ClassVar[str] = "rival"
    assumed: ClassVar[bool] = True

    def __init__(self, ready: list[Fighter], rivals: list[Fighter]) -> None:
        super().__init__(ready[0])
        self.others = [fighter for fighter in ready if fighter not in rivals]
        self.enough = len(rivals) > 1

    def prompt(self) -> str:
        return "Who is in the dispute?"

    def candidates(self) -> list[Option]:
        return [*self.others, EVERYONE, NOBODY_ELSE]

    def refusal(self, option: Option) -> Refusal | None:
        return TAKES_TWO if option is NOBODY_ELSE and not self.enough else None

    def default(self) -> Option:
        return NOBODY_ELSE if self.enough else EVERYONE


def _dispute(table: Table, ready: list[Fighter]) -> None:
    rivals: list[Fighter] = []
    while len(rivals) < len(ready):
        answer = table.choose(WhoDisputes(ready, rivals))
        if not isinstance(answer, Fighter):
            rivals = ready if answer is EVERYONE else rivals
            break
        rivals.append(answer)
    totals = [
        rolls.generate(table, rival, OTHER_ROLL, DEXTERITY, "{who} vies to act first")
        for rival in rivals
    ]
    for index, rival in enumerate(rivals):
        rival.place = 1 + len([total for total in totals if total > totals[index]])


def first_placed(ready: list[Fighter]) -> list[Fighter]:
    """By a dispute. More than one only for a tie."""
    first: list[Fighter] = []
    for fighter in ready:
        if fighter.place and first and fighter.place < first[0].place:
            first.clear()
        if fighter.place and (not first or fighter.place == first[0].place):
            first.append(fighter)
    return first


def chosen_to_act(table: Table, ready: list[Fighter]) -> Fighter | None:
    """None if a dispute decides it."""
    if len(ready) == 1:
        return ready[0]
    for fighter in ready:
        if fighter.place:
            return None
    answer = table.choose(WhoNext(ready))
    if isinstance(answer, Fighter):
        return answer
    _dispute(table, ready)
    return None


class TakeFlurry(Question[Option]):
    key: ClassVar[str] = "flurry"
    optional: ClassVar[bool] = True

    def prompt(self) -> str:
        return "Play Flurry, for another turn?"

    def candidates(self) -> list[Option]:
        return [PASS, FLURRY_CARD]

    def default(self) -> Option:
        return PASS


def offer_flurries(table: Table, scene: Scene) -> None:
    """TE-B61: once all the heroes have gone, to those who have had no Flurry."""
    for player in scene.players:
        if (
            player.turns_due == 1
            and player.can_play(FLURRY_CARD)
            and table.choose(TakeFlurry(player)) is FLURRY_CARD
        ):
            hands.play(table, player, FLURRY_CARD)
            player.turns_due = 2
