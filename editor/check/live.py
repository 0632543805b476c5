"""The check of a world that is being edited. It reads again only the boards that have changed."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from weakref import WeakKeyDictionary

from zztpp.editor.check import Finding, check_surveys
from zztpp.editor.check.mentions import mentions_of
from zztpp.editor.check.survey import Survey
from zztpp.editor.model.draft import Draft, cached_board
from zztpp.oop.outline import read_line
from zztpp.storage.files import Place

LINES_A_STEP = 100
_SURVEYS: WeakKeyDictionary[Draft, dict[bytes, Survey]] = WeakKeyDictionary()


def survey_of(draft: Draft, number: int) -> Survey:
    """Return what the check knows of one board of a draft, as it is now."""
    draft.store()
    return _survey(draft, draft.boards[number])


def surveys_of(draft: Draft) -> list[Survey]:
    draft.store()
    surveys = [_survey(draft, packed) for packed in draft.boards]
    _SURVEYS[draft] = dict(zip(draft.boards, surveys, strict=True))
    return surveys


def _survey(draft: Draft, packed: bytes) -> Survey:
    known = _SURVEYS.setdefault(draft, {})
    if packed not in known:
        known[packed] = Survey(cached_board(packed, draft.game.layout), draft.game)
    return known[packed]


def check_draft(
    draft: Draft, folder: Place | None = None, *, is_save: bool = False, with_idioms: bool = False
) -> list[Finding]:
    """Check a draft at once."""
    surveys, game = surveys_of(draft), draft.game
    return check_surveys(draft.header, surveys, game, folder, is_save=is_save, with_idioms=with_idioms)


def check_in_steps(
    draft: Draft, folder: Place | None = None, *, is_save: bool = False
) -> Generator[None, None, list[Finding]]:
    """Check the draft's last committed version, and return the findings. It yields after each small piece."""
    header, boards = draft.version
    surveys = []
    for packed in boards:
        if packed not in _SURVEYS.get(draft, ()):
            yield from _read_programs(draft, packed)
        surveys.append(_survey(draft, packed))
        for _ in surveys[-1].prepare():
            yield
    _SURVEYS[draft] = dict(zip(boards, surveys, strict=True))
    return check_surveys(header, surveys, draft.game, folder, is_save=is_save)


def _read_programs(draft: Draft, packed: bytes) -> Iterator[None]:
    """Fill the caches that a board's survey draws on, a little at a time."""
    dialect = draft.game.language.dialect
    for program in dict.fromkeys(stat.program for stat in cached_board(packed, draft.game.layout).stats):
        yield
        for number, row in enumerate(program.split(b"\r"), start=1):
            read_line(row + b"\r", dialect)
            if not number % LINES_A_STEP:
                yield
        mentions_of(program, dialect)
    yield
