"""Super ZZT's flashing message, which is two lines below the view, and what it says."""

from __future__ import annotations

from zztpp.tiles import CellScreen
from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.engine.messages import add_message_timer, message_timer
from zztpp.zzt.engine.stats import remove_acting_stat, remove_stat
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.ruleset import Lines, Wording
from zztpp.zzt.state.stat import Stat

from .state import state_of

LINE_ROOM = 60
UPPER_ROW, LOWER_ROW, MIDDLE_COLUMN = 23, 24, 26
BRIGHT, FIRST_FLASH = 0x1F, 0x19

WORDING = Wording(
    hurt=("Ouch!",),
    game_over=("Game over", "-- Press ESCAPE --"),
    time_warning=("Running out of time!",),
    bomb_lit=("Bomb activated!",),
    key_taken=("You now have the", "{colour} key."),
    key_already_held=("You already have a", "{colour} key!"),
    door_opened=("The {colour} door", "is now open."),
    door_locked=("The {colour} door", "is locked!"),
    blocked_by_water=("Your way is", "blocked by lava."),
    blocked_by_invisible_wall=("You are blocked", "by an invisible wall."),
    ammo_hint=("Ammunition:", "10 shots"),
    gem_hint=("Gems give you Health!",),
    energizer_hint=("Shield:", "You are invincible"),
    forest_hint=("A path is cleared", "through the forest."),
    fake_wall_hint=("A fake wall:", "Secret Passage!"),
    no_shooting_hint=("Can't shoot", "in this place!"),
    no_ammo_hint=("You don't have", "any ammo!"),
    darkness_hint=(),
)


def blank_message_rows(screen: CellScreen) -> None:
    screen.fill(range(12, screen.width), range(UPPER_ROW, LOWER_ROW + 1), BRIGHT)


def replace_message(game: GameState, lines: Lines, time: int) -> None:
    """Take any message away, and then start a new one unless it is empty. A lone line is the lower one."""
    if timer := message_timer(game):
        remove_stat(game, timer)
    if any(lines):
        add_message_timer(game, time)
        *_, upper, lower = "", *lines
        state_of(game).message = upper[:LINE_ROOM], lower[:LINE_ROOM]
    blank_message_rows(game.screen)


def flash_message(game: GameState, timer: Stat) -> None:
    """Paint the message in its next colour, and remove it when the timer's p2 has counted down to 0.

    QUIRK(old_timer_shows_the_new_message): a timer stays with its board, but the lines do not.
    """
    if timer.x != 0:
        return
    state = state_of(game)
    for row, line in enumerate(state.message, start=UPPER_ROW):
        game.screen.write(MIDDLE_COLUMN - len(line) // 2, row, f" {line} ", FIRST_FLASH + timer.p2 % 7)
    timer.p2 = (timer.p2 - 1) & BYTE
    if timer.p2 == 0:
        remove_acting_stat(game, timer)
        state.message = "", ""
        blank_message_rows(game.screen)


MESSAGE_TIMER = Element(Kind.MESSAGE_TIMER, "Message timer", 32, nameable=False, tick=flash_message)
