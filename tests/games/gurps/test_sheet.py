import pytest

from fracas.core.errors import InvalidInputError
from tests.games.gurps.ring import SWORD, duel, fighter


def sword(**changes):
    return {"weapons": [SWORD | changes]}


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (sword(damage="2d+1 cutt"), ["damage", 'no damage type "cutt"', 'Did you mean "cut"?']),
        (sword(reach="far"), ["reach", '"far" is not a reach']),
        (sword(parry=-1), ["parry_modifier"]),
        (sword(st="big"), ['"big" is not a minimum ST']),
        (sword(range="10/20"), ["both a reach and a range"]),
        (sword(acc=2), ['"acc" but no range']),
        (sword(quality="fin"), ["quality", "fine"]),
        (sword(skill="Brodsword") | {"skills": {"Broadsword": 12}}, ['Did you mean "Broadsword"?']),
        (sword(skill="Axe"), ['unlisted skill "Axe"', "give a number"]),
        ({"dr": {"torsoe": 2}}, ['no location "torsoe"', 'Did you mean "torso"?']),
        ({"dr": "4/2"}, ["depends on the armor"]),
        ({"dr": -1}, ['"-1" is not a DR']),
        ({"st": 10_000}, ["ST 10,000 is too much", "1,001 dice"]),
        (sword(reach=None, range="x2000000"), ["at ST 10", "9,999,999 yards"]),
        (sword(ammo=10**20), ["ammo", "1,000,000"]),
        ({"current_hp": -(10**20)}, ["current_hp", "10,000,000"]),
        ({"hp": 0}, ["hp", "1"]),
        ({"current_hp": 11}, ["current_hp is 11", "to 10"]),
        ({"current_fp": -10}, ["current_fp is -10", "from -9"]),
        ({"shield": {"skill": 12}}, ["shield", "db"]),
        ({"dodg": 9}, ['Did you mean "dodge"?']),
    ],
)
def test_a_bad_sheet_names_the_fighter_and_the_cause(sheet, words):
    with pytest.raises(InvalidInputError) as caught:
        duel(fighter("Ada"), fighter("Grub", **sheet))
    for expected in ['"Grub"', *words]:
        assert expected in str(caught.value)
