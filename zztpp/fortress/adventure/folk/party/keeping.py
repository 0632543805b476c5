"""What companions need, what they say, and the ways in which they are lost."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.combat.danger import enemies_in_sight
from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.opinion import opinion_of, warm, weigh
from zztpp.fortress.adventure.folk.people import (
    character,
    creature_of,
    dear_ones,
    first_name,
    fortress_life,
    him,
    she,
)
from zztpp.fortress.adventure.folk.records import Companion
from zztpp.fortress.adventure.folk.talk.voice import Voice
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.travel import land_provides
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.people import traits
from zztpp.fortress.history.records import Figure
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.creatures.nourishment import HUNGER
from zztpp.fortress.site.log import MAJOR, NOTABLE
from zztpp.fortress.site.stores.crowd import apart

from .following import SALLY
from .members import body_of, companion_for, figure_in, pack_of, part

HUNGER_RESENTED, BEREAVED, CONSOLED = -10, -30, 20
DEVOTION = 70
DAYS_BETWEEN_REMARKS = 3
GRUDGE_DAYS = 168
"""One who came for revenge gives up after so long."""
TOO_HURT = 4
"""With so many open wounds, a companion asks to rest."""


@dataclass
class CompanionDied(hooks.Tidings):
    topic, weight = "threat", MAJOR


@dataclass
class CompanionMourned(hooks.Tidings):
    weight = NOTABLE


def say(adventure: Adventure, companion: Companion, words: str) -> None:
    adventure.journey.folk.next_remark = adventure.world.now + DAYS_BETWEEN_REMARKS * DAY
    adventure.tell(f'{first_name(adventure.world, figure_in(adventure, companion))} says, "{words}"')


def _name(adventure: Adventure, companion: Companion) -> str:
    return adventure.world.say(figure_in(adventure, companion).name)


@hooks.each_day
def keep_companions(adventure: Adventure) -> None:
    for companion in list(adventure.journey.folk.companions):
        if _mend(adventure, companion):
            partings = (rule(adventure, companion) for rule in (_errand_done, _pay, _feed))
            if parting := next(filter(None, partings), ""):
                part(adventure, companion, parting)


def _mend(adventure: Adventure, companion: Companion) -> bool:
    """Pass a day on the road for a companion's wounds. Returns whether it lives."""
    world, creature = adventure.world, body_of(adventure, companion)
    if healing.needs_nursing(creature):
        healing.tend(creature)
    if adventure.place:
        return True
    dice = world.dice(f"companion {companion.figure}")
    if not (cause := healing.pass_a_day(creature, world.raws.tuning, dice, resting=False)):
        return True
    figure = figure_in(adventure, companion)
    part(adventure, companion)
    nearest = min(
        world.history.sites, key=lambda site: world.land.distance(site.square, adventure.journey.square)
    )
    Scribe(world, dice).perish(
        figure, nearest, f"of {cause}", world.history.events[adventure.journey.setting_out]
    )
    text = f"Your companion {world.say(figure.name)} dies of {cause}, and you dig a grave by the road."
    adventure.announce(CompanionDied(text, cause=companion.joined))
    return False


def _errand_done(adventure: Adventure, companion: Companion) -> str:
    """One who came for revenge stays on only for a friend, and nobody leaves in the middle of a lair."""
    world, figure = adventure.world, figure_in(adventure, companion)
    if companion.foe is None or (adventure.place and not is_town(world, adventure.here.site)):
        return ""
    if companion.foe in figure.grudges and world.history.figures[companion.foe].death is None:
        is_weary = world.now - companion.paid > GRUDGE_DAYS * DAY
        return f"{_name(adventure, companion)} tires of waiting for revenge, and goes home." * is_weary
    owes_a_reward = any(quest.giver == figure.id for quest in adventure.journey.quests.in_hand())
    if opinion_of(adventure, figure) >= DEVOTION and not owes_a_reward:
        companion.bond, companion.foe = "deeds", None
        say(adventure, companion, "My errand is done, but I find that I do not want to go home.")
        return ""
    return f"{_name(adventure, companion)} has done what {she(figure)} came for, and goes home."


def _pay(adventure: Adventure, companion: Companion) -> str:
    world, journey = adventure.world, adventure.journey
    if not companion.wage or world.now - companion.paid < world.raws.tuning.folk.wage_days * DAY:
        return ""
    if journey.coins < companion.wage:
        return f"You cannot pay {_name(adventure, companion)}, who shrugs and leaves you."
    journey.coins -= companion.wage
    companion.paid = world.now
    adventure.tell(f"You pay {_name(adventure, companion)} {counted(companion.wage, 'coin')}.")
    return ""


def _feed(adventure: Adventure, companion: Companion) -> str:
    """Eat in a town, or off the land, or from a pack. One who goes without twice running leaves."""
    world, figure = adventure.world, figure_in(adventure, companion)
    days = world.raws.tuning.folk.ration_days
    is_glutton = traits.GLUTTON in Voice(adventure, figure).traits
    if world.now - companion.fed < days * DAY // (2 if is_glutton else 1):
        return ""
    companion.fed = world.now
    is_in_town = adventure.place and is_town(world, adventure.here.site)
    is_green = land_provides(world, adventure.journey.square, HUNGER)
    if is_in_town or (is_green and not is_glutton) or _eat_a_ration(adventure, companion):
        companion.is_hungry = False
    elif companion.is_hungry and companion.bond != "escort":
        return f"{_name(adventure, companion)} will starve for you no longer, and goes home."
    else:
        companion.is_hungry = True
        warm(adventure, figure, HUNGER_RESENTED, "You let me go hungry.")
        say(adventure, companion, "There is nothing to eat. Find some food, or I cannot go on.")
    return ""


def _eat_a_ration(adventure: Adventure, companion: Companion) -> bool:
    holders = (
        (body_of(adventure, companion), pack_of(adventure, companion)),
        (adventure.hero, adventure.belongings),
    )
    for holder, pack in holders:
        if ration := next((item for item in pack if item.kind in adventure.world.raws.foods[HUNGER]), None):
            if adventure.place:
                holder.carried.remove(ration.id)
                adventure.place.items.destroy(ration)
            else:
                pack.remove(ration)
            if holder is adventure.hero:
                adventure.tell(f"{_name(adventure, companion)} eats your {ration.product}.")
            return True
    return False


@hooks.each_day
def make_a_remark(adventure: Adventure) -> None:
    """A companion speaks of its wounds, or else says one of its few things, each of them once."""
    world, folk = adventure.world, adventure.journey.folk
    if (
        not folk.companions
        or world.now < folk.next_remark
        or (adventure.place and enemies_in_sight(adventure))
    ):
        return
    companion = world.dice("remark").pick(folk.companions)
    figure = figure_in(adventure, companion)
    voice = Voice(adventure, figure)
    if sum(one.open for one in body_of(adventure, companion).parts) >= TOO_HURT:
        say(adventure, companion, "I am in a bad way. Could we rest a while?")
        return
    remarks: list[Callable[[], str]] = [lambda: voice.manner.musing]
    if companion.foe is not None and world.history.figures[companion.foe].death is None:
        foe = world.history.figures[companion.foe]
        remarks.append(lambda: f"Every step is one nearer to {voice.who(foe)}.")
    for kin in world.history.kin(figure)[:2]:
        words = "I wonder what {} is doing now." if kin.death is None else "I was thinking of {} again."
        remarks.append(partial(_of_kin, voice, words, kin))
    past = character(adventure, figure).past
    remarks += [partial(voice.recall, memory) for memory in (past.memories if past else ())]
    if companion.remarks < len(remarks):
        say(adventure, companion, remarks[companion.remarks]())
        companion.remarks += 1


def _of_kin(voice: Voice, words: str, kin: Figure) -> str:
    return words.format(voice.who(kin))


@hooks.on_arriving
def remark_on_the_place(adventure: Adventure) -> None:
    world, site = adventure.world, adventure.here.site
    for companion in adventure.journey.folk.companions if site else ():
        figure = figure_in(adventure, companion)
        life = fortress_life(adventure.legacy, figure)
        if companion.foe is not None and creature_of(adventure, companion.foe):
            say(
                adventure,
                companion,
                f"{first_name(world, world.history.figures[companion.foe])} is here. I can feel it.",
            )
        elif life and site and life[0].subject == site.id:
            say(adventure, companion, "This was my home. It is smaller than I remember.")


@hooks.each_turn
def take_leave_of_the_dead(adventure: Adventure) -> None:
    """Once it is quiet, a companion mourns each of its dead that has been found here, and is grateful."""
    journey, place = adventure.journey, adventure.here
    if not journey.folk.companions or not adventure.legacy.fortress_scores(place.site_id):
        return
    found = {one.tale.who for one in journey.life.findings.values() if one.site == place.site_id}
    for companion in journey.folk.companions:
        figure, unmourned = figure_in(adventure, companion), found.difference(companion.mourned)
        dear = next((one for one in dear_ones(adventure, figure) if one.id in unmourned), None)
        is_near = apart(body_of(adventure, companion), adventure.hero) <= SALLY
        if dear and is_near and not enemies_in_sight(adventure):
            companion.mourned.append(dear.id)
            who = Voice(adventure, figure).who(dear)
            words = f"That was {who}. Thank you for bringing me back to {him(dear)}."
            text = f'{_name(adventure, companion)} kneels, and says, "{words}"'
            adventure.announce(CompanionMourned(text, cause=companion.joined))
            warm(adventure, figure, CONSOLED, f"You brought me back to {who}.")


@hooks.witnesses(deeds.DeedDone)
def judge_the_leader(adventure: Adventure, done: deeds.DeedDone) -> None:
    """Companions see every deed at once, and the one who feels it most speaks."""
    party, deed = list(adventure.journey.folk.companions), done.deed
    feelings = [
        (weigh(adventure, figure_in(adventure, one), deed), one) for one in party if one.bond != "escort"
    ]
    for worth, companion in sorted(feelings, key=lambda pair: -abs(pair[0]))[:1]:
        if companion.foe is not None and adventure.world.history.figures[companion.foe].death is not None:
            say(adventure, companion, "So it is over. I thought that I would feel more.")
        elif worth:
            say(
                adventure, companion, "That was well done." if worth > 0 else "I did not come along for this."
            )


@hooks.each_turn
@hooks.each_day
def lose_the_disgusted(adventure: Adventure) -> None:
    folk = adventure.journey.folk
    if folk.judged == len(adventure.legacy.renown.deeds):
        return
    folk.judged = len(adventure.legacy.renown.deeds)
    for companion in [one for one in folk.companions if one.bond != "escort"]:
        figure = figure_in(adventure, companion)
        if opinion_of(adventure, figure) <= adventure.world.raws.tuning.folk.disgust:
            text = f"{_name(adventure, companion)} is sickened by what you have done, and leaves you."
            part(adventure, companion, text)


@hooks.witnesses(Died)
def mourn_a_companion(adventure: Adventure, death: Died) -> None:
    """The others are shaken, and the dead one's family blame whoever led them out."""
    world, folk = adventure.world, adventure.journey.folk
    if not (companion := companion_for(adventure, death.victim.figure)):
        return
    folk.companions.remove(companion)
    folk.fallen.append(companion.figure)
    figure = figure_in(adventure, companion)
    killer = death.slain_by or (introduce(adventure.here, death.killer) if death.killer else "")
    text = f"You have lost your companion {world.say(figure.name)}{f', killed by {killer}' * bool(killer)}."
    adventure.announce(CompanionDied(text, cause=death.id))
    if plain := adventure.journey.log.get(death.id):  # The life's story tells it once.
        plain.weight = 0
    for kin in world.history.kin(figure):
        if kin.death is None and kin is not adventure.figure:
            warm(adventure, kin, BEREAVED, f"You took {first_name(world, figure)} away to die.")
    for other in folk.companions[:1]:
        say(adventure, other, f"{first_name(world, figure)}! No!")
