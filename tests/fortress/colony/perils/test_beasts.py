import pytest

from tests.fortress.colony.perils.scenes import bring, built, goes_on_alike, hall, hold, run_until_told, told
from tests.fortress.kit import at, campaign, run
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.livestock.fences import walk_the_fences
from zztpp.fortress.colony.livestock.herds import new_animal
from zztpp.fortress.colony.perils.beasts import _nearest_predator, leave_tracks
from zztpp.fortress.colony.threats.table import standing_omens
from zztpp.fortress.site.creatures.healing import needs_rest
from zztpp.fortress.site.map.landscape import Plot


def with_a_sheep():
    game, fort = hall()
    sheep = hold(fort, new_animal(fort, "sheep", at(fort, 5, 6)), at(fort, 5, 6))
    return game, fort, sheep


def test_tracks_and_then_a_kill_come_days_before_the_beasts_and_name_the_answers():
    _, fort = hall()
    bring(fort, "beasts")
    (tracks,), (kill,), (came,) = (told(fort, kind) for kind in ("tracks found", "kill found", "beasts came"))
    assert "Fences, dogs and hunters" in tracks.text
    assert tracks.moment < kill.moment < came.moment and came.moment - tracks.moment >= 7 * DAY
    assert (came.cause, kill.cause) == (kill.id, tracks.id)
    assert [omen.threat for omen in standing_omens(fort)] == ["beasts"]
    assert any("hunting" in alert.text for alert in standing_alerts(fort))


def test_beasts_take_livestock_on_open_ground_and_leave_once_fed():
    game, fort, sheep = with_a_sheep()
    bring(fort, "beasts")
    assert goes_on_alike(game, 0.2)
    assert "eaten" in run_until_told(fort, "beasts left").text
    assert sheep.id not in fort.creatures and told(fort, "livestock taken")


@pytest.mark.parametrize("company", [0, 1])
def test_beasts_maul_a_lone_worker_but_not_two_together(company):
    _, fort = hall()
    bring(fort, "beasts")
    worker, *_ = [
        hold(fort, one, at(fort, 8, 6 + n))
        for n, one in enumerate(list(fort.dwarves.values())[: 1 + company])
    ]
    run(fort, days=3, until=lambda: worker.attacker)
    assert bool(worker.attacker) != bool(company)


def test_a_fence_keeps_them_out_and_they_remember_it():
    _, fort, sheep = with_a_sheep()
    for dx in range(3, 8):
        for dy in range(4, 9):
            if dx in (3, 7) or dy in (4, 8):
                built(fort, "fence", dx, dy, 0)
    walk_the_fences(fort)
    bring(fort, "beasts")
    assert "no way in" in run_until_told(fort, "beasts left").text
    assert sheep.id in fort.creatures and not needs_rest(sheep)
    leave_tracks(fort)
    assert "shut out before" in told(fort, "tracks found")[-1].text


@pytest.mark.parametrize("answer", ["dog", "hunter"])
def test_a_dog_or_a_hunter_drives_them_off_and_more_come_next_time(answer):
    _, fort, sheep = with_a_sheep()
    guardian = new_animal(fort, "dog", sheep.cell) if answer == "dog" else next(iter(fort.dwarves.values()))
    if answer == "hunter":
        orders.set_labour(fort, guardian, "hunting", True)
    bring(fort, "beasts")
    hold(fort, guardian, at(fort, 6, 6))
    first = len(fort.colony.perils.pack.members)
    assert "driven off" in run_until_told(fort, "beasts left").text
    assert sheep.id in fort.creatures
    leave_tracks(fort)
    assert fort.colony.perils.coming[0].count == first + 1


def test_every_biome_has_a_real_predator_within_reach():
    _, fort = hall()
    fort.world.land = land = campaign().world.land
    for square in {land.biome(square): square for square in range(land.size**2)}.values():
        fort.plot = Plot(square, 1, 1, 1, 1, 16)
        species, home = _nearest_predator(fort, 200)
        assert land.region(home).populations[species] > 0
