"""The commands. Each reads its arguments once and returns the action that carries it out."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles.arithmetic import BYTE, wrap16
from zztpp.zzt.classic.sidebar import refresh_sidebar
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import BY_ENEMY, shoot
from zztpp.zzt.engine.flags import clear_flag, set_flag
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import move_stat
from zztpp.zzt.programs.phrases import BAD_KIND, Phrase, change_tiles, place_tile, read_phrase
from zztpp.zzt.sound import effects
from zztpp.zzt.sound.music import tune
from zztpp.zzt.state.events import MUSIC_PRIORITY, Sound
from zztpp.zzt.state.kinds import WALKABLE, Kind
from zztpp.zzt.state.stat import HALTED

from . import messages
from .conditions import read_condition
from .directions import read_direction
from .reader import Reader, Role
from .run import CHAIN, COMMANDS_PER_RUN, NEXT_LINE, NEXT_TURN, ONWARD, Action, Run, then

Command = Callable[[Reader], Action]
COMMANDS: dict[str, Command] = {}
CHAINING = {"IF", "TRY", "GIVE", "TAKE"}
"""The rest of their line may be another command."""
COUNTERS = {name.upper(): name for name in ("health", "ammo", "gems", "torches", "score")}
COUNTERS["TIME"] = "time_passed"
PUT_COLUMNS, PUT_ROWS = range(1, 61), range(1, 25)
"""QUIRK(put_misses_the_bottom_row): row 25 is left out."""


def command(name: str) -> Callable[[Command], Command]:
    return lambda read: COMMANDS.setdefault(name, read)


def bare(name: str) -> Callable[[Action], Action]:
    """A command with no arguments."""

    def register(action: Action) -> Action:
        COMMANDS[name] = lambda _reader: action
        return action

    return register


def _word(reader: Reader, role: Role) -> str:
    word = reader.word()
    reader.mark(role)
    return word


def _number(reader: Reader, largest: int = 0x7FFF) -> int:
    """0 for a number that the command ignores."""
    number = reader.number()
    if 0 < number <= largest:
        return number
    reader.complain(f"this does nothing without a number from 1 to {largest}", is_error=False)
    return 0


# Moving and shooting


def try_to_move(run: Run, dx: int, dy: int) -> bool:
    game, stat = run.game, run.stat
    element_at = game.board.element_at
    if not WALKABLE[element_at(stat.x + dx, stat.y + dy)]:
        push(game, stat.x + dx, stat.y + dy, dx, dy)
        if not WALKABLE[element_at(stat.x + dx, stat.y + dy)]:
            return False
    move_stat(game, stat, stat.x + dx, stat.y + dy)
    return True


@command("GO")
def go(reader: Reader) -> Action:
    heading = read_direction(reader)

    def act(run: Run) -> int:
        # QUIRK(go_idle_waits_for_ever): unlike /i, it finds its own tile in the way.
        run.retry = not try_to_move(run, *heading(run))
        return NEXT_TURN

    return act


@command("TRY")
def try_(reader: Reader) -> Action:
    heading = read_direction(reader)
    return lambda run: NEXT_TURN if try_to_move(run, *heading(run)) else CHAIN


@command("WALK")
def walk(reader: Reader) -> Action:
    heading = read_direction(reader)

    def act(run: Run) -> int:
        run.stat.step_x, run.stat.step_y = heading(run)
        return NEXT_LINE

    return act


def _fire(reader: Reader, projectile: int) -> Action:
    heading = read_direction(reader)

    def act(run: Run) -> int:
        if shoot(run.game, projectile, run.stat, *heading(run), BY_ENEMY) and projectile == Kind.BULLET:
            run.game.play(effects.OBJECT_SHOOTS)
        return NEXT_TURN

    return act


command("SHOOT")(lambda reader: _fire(reader, Kind.BULLET))
command("THROWSTAR")(lambda reader: _fire(reader, Kind.STAR))
bare("IDLE")(then(NEXT_TURN))


# Flow and messages


@bare("END")
def end(run: Run) -> int:
    run.stat.position = HALTED
    return NEXT_TURN


@bare("RESTART")
def restart(run: Run) -> int:
    run.stat.position = 0
    return ONWARD


@command("IF")
def if_(reader: Reader) -> Action:
    holds, wanted = read_condition(reader)
    return lambda run: CHAIN if holds(run) == wanted else NEXT_LINE


def send_action(word: str, is_bare: bool) -> Action:
    message = messages.Message.parse(word)
    must_be_found = is_bare and ":" not in word

    def act(run: Run) -> int:
        if messages.send(run.game, run.stat, message):
            if run.count >= COMMANDS_PER_RUN:
                run.last = messages.last_byte_searched(run.game, run.stat, message, run.last)
            return ONWARD
        if must_be_found:
            run.raise_error(f"Bad command {word}")
        return NEXT_LINE

    return act


command("SEND")(lambda reader: send_action(_word(reader, Role.SENT), is_bare=False))


def _on_word(role: Role, effect: Callable[[Run, str], None]) -> Command:
    """A command that takes one word and goes on to the next line."""

    def read(reader: Reader) -> Action:
        word = _word(reader, role)

        def act(run: Run) -> int:
            effect(run, word)
            return NEXT_LINE

        return act

    return read


def _bind(run: Run, name: str) -> None:
    # QUIRK(bind_skips_a_line): the skip that ends this command passes over the new text's first line.
    for other in messages.targets(run.game, run.stat, name)[:1]:
        run.stat.program, run.stat.position = other.program, 0


command("ZAP")(_on_word(Role.ZAPPED, lambda run, word: messages.zap(run.game, run.stat, word)))
command("RESTORE")(_on_word(Role.ZAPPED, lambda run, word: messages.restore(run.game, run.stat, word)))
command("BIND")(_on_word(Role.BOUND, _bind))
command("SET")(_on_word(Role.FLAG_SET, lambda run, flag: set_flag(run.game.world.flags, flag)))
command("CLEAR")(_on_word(Role.FLAG_CLEARED, lambda run, flag: clear_flag(run.game.world.flags, flag)))


# The object itself


@bare("LOCK")
def lock(run: Run) -> int:
    run.stat.p2 = 1
    return NEXT_LINE


@bare("UNLOCK")
def unlock(run: Run) -> int:
    run.stat.p2 = 0
    return NEXT_LINE


@command("CYCLE")
def cycle(reader: Reader) -> Action:
    ticks = _number(reader)

    def act(run: Run) -> int:
        run.stat.cycle = ticks
        return NEXT_LINE

    return act if ticks else then(NEXT_LINE)


@command("CHAR")
def char(reader: Reader) -> Action:
    glyph = _number(reader, largest=BYTE)

    def act(run: Run) -> int:
        stat = run.stat
        stat.p1 = glyph
        redraw(run.game, stat.x, stat.y)
        return NEXT_LINE

    return act if glyph else then(NEXT_LINE)


@bare("DIE")
def die(run: Run) -> int:
    run.replacement = Phrase(Kind.EMPTY)
    return NEXT_TURN


@command("BECOME")
def become(reader: Reader) -> Action:
    phrase = read_phrase(reader)
    if phrase.kind == BAD_KIND:
        reader.fail("Bad #BECOME")
        return then(NEXT_LINE)

    def act(run: Run) -> int:
        run.replacement = _or_leftover(run, phrase)
        return NEXT_TURN

    return act


# The world


@command("PLAY")
def play(reader: Reader) -> Action:
    music = Sound(MUSIC_PRIORITY, tune(reader.rest_of_line()))
    reader.mark(Role.MUSIC)

    def act(run: Run) -> int:
        run.game.play(music)
        return ONWARD

    return act if music.notes else then(ONWARD)


@bare("ENDGAME")
def endgame(run: Run) -> int:
    run.game.world.health = 0
    return NEXT_LINE


def _transfer(reader: Reader, direction: int) -> Action:
    word = reader.word()
    counter = COUNTERS.get(word, "")
    if counter:
        reader.mark(Role.COUNTER)
    else:
        reader.complain(f"{word or 'this'} is not a counter, so nothing changes", is_error=False)
    amount = direction * _number(reader) if counter else 0

    def act(run: Run) -> int:
        if amount:
            total = wrap16(getattr(run.game.world, counter) + amount)
            # QUIRK(give_can_fail): passing 32767 counts as not having enough.
            if total < 0:
                return CHAIN
            setattr(run.game.world, counter, total)
        refresh_sidebar(run.game)
        return NEXT_LINE

    return act


command("GIVE")(lambda reader: _transfer(reader, 1))
command("TAKE")(lambda reader: _transfer(reader, -1))


def _or_leftover(run: Run, phrase: Phrase, argument: int = 0) -> Phrase:
    """QUIRK(bad_change_uses_leftovers): a bad kind stands for the last good one in its place."""
    leftovers, place = run.game.leftover_kinds, (run.title, argument)
    if phrase.kind == BAD_KIND:
        return Phrase(leftovers.get(place, Kind.EMPTY), phrase.colour)
    leftovers[place] = phrase.kind
    return phrase


@command("PUT")
def put(reader: Reader) -> Action:
    heading = read_direction(reader)
    after_direction = reader.position
    phrase = read_phrase(reader)

    def act(run: Run) -> int:
        game, stat = run.game, run.stat
        dx, dy = heading(run)
        if not dx and not dy:
            stat.position = after_direction
        if (not dx and not dy) or phrase.kind == BAD_KIND:
            run.raise_error("Bad #PUT")
            return NEXT_LINE
        _or_leftover(run, phrase)
        if stat.x + dx in PUT_COLUMNS and stat.y + dy in PUT_ROWS:
            if not WALKABLE[game.board.element_at(stat.x + dx, stat.y + dy)]:
                push(game, stat.x + dx, stat.y + dy, dx, dy)
            place_tile(game, stat.x + dx, stat.y + dy, phrase)
        return NEXT_LINE

    return act


@command("CHANGE")
def change(reader: Reader) -> Action:
    phrases = []
    for _ in range(2):
        phrases.append(read_phrase(reader))
        if phrases[-1].kind == BAD_KIND:
            reader.fail("Bad #CHANGE")
    old, new = phrases

    def act(run: Run) -> int:
        change_tiles(run.game, _or_leftover(run, old), _or_leftover(run, new, argument=1))
        return NEXT_LINE

    return act
