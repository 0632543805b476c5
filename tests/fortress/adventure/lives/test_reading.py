from tests.fortress.adventure.lives.ruins import BONES, CARVING, COFFIN, STAND, go_to, ruined, stand_at, told
from tests.fortress.kit import at, goblin_cave, twin
from zztpp.fortress.adventure.lives import reading
from zztpp.fortress.adventure.lives.making import Outline
from zztpp.fortress.adventure.lives.survivors import free_to_set_out, what_survivor_knows
from zztpp.fortress.history import event_kinds


def all_read(adventure):
    return " ".join(text for one in adventure.journey.life.findings.values() for text in one.tale.paragraphs)


def test_walking_through_a_ruin_reads_its_dead_carvings_automatons_and_journals_once():
    game, site, (widow, slain, buried) = ruined()
    adventure, say = game.set_out("dwarf"), game.world.say
    go_to(adventure, site)
    assert "2 of the dead, 1 journal, 1 carving and 1 automaton" in told(adventure)
    assert "2 levels down: 2 of the dead, 1 carving and 1 automaton." in reading.still_to_find(adventure)
    for spot, news, more in (
        (BONES, f"The bones of {say(slain.name)} lie here", "What led to it: The goblin"),
        (COFFIN, f"the coffin of {say(buried.name)}", "died of thirst"),
        (CARVING, f"A carving by {say(widow.name)} shows how", "was killed by a goblin"),
        (STAND, 'the stand of the automaton "porter"', '"None shall pass."'),
        ((0, 0, 0), "The journal of early spring", f"Written by {say(widow.name)}"),
    ):
        assert news not in told(adventure)
        stand_at(adventure, spot)
        adventure = twin(game).game if spot == COFFIN else adventure
        stand_at(adventure, spot)
        assert told(adventure).count(news) == 1 and more in all_read(adventure)
    assert "You have learnt all that" in told(adventure) and not reading.unread(adventure)
    assert "was killed by a goblin" in reading.read_here(adventure, at(adventure.here, *BONES))[0]


def test_a_town_hears_the_story_once_and_it_joins_the_fortresss_legend():
    game, site, _ = ruined()
    adventure = game.set_out("dwarf")
    town = adventure.here.site
    go_to(adventure, site)
    stand_at(adventure, BONES)
    for _ in range(2):
        go_to(adventure, town)
    [telling] = [event for event in game.world.history.events if event.facts is event_kinds.RECOUNT]
    assert telling.cause == site.ruined and adventure.score.points == 15 * len(
        adventure.journey.life.findings
    )


def test_a_survivor_knows_the_halls_and_its_own_dead():
    game, site, (_, slain, _) = ruined()
    adventure = game.set_out(Outline("dwarf", survivor=free_to_set_out(game.world, game.legacy)[0]))
    ruin = go_to(adventure, site)
    assert at(ruin, *STAND) in adventure.journey.seen
    stand_at(adventure, BONES)
    assert f"You have found your {'wife' if slain.female else 'husband'}" in told(adventure)
    assert "memory" in {one.tale.sort for one in adventure.journey.life.findings.values()}


def test_a_survivor_tells_of_its_dead_and_of_what_guards_the_ruin():
    game, _, (widow, slain, _) = ruined()
    world, figures = game.world, game.world.history.figures
    said = " ".join(what_survivor_knows(world, game.legacy, figures[widow.figure]))
    assert (
        f"my {'wife' if slain.female else 'husband'} {world.say(slain.name)} was killed by a goblin" in said
    )
    assert "we left 1 automaton on guard" in said and world.say(widow.name) not in said
    assert "mourned by" not in said and said.count("In early spring") == 1
    assert what_survivor_knows(world, game.legacy, figures[0]) == []


def test_the_dead_of_an_earlier_fortress_are_still_known_after_a_second_has_fallen():
    game, site, (_, slain, _) = ruined()
    game.reclaim(site.id)
    game.end_game()
    adventure = game.set_out("dwarf")
    go_to(adventure, site)
    stand_at(adventure, BONES)
    assert f"{game.world.say(slain.name)}," in all_read(adventure) and "The goblin" in all_read(adventure)


def test_a_tale_that_names_a_den_gives_the_way_there():
    game, site, _ = ruined()
    adventure, cave = game.set_out("dwarf"), goblin_cave(game.world)
    place, name = go_to(adventure, site), game.world.say(cave.name)
    adventure.journey.heard_of = []
    stand_at(adventure, COFFIN)
    assert not adventure.journey.heard_of
    [journal] = place.items.of_kind("journal")
    journal.notes.append(f"Goblins from {name} came for our ale.")
    stand_at(adventure, (0, 0, 0))
    assert adventure.journey.heard_of == [cave.square] and f"came from {name}, which lies" in told(adventure)
