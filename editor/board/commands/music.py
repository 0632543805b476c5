"""Keys for music libraries, in both editors."""

from __future__ import annotations

from zztpp.editor.board.commands.keymaps import WORLD
from zztpp.editor.dialogs.transfer import file_picker
from zztpp.editor.program.commands import KEYS as PROGRAM_KEYS
from zztpp.editor.program.music import SongList, insert_song, keep_song, play_lines
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.state import Editor
from zztpp.formats.music_library import Song
from zztpp.storage.editor.music import MUSIC
from zztpp.storage.files import Place


@WORLD("alt+m", "Hear a music library")
def hear_library(editor: Editor) -> None:
    def copy(song: Song) -> None:
        editor.app.clipboard.put(play_lines(song))
        editor.app.say(f"Copied. Ctrl+V pastes {song.title} in a program.")

    def show(file: Place) -> None:
        editor.app.push(SongList(file, "Copy", copy))

    editor.app.push(file_picker(editor, f"Music libraries ({MUSIC})", [MUSIC], show))


def _has_music(editor: ProgramEditor) -> bool:
    return "PLAY" in editor.language.dialect.commands


PROGRAM_KEYS.add("alt+m", "Insert a song from a library", insert_song, hint="Songs", when=_has_music)
PROGRAM_KEYS.add("alt+k", "Add the music to a library", keep_song, when=_has_music)
