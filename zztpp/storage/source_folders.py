"""Reading and writing a world that is kept as a folder of source."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from zztpp.formats import World
from zztpp.formats.world import LARGEST_FILE, TOO_LARGE

from .atomic import write_together
from .files import FileProblem, Place, blaming, is_file, is_folder, make_folder, read_file, suffix

if TYPE_CHECKING:
    from zztpp.zzt.tools.source import Built

MANIFEST = "world.manifest"
GIT_ATTRIBUTES = (
    b"# When two branches each add a board at the same place, keep both.\nboards.order merge=union\n"
)


def is_manifest(file: Place) -> bool:
    return isinstance(file, Path) and file.name.lower() == MANIFEST


def manifest_of(place: Place) -> Path | None:
    """Return the manifest, if this is a folder of source or the manifest of one."""
    if not isinstance(place, Path):
        return None
    file = place / MANIFEST if is_folder(place) else place
    return file if is_manifest(file) and is_file(file) else None


def _board_files(folder: Path) -> dict[str, Path]:
    """Return the folder's board files by their names in lower case, whether or not they are listed."""
    from zztpp.zzt.tools.source import BOARD_SUFFIX, BOARDS  # Starting a game does not need it.

    with blaming(folder / BOARDS):
        files = sorted((folder / BOARDS).iterdir()) if is_folder(folder / BOARDS) else []
    return {file.stem.lower(): file for file in files if suffix(file) == BOARD_SUFFIX.upper()}


def own_files(manifest: Path) -> dict[str, Path]:
    """Return the files that make up the world, by their paths in the format."""
    from zztpp.zzt.tools.source import ORDER, board_path
    from zztpp.zzt.tools.source.names import listed_names

    order, on_disk = manifest.with_name(ORDER), _board_files(manifest.parent)
    names = listed_names(read_file(order).decode("utf-8-sig", "replace")) if is_file(order) else []
    boards = {board_path(name): on_disk[name.lower()] for name in names if name.lower() in on_disk}
    return {
        path: file for path, file in {MANIFEST: manifest, ORDER: order, **boards}.items() if is_file(file)
    }


def unlisted_boards(manifest: Path) -> list[Path]:
    """Return the board files that are not in the list of boards, and so are no part of the world."""
    listed = set(own_files(manifest).values())
    return [file for file in _board_files(manifest.parent).values() if file not in listed]


def _texts(files: dict[str, Path], errors: str) -> dict[str, str]:
    texts, total = {}, 0
    for path, file in files.items():
        data = read_file(file)
        if (total := total + len(data)) > LARGEST_FILE:
            raise FileProblem(files[MANIFEST].parent, TOO_LARGE)
        try:
            texts[path] = data.decode("utf-8-sig", errors)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise FileProblem(file, f"line {line}: it is not UTF-8; save the file in that encoding") from None
    return texts


def build_folder(manifest: Path) -> Built:
    from zztpp.zzt.tools.source import build_source
    from zztpp.zzt.tools.source.syntax import SourceError

    files = own_files(manifest)
    try:
        return build_source(_texts(files, "strict"))
    except SourceError as error:
        raise FileProblem(files.get(error.file, manifest.parent / error.file), str(error)) from None


def write_folder(folder: Path, world: World, is_save: bool, force: bool = False) -> None:
    """Write a world as a folder of source. If that fails, the folder stays as it was.

    Of what is there already, only the files of the world that it held are replaced or removed.
    """
    from zztpp.zzt.tools.source import BOARDS, source_texts

    files = _replaceable_files(folder, force)
    old = _texts(files, "replace")
    foreign = [name for name, file in _board_files(folder).items() if file not in files.values()]
    texts = source_texts(world, is_save, old, foreign)
    # New files come first, so that the list of boards never names one that is not there yet.
    changed = sorted((path for path in texts if texts[path] != old.get(path)), key=old.__contains__)
    contents = {files.get(path, folder / path): texts[path].encode() for path in changed}
    with blaming(folder):
        if not old and not (folder / ".gitattributes").exists():
            contents[folder / ".gitattributes"] = GIT_ATTRIBUTES
        make_folder(folder / BOARDS)
        write_together(contents)
    for path in files.keys() - texts.keys():
        with suppress(OSError):  # It is no longer listed, so it does no harm.
            files[path].unlink()


def _replaceable_files(folder: Path, force: bool) -> dict[str, Path]:
    """Return the files of the world in the folder. Refuse, unless forced, if other files have our names."""
    from zztpp.zzt.tools.source import ORDER
    from zztpp.zzt.tools.source.manifest import check_version

    manifest = folder / MANIFEST
    with blaming(folder):
        if folder.exists() and not folder.is_dir():
            raise FileProblem(folder, "it is a file, not a folder")
        in_the_way = next((file for file in (manifest, folder / ORDER) if file.exists()), None)
    if in_the_way is None:
        return {}
    try:
        check_version(read_file(manifest).decode("utf-8-sig", "replace") if is_file(manifest) else "")
    except ValueError as error:
        if force:
            return {}
        raise FileProblem(in_the_way, f"{error}; --force replaces it") from None
    return own_files(manifest)
