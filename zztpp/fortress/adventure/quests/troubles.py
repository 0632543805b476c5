"""Fresh trouble for a quiet town, from the beasts and the lawless who are near it.

It changes the world as history would have: a child is dead, a camp stands, an heirloom lies in a cave. The
quests are then found in the world's state, like any others, and wait there for any adventurer.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.adventure.folk.bearings import roads_from
from zztpp.fortress.adventure.folk.households import name_a_child
from zztpp.fortress.adventure.folk.people import character
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sites.founding import found_camp, free_square
from zztpp.fortress.colony.society.relations import FRIEND, FRIENDSHIP
from zztpp.fortress.history import event_kinds, quest_kinds
from zztpp.fortress.history.peace import TREASURE_KINDS
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import GRIM_THEMES, Scribe
from zztpp.fortress.history.site_kinds import LAIR
from zztpp.fortress.site.people import Tie
from zztpp.fortress.site.stores.creatures import BEST_LEVEL_FROM_PROWESS, PROWESS_A_LEVEL
from zztpp.fortress.wayside import Traces

from .danger import COMMONERS_LEVEL, FAIR, SLIGHT, danger_at, party_strength, strength_of
from .table import scribe_of

NEAREST_DAYS, FARTHEST_DAYS = 2, 6
RAIDING_DAYS = 12
"""A cave or a camp that is already there is the culprit, if it is so near and not too strong."""
FEWEST_FOR_OUTLAWS = 12
"""A smaller town has nobody to spare for a band."""
FIRST_SHARE, SHARE_A_QUEST, MOST_SHARE = 0.25, 0.15, 0.8
"""The strength of a trouble beside the party's: at first, how much more for each quest done, and at most."""
LOCAL_BEASTS = 5
"""How much likelier a beast is to be the culprit if its kind lives in the town's own region."""
BEASTS_AGE, MOST_FOLLOWERS = 6, 4
HEIRLOOM_METALS = 3
"""An heirloom is of one of so many of the cheapest metals."""


class Victim(NamedTuple):
    adventure: Adventure
    scribe: Scribe
    town: Site
    giver: Figure
    experience: int
    """How many quests the adventurer has done."""

    @property
    def strength(self) -> float:
        """How strong the trouble should be, as `danger` reckons it."""
        return party_strength(self.adventure) * min(FIRST_SHARE + SHARE_A_QUEST * self.experience, MOST_SHARE)

    @property
    def days(self) -> tuple[int, int]:
        """The least and the most days' march to where the trouble comes from."""
        return NEAREST_DAYS, min(NEAREST_DAYS + self.experience, FARTHEST_DAYS)


def _empty_square(victim: Victim) -> int | None:
    nearest, farthest = victim.days
    squares = (free_square(victim.scribe, victim.town, (nearest, most)) for most in (farthest, 3 * farthest))
    return next((square for square in squares if square is not None), None)


def _man_eater(victim: Victim) -> str | None:
    """Choose a fierce species that the adventurer could face, and seldom the same one twice."""
    world = victim.adventure.world
    local = world.land.region(victim.town.square).populations
    anywhere = {name for region in world.land.regions for name, count in region.populations.items() if count}
    fierce = [name for name in world.raws.in_role("wild") if world.raws.creatures[name].temper == "fierce"]
    walkers = [name for name in fierce if name in anywhere and not world.raws.creatures[name].swims] or fierce
    suited = [name for name in walkers if strength_of(world, name, 1) <= victim.strength]
    if not suited:
        return min(walkers, key=lambda name: strength_of(world, name, 1), default=None)
    weights = [strength_of(world, name, 1) * (LOCAL_BEASTS if local.get(name) else 1) for name in suited]
    seen = Counter(figure.race for figure in world.history.figures)
    return victim.scribe.dice.weighted(
        suited,
        [weight / (1 + LOCAL_BEASTS * seen[name]) for name, weight in zip(suited, weights, strict=True)],
    )


def _den(victim: Victim) -> Site | None:
    """Find an empty lair near the town, or else make one."""
    world, scribe = victim.adventure.world, victim.scribe
    near = roads_from(world, victim.town.square, victim.days[1]).days
    for site in world.history.sites:
        is_empty = site.ruined is not None and site.owner is None and not world.history.heads(site)
        is_long_empty = is_empty and world.history.events[site.ruined or 0].year < world.year - 1
        if site.facts is LAIR and site.square in near and is_long_empty:
            site.ruined = None
            return site
    if (square := _empty_square(victim)) is None:
        return None
    den = scribe.new_site(victim.giver.race, square, None, LAIR)
    den.name = scribe.namer.name(den.name.language, GRIM_THEMES)
    return den


def _maul(victim: Victim) -> bool:
    world, scribe, giver = victim.adventure.world, victim.scribe, victim.giver
    if not ((species := _man_eater(victim)) and (den := _den(victim))):
        return False
    # A beast has no language, so it is the town that names it.
    beast = scribe.new_figure(giver.race, den)
    beast.race, beast.name = species, scribe.namer.name(giver.name.language, GRIM_THEMES)
    most = min(1 + victim.experience, BEST_LEVEL_FROM_PROWESS)
    levels = (level for level in range(most + 1) if strength_of(world, species, level) <= victim.strength)
    beast.born, beast.prowess = world.year - BEASTS_AGE, PROWESS_A_LEVEL * max(levels, default=0) + 1
    child = name_a_child(scribe, giver)
    death = scribe.record(quest_kinds.MAUL, victim.town, beast, other=child, other_group=child.group)
    child.death = death.id
    beast.kills.append(child.id)
    den.skulls.append(child.id)
    scribe.add_grudge(giver, beast, death)
    return True


def _culprit(victim: Victim) -> Figure | None:
    """Find a raider within reach whom the adventurer could face, or else have outlaws leave the town."""
    adventure, world, town = victim.adventure, victim.adventure.world, victim.town
    near = roads_from(world, town.square, RAIDING_DAYS).days
    wanted = {foe for one in world.history.residents(town) for foe in one.grudges}
    for site in world.history.sites:
        is_hostile = site.owner is not None and not is_town(world, site) and not site.facts.is_played
        if is_hostile and site.square in near and danger_at(adventure, site).rating in (SLIGHT, FAIR):
            free = (one for one in world.history.residents(site) if one.group == site.owner)
            if raider := next((one for one in free if one.id not in wanted), None):
                return raider
    outlaw = strength_of(world, victim.giver.race, COMMONERS_LEVEL)
    is_too_many = 2 * outlaw > MOST_SHARE * party_strength(adventure)
    if is_too_many or town.population < FEWEST_FOR_OUTLAWS or (square := _empty_square(victim)) is None:
        return None
    heads = int(victim.strength / outlaw)
    chief = world.history.residents(
        found_camp(victim.scribe, town, square, min(max(heads - 1, 1), MOST_FOLLOWERS))
    )[0]
    chief.prowess = min(chief.prowess, (COMMONERS_LEVEL + 1) * PROWESS_A_LEVEL - 1)
    return chief


def _latest_deed(victim: Victim, culprit: Figure) -> int | None:
    return next((e.id for e in reversed(victim.scribe.history.events) if e.actor == culprit.id), None)


def _rob(victim: Victim) -> bool:
    world, scribe, town = victim.adventure.world, victim.scribe, victim.town
    kinds = [kind for kind in TREASURE_KINDS if kind in world.raws.items]
    if not kinds or not (thief := _culprit(victim)):
        return False
    metals = sorted(world.raws.of_family("metal"), key=lambda metal: world.raws.all_materials[metal].value)
    heirloom = scribe.new_treasure(
        victim.giver, town, scribe.dice.pick(kinds), scribe.dice.pick(metals[:HEIRLOOM_METALS])
    )
    making, hideout = world.history.events[-1], world.history.sites[thief.home]
    heirloom.site = hideout.id
    facts = {"treasure": heirloom, "note": world.say(hideout.name), "cause": making}
    scribe.add_grudge(
        victim.giver, thief, scribe.record(event_kinds.BURGLE, town, thief, motive="wealth", **facts)
    )
    return True


def _kidnap(victim: Victim) -> bool:
    world, scribe = victim.adventure.world, victim.scribe
    if not (captor := _culprit(victim)):
        return False
    child, hideout = name_a_child(scribe, victim.giver), world.history.sites[captor.home]
    child.away = True
    traces = victim.adventure.legacy.wayside.traces.setdefault(
        hideout.id, Traces(world.history.heads(hideout))
    )
    traces.captives.append(child.id)
    facts = {"other": child, "note": world.say(hideout.name), "cause": _latest_deed(victim, captor)}
    scribe.add_grudge(victim.giver, captor, scribe.record(quest_kinds.SEIZE, victim.town, captor, **facts))
    return True


def _murder(victim: Victim) -> bool:
    scribe, giver = victim.scribe, victim.giver
    if victim.town.population < FEWEST_FOR_OUTLAWS or not (killer := _culprit(victim)):
        return False
    slain, deed = scribe.promote_commoner(victim.town), _latest_deed(victim, killer)
    if giver.spouse is None:
        giver.spouse, slain.spouse, slain.female = slain.id, giver.id, not giver.female
    else:
        character(victim.adventure, giver).ties[slain.id] = Tie(FRIENDSHIP, FRIEND)
    death = scribe.slay(killer, slain, victim.town, None if deed is None else scribe.history.events[deed])
    scribe.add_grudge(giver, killer, death)
    return True


TROUBLES: tuple[Callable[[Victim], bool], ...] = (_maul, _rob, _kidnap, _maul, _murder)
"""They come in turn, so that no two in a row are alike. Each returns whether it could happen."""


def stir_trouble(adventure: Adventure, town: Site, giver: Figure, is_first: bool) -> bool:
    """Bring the next trouble that can come on one of a town's people. An adventurer's first is a beast."""
    experience = sum(quest.state == "done" for quest in adventure.journey.quests.taken)
    victim = Victim(adventure, scribe_of(adventure), town, giver, experience)
    renown = adventure.legacy.renown
    turn = 0 if is_first else renown.troubles
    renown.troubled[town.id], renown.troubles = adventure.world.now, turn + 1
    return any(TROUBLES[(turn + step) % len(TROUBLES)](victim) for step in range(len(TROUBLES)))
