"""None, terms and refusals are made immortal, so their references need no counting."""

from mypyc.ir.class_ir import ClassIR
from mypyc.ir.ops import Box, Value
from mypyc.ir.rtypes import RInstance, RType, RUnion, is_none_rprimitive

#: Every instance of these is a module-level constant.
_CONSTANTS = {"fracas.core.options.Term", "fracas.core.questions.Refusal"}


def makes_constants(made: ClassIR) -> bool:
    return any(base.fullname in _CONSTANTS for base in made.mro)


def holds_constants(kind: RType) -> bool:
    if isinstance(kind, RUnion):
        return all(is_none_rprimitive(each) or holds_constants(each) for each in kind.items)
    return isinstance(kind, RInstance) and makes_constants(kind.class_ir)


def is_constant(value: Value) -> bool:
    is_none = isinstance(value, Box) and is_none_rprimitive(value.src.type)
    return is_none or holds_constants(value.type)
