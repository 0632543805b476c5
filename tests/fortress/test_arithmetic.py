"""One seed gives one world on every platform."""

import ast
import math
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import zztpp.fortress
from zztpp.fortress import arithmetic

VARYING = set(
    """interp exp exp2 expm1 log log2 log10 log1p pow power float_power cbrt hypot dist sin cos tan sinh cosh
    tanh asin acos atan atan2 arcsin arccos arctan arctan2 dot vdot matmul inner einsum tensordot linalg fft
    convolve correlate polyval polyfit geomspace logspace std var quantile percentile fma sumprod fastmath
    erf gamma lgamma""".split()  # noqa: SIM905
)
"""Functions whose last bit depends on the processor or on the C library."""


def varying_operations(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(value=ast.Name("np" | "math"), attr=name) if name in VARYING:
                yield node.lineno
            case ast.Call(func=ast.Attribute(attr="std" | "var" | "dot") | ast.Name("pow")):
                yield node.lineno
            case ast.ImportFrom(module="math" | "numpy", names=names) if VARYING & {n.name for n in names}:
                yield node.lineno
            case ast.keyword(arg="fastmath"):
                yield node.lineno
            case ast.BinOp(op=ast.Pow(), right=ast.Constant(int(2))):
                pass
            case ast.BinOp(op=ast.Pow(), left=ast.Constant(2 | 10), right=ast.Constant(int())):
                pass
            case ast.BinOp(op=ast.Pow() | ast.MatMult()) | ast.AugAssign(op=ast.Pow() | ast.MatMult()):
                yield node.lineno


def test_the_rules_use_no_operation_that_varies_with_the_platform():
    found = [
        f"{file}:{line}"
        for file in Path(zztpp.fortress.__file__).parent.rglob("*.py")
        for line in varying_operations(file.read_text(encoding="utf-8"))
    ]
    assert not found, "use zztpp.fortress.arithmetic instead"


@pytest.mark.parametrize(
    "code",
    ["np.interp(a, b, c)", "a ** 0.5", "a**9", "a @ b", "a.std()", "from math import exp", "pow(a, b)"],
)
def test_such_operations_are_noticed(code):
    assert list(varying_operations(code))


def test_interpolation_rounds_the_product_before_it_adds():
    x = np.arange(1089) / 1088
    slope = (100 - 14) / 1
    apart = [slope * value + 14 for value in x.tolist()]
    fused = [float(Fraction(slope) * Fraction(value) + 14) for value in x.tolist()]
    assert arithmetic.interpolate(x, (0, 1), (14, 100)).tolist() == apart != fused


def test_the_replacements_agree_with_numpy():
    x = np.linspace(0, 1, 1001)
    close = {"rtol": 1e-14, "atol": 1e-14}
    points = (0, 0.5, 0.72, 1), (-1, 0, 0.55, 1)
    np.testing.assert_allclose(arithmetic.interpolate(x, *points), np.interp(x, *points), **close)
    np.testing.assert_allclose(arithmetic.exponential(-9 * x), np.exp(-9 * x), rtol=1e-14)
    np.testing.assert_allclose(arithmetic.cosine_of_turns(x), np.cos(2 * np.pi * x), **close)
    np.testing.assert_allclose(arithmetic.length(x, 1 - x), np.hypot(x, 1 - x), **close)
    np.testing.assert_allclose(arithmetic.whole_power(x, 9), x**9, **close)
    np.testing.assert_allclose(arithmetic.standardised(x), (x - x.mean()) / x.std(), **close)
    assert arithmetic.power(0.95, 0) == 1 and math.isclose(arithmetic.power(3.5, 0.15), 3.5**0.15)


def test_floats_are_added_in_order_on_every_version_of_python():
    assert arithmetic.add_up([0.1] * 10) == 0.9999999999999999
