"""Takes constants and anchored values out of mypyc's counting of references."""

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import Assign, Cast, DecRef, GetAttr, IncRef, LoadAddress, Op, SetAttr, Value
from mypyc.primitives.misc_ops import none_object_op

from compiling.constants import holds_constants, is_constant
from compiling.flow import call_c, rewrite
from compiling.reads import is_read


def uncount(function: FuncIR, anchored: set[Value]) -> None:
    def uncounted(op: Op) -> list[Op]:
        if isinstance(op, IncRef | DecRef):
            return [] if op.src in anchored or is_constant(op.src) else [op]
        if isinstance(op, SetAttr) and not op.is_propset:
            # With nothing to let go of, it is as good as the first store.
            op.is_init |= holds_constants(op.class_type.attr_type(op.attr))
        result = op.dest if isinstance(op, Assign) else op
        if isinstance(op, Assign | Cast) and result in anchored:
            return [op]
        kept = [value for value in op.stolen() if value in anchored and not is_constant(value)]
        return [*map(IncRef, kept), op, *(_disown(op) if op in anchored else [])]

    rewrite(function, uncounted)
    if function.name == "__top_level__":
        none = LoadAddress(none_object_op.type, none_object_op.src)
        function.blocks[0].ops[:0] = [none, call_c("fracas_make_immortal", none)]


def _disown(op: Op) -> list[Op]:
    """Once the C is inlined, a reference that is given straight back was never taken."""
    if isinstance(op, GetAttr) and is_read(op):
        op.is_borrowed = True
    if op.is_borrowed or is_constant(op):
        return []
    return [call_c("fracas_give_back", op)]
