"""Where a finding stands in a folder of source, so that an author's text editor can go there."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from zztpp.editor.check.findings import Finding
from zztpp.storage.files import read_file
from zztpp.storage.source_folders import own_files
from zztpp.zzt.tools.source import MANIFEST, ORDER
from zztpp.zzt.tools.source.syntax import Form, Line, scan


class SourceLine(NamedTuple):
    file: Path
    line: int


class SourceLines:
    """The files of a folder that builds. Each is read when a finding first needs it."""

    def __init__(self, manifest: Path) -> None:
        self._manifest = manifest
        self._boards = [file for path, file in own_files(manifest).items() if path not in (MANIFEST, ORDER)]
        self._scanned: dict[Path, list[Line]] = {}

    def line_of(self, finding: Finding) -> SourceLine:
        """Return the line of the finding's program, stat, row of tiles or exit; failing those, the first."""
        if finding.board is None or finding.board >= len(self._boards):
            return SourceLine(self._manifest, 1)
        file = self._boards[finding.board]
        if file not in self._scanned:
            lines = scan(read_file(file).decode("utf-8-sig", "replace"))
            self._scanned[file] = [line for line in lines if line.form is not Form.COMMENT]
        return SourceLine(file, _number_in(self._scanned[file], finding))


def _number_in(lines: list[Line], finding: Finding) -> int:
    headings = [index for index, line in enumerate(lines) if line.form is Form.STAT]
    if finding.stat is not None and finding.stat < len(headings):
        heading, *rest = lines[headings[finding.stat] :][:2]
        # A stat's program comes straight after its heading.
        return rest[0].number + finding.line if rest and finding.line else heading.number
    if finding.y is not None:
        found = (line for line in lines if line.form is Form.ROW and int(line.key) == finding.y)
    else:
        found = (line for line in lines if line.form is Form.FIELD and line.key == finding.subject)
    return next((line.number for line in found), 1)
