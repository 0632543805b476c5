"""Writing to history. World generation, fortresses and adventures all change history through a `Scribe`."""

from __future__ import annotations

from functools import cached_property
from typing import Any, get_args

from zztpp.fortress.content.raws import Motive, Role
from zztpp.fortress.dice import Dice
from zztpp.fortress.language import Name, Namer
from zztpp.fortress.world import World

from . import event_kinds
from .event_kinds import EventKind
from .records import Event, Figure, Group, Site, Treasure
from .site_kinds import SiteKind, site_kind

ADULT_AGE = 16
GRIM_THEMES = ("grim", "grim", "war")
"""Tribes and monsters take their names from these themes."""
PROWESS_BY_ROLE: dict[Role, int] = {"dragon": 150, "wizard": 90}
USUAL_PROWESS = 10
PROWESS_PER_KILL = 6
USUAL_MOTIVE = 50
MOST_AVENGERS = 2
"""At most this many of a victim's kin bear a grudge against the killer."""


class Scribe:
    """Adds records to history, and makes the other changes that must follow from each."""

    def __init__(self, world: World, dice: Dice) -> None:
        self.world = world
        self.history = world.history
        self.dice = dice

    @cached_property
    def namer(self) -> Namer:
        return self.world.namer(self.dice)

    def role(self, of: Figure | Group) -> Role:
        return self.world.raws.creatures[of.race].role

    def name_for(self, race: str, title: str = "", person: bool = False, square: int | None = None) -> Name:
        """Make up a name in a race's language. A good or evil `square` changes the themes of the name."""
        species = self.world.raws.creatures[race]
        themes: tuple[str, ...] = GRIM_THEMES
        if species.role == "people":
            themes = site_kind(species.dwelling).name_themes
            if square is not None:
                themes = self.world.themes_at(square, *themes)
        return self.namer.name(species.language, themes, title, person)

    def record(self, kind: EventKind, site: Site, actor: Figure | None = None, **details: Any) -> Event:
        """Add an event. `details` are fields of `Event`, and a record may be given in place of its id."""
        fields = {name: getattr(detail, "id", detail) for name, detail in details.items()}
        if actor:
            fields["actor"] = actor.id
            fields.setdefault("group", actor.group)
        event = Event(len(self.history.events), kind.name, self.world.now, site.id, **fields)
        self.history.events.append(event)
        return event

    def new_group(self, race: str) -> Group:
        is_tribe = self.world.raws.creatures[race].role == "tribe"
        title = "Tribe" if is_tribe else self.dice.pick(("Realm", "League", "Kindred"))
        group = Group(len(self.history.groups), self.name_for(race, title), race, self.world.year)
        self.history.groups.append(group)
        return group

    def new_site(self, race: str, square: int, owner: int | None, kind: SiteKind | None = None) -> Site:
        """Add a site. Unless a kind is given, it is the race's usual dwelling."""
        kind = kind or site_kind(self.world.raws.creatures[race].dwelling)
        name = self.name_for(race, square=square)
        site = Site(len(self.history.sites), name, kind.name, square, self.world.year, owner)
        self.history.sites.append(site)
        return site

    def new_figure(self, race: str, home: Site, parents: tuple[Figure, ...] = ()) -> Figure:
        """Add a newborn child of these parents or, if there are none, an adult."""
        dice = self.dice
        species = self.world.raws.creatures[race]
        motives = {
            motive: species.motives.get(motive, USUAL_MOTIVE) * dice.between(40, 160) // 100
            for motive in get_args(Motive)
        }
        prowess = PROWESS_BY_ROLE.get(species.role, USUAL_PROWESS) + dice.between(0, 40)
        name = self.namer.child_of(parents[0].name) if parents else self.name_for(race, person=True)
        age = 0 if parents else dice.between(ADULT_AGE + 2, ADULT_AGE + species.lifespan // 5)
        figure = Figure(
            id=len(self.history.figures),
            name=name,
            race=race,
            female=dice.chance(0.5),
            born=self.world.year - age,
            home=home.id,
            group=home.owner,
            motives=motives,
            prowess=prowess,
            acted=self.world.year - 2,
        )
        for parent in parents:
            figure.parents.append(parent.id)
            parent.children.append(figure.id)
        self.history.figures.append(figure)
        return figure

    def promote_commoner(self, site: Site) -> Figure:
        """Turn one of a site's nameless population into a figure."""
        assert site.owner is not None and site.population > 0
        site.population -= 1
        return self.new_figure(self.history.groups[site.owner].race, site)

    def new_treasure(
        self, maker: Figure, site: Site, kind: str, material: str, cause: int | None = None
    ) -> Treasure:
        """Add a treasure, and the event of its making."""
        treasure = self.add_treasure(maker, site, kind, material)
        self.record_making(treasure, site, cause)
        return treasure

    def add_treasure(self, maker: Figure, site: Site, kind: str, material: str) -> Treasure:
        name = self.name_for(maker.race)
        treasure = Treasure(len(self.history.treasures), name, kind, material, maker.id, site.id)
        self.history.treasures.append(treasure)
        return treasure

    def record_making(self, treasure: Treasure, site: Site, cause: int | None) -> None:
        maker = self.history.figures[treasure.maker]
        self.record(event_kinds.MAKE, site, maker, treasure=treasure, motive="craft", cause=cause)

    def slay(
        self, killer: Figure, victim: Figure, site: Site, cause: Event | None = None, note: str = ""
    ) -> Event:
        """Record a killing. The victim's nearest kin, or else its ruler, will want revenge."""
        grudge = killer.grudges.pop(victim.id, None)
        usual_motive = "safety" if killer.home == site.id else "power"
        # A revenge must lead back to the wrong that it avenges, either through `cause` or directly.
        keeps_cause = cause is not None and (grudge is None or cause.cause == grudge)
        death = self.record(
            event_kinds.SLAY,
            site,
            killer,
            other=victim,
            other_group=victim.group,
            motive=usual_motive if grudge is None else "revenge",
            cause=cause if keeps_cause else grudge,
            note=note,
        )
        victim.death = death.id
        killer.kills.append(victim.id)
        killer.prowess += PROWESS_PER_KILL
        if self.role(killer) != "people":
            self.history.sites[killer.home].skulls.append(victim.id)
        avengers = [kin for kin in self.history.kin(victim) if kin.death is None and kin is not killer]
        if not avengers and (ruler := self.living_ruler(victim.group)):
            avengers = [ruler]
        for avenger in avengers[:MOST_AVENGERS]:
            self.add_grudge(avenger, killer, death)
        return death

    def perish(self, figure: Figure, site: Site, how: str, cause: Event | None = None) -> Event:
        """Record a death for which no figure is to blame."""
        death = self.record(event_kinds.PERISH, site, figure, note=how, cause=cause)
        figure.death = death.id
        return death

    def add_grudge(self, wronged: Figure, wrongdoer: Figure, event: Event) -> None:
        """Make one figure hate another for an event, unless they belong to the same group."""
        same_group = wronged.group is not None and wronged.group == wrongdoer.group
        if wronged is not wrongdoer and not same_group:
            wronged.grudges[wrongdoer.id] = event.id

    def living_ruler(self, group_id: int | None) -> Figure | None:
        ruler_id = None if group_id is None else self.history.groups[group_id].ruler
        if ruler_id is None:
            return None
        ruler = self.history.figures[ruler_id]
        return ruler if ruler.death is None else None

    def ruin_if_empty(self, site: Site, cause: Event) -> None:
        """Make a site a ruin if nobody is left in it. That may be the end of the group that owned it."""
        if site.population or any(f.home == site.id and f.death is None for f in self.history.figures):
            return
        if site.ruined is None:
            site.ruined = cause.id
        former_owner = site.owner
        site.owner = None
        self.end_group_if_homeless(former_owner, site, cause)

    def end_group_if_homeless(self, group_id: int | None, lost_site: Site, cause: Event) -> None:
        """End a group, with its wars and its pacts, if it has no site left."""
        if group_id is None:
            return
        group = self.history.groups[group_id]
        if group.ended is not None or self.history.sites_of(group):
            return
        group.ended = self.world.year
        self.record(event_kinds.WIPE_OUT, lost_site, group=group, cause=cause)
        for other in self.history.groups:
            other.wars.pop(group.id, None)
            other.pacts = [pact for pact in other.pacts if pact != group.id]
        group.wars = {}
        group.pacts = []

    def declare_war(
        self, group: Group, enemy: Group, site: Site, actor: Figure | None, **details: Any
    ) -> Event:
        """Record a war, which ends any trade between the two groups."""
        war = self.record(event_kinds.WAR, site, actor, group=group, other_group=enemy, **details)
        for one, other in ((group, enemy), (enemy, group)):
            one.wars[other.id] = war.id
            one.pacts = [pact for pact in one.pacts if pact != other.id]
        return war
