"""The prompt, the buttons and the marks on the board, all built from the question."""

from dataclasses import dataclass, field

from fracas.core import wording
from fracas.core.choices import (
    DONE,
    END_TURN,
    NO,
    NUMBER,
    PIECE,
    PLACE,
    VERB,
    YES,
    choice_of,
    sort_of,
    value_of,
)
from fracas.core.pieces import Piece
from fracas.core.questions import TURN, Question
from fracas.core.tasks import Task
from fracas.draw.painter import Marks
from fracas.match.draft import Draft
from fracas.scenario.shop import Ware
from fracas.web.lessons import Advice, coach
from fracas.web.looks.look import Look
from fracas.web.narration import Narrator
from fracas.web.phrases import sentence

SET_UP = (
    "area",
    "place",
    "terrain",
    "terrain_place",
    "zone",
    "object",
    "object_site",
    "feat_taker",
    "feat",
)
"""The kinds of question that a player can hand over with one click."""
EXPLAINED = ("shop", "terrain", "power", "object", "feat")
"""The kinds of question whose options are shown with their help."""
DONE_TITLES = {
    "free_move": "Skip the free moves",
    "shop": "Done shopping",
    "cover": "Stay here",
    "follow_up": "No attack",
    "action": "End activation",
    "object": "No more objects",
    "feat_taker": "No more feats",
    "lift": "Leave it",
    "put_down": "Keep it",
    "pass_on": "Take the damage",
}
HINTS = {
    "area": "Click an area. The other side starts opposite.",
    "place": "Click a spot in the marked area.",
    "terrain": "Pick a shape, then click where it goes.",
    "terrain_place": "Click where its centre goes, outside the hatched area.",
    "zone": "Click where its centre goes, outside the hatched area.",
    "piece": "Click a piece with a green ring.",
    "action": "Click the ground to move, or an enemy to attack.",
    "free_move": "Each figure has free moves before the next wave. Click one to use them.",
}


@dataclass(frozen=True)
class Button:
    word: str
    title: str
    help: str = ""
    note: str = ""
    refusal: str = ""
    piece: Piece | None = None
    icon: str = ""
    stress: bool = False


@dataclass
class Controls:
    prompt: str
    hint: str = ""
    warning: str = ""
    options: list[Button] = field(default_factory=list)
    pieces: list[Button] = field(default_factory=list)
    closers: list[Button] = field(default_factory=list)
    """The answers that decline, or end something."""
    explains_options: bool = False
    can_hand_over: bool = False
    can_hold: bool = False
    advice: Advice | None = None


def controls_for(draft: Draft, look: Look, marks: Marks) -> Controls:
    """Also marks on the board whatever can be clicked."""
    question, root = draft.question, draft.questions[0]
    controls = Controls(
        wording.prompt(draft.battle, question),
        _hint(question),
        look.warning(question),
        explains_options=question.topic.kind in EXPLAINED,
        advice=coach(draft),
        can_hand_over=question.topic.kind in SET_UP and draft.questions[0].topic.kind in SET_UP,
    )
    for verb in [*look.verbs(question), *look.withheld(question), *wares_withheld(look, question)]:
        closes = verb.choice in (DONE, END_TURN)
        (controls.closers if closes else controls.options).append(verb_button(draft, look, verb))
    for choice in question.choices:
        if sort_of(choice) == NUMBER:
            word = draft.text(choice)
            label = look.explain(question, word)
            controls.options.append(Button(word, label.title, label.help, icon=label.icon))
    if question.topic.kind == "item" and question.places is not None:
        spots = [draft.text(question.at(index)) for index in range(question.size())]
        controls.options += [Button(spot, f"At {spot}") for spot in spots]
    if _may_stay(question):
        controls.options.append(Button(str(question.piece and question.piece.id), "Stay here"))
    if root.topic is TURN:
        if draft.answers:
            controls.closers += [Button("end_turn", look.end_turn_title)] * (not look.alternates)
        elif not look.pieces(question):
            controls.prompt, controls.hint = "Nobody else can act this turn.", ""
        else:
            controls.can_hold = (
                len(draft.match.people) == 1 and not draft.match.companion and look.can_hold()
            )
    _mark(draft, look, marks, controls)
    return controls


def _hint(question: Question) -> str:
    """An action that has been picked explains itself, since a finger cannot hover for its help."""
    about = question.about.help if question.about and question.topic.kind not in SET_UP else ""
    return about or HINTS.get(question.topic.kind, "")


def verb_button(draft: Draft, look: Look, verb: Task) -> Button:
    question = draft.question
    titles = {DONE: DONE_TITLES.get(question.topic.kind), END_TURN: look.end_turn_title}
    title = titles.get(verb.choice) or verb.title
    note = f"costs {verb.cost}" if isinstance(verb, Ware) else look.note(question, verb)
    aims = look.aims(question, (verb.name,)) if verb.name in look.attack_verbs else []
    if aims and not look.pieces(aims[0][1]):
        note = "terrain only"
    is_withheld = not question.allows(verb.choice)
    reason = wording.objection(draft.battle, question, verb.choice) if is_withheld else None
    refusal = sentence(reason) if reason else ""
    stress = verb.choice in (YES, NO) and verb.choice == question.default()
    stress |= question.size() == 1 and verb.choice == END_TURN
    return Button(verb.name, title, verb.help, note, refusal, stress=stress)


def wares_withheld(look: Look, question: Question) -> list[Task]:
    wares = [task for task in look.setup.tasks if isinstance(task, Ware)]
    shopping = question.topic.kind == "shop"
    return [ware for ware in wares if shopping and not question.allows(ware.choice)]


def _may_stay(question: Question) -> bool:
    """Staying put is worth a button where an attack may follow the move."""
    piece, about = question.piece, question.about
    if (
        question.topic.kind not in ("destination", "onward")
        or piece is None
        or not isinstance(about, Task)
    ):
        return False
    is_plain = about.kind == "move" and question.topic.kind == "destination"
    return not is_plain and question.allows(choice_of(PLACE, piece.at))


def aimed_at(look: Look, question: Question) -> dict[Piece, Question]:
    """The pieces that can be clicked, each with the question that a click on it answers."""
    found: dict[Piece, Question] = {}
    for asked in [question, *[aim for _, aim in look.aims(question, look.attack_verbs)]]:
        for piece in look.pieces(asked):
            found.setdefault(piece, asked)
    return found


def title_of_choice(draft: Draft, look: Look, choice: int) -> str:
    """As its button or the board has it."""
    sort, value = sort_of(choice), value_of(choice)
    if sort == VERB:
        return verb_button(draft, look, look.setup.tasks[value]).title
    if sort == PIECE:
        return draft.battle.pieces[value].title
    if sort == PLACE:
        return Narrator(look).where(look.setup.point(value))
    return look.explain(draft.question, draft.text(choice)).title


def _mark(draft: Draft, look: Look, marks: Marks, controls: Controls) -> None:
    question = draft.question
    marks.under.append(look.offered(question))
    for piece in aimed_at(look, question):
        marks.classes[piece.id] = "ready" if piece.side == question.side else "target"
        controls.pieces.append(Button(piece.id, piece.title, piece=piece))
    for piece in look.pieces(draft.questions[0]):
        marks.classes.setdefault(piece.id, "standby")
    if question.piece is not None:
        marks.classes[question.piece.id] = "selected"
