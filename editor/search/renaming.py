"""Renaming a flag, an object or a label wherever it is meant, and nowhere else."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from zztpp.editor.check.flags import is_read_by_the_game
from zztpp.editor.check.help_files import ReadFile, file_named_by, files_behind, links_of_file
from zztpp.editor.check.live import survey_of, surveys_of
from zztpp.editor.check.mentions import Label, Mentions, Sent, Use, first_word, in_capitals
from zztpp.editor.check.wiring import Sender, Wiring
from zztpp.editor.model.draft import Draft
from zztpp.editor.search.edits import Edit, Plan, damage_warnings
from zztpp.editor.search.symbols import FlagName, LabelName, ObjectName
from zztpp.oop.messages import GROUPS, Message
from zztpp.oop.program import RESTART
from zztpp.oop.reader import LONGEST_WORD
from zztpp.refusal import Refusal

_WORD = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def _require_word(new: str, what: str, reserved: Iterable[str]) -> None:
    if not _WORD.fullmatch(new):
        raise Refusal("A name is made of letters, digits and _, and does not start with a digit.")
    if len(new) > LONGEST_WORD:
        raise Refusal(f"A name has at most {LONGEST_WORD} characters.")
    if new.upper() in reserved:
        raise Refusal(f"{new.upper()} is a word of the language, and cannot name {what}.")


def plan_flag_rename(draft: Draft, flag: FlagName, new: str) -> Plan:
    _require_word(new, "a flag", ["NOT", *draft.game.language.dialect.conditions])
    old, capitals, surveys = flag.name, new.upper(), surveys_of(draft)
    plan, names = Plan(warnings=damage_warnings(draft, range(len(surveys)))), set(draft.header.flags)
    for number, survey in enumerate(surveys):
        for holder, program in () if survey.board.damage else survey.wiring.programs.items():
            names.update(word.text for _, word in program.flags)
            words = (word for _, word in program.flags if word.text == old)
            plan.edits += (Edit(number, holder, word.start, word.end, new.encode()) for word in words)
    if old in draft.header.flags:
        plan.starting_flags = [capitals if name == old else name for name in draft.header.flags]
    if capitals != old:
        if capitals in names:
            plan.warnings.append(f"There is already a flag {capitals}. The two would become one.")
        special = (name for name in (old, capitals) if is_read_by_the_game(name, draft.game))
        plan.warnings += (
            f"{draft.game.name} itself gives a meaning to a flag named {name}." for name in special
        )
        if told := [str(number) for number, survey in enumerate(surveys) if old in survey.typed_flags]:
            plan.warnings.append(
                f"Text that tells the player to type +{old} is not changed: see board {', '.join(told)}."
            )
    return plan


def plan_object_rename(
    draft: Draft, name: ObjectName, new: str, boards: Iterable[int], read: ReadFile
) -> Plan:
    """Rename the objects of this name on each of these boards that has one, and on the board of `name`."""
    _require_word(new, "an object", GROUPS)
    plan, old = Plan(), name.name
    for number, wiring in _whole_boards(draft, boards, plan):
        if old not in wiring.named and number != name.board:
            continue
        if new.upper() != old and new.upper() in wiring.named:
            plan.warnings.append(
                f"Board {number} already has an object named {new.upper()}. Messages would reach both."
            )
        for holder, program in wiring.programs.items():
            words = [*program.bound, *([program.name] if program.name else [])]
            plan.edits += (
                Edit(number, holder, word.start, word.end, new.encode()) for word in words if word.text == old
            )
            for sent in program.sent:
                if ":" in sent.word.text and in_capitals(sent.message.target) == old:
                    # A link reaches an object only if its name is in capitals.
                    written = new.upper() if sent.use is Use.LINK and sent.message.target == old else new
                    plan.edits.append(
                        Edit(number, holder, sent.word.start, sent.label_start - 1, written.encode())
                    )
            plan.warnings += (
                _in_help_file(file, old) for file, link in _file_links(program, read) if link.target == old
            )
    return plan


def plan_label_rename(
    draft: Draft, label: LabelName, new: str, boards: Iterable[int], read: ReadFile
) -> Plan:
    """Rename a label. On other boards, it is sought in copies of its program and in objects of its name."""
    _require_word(new, "a label", [RESTART])
    plan, old = Plan(), label.name
    own = survey_of(draft, label.board).wiring.programs[label.holder]
    for number, wiring in _whole_boards(draft, boards, plan):
        alike = [holder for holder, program in wiring.programs.items() if _is_alike(program, own)]
        labels, senders = _meant(wiring, old, [label.holder] if number == label.board else alike)
        plan.edits += (
            Edit(number, holder, each.word.start, each.word.end, new.encode()) for holder, each in labels
        )
        for holder, sent in senders:
            end = (
                sent.label_start + len(first_word(sent.message.label))
                if sent.use is Use.LINK
                else sent.word.end
            )
            plan.edits.append(
                Edit(number, holder, sent.label_start, end, _written(new, sent, wiring).encode())
            )
        for holder in sorted({holder for holder, _ in labels}):
            program = wiring.programs[holder]
            if new.upper() != old and (taken := _labels_named(wiring, holder, new.upper())):
                plan.warnings.append(
                    f"Board {number}: there is already a label {new.upper()} on line {taken[0].line}."
                )
            plan.warnings += (
                _in_help_file(file, old)
                for file, link in _file_links(program, read)
                if first_word(link.label) == old
            )
    return plan


def _whole_boards(draft: Draft, boards: Iterable[int], plan: Plan) -> Iterator[tuple[int, Wiring]]:
    boards = list(boards)
    plan.warnings += damage_warnings(draft, boards)
    surveys = ((number, survey_of(draft, number)) for number in boards)
    return ((number, survey.wiring) for number, survey in surveys if not survey.board.damage)


def _is_alike(one: Mentions, other: Mentions) -> bool:
    return one.text == other.text or bool(one.name and other.name and "" != one.name.text == other.name.text)


def _labels_named(wiring: Wiring, holder: int, name: str) -> list[Label]:
    """A comment that only begins with the name is prose, unless something restores it."""
    return [
        label
        for label in wiring.programs[holder].labels
        if label.word.text == name and wiring.is_label(holder, label)
    ]


def _meant(wiring: Wiring, old: str, holders: Iterable[int]) -> tuple[set[tuple[int, Label]], set[Sender]]:
    """Find the labels and messages that must change together.

    A message to ALL, or to a name that several bear, draws in the label of every program that it reaches.
    """
    labels: set[tuple[int, Label]] = set()
    senders: set[Sender] = set()
    seen = set(holders)
    waiting = list(seen)
    while waiting:
        holder = waiting.pop()
        named = _labels_named(wiring, holder, old)
        labels.update((holder, label) for label in named)
        for sender in {sender for label in named for sender in wiring.senders_of(holder, label)} - senders:
            if first_word(sender.sent.message.label) == old:
                senders.add(sender)
                others = {
                    reached.holder for reached in wiring.reached_by(sender.holder, sender.sent.message)
                } - seen
                seen |= others
                waiting += others
    # A message that gives only the start of the label is meant for it if it can come to no other.
    for sender in {sender for pair in labels for sender in wiring.senders_of(*pair)} - senders:
        receivers = wiring.reached_by(sender.holder, sender.sent.message)
        found = {
            (each.holder, label)
            for each in receivers
            for label in each.labels
            if wiring.is_label(each.holder, label)
        }
        if sender.sent.message.label and found <= labels:
            senders.add(sender)
    return labels, senders


def _written(new: str, sent: Sent, wiring: Wiring) -> str:
    """A label that is named like a command can be reached only with #send."""
    is_taken_for_command = new.upper() in {"THEN", *wiring.language.dialect.commands}
    return (
        f"send {new}" if sent.use is Use.BARE and ":" not in sent.word.text and is_taken_for_command else new
    )


def _file_links(program: Mentions, read: ReadFile) -> set[tuple[str, Message]]:
    """Return the messages that links in a program's help files send on its behalf, each with its file."""
    return {
        (name, Message.parse(link))
        for word in program.files
        for name, _, data in files_behind(file_named_by(word.text), read)
        for link in links_of_file(data or b"")
    }


def _in_help_file(file: str, old: str) -> str:
    return f"A link in {file} names {old}. Change that file yourself."
