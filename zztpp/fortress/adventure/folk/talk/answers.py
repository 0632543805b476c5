"""The answer to a question about a person, a place or an artifact."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice

from zztpp.fortress.adventure.folk.bearings import locate, rough_bearing, site_in_brief, steps_to
from zztpp.fortress.adventure.folk.opinion import opinion_of, warm
from zztpp.fortress.adventure.folk.people import (
    CHILD,
    RULER,
    bond_between,
    captives,
    character,
    creature_of,
    dear_ones,
    figure_of,
    her,
    him,
    is_ruler,
    she,
    trade_of,
)
from zztpp.fortress.adventure.folk.records import Subject
from zztpp.fortress.adventure.folk.topics import Option, Reply
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.traits import trait_words
from zztpp.fortress.history.records import Event, Figure, Site, Treasure
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a, capital, counted, listed, spelt
from zztpp.fortress.site.entities import Creature

from .knowledge import Knowing, events_of, knows, record_of, seat_of
from .voice import Voice

MOST_NAMED, OPENINGS_ONE_IN = 3, 3
TIP = 2
"""The greedy want so many coins before they tell a stranger anything."""


def subjects(adventure: Adventure) -> dict[Subject, str]:
    """Give all that can be asked about, the latest heard of first, each with its name and what it is."""
    world, journey = adventure.world, adventure.journey
    marked = [Subject("site", site.id) for site in world.history.sites if site.square in journey.heard_of]
    carried = [
        Subject("treasure", item.treasure) for item in adventure.belongings if item.treasure is not None
    ]
    creatures = adventure.place.creatures.sides["guest"].values() if adventure.place else ()
    seen = [Subject("figure", one.figure) for one in creatures if one.figure is not None]
    named = {}
    for subject in (*reversed(journey.folk.heard), *carried, *marked, *seen):
        record = record_of(world, subject)
        if isinstance(record, Site):
            what = site_in_brief(world, record)
        elif isinstance(record, Treasure):
            what = f"{record.material} {record.kind}"
        elif record.death is not None:
            what = f"dead {record.race}"
        else:
            what = trade_of(adventure, record) if subject in seen else record.race
        named[subject] = f"{world.say(record.name)}, {what}"
    return named


def ask_about(adventure: Adventure, creature: Creature, subject: Subject) -> Reply:
    speaker = figure_of(adventure, creature)
    voice, knowing = Voice(adventure, speaker), knows(adventure, speaker, subject)
    if knowing is Knowing.NOTHING:
        return Reply(f"{voice.manner.ignorance} {_who_might_know(voice, subject)}")
    if knowing is Knowing.HEARSAY:
        return Reply(f"{_hearsay(voice, subject)} {_who_might_know(voice, subject)}")
    is_stranger = opinion_of(adventure, creature) < adventure.world.raws.tuning.folk.warm_opinion
    tie = adventure.journey.folk.ties.get(speaker.id) if speaker else None
    if speaker and traits.GREEDY in voice.traits and is_stranger and not (tie and tie.warmth > 0):
        pay = Option(f"Pay {TIP} coins", partial(_tip, adventure, creature, speaker, subject), "y")
        keep = Option("Keep your money", lambda: Reply("Then I have forgotten."), "n")
        return Reply("I might know. My memory works better with something in my hand.", options=(pay, keep))
    record = record_of(adventure.world, subject)
    if isinstance(record, Figure):
        sentences = of_figure(voice, record)
    else:
        sentences = of_site(voice, record) if isinstance(record, Site) else of_treasure(voice, record)
    opening = voice.manner.opening if (subject.id + creature.id) % OPENINGS_ONE_IN == 0 else ""
    return Reply(" ".join([opening, *islice(sentences, voice.manner.patience)]).strip())


def _tip(adventure: Adventure, creature: Creature, speaker: Figure, subject: Subject) -> Reply:
    if adventure.journey.coins < TIP:
        raise Refused(f"You have only {counted(adventure.journey.coins, 'coin')}.")
    adventure.journey.coins -= TIP
    tie = adventure.journey.folk.ties.get(speaker.id)
    warm(adventure, speaker, TIP - min(tie.warmth if tie else 0, 0), "You pay for what you get.")
    return ask_about(adventure, creature, subject)


def _hearsay(voice: Voice, subject: Subject) -> str:
    world, record = voice.world, record_of(voice.world, subject)
    way = rough_bearing(world, voice.adventure.journey.square, seat_of(world, subject).square)
    if isinstance(record, Figure) and record.death is not None:
        return f"I have heard the name. Some {record.race} who died {way}, I think."
    if isinstance(record, Site):
        return f"I have only heard of it. {capital(a(site_in_brief(world, record)))}, {way}."
    what = record.race if isinstance(record, Figure) else record.kind
    return f"I have only heard the name. {capital(a(what))}, {way}."


def _who_might_know(voice: Voice, subject: Subject) -> str:
    """Point to someone here who knows, or else to the known town that is nearest to the matter."""
    adventure, world = voice.adventure, voice.world
    for other in adventure.here.creatures.sides["guest"].values():
        figure = figure_of(adventure, other)
        if figure and figure is not voice.speaker and knows(adventure, figure, subject) is Knowing.WELL:
            way = steps_to(adventure.hero, other)
            return f"Ask {voice.who(figure)}, the {trade_of(adventure, figure)}, {way} of you."
    seat = seat_of(world, subject)
    towns = [site for site in world.history.sites if is_town(world, site) and site is not adventure.here.site]
    towns = [site for site in towns if site is not record_of(world, subject)]
    known = [site for site in towns if knows(adventure, voice.speaker, Subject("site", site.id))]
    if not known:
        return "An innkeeper in some other town might know."
    town = min(known, key=lambda site: world.land.distance(site.square, seat.square))
    return f"They might know more in {voice.where(town)}, {locate(adventure, town)}."


def _place_and_way(voice: Voice, site: Site) -> str:
    """Say "here in Ironhall" or "at Ironhall, 3 west", and mark the way."""
    if site.square == voice.adventure.journey.square:
        return f"here in {voice.where(site)}"
    return f"at {voice.where(site)}, {locate(voice.adventure, site)}"


def _a_trade(trade: str) -> str:
    return f"the {trade}" if trade == RULER else a(trade)


def _in_order(events: list[Event]) -> list[Event]:
    return sorted(events, key=lambda event: event.id)


def _most_telling(events: list[Event]) -> list[Event]:
    """Order events by how well they are worth repeating."""
    return sorted(events, key=lambda e: (e.facts.is_rumoured, e.facts.drama > 0, e.id), reverse=True)


def of_figure(voice: Voice, figure: Figure) -> Iterator[str]:
    adventure, world, speaker = voice.adventure, voice.world, voice.speaker
    history = world.history
    if figure is speaker:
        yield from of_oneself(voice, figure)
        return
    if figure is adventure.figure:
        yield "Why, that is you."
        return
    name, home = capital(voice.who(figure)), history.sites[figure.home]
    if figure.death is not None:
        yield f"{name} is dead. {voice.tell(history.events[figure.death])}"
    elif (there := creature_of(adventure, figure.id)) and there.side == "guest":
        trade = trade_of(adventure, figure)
        what = "only a child" if trade == CHILD else f"{_a_trade(trade)} here"
        yield f"{name} is {what}. You will find {him(figure)} {steps_to(adventure.hero, there)} of you."
    elif there and there.side == "hero":
        yield f"{name} travels with you."
    elif prison := captives(adventure).get(figure.id):
        yield f"{name} is held {_place_and_way(voice, prison)}."
    else:
        yield f"{name} lives {_place_and_way(voice, home)}."
    if speaker and (view := _view_of(voice, speaker, figure)):
        yield view
    if figure.death is None and is_ruler(world, figure) and figure.group is not None:
        yield f"{capital(she(figure))} leads {world.say(history.groups[figure.group].name)}."
    wrong = speaker.grudges.get(figure.id) if speaker else None
    deeds = [e for e in history.events if e.actor == figure.id and e.id not in (figure.death, wrong)]
    yield from map(voice.tell, _in_order(_most_telling(deeds)[:2]))
    if kin := [one for one in history.kin(figure) if one.death is None and one is not speaker]:
        bond = bond_between(adventure, figure, kin[0])
        yield f"{capital(her(figure))} {bond} is {voice.who(kin[0])}." if bond else ""


def _view_of(voice: Voice, speaker: Figure, figure: Figure) -> str:
    """Say what the speaker thinks of someone."""
    adventure, is_alive = voice.adventure, figure.death is None
    if (wrong := speaker.grudges.get(figure.id)) is not None:
        end = "I will not forgive it." if is_alive else "I shed no tears."
        return f"{voice.tell(voice.history.events[wrong])} {end}"
    tie = character(adventure, speaker).ties.get(figure.id)
    if tie and tie.warmth < 0:
        over = f" It {'is' if is_alive else 'was'} the {tie.why.removeprefix('a ')}." if tie.why else ""
        return f"I {'cannot' if is_alive else 'never could'} abide {him(figure)}.{over}"
    if not is_alive:
        return f"I miss {him(figure)} still." if bond_between(adventure, speaker, figure) else ""
    if figure.home != speaker.home:
        return ""
    held = [trait_words(voice.world.raws, trait) for trait in character(adventure, figure).traits]
    fondly = ", and I would not change it" if bond_between(adventure, speaker, figure) else ""
    return f"{capital(she(figure))} is {listed(held)}{fondly}." if held else ""


def of_oneself(voice: Voice, speaker: Figure) -> Iterator[str]:
    adventure, world, history = voice.adventure, voice.world, voice.history
    trade, home = trade_of(adventure, speaker), voice.where(history.sites[speaker.home])
    what = (
        f"and I am {spelt(world.year - speaker.born)}" if trade == CHILD else f"{_a_trade(trade)} of {home}"
    )
    yield f"I am {world.say(speaker.name)}, {what}."
    kin = history.kin(speaker)
    if living := [one for one in kin if one.death is None][:MOST_NAMED]:
        yield f"For family, I have {listed([voice.who(one) for one in living])}."
    if dead := [one for one in dear_ones(adventure, speaker) if one.death is not None][:MOST_NAMED]:
        yield f"I have lost {listed([voice.who(one) for one in dead])}."
    person = character(adventure, speaker)
    for number, tie in sorted(person.ties.items(), key=lambda pair: -abs(pair[1].warmth))[:MOST_NAMED]:
        other = history.figures[number]
        if other.death is None and other not in kin and other is not adventure.figure:
            name = voice.who(other)
            yield (
                f"I would do anything for {name}." if tie.warmth > 0 else f"Do not get me started on {name}."
            )
    yield from map(voice.recall, person.past.memories if person.past else ())


def of_site(voice: Voice, site: Site) -> Iterator[str]:
    adventure, world, history = voice.adventure, voice.world, voice.history
    name, what = voice.where(site), a(site_in_brief(world, site))
    is_here = site.square == adventure.journey.square
    yield f"This is {name}, {what}." if is_here else f"{name} is {what}, {locate(adventure, site)}."
    dwellers = sorted(history.residents(site), key=lambda f: (not is_ruler(world, f), -len(f.kills)))
    if site.owner is not None:
        race = history.groups[site.owner].race
        heads = counted(history.heads(site), race, world.raws.plural(race))
        leads = dwellers and (is_ruler(world, dwellers[0]) or not is_town(world, site))
        under = f", under {voice.who(dwellers[0])}" if leads and dwellers[0] is not voice.speaker else ""
        yield f"It is {'home to' if is_town(world, site) else 'held by'} {heads}{under}."
    elif dwellers:
        yield f"{capital(voice.who(dwellers[0]))} lives there."
    if hoard := [voice.what(treasure) for treasure in history.hoard(site)[:MOST_NAMED]]:
        yield f"They say that {listed(hoard)} can be found {'here' if is_here else 'there'}."
    own = {figure.id for figure in dwellers if not is_town(world, site)}
    events = [
        e for e in history.events if (e.site == site.id or e.actor in own) and e.actor != adventure.figure.id
    ]
    ruin = [history.events[site.ruined]] if site.ruined is not None else []
    notable = [
        e for e in _most_telling(events) if e not in ruin and (e.facts.drama or not e.facts.is_personal)
    ]
    yield from map(voice.tell, _in_order([*ruin, *notable][:2]))


def of_treasure(voice: Voice, treasure: Treasure) -> Iterator[str]:
    adventure, history = voice.adventure, voice.history
    maker = history.figures[treasure.maker]
    work = "my own work" if maker is voice.speaker else f"made by {voice.who(maker)}"
    yield f"{voice.what(treasure)} is {a(f'{treasure.material} {treasure.kind}')}, {work}."
    if any(item.treasure == treasure.id for item in adventure.belongings):
        yield "And there it is in your hands!"
    elif treasure.site is None:
        yield "Nobody knows where it is now."
    else:
        yield f"It lies {_place_and_way(voice, history.sites[treasure.site])}."
    yield from map(voice.tell, events_of(voice.world, treasure)[1:][-2:])
    for image in treasure.images[:1]:
        yield f"It has a picture on it: {image}"
