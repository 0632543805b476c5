"""Replacing a file in one step: the new bytes go to a draft beside it, which is then renamed."""

from __future__ import annotations

import os
import re
import shutil
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

RETRY_SECONDS = 0.01, 0.05, 0.1, 0.2, 0.4, 0.8
"""The pauses between attempts to replace a file that another program holds open."""
ABANDONED_SECONDS = 600
"""No write takes this long, so an older draft is abandoned, whichever process now has its number."""
_DRAFT = re.compile(r"\.zztpp-(?P<process>\d{1,9})-[0-9a-f]{8}\.tmp")
_OLD_DRAFT = re.compile(r"\.(?P<target>.+)\.(?P<process>\d{1,9})\.tmp")
"""How version 0.1.0 named a draft. Other programs use such names too."""
_OUR_SUFFIXES = (".zzt", ".sav", ".brd", ".zzl", ".hi", ".zzt.bak", ".world", ".site", ".recovery")


def write_atomically(file: Path, data: bytes) -> None:
    """Write the file whole or not at all. A link is followed, and a device or a pipe is written into."""
    target = file.resolve()
    if file.exists() and not target.is_file():
        # Renaming a draft to /dev/null would put an ordinary file in its place.
        file.write_bytes(data)
        return
    remove_abandoned_drafts(target)
    draft = _draft_for(target)
    try:
        _fill(draft, data, target)
        _replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Write all of these files, or on an error leave all as they were. A link is replaced, not followed."""
    for target in {target.parent: target for target in contents}.values():
        remove_abandoned_drafts(target)
    drafts = {target: _draft_for(target) for target in contents}
    # The old bytes are set aside first, as a full disk would have no room for putting them back.
    backups = {target: _draft_for(target) for target in contents if target.exists()}
    replaced: list[Path] = []
    try:
        for target, data in contents.items():
            _fill(drafts[target], data, target)
        for target, backup in backups.items():
            _fill(backup, target.read_bytes(), target)
        for target, draft in drafts.items():
            _replace(draft, target)
            replaced.append(target)
    except BaseException:
        for target in replaced:
            if target in backups:
                _replace(backups[target], target)
            else:
                target.unlink()
        raise
    finally:
        for leftover in (*drafts.values(), *backups.values()):
            with suppress(OSError):
                leftover.unlink()


def _draft_for(target: Path) -> Path:
    return target.with_name(f".zztpp-{os.getpid()}-{os.urandom(4).hex()}.tmp")


def _fill(draft: Path, data: bytes, target: Path) -> None:
    with draft.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if target.exists():
        shutil.copymode(target, draft)


def _replace(draft: Path, target: Path) -> None:
    """Rename the draft. Windows refuses while a virus scanner or an indexer has either file open."""
    for pause in RETRY_SECONDS:
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)


def remove_abandoned_drafts(target: Path) -> None:
    """Delete the drafts that killed writes have left in the folder of `target`."""
    with suppress(OSError):
        for file in target.parent.glob(".*.tmp"):
            with suppress(OSError):
                process = _writer_of(file.name, target.name)
                if not process:
                    continue
                age = time.time() - file.stat().st_mtime
                if _has_ended(process) or age > ABANDONED_SECONDS:
                    file.unlink()


def _writer_of(name: str, target_name: str) -> int | None:
    """Return the number of the process that wrote a draft, or None if the name is not of a draft of ours."""
    if draft := _DRAFT.fullmatch(name):
        return int(draft["process"])
    old = _OLD_DRAFT.fullmatch(name)
    if old and (old["target"] == target_name or old["target"].lower().endswith(_OUR_SUFFIXES)):
        return int(old["process"])
    return None


def _has_ended(process: int) -> bool:
    # On Windows os.kill cannot merely ask: signal 0 is Ctrl+C. There, only a draft's age counts.
    if sys.platform != "win32":
        try:
            os.kill(process, 0)
        except OSError as error:
            return isinstance(error, ProcessLookupError)
    return False
