"""Tiny random worlds. Each has so few kinds of thing that little is possible, and they meet all the time."""

from zztpp.formats import Settings, Stat, Tile
from zztpp.formats.world import world_of
from zztpp.tiles.directions import SIDES
from zztpp.zzt.rulesets import ruleset_for
from zztpp.zzt.state.kinds import Kind

WIDTH, HEIGHT, BOARDS = 7, 5, 3
LINES = [
    "/rnd",
    "?seek",
    "/i",
    "#go_seek",
    "#try_rnd",
    "#walk_rnd",
    "#walk_n",
    "#die",
    "#end",
    "#shoot_rnd",
    "#throwstar_seek",
    "#zap_touch",
    "#restore_touch",
    "#zap_a:touch",
    "#zap_restart",
    "#bind_a",
    "#char_7",
    "#cycle_2",
    "#set_x",
    "#clear_x",
    "#give_score_5",
    "#lock",
    "#take_gems_1",
    "#become_KIND",
    "#put_rnd_KIND",
    "#put_e_red_KIND",
    "#change_KIND_KIND",
    "#all:touch",
    "#restart",
    "Hello",
]


def _program(random, lines):
    chosen = [random.choice(lines) for _ in range(random.randint(1, 4))]
    chosen.insert(random.randrange(len(chosen) + 1), random.choice([":touch", "#end\r:touch", ":thud"]))
    return "\r".join([f"@{random.choice('ab')}", *chosen, ""]).encode()


def _board(random, layout):
    table, board = ruleset_for(layout).elements, layout.board_record.blank()
    named = [element for element in table if element.word and element.id not in (Kind.EMPTY, Kind.MONITOR)]
    palette = random.sample(named, random.randint(1, 4))
    palette += [
        table[kind] for kind in (Kind.OBJECT, Kind.PASSAGE, Kind.LION, Kind.NORMAL) if random.random() < 0.5
    ]
    lines = [
        line.replace("_", " ")
        .replace("KIND", random.choice(palette).word, 1)
        .replace("KIND", random.choice(named).word)
        for line in random.sample(LINES, random.randint(1, 4))
    ]
    board.elements[:] = bytes([Kind.SOLID]) * len(board.elements)
    # The room lies in the north-west corner, or in one that faces it over the board's edge.
    left, top = random.choice([(1, 1), (board.width - WIDTH + 1, 1), (1, board.height - HEIGHT + 1)])
    spots = [(left + x, top + y) for x in range(WIDTH) for y in range(HEIGHT)]
    random.shuffle(spots)
    board[spots[0]], board.stats = (Kind.PLAYER, 0x1F), [Stat(*spots[0], cycle=1)]
    for spot in spots[1:]:
        element = random.choice(palette) if random.random() < 0.4 else table[Kind.EMPTY]
        board[spot] = Tile(element.id, random.choice([0x1F, 0x2A, 0x0C, 0x09]))
        if element.cycle is not None and element.id != Kind.EMPTY:
            stat = Stat(*spot, cycle=element.cycle, p1=random.randrange(4), p2=random.choice([0, 1, 8]))
            if element.id in (Kind.OBJECT, Kind.SCROLL):
                stat.program, stat.p2 = _program(random, lines), 0
            elif element.id == Kind.PASSAGE:
                stat.p3 = random.randrange(1, BOARDS)
            elif not element.score:
                stat.step_x, stat.step_y = random.choice(SIDES)
            board.stats.append(stat)
    exits = tuple(random.randrange(BOARDS) for _ in SIDES)
    board.settings = Settings(
        exits=exits, reenter=random.random() < 0.3, time_limit=random.choice([0, 0, 0, 2])
    )
    board.settings.entry_x, board.settings.entry_y = spots[0]
    return board


def crowded_world(random, layout):
    world = world_of([_board(random, layout) for _ in range(BOARDS)], layout)
    world.name, world.current_board, world.ammo = "CROWDED", 1, 50
    return world
