"""The numbers for automatons, and the record of a ready program.

A stranger's world brings its own numbers, so the ranges here are what bounds the work of its programs.
"""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Percent

LONGEST_PROGRAM = 4000
"""In bytes."""
MOST_AUTOMATONS, MOST_FLAGS, LONGEST_CHAIN = 64, 100, 200
Tiles = Annotated[int, Meta(ge=1, le=30)]


class AutomatonsTuning(Entry):
    most: Annotated[int, Meta(ge=1, le=MOST_AUTOMATONS)]
    most_flags: Annotated[int, Meta(ge=1, le=MOST_FLAGS)]
    steps_a_turn: Annotated[int, Meta(ge=10, le=200)]
    sight: Tiles
    hearing: Tiles
    chain: Annotated[int, Meta(ge=1, le=LONGEST_CHAIN)]
    shot_ticks: Count
    switch_ticks: Annotated[int, Meta(ge=10, le=100_000)]
    toughness: Count
    metal_stops: Percent
    sayings_a_day: Annotated[int, Meta(ge=0, le=50)]
    days_between_shouts: Count


class ReadyProgram(Entry):
    about: str
    text: Annotated[str, Meta(max_length=LONGEST_PROGRAM - 1)]
