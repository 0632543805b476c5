"""Languages for names. A name is kept as meanings, and can be said in its own language or in English."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from msgspec import Struct

from .content.raws import Raws, Sounds
from .dice import Dice
from .prose import capital

Lexicon = dict[str, str]
"""The word for each meaning."""
TRIES_A_LENGTH = 12


class Name(Struct, frozen=True, array_like=True):
    language: str
    meanings: tuple[str, ...]
    given: str = ""
    """A person's first name. It is a meaning too, but is never said in English."""
    title: str = ""
    """What is named, such as "Forest"."""

    def say(self, lexicons: Mapping[str, Lexicon], native: bool = False) -> str:
        lexicon = lexicons[self.language]
        compound = capital("".join(lexicon[m] if native else m for m in self.meanings))
        if self.given:
            return f"{capital(lexicon[self.given])} {compound}"
        return f"the {compound} {self.title}" if self.title and not native else compound


def make_lexicon(
    sounds: Sounds, meanings: Iterable[str], dice: Dice, known: Lexicon | None = None
) -> Lexicon:
    """Make up a different word for each meaning. The words that are `known` already are kept."""
    known = known or {}
    parts = {"C": sounds.consonants.split(), "V": sounds.vowels.split(), "E": sounds.endings.split()}
    shapes = sounds.syllables.split()
    taken = {word: meaning for meaning, word in known.items()}
    for meaning in (meaning for meaning in meanings if meaning not in known):
        for tries in count():
            shape = "".join(dice.pick(shapes) for _ in range(2 + tries // TRIES_A_LENGTH))
            # An ending closes only the last syllable, or words would be thickets of consonants.
            word = "".join(dice.pick(parts[part]) for part in shape[:-1].replace("E", "") + shape[-1])
            if taken.setdefault(word, meaning) == meaning:
                break
    return {meaning: word for word, meaning in taken.items()}


def invent_sounds(known: Iterable[Sounds], dice: Dice) -> Sounds:
    """For a made race: scraps of the others' speech."""
    pools = zip(*((s.consonants, s.vowels, s.endings) for s in known), strict=True)
    consonants, vowels, endings = (
        " ".join(dice.shuffled(sorted(set(" ".join(pool).split())))[:size])
        for pool, size in zip(pools, (8, 4, 4), strict=True)
    )
    syllables = dice.pick(("CV CVE", "CV CV VE", "CVE", "CV V CVE"))
    return Sounds(consonants=consonants, vowels=vowels, endings=endings, syllables=syllables)


class Namer:
    """It never gives the same name twice, in English or in any language."""

    def __init__(self, raws: Raws, lexicons: Mapping[str, Lexicon], dice: Dice, taken: set[str]) -> None:
        self._lexicons, self._dice = lexicons, dice
        self._nouns = {name: theme.nouns.split() for name, theme in raws.words.items()}
        self._adjectives = {name: theme.adjectives.split() for name, theme in raws.words.items()}
        self._taken = taken

    def _sayings(self, name: Name) -> tuple[str, str]:
        return name.say(self._lexicons), name.say(self._lexicons, native=True)

    def name(self, language: str, themes: Sequence[str], title: str = "", person: bool = False) -> Name:
        """The first of `themes` gives the last word, which is what the name is chiefly about."""
        pick, tries = self._dice.pick, 0
        given = pick(list(self._lexicons[language])) if person else ""
        while True:
            words = [
                pick(pick((self._adjectives, self._nouns))[pick(themes)])
                for _ in range(1 + tries // TRIES_A_LENGTH)
            ]
            words.append(pick(self._nouns[themes[0]]))
            if title and not tries:
                words = [pick(self._adjectives[themes[0]])]
            name, tries = Name(language, tuple(words), given, title), tries + 1
            if words[-2:-1] != words[-1:] and self._taken.isdisjoint(self._sayings(name)):
                self._taken.update(self._sayings(name))
                return name

    def child_of(self, parent: Name) -> Name:
        given = [meaning for meaning in self._lexicons[parent.language] if meaning != parent.given]
        name = Name(parent.language, parent.meanings, self._dice.pick(given))
        self._taken.update(self._sayings(name))
        return name
