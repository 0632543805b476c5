"""A world with its legacy and its one game in progress: how games begin and end."""

from __future__ import annotations

from dataclasses import dataclass, field

from .adventure.lives.making import Outline
from .adventure.quest import Adventure
from .calendar import YEAR
from .colony.abandonment import fall
from .colony.embarking import embark, obstacle
from .colony.fort import Fort
from .history.narration import Narrator, plain
from .history.simulation import HistorySimulation
from .legacy import Legacy, Score
from .problems import Refused
from .site.map.landscape import Plot
from .world import World

LONGEST_NAME = 40
MOST_RUIN_BYTES = 40 << 20
"""The maps of all the ruins may take this much. That leaves room in a file for the largest fortress."""


@dataclass
class Campaign:
    world: World
    legacy: Legacy = field(default_factory=Legacy)
    game: Fort | Adventure | None = None

    def _require_no_game(self) -> None:
        if self.game:
            what = "a fortress" if isinstance(self.game, Fort) else "an adventure"
            raise Refused(f"{what} is in progress in this world")

    def obstacle(self, plot: Plot) -> str:
        """Return why no fortress can be put on a plot, or "" if one can."""
        ruins = self.legacy.ruins.values()
        ruin_bytes = sum(len(plane) for ruin in ruins for plane in ruin.ground.planes)
        if ruin_bytes > MOST_RUIN_BYTES:
            return "the world's file has no room for another fortress"
        return obstacle(self.world, plot, [ruin.plot for ruin in ruins])

    def embark(self, plot: Plot) -> Fort:
        """Begin a new fortress."""
        self._require_no_game()
        if why := self.obstacle(plot):
            raise Refused(f"nobody can settle there: {why}")
        return self._begin_fortress(embark(self.world, plot))

    def reclaim(self, site: int) -> Fort:
        """Begin a fortress in the ruin of an earlier one."""
        self._require_no_game()
        if site not in self.legacy.ruins:
            raise Refused("there is no such ruin")
        fort = embark(self.world, self.legacy.ruins[site].plot, self.legacy.ruins[site])
        ruin = self.legacy.ruins.pop(site)
        for score in self.legacy.fortress_scores(site)[-1:]:
            score.log, score.people = ruin.log, ruin.people
        return self._begin_fortress(fort)

    def _begin_fortress(self, fort: Fort) -> Fort:
        assert fort.site
        self.game = fort
        fort.colony.society.veterans, self.legacy.veterans = self.legacy.veterans, []
        self.legacy.scores.append(
            Score("fortress", fort.site.name, fort.site.id, self.world.now, fort.plot.square)
        )
        return fort

    def set_out(self, who: str | Outline) -> Adventure:
        """Begin an adventure, as the usual adventurer of a race or as one that the player has made."""
        self._require_no_game()
        self.game = Adventure.begin(self.world, self.legacy, Outline(who) if isinstance(who, str) else who)
        return self.game

    @property
    def score(self) -> Score:
        """The score of the game in progress."""
        return next(score for score in self.legacy.scores if score.ended is None)

    @property
    def is_over(self) -> bool:
        """Whether the game in progress is lost. `end_game` has yet to be called."""
        if isinstance(self.game, Fort):
            return not self.game.dwarves
        return self.game is not None and self.game.is_dead

    def take_over(self, overseer: str) -> None:
        """Note that another player runs the fortress from now on."""
        if not isinstance(self.game, Fort):
            raise Refused("no fortress is in progress in this world")
        if not 0 < len(overseer.strip()) <= LONGEST_NAME:
            raise Refused(f"an overseer's name has 1 to {LONGEST_NAME} letters")
        self.score.overseers.append((overseer.strip(), self.world.now))

    def end_game(self) -> Score:
        """End the game for good, whether it was lost or given up. History then runs on to the new year."""
        game, world = self.game, self.world
        if game is None:
            raise Refused("no game is in progress in this world")
        score = self.score
        if isinstance(game, Fort):
            assert game.site
            score.fate = fall(game)
            self.legacy.veterans = game.colony.society.veterans
            score.ledger = game.colony.ledger
            self.legacy.ruins[game.site.id] = game.pack()
        else:
            score.fate = self._end_adventure(game)
            score.square, score.log = game.journey.square, game.journey.log
            score.log.forget_details((), but_for=0)
        score.ended = world.now
        self.game = None
        HistorySimulation(world).simulate_year()
        assert not world.now % YEAR
        return score

    def _end_adventure(self, adventure: Adventure) -> str:
        """Retire the adventurer unless it is dead, and return the sentence that tells its fate."""
        figure = adventure.figure
        end = adventure.retire() if figure.death is None else self.world.history.events[figure.death]
        adventure.leave()
        figure.away = adventure.journey.life.will_migrate  # History leaves alone one who waits.
        return plain(Narrator(self.world).sentence(end, dated=False))
