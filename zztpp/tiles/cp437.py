"""Code page 437 as the screen shows it, where codes below 32 are pictures."""

GLYPHS = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
"""The picture of each code."""

_TO_CONTROLS = {ord(picture): code for code, picture in enumerate(GLYPHS) if code < 32 or code == 127}
_TO_PICTURES = {code: picture for picture, code in _TO_CONTROLS.items()}


def encode(text: str, errors: str = "replace") -> bytes:
    """Glyph codes. A low code may be given as its picture or as the control character."""
    return (text if text.isascii() else text.translate(_TO_CONTROLS)).encode("cp437", errors)


def pictures(text: str) -> str:
    """The text with each control character as the picture that ZZT shows for it."""
    return text.translate(_TO_PICTURES)
