from random import Random

import pytest

from tests.editor.worlds import add, board_with, programs_on, world_of_boards, world_with
from zztpp.editor.check.flags import gather_flags, most_at_once
from zztpp.editor.check.live import surveys_of
from zztpp.editor.model.draft import Draft
from zztpp.editor.search.clashes import clashes
from zztpp.editor.search.edits import make_edits
from zztpp.editor.search.renaming import plan_flag_rename, plan_label_rename, plan_object_rename
from zztpp.editor.search.symbols import FlagName, LabelName, ObjectName
from zztpp.editor.search.text import Query, plan_replacement
from zztpp.refusal import Refusal
from zztpp.zzt.game import Game
from zztpp.zzt.state.kinds import Kind


def carried_out(draft, plan):
    """Return the programs of board 1 afterwards, and the warnings."""
    warnings = [*plan.warnings, *clashes(draft, plan.edits)]
    make_edits(draft, plan.edits)
    return programs_on(draft.board_at(1)), " ".join(warnings)


def label_renamed(programs, old, new, files=None):
    draft = Draft(world_with(*programs))
    return carried_out(draft, plan_label_rename(draft, LabelName(old, 1, 1), new, [1], (files or {}).get))


def object_renamed(programs, old, new):
    draft = Draft(world_with(*programs))
    return carried_out(draft, plan_object_rename(draft, ObjectName(old, 1), new, [1], {}.get))


@pytest.mark.parametrize(
    "programs",
    [
        ["@a|#*|#send *|#if open *|/n#take gems 1 self:*|#zap *|:*|'*|open|'open it|:opener|"],
        ["@a|Hi|!*;open|#if a !*;Open|!* wide;Wide|#end|:*|:* wide|#restore a:*|"],
        ["@a|:*|", "#a:*|#b:open|#open|:open|", "@b|:open|"],
        ["@a|:*|", "#all:*|", "@b|#*|:*|", "#zap b:*|"],
        ["@a|:*|", "@a|:*|", "#a:*|"],
        ["@a|#open2|:*|#end|:open2|"],
    ],
)
def test_a_label_is_renamed_just_where_it_is_meant(programs):
    before, after = ([program.replace("*", name) for program in programs] for name in ("open", "shut"))
    assert label_renamed(before, "OPEN", "shut") == (after, "")


def test_a_message_that_gives_only_the_start_of_a_label_follows_it():
    assert label_renamed(["#a|:a1|"], "A1", "b") == (["#b|:b|"], "")


def test_a_jump_to_a_label_named_like_a_command_gets_a_send():
    assert label_renamed(["#if x a|#a|:a|"], "A", "die") == (["#if x send die|#send die|:die|"], "")


@pytest.mark.parametrize(
    ("programs", "new", "warning"),
    [
        (["#a|:b|:a|"], "b", "there is already a label B on line 2"),
        (["#a|:b10|:a|"], "b1", '"#b1" on line 1 of Object would now reach ":b10" on line 2'),
        (["#end|:a|"], "touch", "the game's TOUCH would now reach"),
        (["@eighteen_letters__|:a|", "#eighteen_letters__:a|"], "bc", "would no longer reach"),
        (["#end|:a|", "#all:b|"], "b", '"#all:b" on line 1 of Object would now reach'),
        (["x|!-menu;Menu|:a|"], "b", "A link in MENU.HLP names A"),
    ],
)
def test_renaming_a_label_warns_of_clashes(programs, new, warning):
    assert warning in label_renamed(programs, "A", new, {"MENU.HLP": b"!a;Go\r\n"})[1]


def test_an_object_is_renamed_just_where_it_is_meant():
    programs = ["@* door|:bob|#bob|", "@*|:x|", "#*:bob|#zap *:bob|#bobby:x|#set bob|bob|#bind *|"]
    before, after = ([program.replace("*", name) for program in programs] for name in ("Bob", "Ann"))
    assert object_renamed([*before, "a|!BOB:x;Bob|"], "BOB", "Ann") == ([*after, "a|!ANN:x;Bob|"], "")
    assert "already has an object named ANN" in object_renamed(["@bob|", "@ann|"], "BOB", "ann")[1]


def test_a_flag_is_renamed_on_every_board_and_in_the_header():
    program = "#set *|#if not * key|#clear *|#if any key end|#set key2|:key|key|"
    world = world_of_boards(board_with(program.replace("*", "Key")), board_with("#if key end|"))
    world.flags[3] = "KEY"
    draft = Draft(world)
    plan = plan_flag_rename(draft, FlagName("KEY"), "pass")
    assert carried_out(draft, plan) == ([program.replace("*", "pass")], "")
    assert (programs_on(draft.board_at(2)), plan.starting_flags[3]) == (["#if pass end|"], "PASS")
    assert "already a flag KEY2" in plan_flag_rename(draft, FlagName("PASS"), "key2").warnings[0]


@pytest.mark.parametrize("new", ["", "two words", "1st", "a:b", "é", "x" * 21, "any", "Not"])
def test_a_name_that_the_language_would_misread_is_refused(new):
    with pytest.raises(Refusal):
        plan_flag_rename(Draft(world_with("#set a|")), FlagName("A"), new)


def test_bound_objects_stay_bound_and_keep_their_places():
    world = world_with("#a|:a|#idle|#end|")
    add(world.boards[1], 9, 9, Kind.OBJECT, bound_to=1, position=6)
    draft = Draft(world)
    make_edits(draft, plan_label_rename(draft, LabelName("A", 1, 1), "long", [1], {}.get).edits)
    holder, bound = draft.board.stats[1:]
    assert (bound.bound_to, holder.position, holder.program[bound.position :]) == (1, 0, b"#idle\r#end\r")


def test_a_replacement_that_does_not_fit_changes_nothing():
    draft = Draft(world_of_boards(board_with("a|"), board_with("a|" * 1000)))
    with pytest.raises(Refusal, match="board 2"):
        make_edits(draft, plan_replacement(draft, Query("a"), "b" * 40, range(3)).edits)
    assert tuple(draft.boards) == draft.version.boards


@pytest.mark.parametrize(
    ("query", "result"),
    [(Query("a."), "x x ba ax|"), (Query("a", matches_case=True, whole_words=True), "x. A. ba aa.|")],
)
def test_text_is_matched_as_it_is_typed(query, result):
    draft = Draft(world_with("a. A. ba aa.|"))
    assert carried_out(draft, plan_replacement(draft, query, "x", [1]))[0] == [result]


@pytest.mark.parametrize(
    ("program", "most"),
    [
        ("#clear b|#set a|:x|#clear a|#set b|#set c|", 2),
        ("#clear b|:y|#set a|:x|#clear a|#set b|", 2),
        ("#if c clear b|#set a|:x|#clear a|#set b|", 2),
        ("#clear b|#set a|#clear a|#set b|", 1),
    ],
)
def test_flags_that_displace_each_other_count_as_one(program, most):
    places = (survey.flag_places for survey in surveys_of(Draft(world_with(program))))
    assert most_at_once(gather_flags(places, []).values()) == most


def test_a_rename_that_gives_no_warning_leaves_play_as_it_was():
    def random_program():
        message = lambda: random.choice(["", "", "all:", "others:", "p:", "q:"]) + random.choice(words)  # noqa: E731
        lines = [random.choice(["@p", "@q", "#idle"])]
        for _ in range(6):
            lines += (
                random.choice("::'") + random.choice(words),
                f"#give score {random.randrange(1, 99)}",
                "#idle",
            )
            lines.append(f"#{random.choice(['send', 'send', 'zap', 'restore'])} {message()}")
        return "|".join(lines) + "|"

    def score(draft):
        world = draft.world()
        for stat in world.boards[1].stats:
            stat.cycle = 1
        return final_score(world)

    random, words, compared = Random(3), ["a", "a1", "a10", "b"], 0
    for _ in range(80):
        draft = Draft(world_with(random_program(), random_program()))
        before, label = score(draft), LabelName(random.choice(words).upper(), 1, 1)
        plan = plan_label_rename(draft, label, random.choice(["c", "c", "b2", "a"]), [1], {}.get)
        if not carried_out(draft, plan)[1] and plan.edits:
            compared += 1
            assert score(draft) == before > 0
    assert compared > 10


def final_score(world):
    game = Game(0)
    game.start(world, paused=False)
    for key in [""] * 40:
        game.step(key)
    return game.world.score
