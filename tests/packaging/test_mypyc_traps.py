"""Code that mypyc accepts and then compiles wrongly."""

import os

import pytest
from mypy import build
from mypy.find_sources import create_source_list
from mypy.nodes import ComparisonExpr
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions
from mypy.types import Instance, get_proper_type
from support.programs import PROJECT

pytestmark = pytest.mark.slow


def loose_searches(path):
    """Each `x in v` on a vec of objects where x is not declared as exactly the vec's class.

    mypyc 2.5 makes that true whenever the vec has anything in it.
    """
    options = Options()
    options.export_types = options.preserve_asts = True
    options.follow_imports = "silent"
    options.cache_dir = os.devnull
    sources = create_source_list([str(path)], options)
    checked = build.build(sources, options)

    def is_loose(sought, searched):
        wanted, holder = (get_proper_type(checked.types.get(node)) for node in (sought, searched))
        if not isinstance(holder, Instance) or holder.type.fullname != "librt.vecs.vec":
            return False
        member = get_proper_type(holder.args[0])
        return member.type.name != "i64" and getattr(wanted, "type", None) is not member.type

    return [
        f"{source.module}:{node.line}"
        for source in sources
        for node in get_subexpressions(checked.files[source.module])
        if isinstance(node, ComparisonExpr)
        for operator, left, right in node.pairwise()
        if operator in ("in", "not in") and is_loose(left, right)
    ]


def test_the_search_finds_a_known_case(tmp_path):
    (tmp_path / "sample.py").write_text(
        "from librt.vecs import vec\n"
        "class Base: ...\n"
        "class Sub(Base): ...\n"
        "def good(x: Base, v: vec[Base]) -> bool: return x in v\n"
        "def bad(x: Sub, v: vec[Base]) -> bool: return x not in v\n"
    )
    assert loose_searches(tmp_path / "sample.py") == ["sample:5"]


def test_no_vec_is_searched_for_a_subclass():
    assert loose_searches(PROJECT / "src/fracas") == [], "write any(y is x for y in v)"
