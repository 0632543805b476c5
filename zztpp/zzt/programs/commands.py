"""The commands and conditions that only a board has, and the dialect that adds them to the standard ones."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from operator import itemgetter

from zztpp.oop.commands import STANDARD, without_arguments
from zztpp.oop.dialect import Command, Condition, Dialect, Parser
from zztpp.oop.reader import Role
from zztpp.oop.run import NEXT_LINE, NEXT_TURN, ONWARD, Action, Run, do_nothing
from zztpp.zzt.engine.combat import BY_ENEMY, shoot
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.sound.music import MUSIC_PRIORITY, Sound, tune
from zztpp.zzt.state.budget import COLOUR_SEARCH_COST, TILE_CHANGE_COST
from zztpp.zzt.state.element import Elements
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.stat import Stat

from .host import BoardHost
from .phrases import BAD_KIND, Phrase, kind_words, place_tile, read_phrase

BoardRun = Run[BoardHost, Stat]


def _read_throwstar(parser: Parser) -> Action:
    heading = parser.direction()

    def throw_star(run: BoardRun) -> int:
        game, (dx, dy) = run.host.game, heading(run)
        shoot(game, game.elements.star, run.actor, dx, dy, BY_ENEMY)
        return NEXT_TURN

    return throw_star


def _die(run: BoardRun) -> int:
    run.ending = partial(run.host.replace_actor, run.actor, Phrase(Kind.EMPTY))
    return NEXT_TURN


def _read_become(parser: Parser) -> Action:
    phrase = read_phrase(parser)
    if phrase.kind == BAD_KIND:
        parser.fail("Bad #BECOME")
        return do_nothing(NEXT_LINE)

    def become(run: BoardRun) -> int:
        run.ending = partial(run.host.replace_actor, run.actor, _remember_kind(run, phrase))
        return NEXT_TURN

    return become


def _read_play(parser: Parser) -> Action:
    music = Sound(MUSIC_PRIORITY, tune(parser.rest_of_line()))
    parser.mark(Role.MUSIC)

    def play(run: BoardRun) -> int:
        run.host.game.play(music)
        return ONWARD

    return play if music.notes else do_nothing(ONWARD)


def _end_game(run: BoardRun) -> int:
    run.host.game.world.health = 0
    return NEXT_LINE


def _remember_kind(run: BoardRun, phrase: Phrase, argument: int = 0) -> Phrase:
    """Remember the phrase's kind and return the phrase, mended if its kind is bad.

    QUIRK(bad_change_uses_leftovers): a bad kind stands for the last good one in the same argument.
    """
    leftovers, place = run.host.game.leftover_kinds, (run.title, argument)
    if phrase.kind == BAD_KIND:
        return Phrase(leftovers.get(place, Kind.EMPTY), phrase.colour)
    leftovers[place] = phrase.kind
    return phrase


def _read_put(parser: Parser) -> Action:
    heading = parser.direction()
    after_direction = parser.position
    phrase = read_phrase(parser)

    def put(run: BoardRun) -> int:
        game, stat = run.host.game, run.actor
        dx, dy = heading(run)
        is_idle = not dx and not dy
        if is_idle:
            stat.position = after_direction
        if is_idle or phrase.kind == BAD_KIND:
            run.raise_error("Bad #PUT")
            return NEXT_LINE
        _remember_kind(run, phrase)
        playfield = game.board.playfield
        # QUIRK(put_misses_the_bottom_row): it is left out by mistake.
        if 0 < stat.x + dx <= playfield.width and 0 < stat.y + dy < playfield.height:
            if run.host.is_blocked(stat, dx, dy):
                push(game, stat.x + dx, stat.y + dy, dx, dy)
            place_tile(game, stat.x + dx, stat.y + dy, phrase)
        return NEXT_LINE

    return put


def _read_change(parser: Parser) -> Action:
    phrases = []
    for _ in range(2):
        phrases.append(read_phrase(parser))
        if phrases[-1].kind == BAD_KIND:
            parser.fail("Bad #CHANGE")
    old, new = phrases

    def change(run: BoardRun) -> int:
        _change_tiles(run.host, _remember_kind(run, old), _remember_kind(run, new, argument=1))
        return NEXT_LINE

    return change


def _change_tiles(host: BoardHost, old: Phrase, new: Phrase) -> None:
    board = host.game.board
    # Placing a tile changes no other, so the candidates can be listed beforehand, row by row.
    places = sorted(board.places_of(old.kind), key=itemgetter(1))
    host.budget.left -= len(places) * TILE_CHANGE_COST
    old_kind, old_colour = old
    for x, y in places:
        kind, colour = board.tile_at(x, y)
        if kind == old_kind and (not old_colour or host.has_colour(kind, colour, old_colour)):
            place_tile(host.game, x, y, new)


def _read_any(parser: Parser) -> Condition:
    kind, colour = read_phrase(parser)
    if kind == BAD_KIND:
        parser.fail("Bad object kind")
        return lambda _run: False

    def is_there_any(run: BoardRun) -> bool:
        host, board = run.host, run.host.game.board
        for cell in board.grid.cells_of(kind):
            host.budget.left -= 1
            x, y = divmod(cell, board.column_height)
            if board.playfield.contains(x, y):
                return True
        return False

    def is_there_any_in_colour(run: BoardRun) -> bool:
        host = run.host
        colours = host.game.board.colours_of(kind)
        host.budget.left -= COLOUR_SEARCH_COST + len(colours) if colours else 0
        return any(host.has_colour(kind, found, colour) for found in colours)

    return is_there_any_in_colour if colour else is_there_any


def _is_energized(run: BoardRun) -> bool:
    return run.host.game.world.energizer_ticks > 0


def board_dialect(elements: Elements, counters: Mapping[str, str]) -> Dialect:
    """Make the dialect of a game that has these elements and these counters."""
    return replace(STANDARD, kinds=kind_words(elements)).extended(
        commands={
            "THROWSTAR": Command(_read_throwstar),
            "DIE": without_arguments(_die, leaves=True),
            "BECOME": Command(_read_become, leaves=True),
            "PLAY": Command(_read_play),
            "ENDGAME": without_arguments(_end_game),
            "PUT": Command(_read_put),
            "CHANGE": Command(_read_change),
        },
        conditions={"ENERGIZED": lambda _parser: _is_energized, "ANY": _read_any},
        counters=counters,
    )
