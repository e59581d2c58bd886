"""The decorators for the functions of a compiled core. Importing this imports Numba.

No compiled function may call itself, even by way of another: loaded from the cache, it crashes.
"""

import os
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, config

from lobby.contract.cores import Core

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered, so that they use vector instructions. Infinities keep their meaning.
_MATH = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "arcp", "nsz", "afn"}}


def entry(function: Function) -> Function:
    """For a function that Python calls. It is cached, with all that it calls."""
    return cast(Function, numba.njit(cache=True, **_MATH)(function))  # type: ignore[call-overload]


def inner(function: Function) -> Function:
    """For a function that only compiled code calls. It cannot allocate or return an array.

    It counts no references to the arrays that it is given, which can cost more than its work.
    """
    lean = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(**lean, **_MATH)(function))  # type: ignore[call-overload]


class CoreLocator(caching.UserProvidedCacheLocator):
    """Keeps a function's machine code in its core's folder, wherever the source is installed."""

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> "CoreLocator | None":
        package, is_core, _ = py_func.__module__.partition(".core.")
        if not is_core:
            return None
        locator = cls(py_func, py_file)
        locator._cache_path = _folder(f"{package}.core")
        return locator


@cache
def _folder(package: str) -> str:
    return str(Core(package).folder)


os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = ",".join(
    [f"{__name__}.CoreLocator", "InTreeCacheLocator", "UserWideCacheLocator"]
)
config.reload_config()  # type: ignore[no-untyped-call]
