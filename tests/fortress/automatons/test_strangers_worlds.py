"""A world from someone else may hold anything."""

import random

import pytest

from tests.fortress.automatons.scenes import TURN, automaton, dummy, hall
from tests.fortress.kit import RAWS, erect, run, twin
from zztpp.editor.program.context import ProgramContext
from zztpp.fortress.colony.automatons.condition import doing, trouble
from zztpp.fortress.colony.automatons.orders import ready_program
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.automatons.language import DIALECT, LANGUAGE, WITHOUT_EFFECT
from zztpp.fortress.site.automatons.stands import set_program
from zztpp.fortress.site.buildings.signals import give_name
from zztpp.fortress.tools.zzt_export.automatons import for_zzt
from zztpp.oop.reader import Role
from zztpp.zzt.classic.language import outline

WORDS = [
    *DIALECT.commands, *DIALECT.conditions, *DIALECT.directions, *DIALECT.turns,
    *["not", "then", "count", "health", "gate:open", "gate:shut", "all:a", "others:restart", ":", "a", "a:"],
    *["99999999999", "0", "255", "!-FILE;x", "$", "#", "/", "?", "@", "'", "\0", "\x1b", "\r",],
    *["\r#", "\r#", "\r:a\r"],
]  # fmt: skip


def mutated(dice):
    text = bytearray(ready_program(RAWS, dice.choice(list(RAWS.programs))))
    for _ in range(dice.randint(1, 25)):
        start = dice.choice(
            [dice.randrange(len(text) + 1), text.find(b"\r", dice.randrange(len(text) + 1)) + 1]
        )
        words = dice.choice(["", "#", "#if "]) + " ".join(dice.choices(WORDS, k=dice.randint(1, 4)))
        text[start : start + dice.randint(0, 6)] = dice.choice([words.encode() + b"\r", dice.randbytes(2)])
    return bytes(text[:3900])


@pytest.mark.parametrize("seed", range(3))
def test_mutated_programs_run_and_are_saved_and_change_no_ground(seed):
    dice, (game, fort) = random.Random(seed), hall()
    gate = erect(fort, "floodgate", 5, 5)
    give_name(fort, gate, "gate")
    dummy(fort, 0, 3)
    crew = [automaton(fort, "#end", dx)[0] for dx in range(-10, 10)]
    ground = fort.ground.planes.elements.copy()
    for _ in range(8):
        for stand in crew:
            set_program(stand, mutated(dice))
        run(fort, 10 * TURN)
        for stand in crew:
            assert (doing(fort, stand) + trouble(fort, stand)).replace("\xa0", "").isprintable()
            list(ProgramContext(language=LANGUAGE).faults(stand.state.source))
    assert set((ground != fort.ground.planes.elements).nonzero()[0]) <= {gate.cell}
    twin(game)


def test_no_mutated_program_gains_a_power_or_a_link_by_being_exported():
    dice = random.Random(1)
    for _ in range(300):
        for line in outline(for_zzt(mutated(dice), "", is_loaded=True)):
            assert not set(line.words(Role.COMMAND)) & set(WITHOUT_EFFECT)
            assert set(line.words(Role.COUNTER)) <= {"TIME"}
            assert not any(text.startswith("!") for text in line.words(Role.TEXT))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("source", b"x" * 4001),
        ("zapped", b"#end\r" * 9),
        ("position", 10**9),
        ("step", (500, 0)),
        ("glyph", 300),
        ("cycle", 0),
        ("inbox", ["ON"] * 9),
        ("inbox", ["€"]),
        ("trail", [10**9]),
        ("said", "\x1b[2J"),
        ("body", 0),
        ("index", 1),
    ],
)
def test_a_damaged_automaton_is_refused(field, value):
    game, fort = hall()
    setattr(automaton(fort, "sentry")[0].state, field, value)
    with pytest.raises(Refused, match="damaged"):
        twin(game)


def test_a_world_cannot_raise_the_bounds():
    game, fort = hall()
    fort.automatons.flags = [f"F{number}" for number in range(101)]
    with pytest.raises(Refused, match="damaged"):
        twin(game)
    fort.automatons.flags, fort.raws.tuning.automatons.steps_a_turn = [], 10**6
    with pytest.raises(Refused, match="steps_a_turn"):
        twin(game)
