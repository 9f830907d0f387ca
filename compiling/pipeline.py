"""mypyc's own stages, with ours before and after it counts references.

mypyc offers no hook there, so this calls its insides, and holds only for the pinned version.
"""

import os
import sys
import sysconfig
from pathlib import Path

from mypy.build import BuildResult, sorted_components
from mypy.fscache import FileSystemCache
from mypyc.analysis.capsule_deps import find_class_dependencies, find_implicit_op_dependencies
from mypyc.build import construct_groups, get_mypy_config, mypycify
from mypyc.codegen import emitmodule
from mypyc.errors import Errors
from mypyc.ir.func_ir import FuncIR
from mypyc.ir.module_ir import ModuleIR, ModuleIRs
from mypyc.ir.ops import Value
from mypyc.irbuild.main import build_ir
from mypyc.irbuild.mapper import Mapper
from mypyc.options import CompilerOptions
from mypyc.transform.borrow_generator_attrs import borrow_generator_attrs
from mypyc.transform.copy_propagation import do_copy_propagation
from mypyc.transform.exceptions import insert_exception_handling
from mypyc.transform.flag_elimination import do_flag_elimination
from mypyc.transform.lower import lower_ir
from mypyc.transform.refcount import insert_ref_count_opcodes
from mypyc.transform.spill import insert_spills
from mypyc.transform.uninit import insert_uninit_checks
from setuptools import Extension  # type: ignore[import-untyped]

from compiling.anchoring import Anchors
from compiling.borrowing import borrow
from compiling.calls import Program
from compiling.checks import drop_needless_checks
from compiling.conversions import convert_directly
from compiling.hazards import Hazards
from compiling.layout import drop_needless_dicts, pack_attributes
from compiling.recycling import Recycler, free_directly
from compiling.uncounting import uncount

# The build has none of the libraries that uncompiled modules import, and need not judge those.
_MYPY_FLAGS = [
    "--config-file=",
    "--follow-imports=silent",
    "--ignore-missing-imports",
    f"--cache-dir={os.devnull}",
]
_OBJECTS = Path(__file__).parent / "c" / "objects.h"
#: Our ways with references need one thread at a time, and counts too wide ever to run down.
_MANAGES_MEMORY = not sysconfig.get_config_var("Py_GIL_DISABLED") and sys.maxsize > 2**32


def translate(paths: list[str], library: str, folder: str) -> list[Extension]:
    """Write C for these modules into a folder. The first extension is the library of them all."""
    arguments = [*_MYPY_FLAGS, *paths]
    options = CompilerOptions(multi_file=True, target_dir=folder, group_name=library)
    files = FileSystemCache()
    sources, all_sources, mypy_options = get_mypy_config(arguments, None, options, files)
    groups = construct_groups(sources, False, True, library)
    checked = emitmodule.parse_and_typecheck(all_sources, mypy_options, options, groups, files)
    mapper = Mapper({source.module: library for source in sources})
    modules = _build(checked, mapper, options, Errors(mypy_options))
    drop_needless_dicts(mapper)
    program = Program(list(modules.values()))
    pack_attributes(program)
    anchored = _optimize(program, options)
    for module in modules.values():
        _lower(module, options, anchored)
    c = emitmodule.compile_ir_to_c(groups, modules, checked, mapper, options)[library]
    if _MANAGES_MEMORY:
        c = _with_our_objects(c, Recycler(program.classes))
    needed = emitmodule.collect_source_dependencies(modules)
    runtime = sorted((each.path, each.include_dirs, each.internal) for each in needed)
    return mypycify(
        arguments,
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name=library,
        target_dir=folder,
        skip_cgen_input=([c], runtime),
    )


def _build(
    checked: BuildResult, mapper: Mapper, options: CompilerOptions, errors: Errors
) -> ModuleIRs:
    modules: ModuleIRs = {}
    for circle in sorted_components(checked.graph):
        names = sorted(circle.mod_ids & mapper.group_map.keys())
        if trees := [tree for name in names if (tree := checked.graph[name].tree)]:
            modules |= build_ir(trees, checked.graph, checked.types, mapper, options, errors)
        if errors.num_errors:
            raise SystemExit("\n".join(errors.new_messages()))
    return modules


def _optimize(program: Program, options: CompilerOptions) -> dict[FuncIR, set[Value]]:
    """Gives the values that are anchored in each function."""
    for function in program.functions:
        insert_uninit_checks(function, options.strict_traceback_checks)
    for function in filter(program.is_plain, program.functions):
        convert_directly(function)
    drop_needless_checks(program)
    if not _MANAGES_MEMORY:
        return {}
    hazards = Hazards(program)
    for function in filter(program.is_plain, program.functions):
        borrow(function, hazards)
    anchors = Anchors(program, hazards)
    return {function: anchors.of(function) for function in program.functions}


def _lower(module: ModuleIR, options: CompilerOptions, anchored: dict[FuncIR, set[Value]]) -> None:
    generators = {made.env_user_function: made for made in module.classes}
    for function in module.functions:
        insert_exception_handling(function, options.strict_traceback_checks)
        if function in generators:
            borrow_generator_attrs(function, generators[function])
        insert_ref_count_opcodes(function)
        if function in generators:
            insert_spills(function, generators[function])
        elif _MANAGES_MEMORY:
            uncount(function, anchored[function])
            free_directly(function)
        lower_ir(function, options)
        module.dependencies.update(find_implicit_op_dependencies(function) or ())
        do_copy_propagation(function, options)
        do_flag_elimination(function, options)
    for made in module.classes:
        module.dependencies.update(find_class_dependencies(made) or ())


def _with_our_objects(files: list[tuple[str, str]], recycler: Recycler) -> list[tuple[str, str]]:
    """Every module includes the library's internal header, so ours goes at the end of that."""
    header = _OBJECTS.read_text("utf-8") + recycler.declarations()

    def changed(name: str, c: str) -> str:
        if "__native_internal" not in name:
            return recycler.rewritten(c)
        declarations, guard, end = c.rpartition("#endif")
        return declarations + header + guard + end

    return [(name, changed(name, c)) for name, c in files]
