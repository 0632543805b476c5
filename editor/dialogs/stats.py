"""A stat's settings, a tile's, and the list of a board's stats."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from zztpp.editor.character_grid import CharacterGrid
from zztpp.editor.dialogs.boards import board_row
from zztpp.editor.dialogs.colours import ColourGrid, colour_name
from zztpp.editor.dialogs.saving import save
from zztpp.editor.model import board_edits
from zztpp.editor.model.catalogue import PROGRAMMED, default_stat
from zztpp.editor.model.games import GameFacts, game_of
from zztpp.editor.model.games.facts import Setting
from zztpp.editor.program.context import context_of
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.program.view import ProgramView
from zztpp.editor.state import Editor
from zztpp.formats import Board, Stat, Tile
from zztpp.formats.board import LARGEST_BOARD, LONGEST_PROGRAM, packed_size
from zztpp.tiles.cp437 import GLYPHS
from zztpp.tiles.directions import IDLE, SIDE_NAMES, SIDES
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.forms import (
    BYTES,
    SIGNED,
    Form,
    Row,
    choice_row,
    field,
    number_prompt,
    number_row,
    switch_row,
)
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.zzt.state.kinds import Kind

SLIDER_STEPS = 9
FIRES_STARS = 0x80
"""This bit of a firing rate makes a creature throw stars."""
DIRECTIONS, DIRECTION_NAMES = (*SIDES, IDLE), (*SIDE_NAMES, "None")
BYTE_FIELDS = {"P1": "p1", "P2": "p2", "P3": "p3"}
SIGNED_FIELDS = {
    "X step": "step_x",
    "Y step": "step_y",
    "Position": "position",
    "Leader": "leader",
    "Follower": "follower",
}


def edit_program(editor: Editor, index: int, line: int = 1) -> ProgramView:
    """Make the editor for a stat's program.

    The draft gets each change at once, and all the changes until it is closed are one undo step there.
    """
    board, program = editor.board, board_edits.program_of(editor.board, index)
    room = min(LONGEST_PROGRAM, LARGEST_BOARD - packed_size(board) + len(program))
    before = board.copy()

    def store_program(text: bytes) -> None:
        editor.undo_group = program_editor
        board_edits.set_program(editor.board, index, text)
        if text == program:
            # All changes were taken back, so the objects need not start their program again.
            for stat, old in zip(editor.board.stats, before.stats, strict=True):
                stat.position = old.position

    title = editor.game.elements[board_edits.element_of(board, board.stats[index])].name
    folder, context = editor.document.file.parent, context_of(editor.draft, index)
    program_editor = ProgramEditor(editor.app, title, program, store_program, folder, room, context)
    program_editor.script.go_to(line - 1)
    program_editor.save_world = partial(save, editor)
    program_editor.board_editor, program_editor.stat_index = editor, index
    return ProgramView(program_editor)


def _character_row(code: int, put: Callable[[int], None]) -> Row:
    shown = f"{GLYPHS[code]} {code}"
    return Row("Character", shown, lambda: CharacterGrid(code, put), lambda by: put((code + by) % len(BYTES)))


def _setting_row(editor: Editor, stat: Stat, setting: Setting) -> Row:
    label, name, control, _ = setting
    if name == "step":
        step = stat.step_x, stat.step_y

        def turn(index: int) -> None:
            stat.step_x, stat.step_y = DIRECTIONS[index]

        if step in DIRECTIONS:
            return choice_row(label, DIRECTION_NAMES, DIRECTIONS.index(step), turn)
        return replace(choice_row(label, DIRECTION_NAMES, 0, turn), value=str(step))
    value, put = field(stat, name)
    stars, level = value & FIRES_STARS, value & ~FIRES_STARS
    match control:
        case "slider":
            shown = "".join("■" if n == level else "·" for n in range(SLIDER_STEPS)) + f" {level + 1}"
            return number_row(
                label, level + 1, lambda new: put(stars | (new - 1)), range(1, SLIDER_STEPS + 1), shown
            )
        case "stars":
            return choice_row(
                label,
                ("Bullets", "Stars"),
                bool(stars),
                lambda new: put(level | FIRES_STARS if new else level),
            )
        case "owner":
            return choice_row(label, ("The player", "An enemy"), bool(value), put)
        case "character":
            return _character_row(value, put)
        case "board":
            return board_row(editor.draft, label, value, put)
        case "switch":
            return switch_row(label, value, put)
    return number_row(label, value, put, BYTES)


def setting_rows(editor: Editor, index: int) -> list[Row]:
    """Make a row for each named setting of a stat's element."""
    stat = editor.board.stats[index]
    settings = editor.game.settings.get(board_edits.element_of(editor.board, stat), ())
    return [_setting_row(editor, stat, setting) for setting in settings]


def _program_rows(editor: Editor, index: int) -> list[Row]:
    board = editor.board
    holder = board_edits.program_holder(board, index)
    others = [n for n, stat in enumerate(board.stats) if n not in (0, index) and stat.program]

    def bind(choice: int) -> None:
        if not index:
            raise Refusal("The player cannot share a program.")
        if choice:
            board_edits.bind(board, index, others[choice - 1])
        else:
            board_edits.unbind(board, index)

    size, sharers = len(board_edits.program_of(board, index)), board_edits.sharers(board, index)
    alone = f"Nothing; {len(sharers)} bound to it" if sharers else "Nothing"
    return [
        Row("Program", f"{size:,} bytes", lambda: edit_program(editor, index)),
        Row(
            "Bound to",
            alone if holder == index else f"{holder} {board_edits.name_of(board, holder)}",
            lambda: Menu("Share the program of", ["Nothing", *(_stat_label(board, n) for n in others)], bind),
        ),
    ]


def stat_form(editor: Editor, index: int, closed: Callable[[], object] = lambda: None) -> Form:
    """Make the form for a stat: its element's named settings first, and then every raw field."""
    element = board_edits.element_of(editor.board, editor.board.stats[index])

    def rows() -> list[Row]:
        stat = editor.board.stats[index]
        named = setting_rows(editor, index)
        named.append(number_row("Cycle", *field(stat, "cycle"), SIGNED))
        raw = [number_row(label, *field(stat, name), BYTES) for label, name in BYTE_FIELDS.items()]
        raw += [number_row(label, *field(stat, name), SIGNED) for label, name in SIGNED_FIELDS.items()]
        if not editor.board.has_place(stat.x, stat.y):
            raw += [number_row(name.upper(), *field(stat, name), BYTES) for name in "xy"]
        program, bound = _program_rows(editor, index)
        if element in PROGRAMMED:
            return [program, *named, bound, Row(""), *raw]
        return [*named, Row(""), *raw, program, bound]

    def finish() -> None:
        editor.last_used[element] = replace(editor.board.stats[index])
        closed()

    return Form(f"{editor.game.elements[element].name} (stat {index})", rows, finish)


def _tile_rows(game: GameFacts, tile: Tile, put: Callable[[Tile], None], label: str) -> list[Row]:
    element, colour = tile

    def become(new: int) -> None:
        put(Tile(new, colour))

    def recolour(new: int) -> None:
        put(game.recoloured(tile, new))

    shown = game.elements.text_colour(element) if game.is_text(element) else colour
    by_name = choice_row(label, [facts.name for facts in game.elements], element, become)
    by_number = Row("  by number", str(element), lambda: number_prompt(label, element, BYTES, become))
    rows = [by_name, by_number, Row("  colour", colour_name(shown), lambda: ColourGrid(shown, recolour))]
    if game.is_text(element):
        rows.append(replace(_character_row(colour, lambda new: put(Tile(element, new))), label="  character"))
    return rows


def tile_form(editor: Editor) -> Form:
    """Make the form for the tile at the cursor, and for what is beneath it."""
    spot = editor.cursor

    def give_stat(wanted: int) -> None:
        board = editor.board
        if spot == board_edits.player_spot(board):
            raise Refusal("The player keeps its stat.")
        editor.put(
            {
                spot: board_edits.Thing(
                    board[spot], default_stat(editor.game, board[spot].element) if wanted else None
                )
            }
        )

    def rows() -> list[Row]:
        board, index = editor.board, board_edits.stat_index_at(editor.board, spot)
        found = _tile_rows(editor.game, board[spot], partial(board.__setitem__, spot), "Element")
        found.append(switch_row("Has a stat", index is not None, give_stat))
        if index is not None:
            stat, program = board.stats[index], board_edits.program_of(board, index)
            line = "Halted" if stat.position < 0 else str(program.count(b"\r", 0, stat.position) + 1)
            found += [Row("Stat", str(index), lambda: stat_form(editor, index))]
            found += _tile_rows(editor.game, stat.under, partial(setattr, stat, "under"), "Beneath")
            found += [Row("Program", f"{len(program):,} bytes"), Row("Current line", line)]
        return found

    return Form(f"Tile at {spot[0]},{spot[1]}", rows)


def _stat_label(board: Board, index: int) -> str:
    stat = board.stats[index]
    name, size = board_edits.name_of(board, index), game_of(board).layout.stat_bytes + len(stat.program)
    return f"{index:>3} {name[:18]:<18} {f'{stat.x},{stat.y}':>7} {size:>5} bytes"


class StatList(Menu):
    """The stats of the current board, which can be edited, reordered and deleted here."""

    def __init__(self, editor: Editor) -> None:
        super().__init__("Stats: Enter edits, ← → reorder, Del", ())
        self.editor = editor
        self._relist(board_edits.stat_index_at(editor.board, editor.cursor) or 0)

    def _relist(self, start: int) -> None:
        self.show(
            [_stat_label(self.editor.board, index) for index in range(len(self.editor.board.stats))], start
        )

    def uncovered(self) -> None:
        self._relist(self.index)

    def choose(self) -> None:
        stat = self.editor.board.stats[self.index]
        if self.editor.board.has_place(stat.x, stat.y):
            self.editor.draft.cursor = stat.x, stat.y
        self.app.push(stat_form(self.editor, self.index))

    def _delete(self) -> None:
        """Delete the stat, and its tile too unless another stat is on it. The player's is never deleted."""
        board, stat = self.editor.board, self.editor.board.stats[self.index]
        if self.index == 0:
            return
        is_alone = sum((other.x, other.y) == (stat.x, stat.y) for other in board.stats) == 1
        if is_alone and board_edits.element_of(board, stat) != Kind.EDGE:
            board[stat.x, stat.y] = stat.under
        board_edits.remove_stats(board, [self.index])
        self._relist(self.index)

    def _reorder(self, by: int) -> None:
        """Swap the stat with its neighbour. The player's stays first."""
        board, here, there = self.editor.board, self.index, self.index + by
        if here > 0 and 0 < there < len(board.stats):
            order = list(range(len(board.stats)))
            order[here], order[there] = there, here
            board_edits.renumber_stats(board, order)
            self._relist(there)

    keymap: Keymap[StatList] = Keymap(Menu.keymap)
    keymap.add_each({"left": -1, "right": 1}, "Reorder", _reorder)
    keymap.add("delete", "Delete", _delete)
