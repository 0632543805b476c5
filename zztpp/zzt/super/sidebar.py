"""Super ZZT's screen around the view: the frame, and the sidebar to its left."""

from __future__ import annotations

from zztpp.tiles import CellScreen
from zztpp.zzt.state.game_state import GameState

BACKDROP, BRIGHT, YELLOW = 0x17, 0x1F, 0x1E
LABEL, VALUE, CYAN = 0x6F, 0x6E, 0x6B
WIDTH, LAST_DIGIT = 12, 10
HEALTH_ROW, GEMS_ROW, AMMO_ROW, KEYS_ROW, SCORE_ROW, STONES_ROW = 15, 17, 18, 19, 21, 22
HEALTH_CELLS, HEALTH_PER_CELL, KEYS_PER_ROW = 5, 20, 4
COMMANDS = ("Hint", "Save Game", "Restore", "Be Quiet", "Quit")


def draw_frame(screen: CellScreen) -> None:
    screen.fill(range(screen.width), range(screen.height), BACKDROP)
    screen.write(13, 1, "▄" * 26, BRIGHT)
    for row in range(2, 22):
        screen.write(13, row, "█" + " " * 24 + "█", 0x0F)
        screen.write(39, row + 1, "▌", 0x17)
    screen.write(13, 22, "▀", BRIGHT)
    screen.write(14, 22, "▀" * 25, 0x7F)


def draw_sidebar(game: GameState) -> None:
    screen = game.screen
    draw_frame(screen)
    game.sidebar_values = None
    if game.playing:
        _draw_play_layout(screen)
        refresh_sidebar(game)
    else:
        screen.write(4, 10, "Press", YELLOW)
        screen.write(4, 12, "ENTER", BRIGHT)
        screen.write(1, 14, "to continue", YELLOW)


def _draw_play_layout(screen: CellScreen) -> None:
    def draw_row(row: int, text: str, colour: int = LABEL) -> None:
        screen.write(0, row, text.ljust(WIDTH), colour)

    for row, heading in ((0, "  Commands"), (12, "   Status")):
        draw_row(row, "▄" * WIDTH, 0x1D)
        draw_row(row + 1, heading)
        draw_row(row + 2, "▀" * WIDTH, 0x6D)
    draw_row(3, " ↑↓→←")
    draw_row(4, "   Move", VALUE)
    draw_row(5, " Shift+↑↓→←")
    draw_row(6, "   Shoot", CYAN)
    for row, command in enumerate(COMMANDS, start=7):
        draw_row(row, f"   {command}", VALUE if row % 2 else CYAN)
        screen.write(1, row, command[0], LABEL)
    labels = "Health", "", " Gems", " Ammo", " Keys", "", " Score", "", ""
    for row, label in enumerate(labels, start=HEALTH_ROW):
        draw_row(row, label)
    screen.write(6, GEMS_ROW, "♦", 0x62)
    screen.write(6, AMMO_ROW, "ä", CYAN)


def refresh_sidebar(game: GameState) -> None:
    if not game.playing:
        return
    world = game.world
    world.health = max(world.health, 0)
    counters = world.health, world.gems, world.ammo, world.score, world.stones
    values = counters, tuple(world.keys), tuple(world.flags), game.sound_on
    if values != game.sidebar_values:
        game.sidebar_values = values
        _draw_values(game)


def _draw_values(game: GameState) -> None:
    screen, world = game.screen, game.world

    def draw_number(row: int, number: int) -> None:
        screen.write(LAST_DIGIT + 1 - len(str(number)), row, str(number), VALUE)

    whole_cells, rest = divmod(world.health, HEALTH_PER_CELL)
    gauge = "█" * min(whole_cells, HEALTH_CELLS) + ("▌" if 2 * rest >= HEALTH_PER_CELL else "")
    screen.write(7, HEALTH_ROW, gauge.ljust(HEALTH_CELLS)[:HEALTH_CELLS], VALUE)
    for row, number in ((GEMS_ROW, world.gems), (AMMO_ROW, world.ammo), (SCORE_ROW, world.score)):
        screen.write(7, row, "   ", VALUE)
        draw_number(row, number)
    screen.write(0, STONES_ROW, " " * WIDTH, LABEL)
    for flag in world.flags:
        if flag.startswith("Z"):
            screen.write(1, STONES_ROW, flag[1:], LABEL)
    if world.stones >= 0:
        draw_number(STONES_ROW, world.stones)
    for number, held in enumerate(world.keys):
        row, column = divmod(number, KEYS_PER_ROW)
        screen.write(7 + column, KEYS_ROW + row, "♀" if held else " ", 0x69 + number)
    screen.write(3, 10, "Be Quiet " if game.sound_on else "Be Noisy ", VALUE)
