import sys

from support.programs import FRACAS, output, run

import fracas


def test_version():
    assert output([*FRACAS, "--version"]).startswith(f"fracas {fracas.__version__} ")


def test_help_does_not_wait_for_the_engine_or_the_server():
    done = run([sys.executable, "-X", "importtime", "-m", "fracas", "--help"])
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "sim" in done.stdout
    assert "typer" in imported
    assert not imported & {"pydantic", "fastapi", "uvicorn", "loky", "fracas.formats"}
