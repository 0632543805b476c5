"""What the shelf shows of the game under its cursor."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import numpy as np

from zztpp.formats import Board, Stat, layout_of
from zztpp.storage.files import FileProblem, Place
from zztpp.storage.shelves import LatestSave, Shelf, latest_save, only_game, read_text, text_files
from zztpp.storage.sources import Source, open_world
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.font_palette import Looks
from zztpp.ui.toolkit.layout import COLUMNS, clamp
from zztpp.ui.toolkit.list_view import Piece
from zztpp.ui.toolkit.styles import GOOD, HEADING, TEXT
from zztpp.ui.zzt.world_assets import looks_of
from zztpp.zzt.rulesets import ruleset_of
from zztpp.zzt.tools.render_board import render_board


@dataclass
class TitlePicture:
    view: CellScreen
    """As much of a title board as its game shows at once, around the player."""
    drawn: CellScreen
    """All of it that has been drawn on. This is more than the view if the board scrolls."""
    wide: bool
    """Whether its characters are twice the usual width."""
    looks: Looks

    @classmethod
    def of(cls, board: Board, looks: Looks) -> TitlePicture:
        screen, whole = ruleset_of(board).screen, render_board(board)

        def part_around(columns: list[int], rows: list[int]) -> CellScreen:
            width = max(max(columns) + 1 - min(columns), screen.viewport.width)
            height = max(max(rows) + 1 - min(rows), screen.viewport.height)
            left = clamp((min(columns) + max(columns) + 1 - width) // 2, 0, whole.width - width)
            top = clamp((min(rows) + max(rows) + 1 - height) // 2, 0, whole.height - height)
            part = CellScreen(width, height)
            part.stamp(whole, -left, -top)
            return part

        player = next(iter(board.stats), Stat())
        view = part_around([player.x - 1], [player.y - 1])
        # The rim is left out, since a new board has a border there.
        inside = np.frombuffer(board.elements, np.uint8).reshape(board.height, -1)[1:-1, 1:-1]
        rows, columns = ((places + 1).tolist() for places in inside.nonzero())
        return cls(view, part_around(columns, rows) if rows else view, screen.width < COLUMNS, looks)


@dataclass
class Preview:
    """All that is known of one entry. Making one never fails: whatever cannot be read is a `remark`."""

    entry: Path
    picture: TitlePicture | None = None
    remark: str = ""
    """It is shown where there is no picture."""
    facts: list[Piece] = field(default_factory=list)
    texts: list[Place] = field(default_factory=list)
    first_text: list[str] = field(default_factory=list)
    save: LatestSave | None = None

    @classmethod
    def of(cls, entry: Path, saves: Path | None) -> Preview:
        preview = cls(entry)
        try:
            if game := only_game(entry):
                preview._describe(open_world(game), saves)
            else:
                games, folders = Shelf.of(entry)
                preview.remark = f"A folder with {_counted(len(games), 'game')}"
                preview.remark += f" and {_counted(len(folders), 'folder')}." if folders else "."
        except FileProblem as problem:
            preview.remark = f"{Path(str(problem.file)).name}: {problem.cause}"
        return preview

    def _describe(self, source: Source, saves: Path | None) -> None:
        world = source.world
        board = world.boards[0]
        if board.damage:
            self.remark = "The title board is damaged."
        else:
            self.picture = TitlePicture.of(board, looks_of(source, lambda _complaint: None))
        others = f" +{len(source.choices) - 1} more" if len(source.choices) > 1 else ""
        self.facts = [
            Piece(source.file.name + others, HEADING),
            Piece(f"{layout_of(world).name}, {_counted(len(world.boards), 'board')}", TEXT),
        ]
        self.texts = text_files(source)
        self.first_text = lines_of(self.texts[0]) if self.texts else []
        self.save = latest_save(source, saves)
        if self.save:
            self.facts += [
                Piece(f"{self.save.file.stem}, score {self.save.game.score}", GOOD),
                Piece(f"{datetime.fromtimestamp(self.save.time):%Y-%m-%d %H:%M}", GOOD),
            ]


def lines_of(text_file: Place) -> list[str]:
    """Read a text file, or say why it cannot be read."""
    try:
        return read_text(text_file)
    except FileProblem as problem:
        return [f"({problem.cause})"]


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
