"""Putting passages, machines, the player, foes and finds on the boards of an export."""

from __future__ import annotations

from collections import defaultdict
from string import ascii_uppercase

from zztpp.formats import Stat, Tile
from zztpp.fortress import bodies
from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.prose import capital
from zztpp.fortress.site.automatons.stands import body_of, is_stand, name_of, stand_of, stands
from zztpp.fortress.site.buildings.levers import LEVER
from zztpp.fortress.site.creatures.shooting import bolts_of
from zztpp.fortress.site.entities import Building, Creature, Item
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.scene import Scene
from zztpp.oop.host import HALTED
from zztpp.zzt.state.kinds import Kind

from . import programs
from .automatons import for_zzt
from .boards import GREY, PLAYER, Boards
from .plan import BoardKey, Place
from .story import Story

JOURNAL_BYTES = 12_000
"""Journals tend to lie together, and a board holds 20,000 bytes in all."""
MOST_FLAGS = 10
PASSAGE_COLOURS = [back << 4 | fore for fore in range(15, 7, -1) for back in (1, 2, 3, 4, 5, 6, 7, 0)]
WHITE = 0x0F
LEVER_GLYPH = 149
SHUT_GATE_GLYPH = 206
OPEN_GATE_GLYPH = 239
CREATURE_CYCLES = {Kind.TIGER: 2, Kind.RUFFIAN: 1, Kind.BEAR: 3}


def add_passages(boards: Boards) -> None:
    """Make a pair of passages for each climb. One that leads up is on the left of its tile."""
    plan = boards.plan
    # A traveller comes out at the passage of the same colour, so a board may have only one of each.
    colours_used: dict[BoardKey, set[int]] = defaultdict(set)
    for one, other in plan.passages:
        taken = colours_used[plan.key(one)] | colours_used[plan.key(other)]
        colour = next((colour for colour in PASSAGE_COLOURS if colour not in taken), None)
        if colour is None:
            boards.left_out["stair"] += 1
            continue
        for cell, far_end in ((one, other), (other, one)):
            colours_used[plan.key(cell)].add(colour)
            left, top = plan.corner(cell)
            place = (left, top) if far_end > cell else (left + 2, top)
            stat = Stat(p3=plan.numbers[plan.key(far_end)])
            boards.add("stair", cell, Tile(Kind.PASSAGE, colour), stat, place)


def add_machines(boards: Boards) -> None:
    """Make objects of the levers and gates. A lever sets a flag, for which its gates are waiting."""
    built = [building for building in boards.scene.buildings.values() if building.built]
    elements = boards.ground.elements
    levers = list(boards.scene.buildings.built(LEVER.name))
    shut_gates = [b for b in built if elements[b.cell] in (terrain.SHUT_GATE, terrain.LOCKED_DOOR)]
    flags = _assign_flags(boards, levers, shut_gates)
    for lever in levers:
        linked = filter(None, map(boards.scene.buildings.get, lever.state.links))
        listeners = [name_of(one) for one in linked if is_stand(boards.scene, one) and name_of(one)]
        program = programs.lever(flags.get(lever.id), listeners)
        _add_object(boards, lever, boards.plan.corner(lever.cell), LEVER_GLYPH, program)
    for gate in shut_gates:
        openers = [lever for lever in levers if lever.id in flags and gate.id in lever.state.links]
        _add_shut_gate(boards, gate, [flags[lever.id] for lever in openers])
    for gate in built:
        if elements[gate.cell] == terrain.OPEN_GATE:
            _add_object(boards, gate, boards.plan.corner(gate.cell), OPEN_GATE_GLYPH, programs.open_gate())


def _assign_flags(boards: Boards, levers: list[Building], shut_gates: list[Building]) -> dict[int, str]:
    """Give a flag to each lever that the player can use, while flags last. Return them by the lever's id."""
    reached = boards.plan.reached
    gates_in_reach = {gate.id for gate in shut_gates if gate.cell in reached}
    useful = [lever for lever in levers if lever.cell in reached and gates_in_reach & set(lever.state.links)]
    if len(useful) > MOST_FLAGS:
        boards.left_out["lever's link"] += len(useful) - MOST_FLAGS
    return {lever.id: f"LEVER{ascii_uppercase[number]}" for number, lever in enumerate(useful[:MOST_FLAGS])}


def _add_shut_gate(boards: Boards, gate: Building, flags: list[str]) -> None:
    """Put a gate in the middle of its tile, with a wall in each top corner so that it cannot be passed."""
    left, top = boards.plan.corner(gate.cell)
    program = programs.shut_gate(gate.name or gate.kind.title(), flags)
    if _add_object(boards, gate, (left + 1, top + 1), SHUT_GATE_GLYPH, program):
        board = boards.by_key[boards.plan.key(gate.cell)]
        for corner in ((left, top), (left + 2, top)):
            if board[corner].element != Kind.PASSAGE:
                board[corner] = Tile(Kind.NORMAL, GREY)


def _add_object(boards: Boards, building: Building, place: Place, glyph: int, program: bytes) -> bool:
    """Add a building as an object. If a passage has its place, it goes in the other top corner."""
    board = boards.board_of(building.cell)
    x, y = place
    if board and board[place].element == Kind.PASSAGE:
        x += 2
    stat = Stat(cycle=3, p1=glyph, program=program)
    return boards.add(building.kind, building.cell, Tile(Kind.OBJECT, WHITE), stat, (x, y))


def add_automatons(boards: Boards) -> None:
    """Make an object of each automaton that works. It starts its program from the top, where it stands."""
    scene = boards.scene
    for stand in stands(scene):
        if body := body_of(scene, stand):
            program = for_zzt(stand.state.source, stand.name, is_loaded=bolts_of(scene, body) > 0)
            stat = Stat(cycle=3, p1=stand.state.glyph, program=program)
            stat.position, stat.p2 = (HALTED, 1) if stand.state.stopped else (0, 0)
            colour = COLOURS[scene.raws.creatures[body.species].colour]
            boards.add(stand.kind, body.cell, Tile(Kind.OBJECT, colour), stat)


def add_players(boards: Boards) -> None:
    """Put a player on every board, as ZZT needs. On the first board, it is at the entrance."""
    plan = boards.plan
    for key, board in boards.by_key.items():
        tiles = list(plan.tiles(key))
        choices = [plan.start, *tiles] if plan.key(plan.start) == key else tiles
        cell = next((cell for cell in choices if cell in plan.reached), None)
        left, top = plan.corner(cell or tiles[0])
        free_place = boards.free_place_near(board, cell) if cell else None
        place = free_place or (left + 1, top + 1)
        board.stats[0].x, board.stats[0].y = place
        board.settings.entry_x, board.settings.entry_y = place
        board[place] = PLAYER


def add_journals(boards: Boards, story: Story) -> None:
    """Every journal has its figures. The latest have their diary pages too, and the last counts as a tale."""
    journals = sorted(boards.scene.items.of_kind("journal"), key=lambda journal: -journal.made)
    room = JOURNAL_BYTES - sum(
        len(line) for journal in journals for line in (journal.label, *journal.entries)
    )
    for journal in journals:
        room -= sum(map(len, journal.notes))
        diary = [line for note in journal.notes for line in (note, "")] if room >= 0 else []
        lines, is_last = [capital(journal.label), "", *diary, *journal.entries], journal is journals[0]
        stat, cell = Stat(cycle=1, program=programs.journal(lines, is_last)), _cell_of(boards.scene, journal)
        if boards.add("journal", cell, Tile(Kind.SCROLL, WHITE), stat) and is_last:
            story.count(cell)


def add_foes(boards: Boards) -> None:
    """Make a ZZT creature of each foe that has been seen."""
    scene = boards.scene
    for foe in scene.creatures.sides["foe"].values():
        if not scene.ground.marks[foe.cell] & terrain.HIDDEN and not stand_of(scene, foe):
            element = _element_for(scene, foe)
            tile = Tile(element, COLOURS[scene.raws.creatures[foe.species].colour])
            boards.add("creature", foe.cell, tile, Stat(cycle=CREATURE_CYCLES[element], p1=4, p2=4))


def _element_for(scene: Scene, foe: Creature) -> int:
    """Dragons and named foes become tigers, others with hands become ruffians, and the rest bears."""
    if foe.name or scene.raws.creatures[foe.species].role == "dragon":
        return Kind.TIGER
    return Kind.RUFFIAN if bodies.working(foe.parts, "grasp") else Kind.BEAR


def add_goblets(boards: Boards) -> int:
    """Make a gem of each goblet, and return how many there was room for."""
    scene, gems = boards.scene, 0
    for goblet in scene.items.of_kind("goblet"):
        colour = COLOURS[scene.raws.all_materials[goblet.material].colour]
        gems += boards.add("goblet", _cell_of(scene, goblet), Tile(Kind.GEM, colour))
    return gems


def _cell_of(scene: Scene, item: Item) -> int:
    """Return where an item lies, or where its carrier stands. It is 0 if the item is nowhere."""
    return item.cell or next((c.cell for c in scene.creatures.values() if item.id in c.carried), 0)
