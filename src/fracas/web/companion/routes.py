"""What the companion's screens ask of the server, beyond what any table does."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field, StrictInt

from fracas.core.documents import Document
from fracas.core.errors import IllegalAnswer
from fracas.match.companion_match import CompanionMatch
from fracas.match.lobby import Lobby
from fracas.match.seats import Rolls, Visitor
from fracas.web import view
from fracas.web.bodies import AtRevision, Body, Coordinate, Count, Text
from fracas.web.companion import sheets, tracker
from fracas.web.guard import Visiting
from fracas.web.looks import look_for
from fracas.web.phrases import sentence

Sentence = Annotated[str, Field(max_length=1000)]


class Pending(Body):
    answers: list[Sentence] = Field(default=[], max_length=60)
    hurt: Text | None = None
    ticks: dict[Sentence, Sentence] = Field(default={}, max_length=200)


class Tap(AtRevision):
    do: Literal["go_on", "roll", "rolls", "correct", "undo", "concede", "say", "look"]
    """The last two are the Tracker's. A `look` changes nothing."""
    pending: Pending = Pending()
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
            return _refereed(match, given) if match.setup.mapped else _tracked(match, given)

    @router.get("/corrections")
    def corrections(id: str, visitor: Visiting, piece: Text | None = None) -> Document:
        with lent(id, visitor) as match:
            return {"sheet": sheets.corrections(match, piece)}

    @router.get("/steps")
    def steps(id: str, visitor: Visiting, step: Count | None = None) -> Document:
        with lent(id, visitor) as match:
            return {"sheet": sheets.steps(match, step)}

    @router.get("/log")
    def log(id: str, visitor: Visiting) -> Document:
        with lent(id, visitor) as match:
            return {"sheet": sheets.log(match)}

    return router


def _refereed(match: CompanionMatch, tap: Tap) -> Document:
    seen = len(match.game.events) if tap.do in ("go_on", "roll") else None
    try:
        _carry_out(match, tap)
    except IllegalAnswer as error:
        return view.live_view(match, refusal=sentence(str(error)))
    return view.live_view(match, seen=seen)


def _tracked(match: CompanionMatch, tap: Tap) -> Document:
    pending = tracker.Pending()
    try:
        if tap.do == "look":
            pending = tracker.Pending(**tap.pending.model_dump())
        elif tap.do == "say":
            pending = tracker.say(match, tap.pending.answers, tap.pending.ticks)
        elif tap.do == "roll":
            tracker.roll(match, tap.faces, tap.pending.ticks)
        else:
            _carry_out(match, tap)
        return tracker.view(match, pending)
    except IllegalAnswer as error:
        return tracker.view(match, tracker.Pending(), sentence(str(error)))


def _carry_out(match: CompanionMatch, tap: Tap) -> None:
    if tap.do == "go_on":
        match.go_on()
    elif tap.do == "roll":
        match.roll(tap.faces)
    elif tap.do == "rolls":
        match.choose_rolls(tap.rolls)
    elif tap.do == "undo":
        match.undo(tap.step)
    elif tap.do == "concede":
        match.concede_for(tap.of or "")
    elif tap.do != "correct":
        raise IllegalAnswer(f"Only the Tracker takes {tap.do!r}.")
    elif isinstance(tap.value, tuple) and not look_for(match.game.referee.battle).has_ruler:
        match.correct(tap.what, [value // 1 for value in tap.value], tap.of)
    else:
        match.correct(tap.what, tap.value, tap.of)
