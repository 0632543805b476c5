import pytest

from tests.fortress import kit
from tests.fortress.adventure.combat.arena import (
    arena,
    fight_out,
    foes,
    option,
    outfit,
    told,
    use_the_ground_and_aim,
    walk_into_them,
)
from zztpp.fortress import bodies
from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.combat import choices, moves, wrestling
from zztpp.fortress.adventure.combat.footing import circumstances, holder_of
from zztpp.fortress.bodies import State
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.fortress.site.creatures.outfits import arm_archer
from zztpp.fortress.site.creatures.tiring import breath_of, exert

FIELD = "_____\n__@G_\n_____"
HALL = "####______\n####____G_\n____@___G_\n####____G_\n####____G_\n####____G_"


def mend(place, creature):
    creature.parts = bodies.grow(place.raws.bodies["humanoid"])
    creature.pain = creature.stunned = creature.bleeding = creature.rested_at = creature.held_by = 0


def frozen(adventure):
    """The foes do nothing, so that only the adventurer's moves count."""
    adventure.pass_time = lambda *_: None
    return adventure


def always(adventure, monkeypatch):
    monkeypatch.setattr(type(adventure.here.dice), "chance", lambda _, odds: odds >= 0.25)


@pytest.mark.parametrize("fights", [15, pytest.param(200, marks=pytest.mark.soak)])
def test_aiming_and_using_the_ground_wins_clearly_more_often_than_walking_in(fights):
    game = kit.campaign()
    wins = [
        sum(fight_out(arena(HALL, seed, game=game), style) for seed in range(1, fights + 1)) / fights
        for style in (walk_into_them, use_the_ground_and_aim)
    ]
    assert wins[1] > wins[0] + 0.3 and wins[1] > 0.8


@pytest.mark.parametrize("name", ["Strike", "Aim: head", "Aim: left arm", "Throw a stone"])
def test_the_odds_and_effects_that_are_shown_are_true(name):
    adventure = frozen(arena(FIELD))
    place, hero, (goblin,) = adventure.here, adventure.hero, foes(adventure)
    landed = killed = maimed = 0
    for _ in range(tries := 600):
        if goblin.id not in place.creatures:
            goblin = place.creatures.spawn("goblin", "foe", goblin.cell)
        if not any(item.kind == "shield" for item in place.items.carried_by(goblin)):
            outfit(place, goblin, "copper shield", "copper helm", fighting=2)
        mend(place, goblin), mend(place, hero)
        hero.practice = {"fighting": 128}
        if not _:
            shown = option(adventure, goblin, name)
        before = place.log.last_id
        _make(adventure, goblin, name)
        landed += any(entry.kind == "struck" for entry in place.log.after(before))
        is_dead = goblin.id not in place.creatures
        killed += is_dead
        maimed += not is_dead and any(part.state >= State.BROKEN for part in goblin.parts if not part.inner)
    assert landed / tries == pytest.approx(shown.odds, abs=0.06)
    assert killed / landed == pytest.approx(shown.effect.kills, abs=0.06)
    assert maimed / landed == pytest.approx(shown.effect.maims, abs=0.08)


def _make(adventure, goblin, name):
    if name == "Throw a stone":
        choices.throwing.throw(adventure.here, adventure.hero, goblin, None)
    else:
        names = [f"Aim: {part.name}" for part in goblin.parts]
        moves.deal_blow(adventure.here, adventure.hero, goblin, names.index(name) if name in names else None)


@pytest.mark.parametrize(
    ("drawing", "of_hero", "of_goblin"),
    [
        (FIELD, [], []),
        ("___\nG@G\n___", [], ["flanking"]),
        ("##__\n_@G_\n##__", ["no room to swing"], ["foe holds a doorway"]),
    ],
)
def test_the_ground_counts(drawing, of_hero, of_goblin):
    adventure = arena(drawing)
    place, hero, goblin = adventure.here, adventure.hero, foes(adventure)[0]
    assert [one.words for one in circumstances(place, hero, goblin)] == of_hero
    assert [one.words for one in circumstances(place, goblin, hero)] == of_goblin


def test_a_block_rests_and_lays_the_attackers_head_bare(monkeypatch):
    adventure = arena(FIELD)
    place, hero, (goblin,) = adventure.here, adventure.hero, foes(adventure)
    exert(place, hero, 300)
    breath, guarded = breath_of(place, hero), option(adventure, goblin, "Aim: head").odds
    always(adventure, monkeypatch)
    choices.block(adventure).choose()
    assert told(adventure, "blocked") and goblin.stance == "off balance" and not hero.stance
    assert breath_of(place, hero) > breath + 0.04
    assert option(adventure, goblin, "Aim: head").odds > 1.8 * guarded


def test_a_dodge_fells_one_who_has_wound_up_but_needs_room(monkeypatch):
    adventure = arena(FIELD)
    (goblin,) = foes(adventure)
    moves.wind_up(adventure.here, goblin)
    always(adventure, monkeypatch)
    choices.dodge(adventure).choose()
    assert goblin.stance == "down" and "dodges" in told(adventure, "missed")[0]
    with pytest.raises(Refused, match="no room"):
        choices.dodge(arena("_@G_")).choose()


def test_winding_up_gets_through_armour_and_a_step_spoils_it():
    adventure = frozen(arena(FIELD))
    goblin = outfit(adventure.here, foes(adventure)[0], "steel mail")
    light = option(adventure, goblin, "Aim: chest").effect
    choices.wind_up(adventure).choose()
    assert option(adventure, goblin, "Aim: chest").effect.kills > light.kills + 0.1
    actions.step(adventure, -1, 0)
    assert not adventure.hero.stance


def test_a_hold_leads_to_a_disarming_and_a_choke(monkeypatch):
    adventure = frozen(arena(FIELD))
    place, (goblin,) = adventure.here, foes(adventure)
    always(adventure, monkeypatch)
    for name in ("Grapple", "Disarm", "Choke", "Choke", "Choke"):
        assert goblin.stunned <= place.world.now
        option(adventure, goblin, name).choose()
    assert not weapon_of(place, goblin) and goblin.stunned > place.world.now
    assert not bodies.wounds(goblin.parts)


def test_a_throw_beside_a_drop_sends_the_enemy_over(monkeypatch):
    adventure = arena("@G.\n\n##.\n\n##.\n\n##_")
    (goblin,) = foes(adventure)
    always(adventure, monkeypatch)
    wrestling.grab(adventure.here, adventure.hero, goblin)
    throw = option(adventure, goblin, "Throw down")
    throw.choose()
    assert throw.words == "over the edge" and goblin.z == 1 and bodies.wounds(goblin.parts)


def test_one_who_is_held_struggles_instead_of_stepping(monkeypatch):
    adventure = frozen(arena(FIELD))
    place, hero, start = adventure.here, adventure.hero, adventure.hero.cell
    always(adventure, monkeypatch)
    wrestling.grab(place, foes(adventure)[0], hero)
    assert choices.flee(adventure).why_not == "not while held"
    actions.step(adventure, -1, 0)
    assert hero.cell == start and not holder_of(place, hero)


def test_nobody_wrestles_a_dragon():
    adventure = arena("@__")
    dragon = adventure.here.creatures.spawn("dragon", "foe", actions.cell_ahead(adventure, 1, 0))
    assert option(adventure, dragon, "Grapple").why_not == "it is too big"


def test_a_thrown_weapon_lands_at_the_targets_feet():
    adventure = frozen(arena("@___G"))
    (goblin,) = foes(adventure)
    option(adventure, goblin, "Throw sword").choose()
    assert not weapon_of(adventure.here, adventure.hero)
    assert "sword" in [item.kind for item in adventure.here.items.lying[goblin.cell]]


def test_a_crossbow_must_be_reloaded():
    adventure = frozen(arena("@_______G"))
    arm_archer(adventure.here, adventure.hero)
    goblin, names = outfit(adventure.here, foes(adventure)[0], "steel mail", "steel helm"), []
    for _ in range(4):
        shot = choices.shoot(adventure, goblin)
        names.append(shot.name)
        shot.choose()
    assert names == ["Shoot", "Reload", "Reload", "Shoot"]


def test_fleeing_outruns_a_goblin_at_a_price_in_breath_but_not_a_wolf():
    gaps = {}
    for species in ("goblin", "wolf"):
        adventure = arena("_" * 30 + "@__")
        place, hero = adventure.here, adventure.hero
        side = "foe" if species == "goblin" else "wild"
        chaser = place.creatures.spawn(species, side, actions.cell_ahead(adventure, 1, 0), attacker=hero.id)
        for _ in range(6):
            choices.flee(adventure).choose()
        gaps[species] = chaser.x - hero.x
        assert breath_of(place, hero) < 0.8
    assert gaps["goblin"] >= 7 and gaps["wolf"] <= 2


def test_a_sneak_is_sometimes_seen_and_otherwise_cannot_miss():
    game, unseen = kit.campaign(), 0
    for seed in range(1, 21):
        adventure = arena("@_________G", seed, kit_of=["iron sword"], game=game)
        (goblin,) = foes(adventure)
        adventure.here.creatures.wait(goblin, 100)
        adventure.here.ground.planes.marks[:] = 0  # Indoors.
        goblin.errand = ""
        choices.sneak(adventure)
        while adventure.hero.unseen and goblin.x - adventure.hero.x > 1:
            actions.step(adventure, 1, 0)
        if adventure.hero.unseen:
            unseen += 1
            assert option(adventure, goblin, "Aim: head").odds == 1
        else:
            with pytest.raises(Refused, match="watching"):
                choices.sneak(adventure)
    assert 3 < unseen < 18
