"""What takes over the keys for a while: typing, a floating paste, a shape or a gradient."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from zztpp.editor.character_grid import CharacterGrid
from zztpp.editor.model import shapes
from zztpp.editor.model.board_edits import Spot, Thing, erase
from zztpp.editor.model.brush import NOTHING, text_element
from zztpp.editor.program.encoding import admitted
from zztpp.editor.state import Editor, Mode
from zztpp.formats import Tile
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles.cp437 import GLYPHS, encode
from zztpp.ui.toolkit.app import Mouse

MOST_RANDOMNESS = 10


class BoardMode(Mode):
    """A mode that Enter applies and Escape cancels."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor

    def hints(self) -> dict[str, str]:
        return {"enter": "Apply", "escape": "Cancel"}

    def apply(self) -> None:
        self.editor.mode = None
        self.editor.put(self.things(), self.mask)

    def key(self, key: str) -> bool:
        if key in ("enter", " "):
            self.apply()
        elif key == "escape":
            self.editor.mode = None
        return key in ("enter", " ", "escape")

    def mouse(self, mouse: Mouse, spot: Spot) -> None:
        self.editor.draft.cursor = spot
        if mouse.action == "press" and self.anchor:
            self.anchor = spot
        elif mouse.action == "release":
            self.apply()


class Typing(BoardMode):
    name = "Type text"
    takes_text = True

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.character = GLYPHS.index("▀")

    def hints(self) -> dict[str, str]:
        return {"ctrl+a": "Character", "ctrl+k": "Colour", "ctrl+v": "Paste text", "escape": "Done"}

    def key(self, key: str) -> bool:
        editor = self.editor
        if key in ("enter", "escape", "f4"):
            editor.mode = None
        elif key == "backspace":
            self._advance(-1)
            erase(editor.board, [editor.cursor])
        elif key == "delete":
            editor.put({editor.cursor: NOTHING})
        elif key == "ctrl+a":
            editor.app.push(CharacterGrid(self.character, self._pick))
        elif key == "ctrl+v":
            x, y = editor.cursor
            for row, line in enumerate(admitted(editor.app.clipboard.get()).split("\n")[:HEIGHT]):
                editor.put(
                    {(x + n, y + row): self._text(code) for n, code in enumerate(encode(line[:WIDTH]))}
                )
        elif len(key) == 1:
            for code in encode(key if key in GLYPHS else admitted(key)):
                self._type(code)
        else:
            return False
        return True

    def _pick(self, code: int) -> None:
        self.character = code
        self._type(code)

    def _text(self, code: int) -> Thing:
        return Thing(Tile(text_element(self.editor.brush.colour), code))

    def _type(self, code: int) -> None:
        self.editor.put({self.editor.cursor: self._text(code)})
        self._advance(1)

    def _advance(self, by: int) -> None:
        x, y = self.editor.cursor
        self.editor.draft.cursor = shapes.EVERYWHERE[
            max(0, min((y - 1) * WIDTH + x - 1 + by, WIDTH * HEIGHT - 1))
        ]

    def mouse(self, mouse: Mouse, spot: Spot) -> None:
        if mouse.action == "press":
            self.editor.draft.cursor = spot


class Pasting(BoardMode):
    name = "Paste"

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.mask = editor.selection or None
        self._corner = [min(axis) for axis in zip(*editor.copied, strict=True)]

    def things(self) -> Mapping[Spot, Thing]:
        dx, dy = (here - there for here, there in zip(self.editor.cursor, self._corner, strict=True))
        return {(x + dx, y + dy): thing for (x, y), thing in self.editor.copied.items()}


class Stretching(BoardMode):
    """Between an anchor and the cursor."""

    anchor: Spot

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.anchor = editor.cursor

    def hints(self) -> dict[str, str]:
        return {"tab": "Other end"} | super().hints()

    def key(self, key: str) -> bool:
        if key == "tab":
            self.anchor, self.editor.draft.cursor = self.editor.cursor, self.anchor
        return key == "tab" or super().key(key)


class Shaping(Stretching):
    def __init__(self, editor: Editor, name: str, shape: Callable[[Spot, Spot], list[Spot]]) -> None:
        super().__init__(editor)
        self.name, self.shape = name, shape

    def hints(self) -> dict[str, str]:
        return ({} if self.shape is shapes.line else {"f": "Filled or not"}) | super().hints()

    def key(self, key: str) -> bool:
        if key.lower() != "f" or self.shape is shapes.line:
            return super().key(key)
        self.shape = shapes.frame if self.shape is shapes.box else shapes.box
        return True

    def things(self) -> Mapping[Spot, Thing]:
        return dict.fromkeys(self.shape(self.anchor, self.editor.cursor), self.editor.brush.thing())


class Shading(Stretching):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.sort, self.randomness = "l", 0
        # Drawn once, so that what is applied is what was shown.
        self._noise = {spot: editor.random.uniform(-0.5, 0.5) for spot in sorted(editor.area())}
        self._retitle()

    def _retitle(self) -> None:
        self.name = f"{shapes.GRADIENTS[self.sort][0]} ±{self.randomness}"

    def hints(self) -> dict[str, str]:
        sorts = {key: name for key, (name, _) in shapes.GRADIENTS.items()}
        return sorts | {"+": "More random", "-": "Less random"} | super().hints()

    def key(self, key: str) -> bool:
        if key.lower() in shapes.GRADIENTS:
            self.sort = key.lower()
        elif key in ("+", "=", "-"):
            self.randomness = max(0, min(self.randomness + (-1 if key == "-" else 1), MOST_RANDOMNESS))
        else:
            return super().key("tab" if key == " " else key)
        self._retitle()
        return True

    def things(self) -> Mapping[Spot, Thing]:
        ramp, along = self.editor.brush.ramp(), shapes.GRADIENTS[self.sort][1]
        (left, top), (right, bottom), last = self.anchor, self.editor.cursor, len(ramp) - 1
        dx, dy, wobble = right - left, bottom - top, self.randomness / MOST_RANDOMNESS
        return {
            (x, y): ramp[
                max(0, min(int((along(x - left, y - top, dx, dy) + noise * wobble) * len(ramp)), last))
            ]
            for (x, y), noise in self._noise.items()
        }
