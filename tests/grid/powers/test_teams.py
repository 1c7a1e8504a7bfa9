from support.grid import HIT, MISS, after, allowed, drawn, figure, options, refused, where, wounds


def test_cog_moves_three_into_cover_after_a_shot():
    game = drawn("x.a..... ........ ...h...#", a=figure(team="cog"), walls=[[5, 0, 5, 1]])
    for answer in ("a", "ranged"):
        game.answer(answer)
    assert (game.question.kind, options(game)) == ("cover", {"E1", "F1", "D3", "done"})


def test_cog_moves_beside_blocking_terrain_and_gains_no_token():
    game = drawn("x.a...#", a=figure(team="cog"))
    game.do("a", "ranged", targets=["x"], then={"kind": "move", "to": "F1"}, dice=MISS)
    assert (where(game, "a"), game.pieces["a"].tokens, game.actions) == ("F1", 1, 1)


def test_cog_needs_a_ranged_attack_and_cover():
    move = {"kind": "move", "to": "D1"}
    refused(
        drawn("xa.h", a=figure(team="cog")),
        "grants no",
        "a",
        "close",
        targets=["x"],
        then=move,
        dice=MISS,
    )
    refused(
        drawn("x.a.w", a=figure(team="cog")),
        "must end in",
        "a",
        "ranged",
        targets=["x"],
        then=move,
        dice=MISS,
    )


def test_cog_follows_a_running_shot_and_a_grenade():
    game = drawn("x...a.h", a=figure("running_shot", team="cog", throws=["frag"], grenades=1))
    move = {"kind": "move", "to": "G1"}
    shot = {"kind": "ranged", "targets": ["x"], "then": move}
    assert where(after(game, "a", "running_shot", to="D1", then=shot, dice=HIT), "a") == "G1"
    assert where(after(game, "a", "frag", to="C1", then=move), "a") == "G1"


def test_a_locust_burrows_and_may_knock_one_enemy_back():
    game = drawn("a#.x.", a=figure(team="locust_horde"))
    for name in ("phasing_teleport", "locust_horde"):
        assert where(after(game, "a", "move", to="C1", using=[name], targets=["x"]), "x") == "E1"
    assert where(after(game, "a", "phasing_teleport", to="C1"), "x") == "D1"


def test_a_locust_shoves_after_no_squares_but_not_after_walking():
    game = drawn("ax#", a=figure(team="locust_horde"))
    assert wounds(after(game, "a", "phasing_teleport", to="A1", targets=["x"]), "x") == [1]
    assert not allowed(game, "a", "move", to="A1", targets=["x"])


def test_outwit_cannot_stop_a_team_ability():
    game = drawn("a..x", a=figure("outwit"), x=figure("toughness", team="locust_horde"))
    assert options(game, "a", "outwit", "x") == {"toughness"}
