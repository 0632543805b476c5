"""The fortress mode's title screen."""

from __future__ import annotations

import copy
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.dice import Dice
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.creation import MOST_YEARS, USUAL_SIZE, USUAL_YEARS, Creation
from zztpp.fortress.worldgen.records import SIZES
from zztpp.storage.files import Place, make_folder
from zztpp.storage.folders import fortress_folder
from zztpp.storage.fortress.file_names import WORLD_SUFFIX, latest_world, new_world_file, rescued_games
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import Form, Row, choice_row, number_row
from zztpp.ui.toolkit.keymap import FIGURE, LABEL
from zztpp.ui.toolkit.manual import manual_page

from .panel import Panel, PanelView
from .waiting import Waiting
from .worldgen_view import Forming

if TYPE_CHECKING:
    from zztpp.storage.fortress.save_files import OpenWorld, PackedWorld

QUICK_SIZE, QUICK_YEARS = 65, 120
OPENING = "Opening the world"
LETTERS = (
    "█▀▀ █▀█ █▀█ ▀█▀ █▀█ █▀▀ █▀▀ █▀▀",
    "█▀  █ █ █▀▄  █  █▀▄ █▀  ▀▀█ ▀▀█",
    "▀   ▀▀▀ ▀ ▀  ▀  ▀ ▀ ▀▀▀ ▀▀▀ ▀▀▀",
)


class FortressMenu(PanelView):
    """`first` is done as it opens. The rest of the mode is imported only when a world is wanted."""

    caption = "Fortress"

    def __init__(self, raws: Raws | None = None, first: Callable[[FortressMenu], object] = id) -> None:
        super().__init__()
        self.raws, self._first = raws or read_raws(), first
        self.size, self.seed, self.years = USUAL_SIZE, secrets.randbelow(1_000_000), USUAL_YEARS

    def opened(self) -> None:
        self.uncovered()
        self._first(self)

    def uncovered(self) -> None:
        self._latest = latest_world()

    def key(self, key: str) -> None:
        key = key.lower()
        if key == "n":
            self.app.push(Form("A new world", self._choices))
        elif key == "s":
            self.quick_start()
        elif key == "o":
            self.app.push(
                FilePicker(
                    "Worlds",
                    make_folder(fortress_folder()),
                    [WORLD_SUFFIX.upper()],
                    self.open,
                    {"current folder": Path.cwd()},
                )
            )
        elif key == "c" and self._latest:
            self.open(self._latest, "resume")
        elif key in ("h", "?", "f1"):
            self.app.push(manual_page("fortress"))
        elif key in ("escape", "q"):
            self.close()

    def drop(self, file: Path) -> None:
        self.open(file)

    def _choices(self) -> list[Row]:
        sizes = [f"{size} by {size}" for size in SIZES]
        return [
            Row("Create it", "", self._create),
            choice_row(
                "Size", sizes, SIZES.index(self.size), lambda index: setattr(self, "size", SIZES[index])
            ),
            number_row("Seed", self.seed, lambda seed: setattr(self, "seed", seed), range(2**32)),
            number_row(
                "Years of history",
                self.years,
                lambda years: setattr(self, "years", years),
                range(MOST_YEARS + 1),
            ),
        ]

    def _create(self) -> None:
        self.app.top.close()
        self._form(self.size, self.years, "")

    def quick_start(self) -> None:
        self._form(QUICK_SIZE, QUICK_YEARS, "settle")

    def _form(self, size: int, years: int, then: str) -> None:
        # A world changes its raws when a wizard makes a race, so each has its own.
        raws = copy.deepcopy(self.raws)
        self.app.push(
            Forming(
                Creation(raws, self.seed, size, years),
                lambda world: self._keep(world, then),
                hurried=bool(then),
            )
        )
        self.seed = secrets.randbelow(1_000_000)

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

    def draw(self, screen: CellScreen) -> None:
        (width, height), dice = self.window, Dice(7)
        for _ in range(width * height // 40):
            screen.write(
                dice.between(0, width - 1), dice.between(0, height // 2), "·", dice.pick((7, 8, 8, 9))
            )
        middle, base = width // 2, height - 3
        for x in range(width):
            top = base - max(
                12 - abs(x - middle) * 2 // 3, 7 - abs(x - middle + 17) // 2, 6 - abs(x - middle - 19) // 2, 0
            )
            for y in range(top, height):
                snow, lit = y < base - 9, x < middle + (y % 3)
                screen.write(
                    x,
                    y,
                    *(
                        ("♠" if dice.chance(0.3) else ",", 0x02)
                        if y >= base
                        else ("▓" if lit else "▒", 0x0F if snow else 0x07 if lit else 0x08)
                    ),
                )
        for y, line in enumerate(("╔═══╗", "║ ☼ ║", "║   ║"), start=base - 3):
            screen.write(middle - 2, y, line, 0x0E)
        screen.write(middle - 1, base, "d d", 0x1E)
        for y, line in enumerate(LETTERS, start=2):
            screen.write(middle - len(line) // 2, y, line, 0x0E)
        screen.write(middle - 7, 6, " Losing is fun ", 0x0C)
        panel = Panel(screen, "Fortress", self.buttons)
        panel.say("")
        if self._latest:
            panel.keys(("c", "Continue"))
            panel.say(f"  {self._latest.stem[:20]}", FIGURE)
            panel.say("")
        panel.keys(
            ("s", "Start at once"),
            ("n", "New world"),
            ("o", "Open a world"),
            ("h", "Help"),
            ("escape", "Leave"),
        )
        panel.say("")
        panel.say("Start at once makes a small world and settles a good site in it.", LABEL)
        panel.say("")
        panel.say("Ctrl+- shows more of the map, and F11 fills the screen.", LABEL)
