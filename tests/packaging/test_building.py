"""Building as a user's pip does: from the source distribution, away from the checkout."""

import json
import os
import shutil
import sys
import zipfile

import pytest
from support.programs import FRACAS, PROJECT, output, run

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="sets CC")]

NO_COMPILER = {"CC": "no-such-compiler", "FRACAS_COMPILE": ""}


def build(kind, folder):
    code = f"from setuptools.build_meta import build_{kind} as build; build({str(folder)!r})"
    return [sys.executable, "-c", code]


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in found}


def unpack_wheel(folder):
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    output(build("sdist", folder), cwd=PROJECT)
    [archive] = folder.glob("*.tar.gz")
    shutil.unpack_archive(archive, folder / "unpacked")
    [root] = (folder / "unpacked").iterdir()
    return root


def test_with_no_compiler_the_wheel_is_whole_and_plays(source, tmp_path):
    output(build("wheel", tmp_path), cwd=source, **NO_COMPILER)
    site = unpack_wheel(tmp_path)
    assert files_in(site / "fracas") == files_in(PROJECT / "src/fracas")

    done = run([*FRACAS, "sim", "horde", "-n", 1, "--json"], cwd=tmp_path, site=site)
    assert json.loads(done.stdout).items() >= {"games": 1, "compiled": False}.items()
    assert done.stderr.count("slower") == 1


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_compiler_that_fails_half_way_leaves_nothing_compiled(source, tmp_path):
    # Three modules of a stand-in engine, of which the compiler manages two.
    project = shutil.copytree(source, tmp_path / "project", ignore=shutil.ignore_patterns("fracas"))
    (project / "src/fracas/core").mkdir(parents=True)
    for module in ("__init__", "core/__init__", "core/good", "core/bad"):
        (project / f"src/fracas/{module}.py").write_text('__version__ = "1"')
    compiler = tmp_path / "cc"
    compiler.write_text(
        f'#!/bin/sh\necho "$@" >> {tmp_path}/log\n'
        'case "$*" in *bad.c*) exit 1;; esac\n'
        'exec cc "$@" -O0\n'
    )
    compiler.chmod(0o755)

    output(build("wheel", tmp_path), cwd=project, CC=str(compiler), FRACAS_COMPILE="")
    assert "-shared" in (tmp_path / "log").read_text()
    assert not list(unpack_wheel(tmp_path).rglob("*.so"))


def test_compiling_can_be_insisted_on(source, tmp_path):
    done = run(build("wheel", tmp_path), cwd=source, **NO_COMPILER | {"FRACAS_COMPILE": "1"})
    assert done.returncode != 0
    assert "no-such-compiler" in done.stderr


def test_an_editable_install_never_compiles(source, tmp_path):
    output(build("editable", tmp_path), cwd=source, **NO_COMPILER | {"FRACAS_COMPILE": "1"})
    assert not list(source.rglob("*.so"))
