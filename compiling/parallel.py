"""Compiles the many C files of one library side by side."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools.command.build_ext import build_ext

FAST_PATHS = Path(__file__).resolve().parent / "c" / "fast_paths.h"
UNIX_FLAGS = [
    "-ffp-contract=off",  # A fused multiply-add rounds once where Python rounds twice.
    "-fvisibility=hidden",  # Calls within the library go straight there, or are inlined.
    "-Wno-error",  # A newer compiler's warning is no reason to run slowly.
]
# A module's top level, the wrappers that Python calls, and the glue that calls an outside subclass.
UNHURRIED = re.compile(r"\b(CPyPy_\w+|CPyDef_\w+(?:_top_level__|_glue))\(")


class ParallelBuild(build_ext):
    """setuptools builds extensions side by side, but the files of the one big library in turn."""

    def __init__(self, distribution, folder, extensions):
        super().__init__(distribution)
        placeholder, distribution.ext_modules = distribution.ext_modules, extensions
        self.build_lib, self.force, self.parallel = str(folder), True, os.cpu_count()
        self.ensure_finalized()
        distribution.ext_modules = placeholder

    def build_extensions(self):
        if self.compiler.compiler_type != "msvc":
            for extension in self.extensions:
                extension.extra_compile_args = [*extension.extra_compile_args, *UNIX_FLAGS]
        compile_in_turn = self.compiler.compile
        with ThreadPoolExecutor(os.cpu_count()) as pool:

            def compile_at_once(sources, **options):
                prelude = self.precompile_headers(compile_in_turn, sources, options)
                jobs = [
                    pool.submit(compile_in_turn, [c], extra_preargs=prelude.get(c), **options)
                    for c in sources
                ]
                return [made for job in jobs for made in job.result()]

            self.compiler.compile = compile_at_once
            super().build_extensions()

    def precompile_headers(self, compile_files, sources, options):
        """Every module's C starts with headers that declare all the others, so parse those once.

        Gives the flags that use the result, for each file that can.
        """
        modules = [source for source in sources if Path(source).name.startswith("__native_fracas")]
        if not modules or self.compiler.compiler_type != "unix":
            return {}
        start = Path(modules[0]).read_text("utf-8").splitlines()[:2]
        prelude = Path(modules[0]).with_name("prelude.c")
        includes = [f"{line}\n" for line in start if line.startswith("#include")]
        [declarations] = prelude.parent.rglob("__native_internal*.h")
        unhurried = UNHURRIED.findall(declarations.read_text("utf-8"))
        marks = [f"UNHURRIED({function});\n" for function in unhurried]
        includes.append(f'#include "{FAST_PATHS}"\n')
        prelude.write_text("".join([*includes, *marks]), "utf-8")
        [made] = compile_files([str(prelude)], extra_preargs=["-x", "c-header"], **options)
        Path(made).replace(f"{prelude}.gch")
        return {module: ["-include", str(prelude)] for module in modules}
