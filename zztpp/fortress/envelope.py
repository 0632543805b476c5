"""The wrapping of every file that the fortress mode writes: a mark, a version, a checksum, and data."""

from __future__ import annotations

import hashlib
import zlib
from typing import TypeVar

import msgspec

from .problems import Refused

T = TypeVar("T")
WORLD_MARK, SITE_MARK = b"zztpp world\n", b"zztpp site \n"
VERSION = 1
LARGEST_FILE, LARGEST_UNPACKED = 64 << 20, 192 << 20
_ENCODER = msgspec.msgpack.Encoder()


def encode(record: object) -> bytes:
    return _ENCODER.encode(record)


def seal(mark: bytes, record: object) -> bytes:
    body = zlib.compress(encode(record), 3)
    if len(body) > LARGEST_FILE - 100:
        raise Refused("it has grown past the limit of 64 MB")
    return mark + VERSION.to_bytes(2) + len(body).to_bytes(4) + hashlib.sha256(body).digest() + body


def unseal(mark: bytes, data: bytes, shape: type[T]) -> T:
    """Whatever follows the data, such as a mailer's padding, is passed over."""
    what = mark.split()[1].decode()
    if not data.startswith(mark):
        other = next((m.split()[1].decode() for m in (WORLD_MARK, SITE_MARK) if data.startswith(m)), "")
        raise Refused(f"not a fortress {what}" + f", but a {other}" * bool(other))
    head = data[len(mark) :][:38]
    version, length, checksum = int.from_bytes(head[:2]), int.from_bytes(head[2:6]), head[6:]
    body = data[len(mark) + 38 :][:length]
    if version > VERSION:
        raise Refused(f"a {what} of version {version}, which needs a newer zztpp")
    if len(body) < length or len(head) < 38:
        raise Refused("damaged: it ends early")
    if version != VERSION or hashlib.sha256(body).digest() != checksum:
        raise Refused("damaged: its checksum is wrong")
    try:
        unpacked = zlib.decompressobj().decompress(body, LARGEST_UNPACKED + 1)
        if len(unpacked) > LARGEST_UNPACKED:
            raise Refused(f"it unpacks to more than the limit of {LARGEST_UNPACKED >> 20} MB")
        return msgspec.msgpack.decode(unpacked, type=shape)
    except (zlib.error, msgspec.DecodeError) as error:
        raise Refused(f"damaged: {error}") from error
