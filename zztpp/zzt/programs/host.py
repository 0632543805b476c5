"""The board as the host of its objects' and scrolls' programs."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.oop.dialect import Dialect
from zztpp.oop.host import Host
from zztpp.oop.messages import SELF
from zztpp.tiles.arithmetic import wrap16
from zztpp.tiles.directions import Direction
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine import flags, steering
from zztpp.zzt.engine.combat import BY_ENEMY, damage_stat, shoot
from zztpp.zzt.engine.messages import show_message
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import move_stat
from zztpp.zzt.sound import effects
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import FOREGROUND
from zztpp.zzt.state.stat import Stat

from .phrases import Phrase, place_tile


class BoardHost(Host[Stat]):
    """A ruleset whose programs differ, say in where the lock is kept, gives the game a subclass."""

    def __init__(self, game: GameState, dialect: Dialect) -> None:
        super().__init__(dialect, game.budget)
        self.game = game

    def move(self, actor: Stat, dx: int, dy: int) -> bool:
        game = self.game
        walkable = game.elements.walkable
        if move_stat(game, actor, actor.x + dx, actor.y + dy, walkable) is None:
            return True
        push(game, actor.x + dx, actor.y + dy, dx, dy)
        # A push may slide another stat into the actor's slot, so its position is read afresh.
        return move_stat(game, actor, actor.x + dx, actor.y + dy, walkable) is None

    def walk(self, actor: Stat, dx: int, dy: int) -> None:
        actor.step_x, actor.step_y = dx, dy

    def shoot(self, actor: Stat, dx: int, dy: int) -> None:
        if shoot(self.game, self.game.elements.bullet, actor, dx, dy, BY_ENEMY):
            self.game.play(effects.OBJECT_SHOOTS)

    def set_cycle(self, actor: Stat, ticks: int) -> None:
        self.game.board.stats.set_cycle(actor, ticks)

    def set_glyph(self, actor: Stat, glyph: int) -> None:
        actor.p1 = glyph
        redraw(self.game, actor.x, actor.y)

    def walking_direction(self, actor: Stat) -> Direction:
        return actor.step_x, actor.step_y

    def is_blocked(self, actor: Stat, dx: int, dy: int) -> bool:
        game = self.game
        return not game.elements.walkable[game.board.element_at(actor.x + dx, actor.y + dy)]

    def offset_to_player(self, actor: Stat) -> tuple[int, int]:
        player = self.game.board.player
        return player.x - actor.x, player.y - actor.y

    def seek_direction(self, actor: Stat) -> Direction:
        return steering.seek_direction(self.game, actor)

    def random_direction(self) -> Direction:
        return steering.random_direction(self.game)

    def roll(self, sides: int) -> int:
        return self.game.random.roll(sides)

    def add_to_counter(self, counter: str, amount: int) -> bool:
        """The counters are named as the fields of the world's header are."""
        game = self.game
        if amount:
            total = wrap16(getattr(game.world, counter) + amount)
            # QUIRK(give_can_fail): passing 32767 counts as not having enough.
            if total < 0:
                return False
            setattr(game.world, counter, total)
        game.display.refresh_sidebar(game)
        return True

    def flags(self) -> list[str]:
        return self.game.world.flags

    def set_flag(self, flag: str) -> None:
        flags.set_flag(self.game.world.flags, flag)

    def clear_flag(self, flag: str) -> None:
        flags.clear_flag(self.game.world.flags, flag)

    def say(self, actor: Stat, lines: list[str]) -> None:
        """Flash the text as a message. Text that needs a window never comes here: see running.py."""
        show_message(self.game, tuple(lines))

    def report_error(self, actor: Stat, text: str) -> None:
        show_message(self.game, (f"ERR: {text}",))
        self.game.play(effects.PROGRAM_ERROR)

    def note(self, text: str) -> None:
        self.game.note(text)

    def actors(self) -> list[Stat]:
        """Every stat but the player can get messages."""
        stats = self.game.board.stats
        return stats.slots[1 : stats.last + 1]

    def receivers(self, sender: Stat, target: str) -> Sequence[Stat]:
        if target == SELF:
            return [sender] if sender.index > 0 else []
        return super().receivers(sender, target)

    def go_to_label(self, actor: Stat, label: str) -> bool:
        position = actor.program.find_label(label)
        if position is None or actor.index == 0:
            return False
        actor.position = position
        return True

    def is_locked(self, actor: Stat) -> bool:
        return actor.p2 != 0

    def set_locked(self, actor: Stat, locked: bool) -> None:
        actor.p2 = 1 if locked else 0

    def area(self) -> int:
        return self.game.boards.current

    # The board's own commands ask for the rest.

    def has_colour(self, kind: int, colour: int, named_colour: int) -> bool:
        """Return whether a tile of this kind and colour has the colour that a phrase names."""
        element = self.game.elements[kind]
        # QUIRK(fixed_colours_never_match): there is no such thing as a "red lion", even a red one.
        if element.colour is not None:
            return False
        bright_background = colour // 16 + 8
        return named_colour == (bright_background if element.colours_background else colour & FOREGROUND)

    def replace_actor(self, actor: Stat, phrase: Phrase) -> None:
        """Put another tile in the actor's place, as #become and #die do."""
        game, x, y = self.game, actor.x, actor.y
        # QUIRK(become_takes_the_floor_colour): the object is gone before the new tile's colour is chosen.
        if game.ruleset.quirks.become_takes_the_floor_colour:
            damage_stat(game, actor)
        place_tile(game, x, y, phrase)
