"""Finds the values that something else is sure to keep alive, across variables and calls.

A value is anchored if a chain of attributes and items leads to it from an argument or a constant,
and nothing that runs before its last use can break that chain. `borrowing` reaches further in one
way: its chains may start from any object, but they stop at a variable or a call.
"""

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import (
    NAMESPACE_MODULE,
    Assign,
    Box,
    Call,
    GetAttr,
    LoadAddress,
    LoadLiteral,
    LoadStatic,
    MethodCall,
    Op,
    Register,
    Return,
    Value,
)

from compiling.calls import Program
from compiling.constants import is_constant
from compiling.flow import Flow
from compiling.hazards import ANYWHERE, Hazards
from compiling.reads import is_read, owner_of, place_of

#: The places that a chain runs through, and the numbers of the arguments that it may start from.
Chain = frozenset[str | int]
#: The links that a value adds, and the values whose chains it adds them to.
Origin = tuple[Chain, list[Value]]

_NO_LINKS: Chain = frozenset()


class Anchors:
    def __init__(self, program: Program, hazards: Hazards) -> None:
        self._program = program
        self._hazards = hazards
        self._chains: dict[FuncIR, dict[Value, Chain]] = {}
        self._results: dict[FuncIR, Chain] = {}

    def of(self, function: FuncIR) -> set[Value]:
        self._study(function)
        return set(self._chains[function])

    def _study(self, function: FuncIR) -> None:
        if function in self._chains:
            return
        self._chains[function] = {}  # What a function gets from itself is not anchored.
        if not self._program.is_plain(function):
            return
        flow = Flow(function)
        chains = self._chains[function] = self._unbroken(flow, self._origins(function, flow))
        results = [op.value for op in flow.ops if isinstance(op, Return)]
        if results and all(result in chains for result in results):
            self._results[function] = _NO_LINKS.union(*[chains[result] for result in results])

    def _origins(self, function: FuncIR, flow: Flow) -> dict[Value, Origin]:
        given = {argument: number for number, argument in enumerate(function.arg_regs)}
        origins: dict[Value, Origin] = {}
        for variable in [*given, *flow.assignments]:
            start = frozenset([given[variable]] if variable in given else [])
            origins[variable] = (start, [each.src for each in flow.assignments[variable]])
        for op in flow.ops:
            if isinstance(op, LoadAddress) and isinstance(op.src, Register):
                origins.pop(op.src, None)
            elif not op.type.is_unboxed and (origin := self._origin(op)) is not None:
                origins[op] = origin
        return {
            value: (_NO_LINKS, []) if is_constant(value) else origin
            for value, origin in origins.items()
            if value.type.is_refcounted and not value.type.is_unboxed
        }

    def _origin(self, op: Op) -> Origin | None:
        if (
            is_constant(op)
            or isinstance(op, LoadLiteral)
            or (isinstance(op, Box) and op.is_borrowed)
        ):
            return _NO_LINKS, []
        if isinstance(op, LoadStatic):
            return None if op.namespace == NAMESPACE_MODULE else (_NO_LINKS, [])
        if is_read(op):
            place = place_of(op)
            return frozenset([place] if place else []), [owner_of(op)]
        callees = None if self._program.constructs(op) else self._program.callees(op)
        for callee in callees or ():
            self._study(callee)
        if not callees or not all(callee in self._results for callee in callees):
            return None
        chain = _NO_LINKS.union(*[self._results[callee] for callee in callees])
        starts = [_arguments(op)[link] for link in chain if isinstance(link, int)]
        return frozenset(link for link in chain if isinstance(link, str)), starts

    def _unbroken(self, flow: Flow, origins: dict[Value, Origin]) -> dict[Value, Chain]:
        chains = dict.fromkeys(origins, _NO_LINKS)
        changing = True
        while changing:
            changing = False
            for value, known in list(chains.items()):
                links, sources = origins[value]
                if all(source in chains for source in sources):
                    chains[value] = links.union(*[chains[source] for source in sources])
                    if chains[value] == known:
                        continue
                    if not self._may_break(flow, value, chains[value]):
                        changing = True
                        continue
                del chains[value]
                changing = True
        return chains

    def _may_break(self, flow: Flow, value: Value, chain: Chain) -> bool:
        places = {link for link in chain if isinstance(link, str)}
        if not places:
            return False

        def sets(op: Op) -> bool:
            return op is value or (isinstance(op, Assign) and op.dest is value)

        lifetime = flow.back_from(flow.uses[value], sets)
        return any(self._hazards.of(op) & {*places, ANYWHERE} for op in lifetime)


def _arguments(call: Op) -> list[Value]:
    if isinstance(call, Call):
        return call.args
    assert isinstance(call, MethodCall | GetAttr)
    return [call.obj, *call.args] if isinstance(call, MethodCall) else [call.obj]
