import pytest

from fracas.core.errors import InvalidInputError
from fracas.core.tracks import Track
from fracas.games.gurps.status import CONDITIONS
from tests.games.gurps.drill import (
    MAKE,
    MISS,
    PISTOL,
    RIFLE,
    SHIELD,
    refused,
    spar,
)
from tests.games.gurps.ring import duel, fighter

AUTOMATIC = {**PISTOL, "shots": "8+1(3)"}


def test_the_tracks_are_hp_fp_and_shots():
    fight = spar(AUTOMATIC, st=12, current_fp=7)
    fight.do("ada attack bo", rolls=[MISS])
    assert fight["ada"].tracks() == [
        Track("hp", "HP", 12, 12),
        Track("fp", "FP", 7, 10),
        Track("pistol-shots", "pistol shots", 8, 9),
    ]


def test_what_never_tires_has_no_fp_track():
    assert [track.slug for track in spar(fp=0)["ada"].tracks()] == ["hp"]


def test_a_track_that_is_set_bears_on_the_rules():
    fight = spar(AUTOMATIC)
    for slug, value in (("hp", 3), ("fp", 3), ("pistol-shots", 0)):
        fight["ada"].set_track(slug, value)
    assert fight["ada"].conditions() == ["reeling", "tired"]
    with refused("GU-B69"):
        fight.do("ada attack bo pistol")


@pytest.mark.parametrize(
    ("slug", "value", "message"),
    [
        ("hp", 11, "the most is 10"),
        ("pistol-shots", 10, "the most is 9"),
        ("pistol-shots", -1, "cannot be -1"),
        ("hpp", 1, 'Did you mean "hp"'),
    ],
)
def test_an_impossible_track_is_refused_and_changes_nothing(slug, value, message):
    actor = spar(AUTOMATIC)["ada"]
    before = actor.tracks()
    with pytest.raises(InvalidInputError, match=message):
        actor.set_track(slug, value)
    assert actor.tracks() == before


@pytest.mark.parametrize(
    "slug", [c for c in CONDITIONS if c not in ("standing", "lying-face-down")]
)
def test_every_condition_can_be_given_and_lifted(slug):
    actor = spar()["ada"]
    actor.set_condition(slug, True)
    assert slug in actor.conditions()
    actor.set_condition(slug, False)
    assert slug not in actor.conditions()
    assert (actor.active, actor.dead) == (True, False)


def test_an_unknown_condition_is_refused_with_a_hint():
    with pytest.raises(InvalidInputError, match='Did you mean "stunned"'):
        spar()["ada"].set_condition("stuned", True)


@pytest.mark.parametrize(
    ("given", "lifted"),
    [("kneeling", "prone"), ("dead", "unconscious"), ("mentally-stunned", "stunned")],
)
def test_lifting_one_condition_leaves_another_alone(given, lifted):
    actor = spar()["ada"]
    actor.set_condition(given, True)
    actor.set_condition(lifted, False)
    assert actor.conditions() == [given]


@pytest.mark.parametrize(
    ("fate", "dead"), [("unconscious", False), ("dead", True), ("destroyed", True)]
)
def test_a_fate_puts_a_fighter_out(fate, dead):
    fight = spar()
    fight["ada"].set_condition(fate, True)
    assert (fight["ada"].active, fight["ada"].dead, fight.fight.outcome()) == (False, dead, 1)


def test_someone_brought_round_is_prone_and_empty_handed():
    actor = spar()["ada"]
    actor.set_condition("unconscious", True)
    actor.set_condition("unconscious", False)
    assert (actor.conditions(), actor.notes()) == (["prone"], ["stick on the ground"])


def test_an_arm_marked_crippled_drops_its_weapon():
    actor = spar()["ada"]
    actor.set_condition("crippled-right-arm", True)
    assert actor.notes() == ["stick on the ground"]


def test_a_leg_marked_crippled_cannot_be_run_on():
    actor = spar()["ada"]
    actor.set_condition("crippled-left-leg", True)
    assert actor.conditions() == ["prone", "crippled-left-leg"]


def test_a_shooter_marked_stunned_stops_firing():
    fight = spar({**RIFLE, "rof": 5}, distance=5)
    fight.do("ada suppression-fire target=3,0")
    fight["ada"].set_condition("stunned", True)
    assert "suppressing" not in fight["ada"].notes()


def test_lifting_held_ends_the_hold_on_both_sides():
    fight = duel(fighter("Ada"), fighter("Bo"))
    fight.do("ada attack bo grapple", rolls=[MAKE], bo="no-defense")
    assert (fight["ada"].notes(), fight["bo"].conditions()) == (["holding Bo"], ["held"])
    fight["bo"].set_condition("held", False)
    assert (fight["ada"].notes(), fight["bo"].conditions()) == ([], [])


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("aim bo", "aiming at Bo"),
        ("evaluate bo", "+1 on Bo"),
        ("all-out-defense double", "Double Defense"),
        ("wait foe-attacks", "waiting until a foe starts an attack"),
        ("ready potion", "taking a potion or pill: 1 of 2 s"),
    ],
)
def test_the_notes_say_what_a_fighter_is_about(words, note):
    fight = spar(PISTOL, shield=SHIELD)
    fight.do(f"ada {words}")
    assert fight["ada"].notes() == ["pistol", "shield", note]


def test_shock_is_noted_until_it_has_had_its_turn():
    fight = spar()
    fight.do("bo attack ada", rolls=[MAKE], ada="no-defense")
    assert fight["ada"].notes() == ["stick", "shock -1"]
    fight.do("ada do-nothing")
    assert fight["ada"].notes() == ["stick"]
