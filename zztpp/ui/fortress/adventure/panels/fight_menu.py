"""The menu of a fight: every move against one enemy, with its odds, beside the map."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from zztpp.fortress.adventure.combat import choices
from zztpp.fortress.adventure.combat.choices import Option
from zztpp.fortress.adventure.combat.footing import Circumstance, circumstances, is_unaware
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.entities import Creature
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.list_view import Line, ListView, Piece, flowed
from zztpp.ui.toolkit.styles import CHOSEN, DIM, GOOD, HEADING, LINK, TEXT, ListStyle, Surround

from . import mercy
from .news import draw_strip
from .pointing import about_creature

WIDTH, ABOUT_ROWS, PRICE_ROWS, BLUE = 49, 3, 2, 0x10
NAME_WIDTH = 16
MOVE_KEYS = {
    "Grapple": "e", "Break free": "e", "Throw down": "t", "Disarm": "s", "Choke": "c", "Get up": "g",
    "Shoot": "r", "Reload": "r", "Wind up": "u", "Block": "k", "Dodge": "d", "Flee": "v",
    "Throw a stone": "p", "Yield": "y",
}  # fmt: skip
"""Those that have a key on the map have the same one here. The other rows are numbered."""
NUMBERS = "1234567890-=abhijlmn"
MAIMING_WORTH = 0.5
"""Beside a kill, when the best blow is picked out."""


class PanelStyle(ListStyle):
    """A list down the right of the window, with room for a few lines above it and below it."""

    def outline(self, area: Rect, length: int) -> Rect:
        return area.split_right(min(WIDTH, area.width))[1]

    def body(self, area: Rect) -> Rect:
        return area.inset(2, ABOUT_ROWS + 1, 1, PRICE_ROWS + 1)

    def draw(self, screen: CellScreen, area: Rect, surround: Surround) -> None:
        area.fill(screen, TEXT)
        screen.write(area.left, area.top + ABOUT_ROWS, surround.title.ljust(area.width), CHOSEN)
        screen.write(area.left, area.bottom - 1, surround.footer.center(area.width), CHOSEN)
        self.draw_markers(screen, self.body(area), surround, HEADING)


def worth(option: Option) -> float:
    return (
        0
        if option.why_not
        else (option.odds or 0) * (option.effect.kills + MAIMING_WORTH * option.effect.maims)
    )


def _without_twins(options: Iterable[Option]) -> list[Option]:
    """Leave out a blow at a right limb if it is no different from one at the left."""
    kept: dict[object, Option] = {}
    for option in options:
        sideless = option.name.replace("left ", "").replace("right ", "")
        kept.setdefault((sideless, option.odds, option.words), option)
    return list(kept.values())


def _to_fit(name: str) -> str:
    """Shorten the name of a blow at a limb. Its side is given as a letter."""
    if len(name) > NAME_WIDTH:
        name = name.replace("left ", "L ").replace("right ", "R ")
    return name[:NAME_WIDTH]


def _in_figures(circumstance: Circumstance) -> str:
    figures = [f"{circumstance.advantage:+}"] * bool(circumstance.advantage)
    figures += [f"force {circumstance.force}%"] * (circumstance.force != 100)
    return f"{circumstance.words} ({', '.join(figures)})"


class FightMenu(ListView):
    """`chosen` is given the move and its target."""

    see_through = True
    style = PanelStyle()
    title = "    Move            Hits  If it does"
    keymap: Keymap[FightMenu] = Keymap(ListView.keymap)
    keymap.add_each({"right": 1, "tab": 1, "left": -1}, "", lambda menu, way: menu.turn_to(way))
    keymap.add("f space", "", lambda menu: menu.choose())

    def __init__(
        self, adventure: Adventure, targets: list[Creature], chosen: Callable[[Option, Creature], object]
    ) -> None:
        super().__init__()
        self.adventure, self.targets, self.chosen = adventure, targets, chosen
        self.footer = "F or Enter does it, " + "Tab: next foe, " * (len(targets) > 1) + "Esc closes"
        self.options: dict[str, Option] = {}
        """By key."""

    @property
    def target(self) -> Creature:
        return self.targets[0]

    def opened(self) -> None:
        self.turn_to(0)

    def turn_to(self, way: int) -> None:
        """Turn to the next target or the one before. The cursor goes to a hold, or else to the best blow."""
        self.targets = self.targets[way:] + self.targets[:way]
        numbers, options = iter(NUMBERS), _without_twins(choices.options(self.adventure, self.target))
        options.append(mercy.option(self.app, self.adventure))
        self.options = {MOVE_KEYS.get(one.name) or next(numbers, one.name): one for one in options}
        best = self.options.get(MOVE_KEYS["Throw down"]) or max(options, key=self._preference)
        self.index = options.index(best)
        self.refresh()

    def _preference(self, option: Option) -> tuple[float, bool, bool]:
        """With no blow to be struck, it is best to stand on guard."""
        return (
            self._recommendation(option),
            not option.why_not,
            option is self.options.get(MOVE_KEYS["Block"]),
        )

    def _recommendation(self, option: Option) -> float:
        """Throwing a weapon away is never suggested."""
        return worth(option) * (not option.name.startswith("Throw") or option.name in MOVE_KEYS)

    def make_lines(self) -> list[Line]:
        best, lines = max(map(self._recommendation, self.options.values())), []
        for key, option in self.options.items():
            odds = "" if option.odds is None or option.why_not else f"{option.odds:.0%}"
            colour = DIM if option.why_not else GOOD if 0 < best == self._recommendation(option) else TEXT
            words = f"{_to_fit(option.name):<{NAME_WIDTH}}{odds:>4}  {option.why_not or option.words}"
            lines.append([Piece(f"{key.upper() if len(key) == 1 else ' '} ", LINK), Piece(words, colour)])
        return lines

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        if key.lower() in self.options:
            self.go_to(list(self.options).index(key.lower()))
            self.choose()
        else:
            super().key(key)

    def mouse(self, mouse: Mouse) -> None:
        index = self.first + mouse.row - self.body.top
        if mouse.action == "move" and self.body.contains(mouse.column, mouse.row):
            self.go_to(index)
        super().mouse(mouse)

    def clicked(self, on_link: bool) -> None:
        self.choose()

    def choose(self) -> None:
        option, place, target = list(self.options.values())[self.index], self.adventure.here, self.target
        if option.why_not:
            option.choose()
        self.close()
        if target.side in ("wild", "foe") or option.odds is None:
            self.chosen(option, target)
        else:
            answers = {"No": None, "Yes": lambda: self.chosen(option, target)}
            self.app.push(Question(f"{capital(place.name_of(target))} is no enemy. Attack?", answers))

    def _footing(self) -> str:
        place, hero = self.adventure.here, self.adventure.hero
        if not is_within_reach(place, hero, self.target):
            return ""
        if is_unaware(hero, self.target):
            return "Unaware: a blow cannot miss. "
        facts = [*circumstances(place, hero, self.target), *choices.feelings(self.adventure, self.target)]
        told = ", ".join(map(_in_figures, facts))
        return capital(f"{told}. ") if told else ""

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        area, option = self.outline, list(self.options.values())[self.index]
        name, _, rest = about_creature(self.adventure, self.target).partition(". ")
        about = [Piece(f"{name}. ", HEADING), Piece(self._footing(), GOOD), Piece(rest, TEXT)]
        for pieces, rows, bottom in (
            (about, ABOUT_ROWS, area.top + ABOUT_ROWS),
            ([Piece(option.price, LINK)], PRICE_ROWS, area.bottom - 1),
        ):
            lines = (flowed(pieces, area.width - 2) + [Line()] * rows)[:rows]
            draw_strip(screen, Rect(area.left, bottom - rows, area.width, rows), lines, BLUE)
