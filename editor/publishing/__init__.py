"""Checking a world, and packing it with its files into a zip for players. docs/publishing.md describes it."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from zztpp.editor.check import ERROR, WARNING, Finding, check_world, rules
from zztpp.editor.publishing.contents import FONT, PALETTE, Member, members_of, published_stem
from zztpp.editor.publishing.hazards import file_hazards, world_hazards
from zztpp.storage.files import FileProblem, suffix
from zztpp.storage.sources import WORLDS, Source, open_world, sequel_of
from zztpp.ui.toolkit.font_palette import standard_looks
from zztpp.ui.zzt.world_assets import with_font, with_palette

READERS = {FONT: with_font, PALETTE: with_palette}
READABLE_BY_ALL = 0o100644 << 16


class Package(NamedTuple):
    """The files of a zip, and what was found in them."""

    members: list[Member]
    findings: list[tuple[str, Finding]]
    """Each has the name of the member that it is about."""

    @property
    def errors(self) -> int:
        return sum(finding.severity == ERROR for _, finding in self.findings)

    @property
    def totals(self) -> str:
        return f"errors: {self.errors}, warnings: {len(self.findings) - self.errors}"

    def zipped(self) -> bytes:
        """Return the zip. It is flat and deflated, which PKUNZIP 2 reads."""
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
            for member in self.members:
                archive.writestr(member.name, member.data)
                archive.getinfo(member.name).external_attr = READABLE_BY_ALL
        return stream.getvalue()


def package_of(source: Source, added: Sequence[Path] = ()) -> Package:
    """Gather and check a world and the `added` files. Each world brings its own files, and its sequel."""
    more_worlds = [file for file in added if suffix(file) in WORLDS]
    named = [source, *map(open_world, more_worlds)]
    sequels = filter(None, map(sequel_of, named))
    worlds = [*{(published_stem(world), world.data): world for world in (*named, *sequels)}.values()]
    members = members_of(worlds, [file for file in added if file not in more_worlds])
    findings = [found for world in worlds for found in _world_findings(world, members)]
    for member in members:
        findings += ((member.name, found) for found in (*file_hazards(member), *_unreadable(member)))
    return Package(members, findings)


def _world_findings(source: Source, members: Sequence[Member]) -> Iterator[tuple[str, Finding]]:
    name, names = published_stem(source) + source.world_suffix, [member.name for member in members]
    packed = set(map(rules.as_subject, names))
    # Players will start it as a world, so a saved game is checked as one.
    for finding in (*world_hazards(source, names), *check_world(source.world, source.folder)):
        if finding.rule != rules.MISSING_FILE.name or finding.subject not in packed:
            yield name, finding


def _unreadable(member: Member) -> Iterator[Finding]:
    if read := READERS.get(member.role):
        try:
            read(standard_looks(), member.file)
        except FileProblem as problem:
            yield Finding(WARNING, f"it cannot be used as a {member.role}: {problem.cause}", rule="bad-looks")


def finding_line(name: str, finding: Finding) -> str:
    place = "" if finding.board is None else f" {finding.place}:"
    return f"{name}:{place} {finding.severity}: {finding.message} [{finding.rule}]"
