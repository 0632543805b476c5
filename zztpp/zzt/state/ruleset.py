"""A ruleset is all that differs between ZZT and Super ZZT. ../classic/ and ../super/ hold one each.

Shared rules never ask which game they are in. They read the ruleset's numbers, tables and quirks, and
call its Display, Movement and Session. An element that behaves otherwise has another rule in the table.

Games share these records, so nothing may change one. They are not frozen only because each method that
`dataclass` generates adds to the time before the window comes up.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from zztpp.formats.layout import Layout
from zztpp.oop.host import Host
from zztpp.oop.outline import Language

from .element import Elements
from .events import Wipe
from .keyboard import Input, Motion
from .moments import Moment, Waiting
from .screen_layout import ScreenLayout
from .stat import Stat

if TYPE_CHECKING:
    from .game_state import GameState

Lines = tuple[str, ...]
"""These are the lines of a flashing message."""


@dataclass(eq=False, repr=False)
class Wording:
    """The messages that shared rules show. `{colour}` stands for the name of a key."""

    hurt: Lines
    game_over: Lines
    time_warning: Lines
    bomb_lit: Lines
    key_taken: Lines
    key_already_held: Lines
    door_opened: Lines
    door_locked: Lines
    blocked_by_water: Lines
    blocked_by_invisible_wall: Lines
    # A hint is shown only once.
    ammo_hint: Lines
    gem_hint: Lines
    energizer_hint: Lines
    forest_hint: Lines
    fake_wall_hint: Lines
    no_shooting_hint: Lines
    no_ammo_hint: Lines
    darkness_hint: Lines


@dataclass(eq=False, repr=False)
class Quirks:
    """The small oddities of shared rules that not every game has. Each is explained where it is read."""

    reversed_head_keeps_its_leader: bool
    player_can_inherit_a_head: bool
    followers_need_no_segment_tile: bool
    bullets_leave_their_target_undrawn: bool
    conveyors_redraw_what_they_leave: bool
    unpausing_forgets_the_floor: bool
    become_takes_the_floor_colour: bool
    replaced_scroll_is_still_removed: bool


@dataclass(eq=False, repr=False, slots=True)
class Oval:
    """The shape of a blast and of torchlight."""

    reach_x: int
    reach_y: int
    """A blast sweeps so many columns and rows each way, and redraws them all."""
    row_weight: int
    size: int

    def contains(self, dx: int, dy: int) -> bool:
        return dx * dx + self.row_weight * dy * dy < self.size


class Display(ABC):
    """How a game fills its screen: what lies around the viewport, and the redraws of many tiles."""

    @abstractmethod
    def redraw_off_playfield(self, game: GameState, x: int, y: int) -> None:
        """Redraw a tile of the ring, or one beyond it."""

    @abstractmethod
    def redraw_frame(self, game: GameState) -> None:
        """Redraw the outermost tiles in view, which a message may have covered."""

    @abstractmethod
    def redraw_all(self, game: GameState) -> None:
        """Redraw every tile in view."""

    def board_changed(self, game: GameState) -> None:  # noqa: B027
        """Another board has been unpacked. A game that stores the view with each board restores it here."""

    def transition(self, game: GameState) -> None:
        """Centre the view on the player, and wipe from the old picture to the new."""
        before = game.screen.copy()
        game.viewport.centre_on(game.board.player.x, game.board.player.y)
        self.redraw_all(game)
        game.events.append(Wipe(before, game.screen.copy()))

    @abstractmethod
    def draw_sidebar(self, game: GameState) -> None:
        """Draw the whole sidebar, for play or for the title screen."""

    @abstractmethod
    def refresh_sidebar(self, game: GameState) -> None:
        """Bring the sidebar's counters up to date."""

    @abstractmethod
    def show_message(self, game: GameState, lines: Lines, time: int) -> None:
        """Flash a message in place of any other, for so many hundredths of a second. It may have no lines."""

    @abstractmethod
    def message(self, game: GameState) -> Lines:
        """Return the lines that a message timer would flash."""

    @abstractmethod
    def show_pausing(self, game: GameState) -> None:
        """Say that the game is paused."""

    @abstractmethod
    def hide_pausing(self, game: GameState) -> None:
        """Take away what `show_pausing` wrote."""

    @abstractmethod
    def ask(self, game: GameState, question: str) -> Generator[Moment, None, bool]:
        """Put a question, and wait for yes or no."""

    @abstractmethod
    def ask_save_name(self, game: GameState) -> Generator[Moment, None, str]:
        """Wait for the name of a save to be typed. It is empty if the player cancels."""


class Movement(ABC):
    """What happens to tiles when something moves or is taken away."""

    @abstractmethod
    def carry_stat(self, game: GameState, stat: Stat, x: int, y: int) -> None:
        """Move a stat with its tile, and redraw. A view that follows the player does so here.

        `move_stat` does not come here for a plain creature on plain ground, where all games agree.
        """

    @abstractmethod
    def vacate(self, game: GameState, x: int, y: int) -> None:
        """Leave bare ground where something has been destroyed, opened or pushed away."""

    @abstractmethod
    def vacate_for_player(self, game: GameState, x: int, y: int) -> None:
        """Leave bare ground where the player has picked something up, and is about to step."""

    @abstractmethod
    def arrive_over_edge(self, game: GameState, x: int, y: int, motion: Motion) -> None:
        """Finish the player's walk onto another board, at a place that has proved to be free."""


class Session(ABC):
    """How a game leads from its title screen into play and back.

    Each method ends by starting the loop. One that first waits at a menu returns that waiting.
    """

    @abstractmethod
    def show_title(self, game: GameState) -> Waiting | None:
        """Go to where the player chooses what to do: the title board, or a menu."""

    @abstractmethod
    def introduce(self, game: GameState) -> None:
        """Run the title board of the world in memory, from which a key leads on to play."""

    @abstractmethod
    def start_play(self, game: GameState) -> Waiting | None:
        """Start to play at once, in a fresh world if the one in memory has been played."""

    @abstractmethod
    def continue_save(self, game: GameState) -> None:
        """Play on from the save that has just been loaded."""

    @abstractmethod
    def end_loop(self, game: GameState) -> Waiting:
        """Do what follows a request to exit: the high scores after play, or a command of the title screen."""


@dataclass(eq=False, repr=False)
class Ruleset:
    """Make another game's ruleset from scratch, or from CLASSIC with `dataclasses.replace`."""

    layout: Layout
    """This describes the game's files, and so gives the size of its boards."""
    elements: Elements
    stat_limit: int
    """No stat is added to a board that has this many, the player included. A file may hold one more."""
    shots_per_box: int
    health_per_gem: int
    oval: Oval
    quirks: Quirks

    screen: ScreenLayout
    wording: Wording
    message_lines: int
    """A program's text flashes as a message if it has at most this many lines. More open a window."""

    display: Display
    movement: Movement
    session: Session
    language: Language
    """This tells the editor and the check what the game's programs may say."""
    new_host: Callable[[GameState], Host[Stat]]
    """This makes the host that runs the game's programs."""
    zeros_before_title: int = 0
    """So many bytes of the original's memory, before a board's title, read as empty tiles."""
    new_input: Callable[[], Input] = Input
    new_extra_state: Callable[[], object] = lambda: None
    """This makes whatever else the game must remember between ticks. Snapshots keep it."""
