"""The drives of a Windows PC, which no `..` leads to."""

from __future__ import annotations

import sys
from pathlib import Path
from string import ascii_uppercase


def drives() -> dict[str, Path]:
    """Return the top folder of each drive, by its name. Other systems have none."""
    names: list[str] = []
    if sys.platform == "win32":
        import ctypes

        # This has one bit for each letter. Trying the letters would wait for drives that are offline.
        present = ctypes.windll.kernel32.GetLogicalDrives()
        names = [f"{letter}:\\" for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
    return {name: Path(name) for name in names}
