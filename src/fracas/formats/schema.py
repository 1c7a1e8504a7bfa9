"""A scenario file as it is written, and its JSON Schema."""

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
        field.setdefault("description", model_in(field, schema)[1].get("description", ""))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def model_in(field: Document, schema: Document) -> tuple[str, Document]:
    """The model that a key holds, if any, and the form of its header."""
    field = field.get("anyOf", [field])[0]
    forms = {"[{}]": field, "[[{}]]": field.get("items")}
    forms["[{}.NAME]"] = field.get("additionalProperties")
    for form, part in forms.items():
        if isinstance(part, dict) and "$ref" in part:
            return form, schema["$defs"][part["$ref"].rpartition("/")[2]]
    return "", {}
