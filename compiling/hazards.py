"""Which references an operation may let go of, through all that it calls.

This assumes that hashing, comparing or printing an object changes nothing, and that no finalizer or
other thread changes an object while compiled code is using it.
"""

import re

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import CallC, GetAttr, Op, PrimitiveOp, SetAttr, Unreachable

from compiling.calls import Program

#: A place is `module.Class.attribute`, or one of these.
LIST_ITEMS = "an item of any list"
ANYWHERE = "anywhere"

Places = frozenset[str]

_NOWHERE: Places = frozenset()
_ANYWHERE: Places = frozenset([ANYWHERE])
_LIST_ITEMS: Places = frozenset([LIST_ITEMS])

# Calls into the runtime. Any other may run Python code, and so let go of anything.
_HARMLESS = re.compile(
    r"CPy(Tagged|Float|Long|Int64|Str|Bytes|SequenceTuple)_\w+|Py(Tuple|Unicode)_\w+|\w+_Check"
    r"|PyList_(New|Append|AsTuple|GET_ITEM)|CPyTuple_LoadEmptyTupleConstant"
    r"|CPyList_(GetItem\w*|Set(Item|Size)Unsafe|GetSlice|Copy|Insert|Index|Count)"
    r"|CPyDict_(Get|GetItem|GetWithNone|SetItem)|PyDict_(New|Size|Contains)"
    r"|PyObject_(TypeCheck|RichCompare|Str)|CPy_(TypeCheck|TYPE)|CPySequence_(Concat|Multiply)"
    r"|int_(eq|ne|lt|le|gt|ge|abs)|str_eq\w*|var_object_size"
    r"|list_items|list_get_item_unsafe|buf_init_item|fracas_borrow_from_tuple|\(double\)"
)
_TAKES_FROM_A_LIST = re.compile(r"CPyList_(SetItem(Int64)?|Pop(Last)?|Remove|Clear)")
#: Harmless on a list or a tuple, but any other iterable may be a generator.
_ITERATES = {"PySequence_Contains": 0, "PySequence_List": 0, "CPyList_Extend": 1}
_ITERATES |= {"CPySequence_InPlaceConcat": 1}
_SEQUENCES = {"builtins.list", "builtins.tuple"}


def attribute(op: GetAttr | SetAttr) -> str:
    _, declared_by = op.class_type.class_ir.attr_details(op.attr)
    return f"{declared_by.fullname}.{op.attr}"


def runtime_name(op: Op) -> str:
    if isinstance(op, PrimitiveOp):
        return op.desc.c_function_name or op.desc.name
    return op.function_name if isinstance(op, CallC) else ""


class Hazards:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._of_function: dict[FuncIR, Places] = {}
        callees: dict[FuncIR, set[FuncIR]] = {}
        for function in program.functions:
            ops = _ops_that_return(function)
            self._of_function[function] = _NOWHERE.union(*[self._direct(op) for op in ops])
            callees[function] = {each for op in ops for each in program.callees(op) or ()}
        growing = True
        while growing:
            growing = False
            for function, called in callees.items():
                known = self._of_function[function]
                self._of_function[function] = self._with_calls(known, called)
                growing |= self._of_function[function] != known

    def of(self, op: Op) -> Places:
        return self._with_calls(self._direct(op), set(self._program.callees(op) or ()))

    def _with_calls(self, places: Places, called: set[FuncIR]) -> Places:
        places = places.union(*[self._of_function.get(each, _ANYWHERE) for each in called])
        return _ANYWHERE if ANYWHERE in places else places

    def _direct(self, op: Op) -> Places:
        if self._program.callees(op) is None:
            return _ANYWHERE
        if isinstance(op, SetAttr):
            if op.class_type.class_ir.is_trait:
                return _ANYWHERE
            return _NOWHERE if op.is_init else frozenset([attribute(op)])
        name = runtime_name(op)
        if not name or _HARMLESS.fullmatch(name):
            return _NOWHERE
        if name in _ITERATES and op.sources()[_ITERATES[name]].type.name in _SEQUENCES:
            return _NOWHERE
        return _LIST_ITEMS if _TAKES_FROM_A_LIST.fullmatch(name) else _ANYWHERE


def _ops_that_return(function: FuncIR) -> list[Op]:
    """What happens only on the way to a `raise` is no danger to a caller that catches nothing."""
    catches = any(block.error_handler for block in function.blocks)
    blocks = [b for b in function.blocks if catches or not isinstance(b.terminator, Unreachable)]
    return [op for block in blocks for op in block.ops]
