"""Packers for the old zip methods. They make random choices, to reach what no sensible packer would."""

import struct
import zlib


class BitWriter:
    def __init__(self):
        self.bits = []

    def put(self, number, count):
        self.bits.append(f"{number:0{count}b}"[::-1])

    def bytes(self):
        text = "".join(self.bits)
        return int(text[::-1] or "0", 2).to_bytes((len(text) + 7) // 8, "little")


def shrunk(random, count, clear_chance):
    """Return `count` random codes and what they mean, by a plain and slow model of the table."""
    out, data, table, width, previous, first = BitWriter(), b"", {}, 9, None, 0
    free = list(range(8191, 256, -1))

    def spell(code):
        spelt = []
        while code in table and len(spelt) <= len(table):
            code, last = table[code]
            spelt.append(last)
        return bytes([code, *spelt[::-1]]) if code < 256 else None

    for _ in range(count):
        if random.random() < clear_chance:
            out.put(256, width), out.put(2, width)
            parents = {parent for parent, _ in table.values()}
            table = {code: entry for code, entry in table.items() if code in parents}
            free = [code for code in range(8191, 256, -1) if code not in table]
        entry = free.pop() if free and previous is not None else None
        if entry:
            table[entry] = previous, first
        code = random.choice([entry or 8191, *random.choices(range(257, 258 + len(table)), k=3)])
        if random.random() < 0.3 or not spell(code):
            code = random.randrange(256)
        while code >> width:
            out.put(256, width), out.put(1, width)
            width += 1
        out.put(code, width)
        spelt = spell(code)
        data, previous, first = data + spelt, code, spelt[0]
        if entry:
            table[entry] = table[entry][0], first
    return out.bytes(), data


def repeat(data, distance, length):
    for _ in range(length):
        data.append(data[-distance] if distance <= len(data) else 0)


def reduced(random, count, factor):
    """Return `count` random literals and copies, and what they mean."""
    symbols, data, mask = [], bytearray(), 255 >> factor
    for _ in range(count):
        if random.random() < 0.7:
            data.append(random.choice([144, 0, 1, random.randrange(256)]))
            symbols += [144, 0] if data[-1] == 144 else [data[-1]]
            continue
        back = random.randrange(random.choice([4, 256 << factor]))
        extra = random.choice([1, mask - 1, mask, mask + 255, random.randint(1, mask + 255)])
        symbols += [144, back >> 8 << (8 - factor) | min(extra, mask)]
        symbols += [extra - mask] * (extra >= mask) + [back & 255]
        repeat(data, back + 1, extra + 3)
    out, lists = BitWriter(), [random.choices(symbols, k=random.randrange(33)) for _ in range(256)]
    for followers in lists[::-1]:
        out.put(len(followers), 6)
        for follower in followers:
            out.put(follower, 8)
    for before, symbol in zip([0, *symbols], symbols, strict=False):
        followers = lists[before]
        if followers:
            out.put(symbol not in followers, 1)
        if symbol in followers:
            out.put(followers.index(symbol), next(n for n in range(1, 6) if len(followers) <= 1 << n))
        else:
            out.put(symbol, 8)
    return out.bytes(), bytes(data)


def _tree(random, out, count):
    """Write a random tree, and return each symbol's bits as they stand in the stream."""
    widths = [1, 1]
    while len(widths) < count:
        if widths[leaf := random.randrange(len(widths))] < 16:
            widths[leaf] += 1
            widths.append(widths[leaf])
    runs = []
    for width in widths:
        if runs and runs[-1] & 15 == width - 1 and runs[-1] < 240:
            runs[-1] += 16
        else:
            runs.append(width - 1)
    for byte in (len(runs) - 1, *runs):
        out.put(byte, 8)
    codes, share = {}, 0
    for symbol in sorted(range(count), key=widths.__getitem__):
        codes[symbol] = f"{share ^ 0xFFFF:016b}"[: widths[symbol]]
        share += 1 << (16 - widths[symbol])
    return codes


def imploded(random, count, flags, shortest):
    """Return `count` random literals and copies, and what they mean."""
    out, data, low_bits = BitWriter(), bytearray(), 7 if flags & 2 else 6
    literals = _tree(random, out, 256) if flags & 4 else {n: f"{n:08b}"[::-1] for n in range(256)}
    lengths, distances = _tree(random, out, 64), _tree(random, out, 64)
    for _ in range(count):
        if random.random() < 0.6:
            data.append(random.randrange(256))
            out.bits += ["1", literals[data[-1]]]
            continue
        back = random.randrange(random.choice([4, 64 << low_bits]))
        extra = random.choice([0, 62, 63, 318, random.randrange(319)])
        out.put(0, 1), out.put(back % (1 << low_bits), low_bits)
        out.bits += [distances[back >> low_bits], lengths[min(extra, 63)]]
        if extra >= 63:
            out.put(extra - 63, 8)
        repeat(data, back + 1, extra + shortest)
    return out.bytes(), bytes(data)


def one_member_zip(name, packed, data, method, flags=0, size=None):
    size = len(data) if size is None else size
    fields = struct.pack("<5H3IH", 10, flags, method, 0, 33, zlib.crc32(data), len(packed), size, len(name))
    local = b"PK\3\4" + fields + b"\4\0" + name + b"\xfe\xca\0\0" + packed
    central = b"PK\1\2\x0a\0" + fields + bytes(16) + name
    return local + central + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, len(central), len(local), 0)
