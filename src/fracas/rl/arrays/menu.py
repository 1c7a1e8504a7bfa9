"""A question's options by their codes."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fracas.core.battle import Battle
from fracas.core.choices import NO_CHOICE, PLACE, choice_of
from fracas.core.questions import Question
from fracas.core.wording import choice_code


@final
class Menu:
    def __init__(self, battle: Battle, question: Question, codes: i64) -> None:
        self.question: Final = question
        self.mask: Final = vec[u8]([0] * codes)
        self._codes = vec[i64](capacity=question.size())
        for choice in question.choices:
            self._add(choice_code(battle, question, choice))
        if question.places is not None:
            for place in question.places.listed():
                self._add(choice_code(battle, question, choice_of(PLACE, place)))

    def _add(self, code: i64) -> None:
        self.mask[code] = 1
        self._codes = append(self._codes, code)

    def choice(self, code: int) -> i64:
        """NO_CHOICE if no option has that code."""
        for index in range(len(self._codes)):
            if int(self._codes[index]) == code:
                return self.question.at(index)
        return NO_CHOICE
