"""What the Tracker asks for next, and the taps that answer it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from fracas.api.game import Game
from fracas.api.rehearsal import Fact, Rehearsal, rehearse
from fracas.api.rolls import Roll, awaited_roll
from fracas.core import wording
from fracas.core.battle import Battle
from fracas.core.choices import DONE, END_TURN, NO, NUMBER, YES, sort_of
from fracas.core.phrases import counted
from fracas.core.pieces import Piece
from fracas.core.places import SOMEWHERE
from fracas.core.questions import ACTION, TURN, Question
from fracas.core.tasks import Task
from fracas.grid.figures import Figure
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.match.companion_match import CompanionMatch
from fracas.match.draft import Draft
from fracas.match.playing import is_obvious
from fracas.tracker.clerk import FACT, INSTRUCTION, WHO, name_of
from fracas.tracker.prompts import PLACE_TITLES, REWORDED
from fracas.tracker.shortcuts import Acted, Damage, KnockOut, Shortcut
from fracas.web.controls import EXPLAINED, Button, aimed_at, verb_button, wares_withheld
from fracas.web.looks import look_for
from fracas.web.looks.look import Look

Answers = tuple[str, ...]
MOST_IN_DOCK = 6
"""More pieces than this are picked from the roster alone."""
MOST_AMOUNTS = 12
HINTS = {
    "piece": "Tap a name to act, or the number beside it to record damage.",
    "free_move": "Tap a name only to pick something up, or to be led through a move.",
}


@dataclass
class Prompt:
    text: str
    hint: str = ""
    options: list[tuple[Answers, Button]] = field(default_factory=list)
    style: str = ""
    """How the options are laid out: `explained`, `numbers` or two abreast."""
    closers: list[tuple[Answers, Button]] = field(default_factory=list)
    back: Answers | None = None
    """The draft to go back to, if there is one under way."""
    picks: dict[str, Answers] = field(default_factory=dict)
    """What a tap on each piece of the roster answers."""
    picked: list[str] = field(default_factory=list)
    hurtable: list[str] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    roll: Roll | None = None
    takes_dice: bool = False


def drafted(match: CompanionMatch, answers: Sequence[str]) -> Draft:
    """As far as the answers only pick things, and then past whatever is obvious."""
    draft = Draft(match)
    for answer in answers:
        if not draft.is_complete:
            draft.add(answer)
    while draft.answers and not draft.is_complete:
        question = draft.game.question
        if question is None or not is_obvious(question, match.people, match.askers):
            break
        draft.add(str(question.default))
    return draft


def attack_ahead(game: Game, ticks: Mapping[str, str]) -> Rehearsal | None:
    """The attack that the fact being asked for leads to. A creature's course is its own step."""
    asked = game.referee.question
    if asked is None or asked.topic is not FACT or (asked.about and asked.about.name == "creature"):
        return None
    rehearsal = rehearse(game, [], ticks)
    return rehearsal if rehearsal.roll else None


def prompt_for(
    match: CompanionMatch, answers: Sequence[str], hurt: str | None, ticks: Mapping[str, str]
) -> Prompt:
    """For a game that is not over."""
    if roll := awaited_roll(match.game.referee):
        return Prompt(roll.prompt, roll=roll, takes_dice=True, picked=_targets(roll))
    if (attack := attack_ahead(match.game, ticks)) and attack.roll:
        prompt = Prompt(attack.roll.prompt, roll=attack.roll, picked=_targets(attack.roll))
        prompt.facts, prompt.takes_dice = attack.facts, attack.is_ready
        if attack.to_more_targets:
            prompt.closers = [(tuple(attack.to_more_targets), Button("", "Add a target"))]
        if not attack.is_ready:
            prompt.text = attack.roll.subject + "."
            prompt.closers += [(tuple(attack.answers), Button("", "Go on", stress=True))]
        return prompt
    if not match.awaits_person:
        return Prompt(match.game.question.prompt if match.game.question else "")
    draft = drafted(match, answers)
    return _Prompter(Draft(match) if draft.is_complete else draft).prompt(hurt)


def _targets(roll: Roll) -> list[str]:
    return [prospect.piece for prospect in roll.prospects]


class _Prompter:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.look: Look = look_for(draft.battle)
        self.question: Question = draft.question
        self.root = draft.questions[0]
        self.shortcuts = {
            type(verb): verb for verb in self.look.verbs(self.root) if isinstance(verb, Shortcut)
        }

    def prompt(self, hurt: str | None) -> Prompt:
        battle = self.draft.battle
        damage = self.shortcuts.get(Damage)
        hurtable = {piece.id: piece for piece in damage.pieces(battle)} if damage else {}
        prompt = self._hurting(hurtable[hurt]) if hurt in hurtable and hurt else self._asking()
        prompt.hurtable = list(hurtable)
        return prompt

    def _hurting(self, piece: Piece) -> Prompt:
        damage, out = self.shortcuts[Damage].name, self.shortcuts[KnockOut].name
        amounts = map(str, range(1, min(piece.health_left(), MOST_AMOUNTS + 1)))
        return Prompt(
            f"How much damage did {name_of(self.draft.battle, piece)} take?",
            "Count what is left after any reduction or save.",
            [((damage, piece.id, amount), Button(amount, amount)) for amount in amounts],
            "numbers",
            [((out, piece.id), Button(out, self.look.fallen.capitalize(), stress=True))],
            back=tuple(self.draft.answers),
            picked=[piece.id],
        )

    def _asking(self) -> Prompt:
        draft, question = self.draft, self.question
        prompt = Prompt(wording.prompt(draft.battle, question), self._hint())
        is_batch = question.about is not None and question.about.name == "deploy"
        prompt.picked = [question.piece.id] if question.piece and not is_batch else []
        prompt.back = tuple(draft.answers[:-1]) if draft.answers else None
        prompt.style = "explained" * (question.topic.kind in EXPLAINED)
        for verb in self._verbs():
            closes = verb.choice in (DONE, END_TURN, YES, NO)
            (prompt.closers if closes else prompt.options).append(self._offer(self._verb(verb)))
        self._add_pieces(prompt)
        self._add_others(prompt)
        acted = self.shortcuts.get(Acted)
        if question.topic is ACTION and acted and question.piece in acted.pieces(draft.battle):
            button = Button(acted.name, "It has acted", acted.help, stress=True)
            prompt.closers.append(((acted.name, prompt.picked[0]), button))
        return prompt

    def _hint(self) -> str:
        question = self.question
        if question.topic is TURN and not self.look.pieces(question):
            return "Nobody else can act this turn."
        if question.topic.kind == "action" and [one.choice for one in self._verbs()] == [DONE]:
            return "It has nothing left to do. Record any damage first."
        about = question.about.help if question.about and question.topic not in REWORDED else ""
        if question.topic.kind == "target" and (reach := _range(self.draft.battle, question)):
            about = f"{about} Its range is {reach}.".strip()
        return self.look.warning(question) or about or HINTS.get(question.topic.kind, "")

    def _offer(self, button: Button) -> tuple[Answers, Button]:
        return (*self.draft.answers, button.word), button

    def _verbs(self) -> list[Task]:
        """The roster stands for the shortcuts."""
        verbs = self.look.verbs(self.question) + wares_withheld(self.look, self.question)
        verbs = [verb for verb in verbs if verb.choice != END_TURN or self.question.topic is TURN]
        return [verb for verb in verbs if not isinstance(verb, Shortcut)]

    def _verb(self, verb: Task) -> Button:
        button, question = verb_button(self.draft, self.look, verb), self.question
        if question.topic is FACT:
            return replace(button, stress=False)
        if verb.choice != DONE:
            return button
        title = "Done" if question.topic.kind == "free_move" else button.title
        if question.topic is WHO:
            title = "Nobody else" if question.amount else ""
        return replace(button, title=title or "Nobody", stress=question.topic is not ACTION)

    def _add_pieces(self, prompt: Prompt) -> None:
        look, question, so_far = self.look, self.question, self.draft.answers
        if self.root.topic is TURN:
            prompt.picks = {piece.id: (piece.id,) for piece in look.pieces(self.root)}
            prompt.picks = {id: one for id, one in prompt.picks.items() if id not in prompt.picked}
        if len(look.attack_verbs) == 1:
            for piece in aimed_at(look, question):
                prompt.picks[piece.id] = (*so_far, *look.attack_verbs, piece.id)
        offered = look.pieces(question)
        prompt.picks |= {piece.id: (*so_far, piece.id) for piece in offered}
        if question.topic.kind in HINTS:
            return
        if len(offered) > MOST_IN_DOCK:
            prompt.hint = f"{prompt.hint} Tap a name in the roster.".strip()
            return
        for piece in offered:
            button = Button(piece.id, name_of(look.battle, piece), piece=piece)
            prompt.options.append(self._offer(button))

    def _add_others(self, prompt: Prompt) -> None:
        question, words = self.question, []
        for choice in question.choices:
            if sort_of(choice) == NUMBER:
                words.append(word := self.draft.text(choice))
                if question.topic in (FACT, INSTRUCTION):
                    button, prompt.style = Button(word, word), "explained"
                else:
                    label = self.look.explain(question, word)
                    button = Button(word, label.title, label.help, icon=label.icon)
                prompt.options.append(self._offer(button))
        if words and all(word.isdecimal() for word in words):
            prompt.style = "numbers"
        if question.places is not None and question.places.has(SOMEWHERE):
            word = self.draft.battle.setup.place_name(SOMEWHERE)
            if question.size() == 1:
                prompt.closers.append(self._offer(Button(word, "Done", stress=True)))
            else:
                title = PLACE_TITLES.get(question.topic.kind, "Somewhere else")
                row = prompt.options or prompt.closers
                row.insert(len(prompt.options), self._offer(Button(word, title)))


def _range(battle: Battle, question: Question) -> str:
    """On the open table the helper asks for the distance instead."""
    strike, figure = question.about, question.piece
    if isinstance(battle, GridState) and isinstance(strike, Strike) and isinstance(figure, Figure):
        return counted(strike.range(battle, figure), "square") if strike.ranged else ""
    return ""
