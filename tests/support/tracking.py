"""Tracked games, driven as players at a table would."""

import fracas


def tracked(scenario, **settings):
    """Dice are typed, and the game stands at its first choice of who acts."""
    game = fracas.new_game(scenario, settings=settings, dice="manual", tracker=True)
    return go_on(game)


def go_on(game, *kinds):
    """Give defaults until one of these kinds of question, or who acts. Red wins roll-offs."""
    faces = iter([6, 1] * 1000)
    while game.question and game.question.kind not in (kinds or ("piece",)):
        asked = game.question
        is_roll_off = asked.purpose == "roll_off"
        game.answer([next(faces)] * asked.dice if is_roll_off else asked.default)
    return game


def tell(game, *answers):
    for answer in answers:
        game.answer(answer)
    return game


def texts(game, type):
    return [event["text"] for event in game.events if event["type"] == type]


def duel(red, blue, **settings):
    """In the second round, with Red to act. Each side is a dict of figures by id."""
    for side, force in (("red", red), ("blue", blue)):
        settings[f"{side}_force"] = list(force)
        settings |= {f"figures.{id}": {"name": id.title()} | data for id, data in force.items()}
    game = tracked("duel", objects=False, **settings)
    return go_on(tell(go_on(tell(game, "end_turn")), "end_turn"))
