"""The dangers screen: what is coming, who hates the fortress, how hard it is pressed, and every threat."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.calendar import DAY, date
from zztpp.fortress.colony.petitions.docket import days_left
from zztpp.fortress.colony.records import Army
from zztpp.fortress.colony.threats import lessons, pace
from zztpp.fortress.colony.threats.armies import days_off
from zztpp.fortress.colony.threats.enemies import hostile_sites
from zztpp.fortress.colony.threats.field.alerts import doing, is_breaking_in
from zztpp.fortress.colony.threats.field.breaches import bearing
from zztpp.fortress.colony.threats.field.wants import WANTS
from zztpp.fortress.colony.threats.forces import folk, force_with, members_of
from zztpp.fortress.colony.threats.records import Force, Grudge, Kit, Omen
from zztpp.fortress.colony.threats.table import standing_omens
from zztpp.fortress.colony.threats.wording import band_of, preparations, uncapital
from zztpp.fortress.history.records import Site
from zztpp.fortress.prose import capital, counted, listed
from zztpp.ui.fortress.colony.order_screens import FortList
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, FIGURE, GOOD, HEADING, LINK, TEXT

from .difficulty import difficulty_menu

LABEL_WIDTH = 15
MOST_ENEMIES_LISTED = 6


class Dangers(FortList):
    manual = "threats"
    title = "Dangers"

    def make_lines(self) -> list[Line]:
        sections = {
            "Here and on the way": (self._present, "Nothing that anyone has heard of."),
            "The pace": (self._pace, ""),
            "Who would attack": (self._enemies, "Nobody near. Wealth draws outlaws and far tribes, though."),
            "Every threat, and its answer": (self._table, "None."),
        }
        if not pace.enemies_come(self.fort):
            del sections["Who would attack"]
        lines: list[Line] = []
        for heading, (make, if_empty) in sections.items():
            lines.append([Piece(heading, HEADING)])
            for paragraph in list(make()) or [[Piece(f"  {if_empty}", DIM)], []]:
                is_labelled = bool(paragraph) and len(paragraph[0].text) == LABEL_WIDTH
                lines += flowed(paragraph, self.prose_width, LABEL_WIDTH if is_labelled else 2)
        return lines

    def move(self, lines: int) -> None:
        """It is mostly text, so the arrows scroll it at once."""
        self.first += lines if abs(lines) == 1 else 0
        super().move(lines)

    def _present(self) -> Iterator[Line]:
        fort = self.fort
        for force in fort.colony.threats.forces:
            if force.arrived and (members := members_of(fort, force)):
                cell = force.breach.face if is_breaking_in(force) else members[0].cell
                title = f"{capital(folk(fort, force))}: {len(members)} are here. "
                yield [Piece(f"  {title}", BAD), Piece("Go there", LINK, self.link_to(cell))]
                yield _labelled("Now", doing(fort, force))
                yield from self._force(force)
        for army in sorted(fort.colony.armies, key=lambda army: days_off(fort, army)):
            if army.warning is not None:
                yield from self._army(army)
        for omen in sorted(standing_omens(fort), key=lambda omen: omen.due):
            yield from self._omen(omen)

    def _army(self, army: Army) -> Iterator[Line]:
        fort, days = self.fort, days_off(self.fort, army)
        when = f"in {counted(days, 'day')}, on {date(fort.world.now + days * DAY)}"
        yield [Piece(f"  {capital(band_of(fort, army))}: {when}", BAD)]
        yield _labelled("From", self._place(fort.world.history.sites[army.home]))
        if force := force_with(fort, army):
            yield from self._force(force)
        else:
            yield from (_labelled("Why", army.reason.words), [])

    def _force(self, force: Force) -> Iterator[Line]:
        yield _labelled("Why", force.why)
        yield _labelled("Wants", WANTS[force.want].words(self.fort, force))
        if prepared := preparations(self.fort, force):
            yield _labelled("Prepared", prepared)
        names = lessons.rows_of(force.kit)
        for name in names:
            yield from self._row(name, is_named=len(names) > 1)
        yield []

    def _omen(self, omen: Omen) -> Iterator[Line]:
        facts, days = self.fort.raws.threats.get(omen.threat), days_left(self.fort, omen.due)
        when = f"in about {counted(days, 'day')}" if days else "now"
        link = [Piece("Go there", LINK, self.link_to(omen.cell))] if omen.cell else []
        yield [Piece(f"  {facts.title if facts else capital(omen.threat)}: {when}. ", BAD), *link]
        yield _labelled("Warning", f"{omen.text} ({date(omen.given)})")
        yield from (*self._row(omen.threat), [])

    def _row(self, name: str, is_named: bool = False) -> Iterator[Line]:
        if facts := self.fort.raws.threats.get(name):
            gets_past = f"{name}: {uncapital(facts.gets_past)}" if is_named else facts.gets_past
            yield _labelled("Gets past", gets_past)
            yield _labelled("Answer", facts.answer, GOOD)

    def _place(self, site: Site) -> str:
        world = self.fort.world
        (x, y), (u, v) = world.land.xy(site.square), world.land.xy(self.fort.plot.square)
        way = bearing(x - u, y - v)
        return f"the {site.kind} of {world.say(site.name)}" + (f", to the {way}" if way else "")

    def _pace(self) -> Iterator[Line]:
        fort, threats = self.fort, self.fort.colony.threats
        yield _labelled("Difficulty", f"{threats.difficulty}. {pace.difficulty(fort).about}")
        if pace.enemies_come(fort):
            parts, drawn = pace.pressure_parts(fort), pace.pressure(fort)
            reasons = listed([words for words in sorted(parts, key=lambda one: -parts[one]) if parts[words]])
            yield _labelled(
                "Pressure", f"The fortress draws about {counted(drawn, 'warrior')}, by its {reasons}."
            )
        if pace.is_at_peace(fort):
            days = days_left(fort, max(threats.peace_until, threats.grace_until))
            yield _labelled("Peace", f"Nothing new will come for {counted(days, 'day')}.", GOOD)
        yield []

    def _enemies(self) -> Iterator[Line]:
        fort, history, threats = self.fort, self.fort.world.history, self.fort.colony.threats
        nearest = {site.owner or 0: site for site in reversed(hostile_sites(fort))}
        groups = [*threats.grudges, *reversed(nearest), *fort.colony.truces]
        living = [number for number in dict.fromkeys(groups) if history.groups[number].ended is None]
        for group in (history.groups[number] for number in living[:MOST_ENEMIES_LISTED]):
            sites = history.sites_of(group)
            heads = counted(sum(map(history.heads, sites)), group.race, fort.raws.plural(group.race))
            yield [Piece(f"  {capital(fort.world.say(group.name))}: {heads}", FIGURE)]
            if site := nearest.get(group.id) or next(iter(sites), None):
                yield _labelled("From", self._place(site))
            if truce := days_left(fort, fort.colony.truces.get(group.id, 0)):
                yield _labelled("Truce", f"For {counted(truce, 'day')} more.", GOOD)
            if grudge := threats.grudges.get(group.id):
                yield from self._memory(grudge)
            yield []

    def _memory(self, grudge: Grudge) -> Iterator[Line]:
        fort, kit = self.fort, Kit()
        memories = [lessons.remembered(grudge.lessons), f"their {grudge.dead} lost" if grudge.dead else ""]
        if any(memories):
            yield _labelled("Remember", "; ".join(filter(None, memories)))
        lessons.prepare(fort, kit, grudge, pace.pressure(fort))
        if brings := lessons.kit_in_words(fort.raws, kit):
            yield _labelled("Will bring", brings, BAD)
        if grudge.is_sore:
            slayer = fort.dwarves.get(grudge.slayer)
            yield _labelled("Want", f"revenge on {fort.name_of(slayer)}" if slayer else "revenge", BAD)

    def _table(self) -> Iterator[Line]:
        for name, facts in self.fort.raws.threats.items():
            is_off = facts.enemy and not pace.enemies_come(self.fort)
            yield [Piece(f"  {facts.title}", FIGURE), Piece(" (not at this difficulty)" * is_off, DIM)]
            yield from (*self._row(name), _labelled("Warning", facts.warning), [])

    keymap: Keymap[Dangers] = Keymap(FortList.keymap)
    keymap.add("d", "Difficulty", lambda view: view.app.push(difficulty_menu(view.fort)))


def _labelled(label: str, text: str, colour: int = TEXT) -> Line:
    return [Piece(f"    {label}".ljust(LABEL_WIDTH), DIM), Piece(capital(text), colour)]
