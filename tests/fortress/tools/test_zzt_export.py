import pytest

from tests.fortress.adventure.lives.ruins import dig
from tests.fortress.kit import at, conjure, erect, settled, started
from tests.fortress.tools.zzt_player import PASSABLE, STEPS, Player
from zztpp.editor.check import check_world
from zztpp.formats import build_world, parse_world
from zztpp.fortress.site.map.terrain import SHUT_GATE, STAIR
from zztpp.fortress.tools.zzt_export.export import export_zzt
from zztpp.zzt.state.kinds import Kind


def exported(fort):
    world, left_out = export_zzt(fort, "RUIN")
    world = parse_world(build_world(world))
    assert check_world(world) == []
    return world, left_out


def reachable(world):
    """By ZZT's own rules of edges and passages. A gate can be heaved open."""
    boards = list(world.boards)
    player = boards[world.current_board].stats[0]
    queue = [(world.current_board, player.x, player.y)]
    seen = set(queue)
    for number, x, y in queue:
        for exit_to, (dx, dy) in zip(boards[number].settings.exits, STEPS.values(), strict=False):
            inside = 1 <= x + dx <= 60 and 1 <= y + dy <= 25
            there = (number if inside else exit_to, (x + dx - 1) % 60 + 1, (y + dy - 1) % 25 + 1)
            tile = boards[there[0]][there[1:]]
            stat = (
                next((s for s in boards[there[0]].stats if (s.x, s.y) == there[1:]), None)
                if tile.element in (Kind.PASSAGE, Kind.OBJECT)
                else None
            )
            if tile.element == Kind.PASSAGE and there[0]:
                [partner] = [s for s in boards[stat.p3].stats if boards[stat.p3][s.x, s.y] == tile]
                there = stat.p3, partner.x, partner.y
            elif not there[0] or not (tile.element in PASSABLE or (stat and b"#die" in stat.program)):
                continue
            if there not in seen:
                seen.add(there)
                queue.append(there)
    return boards, seen


def count(boards, places, kind):
    return sum(boards[number][x, y].element == kind for number, x, y in places)


def test_a_ruin_has_every_level_goblet_journal_and_conqueror_in_reach():
    game = started()
    fort = game.game
    game.end_game()
    world, left_out = exported(fort)
    boards, places = reachable(world)
    kinds = [item.kind for item in fort.items.values()]
    assert not left_out and {number for number, _, _ in places} == set(range(1, len(boards)))
    assert {board.title.split("level ")[1].split()[0] for board in boards[1:]} >= {"0", "-1", "-4", "-7"}
    assert (count(boards, places, Kind.GEM), count(boards, places, Kind.SCROLL)) == (
        kinds.count("goblet"),
        kinds.count("journal"),
    )
    assert count(boards, places, Kind.RUFFIAN) == 5
    made = fort.colony.ledger.by_month("silver goblet")
    programs = b"".join(stat.program for board in boards for stat in board.stats)
    assert all(f" Made: {number} silver goblet\r".encode() in programs for number in made.values())


def test_a_huge_fortress_stays_inside_the_limits_and_says_what_is_left_out():
    _, fort = settled(blocks=3)
    dig(fort, (0, 0, 0), (2, 2, -5), STAIR)
    for dz in range(-5, -2):
        dig(fort, (-60, -30, dz), (-1, 50, dz))
    for journal in conjure(fort, "journal", "parchment", 200, at(fort, -3, 0, -3)):
        journal.label, journal.lines = "journal", {f"product {n}": n for n in range(20)}
    world, left_out = exported(fort)
    boards, places = reachable(world)
    assert len(build_world(world)) < 260_000 and {number for number, _, _ in places} == set(
        range(1, len(boards))
    )
    assert any("journals" in what for what in left_out)


@pytest.mark.parametrize("first", "#/?:@'!$")
def test_a_journals_text_stays_text_whatever_it_begins_with(first):
    _, fort = settled()
    [journal] = conjure(fort, "journal", "parchment")
    journal.label, journal.lines = f"{first}endgame " * 9 + "♪#endgame\n#endgame", {f"{first}die": 1}
    [program] = [
        stat.program
        for board in exported(fort)[0].boards
        for stat in board.stats
        if stat.program.startswith(b"@Journal")
    ]
    assert (
        all(line.startswith(b" ") for line in program.split(b"\r")[4:-1])
        and f"{first}endgame".encode() in program
    )


def test_a_lever_opens_its_gate_in_play():
    _, fort = settled()
    dig(fort, (-2, -1, 0), (3, 1, 0))
    lever, gate = erect(fort, "lever", 1, 0), erect(fort, "floodgate", 3, 0)
    fort.reshape(gate.cell, SHUT_GATE)
    lever.state.links = [gate.id]
    player = Player(exported(fort)[0])
    game = player.game
    assert 206 in [stat.p1 for stat in game.board.stats]
    player.touch(player.showing(b"@Lever"))
    assert "LEVERA" in game.world.flags and 206 not in [stat.p1 for stat in game.board.stats]
