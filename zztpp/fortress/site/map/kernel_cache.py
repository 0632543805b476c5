"""numba's cache of compiled kernels, made to survive damage and to notice edits in other files."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numba.core.caching import FunctionCache


class KernelCache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        """Return the cached kernel, or None if it must be compiled."""
        try:
            return super().load_overload(signature, context)
        except Exception:  # A damaged pickle can raise nearly anything.
            try:
                self.flush()
            except OSError:
                self.disable()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):  # On a full disk, the kernel is compiled again at the next start.
            super().save_overload(signature, compiled)

    def _index_key(self, signature: Any, codegen: Any) -> tuple[Any, ...]:
        """numba compiles constants and helpers into a kernel, but watches only the kernel's own file."""
        digest = hashlib.sha256()
        for ingredient in _ingredients(self._py_func, set()):
            digest.update(ingredient + b"\0")
        return *super()._index_key(signature, codegen), digest.hexdigest()


def _ingredients(value: Any, seen: set[FunctionType]) -> Iterator[bytes]:
    """Describe a value. A function is described by its code and by every global that it uses."""
    if hasattr(value, "py_func"):
        yield repr(sorted(value.targetoptions.items())).encode()
        value = value.py_func
    if isinstance(value, FunctionType):
        if value not in seen:
            seen.add(value)
            yield from _ingredients((value.__code__, value.__defaults__, *_globals_used(value)), seen)
    elif isinstance(value, CodeType):
        yield from _ingredients((value.co_code, value.co_names, value.co_consts), seen)
    elif isinstance(value, tuple):
        for member in value:
            yield from _ingredients(member, seen)
    elif isinstance(value, np.ndarray):
        yield f"{value.dtype}{value.shape}".encode() + value.tobytes()
    elif isinstance(value, int | float | str | bytes | np.generic):
        yield repr(value).encode()


def _globals_used(function: FunctionType) -> Iterator[object]:
    """Yield the globals that a function names, and those that it reaches as `module.NAME`."""
    names = list(_names_in(function.__code__))
    for name in names:
        value = function.__globals__.get(name)
        if not isinstance(value, ModuleType):
            yield value
        elif value is not np:
            yield from map(vars(value).get, names)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
