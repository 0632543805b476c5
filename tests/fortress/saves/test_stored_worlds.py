"""What the first release stored must open whole, play on, and gain what has been added since."""

import json
import zlib
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from tests.fortress.kit import campaign, check_books, run, twin
from zztpp.fortress.adventure import actions
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.military.records import Duty
from zztpp.fortress.colony.military.squads import first_squad
from zztpp.fortress.content import merging
from zztpp.fortress.content.loading import NEEDS_IN_TUNING, read_raws
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves import sharing
from zztpp.fortress.saves.container import HEADER_BYTES, WORLD_MARK, encode, seal, unseal
from zztpp.fortress.saves.world_file import from_bytes, state_hash, to_bytes
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.thoughts import thought_text
from zztpp.fortress.tools.script import Script, starter
from zztpp.fortress.worldgen.creation import create_world

RELEASE = Path(__file__).parents[3] / "fixtures" / "release-0.1"
VERSION_END = len(WORLD_MARK) + 2
CONTENTS = json.loads((RELEASE / "contents.json").read_text("utf-8"))
MOD = {file.stem: file.read_text("utf-8") for file in (RELEASE / "mod").iterdir()}


def stored(name):
    return from_bytes((RELEASE / name).read_bytes())


def materials_in(ground):
    return Counter(ground.material(cell) for cell in range(0, ground.size, 97))


def count_contents(game):
    world = game.world
    found = {
        "name": world.say(world.name),
        "now": world.now,
        "events": len(world.history.events),
        "ruins": len(game.legacy.ruins),
    }
    if scene := getattr(game.game, "place", game.game):
        found |= {
            "creatures": [
                [scene.name_of(c), c.cell, c.needs_met["thirst"], c.needs_met["hunger"], c.needs_met["sleep"]]
                for c in scene.creatures.values()
            ],
            "items": Counter(item.product for item in scene.items.values()),
            "buildings": Counter(building.kind for building in scene.buildings.values()),
            "materials": materials_in(scene.ground),
            "announcements": len(scene.log.entries),
        }
    if hasattr(scene, "colony"):
        found |= {
            "jobs": Counter(job.kind for job in scene.jobs.values()),
            "wealth": scene.colony.wealth,
            "thoughts": sorted(
                {thought_text(t) for dwarf in scene.dwarves.values() for t in dwarf.settler.thoughts}
            ),
        }
    return found


@pytest.mark.parametrize("name", CONTENTS)
def test_a_stored_world_opens_whole_and_is_the_same_once_saved_again(name):
    game = stored(name)
    assert count_contents(game) == CONTENTS[name]
    assert state_hash(twin(game)) == state_hash(game)


def fields_lost(before, after, path=""):
    if isinstance(before, dict):
        for key, value in before.items():
            yield from fields_lost(value, after[key], f"{path}.{key}") if key in after else [f"{path}.{key}"]
    elif isinstance(before, list):
        for old, new in zip(before, after, strict=False):
            yield from fields_lost(old, new, path)


@pytest.mark.parametrize("file", sorted(RELEASE.parent.rglob("*.world")), ids=lambda file: file.name)
def test_no_stored_field_is_dropped_for_want_of_a_migration(file):
    """Decoding passes over a field that it does not know, so a rename would otherwise lose data unseen."""
    before = unseal(WORLD_MARK, file.read_bytes())
    after = unseal(WORLD_MARK, to_bytes(from_bytes(file.read_bytes())))
    moved_with_the_content = {f".world.raws.tuning.{setting}" for setting in NEEDS_IN_TUNING}
    assert set(fields_lost(before, after)) <= moved_with_the_content


def test_a_bare_world_takes_a_fortress():
    game = stored("bare.world")
    script = Script(starter(), game.world)
    fort = script.settle(game)
    run(fort, days=2, script=script)
    assert any(product.endswith("log") for product in fort.colony.ledger.totals("made"))


def test_a_stored_fortress_finishes_its_jobs_and_goes_on_with_its_script():
    fort = stored("fortress.world").game
    script = Script((RELEASE / "fortress.orders").read_text("utf-8"), fort.world)
    began, under_way = fort.colony.script[1], {job.id: job.kind for job in fort.jobs.values() if job.worker}
    run(fort, days=4, script=script)
    check_books(fort)
    assert script.start(fort) == began
    assert {"craft", "sleep", "eat"} <= {
        kind for number, kind in under_way.items() if number not in fort.jobs
    }


@pytest.mark.parametrize(("charge", "duty"), [(False, Duty.POST), (True, Duty.SALLY)])
def test_the_guard_of_a_stored_fortress_is_the_first_squad(charge, duty):
    data = (RELEASE / "fortress.world").read_bytes()
    plain = msgspec.msgpack.decode(zlib.decompress(data[len(WORLD_MARK) + HEADER_BYTES :]))
    post = plain["colony"]["meeting"]
    plain["colony"] |= {"post": post, "charge": charge}
    fort = from_bytes(data[:VERSION_END] + seal(WORLD_MARK, plain)[VERSION_END:]).game
    assert (first_squad(fort).duty, first_squad(fort).points) == (duty, [post])


def test_a_stored_ruin_is_reclaimed():
    game = stored("ruin.world")
    fort = game.reclaim(sharing.choose_ruin(game))
    run(fort, days=1)
    check_books(fort)
    assert list(fort.buildings.built("forge"))


def test_a_stored_adventure_goes_on():
    adventure = stored("adventure.world").game
    cell = adventure.hero.cell
    actions.step(adventure, -1, 0)
    assert adventure.hero.cell != cell


def test_a_stored_site_joins_a_stored_world_and_a_fresh_one_of_the_same_seed():
    (original,) = stored("ruin.world").legacy.ruins.values()
    for game in (stored("bare.world"), campaign(1)):
        site = sharing.import_site(game, (RELEASE / "ruin.site").read_bytes())
        ruin = game.legacy.ruins[site.id]
        assert [item.product for item in ruin.items] == [item.product for item in original.items]


def test_a_stored_modded_world_keeps_its_mod_and_plays_on():
    fort = stored("modded.world").game
    flutes = len(fort.stock["flute"])
    run(fort, days=2)
    assert len(fort.stock["flute"]) > flutes
    assert "gold" not in fort.raws.materials and "dwarf" not in fort.raws.creatures
    assert fort.raws.needs["thirst"].days == 20


def test_the_samples_of_version_2_open_and_play():
    game = from_bytes((RELEASE.parent / "fortress-2.world").read_bytes())
    fort = game.game
    (well,), (lever,) = fort.buildings.built("well"), fort.buildings.built("lever")
    assert well.state.drinks == 12 and [fort.buildings[link].kind for link in lever.state.links] == ["door"]
    assert {"fish", "fell"} <= {job.kind for job in fort.jobs.values()}
    fish = fort.colony.ledger.totals("made")["trout fish"]
    run(fort, days=2)
    check_books(fort)
    assert fort.colony.ledger.totals("made")["trout fish"] > fish
    site = sharing.import_site(game, (RELEASE.parent / "ruin-2.site").read_bytes())
    assert game.legacy.ruins[site.id].items


def test_the_fortress_of_version_3_keeps_its_people_and_machines_and_sees_its_raid_out():
    fort = from_bytes((RELEASE.parent / "fortress-3.world").read_bytes()).game
    (stand,), raid = fort.buildings.built("automaton"), fort.colony.threats.forces[-1]
    assert stand.state.source and stand.state.body in fort.creatures
    assert (len(fort.dwarves), len(raid.members), first_squad(fort).name) == (15, 4, "Guard")
    run(fort, days=40, until=lambda: raid.outcome)
    check_books(fort)
    assert raid.outcome


def test_the_adventure_and_the_site_of_version_3_open_and_play():
    game = from_bytes((RELEASE.parent / "adventure-3.world").read_bytes())
    adventure = game.game
    assert [(quest.kind, quest.reward) for quest in adventure.journey.quests.in_hand()] == [("slay", 28)]
    before = game.world.now
    adventure.pass_time()
    assert game.world.now > before
    (original,) = game.legacy.ruins.values()
    other = campaign(1)
    site = sharing.import_site(other, (RELEASE.parent / "ruin-3.site").read_bytes())
    assert [item.product for item in other.legacy.ruins[site.id].items] == [i.product for i in original.items]


def test_a_mod_for_the_release_gives_the_data_that_it_gave_then():
    assert encode(read_raws(MOD)) == encode(stored("modded.world").world.raws)


@pytest.mark.parametrize("name", ["well", "fishery"])
def test_a_mods_own_workshop_stays_one_although_we_have_since_taken_its_name(name):
    mod = {table: text.replace("luthier", name) for table, text in MOD.items()}
    game = Campaign(create_world(read_raws(mod), 4, 33, 0))
    script = Script(
        f"embark blocks 1 depth 16\nbuild {name} 5 5 0\nfell -9 -9 0 to 9 9 0\nmake 1 flute", game.world
    )
    run(fort := script.settle(game), days=3, script=script)
    assert fort.stock["flute"]


def test_each_building_that_has_rules_says_so_in_its_data_and_in_an_old_mods():
    declared = {kind.name for kind in BUILDINGS if not kind.is_natural}
    for raws in (read_raws(), read_raws(MOD)):
        assert {name for name, blueprint in raws.buildings.items() if blueprint.has_rules} == declared


NEW_CONTENT = {
    "materials": {"mithril": {"family": "metal", "colour": "white", "value": 40, "veins": 1}},
    "plants": {"flax": {"form": "crop", "colour": "blue", "biomes": ["forest"], "everywhere": True}},
    "creatures": {"hare": {"colour": "brown", "body": "quadruped", "size": 3, "biomes": ["forest"]}},
    "items": {"crown": {"glyph": "W", "goods": "treasure", "value": 30}},
    "recipes": {
        "crown": {
            "workshop": "forge",
            "labour": "smithing",
            "takes": ["bar"],
            "makes": "crown",
            "material": "gold",
        }
    },
    "words": {
        "music": {"nouns": "harp lute fife tabor viol", "adjectives": "shrill lilting tuneful sung hummed"}
    },
}


@pytest.fixture
def add_content(monkeypatch):
    def add(content=NEW_CONTENT):
        for table, entries in content.items():
            for name, entry in entries.items():
                monkeypatch.setitem(merging.standard_table(table), name, entry)

    return add


def test_a_stored_fortress_gains_new_content_and_its_map_is_unchanged(add_content):
    add_content()
    game = stored("fortress.world")
    world = game.world
    assert count_contents(game) == CONTENTS["fortress.world"]
    assert all(set(entries) <= set(getattr(world.raws, table)) for table, entries in NEW_CONTENT.items())
    assert {"hare", "flax"} <= {name for region in world.land.regions for name in region.populations}
    assert all(
        "harp" in lexicon and len(set(lexicon.values())) == len(lexicon)
        for lexicon in world.lexicons.values()
    )
    assert state_hash(twin(game)) == state_hash(game)


def test_a_mod_gains_what_fits_it_and_what_it_has_not_turned_down(add_content):
    add_content()
    turned_down = Campaign(
        create_world(read_raws(MOD | {"items": "crown = false\n" + MOD["items"]}), 1, 17, 0)
    )
    assert "crown" not in twin(turned_down).world.raws.items
    for raws in (read_raws(MOD), stored("modded.world").world.raws):
        assert "mithril" in raws.materials and "crown" in raws.items
        assert "crown" not in raws.recipes, "it is made of gold, which the mod has removed"


def test_a_site_keeps_its_materials_in_a_copy_that_numbers_them_otherwise(add_content):
    lead, zinc = ({"materials": {name: {"family": "metal", "colour": "grey"}}} for name in ("lead", "zinc"))
    plain_world = twin(stored("bare.world"))
    add_content(zinc)
    receiver = stored("bare.world")
    del merging.standard_table("materials")["zinc"]
    add_content(lead)
    add_content(zinc)
    sender, receiver = stored("ruin.world"), twin(receiver)
    assert sender.world.raws.material_numbers != receiver.world.raws.material_numbers
    ((number, ruin),) = sender.legacy.ruins.items()
    ground = Ground.unpack(sender.world.raws, ruin.ground)
    ground.set(ruin.entrance, ground.elements[ruin.entrance], "lead")
    ruin.ground = ground.pack()
    site_file = sharing.export_site(sender, number)
    arrived = receiver.legacy.ruins[sharing.import_site(receiver, site_file).id]
    assert Ground.unpack(receiver.world.raws, arrived.ground).material(ruin.entrance) == "lead"
    with pytest.raises(Refused, match="a material that this world lacks: lead"):
        sharing.import_site(plain_world, site_file)


@pytest.mark.parametrize("junk", [None, 3, [], {"raws": 3}, {"raws": {"material_numbers": [], "items": 3}}])
@pytest.mark.parametrize("version", [1, 2])
def test_a_world_that_is_not_laid_out_as_one_is_refused(junk, version):
    data = seal(WORLD_MARK, unseal(WORLD_MARK, (RELEASE / "bare.world").read_bytes()) | {"world": junk})
    with pytest.raises(Refused, match="damaged"):
        from_bytes(data[: len(WORLD_MARK)] + version.to_bytes(2) + data[len(WORLD_MARK) + 2 :])
