"""What comes with a world: its help files, its font and its palette."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from zztpp.formats.fonts import NotALoader, parse_ega_palette, parse_font, parse_font_loader, parse_palette
from zztpp.storage.files import FileProblem, Place, blaming, entries, find, read_file, same_name, stem, suffix
from zztpp.storage.sources import WORLDS, Source
from zztpp.tiles.cp437 import encode
from zztpp.ui.toolkit.font_palette import Looks, standard_looks

FONT, FONT_LOADER, PALETTE, EGA_PALETTE, BATCH = ".CHR", ".COM", ".PAL", ".PLD", ".BAT"
FONTS = {FONT: parse_font, FONT_LOADER: parse_font_loader}
PALETTES = {PALETTE: parse_palette, EGA_PALETTE: parse_ega_palette}
"""How each extension is read. Where a world has both kinds, the first is used."""
BUILT_IN = Path(__file__).parent / "data"
NARROWEST_TEXT_WINDOW = 28
MOST_BATCH_BYTES = 4096


def read_document(source: Source | None, name: str) -> bytes:
    """Read a help file of ours, or else one beside the world. A `*` before the name skips ours.

    A file that is there but cannot be read gives the reason as its text.
    """
    try:
        if name.upper().endswith(".HLP") and (ours := find(BUILT_IN, name)):
            return encode(read_file(ours).decode())
        if source and (file := source.beside(name.removeprefix("*"))):
            return read_file(file)
    except FileProblem as problem:
        lines = textwrap.wrap(f"{name.removeprefix('*')}: {problem.cause}", NARROWEST_TEXT_WINDOW)
        return encode("".join(f"{line}\r\n" for line in lines))
    return b""


def with_font(looks: Looks, file: Place) -> Looks:
    with blaming(file):
        return replace(looks, font=FONTS.get(suffix(file), parse_font)(read_file(file)))


def with_palette(looks: Looks, file: Place) -> Looks:
    with blaming(file):
        return replace(looks, palette=PALETTES.get(suffix(file), parse_palette)(read_file(file)))


def looks_of(source: Source, complain: Callable[[str], object]) -> Looks:
    """Return a world's font and palette. One that cannot be used is complained of, and left out."""
    looks = standard_looks()
    for file in looks_files(source):
        try:
            looks = (with_font if suffix(file) in FONTS else with_palette)(looks, file)
        except FileProblem as problem:
            complain(str(problem))
    return looks


def looks_files(source: Source) -> list[Place]:
    """List the files of a world's font and palette, where it has them."""
    beside = entries(source.folder)
    return [file for kinds in (FONTS, PALETTES) if (file := _companion(source, beside, kinds))]


def _companion(source: Source, beside: list[Place], suffixes: Collection[str]) -> Place | None:
    """Find the file that is meant for a world.

    That is the one named like it, or by the batch file that starts it. Failing those, it is the only one of
    its kind, if no other game could own it.
    """
    kinds = [[entry for entry in beside if suffix(entry) == wanted] for wanted in suffixes]
    found = [file for files in kinds for file in files]
    if not found:
        return None
    names = [stem(source.file), source.world.name, *_named_in_batch_files(source, beside)]
    named = [file for name in names for file in found if same_name(stem(file), name)]
    if usable := [file for file in named if not _is_other_program(file)]:
        return usable[0]
    if not isinstance(source.file, Path) or sum(suffix(entry) in WORLDS for entry in beside) <= 1:
        for files in kinds:
            if len(usable := [file for file in files if not _is_other_program(file)]) == 1:
                return usable[0]
    # A program with the world's own name is likely to load its font, and the player should hear why not.
    return next((file for file in named if same_name(stem(file), stem(source.file))), None)


def _is_other_program(file: Place) -> bool:
    if suffix(file) == FONT_LOADER:
        try:
            with_font(standard_looks(), file)
        except FileProblem as problem:
            return isinstance(problem.__cause__, NotALoader)
    return False


def _named_in_batch_files(source: Source, beside: list[Place]) -> Iterator[str]:
    """Yield the names that batch files have before they start this world, the nearest first."""
    for file in (entry for entry in beside if suffix(entry) == BATCH):
        with suppress(FileProblem):
            earlier: list[str] = []
            for line in read_file(file)[:MOST_BATCH_BYTES].decode("cp437").upper().splitlines():
                # These are the line's words, without their folders and extensions.
                command, *rest = re.findall(r"(?<![^\s@\\])([^\s@\\.]+)(?:\.\w*)?(?!\S)", line) or [""]
                if command in ("ECHO", "REM", "::"):
                    continue
                if any(same_name(word, stem(source.file)) for word in rest):
                    yield from reversed(earlier)
                earlier += [command, *rest]
