"""The screens on which a fortress's tale and its diary are read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import month_and_year, year_of
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats.downfall import ANSWER, WARNING
from zztpp.fortress.legacy import Score
from zztpp.fortress.prose import capital
from zztpp.fortress.story.annals import Annals, annals_of, choose_fortress
from zztpp.fortress.story.cast import CHIEF_PEOPLE, by_prominence, life_in_brief
from zztpp.fortress.story.life import life_annals, tale_of
from zztpp.storage.file_kinds import FileKind
from zztpp.ui.toolkit.app import App, View
from zztpp.ui.toolkit.dialogs import Choice
from zztpp.ui.toolkit.forms import file_prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import DIM, GOOD, HEADING, TEXT

from .page import write_page


def annals_in(campaign: Campaign, score: Score) -> Annals:
    if not score.is_fortress:
        game = campaign.game
        return life_annals(campaign.world, score, game.journey.log if isinstance(game, Adventure) else None)
    if isinstance(fort := campaign.game, Fort):
        return annals_of(campaign.world, campaign.legacy, score, fort.pack(), fort.colony)
    return annals_of(campaign.world, campaign.legacy, score, None, None)


def latest_annals(campaign: Campaign) -> Annals:
    return annals_in(campaign, choose_fortress(campaign.world, campaign.legacy))


def choose_story(app: App, campaign: Campaign) -> View:
    """Offer the story of each fortress and adventurer, or go straight to it if there is only one."""
    scores = campaign.legacy.scores
    if len(scores) < 2:
        return StoryView(annals_in(campaign, scores[0]) if scores else latest_annals(campaign))

    def read(score: Score) -> None:
        app.push(StoryView(annals_in(campaign, score)))

    say = campaign.world.say
    choices = {f"{say(one.name)}, from {year_of(one.began)}": partial(read, one) for one in reversed(scores)}
    return Choice("The story of", choices)


def ask_to_export(app: App, annals: Annals) -> None:
    def write(file: Path) -> None:
        write_page(annals, file)
        app.say(f"Wrote {file}")

    name = "".join(letter for letter in annals.name.lower() if letter.isalnum())
    app.push(file_prompt("Export the story as", Path.cwd() / f"{name}.html", write, kind=FileKind.STORY))


class _Reading(FullList):
    def __init__(self, annals: Annals) -> None:
        super().__init__()
        self.annals: Annals = annals

    def paragraphs(self, texts: Iterable[str], colour: int = TEXT) -> list[Line]:
        return [line for text in texts for line in (*flowed([Piece(text, colour)], self.prose_width), [])]

    def move(self, lines: int) -> None:
        """There is nothing to choose in a text, so the arrows scroll it at once."""
        self.first += lines if abs(lines) == 1 else 0
        super().move(lines)

    keymap: Keymap[_Reading] = Keymap(FullList.keymap)
    keymap.add("x", "Export as a web page", lambda view: ask_to_export(view.app, view.annals))


def _colour_of(text: str) -> int:
    """What to build next time should stand out from the warnings that went unheeded."""
    if not text.startswith(" "):
        return HEADING
    return GOOD if text.lstrip().startswith(ANSWER) else DIM if text.lstrip().startswith(WARNING) else TEXT


class StoryView(_Reading):
    """The tale and the chief people, between words that have headings as in a TextList."""

    def __init__(
        self, annals: Annals, title: str = "", foreword: Sequence[str] = (), afterword: Sequence[str] = ()
    ) -> None:
        super().__init__(annals)
        self.title = title or f"The story of {annals.name}"
        self.foreword, self.afterword = foreword, afterword

    def make_lines(self) -> list[Line]:
        annals = self.annals
        lines = self._with_headings(self.foreword)
        lines += self.paragraphs(" ".join(one.text for one in paragraph) for paragraph in tale_of(annals))
        if chief := by_prominence(annals)[:CHIEF_PEOPLE]:
            lines += self.paragraphs(["The chief people"], HEADING)
            lines += self.paragraphs(life_in_brief(annals, person) for person in chief)
        return lines + self._with_headings(self.afterword)

    def _with_headings(self, texts: Iterable[str]) -> list[Line]:
        pieces = (Piece(text, _colour_of(text)) for text in texts)
        return [line for piece in pieces for line in flowed([piece], self.prose_width, 4)]

    keymap: Keymap[StoryView] = Keymap(_Reading.keymap)
    keymap.add(
        "d",
        "Diary",
        lambda view: view.app.push(DiaryView(view.annals)),
        when=lambda view: view.annals.score.is_fortress,
    )


class DiaryView(_Reading):
    def make_lines(self) -> list[Line]:
        annals, lines = self.annals, []
        self.title = f"The diary of {annals.name}, the latest month first"
        for month in reversed(annals.diary):
            writer = annals.people.get(month.writer)
            by = f", by {annals.name_of(writer)}" if writer else ""
            lines.append([Piece(capital(month_and_year(month.moment)) + by, HEADING)])
            lines += self.paragraphs(month.paragraphs)
            lines += self.paragraphs(filter(None, [annals.figures_of(month)]), DIM)
        return lines or [[Piece("The first page is written at the end of the first month.", DIM)]]
