"""The story of an exported ruin: the relics that tell it, and the chronicler who waits to hear it.

Each relic gives a torch when it is first read, so the sidebar counts them. No board is dark, so none burns.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import ceil

from zztpp.formats import Board, Stat, Tile
from zztpp.fortress.legacy import Score
from zztpp.fortress.prose import capital
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.story.annals import Annals
from zztpp.fortress.story.relics import Relic, Ruin, Sort, depth_in_words, memory_of
from zztpp.fortress.story.tale import tell_tale, turning_points
from zztpp.zzt.state.kinds import Kind

from . import programs
from .boards import Boards
from .plan import Place

LOOKS: dict[Sort, tuple[int, int, int]] = {
    "dead": (38, 0x0F, 30),
    "artifact": (15, 0x0E, 10),
    "automaton": (210, 0x0B, 10),
    "memory": (1, 0x0D, 10),
    "engraving": (240, 0x6E, 20),
}
"""For each sort of relic that becomes an object, its glyph and its colour, and how many there are at most."""
CHRONICLER = Tile(Kind.OBJECT, 0x1E)
CHRONICLER_GLYPH = 2
MOST_TALES_WANTED, SHARE_WANTED = 12, 2 / 3
"""The chronicler asks for only a part, in case an automaton has planted itself in the way of the rest."""
MOST_GEMS_WANTED = 20
LONGEST_ENDING, LONGEST_TALE, MOST_HINTS = 2400, 900, 12


def annals_on(scene: Scene) -> Annals:
    """Gather the records that a map holds of its own fortress."""
    site, entries = scene.site, scene.log.entries
    assert site
    began = entries[0].moment if entries else scene.world.now
    ended = entries[-1].moment if entries and site.ruined is not None else scene.world.now
    score = Score("fortress", site.name, site.id, began, site.square, ended)
    return Annals(scene.world, score, scene.log, scene.people)


class Story:
    """The chronicler is placed first, with the longest program that it could need, to be sure of room."""

    def __init__(self, boards: Boards, name: str) -> None:
        self.boards, self.name, scene = boards, name, boards.scene
        self.annals = annals_on(scene) if scene.site else None
        self.tales: Counter[int] = Counter()
        """By the number of levels down, how many tales have been put there."""
        self._ending = list(self._last_words())
        longest = programs.chronicler(name, 99, 99, ["x" * programs.TEXT_WIDTH] * MOST_HINTS, self._ending)
        self._chronicler = Stat(cycle=3, p1=CHRONICLER_GLYPH, program=longest)
        self._add("chronicler", boards.plan.start, CHRONICLER, self._chronicler)

    def _last_words(self) -> Iterator[str]:
        """Tell the whole tale. If it is too long, its middle is left out."""
        if not self.annals:
            return
        paragraphs = [" ".join(passage.text for passage in one) for one in tell_tale(self.annals)]
        if (site := self.boards.scene.site) and site.ruined is None:
            paragraphs[-1] = f"And {self.name} stands to this day."
        while sum(map(len, paragraphs)) > LONGEST_ENDING and len(paragraphs) > 3:
            del paragraphs[1]
        for paragraph in paragraphs:
            yield from (paragraph[:LONGEST_ENDING], "")

    def count(self, cell: int) -> None:
        """Note a tale that has been put on the board of a cell."""
        up = self.boards.ground.up
        self.tales[self.boards.plan.start // up - cell // up] += 1

    def add_relics(self) -> None:
        if not self.annals:
            return
        relics = list(map(self._within_reach, Ruin(self.boards.scene, [self.annals]).relics()))
        relics += self._echoes(self.annals)
        for sort, (glyph, colour, most) in LOOKS.items():
            alike = [relic for relic in relics if relic.sort == sort and self.boards.board_of(relic.cell)]
            if len(alike) > most:
                self.boards.left_out["relic"] += len(alike) - most
            for relic in alike[:most]:
                tale = relic.tell()
                title = "An echo" if sort == "memory" else tale.title
                program = programs.relic(title, _within(tale.paragraphs, LONGEST_TALE))
                stat = Stat(cycle=3, p1=glyph, program=program)
                if self._add("relic", relic.cell, Tile(Kind.OBJECT, colour), stat):
                    self.count(relic.cell)

    def _within_reach(self, relic: Relic) -> Relic:
        """What is carved on a wall is put on the floor in front of it."""
        around = (relic.cell + side for side in (0, *self.boards.ground.sides))
        return relic._replace(cell=next(filter(self.boards.board_of, around), relic.cell))

    def _echoes(self, annals: Annals) -> list[Relic]:
        """The turning points linger where they happened, but for the deaths, of which the dead tell."""
        deaths = {person.parting for person in annals.people.values()}
        placed = (one for one in annals.news if one.id not in deaths and self.boards.board_of(one.cell))
        return [memory_of(annals, entry) for entry in turning_points(annals, placed, LOOKS["memory"][2])]

    def set_goal(self, gems: int) -> None:
        """Tell the chronicler what to ask for, once it is known what there is to find."""
        tales = min(ceil(self.tales.total() * SHARE_WANTED), MOST_TALES_WANTED)
        where = sorted(self.tales.most_common(MOST_HINTS))
        hints = [f"{capital(depth_in_words(depth))}: {count}" for depth, count in where]
        gems_wanted = min(gems // 2, MOST_GEMS_WANTED)
        self._chronicler.program = programs.chronicler(self.name, tales, gems_wanted, hints, self._ending)

    def _add(self, what: str, cell: int, tile: Tile, stat: Stat) -> bool:
        board = self.boards.board_of(cell)
        place = self._corner_near(board, cell) if board else None
        if place is None:
            self.boards.left_out[what] += 1
        return place is not None and self.boards.add(what, cell, tile, stat, place)

    def _corner_near(self, board: Board, cell: int) -> Place | None:
        """Find the nearest free top corner of a tile that is otherwise clear, so that no way is shut."""
        plan = self.boards.plan
        reached = (tile for tile in plan.tiles(plan.key(cell)) if tile in plan.reached)
        for tile in sorted(reached, key=lambda tile: self.boards.ground.distance(tile, cell)):
            left, top = plan.corner(tile)
            way = ((left + 1, top), *((left + dx, top + 1) for dx in range(3)))
            if all(board[place].element != Kind.OBJECT for place in way):
                for corner in ((left, top), (left + 2, top)):
                    if board[corner].element in (Kind.EMPTY, Kind.FAKE):
                        return corner
        return None


def _within(paragraphs: list[str], letters: int) -> Iterator[str]:
    """Yield the first paragraph and as many more as fit, with a blank line between them."""
    yield paragraphs[0]
    for paragraph in paragraphs[1:]:
        if (letters := letters - len(paragraph)) >= 0:
            yield from ("", paragraph)
