"""The records of pictures and of dressed stone. They belong to the site, so a ruin keeps them."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

from zztpp.fortress.language import Name

from .log import Cause


class Image(Struct, omit_defaults=True):
    """A picture of something that really happened."""

    text: str
    """A whole sentence that says when it happened, and what."""
    event: Cause | None = None
    who: tuple[int, ...] = ()
    """The ids of the fortress's people who are in it."""
    grim: bool = False
    """It shows a death."""

    @property
    def subject(self) -> str:
        """Its text as it follows "shows" or "tells", as in "how, in 54, Urist slew a dragon."."""
        return ("how, " if self.text.startswith("In ") else "") + self.text[:1].lower() + self.text[1:]


class Finish(Struct, omit_defaults=True):
    """What has been done to a floor or a wall. It is smooth, and it is engraved too if it has an image."""

    image: Image | None = None
    quality: Annotated[int, Meta(ge=0, le=5)] = 0
    """An index of QUALITIES."""
    artist: Name | None = None
