"""What the screens of both games share: saving, and the end."""

from __future__ import annotations

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.arrivals import age
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.prose import counted
from zztpp.storage.files import FileProblem
from zztpp.storage.fortress_files import Keeper
from zztpp.ui.dialogs import Question

from .panel import MapView
from .sheet import TextSheet


def _epitaph(game: Fort | Adventure | None) -> list[str]:
    if isinstance(game, Fort):
        deaths = len(game.colony.deaths)
        return [
            f"It stood {counted(age(game) // DAY, 'day')}, "
            f"was home to {len(game.settlers) + deaths}, and saw {counted(deaths, 'death')}.",
            f"It leaves goods and works worth {game.colony.wealth:,}.",
        ]
    return [f"You slew {counted(len(game.figure.kills), 'notable foe')}."] if game else []


class Playing(MapView):
    keeper: Keeper | None
    """A sandbox has none."""

    def save(self) -> None:
        if self.keeper:
            self.keeper.save()

    def save_and_leave(self) -> None:
        self.save()
        self.close()

    def holds_up_quitting(self) -> bool:
        try:
            self.save()
        except FileProblem as problem:
            self.app.push(
                Question(
                    f"The game was not saved.\n\n{problem}",
                    {"Stay": None, "Quit anyway": self.app.views.clear},
                )
            )
            return True
        return False

    def end(self, last_words: list[str]) -> None:
        """There is no going back: the world is saved at once."""
        assert self.keeper
        campaign, app = self.keeper.campaign, self.app
        last_words = last_words + _epitaph(campaign.game)
        score = campaign.end_game()
        self.close()
        lines = [
            *(f"  {line}" for line in last_words),
            "",
            "Losing is fun. The world goes on, and remembers.",
            "  Back on its map, A sets out as an adventurer, and E founds or reclaims a fortress.",
            "",
        ]
        app.push(
            TextSheet(
                f"The end of {campaign.world.say(score.name)}",
                [*lines, *score_lines(campaign.world, campaign.legacy)],
            )
        )
        self.save()
