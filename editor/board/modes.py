"""The modes, which take over the keys for a while: pasting, a line, a box and a gradient."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from zztpp.editor.model import shapes
from zztpp.editor.model.board_edits import Spot, Thing
from zztpp.editor.state import Editor, Mode
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp

MOST_RANDOMNESS = 10


class BoardMode(Mode):
    """A mode that Enter applies and Escape cancels."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor

    def apply(self) -> None:
        self.leave()
        self.editor.put(self.things(), self.mask)

    def leave(self) -> None:
        self.editor.mode = None

    def mouse(self, mouse: Mouse, spot: Spot) -> None:
        self.editor.draft.cursor = spot
        if mouse.action == "press" and self.anchor:
            self.anchor = spot
        elif mouse.action == "release":
            self.apply()

    keymap: Keymap[BoardMode] = Keymap()
    keymap.add("enter space", "Apply", apply)
    keymap.add("escape", "Cancel", leave)


class PasteMode(BoardMode):
    """The copied things float with the cursor at their top left corner. A selection masks them."""

    name = "Paste"

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.mask = editor.selection or None
        self.carry(editor.copied)

    def carry(self, things: Mapping[Spot, Thing]) -> None:
        self.carried = things
        self._left, self._top = (min(axis) for axis in zip(*things, strict=True))

    def things(self) -> Mapping[Spot, Thing]:
        dx, dy = self.editor.cursor[0] - self._left, self.editor.cursor[1] - self._top
        return {(x + dx, y + dy): thing for (x, y), thing in self.carried.items()}

    keymap: Keymap[PasteMode] = Keymap(BoardMode.keymap)


class AnchoredMode(BoardMode):
    """A mode that draws something between a fixed anchor and the cursor."""

    anchor: Spot

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.anchor = editor.cursor

    def swap_ends(self) -> None:
        self.anchor, self.editor.draft.cursor = self.editor.cursor, self.anchor

    keymap: Keymap[AnchoredMode] = Keymap(BoardMode.keymap)
    keymap.add("tab", "Other end", swap_ends)


class LineMode(AnchoredMode):
    name = "Line"

    def things(self) -> Mapping[Spot, Thing]:
        return dict.fromkeys(shapes.line(self.anchor, self.editor.cursor), self.editor.brush.thing())


class BoxMode(AnchoredMode):
    name = "Box"
    filled = False

    def things(self) -> Mapping[Spot, Thing]:
        shape = shapes.box if self.filled else shapes.frame
        return dict.fromkeys(shape(self.anchor, self.editor.cursor), self.editor.brush.thing())

    def _toggle_filled(self) -> None:
        self.filled = not self.filled

    keymap: Keymap[BoxMode] = Keymap(AnchoredMode.keymap)
    keymap.add("f", "Filled or not", _toggle_filled)


class GradientMode(AnchoredMode):
    """The area of a fill is shaded with the brush's ramp, from the anchor to the cursor."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        # The noise is chosen once, so that what is applied is what was shown.
        self._noise = {spot: editor.random.uniform(-0.5, 0.5) for spot in sorted(editor.fill_area())}
        self._randomness = 0
        self._choose(shapes.GRADIENTS["l"])

    def things(self) -> Mapping[Spot, Thing]:
        ramp = self.editor.brush.ramp()
        (start_x, start_y), (end_x, end_y) = self.anchor, self.editor.cursor
        noise_weight = self._randomness / MOST_RANDOMNESS
        things = {}
        for (x, y), noise in self._noise.items():
            share = self._gradient.share(x - start_x, y - start_y, end_x - start_x, end_y - start_y)
            shade = int((share + noise * noise_weight) * len(ramp))
            things[x, y] = ramp[clamp(shade, 0, len(ramp) - 1)]
        return things

    def _choose(self, gradient: shapes.Gradient) -> None:
        self._gradient = gradient
        self.name = f"{gradient.name} ±{self._randomness}"

    def _change_randomness(self, by: int) -> None:
        self._randomness = clamp(self._randomness + by, 0, MOST_RANDOMNESS)
        self._choose(self._gradient)

    keymap: Keymap[GradientMode] = Keymap(AnchoredMode.keymap)
    for _key, _choice in shapes.GRADIENTS.items():
        keymap.add(_key, _choice.name, partial(_choose, gradient=_choice))
    keymap.add("+ =", "More random", partial(_change_randomness, by=1))
    keymap.add("-", "Less random", partial(_change_randomness, by=-1))
    keymap.add("space", "", AnchoredMode.swap_ends)
