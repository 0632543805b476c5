import pytest

from tests.fortress.automatons.scenes import TURN, automaton, carve, dummy, hall, here, machine, place, told
from tests.fortress.kit import RAWS, erect, run, twin
from zztpp.editor.program.context import ProgramContext
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders, ticking
from zztpp.fortress.colony.automatons.orders import ready_program
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.automatons.language import LANGUAGE, WITHOUT_EFFECT
from zztpp.fortress.site.buildings import signals
from zztpp.fortress.site.creatures.shooting import bolts_of
from zztpp.fortress.site.map.terrain import ROCK, SHUT_GATE
from zztpp.oop.program import Program
from zztpp.zzt.classic.language import CLASSIC_DIALECT


@pytest.fixture
def fort():
    return hall()[1]


def is_true(fort, condition):
    stand, _ = automaton(fort, f"#if {condition} set yes\n#end")
    run(fort, TURN)
    answer = "YES" in fort.automatons.flags
    fort.automatons.flags.clear()
    orders.take_down(fort, stand)
    return answer


def test_it_walks_thuds_at_a_wall_and_finds_its_way_home(fort):
    _, body = automaton(
        fort, "/e/e\n#walk n\n#end\n:thud\n#walk i\n#set wall\n:back\n#if home end\n/home\n#back"
    )
    run(fort, 7 * TURN)
    assert place(body) == (2, -4)
    run(fort, 9 * TURN)
    assert (place(body), fort.automatons.flags) == ((0, 0), ["WALL"])


def test_its_chain_ends(fort):
    fort.raws.tuning.automatons.chain = 5
    _, body = automaton(fort, "#walk e\n#end")
    run(fort, 10 * TURN)
    assert place(body) == (5, 0)


def test_the_nearest_intruder_in_sight_takes_the_players_part(fort):
    carve(fort, (-1, -4), (-1, 4), ROCK)
    dummy(fort, -2)
    assert is_true(fort, "near") and not is_true(fort, "intruder") and not is_true(fort, "alligned")
    dummy(fort, 9), dummy(fort, 3, 2)
    assert is_true(fort, "intruder") and not is_true(fort, "alligned")
    _, body = automaton(fort, ":go\n#if contact end\n/seek\n#restart")
    run(fort, 10 * TURN)
    assert abs(place(body)[0] - 3) + abs(place(body)[1] - 2) == 1


def test_a_crowd_behind_a_wall_does_not_hide_one_who_is_in_plain_sight(fort):
    carve(fort, (-1, -4), (-1, 4), ROCK)
    for dy in range(-3, 4):
        dummy(fort, -2, dy)
    goblin = dummy(fort, 11)
    stand, _ = automaton(fort, "#if intruder idle\n/i\n#restart")
    run(fort, 12 * TURN)
    assert stand.state.intruder == goblin.id


def test_it_does_not_notice_a_sneak_and_with_nobody_in_sight_it_waits_and_keeps_its_bolts(fort):
    dummy(fort, 3).unseen = True
    _, body = automaton(fort, "/seek\n#shoot seek\n#if near set heard\n#restart")
    run(fort, 6 * TURN)
    assert (place(body), bolts_of(fort, body), fort.automatons.flags) == ((0, 0), 25, [])


def test_what_a_gatekeeper_needs_can_be_sensed(fort):
    conditions = ["caravan", "friend", "alarm", "water", "deep", "bolts 26", "on gate"]
    assert not any(is_true(fort, condition) for condition in conditions)
    dummy(fort, -2, species="dwarf", side="guest").errand = "trade"
    orders.sound_alarm(fort, True)
    gate = erect(fort, "floodgate", 5, 5)
    signals.give_name(fort, gate, "Gate")
    signals.switch(fort, gate, True)
    assert all(is_true(fort, one) for one in ["caravan", "friend", "alarm", "on gate", "bolts 25", "home"])


def test_a_pump_tender_stops_the_pump_when_the_water_is_deep(fort):
    pump = machine(fort, "pump", -8, name="pump")
    pit = here(fort, 1) - fort.ground.up
    for side in (*fort.ground.sides, -fort.ground.up):
        fort.reshape(pit + side, ROCK, "granite")
    for cell in (pit, here(fort, 1)):
        fort.reshape(cell, 0)
    automaton(fort, "pump tender")
    fort.ground.fill(pit, 3, "test")
    run(fort, 10 * TURN)
    assert fort.automatons.flags == [] and is_true_beside(fort, "water") and signals.is_on(fort, pump)
    fort.ground.fill(pit, 6, "test")
    run(fort, 10 * TURN)
    assert fort.automatons.flags == ["FULL"] and not signals.is_on(fort, pump)


def is_true_beside(fort, condition):
    automaton(fort, f"#if {condition} give count 1\n#end", 2)
    run(fort, TURN)
    return fort.buildings.at[here(fort, 2)].state.count == 1


def test_a_sentry_shoots_at_any_angle_until_its_bolts_are_gone(fort):
    goblin = dummy(fort, 5, 3)
    _, body = automaton(fort, "sentry")
    run(fort, 60 * TURN)
    assert goblin.id not in fort.creatures and bolts_of(fort, body) < 25
    _, other = automaton(fort, "#shoot w\n#restart", 0, 2)
    run(fort, 60 * TURN)
    assert not other.carried


def test_automatons_share_flags_and_send_by_either_name(fort):
    listener = "@ear\n#end\n:one\n#give count 1\n#end"
    first, second, locked = (automaton(fort, listener, dx)[0] for dx in (1, 2, 3))
    locked.state.locked = True
    signals.give_name(fort, second, "bob")
    fort.automatons.flags.append("GO")
    automaton(fort, "/i\n#if go ear:one\n/i/i\n#bob:one\n#end")
    run(fort, 8 * TURN)
    assert [stand.state.count for stand in (first, second, locked)] == [1, 2, 0]
    assert second.state.heard == ["ONE", "ONE"]


def test_a_linked_lever_sends_its_most_exact_label_and_none_is_lost(fort):
    stand, _ = automaton(fort, "#end\n:on\n#set on\n#end\n:off\n#set off\n#end\n:red_on\n#set red\n#end")
    plain, red, unlinked = (erect(fort, "lever", dx, 5) for dx in (1, 2, 3))
    plain.state.links = red.state.links = [stand.id]
    signals.give_name(fort, red, "red")
    signals.signal(fort, unlinked, True)
    run(fort, TURN)
    assert fort.automatons.flags == []
    for lever, on in ((red, True), (plain, True), (plain, False)):
        signals.signal(fort, lever, on)
    run(fort, 3 * TURN)
    assert fort.automatons.flags == ["RED", "ON", "OFF"]


def test_no_loop_can_rattle_a_gate(fort, monkeypatch):
    gate = erect(fort, "floodgate", 5, 5)
    fort.reshape(gate.cell, SHUT_GATE)
    signals.give_name(fort, gate, "gate")
    changes, reshape = [], fort.reshape
    monkeypatch.setattr(fort, "reshape", lambda cell, *rest: (changes.append(cell), reshape(cell, *rest)))
    automaton(fort, "#gate:open\n#gate:shut\n#restart")
    run(fort, 300)
    assert 4 <= changes.count(gate.cell) <= 300 // RAWS.tuning.automatons.switch_ticks


@pytest.mark.parametrize(
    "program",
    [
        "#restart",
        "@a\n:a\n#all:a",
        "x\n" * 1500,
        "#if near " * 400 + "idle",
        "#" + "\n#" * 1500,
        "\n:a\n#zap a\n#restore a\n#restart",
    ],
)
def test_a_turn_reads_only_so_many_lines(fort, program):
    for dx in range(8):
        automaton(fort, program, dx)
    steps = []
    fort.automatons.watcher = steps.append
    run(fort, TURN)
    assert 8 <= len(steps) <= 8 * RAWS.tuning.automatons.steps_a_turn


def test_flags_are_bounded_and_the_player_is_told_once(fort):
    stand, _ = automaton(fort, "".join(f"#set f{number}\n" for number in range(50)) + "#restart")
    run(fort, 10 * TURN)
    assert len(fort.automatons.flags) == RAWS.tuning.automatons.most_flags
    assert "no room for the flag F32" in stand.state.error and len(told(fort, "automaton jammed")) == 1


def test_talk_cannot_flood_the_log(fort):
    for dx in range(10):
        automaton(fort, "".join(f"$Word {dx} {number}\n/i\n" for number in range(40)) + "#restart", dx)
    run(fort, 2 * DAY - fort.world.now % DAY - 1)
    sayings = told(fort, "automaton spoke")
    assert len(sayings) == 2 * RAWS.tuning.automatons.sayings_a_day
    assert [entry.level for entry in sayings].count("news") == 1


def test_speech_is_only_text(fort):
    automaton(fort, "@bob\n!-SECRET.TXT;{who} ☺\n#end")
    run(fort, TURN)
    assert [entry.text for entry in told(fort, "automaton spoke")] == ['The automaton "bob" says, "{who} ☺"']


def test_it_cannot_make_or_change_matter_and_the_editor_says_so(fort):
    lines = ["put e gem", "change empty gem", "become gem", "die", "throwstar e", "endgame", "give ammo 9"]
    text = "".join(f"#{line}\n" for line in [*lines, "set done", "end"])
    stand, body = automaton(fort, text)
    before = bytes(fort.ground.elements), len(fort.items)
    run(fort, TURN)
    assert (bytes(fort.ground.elements), len(fort.items)) == before and bolts_of(fort, body) == 25
    assert fort.automatons.flags == ["DONE"]
    faults = list(ProgramContext(language=LANGUAGE).faults(stand.state.source))
    assert [fault.line for fault in faults] == [1, 2, 3, 4, 5, 6, 7]
    assert faults[0].message == "#put does nothing here: an automaton cannot make or change matter"


def test_every_command_of_zzt_is_either_done_or_explained():
    assert set(CLASSIC_DIALECT.commands) == set(LANGUAGE.dialect.commands) > set(WITHOUT_EFFECT)


@pytest.mark.parametrize("name", RAWS.programs)
def test_a_ready_program_has_no_warnings_and_fits_the_editors_frame(name):
    machines = [Program(b"@gate\r:open\r:shut\r"), Program(b"@pump\r:start\r:stop\r")]
    text = ready_program(RAWS, name)
    assert not list(ProgramContext(machines, language=LANGUAGE).faults(text))
    assert max(map(len, text.split(b"\r"))) <= 42


def test_a_patrol_turns_round_and_a_greeter_greets_a_caravan_once(fort):
    _, body = automaton(fort, "patrol", 13)
    automaton(fort, "greeter", -10, 3)
    dummy(fort, -11, 3, species="dwarf", side="guest").errand = "trade"
    run(fort, 10 * TURN)
    assert place(body)[0] < 13
    run(fort, DAY)
    assert [entry.times for entry in told(fort, "automaton spoke")] == [1]


def test_a_saved_game_goes_on_alike_with_its_zapped_labels():
    game, fort = hall()
    automaton(fort, "@a\n:a\n#zap a\n/rnd\n#a\n:a\n#give count 1\n?rnd\nHello\n#if intruder shoot seek\n#a")
    automaton(fort, "patrol", 0, 2)
    fort.creatures.spawn("goblin", "foe", here(fort, 14), errand="raid")
    run(fort, 3 * TURN)
    other = twin(game)
    for _ in range(30 * TURN):
        ticking.tick(fort)
        ticking.tick(other.game)
    assert state_hash(other) == state_hash(game)
    assert other.game.buildings.at[here(fort, 0)].state.count > 0
