"""The least that a game must supply, for testing the engine alone."""

from hypothesis import settings

from fracas.core.actor import Actor, Billing
from fracas.core.deck import Deck
from fracas.core.effects import Effects
from fracas.core.encounter import Encounter, Entrant, Side
from fracas.core.fight import Fight
from fracas.core.ground import Figure, Ground
from fracas.core.options import Term
from fracas.core.score import ANY_ROLL, Kind
from fracas.core.sheet import Sheet, Switches
from fracas.core.space import Space
from fracas.core.state import Part, Value
from fracas.core.terrain import Deployment
from fracas.core.tracks import Track
from tests import generating

seeded = settings(generating.seeded, max_examples=60)


class ToyKind(Kind):
    pass


ATTACK = ToyKind("attack", under=(ANY_ROLL,))
DEFENSE = ToyKind("defense", under=(ANY_ROLL,))
DODGE = ToyKind("dodge", under=(DEFENSE,))
MOVE = ToyKind("move")


class Stance(Term):
    pass


UPRIGHT, FLAT = Stance("upright"), Stance("flat")


class Grudge(Value):
    def __init__(self, foe, turns):
        self.foe = foe
        self.turns = turns


class Pouch(Part):
    def __init__(self):
        self.stones = 3


class Pawn(Actor):
    def __init__(self, billing, effects):
        super().__init__(billing, effects)
        self.energy = 5
        self.stance = UPRIGHT
        self.grudge = None
        self.cards = []
        self.pouches = [Pouch(), Pouch()]

    def tracks(self):
        return [Track("energy", "Energy", self.energy)]

    def set_track(self, slug, value):
        self.energy = value


class Scuffle(Fight):
    """Ada and Bo against Cy."""

    def __init__(self):
        effects = Effects()
        cast = [("Ada", 0), ("Bo", 0), ("Cy", 1)]
        billings = [Billing(name.lower(), name, i, side) for i, (name, side) in enumerate(cast)]
        super().__init__([Pawn(billing, effects) for billing in billings], effects, Space(), 10)
        self.deck = Deck(["Ace", "King"], [1, 3])


def ground(grid, *sides, distance=5, **battlefield):
    """Each side is a head count, or a list of starting cells."""
    cells = [[None] * side if isinstance(side, int) else side for side in sides]
    entrants = tuple(
        Entrant(f"F{side}-{n}", f"f{side}-{n}", side, Sheet(name="F"), at)
        for side, ats in enumerate(cells)
        for n, at in enumerate(ats)
    )
    named = tuple(Side(str(side)) for side in range(len(sides)))
    encounter = Encounter("toy", "", named, entrants, Switches(), distance, **battlefield)
    made, effects = Ground(Deployment(grid, encounter)), Effects()
    for billing in encounter.billings():
        Figure(billing, effects, made)
    return made


def steps_from(grid, start, passable):
    """The fewest steps to every cell that can be reached, by flooding."""
    steps, queue = {start: 0}, [start]
    for here in queue:
        for cell in (here + step for step in grid.steps):
            if cell not in steps and passable(cell):
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps
