"""The coming of hungry beasts: their tracks, a kill, and the pack. `packs.py` says how they hunt."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats.pace import pressure
from zztpp.fortress.colony.threats.table import threat
from zztpp.fortress.prose import a, capital, counted
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.events import post
from zztpp.fortress.site.map.survey import survey
from zztpp.fortress.worldgen.life import habitat

from .coming import (
    Forewarning,
    arrives,
    expect,
    forewarn,
    gives_sign,
    in_days,
    is_coming,
    lessons_of,
    remembered,
)
from .packs import BEASTS, DOGS, FENCES, HUNTERS, stalk
from .records import Coming, Pack

LESSONS = {
    FENCES: "They were shut out before, and will wait longer for someone to stray.",
    DOGS: "They have met the dogs before, and come in greater number.",
    HUNTERS: "They have been driven off before, and come in greater number.",
}
ADVICE = "They take livestock, and whoever works alone outside. Fences, dogs and hunters keep them off."


class TracksFound(Forewarning):
    pass


class KillFound(Forewarning):
    pass


class BeastsCame(Forewarning):
    pass


def _band(fort: Fort, species: str, count: int) -> str:
    return counted(count, species, fort.raws.plural(species)) if count > 1 else a(species)


def _predators(fort: Fort) -> list[str]:
    """List the wild species that hunt on foot."""
    raws = fort.raws
    fierce = (name for name in raws.in_role("wild") if raws.creatures[name].temper == "fierce")
    return [
        name for name in fierce if not bodies.can_fly(bodies.grow(raws.bodies[raws.creatures[name].body]))
    ]


def _nearest_predator(fort: Fort, heaviest: int) -> tuple[str, int] | None:
    """Find the species that is most at home here, and the nearest square where it lives.

    One that is too heavy comes only if there is no other.
    """
    land, found = fort.world.land, []
    for name in _predators(fort):
        species = fort.raws.creatures[name]
        squares = habitat(land, name, species).ravel().nonzero()[0].tolist()
        if squares := [square for square in squares if land.region(square).populations.get(name)]:
            square = min(squares, key=lambda square: land.distance(square, fort.plot.square))
            is_foreign = land.region(square) is not land.region(fort.plot.square)
            far = land.distance(square, fort.plot.square)
            is_out_of_place = land.biome(fort.plot.square) not in species.biomes
            found.append((species.size > heaviest, is_foreign, is_out_of_place, far, name, square))
    return min(found)[-2:] if found else None


@threat(BEASTS)
def leave_tracks(fort: Fort) -> bool:
    """Those of the region come if it has any, and otherwise hunger brings the nearest."""
    tuning, land = fort.raws.tuning.perils.beasts, fort.world.land
    count = min(1 + pressure(fort) // tuning.pressure_a_beast, tuning.largest_pack)
    found = _nearest_predator(fort, count * tuning.pack_kilograms)
    entry = ai.edge_cell(fort, fort.entrance)
    if not found or not entry or fort.colony.perils.pack or is_coming(fort, BEASTS):
        return False
    species, square = found
    count = min(max(count * tuning.pack_kilograms // fort.raws.creatures[species].size, 1), 2 * count)
    count = min(count, tuning.largest_pack) + sum(
        lesson != FENCES for lesson in lessons_of(fort, BEASTS, species)
    )
    count = min(count, land.region(square).populations[species])
    why = "The frost has left no game" if fort.ground.freezing else "Game has grown scarce"
    text = f"The tracks of {_band(fort, species, count)} have been found."
    text += (
        f" {why} in {fort.world.say(land.region(square).name)}.{remembered(fort, BEASTS, species, LESSONS)}"
    )
    due, kill_found = in_days(fort, tuning.warning_days), in_days(fort, tuning.warning_days // 2)
    coming = Coming(threat=BEASTS, due=due, signs=[kill_found], species=species, count=count, cell=entry)
    expect(fort, coming, TracksFound(text, ADVICE, entry, cause=fort.colony.embarked))
    return True


@gives_sign(BEASTS)
def leave_a_kill(fort: Fort, coming: Coming) -> None:
    """They bring down a wild animal of the place, whose carcass is left lying."""
    animals = survey(fort.world, fort.plot.square).animals
    timid = [name for name in animals if fort.raws.creatures[name].temper == "timid"]
    text = "A gnawed carcass"
    if timid and fort.ground.components[coming.cell]:
        prey = fort.creatures.spawn(
            max(timid, key=lambda name: fort.raws.creatures[name].size), "wild", coming.cell
        )
        kill(fort, prey, "its wounds", coming.told)
        text = f"A half-eaten {prey.species}"
    text += f" has been found beside the {coming.species} tracks. The next kill will be nearer."
    forewarn(
        fort,
        coming,
        KillFound(text, "Fence the animals in, or call the workers indoors.", coming.cell, "news"),
    )


@arrives(BEASTS)
def bring_pack(fort: Fort, coming: Coming) -> None:
    entry = coming.cell if fort.ground.components[coming.cell] else ai.edge_cell(fort, fort.entrance)
    if not entry:
        return
    has = "have" if coming.count > 1 else "has"
    text = f"{capital(_band(fort, coming.species, coming.count))} {has} come, hungry."
    arrival = post(fort, BeastsCame(text, cell=entry, level="news", cause=coming.told))
    days = fort.raws.tuning.perils.beasts.stay_days * (
        1 + (FENCES in lessons_of(fort, BEASTS, coming.species))
    )
    facts = {"tactic": stalk.name, "leaves": in_days(fort, days), "arrival": arrival, "reason": "for food"}
    beasts = [fort.creatures.spawn(coming.species, "wild", entry, None, **facts) for _ in range(coming.count)]
    fort.colony.perils.pack = Pack(coming.species, [beast.id for beast in beasts], arrival)
