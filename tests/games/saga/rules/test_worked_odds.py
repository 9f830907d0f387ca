from fractions import Fraction

import pytest

from fracas.analysis.odds import action_odds
from fracas.cli.play.captions import caption
from fracas.files import prepare
from fracas.games.saga.game import GAME
from fracas.games.saga.rules.cards import card_named
from fracas.testing import rule
from tests.games.saga.table import Game, ada, bo, encounter, grub, mog, power


def odds(command, *args, prepared=None, **options):
    setup = encounter(*args, **options)
    game = Game(prepare(setup).start())
    if prepared:
        prepared(game)
    result = action_odds(game.fight, GAME.bots(setup), command)
    assert not result.samples
    return result


def test_the_alley_shoot_out():
    result = odds("ada attack grub s6", ada(), grub())
    assert result.success == Fraction(18, 31)
    assert result.harm == {0: Fraction(13, 31), 11: Fraction(18, 31)}


def test_an_allys_hand_counts_among_the_unseen_cards():
    heroes = [ada(), bo(hand=["S1", "A1", "I1"])]
    assert odds("ada attack grub s6", heroes, grub()).success == Fraction(18, 31)


@rule("SA-D08")
@pytest.mark.parametrize(
    ("distance", "aimed", "chance"),
    [
        ("firing", True, "1910/2093"),
        ("firing", False, "3721/9660"),
        ("striking", False, "4642333/40980940"),
    ],
)
def test_a_shot_with_a_trump_chain(distance, aimed, chance):
    def under_an_i5(game):
        if aimed:
            game.do("ada aim grub")
        game.fight.fate.card = card_named("I5")
        game.fight.fate.deck.remove(card_named("I5"))

    result = odds(
        "ada attack grub pistol a4", ada(), grub(agility=9), distance, prepared=under_an_i5
    )
    assert (result.success, result.unresolved) == (Fraction(chance), 0)


@rule("SA-D09")
def test_closing_over_all_narrators_cards():
    hero = ada(agility=8, current_cards=1, hand=["S7"])
    assert odds("ada close grub s7", hero, grub(agility=6), "visual").success == Fraction(56, 95)


def dabbles(magic, prepared=None):
    """A character's force field cannot fail once the spell has not fizzled."""
    dabbler = grub(powers=[power("Magic", magic)])
    return odds("grub force field", ada(hand=[]), dabbler, spell_rating=0, prepared=prepared)


@rule("SA-D01")
@pytest.mark.parametrize(
    ("magic", "chance"),
    list(
        enumerate(
            ["91/96", "43/48", "19/24", "29/48", "5/12", "11/48", "1/8", "1/16", "1/96", "0"], 1
        )
    ),
)
def test_the_chance_of_a_fizzle(magic, chance):
    def card_up(game):
        game.fight.fate.card = card_named("I5")  # All 96 are still to be drawn.

    assert 1 - dabbles(magic, card_up).success == Fraction(chance)


@rule("SA-D02")
def test_the_chance_of_a_fizzle_goes_by_the_cards_that_are_out():
    def five_out(game):
        for name in ("W9", "D8", "A7", "I7", "S2"):
            game.fight.fate.deck.remove(card_named(name))
        game.fight.fate.card = card_named("S2")

    assert 1 - dabbles(6, five_out).success == Fraction(18, 91)


def test_whatever_is_drawn_after_a_trump_chain_is_never_called_exact():
    """The deck is so small that size alone would never call for sampling."""
    hero = ada(skills=["Ambidexterity"], current_cards=1, hand=["A4"])
    setup = encounter(hero, [grub(agility=0, health=1), mog(health=1)], pushing=False)
    played = prepare(setup).start()
    played.fate.card = card_named("I1")
    few = [card_named(name) for name in ("A1", "A2", "S1", "W1", "D1")]
    played.fate.deck.copies[:] = map(few.count, range(len(played.fate.deck.copies)))
    played.fate.deck.size = len(few)
    result = action_odds(played, GAME.bots(setup), "ada double grub mog a4", budget=50_000)
    assert (result.success, result.success_sampled) == (1, False)
    assert result.as_json()["exact"] is False


def test_a_move_is_not_said_to_wound():
    closing = odds("ada close grub s6", ada(), grub())
    assert caption(closing, "wounds") == "58.1% to land on Grub"
