"""What the page's template needs."""

from collections.abc import Iterator
from typing import cast

from markupsafe import Markup

from fracas.core.documents import Document
from fracas.core.named import Named
from fracas.core.phrases import listed
from fracas.core.pieces import Piece
from fracas.draw import style_sheet
from fracas.formats import feats
from fracas.formats.assembly import assemble
from fracas.formats.resolving import ScenarioFile
from fracas.formats.scenario import Scenario
from fracas.grid.figures import Card
from fracas.grid.grenades import GRENADES
from fracas.grid.powers.feats import FEATS
from fracas.scenario.goals import LastStanding, Stalemate
from fracas.scenario.objectives import objectives_of
from fracas.table import describing
from fracas.table.models import Model
from fracas.web.bare_board import bare_board
from fracas.web.looks import look_for
from fracas.web.looks.look import Look
from fracas.web.rendering import render


def page(file: ScenarioFile, settings: dict[str, object]) -> str:
    scenario = file.resolve(settings)
    setup = assemble(scenario)
    battle = setup.new_battle()
    look, board = look_for(battle), bare_board(setup)
    pieces = [
        battle.muster(profile, _side_of(scenario, profile.name)) for profile in setup.profiles
    ]
    blocks = {type(block): block for block in setup.blocks}
    goal = objectives_of(setup)
    return render(
        "sheet/page.html",
        s=scenario,
        setup=setup,
        look=look,
        listed=listed,
        style=Markup(style_sheet()),
        board=board,
        chosen=list(_chosen(file, scenario)),
        cards=[_card(look, piece) for piece in pieces],
        sites=goal.sites if goal else [],
        last_standing=blocks.get(LastStanding),
        stalemate=blocks.get(Stalemate),
        feat_budget=feats.budget,
        glossary=sorted(dict(_glossary(scenario, pieces)).items()),
    )


def _card(look: Look, piece: Piece) -> Document:
    clicks: dict[str, list[int]] = {}
    for number, click in enumerate(
        piece.profile.dial if isinstance(piece.profile, Card) else [], 1
    ):
        for power in click.powers:
            clicks.setdefault(power.title, []).append(number)
    sheet = {"stand_in": False} | look.painter.sheet(piece.profile.name)
    return {"piece": piece, "sheet": sheet, "clicks": clicks} | look.card(piece)


def _side_of(scenario: Scenario, name: str) -> int:
    """The first side that fields a piece, for its colour."""
    owners = [side for side, one in scenario.sides.items() if name in one.force]
    owners += [group.side for group in scenario.reinforcements if name in group.force]
    if scenario.waves and name in scenario.waves.totals()[-1]:
        owners.append(scenario.waves.side)
    if scenario.spawns and name == scenario.spawns.piece:
        owners.append(scenario.spawns.side)
    owners += [side for side in scenario.armies if name.startswith(f"{side}_")]
    return list(scenario.sides).index(owners[0]) if owners else 0


def _chosen(file: ScenarioFile, scenario: Scenario) -> Iterator[tuple[str, str]]:
    for name, value in scenario.chosen.items():
        setting = file.options.settings.get(name)
        labels = setting.choices if setting else {}
        words = [_word(one, labels) for one in (value if isinstance(value, list) else [value])]
        yield (setting and setting.title) or name, ", ".join(words) or "none"


def _word(value: object, labels: dict[str, str]) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return labels.get(str(value), str(value))


def _glossary(scenario: Scenario, pieces: list[Piece]) -> Iterator[tuple[str, str]]:
    """On paper nothing can be hovered over, so every power and trait is spelt out."""
    terms: list[Named] = []
    for piece in pieces:
        if isinstance(piece.profile, Card):
            figure = scenario.figures[piece.profile.name]
            terms += [power for click in piece.profile.dial for power in click.powers]
            terms += [kind for kind in GRENADES if kind.name in figure.throws]
            terms += [FEATS[name] for name in figure.feats]
        else:
            card: Document = describing.card(cast(Model, piece))
            for holder in (card, *card["weapons"]):
                yield from ((trait["title"], trait["help"]) for trait in holder["traits"])
    yield from ((term.title, term.help) for term in terms)
