"""Keeps a few freed objects of each class for the next that are made. See `c/objects.h`."""

import re

from mypyc.analysis.blockfreq import frequently_executed_blocks
from mypyc.ir.class_ir import ClassIR
from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import DecRef
from mypyc.ir.rtypes import RInstance
from mypyc.namegen import exported_name

from compiling.constants import holds_constants, makes_constants
from compiling.flow import call_c

#: No fight refers to a question, so none is part of a cycle, and the collector need not see them.
_UNWATCHED = "fracas.core.questions.Question"

_SETUP = re.compile(r"self = \((\w+)Object \*\)type->tp_alloc\(type, 0\);")
_DEALLOC = re.compile(
    r"static void\n(?P<name>\w+_dealloc)\((?P<made>\w+)Object \*self\)\n\{\n"
    r"(?P<opening>(?: [^\n]*\n)*?)"
    r"(?P<rest> *CPy_TRASHCAN_BEGIN[^\n]*\n *(?P<clear>\w+)\(.*?\n\})",
    re.S,
)
_CLEAR = re.compile(r"\n    (\w+)Object \*self = \(\w+ \*\)cpy_r_self;\n.*?\n\}", re.S)

_FREEING = """static PyObject *{made}_latest;
static fracas_spares {made}_spares;
static void {name}({made}Object *self) {{ {made}_free((PyObject *)self); }}
static FRACAS_APART void {made}_discard({made}Object *self) {{
{rest}
void {made}_free(PyObject *self) {{
{body}    fracas_keep(&{made}_latest, &{made}_spares, self);
}}"""
#: A long chain of objects is left to CPython's own way, which does not overflow the stack.
_WITHIN_DEPTH = """    static int depth;
    if (depth == 20) {{ {name}_discard((void *)self); return; }}
    depth++;
{clearing}    depth--;
"""


def _is_recycled(made: ClassIR) -> bool:
    own_layout = made.is_ext_class and not (made.is_trait or made.builtin_base or made.is_generated)
    closed = not (made.allow_interpreted_subclasses or made.reuse_freed_instance)
    return own_layout and closed and not (made.has_method("__del__") or makes_constants(made))


def _is_watched(made: ClassIR) -> bool:
    return not made.is_acyclic and all(base.fullname != _UNWATCHED for base in made.mro)


def free_directly(function: FuncIR) -> None:
    """Where the class is known, call its own code for freeing, which can then be inlined."""
    for block in frequently_executed_blocks(function.blocks[0]):
        for place, op in enumerate(block.ops):
            if isinstance(op, DecRef) and not op.is_xdec and isinstance(op.src.type, RInstance):
                made = op.src.type.class_ir
                if _is_recycled(made) and made.subclasses() == set():
                    name = f"{exported_name(made.fullname)}_release"
                    block.ops[place] = call_c(name, op.src)


class Recycler:
    """Rewrites the C that mypyc gives each class for making and freeing its objects."""

    def __init__(self, classes: list[ClassIR]) -> None:
        self._classes = {exported_name(made.fullname): made for made in classes}

    def declarations(self) -> str:
        names = [name for name, made in self._classes.items() if _is_recycled(made)]
        return "".join([f"FRACAS_RECYCLED({name})\n" for name in names])

    def rewritten(self, c: str) -> str:
        c = _SETUP.sub(self._setup, c)
        return _CLEAR.sub(self._clear, _DEALLOC.sub(self._dealloc, c))

    def _setup(self, found: re.Match[str]) -> str:
        name, made = found[1], self._classes[found[1]]
        if makes_constants(made):
            return f"{found[0]}\n    if (self != NULL) fracas_make_immortal((PyObject *)self);"
        if not _is_recycled(made):
            return found[0]
        arguments = f"&{name}_latest, &{name}_spares, type, {_is_watched(made):d}"
        return f"self = ({name}Object *)fracas_take({arguments});"

    def _dealloc(self, found: re.Match[str]) -> str:
        name, made = found["made"], self._classes[found["made"]]
        if not _is_recycled(made):
            return found[0]
        opening, clearing = found["opening"], f"    {found['clear']}(self);\n"
        if _is_watched(made):
            clearing = _WITHIN_DEPTH.format(name=name, clearing=clearing)
        else:
            opening = opening.replace("    PyObject_GC_UnTrack(self);\n", "")
        return _FREEING.format(**found.groupdict(), body=opening + clearing)

    def _clear(self, found: re.Match[str]) -> str:
        """A constant may as well stay where it is."""
        body, made = found[0], self._classes[found[1]]
        for base in made.base_mro:
            for name, kind in base.attributes.items():
                if holds_constants(kind):
                    body = body.replace(f"    Py_CLEAR(self->_{name});\n", "")
        return body
