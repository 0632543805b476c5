"""The list of what the next caravan is to be asked for."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.industries import requests
from zztpp.fortress.colony.industries.records import Request
from zztpp.fortress.colony.trade import price_on_request
from zztpp.fortress.prose import listed
from zztpp.fortress.site.map.survey import missing_minerals
from zztpp.ui.toolkit.dialogs import Choice
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import DIM, HEADING, LINK

USUAL_COUNT, WIDTH = 4, 34


class RequestList(FullList):
    live = True
    title, heading = "Requests to caravans", f"{'Request':<{WIDTH}}Price, at most"

    def __init__(self, fort: Fort) -> None:
        super().__init__()
        self.fort = fort

    def make_lines(self) -> list[Line]:
        fort, industries = self.fort, self.fort.colony.industries
        lines = [self._line(request) for request in industries.requests]
        lines = lines or [[Piece("There are none. N adds one.", DIM)]]
        for group, promised in industries.promised.items():
            people = fort.world.say(fort.world.history.groups[group].name)
            lines += [
                [],
                [Piece(f"Promised by {people}", HEADING)],
                *(self._line(one, DIM) for one in promised),
            ]
        about = (
            "The next caravan to leave the depot takes this list, and its people bring the goods on "
            f"their next visit, at {fort.raws.tuning.industries.request_price}% of the usual price."
        )
        if missing := missing_minerals(fort.world, fort.plot.square):
            about += f" This region lacks {listed(missing)}."
        return [*lines, [], *flowed([Piece(about, DIM)], self.prose_width)]

    def _line(self, request: Request, colour: int = LINK) -> Line:
        words = requests.request_words(self.fort.raws, request)
        return [Piece(f"{words:<{WIDTH}}", colour), Piece(f"{price_on_request(self.fort, request):,}")]

    def choose_kind(self) -> None:
        kinds = sorted(requests.obtainable(self.fort.raws))
        self.app.push(
            Choice(
                "Request what? Type its name", {kind: partial(self._choose_material, kind) for kind in kinds}
            )
        )

    def _choose_material(self, kind: str) -> None:
        materials = requests.materials_offered(self.fort.raws, kind)
        count = min(USUAL_COUNT, self.fort.raws.tuning.industries.largest_request)
        choices = {name: partial(requests.request, self.fort, kind, name, count) for name in materials}
        if len(choices) == 1:
            choices[materials[0]]()
        else:
            self.app.push(Choice(f"Which {kind}?", choices))

    def is_on_a_request(self) -> bool:
        return self.index < len(self.fort.colony.industries.requests)

    def change_count(self, by: int) -> None:
        request = self.fort.colony.industries.requests[self.index]
        request.count = clamp(request.count + by, 1, self.fort.raws.tuning.industries.largest_request)

    def cancel(self) -> None:
        del self.fort.colony.industries.requests[self.index]

    keymap: Keymap[RequestList] = Keymap(FullList.keymap)
    keymap.add("h f1", "Help", lambda view: view.app.push(help_page(view, "industries")), hint="")
    keymap.add("n", "New request", choose_kind)
    keymap.add("+", "More", lambda view: view.change_count(1), when=is_on_a_request)
    keymap.add("-", "Fewer", lambda view: view.change_count(-1), when=is_on_a_request)
    keymap.add("x", "Cancel", cancel, when=is_on_a_request)
