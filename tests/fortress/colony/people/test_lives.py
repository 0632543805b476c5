"""The telling of a life, nicknames, and the people of fortresses that the release stored."""

from pathlib import Path

import pytest

from tests.fortress.kit import give, settled, twin
from zztpp.fortress.colony.dwarves.population import Origin, depart, new_dwarf
from zztpp.fortress.colony.dwarves.thirst import ONLY_WATER, quench
from zztpp.fortress.colony.people.lives import plain_life, tell_life
from zztpp.fortress.colony.people.wish_table import wish_help, wish_words
from zztpp.fortress.colony.society.relations import SPOUSE, relate, warm
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import contents_of, from_bytes, state_hash
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.people import Memory, Wish
from zztpp.fortress.site.thoughts import THOUGHTS
from zztpp.fortress.tools.script import Script

RELEASE = Path(__file__).parents[4] / "fixtures" / "release-0.1"


def life_of(fort, dwarf):
    return tell_life(fort.world, fort.people, fort.log, fort.people[dwarf.id], fort.dwarves.get(dwarf.id))


def test_a_life_has_looks_traits_wish_relations_burdens_past_and_events_with_links():
    _, fort = settled()
    dwarf, spouse, enemy, *_ = fort.dwarves.values()
    person = fort.people[dwarf.id]
    relate(fort, dwarf, spouse, SPOUSE)
    warm(fort, dwarf, enemy, -200, why="a stolen goblet")
    quench(fort, dwarf, ONLY_WATER())
    sections = life_of(fort, dwarf)
    life = plain_life(sections)
    for words in (
        *person.looks.values(),
        *(fort.raws.traits[trait].about for trait in person.traits),
        wish_words(fort.world, person.wish),
        wish_help(fort.world, person, person.wish),
        f"{fort.name_of(spouse)} is h",
        "enemy, because of a stolen goblet",
        "had only water",
        THOUGHTS["only water"].remedy,
        fort.world.say(fort.world.history.sites[person.past.birthplace].name),
        "are now enemies",
    ):
        assert words in life
    phrases = [phrase for section in sections for paragraph in section.paragraphs for phrase in paragraph]
    assert {spouse.id, enemy.id} <= {phrase.person for phrase in phrases}
    assert {fort.log.get(phrase.event).kind for phrase in phrases if phrase.event} >= {"became enemies"}
    assert person.past.memories[0].event in [
        p.legend.id for p in phrases if p.legend and p.legend.sort == "event"
    ]


def test_the_dead_and_the_departed_are_told_of_too():
    _, fort = settled()
    dead, gone, *_ = fort.dwarves.values()
    kill(fort, dead, "thirst")
    depart(fort, gone, None)
    life = plain_life(life_of(fort, dead))
    assert " was a dwarf" in life and "died of thirst" in life and "died wishing" in life and "mining" in life
    assert "left the fortress on 1 early spring" in plain_life(life_of(fort, gone))


def test_a_nickname_keeps_its_case_and_commas_is_used_in_events_and_can_be_cleared():
    game, fort = settled()
    dwarf = next(iter(fort.dwarves.values()))
    name = fort.name_of(dwarf)
    give(fort, 'NICKNAME 1, "McDûff, #1 {who}"  # the leader')
    assert twin(game).game.name_of(dwarf) == f"'McDûff, #1 {{who}}' {name.split()[1]}"
    give(fort, 'nickname 1 ""')
    assert fort.name_of(dwarf) == name
    give(fort, "nickname 1 lefty")
    kill(fort, dwarf, "thirst")
    assert any(entry.text.startswith("'lefty' ") for entry in fort.log.entries)
    assert f"born {name}" in plain_life(life_of(fort, dwarf))


def test_a_child_is_nicknamed_by_its_place_after_the_grown():
    _, fort = settled()
    child = new_dwarf(fort, fort.entrance, [], Origin(born=fort.world.now))
    adult = new_dwarf(fort, fort.entrance, [])
    give(fort, "nickname 8 Big\nnickname 9 Small")
    assert [fort.people[one.id].nickname for one in (adult, child)] == ["Big", "Small"]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("nickname 1", "it lacks a nickname"),
        (f"nickname 1 {'x' * 21}", "at most 20 letters, and that has 21"),
        ('nickname 1 "雪"', "cannot show"),
        ('nickname 1 "a\x1b[31m"', "cannot show"),
        ("nickname 1 Big Al", "more than the order takes"),
        ('nickname 1 "Al', "a quote is not closed"),
    ],
)
def test_a_bad_nickname_gets_one_line(line, fault):
    with pytest.raises(Refused, match=f"^line 1: .*{fault}.*$"):
        Script(line, settled()[1].world)


def test_a_fortress_of_the_release_gains_its_dead_and_the_same_characters_each_time():
    data = (RELEASE / "fortress.world").read_bytes()
    contents = contents_of(data)
    people, history = contents.scene.people, contents.world.history
    assert people == contents_of(data).scene.people
    assert {one.figure for one in people} == {one.id for one in history.figures if one.played == "settler"}
    assert all(
        len(one.traits) in (2, 3) and one.past.memories and bool(one.wish) == one.alive for one in people
    )
    assert [one.alive for one in people] == [history.figures[one.figure].death is None for one in people]
    game = from_bytes(data)
    assert not all(one.alive for one in people) and state_hash(twin(game)) == state_hash(game)


@pytest.mark.parametrize(
    "damage",
    [
        lambda person: person.traits.append("odd"),
        lambda person: person.looks.update(tail="long"),
        lambda person: person.past.memories.append(Memory("odd", 0)),
        lambda person: person.past.memories.append(Memory("hid", 10**6)),
        lambda person: setattr(person.past, "home", -1),
        lambda person: setattr(person, "wish", Wish("odd")),
        lambda person: setattr(person, "nickname", "\n"),
    ],
)
def test_a_damaged_person_is_refused(damage):
    game, fort = settled()
    damage(next(iter(fort.people.values())))
    with pytest.raises(Refused, match="damaged"):
        twin(game)
