import pytest

from tests.fortress.colony.minds.scenes import plain, state, told
from tests.fortress.kit import check_books, conjure, erect, give, run, settled, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.minds import demands
from zztpp.fortress.colony.minds.strange_moods import mind_strange_moods, seize
from zztpp.fortress.colony.petitions.absences import Errand, come_home
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.society.relations import SPOUSE, relate
from zztpp.fortress.colony.work.excavation import excavate
from zztpp.fortress.history.narration import Link
from zztpp.fortress.history.telling.legends import Legends, as_lines
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import MASTERWORK
from zztpp.fortress.site.map.terrain import FLOOR, TREE


def workshop(seed=1):
    game, fort = settled(seed)
    dwarf, *_ = plain(fort)
    dwarf.learn("carpentry", 9)
    shop = erect(fort, "carpenter", 4, 4)
    conjure(fort, "gem", "emerald")
    return game, fort, dwarf, shop


def finish(fort):
    run(fort, days=10, until=lambda: not fort.colony.minds.moods)
    [artifact] = fort.colony.minds.artifacts
    check_books(fort)
    return fort.items[artifact.item]


def demanding(fort, dwarf, demand):
    assert seize(fort, dwarf)
    mood = fort.colony.minds.moods[dwarf.id]
    mood.demands[1:] = [demand]
    mind_strange_moods(fort)
    return mood


def test_grief_gives_an_artifact_that_shows_the_death_and_enters_the_legends():
    game, fort, dwarf, _ = workshop()
    *_, spouse = fort.dwarves.values()
    relate(fort, dwarf, spouse, SPOUSE)
    kill(fort, spouse, "thirst")
    death, name = fort.people[spouse.id].parting, fort.name_of(spouse)
    assert seize(fort, dwarf)
    artifact = finish(fort)
    [began], [made] = told(fort, "mood began"), told(fort, "artifact made")
    assert "an oak log and an emerald gem" in began.text and name in began.text
    assert (began.cause, made.cause, artifact.images[0].event) == (death, began.id, death)
    assert not fort.stock["gem"] and artifact.value(fort.raws) > 1000
    page = "\n".join(as_lines(Legends(game.world).page(Link("treasure", artifact.treasure))))
    assert f"In memory of {name}" in page and artifact.images[1].text in page


def test_a_legendary_crafter_makes_nothing_less_than_exceptional():
    _, fort, dwarf, _ = workshop()
    seize(fort, dwarf)
    finish(fort)
    for other in fort.dwarves.values():
        other.settler.labours = ["carpentry"] * (other is dwarf)
    give(fort, "make 3 bed")
    run(fort, days=4, until=lambda: not fort.colony.orders)
    beds = [bed for bed in fort.stock["bed"].values() if not bed.name]
    assert len(beds) == 3 and all(bed.quality >= MASTERWORK - 1 for bed in beds)


def test_a_drafted_dwarf_stored_as_inspired_makes_its_artifact():
    _, fort, dwarf, _ = workshop()
    dwarf.settler.inspired = dwarf.settler.drafted = True
    mind_strange_moods(fort)
    assert finish(fort).maker == dwarf.name and not dwarf.settler.inspired


def test_the_workshop_is_kept_from_other_work_and_an_alert_says_what_is_lacking_and_where():
    _, fort, dwarf, _ = workshop()
    ore = next(demand for demand in demands.sources(fort) if demand.endswith(" ore"))
    demanding(fort, dwarf, ore)
    run(fort, ticks=300)
    give(fort, "make 1 barrel")
    run(fort, days=2)
    [alert] = [alert for alert in standing_alerts(fort) if ore in alert.text]
    assert not fort.stock["barrel"] and "Dig to the vein" in alert.advice and "down" in alert.advice
    excavate(fort, alert.cell, FLOOR)
    [mined] = fort.stock["ore"].values()
    fort.items.put(mined, fort.entrance)
    assert finish(fort) and not any("ood" in alert.text for alert in standing_alerts(fort))


def test_an_unmet_demand_ends_in_madness_after_a_reminder_and_frees_the_workshop():
    _, fort, dwarf, shop = workshop()
    ore = next(demand for demand in demands.sources(fort) if demand.endswith(" ore"))
    demanding(fort, dwarf, ore)
    run(fort, days=1)
    for _ in range(fort.raws.tuning.strange_mood_days):
        fort.world.now += DAY
        mind_strange_moods(fort)
    [mad] = told(fort, "went mad")
    assert f"never got {ore}" in mad.text and mad.cause == told(fort, "mood began")[0].id
    assert len(told(fort, "mood running out")) == 1 and dwarf.settler.mind.is_mad and not shop.job
    check_books(fort)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_hard_mood_wants_one_thing_that_is_not_at_hand_but_is_on_the_map(seed):
    _, fort, dwarf, _ = workshop(seed)
    have, found = demands.at_hand(fort, dwarf), demands.sources(fort)
    for _ in range(8):
        assert set(demands.plan_work(fort, dwarf, False).demands) <= set(have)
        [wanted] = set(demands.plan_work(fort, dwarf, True).demands) - set(have)
        assert fort.ground.material(found[wanted].cell) == wanted.rpartition(" ")[0]


def test_with_no_pick_nothing_is_demanded_from_the_rock():
    _, fort, _, _ = workshop()
    for pick in list(fort.stock["pick"].values()):
        fort.stock.disown(pick, "lost")
    assert {fort.ground.elements[source.cell] for source in demands.sources(fort).values()} == {TREE}


def test_a_demand_that_can_no_longer_be_had_is_changed():
    _, fort, dwarf, _ = workshop()
    mood = demanding(fort, dwarf, "gold bar")
    assert "gold bar" not in mood.demands and told(fort, "demand changed") and finish(fort)


def test_a_mood_outlasts_its_workshop_and_a_save():
    game, fort, dwarf, shop = workshop()
    seize(fort, dwarf)
    run(fort, days=1)
    demolish(fort, shop)
    run(fort, days=1)
    assert any("Build a carpenter" in alert.advice for alert in standing_alerts(fort))
    erect(fort, "carpenter", -4, 4)
    run(fort, days=0.5)
    other = twin(game).game
    assert finish(fort).name == finish(other).name


def test_a_death_in_a_mood_frees_the_workshop_and_the_materials():
    game, fort, dwarf, shop = workshop()
    seize(fort, dwarf)
    run(fort, days=1)
    kill(fort, dwarf, "thirst")
    assert not shop.job and fort.items.free["gem"] and twin(game)


def test_a_stored_mood_of_an_unknown_recipe_is_refused():
    game, fort, dwarf, _ = workshop()
    seize(fort, dwarf)
    fort.colony.minds.moods[dwarf.id].recipe = "zeppelin"
    with pytest.raises(Refused, match="a recipe that does not exist"):
        twin(game)


def test_moods_come_about_once_a_year():
    _, fort, _, _ = workshop()
    for _ in range(6 * 336):
        fort.world.now += DAY
        mind_strange_moods(fort)
        for dwarf in fort.dwarves.values():
            if state(dwarf) == "strange mood":
                dwarf.settler.mind.state = "well"
                fort.colony.minds.moods.clear()
    assert 5 <= len(told(fort, "mood began")) <= 8


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 7))
def test_a_player_who_follows_the_alert_meets_a_hard_demand_in_time(seed):
    _, fort, dwarf, _ = workshop(seed)
    assert seize(fort, dwarf, is_hard=True)
    mood = fort.colony.minds.moods[dwarf.id]
    assert mood.lacking
    there, wagon = fort.ground.place_of(mood.place), fort.ground.place_of(fort.entrance)
    x, y, z = (one - other for one, other in zip(there, wagon, strict=True))
    if fort.ground.elements[mood.place] == TREE:
        give(fort, f"fell {x} {y} {z}")
    else:
        lowest, highest = min(z, 0), max(z, 0)
        give(fort, f"stair 0 0 {highest} to 0 0 {lowest - 1}")
        give(
            fort,
            f"mine 0 0 {z} to {x or 1} 0 {z}\nmine {x - 1} 0 {z} to {x + 1} {y + (1 if y >= 0 else -1)} {z}",
        )
    for other in fort.dwarves.values():
        other.settler.labours += ["mining", "felling"]
    run(fort, days=60, until=lambda: not fort.colony.minds.moods)
    assert told(fort, "artifact made")


def test_a_mood_passes_while_its_dwarf_is_away_on_an_errand():
    game, fort, dwarf, _ = workshop()
    assert seize(fort, dwarf)
    Errand([dwarf], 30).apply(fort, Petition())
    mind_strange_moods(fort)
    come_home(fort, [dwarf])
    run(twin(game).game, days=1)
    assert state(dwarf) == "well"
