import random

import pytest

from tests.fortress.kit import check_books, conjure, erect, give, goblin_cave, run, settled
from zztpp.fortress.calendar import MONTH, SEASON, YEAR
from zztpp.fortress.colony import trade
from zztpp.fortress.colony.neighbours import WAR_GOODWILL
from zztpp.fortress.colony.society.migrants import draw_migrants, migrants_drawn
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.colony.threats.pace import pressure
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Item


def market():
    game, fort = settled()
    erect(fort, "depot", 4, 4)
    fort.world.now += trade.KIN_MONTH * MONTH
    for creature in fort.dwarves.values():
        creature.needs_met["thirst"] = creature.needs_met["hunger"] = fort.world.now
    trade.send_caravans(fort)
    run(fort, days=3)
    caravan = trade.open_caravan(fort)
    return fort, caravan, game.world.history.groups[caravan.group]


def test_value_is_kind_times_material_times_quality():
    assert Item(1, "goblet", "silver", quality=2).value(settled()[1].raws) == 10 * 6 * 2


def test_the_news_of_a_caravan_names_what_it_brought_and_what_it_bought():
    fort, caravan, group = market()
    unpacked = trade.CaravanUnpacked(fort.creatures[caravan.merchant]).announcement(fort).text
    brought = {fort.raws.plural(item.kind) for item in trade.wares(fort, caravan)}
    assert unpacked.partition("have unpacked ")[2].partition(",")[0] in brought
    trade.barter(fort, caravan, conjure(fort, "goblet", "gold", 2), [])
    assert "bought 2 items (goblets)" in trade.CaravanLeaving(caravan, group).announcement(fort).text


def test_no_run_of_trades_makes_a_profit_from_the_caravans_own_goods():
    fort, caravan, _ = market()
    conjure(fort, "goblet", "gold", 3)
    dice, done = random.Random(1), 0

    def holdings():
        return sum(trade._worth(fort, caravan, item) for item in trade.for_sale(fort, caravan))

    for _ in range(400):
        before = holdings()
        ours, theirs = trade.for_sale(fort, caravan), trade.wares(fort, caravan)
        try:
            trade.barter(
                fort, caravan, dice.sample(ours, dice.randint(1, 2)), dice.sample(theirs, dice.randint(1, 2))
            )
        except Refused:
            assert holdings() == before
        else:
            done += 1
            assert holdings() < before
    assert done > 10
    check_books(fort)


def test_it_pays_more_for_what_it_lacks_and_less_for_each_further_one():
    fort, caravan, _ = market()
    goblets, [pick] = conjure(fort, "goblet", "copper", 5), conjure(fort, "pick", "copper")
    assert trade.offered(fort, caravan, goblets[:1]) == 30 and trade.offered(fort, caravan, [pick]) <= 30
    assert trade.offered(fort, caravan, goblets) < 5 * 30


def next_caravan_size(fort):
    run(fort, days=30)
    fort.world.now += YEAR - fort.world.now % YEAR + trade.KIN_MONTH * MONTH
    trade.send_caravans(fort)
    return sum(len(trade.wares(fort, caravan)) for caravan in fort.colony.caravans[:1])


def test_good_trade_enlarges_the_next_caravan():
    fort, caravan, _ = market()
    first = len(trade.wares(fort, caravan))
    trade.barter(fort, caravan, conjure(fort, "goblet", "gold", 4), [])
    assert next_caravan_size(fort) > first


def test_a_slain_guard_shrinks_it():
    fort, caravan, _ = market()
    first = len(trade.wares(fort, caravan))
    kill(fort, fort.creatures[caravan.party[1]], "blood loss")
    assert 0 < next_caravan_size(fort) < first


def slay_the_party(fort, caravan, killer):
    for number in list(caravan.party):
        fort.creatures[number].attacker = killer.id if killer else 0
        kill(fort, fort.creatures[number], "blood loss")
    trade.mind_caravans(fort)


def test_a_people_blames_the_goblins_who_kill_its_merchants_and_not_the_fortress():
    fort, caravan, group = market()
    cave = goblin_cave(fort.world)
    group.wars.pop(cave.owner, None)
    slay_the_party(fort, caravan, fort.creatures.spawn("goblin", "foe", fort.entrance, home=cave.id))
    assert WAR_GOODWILL < group.goodwill < 0 and cave.owner in group.wars
    assert all(event.kind != "feud" for event in fort.world.history.events)
    [blame] = [entry for entry in fort.log.entries if entry.kind == "killers blamed"]
    assert blame.cause and not any("caravan is leaving" in entry.text for entry in fort.log.entries)


def test_no_number_of_accidents_starts_a_war():
    fort, caravan, group = market()
    group.goodwill = WAR_GOODWILL + 1
    slay_the_party(fort, caravan, None)
    assert group.goodwill == WAR_GOODWILL + 1


@pytest.mark.parametrize("kin", [True, False])
def test_murder_by_a_dwarf_is_war_with_strangers_but_only_shame_among_kin(kin):
    fort, caravan, group = market()
    if not kin:
        history = fort.world.history
        home = next(s for s in history.sites if s.owner not in (None, group.id) and s.population > 9)
        group = history.groups[home.owner]
        trade.send_caravan(fort, group, home)
        caravan = fort.colony.caravans[-1]
    slay_the_party(fort, caravan, next(iter(fort.dwarves.values())))
    assert group.goodwill < 0 and (group.goodwill > WAR_GOODWILL) == kin


def test_robbery_starts_a_war():
    fort, caravan, _ = market()
    trade.rob(fort, caravan)
    check_books(fort)
    assert fort.world.history.events[-1].kind == "feud" and next_caravan_size(fort) == 0


def test_a_destroyed_people_sends_none():
    fort, _caravan, group = market()
    history = fort.world.history
    for site in [site for site in history.sites_of(group) if site is not fort.site]:
        site.population = 0
        for figure in history.residents(site):
            fort.scribe.perish(figure, site, "")
    run(fort, days=30)
    for site in history.sites_of(group):
        fort.scribe.ruin_if_empty(site, history.events[-1])
    assert next_caravan_size(fort) == 0


def test_a_script_can_trade():
    fort, _, _ = market()
    conjure(fort, "goblet", "gold")
    give(fort, "trade goblet for ale")
    assert fort.colony.ledger.totals("sold") == {"gold goblet": 1} and fort.colony.ledger.totals("brought")


def drawn_by(seed, goblets):
    _, fort = settled(seed)
    conjure(fort, "goblet", "gold", goblets)
    for _ in range(12):
        fort.world.now += SEASON
        draw_migrants(fort)
    return len(fort.dwarves), pressure(fort)


def test_a_rich_fortress_draws_more_migrants_and_larger_attacks_than_its_poor_twin():
    for seed in (1, 2, 3):
        (rich, siege), (poor, raid) = drawn_by(seed, 300), drawn_by(seed, 30)
        assert rich > poor > 7 and siege > raid


def test_however_rich_a_fortress_grows_slowly_enough_to_know_its_people():
    assert 28 <= drawn_by(1, 300)[0] <= 45


def test_deaths_deter_migrants():
    _, fort = settled()
    conjure(fort, "goblet", "gold", 30)
    fort.world.now += 4 * SEASON
    drawn = migrants_drawn(fort)
    kill(fort, next(iter(fort.dwarves.values())), "hunger")
    assert migrants_drawn(fort) == drawn - 1


def test_raiders_march_from_a_real_tribe_and_their_dead_are_gone_from_it():
    _, fort = settled()
    cave = goblin_cave(fort.world)
    before = cave.population
    send_army(fort, cave, None, 3, "raid")
    [army] = fort.colony.armies
    assert (army.route[0], army.route[-1]) == (fort.plot.square, cave.square)
    run(fort, days=40, until=lambda: fort.creatures.sides["foe"])
    for raider in list(fort.creatures.sides["foe"].values()):
        kill(fort, raider, "blood loss")
    assert cave.population == before - 3


def test_there_is_no_trade_without_a_caravan():
    with pytest.raises(Refused, match="No caravan"):
        trade.open_caravan(settled()[1])
