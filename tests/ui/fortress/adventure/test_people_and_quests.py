"""Talk, the quest log and the guide, by their keys."""

import re

import pytest

from tests.desk import Desk
from tests.fortress.adventure.folk.scenes import begun, someone, take_quest
from zztpp.fortress.adventure.folk.bearings import bearing, locate
from zztpp.fortress.adventure.folk.party.members import companions
from zztpp.fortress.adventure.quests import guide
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.adventure.talk import TalkView, talk
from zztpp.ui.fortress.adventure.view import AdventureView
from zztpp.ui.fortress.road.encounter_page import EncounterPage
from zztpp.ui.fortress.world.travel_view import TravelView

ARROWS = {"north": "up", "south": "down", "east": "right", "west": "left"}
NAMED_KEYS = {"Esc": "escape", "Enter": "enter", "Space": " "}


def seated(tmp_path, seed=1):
    game, adventure = begun(seed)
    return Desk(AdventureView(adventure, OpenWorld.create(tmp_path / "w.world", game))), adventure


def keys_in(advice):
    if walk := re.search(r"go (\d+) (\w+)", advice):
        return [ARROWS[walk[2]]] * int(walk[1])
    names = re.findall(r"(?:[Pp]ress|then) (Esc|Enter|Space|[A-Z<>])(?=[ ,])", advice)
    assert names, advice
    return [NAMED_KEYS.get(name, name.lower()) for name in names]


def follow_the_guide(desk, adventure, until):
    """Do as it says, and look again whenever anything happens. Return the number of keys pressed."""
    pressed = 0
    while not until():
        top = desk.app.top
        assert pressed < 600 and not adventure.is_dead
        if isinstance(top, EncounterPage):
            desk.press("end", "enter")
            continue
        if isinstance(top, TravelView) and top.is_walking:
            desk.wait(0.5)
            continue
        assert isinstance(top, TalkView | TravelView | AdventureView), desk.text
        is_talking = isinstance(top, TalkView)
        advice = (
            guide.advice_in_talk(adventure, top.other, top.reply) if is_talking else guide.advice(adventure)
        )
        assert advice[:30] in desk.text and advice.split()[-1] in desk.text
        news = adventure.journey.news[-1]
        for key in keys_in(advice):
            desk.press(key)
            pressed += 1
            desk.wait(3 * (key == "t"))  # It may first walk out of a den.
            if key in ARROWS.values() and (desk.app.top is not top or adventure.journey.news[-1] is not news):
                break
    return pressed


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_a_new_adventurer_has_a_quest_within_20_key_presses(tmp_path, seed):
    desk, adventure = seated(tmp_path, seed)
    keys_to_set_out = 2
    assert keys_to_set_out + follow_the_guide(desk, adventure, adventure.journey.quests.in_hand) <= 20


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 9))])
def test_the_guides_words_lead_through_a_first_quest(tmp_path, seed):
    desk, adventure = seated(tmp_path, seed)
    quests = adventure.journey.quests
    follow_the_guide(desk, adventure, lambda: not guide.advice(adventure))
    assert [quest.state for quest in quests.taken] == ["done"]


def test_typing_narrows_what_can_be_asked_about(tmp_path):
    desk, adventure = seated(tmp_path)
    site = adventure.world.history.sites[adventure.journey.folk.heard[0].id]
    name = adventure.world.say(site.name)
    talk(desk.app, adventure, someone(adventure))
    desk.press("a", *"zzz", "enter", "a", *name[1:5].lower(), "q", "backspace", "enter")
    assert (
        f"{name} is " in desk.text
        and bearing(adventure.world, adventure.journey.square, site.square) in desk.text
    )


def test_the_log_has_every_bearing_and_a_quest_can_be_tracked_or_given_up(tmp_path):
    desk, adventure = seated(tmp_path)
    world, quests = adventure.world, [take_quest(adventure), take_quest(adventure)]
    ways = {world.say(site.name): locate(adventure, site) for site in world.history.sites}
    desk.press("t", "q")
    lines = ["".join(piece.text for piece in line) for line in desk.app.top.make_lines()]
    for name, way in ways.items():
        assert any(name in line and way.replace("close by", "here") in line for line in lines)
    desk.press(*["down"] * 7, "enter")
    assert adventure.journey.quests.in_hand()[0] is quests[0]
    desk.press("x", "y")
    assert [quest.state for quest in quests] == ["failed", "open"]


def test_a_companion_is_hired_given_a_thing_and_sent_home(tmp_path):
    desk, adventure = seated(tmp_path)
    desk.press("c")
    assert "You travel alone" in desk.text
    sellsword, things = someone(adventure, trade="sellsword"), len(adventure.belongings)
    desk.press("escape")
    talk(desk.app, adventure, sellsword)
    desk.press("j", "y", "escape", "t", "c", "g", "enter")
    assert "Follows you for pay" in desk.text and len(adventure.belongings) == things - 1
    desk.press("x", "y")
    assert not companions(adventure)


def test_the_guide_falls_silent_once_a_second_quest_follows_the_first(tmp_path):
    _, adventure = seated(tmp_path, 1)
    take_quest(adventure).state = "done"
    assert guide.advice(adventure) == guide.LAST_WORDS
    take_quest(adventure)
    assert not guide.advice(adventure)


def test_the_quarry_of_a_quest_is_marked_among_those_in_sight(tmp_path):
    desk, adventure = seated(tmp_path)
    place, quarry = adventure.here, someone(adventure)
    place.creatures.move(quarry, place.creatures.free_cell_near(adventure.hero.cell))
    marked = f"♦{place.name_of(quarry).split()[0]}"
    desk.press(".")
    assert marked not in desk.text
    take_quest(adventure).quarry = quarry.figure
    assert marked in Desk(AdventureView(adventure, None)).text
