"""A world's map: to browse, and to begin games from."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from zztpp.fortress.adventure.quest import playable_races
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.history.legends import CONTENTS, Legends, as_lines
from zztpp.fortress.history.narration import Link
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import Field
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import Place, read_file, write_file
from zztpp.storage.fortress.exports import export_site, export_world, export_zzt, import_site
from zztpp.storage.fortress.file_names import SITE_SUFFIX, WORLD_SUFFIX
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.tiles import CellScreen
from zztpp.ui.fortress import save_files
from zztpp.ui.fortress.adventure_view import AdventureView
from zztpp.ui.fortress.choosing import Choice
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.list_view import TextSheet
from zztpp.ui.fortress.panel import MapView, Panel, arrow
from zztpp.ui.fortress.waiting import Waiting
from zztpp.ui.toolkit.dialogs import Menu, Question
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import Prompt, file_prompt
from zztpp.ui.toolkit.image_files import write_png
from zztpp.ui.toolkit.keymap import FIGURE, LABEL
from zztpp.ui.toolkit.manual import manual_page

from .legends_view import LegendsView
from .map_image import chart
from .survey_view import SurveyView
from .world_picture import OVERLAYS, RAMP, overview, square_lines, world_cells

SHOWN: tuple[Field | None, ...] = (None, *OVERLAYS, "region")


class WorldView(MapView):
    """`then` is what to do at once: "resume", "settle" or "adventure"."""

    def __init__(self, open_world: OpenWorld, then: str = "") -> None:
        self.open_world, self.campaign, self._then = open_world, open_world.campaign, then
        self.world: World = open_world.campaign.world
        scores = self.campaign.legacy.scores
        super().__init__(*self.world.land.xy(scores[-1].square if scores else good_square(self.world)))
        self.overlay: Field | None = None
        self.zoomed_out, self.caption = False, self.world.say(self.world.name)

    def opened(self) -> None:
        super().opened()
        self.uncovered()
        if self._then and self.campaign.game:
            self.play()
        elif self._then == "settle":
            self._begin("The wagon is on its way", partial(self.campaign.embark, Plot.central(self.square)))
        elif self._then == "adventure":
            self.choose_adventurer()

    def uncovered(self) -> None:
        self._cells: CellScreen | None = None

    def _save(self) -> None:
        save_files.save(self.app, self.open_world)

    def close(self) -> None:
        if self.open_world.unsaved:
            save_files.save(self.app, self.open_world, then=self._leave, give_up=self._leave)
        else:
            self._leave()

    def _leave(self) -> None:
        self.open_world.close()
        super().close()

    def holds_up_quitting(self) -> bool:
        """Each change made here is saved at once, so there is work to lose only if that failed."""
        return self.open_world.unsaved and save_files.holds_up_quitting(self.app, self.open_world)

    def keep_work(self, after_error: bool) -> None:
        if self.open_world.unsaved:
            save_files.save_or_rescue(self.open_world, after_error)

    @property
    def extent(self) -> tuple[range, range]:
        return range(self.world.land.size), range(self.world.land.size)

    @property
    def square(self) -> int:
        return self.y * self.world.land.size + self.x

    def _commands(self) -> dict[str, tuple[str, Callable[[], object]]]:
        game = self.campaign.game
        starts = {
            "e": ("Embark here", self.embark),
            "a": ("Adventure", self.choose_adventurer),
            "g": ("Go to a good site", self._go_to_good_site),
        }
        return (
            {"c": (f"Continue the {'fortress' if isinstance(game, Fort) else 'adventure'}", self.play)}
            if game
            else starts
        ) | {
            "l": ("Legends", lambda: self.app.push(LegendsView(self.world))),
            "enter": ("Legends of here", self._read_site),
            "s": (
                "Score list",
                lambda: self.app.push(
                    TextSheet("The score list", score_lines(self.world, self.campaign.legacy))
                ),
            ),
            "tab": (
                f"Show {SHOWN[(SHOWN.index(self.overlay) + 1) % len(SHOWN)] or 'the land'}",
                self._next_overlay,
            ),
            "z": (
                "Zoom in" if self.zoomed_out else "Zoom out",
                lambda: setattr(self, "zoomed_out", not self.zoomed_out),
            ),
            "x": ("Share and export", self._share),
            "h": ("Help", lambda: self.app.push(manual_page("worlds"))),
            "escape": ("Close the world", self.close),
        }

    def key(self, key: str) -> None:
        if step := arrow(key):
            self.move_to(self.x + step[0], self.y + step[1])
        elif command := self._commands().get(key.lower()):
            command[1]()

    def _next_overlay(self) -> None:
        self.overlay, self._cells, self.zoomed_out = (
            SHOWN[(SHOWN.index(self.overlay) + 1) % len(SHOWN)],
            None,
            False,
        )

    def _go_to_good_site(self) -> None:
        self.move_to(*self.world.land.xy(good_square(self.world)))
        self.centre()

    def _read_site(self) -> None:
        site = self.world.history.site_at(self.square)
        self.app.push(LegendsView(self.world, Link("site", site.id) if site else CONTENTS))

    def _begin(self, text: str, start: Callable[[], object]) -> None:
        def begun(_: object) -> None:
            self.play()
            if self._then == "settle" and isinstance(self.app.top, FortView):
                self.app.top.paused, self._then = False, ""
            self._save()

        self.app.push(Waiting(text, start, begun))

    def play(self) -> None:
        game = self.campaign.game
        assert game
        self.app.push(
            FortView(game, self.open_world)
            if isinstance(game, Fort)
            else AdventureView(game, self.open_world)
        )

    def embark(self) -> None:
        def survey() -> None:
            if (why := self.campaign.obstacle(Plot.central(self.square))) and "ruin" not in why:
                raise Refused(f"Nobody can settle there: {why}.")
            self.app.push(
                SurveyView(
                    self.campaign,
                    self.square,
                    lambda plot: self._begin("The wagon is on its way", partial(self.campaign.embark, plot)),
                )
            )

        if ruins := [
            number for number, ruin in self.campaign.legacy.ruins.items() if ruin.plot.square == self.square
        ]:
            reclaim = partial(
                self._begin, "The wagon is on its way", partial(self.campaign.reclaim, ruins[-1])
            )
            name = self.world.say(self.world.history.sites[ruins[-1]].name)
            self.app.push(
                Question(
                    f"The ruin of {name} is in this square.",
                    {"Reclaim it": reclaim, "Settle beside it": survey},
                )
            )
        else:
            survey()

    def choose_adventurer(self) -> None:
        if not (races := list(playable_races(self.world))):
            raise Refused("No town is left to set out from.")
        self.app.push(
            Menu(
                "Who sets out?",
                [capital(race) for race in races],
                lambda n: self._begin("Packing a bag", partial(self.campaign.set_out, races[n])),
            )
        )

    def _share(self) -> None:
        campaign, say = self.campaign, self.app.say

        def ask(label: str, name: str, kind: FileKind, write: Callable[[Path], object]) -> None:
            def written(file: Path) -> None:
                say(f"Wrote {file}")
                write(file)

            self.app.push(file_prompt(label, Path.cwd() / name, written, kind=kind))

        def take_over(name: str) -> None:
            self.campaign.take_over(name)
            self._save()

        def take_in(file: Place) -> None:
            say(import_site(campaign, read_file(file), file))
            self._save()

        stem = self.open_world.file.stem

        def legends() -> str:
            return "\n".join(line for page in Legends(self.world).book() for line in as_lines(page))

        choices: dict[str, Callable[[], object]] = {
            "Export the world, to pass it on": partial(
                ask,
                "Export the world as",
                f"{stem}-passed{WORLD_SUFFIX}",
                FileKind.FORTRESS_WORLD,
                partial(export_world, campaign),
            ),
            "Take over as its fortress's overseer": lambda: self.app.push(
                Prompt("Your name, for the chronicle", "", take_over, 40)
            ),
            "Export the latest ruin, for a park": partial(
                ask,
                "Export the ruin as",
                stem + SITE_SUFFIX,
                FileKind.FORTRESS_SITE,
                partial(export_site, campaign),
            ),
            "Import a ruin": lambda: self.app.push(
                FilePicker(
                    "Ruins",
                    Path.cwd(),
                    [SITE_SUFFIX.upper()],
                    take_in,
                )
            ),
            "Export the latest fortress for ZZT": partial(
                ask,
                "Export for ZZT as",
                "RUIN.ZZT",
                FileKind.WORLD,
                lambda file: say(export_zzt(campaign, file)),
            ),
            "Export the legends as text": partial(
                ask,
                "Export the legends as",
                f"{stem}.txt",
                FileKind.TEXT,
                lambda file: write_file(file, legends().encode()),
            ),
            "Export the map as a picture": partial(
                ask,
                "Export the map as",
                f"{stem}.png",
                FileKind.PNG,
                lambda file: write_png(file, chart(self.world)),
            ),
        }
        self.app.push(Choice("Share and export", choices))

    def draw(self, screen: CellScreen) -> None:
        land = self.world.land
        if self.zoomed_out:
            cells = overview(self.world, *self.window)
            cells.write(self.x * cells.width // land.size, self.y * cells.height // land.size, "X", 0xCF)
            screen.stamp(cells, 0, 0)
        else:
            self._cells = self._cells or world_cells(self.world, self.overlay)
            self.move_to(self.x, self.y, 0)
            screen.stamp(self._cells, -self.left, -self.top)
            self.draw_cursor(screen)
        panel = Panel(screen, self.caption, self.buttons)
        panel.say(f"Year {self.world.year}. Square {self.x}, {self.y}", FIGURE)
        if self.overlay and self.overlay != "region":
            panel.say(f"{capital(self.overlay)}: {land.at(self.overlay, self.square)}", LABEL)
            least, most = OVERLAYS[self.overlay]
            panel.say(f"{least:<5}{' ' * len(RAMP)} {most}")
            for offset, (glyph, colour) in enumerate(RAMP):
                screen.put(panel.left + 5 + offset, panel.row - 1, glyph, colour)
        panel.say("")
        for line in square_lines(self.world, self.square):
            panel.say(*line)
        panel.keys_at_foot(*((key, label) for key, (label, _) in self._commands().items()))
