"""The list. Every menu, form, page of text and table is this one view, in one of the styles."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from zztpp.tiles import CellScreen

from .app import Mouse, View
from .keymap import Keymap
from .layout import Rect, clamp
from .sidebar import Buttons
from .styles import CHOSEN, HEADING, TEXT, FullStyle, ListStyle, Surround

TYPE_AHEAD_SECONDS = 1.0
WIDEST_PROSE = 100
_ACCENT = re.compile("[\\u0300-\\u036f]")
_FIRST_WORD, _AFTER_NUMBER, _ANY_WORD = r"^\s*", r"^[\W\d]*(?<!\w)", r"(?<![^\W_])"


class Piece(NamedTuple):
    """A run of text in one colour. With an action it is a link."""

    text: str
    colour: int = TEXT
    action: Callable[[], object] | None = None


Line = list[Piece]


def text_of(line: Line) -> str:
    return "".join(piece.text for piece in line)


def flowed(pieces: Iterable[Piece], width: int, indent: int = 0) -> list[Line]:
    """Wrap pieces into lines, and indent all but the first. Punctuation stays with the word before it."""
    lines, used = [Line()], 0
    for piece in pieces:
        for number, word in enumerate(re.findall(r"\S+\s*|\s+", piece.text)):
            overflows = used + len(word.rstrip()) > width and used > indent
            if overflows and word.strip(" .,;"):
                lines.append([Piece(" " * indent), piece._replace(text=word)])
                used = indent
            elif number:
                lines[-1][-1] = piece._replace(text=lines[-1][-1].text + word)
            else:
                lines[-1].append(piece._replace(text=word))
            used += len(word)
    return lines


def _placed(line: Line) -> Iterator[tuple[int, Piece]]:
    """Give each piece with its distance from the start of the line."""
    offset = 0
    for piece in line:
        yield offset, piece
        offset += len(piece.text)


def _folded(text: str) -> str:
    """Put text in lower case, without accents."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", text)).casefold()


def find_typed(names: Iterable[str], typed: str, current: int) -> int | None:
    """Return the index of the name that some typed characters mean, if any has them.

    The start of a name is best, then its first word after any number or mark, and then any of its words.
    One letter that is typed again and again goes on from the `current` name to the next that it starts.
    """
    texts, typed = [_folded(name) for name in names], _folded(typed)
    word = re.escape(typed)
    # A whole word comes first, or "bar" could never be reached past "barrel".
    endings = [r"(?!\S)", ""] if len(typed) > 1 or typed.isdigit() else [""]
    for start in _FIRST_WORD, _AFTER_NUMBER, _ANY_WORD:
        for ending in endings:
            pattern = re.compile(start + word + ending)
            if (found := next((i for i, text in enumerate(texts) if pattern.search(text)), None)) is not None:
                return found
    if len(typed) > 1 and len(set(typed)) == 1:
        after = current + 1
        found = find_typed(texts[after:] + texts[:after], typed[0], 0)
        return None if found is None else (after + found) % len(texts)
    return None


class ListView(View):
    """Lines that a cursor moves through. A subclass gives `make_lines`, a `style` and its own keys."""

    style = ListStyle()
    title = ""
    heading = ""
    """The names of the columns, which stay above the lines."""
    footer = ""
    """A line of advice, for a dialog's bottom edge."""
    live = False
    """Whether the lines are made again after everything that the user does."""
    types_ahead = True
    """Whether characters that the key map does not take go to the line that has them; see `find_typed`."""
    fixed_width = 0
    """If set, this many columns stay put and the rest scroll sideways to show the chosen link."""

    keymap: Keymap[ListView] = Keymap()
    keymap.add_each({"up": -1, "down": 1}, "", lambda view, lines: view.move(lines))
    keymap.add_each({"pageup": -1, "pagedown": 1}, "", lambda view, way: view.turn_page(way))
    keymap.add_each({"home": -1, "end": 1}, "", lambda view, way: view.move(way * len(view.lines)))
    keymap.add("right tab", "", lambda view: view.step_link(1))
    keymap.add("left shift+tab", "", lambda view: view.step_link(-1))
    keymap.add("enter", "", lambda view: view.choose())
    keymap.add("escape", "Back", lambda view: view.back())

    def __init__(self) -> None:
        self.lines: Sequence[Line] = [[]]
        self.index = 0
        """The line under the cursor."""
        self.link = 0
        """Which of that line's links is chosen."""
        self.first = 0
        """The line in the top row."""
        self._sideways = 0
        self._stale = True
        self._buttons = Buttons()
        self._typed, self._typed_at = "", 0.0

    def make_lines(self) -> Sequence[Line]:
        raise NotImplementedError

    def choose(self) -> None:
        """Enter was pressed. Follow the chosen link, if there is one."""
        links = self._links(self.index)
        if links and (action := links[self.link].action):
            action()

    def clicked(self, on_link: bool) -> None:
        """A line was clicked, and the cursor has moved to it."""
        if on_link:
            self.choose()

    def back(self) -> None:
        """Escape was pressed."""
        self.close()

    @property
    def outline(self) -> Rect:
        return self.style.outline(self.area, len(self.lines))

    @property
    def body(self) -> Rect:
        return self.style.body(self.outline)

    @property
    def prose_width(self) -> int:
        """The width to wrap running text to."""
        return min(self.body.width - 1, WIDEST_PROSE)

    def refresh(self) -> None:
        """Make the lines again now."""
        self.lines, self._stale = self.make_lines() or [[]], False
        self.go_to(self.index, self.link)

    def _refresh_if_stale(self) -> None:
        if self._stale:
            self.refresh()

    def opened(self) -> None:
        self._refresh_if_stale()

    def resized(self) -> None:
        self._stale = True

    def uncovered(self) -> None:
        # A dialog calls back after it has closed, so the lines must not be made yet.
        self._stale |= self.live

    def go_to(self, index: int, link: int = 0) -> None:
        """Put the cursor on the nearest line and link that exist, and scroll to it."""
        self.index = clamp(index, 0, len(self.lines) - 1)
        self.link = clamp(link, 0, len(self._links(self.index)) - 1)
        self.first = self.style.scrolled(self.first, self.index, len(self.lines), self.body.height)

    def move(self, lines: int) -> None:
        self.go_to(self.index + lines, self.link)

    def scroll(self, lines: int) -> None:
        """Move the lines and the cursor together."""
        self.first += lines
        self.move(lines)

    def turn_page(self, way: int) -> None:
        self.scroll(way * (self.body.height - 1))

    def _links(self, index: int) -> list[Piece]:
        return [piece for piece in self.lines[index] if piece.action]

    def step_link(self, way: int) -> None:
        """Choose the next link (1) or the one before (-1), on another line if need be."""
        if 0 <= self.link + way < len(self._links(self.index)):
            self.link += way
            return
        for index in range(self.index + way, len(self.lines) if way > 0 else -1, way):
            if links := self._links(index):
                self.go_to(index, 0 if way > 0 else len(links) - 1)
                return

    def key(self, key: str) -> None:
        self._refresh_if_stale()
        if key == " " and self._space_continues_a_name():
            self._type_ahead(key)
        elif self.keymap.run(key, self):
            self._typed = ""
        elif self.types_ahead and len(key) == 1:
            self._type_ahead(key)
        self._stale |= self.live

    @property
    def _is_typing(self) -> bool:
        return bool(self._typed) and self.app.now < self._typed_at + TYPE_AHEAD_SECONDS

    def _space_continues_a_name(self) -> bool:
        """Say whether a line has another word after those just typed. If so, Space is no command."""
        longer = re.compile(_ANY_WORD + re.escape(_folded(self._typed)) + r" \S")
        return self._is_typing and any(longer.search(_folded(name)) for name in self.names())

    def _type_ahead(self, character: str) -> None:
        if not self._is_typing:
            self._typed = ""
        if character == " " and not self._typed:
            return
        self._typed, self._typed_at = self._typed + character, self.app.now
        if (index := find_typed(self.names(), self._typed, self.index)) is not None:
            self.go_to(index)

    def names(self) -> Iterable[str]:
        """Give the text that type-ahead knows each line by."""
        return map(text_of, self.lines)

    def wheel(self, lines: int) -> None:
        self._refresh_if_stale()
        self.scroll(lines * self.style.wheel_lines)
        self._stale |= self.live

    def mouse(self, mouse: Mouse) -> None:
        if mouse.action != "press":
            return
        self._refresh_if_stale()
        body = self.body
        index = self.first + mouse.row - body.top
        if key := self._buttons.pressed(mouse):
            self.key(key)
        elif mouse.button == "right" or not self.outline.contains(mouse.column, mouse.row):
            self.key("escape")
        elif mouse.row in body.rows and 0 <= index < len(self.lines):
            link = self._link_at(index, mouse.column - body.left)
            self.go_to(index, link or 0)
            self.clicked(on_link=link is not None)
            self._stale |= self.live

    def _link_at(self, index: int, column: int) -> int | None:
        offset = column + self._sideways if column >= self.fixed_width else column
        links = ((start, piece) for start, piece in _placed(self.lines[index]) if piece.action)
        hits = (n for n, (start, piece) in enumerate(links) if start <= offset < start + len(piece.text))
        return next(hits, None)

    def _chosen_link(self) -> tuple[int, Piece] | None:
        links = [(start, piece) for start, piece in _placed(self.lines[self.index]) if piece.action]
        return links[self.link] if links else None

    def draw(self, screen: CellScreen) -> None:
        self._refresh_if_stale()
        area, body, chosen = self.outline, self.body, self._chosen_link()
        self.style.draw(
            screen, area, Surround(self.title, self.footer, len(self.lines), self.first, self.index)
        )
        if self.fixed_width:
            self._scroll_sideways(body.width, chosen)
        for index in range(max(self.first, 0), min(self.first + body.height, len(self.lines))):
            for offset, piece in _placed(self.lines[index]):
                self._write(screen, body, body.top + index - self.first, offset, piece.text, piece.colour)
        if chosen:
            offset, piece = chosen
            self._write(screen, body, body.top + self.index - self.first, offset, piece.text.rstrip(), CHOSEN)
        if (row := self.style.heading_row(area)) is not None:
            self._draw_heading(screen, body, row)
        if (row := self.style.key_row(area)) is not None:
            self._buttons.draw_bar(screen, row, self.keymap.buttons(self))

    def _scroll_sideways(self, width: int, chosen: tuple[int, Piece] | None) -> None:
        if chosen:
            start, piece = chosen
            self._sideways = clamp(self._sideways, start + len(piece.text) - width, start - self.fixed_width)
        self._sideways = clamp(self._sideways, 0, len(self.heading) - width)

    def _draw_heading(self, screen: CellScreen, body: Rect, row: int) -> None:
        self._write(screen, body, row, 0, self.heading[: self.fixed_width], HEADING)
        self._write(screen, body, row, self.fixed_width, self.heading[self.fixed_width :], HEADING)
        if self._sideways:
            screen.write(body.left + self.fixed_width - 1, row, "◄", HEADING)
        if self.fixed_width and len(self.heading) > self._sideways + body.width:
            screen.write(body.right, row, "►", HEADING)

    def _write(self, screen: CellScreen, body: Rect, row: int, offset: int, text: str, colour: int) -> None:
        """Write the part of a piece that is in view."""
        if offset >= self.fixed_width:
            hidden = max(self.fixed_width + self._sideways - offset, 0)
            offset, text = offset - self._sideways + hidden, text[hidden:]
        screen.write(body.left + offset, row, text[: max(body.width - offset, 0)], colour)


class FullList(ListView):
    """A list that fills the window, and shows its keys along the foot."""

    fills_window = True
    style = FullStyle()
    continues_long_lines = True
    """Whether a line that runs past the edge is marked, and shown to its end when chosen."""
    keymap: Keymap[FullList] = Keymap(ListView.keymap)
    keymap.add("space", "", lambda view: view.choose())

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)  # A note would cover the row of keys.
        super().key(key)

    def draw(self, screen: CellScreen) -> None:
        """A line that is too long ends in an arrow. Under the cursor, the rest of it is shown at the foot."""
        super().draw(screen)
        body = self.body
        for index, row in zip(range(self.first, len(self.lines)), body.rows, strict=False):
            text = text_of(self.lines[index]).rstrip()
            if len(text) > body.width and self.continues_long_lines and not self.fixed_width:
                screen.write(body.right, row, "►", HEADING)
                if index == self.index:
                    last_gap = text.rfind(" ", 0, body.width + 1)
                    screen.write(body.left, body.bottom, f"...{text[last_gap + 1 :]}".rjust(body.width), TEXT)


class TextList(FullList):
    """Paragraphs to read. One that does not start with a space is a heading."""

    def __init__(self, title: str, paragraphs: Iterable[str]) -> None:
        super().__init__()
        self.title, self.paragraphs = title, list(paragraphs)

    def make_lines(self) -> list[Line]:
        pieces = (Piece(text, TEXT if text.startswith(" ") else HEADING) for text in self.paragraphs)
        return [line for piece in pieces for line in flowed([piece], self.prose_width, indent=4)]
