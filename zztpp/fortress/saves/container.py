"""The container of every file that the fortress mode writes: a mark, a version, a checksum, and data."""

from __future__ import annotations

import hashlib
import zlib
from typing import TypeVar

import msgspec

from zztpp.fortress.problems import Refused
from zztpp.migrations import Plain, VersionError

from . import migrations

T = TypeVar("T")
WORLD_MARK, SITE_MARK = b"zztpp world\n", b"zztpp site \n"
FORMATS = {WORLD_MARK: migrations.WORLD, SITE_MARK: migrations.SITE}
HEADER_BYTES = 38
"""After the mark: the version in 2 bytes, the length of the data in 4, and its SHA-256."""
LARGEST_FILE, LARGEST_UNPACKED = 64 << 20, 192 << 20
_ENCODER = msgspec.msgpack.Encoder()


def encode(record: object) -> bytes:
    return _ENCODER.encode(record)


def seal(mark: bytes, record: object) -> bytes:
    """Pack a record into a file of the current version."""
    body = zlib.compress(encode(record), 3)
    header = FORMATS[mark].version.to_bytes(2) + len(body).to_bytes(4) + hashlib.sha256(body).digest()
    if len(mark + header) + len(body) > LARGEST_FILE:
        raise Refused(f"it has grown past the limit of {LARGEST_FILE >> 20} MB")
    return mark + header + body


def unseal(mark: bytes, data: bytes) -> Plain:
    """Unpack a file to plain data of the current version. Junk after the data is passed over."""
    wanted = FORMATS[mark]
    if not data.startswith(mark):
        others = [f", but a {other.name}" for its_mark, other in FORMATS.items() if data.startswith(its_mark)]
        raise Refused(f"not a {wanted.name}{''.join(others)}")
    header = data[len(mark) : len(mark) + HEADER_BYTES]
    version, length, checksum = int.from_bytes(header[:2]), int.from_bytes(header[2:6]), header[6:]
    body = data[len(mark) + HEADER_BYTES :][:length]
    if len(header) < HEADER_BYTES:
        raise Refused("damaged: it ends early")
    try:
        wanted.check_version(version)
        if len(body) < length:
            raise Refused("damaged: it ends early")
        if hashlib.sha256(body).digest() != checksum:
            raise Refused("damaged: its checksum is wrong")
        return wanted.upgrade(_decode(body), version)
    except VersionError as error:
        raise Refused(str(error)) from error


def _decode(body: bytes) -> Plain:
    try:
        unpacked = zlib.decompressobj().decompress(body, LARGEST_UNPACKED + 1)
        if len(unpacked) > LARGEST_UNPACKED:
            raise Refused(f"it unpacks to more than the limit of {LARGEST_UNPACKED >> 20} MB")
        return msgspec.msgpack.decode(unpacked, type=Plain)
    except (zlib.error, msgspec.DecodeError, TypeError) as error:
        raise Refused(f"damaged: {error}") from error


def revive(plain: object, shape: type[T]) -> T:
    """Turn plain data of the current version into live objects, checking the type of every field."""
    try:
        return msgspec.convert(plain, shape)
    except msgspec.ValidationError as error:
        raise Refused(f"damaged: {error}") from error
