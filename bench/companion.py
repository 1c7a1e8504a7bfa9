"""`python -m bench.companion`: from a tap to its new view, on the Tracker and the Referee."""

import json
import random
import re
import statistics
import tempfile
import time
from html import unescape
from pathlib import Path
from typing import Annotated

import typer

from bench.players import SCENARIOS, Browser, Player, Server
from bench.reporting import ENGINE, verdict
from fracas.core.documents import Document

TARGET_SECONDS = 0.05
ANSWERS = re.compile(r"data-answers='([^']*)'(?! aria-disabled)")
TICK = re.compile(r'data-fact="([^"]*)" data-tick="([^"]*)"')
HURT = re.compile(r'data-hurt="([^"]*)"')
DICE = re.compile(r'data-dice="(\d+)"')
UNDONE, RECORDED = 0.03, 0.05
"""The share of taps that undo, and of those that could that start to record damage."""


class Phone(Player):
    """Taps at random, with typed dice."""

    def is_over(self) -> bool:
        return "See the result" in self._page()

    def _page(self) -> str:
        return "".join(self.view.get(part, "") for part in ("dock", "camps", "controls"))

    def tap(self) -> None:
        if tap := self._tap():
            self.view = self.ask(f"{self.url}/tap", tap | {"revision": self.view["revision"]})
        else:
            self.answer()

    def _tap(self) -> Document | None:
        """None where the Referee asks what any table would."""
        page, chance, pending = self._page(), self.chance, self.view.get("pending", {})
        if chance.random() < UNDONE:
            return {"do": "undo"}
        if (ticks := TICK.findall(page)) and chance.random() < 0.5:
            fact, answer = map(unescape, chance.choice(ticks))
            return {"do": "look", "pending": {"ticks": pending["ticks"] | {fact: answer}}}
        if dice := DICE.search(page):
            faces = [chance.randint(1, 6) for _ in range(int(dice[1]))]
            return {"do": "roll", "faces": faces, "pending": pending}
        if (pieces := HURT.findall(page)) and chance.random() < RECORDED:
            return {"do": "look", "pending": {"hurt": chance.choice(pieces)}}
        if offers := ANSWERS.findall(page):
            return {"do": "say", "pending": {"answers": json.loads(chance.choice(offers))}}
        return {"do": "go_on"} if 'data-tap="go_on"' in page else None


def waits_of(server: Server, kind: str, scenario: str, taps: int) -> list[float]:
    """Whole games are played, one after another. A bot's thinking is no part of a tap."""
    owner, chance = Browser(server, server.token), random.Random(1)
    waits: list[float] = []
    while len(waits) < taps:
        owner.connection.close()
        id = owner.ask("/api/games", {"scenario": scenario, "companion": {"kind": kind}})["id"]
        phone = Phone(server, id, server.token, chance)
        while len(waits) < taps and not phone.is_over():
            if phone.view.get("awaits") == "bot":
                phone.act()
                continue
            sent = time.perf_counter()
            phone.tap()
            waits.append(time.perf_counter() - sent)
    return waits


def main(
    taps: Annotated[int, typer.Option(min=20, max=100_000, help="For each row.")] = 1500,
) -> None:
    print(f"The companion over loopback, {ENGINE}.")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            for kind in ("tracker", "referee"):
                for scenario in SCENARIOS:
                    waits = waits_of(server, kind, scenario, taps)
                    p95 = statistics.quantiles(waits, n=20)[-1]
                    print(
                        f"{kind}, {scenario}: median {statistics.median(waits) * 1e3:.1f} ms,"
                        f" p95 {p95 * 1e3:.1f} ms, worst {max(waits) * 1e3:.0f} ms"
                        f" (p95 under {verdict(round(TARGET_SECONDS * 1e3), p95 < TARGET_SECONDS)})"
                    )
        finally:
            server.kill()


if __name__ == "__main__":
    typer.run(main)
