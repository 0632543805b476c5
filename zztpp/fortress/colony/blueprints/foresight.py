"""What would come of stamping a blueprint, tile by tile."""

from __future__ import annotations

from collections import Counter

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.roofs.foresight import with_unsafe_spans
from zztpp.fortress.colony.roofs.spans import holds_up_a_roof
from zztpp.fortress.colony.work.prospects import NO_WAY, READY, Outlook, Prospect, Prospects, refused
from zztpp.fortress.colony.work.supplies import candidates, may_do, why_short_handed
from zztpp.fortress.colony.work.table import JOBS_BY_NAME
from zztpp.fortress.site.buildings.behaviours import doubted, rule_of
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.map.pathfinding import AROUND
from zztpp.fortress.site.map.terrain import HIDDEN

from .laying_out import Layout, awaited, cells_of
from .records import OPEN, RAMP, RAMP_TOP, STAIR, WALL
from .shaping import as_if_shaped, next_step
from .supplying import takes_of, why_not_to_be_had


def prospects_of(fort: Fort, layout: Layout) -> Prospects:
    """Judge each tile. It is ready only if the dwarves can get there and do the work, from what they have."""
    stamp, reached = layout.stamp, _reached(fort, layout)
    labours = {
        labour for labour in fort.raws.labours if any(may_do(d, labour) for d in fort.dwarves.values())
    }
    shortages = _shortages(fort, layout)

    def of_work(labour: str, takes: list[str]) -> Prospect:
        if labour and labour not in labours:
            return Prospect(Outlook.WAITS, why_short_handed(fort, labour))
        why = next(filter(None, map(shortages.get, takes)), "")
        return Prospect(Outlook.WAITS, why) if why else READY

    def of_building(kind: str) -> Prospect:
        facts = fort.raws.buildings[kind]
        return READY if building_kind(fort.raws, kind).is_zone else of_work(facts.labour, facts.takes)

    # Rock that is left to be a wall is no work, and is not judged.
    prospects = {cell: READY for cell, shape in layout.wanted.items() if shape != WALL}
    for cell, shape in stamp.shapes.items():
        step = next_step(fort, cell, shape)
        assert step
        work = of_work(JOBS_BY_NAME[step.mark].labour, []) if step.mark else of_building(step.construction)
        prospects[cell] = work if cell in reached else NO_WAY
    doubts = _doubts(fort, layout)
    props = {cell for cell, shape in stamp.shapes.items() if shape == WALL}
    for fixture in awaited(stamp):
        for cell in cells_of(fort, fixture):
            own = doubts.get(cell, of_building(fixture.kind)) if cell in reached else NO_WAY
            prospects[cell] = max(prospects.get(cell, READY), own)
            if holds_up_a_roof(fort.raws, fixture.kind):
                props.add(cell)
    prospects = with_unsafe_spans(fort, prospects, stamp.shapes.keys() - props, props)
    return prospects | {cell: refused(why) for cell, why in layout.refused.items()}


def _doubts(fort: Fort, layout: Layout) -> Prospects:
    """Find the machines that would stand idle, as a dry well would. A stack is judged by its foot."""
    kinds = {cells_of(fort, fixture)[0]: fixture.kind for fixture in awaited(layout.stamp)}
    rules = {
        cell: rule
        for cell, kind in kinds.items()
        if (rule := rule_of(doubted, fort.raws, kind)) and kinds.get(cell - fort.ground.up) != kind
    }
    with as_if_shaped(fort, layout.stamp.shapes if rules else {}):
        whys = {cell: rule(fort, cell) for cell, rule in rules.items()}
    return {cell: Prospect(Outlook.WAITS, f"the {kinds[cell]}: {why}") for cell, why in whys.items() if why}


def bill_of(fort: Fort, layout: Layout) -> Counter[str]:
    """Count all that its buildings, links, walls and floors would take."""
    stamp, takes = layout.stamp, takes_of(fort, layout.stamp.fixtures)
    steps = [step for cell, shape in stamp.shapes.items() if (step := next_step(fort, cell, shape))]
    for step in steps:
        takes.update(fort.raws.buildings[step.construction].takes if step.construction else [])
    return takes


def _shortages(fort: Fort, layout: Layout) -> dict[str, str]:
    """Say, for each thing that the stock has too little of, why no more can be made."""
    coming = {fixture.kind for fixture in awaited(layout.stamp)}
    return {
        wanted: why_not_to_be_had(fort, wanted, coming)
        for wanted, count in bill_of(fort, layout).items()
        if len(candidates(fort, wanted)) < count
    }


def _reached(fort: Fort, layout: Layout) -> set[int]:
    """Find the tiles that can be got at now or from other digging, and all that opens from them."""
    ground, wanted, home, marked = fort.ground, layout.wanted, fort.home, fort.jobs.marked

    def is_a_way_in(cell: int) -> bool:
        is_stair = wanted[cell] == STAIR
        if any(cell + step in marked for step in (*ground.sides, *((ground.up, -ground.up) * is_stair))):
            return True
        if ground.marks[cell] & HIDDEN and not is_stair:
            return False
        step = next_step(fort, cell, wanted[cell])
        return bool(
            ground.stance(home, cell, JOBS_BY_NAME[step.mark].reach if step and step.mark else AROUND)
        )

    def onward(cell: int) -> list[int]:
        if wanted[cell] in (WALL, OPEN) and cell not in bridged:
            return []
        if wanted[cell] == RAMP_TOP:  # Nobody can dig onwards from the top of a ramp.
            return [cell - ground.up]
        steps = [*ground.sides]
        if wanted[cell] == STAIR:
            steps += [step for step in (ground.up, -ground.up) if wanted.get(cell + step) == STAIR]
        if wanted[cell] == RAMP:
            steps += [ground.up] * (wanted.get(cell + ground.up) == RAMP_TOP)
        return [cell + step for step in steps]

    bridged = {
        cell for fixture in layout.stamp.fixtures if not fixture.dropped for cell in cells_of(fort, fixture)
    }
    reached: set[int] = set()
    for start in wanted:
        if start not in reached and start not in layout.refused and is_a_way_in(start):
            reached.add(start)
            frontier = [start]
            for cell in frontier:
                found = [there for there in onward(cell) if there in wanted and there not in reached]
                reached.update(found)
                frontier += [there for there in found if there not in layout.refused]
    # The corner of a room's wall is built from inside it, across the diagonal.
    corners = [one + other for one in ground.sides for other in ground.sides if one + other and one != other]
    floors = {cell for cell in reached if wanted[cell] != WALL}
    return reached | {
        cell for cell in wanted if wanted[cell] == WALL and any(cell + c in floors for c in corners)
    }
