import random
from pathlib import Path

import pytest

from tests.fortress.kit import campaign, give, journey, run, settled, twin, walk
from zztpp.fortress.adventure import actions, travel
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves import container, sharing, world_file
from zztpp.fortress.saves.world_file import from_bytes, state_hash, to_bytes
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.map.landscape import Plot
from zztpp.storage.fortress.exports import export_world
from zztpp.storage.fortress.reading import read_campaign
from zztpp.storage.fortress.save_files import OpenWorld

FIXTURES = Path(__file__).parents[3] / "fixtures"


def site_file(x):
    game = campaign()
    fort = game.embark(Plot(good_square(game.world), x, 1, 1, 1, 16))
    give(fort, "stair 0 0 0 to 0 0 -1")
    run(fort, 600)
    game.end_game()
    return sharing.export_site(game, fort.site_id)


def test_three_sites_merge_into_a_park_that_one_adventurer_walks_through_and_a_fourth_is_refused():
    park = campaign()
    sites = [sharing.import_site(park, site_file(x)) for x in (1, 2, 3)]
    before = state_hash(park)
    with pytest.raises(Refused, match="overlaps"):
        sharing.import_site(park, site_file(2))
    assert state_hash(park) == before
    park = twin(park)
    adventure, visited = park.set_out("dwarf"), []
    journey(adventure, sites[0].square)
    adventure.enter(travel.stops(adventure)[0][1])
    for _ in sites:
        place, ground = adventure.here, adventure.here.ground
        visited.append(place.site_id)
        for foe in list(place.creatures.sides["foe"].values()):
            remove(place, foe)
        walk(
            adventure,
            next(c for y in range(10, 48) if ground.route(adventure.hero.cell, c := ground.surface(48, y))),
        )
        actions.step(adventure, 1, 0)
    assert visited == [site.id for site in sites]


def test_a_site_of_another_world_is_refused():
    with pytest.raises(Refused, match="another world"):
        sharing.import_site(campaign(2), site_file(1))


def test_a_succession_game_goes_on_the_same_and_its_chronicle_has_each_overseer(tmp_path):
    game, fort = settled()
    game.take_over("first player")
    run(fort, 1000)
    export_world(game, tmp_path / "passed")
    passed = read_campaign(tmp_path / "passed")
    passed.take_over("second player")
    for each in (game, passed):
        run(each.game, 1000)
    assert state_hash(passed) == state_hash(game)
    assert [
        line.split(",")[0] for line in score_lines(passed.world, passed.legacy) if "Overseer" in line
    ] == ["  Overseer first player", "  Overseer second player"]


def test_cut_and_corrupted_files_are_refused_and_change_nothing():
    game, dice = settled()[0], random.Random(1)
    before = state_hash(game)
    for data, read in (
        (to_bytes(game), from_bytes),
        (site_file(9), lambda data: sharing.import_site(game, data)),
    ):
        for at in [*range(60), *(dice.randrange(len(data)) for _ in range(60))]:
            for bad in (data[:at], data[:at] + bytes([data[at] ^ 1 << dice.randrange(8)]) + data[at + 1 :]):
                with pytest.raises(Refused):
                    read(bad + bytes(0))
    assert state_hash(game) == before


def test_trailing_junk_does_no_harm():
    game = campaign()
    assert state_hash(from_bytes(to_bytes(game) + b"\r\n\x1a")) == state_hash(game)


def test_a_newer_or_an_oversized_file_says_so(monkeypatch):
    data = to_bytes(campaign())
    with pytest.raises(Refused, match="version 99, which needs a newer"):
        from_bytes(data[:12] + (99).to_bytes(2) + data[14:])
    monkeypatch.setattr(container, "LARGEST_UNPACKED", 1000)
    with pytest.raises(Refused, match="more than the limit"):
        from_bytes(data)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda c: setattr(c.scene.creatures[0], "cell", 10**9),
        lambda c: setattr(c.scene.creatures[0], "path", [0]),
        lambda c: setattr(c.scene.items[0], "kind", "ray gun"),
        lambda c: setattr(c.scene.ground, "springs", [(10**8, 7, 7)]),
        lambda c: c.scene.ground.planes.__setitem__(0, b"junk"),
        lambda c: setattr(c.colony, "meeting", -5),
        lambda c: setattr(c.world.history.events[3], "cause", 3),
        lambda c: setattr(c.world.history.figures[0], "home", 9999),
        lambda c: c.world.land.fields.pop("biome"),
        lambda c: c.world.lexicons.clear(),
    ],
)
def test_a_file_with_a_good_checksum_and_bad_links_is_refused(spoil):
    contents = world_file.contents_of(to_bytes(settled()[0]))
    spoil(contents)
    with pytest.raises(Refused, match="damaged"):
        from_bytes(container.seal(container.WORLD_MARK, contents))


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace", "shutil.copymode"])
def test_an_interrupted_save_leaves_the_old_world(tmp_path, monkeypatch, step):
    game, fort = settled()
    opened = OpenWorld.create(tmp_path / "w", game)
    old = state_hash(game)
    run(fort, 100)

    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(step, die)
        opened.save()
    assert state_hash(read_campaign(opened.file)) == old != state_hash(game)


def test_the_samples_of_version_1_open_and_play():
    fortress, adventure = (
        from_bytes((FIXTURES / f"{name}-1.world").read_bytes()) for name in ("fortress", "adventure")
    )
    run(fortress.game, 2000)
    assert len(fortress.game.dwarves) == 7 and fortress.game.colony.ledger.totals("made")
    actions.sleep(adventure.game)
    site = sharing.import_site(adventure, (FIXTURES / "ruin-1.site").read_bytes())
    assert len(adventure.legacy.ruins) == 2 and adventure.legacy.ruins[site.id].items
