"""The dangers screen, and choosing the difficulty."""

from tests.desk import Desk
from tests.fortress.colony.threats.hold import (
    GATE,
    attack,
    below,
    fight_out,
    hold,
    lock_door,
    set_out,
    wall_up,
)
from tests.fortress.kit import campaign, run
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.threats.reasons import LOOT
from zztpp.fortress.colony.threats.table import warn
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.world.survey_view import SurveyView
from zztpp.ui.toolkit.list_view import text_of


def dangers(fort):
    desk = Desk(FortView(fort, None))
    desk.press("w")
    return desk, " ".join(" ".join(map(text_of, desk.app.top.lines)).split())


def test_it_says_what_is_coming_what_is_remembered_and_what_answers_it():
    _, fort = hold()
    lock_door(fort)
    fight_out(fort, attack(fort, 3, LOOT))
    set_out(fort, 4, LOOT)
    warn(fort, "blight", "Spots on the leaves.", fort.world.now + 9 * DAY)
    desk, text = dangers(fort)
    for words in (
        "They have found no way in, and are leaving.",
        "4 goblins: in 12 days",
        "From The cave of ",
        "Wants 3 sacks of the dearest goods",
        "They remember a locked door, and bring a troll.",
        "Answer A raised bridge, a moat or soldiers",
        "Blight: in about 9 days. Warning Spots on the leaves.",
        "Remember A locked door Will bring A troll Want Revenge",
        *(facts.title for facts in fort.raws.threats.values()),
    ):
        assert words in text
    assert "►" not in desk.text


def test_it_leads_to_the_sound_of_digging():
    _, fort = hold(wall_days=10)
    wall_up(fort)
    force = attack(fort, 4, sappers=2)
    run(fort, days=3, until=lambda: force.breach.work)
    desk, text = dangers(fort)
    assert "They are digging 5 tiles west of the meeting place, and will be through in 5 days." in text
    desk.click("Go there")
    assert desk.app.top.cell == below(fort, GATE + 1)


def test_the_difficulty_is_chosen_there_and_before_embarking():
    _, fort = hold()
    desk, _ = dangers(fort)
    desk.press("d", "up", "enter")
    assert fort.colony.threats.difficulty == "peaceful" and "(not at this difficulty)" in desk.text
    game, chosen = campaign(), []
    desk = Desk(SurveyView(game, good_square(game.world), lambda plot, level: chosen.append(level)))
    desk.press("w", "down", "enter")
    assert "Difficulty: harsh" in desk.text
    desk.press("enter")
    assert chosen == ["harsh"]
