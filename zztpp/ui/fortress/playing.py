"""What the screens of both games share: saving, and the end."""

from __future__ import annotations

from zztpp.fortress.legacy import score_lines
from zztpp.ui.dialogs import Question
from zztpp.ui.files import FileProblem

from .keeping import Keeper
from .panel import MapView
from .sheet import TextSheet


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
        score = campaign.end_game()
        self.close()
        lines = [
            *(f"  {line}" for line in last_words),
            "",
            "Losing is fun. The world goes on, and remembers.",
            "",
        ]
        app.push(
            TextSheet(
                f"The end of {campaign.world.say(score.name)}",
                [*lines, *score_lines(campaign.world, campaign.legacy)],
            )
        )
        self.save()
