"""Quests to bring something home: a lost artifact, or a journal from a fallen fortress."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.opinion import opinion_of
from zztpp.fortress.adventure.folk.people import loves
from zztpp.fortress.adventure.folk.talk.knowledge import events_of
from zztpp.fortress.adventure.folk.talk.voice import Voice
from zztpp.fortress.adventure.folk.topics import Option, Reply
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sites.founding import FIND_TOMB
from zztpp.fortress.colony.people import traits
from zztpp.fortress.history import event_kinds, quest_kinds
from zztpp.fortress.history.records import Figure, Site, Treasure
from zztpp.fortress.prose import a, capital, counted
from zztpp.fortress.retelling import gist
from zztpp.fortress.site.entities import Item

from .records import Quest
from .stakes import mourner_of, spokesman, tie_to_fortress
from .table import QuestKind, chronicle, fail, finish, giver_of, offer_reward, quest_kind, win

JOURNAL = "journal"
SETTLED = (quest_kinds.BESTOW, quest_kinds.KEEP, quest_kinds.RESTORE)
"""After one of these, nobody asks the adventurer for the artifact that it carries."""


def _give_up(adventure: Adventure, item: Item) -> None:
    adventure.hero.carried.remove(item.id)
    adventure.here.items.destroy(item)


@quest_kind
class Retrieving(QuestKind):
    name, rank, needs = "artifact", 10, ("treasure",)

    def find(self, adventure: Adventure, town: Site, people: list[Figure]) -> Iterator[Quest]:
        world, history = adventure.world, adventure.world.history
        carried = {item.treasure for item in adventure.belongings}
        # Grave goods are where they belong.
        buried = {event.treasure for event in history.events if event.facts is FIND_TOMB}
        for treasure in history.treasures:
            is_lost = treasure.site is not None and not is_town(world, history.sites[treasure.site])
            if treasure.id in buried or not (is_lost or treasure.id in carried):
                continue
            # A visitor who came to admire it had no part in its loss.
            if not (
                story := [one for one in events_of(world, treasure) if one.facts is not event_kinds.ADMIRE]
            ):
                continue
            if is_lost or story[-1].facts not in SETTLED:
                was_here = any(event.site == town.id for event in story)
                if giver := self._claimant(adventure, treasure, people, was_here):
                    site = town.id if treasure.site is None else treasure.site
                    yield Quest(self.name, giver.id, town.id, site, story[-1].id, treasure=treasure.id)

    def _claimant(
        self, adventure: Adventure, treasure: Treasure, people: list[Figure], was_here: bool
    ) -> Figure | None:
        """Choose its maker, or someone dear to its maker, or one who speaks for its town or its people."""
        world = adventure.world
        maker = world.history.figures[treasure.maker]
        if heir := next((one for one in people if one is maker), None) or next(
            (one for one in people if loves(adventure, one, maker)), None
        ):
            return heir
        birthplace = world.history.sites[events_of(world, treasure)[0].site]
        if birthplace.facts.is_played:
            return mourner_of(adventure, birthplace, people)
        return (
            spokesman(world, people) if was_here or any(one.group == maker.group for one in people) else None
        )

    def _treasure(self, adventure: Adventure, quest: Quest) -> Treasure:
        assert quest.treasure is not None
        return adventure.world.history.treasures[quest.treasure]

    def _carried(self, adventure: Adventure, quest: Quest) -> Item | None:
        return next((item for item in adventure.belongings if item.treasure == quest.treasure), None)

    def errand(self, adventure: Adventure, quest: Quest) -> str:
        treasure = self._treasure(adventure, quest)
        return f"bring back the {treasure.kind} {adventure.world.say(treasure.name)}"

    def plea(self, voice: Voice, quest: Quest) -> str:
        treasure, history = self._treasure(voice.adventure, quest), voice.history
        maker, loss = history.figures[treasure.maker], history.events[quest.cause]
        made_by = "I" if maker is voice.speaker else capital(voice.who(maker))
        birthplace = history.sites[events_of(voice.world, treasure)[0].site]
        words = [tie_to_fortress(voice, birthplace)] if birthplace.facts.is_played else []
        words.append(f"{made_by} made {voice.what(treasure)}, {a(f'{treasure.material} {treasure.kind}')}.")
        if loss.facts is not event_kinds.MAKE:
            words.append(voice.tell(loss))
        if self._carried(voice.adventure, quest):
            return " ".join([*words, "And now you walk in with it! Will you part with it?"])
        hoard = voice.where(history.sites[quest.site])
        return " ".join(
            [*words, *[f"It lies at {hoard}."] * (loss.note != hoard), "I would give much to see it home."]
        )

    def review(self, adventure: Adventure, quest: Quest) -> None:
        world, treasure = adventure.world, self._treasure(adventure, quest)
        name = world.say(treasure.name)
        if self._carried(adventure, quest):
            if quest.state == "open":
                if world.history.events[quest.latest or quest.cause].facts is not event_kinds.REGAIN:
                    chronicle(adventure, quest, event_kinds.REGAIN, quest.site, treasure=treasure)
                win(adventure, quest, f"You have won back {name}.")
            return
        quest.state = "open"
        if treasure.site is not None:
            quest.site = treasure.site
            is_underfoot = adventure.place and any(i.treasure == treasure.id for i in self._lying(adventure))
            if is_town(world, world.history.sites[quest.site]) and not is_underfoot:
                was_had = world.history.events[quest.latest or quest.cause].facts is event_kinds.REGAIN
                town = world.say(world.history.sites[quest.site].name)
                fail(adventure, quest, f"{name} has passed to {town}, and is not yours to return.", was_had)

    def _lying(self, adventure: Adventure) -> Iterator[Item]:
        """Yield what lies about in a town. It is not asked in a ruin, where there may be thousands."""
        if is_town(adventure.world, adventure.here.site):
            yield from adventure.here.items.values()

    def target(self, adventure: Adventure, quest: Quest) -> int:
        items, kind = adventure.here.items, self._treasure(adventure, quest).kind
        return next((items[n].cell for n in items.free[kind] if items[n].treasure == quest.treasure), 0)

    def report(self, voice: Voice, quest: Quest) -> Reply:
        item = self._carried(voice.adventure, quest)
        assert item
        options = (
            Option("Hand it over", partial(self._restore, voice, quest, item), "y"),
            Option('"Let me bear it, in place of my pay."', partial(self._ask_for, voice, quest), "b"),
            Option("Keep it, whatever is said (this is theft)", partial(self._keep, voice, quest), "k"),
        )
        worth = (
            f"It is worth {counted(item.value(voice.world.raws), 'coin')}, and the reward is {quest.reward}."
        )
        return Reply("You have it! I never thought to see it again. Let me hold it.", worth, options)

    def _restore(self, voice: Voice, quest: Quest, item: Item) -> Reply:
        adventure, treasure = voice.adventure, self._treasure(voice.adventure, quest)
        giver, name = giver_of(adventure, quest), voice.what(treasure)

        def hand_over(option: Option) -> Reply | None:
            _give_up(adventure, item)
            treasure.site = quest.town
            chronicle(adventure, quest, quest_kinds.RESTORE, quest.town, other=giver, treasure=treasure)
            deeds.note_deed(adventure, deeds.RESCUE, f"brought {name} home", giver)
            return option.act()

        # Nothing changes hands until the reward is settled, so that leaving halfway loses nothing.
        reply = offer_reward(voice, quest, "There is not a scratch on it.", max(quest.reward, 1))
        return reply._replace(
            options=tuple(one._replace(act=partial(hand_over, one)) for one in reply.options)
        )

    def _ask_for(self, voice: Voice, quest: Quest) -> Reply:
        """One with no claim of their own agrees. Its maker's family must think highly of the adventurer."""
        adventure, treasure = voice.adventure, self._treasure(voice.adventure, quest)
        giver, maker = giver_of(adventure, quest), voice.history.figures[treasure.maker]
        is_attached = giver is maker or loves(adventure, giver, maker) or traits.GREEDY in voice.traits
        if is_attached and opinion_of(adventure, giver) < voice.world.raws.tuning.folk.warm_opinion:
            speech = "No. I might give it to someone whom I thought highly of, but I hardly know you."
            return self.report(voice, quest)._replace(speech=speech)
        name = voice.what(treasure)
        chronicle(adventure, quest, quest_kinds.BESTOW, quest.town, other=giver, treasure=treasure)
        deeds.note_deed(adventure, deeds.SERVICE, f"won back {name}", giver)
        finish(adventure, quest, f"{voice.world.say(giver.name)} gives you {name} to keep.")
        return Reply("It was made to be used, and it is safer with you. Bear it well.", quest.outcome)

    def _keep(self, voice: Voice, quest: Quest) -> Reply:
        adventure, treasure = voice.adventure, self._treasure(voice.adventure, quest)
        giver, name = giver_of(adventure, quest), voice.what(treasure)
        theft = chronicle(adventure, quest, quest_kinds.KEEP, quest.town, other=giver, treasure=treasure)
        giver.grudges[adventure.figure.id] = theft.id
        fail(adventure, quest, f"You keep {name} from {voice.world.say(giver.name)}.", is_blamed=False)
        deeds.note_deed(adventure, deeds.THEFT, f"made off with {name}", giver)
        return Reply("Then you are no better than the thief. Everyone shall hear of this.", quest.outcome)


@quest_kind
class CarryingAJournal(QuestKind):
    name, rank = "journal", 15

    def find(self, adventure: Adventure, town: Site, people: list[Figure]) -> Iterator[Quest]:
        history = adventure.world.history
        told = {event.count for event in history.events if event.facts is quest_kinds.DELIVER}
        for number, ruin in adventure.legacy.ruins.items():
            site = history.sites[number]
            things = (*ruin.items, *adventure.belongings)
            has_one = any(item.kind == JOURNAL and item.origin == number for item in things)
            giver = mourner_of(adventure, site, people)
            if giver and has_one and number not in told and site.ruined is not None:
                yield Quest(self.name, giver.id, town.id, number, site.ruined)

    def _carried(self, adventure: Adventure, quest: Quest) -> Item | None:
        journals = (
            item for item in adventure.belongings if item.kind == JOURNAL and item.origin == quest.site
        )
        return max(journals, key=lambda journal: journal.made, default=None)

    def errand(self, adventure: Adventure, quest: Quest) -> str:
        return (
            f"carry home a journal of {adventure.world.say(adventure.world.history.sites[quest.site].name)}"
        )

    def plea(self, voice: Voice, quest: Quest) -> str:
        story = tie_to_fortress(voice, voice.history.sites[quest.site])
        end = voice.tell(voice.history.events[quest.cause])
        wish = "A journal was written there every month. Bring me one, before the damp has them all."
        return f"{story} {end} {wish}"

    def review(self, adventure: Adventure, quest: Quest) -> None:
        if not (journal := self._carried(adventure, quest)):
            quest.state = "open"
        elif quest.state == "open":
            win(adventure, quest, f"You have found the {journal.label}.")

    def target(self, adventure: Adventure, quest: Quest) -> int:
        items = adventure.here.items
        return next((items[number].cell for number in items.free[JOURNAL]), 0)

    def report(self, voice: Voice, quest: Quest) -> Reply:
        adventure, journal = voice.adventure, self._carried(voice.adventure, quest)
        assert journal
        giver = giver_of(adventure, quest)

        def have_it_copied(option: Option) -> Reply | None:
            chronicle(
                adventure,
                quest,
                quest_kinds.DELIVER,
                quest.town,
                other=giver,
                note=journal.label,
                count=quest.site,
            )
            deeds.note_deed(adventure, deeds.SERVICE, f"carried home the {journal.label}", giver)
            _give_up(adventure, journal)
            return option.act()

        page = f"'{gist(journal.notes[0])}' " if journal.notes else ""
        speech = (
            f"Let me see. {page}Yes, that is how they were. This will be kept as long as the town stands."
        )
        reply = offer_reward(voice, quest, speech, max(quest.reward, 1))
        return reply._replace(
            options=tuple(o._replace(act=partial(have_it_copied, o)) for o in reply.options)
        )
