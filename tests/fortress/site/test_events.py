from dataclasses import dataclass

from tests.fortress.kit import goblin_cave, run, settled, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.events.journal import write_journal
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.history import event_kinds
from zztpp.fortress.site import thoughts
from zztpp.fortress.site.creatures.fighting import Blow, hurt
from zztpp.fortress.site.entities import Creature, Thought
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import NOTABLE, RECENT_ENTRIES, LogEntry
from zztpp.fortress.site.people import Tie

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
        text, fort.world.now, singer.cell, "news", number, "song sung", (singer.id,), 1, "people", NOTABLE
    )
    assert [thoughts.thought_text(t) for t in fort.dwarves[singer.id].settler.thoughts] == ["sang a dirge"]
    assert "a dirge." in fort.items.of_kind("journal")[0].notes[1]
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
    causes = {(entry.kind, kinds[entry.cause]) for entry in fort.log.entries if entry.cause in kinds}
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
    assert thoughts.mood(world, dwarf) == 14  # The second of a kind counts half.


@dataclass
class Sneezed(Event):
    dwarf: Creature

    def announcement(self, scene):
        return Announcement(f"{scene.name_of(self.dwarf)} sneezes.")

    def together(self, scene):
        return "{who} sneeze."


@dataclass
class Dripped(Event):
    drop: int

    def announcement(self, scene):
        return Announcement(f"Drop {self.drop} falls.", level="detail")


def test_repeats_within_a_day_merge_and_go_on_merging_after_a_save():
    game, fort = settled()
    first, second, *others = fort.dwarves.values()
    number = post(fort, Sneezed(first))
    assert post(fort, Sneezed(first)) == number
    assert fort.log.get(number).text == f"{fort.name_of(first)} sneezes."
    post(fort, Sneezed(second))
    assert fort.log.get(number).text == f"{fort.name_of(first)} and {fort.name_of(second)} sneeze."
    fort = twin(game).game
    assert {post(fort, Sneezed(dwarf)) for dwarf in others} == {number}
    assert fort.log.get(number).text == "7 dwarves sneeze."
    assert fort.log.about(others[-1].id)[-1].id == number
    fort.world.now += DAY
    assert post(fort, Sneezed(first)) > number


def test_a_sentence_is_logged_once_a_day():
    _, fort = settled()
    number = post(fort, Dripped(1))
    fort.world.now += DAY - 1
    assert post(fort, Dripped(1)) == number and fort.log.get(number).times == 2
    fort.world.now += 1
    assert post(fort, Dripped(1)) > number


def test_the_log_forgets_only_old_details_that_nothing_cites():
    _, fort = settled()
    one, other, *_ = fort.dwarves.values()
    uncited, root, of_thought, of_tie = (post(fort, Dripped(drop)) for drop in range(4))
    of_news = post(fort, Dripped(4, cause=root))
    news = post(fort, Sneezed(one, cause=of_news))
    one.settler.thoughts.append(Thought("sang", "", 1, 0, of_thought))
    fort.people[one.id].ties[other.id] = Tie(cause=of_tie)
    for drop in range(3 * RECENT_ENTRIES):
        post(fort, Dripped(10 + drop))
    assert all(fort.log.get(number) for number in (1, root, of_thought, of_tie, of_news, news))
    assert not fort.log.get(uncited) and len(fort.log.entries) < 2 * RECENT_ENTRIES
    assert [entry.id for entry in fort.log.after(fort.log.last_id - 1)] == [fort.log.last_id]
    assert fort.log.get(post(fort, Dripped(-1, cause=uncited))).cause is None


@dataclass
class AlarmRaised(Event):
    quiet_days = 7
    crier: Creature
    words: str

    def announcement(self, scene):
        name = scene.name_of(self.crier)
        return Announcement(f"{name} cries {self.words}, and {name}'s voice carries.", 0, "alert")


def test_a_repeat_within_its_quiet_days_is_told_one_level_lower():
    _, fort = settled()
    crier, levels = next(iter(fort.dwarves.values())), []
    for days, words in ((0, "fire"), (2, "flood"), (2, "wolf"), (4, "thief")):
        fort.world.now += days * DAY
        levels.append(fort.log.get(post(fort, AlarmRaised(crier, words))).level)
    assert levels == ["alert", "news", "news", "alert"]


def test_a_dwarf_is_named_in_full_only_once_in_an_announcement():
    _, fort = settled()
    crier = next(iter(fort.dwarves.values()))
    name, text = fort.name_of(crier), fort.log.get(post(fort, AlarmRaised(crier, "fire"))).text
    assert text == f"{name} cries fire, and {name.split()[0]}'s voice carries."
