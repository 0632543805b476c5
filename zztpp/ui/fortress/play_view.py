"""What the screens of a fortress and of an adventurer share: saving, and the end of the game."""

from __future__ import annotations

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats.downfall import why_it_fell
from zztpp.fortress.legacy import score_lines
from zztpp.storage.fortress.save_files import OpenWorld

from . import save_files
from .site_view import SiteView
from .story.story_view import StoryView, annals_in


def _epitaph(game: Fort | Adventure | None) -> list[str]:
    """Give the lines that open the screen at a game's end. One that is not indented is a heading."""
    if isinstance(game, Adventure):
        return ["Why it ended", *(f"  {line}" for line in game.score.last_words)] if game.is_dead else []
    reasons = why_it_fell(game) if game else []
    return ["Why it fell", *(f"  {reason}" for reason in reasons)] if reasons else []


class PlayView(SiteView):
    """A map on which a game is played."""

    open_world: OpenWorld | None
    """The world that the game is saved in. A sandbox has none."""

    def save(self) -> bool:
        """Save, or else offer another name and return False."""
        return not self.open_world or save_files.save(self.app, self.open_world)

    def save_and_leave(self) -> None:
        assert self.open_world
        save_files.save(self.app, self.open_world, then=self.close)

    def holds_up_quitting(self) -> bool:
        return self.open_world is not None and save_files.holds_up_quitting(self.app, self.open_world)

    def keep_work(self, after_error: bool) -> None:
        if self.open_world:
            save_files.save_or_rescue(self.open_world, after_error)

    def end(self, last_words: list[str]) -> None:
        """End the game and show its epitaph. The world is saved at once, so there is no going back."""
        assert self.open_world
        campaign, app = self.open_world.campaign, self.app
        epitaph = _epitaph(campaign.game)
        if not epitaph or isinstance(campaign.game, Fort):  # An adventurer's epitaph has its last moments.
            epitaph[:0] = (f"  {line}" for line in last_words)
        has_retired = isinstance(campaign.game, Adventure) and not campaign.game.is_dead
        self.open_world.unsaved = True
        score = campaign.end_game()
        self.close()
        app.hush(problem_too=True)  # The last alarm would cover the keys.
        lines = [
            *([*epitaph, ""] if epitaph else []),
            ("" if has_retired else "Losing is fun. ") + "The world goes on, and remembers.",
            "  Back on its map, A sets out as an adventurer, and E founds or reclaims a fortress.",
            "",
        ]
        title = f"The end of {campaign.world.say(score.name)}"
        scores = list(score_lines(campaign.world, campaign.legacy))
        app.push(StoryView(annals_in(campaign, score), title, lines, scores))
        self.save()
