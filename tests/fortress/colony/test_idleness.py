from tests.fortress.kit import settled
from zztpp.fortress.bodies import State
from zztpp.fortress.colony.work.idleness import why_idle


def test_whatever_keeps_a_dwarf_from_work_is_named():
    _, fort = settled()
    free, handless, barred, soldier, *_ = fort.dwarves.values()
    for part in handless.parts:
        if "grasp" in part.does:
            part.state = State.MISSING
    barred.settler.labours, soldier.settler.drafted = [], True
    reasons = [why_idle(fort, dwarf) for dwarf in (free, handless, barred, soldier)]
    assert reasons == ["idle", "no hand to work with", "no labours allowed", "on guard"]
    fort.colony.alarm = True
    assert why_idle(fort, free) == "kept in by the alarm"
