import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def sources(*folders):
    return "".join(file.read_text("utf-8") for folder in folders for file in (ROOT / folder).rglob("*.py"))


def test_every_quirk_has_a_test_of_its_name():
    quirks = set(re.findall(r"QUIRK\((\w+)\)", sources("zztpp", "formats")))
    tests = " ".join(re.findall(r"def (test_\w+)", sources("tests")))
    assert quirks
    assert {quirk for quirk in quirks if quirk not in tests} == set()
