"""Shortens two detours that mypyc sends an i64 on."""

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import (
    ERR_NEVER,
    Assign,
    Box,
    CallC,
    Integer,
    LoadLiteral,
    Op,
    Register,
    Unbox,
    Value,
)
from mypyc.ir.rtypes import int64_rprimitive, int_rprimitive, is_int64_rprimitive, is_tagged

from compiling.flow import Flow, drop, substitute
from compiling.hazards import runtime_name


def convert_directly(function: FuncIR) -> None:
    for shorten in (_without_an_int, _without_a_box):
        flow = Flow(function)
        needless: set[Op] = set()
        for variable, assignments in flow.assignments.items():
            if not variable.name:  # One of mypyc's own, which is used as soon as it is set.
                needless |= shorten(flow, variable, assignments)
        drop(function, needless)


def _without_an_int(flow: Flow, variable: Register, assignments: list[Assign]) -> set[Op]:
    """`float(yards)` first makes an int, with a call if it is large. Gives what is left over."""
    uses = flow.uses[variable]
    if len(uses) != 1 or runtime_name(uses[0]) != "CPyFloat_FromTagged":
        return set()
    use, made = uses[0], assignments[0].src
    if not isinstance(made, CallC) or made.function_name != "CPyTagged_FromInt64":
        return set()
    assert isinstance(use, CallC)
    use.function_name, use.args, use.error_kind = "(double)", made.args, ERR_NEVER
    assignments[0].src = Integer(0, int_rprimitive)
    return {made}


def _without_a_box(flow: Flow, variable: Register, assignments: list[Assign]) -> set[Op]:
    """`yards if moving else 0` boxes both, though what comes next unboxes the result."""
    boxes = [each.src for each in assignments]
    numbers = [number for box in boxes if (number := _i64_in(box)) and len(flow.uses[box]) == 1]
    uses = flow.uses[variable]
    unboxed = all(isinstance(use, Unbox) and is_int64_rprimitive(use.type) for use in uses)
    if not (uses and unboxed) or len(numbers) < len(assignments):
        return set()
    variable.type = int64_rprimitive
    for assignment, number in zip(assignments, numbers, strict=True):
        assignment.src = number
        flow.uses[number].append(assignment)
    for unboxing in uses:
        for use in flow.uses[unboxing]:
            substitute(use, unboxing, variable)
    return {*uses, *[box for box in boxes if isinstance(box, Op)]}


def _i64_in(box: Value) -> Value | None:
    if isinstance(box, LoadLiteral) and type(box.value) is int and abs(box.value) < 2**62:
        return Integer(box.value, int64_rprimitive)
    if isinstance(box, Box) and isinstance(box.src, Integer) and is_tagged(box.src.type):
        return Integer(box.src.numeric_value(), int64_rprimitive)
    return box.src if isinstance(box, Box) and is_int64_rprimitive(box.src.type) else None
