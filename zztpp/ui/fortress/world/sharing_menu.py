"""The menu for passing a world on, and for exporting parts of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from zztpp.fortress.history.telling.legends import Legends, as_lines
from zztpp.fortress.world import World
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import Place, read_file, write_file
from zztpp.storage.fortress.exports import export_site, export_world, export_zzt, import_site
from zztpp.storage.fortress.file_names import SITE_SUFFIX, WORLD_SUFFIX
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress import save_files
from zztpp.ui.fortress.story.story_view import ask_to_export, latest_annals
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Choice
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import Prompt, file_prompt
from zztpp.ui.toolkit.image_files import write_png

from .map_image import chart

LONGEST_NAME = 40


def _write_legends(world: World, file: Path) -> None:
    lines = (line for page in Legends(world).book() for line in as_lines(page))
    write_file(file, "\n".join(lines).encode())


def sharing_menu(app: App, open_world: OpenWorld) -> Choice:
    campaign, world, stem = open_world.campaign, open_world.campaign.world, open_world.file.stem

    def export(label: str, name: str, kind: FileKind, write: Callable[[Path], object]) -> Callable[[], None]:
        """Make an action that asks for a file's name and writes the file."""

        def write_and_say(file: Path) -> None:
            app.say(f"Wrote {file}")  # This comes first, so that a note or an error from `write` replaces it.
            write(file)

        return lambda: app.push(file_prompt(label, Path.cwd() / name, write_and_say, kind=kind))

    def take_over(name: str) -> None:
        campaign.take_over(name)
        save_files.save(app, open_world)

    def import_ruin(file: Place) -> None:
        app.say(import_site(campaign, read_file(file), file))
        save_files.save(app, open_world)

    choices: dict[str, Callable[[], object]] = {
        "Export the world, to pass it on": export(
            "Export the world as",
            f"{stem}-passed{WORLD_SUFFIX}",
            FileKind.FORTRESS_WORLD,
            partial(export_world, campaign),
        ),
        "Take over as its fortress's overseer": lambda: app.push(
            Prompt("Your name, for the chronicle", "", take_over, LONGEST_NAME)
        ),
        "Export the latest ruin, for a park": export(
            "Export the ruin as", stem + SITE_SUFFIX, FileKind.FORTRESS_SITE, partial(export_site, campaign)
        ),
        "Import a ruin": lambda: app.push(
            FilePicker("Ruins", Path.cwd(), [SITE_SUFFIX.upper()], import_ruin)
        ),
        "Export the latest fortress for ZZT": export(
            "Export for ZZT as", "RUIN.ZZT", FileKind.WORLD, lambda file: app.say(export_zzt(campaign, file))
        ),
        "Export the latest fortress's story": lambda: ask_to_export(app, latest_annals(campaign)),
        "Export the legends as text": export(
            "Export the legends as", f"{stem}.txt", FileKind.TEXT, partial(_write_legends, world)
        ),
        "Export the map as a picture": export(
            "Export the map as", f"{stem}.png", FileKind.PNG, lambda file: write_png(file, chart(world))
        ),
    }
    return Choice("Share and export", choices)
