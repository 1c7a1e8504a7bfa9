"""Small pieces of English."""

from collections.abc import Iterable

from fracas.core.documents import Document


def listed(names: Iterable[str]) -> str:
    *others, last = list(names) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def working(steps: list[Document]) -> str:
    """How the number that a roll needs comes about: `Defense 17, Attack -10`."""
    return ", ".join(
        f"{step['name']} {step['value']:{'+' if index else ''}}" for index, step in enumerate(steps)
    )


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
