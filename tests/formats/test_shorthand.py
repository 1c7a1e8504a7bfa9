import pytest

from fracas.core.errors import BadInput
from fracas.formats import grid, shorthand


def powers(text):
    return [click["powers"] for click in shorthand.read(text)]


def test_colours_initials_beginnings_and_dittos():
    assert powers("8 GREY 10 bcf 17 tough 3\n\n7= 9 16= 2rce\n6 9 15 blue 1 =") == [
        ["running_shot", "blades_claws_fangs", "toughness"],
        ["running_shot", "toughness", "ranged_combat_expert"],
        ["barrier", "ranged_combat_expert"],
    ]


def test_a_word_means_a_power_of_the_value_before_it():
    assert powers("8 9 ss 16 ss 2") == [["super_strength", "super_senses"]]


@pytest.mark.parametrize("power", grid.DIAL_POWERS + grid.COMBAT_SYMBOLS)
def test_what_is_written_reads_back(power):
    click = grid.Click(speed=8, attack=9, defense=16, damage=0, powers=[power])
    assert [grid.Click(**one) for one in shorthand.read(shorthand.write([click]))] == [click]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("8 9 16 2\n8 9 16", "Click 2: give speed, attack, defense and damage"),
        ("red 8 9 16 2", "Click 1: give speed"),
        ("8 9 16 inv 2", "could be Inv.* or Inv"),
        ("8 tough 9 16 2", "'tough' is no speed power"),
        (" ", "Type the first click"),
    ],
)
def test_mistakes_name_the_click(text, error):
    with pytest.raises(BadInput, match=error):
        shorthand.read(text)
