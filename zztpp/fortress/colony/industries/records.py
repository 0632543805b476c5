"""What is stored about volunteers, clothes, tastes and requests to caravans."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

from zztpp.fortress.site.entities import Item


class Garment(Struct):
    """Something that a dwarf wears. It is out of the fortress's stocks meanwhile."""

    item: Item | None = None
    """There is none for the clothes in which the dwarf arrived."""
    until: int = 0
    """The moment at which it is worn out; 0 is never."""


class Request(Struct):
    kind: str
    material: str
    count: Annotated[int, Meta(ge=1, le=100)]


class Industries(Struct):
    volunteers: dict[str, list[int]] = {}
    """By labour, the dwarves who took it up by themselves."""
    wardrobes: dict[int, dict[str, Garment]] = {}
    """By the dwarf's id, and then by where it is worn."""
    at_rest: tuple[int, int] | None = None
    """The number of crafting jobs and the latest order's id, if the last plan found nothing to start."""
    rags_told: int = 0
    """When worn-out clothes were last announced."""
    diets: dict[int, dict[str, list[str]]] = {}
    """By the dwarf's id and then by need, the last few products that it had, the latest last."""
    requests: list[Request] = []
    """What the next caravan to leave the depot will be asked for."""
    promised: dict[int, list[Request]] = {}
    """By group, what its next caravan will bring."""
    fetched: list[int] = []
    """The items that the caravans here have brought on request."""
