from tests.fortress.kit import settled
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.site.creatures.lifecycle import kill


def told(fort, event):
    return plain(Narrator(fort.world).sentence(event, dated=False))


def made_because_of(fort, cause):
    maker = fort.figure_of(next(iter(fort.dwarves.values())))
    fort.scribe.new_treasure(maker, fort.site, "bed", "oak", cause)
    return told(fort, fort.world.history.events[-1])


def test_a_treasure_is_made_in_memory_only_of_the_dead():
    _, fort = settled()
    assert "memory" not in made_because_of(fort, fort.colony.founding)
    *_, friend = fort.dwarves.values()
    kill(fort, friend, "thirst")
    sentence = made_because_of(fort, fort.figure_of(friend).death)
    assert sentence.startswith(f"In memory of {fort.world.say(friend.name)}, ")


def test_it_is_the_attack_on_a_site_that_is_avenged_since_the_site_may_still_stand():
    _, fort = settled()
    one, other = fort.world.history.figures[:2]
    for kind in (event_kinds.RAID, event_kinds.REPULSE, event_kinds.SIEGE):
        attack = fort.scribe.record(kind, fort.site, one)
        revenge = fort.scribe.record(event_kinds.WAR, fort.site, other, motive="revenge", cause=attack)
        assert told(fort, revenge).startswith("To avenge the attack on ")


def test_those_who_found_a_site_are_called_by_their_race():
    _, fort = settled()
    history = fort.world.history
    assert " led 7 dwarves " in told(fort, history.events[fort.colony.founding])
    assert not any("settler" in told(fort, event) for event in history.events)
