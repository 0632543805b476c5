import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.fortress.kit import campaign, settled
from zztpp.cli import main
from zztpp.fortress.adventure.places import close_place, open_place
from zztpp.fortress.colony.events.journal import write_journal
from zztpp.fortress.saves.sharing import export_site, import_site
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.map.ground import Ground

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def story(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def tell(game, *options, status=0):
        if game:
            Path("w").write_bytes(to_bytes(game))
        with monkeypatch.context() as patch:
            patch.delattr(Ground, "begin")  # It is what first runs a kernel.
            assert main(["fortress", "story", "w", *options]) == status
        out, err = capsys.readouterr()
        return err if status else " ".join(out.split())

    return tell


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.ids, self.addresses, self.text = set(), [], [], ""
        self.feed(Path(file).read_text(encoding="utf-8"))
        assert len(self.ids) == len(set(self.ids))
        for address in self.addresses:
            assert address.startswith("data:image/png") or address.removeprefix("#") in self.ids

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.ids += [value for name, value in attributes if name == "id"]
        self.addresses += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_page_is_whole_every_link_leads_somewhere_and_typed_names_stay_text(story):
    game, fort = settled()
    write_journal(fort, fort.world.now)
    victim = next(iter(fort.dwarves.values()))
    fort.people[victim.id].nickname = "<script>&\\1(x"
    game.take_over('<img src="//x">')
    kill(fort, victim, "thirst")
    story(game, "-o", "s.html")
    page = Page("s.html")
    assert {"tale", "fortunes", "maps", "people", "diary", "chronicle", "history"} <= set(page.ids)
    assert {f"person-{number}" for number in fort.people} <= set(page.ids)
    assert not page.tags & {"script", "img", "link"} and "polyline" in page.tags
    assert "<script>&\\1(x" in page.text and '<img src="//x">' in page.text
    story(None, "-o", "s.html")
    Path("mine.html").write_text("<html>")
    assert "not a fortress's story" in story(None, "-o", "mine.html", status=2)


def test_the_text_has_the_tale_then_the_people_then_the_chronicle(story):
    game, fort = settled()
    victims = list(fort.dwarves.values())
    for victim in victims:
        kill(fort, victim, "thirst")
    game.end_game()
    tale, people, chronicle = re.split("The chief people|The chronicle of", story(game))
    assert "led 7 dwarves" in tale and "fell silent" in tale and "7 died" in tale
    assert all(fort.name_of(victim) in people for victim in victims)
    assert people.count("he died of thirst") == chronicle.count("has died of thirst") == 7


def test_a_story_outlasts_a_visit_an_export_and_the_reclaiming_of_its_ruin(story):
    game, fort = settled()
    game.end_game()
    told, site = story(game), fort.site
    close_place(open_place(game.world, game.legacy, fort.plot), game.legacy)
    assert story(game) == told and "was abandoned" in told
    game.reclaim(site.id)
    assert story(game, "--site", game.world.say(site.name).upper(), "--nth", "1") == told
    assert "to reclaim" in story(None)
    game.end_game()
    park = campaign()
    import_site(park, export_site(game, site.id))
    for nth, deed in (("1", "to found"), ("2", "to reclaim")):
        story(park, "--nth", nth, "-o", "s.html")
        assert deed in Page("s.html").text and "history" not in Page("s.html").ids
    assert "only 2 times" in story(None, "--nth", "3", status=2)
    assert "no fortress called X" in story(None, "--site", "X", status=2)


def test_a_world_with_no_fortress_gets_one_line(story):
    assert re.fullmatch("zztpp: w: no fortress has been founded.*\n", story(campaign(), status=2))


def test_the_worlds_of_the_release_are_told_as_far_as_their_records_go(story):
    for world in ("fortress", "ruin"):
        shutil.copy(FIXTURES / "release-0.1" / f"{world}.world", "w")
        assert ("still stands" if world == "fortress" else "stood for") in story(None)
        story(None, "-o", "s.html")
        assert "maps" in Page("s.html").ids
