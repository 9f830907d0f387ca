"""A coin picks the side that starts. A fighter hits, for 1 HP, on a d6 of their skill or less."""

from typing import Literal

from pydantic import Field

from fracas.core.actor import Actor
from fracas.core.aftermath import Aftermath
from fracas.core.dice import dice
from fracas.core.effects import Effects
from fracas.core.fight import Arena, Fight
from fracas.core.game import Game, Vocabulary
from fracas.core.options import Term
from fracas.core.questions import Question
from fracas.core.score import Kind
from fracas.core.sheet import Model, Sheet, Switches, switch
from fracas.core.space import Space
from fracas.core.tactics import RandomTactics, Tactics
from fracas.core.tracks import Track

ROLL = Kind("toy-roll")
STRIKE, REST = Term("strike"), Term("rest")


class ToySheet(Sheet):
    skill: int = 3
    hp: int | None = None

    def completed(self):
        return self.model_copy(update={"hp": self.hp or 1})

    def summary(self):
        return [("Stats", f"skill {self.skill}"), ("Stats", f"HP {self.hp}")]


class ToySwitches(Switches):
    first_side_starts: bool = switch(False, "TY-C01", "No coin is tossed")
    deadly: int = switch(1, "TY-A02", "A felling roll this low kills", assumed=True, ge=0, le=6)


class ToySetting(Model):
    weather: Literal["dry", "wet"] = Field(default="dry", description="It changes nothing")


class Fighter(Actor):
    FIXED = ("sheet",)

    def __init__(self, billing, effects, sheet):
        super().__init__(billing, effects)
        self.sheet = sheet
        self.hp = sheet.hp

    def harm(self):
        return self.sheet.hp - self.hp

    def tracks(self):
        return [Track("hp", "HP", self.hp, self.sheet.hp)]

    def conditions(self):
        return []


class WhatToDo(Question):
    key = "action"

    def prompt(self):
        return "Do what?"

    def candidates(self):
        return [STRIKE, REST]


class Room(Space):
    def gap(self, a, b):
        return "1"


class ToyFight(Fight):
    FIXED = ("rules",)

    def __init__(self, encounter):
        effects = Effects()
        pairs = zip(encounter.billings(), encounter.entrants, strict=True)
        fighters = [Fighter(billing, effects, e.sheet.completed()) for billing, e in pairs]
        super().__init__(fighters, effects, Room(), encounter.max_rounds)
        self.rules = encounter.rules
        self.starter = 0 if self.rules.first_side_starts else None
        self.misses = 0

    def counters(self):
        return [self.misses]

    def step(self, table):
        if self.starter is None:
            self.starter = table.roll(None, ROLL, dice(1, 2)) - 1
        table.begin_round("Round", self.round)
        for fighter in sorted(self.actors, key=lambda actor: actor.side != self.starter):
            foes = [foe for foe in self.actors if foe.active and foe.side != fighter.side]
            if fighter.active and foes:
                table.begin_turn(fighter)
                if table.choose(WhatToDo(fighter)) is STRIKE:
                    self.strike(table, fighter, foes[0])
        if len({actor.side for actor in self.actors if actor.active}) > 1:
            self.round += 1

    def dismiss(self, table, actor):
        actor.active = False

    def strike(self, table, fighter, foe):
        table.attack(fighter, foe)
        score = table.score(fighter, ROLL, fighter.sheet.skill)
        rolled = table.roll(fighter, ROLL, dice(1))
        hit = rolled <= score.total
        table.report(fighter, score, "a hit" if hit else "a miss", "{who} strikes at {}", foe)
        self.misses += not hit
        foe.hp -= hit
        if not foe.hp:
            foe.active, foe.dead = False, rolled <= self.rules.deadly


class ToyArena(Arena):
    def __init__(self, encounter):
        self.encounter = encounter

    def start(self):
        return ToyFight(self.encounter)


class ToyAftermath(Aftermath):
    def losses(self, fighter):
        return {"hp": fighter.harm(), "dead": fighter.dead}

    def lay_on(self, fighter, losses):
        fighter.hp, fighter.dead = max(0, fighter.sheet.hp - losses["hp"]), losses["dead"]
        fighter.active = fighter.hp > 0

    def rest(self, table, fighters, rest):
        for fighter in fighters:
            if rest != "none" and fighter.harm() and not fighter.dead:
                fighter.hp = fighter.hp + 1 if rest == "breather" else fighter.sheet.hp
                fighter.active = True
                table.tell(fighter, "{who} heals to {}", fighter.hp)

    def describe(self, rest, rules):
        return {"none": "Nothing heals.", "breather": "1 HP heals.", "rest": "All heals."}[rest]


class Toy(Game):
    slug = "toy"
    title = "Toy"
    words = Vocabulary(round="round", harm="HP", unit="pace")
    default_distance = 1
    sheet = ToySheet
    switches = ToySwitches
    setting = ToySetting
    tactics = {"random": RandomTactics, "simple": Tactics, "skilled": Tactics}  # noqa: RUF012
    aftermath = ToyAftermath()
    counters = ("Misses",)

    def read(self, source):
        return None

    def prepare(self, encounter):
        return ToyArena(encounter)


GAME = Toy()
