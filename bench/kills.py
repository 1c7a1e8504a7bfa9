"""`python -m bench.kills`: kill the server at random moments in play, and look for lost answers."""

import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from typing import Annotated

import typer

from bench.players import Browser, Player, Server

GAMES = 4
LONGEST_LIFE = 1.0


@dataclass
class Seat:
    id: str
    token: str
    acknowledged: dict[int, str] = field(default_factory=dict)
    """The log as each answer's reply had it, by step."""
    checked: int = 0

    def check(self, player: Player, start: int) -> None:
        for step, log in list(self.acknowledged.items())[start:]:
            if player.ask(f"{player.url}?step={step}")["log"] != log:
                raise SystemExit(f"LOST: step {step} of {self.id} is not as it was acknowledged")
        self.checked = len(self.acknowledged)

    def move(self, player: Player) -> bool:
        """Returns whether the game has got any further."""
        step = player.view["step"]
        if player.act() and player.view["step"] != step:
            self.acknowledged[player.view["step"]] = player.view["log"]
        return bool(player.view["step"] != step)

    def resume(self, server: Server, chance: random.Random) -> Player:
        """Checks what was acknowledged since the last check, and that the game plays on."""
        player = Player(server, self.id, self.token, chance)
        self.check(player, self.checked)
        deadline = time.monotonic() + 120
        while player.view["awaits"] != "nobody" and not self.move(player):
            if time.monotonic() > deadline:
                raise SystemExit(f"STUCK: {self.id} does not play on")
        return player

    def play_until_killed(self, player: Player) -> None:
        with suppress(OSError, HTTPException):
            while player.view["awaits"] != "nobody":
                self.move(player)
                time.sleep(0.01)


def main(
    kills: Annotated[int, typer.Option(min=1)] = 50, seed: Annotated[int, typer.Option()] = 1
) -> None:
    chance = random.Random(seed)
    seats: list[Seat] = []
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(GAMES) as threads:
        for life in range(kills + 1):
            server = Server(Path(folder))
            try:
                owner = Browser(server, server.token)
                players = [(seat, seat.resume(server, chance)) for seat in seats]
                if life == kills:
                    for seat, player in players:
                        seat.check(player, 0)
                    break
                live = [pair for pair in players if pair[1].view["awaits"] != "nobody"]
                while len(live) < GAMES:
                    seats.append(Seat(*owner.new_game(len(seats))))
                    live.append((seats[-1], seats[-1].resume(server, chance)))
                playing = [threads.submit(seat.play_until_killed, player) for seat, player in live]
                time.sleep(chance.uniform(0, LONGEST_LIFE))
            finally:
                server.kill()
            for game in playing:
                game.result()
    answers = sum(len(seat.acknowledged) for seat in seats)
    print(f"{kills} kills: all {answers} acknowledged answers of {len(seats)} games are there.")


if __name__ == "__main__":
    typer.run(main)
