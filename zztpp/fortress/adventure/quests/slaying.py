"""Quests to kill: a beast, an outlaw or a raider, and those who hold a fallen fortress."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.combat.events import Spared
from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.opinion import warm
from zztpp.fortress.adventure.folk.people import creature_of, him, loves, she
from zztpp.fortress.adventure.folk.talk.voice import Voice
from zztpp.fortress.adventure.folk.topics import Reply
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.colony.people import traits
from zztpp.fortress.history import event_kinds, quest_kinds
from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.creatures.captivity import unbind
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.world import World

from .records import Quest
from .stakes import mourner_of, spokesman, tie_to_fortress
from .table import QuestKind, chronicle, fail, offer_reward, quarry_of, quest_kind, scribe_of, win

REMEMBERED_YEARS = 60
"""A town asks for the head of one who harmed its people within so many years."""
OUTLAWS_RANGE = 7
"""In squares."""
RELIEFS = (
    "It brings nobody back, but we can open our doors.",
    "Tonight I shall go to the grave, and say so there.",
    "I thought that I would be glad. I am only tired.",
    "The children can play outside again.",
)
CHEATED = -25
"""What a vengeful giver's opinion loses when the quarry is spared."""


def is_beast(world: World, figure: Figure) -> bool:
    return not world.raws.creatures[figure.race].language


def called(world: World, figure: Figure) -> str:
    is_outlaw = world.history.sites[figure.home].facts.is_lawless
    return f"the {'outlaw' if is_outlaw else figure.race} {world.say(figure.name)}"


def _is_at_large(adventure: Adventure, figure: Figure) -> bool:
    home = adventure.world.history.sites[figure.home]
    is_free = figure.death is None and not figure.away and not figure.played
    return is_free and not is_town(adventure.world, home) and not home.facts.is_played


def _has_harmed(world: World, event: Event, town: Site) -> bool:
    """Tell whether an event shed the blood of a town or of its people, or put outlaws on its roads."""
    if event.facts is event_kinds.OUTLAW:
        return world.land.distance(world.history.sites[event.site].square, town.square) <= OUTLAWS_RANGE
    is_bloody = event.facts.is_battle or event.facts.is_killing or event.dead
    return bool(is_bloody) and (event.site == town.id or event.other_group == town.owner)


def _mourns(adventure: Adventure, figure: Figure, event: int) -> bool:
    history = adventure.world.history
    dead = history.events[event].deceased
    return dead is not None and loves(adventure, figure, history.figures[dead])


@quest_kind
class Slaying(QuestKind):
    name, rank = "slay", 30
    needs: ClassVar[tuple[str, ...]] = ("quarry",)

    def find(self, adventure: Adventure, town: Site, people: list[Figure]) -> Iterator[Quest]:
        world, history = adventure.world, adventure.world.history
        grudges = [(giver, foe, wrong) for giver in people for foe, wrong in giver.grudges.items()]
        for giver, foe, wrong in sorted(grudges, key=lambda one: not _mourns(adventure, one[0], one[2])):
            if _is_at_large(adventure, history.figures[foe]):
                yield Quest(self.name, giver.id, town.id, history.figures[foe].home, wrong, foe)
        for event in reversed(history.events):
            if event.year < world.year - REMEMBERED_YEARS:
                break
            if event.actor is None or not _has_harmed(world, event, town):
                continue
            culprit, witnesses = (
                history.figures[event.actor],
                [one for one in people if one.born < event.year],
            )
            if _is_at_large(adventure, culprit) and (witness := spokesman(world, witnesses)):
                yield Quest(self.name, witness.id, town.id, culprit.home, event.id, culprit.id)

    def errand(self, adventure: Adventure, quest: Quest) -> str:
        quarry = quarry_of(adventure, quest)
        verb = "slay" if quarry.group is None else "put a stop to"
        return f"{verb} {called(adventure.world, quarry)}"

    def plea(self, voice: Voice, quest: Quest) -> str:
        quarry, wrong = quarry_of(voice.adventure, quest), voice.history.events[quest.cause]
        story, lair = voice.tell(wrong), voice.where(voice.history.sites[quest.site])
        if wrong.facts is event_kinds.OUTLAW:
            wish = f"Deal with {voice.who(quarry)}, and the rest will come to heel."
            return f"{story} No cart of ours is safe. {wish}"
        if voice.speaker and quarry.id not in voice.speaker.grudges:
            story += (
                " I helped to dig the graves." if wrong.site == quest.town else " That was our own blood."
            )
        elif (
            voice.speaker
            and wrong.deceased is not None
            and not _mourns(voice.adventure, voice.speaker, wrong.id)
        ):
            story += " It falls to me to see that answered."
        if is_beast(voice.world, quarry):
            return (
                f"{story} We tracked it to {lair}, and dared go no farther. Kill it, before it takes another."
            )
        end = f"I want {him(quarry)} dead." if traits.VENGEFUL in voice.traits else "Make an end of it."
        return f"{story} {capital(voice.who(quarry))} is at {lair} now, and will do it again. {end}"

    def review(self, adventure: Adventure, quest: Quest) -> None:
        if quest.state == "open" and quest.quarry is not None:
            quarry = quarry_of(adventure, quest)
            quest.site = quarry.home
            if quarry.death is not None:
                text = f"Word comes that {called(adventure.world, quarry)} is dead, and not by your hand."
                fail(adventure, quest, text, is_blamed=False)

    def target(self, adventure: Adventure, quest: Quest) -> int:
        quarry = creature_of(adventure, quest.quarry)
        return quarry.cell if quarry else 0

    def report(self, voice: Voice, quest: Quest) -> Reply:
        assert voice.speaker
        quarry = quarry_of(voice.adventure, quest)
        voice.speaker.grudges.pop(quarry.id, None)
        name = voice.world.say(quarry.name).split()[0]
        if not quest.spared:
            news = (
                f"I saw {name} die, and still I dream of it."
                if quest.was_seen
                else f"{name} is dead? Say it again."
            )
            speech = f"{news} {RELIEFS[quarry.id % len(RELIEFS)]}"
            return offer_reward(voice, quest, speech, quest.reward)
        if traits.VENGEFUL in voice.traits:
            warm(voice.adventure, voice.speaker, CHEATED, f"You let {name} live.")
            return offer_reward(voice, quest, f"You let {him(quarry)} live? Then I owe you nothing.", 0)
        if {traits.KIND, traits.PIOUS} & set(voice.traits):
            speech = f"You spared {him(quarry)}? I am glad. There has been death enough."
            return offer_reward(voice, quest, speech, quest.reward)
        speech = (
            f"So {she(quarry)} lives, on an oath. That is half of what I wanted, and here is half the pay."
        )
        return offer_reward(voice, quest, speech, quest.reward // 2)


@quest_kind
class Avenging(Slaying):
    """Its quarry is the deadliest of those who hold the ruin. If none has a name, all must go."""

    name, rank, needs = "avenge", 20, ()

    def find(self, adventure: Adventure, town: Site, people: list[Figure]) -> Iterator[Quest]:
        history = adventure.world.history
        for number, ruin in adventure.legacy.ruins.items():
            site = history.sites[number]
            holders = [one for one in ruin.creatures if one.side == "foe" and one.home == number]
            giver = mourner_of(adventure, site, people)
            if holders and giver and site.ruined is not None:
                named = [history.figures[one.figure] for one in holders if one.figure is not None]
                chief = max(named, key=lambda one: (len(one.kills), one.prowess), default=None)
                yield Quest(self.name, giver.id, town.id, number, site.ruined, chief.id if chief else None)

    def errand(self, adventure: Adventure, quest: Quest) -> str:
        world = adventure.world
        ruin = world.say(world.history.sites[quest.site].name)
        if quest.quarry is None:
            return f"avenge {ruin}, and clear its halls"
        return f"avenge {ruin} on {called(world, quarry_of(adventure, quest))}"

    def plea(self, voice: Voice, quest: Quest) -> str:
        ruin = voice.history.sites[quest.site]
        story = f"{tie_to_fortress(voice, ruin)} {voice.tell(voice.history.events[quest.cause])}"
        if quest.quarry is None:
            race = "" if ruin.owner is None else voice.history.groups[ruin.owner].race
            holders = voice.world.raws.plural(race) if race else "vermin"
            return f"{story} Now {holders} sleep in its beds. Drive them out, every one."
        quarry = quarry_of(voice.adventure, quest)
        slain = sum(bool(voice.history.figures[one].played) for one in quarry.kills)
        tally = f", who killed {counted(slain, 'of them', 'of them')}," if slain else ""
        wish = "Cut off that head, and the rest will run."
        return f"{story} Now {voice.who(quarry)}{tally} sits in its hall. {wish}"

    def review(self, adventure: Adventure, quest: Quest) -> None:
        super().review(adventure, quest)
        is_there = adventure.place and adventure.place.site_id == quest.site
        if quest.state == "open" and quest.quarry is None and is_there and not _holders(adventure, quest):
            _break_up(adventure, quest)
            win(adventure, quest, f"You have cleared the halls of {_site_name(adventure, quest)}.")

    def target(self, adventure: Adventure, quest: Quest) -> int:
        return super().target(adventure, quest) or next((one.cell for one in _holders(adventure, quest)), 0)

    def report(self, voice: Voice, quest: Quest) -> Reply:
        if quest.spared:
            return super().report(voice, quest)
        speech = (
            f"So {_site_name(voice.adventure, quest)} is quiet at last. Someone could even live there again."
        )
        return offer_reward(voice, quest, speech, quest.reward)


def _site_name(adventure: Adventure, quest: Quest) -> str:
    return adventure.world.say(adventure.world.history.sites[quest.site].name)


def _holders(adventure: Adventure, quest: Quest) -> list[Creature]:
    return [foe for foe in adventure.here.creatures.sides["foe"].values() if foe.home == quest.site]


def _break_up(adventure: Adventure, quest: Quest) -> str:
    """Empty a camp or a fortress of those who have lost their chief, and say so. A tribe's own home stays."""
    world, history = adventure.world, adventure.world.history
    site = history.sites[quest.site]
    if not (site.facts.is_lawless or site.facts.is_played):
        return ""
    refuge = _refuge(adventure, quest)
    rest = [foe for foe in _holders(adventure, quest) if foe.figure is None or foe.figure != quest.quarry]
    for foe in rest:
        unbind(adventure.here, foe, is_hostile=False)
    for creature in adventure.here.creatures.values():
        creature.home = refuge.id if creature.home == site.id and creature.side != "foe" else creature.home
    for figure in history.figures:
        if figure.home == site.id and figure.death is None and not figure.played:
            figure.home, figure.group = refuge.id, refuge.owner
    refuge.population, site.population = refuge.population + site.population * (refuge.owner is not None), 0
    end = history.events[quest.latest or quest.cause]
    if site.facts.is_played:
        end = chronicle(adventure, quest, quest_kinds.DRIVE_OUT, site.id)
        deeds.note_deed(
            adventure, deeds.RESCUE, f"avenged {world.say(site.name)}", history.figures[quest.giver]
        )
    owner, site.owner, site.ruined = site.owner, None, end.id if site.ruined is None else site.ruined
    scribe_of(adventure).end_group_if_homeless(owner, site, end)
    return " The rest lose heart, and scatter." if rest else ""


def _refuge(adventure: Adventure, quest: Quest) -> Site:
    """Choose where a broken band goes: to another site of its own, or else to the nearest of its race."""
    world, history = adventure.world, adventure.world.history
    site = history.sites[quest.site]
    race = None if site.owner is None else history.groups[site.owner].race
    others = [one for one in history.sites if one is not site and not one.facts.is_played]

    def fitness(other: Site) -> tuple[bool, bool, bool, int]:
        is_of_race = race == (None if other.owner is None else history.groups[other.owner].race)
        far = world.land.distance(site.square, other.square)
        return other.owner != site.owner, not is_of_race, other.facts.is_lawless, far

    return min(others, key=fitness)


def _hunts_for(adventure: Adventure, creature: Creature) -> list[Quest]:
    hunts = (one for one in adventure.journey.quests.taken if one.kind in (Slaying.name, Avenging.name))
    return [
        one
        for one in hunts
        if one.state == "open" and one.quarry is not None and one.quarry == creature.figure
    ]


@hooks.witnesses(Died)
def see_the_quarry_fall(adventure: Adventure, death: Died) -> None:
    """It counts however the quarry dies, so long as the adventurer is there."""
    for quest in _hunts_for(adventure, death.victim):
        quarry = quarry_of(adventure, quest)
        name = called(adventure.world, quarry)
        if quarry.death is not None:
            adventure.world.history.events[quarry.death].cause, quest.latest = quest.latest, quarry.death
        win(adventure, quest, f"You have kept your promise: {name} is dead.{_break_up(adventure, quest)}")


@hooks.witnesses(Spared)
def take_the_quarrys_oath(adventure: Adventure, mercy: Spared) -> None:
    for quest in _hunts_for(adventure, mercy.creature):
        quarry = quarry_of(adventure, quest)
        name, quest.spared = capital(called(adventure.world, quarry)), True
        chronicle(adventure, quest, quest_kinds.SPARE, quest.site, other=quarry)
        for figure in adventure.world.history.figures:
            figure.grudges.pop(quarry.id, None)
        win(adventure, quest, f"{name} swears to do no more harm.{_break_up(adventure, quest)}")
