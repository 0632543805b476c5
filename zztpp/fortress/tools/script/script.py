"""Reading a script, and giving its orders as they fall due."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files

from msgspec.structs import replace

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.sharing import choose_ruin
from zztpp.fortress.site.map.landscape import BLOCKS, LEAST_DEPTH, USUAL_BLOCKS, USUAL_DEPTH, Plot
from zztpp.fortress.world import World

from .table import VERBS, Action
from .words import Words, no_files

MOST_LINES = 10_000
NAMED_SCRIPTS = {
    "starter": "a plain, decent fortress",
    "stronghold": "one that has an answer to every threat",
}
"""The scripts that come with the game. Each is the file NAME.orders in the data folder."""


def named_script(name: str) -> str:
    return (files("zztpp.fortress") / "data" / f"{name}.orders").read_text("utf-8")


def starter() -> str:
    return named_script("starter")


@dataclass
class Line:
    number: int
    at: int
    every: int
    action: Action

    def next_due(self, since: int) -> int | None:
        """Return the first tick, from `since` on, at which this line is due."""
        if since <= self.at:
            return self.at
        return since + (self.at - since) % self.every if self.every else None


class Script:
    def __init__(self, text: str, world: World, read_beside: Callable[[str], bytes] = no_files) -> None:
        self.world, self.lines, self._reclaims = world, list[Line](), False
        self._square: int | None = None
        self._corner: tuple[int, int] | None = None
        self._size = USUAL_BLOCKS, USUAL_DEPTH
        meant = []  # Without comments or spacing, so that changing those does not restart the script.
        if text.count("\n") > MOST_LINES:
            raise Refused(f"it has more than {MOST_LINES:,} lines")
        for number, line in enumerate(text.splitlines(), start=1):
            try:
                words = Words(line, read_beside)
                meant += [*words.left, "\n"] if words.left else []
                self._read(number, words)
            except ValueError as error:
                raise Refused(f"line {number}: {error}") from error
        self.digest = hashlib.sha256(" ".join(meant).encode()).hexdigest()

    def settle(self, campaign: Campaign) -> Fort:
        """Found or reclaim the fortress that the script asks for."""
        if self._reclaims:
            return campaign.reclaim(choose_ruin(campaign))
        plot = Plot.central(good_square(self.world) if self._square is None else self._square, *self._size)
        return campaign.embark(replace(plot, x=self._corner[0], y=self._corner[1]) if self._corner else plot)

    def _read(self, number: int, words: Words) -> None:
        if words.skip("embark"):
            self._read_embark(words)
        elif words.skip("reclaim"):
            self._reclaims = True
        elif words.left:
            at = words.ticks() if words.skip("at") else 0
            every = words.ticks(1) if words.skip("every") else 0
            if every and not at and words.skip("at"):
                at = words.ticks()
            verb = words.one_of([*sorted(VERBS), "embark", "reclaim"], "an order")
            if verb not in VERBS:
                raise Refused(f"{verb} takes no time: it comes before all else")
            self.lines.append(Line(number, at, every, VERBS[verb](verb, words, self.world)))
        if words.left:
            raise Refused(f"{words.left[0]!r} is more than the order takes")

    def _read_embark(self, words: Words) -> None:
        size = self.world.land.size
        if words.has_number():
            self._square = words.number(0, size - 1) + words.number(0, size - 1) * size
        blocks = words.number(1, BLOCKS) if words.skip("blocks") else USUAL_BLOCKS
        self._size = blocks, words.number(LEAST_DEPTH, 64) if words.skip("depth") else USUAL_DEPTH
        room = BLOCKS - blocks
        self._corner = (words.number(0, room), words.number(0, room)) if words.skip("from") else None

    def start(self, fort: Fort) -> int:
        """Return the moment that the script's times count from. The same script goes on from where it was."""
        if fort.colony.script[0] != self.digest:
            fort.colony.script = self.digest, fort.world.now, -1
        return fort.colony.script[1]

    def apply(self, fort: Fort, complain: Callable[[str], object]) -> int | None:
        """Give the orders that are due now. Returns the moment at which the next is."""
        start = self.start(fort)
        elapsed = fort.world.now - start
        for line in self.lines if fort.colony.script[2] != elapsed else ():
            if line.next_due(elapsed) == elapsed:
                fort.colony.script = self.digest, start, elapsed
                try:
                    line.action(fort)
                except Refused as refusal:
                    if not line.every:  # One that repeats is waiting for its chance.
                        complain(f"line {line.number}: {refusal}")
        later = [due for line in self.lines if (due := line.next_due(elapsed + 1)) is not None]
        return start + min(later) if later else None
