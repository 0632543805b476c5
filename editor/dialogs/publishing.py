"""Publishing the world as it is on the screen, and the report of what was packed and found."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from zztpp.editor.check import ERROR
from zztpp.editor.publishing import Package, finding_line, package_of
from zztpp.editor.publishing.contents import TEXT, published_stem
from zztpp.editor.state import Editor
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import blaming, on_disk, write_file
from zztpp.storage.sources import ZIP, Source
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import wrapped
from zztpp.ui.toolkit.forms import file_prompt
from zztpp.ui.toolkit.list_view import Line, ListView, Piece
from zztpp.ui.toolkit.styles import ADVICE, BAD, DIALOG_HEADING, DIALOG_TEXT, FormStyle
from zztpp.ui.zzt.world_assets import looks_of


class Report(ListView):
    """Paragraphs, each with its colour, wrapped to the width that the window allows."""

    see_through = True
    style = FormStyle()
    footer = "Esc closes"

    def __init__(self, title: str, paragraphs: Sequence[tuple[str, int]]) -> None:
        super().__init__()
        self.title, self._paragraphs = title, paragraphs

    def choose(self) -> None:
        self.close()

    def make_lines(self) -> list[Line]:
        width = self.body.width - 1
        return [[Piece(line, colour)] for text, colour in self._paragraphs for line in wrapped(text, width)]


def ask_to_publish(editor: Editor) -> None:
    document, draft = editor.document, editor.draft
    if document.is_lone_board(document.file):
        raise Refusal("This is one board, and players need a world. Save it as one first.")
    source = replace(document.source, data=draft.to_bytes(), world=draft.world())

    def publish(file: Path) -> None:
        package = package_of(source)
        with blaming(file):
            if file.exists() and file.resolve() == on_disk(source.file).resolve():
                raise Refusal("The world was opened from that zip, whose other files would be lost.")
        write_file(file, package.zipped())
        editor.app.push(Report(f"Published {file.name}", [*_report(editor, source, package)]))

    usual = document.file.with_name(published_stem(source) + ZIP)
    editor.app.push(file_prompt("Publish as", usual, publish, kind=FileKind.ZIP))


def _report(editor: Editor, source: Source, package: Package) -> Iterator[tuple[str, int]]:
    """Yield each paragraph with its colour."""
    yield package.totals.capitalize(), BAD if package.errors else DIALOG_HEADING
    yield "", DIALOG_TEXT
    for member in package.members:
        yield f"{member.name:<12} {len(member.data):>9,}  {member.role}", DIALOG_TEXT
    for advice in _advice(editor, source, package):
        yield f"\n{advice}", ADVICE
    for name, finding in package.findings:
        yield f"\n{finding_line(name, finding)}", BAD if finding.severity == ERROR else DIALOG_TEXT


def _advice(editor: Editor, source: Source, package: Package) -> Iterator[str]:
    name = published_stem(source)
    if editor.draft.unsaved:
        yield "The zip includes your unsaved changes."
    if editor.looks != looks_of(source, str):
        yield f"The font or palette that you chose is packed only if it is beside the world, named {name}."
    if not any(member.role == TEXT for member in package.members):
        yield f"There is no text file. To write one, press ! and save it with Alt+S as {name}.TXT."
    if any(finding.board is not None for _, finding in package.findings):
        yield "F7 leads to the check's findings."
