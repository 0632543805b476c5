"""Going back into a ruin with one who lived there."""

from tests.desk import Desk
from tests.fortress.adventure.folk.scenes import go
from tests.fortress.adventure.lives.ruins import BONES, go_to, ruined, stand_at, told
from tests.fortress.kit import at, twin
from zztpp.fortress.adventure.folk.opinion import opinion_of
from zztpp.fortress.adventure.folk.party.members import join
from zztpp.fortress.adventure.folk.people import creature_of
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.ui.fortress.adventure.panels import news
from zztpp.ui.fortress.adventure.panels.townsfolk import dressed
from zztpp.ui.fortress.adventure.view import AdventureView
from zztpp.ui.fortress.picture.figures import look_of
from zztpp.ui.toolkit.square_tiles.shapes import shape


def with_the_widow():
    """She waits on the surface, and the adventurer has found her husband's bones."""
    game, site, (widow, *_) = ruined()
    adventure, figure = game.set_out("dwarf"), game.world.history.figures[widow.figure]
    go(adventure, figure.home)
    join(adventure, creature_of(adventure, figure.id), "deeds", "She joins you.")
    place = go_to(adventure, site)
    body = creature_of(adventure, figure.id)
    body.stunned = game.world.now + 100_000
    stand_at(adventure, BONES)
    return game, adventure, place, body


def test_a_companion_mourns_her_dead_once_when_she_comes_to_them_and_is_grateful():
    game, adventure, place, body = with_the_widow()
    before = opinion_of(adventure, body)
    assert "kneels" not in told(adventure)
    place.creatures.move(body, at(place, 3, 0, -2))
    adventure.pass_time()
    assert opinion_of(adventure, body) >= before + 20
    adventure = twin(game).game
    adventure.pass_time()
    assert told(adventure).count("That was my husband") + told(adventure).count("That was my wife") == 1


def test_the_sidebar_says_where_a_companion_was_left():
    _, adventure, place, body = with_the_widow()
    place.creatures.move(body, at(place, 0, 0, 0))
    assert f"{place.name_of(body).split()[0]} is 4 west" in Desk(AdventureView(adventure, None)).text


def test_a_companion_has_a_dwarfs_shape_and_her_death_is_bad_news():
    _, adventure, place, body = with_the_widow()
    assert dressed(adventure, body, look_of(place, body)).shape != shape("d")
    place.creatures.move(body, at(place, 3, 0, -2))
    kill(place, body, "bleeding")
    adventure.look_around()
    deaths = [entry for entry in adventure.journey.news if entry.kind == "died"]
    assert [piece.colour for piece in news.worded(adventure, deaths)] == [news.SUFFERED]


def test_the_bones_of_a_fallen_companion_tell_how_she_died():
    _, adventure, place, body = with_the_widow()
    name = place.name_of(body)
    place.creatures.move(body, at(place, 3, 0, -2))
    kill(place, body, "bleeding")
    adventure.pass_time()
    [tale] = [one.tale for one in adventure.journey.life.findings.values() if one.tale.title == name]
    assert tale.who == body.figure and "bleeding" in tale.brief
