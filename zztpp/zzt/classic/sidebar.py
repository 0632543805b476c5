"""ZZT 3.2's sidebar, which is the 20 columns beside the board."""

from __future__ import annotations

from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles import CellScreen
from zztpp.tiles.arithmetic import divide, wrap16
from zztpp.zzt.display.prompts import TextField
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import WHITE, Kind

from .torches import TORCH_TICKS

PLAIN, BRIGHT, YELLOW, CYAN, BROWN = 0x11, 0x1F, 0x1E, 0x1B, 0x16
GREY_CAP, CYAN_CAP = 0x70, 0x30
LEFT, VALUES = 62, 72
STATUS_ROW, AMMO_ROW, SPEED_ROW = 5, 8, 21
PROMPT_COLUMN, PROMPT_ROWS = 63, (3, 4, STATUS_ROW)


def clear_rows(screen: CellScreen, *rows: int) -> None:
    for row in rows:
        screen.write(WIDTH, row, "│" + " " * 19, PLAIN)


def text_field(width: int) -> TextField:
    """Return the sidebar's field for a typed answer."""
    return TextField(PROMPT_COLUMN, STATUS_ROW, width, WHITE, colour_above=YELLOW)


def _draw_banner(screen: CellScreen) -> None:
    clear_rows(screen, *range(HEIGHT))
    for row in (0, 2):
        screen.write(61, row, "    - - - - -      ", BRIGHT)
    screen.write(LEFT, 1, "ZZT".center(15), GREY_CAP)


def _draw_command(screen: CellScreen, row: int, key: str, cap: int, label: str, colour: int = BRIGHT) -> None:
    screen.write(LEFT, row, f" {key} ", cap)
    screen.write(LEFT + 3, row, f" {label}", colour)


def draw_speed(screen: CellScreen, speed: int, choosing: bool) -> None:
    clear_rows(screen, SPEED_ROW, SPEED_ROW + 1, SPEED_ROW + 2)
    if not choosing:
        screen.write(LEFT, SPEED_ROW, " S ", GREY_CAP)
    screen.write(66, SPEED_ROW, "Game speed:", BRIGHT if choosing else YELLOW)
    screen.write(67 + speed, SPEED_ROW + 1, "▼", 0x9F if choosing else BRIGHT)
    screen.write(66, SPEED_ROW + 2, "F....:....S", YELLOW)


def draw_sidebar(game: GameState) -> None:
    _draw_banner(game.screen)
    game.sidebar_values = None
    if game.playing:
        _draw_play_layout(game)
    else:
        _draw_title_layout(game)
    refresh_sidebar(game)


def _draw_title_layout(game: GameState) -> None:
    screen = game.screen
    screen.write(LEFT, STATUS_ROW, "Pick a command:", CYAN)
    _draw_command(screen, 7, "W", CYAN_CAP, "World:", YELLOW)
    screen.write(69, 8, game.world.name or "Untitled", BRIGHT)
    _draw_command(screen, 11, "P", GREY_CAP, "Play")
    _draw_command(screen, 12, "R", CYAN_CAP, "Restore game", YELLOW)
    _draw_command(screen, 13, "Q", GREY_CAP, "Quit", YELLOW)
    _draw_command(screen, 16, "A", CYAN_CAP, "About ZZT!")
    _draw_command(screen, 17, "H", GREY_CAP, "High Scores", YELLOW)
    _draw_command(screen, 18, "E", CYAN_CAP, "Board Editor", YELLOW)
    draw_speed(screen, game.speed, choosing=False)


def _draw_play_layout(game: GameState) -> None:
    screen = game.screen
    for row, label in enumerate(("Health", "Ammo", "Torches", "Gems", "Score", "Keys"), start=7):
        screen.write(64, row, f"{label}:".rjust(8), YELLOW)
    screen.put(LEFT, 7, game.player_glyph, BRIGHT)
    for row, kind, colour in ((8, Kind.AMMO, CYAN), (9, Kind.TORCH, BROWN), (10, Kind.GEM, CYAN)):
        screen.put(LEFT, row, game.elements.glyph[kind], colour)
    screen.put(LEFT, 12, game.elements.glyph[Kind.KEY], BRIGHT)
    _draw_command(screen, 14, "T", GREY_CAP, "Torch")
    _draw_command(screen, 16, "H", GREY_CAP, "Help")
    screen.write(67, 18, " ↑↓→← ", CYAN_CAP)
    screen.write(72, 18, " Move", BRIGHT)
    screen.write(61, 19, " Shift ↑↓→← ", GREY_CAP)
    screen.write(72, 19, " Shoot", BRIGHT)
    _draw_command(screen, 21, "S", GREY_CAP, "Save game")
    _draw_command(screen, 22, "P", CYAN_CAP, "Pause")
    _draw_command(screen, 23, "Q", GREY_CAP, "Quit")


def refresh_sidebar(game: GameState) -> None:
    if not game.playing:
        return
    world = game.world
    # QUIRK(sidebar_clamps_health): nothing else does, so health that wraps past 32767 becomes 0 here.
    world.health = max(world.health, 0)
    limit = game.board.settings.time_limit
    time_left = wrap16(limit - world.time_passed) if limit > 0 else None
    counters = world.health, world.ammo, world.torches, world.gems, world.score
    values = counters, time_left, world.torch_ticks, tuple(world.keys), game.sound_on
    if values != game.sidebar_values:
        game.sidebar_values = values
        _draw_values(game, counters, time_left)


def _draw_values(game: GameState, counters: tuple[int, ...], time_left: int | None) -> None:
    screen, world = game.screen, game.world
    if time_left is None:
        clear_rows(screen, 6)
    else:
        screen.write(64, 6, f"   Time:{time_left} ", YELLOW)
    # QUIRK(stale_digits): a number that shrinks by several digits at once leaves some behind.
    for row, number in enumerate(counters, start=7):
        spaces = "  " if row == AMMO_ROW else " "
        screen.write(VALUES, row, f"{number}{spaces}", YELLOW)
    cells_left = divide(wrap16(world.torch_ticks * 5), TORCH_TICKS)
    gauge = "".join("▒" if cell <= cells_left else "░" for cell in range(2, 6))
    screen.write(75, 9, gauge if world.torch_ticks else "    ", BROWN)
    for number, held in enumerate(world.keys):
        screen.write(VALUES + number, 12, "♀" if held else " ", 0x19 + number if held else BRIGHT)
    _draw_command(screen, 15, "B", CYAN_CAP, "Be quiet" if game.sound_on else "Be noisy")
