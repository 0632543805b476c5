"""Shrink, Reduce and Implode."""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.formats.old_zips.packers import BitWriter, imploded, one_member_zip, reduced, shrunk
from zztpp.cli import main
from zztpp.formats import FormatError
from zztpp.formats.old_zips import unpack
from zztpp.storage.files import FileProblem, read_file
from zztpp.storage.sources import open_world, open_zip
from zztpp.ui.zzt.world_assets import read_document

DOWNLOADS = Path(__file__).parents[3] / "fixtures/downloads"
HASHES = {
    "shrunk": ("c06e3def3f0bce9b", "a953a05b6dd0ee71"),
    "reduced": ("9e44479854971879", "eb2f34a9966673ab"),
    "imploded": ("4ced6fc095a65112", "2843846b191b6523"),
}
KINDS = [(1, 0), *((method, 0) for method in range(2, 6)), *((6, flags) for flags in (0, 2, 4, 6))]


def random_member(random, method, flags, count):
    if method == 1:
        return shrunk(random, count, random.choice([0, 0.01, 0.1]))
    return (
        imploded(random, count, flags, 3 if flags & 4 else 2)
        if method == 6
        else reduced(random, count, method - 1)
    )


@pytest.mark.parametrize("name", HASHES)
def test_the_samples_unpack_exactly(name):
    files = (open_zip(DOWNLOADS / f"{name}.zip") / f"{name.upper()}.{end}" for end in ("ZZT", "HLP"))
    assert tuple(hashlib.sha256(read_file(file)).hexdigest()[:16] for file in files) == HASHES[name]


@pytest.mark.parametrize("name", HASHES)
def test_the_commands_read_them(name, tmp_path):
    file = str(DOWNLOADS / f"{name}.zip")
    assert main(["info", file]) == main(["diff", file, file]) == 0
    assert main(["render", file, "-o", str(tmp_path / "a.png")]) == 0
    assert b"The end." in read_document(open_world(Path(file)), f"{name}.hlp")


@pytest.mark.parametrize(("method", "flags"), KINDS)
def test_any_stream_unpacks_and_stops_at_the_stated_size(method, flags):
    for seed in range(12):
        random = Random(seed)
        packed, data = random_member(random, method, flags, random.randint(1, 300))
        for wanted in (data, data[: random.randrange(len(data))]):
            assert unpack(packed, method, flags, len(wanted), zlib.crc32(wanted)) == wanted, seed


def test_shrink_goes_on_with_a_full_table():
    packed, data = shrunk(Random(1), 9000, clear_chance=0)
    assert unpack(packed, 1, 0, len(data), zlib.crc32(data)) == data


@pytest.mark.parametrize(("flags", "shortest"), [(2, 3), (4, 2)])
def test_the_first_implode_chose_the_shortest_copy_by_the_window(flags, shortest):
    packed, data = imploded(Random(1), 200, flags, shortest)
    assert unpack(packed, 6, flags, len(data), zlib.crc32(data)) == data


@pytest.mark.parametrize(
    "codes",
    [[300], [65, 300], [65, 256, 3], [65, 66, 257, 256, 2, 257]],
    ids=["no byte first", "a free entry", "an unknown order", "its own parent"],
)
def test_shrink_refuses_what_means_nothing(codes):
    out = BitWriter()
    for code in codes:
        out.put(code, 9)
    with pytest.raises(FormatError, match=r"stands for nothing|unknown control"):
        unpack(out.bytes(), 1, 0, 100, 0)


@pytest.mark.parametrize(("method", "flags"), KINDS)
def test_a_mutated_stream_gives_the_right_bytes_or_is_refused(method, flags):
    random, refused = Random(method + flags), 0
    packed, data = random_member(random, method, flags, 200)
    for _ in range(40):
        spoilt = bytearray(packed[: random.choice([None, None, random.randint(1, len(packed))])])
        for _ in range(random.randint(1, 4)):
            spoilt[random.randrange(len(spoilt))] = random.randrange(256)
        try:
            assert unpack(bytes(spoilt), method, flags, len(data), zlib.crc32(data)) == data
        except FormatError:
            refused += 1
    assert refused > 10


@pytest.mark.parametrize(("method", "flags"), KINDS)
def test_a_mutated_zip_gives_the_right_bytes_or_is_refused(tmp_path, method, flags):
    random, file = Random(method + flags), tmp_path / "a.zip"
    packed, data = random_member(random, method, flags, 20)
    whole = one_member_zip(b"A.ZZT", packed, data, method, flags)
    file.write_bytes(whole + b"\x1a" * 100)
    assert read_file(open_zip(file) / "A.ZZT") == data
    for _ in range(30):
        spoilt = bytearray(whole)
        spoilt[random.randrange(-73, 39)] = random.randrange(256)  # These are the headers.
        file.write_bytes(spoilt)
        with suppress(FileProblem):
            assert read_file(open_zip(file) / "A.ZZT") in (data, b"")


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"data": b"other"}, "CRC"), ({"size": 5 << 20}, "limit of 4 MB"), ({"flags": 1}, "password")],
)
@pytest.mark.parametrize("method", [1, 2, 6])
def test_a_bad_member_gets_one_line(tmp_path, capsys, method, change, cause):
    packed, data = random_member(Random(1), method, 0, 50)
    (tmp_path / "a.zip").write_bytes(
        one_member_zip(b"A.ZZT", packed, **{"data": data} | change, method=method)
    )
    assert main(["info", str(tmp_path / "a.zip")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "a.zip/A.ZZT" in line and cause in line


def test_a_damaged_help_file_says_so_in_play(tmp_path):
    data = (DOWNLOADS / "imploded.zip").read_bytes()
    crc = zlib.crc32(read_file(open_zip(DOWNLOADS / "imploded.zip") / "IMPLODED.HLP")).to_bytes(4, "little")
    (tmp_path / "a.zip").write_bytes(data.replace(crc, b"oops"))
    assert b"CRC" in read_document(open_world(tmp_path / "a.zip"), "IMPLODED.HLP")
