"""Taking a quest from its giver, and reporting back."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.folk.bearings import bearing, hear_of, locate, steps_to
from zztpp.fortress.adventure.folk.hailing import hail, seek_a_word
from zztpp.fortress.adventure.folk.opinion import refuses
from zztpp.fortress.adventure.folk.people import (
    creature_of,
    figure_of,
    first_name,
    fortress_shared,
    she,
    trade_of,
)
from zztpp.fortress.adventure.folk.talk import conversation
from zztpp.fortress.adventure.folk.talk.voice import Voice
from zztpp.fortress.adventure.folk.topics import Option, Reply, can_chat, topic
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.history import quest_kinds
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import from_history

from .danger import DEADLY, FAIR, GREAT, SLIGHT
from .offers import Offer, keep_town_in_trouble, offers
from .records import Quest
from .table import QUESTS, QuestDone, QuestTaken, chronicle, errand_of, giver_of

WARNINGS = {
    SLIGHT: "You should manage alone.",
    FAIR: "Fight with care, or take a companion.",
    GREAT: "Take companions, or go by stealth.",
    DEADLY: "As you are, an open fight would be your death.",
}
MOST_POINTED_TO = 3
QUEST_HEADING = "Quest:"


def terms_of(adventure: Adventure, offer: Offer) -> str:
    world, quest, danger = adventure.world, offer.quest, offer.danger
    site = world.history.sites[quest.site]
    lines = [f"{QUEST_HEADING}  {capital(errand_of(adventure, quest))}."]
    if offer.days:
        way = bearing(world, adventure.journey.square, site.square)
        lines.append(f"Where:  {world.say(site.name)}, {way}: a march of {counted(offer.days, 'day')}.")
        lines.append(f"Danger: {capital(danger.rating)}: {danger.foes}. {WARNINGS[danger.rating]}")
    days = (quest.deadline - world.now) // DAY
    return "\n".join([*lines, f"Reward: {counted(quest.reward, 'coin')}, if it is done within {days} days."])


def make_offer(adventure: Adventure, creature: Creature, own: list[Offer]) -> Reply:
    """Have a giver plead the first of their troubles."""
    offer, voice = own[0], Voice(adventure, figure_of(adventure, creature))
    options = [Option('"I will do it."', partial(accept, adventure, creature, offer.quest), "y")]
    if len(own) > 1:
        others = [*own[1:], offer]
        options.append(
            Option('"Is there anything else?"', partial(make_offer, adventure, creature, others), "e")
        )
    options.append(Option('"Not now."', partial(_decline, creature), "n"))
    return Reply(
        QUESTS[offer.quest.kind].plea(voice, offer.quest), terms_of(adventure, offer), tuple(options)
    )


def _stop_hailing(creature: Creature) -> None:
    if creature.tactic == seek_a_word.name:
        creature.tactic, creature.post = "", creature.cell


def _decline(creature: Creature) -> Reply:
    _stop_hailing(creature)
    return Reply("You know where to find me.")


def accept(adventure: Adventure, creature: Creature, quest: Quest) -> Reply:
    world, quests, giver = adventure.world, adventure.journey.quests, giver_of(adventure, quest)
    if len(quests.in_hand()) >= world.raws.tuning.folk.most_quests:
        raise Refused(
            f"You have {counted(len(quests.in_hand()), 'quest')} already. Finish one, or give one up."
        )
    errand, site = errand_of(adventure, quest), world.history.sites[quest.site]
    chronicle(
        adventure, quest, quest_kinds.UNDERTAKE, quest.town, other=giver, note=errand, treasure=quest.treasure
    )
    text = f"You give {world.say(giver.name)} your promise to {errand}."
    quest.entry = adventure.announce(QuestTaken(text, cause=from_history(quest.cause)))
    quests.taken.insert(0, quest)
    _stop_hailing(creature)
    if quest.quarry is not None:
        hear_of(adventure, "figure", quest.quarry)
    QUESTS[quest.kind].review(adventure, quest)
    if quest.state == "won":
        return QUESTS[quest.kind].report(Voice(adventure, giver), quest)
    speech = f"{world.say(site.name)} is {locate(adventure, site)}. I shall be watching the road."
    return Reply(speech, "It is in your quest log: press Q on the map.")


def _own_offers(found: list[Offer], creature: Creature) -> list[Offer]:
    return [offer for offer in found if offer.quest.giver == creature.figure]


def _is_at_home(adventure: Adventure, creature: Creature) -> bool:
    is_guest = creature.side == "guest" and can_chat(adventure, creature)
    return is_guest and is_town(adventure.world, adventure.here.site)


@topic('"Does anyone need help?"', when=_is_at_home, order=10, key="w")
def ask_for_work(adventure: Adventure, creature: Creature) -> Reply:
    found = keep_town_in_trouble(adventure)
    if own := _own_offers(found, creature):
        return make_offer(adventure, creature, own)
    return Reply(_who_needs_help(Voice(adventure, figure_of(adventure, creature)), found) or "Not today.")


def _who_needs_help(voice: Voice, found: list[Offer]) -> str:
    adventure, sentences = voice.adventure, dict[int, str]()
    for offer in found:
        giver = giver_of(adventure, offer.quest)
        if giver.id not in sentences and (there := creature_of(adventure, giver.id)):
            who = f"{capital(voice.who(giver))}, the {trade_of(adventure, giver)},"
            where = f"{capital(she(giver))} is {steps_to(adventure.hero, there)} of you."
            sentences[giver.id] = f"{who} wants someone to {errand_of(adventure, offer.quest)}. {where}"
    return " ".join(list(sentences.values())[:MOST_POINTED_TO])


def won_for(adventure: Adventure, creature: Creature) -> Quest | None:
    """Find a quest that can be reported to someone. It must be in their own town."""
    quests = (one for one in adventure.journey.quests.taken if one.state == "won")
    return next((q for q in quests if q.giver == creature.figure and q.town == adventure.here.site_id), None)


@topic('"I have done what you asked."', when=won_for, order=0, key="r", needs_goodwill=False)
def report(adventure: Adventure, creature: Creature) -> Reply:
    quest = won_for(adventure, creature)
    assert quest
    return QUESTS[quest.kind].report(Voice(adventure, giver_of(adventure, quest)), quest)


def _open_with_a_quest(adventure: Adventure, creature: Creature) -> Reply | None:
    if won := won_for(adventure, creature):
        return Reply(
            "There you are. We have an account to settle."
            if won.was_seen
            else "You are back! Tell me, is it done?"
        )
    if creature.tactic == seek_a_word.name and (own := _own_offers(offers(adventure), creature)):
        return make_offer(adventure, creature, own)
    in_hand = adventure.journey.quests.in_hand()
    if creature.side == "guest" and (quest := next((q for q in in_hand if q.giver == creature.figure), None)):
        return Reply(f"You promised to {errand_of(adventure, quest)}. I am waiting.")
    return None


conversation.OPENINGS.append(_open_with_a_quest)


@hooks.on_arriving
def seek_out_the_adventurer(adventure: Adventure) -> None:
    """Those who wait for news come to meet the adventurer. With none, whoever most needs help does."""
    world, place, town = adventure.world, adventure.here, adventure.here.site
    if not (town and is_town(world, town)):
        return
    waiting = [quest for quest in adventure.journey.quests.in_hand() if quest.town == town.id]
    for quest in waiting:
        giver = giver_of(adventure, quest)
        there = creature_of(adventure, giver.id)
        if (
            not there and giver.death is None and not giver.away
        ):  # A crowded town shows only some of its people.
            cell = place.creatures.free_cell_near(place.entrance)
            there = place.creatures.spawn(giver.race, "guest", cell, giver, home=town.id)
        if there and there.side == "guest" and quest.state == "won":
            hail(adventure, there, f"{first_name(world, giver)} has seen you, and comes running.")
    if not waiting:
        _ask_for_help(adventure)


def _ask_for_help(adventure: Adventure) -> None:
    """The easiest quest is pressed first. After that, a fallen fortress comes before other troubles."""
    world, found = adventure.world, keep_town_in_trouble(adventure)
    is_known = any(
        quest.state == "done" and quest.town == adventure.here.site_id
        for quest in adventure.journey.quests.taken
    )
    if is_known:
        found.sort(
            key=lambda offer: offer.quest.site not in adventure.legacy.ruins or offer.danger.rating == DEADLY
        )
    for offer in found:
        there = creature_of(adventure, offer.quest.giver)
        if there and not refuses(adventure, there) and not adventure.journey.folk.arrest:
            knows_you = is_known or fortress_shared(adventure, figure_of(adventure, there))
            you = first_name(world, adventure.figure) if knows_you else "You there"
            cry = f"{you}! Will you help me{' too' * is_known}?"
            hail(adventure, there, f'{adventure.here.name_of(there)} calls out: "{cry}"')
            return


@hooks.witnesses(QuestDone)
def find_the_next_quest(adventure: Adventure, done: QuestDone) -> None:
    """Whoever has done one thing for a town is asked for another."""
    quests = adventure.journey.quests
    for creature in adventure.here.creatures.sides["guest"].values():
        if not won_for(adventure, creature):
            _stop_hailing(creature)
    if not any(quest.town == adventure.here.site_id for quest in quests.in_hand()):
        _ask_for_help(adventure)
