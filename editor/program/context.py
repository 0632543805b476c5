"""What the rest of the world means to a program: its neighbours, and the flags that are set elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial

from zztpp.editor.check.flags import READ_BY_THE_GAME
from zztpp.editor.check.live import survey_of
from zztpp.editor.check.programs import Fault, faults_in, never_set_message
from zztpp.editor.check.rules import UNSET_FLAG
from zztpp.editor.check.silences import Scope, Silence, silences_in, silences_on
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
    silences: list[Silence] = field(default_factory=list)
    """These are the silences of its board and its world."""
    is_typed: Callable[[str], bool] = lambda flag: False
    """This says whether a flag is one for the player to type at the cheat prompt."""

    def faults(self, program: bytes) -> Iterator[Fault]:
        """Check a program as it is being edited."""
        yield from faults_in(
            program, self.neighbours, self.is_scroll, self.language, self.game, self.silences
        )
        known = {"", *self.flags, *flags_set_in(program, self.language.dialect)}
        silences = [*self.silences, *silences_in(program)]
        for number, line in reachable(program, self.language.dialect):
            for token in line.tokens:
                if (
                    token.role is Role.FLAG_TESTED
                    and token.text not in known
                    and not self.is_typed(token.text)
                ):
                    finding = UNSET_FLAG.finding(never_set_message(token.text), token.text)
                    if not any(silence.names(finding) for silence in silences):
                        yield Fault(number, finding.severity, finding.message)


def context_of(draft: Draft, index: int) -> ProgramContext:
    """Gather the context of one stat's program on the current board."""
    board, holder = draft.board, program_holder(draft.board, index)
    others = [stat.program for n, stat in enumerate(board.stats) if stat.program and n != holder]
    flags = set(draft.header.flags).union(
        *(flags_set_in(other, draft.game.language.dialect) for other in others),
        *(
            flags_set_on(packed, draft.game)
            for number, packed in enumerate(draft.boards)
            if number != draft.number
        ),
    )
    is_scroll = element_of(board, board.stats[index]) == Kind.SCROLL
    game, is_typed = draft.game, cache(partial(_is_typed, draft))
    return ProgramContext(
        [*map(Program, others)], flags, is_scroll, game.language, game, _silences(draft), is_typed
    )


def _is_typed(draft: Draft, flag: str) -> bool:
    """Only the boards that seem to mention it are read, since the author is typing."""
    mention = f"+{flag}".encode()
    numbers = (number for number, packed in enumerate(draft.boards) if mention in packed.upper())
    return flag in READ_BY_THE_GAME or any(flag in survey_of(draft, number).typed_flags for number in numbers)


def _silences(draft: Draft) -> list[Silence]:
    """Gather the silences that hold on the whole of the current board."""
    return [
        silence
        for number, packed in enumerate(draft.boards)
        if b"'check ignores" in packed.lower()
        for silence in silences_on(draft.board_at(number))
        if silence.scope is Scope.WORLD or (silence.scope is Scope.BOARD and number == draft.number)
    ]
