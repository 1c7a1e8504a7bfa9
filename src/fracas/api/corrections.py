"""Putting a game right by hand, when it and the real table differ.

A correction is made on a copy of the state, which takes the game's place only if it is sound.
"""

from contextlib import suppress

from fracas.api.entries import Entry, entries
from fracas.api.game import Game
from fracas.core import documents
from fracas.core.battle import Battle
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.core.pieces import NOBODY
from fracas.core.places import NOWHERE
from fracas.core.referee import Referee
from fracas.grid import action as grid_action
from fracas.grid import turns as grid_turns
from fracas.grid.state import GridState
from fracas.scenario.shop import Ware
from fracas.table import action as table_action
from fracas.table.state import TableState


def correctable(game: Game) -> list[Entry]:
    """All that `correct` can change now."""
    if game.result:
        return []
    settled = _settled(game.referee)
    return [entry for entry in entries(game.referee.battle) if (entry.what, entry.of) in settled]


def _settled(referee: Referee) -> set[tuple[str, str | None]]:
    """A correction is made at the start of any step under way, so needs something there to set."""
    battle = referee.at_step_start() if referee.in_step else referee.battle
    return {(entry.what, entry.of) for entry in entries(battle)}


def correct(game: Game, what: str, value: object, of: object = None) -> None:
    """Set one thing, of a piece or a side if `of` names one, and log a `corrected` event.

    An action that is under way goes on if it comes out the same, and otherwise starts again.
    """
    if game.result:
        raise IllegalAnswer("the game is over")
    battle = game.referee.battle
    entry = _find(battle, what, None if of is None else str(of))
    if (entry.what, entry.of) not in _settled(game.referee):
        raise IllegalAnswer(f"{_name(battle, entry)} can be set once this step is over")
    wanted = _number(battle, entry, value)
    if wanted == entry.value:
        return
    try:
        game.referee = _going_on(game.referee, entry, wanted) or _afresh(
            game.referee, entry, wanted
        )
    except IllegalAnswer as refusal:
        raise IllegalAnswer(f"{_name(battle, entry)} cannot be set so: {refusal}") from None


def _find(battle: Battle, what: str, of: str | None) -> Entry:
    known = entries(battle)
    own = {entry.what: entry for entry in known if entry.of == of}
    if of is not None and not own:
        owners = dict.fromkeys(entry.of for entry in known if entry.of)
        raise BadInput(unknown("piece or side in play", of, owners))
    if what not in own:
        raise BadInput(unknown(f"thing to correct for {of or 'the game'}", what, own))
    return own[what]


def _number(battle: Battle, entry: Entry, value: object) -> int:
    if entry.sort == "place":
        return _place(battle, value)
    if entry.sort == "piece":
        ids = [piece.id for piece in battle.pieces]
        if value is not None and str(value) not in ids:
            raise BadInput(unknown("piece", str(value), ids))
        return NOBODY if value is None else ids.index(str(value))
    if not (isinstance(value, int) and entry.least <= value <= entry.most):
        raise IllegalAnswer(
            f"{_name(battle, entry)} must be a whole number from {entry.least} to {entry.most},"
            f" not {value!r:.40}"
        )
    return int(value)


def _place(battle: Battle, value: object) -> int:
    with suppress(TypeError, ValueError, OverflowError):
        if isinstance(value, (list, tuple)):
            return battle.setup.place_of(*map(float, value))
        return battle.setup.parse_place(str(value))
    return NOWHERE


def _name(battle: Battle, entry: Entry) -> str:
    owners = {faction.name: faction.title for faction in battle.setup.factions}
    owners |= {piece.id: piece.title for piece in battle.pieces}
    return entry.title if entry.of is None else f"{owners[entry.of]}: {entry.title}"


def _in_words(battle: Battle, entry: Entry, value: int) -> str:
    if entry.sort == "place":
        return battle.setup.place_name(value)
    if entry.sort == "piece":
        return "nobody" if value == NOBODY else battle.pieces[value].title
    return ("no", "yes")[value] if entry.sort == "flag" else str(value)


def _going_on(referee: Referee, entry: Entry, wanted: int) -> Referee | None:
    """The step under way, run again from its tape on a state that is as far out as this one."""
    if not referee.in_step:
        return None
    with suppress(IllegalAnswer, BadInput):
        shift = wanted - entry.value if entry.sort == "number" else None
        twin = _corrected(referee, entry, wanted, shift)
        if _next_step(twin.battle) != _next_step(referee.at_step_start()):
            return None
        twin.resume(referee.tape())
        is_set = _find(twin.battle, entry.what, entry.of).value == wanted
        if is_set and _asking(twin) == _asking(referee):
            return twin
    return None


def _next_step(battle: Battle) -> tuple[int, ...]:
    agenda = battle.agenda
    return () if battle.over else (agenda.size, agenda.next_task(), agenda.next_subject())


def _asking(referee: Referee) -> object:
    asked = referee.question
    return asked and (asked.topic, asked.side, asked.piece and asked.piece.id, referee.tape())


def _afresh(referee: Referee, entry: Entry, wanted: int) -> Referee:
    twin = _corrected(referee, entry, wanted, None)
    if referee.in_step and not twin.battle.over:
        twin.battle.log.note("correction", "The step that was under way starts again.")
    twin.play()
    return twin


def _corrected(referee: Referee, shown: Entry, wanted: int, shift: int | None) -> Referee:
    """At the start of any step under way, and not yet playing."""
    old, battle = referee.battle, referee.at_step_start()
    battle.log.on, battle.log.events = old.log.on, referee.settled_events()
    battle.answers.by_hand = True
    entry = _find(battle, shown.what, shown.of)
    value = wanted if shift is None else _number(battle, entry, entry.value + shift)
    if battle.log.on:
        was, now = (_in_words(old, shown, one) for one in (shown.value, wanted))
        fields = {"what": shown.what, "of": shown.of, "name": _name(old, shown)}
        battle.log.add("corrected", fields | {"from": was, "to": now})
    # What is planned from here on comes first, as in a step.
    battle.agenda.waiting = battle.agenda.size
    if value != entry.value:
        entry.write(value)
    twin = _referee_like(referee, battle)
    _put_in_order(twin.battle)
    return twin


def _referee_like(referee: Referee, battle: Battle) -> Referee:
    """Reading the state in works out afresh all that is derived from it."""
    answers = referee.battle.answers
    twin = Referee(battle.setup, answers.rng.copy(), battle.log.on, answers.by_hand)
    documents.read(documents.write(battle), twin.battle)
    twin.paced, twin.battle.answers.asks_all = referee.paced, answers.asks_all
    twin.battle.log.events, twin.battle.steps = battle.log.events, referee.battle.steps + 1
    for side, seat in enumerate(answers.seats):
        twin.seat(side, seat)
    return twin


def _put_in_order(battle: Battle) -> None:
    """Let the blocks see whether a wave or the game has ended, and drop what has lapsed."""
    battle.agenda.waiting = battle.agenda.size
    if all(any(piece.side == side for piece in battle.pieces) for side in battle.setup.players):
        battle.close_action()
    while not battle.over and _has_lapsed(battle):
        battle.agenda.pop()


def _has_lapsed(battle: Battle) -> bool:
    """Whether the next task is a piece or a verb that was picked, and could not be now."""
    task, subject = battle.setup.tasks[battle.agenda.next_task()], battle.agenda.next_subject()
    if isinstance(task, Ware):
        return not task.is_on_offer(battle, subject)
    if isinstance(battle, GridState) and isinstance(task, grid_action.Action):
        figure = battle.figure(subject)
        return figure.removed or task.refusal(battle, figure) is not None
    if isinstance(battle, TableState) and isinstance(task, table_action.Action):
        model = battle.model(subject)
        return model.removed or task.refusal(battle, model) is not None
    if task is grid_turns.CHOOSE_ACTION and battle.pieces[subject].removed:
        return True
    question = task.pose(battle, subject)
    return question is not None and question.size() == 0
