"""Which files belong with a world, and what each is called in its zip."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from zztpp.editor.check import help_files_of
from zztpp.formats.world import LARGEST_FILE
from zztpp.storage.atomic import write_together
from zztpp.storage.files import (
    FileProblem,
    Place,
    blaming,
    entries,
    find,
    is_file,
    read_file,
    same_name,
    stem,
    suffix,
)
from zztpp.storage.source_folders import is_manifest
from zztpp.storage.sources import WORLDS, Source
from zztpp.ui.zzt.world_assets import BATCH, FONTS, MOST_BATCH_BYTES, looks_files

WORLD, FONT, PALETTE, ADDED = "world", "font", "palette", "added"
HELP, TEXT, STARTER = "help file", "text file", "batch file"
TEXT_SUFFIXES = ".TXT", ".DOC", ".NFO"
READ_MES = "README", "README.TXT", "README.1ST", "READ.ME", "FILE_ID.DIZ"
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f/\\:*?"<>|]|^\.+')


class Member(NamedTuple):
    """One file of a zip."""

    name: str
    role: str
    data: bytes
    file: Place


def in_dos_capitals(name: str) -> str:
    """Capitalise a to z, as the original does, and replace what would make a name a path."""
    plain = _NOT_IN_A_NAME.sub("_", unicodedata.normalize("NFC", name))
    return re.sub("[a-z]+", lambda letters: letters[0].upper(), plain)


def published_stem(source: Source) -> str:
    """Return the name of a world's file without its extension. A folder of source has only a stored name."""
    if is_manifest(source.file):
        return in_dos_capitals(source.world.name or source.folder.name)
    return in_dos_capitals(stem(source.file))


def side_files(source: Source, together: Iterable[Source] = ()) -> list[tuple[Place, str]]:
    """List the files beside a world that its players need, with their roles. `together` is all its game."""
    beside = [entry for entry in entries(source.folder) if is_file(entry)]
    return [
        *((file, HELP) for file in help_files_of(source)),
        *((file, FONT if suffix(file) in FONTS else PALETTE) for file in looks_files(source)),
        *((file, TEXT) for file in _text_files(source, beside, together)),
        *((file, STARTER) for file in beside if suffix(file) == BATCH and _starts(file, source)),
    ]


def _text_files(source: Source, beside: list[Place], together: Iterable[Source]) -> list[Place]:
    """Find the world's own text files, and the folder's too if no other game could own them."""
    name = published_stem(source)
    own = [file for file in beside if suffix(file) in TEXT_SUFFIXES and same_name(stem(file), name)]
    ours = name, source.world.name, *map(published_stem, together)
    others = (file for file in beside if suffix(file) in WORLDS)
    if not all(any(same_name(stem(file), our) for our in ours) for file in others):
        return own
    texts = [file for file in beside if suffix(file) == ".TXT"]
    own += [file for file in beside if file.name.upper() in READ_MES]
    return own or (texts if len(texts) == 1 else [])


def _starts(batch: Place, source: Source) -> bool:
    """Say whether a batch file is named like the world, or gives the world's name to a program."""
    name = published_stem(source)
    if same_name(stem(batch), name):
        return True
    text = read_file(batch)[:MOST_BATCH_BYTES].decode("cp437").upper()
    command = rf"^[@ \t]*(?!ECHO\b|REM\b)\w\S*[ \t].*\b{re.escape(name)}\b"
    return re.search(command, text, re.MULTILINE) is not None


def members_of(worlds: Sequence[Source], added: Iterable[Path]) -> list[Member]:
    """Read all that goes into a zip. Refuse two different files of one name, and more than we could open."""
    members: dict[str, Member] = {}
    total = 0
    for member in _each_member(worlds, added):
        earlier = members.setdefault(member.name.upper(), member)
        if earlier.data != member.data:
            raise FileProblem(member.file, f"{earlier.file} is already packed as {earlier.name}")
        if earlier is member and (total := total + len(member.data)) > LARGEST_FILE:
            raise FileProblem(member.file, f"with it, the zip would hold over {LARGEST_FILE >> 20} MB")
    return list(members.values())


def _each_member(worlds: Sequence[Source], added: Iterable[Path]) -> Iterator[Member]:
    for source in worlds:
        yield Member(published_stem(source) + source.world_suffix, WORLD, source.data, source.file)
        for file, role in side_files(source, worlds):
            yield Member(in_dos_capitals(file.name), role, read_file(file), file)
    for file in added:
        yield Member(in_dos_capitals(file.name), ADDED, read_file(file), file)


def copy_side_files(source: Source, folder: Path) -> None:
    """Copy the files that a world needs into its new folder of source. None that is there is replaced."""
    files = [file for file, _ in side_files(source) if not find(folder, file.name)]
    contents = {folder / file.name: read_file(file) for file in files}
    with blaming(folder):
        write_together(contents)
