"""Arranges each class's objects so that reading them touches fewer lines of the CPU's cache."""

from collections import Counter

from mypyc.ir.ops import GetAttr
from mypyc.ir.rtypes import is_bool_rprimitive
from mypyc.irbuild.mapper import Mapper

from compiling.calls import Program, is_property
from compiling.hazards import attribute


def drop_needless_dicts(mapper: Mapper) -> None:
    """mypyc gives a `__dict__` to each object of a class that merely inherits from `Generic`."""
    for info, made in mapper.type_to_ir.items():
        bases = [mapper.type_to_ir.get(base) for base in info.mro[:-1]]
        if all(base is not None and base.is_ext_class for base in bases):
            made.inherits_python = made.has_dict = False


def pack_attributes(program: Program) -> None:
    """Bools go together, and then come the attributes that are read in the most places."""
    ops = [op for function in program.functions for block in function.blocks for op in block.ops]
    reads = Counter(attribute(op) for op in ops if isinstance(op, GetAttr) and not is_property(op))
    for made in program.classes:
        if made.is_ext_class and not (made.is_generated or made.is_trait):
            ranks = {
                name: (not is_bool_rprimitive(kind), -reads[f"{made.fullname}.{name}"])
                for name, kind in made.attributes.items()
            }
            made.attributes = {
                name: made.attributes[name] for name in sorted(ranks, key=ranks.__getitem__)
            }
