"""A world's settings."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from zztpp.editor.dialogs.boards import board_row
from zztpp.editor.dialogs.transfer import file_picker
from zztpp.editor.model.document import editing_locks
from zztpp.editor.state import Editor
from zztpp.formats.records import NAME_ROOM
from zztpp.storage.files import Place
from zztpp.ui.toolkit.font_palette import Looks, standard_looks
from zztpp.ui.toolkit.forms import SIGNED, Form, Row, field, number_row, switch_row, text_row
from zztpp.ui.zzt.world_assets import FONTS, PALETTES, with_font, with_palette
from zztpp.zzt.state.kinds import COLOUR_NAMES

COUNTERS = (
    "health",
    "ammo",
    "gems",
    "torches",
    "stones",
    "score",
    "torch_ticks",
    "energizer_ticks",
    "time_passed",
)


def _looks_rows(editor: Editor) -> list[Row]:
    """Make the rows that choose the font and the palette in which the editor shows the world."""
    looks, usual = editor.looks or standard_looks(), standard_looks()

    def row(
        label: str, suffixes: Collection[str], is_usual: bool, apply: Callable[[Looks, Place], Looks]
    ) -> Row:
        def use(file: Place) -> None:
            editor.looks = apply(looks, file)

        return Row(
            label,
            "Standard" if is_usual else "From a file",
            lambda: file_picker(editor, label, suffixes, use),
        )

    return [
        row("Font", FONTS, looks.font == usual.font, with_font),
        row("Palette", PALETTES, looks.palette == usual.palette, with_palette),
        Row("Reset both", "", partial(setattr, editor, "looks", usual)),
    ]


def _rows(editor: Editor) -> list[Row]:
    draft, header = editor.draft, editor.draft.header
    counters = filter(draft.game.layout.stores, COUNTERS)

    def set_flag(slot: int, name: str) -> None:
        # ZZT looks flags up in capitals, and it capitalises only ASCII letters.
        header.flags[slot] = name.strip().encode("cp437").upper().decode("cp437")

    return [
        text_row("Name", *field(header, "name"), NAME_ROOM),
        board_row(draft, "Play starts on", *field(header, "current_board")),
        *(number_row(name.replace("_", " ").capitalize(), *field(header, name), SIGNED) for name in counters),
        *(
            switch_row(f"{name} key", header.keys[slot], partial(header.keys.__setitem__, slot))
            for slot, name in enumerate(COLOUR_NAMES)
        ),
        *(
            text_row(f"Flag {slot + 1}", flag, partial(set_flag, slot), NAME_ROOM)
            for slot, flag in enumerate(header.flags)
        ),
        switch_row("Saved-game mark", *field(header, "saved_game")),
        Row("Locked with", next(iter(editing_locks(draft)), "nothing")),
        *_looks_rows(editor),
    ]


def world_form(editor: Editor) -> Form:
    return Form(f"{editor.game.name} world", partial(_rows, editor))
