"""The numbers of farming, livestock, hunting, clothes and trade, in tuning.toml's section [industries]."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent, Weight


class IndustriesTuning(Entry):
    dwarves_a_volunteer: Count
    ill_suited_growth: Annotated[int, Meta(ge=100, le=1000)]
    usual_herd: Few
    growing_up_days: Count
    migrants_with_animals: Percent
    kilograms_a_carcass: Count
    meat_a_dwarf: Few
    small_game: Count
    first_clothes_days: Count
    threadbare_days: Count
    request_price: Weight
    most_requests: Few
    largest_request: Few
    dearest_request: Count
    wares: dict[str, Annotated[list[str], Meta(max_length=100)]]
