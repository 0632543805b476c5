"""A remake of ZZT and Super ZZT. docs/library.md lists what is public; everything else may change."""

from pathlib import Path

# In a checkout, docs/, editor/, formats/ and worlds/ stand beside this package instead of inside it.
_root = Path(__file__).parent.parent
if (_root / "formats" / "records.py").is_file():
    __path__.append(str(_root))
