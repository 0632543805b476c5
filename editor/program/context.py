"""What the rest of the world means to a program: its neighbours, and the flags that are set elsewhere."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from zztpp.editor.check import WARNING
from zztpp.editor.check.programs import Fault, faults_in, never_set_message
from zztpp.editor.model.board_edits import element_of, program_holder
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.flags import flags_set_in, flags_set_on
from zztpp.editor.model.games import USUAL_GAME, GameFacts
from zztpp.oop.outline import Language, reachable
from zztpp.oop.program import Program
from zztpp.oop.reader import Role
from zztpp.zzt.state.kinds import Kind


@dataclass
class ProgramContext:
    """The others that a program can send to, the flags that they set, and the language of them all."""

    neighbours: list[Program] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    is_scroll: bool = False
    language: Language = USUAL_GAME.language
    game: GameFacts = USUAL_GAME
    """Its text is shown in this game's window."""

    def faults(self, program: bytes) -> Iterator[Fault]:
        """Check a program as it is being edited."""
        yield from faults_in(program, self.neighbours, self.is_scroll, self.language)
        known = {"", *self.flags, *flags_set_in(program, self.language.dialect)}
        for number, line in reachable(program, self.language.dialect):
            for token in line.tokens:
                if token.role is Role.FLAG_TESTED and token.text not in known:
                    yield Fault(number, WARNING, never_set_message(token.text))


def context_of(draft: Draft, index: int) -> ProgramContext:
    """Gather the context of one stat's program on the current board."""
    board, holder = draft.board, program_holder(draft.board, index)
    others = [stat.program for n, stat in enumerate(board.stats) if stat.program and n != holder]
    flags = set(draft.header.flags).union(
        *(flags_set_in(other, draft.game.language.dialect) for other in others),
        *(flags_set_on(packed) for number, packed in enumerate(draft.boards) if number != draft.number),
    )
    is_scroll = element_of(board, board.stats[index]) == Kind.SCROLL
    return ProgramContext([*map(Program, others)], flags, is_scroll, draft.game.language, draft.game)
