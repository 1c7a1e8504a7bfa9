"""Small pieces of English."""

from collections.abc import Iterable

from fracas.core.documents import Document


def listed(names: Iterable[str]) -> str:
    *others, last = list(names) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def percent(chance: float) -> str:
    """Only what is impossible shows as 0%, and only what is certain as 100%."""
    chance = round(chance, 12)
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def working(steps: list[Document]) -> str:
    """How the number that a roll needs comes about: `Defense 17, Attack -10`."""
    return ", ".join(
        f"{step['name']} {step['value']:{'+' if index else ''}}" for index, step in enumerate(steps)
    )


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
