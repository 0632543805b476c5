"""Code page 437 as the screen shows it, where codes below 32 are pictures."""

GLYPHS = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
"""This has the picture of each code."""

_TO_CONTROLS = {ord(picture): code for code, picture in enumerate(GLYPHS) if code < 32 or code == 127}
_TO_PICTURES = {code: picture for picture, code in _TO_CONTROLS.items()}
# Python holds a file name's bytes that are not UTF-8 as lone surrogates. Such names come from DOS zips.
_DOS_BYTES = {0xDC00 + code: GLYPHS[code] for code in range(128, 256)}
_FOR_ENCODING, _FOR_SHOWING = _TO_CONTROLS | _DOS_BYTES, _TO_PICTURES | _DOS_BYTES


def encode(text: str, errors: str = "replace") -> bytes:
    """Return the text's glyph codes. A low code may be given as its picture or as the control character."""
    return text.encode() if text.isascii() else text.translate(_FOR_ENCODING).encode("cp437", errors)


def pictures(text: str) -> str:
    """Return the text with each control character, and each DOS byte of a file name, as ZZT shows it."""
    return text.translate(_FOR_SHOWING)
