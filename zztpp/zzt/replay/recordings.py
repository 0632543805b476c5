"""A recording is a conformance case, the hash of its world, and the digests of every step."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from zztpp.formats import FormatError
from zztpp.migrations import Format
from zztpp.zzt.game import Game
from zztpp.zzt.state.events import Event

from .cases import Case
from .digests import Digests, digests

FORMAT = Format("recording")
PARTS = "states", "sounds", "screens"


def world_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@dataclass
class Recording:
    case: Case
    sha256: str = ""
    """This is empty in a plain conformance case."""
    steps: list[Digests] = field(default_factory=list)

    def add(self, key: str, game: Game, events: Iterable[Event]) -> None:
        self.case.keys.append(key)
        self.steps.append(digests(game, events))

    def cut(self, steps: int) -> None:
        del self.case.keys[steps:], self.steps[steps + 1 :]

    def fault(self, step: int, game: Game, events: Iterable[Event]) -> str:
        """Say how the game differs from the recording at this step, or return nothing if it does not."""
        pairs = zip(Digests._fields, self.steps[step], digests(game, events), strict=True)
        wrong = " and ".join(name for name, wanted, found in pairs if wanted != found)
        return wrong and f"step {step} differs from the recording in its {wrong}"

    def to_json(self) -> bytes:
        case = self.case
        values = {"version": FORMAT.version, "name": case.name, "world": case.world}
        values |= {"world_sha256": self.sha256, "mode": case.mode, "seed": case.seed}
        values |= {"keys": " ".join(case.keys)}
        values |= {"documents": case.documents} if case.documents else {}
        values |= zip(PARTS, zip(*self.steps, strict=True), strict=True)
        return json.dumps(values).encode() + b"\n"

    @classmethod
    def from_json(cls, data: bytes) -> Recording:
        """Read a recording of any version. Raise ValueError if the data is not one."""
        stored = FORMAT.decode_json(data)
        # A plain conformance case has no version, and is laid out as version 1.
        values = FORMAT.upgrade(stored, stored.get("version", 1))
        case = Case.from_json(values)
        count = len(case.keys) + 1
        for part in PARTS:
            if not isinstance(values.get(part), list) or len(values[part]) != count:
                raise FormatError(f'"{part}" must list {count} digests, one more than the keys')
        steps = [*map(Digests, *(values[part] for part in PARTS))]
        return cls(case, str(values.get("world_sha256", "")), steps)
