"""Languages for names. A name is kept as meanings, and can be said in its own language or in English."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count

from msgspec import Struct

from .content.raws import Raws, Sounds
from .dice import Dice
from .prose import capital

Lexicon = dict[str, str]
"""The word for each meaning."""
TRIES_PER_LENGTH = 12
"""After this many clashes with words or names that are taken, the next try is longer."""


class Name(Struct, frozen=True, array_like=True):
    language: str
    meanings: tuple[str, ...]
    given: str = ""
    """A person's first name. It is a meaning too, but is never said in English."""
    title: str = ""
    """The sort of thing that is named, such as "Forest"."""

    def say(self, lexicons: Mapping[str, Lexicon], native: bool = False) -> str:
        """Spell out the name, in English or in its native language."""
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
    letters = {"C": sounds.consonants.split(), "V": sounds.vowels.split(), "E": sounds.endings.split()}
    syllables = sounds.syllables.split()
    meaning_of = {word: meaning for meaning, word in known.items()}
    for meaning in (meaning for meaning in meanings if meaning not in known):
        for tries in count():
            shape = "".join(dice.pick(syllables) for _ in range(2 + tries // TRIES_PER_LENGTH))
            # Only the last syllable keeps its ending, or words would be full of clusters of consonants.
            shape = shape[:-1].replace("E", "") + shape[-1]
            word = "".join(dice.pick(letters[symbol]) for symbol in shape)
            if meaning_of.setdefault(word, meaning) == meaning:
                break
    return {meaning: word for word, meaning in meaning_of.items()}


def invent_sounds(known: Collection[Sounds], dice: Dice) -> Sounds:
    """Make up the sounds of a new language, by borrowing some from the known ones."""

    def borrow(sources: Iterable[str], how_many: int) -> str:
        pool = sorted({sound for source in sources for sound in source.split()})
        return " ".join(dice.shuffled(pool)[:how_many])

    return Sounds(
        consonants=borrow((sounds.consonants for sounds in known), 8),
        vowels=borrow((sounds.vowels for sounds in known), 4),
        endings=borrow((sounds.endings for sounds in known), 4),
        syllables=dice.pick(("CV CVE", "CV CV VE", "CVE", "CV V CVE")),
    )


class Namer:
    """Makes up names. `name` never gives one that is taken, in English or in any other language."""

    def __init__(self, raws: Raws, lexicons: Mapping[str, Lexicon], dice: Dice, taken: set[str]) -> None:
        self._lexicons = lexicons
        self._dice = dice
        self._nouns = {name: theme.nouns.split() for name, theme in raws.words.items()}
        self._adjectives = {name: theme.adjectives.split() for name, theme in raws.words.items()}
        self._taken = taken

    def name(self, language: str, themes: Sequence[str], title: str = "", person: bool = False) -> Name:
        """Make up a name. Its last word, which says what it is chiefly about, is of the first theme."""
        pick = self._dice.pick
        given = pick(list(self._lexicons[language])) if person else ""
        tries = 0
        while True:
            words = [self._any_word(themes) for _ in range(1 + tries // TRIES_PER_LENGTH)]
            words.append(pick(self._nouns[themes[0]]))
            if title and not tries:  # One adjective reads best before a title, if it is still free.
                words = [pick(self._adjectives[themes[0]])]
            name = Name(language, tuple(words), given, title)
            repeats_itself = len(words) > 1 and words[-2] == words[-1]
            if not repeats_itself and self._taken.isdisjoint(self._spellings(name)):
                self._taken.update(self._spellings(name))
                return name
            tries += 1

    def child_of(self, parent: Name) -> Name:
        """Make up a name with the parent's family name and a different first name."""
        first_names = [meaning for meaning in self._lexicons[parent.language] if meaning != parent.given]
        name = Name(parent.language, parent.meanings, self._dice.pick(first_names))
        self._taken.update(self._spellings(name))
        return name

    def _any_word(self, themes: Sequence[str]) -> str:
        words_by_theme = self._dice.pick((self._adjectives, self._nouns))
        theme = self._dice.pick(themes)
        return self._dice.pick(words_by_theme[theme])

    def _spellings(self, name: Name) -> tuple[str, str]:
        return name.say(self._lexicons), name.say(self._lexicons, native=True)
