"""The import hook that answers to the names in `old_names.table`."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import CodeType, ModuleType

from old_names.table import MOVED


def present_name(module_name: str) -> str:
    """What a module is called today. One that has not moved keeps its name."""
    if module_name in MOVED:
        return MOVED[module_name]
    package, _, last = module_name.rpartition(".")
    if not package:
        return module_name
    return f"{present_name(package)}.{last}"


def _names_that_left() -> dict[str, dict[str, str]]:
    """For each of today's modules, the names that it used to hold and where they are now."""
    by_module: dict[str, dict[str, str]] = defaultdict(dict)
    for old, new in MOVED.items():
        if ":" in old:
            holder, _, name = old.partition(":")
        else:
            # A module is also a name in its package, which is where `from package import module` looks.
            holder, _, name = old.rpartition(".")
        by_module[present_name(holder)][name] = new
    return dict(by_module)


_LEFT = _names_that_left()


class OldNameFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if present_name(name) != name:
            return _spec_of_alias(name)
        if name in _LEFT:
            return _spec_with_forwarding(name, path)
        return None


def _find(path: str) -> object:
    module_name, _, name = path.partition(":")
    module = import_module(module_name)
    if name:
        return getattr(module, name)
    return module


def _spec_of_alias(old_name: str) -> ModuleSpec | None:
    real = find_spec(present_name(old_name))
    if real is None or real.origin is None:
        return None
    alias = ModuleSpec(old_name, _AliasLoader(real.name, real.origin), origin=real.origin)
    alias.submodule_search_locations = real.submodule_search_locations
    return alias


def _spec_with_forwarding(name: str, path: Sequence[str] | None) -> ModuleSpec | None:
    spec = PathFinder.find_spec(name, path)
    if spec and spec.origin:
        spec.loader = _ForwardingLoader(name, spec.origin)
    return spec


class _AliasLoader(SourceFileLoader):
    """Gives the very same module under its old name, so that its classes and its state exist once."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self.name)

    def get_code(self, fullname: str) -> CodeType | None:
        """`python -m old.name` asks for the code, and runs it itself."""
        return super().get_code(self.name)


class _ForwardingLoader(SourceFileLoader):
    """Loads a module as usual, and has it fetch a name that left it from that name's new home."""

    def exec_module(self, module: ModuleType) -> None:
        left = _LEFT[self.name]

        def fetch_moved(name: str) -> object:
            if name not in left:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            return _find(left[name])

        # Python calls a module's `__getattr__` only for a name that the module lacks (PEP 562).
        vars(module)["__getattr__"] = fetch_moved
        super().exec_module(module)
