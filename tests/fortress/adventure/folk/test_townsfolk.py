import pytest

from tests.fortress.adventure.folk.scenes import answer, begun, go, say, someone, townsfolk
from tests.fortress.adventure.lives.ruins import ruined
from tests.fortress.kit import goblin_cave, twin
from zztpp.fortress.adventure.folk.bearings import bearing, leads, locate
from zztpp.fortress.adventure.folk.people import character, creature_of, figure_of, portrait
from zztpp.fortress.adventure.folk.records import Subject
from zztpp.fortress.adventure.folk.talk import conversation
from zztpp.fortress.adventure.folk.talk.answers import ask_about, subjects
from zztpp.fortress.adventure.folk.talk.knowledge import Knowing, knows
from zztpp.fortress.adventure.folk.talk.manners import MANNERS
from zztpp.fortress.adventure.quests.table import scribe_of
from zztpp.fortress.calendar import YEAR
from zztpp.fortress.history.site_kinds import CAVE


def portraits(adventure):
    return {one.figure: portrait(adventure, figure_of(adventure, one)) for one in townsfolk(adventure)}


def cave_at(adventure, squares):
    """An empty cave that is so far from here."""
    land, here = adventure.world.land, adventure.journey.square
    square = next(s for s in range(land.size**2) if land.distance(s, here) == squares)
    return scribe_of(adventure).new_site("goblin", square, None, CAVE)


def test_a_town_has_the_same_people_when_the_adventurer_returns():
    game, adventure = begun()
    town, before = adventure.here.site_id, portraits(adventure)
    assert None not in before and len(set(before.values())) == len(before) >= 12
    assert any(game.world.history.kin(game.world.history.figures[one]) for one in before)
    go(adventure, goblin_cave(game.world))
    adventure = twin(game).game
    go(adventure, town)
    assert portraits(adventure) == before


def test_every_trait_has_a_manner_of_its_own():
    game, adventure = begun()
    greetings = set()
    for trait in game.world.raws.traits:
        adventure.journey.folk.ties.clear()
        greetings.add(conversation.greet(adventure, someone(adventure, trait)).speech)
    assert len(greetings) == len(game.world.raws.traits)


@pytest.mark.parametrize(
    "squares, knowing", [(9, Knowing.WELL), (10, Knowing.HEARSAY), (19, Knowing.NOTHING)]
)
def test_knowledge_fades_with_distance_and_only_knowledge_gives_a_bearing(squares, knowing):
    game, adventure = begun()
    speaker, cave = someone(adventure), cave_at(adventure, squares)
    character(adventure, figure_of(adventure, speaker)).skills = {"farming": 1}
    assert knows(adventure, figure_of(adventure, speaker), Subject("site", cave.id)) is knowing
    speech = ask_about(adventure, speaker, Subject("site", cave.id)).speech
    way = bearing(game.world, adventure.journey.square, cave.square)
    assert (way in speech) == (cave.square in adventure.journey.heard_of) == (knowing is Knowing.WELL)


def test_one_who_does_not_know_names_a_neighbour_who_does():
    game, adventure = begun()
    speaker, subject = someone(adventure, "loner"), Subject("site", cave_at(adventure, 19).id)
    speech = ask_about(adventure, speaker, subject).speech
    assert speech.startswith(MANNERS["loner"].ignorance + " Ask ")
    referred = game.world.history.figures[adventure.journey.folk.heard[-1].id]
    assert game.world.say(referred.name).split()[0] in speech
    assert knows(adventure, referred, subject) is Knowing.WELL


def test_kin_fame_and_age_change_what_is_known():
    _, adventure = begun()
    speaker = figure_of(adventure, someone(adventure))
    character(adventure, speaker).skills = {"farming": 1}
    far, near, scribe = cave_at(adventure, 19), cave_at(adventure, 8), scribe_of(adventure)
    nobody, sister, dragon = (scribe.new_figure(race, far) for race in ("dwarf", "dwarf", "dragon"))
    sister.spouse, speaker.spouse = speaker.id, sister.id
    known = [knows(adventure, speaker, Subject("figure", one.id)) for one in (nobody, sister, dragon)]
    assert known == [Knowing.NOTHING, Knowing.WELL, Knowing.WELL]
    ancient = scribe.new_figure("dwarf", near)
    death = scribe.perish(ancient, near, "of age")
    assert knows(adventure, speaker, Subject("figure", ancient.id)) is Knowing.WELL
    death.moment = (speaker.born - 40) * YEAR
    assert knows(adventure, speaker, Subject("figure", ancient.id)) is Knowing.NOTHING


def test_what_is_named_in_an_answer_can_be_asked_about():
    game, adventure = begun()
    cave = goblin_cave(game.world)
    chiefs = {Subject("figure", one.id) for one in game.world.history.residents(cave)}
    assert chiefs.isdisjoint(subjects(adventure))
    ask_about(adventure, someone(adventure, "curious", trade="innkeeper"), Subject("site", cave.id))
    assert chiefs & set(subjects(adventure))


def test_the_greedy_are_paid_once_for_their_answers():
    _, adventure = begun()
    miser, subject, coins = someone(adventure, "greedy"), Subject("site", 0), adventure.journey.coins
    assert "This is" in answer(ask_about(adventure, miser, subject), "y").speech
    assert not ask_about(adventure, miser, subject).options and adventure.journey.coins == coins - 2


def test_everyone_can_answer_about_everything_in_whole_sentences():
    game, adventure = begun(2)
    history = game.world.history
    everything = [
        Subject(s, one.id) for s in ("figure", "site", "treasure") for one in getattr(history, s + "s")
    ]
    for speaker in townsfolk(adventure)[::3]:
        for subject in everything:
            speech = ask_about(adventure, speaker, subject).speech
            assert speech[0].isupper() and speech[-1] in ".!?" and "  " not in speech and "{" not in speech


def test_a_survivor_is_who_she_was_in_the_fortress_and_remembers_it():
    game, ruin, (widow, slain, _) = ruined()
    adventure = game.set_out("dwarf")
    figure = game.world.history.figures[widow.figure]
    go(adventure, figure.home)
    assert (character(adventure, figure).traits, character(adventure, figure).looks) == (
        widow.traits,
        widow.looks,
    )
    speaker = creature_of(adventure, figure.id)
    assert game.world.say(ruin.name) in say(adventure, speaker, "f").speech
    character(adventure, figure).traits = []
    speech = ask_about(adventure, speaker, Subject("figure", slain.figure)).speech
    assert speech.startswith(("My husband", "My wife")) and "goblin" in speech
    assert twin(game).legacy.renown == game.legacy.renown


def test_no_rumour_pushes_out_the_bearing_to_a_ruin():
    game, ruin, _ = ruined()
    adventure = game.set_out("dwarf")
    say(adventure, someone(adventure), "n")
    for site in game.world.history.sites:
        if site is not ruin:
            locate(adventure, site)
    assert leads(adventure)[0].square == ruin.square
    assert {lead.square for lead in leads(adventure)} == {site.square for site in game.world.history.sites}
