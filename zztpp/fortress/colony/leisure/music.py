"""Singing and playing for whoever has gathered, and the songs that musicians make of real events."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import LONER, MUSICAL, has_trait
from zztpp.fortress.colony.rooms.images import choose_image
from zztpp.fortress.colony.rooms.records import TAVERN
from zztpp.fortress.colony.rooms.worth import furniture, open_cells, rooms_of
from zztpp.fortress.colony.society.relations import warm
from zztpp.fortress.site.artwork import Image
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .free_time import Leisure, begin, by_trait, company_of, free_place, leisure_kind
from .gathering import gathering_place
from .table import pastime

MUSIC = "music"
"""The name of the skill."""
SONG_LEVELS = (4, 8, 12)
"""A musical dwarf makes a song on reaching each of these levels of skill."""
LEVELS_A_DELIGHT, MOST_WON_OVER, SUNG_OF_WARMTH = 4, 2, 15
HEARD_MUSIC = thought_kind("heard music", "listened to music", 1)
MADE_MUSIC = thought_kind("made music", "made music for others", 4)
SUNG_OF = thought_kind("sung of", "is sung of in the tavern", 8)


class MakeMusic(Leisure, tag="make music", kw_only=True):
    instrument: int = 0

    def subjects(self) -> tuple[int, ...]:
        return (self.instrument,) if self.instrument else ()


@dataclass
class Performed(Event):
    musician: Creature
    audience: list[Creature]
    delight: int

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.musician, MADE_MUSIC()
        for listener in self.audience:
            yield listener, HEARD_MUSIC(bonus=self.delight)


@dataclass
class SongMade(Event):
    musician: Creature
    subject: Image
    sung_of: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.musician)} has made a song, which tells {self.subject.subject}"
        return Announcement(text, self.musician.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in self.sung_of:
            yield dwarf, SUNG_OF()


@pastime(lambda fort, dwarf: by_trait(fort, dwarf, 1, {MUSICAL: 40, LONER: 0}))
def strike_up(fort: Fort, dwarf: Creature) -> bool:
    """Anyone may try a free instrument in the tavern. Without one, only the musical sing."""
    for tavern in rooms_of(fort, TAVERN):
        instruments = {building.cell: building.id for building in furniture(fort, tavern, "instrument")}
        if place := free_place(fort, dwarf, [c for c in open_cells(fort, dwarf, tavern) if c in instruments]):
            return begin(fort, dwarf, MakeMusic(cell=place, instrument=instruments[place]))
    place = gathering_place(fort, dwarf) if has_trait(fort, dwarf, MUSICAL) else 0
    return bool(place) and begin(fort, dwarf, MakeMusic(cell=place))


@leisure_kind(
    MakeMusic, "making music", title=lambda fort, job: "playing music" if job.instrument else "singing"
)
def finish_playing(fort: Fort, musician: Creature, job: MakeMusic) -> None:
    """Only an instrument teaches the skill, and lets it be heard."""
    level, delight = musician.skill(MUSIC), 0
    if job.instrument:
        musician.practise(MUSIC)
        delight = 1 + level // LEVELS_A_DELIGHT
    if audience := company_of(fort, musician):
        post(fort, Performed(musician, audience, delight))
        for listener in fort.dice.shuffled(audience)[:MOST_WON_OVER]:
            warm(fort, listener, musician, 1 + delight, why=f"{fort.name_of(musician)}'s music")
    has_new_song = level < musician.skill(MUSIC) and musician.skill(MUSIC) in SONG_LEVELS
    if has_new_song and has_trait(fort, musician, MUSICAL):
        _make_song(fort, musician)


def _make_song(fort: Fort, musician: Creature) -> None:
    songs = [entry for entry in fort.log.entries if entry.kind == SongMade.kind]
    subject = choose_image(fort, musician, besides=[told for song in songs for told in (song.id, song.cause)])
    sung_of = [fort.dwarves[one] for one in subject.who if one in fort.dwarves and one != musician.id]
    song = post(fort, SongMade(musician, subject, sung_of, cause=subject.event))
    for dwarf in sung_of:
        warm(fort, dwarf, musician, SUNG_OF_WARMTH, song, "a song")
