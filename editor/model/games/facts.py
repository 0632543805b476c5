"""The records in which a game is described to the editor."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from zztpp.editor.model.colours import BACKGROUND_COUNT, background_of, foreground_of
from zztpp.formats import Settings, Tile
from zztpp.formats.layout import Layout
from zztpp.oop.outline import Language
from zztpp.zzt.state.element import Elements
from zztpp.zzt.state.ruleset import Ruleset
from zztpp.zzt.state.screen_layout import WindowLayout

WHITE_SHADE = 7
WINDOW_MARGINS = 3
"""So many columns inside a text window's frame are for its markers."""


class Item(NamedTuple):
    """One line of a menu of elements. With no `label`, it has its element's name."""

    key: str
    element: int
    label: str = ""
    statless: bool = False
    """It gets no stat, though its element usually has one."""


def items(**elements: int) -> list[Item]:
    return [Item(key, element) for key, element in elements.items()]


class ItemMenu(NamedTuple):
    """A menu of elements. If several have one key, pressing it again opens the next."""

    key: str
    title: str
    items: Sequence[Item]


class Setting(NamedTuple):
    """One named setting of an element: the field of its stat, the control that edits it, and its default."""

    label: str
    field: Literal["p1", "p2", "p3", "step"]
    control: Literal["slider", "character", "direction", "board", "stars", "number", "switch", "owner"]
    default: int = 0


def slider(label: str, field: Literal["p1", "p2"], default: int = 4) -> Setting:
    return Setting(label, field, "slider", default)


@dataclass(eq=False, repr=False)
class GameFacts:
    """A game's rules and files, and what an author can make in it."""

    ruleset: Ruleset
    menus: Sequence[ItemMenu]
    settings: Mapping[int, Sequence[Setting]]
    """These are the named settings of each element that has any."""
    patterns: Sequence[int]
    """These are the brush's elements. Those before the empty one are its shades, from solid to faint."""
    message_column: Callable[[int], int]
    """This gives the column where a flashing message of so many characters starts."""
    usual_colours: Mapping[int, int] = field(default_factory=dict)
    """The game's own editor places these elements in another colour than its rules give them."""
    border: Tile | None = None
    """A new board is framed with this."""
    new_settings: Settings = field(default_factory=Settings)
    """A new board gets a copy of these."""
    stand_ins: Mapping[str, int] = field(default_factory=dict)
    """By name, these take the place of another game's elements. Others that it lacks are left out."""
    tile_width: int = 1
    """In play, each tile is as wide as so many of the editor's cells."""
    has_blueprints: bool = False
    """A fortress can read its boards as blueprints."""

    @property
    def layout(self) -> Layout:
        return self.ruleset.layout

    @property
    def elements(self) -> Elements:
        return self.ruleset.elements

    @property
    def language(self) -> Language:
        return self.ruleset.language

    @property
    def name(self) -> str:
        return self.layout.name

    @property
    def width(self) -> int:
        return self.layout.width

    @property
    def height(self) -> int:
        return self.layout.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.width // 2, self.height // 2

    @property
    def scrolls(self) -> bool:
        """Whether the player sees only a part of a board."""
        return self.ruleset.screen.viewport.height < self.height

    @property
    def most_other_stats(self) -> int:
        """The game adds no stat to a board that has this many besides the player."""
        return self.layout.most_stats - 1

    @property
    def window(self) -> WindowLayout:
        return self.ruleset.screen.window

    @property
    def text_width(self) -> int:
        """A longer line of text runs over the frame of the game's window."""
        return self.window.inner_width - WINDOW_MARGINS

    @property
    def first_text(self) -> int:
        return self.elements.first_text

    def is_text(self, element: int) -> bool:
        return element >= self.first_text

    def text_element(self, colour: int) -> int:
        """Return the text element for a colour.

        Text is white on one of seven dark shades. The shade is the background's, or the foreground's if the
        background is black.
        """
        dark_foreground = foreground_of(colour) % BACKGROUND_COUNT
        return self.first_text + (background_of(colour) or dark_foreground or WHITE_SHADE) - 1

    def recoloured(self, tile: Tile, colour: int) -> Tile:
        """Return a tile in another colour. A text tile keeps its character, which is stored as its colour."""
        if self.is_text(tile.element):
            return Tile(self.text_element(colour), tile.colour)
        return Tile(tile.element, colour)
