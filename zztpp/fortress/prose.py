"""Scraps of English."""

from __future__ import annotations

from collections.abc import Sequence


def a(noun: str) -> str:
    return f"an {noun}" if noun[:1].lower() in "aeiou" and not noun.startswith("uni") else f"a {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
