"""A world as the texts of a folder of source, and back to the same bytes. docs/source.md describes them.

Files are named by their paths within the folder. storage/source_folders.py reads and writes them.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from zztpp.formats import World, layout_of, parse_world
from zztpp.formats.layout import layout_named
from zztpp.zzt.tools.diff_boards import match_boards
from zztpp.zzt.tools.dump.links import slug
from zztpp.zzt.tools.dump.records import built_world, world_record

from .board_file import board_text, read_board
from .manifest import FORMAT, Manifest, check_version, manifest_text, read_manifest
from .names import Links, choose_names, order_text, read_order
from .syntax import SourceError, in_file, with_comments_of

MANIFEST, ORDER, BOARDS, BOARD_SUFFIX = "world.manifest", "boards.order", "boards", ".board"


class Built(NamedTuple):
    data: bytes
    is_save: bool
    names: Sequence[str]


def board_path(name: str) -> str:
    return f"{BOARDS}/{name}{BOARD_SUFFIX}"


def build_source(texts: Mapping[str, str]) -> Built:
    """Make the world of these files. Raise SourceError, which names a file, if they describe none."""
    return _built(tuple(texts.items()))


@lru_cache(maxsize=1)  # Saving asks twice: whether the folder has changed, and what its boards are named.
def _built(files: tuple[tuple[str, str], ...]) -> Built:
    texts = dict(files)
    with in_file(MANIFEST):
        check_version(texts.get(MANIFEST, ""))
    with in_file(ORDER):
        if ORDER not in texts:
            raise SourceError("the list of boards is missing")
        names = read_order(texts[ORDER])
        for name in names:
            if board_path(name) not in texts:
                cause = f"it lists {name}, but there is no {board_path(name)}"
                raise SourceError(f"{cause}; if that board was deleted or renamed, take its line out")
    links, boards = Links(names), []
    with in_file(MANIFEST):
        header, is_save, missing_boards = read_manifest(texts[MANIFEST], links)
        layout = layout_named(header.game)
        for path in map(board_path, names):
            with in_file(path):
                boards.append(read_board(texts[path], layout, links))
        return Built(built_world(header, boards + [b""] * missing_boards), is_save, names)


def source_texts(
    world: World, is_save: bool, old: Mapping[str, str], taken: Collection[str]
) -> dict[str, str]:
    """Return the files of a world, the manifest first.

    `old` has the files that the folder holds now. Boards keep their names there, and a file that still
    builds to the same bytes stays as it is. No board is given one of the `taken` names.
    """
    header, layout, packed = world_record(world, FORMAT.version), layout_of(world), world.boards.packed()
    count = max((number + 1 for number, board in enumerate(packed) if board), default=0)
    kept, old_names = _kept_names(world, old)
    names = choose_names(header.boards[:count], {n: kept[n] for n in kept if n < count}, {*taken, *old_names})
    links = Links(names)
    texts = {MANIFEST: manifest_text(Manifest(header, is_save, len(packed) - count), links)}
    for name, board, data in zip(names, header.boards, packed, strict=False):
        path = board_path(name)
        texts[path] = board_text(board, layout, links)
        with suppress(ValueError):
            if old.get(path, texts[path]) != texts[path] and read_board(old[path], layout, links) == data:
                texts[path] = old[path]
    texts[ORDER] = order_text(names)
    return {
        path: text if old.get(path, text) == text else with_comments_of(old[path], text)
        for path, text in texts.items()
    }


def _kept_names(world: World, old: Mapping[str, str]) -> tuple[dict[int, str], Sequence[str]]:
    """Return the names of the boards that the old files have under the same title, and all the old names.

    No name passes to another board, where a link in another branch would follow it.
    """
    try:
        built = build_source(old)
        before = parse_world(built.data)
    except ValueError:
        return {}, []
    if layout_of(before) is not layout_of(world):
        return {}, []
    old_titles, titles = before.boards.titles(), world.boards.titles()
    kept = {
        new: built.names[number]
        for number, new in match_boards(before, world).items()
        if number < len(built.names) and slug(old_titles[number]) == slug(titles[new])
    }
    return kept, built.names
