"""The map of a fortress: its levels, the tool in hand, following a creature, and the minimap."""

from __future__ import annotations

from math import ceil

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.prospects import Prospects, refused
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Creature
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.map_view import Step
from zztpp.ui.fortress.picture.figures import Look
from zztpp.ui.fortress.picture.links import draw_links
from zztpp.ui.fortress.picture.minimap import Minimap
from zztpp.ui.fortress.picture.plans import draw_preview
from zztpp.ui.fortress.play_view import PlayView
from zztpp.ui.fortress.site_picture import fort_patch
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.list_view import Line, Piece
from zztpp.ui.toolkit.square_tiles.layers import DotLayer
from zztpp.ui.toolkit.styles import DIM

from .panels.pointing import about_preview, about_tile
from .tools import Tool

LOOKS_TICKS = 100
"""Working out how 200 dwarves look would take most of a frame, so it is done only this often."""


class FortMap(PlayView):
    def __init__(self, fort: Fort) -> None:
        x, y, self.z = fort.ground.place_of(fort.colony.meeting)
        super().__init__(x, y)
        self.fort = fort
        self.tool: Tool | None = None
        self.corner: orders.Place | None = None
        """The first corner of the area that the tool is marking out."""
        self.followed = 0
        """The id of the creature that the view follows, if any."""
        self.hover: Mouse | None = None
        """Where the mouse rests on the map, if it has moved since the last key."""
        self.minimap_place: Rect | None = None
        self._preview: Prospects = {}
        self._preview_of: object = None
        self._looks: dict[int, Look] = {}
        self._looks_until = 0

    @property
    def extent(self) -> tuple[range, range]:
        return range(1, self.fort.ground.width - 1), range(1, self.fort.ground.height - 1)

    @property
    def cell(self) -> int:
        return self.fort.ground.cell(self.x, self.y, self.z)

    def jump_to(self, cell: int) -> None:
        """Close whatever lists are open over the map, and show a cell, unless that is 0."""
        self.app.close_above(self)
        if cell:
            self.followed, self.hover = 0, None
            self.x, self.y, self.z = self.fort.ground.place_of(cell)
            self.centre()

    def follow(self, creature: Creature) -> None:
        """Close whatever lists are open over the map, and keep a creature in the middle of it."""
        self.jump_to(creature.cell)
        self.pick_up(None)
        self.followed = creature.id

    def move_by(self, step: Step, times: int = 1) -> None:
        self.followed = 0
        super().move_by(step, times)

    def change_level(self, by: int) -> None:
        self.followed = 0
        self.z = clamp(self.z + by, 1, self.fort.ground.depth - 2)

    def wheel(self, lines: int) -> None:
        self.change_level(-1 if lines > 0 else 1)

    def pick_up(self, tool: Tool | None) -> None:
        self.tool, self.corner, self.followed = tool, None, 0
        self.look_afresh()

    def put_tool_down(self) -> None:
        """Forget the first corner if there is one, and otherwise put the tool down."""
        self.pick_up(self.tool if self.corner else None)

    def use_tool(self) -> None:
        assert self.tool
        here = self.x, self.y, self.z
        if self.tool.area and self.corner is None:
            self.corner = here
        else:
            corner, self.corner = self.corner or here, None
            self.tool.use(self.fort, orders.box(self.fort, corner, here))
            self.tool = None

    def tool_hint(self) -> str:
        if self.corner:
            return "Finish"
        return "Corner" if self.tool and self.tool.area else "Here"

    def marked_size(self) -> str:
        """Give the size of the area being marked out, such as "9x5", with its depth if that is over 1."""
        if self.corner is None:
            return ""
        sides = (abs(a - b) + 1 for a, b in zip(self.corner, (self.x, self.y, self.z), strict=True))
        return "x".join(map(str, sides)).removesuffix("x1")

    def look_afresh(self) -> None:
        """Forget what is kept from frame to frame: the preview, and how the creatures look."""
        self._preview_of, self._looks_until = None, 0

    def preview(self) -> Prospects:
        """Return what would come of using the tool. It is kept until the cursor moves, or it is forgotten."""
        if not (self.tool and self.tool.foresee):
            return {}
        here = self.x, self.y, self.z
        if self._preview_of != (corners := (self.corner or here, here)):
            self._preview_of = corners
            try:
                self._preview = self.tool.foresee(self.fort, orders.box(self.fort, *corners))
            except Refused as refusal:
                self._preview = {self.cell: refused(str(refusal))}
        return self._preview

    def pointed_at(self) -> Line:
        """Describe the tile under the mouse, or else under the cursor; or say what the tool would do."""
        if preview := self.preview():
            return about_preview(preview)
        if not self.fort.ground.inside(*(pointed := self._pointed_place())):
            return [Piece("Beyond the site.", DIM)]
        return about_tile(self.fort, self.fort.ground.cell(*pointed))

    def _pointed_place(self) -> orders.Place:
        x, y = self.tile_at(self.hover) if self.hover else (self.x, self.y)
        return x, y, self.z

    def free_corner(self, rows: int) -> Rect | None:
        """Return a square at the map's top right, unless it would be in the way of the cursor or a tool."""
        (cell_width, cell_height), (tile_width, tile_height) = self.app.canvas.cell, self.tile_size
        width = ceil(rows * cell_height / cell_width)
        corner = Rect(self.picture.width - width, 0, width, rows)
        right, top = (self.x - self.left + 1) * tile_width, (self.y - self.top) * tile_height
        covers_cursor = right > corner.left * cell_width and top < rows * cell_height
        return None if self.tool or covers_cursor else corner

    def mouse_on_minimap(self, mouse: Mouse) -> bool:
        """Go to the place that was clicked. Return whether the mouse is over the minimap at all."""
        place = self.minimap_place
        if not (place and place.contains(mouse.column, mouse.row)):
            return False
        if mouse.action == "press" or (mouse.action == "drag" and not self.corner):
            minimap = Minimap(self.fort, self.app.canvas.pixels_of(place))
            self.followed = 0
            self.move_to(*minimap.tile_at(*self.pixel_at(mouse.within(place))))
            self.centre()
        return True

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        if mouse.action == "press":
            self.followed = 0
        if self.tool and mouse.button == "right":
            self.pick_up(None)
        elif self.tool:
            self.move_to(x, y, margin=0)
            ends_drag = mouse.action == "release" and self.corner not in (None, (self.x, self.y, self.z))
            if mouse.button == "left" and (mouse.action == "press" or ends_drag):
                self.use_tool()
        elif mouse.action == "move":
            self.hover = mouse
        elif mouse.clicks("left") and (x, y) == (self.x, self.y):
            self.key("enter")
        else:
            super().pointed(mouse, x, y)

    def draw_map(self, screen: CellScreen, phase: int) -> None:
        if followed := self.fort.creatures.get(self.followed):
            self.x, self.y, self.z = followed.x, followed.y, followed.z
            self.centre()
        self.keep_cursor_in_view()
        if self.fort.world.now >= self._looks_until:
            self._looks, self._looks_until = {}, self.fort.world.now + LOOKS_TICKS
        patch = fort_patch(self.fort, self.z, self.in_view, phase, self._looks)
        if preview := self.preview():
            draw_preview(patch, preview)
        elif self.fort.ground.inside(*(pointed := self._pointed_place())):
            draw_links(self.fort, patch, self.fort.ground.cell(*pointed))
        self.put_cursor(patch.tiles, keeps_colour=bool(preview or followed))
        self.show_tiles(screen, patch.tiles)

    def draw_minimap(self, screen: CellScreen, dangers: list[int]) -> None:
        if place := self.minimap_place:
            minimap = Minimap(self.fort, self.app.canvas.pixels_of(place))
            view = Rect(self.left, self.top, *self.shown)
            self.app.show_layer(
                screen, DotLayer(place, minimap.dots(self.z, view, dangers, self.app.blinked_off))
            )
