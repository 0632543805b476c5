"""The words for an army: who it is, what it brings, and what answers it."""

from __future__ import annotations

from zztpp.fortress.colony.records import Army
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.prose import a, counted, listed
from zztpp.fortress.site.scene import Scene

from .lessons import kit_in_words, remembered, rows_of
from .records import Force


def name_band(scene: Scene, leader: Figure | None, race: str, count: int) -> str:
    """Name an army, as in "the goblin Snag and 4 goblins"."""
    chief = [f"the {race} {scene.world.say(leader.name)}"] if leader else []
    followers = [counted(count, race, scene.raws.plural(race)) if count > 1 else a(race)] if count else []
    if leader and count:
        followers = [counted(count, "warrior")]
    return listed(chief + followers)


def band_of(scene: Scene, army: Army | Force) -> str:
    history = scene.world.history
    leader = None if army.leader is None else history.figures[army.leader]
    return name_band(scene, leader, race_of(scene, history.sites[army.home], leader), army.count)


def preparations(scene: Scene, force: Force, in_the_past: bool = False) -> str:
    """Say what a force remembers and what it brings, in a sentence, if there is anything to say."""
    memory, kit = remembered(force.lessons), kit_in_words(scene.raws, force.kit)
    remember, bring = ("remembered", "brought") if in_the_past else ("remember", "bring")
    if memory and kit:
        return f"They {remember} {memory}, and {bring} {kit}."
    return f"They {bring} {kit}." if kit else ""


def advice_against(scene: Scene, force: Force) -> str:
    facts = scene.raws.threats.get(rows_of(force.kit)[0])
    if not facts:
        return ""
    cautions = {
        " Only new traps will surprise them.": force.kit.known_traps,
        " Let nobody fight them alone.": force.kit.nets,
    }
    caution = "".join(words for words, applies in cautions.items() if applies)
    return f"The answer: {uncapital(facts.answer)}.{caution} W tells more."


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def race_of(scene: Scene, home: Site, leader: Figure | None) -> str:
    return leader.race if leader else scene.world.history.groups[home.owner or 0].race
