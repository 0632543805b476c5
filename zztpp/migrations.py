"""The chain of migrations through which every stored format of ours passes.

A file is decoded to plain data (dicts, lists, strings and numbers), brought up to the current version one
step at a time, and only then turned into live objects. So the classes can change freely, and a step that
has been released never changes.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Plain = dict[str, Any]
Migration = Callable[[Plain], None]
"""It changes the plain data of one version, in place, into that of the next."""


class VersionError(ValueError):
    """The data cannot be brought up to the current version. The text is for the user."""


class Format(NamedTuple):
    name: str
    """What a user calls it, such as "recording"."""
    migrations: Sequence[Migration] = ()
    """The first leads from version 1 to version 2, and so on."""

    @property
    def version(self) -> int:
        """The version that is written today."""
        return len(self.migrations) + 1

    def decode_json(self, text: bytes) -> Plain:
        """Decode a file that is one JSON object. The result has yet to pass through `upgrade`."""
        try:
            data = json.loads(text)
        except json.JSONDecodeError as error:
            raise ValueError(f"not a {self.name}: its JSON has a mistake: {error}") from error
        if not isinstance(data, dict):
            raise ValueError(f"not a {self.name}: it is not a JSON object")
        return data

    def check_version(self, version: object) -> int:
        if not isinstance(version, int) or version < 1:
            raise VersionError(f"not a {self.name}: it has no version number")
        if version > self.version:
            raise VersionError(f"a {self.name} of version {version}, which needs a newer zztpp")
        return version

    def upgrade(self, data: Plain, version: object) -> Plain:
        """Bring data of an earlier version up to date, in place, and return it."""
        for migrate in self.migrations[self.check_version(version) - 1 :]:
            try:
                migrate(data)
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                raise VersionError(f"damaged: it is not laid out as a {self.name} of its version") from error
        return data
