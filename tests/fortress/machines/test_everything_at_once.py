import random

import pytest

from tests.fortress.kit import at, check_books, run, twin
from tests.fortress.machines.yard import pit, put_up, told, yard
from zztpp.editor.check import check_world
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.signals import can_be_switched, switch, triggers
from zztpp.fortress.site.map.terrain import FULL, STAIR
from zztpp.fortress.tools.zzt_export.export import export_zzt

KINDS = [
    "drawbridge",
    "hatch",
    "grate",
    "plate",
    "lever",
    "cage trap",
    "weapon trap",
    "pump",
    "water wheel",
    "axle",
]


def meddle(fort, dice):
    x, y = dice.randint(1, 7), dice.randint(1, 7)
    building = fort.buildings.at.get(at(fort, x, y))
    if not building:
        kind = dice.choice(KINDS)
        pieces = [(takes.split("|")[0], "iron") for takes in fort.raws.buildings[kind].takes]
        put_up(fort, kind, (x, y), (x + 1, y) if kind == "drawbridge" else None, pieces)
    elif dice.random() < 0.2:
        demolish(fort, building)
    elif can_be_switched(fort, building):
        switch(fort, building, dice.random() < 0.6)
        for trigger in triggers(fort)[:2]:
            trigger.state.links = list({*trigger.state.links, building.id})


@pytest.mark.parametrize("seed", [1, 2])
def test_any_jumble_of_machines_under_a_raid_is_saved_described_and_exported(seed):
    (game, fort), dice = yard(), random.Random(seed)
    for y in range(1, 8):
        pit(fort, 4, y, fluid=FULL if y > 3 else 0)
    for level in (0, -1):
        fort.reshape(at(fort, 7, 2, level), STAIR)
    for turn in range(150):
        try:
            meddle(fort, dice)
        except Refused:
            continue
        if turn % 50 == 40:
            fort.creatures.spawn("goblin", "foe", at(fort, 8, 8), errand="raid")
        run(fort, 10)
    assert len({told(fort, building).split(" (")[0] for building in fort.buildings.values()}) > 5
    check_books(fort)
    copy = twin(game)
    for each in (game, copy):
        run(each.game, 300)
    assert state_hash(copy) == state_hash(game)
    assert check_world(export_zzt(fort, "RUIN")[0]) == []
