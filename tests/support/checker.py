"""The random-play checker that every scenario must pass, whatever its rule set.

The invariants are in `fracas.audit`. `audit_game` holds a game to them at the engine's own speed.
`check_random_game` does so through the public interface, and adds copies, saves and events.
"""

import json
import random

from fracas.api.bots import bot
from fracas.api.game import Game
from fracas.api.starting import generator
from fracas.audit.auditor import Audited, Auditor
from fracas.core.referee import Referee
from fracas.formats import saves

MOST_ANSWERS = 100_000


def state(game):
    return saves.dump(game.referee)


def reloaded(game):
    return Game(saves.restore(json.loads(json.dumps(state(game)))))


def play_out(game, seed, check=None):
    """Answer at random to the end. `check` sees the game at every question."""
    rng = random.Random(seed)
    for _ in range(MOST_ANSWERS):
        if game.question is None:
            return game
        if check:
            check(game)
        game.answer(rng.choice(game.question.options))
    raise AssertionError("the game does not end")


def check_question(game):
    question = game.question
    assert question.side in game.sides
    assert question.prompt
    assert question.default in question.options
    assert str(question.options[-1]) in question.options


def check_copies(game):
    """A copy and a save stand at the same question, and answer it to the same effect."""
    answer, twins = str(game.question.options[-1]), [game.copy(), reloaded(game)]
    for twin in twins:
        assert (state(twin), twin.events) == (state(game), game.events)
        twin.answer(answer)
    assert state(twins[0]) == state(twins[1])


def check_events(game):
    """The events alone tell where every piece ends up, and how hurt."""
    at, wounds = {}, {}
    for event in json.loads(json.dumps(game.events)):
        type, piece = event["type"], event.get("piece")
        if type == "entered":
            assert piece not in at
            at[piece], wounds[piece] = event["at"], 0
        elif type == "moved":
            ends = [at[piece] or event["to"], event["to"]]
            assert not event["to"] or [event["path"][0], event["path"][-1]] == ends
            at[piece] = event["to"]
        elif type == "removed":
            assert at[piece] is not None
            at[piece] = None
        elif type in ("damaged", "healed"):
            assert at[piece] is not None or event["cause"] == "recovery"
            assert event["amount"] > 0
            wounds[piece] += event["amount"] if type == "damaged" else -event["amount"]
        elif type == "rolled":
            assert set(event["dice"]) <= {1, 2, 3, 4, 5, 6}
            if event["modifiers"]:
                assert sum(one["value"] for one in event["modifiers"]) == event["needed"]
    assert {id: (at[id] or None, wounds[id]) for id in at} == {
        id: (game.pieces[id].at, game.pieces[id].wounds) for id in at
    }
    ending = game.events[-1]
    assert (ending["type"], ending["winner"]) == ("game_ended", game.result.winner)


def check_random_game(game, seed, copies_every=50):
    """Play a new game to its end, checking all of the above."""
    asked, auditor = 0, Auditor(game.referee.battle)

    def check(game):
        nonlocal asked
        asked += 1
        auditor.check_question(game.referee.question)
        check_question(game)
        if asked % copies_every == 0:
            check_copies(game)

    check_events(play_out(game, seed, check))
    auditor.check_ending()
    return game


def audit_game(setup, seed, bot_name="random"):
    """Play a whole game with bots seated, and return its auditor."""
    referee = Referee(setup, generator(seed), record=False)
    auditor = referee.battle.log.watcher = Auditor(referee.battle)
    referee.battle.answers.asks_all = True
    for seat, side in enumerate(setup.players):
        referee.seat(side, Audited(bot(bot_name, seed, seat=seat).answerer, auditor))
    referee.start()
    auditor.check_ending()
    return auditor
