"""The fortress mode's title screen."""

from __future__ import annotations

import copy
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.creation import MOST_YEARS, USUAL_SIZE, USUAL_YEARS, Creation
from zztpp.fortress.worldgen.records import SIZES
from zztpp.storage.files import Place, make_folder
from zztpp.storage.folders import fortress_folder
from zztpp.storage.fortress.file_names import WORLD_SUFFIX, latest_world, new_world_file, rescued_games
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import Form, Row, choice_row, field, number_row
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import FIGURE, LABEL

from .map_view import FortressScreen
from .title_picture import draw_title
from .waiting import Waiting
from .worldgen_view import WorldgenView

if TYPE_CHECKING:
    from zztpp.storage.fortress.save_files import OpenWorld, PackedWorld

QUICK_SIZE, QUICK_YEARS = 65, 120
OPENING = "Opening the world"
RANDOM_SEEDS = 1_000_000


class FortressMenu(FortressScreen):
    """The title screen. It calls `first` as it opens, and imports the rest of the mode only for a world."""

    caption = "Fortress"

    def __init__(self, raws: Raws | None = None, first: Callable[[FortressMenu], object] = id) -> None:
        super().__init__()
        self.raws, self._first = raws or read_raws(), first
        self.size, self.seed, self.years = USUAL_SIZE, secrets.randbelow(RANDOM_SEEDS), USUAL_YEARS

    def opened(self) -> None:
        self.uncovered()
        self._first(self)

    def uncovered(self) -> None:
        self._latest = latest_world()

    def ask_for_new_world(self) -> None:
        self.app.push(Form("A new world", self._choices))

    def pick_world(self) -> None:
        folder, shortcuts = make_folder(fortress_folder()), {"current folder": Path.cwd()}
        self.app.push(FilePicker("Worlds", folder, [WORLD_SUFFIX.upper()], self.open, shortcuts))

    def resume(self) -> None:
        assert self._latest
        self.open(self._latest, "resume")

    def drop(self, file: Path) -> None:
        self.open(file)

    def _choices(self) -> list[Row]:
        sizes = [f"{size} by {size}" for size in SIZES]
        return [
            Row("Create it", "", self._create),
            choice_row(
                "Size", sizes, SIZES.index(self.size), lambda index: setattr(self, "size", SIZES[index])
            ),
            number_row("Seed", *field(self, "seed"), range(2**32)),
            number_row("Years of history", *field(self, "years"), range(MOST_YEARS + 1)),
        ]

    def _create(self) -> None:
        self.app.top.close()
        self._generate(self.size, self.years, "")

    def quick_start(self) -> None:
        self._generate(QUICK_SIZE, QUICK_YEARS, "settle")

    def _generate(self, size: int, years: int, then: str) -> None:
        # A world changes its raws when a wizard makes a race, so each has its own.
        raws = copy.deepcopy(self.raws)
        creation = Creation(raws, self.seed, size, years)
        self.app.push(WorldgenView(creation, lambda world: self._keep(world, then), hurried=bool(then)))
        self.seed = secrets.randbelow(RANDOM_SEEDS)

    def _keep(self, world: World, then: str) -> None:
        from zztpp.fortress.campaign import Campaign
        from zztpp.storage.fortress.save_files import OpenWorld

        from .world.world_view import WorldView

        opened = OpenWorld.create(new_world_file(world.say(world.name)), Campaign(world))
        self.app.push(WorldView(opened, then))
        if not then:
            self.app.say(f"Saved as {opened.file}")

    def open(self, file: Place, then: str = "") -> None:
        def read() -> PackedWorld:
            from zztpp.storage.fortress.save_files import PackedWorld

            return PackedWorld.read(Path(str(file)))

        self.app.push(Waiting(OPENING, read, lambda packed: self.enter(packed, then), needs_kernels=False))

    def enter(self, packed: PackedWorld, then: str) -> None:
        """Go into a world that has been read, or into play that was rescued from it."""
        from .save_files import RescueQuestion
        from .world.world_view import WorldView

        def show(open_world: Callable[[], OpenWorld]) -> None:
            self.app.push(Waiting(OPENING, open_world, lambda opened: self.app.push(WorldView(opened, then))))

        if rescued := rescued_games(packed.file):
            self.app.push(RescueQuestion(packed, rescued[0], show))
        else:
            show(packed.unpack)

    def draw_picture(self, screen: CellScreen) -> None:
        draw_title(screen, self.picture)

    def draw_keys(self, sidebar: Sidebar) -> None:
        """The keys are this screen's menu, so they stand at the top."""
        buttons = self.keymap.buttons(self)
        sidebar.line()
        if self._latest:
            sidebar.keys([buttons.pop(0)])
            sidebar.line(f"  {self._latest.stem[:20]}", FIGURE)
            sidebar.line()
        sidebar.keys(buttons)
        sidebar.line()
        sidebar.say("Start at once makes a small world and settles a good site in it.", LABEL)
        sidebar.line()
        sidebar.say("Ctrl+- shows more of the map, and F11 fills the screen.", LABEL)

    keymap: Keymap[FortressMenu] = Keymap()
    keymap.add("c", "Continue", resume, when=lambda menu: menu._latest)
    keymap.add("s", "Start at once", quick_start)
    keymap.add("n", "New world", ask_for_new_world)
    keymap.add("o", "Open a world", pick_world)
    keymap.add("h ? f1", "Help", lambda menu: menu.app.push(help_page(menu, "fortress")))
    keymap.add("escape q", "Leave", lambda menu: menu.close())
