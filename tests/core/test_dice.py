from collections import Counter
from fractions import Fraction

import icepool
import pytest

from fracas.core.dice import Cuts, dice
from fracas.core.errors import InvalidInputError
from fracas.core.seeded import SeededTable
from fracas.core.stream import Stream
from tests.core.toys import ATTACK

# Thirteen six-sided dice take two draws from the stream.
SIZES = [(1, 6), (3, 6), (2, 10), (1, 20), (13, 6), (40, 2)]


@pytest.mark.parametrize(("count", "sides"), SIZES)
def test_a_sum_has_the_distribution_that_icepool_gives(count, sides):
    oracle = count @ icepool.d(sides)
    expected = [(total, Fraction(ways, oracle.denominator())) for total, ways in oracle.items()]
    assert dice(count, sides).outcomes() == expected


@pytest.mark.parametrize(("count", "sides"), SIZES)
def test_every_die_of_a_throw_is_fair(count, sides):
    stream, throws, seen = Stream(1), 2000, Counter()
    for _ in range(throws):
        faces = []
        assert dice(count, sides).throw(stream, faces) == sum(faces)
        seen.update(enumerate(faces))
    expected = throws / sides
    assert set(seen) == {(die, face + 1) for die in range(count) for face in range(sides)}
    assert all(abs(times - expected) < 4.5 * expected**0.5 for times in seen.values())


def test_grades_have_the_chances_that_icepool_gives():
    cuts = Cuts([2, 5, 13, 13, 17])
    oracle = (3 @ icepool.d6).map(lambda total: sum(total >= cut for cut in cuts.thresholds))
    assert cuts.chances(dice(3)) == [oracle.probability(grade) for grade in range(6)]
    assert [cuts.grade(total) for total in (4, 5, 12, 13, 17)] == [1, 2, 2, 4, 5]


@pytest.mark.parametrize(
    ("typed", "faces"), [("9", []), ("3 4 2", [3, 4, 2]), (" 3,4+2 ", [3, 4, 2])]
)
def test_real_dice_are_typed_as_a_total_or_one_by_one(typed, faces):
    throw = dice(3).read(typed)
    assert (throw.outcome, throw.faces) == (9, faces)


@pytest.mark.parametrize("typed", ["2", "19", "3 4", "7 1 1", "0 4 5", "-9", "", "nine", "9.5"])
def test_an_impossible_roll_is_refused(typed):
    with pytest.raises(InvalidInputError):
        dice(3).read(typed)


@pytest.mark.parametrize(("count", "sides"), [*SIZES, (1, 255), (1, 256), (300, 1)])
def test_a_total_that_is_looked_up_is_the_sum_of_the_faces(count, sides):
    unseen, seen = Stream(1), Stream(1)
    for _ in range(300):
        faces = []
        dice(count, sides).throw(seen, faces)
        assert (dice(count, sides).throw(unseen, None), count) == (sum(faces), len(faces))


def test_a_grade_counts_the_thresholds_reached_however_large_the_outcome():
    outcomes = [-4, -3, 4, 5, 30, 31, 32, 39, 40]
    assert [Cuts([-3, 5, 5, 31, 40]).grade(each) for each in outcomes] == [
        0,
        1,
        1,
        3,
        3,
        4,
        4,
        4,
        5,
    ]


def rolls(seed, number, *, listening=False, whims=0):
    table = SeededTable([], seed, number, listening=listening)
    for _ in range(whims):
        table.whim(6)
    return tuple(table.roll(None, ATTACK, dice(3)) for _ in range(20))


def test_neither_listening_nor_bots_disturb_the_dice():
    assert rolls(7, 1) == rolls(7, 1, listening=True) == rolls(7, 1, whims=5)


def test_every_seed_and_fight_has_dice_of_its_own():
    assert len({rolls(seed, number) for seed in range(-2, 3) for number in range(4)}) == 20
