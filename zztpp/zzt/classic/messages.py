"""ZZT 3.2's flashing message, which is one line over the bottom row of the board, and what it says."""

from __future__ import annotations

from zztpp.formats.records import MESSAGE_ROOM
from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.engine.messages import add_message_timer, message_timer
from zztpp.zzt.engine.stats import remove_acting_stat, remove_stat
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import FIRST_BRIGHT, Kind
from zztpp.zzt.state.ruleset import Wording
from zztpp.zzt.state.stat import Stat

WORDING = Wording(
    hurt=("Ouch!",),
    game_over=(" Game over  -  Press ESCAPE",),
    time_warning=("Running out of time!",),
    bomb_lit=("Bomb activated!",),
    key_taken=("You now have the {colour} key.",),
    key_already_held=("You already have a {colour} key!",),
    door_opened=("The {colour} door is now open.",),
    door_locked=("The {colour} door is locked!",),
    blocked_by_water=("Your way is blocked by water.",),
    blocked_by_invisible_wall=("You are blocked by an invisible wall.",),
    ammo_hint=("Ammunition - 5 shots per container.",),
    gem_hint=("Gems give you Health!",),
    energizer_hint=("Energizer - You are invincible",),
    forest_hint=("A path is cleared through the forest.",),
    fake_wall_hint=("A fake wall - secret passage!",),
    no_shooting_hint=("Can't shoot in this place!",),
    no_ammo_hint=("You don't have any ammo!",),
    darkness_hint=("Room is dark - you need to light a torch!",),
)


def replace_message(game: GameState, text: str, time: int) -> None:
    """Take any message away, and then start a new one unless its text is empty."""
    if timer := message_timer(game):
        remove_stat(game, timer)
        game.display.redraw_frame(game)
    if text:
        add_message_timer(game, time)
        game.board.settings.message = text[:MESSAGE_ROOM]


def flash_message(game: GameState, timer: Stat) -> None:
    """Paint the message in its next colour, and remove it when the timer's p2 has counted down to 0."""
    if timer.x != 0:
        return
    settings, frame = game.board.settings, game.viewport.frame
    column = frame.left + (frame.width - len(settings.message)) // 2
    game.screen.write(
        column, frame.top + frame.height - 1, f" {settings.message} ", FIRST_BRIGHT + timer.p2 % 7
    )
    timer.p2 = (timer.p2 - 1) & BYTE
    if timer.p2 == 0:
        remove_acting_stat(game, timer)
        game.display.redraw_frame(game)
        settings.message = ""


MESSAGE_TIMER = Element(Kind.MESSAGE_TIMER, "Message timer", 32, nameable=False, tick=flash_message)
