"""Rising in rank, with the privileges and the burdens of each."""

import pytest
from msgspec.structs import replace

from tests.fortress.colony.petitions.scenes import town
from tests.fortress.colony.plans.scenes import told
from tests.fortress.kit import check_books, conjure, furnished, give, twin
from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.neighbours import home_realm
from zztpp.fortress.colony.petitions.goods import give_up, treasure_to_hand
from zztpp.fortress.colony.ranks.dues import reckon_with_the_realm
from zztpp.fortress.colony.ranks.favours import ask_favour, bring_summoned_caravan
from zztpp.fortress.colony.ranks.nobles import attend_the_noble, noble_of
from zztpp.fortress.colony.ranks.requirements import ladder, rank_of, requirements
from zztpp.fortress.colony.ranks.rising import consider_rank
from zztpp.fortress.colony.threats.pace import is_at_peace, pressure_parts
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Item


def ranked(name):
    """A fortress that has risen to a rank, under a mod in which the ranks up to it take nothing."""
    game, fort = town()
    for lower, rank in ladder(fort)[1 : fort.raws.ranks[name].level + 1]:
        fort.raws.ranks[lower] = replace(rank, needs={}, builds={}, makes={})
        fort.world.now += MONTH
        consider_rank(fort)
    assert rank_of(fort)[0] == name
    return game, fort


def pass_days(fort, days):
    for _ in range(days):
        fort.world.now += DAY
        for chore in (reckon_with_the_realm, bring_summoned_caravan, attend_the_noble):
            chore(fort)


def test_a_fortress_rises_only_once_it_has_all_that_the_rank_takes_and_enters_the_legends():
    game, fort = town()
    fort.raws.ranks["town"] = replace(fort.raws.ranks["town"], needs={"dwarves": 14, "rooms": 2})
    consider_rank(fort)
    assert [need[:3] for need in requirements(fort, fort.raws.ranks["town"]) if not need.is_met] == [
        ("Kinds of room in use", 1, 2)
    ]
    assert (rank_of(fort)[0], pressure_parts(fort)["rank"]) == ("outpost", 0)
    furnished(fort, "temple", -6, 3)
    consider_rank(fort)
    fort = twin(game).game
    assert (rank_of(fort)[0], pressure_parts(fort)["rank"]) == ("town", 2)
    assert "raised to the rank of town" in plain(Narrator(fort.world).sentence(fort.world.history.events[-1]))


def test_all_that_the_games_ranks_ask_for_exists_and_is_not_there_from_the_start():
    _, fort = town()
    for _, rank in ladder(fort):
        assert len(requirements(fort, rank)) == len(rank.needs) + len(rank.builds) + len(rank.makes)
    assert not any(need.is_met for need in requirements(fort, fort.raws.ranks["barony"]))


def test_a_town_can_send_for_a_caravan_once_a_year():
    with pytest.raises(Refused, match="An outpost cannot"):
        ask_favour(town()[1], "caravan")
    _, fort = ranked("town")
    give(fort, "favour caravan")
    pass_days(fort, 7)
    assert len(fort.colony.caravans) == 1
    with pytest.raises(Refused, match="Not again before"):
        ask_favour(fort, "caravan")


def test_the_due_is_named_a_season_ahead_and_takes_treasure():
    _, fort = ranked("town")
    wealth = fort.colony.wealth
    pass_days(fort, 335)
    owed = fort.colony.standing.owed
    assert (bool(told(fort, "due named")), fort.colony.wealth) == (True, wealth)
    pass_days(fort, 1)
    assert 0 < owed <= wealth - fort.colony.wealth
    check_books(fort)


def test_arrears_cost_goodwill_and_favours_until_they_are_paid():
    _, fort = ranked("town")
    pass_days(fort, 300)
    give_up(fort, treasure_to_hand(fort), "lost")
    goodwill = home_realm(fort).goodwill
    pass_days(fort, 40)
    assert home_realm(fort).goodwill < goodwill
    with pytest.raises(Refused, match="arrears"):
        ask_favour(fort, "caravan")
    conjure(fort, "goblet", "gold", 3)
    pass_days(fort, 1)
    ask_favour(fort, "caravan")


def test_a_barony_calls_armed_veterans():
    game, fort = ranked("barony")
    give(fort, "favour veterans")
    veterans = [dwarf for dwarf in fort.dwarves.values() if dwarf.settler.drafted]
    assert [(dwarf.skill("fighting"), len(dwarf.carried) > 1) for dwarf in veterans] == [(7, True)] * 2
    check_books(twin(game).game)


def test_a_baron_does_no_work_and_punishes_someone_for_want_of_a_grand_room():
    game, fort = ranked("barony")
    pass_days(fort, 20)
    assert not noble_of(fort).settler.labours
    assert "demands a grand private bedroom" in told(fort, "noble demanded")[0].text
    fort = twin(game).game
    pass_days(fort, 80)
    assert fort.colony.sentences
    with pytest.raises(Refused, match="demand was missed"):
        ask_favour(fort, "veterans")


def test_a_baron_takes_a_grand_room_and_has_an_heir():
    _, fort = ranked("barony")
    pass_days(fort, 20)
    room = furnished(fort, "bedroom", -6, 3, "statue")
    fort.buildings.at[room.cells[1]].pieces = [Item(fort.ids.new(), "statue", "gold")]
    pass_days(fort, 1)
    baron = noble_of(fort)
    assert (room.owner, len(told(fort, "noble satisfied"))) == (baron.id, 1)
    kill(fort, baron, "gout")
    pass_days(fort, 1)
    assert noble_of(fort) not in (None, baron)


def test_a_capital_is_paid_tribute_and_can_have_the_realm_keep_the_peace():
    _, fort = ranked("capital")
    give(fort, "favour peace")
    assert is_at_peace(fort)
    wealth = fort.colony.wealth
    pass_days(fort, 336)
    assert fort.colony.wealth > wealth
    assert not told(fort, "due named")
    check_books(fort)
