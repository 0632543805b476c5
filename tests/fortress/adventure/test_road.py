"""The road: how often there is something to decide, where it comes from, and what comes of it."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from tests.fortress.kit import campaign, goblin_cave, twin
from zztpp.fortress.adventure import travel
from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.places import towns_of
from zztpp.fortress.adventure.road import baggage, odds, walking
from zztpp.fortress.adventure.road.table import ENCOUNTERS, Outcome
from zztpp.fortress.calendar import DAY
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import from_bytes, state_hash, to_bytes
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Item
from zztpp.fortress.worldgen.overland import days_to_cross


@cache
def _stored(seed):
    game = campaign(seed)
    travel.set_off(game.set_out("dwarf"))
    return to_bytes(game)


def on_the_road(seed=1):
    game = from_bytes(_stored(seed))
    return game, game.game


def come_upon(adventure, kind):
    """Put the adventurer where such a thing can be met, and meet it."""
    sites = {site.square for site in adventure.world.history.sites}
    for square, days in enumerate(days_to_cross(adventure.world.land)):
        adventure.journey.square = square
        if days and square not in sites and (meeting := walking.find(adventure, kind)):
            walking.meet(adventure, meeting)
            return meeting
    raise AssertionError(f"no {kind} can be met anywhere")


def option(adventure, words):
    return next(one for one in walking.options(adventure) if words in one.label)


def force(adventure, choice, outcome=None):
    return walking.decide(adventure, choice._replace(success=outcome or choice.success, odds=None))


def declare_war(adventure):
    world = adventure.world
    one, other, *_ = towns_of(world)
    groups = world.history.groups
    return Scribe(world, world.dice("test")).declare_war(groups[one.owner], groups[other.owner], one, None)


def tour(adventure, days):
    """Walk from town to town, taking the choices in turn. Return the day and the kind of each decision."""
    world, road, decisions = adventure.world, adventure.journey.road, []
    start, towns = world.now, [town.square for town in towns_of(world)]
    while world.now < start + days * DAY and not adventure.is_dead:
        if not road.route:
            towns.append(towns.pop(0))
            walking.head_for(adventure, towns[0])
            decisions.append(((world.now - start) // DAY, "arrival"))
            continue
        walking.walk_a_day(adventure)
        if road.meeting:
            decisions.append(((world.now - start) // DAY, road.meeting.kind))
            choices = [one for one in walking.options(adventure) if not one.lack and not one.opens_shop]
            walking.decide(adventure, choices[len(decisions) % len(choices)])
            if adventure.place:
                adventure.leave()
    return decisions


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(3, 12))]
)
def test_there_is_something_to_decide_at_least_every_third_day_and_seldom_the_same(seed):
    _, adventure = on_the_road(seed)
    decisions = tour(adventure, 90)
    assert max(later - day for (day, _), (later, _) in pairwise(decisions)) <= 3
    kinds = [kind for _, kind in decisions if kind != "arrival"]
    assert len(set(kinds)) >= 11 and max(Counter(kinds).values()) <= len(kinds) / 4
    assert all(one != other for one, other in pairwise(kinds))


@pytest.mark.parametrize("kind", [name for name, kind in sorted(ENCOUNTERS.items()) if kind.find])
def test_every_outcome_of_every_choice_can_come_about_and_be_saved(kind):
    game, adventure = on_the_road()
    declare_war(adventure)
    come_upon(adventure, "army")
    force(adventure, option(adventure, "Go round"))  # There are refugees and a battlefield now.
    walking.head_for(adventure, towns_of(adventure.world)[0].square)
    come_upon(adventure, kind)
    adventure.journey.coins = 500
    baggage.stow(adventure, Item(0, "bandage", "wool"))
    stored, choices = to_bytes(game), walking.options(adventure)
    assert len(choices) >= 2
    for number, choice in enumerate(choices):
        for side in ("success", "failure") if choice.odds else ("success",) * (not choice.opens_shop):
            copy = from_bytes(stored)
            again = walking.options(copy.game)[number]
            outcome = force(copy.game, again, getattr(again, side))
            assert copy.game.journey.road.meeting is None
            assert bool(copy.game.place) == any(term.text.startswith("fight") for term in outcome.terms)
            if outcome is again.failure:
                assert state_hash(twin(copy)) == state_hash(copy)
    adventure.journey.coins, adventure.journey.pack = 0, []
    assert any(not one.lack and not one.opens_shop for one in walking.options(adventure))


def test_a_meeting_must_be_decided_before_the_march_goes_on():
    game, adventure = on_the_road()
    come_upon(adventure, "bandits")
    walking.head_for(adventure, towns_of(adventure.world)[0].square)
    with pytest.raises(Refused, match="decide first"):
        walking.walk_a_day(twin(game).game)


def test_robbers_are_of_a_real_site_which_loses_those_who_die():
    _, adventure = on_the_road()
    meeting = come_upon(adventure, "bandits")
    home = adventure.world.history.sites[meeting.site]
    before, choice = home.population, option(adventure, "Creep")
    force(adventure, choice, choice.failure)
    for foe in list(adventure.here.creatures.sides["foe"].values()):
        kill(adventure.here, foe, "a test")
    assert home.population == before - meeting.count < before


def test_robbers_who_are_paid_keep_off_and_grow_richer():
    _, adventure = on_the_road()
    home = adventure.world.history.sites[come_upon(adventure, "bandits").site]
    coins, wealth = adventure.journey.coins, home.wealth
    walking.decide(adventure, option(adventure, "Pay"))
    assert home.wealth - wealth == coins - adventure.journey.coins > 0
    again = walking.find(adventure, "bandits")
    assert again is None or again.site != home.id


def test_an_army_raids_a_town_unless_it_is_warned_and_refugees_flee_that_raid():
    game, adventure = on_the_road()
    meeting = come_upon(adventure, "army")
    warner = twin(game).game
    before = adventure.world.history.sites[meeting.other].population
    force(adventure, option(adventure, "Go round"))
    force(warner, option(warner, "warn"))
    raided, saved = (one.world.history.sites[meeting.other] for one in (adventure, warner))
    assert raided.population < before == saved.population
    assert adventure.world.history.events[raided.last_harm].kind == "raid"
    assert warner.world.history.events[saved.last_harm].kind == "repulse"
    assert come_upon(adventure, "refugees").event == raided.last_harm


def test_with_no_war_there_are_no_refugees_and_with_no_tribe_no_army():
    _, adventure = on_the_road()
    for site in adventure.world.history.sites:
        site.population *= site.kind != "cave"
        site.last_harm = None
    for kind in ("refugees", "army"):
        with pytest.raises(AssertionError, match="anywhere"):
            come_upon(adventure, kind)


@pytest.mark.parametrize(
    ("kind", "words", "sequel"), [("caravan", "Rob", "avengers"), ("wagon", "Mend", "gratitude")]
)
def test_a_wrong_or_a_kindness_comes_back_down_the_road(kind, words, sequel):
    _, adventure = on_the_road()
    come_upon(adventure, kind)
    force(adventure, option(adventure, words))
    cause = adventure.journey.road.sequels[0].cause
    assert sequel in [kind for _, kind in tour(adventure, 24)]
    assert any(
        entry.cause == cause and "because you" in entry.text for entry in adventure.journey.log.entries
    )


def test_skill_a_name_hunger_and_gear_all_move_the_odds():
    _, adventure = on_the_road()
    plain = odds.of_pleading(adventure, 50).percent
    adventure.hero.learn(odds.PERSUASION, adventure.hero.skill(odds.PERSUASION) + 2)
    skilled = odds.of_pleading(adventure, 50).percent
    feared = odds.of_cowing(adventure, 30, 3).percent
    deeds.note_deed(adventure, deeds.MURDER, "did a dreadful thing")
    assert odds.of_pleading(adventure, 50).percent < skilled > plain
    assert odds.of_cowing(adventure, 30, 3).percent > feared
    baggage.stow(adventure, Item(0, "cloak", "wool"))
    adventure.journey.road.is_lean = True
    assert "cloak +25, hunger -10" in odds.of_skill(adventure, 50, odds.HUNTING, gear="cloak").reckoning


def test_the_odds_that_are_shown_are_the_odds_that_are_rolled():
    _, adventure = on_the_road()
    meeting = come_upon(adventure, "bandits")
    choice = option(adventure, "Creep")._replace(success=Outcome("Yes."), failure=Outcome("No."))
    wins = 0
    for _ in range(400):
        adventure.world.now += 1
        adventure.journey.road.meeting = meeting
        wins += walking.decide(adventure, choice) is choice.success
    assert abs(wins / 4 - choice.odds.percent) < 8


def test_food_lasts_as_many_days_as_are_shown():
    _, adventure = on_the_road()
    days = baggage.days_of_food(adventure)
    for _ in range(days - 1):
        travel.pass_a_day(adventure)
    assert days and not baggage.rations(adventure) and not adventure.journey.road.is_lean
    travel.pass_a_day(adventure)
    assert adventure.journey.road.is_lean


def test_a_march_takes_the_days_that_were_promised():
    _, adventure = on_the_road()
    adventure.world.raws.tuning.road.encounter_chances = [0]
    cave = goblin_cave(adventure.world)
    walking.head_for(adventure, cave.square)
    due = adventure.world.now + walking.days_left(adventure) * DAY
    while adventure.journey.road.route:
        walking.walk_a_day(adventure)
    assert (adventure.journey.square, adventure.world.now) == (cave.square, due)


@pytest.mark.parametrize(
    "damage", [{"kind": "circus"}, {"site": 999}, {"subject": "gryphon"}, {"weather": "frogs"}]
)
def test_a_damaged_meeting_is_refused(damage):
    game, adventure = on_the_road()
    meeting = come_upon(adventure, "bandits")
    for name, value in damage.items():
        setattr(meeting, name, value)
    with pytest.raises(Refused, match="damaged"):
        twin(game)


def test_nobody_hides_from_an_army_of_their_own_people():
    _, adventure = on_the_road()
    home = adventure.world.history.sites[come_upon(adventure, "army").site]
    assert option(adventure, "Hide")
    adventure.figure.group = home.owner
    labels = " ".join(one.label for one in walking.options(adventure))
    assert "Hide" not in labels and "your own people" in labels
    before = adventure.world.now
    force(adventure, option(adventure, "March with them"))
    assert adventure.world.now == before + 2 * DAY
