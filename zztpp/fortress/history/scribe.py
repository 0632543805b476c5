"""Changes to history that generation and both games make, each with what must follow from it."""

from __future__ import annotations

from functools import cached_property
from typing import Any, get_args

from zztpp.fortress.content.raws import Motive, Role
from zztpp.fortress.dice import Dice
from zztpp.fortress.language import Name, Namer
from zztpp.fortress.world import World

from .records import Event, EventKind, Figure, Group, Site, Treasure

ADULT = 16
THEMES: dict[str, tuple[str, ...]] = {
    "hall": ("craft", "land", "war"),
    "grove": ("wild", "fair", "sky"),
    "town": ("people", "war", "land"),
}
GRIM = ("grim", "grim", "war")
DRAGON_PROWESS, WIZARD_PROWESS = 150, 90
MOURNERS = 2


class Scribe:
    def __init__(self, world: World, dice: Dice) -> None:
        self.world, self.history, self.dice = world, world.history, dice

    @cached_property
    def namer(self) -> Namer:
        return self.world.namer(self.dice)

    def role(self, of: Figure | Group) -> Role:
        return self.world.raws.creatures[of.race].role

    def name_for(self, race: str, title: str = "", person: bool = False, square: int | None = None) -> Name:
        species = self.world.raws.creatures[race]
        themes = THEMES.get(species.dwelling, THEMES["town"]) if species.role == "people" else GRIM
        if square is not None and themes != GRIM:
            themes = self.world.themes_at(square, *themes)
        return self.namer.name(species.language, themes, title, person)

    def record(self, kind: EventKind, site: Site, actor: Figure | None = None, **facts: Any) -> Event:
        """A fact that is a record is kept as its id."""
        facts = {"group": actor and actor.group} | {
            name: getattr(fact, "id", fact) for name, fact in facts.items()
        }
        event = Event(
            len(self.history.events), kind, self.world.now, site.id, actor.id if actor else None, **facts
        )
        self.history.events.append(event)
        return event

    def new_group(self, race: str) -> Group:
        title = (
            "Tribe"
            if self.world.raws.creatures[race].role == "tribe"
            else self.dice.pick(("Realm", "League", "Kindred"))
        )
        self.history.groups.append(
            Group(len(self.history.groups), self.name_for(race, title), race, self.world.year)
        )
        return self.history.groups[-1]

    def new_site(self, race: str, square: int, owner: int | None, kind: str = "") -> Site:
        kind = kind or self.world.raws.creatures[race].dwelling
        site = Site(
            len(self.history.sites), self.name_for(race, square=square), kind, square, self.world.year, owner
        )
        self.history.sites.append(site)
        return site

    def new_figure(self, race: str, home: Site, parents: tuple[Figure, ...] = ()) -> Figure:
        """With no parents it is grown already."""
        dice, species = self.dice, self.world.raws.creatures[race]
        motives = {m: species.motives.get(m, 50) * dice.between(40, 160) // 100 for m in get_args(Motive)}
        prowess = {"dragon": DRAGON_PROWESS, "wizard": WIZARD_PROWESS}.get(species.role, 10) + dice.between(
            0, 40
        )
        name = self.namer.child_of(parents[0].name) if parents else self.name_for(race, person=True)
        born = self.world.year - (0 if parents else dice.between(ADULT + 2, ADULT + species.lifespan // 5))
        figure = Figure(
            len(self.history.figures),
            name,
            race,
            dice.chance(0.5),
            born,
            home.id,
            home.owner,
            motives,
            prowess,
        )
        figure.acted = self.world.year - 2
        for parent in parents:
            figure.parents.append(parent.id)
            parent.children.append(figure.id)
        self.history.figures.append(figure)
        return figure

    def single_out(self, site: Site) -> Figure:
        """One of a site's head count becomes a figure."""
        assert site.owner is not None and site.population > 0
        site.population -= 1
        return self.new_figure(self.history.groups[site.owner].race, site)

    def new_treasure(
        self, maker: Figure, site: Site, kind: str, material: str, cause: int | None = None
    ) -> Treasure:
        treasure = Treasure(
            len(self.history.treasures), self.name_for(maker.race), kind, material, maker.id, site.id
        )
        self.history.treasures.append(treasure)
        self.record("make", site, maker, treasure=treasure, motive="craft", cause=cause)
        return treasure

    def slay(
        self, killer: Figure, victim: Figure, site: Site, cause: Event | None = None, note: str = ""
    ) -> Event:
        """The victim's nearest kin, or else its ruler, will want revenge."""
        history, wrong = self.history, killer.grudges.pop(victim.id, None)
        motive = "revenge" if wrong is not None else "safety" if killer.home == site.id else "power"
        during = cause is not None and (wrong is None or cause.cause == wrong)
        death = self.record(
            "slay",
            site,
            killer,
            other=victim,
            other_group=victim.group,
            motive=motive,
            cause=cause if during else wrong,
            note=note,
        )
        victim.death = death.id
        killer.kills.append(victim.id)
        killer.prowess += 6
        if self.role(killer) != "people":
            history.sites[killer.home].skulls.append(victim.id)
        mourners = [kin for kin in history.kin(victim) if kin.death is None and kin is not killer]
        for mourner in mourners[:MOURNERS] or self.ruler_over(victim.group):
            self.wrong(mourner, killer, death)
        return death

    def perish(self, figure: Figure, site: Site, how: str, cause: Event | None = None) -> Event:
        death = self.record("perish", site, figure, note=how, cause=cause)
        figure.death = death.id
        return death

    def wrong(self, wronged: Figure, wrongdoer: Figure, event: Event) -> None:
        if wronged is not wrongdoer and (wronged.group is None or wronged.group != wrongdoer.group):
            wronged.grudges[wrongdoer.id] = event.id

    def ruler_over(self, group: int | None) -> list[Figure]:
        """The living ruler, if there is one."""
        ruler = None if group is None else self.history.groups[group].ruler
        return (
            []
            if ruler is None or self.history.figures[ruler].death is not None
            else [self.history.figures[ruler]]
        )

    def check_emptied(self, site: Site, cause: Event) -> None:
        """A site with nobody left is a ruin, and a people with no site left is no more."""
        history = self.history
        if site.population or any(f.home == site.id and f.death is None for f in history.figures):
            return
        if site.ruined is None:
            site.ruined = cause.id
        owner, site.owner = site.owner, None
        self.check_ended(owner, site, cause)

    def check_ended(self, number: int | None, site: Site, cause: Event) -> None:
        history = self.history
        if number is None or history.sites_of(history.groups[number]):
            return
        if (group := history.groups[number]).ended is None:
            group.ended = self.world.year
            self.record("wipe out", site, group=group, cause=cause)
            for other in history.groups:
                other.wars.pop(group.id, None)
                other.pacts = [pact for pact in other.pacts if pact != group.id]
            group.wars, group.pacts = {}, []

    def declare_war(
        self, group: Group, enemy: Group, site: Site, actor: Figure | None, **facts: Any
    ) -> Event:
        war = self.record("war", site, actor, group=group, other_group=enemy, **facts)
        for one, other in ((group, enemy), (enemy, group)):
            one.wars[other.id] = war.id
            one.pacts = [pact for pact in one.pacts if pact != other.id]
        return war
