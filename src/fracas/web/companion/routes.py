"""What the companion's screens ask of the server, beyond what any table does."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from fastapi import APIRouter
from pydantic import Field, StrictInt

from fracas.core.documents import Document
from fracas.core.errors import IllegalAnswer
from fracas.match.companion_match import CompanionMatch
from fracas.match.lobby import Lobby
from fracas.match.seats import Rolls, Visitor
from fracas.web import view
from fracas.web.commands import AtRevision, Coordinate, Count, Text
from fracas.web.companion import sheets
from fracas.web.guard import Visiting
from fracas.web.looks import look_for
from fracas.web.phrases import sentence


class Tap(AtRevision):
    do: Literal["go_on", "roll", "rolls", "correct", "undo"]
    asks_routine: bool = False
    faces: list[int] | None = Field(default=None, max_length=100)
    rolls: Rolls = "typed"
    what: Text = ""
    of: Text | None = None
    value: StrictInt | Text | tuple[Coordinate, Coordinate] | None = None
    step: Count | None = None


def companion(lobby: Lobby) -> APIRouter:
    router = APIRouter(prefix="/api/games/{id}")

    @contextmanager
    def lent(id: str, visitor: Visitor) -> Iterator[CompanionMatch]:
        with lobby.match(id, visitor) as match:
            if not isinstance(match, CompanionMatch):
                raise IllegalAnswer("This game is not being played at a real table.")
            yield match

    @router.post("/tap")
    def tap(id: str, visitor: Visiting, given: Tap) -> Document:
        with lent(id, visitor) as match:
            match.expect(given.revision)
            match.ask_routine(given.asks_routine)
            seen, refusal = len(match.game.events), ""
            try:
                _carry_out(match, given)
            except IllegalAnswer as error:
                refusal = sentence(str(error))
            is_played = given.do in ("go_on", "roll") and not refusal
            return view.live_view(match, seen=seen if is_played else None, refusal=refusal)

    @router.get("/corrections")
    def corrections(id: str, visitor: Visiting) -> Document:
        with lent(id, visitor) as match:
            return {"sheet": sheets.corrections(match)}

    @router.get("/steps")
    def steps(id: str, visitor: Visiting, step: Count | None = None) -> Document:
        with lent(id, visitor) as match:
            return {"sheet": sheets.steps(match, step)}

    return router


def _carry_out(match: CompanionMatch, tap: Tap) -> None:
    if tap.do == "go_on":
        match.go_on()
    elif tap.do == "roll":
        match.roll(tap.faces)
    elif tap.do == "rolls":
        match.choose_rolls(tap.rolls)
    elif tap.do == "undo":
        match.undo(tap.step)
    elif isinstance(tap.value, tuple) and not look_for(match.game.referee.battle).has_ruler:
        match.correct(tap.what, [value // 1 for value in tap.value], tap.of)
    else:
        match.correct(tap.what, tap.value, tap.of)
