from itertools import pairwise, product

import pytest

from fracas.core.grid import FRONT, HEXES, LEFT, NOWHERE, REAR, RIGHT, SQUARES
from tests.core.toys import steps_from


@pytest.fixture(params=[HEXES, SQUARES], ids=lambda grid: grid.name)
def grid(request):
    return request.param


def around(grid):
    return [grid.cell(column, row) for column in range(-7, 8) for row in range(-7, 8)]


def test_a_cell_keeps_its_column_and_row(grid):
    for name in ("0,0", "-3,7", "5,-9", "9999,-9999"):
        assert grid.cell_name(grid.cell_named(name)) == name
    assert grid.cell_named("grub") == NOWHERE


def test_distance_is_the_fewest_steps(grid):
    cells, start = set(around(grid)), grid.cell(1, -1)
    assert steps_from(grid, start, cells.__contains__) == {
        c: grid.distance(start, c) for c in cells
    }


def test_a_step_in_the_direction_of_a_cell_gets_closer(grid):
    start = grid.cell(0, 0)
    for end in set(around(grid)) - {start}:
        there = grid.direction(start, end)
        assert grid.distance(start + grid.steps[there], end) == grid.distance(start, end) - 1
        assert grid.turns(there, grid.direction(end, start)) == grid.directions // 2


def test_near_cells_are_measured_as_far_ones_in_the_same_line_are(grid):
    """The near ones are looked up in tables, whose edges these cross."""
    start = grid.cell(3, -5)
    for column, row in product(range(-19, 20), repeat=2):
        near = grid.cell(3 + column, row - 5)
        far = start + 50 * (near - start)
        assert 50 * grid.distance(start, near) == grid.distance(start, far)
        assert grid.direction(start, near) == grid.direction(start, far)
        for facing in range(grid.directions):
            assert grid.arc(start, facing, near) == grid.arc(start, facing, far)


def test_a_step_straight_away_from_a_cell_gets_further(grid):
    threat = grid.cell(0, 0)
    for here in set(around(grid)) - {threat}:
        there = grid.neighbor(here, grid.direction(threat, here))
        assert grid.distance(threat, there) == grid.distance(threat, here) + 1


def test_a_line_runs_from_end_to_end_without_a_gap(grid):
    start = grid.cell(0, 1)
    for end in set(around(grid)) - {start}:
        length = grid.distance(start, end)
        line = [grid.along(start, end, part, length) for part in range(length + 1)]
        assert (line[0], line[-1]) == (start, end)
        assert all(b - a in grid.steps for a, b in pairwise(line))


def test_odd_rows_of_hexes_sit_to_the_right():
    neighbors = [HEXES.cell_name(HEXES.cell(2, 1) + step) for step in HEXES.steps]
    assert neighbors == ["3,1", "3,2", "2,2", "1,1", "2,0", "3,0"]


@pytest.mark.parametrize("out", [1, 4])
@pytest.mark.parametrize("facing", range(6))
def test_a_hex_has_three_fronts_two_sides_and_a_rear(facing, out):
    here = HEXES.cell(0, 0)
    cells = [here + out * HEXES.steps[HEXES.turned(facing, turn)] for turn in range(6)]
    arcs = [HEXES.arc(here, facing, cell) for cell in cells]
    assert arcs == [FRONT, FRONT, RIGHT, REAR, LEFT, FRONT]
