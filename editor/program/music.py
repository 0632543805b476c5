"""Music libraries (.ZZM): hearing their songs, putting one in a program, and adding to them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial
from math import inf
from pathlib import Path

from zztpp.editor.program.state import ProgramEditor
from zztpp.formats.music_library import Song
from zztpp.formats.records import ENCODING
from zztpp.oop.encoding import to_bytes, to_text
from zztpp.oop.outline import outline
from zztpp.oop.reader import Role
from zztpp.storage.editor.music import MUSIC, add_song, read_music
from zztpp.storage.files import FileProblem, Place, blaming, files_in, find
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, Refusal
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import LONGEST_PATH, Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import DIALOG_TEXT, FIGURE, LABEL, LIT
from zztpp.ui.zzt.pc_speaker import speaker_of
from zztpp.zzt.sound.music import MUSIC_PRIORITY, Sound, tune
from zztpp.zzt.sound.speaker import MOST_WAITING, ZERO_LENGTH_BEATS
from zztpp.zzt.state.clock import BEAT_SECONDS

POLL_SECONDS, LONGEST_TITLE = 0.005, 40
LINES_ABOVE = 2
"""The sidebar shows this many of a song's lines before the one that is playing."""


def play_lines(song: Song) -> str:
    return "".join(f"#play {to_text(line)}\n" for line in song.lines)


class SongList(Menu):
    """A library's songs. `picked` is given the one that is chosen, and `verb` says what it does with it."""

    def __init__(self, file: Place, verb: str, picked: Callable[[Song], object]) -> None:
        title, songs = read_music(file)
        if not songs:
            raise FileProblem(file, "it holds no songs")
        labels = [f"{song.number:>3} {song.title}" for song in songs]
        super().__init__(title or file.name, labels, lambda index: picked(songs[index]))
        self.songs, self.verb, self.sidebar = songs, verb, Sidebar()
        self.footer = f"Space plays, Enter: {verb.lower()}"
        self._playing: int | None = None
        self._waiting: deque[bytes] = deque()

    def _play_or_stop(self) -> None:
        was_playing = self._playing == self.index
        self._stop()
        if not self.app.audio.output:
            raise Refusal("There is no sound device to play it on.")
        if not was_playing:
            self._playing, self._waiting = self.index, deque(self.songs[self.index].lines)

    def _stop(self) -> None:
        self._playing = None
        self.app.audio.silence()

    def close(self) -> None:
        self._stop()
        super().close()

    def advance(self, now: float) -> float:
        """Hand the speaker a line at a time, since it has room for only so many notes."""
        while self._playing is not None and not self.app.audio.playing:
            if not self._waiting:
                self._playing = None
            elif notes := tune(self._waiting.popleft()):
                speaker_of(self.app.audio).offer(Sound(MUSIC_PRIORITY, notes))
        return inf if self._playing is None else now + POLL_SECONDS

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        song, sidebar = self.songs[self.index], self.sidebar
        sidebar.begin(screen, "Playing" if self._playing is not None else "Music")
        sidebar.say(song.title, LABEL)
        minutes, seconds = divmod(round(_beats(tuple(song.lines)) * BEAT_SECONDS), 60)
        sidebar.line(f"{minutes}:{seconds:02}", FIGURE)
        heard = len(song.lines) - len(self._waiting) - 1 if self._playing == self.index else -1
        first = max(heard - LINES_ABOVE, 0)
        for number, line in enumerate(song.lines[first : first + screen.height], start=first):
            sidebar.line(to_text(line), LIT if number == heard else DIALOG_TEXT)
        sidebar.keys_at_foot(self.keymap.buttons(self))

    def mouse(self, mouse: Mouse) -> None:
        if key := self.sidebar.pressed(mouse):
            self.key(key)
        else:
            super().mouse(mouse)

    def clicked(self, on_link: bool) -> None:
        self._play_or_stop()

    keymap: Keymap[SongList] = Keymap(Menu.keymap)
    keymap.add(
        "space ctrl+t", lambda songs: "Stop" if songs._playing == songs.index else "Play", _play_or_stop
    )
    keymap.add("enter", lambda songs: songs.verb, Menu.choose)


@lru_cache(maxsize=1)
def _beats(lines: tuple[bytes, ...]) -> int:
    return sum(length or ZERO_LENGTH_BEATS for line in lines for length in tune(line)[1::2])


def insert_song(editor: ProgramEditor) -> None:
    """Put a song above the cursor's line, but never above the object's name."""

    def insert(song: Song) -> None:
        script, text = editor.script, play_lines(song)
        start, end = script.line_span(script.row)
        if script.row == 0 and script.buffer.text.startswith("@"):
            script.replace(end, end + 1, f"\n{text}")
        else:
            script.replace(start, start, text)
        notes = sum(len(tune(line)) // 2 for line in song.lines)
        if notes > MOST_WAITING:
            editor.app.say(
                f"It has {notes} notes, and only {MOST_WAITING} can wait their turn. Pause between its lines."
            )

    def show(file: Place) -> None:
        editor.app.push(SongList(file, "Insert", insert))

    editor.app.push(FilePicker(f"Music libraries ({MUSIC})", editor.folder, [MUSIC], show))


def keep_song(editor: ProgramEditor) -> None:
    """Add the music of the selected lines, or else of the whole program, to a library."""
    script = editor.script
    start, end = script.selection
    first = script.buffer.text.rfind("\n", 0, start) + 1
    program = to_bytes(script.buffer.text[first:end] + "\n") if start < end else script.program
    lines = [
        music.strip().encode(ENCODING)
        for line in outline(program, editor.language.dialect)
        for music in line.words(Role.MUSIC)
    ]
    if not lines:
        raise Refusal("There is no #play line here.")

    def add(title: str, name: str) -> None:
        if not name.strip():
            raise Refusal("A file needs a name.")
        with blaming(name):
            file = editor.folder / Path(name.strip()).expanduser()
            file = file if file.suffix else file.with_suffix(MUSIC)
        add_song(find(file.parent, file.name) or file, title, lines)
        editor.app.say(f"Added to {file}")

    def ask_for_library(title: str) -> None:
        usual = next((file.name for file in files_in(editor.folder, MUSIC)), f"MUSIC{MUSIC}")
        editor.app.push(
            Prompt("Add it to the library", usual, partial(add, title), LONGEST_PATH, cp437=False)
        )

    editor.app.push(Prompt("The song's title", "", ask_for_library, LONGEST_TITLE))
