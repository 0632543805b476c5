"""Traits: how dwarves come by them, and twins who differ only in one."""

import re
from pathlib import Path

import pytest

from tests.fortress import kit
from tests.fortress.kit import RAWS, at, conjure, erect, give, run, settled
from tests.fortress.twins import twins
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.hunger import Eat
from zztpp.fortress.colony.dwarves.needs import satisfy
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.dwarves.thirst import ONLY_WATER, Drink, quench
from zztpp.fortress.colony.leisure.table import find_pastime
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.exploring import Explore, finish_exploring
from zztpp.fortress.colony.people.traits import (
    BRAVE,
    COWARD,
    CURIOUS,
    DRUNKARD,
    GLOOMY,
    GLUTTON,
    PERFECTIONIST,
    STOIC,
    VAIN,
    are_opposed,
)
from zztpp.fortress.colony.people.vanity import Preen
from zztpp.fortress.colony.society.relations import PARENT, warmth
from zztpp.fortress.content.merging import standard_text
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.creatures.nourishment import GOOD_DRINK, HUNGER, THIRST
from zztpp.fortress.site.map.terrain import HIDDEN, VEIN
from zztpp.fortress.site.people import Past
from zztpp.fortress.site.thoughts import mood, mood_name
from zztpp.storage.files import FileProblem
from zztpp.storage.fortress.reading import load_raws


def alone(fort, dwarf):
    for other in [other for other in fort.dwarves.values() if other is not dwarf]:
        remove(fort, other)
    fort.people[dwarf.id].wish, fort.people[dwarf.id].past = None, Past()


def told(fort, kind):
    return [entry for entry in fort.log.entries if entry.kind == kind]


def test_every_trait_has_a_constant_and_a_scene_with_twins():
    sources = "".join(file.read_text("utf-8") for file in Path(kit.__file__).parent.rglob("test_*.py"))
    shown = {getattr(traits, name) for name in re.findall(r"twins\(\s*(?:traits\.)?([A-Z]+)\b", sources)}
    shown |= {trait for trait in RAWS.traits if re.search(rf"def test_of_twins_\w*{trait}", sources)}
    assert shown == set(RAWS.traits) and len(shown) >= 16


@pytest.mark.parametrize("seed", [1, 2])
def test_the_founders_differ_and_each_has_two_or_three_traits_that_fit_together(seed):
    _, fort = settled(seed)
    held = [person.traits for person in fort.people.values()]
    assert len({frozenset(own) for own in held}) == 7 and len({t for own in held for t in own}) >= 11
    for own in held:
        assert len(set(own)) == len(own) in (2, 3)
        assert not any(are_opposed(RAWS, one, other) for one in own for other in own)


def test_a_child_takes_after_its_parents_and_is_born_in_the_fortress():
    _, fort = settled()
    mother, father = list(fort.people.values())[:2]
    mother.traits, father.traits = [BRAVE, VAIN], [CURIOUS, STOIC]
    for _ in range(5):
        origin = Origin(born=fort.world.now, family=[(mother, PARENT), (father, PARENT)])
        child = fort.people[new_dwarf(fort, fort.entrance, [], origin).id]
        assert {*child.traits} & {*mother.traits} and {*child.traits} & {*father.traits}
        assert child.looks["hair"] in (mother.looks["hair"], father.looks["hair"])
        assert child.past == Past(fort.site_id, fort.site_id) and child.wish is None


def meets_a_goblin(fort, dwarf):
    """Return whether the dwarf has closed with a goblin who stands still."""
    fort.creatures.move(dwarf, fort.entrance)
    goblin = fort.creatures.spawn("goblin", "foe", at(fort, 4, 0), errand="raid")
    goblin.stunned = fort.world.now + DAY
    run(fort, 60)
    return goblin.id not in fort.creatures or ai.apart(dwarf, goblin) <= 1


def test_a_coward_runs_from_a_post_and_is_scorned_for_it():
    (fort, coward), (other_fort, other) = pairs = twins(COWARD)
    for place, dwarf in pairs:
        place.people[dwarf.id].past = Past()
        give(place, "draft 1 on\npost 0 0 0")
    assert not meets_a_goblin(fort, coward) and meets_a_goblin(other_fort, other)
    assert len(told(fort, "deserted")) == 1 and not told(other_fort, "deserted")
    assert min(warmth(fort, witness, coward) for witness in fort.dwarves.values()) < 0


def test_a_brave_civilian_turns_on_an_enemy_from_whom_another_runs():
    pairs = twins(BRAVE)
    for pair in pairs:
        alone(*pair)
    assert [meets_a_goblin(*pair) for pair in pairs] == [True, False]
    assert [len(told(fort, "stood firm")) for fort, _ in pairs] == [1, 0]


def times_met(pairs, need, job):
    """Count how often each twin goes to meet a need in 60 days, looking in once a day."""
    counts = []
    for fort, dwarf in pairs:
        alone(fort, dwarf)
        satisfy(fort, dwarf, need)
        counts.append(0)
        for _ in range(60):
            fort.world.now += DAY
            dwarf.needs_met = dict.fromkeys(dwarf.needs_met, fort.world.now) | {need: dwarf.needs_met[need]}
            run(fort, 30)
            if isinstance(fort.jobs.of_worker(dwarf), job):
                before = dwarf.needs_met[need]
                run(fort, 600, until=lambda: dwarf.needs_met[need] != before)  # noqa: B023
                counts[-1] += dwarf.needs_met[need] != before
    return counts


def test_a_glutton_eats_double():
    glutton, other = times_met(twins(GLUTTON), HUNGER, Eat)
    assert glutton == 2 * other > 0


def test_a_drunkard_drinks_double_and_hates_water():
    pairs = twins(DRUNKARD)
    drunkard, other = times_met(pairs, THIRST, Drink)
    assert drunkard == 2 * other > 0
    assert moods_after(pairs, ONLY_WATER) == [2 * ONLY_WATER.worth, ONLY_WATER.worth]


def moods_after(pairs, drink):
    for fort, dwarf in pairs:
        dwarf.settler.thoughts = []
        quench(fort, dwarf, drink())
    return [mood(fort.world, dwarf) for fort, dwarf in pairs]


def test_a_stoic_bears_what_makes_another_unhappy():
    stoic, other = moods_after(twins(STOIC), lambda: ONLY_WATER(bonus=-24 - ONLY_WATER.worth))
    assert (mood_name(stoic), mood_name(other)) == ("content", "unhappy")


def test_a_gloomy_dwarf_enjoys_less_and_is_made_unhappy_by_what_another_bears():
    pairs = twins(GLOOMY)
    gloomy, other = moods_after(pairs, GOOD_DRINK)
    assert 0 < gloomy < other
    gloomy, other = moods_after(pairs, lambda: ONLY_WATER(bonus=-13 - ONLY_WATER.worth))
    assert (mood_name(gloomy), mood_name(other)) == ("unhappy", "content")


def pastimes_of(fort, dwarf):
    alone(fort, dwarf)
    chosen = set()
    for _ in range(30):
        find_pastime(fort, dwarf)
        chosen.add(type(fort.jobs.of_worker(dwarf)))
        fort.jobs.interrupt(dwarf)
    return chosen


def test_a_vain_dwarf_preens_and_frets_with_no_bed_to_do_it_at():
    (fort, vain), _ = pairs = twins(VAIN)
    assert [Preen in pastimes_of(*pair) for pair in pairs] == [True, False]
    fort.jobs.begin(Preen(), vain)
    run(fort, 200)
    assert "no privacy" in [thought.kind for thought in vain.settler.thoughts]


def test_a_curious_dwarf_explores_and_finds_a_vein_that_nobody_had_seen():
    (fort, curious), _ = pairs = twins(CURIOUS)
    assert [Explore in pastimes_of(*pair) for pair in pairs] == [True, False]
    vein = curious.cell + 2 * fort.ground.sides[0]
    fort.ground.set(vein, VEIN, "silver")
    fort.ground.marks[vein] |= HIDDEN
    for _ in range(40):
        finish_exploring(fort, curious, Explore())
    assert not fort.ground.marks[vein] & HIDDEN and "silver" in fort.colony.struck
    assert [(entry.level, entry.cell) for entry in told(fort, "vein found")] == [("news", vein)]


def test_a_perfectionist_makes_finer_things_and_takes_longer():
    results = []
    for fort, dwarf in twins(PERFECTIONIST):
        alone(fort, dwarf)
        dwarf.settler.labours = ["carpentry"]
        dwarf.learn("carpentry", 6)
        conjure(fort, "log", "oak", 6, erect(fort, "carpenter", 3, 0).cell)
        give(fort, "make 6 bed")
        began = fort.world.now
        run(fort, days=4, until=lambda: len(fort.stock["bed"]) == 6)  # noqa: B023
        results.append((sum(bed.quality for bed in fort.stock["bed"].values()), fort.world.now - began))
    (finer, slower), (quality, ticks) = results
    assert finer > quality and slower > ticks


def test_a_mod_adds_a_working_trait_with_no_code(tmp_path):
    thirsty = '[parched]\nabout = "is always dry"\nneeds = { thirst = 25 }\njoys = 300\ncommon = 100\n'
    (tmp_path / "traits.toml").write_text("coward = false\n" + thirsty)
    _, fort = settled()
    fort.raws.traits = load_raws(tmp_path).traits
    assert COWARD not in fort.raws.traits and BRAVE in fort.raws.traits
    dwarf = new_dwarf(fort, fort.entrance, [])
    assert "parched" in fort.people[dwarf.id].traits
    fort.people[dwarf.id].traits = ["parched"]
    assert moods_after([(fort, dwarf)], GOOD_DRINK) == [3 * GOOD_DRINK.worth]
    assert fort.world.now - dwarf.needs_met[THIRST] == RAWS.needs[THIRST].days * DAY * 3 // 4


@pytest.mark.parametrize(
    ("table", "text", "fault"),
    [
        ("traits", '[odd]\nabout = "x"\nopposites = ["even"]', 'traits.toml has no "even"'),
        ("traits", '[odd]\nabout = "x"\nneeds = { smoke = 50 }', 'needs.toml has no "smoke"'),
        ("traits", '[odd]\nabout = "x"\nwishes = { fly = 50 }', 'wishes.toml has no "fly"'),
        ("traits", '[odd]\nabout = "x"\nthoughts = { "good meals" = 50 }', 'did you mean "good meal"'),
        ("traits", '[odd]\nabout = "x"\npace = 0', "pace"),
        ("wishes", "[odd]\ncommon = 1\ndays = 1", "no rule for such a wish"),
        ("looks", "[odd]\nchoices = []", "choices"),
    ],
)
def test_a_mistake_in_a_mod_gets_one_line(tmp_path, table, text, fault):
    (tmp_path / f"{table}.toml").write_text(f"{standard_text(table)}\n{text}\n")
    with pytest.raises(FileProblem, match=rf"{table}.toml: \[odd\]: .*{fault}"):
        load_raws(tmp_path)
