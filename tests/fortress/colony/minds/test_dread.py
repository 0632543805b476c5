from tests.fortress.kit import erect, run, settled
from zztpp.fortress.site.creatures.lifecycle import kill


def haunted(fort):
    return [any(one.kind == "haunted" for one in dwarf.settler.thoughts) for dwarf in fort.dwarves.values()]


def test_the_dread_of_the_unburied_lifts_with_the_last_burial_and_no_sooner():
    _, fort = settled()
    for dwarf in list(fort.dwarves.values())[:2]:
        kill(fort, dwarf, "blood loss")
    run(fort, days=14, until=lambda: all(haunted(fort)))
    first = erect(fort, "coffin", 2, 3)
    run(fort, days=5, until=lambda: first.label)
    assert first.label and all(haunted(fort))
    second = erect(fort, "coffin", 3, 3)
    run(fort, days=5, until=lambda: second.label)
    assert second.label and not any(haunted(fort))
