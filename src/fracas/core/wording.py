"""Questions and choices as text, and text as choices."""

from fracas.core import dice
from fracas.core.battle import Battle
from fracas.core.choices import (
    FACES,
    NO_CHOICE,
    NUMBER,
    NUMBERS,
    PIECE,
    PLACE,
    VERB,
    choice_of,
    sort_of,
    value_of,
)
from fracas.core.places import NOWHERE
from fracas.core.questions import ROLL, Question


def prompt(battle: Battle, question: Question) -> str:
    return battle.prompt(question.topic).format(
        side=battle.setup.factions[question.side].title,
        piece=question.piece.title if question.piece else "",
        about=question.about.title if question.about else "",
        amount=question.amount,
    )


def choice_text(battle: Battle, question: Question, choice: int) -> str:
    sort, value = sort_of(choice), value_of(choice)
    if sort == VERB:
        return battle.setup.task_names[value]
    if sort == PIECE:
        return battle.pieces[value].id
    if sort == PLACE:
        return battle.setup.place_name(value)
    if sort == FACES:
        return " ".join([str(face) for face in dice.unpack(value)])
    return question.labels[value] if question.labels else str(value)


def choice_code(battle: Battle, question: Question, choice: int) -> int:
    """Codes run through the verbs, the numbers, the places and then the pieces."""
    sort, value = sort_of(choice), value_of(choice)
    numbers = len(battle.setup.tasks)
    if sort == NUMBER:
        return numbers + value
    if sort == PLACE and question.places is not None:
        return numbers + NUMBERS + question.places.code(value)
    if sort == PIECE:
        return numbers + NUMBERS + battle.setup.place_codes() + value
    return value


def parse_choice(battle: Battle, question: Question, text: str) -> int:
    """What the text names, legal or not. NO_CHOICE if it names nothing."""
    text = text.strip()
    if question.topic is ROLL:
        return faces_choice(text.replace(",", " ").split())
    known = list(question.choices)
    known += [piece.choice for piece in battle.pieces]
    known += [task.choice for task in battle.setup.tasks]
    names = [choice_text(battle, question, choice) for choice in known]
    if text in names[: len(question.choices)]:
        return known[names.index(text)]
    place = battle.setup.parse_place(text)
    if place != NOWHERE and question.places is not None:
        return choice_of(PLACE, place)
    for choice, name in zip(known, names, strict=True):
        if _folded(name) == _folded(text):
            return choice
    return NO_CHOICE if place == NOWHERE else choice_of(PLACE, place)


def faces_choice(faces: list[str]) -> int:
    if not 0 < len(faces) <= dice.HANDFUL or not set(faces) <= set("123456"):
        return NO_CHOICE
    return choice_of(FACES, dice.pack([int(face) for face in faces]))


def _folded(text: str) -> str:
    return text.lower().replace(" ", "_")


def objection(battle: Battle, question: Question, choice: int) -> str | None:
    """The rule that forbids a choice, if the rule set or a block can name one."""
    reason = battle.why_not(question, choice)
    for block in battle.setup.blocks:
        reason = reason or block.why_not(battle, question, choice)
    return reason


def refusal(battle: Battle, question: Question, choice: int, given: str) -> str:
    """Why a choice that the question does not allow cannot be made."""
    if question.topic is ROLL:
        return f"{given} is not a roll of {question.amount}d6: give each face, from 1 to 6"
    reason = None if choice == NO_CHOICE else objection(battle, question, choice)
    if reason is not None:
        return f"{given} is not allowed: {reason}"
    count = question.size()
    shown = [choice_text(battle, question, question.at(i)) for i in range(min(count, 12))]
    more = f" and {count - 12} more" if count > 12 else ""
    return f"{given} is not an option. {prompt(battle, question)} Options: {', '.join(shown)}{more}"
