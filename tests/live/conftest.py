"""Bluff, a tiny game with all that a live table must handle and no real game has in so few lines.

Everyone declares in secret, then acts in order. A strike hits on a d6 of 4 or more. Before it is
rolled, the target and their friends may each spend a card from a hidden hand to jinx it by 2.
"""

from types import SimpleNamespace

import pytest

from fracas.core import game as registry
from fracas.core.actor import Actor
from fracas.core.bands import Bands, Lineup
from fracas.core.deck import Deck
from fracas.core.dice import dice
from fracas.core.effects import Effects
from fracas.core.fight import Arena, Fight
from fracas.core.game import Game, Vocabulary
from fracas.core.options import Option
from fracas.core.questions import Question
from fracas.core.score import ANY_ROLL, Kind
from fracas.core.sheet import Sheet, Switches
from fracas.core.table import Declaration
from fracas.core.tactics import RandomTactics, Tactics
from fracas.core.tracks import Track
from fracas.files import encounter_from_data
from fracas.live import LiveFight
from fracas.live.phrases import read_edit

STRIKE_ROLL = Kind("bluff-strike", "strike", under=(ANY_ROLL,))
DEAL = Kind("bluff-deal", "deal", secret=True)
STRIKE, REST, PASS, JINX = (Option(slug) for slug in ("strike", "rest", "pass", "jinx"))
CARDS = ["Ace", "Bell", "Crow", "Drum", "Eel", "Fox"]
BANDS = ("near", "far")


class Player(Actor):
    def __init__(self, billing, effects):
        super().__init__(billing, effects)
        self.hp = 3
        self.cards = []

    def harm(self):
        return 3 - self.hp

    def tracks(self):
        return [Track("hp", "HP", self.hp, 3)]

    def conditions(self):
        return []

    def hand(self):
        return [CARDS[card] for card in self.cards]


class Listed(Question):
    def __init__(self, who, options):
        super().__init__(who)
        self.listed = options

    def prompt(self):
        return f"Which {self.key}?"

    def candidates(self):
        return self.listed


class WhichDeed(Listed):
    key = "deed"


class WhichTarget(Listed):
    key = "target"


class WhetherToJinx(Listed):
    key = "jinx"
    optional = secret = True


class Intention(Declaration):
    def __init__(self, player, foes):
        self.player, self.foes, self.target = player, foes, None

    def declare(self, table):
        if table.choose(WhichDeed(self.player, [REST, STRIKE])) is STRIKE:
            self.target = table.choose(WhichTarget(self.player, self.foes))


class BluffFight(Fight):
    def __init__(self, encounter):
        effects, billings = Effects(), encounter.billings()
        players = [Player(billing, effects) for billing in billings]
        super().__init__(players, effects, Bands(Lineup(BANDS, billings, 0)), encounter.max_rounds)
        self.deck = Deck(CARDS, [1] * len(CARDS))

    def step(self, table):
        standing = [player for player in self.actors if player.active]
        if self.deck.size == len(CARDS):
            for player in standing:
                player.cards.append(table.draw(player, DEAL, self.deck))
                table.tell(player, "{who} is dealt the {}", player.hand()[0], secret=True)
            return
        table.begin_round("Round", self.round)
        plans = [Intention(p, [foe for foe in standing if foe.side != p.side]) for p in standing]
        table.together(plans)
        for plan in plans:
            if plan.target and plan.player.active:
                self.strike(table, plan.player, plan.target)
        self.abandon(table)

    def abandon(self, table):
        self.round += 1

    def strike(self, table, player, target):
        table.begin_turn(player)
        table.attack(player, target)
        score = table.score(player, STRIKE_ROLL, 0)
        for friend in self.actors:
            may = friend.side == target.side and friend.cards
            if may and table.choose(WhetherToJinx(friend, [PASS, JINX])) is JINX:
                table.tell(friend, "{who} jinxes it with the {}", CARDS[friend.cards.pop()])
                score.add(-2, "jinx")
        hit = table.roll(player, STRIKE_ROLL, dice(1)) + score.total >= 4
        table.report(player, score, "a hit" if hit else "a miss", "{who} strikes {}", target)
        if hit:
            table.land(player, target)
            self.wound(table, target, 1, [])
        table.settled()

    def wound(self, table, actor, amount, words):
        actor.hp -= amount
        actor.active = actor.hp > 0


class BluffArena(Arena):
    def __init__(self, encounter):
        self.encounter = encounter

    def start(self):
        return BluffFight(self.encounter)


class Bluff(Game):
    slug, title = "bluff", "Bluff"
    words = Vocabulary(round="round", harm="HP", bands=BANDS)
    default_distance = "near"
    sheet, switches = Sheet, Switches
    tactics = {"random": RandomTactics, "simple": Tactics, "skilled": Tactics}  # noqa: RUF012

    def read(self, source):
        return None

    def prepare(self, encounter):
        return BluffArena(encounter)


@pytest.fixture
def bluff(monkeypatch):
    """Starts a fight of Ann and Bo against Cy and Di."""
    games = {**registry._registered(), "bluff": SimpleNamespace(name="bluff", load=Bluff)}
    monkeypatch.setattr(registry, "_registered", lambda: games)
    sides = [
        {"name": name, "fighter": [{"name": fighter} for fighter in fighters]}
        for name, fighters in (("Us", ("Ann", "Bo")), ("Them", ("Cy", "Di")))
    ]
    encounter = encounter_from_data({"game": "bluff", "side": sides}, name="Bluff")
    return lambda **how: LiveFight.start(encounter, **{"seed": 1, **how})


@pytest.fixture(scope="session")
def brawl():
    """Starts GURPS with two heroes against three orcs, all within reach of Ada."""

    def fighter(name, speed, at, **more):
        weapons = [{"name": "Sword", "skill": 14, "damage": "2d cut", "reach": "1"}]
        scores = {"st": 12, "dx": 12, "iq": 10, "ht": 12, "hp": 12, "speed": speed}
        return {"name": name, **scores, "weapons": weapons, **({"at": at} if at else {}), **more}

    def start(*, mapless=False, **how):
        def at(*cells):
            return None if mapless else list(cells)

        party = [fighter("Ada", 8, at(4, 2)), fighter("Bo", 4, at(0, 2))]
        orcs = [fighter("Orc", 6, at([5, 2], [4, 1], [4, 3]), count=3)]
        data = {
            "game": "gurps",
            "side": [
                {"name": "Party", "fighter": party},
                {"name": "Orcs", "tactics": "simple", "fighter": orcs},
            ],
            **({"mapless": True} if mapless else {"map": ["." * 12] * 5}),
        }
        return LiveFight.start(encounter_from_data(data, name="Brawl"), **{"seed": 1, **how})

    return start


class Table:
    """Plays a live fight in words, as a game master would."""

    def __init__(self, live):
        self.live = live

    @property
    def ask(self):
        return self.live.view().asks[0]

    @property
    def asked(self):
        return [(ask.fighter, ask.key) for ask in self.live.view().asks]

    def __getitem__(self, slug):
        return next(each for each in self.live.view().fighters if each.slug == slug)

    def hp(self, slug):
        return self[slug].tracks[0].value

    def say(self, *commands, **how):
        """Gives what the last command brought about, as text."""
        for words in commands:
            update = self.live.answer(self.ask.id, words, **how)
        return told(update)

    def rule(self, *phrases):
        for phrase in phrases:
            update = self.live.edit(read_edit(self.live, phrase))
        return told(update)

    @property
    def log(self):
        return "\n".join(str(line) for line in self.live.log())


def told(update):
    return "\n".join([*map(str, update.lines), *update.notices])


@pytest.fixture(scope="session")
def table():
    return Table
