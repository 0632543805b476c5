"""The Latin character that shares a key with a letter of another script, for commands on any layout."""

from __future__ import annotations

FIRST_NON_LATIN = "\u0370"
"""Greek starts here, and the other scripts follow it."""
_US_SHIFTED = dict(zip("`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?', strict=True))
# A terminal sends only the character, so it needs to know the layouts.
_LAYOUTS = {
    "Russian": ("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    "Ukrainian and Belarusian": ("їієў", "]s'o"),
    "Greek": ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    "Hebrew": ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."),
}
_LATIN = {own: latin for pair in _LAYOUTS.values() for own, latin in zip(*pair, strict=True)}


def shifted(character: str) -> str:
    """Return what the character's key types with Shift on a US keyboard."""
    return _US_SHIFTED.get(character) or character.upper()


def latin_for(character: str) -> str:
    """Return the US character on the same key as a letter of a listed layout. Others are unchanged."""
    latin = _LATIN.get(character.lower())
    if latin is None:
        return character
    return shifted(latin) if character.isupper() else latin
