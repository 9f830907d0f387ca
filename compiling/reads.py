"""The operations that get one object from another which holds it."""

from mypyc.ir.ops import CallC, Cast, GetAttr, Op, PrimitiveOp, Value
from mypyc.ir.rtypes import RTuple

from compiling.calls import is_property
from compiling.hazards import LIST_ITEMS, attribute, runtime_name

#: Each way to read an item, and the way that gives it borrowed.
_LIST_READS = {
    "CPyList_GetItem": "CPyList_GetItemBorrow",
    "CPyList_GetItemShort": "CPyList_GetItemShortBorrow",
    "CPyList_GetItemInt64": "CPyList_GetItemInt64Borrow",
    "list_get_item_unsafe": "PyList_GET_ITEM",
}
_TUPLE_READS = {
    "CPySequenceTuple_GetItem": "fracas_borrow_from_tuple",
    "CPySequenceTuple_GetItemUnsafe": "PyTuple_GET_ITEM",
}
BORROWED_READS = _LIST_READS | _TUPLE_READS
COUNTED_READS = {borrowed: counted for counted, borrowed in BORROWED_READS.items()}


def is_read(op: Value) -> bool:
    if not op.type.is_refcounted or isinstance(op.type, RTuple):
        return False
    if isinstance(op, GetAttr):
        return not (op.allow_error_value or is_property(op))
    if isinstance(op, CallC | PrimitiveOp):
        return runtime_name(op) in BORROWED_READS or runtime_name(op) in COUNTED_READS
    return isinstance(op, Cast)


def owner_of(read: Op) -> Value:
    return read.sources()[0]


def place_of(read: Op) -> str | None:
    """Where a store could take the value from its owner; None if nothing can."""
    if isinstance(read, GetAttr):
        return None if read.class_type.class_ir.is_final_attr(read.attr) else attribute(read)
    name = runtime_name(read)
    return LIST_ITEMS if COUNTED_READS.get(name, name) in _LIST_READS else None
