"""A case: a world, a way to start it, a seed and keys. The same case always gives the same game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from zztpp.formats import FormatError, World
from zztpp.zzt.game import Game
from zztpp.zzt.state.keyboard import is_key

STARTS: dict[str, Callable[[Game, World], None]] = {
    "play": Game.start,
    "restore": Game.restore,
    "title": Game.switch_to,
}


@dataclass
class Case:
    name: str = ""
    world: str = ""
    """The path of its file."""
    seed: int = 0
    keys: list[str] = field(default_factory=list)
    board: int | None = None
    mode: str = "play"
    documents: dict[str, str] = field(default_factory=dict)
    """The help files that exist, with one character for each byte."""

    @classmethod
    def from_json(cls, values: Any) -> Case:
        if not isinstance(values, dict):
            raise FormatError("a case must be a JSON object")
        values = {"name": "", "seed": 0, "keys": "", "mode": "play"} | values
        for name, kind in (("world", str), ("name", str), ("seed", int), ("keys", str), ("mode", str)):
            if not isinstance(values.get(name), kind):
                raise FormatError(f'"{name}" must be {"a whole number" if kind is int else "a string"}')
        if not isinstance(values.get("board"), int | None):
            raise FormatError('"board" must be a whole number')
        if values["mode"] not in STARTS:
            raise FormatError(f'"mode" must be one of {", ".join(STARTS)}')
        keys = parse_keys(values["keys"])
        documents = values.get("documents", {})
        if not isinstance(documents, dict) or not all(isinstance(text, str) for text in documents.values()):
            raise FormatError('"documents" must be an object of strings')
        start = values.get("board"), values["mode"]
        return cls(values["name"], values["world"], values["seed"], keys, *start, documents)

    def begin(self, world: World) -> Game:
        """The game at step 0."""
        game = Game(self.seed, lambda name: self.documents.get(name, "").encode("latin-1", "replace"))
        game.opening_seed = game.random.seed
        STARTS[self.mode](game, world if self.board is None else replace(world, current_board=self.board))
        return game


def parse_keys(text: str) -> list[str]:
    keys = text.split()
    for key in set(keys):
        if not is_key(key):
            raise FormatError(f"{key!r} is not a key")
    return keys
