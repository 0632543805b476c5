"""The form that sets a game's flags, counters and keys, and the player's place, so as to try a part of it."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from zztpp.formats.board import title_of, unpack
from zztpp.formats.records import NAME_ROOM
from zztpp.oop.outline import read_line
from zztpp.oop.reader import Role
from zztpp.ui.toolkit.app import Refusal, View
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.forms import Form, Prompt, Row, number_row, switch_row
from zztpp.ui.zzt.rewind_view import RewindView
from zztpp.zzt.engine.flags import clear_flag, set_flag
from zztpp.zzt.engine.travel import enter_board
from zztpp.zzt.game import Game
from zztpp.zzt.state.kinds import COLOUR_NAMES, PLAYER_COLOUR, Kind

AMOUNTS = range(32768)
COUNTERS = {
    "health": ("Health", AMOUNTS[1:]),
    "ammo": ("Ammo", AMOUNTS),
    "torches": ("Torches", AMOUNTS),
    "stones": ("Stones", range(-1, AMOUNTS.stop)),
    "gems": ("Gems", AMOUNTS),
    "score": ("Score", AMOUNTS),
    "time_passed": ("Seconds on board", AMOUNTS),
}
"""Each counter's field in the world's header, with its label and its values. No game has them all."""


def check_changeable(view: RewindView) -> None:
    game = view.game
    if view.recording:
        raise Refusal("A game that is being recorded cannot be changed, since a recording holds only keys.")
    if not game.playing:
        raise Refusal("Nothing can be set until play has started.")
    if not game.can_snapshot:
        raise Refusal("The game waits for an answer. Give it one first: Enter is passed to it.")
    if game.world.health <= 0:
        raise Refusal("The game is over. Backspace goes back to before that.")


def change(view: RewindView, action: Callable[..., object], *values: object) -> None:
    """Do something to the game between two ticks. Rewinding past this moment takes it back."""
    check_changeable(view)
    action(*values)
    view.game.display.refresh_sidebar(view.game)
    view.changed_by_hand()


def put_player(game: Game, x: int, y: int) -> None:
    """Move the player without touching anything. The place also becomes the board's entry point."""
    board, player = game.board, game.board.player
    if not board.playfield.contains(x, y):
        raise Refusal(f"The board goes from 1,1 to {board.playfield.width},{board.playfield.height}.")
    if (x, y) != (player.x, player.y):
        if not (element := game.elements[board.element_at(x, y)]).walkable:
            raise Refusal(f"The player cannot stand at {x},{y}: {element.name} is there.")
        # Just after a passage the player has no tile, and the passage must stay.
        if board.element_at(player.x, player.y) == Kind.PLAYER:
            board.put(player.x, player.y, player.under_element, player.under_colour)
        player.under_element, player.under_colour = board.tile_at(x, y)
        board.stats.place(player, x, y)
        board.put(x, y, Kind.PLAYER, PLAYER_COLOUR)
    board.settings.entry_x, board.settings.entry_y = x, y
    game.viewport.centre_on(x, y)
    game.display.redraw_all(game)


def go_to_board(game: Game, number: int) -> None:
    """Go to where the player stands on another board."""
    game.boards.change_to(number)
    player = game.board.player
    if not (game.paused and game.board.element_at(player.x, player.y) == Kind.PASSAGE):
        game.board.put(player.x, player.y, Kind.PLAYER, PLAYER_COLOUR)
    game.viewport.centre_on(player.x, player.y)
    game.display.redraw_all(game)
    enter_board(game)


def flags_used_in(game: Game) -> set[str]:
    """Return the flags that any program of the world sets or tests."""
    boards = (unpack(packed, game.ruleset.layout) for packed in game.boards.boards)
    programs = {stat.program for board in boards for stat in board.stats}
    lines = {line for program in programs for line in program.upper().split(b"\r")}
    dialect = game.ruleset.language.dialect
    return {
        flag
        for line in lines
        if b"SET" in line or b"IF" in line  # Parsing every line would be slow in a large world.
        for flag in read_line(line + b"\r", dialect).words(Role.FLAG_SET, Role.FLAG_TESTED)
        if flag
    }


class ChangesForm(Form):
    label_width = NAME_ROOM + len("Flag  ")

    def __init__(self, view: RewindView) -> None:
        self._game, self._change = view.game, partial(change, view)
        self._flags = [flag for flag in view.game.world.flags if flag]
        """A flag that is cleared here keeps its row, to be set again."""
        super().__init__("Set for this game", self._rows)

    def _rows(self) -> list[Row]:
        game, world = self._game, self._game.world
        place = f"{game.board.player.x},{game.board.player.y}"
        rows = [
            Row("Set a flag...", edit=self._flag_menu),
            *(
                switch_row(f"Flag {flag}", flag in world.flags, partial(self._put_flag, flag))
                for flag in self._flags
            ),
            Row("Board", f"{game.boards.current} {game.board.title}", self._board_menu),
            Row("Player's place", place, lambda: Prompt("Put the player at x,y", place, self._put_player)),
        ]
        for name, (label, allowed) in COUNTERS.items():
            if game.ruleset.layout.stores(name):
                put = partial(self._change, setattr, world, name)
                rows.append(number_row(label, getattr(world, name), put, allowed))
        for number, colour in enumerate(COLOUR_NAMES):
            put = partial(self._change, world.keys.__setitem__, number)
            rows.append(switch_row(f"{colour} key", world.keys[number], put))
        return rows

    def _flag_menu(self) -> View:
        """Offer the flags that the world's programs use. With none to offer, just ask for a name."""
        prompt = Prompt("Set the flag", "", self._add_flag, NAME_ROOM)
        names = sorted(flags_used_in(self._game) - set(self._game.world.flags))

        def chosen(index: int) -> None:
            if index:
                self._add_flag(names[index - 1])
            else:
                self.app.push(prompt)

        return Menu("Set the flag", ["(type a name)", *names], chosen) if names else prompt

    def _board_menu(self) -> Menu:
        game = self._game
        titles = [f"{n:>3} {title_of(one, game.ruleset.layout)}" for n, one in enumerate(game.boards.boards)]
        return Menu("Go to the board", titles, partial(self._change, go_to_board, game), game.boards.current)

    def _put_player(self, text: str) -> None:
        if not (numbers := re.fullmatch(r"\s*(\d+)[\s,]+(\d+)\s*", text)):
            raise Refusal("A place is a column and a row, such as 12,7.")
        self._change(put_player, self._game, *map(int, numbers.groups()))

    def _add_flag(self, text: str) -> None:
        flag = text.strip().upper()
        if not re.fullmatch(r"[A-Z_:][A-Z0-9_:]*", flag):
            raise Refusal("A flag's name is one word of letters, digits and _, with no digit first.")
        self._put_flag(flag, True)
        if flag not in self._flags:
            self._flags.append(flag)

    def _put_flag(self, flag: str, on: int) -> None:
        flags = self._game.world.flags
        if on and flag not in flags and all(flags):
            raise Refusal(f"All {len(flags)} flags are in use. Clear one first.")
        self._change(set_flag if on else clear_flag, flags, flag)
