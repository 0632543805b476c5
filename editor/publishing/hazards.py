"""What DOS or the original would choke on, beyond the mistakes that the check finds in a world."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from zztpp.editor.check import WARNING, Finding
from zztpp.editor.check.help_files import END_OF_FILE
from zztpp.editor.publishing.contents import HELP, READ_MES, TEXT_SUFFIXES, Member, published_stem
from zztpp.formats import layout_of
from zztpp.storage.files import same_name
from zztpp.storage.sources import Source
from zztpp.ui.zzt.world_assets import BATCH

_DOS_NAME = re.compile(r"[A-Z0-9!#$%&'()@^_`{}~-]{1,8}(\.[A-Z0-9!#$%&'()@^_`{}~-]{1,3})?")
_DEVICE = re.compile(r"CON|PRN|AUX|NUL|CLOCK\$|COM[1-4]|LPT[1-3]")
ROOM_IN_DOS = 400_000
ROOM_TO_GROW = 1000
"""A board grows in play, as its rows break up and shots are fired. It should have this many bytes spare."""


def _warning(rule: str, message: str) -> Finding:
    return Finding(WARNING, message, rule=rule)


def file_hazards(member: Member) -> Iterator[Finding]:
    if not _DOS_NAME.fullmatch(member.name):
        message = "DOS needs a name of up to 8 letters or digits, a dot and up to 3 more, with no spaces"
        yield _warning("dos-name", message)
    elif _DEVICE.fullmatch(device := member.name.partition(".")[0]):
        yield _warning("dos-name", f"DOS keeps the name {device} for a device")
    text = member.data.partition(END_OF_FILE)[0]
    if member.role == HELP or member.name.endswith(".HLP"):
        yield from _text_hazards(text, "help-text", "the original")
    # A .DOC with a zero byte is a word processor's, and no plain text.
    elif (member.name in READ_MES or member.name.endswith((*TEXT_SUFFIXES, BATCH))) and 0 not in text:
        yield from _text_hazards(text, "dos-text", "DOS")


def _text_hazards(text: bytes, rule: str, reader: str) -> Iterator[Finding]:
    if re.search(rb"(?<!\r)\n.", text, re.DOTALL):
        yield _warning(rule, f"its lines end in LF alone, and {reader} needs CRLF to tell them apart")
    if not text.isascii() and "\N{REPLACEMENT CHARACTER}" not in text.decode("utf-8", "replace"):
        yield _warning(rule, f"it seems to be UTF-8, and {reader} shows code page 437")


def world_hazards(source: Source, packed: Collection[str]) -> Iterator[Finding]:
    """`packed` has the names of all the files in the zip."""
    world, layout, name = source.world, layout_of(source.world), published_stem(source)
    if not same_name(world.name, name):
        loaded = world.name + layout.world_suffix
        outcome = "in its place" if any(same_name(loaded, other) for other in packed) else "and finds none"
        message = f'its stored name is "{world.name}", so to play {layout.name} loads {loaded} {outcome}'
        yield _warning("stored-name", f"{message}; World info in the editor has the name")
    if signs := _signs_of_play(source):
        yield _warning("mid-play", f"it seems to have been saved in mid-play: {', '.join(signs)}")
    if len(source.data) > ROOM_IN_DOS:
        message = f"{len(source.data):,} bytes; DOS has room for a world of about {ROOM_IN_DOS:,}"
        yield _warning("memory", message)
    largest = layout.largest_safe_board
    for number, size in enumerate(map(len, world.boards.packed())):
        if largest - ROOM_TO_GROW < size <= largest:
            message = f"{size:,} bytes; if play takes it over {largest:,}, it overwrites other boards"
            yield replace(_warning("nearly-full", message), board=number)


def _signs_of_play(source: Source) -> list[str]:
    world = source.world
    signs = {
        "it is a saved game": source.is_save,
        "it has the saved-game mark": world.saved_game and not source.is_save,
        "a torch is burning": world.torch_ticks > 0,
        "an energizer is running": world.energizer_ticks > 0,
        "a board's clock is running": world.time_passed > 0,
        "the player is dead": world.health <= 0,
    }
    return [sign for sign, is_there in signs.items() if is_there]
