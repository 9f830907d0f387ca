"""Reads attributes and items without counting references, wherever that is provably safe.

mypyc does so only within one expression. A value can be borrowed for as long as the place that it
came from is sure to hold it: its owner is kept alive, and nothing that runs before its last use can
store anything else there.
"""

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import (
    ERR_NEVER,
    Assign,
    BaseAssign,
    Branch,
    CallC,
    Cast,
    KeepAlive,
    LoadAddress,
    LoadErrorValue,
    LoadLiteral,
    LoadStatic,
    Op,
    PrimitiveOp,
    Register,
    Return,
    Value,
)
from mypyc.sametype import is_same_type

from compiling.flow import Flow, drop, rewrite, substitute
from compiling.hazards import ANYWHERE, Hazards, runtime_name
from compiling.reads import BORROWED_READS, COUNTED_READS, is_read, owner_of, place_of


def borrow(function: FuncIR, hazards: Hazards) -> None:
    _drop_stray_holds(function)
    _use_values_for_their_variables(function)
    flow = Flow(function)
    reads = _reads(flow)
    safe = _safe_to_borrow(flow, reads, hazards)
    borrowed: set[Op] = set()
    for read in reads:
        owner = owner_of(read)
        # A cast of a reference that has no other use takes it over, which costs nothing.
        takes_over = isinstance(read, Cast) and _is_counted(owner, reads, borrowed)
        if read in safe and not (takes_over and flow.uses[owner] == [read]):
            borrowed.add(read)
    _keep_owners_alive(function, reads, borrowed)
    _mark(function, reads, borrowed)
    _verify(function)


def _drop_stray_holds(function: FuncIR) -> None:
    """mypyc keeps what it borrows alive to the end of an expression, even on a branch that never
    read it. That is idle while the value stays borrowed, and a crash once it is counted."""
    flow = Flow(function)

    def is_stray(value: Value, hold: Op) -> bool:
        if not (isinstance(value, Op) and value.is_borrowed) or value is flow.ops[0]:
            return False
        return flow.ops[0] in flow.back_from([hold], {value}.__contains__)

    def without_strays(op: Op) -> list[Op]:
        if not isinstance(op, KeepAlive):
            return [op]
        op.src = [value for value in op.src if not is_stray(value, op)]
        return [op] if op.src else []

    rewrite(function, without_strays)


def _use_values_for_their_variables(function: FuncIR) -> None:
    """A variable always counts its reference, so skip one wherever it can hold only one value."""
    flow = Flow(function)
    addressed = {op.src for op in flow.ops if isinstance(op, LoadAddress)}
    needless: set[Op] = set()
    for op in flow.ops:
        if isinstance(op, Assign) and op.dest not in addressed and _is_plain_copy(op):
            uses = _uses_of_this_alone(flow, op)
            if uses is not None:
                needless.add(op)
                for use in uses:
                    substitute(use, op.dest, op.src)
                    flow.uses[op.dest].remove(use)
                    flow.uses[op.src].append(use)
    drop(function, needless)


def _is_plain_copy(op: Assign) -> bool:
    source = op.src
    return (
        isinstance(source, Op)
        and not isinstance(source, LoadErrorValue)
        and (not source.is_borrowed or isinstance(source, LoadStatic | LoadLiteral))
        and source.type.is_refcounted
        and is_same_type(source.type, op.dest.type)
    )


def _uses_of_this_alone(flow: Flow, assignment: Assign) -> list[Op] | None:
    """The uses that an assignment reaches; None if any of them may see some other value."""

    def assigns(op: Op) -> bool:
        return isinstance(op, BaseAssign) and op.dest is assignment.dest

    found = []
    for use in flow.uses[assignment.dest]:
        passed = flow.back_from([use], assigns)
        reaching = {op for op in flow.just_before(passed) if assigns(op)}
        if assignment in reaching:
            if len(reaching) > 1 or flow.ops[0] in passed or assignment.src in passed:
                return None
            found.append(use)
    return found


def _reads(flow: Flow) -> dict[Op, None]:
    """The reads that are ours to decide, each after that of its owner.

    One whose owner mypyc has borrowed in some other way is left as it is.
    """
    reads: dict[Op, None] = {}

    def is_steady(value: Value) -> bool:
        if isinstance(value, Op) and is_read(value) and is_steady(owner_of(value)):
            reads[value] = None
            return True
        return isinstance(value, Register | LoadStatic | LoadLiteral) or not value.is_borrowed

    for op in flow.ops:
        is_steady(op)
    return reads


def _safe_to_borrow(flow: Flow, reads: dict[Op, None], hazards: Hazards) -> set[Op]:
    safe: set[Op] = set()
    #: A value is needed for as long as anything that is borrowed from it.
    needed_by: dict[Value, list[Op]] = {read: list(flow.uses[read]) for read in reads}
    for read in reversed(reads):
        owner, place = owner_of(read), place_of(read)
        lifetime = flow.back_from(needed_by[read], {read}.__contains__)
        if any(isinstance(op, BaseAssign) and op.dest is owner for op in lifetime):
            continue
        if place and any(hazards.of(op) & {place, ANYWHERE} for op in lifetime):
            continue
        safe.add(read)
        if owner in needed_by:
            needed_by[owner] += needed_by[read]
    return safe


def _is_counted(value: Value, reads: dict[Op, None], borrowed: set[Op]) -> bool:
    if value in reads:
        return value not in borrowed
    return isinstance(value, Op) and not value.is_borrowed


def _keep_owners_alive(function: FuncIR, reads: dict[Op, None], borrowed: set[Op]) -> None:
    def holder(value: Value) -> Value:
        return holder(owner_of(value)) if isinstance(value, Op) and value in borrowed else value

    def with_holders(op: Op) -> list[Op]:
        holders = [holder(source) for source in op.unique_sources() if source in borrowed]
        holders = [h for h in holders if isinstance(h, Register) or _is_counted(h, reads, borrowed)]
        if not holders or isinstance(op, Branch):
            return [op]
        if not isinstance(op, Return):
            return [op, KeepAlive(holders, op.line)]
        result = Register(op.value.type, line=op.line)
        counting, op.value = Assign(result, op.value, op.line), result
        return [counting, KeepAlive(holders, op.line), op]

    rewrite(function, with_holders)


def _mark(function: FuncIR, reads: dict[Op, None], borrowed: set[Op]) -> None:
    calls: dict[Value, Op] = {}
    for read in reads:
        if isinstance(read, PrimitiveOp):
            if read in borrowed:
                name = BORROWED_READS[runtime_name(read)]
                calls[read] = CallC(name, read.args, read.type, False, True, ERR_NEVER, read.line)
            continue
        read.is_borrowed = read in borrowed
        if isinstance(read, CallC):
            counted = COUNTED_READS.get(read.function_name, read.function_name)
            read.function_name = BORROWED_READS[counted] if read.is_borrowed else counted

    def with_calls(op: Op) -> list[Op]:
        op = calls.get(op, op)
        for source in op.unique_sources():
            if source in calls:
                substitute(op, source, calls[source])
        return [op]

    rewrite(function, with_calls)


def _verify(function: FuncIR) -> None:
    """A fault here would crash a fight, so it stops the build instead."""
    flow = Flow(function)
    for op in flow.ops[1:]:
        counted = op.type.is_refcounted and not op.is_borrowed
        if counted and flow.ops[0] in flow.back_from(flow.uses[op], {op}.__contains__):
            raise AssertionError(f"{function.fullname}, line {op.line}: used before it is set")
