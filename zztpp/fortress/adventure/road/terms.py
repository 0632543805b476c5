"""What a choice on the road costs and gives. A term is both shown and applied, so the two cannot differ."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from zztpp.fortress import bodies
from zztpp.fortress.adventure import travel
from zztpp.fortress.adventure.folk import bearings, deeds
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.history.records import Site
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST
from zztpp.fortress.site.entities import Item

from . import baggage, skirmish
from .records import Meeting, Sequel

SEQUEL_DAYS = (6, 14)
PRACTICE_A_LESSON = 24


class Term(NamedTuple):
    text: str
    sign: Literal["cost", "gain"]
    apply: Callable[[], object]
    lack: str = ""
    """What the adventurer has not got for it."""


class Terms:
    """Makes the terms of one meeting."""

    def __init__(self, adventure: Adventure, meeting: Meeting) -> None:
        self.adventure, self.meeting = adventure, meeting
        self.world, self.journey = adventure.world, adventure.journey

    def name(self, site: Site) -> str:
        return self.world.say(site.name)

    def days(self, count: int) -> Term:
        def wait() -> None:
            for _ in range(count):
                if not self.adventure.is_dead:
                    self.journey.road.quiet_days += 1
                    travel.pass_a_day(self.adventure)

        return Term(f"lose {counted(count, 'day')}", "cost", wait)

    def _add_coins(self, count: int) -> None:
        self.journey.coins += count

    def pay(self, count: int, to: Site | None = None) -> Term:
        def hand_over() -> None:
            self._add_coins(-count)
            if to:
                to.wealth += count

        lack = f"you have {counted(self.journey.coins, 'coin')}" * (count > self.journey.coins)
        return Term(f"pay {counted(count, 'coin')}", "cost", hand_over, lack)

    def earn(self, count: int) -> Term:
        return Term(f"gain {counted(count, 'coin')}", "gain", partial(self._add_coins, count))

    def _give_up(self, items: list[Item]) -> None:
        for item in items:
            baggage.give_up(self.adventure, item)

    def give_food(self, count: int = 1) -> Term:
        food = baggage.rations(self.adventure)[:count]
        lack = "you have too little food" * (len(food) < count)
        return Term(f"give up {counted(count, 'ration')}", "cost", partial(self._give_up, food), lack)

    def spoil_food(self, count: int) -> Term:
        """With no food to lose, a day goes in looking for some."""
        return (
            self.give_food(len(food)) if (food := baggage.rations(self.adventure)[:count]) else self.days(1)
        )

    def use_dressing(self) -> Term:
        item = baggage.dressing(self.adventure)
        lack = "" if item else "you have no bandage"
        return Term(
            f"use {a(item.kind if item else 'bandage')}",
            "cost",
            partial(self._give_up, [item] if item else []),
            lack,
        )

    def goods(self, kind: str, count: int = 1, material: str = "", quality: int = 0) -> Term:
        """No more is offered than can be carried. For a kind that a mod has removed, there are coins."""
        raws = self.world.raws
        if kind not in raws.items:
            return self.earn(count)
        if material not in raws.all_materials:
            material = raws.of_family(raws.items[kind].made_of)[0]
        count = max(min(count, baggage.room_left(self.adventure)), 0)

        def take() -> None:
            for _ in range(count):
                baggage.stow(self.adventure, Item(0, kind, material, quality))

        one = a(baggage.describe(self.adventure, Item(0, kind, material, quality)))
        what = (
            counted(count, "ration")
            if kind in raws.foods[HUNGER]
            else one
            if count == 1
            else f"{count} {raws.plural(kind)}"
        )
        return Term(f"gain {what}" if count else "gain nothing, for your pack is full", "gain", take)

    def feast(self) -> Term:
        def eat() -> None:
            self.adventure.hero.needs_met |= {HUNGER: self.world.now, THIRST: self.world.now}
            self.journey.road.is_lean = False

        return Term("eat your fill", "gain", eat)

    def wound(self) -> Term:
        def cut() -> None:
            parts = self.adventure.hero.parts
            limbs = [part for part in parts if bodies.is_limb(parts, part) and part.state < bodies.State.CUT]
            if limbs:
                part = self.world.dice("road wound").pick(limbs)
                part.state, part.open, part.tended, part.mended = bodies.State.CUT, True, True, 0.0
                self.adventure.tell(f"Your {part.name} is cut.")

        return Term("take a wound", "cost", cut)

    def mend(self, days: int) -> Term:
        return Term(
            f"wounds mend by {days} days", "gain", partial(healing.clean_and_mend, self.adventure.hero, days)
        )

    def lesson(self, skill: str) -> Term:
        return Term(
            f"improve at {skill}", "gain", partial(self.adventure.hero.practise, skill, PRACTICE_A_LESSON)
        )

    def _locate(self, site: Site) -> None:
        self.adventure.tell(f"{self.name(site)} lies {bearings.locate(self.adventure, site)}.")

    def way_to(self, site: Site) -> Term | None:
        """A way that is known already is not offered."""
        if site.square in self.journey.heard_of:
            return None
        return Term(f"learn the way to {self.name(site)}", "gain", partial(self._locate, site))

    def secret_of(self, site: Site) -> Term:
        def learn() -> None:
            self._locate(site)
            self.journey.sites.secrets = [*dict.fromkeys([*self.journey.sites.secrets, site.id])]

        return Term(f"learn the back way into {self.name(site)}", "gain", learn)

    def deed(self, kind: deeds.DeedKind, what: str, people: Site | None) -> Term:
        """`what` follows "You" in the rumour of it."""
        is_good = getattr(self.world.raws.tuning.folk.deeds, kind.name).worth > 0
        note = partial(deeds.note_deed, self.adventure, kind, what, people=people.owner if people else None)
        return (
            Term("a good name", "gain", note)
            if is_good
            else Term(f"be known as {a(kind.epithet)}", "cost", note)
        )

    def safe_from(self, site: Site) -> Term:
        days = self.world.raws.tuning.road.safe_conduct_days
        swear = partial(self.journey.road.safe_until.update, {site.id: self.world.now + days * DAY})
        return Term(f"they leave you be for {days} days", "gain", swear)

    def _later(self, kind: str, site: Site, why: str) -> None:
        due = self.world.now + self.world.dice("sequel").between(*SEQUEL_DAYS) * DAY
        self.journey.road.sequels.append(Sequel(kind, due, site.id, why, self.meeting.told))

    def gratitude(self, site: Site, why: str) -> Term:
        return Term("they will not forget it", "gain", partial(self._later, "gratitude", site, why))

    def grudge(self, site: Site, why: str) -> Term:
        return Term(f"{self.name(site)} will hunt you", "cost", partial(self._later, "avengers", site, why))

    def fight(self, band: skirmish.Band, footing: skirmish.Footing = skirmish.FAIR) -> Term:
        """It opens a map, so it must come last."""
        foes = counted(band.heads, band.species, self.world.raws.plural(band.species))
        begin = partial(skirmish.begin, self.adventure, band, footing, self.meeting.told)
        return Term(f"fight {foes}{footing.words}", "cost", begin)
