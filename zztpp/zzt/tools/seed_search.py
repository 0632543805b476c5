"""The search for a run that reaches a save. It tries what a save does not record: the seed and the ticks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from zztpp.formats import SUPER_ZZT, ZZT, World, parse_world
from zztpp.formats.records import Header
from zztpp.zzt.game import Game
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.state.events import Saved
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.state.keyboard import DIRECTIONS, NO_KEY
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.state.snapshots import Snapshot

from .differences import COUNTERS, Difference, compare
from .stat_matching import traits_of

SAVING = "s", "enter"
LEAVING_THE_TITLE = {ZZT: "p", SUPER_ZZT: "enter"}
MOST_PRESSES = 20
"""A title board with a slow monitor does not hear every key."""
ARROWS = "up", "down", "left", "right"
_counters = attrgetter(*COUNTERS, "stones")
_stat_values = attrgetter(
    "x", "y", "step_x", "step_y", "cycle", "p1", "p2", "p3", "follower", "leader", "position"
)


@dataclass
class Reach:
    """This is one run, with the ways in which its save differs from the wanted one."""

    case: Case
    """Its keys include the waiting and the saving."""
    waited: int
    world: World
    differences: list[Difference]
    title_ticks: int | None = None
    """The title board ran for this long before play. None means that play began from the world's file."""
    seeds_tried: int = 1
    varying: list[Difference] = field(default_factory=list)
    """These differences came out otherwise with another seed."""


def walk_to(game: Game, goal: tuple[int, int]) -> list[str]:
    """Return the keys of the shortest walk. It has at least one step, as only that ends the opening pause."""
    board = game.board
    ways: dict[tuple[int, int], list[str]] = {}
    waiting: list[tuple[int, int, list[str]]] = [(board.player.x, board.player.y, [])]
    for x, y, keys in waiting:
        for key in ARROWS:
            spot = x + DIRECTIONS[key][0], y + DIRECTIONS[key][1]
            if (
                game.ruleset.layout.board_record.has_place(*spot)
                and spot not in ways
                and (spot == goal or game.elements.walkable[board.element_at(*spot)])
            ):
                ways[spot] = [*keys, key]
                waiting.append((*spot, ways[spot]))
    return ways.get(goal) or next(iter(ways.values()), [])


class _Target:
    """This is a board of the wanted save, made ready to be compared with a game at every tick."""

    def __init__(self, save: World, number: int) -> None:
        self.save = save
        self.number = number if 0 <= number < len(save.boards) else TITLE_BOARD
        self.board = board = save.boards[self.number]
        self.planes = [
            np.frombuffer(p, np.uint8).reshape(board.height, board.width)
            for p in (board.elements, board.colours)
        ]
        self.stats = [*map(_stat_values, board.stats)]
        self.programs = [traits.program for traits in traits_of(board)]

    def distance(self, game: Game) -> int:
        return self.board_distance(game) + _header_distance(game.world, self.save)

    def board_distance(self, game: Game) -> int:
        """Count quickly what differs. This leaves out the player's colour, which saving may change."""
        elements, colours = game.board.playfield_planes
        unlike, player = (elements != self.planes[0]) | (colours != self.planes[1]), game.board.player
        if self.board.has_place(player.x, player.y):
            unlike[player.y - 1, player.x - 1] = False
        stats = [*map(_stat_values, game.board.stats)]
        return (
            int(np.count_nonzero(unlike))
            + sum(ours != theirs for ours, theirs in zip(stats, self.stats, strict=False))
            + abs(len(stats) - len(self.stats))
            + ([stat.program.text for stat in game.board.stats] != self.programs)
            + (game.boards.current != self.number)
        )


def _header_distance(a: Header, b: Header) -> int:
    return sum(map(int.__ne__, _counters(a), _counters(b))) + (a.flags != b.flags)


def _saved_by(game: Game, keys: Iterable[str]) -> World | None:
    saves = [event for key in keys for event in game.step(key) if isinstance(event, Saved)]
    return parse_world(saves[-1].data) if saves else None


class _Closest(NamedTuple):
    distance: int
    waited: int
    snapshot: Snapshot


def _wait(game: Game) -> str:
    """Let a tick pass, or close a window, and return the key that did it."""
    game.step(key := NO_KEY if game.at is Moment.TICK else "escape")
    return key


def _times_on_title(world: World, case: Case, title: _Target, ticks: int) -> list[int]:
    """Return how long the title board must run, with this seed, to come closest to the save's."""
    game, best = replace(case, mode="title").begin(world), None
    for waited in range(ticks + 1):
        if game.playing:
            break
        if game.at is Moment.TICK:
            distances = title.board_distance(game), _header_distance(game.world, title.save)
            best = min(best or (distances, waited), (distances, waited))
            # A title board that goes round in a loop may count as it goes, so a later round may be closer.
            if not distances[0] and not (distances[1] and _header_distance(game.world, world)):
                break
        _wait(game)
    waited = best[1] if best else 0
    # Super ZZT's water carries the monitor one tile further, in the tick that ends the introduction.
    has_drifted = title.stats[:1] != [*map(_stat_values, world.boards[TITLE_BOARD].stats[:1])]
    return [waited, waited - 1] if has_drifted and waited else [waited]


def _begin(world: World, case: Case, title_ticks: int | None) -> Game:
    if title_ticks is None:
        return case.begin(world)
    game = replace(case, mode="title").begin(world)
    for _ in range(title_ticks):
        _wait(game)
    for _ in range(MOST_PRESSES):
        if not game.playing:
            game.step(LEAVING_THE_TITLE[game.ruleset.layout] if game.at is Moment.TICK else "escape")
    return game


def _run(world: World, case: Case, title_ticks: int | None, target: _Target, ticks: int) -> Reach:
    """Play the case. If its keys do not save, wait, and save at the tick that is closest to the target."""
    game, waits = _begin(world, case, title_ticks), list[str]()
    if saved := _saved_by(game, case.keys):
        return Reach(case, 0, saved, compare(saved, target.save), title_ticks)
    best = None
    for _ in range(ticks + 1):
        if game.at is Moment.TICK and (best is None or target.distance(game) < best.distance):
            best = _Closest(target.distance(game), len(waits), game.snapshot())
        if (best and best.distance == 0) or game.at is Moment.PAUSE or not game.playing:
            break
        waits.append(_wait(game))
    if best:
        game.resume(best.snapshot)
        del waits[best.waited :]
    saved = _saved_by(game, SAVING) or game.as_world()
    whole_case = replace(case, keys=[*case.keys, *waits, *SAVING])
    return Reach(whole_case, len(waits), saved, compare(saved, target.save), title_ticks)


def _starts(world: World, case: Case, target: _Target) -> Iterator[Case]:
    """Yield the ways to start. With no keys given, the player goes straight to where the save has them."""
    saved_on_another_board = target.number != world.current_board and target.number < len(world.boards)
    start_there = saved_on_another_board and case.board is None
    if case.keys:
        yield case
    if start_there or not case.keys:
        case = replace(case, board=target.number) if start_there else case
        stats = target.board.stats
        goal = (stats[0].x, stats[0].y) if stats else (0, 0)
        yield replace(case, keys=case.keys or walk_to(case.begin(world), goal))


def reach(world: World, save: World, case: Case, seeds: Iterable[int], ticks: int) -> Reach:
    """Find the closest run, from at least one seed. If the case's keys do not save, wait up to `ticks`.

    If the save's title board is not the world's, up to `ticks` on the title before play are tried too.
    """
    target, seen, tried = _Target(save, save.current_board), Counter[Difference](), 0
    starts, best = list(_starts(world, case, target)), None
    # The title board's doings stay in the game if the world was chosen with W, or is Super ZZT's.
    title_ran = case.mode == "play" and any(d.board == TITLE_BOARD for d in compare(world, save))
    title = _Target(save, TITLE_BOARD)
    for seed in seeds:
        tried += 1
        times = _times_on_title(world, replace(case, seed=seed), title, ticks) if title_ran else []
        runs = (
            _run(world, replace(start, seed=seed), title_ticks, target, ticks)
            for title_ticks in (None, *times)
            for start in starts
        )
        run = min(runs, key=lambda run: len(run.differences))
        seen.update({replace(difference, at_a=None) for difference in run.differences})
        if best is None or len(run.differences) < len(best.differences):
            best = run
        if not best.differences:
            break
    assert best is not None
    varying = {d for d in best.differences if seen[replace(d, at_a=None)] < tried}
    # A creature that went another way takes its tile with it.
    spots = {(d.board, spot) for d in varying if d.part == "stat" for spot in (d.at_a, d.at_b)}
    best.varying = [
        d for d in best.differences if d in varying or (d.part == "tile" and (d.board, d.at_a) in spots)
    ]
    best.seeds_tried = tried
    return best
