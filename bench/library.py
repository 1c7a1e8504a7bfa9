"""`python -m bench.library`: importing and searching a collection as large as the real one."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fastapi import FastAPI
from fastapi.testclient import TestClient

from fracas.core.documents import Document
from fracas.formats import grid, library
from fracas.grid.power import SLOTS
from fracas.grid.powers import POWERS
from fracas.web.library import routes

FIGURES = 7000
MOST_IMPORT_SECONDS = 10
MOST_SEARCH_SECONDS = 0.1
SEARCHES = ("", "text=red+fox", "keyword=soldier&most=60", "power=stealth&least=40&skip=600")
WORDS = ("Red", "Iron", "Night", "Fox", "Soldier", "Monster", "Spy", "Storm", "Doctor", "Twin")
BY_SLOT = {slot: [name for name in grid.DIAL_POWERS if POWERS[name].slot == slot] for slot in SLOTS}


def invented(number: int, rng: random.Random) -> Document:
    """In the shape of HCUnits. As there, about one in six has a second point value."""
    name, has_two = " ".join(rng.sample(WORDS, 2)), number % 6 == 0
    text = f"{name} can use Stealth. " + "When it does, roll a d6 and consult the card. " * 4
    dial = [
        {"click_number": click, "starting_line": click == 1 or (has_two and click == 4)}
        | {f"{slot}_value": rng.randint(1, 18) for slot in SLOTS}
        | {f"{slot}_power": rng.choice([*BY_SLOT[slot], "special"]) for slot in SLOTS[1:]}
        for click in range(1, 8)
    ]
    return {
        "unit_id": f"zz{number:04}",
        "name": name,
        "type": "character",
        "point_values": [rng.randint(30, 200), 25][: 1 + has_two],
        "team_abilities": ["guild"],
        "keywords": rng.sample(WORDS, 4),
        "special_powers": [
            {"type": sort, "name": "KNACK", "description": text} for sort in ("trait", "damage")
        ],
        "unit_range": str(rng.randint(0, 8)),
        "dial": dial,
    }


def import_seconds(*arguments: object) -> float:
    """In processor time, start-up included, so that a busy machine does not change it."""
    start = sum(os.times()[2:4])
    command = [sys.executable, "-m", "fracas", "import", "--json", *map(str, arguments)]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert sum(entry["ok"] for entry in report) == FIGURES
    return sum(os.times()[2:4]) - start


def search_seconds(query: str) -> float:
    """The slowest of ten answers by the Library page's server, once it has made one."""
    app = FastAPI()
    app.include_router(routes.library_routes())
    client, times = TestClient(app), []
    for _ in range(11):
        start = time.process_time()
        client.get(f"/api/library?{query}").raise_for_status()
        times.append(time.process_time() - start)
    return max(times[1:])


def main() -> None:
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        os.environ[library.DATA_VARIABLE] = folder
        export = Path(folder, "units.json")
        export.write_text(json.dumps([invented(n, rng) for n in range(FIGURES)], indent=2))
        rows = [
            ("import into the library", import_seconds(export), MOST_IMPORT_SECONDS),
            ("import again", import_seconds(export), MOST_IMPORT_SECONDS),
            ("import into a folder", import_seconds(export, "-o", folder), MOST_IMPORT_SECONDS),
            *((f"search ?{one}", search_seconds(one), MOST_SEARCH_SECONDS) for one in SEARCHES),
        ]
    for what, seconds, most in rows:
        print(f"{what:50} {seconds:7.3f} s  ({'within' if seconds < most else 'OVER'} {most} s)")
    sys.exit(any(seconds >= most for _, seconds, most in rows))


if __name__ == "__main__":
    main()
