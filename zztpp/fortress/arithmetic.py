"""Floating-point functions that give the same bits on every platform, so that a seed has one world.

IEEE 754 fixes the result of a single +, -, *, / or square root. It leaves exp, pow, hypot and cos to each
platform's library, and a C compiler may fuse a multiplication with an addition, as it does in np.interp on
Apple Silicon. These replacements use only the fixed operations, each in a call of its own.
"""

from __future__ import annotations

import decimal
import math
import operator
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce

import numpy as np

from .dice import Floats

_DECIMALS = decimal.Context(prec=40)
_LN_2 = 0.6931471805599453
_EXP_SERIES = [1 / math.factorial(n) for n in range(16)]
_COS_SERIES = [(-1 if n % 2 else 1) / math.factorial(2 * n) for n in range(16)]


def add_up(numbers: Iterable[float]) -> float:
    """Add from left to right. The built-in sum rounds floats differently from Python 3.12 on."""
    return reduce(operator.add, numbers, 0.0)


@lru_cache(maxsize=4096)
def power(base: float, exponent: float) -> float:
    """Raise a positive number to a power. The decimal module works it out in software."""
    return float(_DECIMALS.power(decimal.Decimal(base), decimal.Decimal(exponent)))


def whole_power(base: Floats, exponent: int) -> Floats:
    """Raise each number to a small positive power, by multiplying."""
    return reduce(operator.mul, [base] * exponent)


def length(x: Floats, y: Floats) -> Floats:
    """Return the length of each vector, as np.hypot does."""
    return np.asarray(np.sqrt(x * x + y * y))


def interpolate(x: Floats, xs: Sequence[float], ys: Sequence[float]) -> Floats:
    """Follow straight lines between points, as np.interp does on x86. Each x must lie within the xs."""
    known_x, known_y = np.array(xs, float), np.array(ys, float)
    slopes = np.append(np.diff(known_y) / np.diff(known_x), 0)
    before = np.searchsorted(known_x, x, side="right") - 1
    return np.asarray(slopes[before] * (x - known_x[before]) + known_y[before])


def standardised(field: Floats) -> Floats:
    """Shift and scale a field so that its mean is 0 and its standard deviation 1."""
    deviations = field - math.fsum(field.ravel().tolist()) / field.size
    variance = math.fsum((deviations * deviations).ravel().tolist()) / field.size
    return np.asarray(deviations / math.sqrt(variance))


def exponential(x: Floats) -> Floats:
    """Raise e to each power. The series covers what is left after whole doublings are taken out."""
    doublings = np.rint(x / _LN_2)
    return np.asarray(np.ldexp(_polynomial(_EXP_SERIES, x - doublings * _LN_2), doublings.astype(np.int32)))


def cosine_of_turns(turns: Floats) -> Floats:
    """Return the cosine of each angle, given in whole turns."""
    radians = (turns - np.rint(turns)) * (2 * np.pi)
    return _polynomial(_COS_SERIES, radians * radians)


def _polynomial(coefficients: Sequence[float], x: Floats) -> Floats:
    total: Floats = np.zeros(x.shape)
    for coefficient in reversed(coefficients):
        total = total * x + coefficient
    return total
