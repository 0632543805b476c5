"""A world with its legacy and its one game in progress: how games begin and end."""

from __future__ import annotations

from dataclasses import dataclass, field

from .adventure.places import is_town
from .adventure.quest import Adventure
from .calendar import YEAR
from .colony.abandonment import fall
from .colony.embarking import embark, obstacle
from .colony.fort import Fort
from .history import event_kinds
from .history.narration import Narrator, plain
from .history.simulation import HistorySimulation
from .legacy import Legacy, Score
from .problems import Refused
from .site.map.landscape import Plot
from .world import World

LONGEST_NAME = 40
MOST_RUIN_BYTES = 40 << 20
"""This leaves room in a file for the largest fortress."""


@dataclass
class Campaign:
    world: World
    legacy: Legacy = field(default_factory=Legacy)
    game: Fort | Adventure | None = None

    def _make_way(self) -> None:
        if self.game:
            raise Refused(
                f"{'a fortress' if isinstance(self.game, Fort) else 'an adventure'} "
                "is in progress in this world"
            )

    def obstacle(self, plot: Plot) -> str:
        if (
            sum(len(plane) for ruin in self.legacy.ruins.values() for plane in ruin.ground.planes)
            > MOST_RUIN_BYTES
        ):
            return "the world's file has no room for another fortress"
        return obstacle(self.world, plot, [ruin.plot for ruin in self.legacy.ruins.values()])

    def embark(self, plot: Plot) -> Fort:
        self._make_way()
        if why := self.obstacle(plot):
            raise Refused(f"nobody can settle there: {why}")
        return self._found(embark(self.world, plot))

    def reclaim(self, site: int) -> Fort:
        self._make_way()
        if site not in self.legacy.ruins:
            raise Refused("there is no such ruin")
        fort = embark(self.world, self.legacy.ruins[site].plot, self.legacy.ruins[site])
        del self.legacy.ruins[site]
        return self._found(fort)

    def _found(self, fort: Fort) -> Fort:
        assert fort.site
        self.game = fort
        self.legacy.scores.append(
            Score("fortress", fort.site.name, fort.site.id, self.world.now, fort.plot.square)
        )
        return fort

    def set_out(self, race: str) -> Adventure:
        self._make_way()
        self.game = Adventure.begin(self.world, self.legacy, race)
        return self.game

    @property
    def score(self) -> Score:
        """Of the game in progress."""
        return next(score for score in self.legacy.scores if score.ended is None)

    @property
    def is_over(self) -> bool:
        """The game has been lost, and has yet to be ended."""
        return (
            not self.game.dwarves
            if isinstance(self.game, Fort)
            else self.game is not None and self.game.is_dead
        )

    def take_over(self, overseer: str) -> None:
        if not isinstance(self.game, Fort):
            raise Refused("no fortress is in progress in this world")
        if not 0 < len(overseer.strip()) <= LONGEST_NAME:
            raise Refused(f"an overseer's name has 1 to {LONGEST_NAME} letters")
        self.score.overseers.append((overseer.strip(), self.world.now))

    def end_game(self) -> Score:
        """Lost, abandoned or retired from, it is final. History moves on a year."""
        game, world = self.game, self.world
        if game is None:
            raise Refused("no game is in progress in this world")
        score = self.score
        if isinstance(game, Fort):
            assert game.site
            score.fate, score.ledger = fall(game), game.colony.ledger
            self.legacy.ruins[game.site.id] = game.pack()
        else:
            score.fate, score.square = self._end_adventure(game), game.quest.square
        score.ended, self.game = world.now, None
        HistorySimulation(world).simulate_year()
        assert not world.now % YEAR
        return score

    def _end_adventure(self, adventure: Adventure) -> str:
        figure, place = adventure.figure, adventure.here
        if figure.death is None and not (place.site and is_town(self.world, place.site)):
            raise Refused("An adventurer can retire only in a town.")
        if figure.death is None and place.site:
            figure.home, figure.group, adventure.hero.home = place.site.id, place.site.owner, place.site.id
            end = place.scribe.record(
                event_kinds.RETIRE, place.site, figure, motive="safety", cause=adventure.quest.setting_out
            )
            for item in adventure.belongings:
                place.items.drop(adventure.hero, item)
        else:
            end = self.world.history.events[figure.death or 0]
        adventure.leave()
        figure.away = False
        return plain(Narrator(self.world).sentence(end, dated=False))
