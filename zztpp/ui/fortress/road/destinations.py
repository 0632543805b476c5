"""The list of every place whose bearing is known, from which a destination is picked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.fortress.adventure.folk import bearings
from zztpp.fortress.adventure.places import towns_of
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.road import baggage
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, TEXT


class Destinations(FullList):
    """Quests come first, then what has been heard of, and then the towns, which everybody knows."""

    title = "Go to"
    keymap: Keymap[Destinations] = Keymap(FullList.keymap)
    keymap.add("enter", "Walk there", FullList.choose)

    def __init__(self, adventure: Adventure, go: Callable[[int], object]) -> None:
        super().__init__()
        self.adventure, self.go = adventure, go
        self._roads = bearings.roads_from(adventure.world, adventure.journey.square)
        self.heading = f"You have food for {baggage.days_of_food(adventure)} days. A longer march is in red."

    def make_lines(self) -> list[Line]:
        world, days = self.adventure.world, self._roads.days
        leads = bearings.leads(self.adventure)
        known = {lead.square for lead in leads}
        towns = sorted((t for t in towns_of(world) if t.square in days), key=lambda town: days[town.square])
        leads += [
            bearings.Lead(world.say(town.name), town.square) for town in towns if town.square not in known
        ]
        return [self._line(lead) for lead in leads if lead.square != self.adventure.journey.square]

    def _line(self, lead: bearings.Lead) -> Line:
        adventure, world = self.adventure, self.adventure.world
        site, days = world.history.site_at(lead.square), self._roads.days.get(lead.square)
        is_fed = days is not None and days <= baggage.days_of_food(adventure)
        knows_a_way_in = site and site.id in adventure.journey.sites.secrets
        return [
            Piece("! " if lead.is_quest else "  ", HEADING),
            Piece(f"{lead.name[:19]:<20}", LINK, partial(self._pick, lead.square)),
            Piece(f"{bearings.site_in_brief(world, site) if site else '':<17}", TEXT),
            Piece(f"{bearings.march_in_words(self._roads, lead.square):>8}  ", GOOD if is_fed else BAD),
            Piece(bearings.bearing(world, adventure.journey.square, lead.square), DIM),
            Piece("; back way" if knows_a_way_in else "", GOOD),
        ]

    def _pick(self, square: int) -> None:
        self.close()
        self.go(square)
