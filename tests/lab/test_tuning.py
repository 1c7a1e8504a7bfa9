import pytest
from support.lab import BRAWL, brawl

import fracas
from fracas.formats.resolving import ScenarioFile
from fracas.lab.rewriting import rewritten


def comments(text):
    return [line.partition("#")[2] for line in text.splitlines() if "#" in line]


@pytest.mark.slow
def test_mirror_forces_are_even_only_with_the_same_aim(tmp_path):
    file, out = brawl(tmp_path, BRAWL.replace("default = 9", "default = 4")), tmp_path / "even.toml"
    found = fracas.tune(file, {"aim": (2, 20)}, {"red": 0.5}, 400, seed=1, out=out, workers=1)
    assert (found.reached, found.values) == (True, {"aim": 9})
    assert out.read_text(encoding="utf-8") == BRAWL
    searched = {r.plan.seed_of(n) for r in found.trials.values() for n in range(r.games)}
    assert not searched & {found.confirmation.plan.seed_of(n) for n in range(400)}
    again = fracas.simulate(out, 400, found.confirmation.plan.seed, workers=1)
    assert again.wins == found.confirmation.wins
    assert len(found.to_frame()) < 19


def test_a_target_out_of_range_is_said_to_be_and_writes_nothing(tmp_path):
    out = tmp_path / "out.toml"
    found = fracas.tune(brawl(tmp_path), {"aim": (7, 9)}, {"red": 0.9}, 60, seed=1, out=out)
    assert (found.reached, found.values, out.exists()) == (False, {"aim": 9}, False)
    assert "cannot be reached" in found.verdict()
    assert "Red wins less with every value tried" in found.verdict()


def test_a_near_miss_is_not_called_impossible(tmp_path):
    found = fracas.tune(brawl(tmp_path), {"aim": (8, 9)}, {"red": 0.5}, 30, seed=1)
    found.target = found.rate.high + found.tolerance / 2
    assert not found.reached
    assert "narrowly missed" in found.verdict()


@pytest.mark.slow
def test_a_wide_range_is_narrowed_down(tmp_path):
    # Mirror forces are even with equal defense, or with a little more for fewer actions.
    vary = {"figures.ant.dial.1.defense": (1, 30), "sides.red.actions": (2, 3)}
    found = fracas.tune(brawl(tmp_path), vary, {"red": 0.5}, 200, seed=1, workers=1)
    assert found.values["figures.ant.dial.1.defense"] in (16, 17)
    assert len(found.trials) < 30


@pytest.mark.parametrize(
    ("vary", "target", "fault"),
    [
        ({"waves.last": (1, 1_000_000)}, {"delta": 0.5}, "waves.last.*100"),
        ({"recovery.heal": (3, 1)}, {"delta": 0.5}, "the lower first"),
        ({"recovery.heal": (0, float("nan"))}, {"delta": 0.5}, "two numbers"),
        ({"recovery.heal": (0, 3)}, {"delta": 50}, "from 0 to 1"),
        ({"recovery.heal": (0, 3)}, {"detla": 0.5}, "delta"),
        (dict.fromkeys("abcde", (0, 3)), {"delta": 0.5}, "at most 4"),
    ],
)
def test_a_mistake_is_refused_before_any_game(vary, target, fault):
    with pytest.raises(fracas.BadInput, match=fault):
        fracas.tune("horde", vary, target, progress=pytest.fail)


@pytest.mark.parametrize(
    ("scenario", "values"),
    [
        ("horde", {"recovery.heal": 3, "waves.add.2.drone": 2, "sides.horde.actions": 4}),
        ("horde", {"waves.first": 2, "squad": ["dom", "cole", "anya"], "length": "seven"}),
        ("horde", {"recovery.heal": 4, "better_healing": True}),
        ("horde", {"figures.drone.range": 3}),
        ("hunt", {"spawns.share": 0.25, "turns": 5, "pieces.creature.wounds": 3}),
    ],
)
def test_the_written_file_plays_as_the_values_did_and_keeps_every_comment(
    scenario, values, tmp_path
):
    file, out = ScenarioFile(scenario), tmp_path / "out.toml"
    out.write_text(rewritten(file, values, out), encoding="utf-8")
    assert comments(out.read_text(encoding="utf-8")) == comments(file.path.read_text("utf-8"))
    written, given = ScenarioFile(out).resolve(), file.resolve(values)
    names = {"id", "chosen"}
    assert written.model_dump(exclude=names) == given.model_dump(exclude=names)


def test_a_file_saved_on_windows_with_capitals_is_rewritten_alike(tmp_path):
    text = BRAWL.replace("rounds =", "Rounds =").replace("cupboard", "café")
    (tmp_path / "b.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    written = rewritten(ScenarioFile(tmp_path / "b.toml"), {"last_standing.rounds": 5})
    assert written == text.replace("= 30", "= 5")
