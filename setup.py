"""Compiles the engine, the rules and the bots with mypyc: all of them, or none.

FRACAS_PURE=1 skips compiling. To save a developer's time, FRACAS_GAMES=gurps,torg compiles only
those games, FRACAS_TRAIN=0 compiles once instead of twice, and FRACAS_QUICK=1 hardly optimizes.
An editable install never compiles, because an extension would hide edits.
"""

import gc
import os
import shutil
import subprocess
import sys
from copy import copy
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError

sys.path.insert(0, str(Path(__file__).parent))
from compiling.parallel import ParallelBuild

PACKAGE = Path("src/fracas")
LIBRARY = "fracas._engine"
TRAINING = "compiling/training.py"

# These hold pydantic models, dataclasses or exceptions, or are never on a hot path.
PLAIN_CORE = {"errors", "events", "sheet", "encounter", "game", "codec", "commands"}
PLAIN_CORE |= {"aftermath", "briefing", "status", "tracks", "objective"}
HOT_ELSEWHERE = ["analysis/tally.py", "testing/audit.py"]
HOT_ODDS = ["branches", "checkpoint", "explorer", "graph", "inquiry", "orders", "sampler", "walker"]
HOT_ELSEWHERE += [f"analysis/odds/{name}.py" for name in HOT_ODDS]
HOT_IN_A_GAME = [
    "rules/**/*.py",
    "tactics/**/*.py",
    "state.py",
    "profile.py",
    "terms.py",
    "fight.py",
    "arena.py",
]

# Used if the compiler and the linker both take them.
ACROSS_MODULES = ["-flto=auto", "-fno-plt"]
HARDLY_OPTIMIZED = ["-Og"]
# GCC can count the branches that fights take, and then keep the common path small and straight.
# That means compiling twice, which on one core is too long a wait for a first try.
CORES_TO_TRAIN = 2
COUNTING = ["-fprofile-generate"]
# The counting build need not be quick, and these passes come after the counters are placed.
COUNTING += ["-fno-tree-pre", "-fno-tree-dominator-opts", "-fno-tree-loop-optimize", "-fno-gcse"]
COUNTING += ["-fno-tree-vectorize", "-fno-schedule-insns2", "-fno-rerun-cse-after-loop"]
GUIDED = ["-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile"]
# A fight's loops go round only a few times, so whatever prepares for a long one is wasted.
GUIDED += ["-fno-unroll-loops", "-fno-peel-loops", "-fno-tree-vectorize", "-fno-tracer"]
GUIDED += ["-fno-tree-loop-optimize", "-fno-move-loop-invariants", "-fno-unswitch-loops"]
GUIDED += ["-fno-split-loops", "-fno-predictive-commoning", "-fno-tree-pre", "-fno-code-hoisting"]
# Much of each function is for errors, and makes it look too large to inline.
GUIDED += ["--param=max-inline-insns-auto=400", "--param=max-inline-insns-single=600"]
GUIDED += ["--param=large-function-growth=400", "--param=large-function-insns=10000"]
GUIDED += ["--param=inline-unit-growth=100", "--param=hot-bb-count-ws-permille=998"]


def is_set(variable):
    return os.environ.get(variable, "") not in ("", "0")


def wants_training():
    if os.environ.get("FRACAS_TRAIN"):
        return is_set("FRACAS_TRAIN")
    return (os.cpu_count() or 1) >= CORES_TO_TRAIN


def compiled_games():
    wanted = os.environ.get("FRACAS_GAMES", "").replace(",", " ").split()
    games = sorted(path.parent for path in PACKAGE.glob("games/*/game.py"))
    return [game for game in games if not wanted or game.name in wanted]


def hot_modules():
    games = compiled_games()
    paths = [path for path in PACKAGE.glob("core/*.py") if path.stem not in PLAIN_CORE]
    paths += [path for pattern in HOT_ELSEWHERE for path in PACKAGE.glob(pattern)]
    paths += [path for game in games for pattern in HOT_IN_A_GAME for path in game.glob(pattern)]
    return sorted(path.as_posix() for path in paths if path.stem != "__init__")


class FreshBuild(build):
    """Nothing left by an earlier build, least of all an extension, gets into this one."""

    def run(self):
        shutil.rmtree(Path(self.build_lib, "fracas"), ignore_errors=True)
        super().run()


class CompileAllOrNothing(build_ext):
    def run(self):
        self.extensions = []
        if self.editable_mode or self.inplace:
            return
        try:
            self.compile_everything()
        except (Exception, SystemExit) as failure:  # mypyc reports by exiting.
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []
            self.warn(f"Fracas could not be compiled, and will run interpreted: {failure}")

    def compile_everything(self):
        work = Path(self.build_temp)
        work.mkdir(parents=True, exist_ok=True)
        self.try_the_compiler(work, [])

        from compiling.pipeline import translate

        self.extensions = translate(hot_modules(), LIBRARY, str(work / "c"))
        gc.freeze()  # Or the build would spend half a minute at its end, freeing what mypy made.
        library, *stubs = self.extensions
        self.ext_map = ParallelBuild(self.distribution, self.build_lib, self.extensions).ext_map
        ParallelBuild(self.distribution, self.build_lib, stubs).run()
        # mypyc puts the library's headers under its package, and then does not look there.
        library.include_dirs.append(str(work / "c" / "fracas"))
        if is_set("FRACAS_QUICK"):
            flags = self.if_accepted(work, HARDLY_OPTIMIZED)
        else:
            flags = self.if_accepted(work, ACROSS_MODULES)
            if wants_training() and self.if_accepted(work, GUIDED):
                flags += self.train(work, library)
        self.build_library(library, flags)
        self.import_all([extension.name for extension in self.extensions])

    def train(self, work, library):
        """Gives the flags that use what was learned, or none if there is nothing to learn."""
        for stale in work.rglob("*.gcda"):
            stale.unlink()
        games = [game.name for game in compiled_games()]
        if not games or not self.if_accepted(work, COUNTING):
            return []
        self.build_library(library, COUNTING)
        subprocess.run([sys.executable, "-B", TRAINING, self.build_lib, *games], check=True)
        return GUIDED

    def if_accepted(self, work, flags):
        if os.name != "posix":  # Microsoft's compiler only warns of a flag that it does not know.
            return []
        try:
            self.try_the_compiler(work, flags)
        except CCompilerError:
            return []
        return list(flags)

    def try_the_compiler(self, work, flags):
        """With no compiler or no Python.h, give up before the slow part."""
        source = work / "trial.c"
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }\n")
        trial = Extension("trial", [str(source)], extra_compile_args=flags, extra_link_args=flags)
        ParallelBuild(self.distribution, work, [trial]).run()

    def build_library(self, library, flags):
        library = copy(library)
        library.extra_compile_args = [*library.extra_compile_args, *flags]
        library.extra_link_args = flags
        ParallelBuild(self.distribution, self.build_lib, [library]).run()

    def import_all(self, modules):
        """A library can link, and still fail as it loads."""
        lines = [f"import sys; sys.path.insert(0, {self.build_lib!r})"]
        lines += [f"import {module}" for module in modules]
        subprocess.run([sys.executable, "-B", "-"], input="\n".join(lines).encode(), check=True)


setup(
    # A placeholder. The real list takes a type check, which only a real build should wait for.
    ext_modules=[] if is_set("FRACAS_PURE") else [Extension(LIBRARY, [])],
    cmdclass={"build": FreshBuild, "build_ext": CompileAllOrNothing},
)
