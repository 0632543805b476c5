"""The play-test: a game on a copy of the draft, which starts at the cursor."""

from __future__ import annotations

from zztpp.editor.model.board_edits import Spot, ensure_player, move_player, player_spot
from zztpp.editor.model.shapes import ALL_SPOTS
from zztpp.editor.state import Editor
from zztpp.formats import Board
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.layout import COLUMNS
from zztpp.ui.zzt.rewind_view import RewindView
from zztpp.ui.zzt.world_assets import read_document
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.game import Game
from zztpp.zzt.state.events import Event, Saved, Signal, Wipe

BANNER, BANNER_COLOUR = " Test. Esc: editor ", 0x5F


def free_spot_near(board: Board, near: Spot) -> Spot:
    """Return the nearest spot where the player can stand, so as not to replace the object being tried."""
    free = [
        spot for spot, element in zip(ALL_SPOTS, board.elements, strict=True) if ELEMENTS.walkable[element]
    ]

    def distance(spot: Spot) -> int:
        return abs(spot[0] - near[0]) + abs(spot[1] - near[1])

    return min([*free, player_spot(board)], key=distance)


class PlayTest(RewindView):
    def __init__(self, editor: Editor) -> None:
        source, world = editor.document.source, editor.draft.world()
        super().__init__(Game(editor.random.getrandbits(32), lambda name: read_document(source, name)))
        self.looks, self.caption = editor.looks, "Play-test"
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

    def react(self, event: Event) -> None:
        if event is Signal.PLAY_ENDED:
            self.leave()
        elif isinstance(event, Saved):
            self.app.say("A play-test is not saved.")
        elif self in self.app.views:
            super().react(event)

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        screen.write(COLUMNS - len(BANNER), 1, BANNER, BANNER_COLOUR)
