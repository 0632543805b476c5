"""The end of an adventure: why the adventurer died, or what it takes into retirement."""

from __future__ import annotations

import copy
from collections.abc import Iterator

from zztpp.fortress import bodies
from zztpp.fortress.adventure.hooks import Tidings, on_retiring, witnesses
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.society.records import Veteran
from zztpp.fortress.history import event_kinds
from zztpp.fortress.prose import capital, counted, listed, spelt
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.creatures.nourishment import ticks_without
from zztpp.fortress.site.log import TURNING_POINT, LogEntry
from zztpp.fortress.story.causes import Causes
from zztpp.fortress.story.third_person import third_person

MOST_WOUNDS, MOST_CAUSES, NEAR = 6, 3, 3


class Perished(Tidings):
    level, topic, weight = "alert", "threat", TURNING_POINT


class Retired(Tidings):
    weight = TURNING_POINT


@witnesses(Died)
def tell_why_it_died(adventure: Adventure, death: Died) -> None:
    """Name the killer, the wound, and the chain of events that led there."""
    if death.victim is not adventure.hero:
        return
    place, log = adventure.here, adventure.journey.log
    killer = death.slain_by or (introduce(place, death.killer) if death.killer else "")
    where = f"at {adventure.world.say(place.site.name)}" if place.site else "in the wilds"
    text = f"You have died of {death.died_of} {where}{f', killed by {killer}' if killer else ''}."
    blow = log.get(death.cause)
    if blow and blow.cause is None:
        came = (death.killer.arrival if death.killer else None, adventure.journey.life.arrival)
        blow.cause = next((one for one in came if (entry := log.get(one)) and entry.id < blow.id), None)
    if plain := log.get(death.id):  # The fuller sentence takes its place.
        plain.level, plain.weight = "detail", 0
    cause = blow.id if blow else adventure.journey.life.arrival
    end = log.get(adventure.announce(Perished(text, cause=cause)))
    assert end
    adventure.journey.news = [entry for entry in adventure.journey.news if entry.id != death.id]
    female = adventure.figure.female
    lines = [text, *_state_at_death(adventure, death, blow)]
    adventure.score.last_words = [third_person(line, female) for line in lines]
    chain = Causes(adventure.world, log).chain(end)[bool(blow) :]
    news = [cause.fact for cause in chain if isinstance(cause, LogEntry) and cause.level != "detail"]
    if steps := [third_person(fact, female) for fact in reversed(news[:MOST_CAUSES])]:
        adventure.score.last_words.append(f"What led to it: {' '.join(steps)}")


def _state_at_death(adventure: Adventure, death: Died, blow: LogEntry | None) -> Iterator[str]:
    place, world, hero = adventure.here, adventure.world, adventure.hero
    if blow:
        days = (world.now - blow.moment) // DAY
        when = f"The blow had come {counted(days, 'day')} before" if days else "The last blow"
        yield f"{when}: {blow.fact}"
    if wounds := bodies.wounds(hero.parts):
        shown = [f"{wound.replace(': ', ' (')})" for wound in wounds[:MOST_WOUNDS]]
        more = [counted(len(wounds) - MOST_WOUNDS, "other")] if len(wounds) > MOST_WOUNDS else []
        yield f"Your wounds: {listed([*shown, *more])}."
    foes = place.creatures.sides["foe"].values()
    if (near := sum(place.ground.distance(foe.cell, hero.cell) <= NEAR for foe in foes)) > 1:
        yield f"{capital(spelt(near))} enemies were within {NEAR} steps."
    needs = world.raws.needs.items()
    wants = [
        need.feeling
        for name, need in needs
        if name in hero.needs_met and ticks_without(world, hero, name) > need.days * DAY
    ]
    if wants and not blow:
        yield f"You were {listed(wants)}."


@on_retiring
def settle_down(adventure: Adventure) -> None:
    """One who means to go on to the next fortress keeps all that it carries, and waits for word of it."""
    place, hero, life = adventure.here, adventure.hero, adventure.journey.life
    assert place.site
    text = f"You have settled down in {adventure.world.say(place.site.name)}"
    text += ", to wait for word of a new fortress." if life.will_migrate else "."
    adventure.announce(Retired(text, cause=life.arrival))
    if life.will_migrate:
        items = [place.items.pop(number) for number in hero.carried]
        hero.carried = []
        figure = adventure.journey.figure
        events = reversed(adventure.world.history.events)
        retirement = next(e.id for e in events if e.facts is event_kinds.RETIRE and e.actor == figure)
        past = copy.deepcopy(life.past)
        veteran = Veteran(figure, retirement, hero.skills(), life.traits, life.looks, past, items)
        adventure.legacy.veterans.append(veteran)
