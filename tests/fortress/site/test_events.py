from dataclasses import dataclass

from tests.fortress.kit import goblin_cave, run, settled, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.events.journal import write_journal
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.history import event_kinds
from zztpp.fortress.site import thoughts
from zztpp.fortress.site.creatures.fighting import Blow, hurt
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MOST_ENTRIES, Log, LogEntry

SANG = thoughts.ThoughtKind("sang", "sang {}", 9)


@dataclass
class SongSung(Event):
    singer: Creature
    song: str

    def announcement(self, scene):
        return Announcement(f"{scene.name_of(self.singer)} sings {self.song}.", self.singer.cell)

    def thoughts(self, scene):
        yield self.singer, SANG(self.song)

    def write_legend(self, scene):
        scene.scribe.record(event_kinds.ARRIVE, scene.site, scene.figure_of(self.singer), motive="craft")


def test_a_new_kind_of_event_reaches_the_log_the_thoughts_the_journal_and_the_legends(monkeypatch):
    monkeypatch.setitem(thoughts.THOUGHTS, SANG.name, SANG)
    game, fort = settled()
    singer = next(iter(fort.dwarves.values()))
    number = post(fort, SongSung(singer, "a dirge", cause=1))
    write_journal(fort, fort.world.now)
    fort, text = twin(game).game, f"{fort.name_of(singer)} sings a dirge."
    assert fort.log.entries[-1] == LogEntry(
        text, fort.world.now, singer.cell, "news", number, "song sung", (singer.id,), 1, "people"
    )
    assert [thoughts.thought_text(t) for t in fort.dwarves[singer.id].settler.thoughts] == ["sang a dirge"]
    assert text in fort.items.of_kind("journal")[0].notes
    assert fort.world.history.events[-1].actor == singer.figure


def test_a_death_cites_its_blow_and_an_attack_its_warning():
    _, fort = settled()
    send_army(fort, goblin_cave(fort.world), None, 1, "raid")
    victim = next(iter(fort.dwarves.values()))
    hurt(
        fort,
        "a trap",
        victim,
        Blow("its blades", "edge", 1000),
        at=[p.name for p in victim.parts].index("head"),
    )
    run(fort, days=40, until=lambda: not fort.colony.armies)
    kinds = {entry.id: entry.kind for entry in fort.log.entries}
    causes = {(entry.kind, kinds[entry.cause]) for entry in fort.log.entries if entry.cause}
    assert {("died", "struck"), ("army arrived", "army set out")} <= causes


def test_the_same_thought_is_refreshed_and_one_about_something_else_adds_up():
    _, fort = settled()
    world, dwarf = fort.world, next(iter(fort.dwarves.values()))
    thoughts.remember(world, dwarf, SANG("a dirge"))
    world.now += 40 * DAY
    assert thoughts.mood(world, dwarf) == 5
    thoughts.remember(world, dwarf, SANG("a dirge"))
    assert thoughts.mood(world, dwarf) == 9
    thoughts.remember(world, dwarf, SANG("a jig"))
    assert thoughts.mood(world, dwarf) == 18


def test_a_full_log_gives_up_blows_before_news_and_still_tells_what_is_new():
    log = Log()
    log.add(LogEntry("news", 0, 0, "news"))
    for _ in range(MOST_ENTRIES + 5):
        log.add(LogEntry("blow", 0, 0, "detail"))
    assert (len(log.entries), log.entries[0].text) == (MOST_ENTRIES, "news")
    assert [entry.id for entry in log.after(log.last_id - 2)] == [log.last_id - 1, log.last_id]
