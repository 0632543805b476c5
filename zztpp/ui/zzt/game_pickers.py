"""The lists of worlds and of saved games that W and R open on the title screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from zztpp.storage.files import Place, files_in, stem
from zztpp.storage.folders import saves_folder
from zztpp.storage.saves.store import Store
from zztpp.storage.sources import OUR_WORLDS, SAVE, WORLDS, Source, related_worlds, zipped_with
from zztpp.ui.toolkit.file_picker import FilePicker

Picked = Callable[[Place], object]


def zip_picker(source: Source, picked: Picked) -> FilePicker:
    """List the worlds of a zip that has just been opened, or its saved games if it has no world."""
    title, wanted = ("Saved games in this zip", [SAVE]) if source.is_save else ("Worlds in this zip", WORLDS)
    return FilePicker(title, source.folder, wanted, picked, gathered=_with_folders(source.choices))


def world_picker(source: Source, picked: Picked) -> FilePicker:
    shortcuts: dict[str, Place] = {"current folder": Path.cwd(), "zztpp's own worlds": OUR_WORLDS}
    zipped = _with_folders(zipped_with(source.file, *WORLDS))
    return FilePicker("ZZT Worlds", source.folder, WORLDS, picked, shortcuts, zipped)


def save_picker(source: Source, chosen_folder: Path | None, picked: Picked) -> FilePicker:
    """List the saves of a world and of those related to it, and any that came in its zip."""
    stores = [Store(world, chosen_folder) for world in related_worlds(source)]
    # A folder given with --saves is shared, so there it does not tell whose a save is.
    names_worlds = len(stores) > 1 and not chosen_folder
    saves: dict[Place, str] = {}
    stems = Counter(stem(store.source.file).upper() for store in stores)
    for store in stores:
        world = store.source.file
        has_namesake = stems[stem(world).upper()] > 1
        whose = f"{world.parent.name}\\{stem(world)}" if has_namesake else stem(world)
        for file in store.own_saves():
            saves.setdefault(file, whose if names_worlds else "")
    for store in stores:
        for file in store.earlier_saves():
            saves.setdefault(file, "(an earlier save)")
    saves |= dict.fromkeys(zipped_with(source.file, SAVE), "(in the zip)")
    shortcuts: dict[str, Place] = {
        "saves of this world": stores[0].folder,
        "beside the world": source.folder,
        "saves of all worlds": saves_folder(),
    }
    folder = source.folder if not saves and files_in(source.folder, SAVE) else stores[0].folder
    return FilePicker("Saved Games", folder, [SAVE], picked, shortcuts, saves)


def _with_folders(members: list[Place]) -> dict[Place, str]:
    """Give each of a zip's files its folder as a remark, unless they all lie in one."""
    several = len({member.parent for member in members}) > 1
    return {member: member.parent.name if several else "" for member in members}
