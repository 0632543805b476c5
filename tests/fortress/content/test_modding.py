import pytest

from tests.fortress.kit import check_books, run
from zztpp.fortress import bodies
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.content.checks import DataProblem
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.content.merging import standard_text
from zztpp.fortress.tools.script import Script, starter
from zztpp.fortress.worldgen.creation import create_world
from zztpp.ui.fortress.picture.figures import glyph_of

ANT = """
[ant]
parts = [
  { name = "thorax", size = 30, does = ["breathe", "pump"] },
  { name = "head", on = "thorax", size = 12, does = ["see", "think"] },
  { name = "upper arm", on = "thorax", size = 6, pair = true, does = ["grasp"] },
  { name = "lower arm", on = "thorax", size = 6, pair = true, does = ["grasp"] },
  { name = "leg", on = "thorax", size = 8, pair = true, does = ["stand"] },
]
"""


def test_data_alone_makes_six_limbed_ant_folk_who_found_a_working_fortress():
    creatures = standard_text("creatures").replace("[dwarf]", "[antling]").replace('"dwarves"', '"ant-folk"')
    raws = read_raws(
        {"creatures": creatures.replace('"humanoid"', '"ant"', 1), "bodies": standard_text("bodies") + ANT}
    )
    game = Campaign(create_world(raws, 1, 33, 20))
    script = Script(starter(), game.world)
    fort = script.settle(game)
    run(fort, days=12, script=script)
    first = next(iter(fort.dwarves.values()))
    assert (len(bodies.working(first.parts, "grasp")), len(bodies.working(first.parts, "stand"))) == (4, 2)
    assert glyph_of(raws, first.species) == "a" and "7 ant-folk" in fort.log.entries[0].text
    assert list(fort.buildings.built("forge")) and any(
        name.endswith("barrel") for name in fort.colony.ledger.totals("made")
    )
    check_books(fort)


@pytest.mark.parametrize(
    ("table", "old", "new", "told"),
    [
        ("creatures", "size = 65", 'size = "big"', ["[dwarf]", "size"]),
        ("creatures", "size = 65", "sise = 65", ["[dwarf]", "sise"]),
        ("creatures", '"humanoid"', '"robot"', ["[dwarf]", 'bodies.toml has no "robot"']),
        ("creatures", "founders = true", "", ["founders"]),
        ("creatures", "[rabbit]", '["兎"]', ["code page 437"]),
        ("creatures", "[rabbit]", "[rabbit", ["line"]),
        ("bodies", 'on = "chest"', 'on = "foot"', ["[humanoid]", "heart"]),
        ("plants", 'colour = "green"', 'colour = "mauve"', ["[oak]", "mauve"]),
        ("materials", "obsidian =", "jet =", ["[obsidian]", "missing"]),
        ("recipes", 'takes = ["log"]', 'takes = ["plank"]', ["[bed]", "plank"]),
        ("languages", '"CVE CVE CVE CV"', '"CXV"', ["[dwarvish]", "C, V and E"]),
        ("tuning", '"iron anvil"', '"zinc anvil"', ["supplies", "zinc"]),
    ],
)
def test_a_mistake_is_told_by_file_entry_and_cause(table, old, new, told):
    with pytest.raises(DataProblem) as problem:
        read_raws({table: standard_text(table).replace(old, new, 1)})
    assert all(part in str(problem.value) for part in [f"{table}.toml", *told]), problem.value
