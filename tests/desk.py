"""A person at an App with no display: keys, clicks, a clock that the test turns, and the screen as text."""

from zztpp.ui.toolkit.app import App, Mouse

FRAME = 0.005


class Desk:
    def __init__(self, view):
        self.app = App(view)
        self.wait(0)

    def wait(self, seconds):
        end = self.app.now + seconds
        due = self.app.advance(self.app.now)
        while self.app.now < end:
            due = self.app.advance(min(max(due, self.app.now + FRAME), end))

    def press(self, *keys, gap=0.0):
        for key in keys:
            self.app.key(key)
            self.wait(gap)

    def type(self, text):
        self.press(*("enter" if character == "\n" else character for character in text))

    def hold(self, key, seconds):
        """`key` is as a back end names a held one; Shift is held apart."""
        self.app.held[key] = self.app.now
        self.app.key(("shift+" if "shift" in self.app.held else "") + {"space": " "}.get(key, key))
        self.wait(seconds)
        del self.app.held[key]

    def drag(self, *cells, button="left", modifiers=""):
        """Cells are (column, row), from (0, 0)."""
        actions = [("press", cells[0]), *(("drag", cell) for cell in cells[1:]), ("release", cells[-1])]
        self.app.screen()  # Buttons are where they were last drawn.
        for action, cell in actions:
            self.app.mouse(Mouse(action, *cell, button, modifiers))
        self.wait(0)

    def click(self, target, **how):
        """A cell, or text on the screen."""
        self.drag(self.find(target) if isinstance(target, str) else target, **how)

    def at_tile(self, dx, dy):
        """The cell that shows the tile this far from the map's cursor."""
        self.app.screen()
        view = self.app.top
        return (view.x + dx - view.left) * view.tile_size[0], view.y + dy - view.top

    def find(self, text):
        for row, line in enumerate(self.text.split("\n")):
            if text in line:
                return line.index(text), row
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    @property
    def text(self):
        return self.app.screen().text()
