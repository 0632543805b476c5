import re

from tests.fortress.adventure.lives.ruins import CARVING, go_to, ruined
from tests.fortress.kit import at, started
from tests.fortress.tools.zzt_player import Player
from zztpp.editor.check import check_world
from zztpp.formats import parse_world
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.storage.fortress.exports import export_zzt


def exported(game, folder):
    export_zzt(game, folder / "RUIN.ZZT")
    world = parse_world((folder / "RUIN.ZZT").read_bytes())
    assert check_world(world) == []
    return Player(world)


def play_to_the_end(player):
    task = player.talk_to_chronicler()
    tales, gems = map(int, re.search(r"Bring me (\d+) tales? and (\d+) goblet", task).groups())
    assert player.talk_to_chronicler() == task
    player.gather(tales, 0)
    if player.game.world.gems < gems:
        torches = player.game.world.torches
        assert player.talk_to_chronicler() == task and player.game.world.torches == torches
    player.gather(tales, gems)
    assert player.game.world.health > 0
    ending = player.talk_to_chronicler()
    assert ending.endswith("The End") and player.game.world.health == 0
    return ending


def test_the_goal_of_a_starter_ruin_can_be_reached_and_ends_the_game(tmp_path):
    game = started()
    fort = game.game
    names = [fort.name_of(dwarf) for dwarf in fort.dwarves.values()]
    for dwarf in list(fort.dwarves.values()):
        kill(fort, dwarf, "thirst")
    game.end_game()
    player = exported(game, tmp_path)
    assert all(player.showing(f"@{name}\r".encode("cp437")) for name in names)
    ending = play_to_the_end(player)
    assert "fell silent" in ending and any("died of thirst" in text for text in player.read[1:-1])


def test_the_dead_the_carvings_and_the_automatons_tell_the_story_and_count_once(tmp_path):
    game, _, (_, slain, buried) = ruined()
    player, say = exported(game, tmp_path), game.world.say
    for title, words in (
        (say(slain.name), "killed by a goblin"),
        (say(buried.name), "died of thirst"),
        ("A carving", f"{say(slain.name)} was killed"),
        ("The automaton", "None shall pass."),
    ):
        before = player.game.world.torches
        player.touch(player.showing(f"@{title}".encode("cp437")))
        assert words in player.read[-1] and player.game.world.torches > before
        again = player.game.world.torches
        player.touch(player.showing(f"@{title}".encode("cp437")))
        assert player.game.world.torches == again and words in player.read[-1]


def test_a_carving_on_a_wall_can_be_touched_from_the_floor(tmp_path):
    game, site, _ = ruined()
    place = go_to(game.set_out("dwarf"), site)
    place.finishes[at(place, 4, 6, -2)] = place.finishes.pop(at(place, *CARVING))
    game.game.leave()
    player = exported(game, tmp_path)
    player.touch(player.showing(b"@A carving"))
    assert "was killed" in player.read[-1]
