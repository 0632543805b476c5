"""Freeing captives, whether or not anyone has asked, and bringing them home."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.party.members import join, part
from zztpp.fortress.adventure.folk.people import (
    captives,
    creature_of,
    figure_of,
    her,
    him,
    is_grown,
    loves,
    she,
)
from zztpp.fortress.adventure.folk.talk import conversation
from zztpp.fortress.adventure.folk.talk.voice import Voice
from zztpp.fortress.adventure.folk.topics import Reply, topic
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.history import event_kinds, quest_kinds
from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.captivity import stay_bound
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.world import World

from .records import Quest
from .stakes import mourner_of
from .table import QuestKind, chronicle, fail, offer_reward, quarry_of, quest_kind, scribe_of, win

SEIZURES = (event_kinds.SNATCH, quest_kinds.SEIZE)


def _seizure_of(world: World, captive: int) -> Event | None:
    return next(
        (e for e in reversed(world.history.events) if e.other == captive and e.facts in SEIZURES), None
    )


def _strike_off(adventure: Adventure, captive: Figure) -> None:
    for traces in adventure.legacy.wayside.traces.values():
        if captive.id in traces.captives:
            traces.captives.remove(captive.id)


@quest_kind
class Rescuing(QuestKind):
    name, rank, needs = "captive", 0, ("quarry",)

    def find(self, adventure: Adventure, town: Site, people: list[Figure]) -> Iterator[Quest]:
        history = adventure.world.history
        for number, prison in captives(adventure).items():
            if seizure := _seizure_of(adventure.world, number):
                giver = next((one for one in people if loves(adventure, one, history.figures[number])), None)
                if not giver and history.sites[seizure.site].facts.is_played:
                    giver = mourner_of(adventure, history.sites[seizure.site], people)
                if giver:
                    yield Quest(self.name, giver.id, town.id, prison.id, seizure.id, number)

    def errand(self, adventure: Adventure, quest: Quest) -> str:
        captive = quarry_of(adventure, quest)
        what = "" if is_grown(adventure.world, captive) else "the child "
        return f"free {what}{adventure.world.say(captive.name)}"

    def plea(self, voice: Voice, quest: Quest) -> str:
        captive, story = quarry_of(voice.adventure, quest), voice.tell(voice.history.events[quest.cause])
        voice.where(voice.history.sites[quest.site])
        return (
            f"{story} {capital(she(captive))} is alive, I know it, but they will not feed {him(captive)} "
            f"for ever. Bring {him(captive)} home."
        )

    def review(self, adventure: Adventure, quest: Quest) -> None:
        captive = quarry_of(adventure, quest)
        if captive.death is not None:
            name = adventure.world.say(captive.name)
            fail(adventure, quest, f"{name} is dead, and will never come home.", quest.state == "won")

    def target(self, adventure: Adventure, quest: Quest) -> int:
        captive = creature_of(adventure, quest.quarry)
        return captive.cell if captive else 0

    def report(self, voice: Voice, quest: Quest) -> Reply:
        captive = quarry_of(voice.adventure, quest)
        name = voice.world.say(captive.name).split()[0]
        speech = f"{name}! Let me look at you. How thin {she(captive)} is! Here, take this, take all of it."
        return offer_reward(voice, quest, speech, quest.reward)

    def lapse(self, adventure: Adventure, quest: Quest) -> str:
        captive, world = quarry_of(adventure, quest), adventure.world
        if creature_of(adventure, captive.id):
            return super().lapse(adventure, quest)
        prison, cause = world.history.sites[quest.site], world.history.events[quest.latest or quest.cause]
        quest.latest = scribe_of(adventure).perish(captive, prison, "in chains", cause).id
        captive.away = False
        _strike_off(adventure, captive)
        return f"You have been too long. Word comes that {world.say(captive.name)} has died in chains."


def is_bound(adventure: Adventure, creature: Creature) -> bool:
    is_civil = adventure.world.raws.creatures[creature.species].role == "people"
    return creature.tactic == stay_bound.name and creature.figure is not None and is_civil


def _beg(adventure: Adventure, creature: Creature) -> Reply | None:
    if not (is_bound(adventure, creature) and (captive := figure_of(adventure, creature))):
        return None
    if is_grown(adventure.world, captive):
        return Reply("You are not one of them. Cut these ropes, quickly, and I will keep behind you.")
    return Reply("Have you come to take me home? I have been ever so quiet.")


conversation.OPENINGS.append(_beg)


@topic("Cut the bonds", when=is_bound, order=0, key="y", needs_goodwill=False)
def free_captive(adventure: Adventure, creature: Creature) -> None:
    world, captive, place = adventure.world, figure_of(adventure, creature), adventure.here
    assert captive
    # On the road, it is written down as of the nearest site.
    prison = place.site or min(
        world.history.sites, key=lambda site: world.land.distance(site.square, place.plot.square)
    )
    name, whence = world.say(captive.name), f" from {world.say(prison.name)}" * (place.site is not None)
    quests = adventure.journey.quests.in_hand()
    quest = next((one for one in quests if one.quarry == captive.id), None)
    _strike_off(adventure, captive)
    if quest:
        freeing = chronicle(adventure, quest, quest_kinds.FREE, prison.id, other=captive)
        captive.home = quest.town
    else:
        cause = _seizure_of(world, captive.id) or adventure.journey.setting_out
        freeing = place.scribe.record(quest_kinds.FREE, prison, adventure.figure, other=captive, cause=cause)
    if not is_town(world, world.history.sites[captive.home]):
        towns = [site for site in world.history.sites if is_town(world, site)]
        homes = sorted(
            towns, key=lambda t: (t.owner != captive.group, world.land.distance(t.square, prison.square))
        )
        captive.home = homes[0].id if homes else captive.home
    creature.home, captive.group = captive.home, world.history.sites[captive.home].owner
    if place.site and not place.site.facts.is_played:
        place.scribe.ruin_if_empty(prison, freeing)
    deeds.note_deed(adventure, deeds.RESCUE, f"freed {name}{whence}", captive)
    join(adventure, creature, "escort", f"You cut {name} free.", quest.entry if quest else None)
    if quest:
        win(adventure, quest, f"You take it on yourself to see {name} safely home.")
    adventure.pass_time()


@hooks.on_arriving
def deliver_the_freed(adventure: Adventure) -> None:
    """One who was asked for stays with the adventurer as far as home. Any town will do for the others."""
    world, site = adventure.world, adventure.here.site
    if not (site and is_town(world, site)):
        return
    wanted = {quest.quarry for quest in adventure.journey.quests.in_hand()}
    for freed in [one for one in adventure.journey.folk.companions if one.bond == "escort"]:
        figure = world.history.figures[freed.figure]
        if figure.home == site.id:
            part(adventure, freed, f"You bring {world.say(figure.name)} home to {world.say(site.name)}.")
        elif figure.id not in wanted:
            part(
                adventure,
                freed,
                f"{world.say(figure.name)} thanks you, and takes {her(figure)} own way home.",
            )
