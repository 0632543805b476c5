"""Super ZZT's menu, which has 80 columns: a still picture of the world's first board, beside the keys."""

from __future__ import annotations

from zztpp.formats import SUPER_ZZT, World, layout_of
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.layout import COLUMNS, ROWS, clamp
from zztpp.ui.toolkit.sidebar import SIDEBAR_WIDTH, Sidebar
from zztpp.ui.toolkit.styles import LABEL
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.tools.render_board import render_board

GROUPS_OF_KEYS = (
    {"p": "Play", "i": "Introduction", "r": "Restore game", "w": "Another world", "h": "High scores"},
    {"e": "Board editor", "f": "Fortress"},
    {"f1": "Help", "f2": "Settings"},
    {"q": "Quit"},
)


def has_menu(world: World) -> bool:
    """Say whether the world's game waits at a menu, where ZZT runs its title screen."""
    return layout_of(world) is SUPER_ZZT


class GameMenu:
    def __init__(self, world: World, name: str) -> None:
        self.sidebar, self._name = Sidebar(), name
        self._picture = picture = CellScreen((COLUMNS - SIDEBAR_WIDTH) // 2, ROWS)
        board = world.boards[TITLE_BOARD]
        x, y = (board.stats[0].x, board.stats[0].y) if board.stats else (0, 0)
        left = clamp(x - 1 - picture.width // 2, 0, board.width - picture.width)
        top = clamp(y - 1 - picture.height // 2, 0, board.height - picture.height)
        picture.stamp(render_board(board), -left, -top)

    def draw(self, app: App, screen: CellScreen) -> None:
        app.show_game(screen, self._picture, wide=True)
        sidebar = self.sidebar
        sidebar.begin(screen, "Super ZZT")
        sidebar.line()
        sidebar.line(self._name.center(sidebar.width - 2), LABEL)
        for keys in GROUPS_OF_KEYS:
            sidebar.line()
            for key, label in keys.items():
                sidebar.buttons.draw(screen, sidebar.left + 1, sidebar.row, key, label, width=3)
                sidebar.line()
