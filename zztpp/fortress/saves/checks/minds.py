"""The checks on stored strange moods, artifacts and those who come for them."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.minds.mood_work import AtClaim

from .table import StoredSite, checks_site, require, require_in, require_known


@checks_site
def check_minds(site: StoredSite) -> Iterator[int]:
    world, scene, colony, jobs = site
    if not colony:
        return
    minds, history, raws = colony.minds, world.history, world.raws
    people = {person.id for person in scene.people}
    by_dwarf = {creature.id: creature.settler.mind for creature in scene.creatures if creature.settler}
    for number, mind in by_dwarf.items():
        require_known("a person", people, mind.struck)
        require(mind.is_in_strange_mood == (number in minds.moods), "a strange mood does not match its dwarf")
    require_known("a strange mood", minds.moods, (job.worker for job in jobs if isinstance(job, AtClaim)))
    for mood in minds.moods.values():
        require_known("a recipe", raws.recipes, [mood.recipe])
        require(mood.demands, "a strange mood has no demands")
        require_known("a kind of item", raws.items, (demand.rpartition(" ")[2] for demand in mood.demands))
    require_known("a person", people, (artifact.maker for artifact in minds.artifacts))
    require_in("a figure", history.figures, (artifact.thief for artifact in minds.artifacts))
    require_in("a treasure", history.treasures, (artifact.treasure for artifact in minds.artifacts))
    require_in("a treasure", history.treasures, (visit.treasure for visit in minds.visits))
    yield from filter(None, (mood.place for mood in minds.moods.values()))
