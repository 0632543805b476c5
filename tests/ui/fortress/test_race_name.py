"""The screens and the legends call the fortress's people by the name that the data files give them."""

import re

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.minds.conduct import set_state
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.content.merging import standard_text
from zztpp.fortress.history.telling.legends import Legends, as_lines
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.worldgen.creation import create_world
from zztpp.ui.fortress.colony.fort_view import FortView

WRONG_NAME = re.compile(r".{0,30}(?:settler|dwarf|dwarves).{0,30}", re.IGNORECASE)


def test_a_modded_race_is_called_neither_dwarves_nor_settlers():
    creatures = standard_text("creatures").replace("[dwarf]", "[gnome]").replace('"dwarves"', '"gnomes"')
    game = Campaign(create_world(read_raws({"creatures": creatures}), 1, 33, 20))
    fort = game.embark(Plot(good_square(game.world), 1, 1, 1, 1, 16))
    kit.run(fort, days=1)
    set_state(fort, next(iter(fort.dwarves.values())), "berserk", days=5)
    texts = []
    for key in [*"abcdefgijklmnopqrstuvwxyz", "escape"]:  # H shows the manual, which no mod changes.
        desk = Desk(FortView(fort, None))
        desk.app.room = 120, 50
        desk.press(key)
        texts.append(desk.text)
        if key == "u":
            desk.press("enter")
            texts.append(desk.text)
    texts += [entry.text for entry in fort.log.entries]
    for dwarf in list(fort.dwarves.values()):
        kit.remove(fort, dwarf)
    texts.append(str(game.end_game()))
    texts += [line for page in Legends(game.world).book() for line in as_lines(page)]
    assert sorted({found for text in texts for found in WRONG_NAME.findall(text)}) == []
    assert any("Gnomes" in text for text in texts)
