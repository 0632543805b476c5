from tests.fortress.kit import goblin_cave, run, settled, twin
from zztpp.fortress.bodies import State
from zztpp.fortress.colony.society.relations import FRIEND, SPOUSE, relate
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.site.creatures import hazards
from zztpp.fortress.site.creatures.fighting import Blow, hurt
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.log import from_history


def of_kind(fort, kind):
    return [entry for entry in fort.log.entries if entry.kind == kind]


def cut(fort, attacker, victim, part, force=1000):
    victim.attacker = getattr(attacker, "id", 0)
    at = [one.name for one in victim.parts].index(part)
    hurt(
        fort, attacker, victim, Blow("an axe", "edge", force), at=at, cause=getattr(attacker, "arrival", None)
    )


def raided(count, at_war=False):
    game, fort = settled()
    cave = goblin_cave(fort.world)
    fort.world.history.groups[cave.owner].wars = {fort.site.owner: 3} if at_war else {}
    send_army(fort, cave, None, count, "raid")
    fort.colony.armies[0].route.clear()
    run(fort, days=2, until=lambda: not fort.colony.armies)
    return game, fort, list(fort.creatures.sides["foe"].values())


def test_a_fight_ends_with_one_summary_of_who_came_who_fell_and_who_stood_out():
    game, fort, goblins = raided(4)
    hero, helper, victim, *_ = fort.dwarves.values()
    cut(fort, goblins[0], victim, "head")
    for slayer, goblin in zip((hero, hero, helper, "a trap"), goblins, strict=True):
        cut(fort, slayer, goblin, "head")
    fort = twin(game).game
    run(fort, days=2)
    (summary,) = of_kind(fort, "fight ended")
    name = fort.name_of
    assert summary.text.startswith("The goblins from ") and len(summary.text) < 250
    assert f"cavecap meals, have been beaten off, at the cost of {name(victim)}. " in summary.text
    assert f"4 of them fell, 2 to {name(hero)}. {name(hero).split()[0]} fought best." in summary.text
    assert summary.cause == of_kind(fort, "army arrived")[0].id
    assert {hero.id, helper.id, victim.id} == set(summary.who)


def test_a_scuffle_with_a_thief_is_one_sentence_and_no_news():
    _, fort = settled()
    cave = goblin_cave(fort.world)
    thief = fort.creatures.spawn("goblin", "foe", fort.entrance, home=cave.id, errand="steal")
    cut(fort, "a trap", thief, "head")
    run(fort, days=1.2)
    (summary,) = of_kind(fort, "fight ended")
    assert summary.text == f"A trap has killed a goblin from {fort.world.say(cave.name)}, who came to steal."
    assert summary.level == "detail"


def test_a_death_from_an_old_wound_names_its_killer_and_its_mourners_and_leads_back_to_a_war():
    _, fort, (goblin,) = raided(1, at_war=True)
    victim, spouse, friend, *_ = fort.dwarves.values()
    for person in fort.people.values():
        person.ties.clear()
    relate(fort, victim, spouse, SPOUSE)
    relate(fort, victim, friend, FRIEND)
    cut(fort, goblin, victim, "left arm")
    assert State.MISSING in {part.state for part in victim.parts}
    assert "left arm to a goblin." in of_kind(fort, "maimed")[0].text
    remove(fort, goblin)
    victim.blood = 0
    hazards.endure(fort, victim)
    (death,) = of_kind(fort, "died")
    assert "has been killed by a goblin." in death.text
    assert f"{fort.name_of(spouse)} and" in death.text and f"friend {fort.name_of(friend)}." in death.text
    chain = [death]
    while cause := fort.log.get(chain[-1].cause):
        chain.append(cause)
    assert [entry.kind for entry in chain] == ["died", "struck", "army arrived", "army set out"]
    assert chain[-1].cause == from_history(3) and "to carry on the war with" in chain[-1].text
