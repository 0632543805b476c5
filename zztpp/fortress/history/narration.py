"""Events as sentences. Each name in one is a link to what it names."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from zztpp.fortress.calendar import season_of
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.world import World

from .records import Event, Figure

Sort = Literal["figure", "site", "group", "treasure", "event", "list"]


class Link(NamedTuple):
    sort: Sort
    id: int


class Span(NamedTuple):
    text: str
    link: Link | None = None


Text = list[Span]
_SLOT = re.compile(r"(\{\w+\})")
SENTENCES: dict[str, tuple[str, ...]] = {
    "arrive": ("{actor} led {group} out of the wilds and founded {site} in {region}",),
    "wake": ("{actor} came to {region} and made {site} {their} {dwelling}",),
    "found": ("{actor} led {count} settlers into {region} and founded {site}",),
    "resettle": ("{actor} led {count} settlers back to the ruins of {site}",),
    "rule": (
        "{actor} took {other}'s place at the head of {group}",
        "the rule of {group} passed from {other} to {actor}",
    ),
    "marry": ("{actor} married {other} at {site}",),
    "trade": ("{actor} took a caravan to {site}, and opened trade between {group} and {other_group}",),
    "make": ("{actor} made {treasure} at {site}",),
    "raid": (
        "{actor} fell upon {site}{band}, and {dead}",
        "{actor} broke the gates of {site}{band}; {dead}",
        "{actor} came {march} to storm {site}{band}, and {dead}",
    ),
    "repulse": (
        "{actor} attacked {site}{band}, but was thrown back; {dead}",
        "{actor} came {march} against {site}{band}, but its people stood firm, and {dead}",
    ),
    "steal": ("{actor} carried off {treasure}", "{actor} went home with {treasure}"),
    "regain": ("{actor} won back {treasure}",),
    "claim": ("{actor} took {treasure} from the hoard",),
    "slay": (
        "{actor} slew {other}{there}{but}",
        "{actor} struck down {other}{there}{but}",
        "{actor} killed {other}{there}{but}",
    ),
    "sack": ("{actor} burned {site} and left it a ruin",),
    "conquer": ("{actor} took {site} for {group}",),
    "war": ("{actor} declared war on {other_group}",),
    "peace": ("{actor} made peace with {other_group}{toll}",),
    "hunt": (
        "{actor} went {march} to {site}, to face {other}{bearing}",
        "{actor} tracked {other} to {site}{bearing}",
    ),
    "flee": ("{actor} led the last of its people away from {site}",),
    "age": ("{actor} died at {site}, aged {count}",),
    "perish": ("{actor} died at {site}{how}",),
    "create race": ("{actor} bred a new race in the vats of {site}: the {note}",),
    "wipe out": ("that was the end of {group}",),
    "embark": ("{actor} led {count} settlers of {group} into {region} and founded {site}",),
    "reclaim": ("{actor} led {count} settlers to reclaim {site}",),
    "fall": ("{site} fell silent{how}",),
    "abandon": ("{site} was abandoned",),
    "siege": ("{actor} came {march} against {site}{band}",),
    "set out": ("{actor} set out from {site} to seek adventure",),
    "recover": ("{actor} brought {note} back to {site}",),
    "feud": ("{actor} swore war on {site}, for the wrongs done to {their} merchants",),
    "occupy": ("{actor} moved into the halls of {site}",),
    "retire": ("{actor} settled down in {site}",),
}
YEARS = ("two", "three", "four", "five", "six", "seven")
PURPOSES = {
    ("raid", "wealth"): "hungry for plunder, ",
    ("repulse", "wealth"): "drawn by its riches, ",
    ("war", "power"): "coveting their lands, ",
    ("peace", "safety"): "weary of war, ",
    ("hunt", "wealth"): "lured by tales of a hoard, ",
    ("hunt", "safety"): "to end the terror, ",
    ("flee", "safety"): "fearing another attack, ",
}


def plain(text: Text) -> str:
    return "".join(span.text for span in text)


def relation(of: Figure, to: Figure) -> str:
    """What `of` is to `to`."""
    for related, words in (
        (to.spouse == of.id, ("husband", "wife")),
        (of.id in to.parents, ("father", "mother")),
        (to.id in of.parents, ("son", "daughter")),
        (bool(of.parents) and of.parents == to.parents, ("brother", "sister")),
    ):
        if related:
            return words[of.female]
    return ""


class Teller:
    """It remembers what it has told, and so introduces each figure once and dates each year once."""

    def __init__(self, world: World, native: bool = False) -> None:
        self.world, self.history, self.native = world, world.history, native
        self._met: set[Link] = set()
        self._last: Event | None = None

    def name(self, sort: Sort, number: int) -> Span:
        return Span(
            self.world.say(getattr(self.history, f"{sort}s")[number].name, self.native), Link(sort, number)
        )

    def mention(self, sort: Sort, number: int) -> Text:
        name, history = self.name(sort, number), self.history
        known = name.link in self._met
        self._met.add(Link(sort, number))
        if sort == "figure":
            return (
                [name._replace(text=name.text.split()[0])]
                if known
                else [Span(f"the {history.figures[number].race} "), name]
            )
        if known or sort == "site":
            return [name]
        if sort == "group":
            return [Span(f"the {self.world.raws.plural(history.groups[number].race)} of "), name]
        treasure = history.treasures[number]
        return [Span(f"the {treasure.material} {treasure.kind} "), name]

    def sentence(self, event: Event, dated: bool = True) -> Text:
        wording = SENTENCES[event.kind][event.id % len(SENTENCES[event.kind])]
        if event.actor is None:
            wording = wording.replace("{actor}", "{group}")
        if self._last and event.kind == self._last.kind == "perish" and event.note == self._last.note:
            wording = "so did {actor}"
        text = [Span(self._when(event) if dated else "")]
        for piece in _SLOT.split(self._why(event) + wording + "."):
            text += self._fill(event, piece[1:-1]) if _SLOT.fullmatch(piece) else [Span(piece)]
        self._last = event
        first, *rest = (span for span in text if span.text)
        return [first._replace(text=capital(first.text)), *rest]

    def _when(self, event: Event) -> str:
        last = self._last
        if last and (last.moment, last.site) == (event.moment, event.site):
            return "in the fighting, " if event.kind == "slay" and last.kind in ("raid", "repulse") else ""
        gap = event.year - last.year if last else -1
        if gap in (0, 1):
            return (("that year, ", "soon after, "), ("the next year, ", "a year on, "))[gap][event.id % 2]
        return (
            f"{YEARS[gap - 2]} years later, "
            if 1 < gap < len(YEARS) + 2
            else f"in the {season_of(event.moment)} of {event.year}, "
        )

    def _wrong(self, event: Event) -> Event | None:
        return None if event.cause is None else self.history.events[event.cause]

    def _why(self, event: Event) -> str:
        wrong = self._wrong(event)
        if wrong and event.kind == "make":
            return "in memory of {victim}, "
        if wrong and event.motive == "revenge" and wrong.actor != event.actor:
            return {"slay": "to avenge {victim}, ", "steal": "to punish the theft of {stolen}, "}.get(
                wrong.kind, "to avenge {wronged}, "
            )
        return PURPOSES.get((event.kind, event.motive or ""), "")

    def _fill(self, event: Event, slot: str) -> Text:
        history, world, wrong = self.history, self.world, self._wrong(event)
        sorts: dict[str, Sort] = {
            "actor": "figure",
            "other": "figure",
            "group": "group",
            "other_group": "group",
            "site": "site",
            "treasure": "treasure",
        }
        if slot in sorts:
            number = getattr(event, slot)
            return [Span("another")] if number is None else self.mention(sorts[slot], number)
        actor = None if event.actor is None else history.figures[event.actor]
        their = "her" if actor and actor.female else "his"
        if wrong and slot == "victim" and wrong.other is not None and actor:
            name = self.mention("figure", wrong.other)[-1]
            kinship = relation(history.figures[wrong.other], actor)
            return [Span(f"{their} {kinship} " if kinship else ""), name]
        if wrong and slot == "stolen" and wrong.treasure is not None:
            return self.mention("treasure", wrong.treasure)
        if wrong and slot in ("wronged", "victim", "stolen"):
            return self.mention("site", wrong.site)
        if slot == "bearing":
            return (
                []
                if event.treasure is None
                else [Span(", bearing "), *self.mention("treasure", event.treasure)]
            )
        if slot == "there":
            return (
                []
                if self._last and self._last.site == event.site
                else [Span(" at "), self.name("site", event.site)]
            )
        site = history.sites[event.site]
        words = {
            "region": world.say(world.land.region(site.square).name, self.native),
            "their": their,
            "dwelling": site.kind,
            "count": str(event.count),
            "band": f" with {counted(event.count, 'warrior')}" if event.count else "",
            "march": f"{event.days} days' journey" if event.days > 1 else "a day's journey",
            "dead": f"{event.dead or 'none'} died",
            "toll": f", after {counted(event.dead, 'death')}" if event.dead else "",
            "how": f" {event.note}" if event.note else "",
            "but": f", but {event.note}" if event.note else "",
            "note": event.note,
        }
        return [Span(words[slot])]
