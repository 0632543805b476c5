"""Finding the events that records cite, so that the log does not forget them.

A record cites an event in any field whose type has `Cause` in it, so a new record needs no line here.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from .log import Cause


def cited_by(records: Iterable[object]) -> set[Cause]:
    """Return the events that these records cite, and that the records inside them do."""
    cited: set[Cause] = set()
    waiting: list[Any] = list(records)
    while waiting:
        record = waiting.pop()
        for name, is_cause in _fields_to_search(record.__class__):
            for value in _flattened(getattr(record, name)):
                if is_cause and isinstance(value, Cause):
                    cited.add(value)
                else:
                    waiting.append(value)
    return cited


@cache
def _fields_to_search(record: type) -> list[tuple[str, bool]]:
    """List the fields that may hold causes or other records, each with whether it holds causes."""
    searched = []
    for name, annotation in get_type_hints(record).items() if _is_record(record) else ():
        types = list(_types_in(annotation))
        is_cause = any(
            get_origin(one) in (Union, UnionType) and {int, str} <= {*get_args(one)} for one in types
        )
        if is_cause or any(map(_is_record, types)):
            searched.append((name, is_cause))
    return searched


def _is_record(annotation: Any) -> bool:
    return hasattr(annotation, "__struct_fields__") or is_dataclass(annotation)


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
