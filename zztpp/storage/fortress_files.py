"""The fortress mode's files."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from zztpp.formats import build_world
from zztpp.fortress import sharing, worldfile
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.local.ground import Ground
from zztpp.fortress.local.scene import Scene
from zztpp.fortress.modding import TABLES, DataProblem, read_raws
from zztpp.fortress.raws import Raws
from zztpp.fortress.to_zzt.boards import export_zzt
from zztpp.fortress.world import World

from .files import FileProblem, blaming, entries, find, make_folder, read_file, stem, suffix, write_file
from .saves import fortress_folder

WORLD_SUFFIX, SITE_SUFFIX = ".world", ".site"
DOS_NAME = 8


def read_text(file: Path) -> str:
    with blaming(file):
        text = read_file(file).decode("utf-8-sig", "replace").rstrip("\x1a\0")
    if "\0" in text:
        raise FileProblem(file, "not UTF-8 text")
    return text


def load_raws(folder: Path | None) -> Raws:
    """Each table that the folder has takes the place of ours."""
    found = {
        table: folder / file.name for table in TABLES if folder and (file := find(folder, f"{table}.toml"))
    }
    for stray in entries(folder) if folder else ():
        if suffix(stray) == ".TOML" and stem(stray).lower() not in TABLES:
            raise FileProblem(stray, f"not the name of a data file ({', '.join(TABLES)})")
    if folder and not found:
        raise FileProblem(folder, "not a folder of data files; `zztpp fortress data FOLDER` makes one")
    try:
        return read_raws({table: read_text(file) for table, file in found.items()})
    except DataProblem as problem:
        raise FileProblem(found.get(problem.table, f"{problem.table}.toml"), problem.cause) from problem


def read_contents(file: Path) -> worldfile.WorldFile:
    """Checked, but with its maps left packed."""
    with blaming(file):
        return worldfile.contents_of(read_file(file))


def new_file_for(world: World) -> Path:
    name, folder = "".join(filter(str.isalnum, world.say(world.name))), make_folder(fortress_folder())
    files = (
        folder / f"{name}{f'-{number}' if number > 1 else ''}{WORLD_SUFFIX}" for number in range(1, 10**6)
    )
    return next(file for file in files if not file.exists())


def _stamp(file: Path) -> tuple[int, int] | None:
    return (file.stat().st_mtime_ns, file.stat().st_size) if file.exists() else None


@dataclass
class Keeper:
    """A campaign and its one running save."""

    file: Path
    campaign: Campaign
    stamp: tuple[int, int] | None = None
    """Of the file as it was last read or written."""

    @classmethod
    def open(cls, file: Path) -> Keeper:
        with blaming(file):
            return cls(file, worldfile.from_bytes(read_file(file)), _stamp(file))

    def save(self) -> None:
        with blaming(self.file):
            if _stamp(self.file) not in (None, self.stamp):
                raise FileProblem(self.file, "another program has written it, so it is not written over")
            write_file(self.file, worldfile.to_bytes(self.campaign))
            self.stamp = _stamp(self.file)

    def export_world(self, file: Path) -> None:
        with blaming(file):
            write_file(file, worldfile.to_bytes(self.campaign))

    def export_site(self, file: Path, name: str = "") -> None:
        with blaming(self.file):
            write_file(file, sharing.export_site(self.campaign, sharing.choose_ruin(self.campaign, name)))

    def import_site(self, data: bytes, source: object) -> str:
        with blaming(source):
            site = sharing.import_site(self.campaign, data)
        self.save()
        return f"The ruin of {self.campaign.world.say(site.name)} is now in this world."

    def export_zzt(self, file: Path, say: Callable[[str], object], name: str = "") -> None:
        """The fortress in play, or else the latest ruin."""
        campaign = self.campaign
        with blaming(self.file):
            scene: Scene
            if isinstance(campaign.game, Fort) and not name:
                scene = campaign.game
            else:
                ruin = campaign.legacy.ruins[sharing.choose_ruin(campaign, name)]
                scene = Scene(
                    campaign.world, ruin.plot, Ground.unpack(campaign.world.raws, ruin.ground), ruin.site
                )
                scene.unpack_things(ruin)
            world, left_out = export_zzt(
                scene, "".join(c for c in file.stem.upper() if c.isascii())[:DOS_NAME]
            )
            write_file(file, build_world(world))
        say(
            f"Wrote {file}, with {len(world.boards) - 1} boards and a title. "
            f"Left out: {'; '.join(left_out) or 'nothing'}."
        )
