"""The cache of compiled kernels, tried on a tiny kernel of its own."""

import importlib
import sys

import pytest

from zztpp.fortress.site.map import compiling, kernels
from zztpp.ui.fortress import compiler

CONSTANTS = """
import numpy as np
from zztpp.fortress.site.map.kernels import helper
UNITS, TENS, HUNDREDS = {}, np.array([{}]), {}
@helper
def hundreds():
    return HUNDREDS * 100
"""
KERNEL = """
import tiny_constants
from tiny_constants import UNITS, hundreds
from zztpp.fortress.site.map.kernels import kernel
@kernel
def total():
    return hundreds() + tiny_constants.TENS[0] * 10 + UNITS
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Import the kernel afresh, as a new start does. Return its result, and whether it was cached."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "tiny_kernel.py").write_text(KERNEL)

    def start(*constants):
        (tmp_path / "tiny_constants.py").write_text(CONSTANTS.format(*constants))
        importlib.invalidate_caches()
        total = importlib.import_module("tiny_kernel").total
        result = total(), bool(total.stats.cache_hits)
        del sys.modules["tiny_kernel"], sys.modules["tiny_constants"]
        return result

    return start


def test_a_constant_that_is_edited_in_another_file_is_noticed(start):
    assert start(1, 1, 1) == (111, False)
    assert start(1, 1, 1) == (111, True)
    assert start(2, 1, 1) == (112, False)
    assert start(2, 2, 1) == (122, False)
    assert start(2, 2, 2) == (222, False)


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize("kept", [0, 60])
def test_a_truncated_cache_is_made_again(start, tmp_path, pattern, kept):
    start(1, 2, 3)
    (file,) = tmp_path.rglob(pattern)
    file.write_bytes(file.read_bytes()[:kept])
    assert start(1, 2, 3) == (321, False)
    assert start(1, 2, 3) == (321, True)


def test_looking_in_the_cache_compiles_nothing(start, monkeypatch):
    monkeypatch.setattr(compiling, "compile_kernels", lambda: start(1, 2, 3))
    assert not compiling.load_cached_kernels()
    assert start(1, 2, 3) == (321, False)
    assert compiling.load_cached_kernels() and kernels.can_be_cached()


def test_compiling_can_be_given_up(monkeypatch):
    started, said, popen = [], [], compiler.subprocess.Popen
    monkeypatch.setattr(compiling, "load_cached_kernels", lambda: False)
    monkeypatch.setattr(compiling, "compile_kernels", lambda: pytest.fail("it compiled after all"))
    monkeypatch.setattr("subprocess.Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[0])
    assert not compiler.prepare_kernels(said.append, lambda: bool(started))
    assert said == [compiler.COMPILING] and started[0].returncode not in (None, 0)
