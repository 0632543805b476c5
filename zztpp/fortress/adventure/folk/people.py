"""Who someone is: the traits, looks, past and ties of a fortress's dwarves, for anyone in the world."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sites import trades
from zztpp.fortress.adventure.sites.garrison import is_captive
from zztpp.fortress.calendar import YEAR
from zztpp.fortress.colony.people.looks import draw_looks, looks_in_words
from zztpp.fortress.colony.people.pasts import RELATIVES, draw_memories
from zztpp.fortress.colony.people.traits import draw_traits, trait_words
from zztpp.fortress.colony.society.relations import FRIEND, RELATIONS, RIVAL
from zztpp.fortress.colony.society.time_together import FAULTS, GRATING
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.history.narration import relation
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.prose import a, capital, listed
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.people import Memory, Past, Person, Tie, word_for
from zztpp.fortress.world import World

CRAFTS = {
    "mining": "miner",
    "felling": "woodcutter",
    "farming": "farmer",
    "carpentry": "carpenter",
    "masonry": "mason",
    "mechanics": "mechanic",
    "brewing": "brewer",
    "cooking": "cook",
    "smelting": "smelter",
    "fishing": "fisher",
    "hunting": "hunter",
    "herding": "herder",
    "jewellery": "jeweller",
}
"""What one who lives by each labour is called."""
CHILD, RULER, GUARD, SELLSWORD, TRAVELLER = "child", "ruler", "guard", "sellsword", "traveller"


def fortress_people(legacy: Legacy, score: Score) -> list[Person]:
    ruin = legacy.ruins.get(score.subject)
    return score.people or (ruin.people if ruin else [])


def fortress_life(legacy: Legacy, figure: Figure) -> tuple[Score, Person] | None:
    """Find the last of the players' fortresses in which a figure lived, and who they were there."""
    for score in reversed(legacy.scores) if figure.played else ():
        for person in fortress_people(legacy, score) if score.is_fortress else ():
            if person.figure == figure.id:
                return score, person
    return None


def fortress_shared(adventure: Adventure, figure: Figure | None) -> str:
    """Name the fortress in which someone lived with the adventurer, if there is one."""
    life = fortress_life(adventure.legacy, figure) if figure else None
    is_shared = life and life[0].subject == adventure.journey.life.survivor_of
    return adventure.world.say(life[0].name) if life and is_shared else ""


def person_of(world: World, legacy: Legacy, figure: Figure) -> Person:
    """Return a figure's character. It is drawn at the first meeting, or brought from a fortress."""
    characters = legacy.renown.characters
    known = characters.get(figure.id)
    life = fortress_life(legacy, figure)
    if life and (not known or known.left != life[0].ended):
        score, settler = life
        figures = {other.id: other.figure for other in fortress_people(legacy, score)}
        ties = {
            number: replace(tie, cause=None)
            for other, tie in settler.ties.items()
            if tie.relation and (number := figures.get(other)) is not None
        }
        known = replace(settler, id=figure.id, ties=ties, left=score.ended, wish=None, outcomes=[])
        known.arrival = known.parting = None
    characters[figure.id] = known = known or _draw_character(world, legacy, figure)
    return known


def _draw_character(world: World, legacy: Legacy, figure: Figure) -> Person:
    history, characters = world.history, legacy.renown.characters
    dice = Dice(seed_of(world.seed, "townsfolk", figure.id))
    person = Person(figure.id, figure.name, figure.id, figure.female, (figure.born - 1) * YEAR)
    neighbours = [other for other in characters.values() if history.figures[other.id].home == figure.home]
    parents = [characters[parent] for parent in figure.parents if parent in characters]
    person.traits = draw_traits(world.raws, dice, neighbours, parents)
    person.looks = draw_looks(world.raws, dice, person, parents, figure.race)
    memories = draw_memories(world, dice, person, figure)
    person.past = Past(figure.home, figure.home, [one for one in memories if _fits(world, figure, one)])
    if is_grown(world, figure):
        kin = {relative.id for relative in history.kin(figure)}
        for other in neighbours:
            if other.id not in kin and is_grown(world, history.figures[other.id]):
                _get_on(person, other)
    return person


def _fits(world: World, figure: Figure, memory: Memory) -> bool:
    """A memory is an onlooker's, and must not invent a relative for one whose family is known."""
    event = world.history.events[memory.event]
    return figure.id not in (event.actor, event.other) and not (figure.parents and memory.about in RELATIVES)


def _get_on(one: Person, other: Person) -> None:
    """Make two neighbours rivals if their traits grate, or friends if they share one."""
    grating = [
        (x, y) for pair in GRATING for x, y in (pair, pair[::-1]) if x in one.traits and y in other.traits
    ]
    kind = RIVAL if grating else FRIEND if set(one.traits) & set(other.traits) else ""
    if kind and not any(tie.relation == kind for person in (one, other) for tie in person.ties.values()):
        own, others = (FAULTS.get(trait, "") for trait in grating[0]) if grating else ("", "")
        one.ties[other.id] = Tie(RELATIONS[kind].warmth, kind, why=others)
        other.ties[one.id] = Tie(RELATIONS[kind].warmth, kind, why=own)


@hooks.on_retiring
def become_a_townsperson(adventure: Adventure) -> None:
    """The next adventurer meets this one as it was."""
    person, life = character(adventure, adventure.figure), adventure.journey.life
    person.traits, person.looks = list(life.traits), dict(life.looks)


@hooks.on_arriving
def recall_old_skills(adventure: Adventure) -> None:
    """Whoever lived in a fortress is as skilled in a town as they were there."""
    for creature in adventure.here.creatures.sides["guest"].values():
        figure = figure_of(adventure, creature)
        if figure and (life := fortress_life(adventure.legacy, figure)):
            for name, level in life[1].skills.items():
                creature.learn(name, max(level, creature.skill(name)))


def character(adventure: Adventure, figure: Figure) -> Person:
    return person_of(adventure.world, adventure.legacy, figure)


def traits_of(adventure: Adventure, someone: Creature | Figure) -> list[str]:
    """A stranger with no name in history has none."""
    figure = figure_of(adventure, someone) if isinstance(someone, Creature) else someone
    return character(adventure, figure).traits if figure else []


def figure_of(adventure: Adventure, creature: Creature) -> Figure | None:
    return None if creature.figure is None else adventure.world.history.figures[creature.figure]


def creature_of(adventure: Adventure, figure: int | None) -> Creature | None:
    """Find a figure in this place."""
    creatures = adventure.place.creatures.values() if adventure.place and figure is not None else ()
    return next((creature for creature in creatures if creature.figure == figure), None)


def captives(adventure: Adventure) -> dict[int, Site]:
    """Give the prison of each living figure who is held by raiders or outlaws."""
    history = adventure.world.history
    held = {
        n: history.sites[site]
        for site, traces in adventure.legacy.wayside.traces.items()
        for n in traces.captives
    }
    for figure in history.figures:
        home = history.sites[figure.home]
        if (
            figure.death is None
            and not is_town(adventure.world, home)
            and is_captive(adventure.world, home, figure)
        ):
            held[figure.id] = home
    return {
        n: site for n, site in held.items() if history.figures[n].death is None and n != adventure.figure.id
    }


def is_grown(world: World, figure: Figure) -> bool:
    return world.year - figure.born >= ADULT_AGE


def is_ruler(world: World, figure: Figure) -> bool:
    return figure.group is not None and world.history.groups[figure.group].ruler == figure.id


def trade_of(adventure: Adventure, someone: Creature | Figure) -> str:
    """Name what someone lives by: a post in the town, or else a craft."""
    world = adventure.world
    figure = figure_of(adventure, someone) if isinstance(someone, Creature) else someone
    if not figure:
        return TRAVELLER
    if not is_grown(world, figure):
        return CHILD
    if post := trades.trade_of(adventure.legacy, figure.id):
        return post
    if is_ruler(world, figure):
        return RULER
    if figure.played == "adventurer":
        return "retired adventurer"
    skills = character(adventure, figure).skills
    practised = max((labour for labour in CRAFTS if skills.get(labour)), key=skills.__getitem__, default="")
    return CRAFTS[practised or Dice(seed_of(world.seed, "craft", figure.id)).pick(list(CRAFTS))]


def first_name(world: World, figure: Figure) -> str:
    return world.say(figure.name).split()[0]


def she(figure: Figure) -> str:
    return "she" if figure.female else "he"


def her(figure: Figure) -> str:
    """The possessive: "her" or "his"."""
    return "her" if figure.female else "his"


def him(figure: Figure) -> str:
    return "her" if figure.female else "him"


def bond_between(adventure: Adventure, figure: Figure, other: Figure) -> str:
    """Say what the other is to a figure, such as "sister" or "rival", or "" if nothing."""
    if kinship := relation(other, figure):
        return kinship
    tie = character(adventure, figure).ties.get(other.id)
    return word_for(tie, character(adventure, other)) if tie else ""


def loves(adventure: Adventure, figure: Figure, other: Figure) -> bool:
    tie = character(adventure, figure).ties.get(other.id)
    return tie.warmth > 0 if tie else bool(relation(other, figure))


def dear_ones(adventure: Adventure, figure: Figure) -> Iterator[Figure]:
    """Yield a figure's kin, and then its friends, living or dead."""
    history = adventure.world.history
    kin = history.kin(figure)
    yield from kin
    ties = sorted(character(adventure, figure).ties.items(), key=lambda pair: -pair[1].warmth)
    friends = (history.figures[number] for number, tie in ties if tie.warmth > 0)
    yield from (friend for friend in friends if friend not in kin)


def portrait(adventure: Adventure, figure: Figure) -> str:
    """Describe someone at a glance: age, trade, looks and traits."""
    world, person = adventure.world, character(adventure, figure)
    sentences = [f"{capital(a(figure.race))} {trade_of(adventure, figure)}, aged {world.year - figure.born}."]
    if person.nickname:
        sentences.append(f"At the fortress they called {him(figure)} '{person.nickname}'.")
    if looks := looks_in_words(world, person):
        sentences.append(f"{capital(she(figure))} {looks}.")
    if traits := [trait_words(world.raws, trait) for trait in person.traits]:
        sentences.append(f"{capital(she(figure))} is {listed(traits)}.")
    return " ".join(sentences)
