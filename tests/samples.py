"""Worlds of our own, whole and mutated."""

from pathlib import Path

from zztpp.storage.sources import OUR_WORLD

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDED = FIXTURES / "conformance"
WORLDS = [OUR_WORLD, *sorted((RECORDED / "worlds").iterdir())]
SUPER_WORLDS = sorted((RECORDED / "super").glob("*.szt"))


def mutated(random, data):
    """The file with some bytes changed, and perhaps cut short or with junk after it."""
    data = bytearray(data)
    for _ in range(random.choice([1, 5, 40])):
        data[random.randrange(2, len(data))] = random.choice([0, 1, 255, random.randrange(256)])
    if random.random() < 0.3:
        return bytes(data[: random.randrange(len(data))])
    return bytes(data) + random.randbytes(random.choice([0, 0, 1, 100]))
