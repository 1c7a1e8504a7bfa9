"""What the pages ask of the server, as JSON."""

from dataclasses import asdict
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import Field

from fracas.core.documents import Document
from fracas.core.errors import IllegalAnswer
from fracas.match.draft import Draft
from fracas.match.lobby import Lobby
from fracas.match.match import Match
from fracas.match.seats import Companion, Kind, Rolls
from fracas.web import armies, intent, lessons, view
from fracas.web.bodies import AtRevision, Body, Coordinate, Count, Text
from fracas.web.catalogue import Catalogue, empty_board
from fracas.web.companion.miniatures import checklist
from fracas.web.controls import SET_UP
from fracas.web.guard import Visiting
from fracas.web.looks import look_for
from fracas.web.looks.look import NOTHING


class RealTable(Body):
    kind: Kind
    rolls: Rolls = "typed"
    owned: dict[Text, Count] = Field(default={}, max_length=1000)


class NewGame(Body):
    scenario: Text
    settings: dict[Text, Any] = {}
    seats: dict[Text, Text] = {}
    companion: RealTable | None = None


class ArmyToPrice(Body):
    army: Text | Document
    limit: int | None = Field(default=None, ge=1, le=100_000)


class AtStep(Body):
    step: int


class Command(AtRevision):
    do: Literal["say", "hand_over", "hand_over_once", "undo", "concede"]
    words: list[Text | tuple[Coordinate, Coordinate]] = Field(default=[], max_length=8)
    asks_routine: bool = False


class Pointing(AtRevision):
    point: tuple[Coordinate, Coordinate]


def commands(lobby: Lobby, catalogue: Catalogue) -> APIRouter:
    router = APIRouter(prefix="/api")

    @router.post("/check")
    def check(game: NewGame) -> Document:
        entry = catalogue[game.scenario]
        setup = entry.setup(game.settings)
        owned = game.companion and checklist(entry, setup, game.companion.owned)
        return {"chosen": setup.settings, "board": empty_board(setup), "miniatures": owned}

    @router.post("/army")
    def price(given: ArmyToPrice) -> Document:
        if isinstance(given.army, str):
            army = armies.copy_of(given.army, given.limit)
        else:
            army = armies.priced(given.army)
        return {"army": army.model_dump(mode="json"), "cost": army.cost()}

    @router.post("/games")
    def start(game: NewGame) -> Document:
        companion = Companion(**game.companion.model_dump()) if game.companion else None
        is_tracked = companion is not None and companion.kind == "tracker"
        setup = catalogue[game.scenario].setup(game.settings, is_tracked)
        return {"id": lobby.start(setup, game.seats, companion)}

    @router.get("/games/{id}")
    def show(id: str, visitor: Visiting, step: int | None = None) -> Document:
        with lobby.match(id, visitor) as match:
            return view.live_view(match) if step is None else view.replay_view(match, step)

    @router.get("/games/{id}/next")
    def catch_up(id: str, visitor: Visiting, seen: Count, after: Count | None = None) -> Document:
        with lobby.match(id, visitor) as match:
            return view.next_view(match, seen, after)

    @router.get("/games/{id}/card")
    def card(id: str, visitor: Visiting, piece: str, step: int | None = None) -> Document:
        with lobby.match(id, visitor) as match:
            game = match.game if step is None else match.game_after(step)
            return {"card": view.card_of(game, piece)}

    @router.post("/games/{id}")
    def act(id: str, visitor: Visiting, command: Command) -> Document:
        with lobby.match(id, visitor) as match:
            match.require_board()
            # Conceding answers no question, and must not have to race the other side.
            if command.do != "concede":
                match.expect(command.revision)
            match.ask_routine(command.asks_routine)
            seen = len(match.game.events)
            draft, refusal = _carry_out(match, command)
            return view.live_view(match, draft, seen, refusal)

    @router.post("/games/{id}/preview")
    def preview(id: str, visitor: Visiting, pointing: Pointing) -> Document:
        with lobby.match(id, visitor) as match:
            match.require_board()
            # The pointer goes on moving while a move is played, so being late is no error.
            if pointing.revision != match.revision:
                return asdict(NOTHING)
            draft = Draft(match, pointing.draft)
            return asdict(look_for(draft.battle).preview(draft.game.referee, pointing.point))

    @router.post("/games/{id}/rematch")
    def rematch(id: str) -> Document:
        with lobby.match(id) as match:
            return {"id": lobby.start(match.setup, match.seats, match.companion)}

    @router.post("/games/{id}/retry")
    def retry(id: str) -> Document:
        with lobby.match(id) as match:
            return {"id": lobby.retry_wave(match)}

    @router.post("/games/{id}/play_on")
    def play_on(id: str, given: AtStep) -> Document:
        with lobby.match(id) as match:
            return {"id": lobby.play_on(match, given.step)}

    @router.post("/lessons/{name}")
    def start_lesson(name: str) -> Document:
        setup = lessons.lesson(name)
        other = setup.factions[setup.players[1]].name
        return {"id": lobby.start(setup, {other: lessons.OPPONENT})}

    @router.post("/games/{id}/delete")
    def delete(id: str) -> Document:
        lobby.delete(id)
        return {}

    return router


def _carry_out(match: Match, command: Command) -> tuple[list[str], str]:
    """Returns the draft that is left, and any refusal."""
    if command.do == "say":
        if Draft(match, command.draft).is_complete:
            raise IllegalAnswer("A draft cannot hold a whole move: send its last answer as a word.")
        return intent.say(match, command.draft, command.words)
    if command.do in ("hand_over", "hand_over_once"):
        for_everyone = look_for(match.game.referee.battle).alternates
        match.hand_over(SET_UP, for_everyone, once=command.do == "hand_over_once")
    elif command.do == "undo":
        match.undo()
    else:
        match.concede()
    return [], ""
