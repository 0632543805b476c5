"""Centipedes. Only the head's tick moves the chain, and it gathers its segments as it goes."""

from __future__ import annotations

from zztpp.tiles.arithmetic import sign, wrap16
from zztpp.tiles.directions import IDLE, Direction
from zztpp.zzt.display.drawing import BLANK, DARK_COLOUR, DARK_GLYPH, DARKNESS, redraw
from zztpp.zzt.engine.combat import attack
from zztpp.zzt.engine.stats import move_stat
from zztpp.zzt.engine.steering import random_direction
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import FOREGROUND, Kind
from zztpp.zzt.state.stat import NO_LINK, Stat

from .projectiles import run_into

SEGMENT_ID = Kind.SEGMENT
"""A global is quicker to read than a member of a class."""
ORPHAN = -2
"""QUIRK(orphan_marker): this is the leader of a segment that has had one turn without any. A head that was
promoted from such a segment keeps it, and so it shows in saves as 0xFFFE."""


def segment(game: GameState, stat: Stat) -> None:
    """A segment that has no leader for two turns becomes a head."""
    if stat.leader >= 0:
        return
    if stat.leader == NO_LINK:
        stat.leader = ORPHAN
    else:
        # QUIRK(promotion_is_not_drawn): it looks like a segment until it moves.
        game.board.set_element(stat.x, stat.y, Kind.HEAD)


def head(game: GameState, stat: Stat) -> None:
    game.board.may_have_links = True
    walkable = game.elements.walkable
    _steer(game, stat)
    ahead = move_stat(game, stat, stat.x + stat.step_x, stat.y + stat.step_y, walkable)
    if ahead is not None and ahead != Kind.PLAYER:
        stat.step_x, stat.step_y = _way_round(game, stat)
        if not stat.step_x and not stat.step_y:
            _reverse(game, stat)
            return
        ahead = move_stat(game, stat, stat.x + stat.step_x, stat.y + stat.step_y, walkable)
    if ahead is None:
        _pull_chain(game, stat)
    else:
        _bite(game, stat, stat.x + stat.step_x, stat.y + stat.step_y)


def _steer(game: GameState, stat: Stat) -> None:
    """Turn toward a player who is in line, by the intelligence in p1, or at random, by the deviance in p2."""
    player, random = game.board.player, game.random
    if stat.x == player.x and random.roll(10) < stat.p1:
        stat.step_x, stat.step_y = 0, sign(player.y - stat.y)
    elif stat.y == player.y and random.roll(10) < stat.p1:
        stat.step_x, stat.step_y = sign(player.x - stat.x), 0
    elif random.roll(10) * 4 < stat.p2 or (not stat.step_x and not stat.step_y):
        stat.step_x, stat.step_y = random_direction(game)


def _way_round(game: GameState, stat: Stat) -> Direction:
    """Try one side, the other side, and the way back. Both draws are made, though only one can matter."""
    board, walkable = game.board, game.elements.walkable
    dx = stat.step_y if game.random.roll(2) else -stat.step_y
    dy = stat.step_x if game.random.roll(2) else -stat.step_x
    for way_x, way_y in ((dx, dy), (-dx, -dy), (-stat.step_x, -stat.step_y)):
        element = board.element_at(stat.x + way_x, stat.y + way_y)
        if walkable[element] or element == Kind.PLAYER:
            return wrap16(way_x), wrap16(way_y)
    return IDLE


def _reverse(game: GameState, link: Stat) -> None:
    """Make head and tail change places. Nothing moves and nothing is redrawn."""
    board = game.board
    board.set_element(link.x, link.y, Kind.SEGMENT)
    link.leader = NO_LINK
    for _ in board.longest_chain:
        if link.follower <= 0 or not (follower := board.slot(link.follower)):
            break
        link.follower, link.leader = link.leader, link.follower
        link = follower
    link.follower = link.leader
    # QUIRK(reversed_head_keeps_its_leader): the new head's two links both name the segment behind it.
    if not game.ruleset.quirks.reversed_head_keeps_its_leader:
        link.leader = NO_LINK
    board.set_element(link.x, link.y, Kind.HEAD)


def _bite(game: GameState, stat: Stat, x: int, y: int) -> None:
    """Attack the player, which kills the head, and make its follower the new head."""
    heir = game.board.slot(stat.follower)
    # QUIRK(player_can_inherit_a_head): a follower of 0 is taken at its word, and that is the player.
    if heir and (heir.index > 0 or game.ruleset.quirks.player_can_inherit_a_head):
        game.board.set_element(heir.x, heir.y, Kind.HEAD)
        heir.step_x, heir.step_y = stat.step_x, stat.step_y
        redraw(game, heir.x, heir.y)
    attack(game, stat, x, y)


def _pull_chain(game: GameState, link: Stat) -> None:
    """Move each follower to the tile that the link before it has left."""
    pulled = 0
    if link.follower > 0 and game.elements.plain_glyph[SEGMENT_ID]:
        link, pulled = _pull_over_bare_ground(game, link)
    if link.follower < 0 and not _may_adopt(game, link):
        return
    board = game.board
    # QUIRK(followers_need_no_segment_tile): whatever stat a link names is dragged along.
    drags_anything = game.ruleset.quirks.followers_need_no_segment_tile
    for _ in board.longest_chain[pulled:]:
        x, y = link.x - link.step_x, link.y - link.step_y
        if link.follower < 0 and _may_adopt(game, link):
            _adopt(game, link, x, y)
        if link.follower < 0 or link.follower >= len(board.stats.slots):
            return
        follower = board.stats.slots[link.follower]
        if follower.index and (drags_anything or board.element_at(follower.x, follower.y) == Kind.SEGMENT):
            follower.leader, follower.p1, follower.p2 = link.index, link.p1, link.p2
            dx, dy = x - follower.x, y - follower.y
            if dx * dx + dy * dy > 2:  # Only a long step can need wrapping, which is slow.
                dx, dy = wrap16(dx), wrap16(dy)
            follower.step_x, follower.step_y = dx, dy
            move_stat(game, follower, x, y)
        link = follower
    game.note("A centipede's links form a ring.")
    link.follower = NO_LINK


def _pull_over_bare_ground(game: GameState, link: Stat) -> tuple[Stat, int]:
    """Do `_pull_chain`'s work for as long as it is plain. Return the last link that moved, and their count.

    Each segment fills the gap that the one before has left, so only the last gap needs to be emptied.
    """
    cells, places, elements, colours, glyphs, shown = game.planes
    board = game.board
    x = link.x - link.step_x
    y = link.y - link.step_y
    try:
        gap = cells[x][y]
    except KeyError:
        return link, 0
    is_dark = board.settings.dark
    glyph = DARK_GLYPH if is_dark else game.elements.glyph[SEGMENT_ID]
    if elements[gap] or places[gap] < 0 or (is_dark and game.world.torch_ticks > 0):
        return link, 0
    slots, stat_cells = board.stats.slots, board.stats.cells
    gap_colour = colours[gap]
    for pulled in board.longest_chain:  # noqa: B007 (it is read after the loop)
        if link.follower <= 0:
            break
        try:
            follower = slots[link.follower]
            source = follower.cell
            if elements[source] != SEGMENT_ID or places[source] < 0:
                break
        except IndexError:
            break
        if follower.under_element or source == gap:
            break
        follower.leader = link.index
        follower.p1 = link.p1
        follower.p2 = link.p2
        follower.step_x = x - follower.x
        follower.step_y = y - follower.y
        x, follower.x = follower.x, x
        y, follower.y = follower.y, y
        follower.cell = stat_cells[follower.index] = gap
        follower.under_colour, gap_colour = gap_colour, follower.under_colour
        elements[gap] = SEGMENT_ID
        colours[gap] = colour = colours[source] & FOREGROUND
        at = places[gap]
        glyphs[at] = glyph
        shown[at] = DARK_COLOUR if is_dark else colour
        link, gap = follower, source
    else:
        pulled = len(board.longest_chain)
    if pulled:
        elements[gap], colours[gap] = Kind.EMPTY, gap_colour
        at = places[gap]
        glyphs[at], shown[at] = DARKNESS if is_dark else BLANK
    return link, pulled


def _may_adopt(game: GameState, link: Stat) -> bool:
    """Every tail looks round on every move, so this quickly rules out that `_adopt` would find a segment."""
    cells, elements = game.viewport.cells, game.board.elements
    dx, dy = link.step_x, link.step_y
    x, y = link.x - dx, link.y - dy
    try:
        return (
            elements[cells[x - dx][y - dy]] == SEGMENT_ID
            or elements[cells[x - dy][y - dx]] == SEGMENT_ID
            or elements[cells[x + dy][y + dx]] == SEGMENT_ID
        )
    except KeyError:
        return True


def _adopt(game: GameState, link: Stat, x: int, y: int) -> None:
    """Take on a leaderless segment from behind or beside the tile that the link has just left."""
    board, dx, dy = game.board, link.step_x, link.step_y
    for column, row in ((x - dx, y - dy), (x - dy, y - dx), (x + dy, y + dx)):
        if board.element_at(column, row) == Kind.SEGMENT and (stray := board.stat_at(column, row)).leader < 0:
            link.follower = stray.index
            return


HEAD = Element(Kind.HEAD, "Head", 233, cycle=2, destructible=True, score=1, tick=head, touch=run_into)
SEGMENT = Element(
    Kind.SEGMENT, "Segment", 79, cycle=2, destructible=True, score=3, tick=segment, touch=run_into
)
