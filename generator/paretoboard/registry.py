"""Record kinds, rules and commands are found by module."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def submodules(package: str) -> list[ModuleType]:
    """Import the modules of a package, in order of name."""
    names = sorted(module.name for module in iter_modules(import_module(package).__path__))
    return [import_module(f"{package}.{name}") for name in names]
