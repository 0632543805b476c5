import math
from collections import Counter
from itertools import pairwise

import pytest

from tests.fortress.kit import RAWS, campaign
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.history.telling.legends import CONTENTS, Legends, as_lines
from zztpp.fortress.prose import capital
from zztpp.tiles.cp437 import GLYPHS


@pytest.fixture(
    scope="module",
    params=[(1, 65), (2, 17), *(pytest.param((n, 129), marks=pytest.mark.soak) for n in range(6))],
)
def world(request):
    return campaign(*request.param, 200).world


def test_every_word_has_one_meaning_and_can_be_drawn(world):
    assert len(RAWS.meanings) >= 300
    for lexicon in world.lexicons.values():
        assert sorted(lexicon) == sorted(RAWS.meanings) and len(set(lexicon.values())) == len(lexicon)
    assert {c for name in world.names() for native in (False, True) for c in world.say(name, native)} <= set(
        GLYPHS
    )


def test_letter_pairs_tell_the_languages_apart(world):
    words = {language: list(world.lexicons[language].values()) for language in RAWS.languages}
    pairs = {
        language: Counter(p for word in known[::2] for p in pairwise(f" {word} "))
        for language, known in words.items()
    }

    def guess(word):
        return max(pairs, key=lambda name: sum(math.log(pairs[name][p] + 0.1) for p in pairwise(f" {word} ")))

    right = [guess(word) == language for language, known in words.items() for word in known[1::2]]
    assert sum(right) >= 0.85 * len(right)


def test_no_two_places_share_a_name(world):
    places = [*world.land.regions, *world.land.rivers, *world.history.sites]
    for native in (False, True):
        assert len({world.say(place.name, native) for place in places}) == len(places)


def test_names_suit_what_they_name(world):
    def themed(name, theme):
        return name.meanings[-1] in f"{RAWS.words[theme].nouns} {RAWS.words[theme].adjectives}".split()

    assert all(themed(river.name, "water") for river in world.land.rivers)
    assert all(themed(figure.name, "grim") for figure in world.history.figures if figure.race == "goblin")


def test_nobody_acts_before_birth_or_after_death(world):
    history = world.history
    assert [event.moment for event in history.events] == sorted(event.moment for event in history.events)
    for event in (event for event in history.events if event.actor is not None):
        actor = history.figures[event.actor]
        assert actor.born <= event.year and (actor.death is None or actor.death >= event.id)
    victims = [event.other for event in history.events if event.kind == "slay"]
    assert victims and len(set(victims)) == len(victims)


def test_every_revenge_cites_an_earlier_wrong(world):
    events = world.history.events
    revenges = [event for event in events if event.motive == "revenge"]
    assert revenges
    for event in revenges:
        while (
            event.motive == "revenge"
            and (cause := events[event.cause]).actor == event.actor
            and cause.motive == "revenge"
        ):
            event = cause
        assert event.cause < event.id and events[event.cause].kind in ("slay", "steal", "sack", "conquer")


def test_every_link_leads_to_a_page(world):
    legends, queue, seen = Legends(world), [CONTENTS], {CONTENTS}
    for link in queue:
        page = legends.page(link)
        assert page.title and "{" not in "".join(as_lines(page)) and "None" not in "".join(as_lines(page))
        new = {span.link for text in page.paragraphs for span in text if span.link} - seen
        seen |= new
        queue += new
    history = world.history
    counts = Counter(link.sort for link in seen)
    assert (counts["figure"], counts["site"], counts["event"]) == (
        len(history.figures),
        len(history.sites),
        len(history.events),
    )


def test_the_familiar_races_and_dragons_are_always_there(world):
    HistorySimulation(world).simulate_year()
    assert {group.race for group in world.history.groups if group.ended is None} >= {
        "dwarf",
        "elf",
        "human",
        "goblin",
    }
    assert any(figure.race == "dragon" and figure.death is None for figure in world.history.figures)


def test_an_ended_people_does_nothing_more(world):
    for end in (event for event in world.history.events if event.kind == "wipe out"):
        assert not [
            e
            for e in world.history.events[end.id + 1 :]
            if e.group == end.group and e.kind in ("raid", "repulse", "war")
        ]


def test_a_sentence_says_whom_it_avenges():
    world = campaign(1, 65, 200).world
    said = [
        plain(Narrator(world).sentence(event)) for event in world.history.events if event.motive == "revenge"
    ]
    assert any("to avenge his " in text or "to avenge her " in text for text in said)


def test_a_wizards_race_founds_a_town_goes_to_war_and_can_be_played():
    game = campaign(6, 65, 200)
    history = game.world.history
    [race] = history.made_races()
    theirs = [
        event.kind
        for event in history.events
        if event.group is not None and history.groups[event.group].race == race
    ]
    assert {"found", "war"} <= set(theirs)
    hero = game.set_out(race).hero
    assert len(hero.parts) > 17 and hero.name.language == race


def test_a_capital_stays_inside_code_page_437():
    assert [capital(word) for word in ("ëm", "él", "ßa", "φi", "")] == ["Em", "Él", "Sa", "Φi", ""]
