"""The reference of a scenario file's keys, for the manual. It is made from the JSON Schema."""

import json
from collections.abc import Iterator

from fracas.core.documents import Document
from fracas.formats.resolving import BOARDS, COLLECTIONS
from fracas.formats.schema import json_schema, model_in

DESCRIBED_ELSEWHERE = (*BOARDS, *COLLECTIONS, "gear")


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
        form, inner = model_in(field, json_schema())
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
