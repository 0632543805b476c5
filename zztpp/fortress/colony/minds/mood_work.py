"""What a dwarf in a strange mood does: it claims a workshop, fetches its demands, and makes the artifact."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob, Job
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.site.entities import Creature, Item

from .artifacts import make_artifact
from .conduct import conduct, mind_of, set_state
from .demands import owned_in_reach
from .records import StrangeMood

SPELLS, SPELL_TICKS, BROODING_TICKS = 6, DAY // 2, DAY // 8
"""The work is done in spells, so that a meal or a fright loses little of it."""
WORKING_DAYS = 14
"""A dwarf who has all that it demanded has at least this long to finish."""
NEVER = 1 << 60


class Claim(BuildingJob, tag="claim", kw_only=True):
    """It keeps a workshop, and the materials that lie in it, from other work. Nobody ever takes it."""

    dwarf: int

    def subjects(self) -> tuple[int, ...]:
        return self.building, self.dwarf


class AtClaim(Job, kw_only=True):
    building: int = 0

    def subjects(self) -> tuple[int, ...]:
        return (self.building,) if self.building else ()


class FetchDemand(AtClaim, tag="fetch demand"):
    pass


class Brood(AtClaim, tag="brood"):
    pass


class Create(AtClaim, tag="create"):
    pass


@job_kind(
    Claim,
    "claimed in a strange mood",
    (),
    urgency=Urgency.CRAFTING,
    waits_for=lambda fort, job: f"kept for {fort.name_of(fort.people[job.dwarf])}",
)
def never_done(fort: Fort, dwarf: Creature, job: Claim) -> None:
    """A claim ends with the mood."""


def claim_of(fort: Fort, mood: StrangeMood) -> Claim | None:
    claim = fort.jobs.get(mood.claim)
    return claim if isinstance(claim, Claim) else None


def still_needed(fort: Fort, mood: StrangeMood, claim: Claim | None) -> list[str]:
    brought = [fort.items[number].product for number in claim.items] if claim else []
    return [demand for demand in mood.demands if demand not in brought]


def end_mood(fort: Fort, dwarf: Creature) -> None:
    """Give up the work, the workshop, and whatever lies in it."""
    if isinstance(fort.jobs.of_worker(dwarf), AtClaim):
        fort.jobs.interrupt(dwarf)
    if claim := claim_of(fort, fort.colony.minds.moods.pop(dwarf.id)):
        fort.jobs.end(claim)


def _claim_workshop(fort: Fort, dwarf: Creature, mood: StrangeMood) -> Claim | None:
    """Whoever is working at the nearest one is turned out, unless that is another mood."""
    recipe = fort.raws.recipes[mood.recipe]
    shops = fort.buildings.built(recipe.workshop)
    unclaimed = {shop.id: shop.cell for shop in shops if not isinstance(fort.jobs.get(shop.job), Claim)}
    if not (shop := fort.buildings.get(fort.ground.nearest(dwarf.cell, unclaimed))):
        return None
    if job := fort.jobs.get(shop.job):
        fort.jobs.end(job)
    claim = Claim(cell=shop.cell, building=shop.id, dwarf=dwarf.id, labour=recipe.labour, set_aside=NEVER)
    shop.job = mood.claim = fort.jobs.add(claim).id
    return claim


def _snatch(fort: Fort, dwarf: Creature, demand: str) -> Item | None:
    """Take the nearest item that will do, from other work if no such item is free."""
    items = [
        item
        for item in owned_in_reach(fort, dwarf, demand.rpartition(" ")[2])
        if item.product == demand and not isinstance(fort.jobs.get(item.job), Claim | FetchDemand)
    ]
    item = min(
        items,
        key=lambda item: (item.job > 0, fort.ground.distance(dwarf.cell, item.cell), item.id),
        default=None,
    )
    if item and item.job:
        fort.jobs.release(fort.jobs[item.job], f"{fort.name_of(dwarf)} took the {item.kind}")
    return item


@conduct("strange mood")
def follow_mood(fort: Fort, dwarf: Creature) -> bool:
    mood, components = fort.colony.minds.moods[dwarf.id], fort.ground.components
    claim = claim_of(fort, mood)
    if claim and components[claim.cell] != components[dwarf.cell]:
        fort.jobs.end(claim)
        claim = None
    if not (claim := claim or _claim_workshop(fort, dwarf, mood)):
        fort.jobs.begin(Brood(), dwarf)
    elif not (needed := still_needed(fort, mood, claim)):
        fort.jobs.begin(Create(cell=claim.cell, building=claim.building), dwarf)
    elif item := next(filter(None, (_snatch(fort, dwarf, demand) for demand in needed)), None):
        fort.jobs.begin(FetchDemand(cell=claim.cell, building=claim.building), dwarf, [item])
    else:
        fort.jobs.begin(Brood(cell=claim.cell, building=claim.building), dwarf)
    return True


@job_kind(Brood, "brooding over a demand", (go_there, work(BROODING_TICKS)), yields_to_needs=True)
def look_again(fort: Fort, dwarf: Creature, job: Brood) -> None:
    """Nothing comes of it, but the dwarf then looks for its demands again."""


@job_kind(FetchDemand, "fetching for a strange mood", (fetch, go_there), yields_to_needs=True)
def lay_in_workshop(fort: Fort, dwarf: Creature, job: FetchDemand) -> None:
    mood, items = fort.colony.minds.moods[dwarf.id], [fort.items[number] for number in job.items]
    fort.jobs.end(job)
    if not (claim := claim_of(fort, mood)):
        return
    for item in (item for item in items if item.id in fort.items):
        item.job = claim.id
        claim.items.append(item.id)
        fort.items.relist(item)
    if not still_needed(fort, mood, claim):
        mood.lacking = ""
        mind_of(dwarf).until = max(mind_of(dwarf).until, fort.world.now + WORKING_DAYS * DAY)


@job_kind(Create, "making an artifact", (go_there, work(SPELL_TICKS)), yields_to_needs=True)
def work_a_spell(fort: Fort, dwarf: Creature, job: Create) -> None:
    mood = fort.colony.minds.moods[dwarf.id]
    claim, mood.spells = claim_of(fort, mood), mood.spells + 1
    if mood.spells >= SPELLS and claim and not still_needed(fort, mood, claim):
        materials = [fort.items[number] for number in claim.items]
        end_mood(fort, dwarf)
        set_state(fort, dwarf, "well", make_artifact(fort, dwarf, mood, materials))
