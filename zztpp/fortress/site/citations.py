"""Finding the events that records cite, so that the log does not forget them.

A record cites an event in any field whose type has `Cause` in it, so a new record needs no line here.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from types import UnionType
from typing import Any, Union, get_args, get_origin

from msgspec import Struct, structs

from .log import Cause


def cited_by(records: Iterable[object]) -> set[Cause]:
    """Return the events that these records cite, and that the records inside them do."""
    cited: set[Cause] = set()
    waiting = list(records)
    while waiting:
        record = waiting.pop()
        if isinstance(record, Struct):
            for name, is_cause in _fields_to_search(type(record)):
                for value in _flattened(getattr(record, name)):
                    if is_cause and isinstance(value, Cause):
                        cited.add(value)
                    else:
                        waiting.append(value)
    return cited


@cache
def _fields_to_search(record: type[Struct]) -> list[tuple[str, bool]]:
    """List the fields that may hold causes or other records, each with whether it holds causes."""
    searched = []
    for field in structs.fields(record):
        types = list(_types_in(field.type))
        is_cause = any(
            get_origin(one) in (Union, UnionType) and {int, str} <= {*get_args(one)} for one in types
        )
        if is_cause or any(hasattr(one, "__struct_fields__") for one in types):
            searched.append((field.name, is_cause))
    return searched


def _types_in(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _types_in(argument)


def _flattened(value: object) -> Iterator[object]:
    if isinstance(value, list | tuple | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _flattened(inner)
    else:
        yield value
