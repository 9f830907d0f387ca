"""What range, a burst and aiming do to a shot. Arithmetic only."""

from typing import Final

from mypy_extensions import i64

from fracas.games.gurps.rules.weapons import Mode

MAX_EXTRA_AIM_TURNS: Final = 2

#: GU-B62: the furthest distance for each point of penalty, repeating with every tenfold increase.
_RANGES: Final = [2, 3, 5, 7, 10, 15, 20]
#: GU-B64: the fewest shots for each point of bonus, after which it goes by doublings.
_BURSTS: Final[list[i64]] = [5, 9, 13, 17, 25, 50]


def range_penalty(yards: i64) -> i64:
    if yards < len(_NEAR_PENALTIES):
        return _NEAR_PENALTIES[yards]
    return _range_penalty(yards)


def _range_penalty(yards: i64) -> i64:
    penalty = 0
    scale = 1
    while yards > _RANGES[-1] * scale:
        scale *= 10
        penalty -= 6
    for furthest in _RANGES:
        if yards <= furthest * scale:
            break
        penalty -= 1
    return penalty


_NEAR_PENALTIES: Final = [_range_penalty(yards) for yards in range(100)]


def rapid_fire_bonus(shots: i64) -> i64:
    bonus: i64 = 0
    for fewest in _BURSTS:
        if shots < fewest:
            return bonus
        bonus += 1
    return bonus + int(shots // _BURSTS[-1]).bit_length() - 1


def pellet_mass(mode: Mode, yards: i64) -> i64:
    """GU-B68: how many times over the pellets count when they land as one; otherwise 0."""
    return mode.pellets >> 1 if mode.pellets > 1 and 10 * yards < mode.half_range else 0


def projectiles(mode: Mode, shots: i64, yards: i64) -> i64:
    """GU-B67."""
    return shots if pellet_mass(mode, yards) else shots * mode.pellets


def aim_bonus(mode: Mode, turns: i64, braced: bool, aids_only: bool) -> i64:
    """GU-A08 to A12."""
    steady = mode.accuracy + min(turns - 1, MAX_EXTRA_AIM_TURNS) + i64(braced)
    if aids_only:
        return steady + min(mode.scope, mode.accuracy)
    return min(steady + mode.scope, 2 * mode.accuracy)  # GU-C01: the cap covers the whole sum
