"""All that an outside package needs to add a game or a bot. See docs/extending.md."""

from fracas.core.actor import Actor, Billing
from fracas.core.aftermath import Aftermath, Losses, Rest
from fracas.core.bands import Bands, Lineup
from fracas.core.deck import Deck
from fracas.core.dice import Cuts, Dice, Throw, dice
from fracas.core.effects import TURN_END, TURN_START, Effects
from fracas.core.encounter import Encounter
from fracas.core.errors import InvalidInputError
from fracas.core.fight import Arena, Fight
from fracas.core.game import Game, Vocabulary
from fracas.core.options import Option, Term
from fracas.core.questions import Question, Refusal
from fracas.core.score import Kind, Score
from fracas.core.sheet import Gap, Model, Sheet, Source, Switches, switch
from fracas.core.space import Space
from fracas.core.state import Part, Value
from fracas.core.table import Table
from fracas.core.tactics import RandomTactics, Tactics
from fracas.core.tracks import Track

__all__ = [
    "TURN_END",
    "TURN_START",
    "Actor",
    "Aftermath",
    "Arena",
    "Bands",
    "Billing",
    "Cuts",
    "Deck",
    "Dice",
    "Effects",
    "Encounter",
    "Fight",
    "Game",
    "Gap",
    "InvalidInputError",
    "Kind",
    "Lineup",
    "Losses",
    "Model",
    "Option",
    "Part",
    "Question",
    "RandomTactics",
    "Refusal",
    "Rest",
    "Score",
    "Sheet",
    "Source",
    "Space",
    "Switches",
    "Table",
    "Tactics",
    "Term",
    "Throw",
    "Track",
    "Value",
    "Vocabulary",
    "dice",
    "switch",
]
