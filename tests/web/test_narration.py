import fracas
from fracas.web.looks import look_for
from fracas.web.narration import Narrator


def arrivals(game):
    while game.question:
        game.answer(game.question.default)
    narrator = Narrator(look_for(game.referee.battle))
    return [narrator.line(event).text for event in game.events if event["type"] == "entered"]


def test_the_same_army_on_both_sides_is_told_apart():
    settings = {"red_army": "wardens", "blue_army": "wardens", "turns": 1}
    told = arrivals(fracas.new_game("hunt", 1, settings))
    assert len([line for line in told if line.startswith("Red Warden 1 ")]) == 1
    assert len([line for line in told if line.startswith("Blue Warden 1 ")]) == 1


def test_a_piece_has_a_number_only_if_it_can_meet_its_like():
    game = fracas.new_game("horde", 1, {"first_wave": 7})
    told = " ".join(arrivals(game))
    assert "Locust Drone 3" in told
    assert "General RAAM" in told
    assert "General RAAM 1" not in told
