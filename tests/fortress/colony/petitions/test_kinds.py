"""Every choice of every kind of petition, through to its later consequence."""

from collections import Counter

import pytest

from tests.fortress.colony.petitions.scenes import bring, case, feel, first, next_sequel, town
from tests.fortress.kit import check_books, furnished, twin
from zztpp.fortress import bodies
from zztpp.fortress.colony.petitions import docket
from zztpp.fortress.colony.petitions.goods import give_up, treasure_to_hand
from zztpp.fortress.colony.petitions.table import PETITIONS
from zztpp.fortress.colony.society.relations import ENEMY, FRIEND, RIVAL, relate, relation
from zztpp.fortress.colony.threats.enemies import hostile_sites
from zztpp.fortress.dice import Dice
from zztpp.fortress.site.thoughts import mood


def measure(fort):
    """The figures that a decision can move."""
    history, dwarves = fort.world.history, fort.dwarves.values()
    return Counter(
        wealth=fort.colony.wealth,
        dwarves=len(dwarves),
        mood=sum(mood(fort.world, dwarf) for dwarf in dwarves),
        skill=sum(dwarf.skill(name) for dwarf in dwarves for name in dwarf.practice),
        warmth=sum(tie.warmth for person in fort.people.values() for tie in person.ties.values()),
        goodwill=sum(group.goodwill for group in history.groups),
        heads=sum(site.population for site in history.sites) + sum(f.death is None for f in history.figures),
        enemies=sum(army.count for army in fort.colony.armies),
        truces=len(fort.colony.truces),
        feuds=len(fort.colony.society.feuds),
        pursuits=len(fort.colony.society.pursuits),
        prisoners=len(fort.colony.sentences),
        wounds=sum(len(bodies.wounds(dwarf.parts)) for dwarf in dwarves),
        waiting=len(fort.colony.petitions.waiting),
    )


def changes(before, after):
    return {
        ("+" if after[name] > before[name] else "-") + name for name in before if after[name] != before[name]
    }


def force_luck(monkeypatch, lucky):
    """Every chance comes off, or none does."""
    monkeypatch.setattr(Dice, "chance", lambda dice, probability: lucky)


# For each choice: what it changes at once, the kind of event that follows, and what that changes.
# In the town every chance comes off, so the stranger is a spy and the judge talks.
EXPECTED = {
    "avenge allow": ("-dwarves", "came home", "+dwarves +wealth -heads"),
    "avenge arm": ("-dwarves -wealth", "came home", "+dwarves +wealth -heads"),
    "avenge refuse": ("-mood", "matter settled", "+skill"),
    "buyer sell": ("-mood +wealth", "absconded", "-dwarves"),
    "buyer give": ("-wealth +goodwill", "gift arrived", "+wealth"),
    "buyer keep": ("+mood", "revenge plotted", "+enemies"),
    "contest accept": ("-wealth", "contest judged", "+wealth +skill"),
    "contest cheat": ("-wealth", "contest judged", "+wealth +skill"),
    "contest decline": ("-mood", "matter settled", "-goodwill"),
    "famine give": ("-wealth +goodwill", "gift arrived", "+wealth"),
    "famine sell": ("+wealth", "word came", "-goodwill"),
    "famine refuse": ("-goodwill", "word came", "-heads +enemies"),
    "feud first": ("-feuds", "resentment grew", "-warmth"),
    "feud second": ("-feuds", "resentment grew", "-warmth"),
    "feud pay": ("-feuds -wealth", "resentment grew", "+warmth"),
    "feud ignore": ("", "resentment grew", "-warmth"),
    "guild promise": ("+mood", "promise broken", "-dwarves"),
    "guild pay": ("-wealth +mood", "resentment grew", "-warmth"),
    "guild refuse": ("-mood", "resentment grew", "-skill"),
    "harvest great": ("-wealth +mood +warmth", "word came", "+dwarves"),
    "harvest small": ("-wealth +mood +warmth", "matter settled", ""),
    "harvest refuse": ("-mood", "resentment grew", "-wealth"),
    "levy send": ("-dwarves +goodwill", "came home", "+wealth -heads"),
    "levy pay": ("-wealth", "word came", "+goodwill +enemies -heads"),
    "levy refuse": ("-goodwill", "word came", "-heads"),
    "loan arms": ("+wealth", "promise kept", "-wealth +goodwill"),
    "loan iron": ("+wealth", "promise kept", "-wealth +goodwill"),
    "loan refuse": ("", "revenge plotted", "+enemies"),
    "outlaw shelter": ("+dwarves -goodwill", "absconded", "-dwarves -wealth"),
    "outlaw seize": ("+wealth +goodwill", "revenge plotted", "+enemies -heads"),
    "outlaw refuse": ("", "revenge plotted", "+enemies"),
    "pursuer surrender": ("-dwarves -pursuits -mood", "word came", "-heads"),
    "pursuer pay": ("-wealth -pursuits", "gratitude shown", "+skill"),
    "pursuer refuse": ("+mood", "gratitude shown", "+skill"),
    "quit allow": ("-dwarves", "gift arrived", "+wealth"),
    "quit bribe": ("-wealth +mood", "resentment grew", "-warmth"),
    "quit refuse": ("", "absconded", "-dwarves -wealth"),
    "ransom pay": ("-wealth", "came home", "+dwarves +enemies"),
    "ransom rescue": ("-dwarves", "came home", "+dwarves +warmth"),
    "ransom refuse": ("", "came home", "+dwarves -mood"),
    "refugees admit": ("+dwarves +goodwill +enemies", "gratitude shown", "+wealth"),
    "refugees feed": ("-wealth", "word came", "-heads -goodwill"),
    "refugees refuse": ("", "word came", "-heads -goodwill -mood"),
    "stranger nurse": ("-wealth", "revenge plotted", "+enemies"),
    "stranger rob": ("+wealth", "word came", "+mood"),
    "stranger refuse": ("", "word came", "+mood"),
    "thief jail": ("+prisoners", "resentment grew", "-warmth"),
    "thief flog": ("+wounds -mood", "resentment grew", "-warmth"),
    "thief banish": ("-dwarves", "revenge plotted", "+enemies"),
    "thief pardon": ("-mood", "resentment grew", "-warmth"),
    "trade allow": ("+mood", "promise kept", "+skill +warmth"),
    "trade both": ("-mood", "resentment grew", "+skill -warmth"),
    "trade refuse": ("-mood", "resentment grew", "-skill -warmth"),
    "tribute pay": ("-wealth +truces", "tribute demanded", "+waiting"),
    "tribute refuse": ("", "army set out", "+enemies"),
    "tribute defy": ("+enemies", "word came", "+truces"),
    "wedding great": ("-wealth +mood +warmth", "word came", "+dwarves"),
    "wedding small": ("-wealth +mood +warmth", "matter settled", ""),
    "wedding refuse": ("-mood", "resentment grew", "-wealth"),
}


# A petition that another part of the game declares, such as a siege's, is tested with that part.
KINDS = sorted(name for name, kind in PETITIONS.items() if ".petitions." in kind.tell.__module__)


@pytest.mark.parametrize("choice", [f"{name} {word}" for name in KINDS for word in PETITIONS[name].choices])
def test_a_choice_has_its_cost_and_a_consequence_that_cites_it(choice, monkeypatch):
    (name, word), (at_once, consequence, later) = choice.split(), EXPECTED[choice]
    game, fort = town()
    force_luck(monkeypatch, True)
    petition = bring(fort, name)
    asked, before = fort.log.get(petition.latest), measure(fort)
    assert asked.level == "decision"
    assert asked.cause is not None
    docket.answer(fort, petition, word)
    answered, after = fort.log.get(petition.latest), measure(fort)
    assert answered.cause == asked.id
    assert changes(before, after) >= {"-waiting", *at_once.split()}
    sequel = next_sequel(fort)[0]
    assert (sequel.kind, sequel.cause) == (consequence, answered.id)
    assert changes(after, measure(fort)) >= set(later.split())
    check_books(fort)
    if word == PETITIONS[name].default or fort.colony.petitions.abroad:
        assert measure(twin(game).game) == measure(fort)


@pytest.mark.parametrize("name", KINDS)
def test_the_default_needs_nothing(name):
    fort, petition = case(name)
    give_up(
        fort, [item for item in fort.items.values() if item.owned and item.cell and not item.name], "lost"
    )
    kind = PETITIONS[name]
    assert not docket.lack(fort, petition, kind.choices[kind.default])


def decided(name, word):
    fort, petition = case(name)
    docket.answer(fort, petition, word)
    return fort, [fort.dwarves.get(number) for number in petition.people]


@pytest.mark.parametrize(
    ("word", "expected"),
    [("nurse", "+wealth +goodwill"), ("rob", "-goodwill +enemies"), ("refuse", "-heads -goodwill")],
)
def test_an_honest_stranger_repays_what_was_done(word, expected, monkeypatch):
    force_luck(monkeypatch, False)
    fort, _ = decided("stranger", word)
    before = measure(fort)
    next_sequel(fort)
    assert changes(before, measure(fort)) >= set(expected.split())


def test_an_outlaw_who_makes_a_friend_stays_and_teaches():
    fort, (outlaw,) = decided("outlaw", "shelter")
    trade = max(outlaw.practice, key=outlaw.skill)
    relate(fort, outlaw, first(fort), FRIEND)
    skill = first(fort).skill(trade)
    next_sequel(fort)
    assert outlaw.id in fort.dwarves
    assert first(fort).skill(trade) == skill + 4


def test_paid_tribute_buys_peace_and_then_doubles():
    fort, petition = case("tribute")
    docket.answer(fort, petition, "pay")
    assert petition.site not in [site.id for site in hostile_sites(fort)]
    next_sequel(fort)
    assert fort.colony.petitions.waiting[0].worth == 2 * petition.worth


def test_an_unpaid_loan_grows_and_then_brings_bailiffs():
    fort, _ = decided("loan", "iron")
    give_up(fort, treasure_to_hand(fort), "lost")
    assert "raises the debt to ☼720" in next_sequel(fort)[0].text
    assert not fort.colony.armies
    assert "to collect the debt" in next_sequel(fort)[1].text


def test_a_guild_is_thankful_as_soon_as_its_hall_stands():
    fort, members = decided("guild", "promise")
    furnished(fort, "guild hall", -5, -5)
    began = fort.world.now
    assert [entry.kind for entry in next_sequel(fort)][:1] == ["promise kept"]
    assert fort.world.now - began < 2000
    assert members[0].skill("masonry") == 7


def test_a_dwarf_who_is_made_content_stays():
    fort, (dwarf,) = decided("quit", "refuse")
    feel(fort, dwarf, 10)
    assert next_sequel(fort)[0].kind == "promise kept"
    assert dwarf.id in fort.dwarves


def test_an_apprentice_who_is_put_back_to_the_old_trade_is_bitter():
    fort, petition = case("trade")
    docket.answer(fort, petition, "allow")
    labours = fort.dwarves[petition.people[0]].settler.labours
    assert petition.trade in labours
    assert petition.note not in labours
    labours.append(petition.note)
    assert next_sequel(fort)[0].kind == "promise broken"


def test_a_jailed_thief_with_a_friend_is_greedy_no_more():
    fort, (thief, _) = decided("thief", "jail")
    fort.people[thief.id].traits = ["greedy", "lazy"]
    relate(fort, thief, first(fort, 2), FRIEND)
    next_sequel(fort)
    assert fort.people[thief.id].traits == ["lazy", "pious"]


@pytest.mark.parametrize(("trait", "expected"), [("kind", ""), ("vengeful", ENEMY)])
def test_a_small_feast_mends_a_quarrel_unless_one_is_vengeful(trait, expected):
    fort, _ = decided("harvest", "small")
    one, other = first(fort), first(fort, 1)
    relate(fort, one, other, RIVAL)
    fort.people[other.id].traits = [trait]
    next_sequel(fort)
    assert relation(fort, one, other) == expected


@pytest.mark.parametrize(("roll", "fate"), [(1, "dead"), (20, "captive"), (40, "maimed"), (99, "whole")])
def test_the_fates_of_the_levy(roll, fate, monkeypatch):
    fort, petition = case("levy")
    docket.answer(fort, petition, "send")
    (soldier,) = fort.colony.petitions.abroad
    soldier.learn("fighting", 0)
    between = Dice.between
    monkeypatch.setattr(
        Dice, "between", lambda dice, *span: roll if span == (1, 100) else between(dice, *span)
    )
    next_sequel(fort)
    person = fort.people[soldier.id]
    assert (person.alive, soldier.id in fort.dwarves) == (fate != "dead", fate in ("maimed", "whole"))
    assert bool(bodies.wounds(soldier.parts)) == (fate == "maimed")
    assert [waiting.kind for waiting in fort.colony.petitions.waiting] == ["ransom"] * (fate == "captive")
    assert (fort.figure_of(soldier).home == fort.site_id) == (fate != "captive")
    check_books(fort)


@pytest.mark.parametrize("word", ["rescue", "refuse"])
def test_an_unlucky_captive_is_brought_home_to_be_buried(word, monkeypatch):
    fort, petition = case("ransom")
    docket.answer(fort, petition, word)
    force_luck(monkeypatch, False)
    next_sequel(fort)
    assert not fort.people[petition.people[0]].alive
    assert [corpse.mourned for corpse in fort.items.of_kind("corpse")] == [True]
    assert (len(fort.dwarves), fort.colony.petitions.abroad) == (13, [])


def test_an_avenger_who_fails_comes_home_maimed(monkeypatch):
    fort, petition = case("avenge")
    docket.answer(fort, petition, "allow")
    force_luck(monkeypatch, False)
    next_sequel(fort)
    assert bodies.wounds(fort.dwarves[petition.people[0]].parts)[0].endswith("missing")
    assert fort.world.history.figures[petition.figure].death is None


def test_a_vengeful_dwarf_goes_though_forbidden():
    fort, (avenger,) = decided("avenge", "refuse")
    fort.people[avenger.id].traits = ["vengeful"]
    assert next_sequel(fort)[0].kind == "absconded"
    assert fort.colony.petitions.abroad == [avenger]


def test_a_bought_judge_may_talk(monkeypatch):
    fort, _ = decided("contest", "cheat")
    force_luck(monkeypatch, True)
    next_sequel(fort)
    before = measure(fort)
    assert "was bought" in next_sequel(fort)[0].text
    assert "-goodwill" in changes(before, measure(fort))
