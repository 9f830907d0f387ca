"""Which compiled functions an operation may run."""

from mypyc.ir.class_ir import ClassIR
from mypyc.ir.func_ir import FuncDecl, FuncIR
from mypyc.ir.module_ir import ModuleIR
from mypyc.ir.ops import Call, GetAttr, MethodCall, Op, SetAttr


class Program:
    def __init__(self, modules: list[ModuleIR]) -> None:
        self.functions = [function for module in modules for function in module.functions]
        self.classes = [made for module in modules for made in module.classes]
        self._bodies = {function.decl: function for function in self.functions}
        self._constructed = {made.ctor: made for made in self.classes}
        self._generators = {made.env_user_function for made in self.classes}

    def is_plain(self, function: FuncIR) -> bool:
        """It is no module's top level and no generator, and it handles no errors."""
        catches = any(block.error_handler for block in function.blocks)
        return not (catches or function.name == "__top_level__" or function in self._generators)

    def constructs(self, op: Op) -> bool:
        return isinstance(op, Call) and op.fn in self._constructed

    def callees(self, op: Op) -> list[FuncIR] | None:
        """Empty if it is no call of a function, method or property; None if there is no telling."""
        if isinstance(op, Call):
            return self._called(op.fn)
        if isinstance(op, MethodCall):
            return _overrides(op.receiver_type.class_ir, op.method)
        if isinstance(op, GetAttr) and is_property(op):
            return _overrides(op.class_type.class_ir, op.attr)
        return None if isinstance(op, SetAttr) and op.is_propset else []

    def _called(self, declared: FuncDecl) -> list[FuncIR] | None:
        if declared in self._bodies:
            return [self._bodies[declared]]
        made = self._constructed.get(declared)
        if made is None or made.inherits_python or made.builtin_base or made.has_method("__new__"):
            return None
        setting_up = [made.get_method(name) for name in ("__init__", "__mypyc_defaults_setup")]
        if setting_up[0] is None and declared.sig.args:
            return None
        return [function for function in setting_up if function is not None]


def is_property(op: GetAttr) -> bool:
    owner = op.class_type.class_ir
    return owner.is_trait or owner.get_method(op.attr) is not None


def _overrides(owner: ClassIR, name: str) -> list[FuncIR] | None:
    heirs = set() if owner.is_method_final(name) else owner.subclasses()
    if heirs is None or owner.is_trait:
        return None
    methods = [each.get_method(name) for each in (owner, *heirs)]
    found = [method for method in methods if method is not None]
    return found if len(found) == len(methods) else None
