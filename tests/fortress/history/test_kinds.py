"""The tables of kinds of event and of site."""

import pytest

from tests.fortress.kit import campaign, twin
from zztpp.fortress.adventure import townsfolk
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.event_kinds import EVENT_KINDS, EventKind, Title, TitledBy, declare
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.history.site_kinds import SITE_KINDS, TOWN
from zztpp.fortress.history.telling.legends import Legends, as_lines
from zztpp.fortress.problems import Refused
from zztpp.fortress.worldgen.creation import create_world

STORED_BY_THE_FIRST_RELEASE = [
    "arrive", "wake", "found", "resettle", "rule", "marry", "trade", "make", "raid", "repulse", "steal",
    "slay", "sack", "conquer", "war", "peace", "hunt", "flee", "age", "perish", "create race", "wipe out",
    "claim", "embark", "fall", "abandon", "reclaim", "siege", "set out", "recover", "retire", "feud",
    "occupy", "regain",
]  # fmt: skip


@pytest.fixture
def new_kind():
    kind = declare(
        EventKind(
            "feast",
            ("{actor} held a feast at {site}",),
            drama=1000,
            titles=(Title("The feast of {site}", 90, TitledBy.OPENING),),
            is_rumoured=True,
        )
    )
    yield kind
    del EVENT_KINDS[kind.name]


def test_no_stored_kind_of_event_is_lost():
    assert set(STORED_BY_THE_FIRST_RELEASE) <= set(EVENT_KINDS)


def test_a_kind_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="two kinds"):
        declare(EventKind("slay", ("{actor} slew again",)))


def test_every_wording_purpose_and_title_of_every_kind_can_be_told():
    world = campaign().world
    scribe, site = Scribe(world, world.dice("test")), world.history.sites[0]
    actor, other = world.history.figures[:2]
    for kind in EVENT_KINDS.values():
        for motive in ("revenge", *kind.purposes):
            for _ in kind.wordings:
                wrong = scribe.record(kind, site, other, other=actor, motive=motive)
                revenge = scribe.record(event_kinds.RAID, site, actor, motive="revenge", cause=wrong)
                repeat = scribe.record(kind, site, actor, other=other, motive=motive, cause=revenge)
                narrator = Narrator(world)
                told = [plain(narrator.sentence(event)) for event in (wrong, revenge, repeat, repeat)]
                title = Legends(world).title_of([wrong])
                assert all(text[0].isupper() and "{" not in text for text in (*told, title))


def test_a_kind_that_is_only_declared_is_stored_told_titled_and_rumoured(new_kind):
    game = campaign()
    world = game.world
    dragon = next(f for f in world.history.figures if f.race == "dragon" and f.death is None)
    lair = world.history.sites[dragon.home]
    Scribe(world, world.dice("test")).record(new_kind, lair, dragon)
    game = twin(game)
    _cover, best_tale, *_ = Legends(game.world).book()
    assert best_tale.title == f"The feast of {world.say(lair.name)}"
    assert "held a feast" in "".join(as_lines(best_tale))
    adventure = game.set_out("dwarf")
    assert any("held a feast" in townsfolk.hear_rumour(adventure) for _ in range(townsfolk.MOST_RUMOURS))


def test_a_stored_event_of_an_unknown_kind_is_refused_in_one_line():
    game = campaign()
    game.world.history.events[3].kind = "flying\ncircus"
    with pytest.raises(Refused, match=r"unknown kind of event, 'flying\\ncircus'") as refusal:
        twin(game)
    assert "\n" not in str(refusal.value)


def test_every_standard_dwelling_is_in_the_table():
    assert {species.dwelling for species in read_raws().creatures.values()} <= set(SITE_KINDS)


def test_a_modded_dwelling_keeps_its_name_and_trades_as_a_town():
    raws = read_raws()
    raws.creatures["human"].dwelling = "burrow"
    adventure = twin(Campaign(create_world(raws, 1, 33, 10))).set_out("human")
    burrow = adventure.here.site.facts
    assert (burrow.name, burrow.exports) == ("burrow", TOWN.exports)
    assert {"Tavern", "Healer"} <= {landmark.name for landmark in adventure.journey.sites.landmarks}
