"""The tables of petitions, of their choices, and of the sequels that come of those later.

A choice is a function that lists its terms and changes nothing. The screen describes those terms
and an answer applies them, so what is shown is what is paid.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple

from zztpp.fortress.colony.fort import Fort

from .events import CaseEvent, Petitioned
from .records import Petition


class Term:
    """One thing that a choice costs, gains or risks."""

    @property
    def sign(self) -> Literal["cost", "gain", "risk"]:
        return "cost"

    def describe(self, fort: Fort, petition: Petition) -> str:
        """Say it in a few words. It is not shown if they are empty."""
        return ""

    def lack(self, fort: Fort, petition: Petition) -> str:
        """Say why it cannot be afforded, if it cannot."""
        return ""

    def apply(self, fort: Fort, petition: Petition) -> None:
        raise NotImplementedError


Terms = Iterable[Term]
ListTerms = Callable[[Fort, Petition], Terms]
Test = Callable[[Fort, Petition], bool]


class Choice(NamedTuple):
    word: str
    """What a script calls it. It is stored in saves."""
    label: str
    told: str
    """The sentence that announces it. Like the label, it has the slots of `wording`."""
    terms: ListTerms


@dataclass
class PetitionKind:
    name: str
    """It names its entry in petitions.toml, and is stored in saves."""
    title: str
    event: type[Petitioned]
    tell: Callable[[Fort, Petition], str]
    """It tells the story that the player is asked to decide."""
    default: str
    """The choice that applies after the deadline. It must need nothing that could be lacking."""
    find: Callable[[Fort], Petition | None] | None = None
    """It looks for a case in the state of the fortress and the world.

    Without it, an event brings the case.
    """
    stands: Test | None = None
    """It says whether the case still makes sense. Any case lapses once its people or its site are gone."""
    has_visitor: bool = False
    """Someone from the petition's site comes to the gate and waits there."""
    fewest_people: int = 0
    """How many dwarves each case of it names."""
    subject: str = ""
    """What the sidebar calls it, if its name would mislead."""
    choices: dict[str, Choice] = field(default_factory=dict)

    def __post_init__(self) -> None:
        assert self.name not in PETITIONS
        PETITIONS[self.name] = self

    def choice(self, word: str, label: str, told: str) -> Callable[[ListTerms], ListTerms]:
        """Declare a choice, with the function below to list its terms."""

        def declare(terms: ListTerms) -> ListTerms:
            self.choices[word] = Choice(word, label, told, terms)
            return terms

        return declare


PETITIONS: dict[str, PetitionKind] = {}


class Outcome(NamedTuple):
    """What a sequel comes to."""

    event: type[CaseEvent]
    text: str
    terms: Terms = ()
    slots: Mapping[str, object] = MappingProxyType({})
    """What fills any slots of the text beyond those of `wording`."""


Unfold = Callable[[Fort, Petition], Outcome | None]


class Sequel(NamedTuple):
    name: str
    """It is the name of its function, and is stored in saves."""
    unfold: Unfold
    promise: str
    """If the player knows that it is coming, how it is listed with its deadline."""
    is_ready: Test | None
    """It brings the sequel on before its time, as when a promise is kept early."""
    is_certain: bool
    """It comes even if the petition's people or site have gone."""


SEQUELS: dict[str, Sequel] = {}


def sequel(
    promise: str = "", is_ready: Test | None = None, is_certain: bool = False
) -> Callable[[Unfold], Sequel]:
    """Declare a later consequence, which a choice sets going with the term `Later`."""

    def declare(unfold: Unfold) -> Sequel:
        assert unfold.__name__ not in SEQUELS
        SEQUELS[unfold.__name__] = Sequel(unfold.__name__, unfold, promise, is_ready, is_certain)
        return SEQUELS[unfold.__name__]

    return declare
