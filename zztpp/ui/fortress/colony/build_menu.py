"""The menu of what can be built, in groups of which one is open at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from zztpp.fortress.colony.buildings.machines.carving import CARVING
from zztpp.fortress.colony.buildings.stockpiles import STOCKPILE
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.ui.toolkit.dialogs import Choice
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.list_view import TYPE_AHEAD_SECONDS
from zztpp.ui.toolkit.styles import DIALOG_HEADING, DIALOG_TEXT

from .tools import Tool, building_tool, marker

GROUPS = "Walls and doors", "Defence", "Machines", "Farming", "Furniture", "Workshops"
"""The longest are last, so that they push no heading out of view. Any other group comes after these."""
WALLS, DEFENCE, MACHINES, _, FURNITURE, WORKSHOPS = GROUPS
WIDTH = 68


class Offered(NamedTuple):
    name: str
    glyph: str
    about: str
    group: str
    choose: Callable[[], object]


def _group_of(raws: Raws, kind: str) -> str:
    """A mod need not give its buildings a group."""
    entry = raws.buildings[kind]
    if entry.group:
        return entry.group
    if entry.works_as or any(recipe.workshop == kind for recipe in raws.recipes.values()):
        return WORKSHOPS
    return WALLS if building_kind(raws, kind).terrain is not None else FURNITURE


def _offered(raws: Raws, pick_up: Callable[[Tool], object]) -> list[Offered]:
    """List every building but the stockpile, which has a menu of its own."""

    def offer(name: str, glyph: str, about: str, group: str, tool: Tool) -> Offered:
        return Offered(name, glyph, about, group, lambda: pick_up(tool))

    buildings = [
        offer(kind, entry.glyph, entry.about, _group_of(raws, kind), building_tool(raws, kind))
        for kind, entry in raws.buildings.items()
        if kind != STOCKPILE.name
    ]
    about = "A fortification, out of rock or a wall"
    return [*buildings, offer("carve", CARVING.glyph, about, DEFENCE, marker("fortify", CARVING))]


class BuildMenu(Choice):
    footer = "Type a name, or choose. ←→ other groups"

    def __init__(
        self, raws: Raws, pick_up: Callable[[Tool], object], list_machines: Callable[[], object]
    ) -> None:
        super().__init__("Build", {})
        self.offered = _offered(raws, pick_up)
        self.offered.append(
            Offered("list", " ", "Your machines, and what each is doing", MACHINES, list_machines)
        )
        used = dict.fromkeys(offer.group for offer in self.offered)
        self.groups = [group for group in dict.fromkeys((*GROUPS, *used)) if group in used]
        self.rows: list[Offered | str] = []
        """What each line stands for: something on offer, or a group's heading."""
        self.group = WORKSHOPS if WORKSHOPS in self.groups else self.groups[0]
        self._letters, self._last_letter_at = "", -inf
        self._lay_out()
        self.index = self.rows.index(self.group) + 1

    def _lay_out(self) -> None:
        self.rows = []
        for group in self.groups:
            self.rows += [group, *(offer for offer in self.offered if offer.group == group == self.group)]
        width = max(len(offer.name) for offer in self.offered)
        self.labels = [
            f"{'▼' if row == self.group else '►'} {row}"
            if isinstance(row, str)
            else f"  {row.name:<{width}} {row.glyph} {row.about}"
            for row in self.rows
        ]

    def open_group(self, group: str, chosen: Offered | None = None) -> None:
        """Put the cursor on one thing in a group, or on its first, and show as much of the rest as fits."""
        self.group = group
        self._lay_out()
        heading = self.rows.index(group)
        self.show(self.labels)
        self.go_to(heading + sum(offer.group == group for offer in self.offered))
        self.go_to(heading)
        self.go_to(self.rows.index(chosen) if chosen else heading + 1)

    @property
    def outline(self) -> Rect:
        """Its size is the same for every group, and fits the longest if the screen has room."""
        usual = super().outline
        width = min(max(usual.width, WIDTH), self.area.width)
        longest = len(self.groups) + max(Counter(offer.group for offer in self.offered).values())
        height = min(usual.height + max(longest - self.style.body(usual).height, 0), self.area.height)
        return Rect(
            min(usual.left, self.area.width - width), min(usual.top, self.area.height - height), width, height
        )

    def colour_of(self, index: int) -> int:
        return DIALOG_HEADING if isinstance(self.rows[index], str) else DIALOG_TEXT

    def choose(self) -> None:
        if isinstance(row := self.rows[self.index], str):
            self.open_group(row)
        else:
            self.close()
            row.choose()

    def key(self, key: str) -> None:
        is_typing = self.app.now < self._last_letter_at + TYPE_AHEAD_SECONDS
        if key in ("left", "right", "tab"):
            place = self.groups.index(self.group) + (-1 if key == "left" else 1)
            self.open_group(self.groups[place % len(self.groups)])
        elif len(key) == 1 or (key == "space" and is_typing and self._matches(f"{self._letters} ")):
            self._letters = (self._letters if is_typing else "") + (key.lower() if len(key) == 1 else " ")
            self._last_letter_at = self.app.now
            if matches := self._matches(self._letters):
                best = min(matches, key=lambda offer: offer.name != self._letters)
                self.open_group(best.group, best)
        else:
            super().key(key)

    def _matches(self, letters: str) -> list[Offered]:
        return [offer for offer in self.offered if offer.name.lower().startswith(letters)]
