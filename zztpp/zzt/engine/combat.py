"""Damage, attacks and shots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.tiles.arithmetic import wrap16
from zztpp.zzt.classic.sidebar import refresh_sidebar
from zztpp.zzt.display.drawing import redraw_area
from zztpp.zzt.sound import effects
from zztpp.zzt.state.kinds import DESTRUCTIBLE, SCORE, WALKABLE, WHITE, Kind

from .messages import SHORT_TIME, show_message
from .stats import add_stat, clear_tile, remove_stat

if TYPE_CHECKING:
    from zztpp.zzt.game import Game
    from zztpp.zzt.state.stat import Stat

HURT_HEALTH, HURT_COLOUR = 10, 0x7F
BY_PLAYER, BY_ENEMY = 0, 1
STAR_LIFE = 100


def add_score(game: Game, points: int) -> None:
    game.world.score = wrap16(game.world.score + points)
    refresh_sidebar(game)


def hurt_player(game: Game) -> None:
    world, board = game.world, game.board
    if world.health <= 0:
        return
    world.health -= HURT_HEALTH
    refresh_sidebar(game)
    show_message(game, "Ouch!", SHORT_TIME)
    player = board.player
    board.set_colour(player.x, player.y, HURT_COLOUR)
    if world.health <= 0:
        game.play(effects.DEATH)
        return
    world.time_passed = 0
    if board.settings.reenter:
        game.play(effects.SENT_BACK)
        old_x, old_y = player.x, player.y
        clear_tile(game, old_x, old_y)
        # QUIRK(reentry_leaves_no_player_tile): the tile comes back only with the step that unpauses.
        board.stats.place(player, board.settings.entry_x, board.settings.entry_y)
        redraw_area(game, old_x, old_y)
        redraw_area(game, player.x, player.y)
        game.paused = True
    game.play(effects.HURT)


def damage_stat(game: Game, stat: Stat) -> None:
    if stat.index == 0:
        hurt_player(game)
        return
    element = game.board.element_at(stat.x, stat.y)
    if element != Kind.OBJECT:
        game.play(effects.BULLET_DESTROYED if element == Kind.BULLET else effects.DESTROYED)
    remove_stat(game, stat)


def damage_tile(game: Game, x: int, y: int) -> None:
    if stat := game.board.stats.at(x, y):
        damage_stat(game, stat)
    else:
        clear_tile(game, x, y)


def attack(game: Game, attacker: Stat, x: int, y: int) -> None:
    """Both sides are damaged, unless one is the energized player."""
    board = game.board
    energized = game.world.energizer_ticks > 0
    if attacker.index == 0 and energized:
        add_score(game, SCORE[board.element_at(x, y)])
    else:
        damage_stat(game, attacker)
    if 0 < attacker.index <= board.stats.cursor:
        board.stats.cursor -= 1
    if energized and board.element_at(x, y) == Kind.PLAYER:
        # QUIRK(energized_scores_the_next_stat): the attacker is gone, so its slot holds another.
        add_score(game, SCORE[board.element_at(attacker.x, attacker.y)])
    else:
        damage_tile(game, x, y)
        game.play(effects.HIT)


def shoot(game: Game, projectile: int, shooter: Stat, dx: int, dy: int, owner: int) -> bool:
    """Whether a projectile appeared or something was hit point-blank."""
    x, y = shooter.x + dx, shooter.y + dy
    element = game.board.element_at(x, y)
    if WALKABLE[element] or element == Kind.WATER:
        shot = add_stat(game, x, y, projectile, WHITE, cycle=1)
        shot.p1, shot.p2, shot.step_x, shot.step_y = owner, STAR_LIFE, dx, dy
        return True
    is_foe = (element == Kind.PLAYER) == (owner == BY_ENEMY)
    # QUIRK(energized_cannot_shoot_neighbours): what shields the player shields its targets too.
    if element == Kind.BREAKABLE or (DESTRUCTIBLE[element] and is_foe and game.world.energizer_ticks <= 0):
        damage_tile(game, x, y)
        game.play(effects.HIT)
        return True
    return False
