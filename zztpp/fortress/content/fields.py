"""The sorts of value that the fields of a data file can have."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=1, le=100_000)]
Few = Annotated[int, Meta(ge=1, le=100)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Weight = Annotated[int, Meta(ge=0, le=1000)]
"""A percentage that may be over 100."""
Mood = Annotated[int, Meta(ge=-1000, le=0)]
Glyph = Annotated[str, Meta(min_length=1, max_length=1)]
Words = Annotated[str, Meta(pattern=r"\S")]
"""Words with spaces between them."""


class Entry(Struct, forbid_unknown_fields=True):
    """An entry in a data file. A misspelt field is a mistake, rather than being passed over."""
