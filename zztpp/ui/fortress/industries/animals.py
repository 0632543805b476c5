"""The list of the fortress's animals: how many there are, and how many to keep."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.livestock import herds
from zztpp.fortress.colony.livestock.pastures import why_not_thriving
from zztpp.fortress.colony.livestock.slaughter import slaughter_one
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Creature
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, LINK

ABOUT = (
    "Migrants bring animals, and caravans sell them. Livestock breeds and yields in a pasture, and a fence "
    "keeps beasts off it. With a butcher, the full-grown beyond the number to keep are slaughtered. A dog "
    "guards each kennel, and the others follow those who work outdoors."
)


class AnimalList(FullList):
    live = True
    title, heading = (
        "Animals",
        f"{'':<10}{'Grown':>5}{'Young':>6}{'Keep':>5}  {'Gives':<12}{'Pasture':<12}State",
    )

    def __init__(self, fort: Fort, jump_to: Callable[[int], object]) -> None:
        super().__init__()
        self.fort, self.jump_to, self.species = fort, jump_to, herds.tame_species(fort)

    def make_lines(self) -> list[Line]:
        kept = herds.animals_by_species(self.fort)
        lines = [self._line(species, kept.get(species, [])) for species in self.species]
        return [*lines, [], *flowed([Piece(ABOUT, DIM)], self.prose_width)]

    def _line(self, species: str, kept: list[Creature]) -> Line:
        fort, facts = self.fort, herds.husbandry(self.fort, species)
        grown = [animal for animal in kept if herds.is_grown(fort, animal)]
        gives = ", ".join([product.split()[-1] for product in facts.gives] + ["meat"] * bool(facts.flesh))
        needs = "" if facts.guards else f"{facts.tiles} {'grass' if facts.grazes else 'any'}"
        figures = f"{len(grown):>5}{len(kept) - len(grown):>6}{herds.limit_of(fort, species):>5}"
        name = f"{capital(fort.raws.plural(species)):<10}"
        return [
            Piece(name, LINK if kept else DIM, partial(self._show, kept)),
            Piece(f"{figures}  {gives or 'a guard':<12}{needs:<12}"),
            self._state(grown),
        ]

    def _state(self, grown: list[Creature]) -> Piece:
        troubles = Counter(why for animal in grown if (why := why_not_thriving(self.fort, animal)))
        if troubles:
            return Piece(", ".join(f"{count}: {why}" for why, count in troubles.items()), BAD)
        return (
            Piece("thriving", GOOD)
            if len(grown) > 1
            else Piece("it takes two to breed" if grown else "", DIM)
        )

    def _show(self, kept: list[Creature]) -> None:
        if kept:
            self.jump_to(kept[0].cell)

    def is_on_a_species(self) -> bool:
        return self.index < len(self.species)

    def change_limit(self, by: int) -> None:
        species = self.species[self.index]
        herds.set_limit(
            self.fort, species, clamp(herds.limit_of(self.fort, species) + by, 0, herds.LARGEST_HERD)
        )

    def slaughter(self) -> None:
        slaughter_one(self.fort, self.species[self.index])
        self.app.say(f"The oldest {self.species[self.index]} will be slaughtered.")

    keymap: Keymap[AnimalList] = Keymap(FullList.keymap)
    keymap.add("h f1", "Help", lambda view: view.app.push(help_page(view, "industries")), hint="")
    keymap.add("enter", "Go to", FullList.choose, when=is_on_a_species)
    keymap.add("+", "Keep more", lambda view: view.change_limit(1), when=is_on_a_species)
    keymap.add("-", "Fewer", lambda view: view.change_limit(-1), when=is_on_a_species)
    keymap.add("s", "Slaughter one", slaughter, when=is_on_a_species)
