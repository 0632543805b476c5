"""All that the check learns from one board alone. It is kept, so that only a changed board is read again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain

from zztpp.editor.check import rules
from zztpp.editor.check.boards import check_board
from zztpp.editor.check.findings import ERROR, Finding
from zztpp.editor.check.flags import FlagPlace, flag_places, typed_flags
from zztpp.editor.check.help_files import file_named_by
from zztpp.editor.check.programs import check_programs
from zztpp.editor.check.routes import Ways
from zztpp.editor.check.silences import silences_on, unknown_rule_faults
from zztpp.editor.check.wiring import Wiring
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Board


class Survey:
    """Nothing here has the board's number, so a survey outlives a change in the order of the boards.

    Each part is worked out when it is first needed, or else ahead of time by `prepare`.
    """

    def __init__(self, board: Board, game: GameFacts) -> None:
        self.board, self._game = board, game
        self.wiring = Wiring.of_board(board, game.language)
        self.silences = silences_on(board)
        self._found: list[Finding] = []
        self._batches_left = self._find()

    def prepare(self) -> Iterator[object]:
        """Work out all of its parts, and yield after each small piece."""
        for batch in self._batches_left:
            self._found += batch
            yield batch
        yield self.ways
        yield self.flag_places
        yield self.typed_flags, self.file_links

    @property
    def findings(self) -> list[Finding]:
        self._found += chain.from_iterable(self._batches_left)
        return self._found

    @cached_property
    def ways(self) -> Ways:
        return Ways(self.board, self.wiring, self._game)

    @cached_property
    def flag_places(self) -> list[FlagPlace]:
        return flag_places(self.board, self.wiring)

    @cached_property
    def typed_flags(self) -> set[str]:
        return typed_flags(self.board, self.wiring, self._game)

    @cached_property
    def file_links(self) -> list[tuple[str, Finding]]:
        """Each file that a link opens, with a finding that has the place of the link but no message yet."""
        return list(self._file_links())

    def _find(self) -> Iterator[list[Finding]]:
        board = self.board
        if board.damage:
            yield [rules.DAMAGE.finding(f"the board is damaged: {board.damage}", severity=ERROR)]
            return
        yield list(check_board(board, self._game))
        yield from check_programs(board, self.wiring, self._game)
        for player in board.stats[:1]:
            faults = unknown_rule_faults(player.program)
            yield [replace(finding, x=player.x, y=player.y, stat=0) for finding in faults]

    def _file_links(self) -> Iterator[tuple[str, Finding]]:
        for index, program in self.wiring.programs.items():
            stat = self.board.stats[index]
            for word in program.files:
                if word.text and word.line in program.running:
                    name = file_named_by(word.text)
                    finding = rules.MISSING_FILE.finding("", name)
                    yield name, replace(finding, x=stat.x, y=stat.y, stat=index, line=word.line)
