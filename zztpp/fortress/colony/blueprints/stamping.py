"""Stamping a blueprint, and seeing it through: the digging, and each building as its ground is ready."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.placing import objections
from zztpp.fortress.colony.rooms.marking import mark_room
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.work.table import kind_of, marking_of
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.automatons.stands import is_stand, set_program
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.signals import give_name
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.pathfinding import AROUND
from zztpp.fortress.site.map.terrain import HIDDEN, WALKABLE
from zztpp.fortress.site.scene import Scene

from .laying_out import awaited, cells_of, has_become_terrain, lay_out
from .records import FLOOR, MOST_STAMPS, OPEN, WALL, Blueprint, Fixture, Stamp
from .settings import settings_of
from .shaping import next_step
from .supplying import links_ordered, supply

KEY = "n"
"""The key of the fortress's screen that lists blueprints."""
LAST_SHAPES = OPEN, WALL
"""They could cut the miners off from the rest, so they wait for it."""


@dataclass
class BlueprintStamped(Event):
    topic = "work"
    stamp: Stamp

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f'Work begins on the blueprint "{self.stamp.name}".', self.stamp.cell, "detail")


@dataclass
class BlueprintFinished(Event):
    topic, weight = "work", ROUTINE
    stamp: Stamp

    def announcement(self, scene: Scene) -> Announcement:
        dropped = sum(fixture.dropped for fixture in self.stamp.fixtures)
        but = f", but for {counted(dropped, 'building')}" if dropped else ""
        return Announcement(f'The blueprint "{self.stamp.name}" has been carried out{but}.', self.stamp.cell)


def stamp_blueprint(fort: Fort, blueprint: Blueprint, handle: int) -> Stamp:
    """Order all of a blueprint that can be done with its handle on this cell."""
    stamps = fort.colony.plans.stamps
    if len(stamps) >= MOST_STAMPS:
        raise Refused(f"{MOST_STAMPS} blueprints are under way already.")
    stamp, _, refused = lay_out(fort, blueprint, handle)
    if not (stamp.shapes or stamp.rooms or awaited(stamp) or _missing_links(fort, stamp)):
        why = next(iter(refused.values()), "all of it is there already")
        raise Refused(f"The blueprint cannot be stamped there: {why}.")
    stamps.append(stamp)
    stamp.cause = post(fort, BlueprintStamped(stamp))
    _carry_on(fort, stamp)
    supply(fort)
    return stamp


def _missing_links(fort: Fort, stamp: Stamp) -> bool:
    return any(
        stamp.fixtures[link].building not in fort.buildings[fixture.building].state.links
        for fixture in stamp.fixtures
        for link in fixture.links
        if fixture.building and stamp.fixtures[link].building
    )


def cancel_stamp(fort: Fort, stamp: Stamp) -> None:
    """Take back its marks, its plans and its orders to the workshops. What has been done stays."""
    fort.colony.plans.stamps.remove(stamp)
    plans = (fort.buildings.get(fixture.building) for fixture in stamp.fixtures)
    orders.cancel(fort, [*stamp.ordered, *(plan.cell for plan in plans if plan and not plan.built)])
    for link in links_ordered(fort, stamp):
        fort.jobs.end(link)
    for order in [order for order in fort.colony.orders if order.id in stamp.orders]:
        orders.cancel_order(fort, order)


def stamp_at(fort: Fort, cell: int) -> Stamp | None:
    """Return the stamp that has its handle on a cell, or still has something to do there."""
    for stamp in fort.colony.plans.stamps:
        if (
            cell == stamp.cell
            or cell in stamp.shapes
            or any(cell in cells_of(fort, f) for f in awaited(stamp))
        ):
            return stamp
    return None


@every(2 * HOUR)
def carry_out_stamps(fort: Fort) -> None:
    for stamp in list(fort.colony.plans.stamps):
        _carry_on(fort, stamp)
        if _is_finished(fort, stamp):
            fort.colony.plans.stamps.remove(stamp)
            post(fort, BlueprintFinished(stamp, cause=stamp.cause))


@every(DAY)
def supply_stamps(fort: Fort) -> None:
    if fort.colony.plans.stamps:
        supply(fort)


def _is_at_work(fort: Fort, cells: Iterable[int]) -> bool:
    """Tell whether any of these tiles is being dug or built. One that nobody can get at holds nothing up."""
    ground, home, marked = fort.ground, fort.home, fort.jobs.marked
    seen = (cell for cell in cells if not ground.marks[cell] & HIDDEN)
    return any(
        ground.stance(home, cell, kind_of(marked[cell]).reach if cell in marked else AROUND) for cell in seen
    )


def _carry_on(fort: Fort, stamp: Stamp) -> None:
    """Order the ways first, then the channels and the walls, and last the buildings that block a way."""
    last = [cell for cell, shape in stamp.shapes.items() if shape in LAST_SHAPES]
    _shape_all(fort, stamp, [cell for cell, shape in stamp.shapes.items() if shape not in LAST_SHAPES])
    if last and not _is_at_work(
        fort, (cell for cell in stamp.ordered if stamp.shapes[cell] not in LAST_SHAPES)
    ):
        _shape_all(fort, stamp, last)
    is_at_work = cache(lambda: _is_at_work(fort, stamp.ordered))
    # The lowest go first, for a pump stands on the one under it.
    for fixture in sorted(awaited(stamp), key=lambda fixture: fixture.places[0][2]):
        becomes = building_kind(fort.raws, fixture.kind).terrain
        blocks = becomes is not None and not WALKABLE[becomes]
        if not why_waiting(fort, stamp, fixture) and not (blocks and is_at_work()):
            _order_building(fort, fixture)
    for fixture in stamp.fixtures:
        if fixture.building and fixture.building not in fort.buildings:
            fixture.dropped = not has_become_terrain(fort, fixture)
    for fixture in stamp.fixtures:
        fixture.links = [link for link in fixture.links if not _link(fort, fixture, stamp.fixtures[link])]
    for room in list(stamp.rooms):
        cells = [fort.ground.cell(*place) for place in room.places]
        if stamp.shapes.keys().isdisjoint(cells):
            stamp.rooms.remove(room)
            with suppress(Refused):  # The player has marked another room there meanwhile.
                mark_room(fort, room.kind, cells)


def _shape_all(fort: Fort, stamp: Stamp, cells: list[int]) -> None:
    for cell in cells:
        if not _is_in_hand(fort, stamp, cell):
            _shape(fort, stamp, cell)


def _is_in_hand(fort: Fort, stamp: Stamp, cell: int) -> bool:
    if cell not in stamp.ordered:
        return False
    if mark := fort.jobs.marked.get(cell):
        return not marking_of(mark).cosmetic_objection
    plan = fort.buildings.at.get(cell)
    return bool(plan and not plan.built and building_kind(fort.raws, plan.kind).is_construction)


def _shape(fort: Fort, stamp: Stamp, cell: int) -> None:
    """Order the next step on a tile. If that was ordered before, the player has cancelled it."""
    step = next_step(fort, cell, stamp.shapes[cell])
    if not step or step.objection or stamp.ordered.get(cell) == step.name:
        del stamp.shapes[cell]
        stamp.ordered.pop(cell, None)
        if step:
            _drop_fixtures_on(fort, stamp, cell)
    elif step.mark:
        stamp.ordered[cell] = step.name
        orders.mark(fort, step.mark, [cell])
    elif stamp.shapes[cell] != FLOOR or stamp.shapes.get(cell - fort.ground.up) != WALL:
        # The top of a wall needs no floor.
        stamp.ordered[cell] = step.name
        with suppress(Refused):
            orders.build(fort, step.construction, [cell])


def _drop_fixtures_on(fort: Fort, stamp: Stamp, cell: int) -> None:
    for fixture in awaited(stamp):
        if not building_kind(fort.raws, fixture.kind).is_area and cell in cells_of(fort, fixture):
            fixture.dropped = True


def why_waiting(fort: Fort, stamp: Stamp, fixture: Fixture) -> str:
    """Say why a fixture cannot be ordered yet, if it cannot."""
    cells = cells_of(fort, fixture)
    if not stamp.shapes.keys().isdisjoint(cells):
        return "its ground is not ready"
    whys = objections(fort, fixture.kind, cells).values()
    is_area = building_kind(fort.raws, fixture.kind).is_area
    return "" if is_area and not all(whys) else next(filter(None, whys), "")


def _order_building(fort: Fort, fixture: Fixture) -> None:
    (plan,) = orders.build(fort, fixture.kind, [fort.ground.cell(*place) for place in fixture.places])
    fixture.building = plan.id
    give_name(fort, plan, fixture.name)
    if is_stand(fort, plan):
        set_program(plan, fixture.program)
    for word, setting in settings_of(fort.raws, fixture.kind).items():
        setting.apply(fort, plan, fixture.settings.get(word, setting.usual))


def _link(fort: Fort, trigger: Fixture, target: Fixture) -> bool:
    """Order a link once both ends are built. Return whether it needs no more attention."""
    if trigger.dropped or target.dropped:
        return True
    one, other = fort.buildings.get(trigger.building), fort.buildings.get(target.building)
    if not (one and other and one.built and other.built):
        return False
    with suppress(Refused):  # They are linked already.
        orders.link(fort, one, other)
    return True


def unbuilt(fort: Fort, stamp: Stamp) -> list[Fixture]:
    def stands(fixture: Fixture) -> bool:
        building = fort.buildings.get(fixture.building)
        return building.built if building else bool(fixture.building)

    return [fixture for fixture in stamp.fixtures if not fixture.dropped and not stands(fixture)]


def _is_finished(fort: Fort, stamp: Stamp) -> bool:
    return not (stamp.shapes or stamp.rooms or unbuilt(fort, stamp) or links_ordered(fort, stamp))


@standing_alert
def blueprints_short(fort: Fort) -> Iterator[Alert]:
    if short := [stamp for stamp in fort.colony.plans.stamps if stamp.lacks]:
        advice = capital(f"{short[0].name} lacks {short[0].lacks[0]}.")
        yield Alert("A blueprint is held up", short[0].cell, Severity.NOTICE, advice, KEY)
