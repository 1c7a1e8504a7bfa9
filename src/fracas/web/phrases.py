"""Numbers and reasons as the pages put them."""

from fracas.core.documents import Document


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
