"""The orders for squads, the refuge, the watch and prisoners."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.military import alarm, fates, prisoners, squads
from zztpp.fortress.colony.military.records import AT_PLACES, Duty, Squad, Uniform
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words

SquadAction = Callable[[Fort, Squad], object]
Reader = Callable[[Words, World], SquadAction]
MOST_SOLDIERS = 500


def _read_members(words: Words, world: World, joins: bool) -> SquadAction:
    who = words.dwarves()

    def change(fort: Fort, squad: Squad) -> None:
        for dwarf in who(fort):
            if joins or squads.squad_of(fort, dwarf) is squad:
                squads.enlist(fort, dwarf, squad if joins else None)

    return change


def _read_strength(words: Words, world: World) -> SquadAction:
    """Fill a squad up to a number, with the likeliest recruits."""
    wanted = words.number(1, MOST_SOLDIERS)

    def recruit(fort: Fort, squad: Squad) -> None:
        for dwarf in squads.recruits(fort)[: max(wanted - len(squads.members(fort, squad)), 0)]:
            squads.enlist(fort, dwarf, squad)

    return recruit


def _read_uniform(words: Words, world: World) -> SquadAction:
    parts = Uniform.__struct_fields__
    worn = {words.one_of(parts, "part of a uniform")}
    while words.left:
        worn.add(words.one_of(parts, "part of a uniform"))
    return lambda fort, squad: squads.set_uniform(fort, squad, Uniform(*(part in worn for part in parts)))


def _read_duty(words: Words, world: World, duty: Duty) -> SquadAction:
    places = [words.cells()] if duty in AT_PLACES else []
    while duty is Duty.PATROL and (words.left or len(places) < 2):
        places.append(words.cells())
    return lambda fort, squad: squads.command(fort, squad, duty, [place(fort)[0] for place in places])


def _read_attack(words: Words, world: World) -> SquadAction:
    """The target is the nearest of a species, or whoever is the nearest in an area."""
    area = words.cells() if words.has_number() else None
    species = "" if area else words.one_of(world.raws.creatures, "a creature")

    def attack(fort: Fort, squad: Squad) -> None:
        cells = set(area(fort)) if area else ()
        meant = [one for one in squads.possible_targets(fort) if one.species == species or one.cell in cells]
        if not meant:
            raise Refused("No such enemy or beast is in sight.")
        squads.set_target(fort, squad, min(meant, key=lambda one: fort.ground.distance(one.cell, fort.home)))

    return attack


def _read_muster(words: Words, world: World) -> SquadAction:
    place = None if words.skip("off") else words.cells()
    return lambda fort, squad: squads.set_muster(fort, squad, place(fort)[0] if place else 0)


def _read_quarter(words: Words, world: World) -> SquadAction:
    on = words.switch()
    return lambda fort, squad: setattr(squad, "gives_quarter", on)


def _read_new_name(words: Words, world: World) -> SquadAction:
    name = squads.checked_name(words.text("a new name"))
    return lambda fort, squad: squads.rename(fort, squad, name)


_TO_A_SQUAD: dict[str, Reader] = {
    "add": partial(_read_members, joins=True),
    "dismiss": partial(_read_members, joins=False),
    "recruit": _read_strength,
    "arms": _read_uniform,
    **{duty.value: partial(_read_duty, duty=duty) for duty in Duty},
    Duty.ATTACK.value: _read_attack,
    "muster": _read_muster,
    "quarter": _read_quarter,
    "rename": _read_new_name,
    "disband": lambda words, world: squads.disband,
}
_FORMING = ("add", "recruit")
"""These form a squad that does not exist yet. For any other order, an unknown name is a mistake."""


@verb("squad")
def _read_squad(_verb: str, words: Words, world: World) -> Action:
    name = squads.checked_name(words.text("a squad's name"))
    order = words.one_of(_TO_A_SQUAD, "an order for a squad")
    action = _TO_A_SQUAD[order](words, world)

    def give(fort: Fort) -> None:
        squad = squads.squad_named(fort, name)
        if not squad and order not in _FORMING:
            raise Refused(f'There is no squad called {name}. "add" or "recruit" forms one.')
        action(fort, squad or squads.form_squad(fort, name))

    return give


@verb("refuge")
def _read_refuge(_verb: str, words: Words, world: World) -> Action:
    cells = None if words.skip("off") else words.cells()
    return lambda fort: alarm.set_refuge(fort, cells(fort) if cells else [])


@verb("watch")
def _read_watch(_verb: str, words: Words, world: World) -> Action:
    return partial(alarm.set_watch, on=words.switch())


@verb("prisoner")
def _read_fate(_verb: str, words: Words, world: World) -> Action:
    """`all` means those whose fate is undecided and whom this one suits, so the order can be repeated."""
    place = None if words.skip("all") else words.number(1)
    fate = fates.FATES[words.one_of(fates.FATES, "a prisoner's fate")]

    def decide(fort: Fort) -> None:
        held = prisoners.captives(fort)
        if place is None:
            for captive in held:
                if not (fort.colony.military.prisoners[captive.id].fate or fate.objection(fort, captive)):
                    fates.decide(fort, captive, fate)
        elif place > len(held):
            raise Refused(f"The fortress holds {counted(len(held), 'prisoner')}.")
        else:
            fates.decide(fort, held[place - 1], fate)

    return decide
