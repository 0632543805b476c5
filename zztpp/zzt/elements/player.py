"""The player, and the two stats that serve the screen: the title's monitor and the message timer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles.arithmetic import BYTE, IDLE, wrap16
from zztpp.zzt.classic.sidebar import TORCH_TICKS, refresh_sidebar
from zztpp.zzt.display.drawing import redraw, redraw_area, redraw_frame
from zztpp.zzt.display.text_window import show_document
from zztpp.zzt.engine.combat import BY_PLAYER, hurt_player, shoot
from zztpp.zzt.engine.commands import cheat, offer_to_quit, save_game
from zztpp.zzt.engine.messages import Hint, show_hint, show_message
from zztpp.zzt.engine.stats import move_stat, remove_acting_stat
from zztpp.zzt.sound import effects
from zztpp.zzt.state.clock import hundredths_since, reading
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.kinds import FIRST_BRIGHT, GLYPH, PLAYER_COLOUR, WALKABLE, WHITE, Kind
from zztpp.zzt.state.moments import Waiting, on_draw, on_tick, touch

if TYPE_CHECKING:
    from zztpp.zzt.state.stat import Stat

    from ..game import Game

USUAL_GLYPH, FLASH_GLYPH = GLYPH[Kind.PLAYER], 1
GAME_OVER, GAME_OVER_TIME = " Game over  -  Press ESCAPE", 32000
TORCH_GAUGE_TICKS = 40
ENERGIZER_WARNING_TICKS = TIME_WARNING_SECONDS = 10
SECOND = 100
TITLE_KEYS = {"escape", *"aehnpqrsw|"}


@on_draw(Kind.PLAYER)
def player_glyph(game: Game, _x: int, _y: int) -> int:
    return game.player_glyph


@on_tick(Kind.PLAYER)
def player(game: Game, stat: Stat) -> Waiting:
    """QUIRK(clones_run_the_player): every stat on a player tile does all this, but only stat 0 moves."""
    keys, world = game.input, game.world
    _flash(game, stat)
    if world.health <= 0:
        _lie_dead(game)
    if keys.shift or keys.key == " ":
        _shoot(game, stat)
    elif keys.dx or keys.dy:
        yield from _walk(game, stat)
    if keys.key:
        yield from _obey(game, stat)
    if world.torch_ticks > 0:
        _burn_torch(game, stat)
    if world.energizer_ticks > 0:
        _drain_energizer(game, stat)
    if game.board.settings.time_limit > 0 and world.health > 0:
        _count_time(game)


def _recolour(game: Game, stat: Stat, colour: int) -> None:
    game.board.set_colour(stat.x, stat.y, colour)
    redraw(game, stat.x, stat.y)


def _flash(game: Game, stat: Stat) -> None:
    if game.world.energizer_ticks > 0:
        game.player_glyph = USUAL_GLYPH if game.player_glyph == FLASH_GLYPH else FLASH_GLYPH
        _recolour(game, stat, WHITE if game.tick % 2 else (game.tick % 7 + 1) * 16 + WHITE)
    elif game.board.colour_at(stat.x, stat.y) != PLAYER_COLOUR or game.player_glyph != USUAL_GLYPH:
        game.player_glyph = USUAL_GLYPH
        _recolour(game, stat, PLAYER_COLOUR)


def _lie_dead(game: Game) -> None:
    """QUIRK(death_is_only_health): the board runs on, flat out and silent, even if health comes back."""
    game.input.cancel_direction()
    game.input.shift = False
    if not game.board.stats.at(0, 0):
        show_message(game, GAME_OVER, GAME_OVER_TIME)
    game.interval = 0
    game.sound_blocked = True


def _shoot(game: Game, stat: Stat) -> None:
    board, keys = game.board, game.input
    if keys.shift and keys.has_direction:
        game.facing = keys.dx, keys.dy
    if game.facing == IDLE:
        return
    if board.settings.max_shots == 0:
        show_hint(game, Hint.NO_SHOOTING)
        return
    if game.world.ammo == 0:
        show_hint(game, Hint.NO_AMMO)
        return
    flying = sum(s.p1 == BY_PLAYER and board.element_at(s.x, s.y) == Kind.BULLET for s in board.stats)
    if flying < board.settings.max_shots and shoot(game, Kind.BULLET, stat, *game.facing, BY_PLAYER):
        game.world.ammo = wrap16(game.world.ammo - 1)
        refresh_sidebar(game)
        game.play(effects.PLAYER_SHOOTS)
        keys.cancel_direction()


def _walk(game: Game, stat: Stat) -> Waiting:
    board, keys = game.board, game.input
    game.facing = keys.dx, keys.dy
    yield from touch(game, stat.x + keys.dx, stat.y + keys.dy)
    if keys.has_direction:
        if game.sound_on:
            game.events.append(Signal.FOOTSTEP)
        x, y = stat.x + keys.dx, stat.y + keys.dy
        if WALKABLE[board.element_at(x, y)]:
            move_stat(game, board.player, x, y)


def _obey(game: Game, stat: Stat) -> Waiting:
    match game.input.command:
        case "t":
            _light_torch(game, stat)
        case "q" | "escape":
            yield from offer_to_quit(game)
        case "s":
            yield from save_game(game)
        case "p" if game.world.health > 0:
            game.paused = True
        case "b":
            game.sound_on = not game.sound_on
            game.events.append(Signal.SILENCE)
            refresh_sidebar(game)
            # QUIRK(quiet_key_fires_clones): the key is left as the space bar.
            game.input.key = " "
        case "h":
            yield from show_document(game, "GAME.HLP", "Playing ZZT")
        case "f":
            yield from show_document(game, "ORDER.HLP", "Order form")
        case "?":
            yield from cheat(game)
            game.input.key = ""


def _light_torch(game: Game, stat: Stat) -> None:
    world = game.world
    if world.torch_ticks > 0:
        return
    if world.torches <= 0:
        show_hint(game, Hint.NO_TORCHES)
    elif not game.board.settings.dark:
        show_hint(game, Hint.NOT_DARK)
    else:
        world.torches -= 1
        world.torch_ticks = TORCH_TICKS
        redraw_area(game, stat.x, stat.y)
        refresh_sidebar(game)


def _burn_torch(game: Game, stat: Stat) -> None:
    game.world.torch_ticks -= 1
    if game.world.torch_ticks == 0:
        redraw_area(game, stat.x, stat.y)
        game.play(effects.TORCH_OUT)
    if game.world.torch_ticks % TORCH_GAUGE_TICKS == 0:
        refresh_sidebar(game)


def _drain_energizer(game: Game, stat: Stat) -> None:
    game.world.energizer_ticks -= 1
    if game.world.energizer_ticks == ENERGIZER_WARNING_TICKS:
        game.play(effects.ENERGIZER_ENDING)
    elif game.world.energizer_ticks == 0:
        _recolour(game, stat, PLAYER_COLOUR)


def _count_time(game: Game) -> None:
    world, limit = game.world, game.board.settings.time_limit
    # QUIRK(long_seconds): what is left over is dropped, so a second is ten ticks, or 1.1 real ones.
    if hundredths_since(world.time_mark, game.beats) < SECOND:
        return
    world.time_mark = reading(game.beats)
    world.time_passed = wrap16(world.time_passed + 1)
    if world.time_passed == limit - TIME_WARNING_SECONDS:
        show_message(game, "Running out of time!")
        game.play(effects.TIME_RUNNING_OUT)
    elif world.time_passed > limit:
        hurt_player(game)
    refresh_sidebar(game)


@on_tick(Kind.MONITOR)
def monitor(game: Game, _stat: Stat) -> None:
    """It stands in for the player on the title screen, and listens for commands."""
    if game.input.command in TITLE_KEYS:
        game.exit_requested = True


@on_tick(Kind.MESSAGE_TIMER)
def message_timer(game: Game, stat: Stat) -> None:
    if stat.x != 0:
        return
    settings = game.board.settings
    column = (WIDTH - len(settings.message)) // 2
    game.screen.write(column, HEIGHT - 1, f" {settings.message} ", FIRST_BRIGHT + stat.p2 % 7)
    stat.p2 = (stat.p2 - 1) & BYTE
    if stat.p2 == 0:
        remove_acting_stat(game, stat)
        redraw_frame(game)
        settings.message = ""
