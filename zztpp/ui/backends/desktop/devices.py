"""The loudspeaker and the system's clipboard."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

import pygame

from zztpp.refusal import Refusal
from zztpp.ui.toolkit.app import Clipboard
from zztpp.ui.toolkit.audio import RATE, Samples


def open_loudspeaker() -> Callable[[Samples], None] | None:
    """Return a function that plays samples, or None if there is no audio device."""
    # ALSA would print a page about a missing device.
    standard_error = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
    except pygame.error:
        return None
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
    channel = pygame.mixer.Channel(0)
    return lambda samples: channel.queue(pygame.mixer.Sound(buffer=samples.tobytes()))


class SystemClipboard(Clipboard):
    """The clipboard that other programs share. If one holds it or fills it with junk, that is a Refusal."""

    def get(self) -> str:
        try:
            return pygame.scrap.get_text()
        except UnicodeError as error:
            raise Refusal("Nothing was pasted: the clipboard's text is not UTF-8.") from error
        except pygame.error as error:
            raise Refusal(f"Nothing was pasted: the clipboard cannot be read ({error}).") from error

    def put(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text.replace("\0", " "))
        except (pygame.error, UnicodeError) as error:
            raise Refusal(f"Nothing was copied: the clipboard cannot be written ({error}).") from error
