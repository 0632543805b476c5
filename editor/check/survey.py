"""All that the check learns from one board alone. It is kept, so that only a changed board is read again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from zztpp.editor.check import rules
from zztpp.editor.check.boards import check_board
from zztpp.editor.check.findings import ERROR, Finding
from zztpp.editor.check.flags import flag_places, typed_flags
from zztpp.editor.check.help_files import file_named_by
from zztpp.editor.check.programs import check_programs
from zztpp.editor.check.routes import Ways
from zztpp.editor.check.silences import silences_on, unknown_rule_faults
from zztpp.editor.check.wiring import Wiring
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Board


class Survey:
    """Nothing here has the board's number, so a survey outlives a change in the order of the boards."""

    def __init__(self, board: Board, game: GameFacts) -> None:
        self.board = board
        self.wiring = wiring = Wiring.of_board(board, game.language)
        self.ways = Ways(board, wiring, game)
        self.flag_places = flag_places(board, wiring)
        self.typed_flags = typed_flags(board, wiring, game)
        self.silences = silences_on(board)
        self.findings = list(self._find(game))
        self.file_links = list(self._file_links())
        """Each file that a link opens, with the finding for the case that it is missing."""

    def _find(self, game: GameFacts) -> Iterator[Finding]:
        board = self.board
        if board.damage:
            yield rules.DAMAGE.finding(f"the board is damaged: {board.damage}", severity=ERROR)
            return
        yield from check_board(board, game)
        yield from check_programs(board, self.wiring, game)
        for player in board.stats[:1]:
            for finding in unknown_rule_faults(player.program):
                yield replace(finding, x=player.x, y=player.y, stat=0)

    def _file_links(self) -> Iterator[tuple[str, Finding]]:
        for index, program in self.wiring.programs.items():
            stat = self.board.stats[index]
            for word in program.files:
                if word.text and word.line in program.running:
                    name = file_named_by(word.text)
                    finding = rules.MISSING_FILE.finding(
                        f"the link opens {name}, which is not beside the world", name
                    )
                    yield name, replace(finding, x=stat.x, y=stat.y, stat=index, line=word.line)
