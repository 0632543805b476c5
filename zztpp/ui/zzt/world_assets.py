"""What comes with a world: its help files, its font and its palette."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from zztpp.storage.files import FileProblem, Place, blaming, entries, find, read_file, same_name, stem, suffix
from zztpp.storage.sources import WORLD, Source
from zztpp.tiles.cp437 import encode
from zztpp.ui.toolkit.font_palette import Looks, parse_font, parse_palette, standard_looks

FONT, PALETTE = ".CHR", ".PAL"
BUILT_IN = Path(__file__).parent / "data"


def read_document(source: Source | None, name: str) -> bytes:
    """Read a help file of ours, or else one beside the world. A `*` before the name skips ours."""
    with suppress(FileProblem):
        if name.upper().endswith(".HLP") and (ours := find(BUILT_IN, name)):
            return encode(read_file(ours).decode())
        if source and (file := source.beside(name.removeprefix("*"))):
            return read_file(file)
    return b""


def with_font(looks: Looks, file: Place) -> Looks:
    with blaming(file):
        return replace(looks, font=parse_font(read_file(file)))


def with_palette(looks: Looks, file: Place) -> Looks:
    with blaming(file):
        return replace(looks, palette=parse_palette(read_file(file)))


def looks_of(source: Source, complain: Callable[[str], object]) -> Looks:
    """Return a world's font and palette. One that cannot be used is complained of, and left out."""
    looks = standard_looks()
    for wanted, apply in ((FONT, with_font), (PALETTE, with_palette)):
        if file := _companion(source, wanted):
            try:
                looks = apply(looks, file)
            except FileProblem as problem:
                complain(str(problem))
    return looks


def _companion(source: Source, wanted: str) -> Place | None:
    """Find the file named like the world, or else the only one of its kind if no other game could own it."""
    beside = entries(source.folder)
    found = [entry for entry in beside if suffix(entry) == wanted]
    for name in (stem(source.file), source.world.name):
        for file in found:
            if same_name(stem(file), name):
                return file
    alone = not isinstance(source.file, Path) or sum(suffix(entry) == WORLD for entry in beside) == 1
    return found[0] if alone and len(found) == 1 else None
