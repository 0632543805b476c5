import random

from zztpp.fortress.site.map.cell_index import CellIndex


def test_its_arrays_always_hold_what_a_plain_dict_would():
    dice, index, plain = random.Random(1), CellIndex(), {}
    for _ in range(2000):
        thing = dice.randrange(1, 30)
        if dice.random() < 0.5:
            plain[thing] = dice.randrange(1000)
            index.place(thing, plain[thing])
        else:
            plain.pop(thing, None)
            index.discard(thing)
        assert index == plain and sorted(zip(index.ids, index.cells, strict=True)) == sorted(plain.items())
