import pytest

from tests.fortress.colony.society.scenes import feeling, meet, newcomer, told
from tests.fortress.kit import erect, furnished, run, settled, twin
from zztpp.fortress.colony.jobs.nursing import Nursed
from zztpp.fortress.colony.people.traits import (
    DILIGENT,
    LAZY,
    VAIN,
)
from zztpp.fortress.colony.rooms.owners import give_room
from zztpp.fortress.colony.society import feuds, mourning
from zztpp.fortress.colony.society.relations import (
    ENEMY,
    FRIEND,
    MOST_ACQUAINTANCES,
    MOST_FRIENDS,
    RIVAL,
    SPOUSE,
    relate,
    relation,
    shuns,
    those,
    warm,
    warmth,
)
from zztpp.fortress.colony.society.time_together import spend_time
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.events import post


def test_time_together_makes_friends_and_counts_once_in_five_days(fort):
    one, _, other, *_ = fort.dwarves.values()
    for _ in range(30):
        spend_time(fort, one, other)
    assert not relation(fort, one, other)
    meet(fort, one, other, 10)
    assert relation(fort, one, other) == relation(fort, other, one) == FRIEND
    [entry] = told(fort, "became friends")
    assert entry.level == "detail" and entry.text.endswith("through long talks.")


def test_traits_that_grate_make_rivals_but_never_enemies(fort):
    one, _, other, *_ = fort.dwarves.values()
    fort.people[one.id].traits, fort.people[other.id].traits = [DILIGENT], [LAZY]
    meet(fort, one, other, 80)
    assert relation(fort, one, other) == RIVAL and told(fort, "quarrelled")
    assert told(fort, "became rivals")[0].text.endswith(("'s idleness.", "'s nagging."))


def test_ties_stay_few_in_a_crowd(fort):
    one = newcomer(fort)
    for amount in range(1, 60):
        warm(fort, one, newcomer(fort), amount)
    assert len(those(fort, one, FRIEND)) == MOST_FRIENDS
    assert len(fort.people[one.id].ties) == MOST_FRIENDS + MOST_ACQUAINTANCES


def test_a_lost_room_is_held_against_whoever_took_it(fort):
    loser, taker, *_ = fort.dwarves.values()
    room = furnished(fort, "bedroom", 3, 3)
    give_room(fort, room, loser)
    give_room(fort, room, taker)
    assert shuns(fort, loser, taker) and not shuns(fort, taker, loser)
    assert told(fort, "became rivals")[0].cause == told(fort, "room lost")[0].id


def test_being_nursed_by_an_enemy_ends_the_enmity(fort):
    patient, nurse, *_ = fort.dwarves.values()
    warm(fort, patient, nurse, -80)
    assert relation(fort, patient, nurse) == ENEMY
    post(fort, Nursed(patient, nurse))
    assert not relation(fort, patient, nurse) and told(fort, "reconciled")[0].level == "news"


def test_a_rescue_makes_a_friend_and_a_fight_makes_comrades(fort):
    hero, saved, comrade, *_ = fort.dwarves.values()
    goblin = fort.creatures.spawn("goblin", "foe", saved.cell)
    comrade.settler.drafted, saved.attacker, goblin.attacker = True, goblin.id, hero.id
    kill(fort, goblin, "blood loss")
    assert relation(fort, saved, hero) == FRIEND and warmth(fort, comrade, hero) > 0
    assert told(fort, "became friends")[0].cause == told(fort, "rescued")[0].id


def test_the_proud_resent_a_better_crafter(fort):
    proud, _, master, *_ = fort.dwarves.values()
    fort.people[proud.id].traits = [VAIN]
    proud.learn("smithing", 6)
    master.learn("smithing", 9)
    meet(fort, proud, master, 8)
    assert "greater skill at smithing" in told(fort, "became rivals")[0].text


@pytest.mark.parametrize("seed", [1, 2])
def test_founders_come_with_friends_and_an_old_score(seed):
    _, fort = settled(seed)
    assert all(those(fort, dwarf, FRIEND) for dwarf in fort.dwarves.values())
    assert sum(len(those(fort, dwarf, RIVAL)) for dwarf in fort.dwarves.values()) == 2


def test_grief_goes_by_closeness_and_visits_to_the_grave_ease_it(fort):
    dead, spouse, friend, stranger, enemy, *_ = fort.dwarves.values()
    for dwarf, kind in ((spouse, SPOUSE), (friend, FRIEND), (enemy, ENEMY)):
        relate(fort, dwarf, dead, kind)
    coffin = erect(fort, "coffin", 3, 3)
    kill(fort, dead, "a fall")
    grief = feeling(spouse, "bereaved")
    assert grief < feeling(friend, "lost a friend") < feeling(stranger, "saddened by a death") < 0
    assert feeling(enemy, "rid of an enemy") > 0 and not mourning.go_to_grave(fort, spouse)
    run(fort, days=4, until=lambda: coffin.label)
    assert told(fort, "buried")[0].cause == fort.people[dead.id].parting
    assert not mourning.go_to_grave(fort, stranger)
    fort.jobs.interrupt(spouse)
    assert mourning.go_to_grave(fort, spouse)
    run(fort, days=2, until=lambda: feeling(spouse, "visited a grave"))
    assert grief < feeling(spouse, "bereaved") < 0 and not mourning.go_to_grave(fort, spouse)


def test_loss_upon_loss_numbs(fort):
    mourner, *others = fort.dwarves.values()
    for other in others:
        relate(fort, mourner, other, FRIEND)
        kill(fort, other, "a fall")
    griefs = [thought.worth for thought in mourner.settler.thoughts if thought.kind == "lost a friend"]
    assert griefs == sorted(set(griefs)) and len(griefs) == 6


DAMAGE = {
    "relation": lambda fort: setattr(next(iter(fort.people[1].ties.values())), "relation", "liege"),
    "person": lambda fort: fort.colony.society.children.append(10**6),
    "nobody on one side": lambda fort: fort.colony.society.feuds[0].sides[0].clear(),
}


@pytest.mark.parametrize("fault", DAMAGE)
def test_a_damaged_society_is_refused(game, fort, fault):
    one, other, *_ = fort.dwarves.values()
    feuds.begin_feud(fort, one, other, "a debt", None)
    assert twin(game).game.colony.society == fort.colony.society
    DAMAGE[fault](fort)
    with pytest.raises(Exception, match=fault):
        twin(game)
