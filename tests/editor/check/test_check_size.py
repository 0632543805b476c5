"""The indexes that keep the check's work in proportion to the world."""

from random import Random

from zztpp.editor.check import boards, check_world
from zztpp.editor.check.labels import Labels
from zztpp.formats import Board, BoardList, Stat, World
from zztpp.formats.records import owner_of
from zztpp.oop.program import Program
from zztpp.zzt.state.kinds import Kind


def test_the_index_of_labels_agrees_with_the_engine():
    random, answers = Random(1), []
    for _ in range(300):
        program = Program(bytes(random.choices(b"\r\r\r::'aAbB1_ @[^`{\x82", k=60)))
        labels = Labels([program])
        for label in ("A", "B", "AB", "A1", "1", "_", "é", "RESTART"):
            answers.append(any(program.find_label(label, mark) is not None for mark in b":'"))
            assert (label in labels) == answers[-1]
    assert 0.1 < sum(answers) / len(answers) < 0.9


def test_bindings_are_followed_as_the_engine_follows_them():
    random = Random(2)
    for _ in range(100):
        stats = [Stat(1, 1, bound_to=random.randrange(9)) for _ in range(8)]
        findings = boards.check_board(Board(stats=stats), 0)
        lost = [finding.stat for finding in findings if "leads to no program" in finding.message]
        assert lost == [index for index in range(8) if owner_of(stats, index) is None]


def test_a_board_is_searched_for_passages_once_however_many_lead_to_it(monkeypatch):
    world = World(boards=BoardList(Board(stats=[Stat(1, 1)]) for _ in range(10)))
    for board in world.boards:
        for target in range(10):
            board[target + 2, 1] = Kind.PASSAGE, target
            board.stats.append(Stat(target + 2, 1, p3=target))
    searched, spots_of = [], boards.spots_of
    monkeypatch.setattr(
        boards, "spots_of", lambda board, kind: searched.append(kind) or spots_of(board, kind)
    )
    assert check_world(world) == []
    assert searched.count(Kind.PASSAGE) == 10
