"""Damage, attacks and shots."""

from __future__ import annotations

from zztpp.tiles.arithmetic import wrap16
from zztpp.tiles.directions import SIDES
from zztpp.zzt.display.drawing import redraw_area
from zztpp.zzt.sound import effects
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import WHITE, Kind
from zztpp.zzt.state.stat import Stat

from .messages import SHORT_TIME, show_message
from .stats import add_stat, empty_tile, remove_stat

HEALTH_PER_HIT, HURT_COLOUR = 10, 0x7F
BY_PLAYER, BY_ENEMY = 0, 1
"""A projectile's p1 says who fired it."""
STAR_LIFE = 100


def add_score(game: GameState, points: int) -> None:
    game.world.score = wrap16(game.world.score + points)
    game.display.refresh_sidebar(game)


def hurt_player(game: GameState) -> None:
    world, board = game.world, game.board
    if world.health <= 0:
        return
    world.health -= HEALTH_PER_HIT
    game.display.refresh_sidebar(game)
    show_message(game, game.ruleset.wording.hurt, SHORT_TIME)
    board.set_colour(board.player.x, board.player.y, HURT_COLOUR)
    if world.health <= 0:
        game.play(effects.DEATH)
        return
    world.time_passed = 0
    if board.settings.reenter:
        _send_back_to_entry(game)
    game.play(effects.HURT)


def _send_back_to_entry(game: GameState) -> None:
    board, player = game.board, game.board.player
    game.play(effects.SENT_BACK)
    old_x, old_y = player.x, player.y
    game.movement.vacate(game, old_x, old_y)
    # QUIRK(reentry_leaves_no_player_tile): the tile comes back only with the step that unpauses.
    board.stats.place(player, board.settings.entry_x, board.settings.entry_y)
    redraw_area(game, old_x, old_y)
    redraw_area(game, player.x, player.y)
    game.paused = True
    board.stats.end_tick()


def damage_stat(game: GameState, stat: Stat) -> None:
    """Hurt the player, or destroy any other stat."""
    if stat.index == 0:
        hurt_player(game)
        return
    element = game.board.element_at(stat.x, stat.y)
    if element != Kind.OBJECT:
        game.play(effects.BULLET_DESTROYED if element == game.elements.bullet else effects.DESTROYED)
    remove_stat(game, stat)


def damage_tile(game: GameState, x: int, y: int) -> None:
    """Damage the stat that is there, or take the tile away if it has none."""
    if stat := game.board.stats.at(x, y):
        damage_stat(game, stat)
    else:
        game.movement.vacate(game, x, y)


def zap_neighbours(game: GameState) -> None:
    """Empty the four tiles beside the player, as the cheat does."""
    player = game.board.player
    for dx, dy in SIDES:
        damage_tile(game, player.x + dx, player.y + dy)
        empty_tile(game, player.x + dx, player.y + dy)


def attack(game: GameState, attacker: Stat, x: int, y: int) -> None:
    """Damage both the attacker and its target, unless one of them is the energized player."""
    board, score = game.board, game.elements.score
    energized = game.world.energizer_ticks > 0
    if attacker.index == 0 and energized:
        add_score(game, score[board.element_at(x, y)])
    else:
        damage_stat(game, attacker)
    if 0 < attacker.index <= board.stats.cursor:
        board.stats.repeat_turn()
    if energized and board.element_at(x, y) == Kind.PLAYER:
        # QUIRK(energized_scores_the_next_stat): the attacker is gone, so its slot holds another.
        add_score(game, score[board.element_at(attacker.x, attacker.y)])
    else:
        damage_tile(game, x, y)
        game.play(effects.HIT)


def shoot(game: GameState, projectile: int, shooter: Stat, dx: int, dy: int, owner: int) -> bool:
    """Fire a bullet or star. Return whether it appeared, or hit something point-blank."""
    x, y = shooter.x + dx, shooter.y + dy
    element = game.board.element_at(x, y)
    if game.elements.open_to_shots[element]:
        shot = add_stat(game, x, y, projectile, WHITE, cycle=1)
        shot.p1, shot.p2, shot.step_x, shot.step_y = owner, STAR_LIFE, dx, dy
        return True
    is_foe = game.elements.destructible[element] and (element == Kind.PLAYER) == (owner == BY_ENEMY)
    # QUIRK(energized_cannot_shoot_neighbours): what shields the player shields its targets too.
    if element == Kind.BREAKABLE or (is_foe and game.world.energizer_ticks <= 0):
        damage_tile(game, x, y)
        game.play(effects.HIT)
        return True
    return False
