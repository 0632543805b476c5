"""Filling the slots in the sentences of petitions, such as {who} and {site}."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import capital, listed

from .records import Petition


def _site_name(fort: Fort, site: int | None) -> str:
    return "the wilds" if site is None else fort.world.say(fort.world.history.sites[site].name)


def _race_at(fort: Fort, site: int | None) -> str:
    history = fort.world.history
    owner = None if site is None else history.sites[site].owner
    return fort.raws.founders if owner is None else history.groups[owner].race


def _group_name(fort: Fort, petition: Petition) -> str:
    history = fort.world.history
    owner = history.sites[petition.site or 0].owner
    return _site_name(fort, petition.site) if owner is None else fort.world.say(history.groups[owner].name)


def _pronoun(male: str, female: str) -> Callable[[Fort, Petition], str]:
    """It stands for the first of the petition's dwarves or, if it has none, for its figure."""

    def choose(fort: Fort, petition: Petition) -> str:
        if petition.people:
            return female if fort.people[petition.people[0]].female else male
        return female if fort.world.history.figures[petition.figure or 0].female else male

    return choose


def _names(fort: Fort, people: list[int]) -> str:
    return listed([fort.name_of(fort.people[number]) for number in people])


SLOTS: dict[str, Callable[[Fort, Petition], object]] = {
    "who": lambda fort, petition: _names(fort, petition.people[:1]),
    "other": lambda fort, petition: _names(fort, petition.people[1:2]),
    "all": lambda fort, petition: _names(fort, petition.people),
    "he": _pronoun("he", "she"),
    "him": _pronoun("him", "her"),
    "his": _pronoun("his", "her"),
    "figure": lambda fort, petition: fort.world.say(fort.world.history.figures[petition.figure or 0].name),
    "site": lambda fort, petition: _site_name(fort, petition.site),
    "group": _group_name,
    "race": lambda fort, petition: _race_at(fort, petition.site),
    "folk": lambda fort, petition: fort.raws.plural(_race_at(fort, petition.site)),
    "enemy": lambda fort, petition: _site_name(fort, petition.enemy),
    "foes": lambda fort, petition: fort.raws.plural(_race_at(fort, petition.enemy)),
    "dwarves": lambda fort, _: fort.raws.plural(fort.raws.founders),
    "count": lambda _, petition: petition.count,
    "worth": lambda _, petition: f"☼{petition.worth}",
    "note": lambda _, petition: petition.note,
    "trade": lambda _, petition: petition.trade,
}
"""What fills each slot. One that is written with a capital, such as {He}, begins with a capital."""


class _Slots(dict[str, object]):
    def __init__(self, fort: Fort, petition: Petition, extra: dict[str, object]) -> None:
        super().__init__(extra)
        self.fort, self.petition = fort, petition

    def __missing__(self, slot: str) -> str:
        words = str(SLOTS[slot.lower()](self.fort, self.petition))
        return words if slot.islower() else capital(words)


def fill(fort: Fort, petition: Petition, wording: str, **extra: object) -> str:
    """Fill a sentence's slots. Names must come in through slots, since a nickname may have braces in it."""
    return wording.format_map(_Slots(fort, petition, extra))
