"""The checks on stored automatons. The types of their records bound their programs and lists."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.automatons.upkeep import Load, Mend, Straighten
from zztpp.fortress.content.tuning.automatons import MOST_AUTOMATONS
from zztpp.fortress.site.automatons.stands import CLOCKWORK, STAND
from zztpp.fortress.site.buildings.kinds import building_kind

from .table import StoredSite, checks_site, require, require_known


@checks_site
def check_automatons(site: StoredSite) -> Iterator[int]:
    raws, scene = site.world.raws, site.scene
    stands = {one.id: one for one in scene.buildings if building_kind(raws, one.kind) is STAND}
    require(len(stands) <= MOST_AUTOMATONS, f"it has more than {MOST_AUTOMATONS} automatons")
    ids = {creature.id for creature in scene.creatures}
    bodies = {creature.id: creature for creature in scene.creatures if creature.tactic == CLOCKWORK}
    for body in bodies.values():
        stand = stands.get(body.aim)
        require(stand and stand.built and stand.state.body == body.id, "an automaton has no stand")
        require(body.side in ("tame", "foe") and body.cycle > 0, "an automaton is on nobody's side")
    for stand in stands.values():
        state = stand.state
        is_own_body = state.body in bodies and bodies[state.body].aim == stand.id
        require(is_own_body or state.body not in ids, "an automaton's stand has another creature for a body")
        require(not state.body or state.index == stand.id, "an automaton does not match its stand")
        require(
            len(state.zapped) in (0, len(state.source)), "an automaton runs a program that it was not given"
        )
        yield from state.trail
    jobs = (job for job in site.jobs if isinstance(job, Load | Straighten | Mend))
    require_known("an automaton", stands, (job.building for job in jobs))
