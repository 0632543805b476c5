"""The commands that every host understands, and STANDARD, the dialect that a host extends.

Each `read_` function reads its command's arguments, once, and returns the action that carries it out.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from zztpp.tiles.arithmetic import BYTE

from . import labels
from .dialect import Command, Dialect, Parser
from .directions_and_conditions import CONDITION_WORDS, DIRECTION_WORDS, TURN_WORDS
from .host import HALTED
from .messages import Message
from .reader import CR, Role
from .run import CHAIN, COMMANDS_PER_RUN, NEXT_LINE, NEXT_TURN, ONWARD, STOP, Action, AnyRun, Run, do_nothing


def without_arguments(action: Action, leaves: bool = False) -> Command:
    """Make a command out of an action."""
    return Command(lambda _parser: action, leaves=leaves)


def with_word(role: Role, effect: Callable[[Run[Any, Any], str], None]) -> Command:
    """Make a command that takes one word, has an effect, and goes on to the next line."""

    def read(parser: Parser) -> Action:
        word = parser.marked_word(role)

        def act(run: AnyRun) -> int:
            effect(run, word)
            return NEXT_LINE

        return act

    return Command(read)


def without_effect(reason: str) -> Command:
    """Make a command that a host knows but skips. The program editor shows the reason as a warning."""

    def read(parser: Parser) -> Action:
        parser.complain(reason, is_error=False)
        return do_nothing(NEXT_LINE)

    return Command(read, has_effect=False)


# Moving and shooting


def read_move(parser: Parser, insists: bool) -> Action:
    """Read the direction after a /, which insists on moving, or after a ?, which gives up."""
    heading = parser.direction()
    is_bad = bool(parser.errors)

    def move(run: AnyRun) -> int:
        dx, dy = heading(run)
        if is_bad:
            # QUIRK(bad_slash_repeats_its_error): the retry overwrites the halt.
            run.retry = insists
            return STOP
        actor = run.actor
        if (dx or dy) and not run.host.move(actor, dx, dy):
            run.retry = insists
        text, position = actor.program.text, actor.position
        run.last_byte = text[position] if position >= 0 and position < len(text) else 0
        if run.last_byte == CR:
            actor.position = position + 1
        return STOP

    return move


def _read_go(parser: Parser) -> Action:
    heading = parser.direction()

    def go(run: AnyRun) -> int:
        # QUIRK(go_idle_waits_for_ever): unlike /i, it finds its own tile in the way.
        dx, dy = heading(run)
        run.retry = not run.host.move(run.actor, dx, dy)
        return NEXT_TURN

    return go


def _read_try(parser: Parser) -> Action:
    heading = parser.direction()

    def try_to_go(run: AnyRun) -> int:
        dx, dy = heading(run)
        return NEXT_TURN if run.host.move(run.actor, dx, dy) else CHAIN

    return try_to_go


def _read_walk(parser: Parser) -> Action:
    heading = parser.direction()

    def walk(run: AnyRun) -> int:
        dx, dy = heading(run)
        run.host.walk(run.actor, dx, dy)
        return NEXT_LINE

    return walk


def _read_shoot(parser: Parser) -> Action:
    heading = parser.direction()

    def shoot(run: AnyRun) -> int:
        dx, dy = heading(run)
        run.host.shoot(run.actor, dx, dy)
        return NEXT_TURN

    return shoot


# Flow and messages


def _end(run: AnyRun) -> int:
    run.actor.position = HALTED
    return NEXT_TURN


def _restart(run: AnyRun) -> int:
    run.actor.position = 0
    return ONWARD


def _read_if(parser: Parser) -> Action:
    question, wanted = parser.condition()
    return lambda run: CHAIN if question(run) == wanted else NEXT_LINE


def send_action(word: str, is_bare: bool) -> Action:
    """Return the action that sends a message. A bare one, with no #send, must find the sender's label."""
    message = Message.parse(word)
    must_be_found = is_bare and ":" not in word

    def send(run: AnyRun) -> int:
        if run.host.send(run.actor, message):
            if run.command_count >= COMMANDS_PER_RUN:
                run.last_byte = labels.last_byte_searched(run.host, run.actor, message, run.last_byte)
            return ONWARD
        if must_be_found:
            run.raise_error(f"Bad command {word}")
        return NEXT_LINE

    return send


def _read_send(parser: Parser) -> Action:
    return send_action(parser.marked_word(Role.SENT), is_bare=False)


def _bind(run: AnyRun, name: str) -> None:
    # QUIRK(bind_skips_a_line): the skip that ends this command passes over the new text's first line.
    if others := run.host.receivers(run.actor, name):
        run.actor.program, run.actor.position = others[0].program, 0


# The actor itself


def _lock(run: AnyRun) -> int:
    run.host.set_locked(run.actor, True)
    return NEXT_LINE


def _unlock(run: AnyRun) -> int:
    run.host.set_locked(run.actor, False)
    return NEXT_LINE


def _read_cycle(parser: Parser) -> Action:
    ticks = parser.amount()

    def set_cycle(run: AnyRun) -> int:
        run.host.set_cycle(run.actor, ticks)
        return NEXT_LINE

    return set_cycle if ticks else do_nothing(NEXT_LINE)


def _read_char(parser: Parser) -> Action:
    glyph = parser.amount(largest=BYTE)

    def set_glyph(run: AnyRun) -> int:
        run.host.set_glyph(run.actor, glyph)
        return NEXT_LINE

    return set_glyph if glyph else do_nothing(NEXT_LINE)


# Counters


def _read_give_or_take(parser: Parser, factor: int) -> Action:
    word = parser.word()
    counter = parser.dialect.counters.get(word, "")
    if counter:
        parser.mark(Role.COUNTER)
    else:
        parser.complain(f"{word or 'this'} is not a counter, so nothing changes", is_error=False)
    amount = factor * parser.amount() if counter else 0
    return lambda run: NEXT_LINE if run.host.add_to_counter(counter, amount) else CHAIN


STANDARD = Dialect(
    commands={
        "GO": Command(_read_go),
        "TRY": Command(_read_try, chains=True),
        "WALK": Command(_read_walk),
        "SHOOT": Command(_read_shoot),
        "IDLE": without_arguments(do_nothing(NEXT_TURN)),
        "END": without_arguments(_end, leaves=True),
        "RESTART": without_arguments(_restart, leaves=True),
        "IF": Command(_read_if, chains=True),
        "SEND": Command(_read_send),
        "ZAP": with_word(Role.ZAPPED, labels.zap),
        "RESTORE": with_word(Role.ZAPPED, labels.restore),
        "BIND": with_word(Role.BOUND, _bind),
        "SET": with_word(Role.FLAG_SET, lambda run, flag: run.host.set_flag(flag)),
        "CLEAR": with_word(Role.FLAG_CLEARED, lambda run, flag: run.host.clear_flag(flag)),
        "LOCK": without_arguments(_lock),
        "UNLOCK": without_arguments(_unlock),
        "CYCLE": Command(_read_cycle),
        "CHAR": Command(_read_char),
        "GIVE": Command(partial(_read_give_or_take, factor=1), chains=True),
        "TAKE": Command(partial(_read_give_or_take, factor=-1), chains=True),
    },
    conditions=CONDITION_WORDS,
    directions=DIRECTION_WORDS,
    turns=TURN_WORDS,
    read_move=read_move,
)
