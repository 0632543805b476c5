"""The screen on which the story of a ruin is pieced together."""

from __future__ import annotations

from zztpp.fortress.adventure.lives import reading
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import month_and_year
from zztpp.fortress.problems import Refused
from zztpp.fortress.story.relics import Tale
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import DIM, GOOD, HEADING, LINK, TEXT

from .view import ACTING, AdventureView


class RuinStory(FullList):
    """What is at hand, what is left to find, and all that has been learnt, in the order that it happened."""

    title = "What the ruins have told"

    def __init__(self, adventure: Adventure) -> None:
        super().__init__()
        self.adventure = adventure

    def make_lines(self) -> list[Line]:
        adventure, lines = self.adventure, list[Line]()
        world, findings = adventure.world, adventure.journey.life.findings
        keys = dict.fromkeys(relic.key for relic in reading.relics_at_hand(adventure))
        at_hand = sorted(
            (findings[key].tale for key in keys if key in findings), key=lambda tale: tale.moment
        )
        if at_hand:
            lines += [
                [Piece("Beside you", HEADING)],
                *(line for tale in at_hand for line in self._told(tale)),
            ]
        if left := list(reading.still_to_find(adventure)):
            lines.append([Piece("Still to be found here", HEADING)])
            lines += [*(line for text in left for line in self._flowed(text, GOOD)), []]
        for site, found in reading.findings_by_site(adventure).items():
            untold = sum(not finding.is_told for finding in found)
            lines.append(
                [Piece(f"The story of {world.say(world.history.sites[site].name)}, so far", HEADING)]
            )
            lines += self._flowed(f"A town would hear {untold} of these gladly.", DIM) if untold else []
            lines += [line for finding in found for line in self._told(finding.tale)]
        return lines

    def _flowed(self, text: str, colour: int = TEXT) -> list[Line]:
        return flowed([Piece("  "), Piece(text, colour)], self.prose_width, 2)

    def _told(self, tale: Tale) -> list[Line]:
        when = month_and_year(tale.moment) if tale.moment else ""
        dated = [Piece(f", {when}", DIM)] if when and when not in tale.title else []
        text = (line for paragraph in tale.paragraphs for line in self._flowed(paragraph))
        return [[Piece(f" {tale.title}", LINK), *dated], *text, []]

    def move(self, lines: int) -> None:
        """There is nothing to choose in a text, so the arrows scroll it at once."""
        self.first += lines if abs(lines) == 1 else 0
        super().move(lines)


@ACTING("x", "Read")
def read_the_ruin(view: AdventureView) -> None:
    adventure = view.adventure
    if not adventure.journey.life.findings and not reading.unread(adventure):
        raise Refused("There is nothing to read. The ruins of your fortresses have stories to tell.")
    view.app.push(RuinStory(adventure))
