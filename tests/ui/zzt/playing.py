"""Drawn worlds as files, and someone playing them."""

import zipfile

from tests.desk import Desk
from tests.scenes import room, world
from zztpp.formats import build_world
from zztpp.storage.sources import open_world
from zztpp.ui.zzt.player import Player

CORRIDOR = "@" + "." * 58


def world_bytes(drawing=CORRIDOR, header=None, **details):
    return build_world(world(room(drawing, **details), **header or {}))


def zipped(file, members):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file


class Playing(Desk):
    def __init__(self, file, **options):
        self.view = Player(open_world(file), seed=1, **options)
        self.game = self.view.game
        super().__init__(self.view)
        self.wait(1)

    def press(self, *keys, gap=0.6):
        super().press(*keys, gap=gap)

    def begin(self):
        """Play, and take the step that ends the opening pause."""
        self.press("p", "right")
        return self

    @property
    def x(self):
        return self.game.board.player.x


def playing(folder, drawing=CORRIDOR, header=None, **details):
    (folder / "TEST.ZZT").write_bytes(world_bytes(drawing, header, **details))
    return Playing(folder / "TEST.ZZT").begin()
