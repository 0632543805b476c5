"""Asking someone to come along: for the adventurer's deeds, a shared grudge, an old home, or pay."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure.combat.morale import has_yielded
from zztpp.fortress.adventure.folk.opinion import opinion_of
from zztpp.fortress.adventure.folk.people import (
    CHILD,
    GUARD,
    SELLSWORD,
    figure_of,
    fortress_life,
    fortress_people,
    is_ruler,
    trade_of,
    traits_of,
)
from zztpp.fortress.adventure.folk.records import Bond
from zztpp.fortress.adventure.folk.talk.voice import Voice
from zztpp.fortress.adventure.folk.topics import Option, Reply, has_a_name, topic
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sites import trades
from zztpp.fortress.colony.people import traits
from zztpp.fortress.history.records import Figure
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import from_history

from .members import join

WAGE_A_LEVEL, GREED = 2, 150
RESTLESS = {traits.BRAVE, traits.BRAWLER, traits.CURIOUS, traits.GREEDY, traits.AMBITIOUS}
"""Only these, and sellswords, leave home for money."""


def _may_be_asked(adventure: Adventure, creature: Creature) -> bool:
    return creature.side == "guest" and has_a_name(adventure, creature) and not has_yielded(creature)


def _excuse(adventure: Adventure, figure: Figure) -> str:
    """Say why someone will not come for any reason, or return nothing."""
    trade, post = trade_of(adventure, figure), trades.trade_of(adventure.legacy, figure.id)
    party = sum(one.bond != "escort" for one in adventure.journey.folk.companions)
    if trade == CHILD:
        return "I'm not allowed past the gate."
    if is_ruler(adventure.world, figure):
        return "And who would rule here?"
    if post not in ("", SELLSWORD):
        return "I cannot leave my post." if post == GUARD else "And who would mind the shop?"
    if traits.COWARD in traits_of(adventure, figure):
        return "Out there? Where the teeth are? Not for anything."
    if party >= adventure.world.raws.tuning.folk.most_companions:
        return "You have company enough."
    return (
        "Not with you." if opinion_of(adventure, figure) <= adventure.world.raws.tuning.folk.disgust else ""
    )


def _shared_foe(adventure: Adventure, figure: Figure) -> Figure | None:
    """Find someone whom a figure hates, at a place to which a quest leads."""
    goals = {quest.site for quest in adventure.journey.quests.taken if quest.state == "open"}
    foes = (adventure.world.history.figures[number] for number in figure.grudges)
    return next((foe for foe in foes if foe.death is None and foe.home in goals), None)


def _old_home(adventure: Adventure, figure: Figure) -> str:
    """Name the fortress that a figure lived in, if a quest leads there or is for one who lived there too."""
    if not (life := fortress_life(adventure.legacy, figure)):
        return ""
    score, legacy = life[0], adventure.legacy
    its_people = {person.figure for person in fortress_people(legacy, score)}
    quests = (quest for quest in adventure.journey.quests.taken if quest.state == "open")
    is_concerned = any(quest.site == score.subject or quest.giver in its_people for quest in quests)
    return adventure.world.say(score.name) if is_concerned else ""


@topic('"Come with me."', when=_may_be_asked, order=40, key="j")
def ask_to_join(adventure: Adventure, creature: Creature) -> Reply:
    figure, tuning = figure_of(adventure, creature), adventure.world.raws.tuning.folk
    assert figure
    if excuse := _excuse(adventure, figure):
        return Reply(excuse)
    voice, level = Voice(adventure, figure), creature.skill("fighting")
    enlist = partial(_enlist, adventure, creature, figure)
    if foe := _shared_foe(adventure, figure):
        speech = f"You are going after {voice.who(foe)}? Then I want no pay, only to be there."
        revenge = f"to be revenged on {adventure.world.say(foe.name)}"
        yes = Option('"Then come."', partial(enlist, "grudge", revenge, foe), "y")
    elif home := _old_home(adventure, figure):
        speech = f"I left too much at {home} to sit here while you go. I want no pay."
        yes = Option('"Then come."', partial(enlist, "deeds", f"for the sake of {home}"), "y")
    elif opinion_of(adventure, creature) >= tuning.warm_opinion:
        speech, yes = (
            "After all that you have done? I hoped you would ask.",
            Option('"Then come."', partial(enlist, "deeds", "for your good name"), "y"),
        )
    elif trade_of(adventure, figure) == SELLSWORD or RESTLESS & set(voice.traits):
        wage = (tuning.wage + WAGE_A_LEVEL * level) * (GREED if traits.GREEDY in voice.traits else 100) // 100
        speech = f"For {counted(wage, 'coin')} every {tuning.wage_days} days, in advance, and my food."
        yes = Option(f"Pay {counted(wage, 'coin')}", partial(enlist, "pay", "for pay", wage=wage), "y")
    else:
        return Reply("Leave my home, and for what? Make a name for yourself, and ask me again.")
    skill = f"Fighting skill: {level}. Yours is {adventure.hero.skill('fighting')}."
    return Reply(speech, skill, (yes, Option('"Another time."', lambda: Reply("As you like."), "n")))


def _enlist(
    adventure: Adventure,
    creature: Creature,
    figure: Figure,
    bond: Bond,
    why: str,
    foe: Figure | None = None,
    wage: int = 0,
) -> Reply:
    world, journey = adventure.world, adventure.journey
    if wage > journey.coins:
        raise Refused(f"You have only {counted(journey.coins, 'coin')}.")
    journey.coins -= wage
    text = f"{world.say(figure.name)} joins you, {why}."
    companion = join(adventure, creature, bond, text, from_history(figure.grudges[foe.id]) if foe else None)
    companion.foe, companion.wage = foe.id if foe else None, wage
    if not weapon_of(adventure.here, creature):
        arm(adventure.here, creature)
    return Reply("Lead on.", f"{text} On the map, C shows your companions.")
