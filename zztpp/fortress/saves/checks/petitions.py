"""The checks on stored petitions, their consequences, and the mayor."""

from __future__ import annotations

from zztpp.fortress.colony.government.demands import DEMANDS
from zztpp.fortress.colony.petitions.table import PETITIONS, SEQUELS
from zztpp.fortress.saves.things import check_creatures

from .table import StoredSite, checks_site, require, require_in, require_known


@checks_site
def check_petitions(site: StoredSite) -> None:
    world, scene, colony, _ = site
    if not colony:
        return
    petitions, government, history = colony.petitions, colony.government, world.history
    people, here = {person.id for person in scene.people}, {creature.id for creature in scene.creatures}
    cases = [*petitions.waiting, *(pending.petition for pending in petitions.pending)]
    require_known(
        "a kind of petition", PETITIONS, [*(case.kind for case in cases), *petitions.standing_answers]
    )
    require_known("a kind of petition", world.raws.petitions, (case.kind for case in cases))
    require_known("a consequence", SEQUELS, (pending.sequel for pending in petitions.pending))
    for kind, word in petitions.standing_answers.items():
        require_known("an answer", PETITIONS[kind].choices, [word])
    for case in cases:
        require_known("a person", people, case.people)
        require_in("a site", history.sites, [case.site, case.enemy])
        require_in("a figure", history.figures, [case.figure])
        require(len(case.people) >= PETITIONS[case.kind].fewest_people, "a petition lacks its people")
    check_creatures(world, petitions.abroad)
    require_known("a person", people - here, (dwarf.id for dwarf in petitions.abroad))
    require(all(dwarf.settler and not dwarf.carried for dwarf in petitions.abroad), "a traveller is no dwarf")
    require_known("a person", people, [government.mayor or None, *government.candidates])
    require_known("a demand", DEMANDS, [government.demand.kind] if government.demand else [])
