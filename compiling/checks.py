"""Drops checks for errors that cannot happen in a program that runs interpreted.

Checks of types and of indexes all stay, and so do those of whatever an outside class may not set.
"""

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import (
    ERR_NEVER,
    Branch,
    Goto,
    LoadStatic,
    Op,
    RaiseStandardError,
    RegisterOp,
    SetAttr,
)
from mypyc.transform.exceptions import adjust_error_kinds

from compiling.calls import Program


def drop_needless_checks(program: Program) -> None:
    _trust_attributes(program)
    for function in program.functions:
        if function.name != "__top_level__":
            _trust_constants(function)
        _mark_first_stores(function)
        for block in function.blocks:
            adjust_error_kinds(block)
    _trust_what_cannot_fail(program)


def _trust_attributes(program: Program) -> None:
    """A bool, an i64 or a float that is read before it is set is wrong, but can crash nothing.

    A `Final` is set by `__init__`, which only an outside subclass or an unpickling can skip.
    """
    for made in program.classes:
        if made.is_ext_class and not made.is_generated and not made.is_trait:
            kinds = {name: kind for base in made.mro for name, kind in base.attributes.items()}
            trusted = {name for name, kind in kinds.items() if not kind.is_refcounted}
            if not (made.allow_interpreted_subclasses or made.is_serializable()):
                trusted |= set(filter(made.is_final_attr, kinds))
            made._always_initialized_attrs = made._always_initialized_attrs | trusted


def _mark_first_stores(function: FuncIR) -> None:
    """A `Final` has no earlier value to let go of."""
    for block in function.blocks:
        for op in block.ops:
            if isinstance(op, SetAttr) and op.class_type.class_ir.is_final_attr(op.attr):
                op.mark_as_initializer()


def _trust_constants(function: FuncIR) -> None:
    """A `Final` is unset only in a circle of imports, at which the interpreter would fail too."""
    unset = set()
    for block in function.blocks:
        check = block.terminator
        if isinstance(check, Branch) and isinstance(check.value, LoadStatic) and check.rare:
            raising = check.true.ops[0]
            if isinstance(raising, RaiseStandardError) and "final name" in str(raising.value):
                unset.add(check.true)
                block.ops[-1] = Goto(check.false, check.line)
    function.blocks = [block for block in function.blocks if block not in unset]


def _trust_what_cannot_fail(program: Program) -> None:
    ops = {f: [op for block in f.blocks for op in block.ops] for f in program.functions}
    sound = set(program.functions)

    def can_fail(op: Op) -> bool:
        if not op.can_raise():
            return False
        callees = program.callees(op)
        if callees == [] and isinstance(op, SetAttr):
            return False
        return not callees or program.constructs(op) or not sound.issuperset(callees)

    while failing := {function for function in sound if any(map(can_fail, ops[function]))}:
        sound -= failing
    for function in program.functions:
        for op in ops[function]:
            if isinstance(op, RegisterOp) and op.can_raise() and not can_fail(op):
                op.error_kind = ERR_NEVER
