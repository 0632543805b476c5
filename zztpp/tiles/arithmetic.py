"""Arithmetic as a 16-bit PC did it."""

BYTE = 0xFF


def wrap16(value: int) -> int:
    """Return what is left of a number in a signed 16-bit word."""
    return ((value + 0x8000) & 0xFFFF) - 0x8000


def sign(value: int) -> int:
    return 1 if value > 0 else -1 if value < 0 else 0


def divide(dividend: int, divisor: int) -> int:
    """Divide, and round toward zero."""
    return int(dividend / divisor)
