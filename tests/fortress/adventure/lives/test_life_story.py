from pathlib import Path

import pytest

from tests.fortress.adventure.lives.ruins import BONES, go_to, ruined, stand_at, told
from tests.fortress.kit import goblin_cave, twin
from zztpp.cli import main
from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.lives import reading
from zztpp.fortress.saves.world_file import from_bytes, to_bytes
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.story.causes import Causes
from zztpp.fortress.story.life import life_annals
from zztpp.fortress.story.plain_text import story_lines
from zztpp.fortress.story.third_person import third_person

RELEASE = Path(__file__).parents[4] / "fixtures" / "release-0.1"


def killed_in_a_cave():
    game, site, _ = ruined()
    adventure = game.set_out("dwarf")
    go_to(adventure, site)
    stand_at(adventure, BONES)
    place = go_to(adventure, goblin_cave(game.world), peaceful=False)
    killer = next(foe for foe in place.creatures.sides["foe"].values() if foe.name and foe.carried)
    killer.learn("fighting", 15)
    while not adventure.is_dead:
        attack(place, killer, adventure.hero)
    return game, adventure, game.world.say(killer.name)


def story(game, tmp_path, capsys, *flags):
    (tmp_path / "a.world").write_bytes(to_bytes(game))
    status = main(["fortress", "story", str(tmp_path / "a.world"), *flags])
    printed = capsys.readouterr()
    return status, " ".join((printed.out + printed.err).split())


def test_a_death_names_the_killer_the_wound_and_the_chain_that_led_there():
    game, adventure, killer = killed_in_a_cave()
    death, blow, wounds, *_, chain = adventure.score.last_words
    assert f"killed by the goblin {killer}" in death and killer in blow and "wounds: " in wounds
    assert "set out from" in chain and f"came to {game.world.say(adventure.here.site.name)}" in chain
    log = adventure.journey.log
    [end] = [entry for entry in log.entries if entry.level == "alert" and "died" in entry.text]
    assert Causes(game.world, log).chain(end)[-1] is game.world.history.events[adventure.journey.setting_out]


def test_a_death_of_want_says_so():
    game, _, _ = ruined()
    adventure = game.set_out("dwarf")
    kill(adventure.here, adventure.hero, "thirst")
    assert "died of thirst at" in adventure.score.last_words[0] and "killed" not in told(adventure)


def test_the_command_tells_a_life_as_text_and_as_a_page_and_still_tells_the_fortress(tmp_path, capsys):
    game, _, killer = killed_in_a_cave()
    name, fortress = (game.world.say(score.name) for score in reversed(game.legacy.scores))
    game.end_game()
    _, text = story(twin(game), tmp_path, capsys)
    tale = text.partition("The chronicle")[0]
    assert text.startswith(f"The story of {name}") and " you " not in text.lower()
    assert (
        tale.index("set out from") < tale.index("The bones of") < tale.index(f"killed by the goblin {killer}")
    )
    assert story(game, tmp_path, capsys, "--adventurer", name.split()[0].upper())[1] == text
    assert story(game, tmp_path, capsys, "--site", fortress)[1].startswith(f"The story of {fortress}")
    status, refusal = story(game, tmp_path, capsys, "--adventurer", "Nobody")
    assert status and f"no adventurer called Nobody, only {name}" in refusal
    story(game, tmp_path, capsys, "-o", str(tmp_path / "life.html"))
    page = (tmp_path / "life.html").read_text("utf-8")
    assert "An adventurer of" in page and killer in page and "Why?" in page
    assert all(f'id="{link.partition(chr(34))[0]}"' in page for link in page.split('href="#')[1:])


def test_an_adventure_stored_by_the_release_goes_on_and_has_a_story():
    game = from_bytes((RELEASE / "adventure.world").read_bytes())
    adventure, world = game.game, game.world
    carried = sorted(item.kind for item in adventure.belongings)
    adventure.pass_time(20)
    [site] = game.legacy.ruins
    go_to(adventure, world.history.sites[site])
    tales = [relic.tell() for relic in reading.unread(adventure)]
    assert any(tale.sort == "journal" for tale in tales)
    assert all(tale.brief.count(tale.title) == 2 for tale in tales if tale.sort == "dead")
    game = twin(game)
    adventure = game.game
    actions.drop(adventure, adventure.belongings[0])
    go_to(adventure, game.world.history.sites[adventure.figure.home])
    assert len(adventure.belongings) == len(carried) - 1
    adventure.journey.life.will_migrate = True
    score = game.end_game()
    text = " ".join(" ".join(story_lines(life_annals(game.world, score, None))).split())
    assert "to seek adventure" in text and "the ruins of" in text and twin(game).legacy.veterans


@pytest.mark.parametrize(
    ("said", "retold"),
    [
        ("You agree to hunt it, and take your sword.", "She agreed to hunt it, and took her sword."),
        ("At dusk you see a fire. They wave you over.", "At dusk she saw a fire. They waved her over."),
        ("You never see the blow, and it limps off.", "She never saw the blow, and it limped off."),
        ("You have slain the goblin.", "She slew the goblin."),
        ("You are robbed, and Urist follows you.", "She was robbed, and Urist followed her."),
        ('Urist tells you, "You owe me."', 'Urist told her, "You owe me."'),
        ("You carry it home, where you are thanked.", "She carried it home, where she was thanked."),
    ],
)
def test_what_is_said_to_the_player_is_retold_of_the_adventurer(said, retold):
    assert third_person(said, female=True) == retold
