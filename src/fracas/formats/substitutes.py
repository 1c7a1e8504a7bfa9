"""One figure playing in another's place, and a scenario's limits on that."""

from collections.abc import Callable

from pydantic import Field

from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.formats import grid
from fracas.formats.checking import Model, Name, Prose, Title, checked, snake
from fracas.formats.scenario import LARGEST_CAST


class Substitution(Model):
    """Substitutes for `figures` need one of the `keywords`, and no more points or range."""

    figures: list[Name] = Field(default=[], max_length=100)
    """The figures that these limits apply to."""
    keywords: list[Title] = Field(default=[], max_length=40)
    """A substitute needs one of these."""
    help: Prose = ""
    """What players read about it."""

    def objections(self, original: grid.Figure, substitute: grid.Figure) -> list[str]:
        found = []
        wanted = {snake(keyword) for keyword in self.keywords}
        if wanted and not wanted & {snake(keyword) for keyword in substitute.keywords}:
            found.append(f"it has none of the keywords {', '.join(self.keywords)}")
        if substitute.points > original.points:
            found.append(f"it costs {substitute.points} points, over {original.points}")
        if substitute.range > original.range:
            found.append(f"its range is {substitute.range}, over {original.range}")
        return found


def limits_in(document: Document) -> Substitution:
    return checked(Substitution, document.get("substitution", {}), "substitution")


def bring_on(document: Document, load: Callable[[object], object]) -> None:
    """Write the substitutes into `figures`, under the names of those that they replace.

    Keeping the name is what has them enter and be placed in the same way.
    """
    limits, figures = limits_in(document), document["figures"]
    document.pop("substitution", None)
    chosen = document.pop("substitutes")
    if not isinstance(chosen, dict) or not isinstance(figures, dict):
        raise BadInput("substitutes and figures are tables, as in substitutes.NAME = ID")
    if len(chosen) > LARGEST_CAST:
        raise BadInput(f"substitutes: has over the limit of {LARGEST_CAST:,} entries")
    for key, reference in chosen.items():
        name, place = str(snake(key)), f"substitutes.{key}"
        if name not in figures and name not in limits.figures:
            raise BadInput(f"{place}: {unknown('figure', key, figures)}")
        original = checked(grid.Figure, figures.get(name) or load(name), name)
        substitute = checked(grid.Figure, load(reference), place)
        if name in limits.figures and (reasons := limits.objections(original, substitute)):
            why = "; ".join(reasons)
            raise BadInput(f"{place}: {substitute.name} cannot replace {original.name}: {why}")
        if name in figures:
            figures[name] = substitute.model_dump(mode="json") | {"throws": original.throws}
