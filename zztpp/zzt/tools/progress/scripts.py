"""All that a program could ever do, found with the interpreter's own parser and without running it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import lru_cache

from zztpp.oop.decoding import read_command, read_step
from zztpp.oop.dialect import Dialect, Parser
from zztpp.oop.messages import SELF, Message
from zztpp.oop.program import RESTART, Program
from zztpp.oop.reader import LABEL_MARK, ZAPPED_MARK, Role, Token
from zztpp.tiles.arithmetic import wrap16
from zztpp.zzt.programs.phrases import COLOURS, Phrase

EVERY_KIND = range(256)
_STANDING_STILL = "I", "IDLE"
_MOVES = "GO", "TRY", "WALK"


@dataclass
class Script:
    """These are the things that one program, or several together, can do."""

    verbs: set[str] = field(default_factory=set)
    """These are its commands. Every way of moving counts as GO."""
    makes: set[Phrase] = field(default_factory=set)
    changes: set[int] = field(default_factory=set)
    """These are the elements that it can #change into something else."""
    sets: set[str] = field(default_factory=set)
    clears: set[str] = field(default_factory=set)
    gives: set[str] = field(default_factory=set)
    takes: set[str] = field(default_factory=set)
    zaps: set[str] = field(default_factory=set)
    restores: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    glyphs: set[int] = field(default_factory=set)
    cycles: set[int] = field(default_factory=set)

    def uses(self, *verbs: str) -> bool:
        return not self.verbs.isdisjoint(verbs)


def together(scripts: Iterable[Script]) -> Script:
    whole = Script()
    for script in scripts:
        for part in fields(Script):
            getattr(whole, part.name).update(getattr(script, part.name))
    return whole


@lru_cache(maxsize=4096)
def script_of(program: bytes, dialect: Dialect) -> Script:
    """Read a program from every #, / and ?, since quirks can leave an object anywhere in its text."""
    script = Script()
    for mark in re.finditer(rb"[#/?]", program):
        if mark[0] == b"#":
            for verb, arguments, has_failed in _chain_at(Parser(program, mark.end(), dialect)):
                _note_command(script, verb, arguments, has_failed, dialect)
        else:
            read_step(parser := Parser(program, mark.start(), dialect))
            _note_command(script, "GO", parser.tokens, bool(parser.errors), dialect)
    return script


def _chain_at(parser: Parser) -> Iterator[tuple[str, list[Token], bool]]:
    """Yield a command and those that it chains to, each with its arguments and whether they are bad."""
    while not parser.errors:
        parser.tokens.clear()
        read_command(parser)
        verb = next((token.text for token in parser.tokens if token.role is Role.COMMAND), None)
        if verb is None:
            return
        yield verb, parser.tokens, bool(parser.errors)
        if not parser.dialect.commands[verb].chains:
            return


def _phrases(arguments: list[Token], dialect: Dialect) -> Iterator[Phrase]:
    colour = 0
    for token in arguments:
        if token.role is Role.COLOUR:
            colour = COLOURS[token.text]
        elif token.role is Role.KIND:
            yield Phrase(dialect.kinds[token.text], colour)
            colour = 0


def _note_command(
    script: Script, verb: str, arguments: list[Token], has_failed: bool, dialect: Dialect
) -> None:
    def words(*roles: Role) -> list[str]:
        return [token.text for token in arguments if token.role in roles]

    if verb == "CHANGE" and has_failed:
        # A bad #change goes ahead with whatever kinds were read last, on any board.
        script.changes.update(EVERY_KIND)
        script.makes.update(map(Phrase, dialect.kinds.values()))
    elif has_failed or (verb in _MOVES and words(Role.DIRECTION)[-1] in _STANDING_STILL):
        return
    elif verb in ("PUT", "BECOME", "CHANGE"):
        phrases = list(_phrases(arguments, dialect))
        script.makes.update(phrases[-1:])
        script.changes.update(phrase.kind for phrase in phrases[:-1])
    script.verbs.add("GO" if verb in _MOVES else verb)
    script.sets.update(words(Role.FLAG_SET))
    script.clears.update(words(Role.FLAG_CLEARED))
    script.binds.update(words(Role.BOUND))
    if verb in ("ZAP", "RESTORE"):
        (script.zaps if verb == "ZAP" else script.restores).update(words(Role.ZAPPED))
    elif verb in ("GIVE", "TAKE"):
        counters = (dialect.counters[word] for word in words(Role.COUNTER))
        (script.gives if verb == "GIVE" else script.takes).update(counters)
    elif verb in ("CHAR", "CYCLE"):
        numbers = (wrap16(int(digits[:20])) for digits in words(Role.NUMBER))
        (script.glyphs if verb == "CHAR" else script.cycles).update(numbers)


def marks_can_explain(old: bytes, new: bytes, own: Script, others: Script) -> bool:
    """Tell whether the #zap and #restore commands of a program and of its neighbours turn it into `new`."""
    if len(old) != len(new):
        return False
    changed = [at for at in range(len(old)) if old[at] != new[at]] if old != new else []
    if any(new[at] not in (LABEL_MARK, ZAPPED_MARK) for at in changed):
        return False
    zapped = _with_all_marked(old, _labels(own.zaps, others.zaps), LABEL_MARK, ZAPPED_MARK)
    restored = _with_all_marked(old, _labels(own.restores, others.restores), ZAPPED_MARK, LABEL_MARK)
    return all(new[at] in (zapped[at], restored[at]) for at in changed)


def _labels(own: set[str], others: set[str]) -> set[str]:
    """Return the labels that these words can reach. Quirks take a whole word, or its name, for a label."""
    words = own | {word for word in others if Message.parse(word).target != SELF}
    return {label for word in words for label in (word, f"{word}\r", *word.split(":", 1))}


def _with_all_marked(text: bytes, labels: set[str], old_mark: int, new_mark: int) -> bytes:
    program = Program(text)
    for label in labels - {RESTART}:
        while (place := program.find_label(label, old_mark)) is not None:
            program.mark_label(place, new_mark)
    if RESTART in labels:
        program.mark_label(0, new_mark)
    return program.text
