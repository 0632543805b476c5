import random

import pytest

from tests.fortress.kit import (
    at,
    campaign,
    check_books,
    conjure,
    erect,
    give,
    goblin_cave,
    run,
    settled,
    started,
    twin,
)
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.job_records import PostedJob
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.supplies import may_do
from zztpp.fortress.colony.work.table import MARKINGS, labour_of
from zztpp.fortress.colony.workshops import lacking
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.map.terrain import FLOOR, OPEN_GATE, OUTSIDE
from zztpp.fortress.tools.script import Script, starter


def news(fort):
    return " ".join(report.text for report in fort.log.entries)


def test_a_run_saved_at_5000_ticks_goes_on_as_an_unbroken_one():
    game = campaign()
    run(Script(starter(), game.world).settle(game), 5000, script=Script(starter(), game.world))
    halfway, reloaded = state_hash(game), twin(game)
    assert state_hash(reloaded) == halfway
    for each in (game, reloaded):
        run(each.game, 5000, script=Script(starter(), each.world))
    assert state_hash(reloaded) == state_hash(game) != halfway


def test_ore_in_the_rock_becomes_a_silver_goblet_in_a_stockpile_by_orders_alone():
    fort = started().game
    goblets = [item for item in fort.stock["goblet"].values() if item.material == "silver" and item.cell]
    assert any("treasure" in fort.buildings.at[goblet.cell].state.accepts for goblet in goblets)
    assert goblets[0].maker and goblets[0].made > fort.world.now - 58 * DAY
    check_books(fort)


def test_nobody_idles_for_a_day_beside_a_job_that_it_may_and_can_do():
    game = campaign()
    script = Script(starter(), game.world)
    fort, idle = script.settle(game), {}
    for _ in range(15 * 4):
        run(fort, DAY // 4, script=script)
        check_books(fort)
        ready = [
            job
            for job in list(fort.jobs.values())[:60]
            if isinstance(job, PostedJob) and not job.worker and not why_stalled(fort, job)
        ]
        for creature in fort.dwarves.values():
            could = any(may_do(creature, labour_of(job)) for job in ready)
            idle[creature.id] = idle.get(creature.id, 0) + 1 if could and not creature.settler.job else 0
            assert idle[creature.id] < 4


def parch(fort):
    for ale in list(fort.stock["ale"].values()):
        fort.items.destroy(ale)


def test_with_no_orders_and_no_water_all_die_of_thirst():
    game, fort = settled()
    fort.ground.planes.fluid[:] = 0
    parch(fort)
    run(fort, days=36)
    assert len(fort.dwarves) == 7
    run(fort, days=7)
    deaths = [report.text for report in fort.log.entries if "has died" in report.text]
    assert game.is_over and len(deaths) == 7 and all("of thirst." in text for text in deaths)


@pytest.mark.parametrize("salty", [False, True])
def test_water_keeps_them_alive_unless_it_is_salt(salty):
    _, fort = settled()
    parch(fort)
    fort.salty = salty
    for cell in (at(fort, 4, 0, -1), at(fort, 4, 0), at(fort, 3, 0)):
        fort.reshape(cell, FLOOR)
    fort.reshape(at(fort, 4, 0), 0)
    fort.ground.fill(at(fort, 4, 0, -1), 7, "poured")
    for creature in fort.dwarves.values():
        creature.needs_met["thirst"] -= 35 * DAY
    run(fort, days=8)
    assert len(fort.dwarves) == (0 if salty else 7)


def test_the_dead_are_buried():
    _, fort = settled()
    coffin, first = erect(fort, "coffin", 5, 5), next(iter(fort.dwarves.values()))
    kill(fort, first, "hunger")
    run(fort, days=3)
    assert coffin.label == fort.name_of(first) and not fort.items.free["corpse"]


def test_orders_make_a_number_or_keep_a_stock_and_say_what_they_lack():
    _, fort = settled()
    give(fort, "make 2 bed\nkeep 2 barrel\nmake 1 silver goblet")
    assert [lacking(fort, order) for order in fort.colony.orders] == ["needs a carpenter"] * 2 + [
        "needs a forge"
    ]
    erect(fort, "carpenter", 5, 5)
    erect(fort, "forge", -5, 5)
    run(fort, days=3)
    fort.items.destroy(next(iter(fort.stock["barrel"].values())))
    run(fort, days=2)
    assert fort.colony.ledger.totals("made") == {"oak barrel": 3, "oak bed": 2}
    assert [lacking(fort, order) for order in fort.colony.orders] == ["", "needs a smelter, for silver bar"]


def test_a_link_costs_a_mechanism_and_someone_walks_to_the_lever():
    _, fort = settled()
    for cell in orders.box(fort, *(fort.ground.place_of(at(fort, d, d)) for d in (0, 6))):
        fort.reshape(cell, FLOOR)
    conjure(fort, "mechanism", "granite", 2)
    conjure(fort, "floodgate", "granite", 2)
    give(fort, "build lever 3 3 0\nbuild floodgate 5 1 0\nbuild floodgate 5 3 0")
    run(fort, days=1)
    give(fort, "link 3 3 0 5 1 0\nlink 3 3 0 5 3 0")
    run(fort, days=1)
    assert [why for job in fort.jobs.values() if (why := why_stalled(fort, job))] == ["needs mechanism"]
    give(fort, "pull 3 3 0")
    run(fort, 400)
    assert (
        sum(fort.ground.elements[gate.cell] == OPEN_GATE for gate in fort.buildings.built("floodgate")) == 1
    )


def test_the_drafted_arm_train_and_fight_while_the_alarm_calls_the_rest_indoors():
    _, fort = settled()
    give(fort, "stair 0 0 0 to 0 0 -1\nmine 1 0 -1 to 9 0 -1")
    for kind in ("sword", "mail", "helm"):
        conjure(fort, kind, "iron", 2)
    give(fort, "draft 6 on\ndraft 7 on")
    run(fort, days=6)
    *others, guard, _ = fort.dwarves.values()
    assert {item.kind for item in fort.items.carried_by(guard)} == {"sword", "mail", "helm"} and guard.skill(
        "fighting"
    ) >= 1
    give(fort, "alarm on\nattack")
    run(fort, 600)
    assert not any(fort.ground.marks[creature.cell] & OUTSIDE for creature in others)
    fort.creatures.spawn("goblin", "foe", edge_cell(fort, fort.entrance))
    run(fort, days=2)
    assert not fort.creatures.sides["foe"] and len(fort.dwarves) == 7


def test_a_flood_in_the_halls_is_announced():
    _, fort = settled()
    give(fort, "stair 0 0 0 to 0 0 -1\nmine 1 0 -1 to 3 0 -1")
    run(fort, days=1)
    for _ in range(300):  # It comes in at the far end, and drains away at the stair.
        fort.ground.fill(at(fort, 3, 0, -1), 7, "poured")
        fort.ground.fill(at(fort, 0, 0, -1), 0, "poured")
        run(fort, 1)
    assert [(r.level, bool(r.cell)) for r in fort.log.entries if "flooding" in r.text] == [("alert", True)]


@pytest.mark.parametrize("seed", [1, 2, *(pytest.param(n, marks=pytest.mark.soak) for n in range(3, 15))])
def test_any_orders_amid_floods_and_raids_keep_the_books_and_the_save_whole(seed):
    game, dice = started(20), random.Random(seed)
    fort = game.game
    home = goblin_cave(fort.world)

    def place():
        return f"{dice.randint(-3, 24)} {dice.randint(-7, 7)} {dice.choice([0, -1, -4, -4, -4])}"

    for kind in ("mechanism", "floodgate", "door", "coffin", "trap", "sword"):
        conjure(fort, kind, "iron", 5)
    verbs = [*sorted(MARKINGS), "cancel", "remove", "pull", "lock", "meet", "post"]
    for turn in range(80):
        text = dice.choice(
            [
                f"{dice.choice(verbs)} {place()}",
                f"build {dice.choice(list(fort.raws.buildings))} {place()}",
                f"make 2 {dice.choice(list(fort.raws.recipes))}",
                f"draft {dice.randint(1, 7)} {dice.choice(['on', 'off'])}",
                f"alarm {dice.choice(['on', 'off', 'off'])}",
            ]
        )
        Script(text, fort.world).apply(fort, id)
        if (
            not turn % 9
            and (cell := at(fort, dice.randint(7, 21), dice.randint(-6, 6), -4))
            and fort.ground.components[cell]
        ):
            fort.ground.fill(cell, dice.choice([7, 7, 15]), "poured")
        if turn == 30:
            send_army(fort, home, None, 4, "raid")
        run(fort, 300)
        check_books(fort)
        if not turn % 20 and fort.dwarves:
            copy = twin(game)
            for each in (game, copy):
                run(each.game, 600)
            assert state_hash(copy) == state_hash(game)
    game.end_game()
    twin(game).reclaim(fort.site_id)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("dance", "line 1: 'dance' is not an order"),
        ("\n\nmine 1 2", "line 3: a number"),
        ("make 3 zinc goblet", "not a material"),
        ("attack now", "more than"),
        ("every 0 attack", "from 1 to"),
        ("mine --1 0 0", "a number from -9,999 to 9,999 is needed, not '--1'"),
        ("keep 2 barrel please", "'please' is more than"),
        ("trade goblet for log now", "'now' is more than"),
        ("nickname 1 O'Brien", "a quote is not closed"),
        ("make 3 beds", "'beds' is not a recipe; the nearest: (bed|beads), "),
        ("make 3 zzzz", r"'zzzz' is not a recipe \(bed, barrel"),
    ],
)
def test_a_mistake_in_a_script_names_its_line(text, told):
    with pytest.raises(Refused, match=told):
        Script(text, campaign().world)


def test_at_and_every_come_in_either_order():
    for text in ("at 2 every 5 attack", "every 5 at 2 attack"):
        (line,) = Script(text, campaign().world).lines
        assert (line.at, line.every) == (2, 5)


def test_any_sort_of_space_parts_the_words_of_a_script():
    world = campaign().world
    assert Script("keep\xa02\u2003bed", world).digest == Script("keep 2 bed", world).digest
