"""A scenario file as it is written: its JSON Schema, and the block reference made from that."""

import json
from collections.abc import Iterator
from copy import copy
from functools import cache
from typing import Annotated, Any

from pydantic import Field, WrapValidator, create_model

from fracas.core.documents import Document
from fracas.formats.checking import Name
from fracas.formats.resolving import BOARDS, COLLECTIONS, MODELS
from fracas.formats.scenario import RESOLVED_ONLY, Scenario
from fracas.formats.settings import Settings
from fracas.formats.substitutes import Substitution

DESCRIBED_ELSEWHERE = (*BOARDS, *COLLECTIONS, "gear")


def _or_named(kind: str) -> Any:
    """Content that is written in place, or named by its id or its path."""
    model = MODELS[kind]
    keep_names = WrapValidator(
        lambda value, check: value if isinstance(value, str) else check(value),
        json_schema_input_type=str | model,
    )
    return Annotated[model, keep_names]


@cache
def written() -> type[Settings]:
    """Each part of a file, without the checks that need its settings applied."""
    kinds = {key: _or_named(key) for key in BOARDS}
    kinds |= {key: dict[str, _or_named(kind)] for key, kind in COLLECTIONS.items()}  # type: ignore[misc]
    fields: Document = {
        key: (kinds.get(key, field.annotation), copy(field))
        for key, field in Scenario.model_fields.items()
        if key not in RESOLVED_ONLY
    }
    swaps: Any = Field(
        default={}, description="Grid only: by figure, another that plays in its place."
    )
    fields["substitutes"] = (dict[Name, Any], swaps)
    fields["substitution"] = (Substitution | None, None)
    return create_model("Scenario", __base__=Settings, **fields)


@cache
def json_schema() -> Document:
    schema = written().model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        model["additionalProperties"] = False
        # A setting can supply any value, so an editor must not insist on one.
        for key in model.pop("required", []):
            model["properties"][key]["x-needed"] = True
    for field in schema["properties"].values():
        field.setdefault("description", _inner(field, schema)[1].get("description", ""))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _inner(field: Document, schema: Document) -> tuple[str, Document]:
    """The model that a key holds, if any, and the form of its header."""
    field = field.get("anyOf", [field])[0]
    forms = {"[{}]": field, "[[{}]]": field.get("items")}
    forms["[{}.NAME]"] = field.get("additionalProperties")
    for form, part in forms.items():
        if isinstance(part, dict) and "$ref" in part:
            return form, schema["$defs"][part["$ref"].rpartition("/")[2]]
    return "", {}


def reference() -> str:
    """In Markdown."""
    return "\n".join(_sections("The top level", "", json_schema()))


def _sections(heading: str, path: str, model: Document) -> Iterator[str]:
    yield f"### {heading}\n"
    if path:
        yield model["description"] + "\n"
    yield "| key | default | range | meaning |\n|---|---|---|---|"
    blocks = []
    for key, field in model["properties"].items():
        form, inner = _inner(field, json_schema())
        if inner and path + key not in DESCRIBED_ELSEWHERE:
            header = form.format(path + key)
            blocks.append((f"`{header}`", header.strip("[]") + ".", inner))
        else:
            yield f"| `{key}` | {_default(field)} | {_range(field)} | {field['description']} |"
    yield ""
    for block in sorted(blocks, key=lambda block: block[1] in ("settings.NAME.", "changes.")):
        yield from _sections(*block)


def _default(field: Document) -> str:
    if field.get("x-needed"):
        return "needed"
    default = field.get("default")
    return "" if default in (None, "", [], {}) else f"`{json.dumps(default)}`"


def _range(field: Document) -> str:
    field = field.get("anyOf", [field])[0]
    if "enum" in field:
        return ", ".join(f"`{value}`" for value in field["enum"])
    if "maximum" in field:
        least = field.get("minimum", f"over {field.get('exclusiveMinimum')}")
        return f"{least} to {field['maximum']:,}"
    most = field.get("maxItems") or field.get("maxProperties")
    return f"up to {most:,}" if most and "prefixItems" not in field else ""


if __name__ == "__main__":
    print(reference(), end="")
