"""The order in which one function's operations can run."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import ERR_NEVER, Assign, CallC, ControlOp, Op, Register, Value
from mypyc.ir.rtypes import void_rtype


class Flow:
    """Error handlers are not followed, so this is only for a function that has none."""

    def __init__(self, function: FuncIR) -> None:
        self.ops = [op for block in function.blocks for op in block.ops]
        self.uses: dict[Value, list[Op]] = defaultdict(list)
        self.assignments: dict[Register, list[Assign]] = defaultdict(list)
        self._before: dict[Op, list[Op]] = defaultdict(list)
        for place, op in enumerate(self.ops):
            for source in op.unique_sources():
                self.uses[source].append(op)
            if isinstance(op, Assign):
                self.assignments[op.dest].append(op)
            if isinstance(op, ControlOp):
                for target in op.targets():
                    self._before[target.ops[0]].append(op)
            else:
                self._before[self.ops[place + 1]].append(op)

    def back_from(self, ends: Iterable[Op], is_start: Callable[[Op], bool]) -> set[Op]:
        """The ends, and all that can run on the way to one since the latest start."""
        passed = set(ends)
        unvisited = list(passed)
        while unvisited:
            for earlier in self._before[unvisited.pop()]:
                if earlier not in passed and not is_start(earlier):
                    passed.add(earlier)
                    unvisited.append(earlier)
        return passed

    def just_before(self, ops: Iterable[Op]) -> set[Op]:
        return {earlier for op in ops for earlier in self._before[op]}


def rewrite(function: FuncIR, change: Callable[[Op], list[Op]]) -> None:
    for block in function.blocks:
        block.ops = [changed for op in block.ops for changed in change(op)]


def drop(function: FuncIR, needless: set[Op]) -> None:
    rewrite(function, lambda op: [] if op in needless else [op])


def call_c(name: str, argument: Value) -> Op:
    """A call of one of our own C functions, which gives nothing and cannot fail."""
    return CallC(name, [argument], void_rtype, False, False, ERR_NEVER, -1)


def substitute(op: Op, old: Value, new: Value) -> None:
    op.set_sources([new if source is old else source for source in op.sources()])
