from functools import cache

import pytest

from tests.fortress.colony.minds.scenes import plain, told
from tests.fortress.kit import at, check_books, conjure, erect, give, goblin_cave, run, settled, twin
from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.minds import thieves, visitors
from zztpp.fortress.colony.minds.strange_moods import seize
from zztpp.fortress.colony.neighbours import founders_sites
from zztpp.fortress.history.narration import Narrator
from zztpp.fortress.history.narration import plain as words
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.map.terrain import FLOOR
from zztpp.fortress.site.thoughts import mood


@cache
def _with_artifact():
    game, fort = settled()
    dwarf, *_ = plain(fort)
    erect(fort, "carpenter", 4, 4)
    seize(fort, dwarf)
    run(fort, days=10, until=lambda: fort.colony.minds.artifacts)
    return game


def with_artifact():
    fort = twin(_with_artifact()).game
    [artifact] = fort.colony.minds.artifacts
    return fort, artifact, fort.items[artifact.item]


def visited(fort, artifact, craft, married=False):
    home = founders_sites(fort.world)[0]
    visitors.send_visitor(fort, artifact, home)
    [visitor] = fort.creatures.sides["guest"].values()
    figure = fort.figure_of(visitor)
    figure.motives |= {"craft": craft, "wealth": 50}
    figure.spouse, fort.world.history.groups[figure.group].ruler = (0 if married else None), None
    run(fort, days=3, until=lambda: not fort.colony.minds.visits)
    return figure


@pytest.mark.parametrize(
    ("craft", "married", "kind"),
    [(90, False, "visitor stayed"), (90, True, "gift left"), (10, False, "fame spread")],
)
def test_a_visitor_comes_looks_and_changes_something(craft, married, kind):
    fort, artifact, _ = with_artifact()
    figure = visited(fort, artifact, craft, married)
    [came], [outcome] = told(fort, "visitor came"), told(fort, kind)
    assert (came.cause, outcome.cause) == (told(fort, "artifact made")[0].id, came.id)
    assert {
        "visitor stayed": any(dwarf.figure == figure.id for dwarf in fort.dwarves.values()),
        "gift left": bool(fort.stock["gem"] or fort.stock["bar"]),
        "fame spread": fort.world.history.groups[figure.group].goodwill > 0,
    } == {name: name == kind for name in ("visitor stayed", "gift left", "fame spread")}
    assert any(event.kind == "admire" and event.actor == figure.id for event in fort.world.history.events)
    check_books(fort)


def test_a_visitor_who_cannot_get_to_it_goes_home_displeased():
    fort, artifact, item = with_artifact()
    fort.reshape(at(fort, 0, 0, -5), FLOOR)
    fort.items.put(item, at(fort, 0, 0, -5))
    figure = visited(fort, artifact, 90)
    fort.world.now += 10 * DAY
    visitors.guide_visitors(fort)
    assert told(fort, "visitor disappointed") and fort.world.history.groups[figure.group].goodwill < 0


def test_an_artifact_draws_a_named_thief_and_visitors():
    fort, artifact, _ = with_artifact()
    for _ in range(72):
        fort.world.now += MONTH
        thieves.draw_thieves(fort)
        visitors.draw_visitors(fort)
    assert told(fort, "artifact coveted")[0].cause == told(fort, "visitor came")[0].cause == artifact.making
    assert fort.colony.armies[0].errand == "steal" and fort.colony.armies[0].leader is not None


def robbed():
    """The artifact lies far from the dwarves, and something dearer lies near."""
    fort, artifact, item = with_artifact()
    cave, far = goblin_cave(fort.world), fort.ground.surface(3, 3)
    fort.items.put(item, far)
    conjure(fort, "anvil", "gold", cell=far)[0].quality = 5
    thief = fort.creatures.spawn("goblin", "foe", fort.ground.surface(1, 3), home=cave.id, errand="steal")
    run(fort, days=1, until=lambda: thief.carried)
    return fort, artifact, thief, cave


def test_the_legends_know_where_a_stolen_artifact_went_and_its_maker_grieves():
    fort, artifact, thief, cave = robbed()
    maker, history = fort.dwarves[artifact.maker], fort.world.history
    before = mood(fort.world, maker)
    run(fort, days=2, until=lambda: not fort.colony.minds.artifacts)
    [stolen], [lost] = told(fort, "stolen"), told(fort, "artifact lost")
    assert (stolen.cause, lost.cause) == (artifact.making, stolen.id)
    assert history.treasures[artifact.treasure].site == cave.id and mood(fort.world, maker) < before - 60
    theft = history.events[fort.figure_of(maker).grudges[thief.figure]]
    assert words(Narrator(fort.world).sentence(theft)).endswith(f"carried it to {fort.world.say(cave.name)}.")


def test_killing_the_thief_wins_it_back():
    fort, artifact, item = with_artifact()
    thief = fort.creatures.spawn("goblin", "foe", item.cell, home=goblin_cave(fort.world).id, errand="steal")
    thief.goal = item.cell
    ai.steal(fort, thief)
    kill(fort, thief, "blood loss")
    thieves.count_artifacts(fort)
    assert told(fort, "artifact saved") and fort.colony.minds.artifacts == [artifact]


def test_one_that_is_built_into_place_is_still_here():
    fort, artifact, item = with_artifact()
    give(fort, f"build {item.kind} 1 1 0")
    run(fort, days=2)
    assert item.id not in fort.items and fort.colony.minds.artifacts == [artifact]
    assert fort.world.history.treasures[artifact.treasure].site == fort.site_id
