"""The indexes that keep the check quick agree with the engine, and with a check made afresh."""

from random import Random

from tests.editor.worlds import board_with, world_of_boards
from zztpp.editor.check import boards, check_world, live
from zztpp.editor.check.mentions import Mentions
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.games import USUAL_GAME
from zztpp.formats import Board, Stat
from zztpp.formats.records import owner_of
from zztpp.oop.program import Program


def test_the_index_of_labels_agrees_with_the_engine():
    random, answers = Random(1), []
    for _ in range(300):
        program = Program(bytes(random.choices(b"\r\r\r::'aAbB1_ @[^`{\x82", k=60)))
        mentions = Mentions(program.text, USUAL_GAME.language.dialect)
        for word in ("A", "B", "AB", "A1", "1", "_", "é", ""):
            for mark in b":'":
                marked = (label for label in mentions.found_by(word) if label.is_zapped == (mark == ord("'")))
                answers.append(next((label.word.start - 2 for label in marked), None))
                assert program.find_label(word, mark) == answers[-1]
    assert len(answers) - answers.count(None) > 300


def test_bindings_are_followed_as_the_engine_follows_them():
    random = Random(2)
    for _ in range(100):
        stats = [Stat(1, 1, bound_to=random.randrange(9)) for _ in range(8)]
        findings = boards.check_board(Board(stats=stats), USUAL_GAME)
        lost = [finding.stat for finding in findings if "leads to no program" in finding.message]
        assert lost == [index for index in range(8) if owner_of(stats, index) is None]


def checked_in_steps(draft):
    steps = live.check_in_steps(draft)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def test_the_live_check_reads_again_only_the_board_that_changed(monkeypatch):
    draft = Draft(world_of_boards(board_with("#if a end|", exits=(2, 0, 0, 0)), board_with("#set b|")))
    assert checked_in_steps(draft) == check_world(draft.world()) != []
    surveyed, survey = [], live.Survey
    monkeypatch.setattr(live, "Survey", lambda board, game: surveyed.append(board) or survey(board, game))
    draft.board.stats[1].program = b"#if b end\r"
    draft.commit()
    assert checked_in_steps(draft) == live.check_draft(draft) == []
    assert len(surveyed) == 1
