"""Compiles the engine with mypyc. Everything else about the package is in pyproject.toml.

With no working C compiler the engine stays plain Python. FRACAS_COMPILE=1 makes that an error,
and FRACAS_COMPILE=0 skips compiling.
"""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/fracas")
LAYERS = ("core", "grid", "table", "scenario", "tracker", "bots", "audit")
ENGINE = [f"{layer}/**/*.py" for layer in LAYERS]
ENGINE += ["api/game.py", "api/options.py", "rl/arrays/*.py"]
# mypyc's error paths make small functions look large, so gcc inlines few of them unless told to.
# Clang ignores the last two.
INLINING = ["-fno-semantic-interposition", "-fvisibility=hidden", "-fno-plt"]
INLINING += ["--param=max-inline-insns-auto=150", "--param=inline-unit-growth=100"]
COMPILE = os.environ.get("FRACAS_COMPILE")


class WithEngine(Distribution):
    """Its extensions are only worked out once they are to be built, since mypyc takes a while."""

    def has_ext_modules(self) -> bool:
        return COMPILE != "0"


class BuildEngine(build_ext):
    def run(self) -> None:
        # A compiled module in the source tree would hide every later edit to its .py file.
        if self.editable_mode or self.inplace:
            return
        scratch = Path(self.build_temp)
        try:
            compile_into(scratch / "probe", [probe(scratch)])
            built = compile_into(scratch / "engine", engine(scratch))
        except (BaseError, CCompilerError, OSError) as error:
            if COMPILE == "1":
                raise
            self.warn(f"the engine stays plain Python, which is slower: {error}")
        else:
            # Only a whole engine reaches the wheel.
            shutil.copytree(built, self.build_lib, dirs_exist_ok=True)


class Optimised(build_ext):
    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type == "unix":
            ext.extra_compile_args = [*ext.extra_compile_args, *INLINING]
        super().build_extension(ext)


def compile_into(folder: Path, extensions: list[Extension]) -> Path:
    command = Optimised(Distribution({"ext_modules": extensions}))
    command.build_lib, command.build_temp = str(folder / "lib"), str(folder / "objects")
    command.parallel = True
    command.ensure_finalized()
    command.run()
    return folder / "lib"


def probe(scratch: Path) -> Extension:
    """Fails at once if the compiler or Python's headers are missing."""
    scratch.mkdir(parents=True, exist_ok=True)
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    return Extension("probe", [str(source)])


def engine(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    sources = sorted(str(path) for pattern in ENGINE for path in PACKAGE.glob(pattern))
    # An isolated build has none of the libraries that the uncompiled layers import.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify(
        [*options, f"--cache-dir={scratch / 'mypy'}", *sources],
        opt_level="3",
        debug_level="0",
        group_name="fracas_engine",
        target_dir=str(scratch / "c"),
    )


# A fresh build folder, so that nothing from an earlier build can get into this one.
with TemporaryDirectory() as folder:
    setup(
        distclass=WithEngine,
        cmdclass={"build_ext": BuildEngine},
        options={"build": {"build_base": folder}},
    )
