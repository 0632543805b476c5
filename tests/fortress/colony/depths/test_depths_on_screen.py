"""The depths as a player meets them, on a screen of 80 by 25."""

from tests.desk import Desk
from tests.fortress.colony.depths.scenes import opened, risen, seen_floor
from tests.fortress.colony.perils.scenes import told
from zztpp.fortress.site.depths.caverns import growing, webs
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.fort_view import FortView


def test_a_web_a_lode_and_the_beast_say_what_they_are(tmp_path):
    game, fort = opened()
    web, lode = growing(fort, seen_floor(fort), webs(fort))[0], told(fort, "lode glimpsed")[0].cell
    beast = risen(fort, special="venom", weakness="blunt")
    view = FortView(fort, OpenWorld.create(tmp_path / "w.world", game))
    desk = Desk(view)
    for cell, words in (web, "A web of silk"), (lode, "the best metal for arms"), (beast.cell, "It spits"):
        view.jump_to(cell)
        desk.wait(2)
        assert words in desk.text
    assert "Depths not sealed" in desk.text and "Raiders are near" not in desk.text
    desk.press("w")
    assert "A beast of the deep: now" in desk.text
