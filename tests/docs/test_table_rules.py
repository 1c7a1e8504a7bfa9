"""The examples in the manual work."""

import re

from support.checker import play_out
from support.programs import PROJECT

import fracas
from fracas.table.traits import TRAITS

PAGE = (PROJECT / "docs/table-rules.md").read_text(encoding="utf-8")


def test_the_files_load_and_play(tmp_path):
    examples = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    settings = {}
    for setting, text in zip(("red_army", "creatures", "table"), examples, strict=True):
        settings[setting] = tmp_path / f"{setting}.toml"
        settings[setting].write_text(text, encoding="utf-8")
    game = play_out(fracas.new_game("hunt", 1, settings), 1)
    assert {"Lantern bearer", "Spore pod"} <= {piece.name for piece in game.pieces.values()}


def test_the_position_plays():
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    assert names["game"].pieces["ann"].at == [5.25, 7.125]


def test_every_trait_is_listed_with_its_price():
    for trait in TRAITS.values():
        row = f"| {trait.title} | {'weapon' if trait.on_weapon else 'piece'} | {trait.help} |"
        assert f"{row} +{trait.price}% |" in PAGE or (trait.number and trait.name.title() in PAGE)
