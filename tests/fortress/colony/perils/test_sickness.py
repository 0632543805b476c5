import pytest

from tests.fortress.colony.perils.scenes import HALL, bring, dig, goes_on_alike, hall, told, well
from tests.fortress.colony.society.scenes import newcomer, skip
from tests.fortress.kit import at, conjure, furnished, run
from zztpp.fortress.calendar import YEAR
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.neighbours import home_realm
from zztpp.fortress.colony.perils import plague
from zztpp.fortress.colony.perils.blight import find_blight, spread_blight
from zztpp.fortress.colony.perils.records import Case
from zztpp.fortress.colony.trade import send_caravan


def farm(fort, crop, left):
    cells = [at(fort, dx, dy, HALL) for dx in range(left, left + 3) for dy in range(-4, -1)]
    plot = fort.buildings.complete(fort.buildings.plan("farm", cells[0], cells))
    plot.state.crops = dict.fromkeys(cells, (crop, fort.world.now + YEAR))
    return plot


@pytest.mark.parametrize("crops", [1, 2])
def test_blight_spreads_from_its_first_tile_through_one_crop_and_spares_another(crops):
    game, fort = hall()
    other = next(name for name in fort.raws.of_family("crop") if name != "cavecap")
    first, second = farm(fort, "cavecap", 8), farm(fort, "cavecap" if crops == 1 else other, 13)
    assert find_blight(fort) and len(fort.colony.perils.blight.tiles) == 1
    assert "sow another" in told(fort, "blight found")[0].text and goes_on_alike(game, 0.1)
    assert "Blight: cavecap" in [alert.text for alert in standing_alerts(fort)]
    while fort.colony.perils.blight:
        skip(fort, 1)
        spread_blight(fort)
    assert (len(first.state.crops), len(second.state.crops)) == (0, 0 if crops == 1 else 9)
    assert told(fort, "blight ended")


def test_plague_is_rumoured_and_then_comes_with_a_caravan():
    game, fort = hall()
    bring(fort, "plague")
    assert "hospital" in told(fort, "plague rumoured")[0].text and not fort.colony.perils.plague
    realm = home_realm(fort)
    send_caravan(fort, realm, fort.world.history.sites_of(realm)[0])
    (first,) = told(fort, "plague broke out")
    assert "who met the caravan" in first.text and first.cause == told(fort, "caravan arrived")[0].id
    assert goes_on_alike(game)
    (alert,) = [alert for alert in standing_alerts(fort) if "plague" in alert.text]
    assert alert.advice == "They need a hospital and a well with water."
    assert fort.jobs.of_worker(fort.dwarves[first.who[0]]).kind == "lie sick"


def epidemic(*cares, seed=0):
    """Let a plague run its course among 14 in one hall. Return how many fell sick, and how many died."""
    _, fort = hall(seed)
    for _ in range(7):
        fort.creatures.move(newcomer(fort), fort.colony.meeting)
    for kind in ("ale", "meal"):
        conjure(fort, kind, "cavecap", 80, at(fort, 9, 4, HALL))
    for dwarf in fort.dwarves.values():
        orders.set_labour(fort, dwarf, "nursing", "nurses" in cares)
    if "hospital" in cares:
        dig(fort, [12], range(-9, -4))
        furnished(fort, "hospital", 11, -13, *["bed"] * 12, dz=HALL, size=4)
    if "well" in cares:
        well(fort, 16, 4)
    plague.break_out(fort, next(iter(fort.dwarves.values())), "who met the caravan", None)
    record = fort.colony.perils.plague
    run(fort, days=80, until=lambda: not fort.colony.perils.plague)
    return record.dead + len(record.recovered), record.dead


@pytest.mark.soak
def test_plague_kills_many_with_no_care_and_few_with_a_hospital_nurses_and_a_well():
    assert sum(epidemic(seed=seed)[1] for seed in range(3)) >= 12
    assert sum(epidemic("hospital", "nurses", "well", seed=seed)[1] for seed in range(3)) <= 1


def bad_days(care):
    """Count the bad days among many that one patient has, once it has taken to its bed."""
    _, fort = hall()
    patient = next(iter(fort.dwarves.values()))
    for dwarf in fort.dwarves.values():
        orders.set_labour(fort, dwarf, "nursing", care == "nurse")
    if care == "hospital":
        furnished(fort, "hospital", 14, -4, dz=HALL)
    if care == "well":
        well(fort, 16, 4)
    plague.break_out(fort, patient, "who met the caravan", None)
    run(fort, days=2.2)
    record, count = fort.colony.perils.plague, 0
    for _ in range(2000):
        case = Case(fort.world.now, None, True, nursed=record.cases[patient.id].nursed)
        plague._suffer_a_day(fort, record, patient, case)
        count += case.bad_days
    return count


@pytest.mark.parametrize("care", ["nurse", "hospital", "well"])
def test_each_kind_of_care_makes_bad_days_fewer(care):
    assert bad_days(care) < bad_days("") - 100


def test_it_passes_only_between_those_who_are_near():
    _, fort = hall()
    sick, near, far, *others = fort.dwarves.values()
    for dwarf, dx in ((sick, 8), (near, 9), (far, 16), *((one, 15) for one in others)):
        fort.creatures.move(dwarf, at(fort, dx, 0, HALL))
    plague.break_out(fort, sick, "who met the caravan", None)
    for _ in range(300):
        plague.pass_on_the_plague(fort)
    assert set(fort.colony.perils.plague.cases) == {sick.id, near.id}
