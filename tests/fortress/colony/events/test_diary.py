from tests.fortress.kit import settled, twin
from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.events.journal import write_journal
from zztpp.fortress.colony.events.voices import VOICES
from zztpp.fortress.colony.society.relations import ENEMY, FRIEND, SPOUSE, relate
from zztpp.fortress.site.creatures.lifecycle import kill


def close_month(fort):
    fort.world.now += MONTH
    write_journal(fort, fort.world.now // MONTH * MONTH - 1)
    return " ".join(fort.log.months[-1].paragraphs)


def strangers():
    game, fort = settled()
    for person in fort.people.values():
        person.ties.clear()
    return game, fort, *fort.dwarves.values()


def test_every_trait_has_a_voice_that_changes_the_page():
    _, fort, writer, victim, *_ = strangers()
    assert VOICES.keys() == fort.raws.traits.keys()
    kill(fort, victim, "thirst")
    pages = set()
    for trait in VOICES:
        fort.people[writer.id].traits, fort.log.months = [trait], []
        write_journal(fort, fort.world.now)
        pages.add(" ".join(fort.log.months[-1].paragraphs))
    assert len(pages) == len(VOICES)
    assert all(
        page.startswith(f"I am {fort.name_of(writer)}") and "I led 7 dwarves" in page for page in pages
    )


def test_a_death_is_told_according_to_what_the_dead_was_to_the_writer():
    game, fort, writer, victim, *_ = strangers()
    pages = {}
    for relation in (FRIEND, ENEMY):
        fort = twin(game).game
        relate(fort, writer, victim, relation)
        fort.world.now += 11 * DAY
        kill(fort, fort.dwarves[victim.id], "thirst")
        pages[relation] = close_month(fort)
        assert f"On the 12th, my {relation} {fort.name_of(victim)} died of thirst." in pages[relation]
    assert "what I shall do without" in pages[FRIEND] and "cannot say that I am sorry" in pages[ENEMY]


def test_the_diary_passes_to_the_one_who_loved_its_keeper_and_goes_in_the_journal():
    _, fort, writer, _, spouse, *_ = strangers()
    relate(fort, writer, spouse, SPOUSE)
    close_month(fort)
    kill(fort, writer, "thirst")
    assert f"who kept this book, is dead. I am {fort.name_of(spouse)}" in close_month(fort)
    journal = max(fort.items.of_kind("journal"), key=lambda item: item.made)
    assert journal.notes == [*fort.log.months[-1].paragraphs, f"Written by {fort.name_of(spouse)}."]
