"""One game, with a person or a bot in each seat."""

from collections.abc import Collection
from itertools import chain

from fracas.api.game import Game
from fracas.core.documents import Document
from fracas.core.errors import BadInput, IllegalAnswer
from fracas.core.pieces import NOBODY
from fracas.formats.saves import SIGNS_OF_DAMAGE
from fracas.match.playing import Play
from fracas.match.positions import game_at, setup_from
from fracas.match.seats import FRIEND, OWNER, PERSON, Companion, Seating, people_in
from fracas.match.store import Damaged, Missing, Stale, Step, Store, StoreError, Summary
from fracas.match.turns import STEPS_AT_ONCE, bot_steps


class Late(Stale):
    """It is the sender that is behind, and not this copy of the match."""


class Match:
    """Every change is on disk before its method returns.

    After any error but `IllegalAnswer` or `Late` it may differ from the store: open it afresh.
    """

    def __init__(self, store: Store, id: str) -> None:
        self.store = store
        self.id = id
        self.visitor = OWNER
        """Whom the match is lent to. They can act for their own sides only."""
        self.askers: frozenset[str] = frozenset()
        self.mishap = ""
        """Why the bots' latest move could not be kept, if it could not."""
        try:
            self.scenario, self.revision, summary = store.header(id)
            self.setup = setup_from(self.scenario)
            self.seats, self.companion = summary.seats, summary.companion
            self.history = store.events(id)
            """The events of each stored step."""
            self._stand_at(store.position(id, self.last_step))
        except (Damaged, Missing, StoreError):
            raise
        except SIGNS_OF_DAMAGE as error:
            raise Damaged(error) from None
        self.shown = self.last_step
        """The latest step that any page has been sent."""

    def _stand_at(self, position: Document) -> None:
        self.position = position
        self.game = game_at(self.setup, position, list(chain(*self.history)))

    @property
    def last_step(self) -> int:
        return len(self.history) - 1

    @property
    def seating(self) -> Seating:
        return Seating(self.seats, int(self.id, 16) + self.revision, self.askers, self.companion)

    def ask_routine(self, wanted: bool) -> None:
        """Whether the visitor is asked even the questions that have an obvious answer."""
        own = frozenset(self.own_sides)
        self.askers = self.askers | own if wanted else self.askers - own

    def game_after(self, step: int) -> Game:
        """The game as it stood after an earlier step."""
        if not 0 <= step < len(self.history):
            raise BadInput(f"step must be from 0 to {len(self.history) - 1}, not {step}")
        position = self.store.position(self.id, step)
        return game_at(self.setup, position, list(chain(*self.history[: step + 1])))

    @property
    def people(self) -> list[str]:
        return people_in(self.seats)

    @property
    def own_sides(self) -> list[str]:
        return self.visitor.sides(self.seats)

    @property
    def asked(self) -> str | None:
        """The side that the game is waiting for."""
        question = self.game.question
        return None if question is None else question.side

    @property
    def awaits_person(self) -> bool:
        """Whether the question is the visitor's to answer."""
        return self.asked in self.own_sides

    @property
    def awaits_bot(self) -> bool:
        return self.asked is not None and self.asked not in self.people

    @property
    def wants_bot(self) -> bool:
        """With nobody playing, the bots keep only a little ahead of whoever is watching."""
        return self.awaits_bot and bool(self.people or self.last_step < self.shown + STEPS_AT_ONCE)

    @property
    def can_undo(self) -> bool:
        return self.awaits_person and self.position["undo_by"] == self.asked

    def require_board(self) -> None:
        if not self.setup.mapped:
            raise IllegalAnswer("The Tracker has no board: the pieces stand on your table.")

    def expect(self, revision: int) -> None:
        if revision != self.revision:
            raise Late

    def play(self, answers: list[str]) -> None:
        """A person's answers, which the caller has checked, as one step."""
        side = self._person()
        for answer in answers:
            self.game.answer(answer)
        self._add(self._play().step(side))

    def hand_over(self, kinds: Collection[str], for_everyone: bool, once: bool = False) -> None:
        """Have a bot answer for a person, for as long as the questions are of these kinds."""
        side = self._person()
        own = self.own_sides if for_everyone else [side]
        others = [other for other in self.people if other not in own]
        battle = self.game.referee.battle
        steps = battle.steps

        def goes_on() -> bool:
            question = None if once and battle.steps != steps else self.game.question
            return question is not None and question.kind in kinds and question.side not in others

        if not goes_on():
            raise IllegalAnswer("There is nothing to set up now.")
        play = self._play()
        play.let_bots_answer(goes_on)
        self.accept([play.step(side)])

    def advance(self, fault: str = "") -> None:
        """Let the bots move, here and now. See `bot_steps`."""
        if self.awaits_bot:
            self.accept(bot_steps(self.setup, self.seating, self.position, fault))

    def accept(self, steps: list[Step]) -> None:
        """Steps that go on from the present position."""
        self.history += [step.events for step in steps]
        self._stand_at(steps[-1].position)
        self._store(steps)

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalAnswer("Nothing can be taken back past a die or the other side's action.")
        self.history.pop()
        self._stand_at(self.store.position(self.id, self.last_step))
        self._store([])

    def concede(self) -> None:
        """For the person who is being asked or, on another's turn, the visitor's side."""
        if not self.own_sides:
            raise IllegalAnswer("You are only watching this game.")
        self.game.concede(self._person() if self.awaits_person else self.own_sides[0])
        self._add(self._play().step())

    def give_away(self, number: int) -> None:
        """With several people playing, the owner stops playing a seat whose link is in use."""
        for side in list(self.seats)[number : number + 1]:
            if self.seats[side] == PERSON and len(self.people) > 1:
                self.seats[side] = FRIEND
                self._store([])

    def _person(self) -> str:
        if self.asked is None or not self.awaits_person:
            raise IllegalAnswer("It is not your move." if self.asked else "The game is over.")
        return self.asked

    def _play(self) -> Play:
        return Play(self.game, self.seating, self.position, sum(map(len, self.history)))

    def _add(self, step: Step) -> None:
        """One that the game has already taken."""
        self.position = step.position
        self.history.append(step.events)
        self._store([step])

    def _store(self, steps: list[Step]) -> None:
        keep = len(self.history) - len(steps)
        summary = summarise(self.game, self.seats, self.companion)
        self.store.update(self.id, self.revision, summary, keep, steps)
        self.revision += 1
        self.mishap = ""


def waves_begun(events: list[Document]) -> list[int]:
    return [event["wave"] for event in events if event["type"] == "wave_started"]


def summarise(game: Game, seats: dict[str, str], companion: Companion | None = None) -> Summary:
    battle, waves = game.referee.battle, waves_begun(game.events)
    scenario = battle.setup.document
    return Summary(
        scenario=scenario["id"],
        title=scenario["title"] or scenario["id"],
        seats=seats,
        round=game.round,
        wave=max(waves, default=0),
        from_first_wave=min(waves, default=1) == 1,
        over=battle.over,
        winner=None if battle.winner == NOBODY else battle.setup.factions[battle.winner].title,
        companion=companion,
    )
