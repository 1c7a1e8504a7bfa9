"""Cards and pictures outside any game, drawn by the table's own renderers."""

from markupsafe import Markup

from fracas.core.documents import Document
from fracas.core.setup import Setup
from fracas.draw import painter_for
from fracas.draw.painter import Marks
from fracas.formats import grid, table
from fracas.formats.assembly import assemble
from fracas.formats.checking import checked
from fracas.formats.scenario import Scenario
from fracas.grid.powers import POWERS
from fracas.web.cards import card
from fracas.web.looks import look_for


def _stage(document: Document) -> Setup:
    bare = {"deployment": None, "sides": {"owner": {"actions": 1}}}
    return assemble(checked(Scenario, bare | document, "library"))


def _cards(document: Document) -> list[Markup]:
    battle = _stage(document).new_battle()
    pieces = [battle.muster(profile, 0) for profile in battle.setup.profiles]
    return [card(look_for(battle), piece, in_game=False) for piece in pieces]


def figure_card(figure: grid.Figure) -> Markup:
    return _cards({"rules": "grid", "map": {"map": ["."]}, "figures": {"figure": figure}})[0]


def army_cards(army: table.Army) -> list[tuple[int, Markup]]:
    """Each with how many of it the army has."""
    pieces = {f"p{n}": troop.model_dump(exclude={"count"}) for n, troop in enumerate(army.pieces)}
    cards = _cards({"rules": "table", "table": {"size": (12, 12)}, "pieces": pieces})
    return [(troop.count, drawn) for troop, drawn in zip(army.pieces, cards, strict=True)]


def map_picture(board: grid.Map) -> Markup:
    return painter_for(_stage({"rules": "grid", "map": board}).new_battle()).picture(Marks())


def later_powers(figure: grid.Figure) -> list[Document]:
    """Those that the first click lacks, with the clicks that have them."""
    clicks: dict[str, list[int]] = {}
    for number, click in enumerate(figure.dial, 1):
        for name in click.powers:
            clicks.setdefault(name, []).append(number)
    return [{"power": POWERS[name], "clicks": on} for name, on in clicks.items() if on[0] > 1]
