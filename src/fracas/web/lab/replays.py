"""Games worth a look, played again from their seeds and cut into steps that a page can show."""

from collections import Counter
from typing import NamedTuple

from markupsafe import Markup

from fracas.api.starting import generator
from fracas.core.battle import Battle
from fracas.core.documents import Document
from fracas.core.pieces import Piece
from fracas.core.referee import Referee
from fracas.core.watching import Watcher
from fracas.draw import painter_for
from fracas.draw.markup import line_through, number, tag
from fracas.draw.painter import Painter, health_bar, number_tab
from fracas.formats.assembly import assemble
from fracas.lab.plan import Plan
from fracas.lab.playing import play_out, random_state_kept
from fracas.lab.results import Results
from fracas.lab.statistics import Shape, quantile
from fracas.lab.verdict import title_of
from fracas.web.looks import look_for
from fracas.web.narration import Narrator

OPENS_A_STEP = ("action", "wave_started")


class Example(NamedTuple):
    why: str
    game: int
    shape: Shape


def examples(results: Results) -> list[Example]:
    """A typical game has the median length for its outcome, then the median changes of lead."""
    shapes, first = results.statistics.shapes, results.statistics.first_games
    picks: dict[str, Shape] = {}
    for winner in [*results.plan.bots, None]:
        if own := [shape for shape in shapes if shape.winner == winner]:
            for aspect in ("rounds", "lead_changes"):
                counts: Counter[int] = Counter()
                for shape in own:
                    counts[getattr(shape, aspect)] += shapes[shape]
                median = quantile(counts, 0.5)
                own = [shape for shape in own if getattr(shape, aspect) == median]
            what = f"win for {title_of(results.plan, winner)}" if winner else "game with no winner"
            picks[f"A typical {what}"] = own[0]
    in_order = sorted(shapes, key=lambda shape: first[shape])
    if len({shape.rounds for shape in shapes}) > 1:
        picks["The shortest"] = min(in_order, key=lambda shape: shape.rounds)
        picks["The longest"] = max(in_order, key=lambda shape: shape.rounds)
    if len({shape.lead_changes for shape in shapes}) > 1:
        picks["The most changes of lead"] = max(in_order, key=lambda shape: shape.lead_changes)
    chosen = [Example(why, first[shape], shape) for why, shape in picks.items()]
    if rout := results.statistics.rout:
        chosen.append(Example("The most one-sided", rout.game, rout.shape))
    return chosen


class _Surveyor(Watcher):
    """Draws the ground again whenever it has changed, since events alone cannot."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.grounds: dict[int, Markup] = {}
        """By how many events there had been."""
        self.seen = 0

    def round_started(self) -> None:
        events = self.battle.log.events
        news = {event["type"].partition("_")[0] for event in events[self.seen :]}
        if not self.grounds or news & {"terrain", "effect"}:
            ground = painter_for(self.battle).ground()
            if not self.grounds or ground != self.grounds[max(self.grounds)]:
                self.grounds[len(events)] = ground
        self.seen = len(events)

    def action_ended(self) -> None:
        if self.battle.round:
            self.round_started()


def replay(plan: Plan, example: Example) -> Document | None:
    """None if the game goes another way this time, as it may with a user's bot."""
    referee = Referee(assemble(plan.scenario), generator(plan.seed_of(example.game)), True)
    battle = referee.battle
    battle.log.watcher = surveyor = _Surveyor(battle)
    with random_state_kept():
        play_out(plan, referee, example.game)
    surveyor.round_started()
    if (battle.log.events[-1].get("winner"), battle.round) != example.shape[:2]:
        return None
    painter = painter_for(battle)
    return {
        "tokens": {piece.id: _token(painter, piece) for piece in battle.pieces},
        "health": {piece.id: piece.profile.health for piece in battle.pieces},
        "steps": _steps(battle, surveyor.grounds),
    }


def _token(painter: Painter, piece: Piece) -> Markup:
    parts = [
        tag("title", "", piece.title),
        painter.face(piece.profile.name, piece.owner),
        health_bar(1.0),
        "" if piece.profile.alone else number_tab(piece.number),
    ]
    return tag("g", "", *parts, transform=f"scale({number(painter.scale(piece))})")


def _steps(battle: Battle, grounds: dict[int, Markup]) -> list[Document]:
    """The first is the whole set-up, and each of the others an action with what follows it."""
    painter, narrator = painter_for(battle), Narrator(look_for(battle))
    steps: list[Document] = [{"lines": [], "changes": [], "round": 0}]
    round = 0
    for count, event in enumerate(battle.log.events, 1):
        round = event["round"] if event["type"] == "round_started" else round
        if round and event["type"] in OPENS_A_STEP:
            steps.append({"lines": [], "changes": [], "round": round})
        if line := narrator.line(event):
            dice = f" [{' '.join(map(str, line.dice))}]" if line.dice else ""
            steps[-1]["lines"].append([line.text + dice, line.style])
        steps[-1]["changes"] += _changes(painter, event)
        if count in grounds:
            steps[-1]["changes"].append(["ground", "", grounds[count]])
    return steps


def _changes(painter: Painter, event: Document) -> list[list[object]]:
    """Each is what changes, whose, and to what."""

    def spot(point: list[float] | None) -> list[float] | None:
        return point and [round(value, 1) for value in painter.centre(point)]

    match event["type"]:
        case "entered":
            return [["piece", event["piece"], spot(event["at"])]]
        case "moved":
            trail = event["path"] and line_through(map(painter.centre, event["path"]))
            return [["piece", event["piece"], spot(event["to"])], ["trail", "", trail or ""]]
        case "removed":
            return [["piece", event["piece"], None]]
        case "damaged":
            return [["health", event["piece"], -event["amount"]]]
        case "healed":
            return [["health", event["piece"], event["amount"]]]
        case "action":
            return [["shot", event["piece"], target] for target in event["targets"]]
        case "item_dropped" | "item_taken" | "item_destroyed":
            return [["item", event["item"], spot(event.get("at"))]]
    return []
