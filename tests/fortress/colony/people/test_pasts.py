"""A dwarf's past in the world's history, and what it leaves."""

import pytest

from tests.fortress.kit import at, give, run, settled
from zztpp.fortress.calendar import DAY, YEAR, year_of
from zztpp.fortress.colony.dwarves.population import new_dwarf
from zztpp.fortress.colony.people.lives import plain_life, tell_life
from zztpp.fortress.colony.people.memories import MEMORIES, OLD_TALE
from zztpp.fortress.colony.people.pasts import fear_of
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.log import from_history
from zztpp.fortress.site.people import Memory


@pytest.fixture
def fort():
    _, fort = settled()
    for _ in range(60):
        new_dwarf(fort, fort.entrance, ["masonry"])
    return fort


def who_remembers(fort, test):
    return [(one, memory) for one in fort.people.values() for memory in one.past.memories if test(memory)]


def test_everyone_was_born_at_a_real_site_and_lived_through_real_events(fort):
    history = fort.world.history
    for person in fort.people.values():
        assert history.sites[person.past.birthplace].founded <= year_of(person.born)
        assert history.groups[history.sites[person.past.home].owner].race == "dwarf"
        assert person.past.memories and person.looks
        for memory in (memory for memory in person.past.memories if memory.kind != OLD_TALE.name):
            event, kind = history.events[memory.event], MEMORIES[memory.kind]
            assert event.facts in kind.events and (event.moment - person.born) // YEAR in kind.ages
    assert len({memory.kind for _, memory in who_remembers(fort, bool)}) >= 5


def test_the_past_gives_skills_and_wishes_that_cite_it(fort):
    veterans = who_remembers(fort, lambda memory: memory.kind == "defended")
    assert veterans and all(fort.dwarves[one.id].skill("fighting") >= 3 for one, _ in veterans)
    bereaved = who_remembers(fort, lambda memory: memory.kind == "lost kin")
    avengers = [(one, memory) for one, memory in bereaved if one.wish.kind == "revenge"]
    assert avengers
    for one, memory in avengers:
        assert (one.wish.cause, one.wish.about) == (from_history(memory.event), memory.foes)


def test_an_old_fear_makes_a_soldier_run_and_an_old_hatred_is_gladdened(fort):
    fearful, memory = who_remembers(fort, lambda memory: MEMORIES[memory.kind].fears)[0]
    hater, _ = who_remembers(fort, lambda other: MEMORIES[other.kind].hates and other.foes == memory.foes)[0]
    assert fear_of(fearful, memory.foes) and not fear_of(fearful, "wolf")
    give(fort, f"draft {list(fort.dwarves).index(fearful.id) + 1} on")
    foe = fort.creatures.spawn(memory.foes, "foe", at(fort, 5, 0), errand="raid")
    foe.stunned = fort.world.now + DAY
    run(fort, 20)
    assert [entry.cause for entry in fort.log.about(fearful.id) if entry.kind == "deserted"] == [
        from_history(memory.event)
    ]
    kill(fort, foe, "a fall")
    assert "score settled" in [thought.kind for thought in fort.dwarves[hater.id].settler.thoughts]


def test_every_kind_of_memory_can_be_told():
    _, fort = settled()
    person = next(iter(fort.people.values()))
    event = next(event for event in fort.world.history.events if event.actor is not None)
    for kind in MEMORIES:
        person.past.memories = [Memory(kind, event.id, "sister", "goblin")]
        life = plain_life(tell_life(fort.world, fort.people, fort.log, person)).partition("\nPast\n")[2]
        assert "{" not in life and fort.world.say(fort.world.history.figures[event.actor].name) in life
