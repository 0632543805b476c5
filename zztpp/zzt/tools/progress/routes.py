"""Where the player can get to without cheating. Doors, creatures and whatever can go count as open."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from zztpp.tiles.directions import SIDES
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.tile_masks import LASTING_WALLS, Size, flooded, mask_of, mask_of_spots, spots_with
from zztpp.zzt.tools.wording import at_places

from .contents import Contents, Spot, spots_that_differ
from .findings import Finding, Verdict
from .powers import SLIDERS, Powers

EVERYWHERE = -1
_STATLESS_TARGETS = 0, 1
"""A passage with no stat takes its board from the ring (stat_minus_one), and a new one has board 0."""


def _floor(board: Powers) -> int:
    """Return the tiles that the player may be able to enter, sooner or later."""
    size, all_tiles = board.board, range(256)
    leaps = board.has_clones or board.shuffles_tiles or board.has_odd_steps or board.has(Kind.DUPLICATOR)
    if leaps or board.tile_doubt or board.put_spots is None:
        return mask_of(size, all_tiles)
    walls = {*LASTING_WALLS, *all_tiles[board.elements.first_text :]} - board.script.changes
    if Kind.NORMAL not in walls:
        walls.discard(Kind.INVISIBLE)
    return mask_of(size, set(all_tiles) - walls) | mask_of_spots(
        size, [*board.put_spots, *board.stats_at, board.entry]
    )


def _passages_can_stray(board: Powers) -> bool:
    is_unsteady = any(board.kinds[index] == Kind.PASSAGE for index in board.unsteady)
    is_carried = board.is_loose(Kind.PASSAGE) or board.shuffles_tiles
    return board.is_endless(Kind.PASSAGE) or is_unsteady or (is_carried and board.has(Kind.PASSAGE))


def _passages(board: Powers, tiles: int) -> Iterator[int]:
    """Yield the boards that passages lead to from these tiles."""
    can_stray = _passages_can_stray(board)
    for index, stat in enumerate(board.stats):
        is_passage = index and board.kinds[index] == Kind.PASSAGE
        if is_passage and (can_stray or tiles & mask_of_spots(board.board, [(stat.x, stat.y)])):
            yield stat.p3
    spots = spots_with(board.board, Kind.PASSAGE)
    if board.has(Kind.PASSAGE) and (can_stray or any(spot not in board.stats_at for spot in spots)):
        yield from _STATLESS_TARGETS


class Routes:
    def __init__(self, boards: Sequence[Powers], start: int) -> None:
        self._boards, self._floors = boards, [_floor(board) for board in boards]
        self.walked: dict[int, int] = {}
        """For each board that can be reached, this is the mask of the tiles that can."""
        self.touched: set[int] = set()
        """Trying an exit touches the next board, even if it is walled off (edges_touch_the_neighbour)."""
        first = boards[start]
        self._waiting = [(start, mask_of_spots(first.board, [first.player_spot, first.entry]))]
        title = boards[TITLE_BOARD]
        if title.title_moves_the_player:
            self._waiting.append((TITLE_BOARD, mask_of_spots(title.board, [title.player_spot])))
        while self._waiting:
            self._arrive(*self._waiting.pop())

    def _arrive(self, number: int, arrivals: int) -> None:
        board, floor = self._boards[number], self._floors[number]
        known, size = self.walked.get(number, 0), Size(board.board.width, board.board.height)
        if number in self.walked and not arrivals & floor & ~known:
            return
        tiles = flooded(size, known | arrivals & floor, floor)
        if board.has(Kind.TRANSPORTER):
            tiles = flooded(size, tiles | mask_of(board.board, [Kind.TRANSPORTER]), floor)
        if board.is_endless(Kind.TRANSPORTER) or any(
            board.kinds[i] == Kind.TRANSPORTER for i in board.unsteady
        ):
            tiles = floor
        self.walked[number] = tiles
        for other in _passages(board, tiles):
            self._come_through_passage(other if other < len(self._boards) else number)
        # An edge tile or a clone takes an exit from anywhere, and the player arrives anywhere along it.
        from_anywhere = board.has(Kind.EDGE) or board.has_clones or board.has(Kind.DUPLICATOR)
        for side, other in enumerate(board.settings.exits[: len(SIDES)]):
            facing = size.across(EVERYWHERE if from_anywhere else tiles, side)
            if other and facing:
                other = other if other < len(self._boards) else number
                self.touched.add(other)
                self._come_over_edge(other, facing)

    def _come_through_passage(self, number: int) -> None:
        board = self._boards[number]
        arrivals = mask_of(board.board, [Kind.PASSAGE]) | mask_of_spots(board.board, [board.player_spot])
        self._waiting.append((number, EVERYWHERE if _passages_can_stray(board) else arrivals))

    def _come_over_edge(self, number: int, facing: int) -> None:
        board = self._boards[number]
        if facing & self._floors[number]:
            # Arriving on a player tile leaves the player where the board has them.
            stays = board.has_clones and mask_of_spots(board.board, [board.player_spot])
            self._waiting.append((number, facing | stays))

    def audit(self, number: int, new: Contents, was_entered: bool) -> Iterator[Finding]:
        """Judge how the player got to a board that was entered, or that has changed."""
        old, spot = self._boards[number], new.player_spot
        if number not in self.walked and (was_entered or number not in self.touched):
            how = "was visited" if was_entered else "has changed"
            what = f"it {how}, and no open way leads there (ZAP, or play began elsewhere)"
            yield Finding(Verdict.CHEAT, number, what)
        elif was_entered:
            has_moved = spot not in (old.player_spot, old.entry)
            if has_moved and mask_of_spots(new.board, [spot]) & ~self.walked[number]:
                yield Finding(Verdict.CHEAT, number, f"the player is behind walls, {at_places([spot])} (ZAP)")
        elif shows_no_visit(old, new) and (spots := _changed_unseen(old, new, number in self.touched)):
            what = f"it has changed {at_places(spots)}, and the player never left it by an exit or a passage"
            yield Finding(Verdict.CHEAT, number, f"{what} (+DEBUG keeps a game that was quit)")


def _is_on_border(board: Contents, spot: Spot) -> bool:
    return spot[0] in (1, board.board.width) or spot[1] in (1, board.board.height)


def starts_at_a_way_out(board: Powers) -> bool:
    """Tell whether the player can leave the board, just as the world has it, without taking a step."""
    x, y = spot = board.player_spot
    if board.doubt or _is_on_border(board, spot) or board.has(Kind.EDGE) or board.counts[Kind.PLAYER] > 1:
        return True
    if any(phrase.kind in (Kind.PLAYER, Kind.PASSAGE) for phrase in board.script.makes):
        return True
    touched = [(x + dx, y + dy) for dx, dy in ((0, 0), *SIDES)]
    # A duplicator touches its source for a player who is in its way (duplicator_touches_for_the_player).
    duplicators = (
        stat for stat, kind in zip(board.stats, board.kinds, strict=True) if kind == Kind.DUPLICATOR
    )
    touched += [(stat.x + stat.step_x, stat.y + stat.step_y) for stat in duplicators]
    return any(not board.board.has_place(*s) or board.board[s].element == Kind.PASSAGE for s in touched)


def shows_no_visit(old: Powers, new: Contents) -> bool:
    """Tell whether the player still stands where the author put them, and no way out can have come there."""
    ways_wander = old.has(Kind.DUPLICATOR) or old.has_clones or _passages_can_stray(old) or old.tile_doubt
    return old.player_spot == new.player_spot and not ways_wander and not starts_at_a_way_out(old)


def _changed_unseen(old: Powers, new: Contents, can_be_touched: bool) -> list[Spot]:
    """List the changed tiles that no touch from the next board explains."""
    board = old.board
    spots = spots_that_differ(old, new)
    if can_be_touched:
        far_reaching = mask_of(
            board, {Kind.SCROLL, Kind.TRANSPORTER, Kind.PASSAGE, Kind.BOULDER, *SLIDERS, Kind.BOMB}
        )
        if any(far_reaching & Size(board.width, board.height).edge(side) for side in range(len(SIDES))):
            return []
        spots = [spot for spot in spots if not _is_on_border(old, spot)]
    pairs = ((spot, {board[spot].element, new.board[spot].element}) for spot in spots)
    return [spot for spot, elements in pairs if len(elements) > 1 and Kind.PLAYER not in elements]
