"""How adventurers have left the places that they visited. It outlives each of them."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

Tally = Annotated[int, Meta(ge=0)]


class Traces(Struct, omit_defaults=True):
    """What makes a site the same at the next visit, though its map is built afresh."""

    size: Tally
    """How many lived there when it was first seen. Its plan is drawn for so many."""
    broken: list[int] = []
    """The cells of the traps, plates and doors that have been taken apart."""
    thrown: list[int] = []
    """The cells of the levers that were left on."""
    slain_wardens: list[int] = []
    """Which are gone of the guards that history does not count, such as a tomb's dead."""
    is_stocked: bool = False
    wealth_laid: Tally = 0
    """How much of the site's wealth has been laid in its hoard as things."""
    hoard_worth: Tally = 0
    """What the hoard was worth when the latest visit began."""
    captives: list[int] = []
    """The figures that are held there, and are at home elsewhere."""
    wary_until: int = 0
    """Until this moment nobody there sleeps."""
    empty_until: int = 0
    """Until this moment its dragon is out hunting."""


class Sales(Struct):
    """What has been bought from a site's shops in one month, after which they have new stock."""

    month: int
    sold: dict[str, Tally] = {}


class Wayside(Struct):
    traces: dict[int, Traces] = {}
    sales: dict[int, Sales] = {}
    """These two are by site."""
    trades: dict[int, str] = {}
    """By figure, what each shopkeeper, guard and sellsword does."""
    tombs: dict[int, int] = {}
    """By the site of each tomb, the figure who lies in it."""
    has_outlaws: bool = False
    """The roads have been given their camps of outlaws."""
