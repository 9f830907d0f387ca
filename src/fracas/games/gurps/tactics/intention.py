"""What a bot has settled on for one turn."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.games.gurps.state import Fighter
from fracas.games.gurps.tactics.matchup import Matchup, Situation
from fracas.games.gurps.terms import Maneuver


@mypyc_attr(acyclic=True)
class Intention:
    """Whom a fighter means to go for this turn, and with what."""

    def __init__(self, fighter: Fighter, target: Fighter | None, matchup: Matchup | None) -> None:
        self.fighter: Final = fighter
        self.take: Final = fighter.scene.takes
        self.target = target
        self.matchup = matchup
        #: The maneuver in which that attack, or aiming it, has been found to be legal, if any.
        self.legal_in: Maneuver | None = None
        #: Its skill in that maneuver, before any move.
        self.level: i64 = 0
        #: How things stood for that attack, if the bot has looked.
        self.facts: Situation | None = None


class Memory:
    """A bot's latest intention."""

    def __init__(self) -> None:
        self.latest: Intention | None = None

    def kept(self, fighter: Fighter) -> Intention | None:
        """The fighter's intention, if one has been made and nothing has happened since."""
        kept = self.latest
        fresh = kept is not None and kept.fighter is fighter and kept.take == fighter.scene.takes
        return kept if fresh else None
