"""The folders in which zztpp keeps a user's data."""

from __future__ import annotations

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("zztpp", appauthor=False)


def fortress_folder() -> Path:
    return data_folder() / "fortress"


def blueprints_folder() -> Path:
    return data_folder() / "blueprints"


def saves_folder() -> Path:
    return data_folder() / "saves"


def worlds_folder() -> Path:
    """Return the folder for edited copies of the worlds that come with zztpp."""
    return data_folder() / "worlds"


def recovery_folder() -> Path:
    return data_folder() / "recovery"
