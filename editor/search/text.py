"""Finding and replacing text in all programs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from zztpp.editor.model.draft import Draft
from zztpp.editor.search.edits import Edit, Plan, damage_warnings
from zztpp.oop.encoding import to_bytes, to_program_text, to_text

MOST_HITS = 5000


@dataclass(frozen=True)
class Query:
    text: str = ""
    matches_case: bool = False
    whole_words: bool = False

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        pattern = re.escape(self.text)
        if self.whole_words:
            pattern = re.sub(r"^(?=\w)|(?<=\w)$", r"\\b", pattern)
        return re.compile(pattern, 0 if self.matches_case else re.IGNORECASE)


def hits(draft: Draft, query: Query, boards: Iterable[int]) -> Iterator[Edit]:
    """Yield each match on these boards, as an edit that would delete it."""
    pattern = query.pattern
    for number in boards if query.text else ():
        for index, stat in enumerate(draft.board_at(number).stats):
            for found in pattern.finditer(to_text(stat.program)):
                yield Edit(number, index, *found.span(), b"")


def plan_replacement(draft: Draft, query: Query, new: str, boards: Iterable[int]) -> Plan:
    boards, replacement = list(boards), to_bytes(to_program_text(new))
    whole = (number for number in boards if not draft.board_at(number).damage)
    edits = [hit._replace(new=replacement) for hit in islice(hits(draft, query, whole), MOST_HITS + 1)]
    plan = Plan(edits[:MOST_HITS], damage_warnings(draft, boards))
    if len(edits) > MOST_HITS:
        plan.warnings.append(f"Only the first {MOST_HITS:,} are replaced at one time.")
    return plan
