"""The automatons' dialect of ZZT-OOP: what they can sense, and which of ZZT's commands do nothing here."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from zztpp.fortress.site.buildings import signals
from zztpp.fortress.site.creatures.shooting import bolts_of
from zztpp.fortress.site.map.terrain import DEEP
from zztpp.fortress.site.stores.crowd import apart
from zztpp.oop.commands import STANDARD, without_effect
from zztpp.oop.dialect import Command, Condition, Parser
from zztpp.oop.messages import GROUPS, Message
from zztpp.oop.outline import Language, reachable
from zztpp.oop.reader import Role
from zztpp.oop.run import COMMANDS_PER_RUN, STOP, Action, Run

from . import senses
from .host import AutomatonHost
from .records import Automaton

AutomatonRun = Run[AutomatonHost, Automaton]
TOUCH, SHOT, THUD, ON, OFF, FOE, FRIEND = EVENTS = "TOUCH", "SHOT", "THUD", "ON", "OFF", "FOE", "FRIEND"
ZZT_COLOURS = "BLUE", "GREEN", "CYAN", "RED", "PURPLE", "YELLOW", "WHITE"
LONGEST_CHAIN_OF_COMMANDS = 16
NO_MATTER = "an automaton cannot make or change matter"
WITHOUT_EFFECT = {
    "PUT": NO_MATTER,
    "CHANGE": NO_MATTER,
    "BECOME": NO_MATTER,
    "DIE": NO_MATTER,
    "THROWSTAR": "an automaton shoots only bolts",
    "PLAY": "an automaton has no speaker",
    "ENDGAME": "no program can end the game",
    "BIND": "an automaton keeps its own program",
}
"""Each of ZZT's commands that does nothing here, with the reason."""


def _sense(question: Callable[[AutomatonHost], object]) -> Callable[[Parser], Condition]:
    """Make a condition that takes no argument. It is worked out once a turn, however often it is asked."""

    def ask(run: AutomatonRun) -> bool:
        answers = run.host.answers
        if question not in answers:
            answers[question] = bool(question(run.host))
        return answers[question]

    return lambda _parser: ask


def _with_short_chain(command: Command) -> Command:
    """A turn cannot end in the middle of a line, so a line of hundreds of #ifs would outrun the budget."""

    def read(parser: Parser) -> Action:
        action = command.read(parser)

        def act(run: AutomatonRun) -> int:
            if run.command_count <= COMMANDS_PER_RUN + LONGEST_CHAIN_OF_COMMANDS:
                return action(run)
            run.raise_error("One line has too many commands")
            return STOP

        return act

    return command._replace(read=read)


def _hears(host: AutomatonHost) -> bool:
    return bool(host.around) and apart(host.body, host.around[0]) <= host.tuning.hearing


def _read_bolts(parser: Parser) -> Condition:
    least = max(parser.number(), 1)
    return lambda run: bolts_of(run.host.scene, run.host.body) >= least


def _read_on(parser: Parser) -> Condition:
    name = parser.marked_word(Role.BOUND)

    def is_any_on(run: AutomatonRun) -> bool:
        machines = signals.named(run.host.scene, name) if name else []
        run.host.budget.left -= len(machines)
        return any(signals.is_on(run.host.scene, machine) for machine in machines)

    return is_any_on


def _read_energized(parser: Parser) -> Condition:
    parser.complain("energized is never true here", is_error=False)
    return lambda _run: False


def _read_any(parser: Parser) -> Condition:
    if parser.marked_word(Role.KIND) in ZZT_COLOURS:
        parser.marked_word(Role.KIND)
    parser.complain("any is never true here: try intruder, caravan or water", is_error=False)
    return lambda _run: False


DIALECT = STANDARD.extended(
    commands={
        word: without_effect(f"#{word.lower()} does nothing here: {reason}")
        for word, reason in WITHOUT_EFFECT.items()
    }
    | {word: _with_short_chain(command) for word, command in STANDARD.commands.items() if command.chains},
    conditions={
        "INTRUDER": _sense(lambda host: host.intruder),
        "NEAR": _sense(_hears),
        "CONTACT": _sense(lambda host: host.intruder and apart(host.body, host.intruder) == 1),
        "FRIEND": _sense(lambda host: senses.is_friend_near(host.scene, host.body)),
        "CARAVAN": _sense(lambda host: senses.is_caravan_here(host.scene)),
        "ARMY": _sense(lambda host: senses.is_army_here(host.scene)),
        "ALARM": _sense(lambda host: senses.is_alarm_on(host.scene)),
        "WATER": _sense(lambda host: senses.deepest_water(host.scene, host.body)),
        "DEEP": _sense(lambda host: senses.deepest_water(host.scene, host.body) >= DEEP),
        "HOME": _sense(lambda host: host.body.cell == host.stand.cell),
        "BOLTS": _read_bolts,
        "ON": _read_on,
        "ENERGIZED": _read_energized,
        "ANY": _read_any,
    },
    directions={"HOME": lambda run: run.host.home_direction(run.actor)},
    counters={"COUNT": "count"},
)
LANGUAGE = Language(
    DIALECT,
    EVENTS,
    manual="automatons",
    nothing_is_named="no machine or automaton is named",
    has_windows=False,
)


@lru_cache(maxsize=1024)
def words_in(text: bytes, *roles: Role) -> tuple[str, ...]:
    """Return the words of a program that have these roles, leaving out the lines that can never run."""
    return tuple(dict.fromkeys(word for _, line in reachable(text, DIALECT) for word in line.words(*roles)))


def names_in(text: bytes) -> list[str]:
    """Return the names of the machines and automatons that a program sends to or asks about."""
    targets = (Message.parse(word).target for word in words_in(text, Role.SENT, Role.SENT_BARE, Role.ZAPPED))
    return [
        name for name in dict.fromkeys([*targets, *words_in(text, Role.BOUND)]) if name and name not in GROUPS
    ]


def shoots(text: bytes) -> bool:
    return "SHOOT" in words_in(text, Role.COMMAND)
