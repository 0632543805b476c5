"""How far a save has come, and whether playing a world can have led to it.

`powers.py` derives from the rules what play can do to a board, and the audits hold the save against that.
They accuse only where no quirk leaves a way, so a save that passes may still have been edited.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from zztpp.formats import Board, Stat, World, layout_of
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.tools.diff_boards import match_boards
from zztpp.zzt.tools.wording import counted, listed

from .board_audit import Elsewhere, audit_board
from .contents import Contents, spots_that_differ
from .deeds import Deeds, deeds_on
from .findings import Finding, Verdict
from .powers import Powers, overruns_the_buffer
from .routes import Routes, shows_no_visit, starts_at_a_way_out
from .world_audit import Played, audit_world


@dataclass
class Progress:
    boards: list[Deeds] = field(default_factory=list)
    """This is empty if the save is of another world altogether."""
    findings: list[Finding] = field(default_factory=list)

    def judged(self, verdict: Verdict) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict is verdict]

    @property
    def possible(self) -> bool:
        return not self.judged(Verdict.IMPOSSIBLE)


class Judge:
    """It knows what play can do to one world, or to an earlier save, and holds saves against that."""

    def __init__(self, world: World) -> None:
        self._world, self._boards = world, [Powers(board) for board in world.boards]
        self._start = world.current_board if 0 <= world.current_board < len(world.boards) else TITLE_BOARD
        self._elsewhere, self._routes = Elsewhere.of(self._boards), Routes(self._boards, self._start)

    def progress_of(self, save: World) -> Progress:
        world, olds = self._world, self._boards
        if stranger := _why_another_world(world, save):
            return Progress(findings=[Finding(Verdict.IMPOSSIBLE, None, stranger)])
        displaced = _displaced_boards(world, save)
        news = [old if n in displaced else _contents_of(old, save.boards[n]) for n, old in enumerate(olds)]
        progress, played = Progress(findings=list(_identity(world, save, displaced))), []
        for number, (old, new) in enumerate(zip(olds, news, strict=True)):
            was_entered = number in (self._start, save.current_board) or _player_came(number, old, new)
            # The title board runs before play starts, with no player on it.
            has_changed = new is not old and number != TITLE_BOARD and not new.board.damage
            visited = was_entered or (has_changed and not shows_no_visit(old, new))
            progress.boards.append(deeds_on(number, old, old if new.board.damage else new, visited))
            can_have_run = old.can_run_unseen and (number == TITLE_BOARD or starts_at_a_way_out(old))
            if visited or new is not old or can_have_run:
                played.append(Played(old, new))
            if new is not old:
                progress.findings += audit_board(number, old, new, self._elsewhere)
            if (was_entered or has_changed) and not new.board.damage and not old.doubt:
                progress.findings += self._routes.audit(number, new, was_entered)
        progress.findings += audit_world(world, save, olds, played)
        _note_flags(progress.boards, olds, [flag for flag in save.flags if flag and flag not in world.flags])
        if progress.findings and any(overruns_the_buffer(new.board) for old, new in played if new is not old):
            progress.findings = [_after_overrun(finding, news) for finding in progress.findings]
        return progress


def progress_of(world: World, save: World) -> Progress:
    """Compare a save with the world, or the earlier save, that it is said to come from."""
    return Judge(world).progress_of(save)


def _player_came(number: int, old: Powers, new: Contents) -> bool:
    if new.board.damage:
        return False
    if number == TITLE_BOARD and old.title_moves_the_player:
        # Super ZZT's introduction enters the board too, where the player stands.
        return new.entry not in (old.entry, old.player_spot)
    return (old.player_spot, old.entry) != (new.player_spot, new.entry)


def _why_another_world(world: World, save: World) -> str:
    if layout_of(world) is not layout_of(save):
        return f"it is a game of {layout_of(save).name}, and the world is for {layout_of(world).name}"
    ours, theirs = world.boards.titles(), save.boards.titles()
    shared = sum(title in theirs for title in ours[1:])
    if world.name.upper() != save.name.upper() and 2 * shared < len(ours):
        return f'it is of another world, "{save.name}", which has {counted(len(theirs), "board")}'
    return ""


def _displaced_boards(world: World, save: World) -> dict[int, int | None]:
    """Map the boards that are out of place to their numbers in the save, or to None if it lacks them."""
    ours, theirs = world.boards.titles(), save.boards.titles()
    pairs = match_boards(world, save) if ours != theirs else {}
    suspects = (number for number, title in enumerate(ours) if theirs[number : number + 1] != [title])
    return {number: pairs.get(number) for number in suspects if pairs.get(number) != number}


def _identity(world: World, save: World, displaced: dict[int, int | None]) -> Iterator[Finding]:
    def impossible(what: str, board: int | None = None) -> Finding:
        return Finding(Verdict.IMPOSSIBLE, board, what)

    if world.name != save.name:
        yield impossible(f'it names its world "{save.name}", not "{world.name}"')
    if len(world.boards) != len(save.boards):
        yield impossible(
            f"it has {counted(len(save.boards), 'board')}, and the world has {len(world.boards)}"
        )
    for number in (number for number, place in displaced.items() if place is None):
        yield impossible("the save does not have this board", number)
    if moved := [number for number, place in displaced.items() if place is not None]:
        yield impossible(f"these boards have other numbers, and are not compared: {listed(moved)}")
    if save.current_board != world.current_board and not 0 <= save.current_board < len(save.boards):
        yield impossible(f"it was saved on board {save.current_board}, which it does not have")


def _meaning(stat: Stat) -> Stat:
    return replace(stat, address=0, unused=b"", program=b"", bound_to=0)


def _contents_of(old: Powers, board: Board) -> Contents:
    """Return `old` itself if the save's board is the same, but for junk and the player's own tile."""
    if (old.board, old.board.damage) == (board, board.damage):
        return old
    new = Contents(board)
    spots = (spot for spot in spots_that_differ(old, new) if spot != old.player_spot)
    is_same = (
        (old.board.title, old.board.damage, old.programs) == (new.board.title, new.board.damage, new.programs)
        and replace(new.settings, unused=old.settings.unused) == old.settings
        and list(map(_meaning, old.stats)) == list(map(_meaning, new.stats))
        and all(old.board[spot] == new.board[spot] for spot in spots)
    )
    return old if is_same else new


def _note_flags(boards: Sequence[Deeds], olds: Sequence[Powers], flags: Sequence[str]) -> None:
    for deeds, old in zip(boards, olds, strict=False):
        if deeds.visited or deeds.board == TITLE_BOARD:
            deeds.flags = [flag for flag in flags if flag in old.script.sets]


def _after_overrun(finding: Finding, boards: Sequence[Contents]) -> Finding:
    """Packing too large a board overwrites those that lie first in the original's memory."""
    if finding.board is None or not (finding.board == TITLE_BOARD or boards[finding.board].board.damage):
        return finding
    what = f"{finding.what} (but a board is too large for the original, which then overwrites others)"
    return finding._replace(verdict=Verdict.UNJUDGED, what=what)
