"""Completion of words in a program. A word is offered only where the engine would read it in that role."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from zztpp.editor.model.flags import flags_set_in
from zztpp.editor.program.context import ProgramContext
from zztpp.oop.encoding import to_bytes
from zztpp.oop.messages import ALL, OTHERS
from zztpp.oop.outline import read_line
from zztpp.oop.program import Program
from zztpp.oop.reader import Role
from zztpp.zzt.programs.phrases import COLOURS

MESSAGES = Role.SENT, Role.SENT_BARE, Role.ZAPPED
FLAGS = Role.FLAG_SET, Role.FLAG_CLEARED, Role.FLAG_TESTED
_LAST_WORD = re.compile(r"(?:[A-Za-z_][A-Za-z0-9_:]*)?$")
_LABEL = re.compile(rb"\r:([A-Za-z_][A-Za-z0-9_]*)")


def labels_in(program: bytes) -> list[str]:
    return [label.decode().upper() for label in _LABEL.findall(program)]


class ProgramCompleter(Completer):
    def __init__(self, context: ProgramContext) -> None:
        self.context = context

    def _words(self, program: bytes, typed: str) -> Iterator[tuple[Iterable[str], tuple[Role, ...]]]:
        """Yield each list of candidate words, with the roles in which its words may be offered."""
        everyone = [Program(program), *self.context.neighbours]
        names = {other.name for other in everyone if other.name}
        dialect = self.context.language.dialect
        yield [word for word, command in dialect.commands.items() if command.has_effect], (Role.COMMAND,)
        yield [*dialect.directions, *dialect.turns], (Role.DIRECTION,)
        yield [*COLOURS, *dialect.kinds], (Role.COLOUR, Role.KIND)
        yield dialect.counters, (Role.COUNTER,)
        yield [*dialect.conditions, "NOT", "THEN"], (Role.KEYWORD,)
        yield self.context.flags | flags_set_in(program, dialect), FLAGS
        yield labels_in(program), (*MESSAGES, Role.TEXT)
        yield self.context.language.events, (Role.LABEL,)
        yield names, (Role.BOUND,)
        target, colon, _ = typed.partition(":")
        if colon:
            reached = (other for other in everyone if target in (other.name, ALL, OTHERS))
            yield {f"{target}:{label}" for other in reached for label in labels_in(other.text)}, MESSAGES
        else:
            yield [f"{name}:" for name in (*names, ALL, OTHERS)], MESSAGES

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.current_line_before_cursor[-256:]
        typed = _LAST_WORD.findall(line)[0]
        head = line.removesuffix(typed)
        if head not in ("!", ":") and not head.startswith(("#", "/", "?")):
            return
        offered = set()
        for words, roles in self._words(to_bytes(document.text), typed.upper()):
            for word in sorted(word for word in words if word and word.startswith(typed.upper())):
                tokens = read_line(to_bytes(f"{head}{word}\n"), self.context.language.dialect).tokens
                fits = any(token.role in roles and token.end == len(head + word) for token in tokens)
                if fits and word not in offered:
                    offered.add(word)
                    yield Completion(word if typed.isupper() else word.lower(), -len(typed))
