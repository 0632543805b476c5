"""A case is a world, a way to start it, a seed and keys. The same case always gives the same game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from zztpp.formats import FormatError, World
from zztpp.zzt.game import Game
from zztpp.zzt.state.keyboard import is_key

STARTS: dict[str, Callable[[Game, World], None]] = {
    "play": Game.start,
    "restore": Game.restore,
    "title": Game.switch_to,
}


@dataclass
class _StoredCase:
    """This is a case as its JSON has it."""

    world: str
    name: str = ""
    seed: int = 0
    keys: str = ""
    board: int | None = None
    mode: str = "play"
    documents: dict[str, str] = field(default_factory=dict)


@dataclass
class Case:
    name: str = ""
    world: str = ""
    """This is the path of the world's file."""
    seed: int = 0
    keys: list[str] = field(default_factory=list)
    board: int | None = None
    mode: str = "play"
    documents: dict[str, str] = field(default_factory=dict)
    """These are the help files that exist, with one character for each byte."""

    @classmethod
    def from_json(cls, values: object) -> Case:
        """Make a case of decoded JSON, and ignore any other fields. Raise FormatError if it is not one."""
        # The window does not need this to come up, so it is not loaded until now.
        import msgspec

        try:
            stored = msgspec.convert(values, _StoredCase)
        except msgspec.ValidationError as error:
            raise FormatError(f"not a case: {error}") from None
        if stored.mode not in STARTS:
            raise FormatError(f'"mode" must be one of {", ".join(STARTS)}')
        keys = parse_keys(stored.keys)
        return cls(stored.name, stored.world, stored.seed, keys, stored.board, stored.mode, stored.documents)

    def begin(self, world: World) -> Game:
        """Return the game at step 0."""
        game = Game(self.seed, self._read_document)
        game.opening_seed = game.random.seed
        STARTS[self.mode](game, world if self.board is None else replace(world, current_board=self.board))
        return game

    def _read_document(self, name: str) -> bytes:
        return self.documents.get(name, "").encode("latin-1", "replace")


def parse_keys(text: str) -> list[str]:
    """Split a list of keys at its spaces. Raise FormatError for a name that is no key."""
    keys = text.split()
    for key in set(keys):
        if not is_key(key):
            raise FormatError(f"{key!r} is not a key")
    return keys
