"""The play-test: a game on a copy of the draft, which starts at the cursor."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass, field

from zztpp.editor.board.program_lines import edit_line
from zztpp.editor.model.board_edits import Spot, ensure_player, move_player, player_spot
from zztpp.editor.state import Editor
from zztpp.formats import Board
from zztpp.tiles import CellScreen
from zztpp.ui.debugger.editing import ProgramLine
from zztpp.ui.zzt.debugger.changes import COUNTERS
from zztpp.ui.zzt.rewind_view import RewindView
from zztpp.ui.zzt.screen.badges import draw_badge, places_in
from zztpp.ui.zzt.world_assets import read_document
from zztpp.zzt.game import Game
from zztpp.zzt.rulesets import ruleset_of
from zztpp.zzt.state.events import Event, Saved, Signal, Wipe


@dataclass
class LastSet:
    """The flags, keys and counters as the author last set them in a play-test, by their fields' names."""

    values: dict[str, object] = field(default_factory=dict)
    document: object = None
    """They mean nothing in another world."""


def free_spot_near(board: Board, near: Spot) -> Spot:
    """Return the nearest spot where the player can stand, so as not to replace the object being tried."""
    walkable, width = ruleset_of(board).elements.walkable, board.width
    free = [
        (at % width + 1, at // width + 1) for at, element in enumerate(board.elements) if walkable[element]
    ]

    def distance(spot: Spot) -> int:
        return abs(spot[0] - near[0]) + abs(spot[1] - near[1])

    if board.has_place(*player_spot(board)):  # In a damaged world, the player may be off the board.
        free.append(player_spot(board))
    return min(free, key=distance, default=near)


class PlayTest(RewindView):
    def __init__(self, editor: Editor, as_last_set: bool = False) -> None:
        source, world = editor.document.source, editor.draft.world()
        super().__init__(Game(editor.random.getrandbits(32), lambda name: read_document(source, name)))
        self.looks, self.caption = editor.looks, "Play-test"
        self.source, self._editor = source, editor
        last = editor.memory(LastSet)
        if as_last_set and last.document is editor.document:
            for name, value in deepcopy(last.values).items():
                setattr(world, name, value)
        world.current_board = editor.draft.number
        board = world.boards[world.current_board]
        ensure_player(board)
        move_player(board, free_spot_near(board, editor.cursor))
        self.game.start(world, paused=False)
        # The wipe with which a game opens would only delay the test.
        self.game.events[:] = [event for event in self.game.events if not isinstance(event, Wipe)]

    def key(self, key: str) -> None:
        if key in ("alt+t", "f5", "ctrl+q") or (key == "escape" and not self.reading):
            if not self.app.repeating:
                self.leave()
        else:
            super().key(key)

    def leave(self) -> None:
        self.app.audio.silence()
        self.close()

    def changed_by_hand(self) -> None:
        super().changed_by_hand()
        values = {name: getattr(self.game.world, name) for name in ("flags", "keys", *COUNTERS)}
        last = self._editor.memory(LastSet)
        last.values, last.document = deepcopy(values | {"time_passed": 0}), self._editor.document

    def edit_line(self, line: ProgramLine) -> None:
        program_editor = edit_line(self._editor, line)
        self.leave()
        self.app.push(program_editor)

    def react(self, event: Event) -> None:
        if event is Signal.PLAY_ENDED:
            self.leave()
        elif isinstance(event, Saved):
            self.app.say("A play-test is not saved.")
        elif event is Signal.PICK_SAVE:
            self.app.say("A play-test restores no saved game. Backspace rewinds it.")
        elif self in self.app.views:
            super().react(event)

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        draw_badge(screen, places_in(self.game).mode, "Test. Esc: editor")
