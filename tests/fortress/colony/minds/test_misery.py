import pytest

from tests.fortress.colony.minds.scenes import burden, pass_weeks, plain, state, told
from tests.fortress.kit import check_books, conjure, give, run, settled, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.abandonment import fall
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.minds import breakdowns, madness
from zztpp.fortress.colony.minds.conduct import set_state
from zztpp.fortress.colony.minds.leaving import begin_leaving
from zztpp.fortress.colony.society.relations import FRIEND, SPOUSE, relate
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.mind import STATES, Stage
from zztpp.fortress.site.thoughts import THOUGHTS, mood, remember


def test_each_stage_is_announced_in_turn_with_its_cause_and_what_would_help():
    _, fort = settled()
    dwarf, spouse, *_ = plain(fort)
    relate(fort, dwarf, spouse, SPOUSE)
    kill(fort, spouse, "thirst")
    stages = []
    for _ in range(3):
        pass_weeks(fort, 1, -40, [dwarf])
        stages.append(dwarf.settler.mind.stage)
    assert stages == [Stage.UNHAPPY, Stage.SHIRKING, Stage.BREAKDOWN]
    for kind in ("became unhappy", "began shirking", "broke down"):
        [entry] = [entry for entry in told(fort, kind) if dwarf.id in entry.who]
        assert fort.name_of(spouse) in entry.text and THOUGHTS["no bed"].remedy in entry.text
        assert entry.cause == fort.people[spouse.id].parting
    [alert] = [alert for alert in standing_alerts(fort) if alert.text.endswith(" is breaking down")]
    assert "What would help" in alert.advice


def test_grief_shows_within_a_day():
    _, fort = settled()
    dwarf, spouse, *_ = plain(fort)
    relate(fort, dwarf, spouse, SPOUSE)
    run(fort, days=1)
    kill(fort, spouse, "thirst")
    run(fort, days=1)
    assert state(dwarf) == "unhappy"


def test_every_bad_thought_says_what_would_help():
    assert [kind.name for kind in THOUGHTS.values() if kind.worth < 0 and not kind.remedy] == []


def test_any_number_of_thoughts_of_one_kind_weigh_no_more_than_two():
    _, fort = settled()
    dwarf, *_ = plain(fort)
    dwarf.settler.thoughts.clear()
    for number in range(30):
        remember(fort.world, dwarf, THOUGHTS["beaten"](str(number)))
    assert mood(fort.world, dwarf) == 2 * THOUGHTS["beaten"].worth


def test_many_who_sink_together_share_one_line():
    _, fort = settled()
    plain(fort)
    pass_weeks(fort, 3, -70)
    for kind in ("became unhappy", "began shirking", "broke down"):
        [entry] = told(fort, kind)
        assert len(entry.who) == 7
    assert told(fort, "became unhappy")[0].text.startswith("7 dwarves are unhappy. ")


@pytest.mark.parametrize(
    ("trait", "kind"), [("brawler", "tantrum"), ("gloomy", "despair"), ("loner", "wandering")]
)
def test_traits_choose_the_breakdown(trait, kind):
    _, fort = settled()
    dwarves = plain(fort)
    for person in fort.people.values():
        person.traits = [trait]
    pass_weeks(fort, 3, -70)
    assert {state(dwarf) for dwarf in dwarves} == {kind}


def test_a_shirker_does_much_less_work_than_its_twin():
    def felled(how):
        _, fort = settled()
        for dwarf in plain(fort):
            set_state(fort, dwarf, how)
        give(fort, "fell -20 -20 0 to 20 20 0")
        run(fort, days=2)
        return fort.colony.felled

    assert felled("shirking") < 0.7 * felled("well")


@pytest.mark.parametrize("how", [name for name, facts in STATES.items() if facts.stage >= Stage.BREAKDOWN])
def test_those_who_are_beyond_reach_do_no_work_and_go_on_alike_after_a_save(how):
    game, fort = settled()
    for dwarf in plain(fort)[:4]:
        set_state(fort, dwarf, how, days=5)
        dwarf.settler.labours = ["felling"]
    for dwarf in list(fort.dwarves.values())[4:]:
        dwarf.settler.labours = []
    give(fort, "fell -20 -20 0 to 20 20 0")
    run(fort, ticks=300)
    other = twin(game).game
    for one in (fort, other):
        run(one, days=1)
    assert fort.colony.felled == 0 and fort.dice.seed == other.dice.seed
    check_books(fort)


def test_a_tantrum_breaks_things_and_is_summed_up_in_one_line_at_its_end():
    _, fort = settled()
    dwarf, *_ = plain(fort)
    conjure(fort, "goblet", "gold", 5)
    set_state(fort, dwarf, "tantrum", days=4)
    run(fort, days=5)
    assert {entry.level for entry in told(fort, "smashed") + told(fort, "lashed out")} == {"detail"}
    [end] = told(fort, "came through")
    assert "having smashed" in end.text and fort.colony.ledger.totals("lost")


def test_a_soldier_holds_down_the_berserk():
    _, fort = settled()
    dwarf, soldier, *_ = plain(fort)
    set_state(fort, dwarf, "berserk", days=5)
    run(fort, days=1)
    assert state(dwarf) == "berserk" and told(fort, "lashed out")
    soldier = next(one for one in fort.dwarves.values() if one is not dwarf and not one.pain)
    soldier.settler.drafted = True
    run(fort, days=1)
    assert state(dwarf) == "raving" and soldier.id in told(fort, "held down")[0].who


def test_one_who_leaves_walks_off_the_map_and_lives_on_elsewhere():
    _, fort = settled()
    dwarf, *_ = plain(fort)
    begin_leaving(fort, dwarf, None)
    run(fort, days=2)
    figure = fort.figure_of(dwarf)
    assert dwarf.id not in fort.dwarves and figure.death is None and figure.home != fort.site_id


def test_friends_in_good_heart_bring_more_back_from_madness():
    def sane(befriended):
        _, fort = settled()
        dwarf, *others = plain(fort)
        for other in others[: 3 * befriended]:
            relate(fort, dwarf, other, FRIEND)
        for _ in range(40):
            dwarf.settler.mind.has_been_mad = False
            set_state(fort, dwarf, "raving")
            fort.world.now += 2 * DAY
            madness.end_madness(fort, dwarf)
        return len(told(fort, "became sane"))

    assert sane(True) > 2 * sane(False) > 0


def test_misery_that_nobody_relieves_ends_in_every_way_and_in_few_lines():
    endings = set()
    for seed in range(6):
        _, fort = settled()
        plain(fort)
        fort.dice.seed, start = seed, fort.log.last_id
        pass_weeks(fort, 40, -90)
        assert not fort.dwarves
        news = [entry for entry in fort.log.after(start) if entry.level != "detail"]
        assert len(news) < 50
        endings |= {entry.kind for entry in news}
    assert {"came through", "walked out", "went mad", "died", "wandered off"} <= endings


def test_removing_the_causes_ends_even_a_last_breakdown_in_recovery():
    _, fort = settled()
    dwarves = plain(fort)
    for dwarf in dwarves:
        dwarf.settler.mind.breakdowns = len(breakdowns.RECOVERY_CHANCES)
    pass_weeks(fort, 4, -90)
    assert all(dwarf.settler.mind.stage is Stage.BREAKDOWN for dwarf in dwarves)
    pass_weeks(fort, 2, 15)
    assert [state(dwarf) for dwarf in fort.dwarves.values()] == ["well"] * 7


def test_a_fortress_that_everyone_has_left_is_not_said_to_have_died():
    _, fort = settled()
    for dwarf in plain(fort):
        begin_leaving(fort, dwarf, None)
    pass_weeks(fort, 1)
    assert fall(fort) == "Its last dwarf left."


def test_nobody_shirks_for_ever():
    _, fort = settled()
    dwarf, *_ = plain(fort)
    pass_weeks(fort, 30, -33, [dwarf])
    assert dwarf.id not in fort.dwarves or state(dwarf) == "unhappy"


def test_a_great_sorrow_is_not_drowned_by_comforts():
    _, fort = settled()
    dwarf, *_ = plain(fort)
    dwarf.settler.thoughts.clear()
    burden(fort, dwarf, 80, "good meal")
    burden(fort, dwarf, -10)
    assert mood(fort.world, dwarf) == 45
    burden(fort, dwarf, -60)
    assert mood(fort.world, dwarf) <= fort.raws.tuning.shirking_mood
