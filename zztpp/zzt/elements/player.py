"""The steps of the player's turn that games share. Each ruleset makes its player's tick out of them."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles.arithmetic import wrap16
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import BY_PLAYER, hurt_player, shoot
from zztpp.zzt.engine.messages import message_timer, show_hint, show_message
from zztpp.zzt.engine.stats import move_stat
from zztpp.zzt.engine.travel import touch
from zztpp.zzt.sound import effects
from zztpp.zzt.state.clock import clock_reading, hundredths_since
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import PLAYER_COLOUR, PLAYER_GLYPH, WHITE, Kind
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.stat import Stat

FLASH_GLYPH = 1
GAME_OVER_TIME = 32000
ENERGIZER_WARNING_TICKS = TIME_WARNING_SECONDS = 10
HUNDREDTHS_PER_SECOND = 100


def player_element(tick: Callable[[GameState, Stat], Waiting | None]) -> Element:
    """Describe the player of a game that has this rule for its turn."""
    return Element(
        Kind.PLAYER,
        "Player",
        PLAYER_GLYPH,
        PLAYER_COLOUR,
        cycle=1,
        destructible=True,
        pushable=True,
        seen_in_dark=True,
        tick=tick,
        draw=lambda game, _x, _y: game.player_glyph,
    )


def _recolour(game: GameState, stat: Stat, colour: int) -> None:
    game.board.set_colour(stat.x, stat.y, colour)
    redraw(game, stat.x, stat.y)


def update_look(game: GameState, stat: Stat, resting_colour: int) -> None:
    """Make an energized player flash, and give any other its usual glyph and colour back."""
    if game.world.energizer_ticks > 0:
        game.player_glyph = PLAYER_GLYPH if game.player_glyph == FLASH_GLYPH else FLASH_GLYPH
        background = 0 if game.tick % 2 else game.tick % 7 + 1
        _recolour(game, stat, background * 16 + WHITE)
    elif game.board.colour_at(stat.x, stat.y) != resting_colour or game.player_glyph != PLAYER_GLYPH:
        game.player_glyph = PLAYER_GLYPH
        _recolour(game, stat, resting_colour)


def lie_dead(game: GameState) -> None:
    """Ignore the player's moves, and say that the game is over.

    QUIRK(death_is_only_health): the board runs on, flat out and silent, even if health comes back.
    """
    game.input.cancel_direction()
    game.input.shift = False
    if not message_timer(game):
        show_message(game, game.ruleset.wording.game_over, GAME_OVER_TIME)
    game.interval = 0
    game.sound_blocked = True


def fire_bullet(game: GameState, stat: Stat, dx: int, dy: int) -> bool:
    """Shoot if the board and the ammo allow it, and return whether a shot was fired."""
    board, bullet = game.board, game.elements.bullet
    if board.settings.max_shots == 0:
        show_hint(game, game.ruleset.wording.no_shooting_hint)
        return False
    if game.world.ammo == 0:
        show_hint(game, game.ruleset.wording.no_ammo_hint)
        return False
    flying = sum(
        other.p1 == BY_PLAYER and board.element_at(other.x, other.y) == bullet for other in board.stats
    )
    if flying >= board.settings.max_shots or not shoot(game, bullet, stat, dx, dy, BY_PLAYER):
        return False
    game.world.ammo = wrap16(game.world.ammo - 1)
    game.display.refresh_sidebar(game)
    game.play(effects.PLAYER_SHOOTS)
    return True


def walk(game: GameState, stat: Stat) -> Waiting:
    """Touch the tile in the input's direction, and step there unless that stops the player."""
    board, keys = game.board, game.input
    yield from touch(game, stat.x + keys.dx, stat.y + keys.dy, keys)
    if keys.has_direction:
        if game.sound_on:
            game.events.append(Signal.FOOTSTEP)
        x, y = stat.x + keys.dx, stat.y + keys.dy
        if game.elements.walkable[board.element_at(x, y)]:
            move_stat(game, board.player, x, y)


def drain_energizer(game: GameState, stat: Stat, resting_colour: int) -> None:
    game.world.energizer_ticks -= 1
    if game.world.energizer_ticks == ENERGIZER_WARNING_TICKS:
        game.play(effects.ENERGIZER_ENDING)
    elif game.world.energizer_ticks == 0:
        _recolour(game, stat, resting_colour)


def count_time(game: GameState) -> None:
    """Count the seconds on a board with a time limit, and hurt a player who runs out of them."""
    world, limit = game.world, game.board.settings.time_limit
    # QUIRK(long_seconds): what is left over is dropped, so a second is ten ticks, or 1.1 real ones.
    if hundredths_since(world.time_mark, game.beats) < HUNDREDTHS_PER_SECOND:
        return
    world.time_mark = clock_reading(game.beats)
    world.time_passed = wrap16(world.time_passed + 1)
    if world.time_passed == limit - TIME_WARNING_SECONDS:
        show_message(game, game.ruleset.wording.time_warning)
        game.play(effects.TIME_RUNNING_OUT)
    elif world.time_passed > limit:
        hurt_player(game)
    game.display.refresh_sidebar(game)
