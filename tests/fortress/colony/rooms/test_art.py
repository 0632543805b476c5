"""Smoothing, and the engravings and statues that show real events."""

import pytest

from tests.fortress.kit import at, conjure, erect, give, run, settled, twin
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.leisure.sightseeing import Admire, go_to_admire
from zztpp.fortress.colony.rooms.images import choose_image
from zztpp.fortress.colony.society.relations import FRIEND, relate, warmth
from zztpp.fortress.site.artwork import Finish, Image
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.log import history_id
from zztpp.fortress.site.map.terrain import FLOOR, ROCK
from zztpp.fortress.site.thoughts import thought_text


@pytest.fixture
def game():
    """Beside the wagon are a floor of stone, a rock and a floor of soil."""
    game, fort = settled()
    for x, element, material in ((1, FLOOR, "granite"), (2, ROCK, "granite"), (-1, FLOOR, "loam")):
        fort.reshape(at(fort, x, 0), element, material)
    return game


def is_real(fort, image):
    number = history_id(image.event)
    return fort.log.get(image.event) if number is None else number < len(fort.world.history.events)


def test_stone_is_smoothed_under_furniture_and_soil_is_not(game):
    fort = game.game
    erect(fort, "bed", 1, 0)
    give(fort, "smooth -1 0 0\nsmooth 1 0 0 to 2 0 0\nsmooth 0 0 -5")
    assert sorted(fort.jobs.marked) == [at(fort, 1, 0), at(fort, 2, 0)]
    run(fort, 500)
    assert fort.finishes == {at(fort, 1, 0): Finish(), at(fort, 2, 0): Finish()}
    assert not orders.mark(fort, "smooth", list(fort.finishes))


def test_the_corners_of_a_room_which_nobody_could_reach_are_not_marked(game):
    fort = game.game
    fort.reshape(at(fort, 5, 5, -5), FLOOR)
    give(fort, "smooth 4 4 -5 to 6 6 -5")
    assert len(fort.jobs.marked) == 5


def test_a_mark_to_smooth_gives_way_to_mining_and_to_plans_and_never_replaces_mining(game):
    fort = game.game
    give(fort, "smooth 1 0 0 to 2 0 0\nbuild bed 1 0 0\nmine 2 0 0\nengrave 2 0 0")
    assert [mark.kind for mark in fort.jobs.marked.values()] == ["smooth", "mine"]


def test_an_engraving_shows_a_real_event_lasts_into_the_ruin_and_goes_with_its_wall(game):
    fort, wall = game.game, at(game.game, 2, 0)
    give(fort, "engrave 2 0 0")
    run(fort, days=1.5)
    engraving = fort.artwork_at(wall)
    assert is_real(fort, engraving.image) and engraving.artist
    copy = twin(game)
    copy.end_game()
    assert twin(copy).legacy.ruins[fort.site_id].finishes[wall] == engraving
    fort.reshape(wall, FLOOR)
    assert not fort.artwork_at(wall)


def test_a_statue_is_carved_with_a_real_event_and_shows_it_once_built(game):
    fort = game.game
    erect(fort, "mason", -3, 3)
    conjure(fort, "stone", "granite")
    give(fort, "make 1 statue\nbuild statue 1 0 0")
    run(fort, days=3, until=lambda: fort.buildings.built("statue"))
    assert is_real(fort, fort.artwork_at(at(fort, 1, 0)).image)


def test_an_artist_shows_a_friends_death_more_often_than_a_strangers(game):
    fort = game.game
    artist, friend, *strangers = list(fort.dwarves.values())[:4]
    fort.people[artist.id].ties.clear()
    relate(fort, artist, friend, FRIEND)
    for dwarf in (friend, *strangers):
        kill(fort, dwarf, "blood loss")
    images = [choose_image(fort, artist) for _ in range(150)]
    of_friend, of_stranger = (
        [image for image in images if image.event == fort.people[dead.id].parting]
        for dead in (friend, strangers[0])
    )
    assert len(of_friend) > len(of_stranger) and of_friend[0].grim
    assert fort.name_of(friend) in of_friend[0].text
    assert all(is_real(fort, image) for image in images)


@pytest.mark.parametrize(
    ("shown", "grim", "feeling"),
    [(0, False, "was proud to be shown"), (0, True, "relived a death"), (1, True, "was moved by a picture")],
)
def test_a_picture_moves_those_who_are_in_it_and_those_who_loved_them(game, shown, grim, feeling):
    fort = game.game
    viewer, friend, artist, *_ = dwarves = list(fort.dwarves.values())
    relate(fort, viewer, friend, FRIEND)
    kill(fort, friend, "blood loss")
    fort.finishes[at(fort, 2, 0)] = Finish(Image("A day.", None, (dwarves[shown].id,), grim), 0, artist.name)
    before = warmth(fort, viewer, artist)
    assert go_to_admire(fort, viewer)
    run(fort, days=1, until=lambda: not isinstance(fort.jobs.of_worker(viewer), Admire))
    assert any(thought_text(thought).startswith(feeling) for thought in viewer.settler.thoughts)
    assert warmth(fort, viewer, artist) > before or feeling == "relived a death"
