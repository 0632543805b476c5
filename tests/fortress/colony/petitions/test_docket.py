"""How petitions are paced, answered, stored and lapse."""

from collections import Counter

import pytest

from tests.fortress.colony.petitions.scenes import bring, case, first, next_sequel, pass_days, town
from tests.fortress.kit import check_books, give, run, settled, twin
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.dwarves.population import depart
from zztpp.fortress.colony.petitions import docket
from zztpp.fortress.colony.petitions.agenda import commitments
from zztpp.fortress.colony.petitions.goods import Treasure, give_up, treasure_to_hand
from zztpp.fortress.colony.petitions.table import PETITIONS
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.tools.script import Script


def test_seven_dwarves_have_six_to_ten_different_decisions_in_their_first_year():
    fort = settled()[1]
    for _ in range(YEAR // DAY):
        fort.world.now += DAY
        docket.hear_petitions(fort)
    kinds = Counter(entry.kind for entry in fort.log.entries if entry.level == "decision")
    assert 6 <= kinds.total() == len(kinds) <= 10
    check_books(fort)


def test_the_default_applies_at_the_deadline():
    fort, _ = case("famine")
    pass_days(fort, 13)
    assert "Decide: famine, 1d" in [alert.text for alert in standing_alerts(fort)]
    pass_days(fort, 1)
    assert fort.log.entries[-1].text == "No food has gone to Patientcoal. (No answer was given in time.)"
    assert not fort.colony.petitions.waiting


def test_a_choice_that_cannot_be_afforded_is_refused_and_costs_nothing():
    game, fort = town()
    petition = bring(fort, "tribute")
    give_up(fort, treasure_to_hand(fort)[1:], "lost")
    before = to_bytes(game)
    with pytest.raises(Refused, match="to hand are worth ☼120"):
        docket.answer(fort, petition, "pay")
    assert to_bytes(game) == before


def test_what_is_shown_is_what_leaves_the_books():
    fort, petition = case("tribute")
    assert Treasure(petition.worth).describe(fort, petition) == "3 gold goblets, worth ☼360"
    docket.answer(fort, petition, "pay")
    assert fort.colony.ledger.totals("sold") == {"gold goblet": 3}


@pytest.mark.parametrize(("go", "why"), [(kill, "has died"), (depart, "has left")])
def test_a_petition_lapses_when_its_dwarf_is_gone(go, why):
    fort, petition = case("thief")
    go(fort, first(fort), "a fall" if go is kill else None)
    assert docket.open_petitions(fort) == []
    with pytest.raises(Refused, match="lapsed"):
        docket.answer(fort, petition, "flog")
    assert fort.log.entries[-1].text.endswith(f"{why}.")
    assert not fort.colony.petitions.waiting


def test_a_consequence_is_dropped_when_its_dwarf_is_gone():
    fort, petition = case("quit")
    docket.answer(fort, petition, "refuse")
    assert [promise.text for promise in commitments(fort)] == [f"Make {fort.name_of(first(fort))} content"]
    kill(fort, first(fort), "a fall")
    assert (commitments(fort), next_sequel(fort), fort.colony.petitions.pending) == ([], [], [])


def test_a_captive_walks_home_when_the_captors_fall():
    fort, petition = case("ransom")
    fort.world.history.sites[petition.site].ruined = 0
    pass_days(fort, 1)
    assert petition.people[0] in fort.dwarves


def test_a_visitor_walks_to_the_gate_and_leaves_when_answered():
    fort = settled()[1]
    petition = bring(fort, "stranger")
    run(fort, days=1)
    assert fort.ground.distance(fort.creatures[petition.visitor].cell, fort.entrance) <= 2
    docket.answer(fort, petition, "refuse")
    run(fort, days=1)
    assert petition.visitor not in fort.creatures
    assert not fort.world.history.figures[petition.figure].away


def test_a_game_saved_with_a_soldier_abroad_goes_on_the_same():
    game, fort = town()
    docket.answer(fort, bring(fort, "levy"), "send")
    copy = twin(game)
    for played in (fort, copy.game):
        next_sequel(played)
        run(played, ticks=100)
    assert to_bytes(copy) == to_bytes(game)


def test_a_standing_answer_waits_until_it_can_be_afforded():
    fort, _ = case("tribute")
    goblets = treasure_to_hand(fort)
    for goblet in goblets:
        goblet.job = 1
    give(fort, "answer Tribute PAY")
    pass_days(fort, 3)
    assert fort.colony.petitions.waiting
    for goblet in goblets:
        goblet.job = 0
    pass_days(fort, 1)
    assert fort.log.entries[-1].text.startswith("The fortress has bought peace")
    give(fort, "answer tribute ask")
    assert not fort.colony.petitions.standing_answers


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("answer tribute maybe", r"line 1: 'maybe' is not an answer to tribute \(pay, refuse, defy, ask\)"),
        ("answer taxes pay", r"'taxes' is not a kind of petition \(avenge, buyer,"),
    ],
)
def test_a_wrong_word_in_a_script_lists_the_right_ones(line, message):
    with pytest.raises(Refused, match=message):
        Script(line, town()[1].world)


@pytest.mark.parametrize(
    ("field", "value"), [("kind", "taxes"), ("people", [99999, 99998]), ("people", []), ("site", 9999)]
)
def test_a_damaged_petition_is_refused(field, value):
    game, fort = town()
    setattr(bring(fort, "trade"), field, value)
    with pytest.raises(Refused, match="damaged"):
        twin(game)


def test_a_kind_that_a_mod_turns_down_never_arises():
    fort = town()[1]
    del fort.raws.petitions["tribute"]
    assert not docket.may_raise(fort, PETITIONS["tribute"])


def test_a_nickname_with_braces_stays_text():
    fort = town()[1]
    fort.people[first(fort).id].nickname = "{site}"
    petition = bring(fort, "wedding")
    docket.answer(fort, petition, "refuse")
    assert "'{site}'" in next_sequel(fort)[0].text
