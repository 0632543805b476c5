"""Finding one's way about a site: which of its landmarks are known, and who keeps each shop."""

from __future__ import annotations

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.entities import Creature

from .layouts.sketch import BACK_WAY
from .records import Landmark
from .trades import trade_of


def keeper_of(adventure: Adventure, landmark: Landmark) -> Creature | None:
    guests = adventure.here.creatures.sides["guest"].values() if landmark.trade else ()
    return next((one for one in guests if trade_of(adventure.legacy, one.figure) == landmark.trade), None)


def known_landmarks(adventure: Adventure) -> list[Landmark]:
    """List the shops that are open, and the landmarks that are in plain view, seen, or told of."""
    journey = adventure.journey
    was_told = adventure.here.site_id in journey.sites.secrets

    def is_known(landmark: Landmark) -> bool:
        if landmark.trade:
            return keeper_of(adventure, landmark) is not None
        return (
            not landmark.is_secret
            or landmark.cell in journey.seen
            or (was_told and landmark.name == BACK_WAY)
        )

    return list(filter(is_known, journey.sites.landmarks))
