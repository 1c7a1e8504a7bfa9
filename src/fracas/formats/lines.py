"""Where in a TOML text each key and each member of a list stands."""

import tomllib
from collections import Counter
from collections.abc import Iterator

import tree_sitter_toml
from tree_sitter import Language, Node, Parser

Place = tuple[str, ...]
"""Keys in lower case. The members of a list count from 1."""


def lines_of(text: str) -> dict[Place, int]:
    """The text must be valid. A table that has no header is on the line of its first key."""
    root = Parser(Language(tree_sitter_toml.language())).parse(f"{text}\n".encode()).root_node
    lines: dict[Place, int] = {}
    for place, node in _document(root):
        for length in range(1, len(place) + 1):
            lines.setdefault(place[:length], node.start_point[0] + 1)
    return lines


def _document(root: Node) -> Iterator[tuple[Place, Node]]:
    yield from _members(root, ())
    lengths: Counter[Place] = Counter()
    for table in root.named_children:
        if table.type in ("table", "table_array_element"):
            *parents, last = _keys(table.named_children[0])
            place: Place = ()
            for key in parents:
                place += (key,)
                place += (str(lengths[place]),) if place in lengths else ()
            place += (last,)
            if table.type == "table_array_element":
                lengths[place] += 1
                place += (str(lengths[place]),)
            yield place, table
            yield from _members(table, place)


def _members(node: Node, place: Place) -> Iterator[tuple[Place, Node]]:
    children = [child for child in node.named_children if child.type != "comment"]
    for number, child in enumerate(children, 1):
        if node.type == "array":
            inner, value = (*place, str(number)), child
        elif child.type == "pair":
            key, value = child.named_children[:2]
            inner = (*place, *_keys(key))
        else:
            continue
        yield inner, child
        yield from _members(value, inner)


def _keys(node: Node) -> Iterator[str]:
    table = tomllib.loads(f"[{(node.text or b'').decode()}]")
    while table:
        ((key, table),) = table.items()
        yield key.lower()
