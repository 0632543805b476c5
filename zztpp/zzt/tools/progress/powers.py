"""What play can do to one board of a world. Where the rules leave any room, the answer is that it can.

The names in brackets are the quirks that make it so.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from zztpp.formats import Board, Stat, Tile, layout_of
from zztpp.formats.board import packed_size
from zztpp.oop.messages import GROUPS
from zztpp.oop.program import RESTART, Program
from zztpp.tiles.directions import SIDES
from zztpp.zzt.state.kinds import FOREGROUND, Kind, white_on
from zztpp.zzt.super.elements.terrain import FLOWS
from zztpp.zzt.super.kinds import SuperKind
from zztpp.zzt.tools.tile_masks import spots_with

from .contents import Contents, Spot
from .scripts import Script, script_of, together

CENTIPEDE = Kind.HEAD, Kind.SEGMENT
CONVEYORS = Kind.CLOCKWISE, Kind.COUNTER
SLIDERS = Kind.SLIDER_NS, Kind.SLIDER_EW
_ROAMERS = Kind.SHARK, Kind.SLIME, Kind.PUSHER
"""These move by themselves, as does whatever has a stat and can be destroyed."""
_STEPPERS = Kind.OBJECT, Kind.PUSHER, Kind.BLINK_WALL, Kind.RUFFIAN, *CENTIPEDE
_USED_UP = Kind.TORCH, Kind.DOOR, Kind.ENERGIZER, Kind.FOREST, Kind.BREAKABLE, Kind.SLIME, Kind.MESSAGE_TIMER
"""Play takes these away, though they can be neither destroyed nor pushed."""


class Powers(Contents):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.scripts = [script_of(program, self.ruleset.language.dialect) for program in self.programs]
        self.script = together(self.scripts)
        """This is what all the board's programs can do between them."""
        self.kinds_ever = set(self.counts) | {phrase.kind for phrase in self.script.makes}
        """These elements are on the board, or its programs can make them."""

    def has(self, *kinds: int) -> bool:
        return not self.kinds_ever.isdisjoint(kinds)

    def _is_word(self, kind: int, word: str) -> bool:
        """Tell whether an id that only Super ZZT has means that element in this game."""
        return self.elements[kind].word == word

    # Programs

    def script_for(self, index: int) -> Script:
        """Return what a stat can do, with its own program or with any that it can bind to."""
        return self.script if self.scripts[index].binds else self.scripts[index]

    def can_be_bound_to(self, program: bytes) -> bool:
        return not self.script.binds.isdisjoint((*GROUPS, Program(program).name))

    @cached_property
    def can_run_unseen(self) -> bool:
        """A program here can run, and yet leave the board as it was."""
        running = ((stat, text) for stat, text in zip(self.stats, self.programs, strict=True) if text)
        can_return = any(stat.position or RESTART.encode() in text.upper() for stat, text in running)
        return can_return or self.has(Kind.DUPLICATOR) or bool(self.script.binds)

    # Stats

    def _can_be_crushed(self, index: int) -> bool:
        """A stat that stands on no creature can still come to, if it is pushable or can be walked on."""
        element = self.elements[self.kinds[index]]
        return element.destructible or element.pushable or element.walkable

    def _can_go_in_mid_turn(self, index: int) -> bool:
        """Tell whether a stat can be removed in any way while another one acts."""
        kind = self.kinds[index]
        is_frail = self._can_be_crushed(index) or kind in _USED_UP or self._is_word(kind, "STONE")
        return is_frail or kind in self.script.changes or self.script.uses("PUT")

    @cached_property
    def unsteady(self) -> set[int]:
        """Another stat's rule can move, alter or remove these.

        When a rule removes an earlier stat, the rest of it falls on a later one (rules_follow_the_slot).
        """
        found = set[int]()
        after_crushable = after_frail = after_timer = after_remover = after_slip = False
        for index, stat in enumerate(self.stats[1:], start=1):
            # A stat that slides into an object's slot takes a step (dead_object_walks_its_successor).
            if after_slip or (after_remover and (stat.step_x or stat.step_y)):
                found.add(index)
            kind, script = self.kinds[index], self.script_for(index)
            crushes = script.uses("GO") or kind in (Kind.BLINK_WALL, self.elements.star)
            # Super ZZT's objects push as they walk.
            crushes = crushes or (kind == Kind.OBJECT and bool(stat.step_x or stat.step_y))
            after_slip |= after_crushable and crushes
            after_slip |= after_frail and kind in (Kind.DUPLICATOR, Kind.SCROLL)
            after_slip |= after_timer and script.uses("DIE", "BECOME")  # Its last words remove the timer.
            after_crushable |= self._can_be_crushed(index)
            after_frail |= self._can_go_in_mid_turn(index)
            after_timer |= kind == Kind.MESSAGE_TIMER
            after_remover |= after_timer or script.uses("DIE", "BECOME", "PUT", "CHANGE", "SHOOT")
        return found

    def can_move(self, index: int) -> bool:
        stat, kind = self.stats[index], self.kinds[index]
        walks = kind == Kind.OBJECT and bool(stat.step_x or stat.step_y)
        is_shared = len(self.stats_at.get((stat.x, stat.y), ())) > 1
        moves_itself = walks or self.script_for(index).uses("GO")
        return moves_itself or is_shared or index in self.unsteady or self.is_loose(kind)

    def is_loose(self, kind: int) -> bool:
        """Tell whether every tile of this element can end up somewhere else."""
        element = self.elements[kind]
        # The player carries the ground from one place to another (unpausing_forgets_the_floor).
        if element.pushable or element.walkable or kind in (*SLIDERS, *_ROAMERS, self.elements.star):
            return True
        # A player who is sent back in mid-step carries off the passage (reentry_leaves_no_player_tile).
        is_carried = kind == Kind.PASSAGE and bool(self.settings.reenter)
        return is_carried or (element.destructible and element.cycle is not None)

    @cached_property
    def has_clones(self) -> bool:
        """Another stat can come to stand on a player tile (clones_run_the_player, conveyor_swaps_stats)."""
        made = any(phrase.kind == Kind.PLAYER for phrase in self.script.makes)
        is_elsewhere = self.kinds[:1] != [Kind.PLAYER] and self.counts[Kind.PLAYER] > 0
        return made or is_elsewhere or self.counts[Kind.PLAYER] > 1 or self.has(*CONVEYORS)

    @cached_property
    def shuffles_tiles(self) -> bool:
        """The player can carry off any tile, as when a blink wall shoves them onto it (ray_shoves_east)."""
        flows = any(self.has(kind) and self.elements.walkable[kind] for kind in FLOWS)
        return flows or self.has(Kind.BLINK_WALL) or (self.has_clones and bool(self.settings.reenter))

    @property
    def title_moves_the_player(self) -> bool:
        """If this is the title board, what stands in for the player there can be moved before play."""
        return self.elements.pushable[Kind.MONITOR] or self.has_clones or bool(self.tile_doubt)

    # Tiles

    @cached_property
    def copied(self) -> set[int]:
        """A duplicator can copy these elements."""
        if not self.has(Kind.DUPLICATOR):
            return set()
        placed = [index for index, kind in enumerate(self.kinds) if kind == Kind.DUPLICATOR]
        can_slip = any(map(self._can_go_in_mid_turn, range(1, max(placed, default=0))))
        made = {phrase.kind for phrase in self.script.makes}
        if can_slip or self.shuffles_tiles or Kind.DUPLICATOR in made or any(map(self.can_move, placed)):
            return self.kinds_ever | {Kind.EDGE}
        kinds = made | set(filter(self.is_loose, self.kinds_ever))
        kinds |= {kind for index, kind in enumerate(self.kinds) if self.can_move(index)}
        for stat in (self.stats[index] for index in placed):
            source = stat.x + stat.step_x, stat.y + stat.step_y
            kinds |= (
                {t.element for t in self.pile_at(source)} if self.board.has_place(*source) else {Kind.EDGE}
            )
        return self.kinds_ever | {Kind.EDGE} if Kind.DUPLICATOR in kinds else kinds

    @cached_property
    def made(self) -> set[int]:
        """Play can make any number of these elements, anywhere and in any colour."""
        table = self.elements
        made = {Kind.EMPTY, Kind.PLAYER, Kind.MONITOR, table.bullet}
        made |= {p.kind for p in self.script.makes if not p.colour or table[p.kind].colour is not None}
        if self.has(Kind.BOMB, Kind.SLIME):
            made.add(Kind.BREAKABLE)
        if self.has(Kind.SLIME):
            made.add(Kind.SLIME)
        if self.has(Kind.BLINK_WALL):
            made |= {table.ray_east_west, table.ray_north_south}
        if self.has(Kind.TIGER, Kind.SPINNING_GUN) or self.script.uses("THROWSTAR"):
            made.add(table.star)
        if self._is_word(SuperKind.FLOOR, "FLOOR") and self.has(SuperKind.FLOOR, Kind.FOREST):
            made.add(SuperKind.FLOOR)
        if not self.ruleset.quirks.unpausing_forgets_the_floor:
            # A passage lays the player's ground down again each time that it leads here.
            made |= {kind for kind in self.kinds_ever if table.walkable[kind]}
        return made

    @cached_property
    def made_in_colour(self) -> set[Tile]:
        """Play can make any number of these tiles too."""
        tiles = {tile for tile in self.tiles if tile.element in self.copied}
        if Kind.EDGE in self.copied:
            tiles.add(Tile(Kind.EDGE))
        for kind, colour in self.script.makes:
            if colour:
                tiles.add(Tile(kind, white_on(colour) if self.elements[kind].colours_background else colour))
        return tiles

    def is_endless(self, kind: int) -> bool:
        is_made = kind in self.made or any(tile.element == kind for tile in self.made_in_colour)
        return is_made or bool(self.tile_doubt)

    def sort_of(self, tile: Tile) -> Tile:
        """Return what stays the same about a tile, whatever play does to it short of replacing it."""
        kind, table = tile.element, self.elements
        if kind in CENTIPEDE:
            return Tile(Kind.HEAD, tile.colour & FOREGROUND)
        # These change colour by themselves. The player's own colours rub off on a passage or the entry point.
        shimmers = kind in (Kind.SCROLL, Kind.EDGE, table.star) or self._is_word(kind, "STONE")
        is_stood_on = kind == Kind.PASSAGE or (self.settings.reenter and self.is_loose(kind))
        # A conveyor can give the player's stat another's tile (conveyor_swaps_stats).
        is_swapped = table.pushable[kind] and table.needs_stat[kind] and self.has(*CONVEYORS)
        if shimmers or is_stood_on or is_swapped:
            return Tile(kind)
        keeps_background = kind >= table.first_text or table[kind].colours_background
        return tile if keeps_background else Tile(kind, tile.colour & FOREGROUND)

    def can_remove(self, spot: Spot, kind: int) -> bool:
        """Tell whether a tile that stays where it is can be taken away without a cheat."""
        table = self.elements
        if table.destructible[kind] or kind in (*_USED_UP, table.ray_east_west, table.ray_north_south):
            return True
        # A player who arrives through a passage, and leaves before taking a step, overwrites it.
        if kind == Kind.PASSAGE or self._is_word(kind, "STONE") or spot in (self.player_spot, self.entry):
            return True
        changes = self.script.changes
        if kind in changes or (kind == Kind.INVISIBLE and Kind.NORMAL in changes):
            return True
        here = self.stats_at.get(spot, ())
        if any(self.script_for(index).uses("DIE", "BECOME") or self.can_move(index) for index in here):
            return True
        return self.put_spots is None or spot in self.put_spots

    @cached_property
    def put_spots(self) -> set[Spot] | None:
        """A #put can land on these spots. None means anywhere."""
        putters = [index for index in range(len(self.stats)) if self.script_for(index).uses("PUT")]
        if any(self.can_move(i) or self.kinds[i] in self.copied or self._has_odd_step(i) for i in putters):
            return None
        # A push that crushes a stat hands the #put on to the next one (rules_follow_the_slot).
        if any(map(self._can_be_crushed, range(1, max(putters, default=0)))):
            return None
        return {(self.stats[i].x + dx, self.stats[i].y + dy) for i in putters for dx, dy in SIDES}

    def _has_odd_step(self, index: int) -> bool:
        return abs(self.stats[index].step_x) + abs(self.stats[index].step_y) > 1

    @cached_property
    def has_odd_steps(self) -> bool:
        """Something here takes a diagonal or a long step, and so can push the player past a wall."""
        return any(map(self._has_odd_step, range(1, len(self.stats))))

    # What cannot be foreseen. Each of these gives the reason, or nothing if there is no doubt.

    @cached_property
    def doubt(self) -> str:
        """Anything at all can happen to the board."""
        if self.board.damage:
            return "the world's board is damaged"
        if len(self.stats) > self.ruleset.stat_limit + 1:
            return "it has more stats than the game has room for"
        for index, stat in enumerate(self.stats):
            is_in_ring = stat.x <= self.board.width + 1 and stat.y <= self.board.height + 1
            is_astray = not (is_in_ring if index else self.board.has_place(stat.x, stat.y))
            if is_astray or self._steps_past_the_ring(index, stat):
                return "a stat there can reach past the board into memory"  # (tiles_beyond_the_ring)
        return ""

    def _steps_past_the_ring(self, index: int, stat: Stat) -> bool:
        if max(abs(stat.step_x), abs(stat.step_y)) <= 1:
            return False
        if self.kinds[index] in (*_STEPPERS, self.elements.bullet) or index in self.unsteady:
            return True
        # A duplicator reads ahead, writes behind, and pushes what is there further back.
        reached = ((stat.x + n * stat.step_x, stat.y + n * stat.step_y) for n in (1, -1, -2))
        return self.kinds[index] == Kind.DUPLICATOR and not all(self.board.has_place(*s) for s in reached)

    @cached_property
    def tile_doubt(self) -> str:
        """Anything can happen to its tiles and stats."""
        if self.doubt:
            return self.doubt
        if not self.copied.isdisjoint(CENTIPEDE) or any(self._stray_links()):
            return "a centipede there can drag other things along"  # (followers_need_no_segment_tile)
        if self.settings.reenter and not self.board.has_place(*self.entry):
            return "a hurt player can be sent off the board there"  # (edges_touch_the_neighbour)
        if self.has(*CONVEYORS) and (self.settings.reenter or self.shuffles_tiles):
            return "a conveyor there can meet a tile that has lost its stat"  # (stat_minus_one)
        carried = [k for k in self.counts if self.elements.pushable[k] and self.elements.needs_stat[k]]
        for kind in (Kind.SLIME, Kind.SCROLL, *(carried if self.has(*CONVEYORS) else ())):
            if any(spot not in self.stats_at for spot in spots_with(self.board, kind)):
                return "something there lacks its stat"  # (stat_minus_one)
        return ""

    def _stray_links(self) -> Iterator[bool]:
        for index, (stat, kind) in enumerate(zip(self.stats, self.kinds, strict=True)):
            if kind in CENTIPEDE and stat.follower >= 0:
                if stat.follower >= len(self.stats) or self.kinds[stat.follower] not in CENTIPEDE:
                    yield True
                else:
                    follower = self.stats[stat.follower]
                    yield abs(follower.x - stat.x) + abs(follower.y - stat.y) != 1
                    yield follower.leader >= 0 and follower.leader != index

    @cached_property
    def program_doubt(self) -> str:
        """The original can garble its programs."""
        if self.doubt:
            return self.doubt
        for index, (stat, owner) in enumerate(zip(self.stats, self.owners, strict=True)):
            if stat.bound_to >= max(index, 1):
                return "a stat there is bound to a later one"
            is_shared = self.owners.count(owner) > 1 or self.can_be_bound_to(self.programs[index])
            if self.scripts[index].binds and is_shared:
                return "a #bind there can free a program that is still in use"
        return ""


def overruns_the_buffer(board: Board) -> bool:
    """Tell whether the original writes over other boards when it packs this one."""
    return packed_size(board) > layout_of(board).largest_safe_board
