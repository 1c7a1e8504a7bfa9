"""The command line and the Python library."""

import random
from pathlib import Path

import fracas
import fracas.rl
from bench.scale.clock import Clock
from fracas import draw

SIMULATED = 4
SAMPLED_ANSWERS = 400


def command_line(clock: Clock, file: Path) -> None:
    page, batch = clock.folder / "page.html", [file, "-n", SIMULATED, "--seed", 1, "--workers", 1]
    clock.command("check", "check", file)
    clock.command("new", "new", clock.folder / "copy.toml", "--from", file)
    clock.command("sheet", "sheet", file, "-o", page)
    clock.command("sim", "sim", *batch)
    clock.command("sim --report", "sim", *batch, "--report", page, "--events", f"{page}.jsonl")
    clock.command("compare", "compare", *batch, "--vary", "title=one,other")


def python(clock: Clock, file: Path) -> None:
    clock.often("new_game", lambda: fracas.new_game(file, 1))
    for name in ("random", "greedy", "scripted"):
        _simulate(clock, file, name)
    game, chooser = fracas.new_game(file, 1), fracas.bot("scripted", 1)

    def play(answers: int) -> None:
        for _ in range(answers):
            if game.question:
                game.answer(chooser.choose(game))

    while game.round < 2:
        play(1)
    twin, rng = game.copy(), random.Random(1)
    clock.often("copy, and read its question", lambda: game.copy().question)
    clock.often("the board as SVG", lambda: draw.svg(game))
    clock.once("a random answer", lambda: _wander(twin, rng), lambda: SAMPLED_ANSWERS)
    tracked = fracas.new_game(file, 1, tracker=True)
    clock.once("one in the Tracker", lambda: _wander(tracked, rng), lambda: SAMPLED_ANSWERS)
    _environment(clock, file)
    while game.question:
        play(1)
    save = clock.folder / "save.json"
    clock.often("save a finished game", lambda: game.save(save))
    clock.often("load it", lambda: fracas.load(save))


def _simulate(clock: Clock, file: Path, name: str) -> None:
    bots = dict.fromkeys(fracas.new_game(file).sides, name)
    bots.pop("wild", None)
    results = fracas.simulate(file, SIMULATED, 1, bots=bots, workers=1)
    clock.times[f"simulate, an action of {name}"] = 1000 * results.cpu_seconds / results.actions


def _environment(clock: Clock, file: Path) -> None:
    env = fracas.rl.env(file)
    env.reset(seed=1)

    def step() -> None:
        for _ in range(SAMPLED_ANSWERS):
            observation, _, is_over, _, _ = env.last()
            assert observation
            if is_over:
                env.reset()
            else:
                env.step(int(observation["action_mask"].argmax()))

    clock.once("a step of the environment", step, lambda: SAMPLED_ANSWERS)


def _wander(start: fracas.Game, rng: random.Random) -> None:
    game = start.copy()
    for _ in range(SAMPLED_ANSWERS):
        game = game if game.question else start.copy()
        assert game.question
        game.answer(rng.choice(game.question.options))
