from tests.fortress.kit import settled, started
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.troubles import notice_troubles
from zztpp.fortress.colony.events.milestones import MASTERS_SKILL, recognise_masters


def test_each_first_is_told_once():
    fort = started().game
    firsts = [entry.text.split()[-1] for entry in fort.log.entries if entry.kind == "first goods"]
    assert len(firsts) == len(set(firsts)) >= 3
    assert sum(entry.kind == "first harvest" for entry in fort.log.entries) == 1


def test_mastery_is_news_only_when_it_is_earned_here():
    _, fort = settled()
    learner, expert, *_ = fort.dwarves.values()
    expert.learn("mining", MASTERS_SKILL)
    recognise_masters(fort)
    learner.learn("mining", MASTERS_SKILL)
    for _ in range(2):
        fort.world.now += 7 * DAY
        recognise_masters(fort)
    assert [entry.who for entry in fort.log.entries if entry.kind == "became master"] == [(learner.id,)]


def test_seven_parched_dwarves_are_one_alert():
    _, fort = settled()
    fort.world.now += 16 * DAY
    for dwarf in fort.dwarves.values():
        dwarf.needs_met = dict.fromkeys(dwarf.needs_met, fort.world.now) | {"thirst": 0}
        notice_troubles(fort, dwarf)
    assert [entry.text for entry in fort.log.entries if entry.level == "alert"] == ["7 dwarves are parched!"]
