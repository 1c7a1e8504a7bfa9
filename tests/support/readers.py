"""Every reader of outside data, given damaged input. What it accepts must also play and show.

Each takes a `Trial`, and may raise `FracasError` only while it reads.
"""

import base64
import json
import random
import sqlite3
import tempfile
import zlib
from contextlib import closing, contextmanager
from functools import cache, cached_property, partial
from pathlib import Path

import tomli_w

import fracas
from fracas import draw
from fracas.api.starting import start
from fracas.formats import content, library, saves
from fracas.formats.importers import reading, storing
from fracas.formats.proofreading import proofread
from fracas.formats.resolving import ScenarioFile
from fracas.grid.powers.feats import FEATS
from fracas.match import history
from fracas.match.store import Store
from fracas.web.library import editing
from fracas.web.sheet.page import page
from support import inventing, owned, web
from support.companion import refereed, tap_on
from support.mutating import damaged_file, mutated, rotted

ANSWERS = 150
USES = {
    "figure": ("horde", "figures.marcus"),
    "map": ("duel", "map"),
    "weapon": ("horde", "weapons.shotgun"),
    "table": ("hunt", "table"),
    "army": ("hunt", "red_army"),
    "creature": ("hunt", "creatures"),
}
CELLS = [("matches", column) for column in ("scenario", "revision", "summary", "summary", "played")]
CELLS += [("steps", column) for column in ("number", "events", "events", *["position"] * 4)]
as_json = partial(json.dumps, ensure_ascii=True)


class Unplayable(Exception):
    """An input was accepted, and then refused in play."""


@contextmanager
def accepted():
    try:
        yield
    except fracas.FracasError as error:
        raise Unplayable(error) from error


class Trial:
    """`exports` are more texts to damage, in any format that can be imported."""

    def __init__(self, folder, exports=()):
        self.folder = folder
        self.exports = [owned.BBCODE, owned.ARMY_TEXT, [owned.unit()], owned.forge_list()]
        self.exports += [owned.hcmap(walls=[{"x0": 3, "y0": 0, "x1": 3, "y1": 2}]), *exports]

    def run(self, reader, seed):
        """Whether the input was accepted."""
        self.seed, self.rng = seed, random.Random(f"{reader} {seed}")
        try:
            READERS[reader](self)
        except fracas.FracasError as error:
            assert str(error).strip()
            return False
        return True

    @cached_property
    def client(self):
        return web.client_for(web.lobby_in(self.folder))

    @contextmanager
    def serving_from(self, path):
        """Making an application takes longer than a trial, so the one lobby is begun afresh."""
        lobby = self.client.app.state.lobby
        usual = lobby.store
        with closing(Store(path)) as store:
            try:
                lobby.__init__(store, seed=1)
                yield
            finally:
                lobby.__init__(usual, seed=self.seed)

    def file(self, sample, write=tomli_w.dumps, name="input.toml"):
        path = self.folder / name
        path.write_bytes(damaged_file(sample, write, self.rng))
        return path

    def play(self, game, answers=ANSWERS):
        mapped = game.referee.battle.mapped
        bot = fracas.bot(self.rng.choice(["random", "random", "scripted"][: 2 + mapped]), self.seed)
        with accepted():
            for _ in range(answers):
                if game.question:
                    assert game.question.prompt
                    game.answer(bot.choose(game))
            if mapped:
                draw.svg(game).encode()
            saves.restore(json.loads(json.dumps(saves.dump(game.referee))))
        return game

    def get(self, address):
        reply = self.client.get(address)
        assert reply.status_code == 200, f"{address}: {reply.text[:300]}"

    def post(self, address, body):
        headers = {"content-type": "application/json"}
        reply = self.client.post(address, content=body, headers=headers)
        assert reply.status_code < 500
        if reply.status_code != 200:
            raise fracas.BadInput(reply.text)
        return reply.json()

    def scenario(self):
        kind = self.rng.choice(inventing.KINDS)
        if kind in content.shipped("scenario"):
            return content.shipped_documents("scenario")[kind]
        return inventing.Inventor(self.seed).document(kind.split()[1])


def scenario(trial):
    path = trial.file(trial.scenario())
    trial.play(fracas.new_game(path, trial.seed))
    with accepted():
        page(ScenarioFile(path), {}).encode()


def check(trial):
    """A file in which it finds no fault must load."""
    path = trial.file(trial.scenario())
    if faults := proofread(str(path)):
        raise fracas.BadInput(faults[0].message)
    with accepted():
        fracas.new_game(path, trial.seed)


def settings(trial):
    """Any value of a shipped scenario, by its dotted path."""
    id = trial.rng.choice(content.shipped("scenario"))
    resolved = ScenarioFile(id).resolve().model_dump(mode="json", exclude_none=True)
    key = trial.rng.choice([key for key, value in resolved.items() if value])
    given = resolved[key] if key == "chosen" else {key: resolved[key]}
    if key != "chosen" and isinstance(resolved[key], dict):
        given = {f"{key}.{inner}": value for inner, value in resolved[key].items()}
    trial.play(fracas.new_game(id, trial.seed, mutated(given, trial.rng)))


def piece_of_content(kind, trial):
    sample = inventing.Inventor(trial.seed).content(kind) if kind != "weapon" else "shotgun"
    if isinstance(sample, str):
        sample = content.shipped_documents(kind)[sample]
    id, key = USES[kind]
    given = {key: str(trial.file(sample))} | ({"starting_shotgun": True} if id == "horde" else {})
    trial.play(fracas.new_game(id, trial.seed, given))


@cache
def saved(number):
    kind = inventing.KINDS[number % len(inventing.KINDS)]
    setup = inventing.Inventor(number).setup(kind, tracker=number % 5 == 4)
    game = start(setup, 1, dice=["seeded", "manual"][number % 2])
    bot = fracas.bot("scripted" if setup.mapped else "random", 1)
    for _ in range(20 + 7 * number):
        if game.question:
            game.answer(bot.choose(game))
    return json.loads(json.dumps(saves.dump(game.referee)))


def damaged_save(trial, sample):
    """The scenario has its own reader, so most of the damage is aimed at the other parts."""
    parts = [key for key in ("state", "state", "state", "tape", "history") if key in sample]
    part = trial.rng.choice([*parts, None])
    if part is None:
        return damaged_file(sample, as_json, trial.rng)
    return as_json(sample | mutated({part: sample[part]}, trial.rng)).encode()


def save(trial):
    path = trial.folder / "input.json"
    path.write_bytes(damaged_save(trial, saved(trial.seed % 28)))
    trial.play(fracas.load(path), 4 * ANSWERS)


def position(trial):
    rng = trial.rng
    on_grid = rng.random() < 0.5
    invent = inventing.figure if on_grid else inventing.piece
    pieces = [
        invent(rng) | {"id": side, "side": side, "at": [1 + 3 * n, 3], "items": []}
        for n, side in enumerate(["red", "blue", "wild"])
    ]
    if on_grid:
        pieces[0] |= {"click": 1, "tokens": 1, "items": ["shotgun"]}
        board = {"rules": "grid", "map": ["..h.....#"] * 6, "grenades": {"red": 2}}
        board["objects"] = [{"kind": "light", "at": [2, 2]}]
    else:
        board = {"rules": "table", "bodies": [[5, 5]], "carry_limit": 1} | inventing.table(rng)
    trial.play(fracas.position(mutated(board | {"pieces": pieces}, rng), trial.seed))


def export(trial):
    path = trial.file(trial.rng.choice(trial.exports), as_json, "input.txt")
    findings = reading.read_file(path).findings
    with accepted(), library.opened(writing=True) as shelf:
        report = storing.store(findings, shelf)
        storing.store(findings[:1], storing.Folder(trial.folder), replace=True)
    entries = [entry for entry in report if entry["ok"]]
    if not entries:
        raise fracas.BadInput("nothing was imported")
    entry = trial.rng.choice(entries)
    trial.get(f"/api/library/{entry['kind']}/{entry['ids'][0]}")
    id, key = USES[entry["kind"]]
    trial.play(fracas.new_game(id, trial.seed, {key: entry["ids"][0]}), ANSWERS // 2)


def library_file(trial):
    """A stored document that has been altered, or a file that has."""
    kind = trial.rng.choice(library.KINDS)
    path, sample = library.data_folder() / "library.sqlite", inventing.INVENTORS[kind](trial.rng)
    path.unlink(missing_ok=True)
    with library.opened(writing=True) as shelf:
        shelf.put(kind, "mine", sample, "")
    try:
        if trial.rng.random() < 0.5:
            text = damaged_file(sample, as_json, trial.rng).decode(errors="replace")
            with closing(sqlite3.connect(path)) as database, database:
                database.execute("UPDATE documents SET json = ?", [text])
        else:
            path.write_bytes(rotted(path.read_bytes(), trial.rng))
        for address in (f"/api/library?kind={kind}", f"/api/library/{kind}/mine"):
            assert trial.client.get(address).status_code < 500
        id, key = USES[kind]
        trial.play(fracas.new_game(id, trial.seed, {key: "mine"}), 10)
    finally:
        path.unlink()


@cache
def stored_game(id):
    """The bytes of a database that holds one game, in which a person is to move, and its id."""
    with tempfile.TemporaryDirectory() as folder:
        lobby = web.lobby_in(Path(folder))
        match = web.new_match(lobby, id)
        for _ in range(30):
            match.advance()
            if match.awaits_person:
                match.play([str(fracas.bot("scripted", 1).choose(match.game))])
        while match.awaits_bot:
            match.advance()
        lobby.store.close()
        return lobby.store.path.read_bytes(), match.id


def damage_a_cell(path, rng):
    table, column = rng.choice(CELLS)
    with closing(sqlite3.connect(path)) as database, database:
        rows = database.execute(f"SELECT rowid, {column} FROM {table}").fetchall()
        row, value = rng.choice([rows[-1], rng.choice(rows)])
        if rng.random() < 0.05:
            database.execute(f"DELETE FROM {table} WHERE rowid = ?", [row])
            return
        if isinstance(value, bytes) and rng.random() < 0.9:
            value = zlib.compress(damaged_file(json.loads(zlib.decompress(value)), as_json, rng))
        elif column == "summary" and rng.random() < 0.9:
            value = damaged_file(json.loads(value), as_json, rng).decode(errors="replace")
        else:
            value = rng.choice([b"", b"x", "", "x", -1, 2**62, 1e300])
        database.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", [value, row])


def game_database(trial):
    """Every page answers or explains, and the home page still lets a damaged game be deleted."""
    data, id = stored_game(trial.rng.choice(["horde", "hunt"]))
    is_rotted = trial.rng.random() < 0.2
    with tempfile.TemporaryDirectory(dir=trial.folder) as folder:
        path = Path(folder, "games.sqlite")
        path.write_bytes(rotted(data, trial.rng) if is_rotted else data)
        if not is_rotted:
            damage_a_cell(path, trial.rng)
        with trial.serving_from(path):
            assert trial.client.get("/").status_code == 200 or is_rotted
            pages = ["/games/ID", "/api/games/ID?step=3", "/api/games/ID/save", "/api/games/ID"]
            replies = [trial.client.get(page.replace("ID", id)) for page in pages]
            if replies[-1].status_code == 200:
                at = {"revision": replies[-1].json()["revision"]}
                replies.append(trial.client.post(f"/api/games/{id}/hint", json=at))
                for do in ("undo", "concede"):
                    trial.client.post(f"/api/games/{id}", json=at | {"do": do})
                replies.append(trial.client.get(f"/games/{id}/end"))
    for reply in replies:
        if reply.status_code != 200:
            raise fracas.BadInput(reply.text)


def feats(trial):
    """As a side lists them, and as a figure's file does."""
    force = trial.rng.sample(content.shipped("figure"), 2)
    taken = [f"{name}#1:{trial.rng.choice(list(FEATS))}" for name in force]
    own = {f"figures.{force[0]}.feats": inventing.some(trial.rng, FEATS, 1)}
    given = mutated({"red_feats": taken} | own, trial.rng) | {"red_force": force, "points": 900}
    trial.play(fracas.new_game("duel", trial.seed, given))


def uploaded_export(trial):
    data = damaged_file(trial.rng.choice(trial.exports), as_json, trial.rng)
    body = {"name": "input", "data": base64.b64encode(data).decode()}
    body = mutated(body, trial.rng) if trial.rng.random() < 0.3 else body
    trial.post("/api/library/import", as_json(body))


def uploaded_save(trial):
    sample = saved(trial.seed % 28)
    steps = [{"fields": sample["state"], "events": 1}, {"records": {"sides": {"0": {"loot": 1}}}}]
    sample = sample | {"history": {"seats": {"red": "person"}, "steps": steps}}
    if trial.rng.random() < 0.3:
        sample["events"] = mutated(sample["events"], trial.rng)
    upload(trial, damaged_save(trial, sample))


@cache
def downloaded(id):
    """A game at a real table, with its history."""
    with tempfile.TemporaryDirectory() as folder:
        lobby = web.lobby_in(Path(folder))
        with closing(lobby.store):
            match, bot, chance = refereed(lobby, id), fracas.bot("greedy", 1), random.Random(1)
            for _ in range(40):
                tap_on(match, bot, chance)
            return json.loads(json.dumps(history.download(match)))


def uploaded_history(trial):
    sample = downloaded(trial.rng.choice(["horde", "hunt"]))
    upload(trial, as_json(sample | {"history": mutated(sample["history"], trial.rng)}))


def upload(trial, content):
    id = trial.post("/api/saves", content)["id"]
    for address in ("/", "/games/ID", "/games/ID/end", "/api/games/ID", "/api/games/ID/save"):
        trial.get(address.replace("ID", id))
    for step in (0, trial.rng.randrange(40)):
        assert trial.client.get(f"/api/games/{id}?step={step}").status_code < 500
    trial.post(f"/api/games/{id}/delete", "{}")


def form(trial):
    """What the dial editor, the army builder and the set-up screen send."""
    id = trial.rng.choice(content.shipped("scenario"))
    dial = {"id": "", "dial": "8 gray 10 17 tough 3\n7 = 9 16 = 2"}
    chosen = {"scenario": id, "settings": ScenarioFile(id).resolve().chosen}
    address, body = trial.rng.choice(
        [
            ("/api/library/save", editing.form_for("marcus").model_dump() | dial),
            ("/api/army", {"army": inventing.army(trial.rng)}),
            ("/api/check", chosen),
            ("/api/games", chosen | {"seats": {"red": "person"}}),
            ("/api/games", chosen | {"companion": {"kind": "referee", "owned": {"drone": 2}}}),
        ]
    )
    trial.post(address, damaged_file(body, as_json, trial.rng))


READERS = {kind: partial(piece_of_content, kind) for kind in USES}
READERS |= {one.__name__: one for one in (scenario, check, settings, save, position, export)}
READERS |= {one.__name__: one for one in (library_file, uploaded_export, uploaded_save, form)}
READERS |= {one.__name__: one for one in (uploaded_history, feats, game_database)}
