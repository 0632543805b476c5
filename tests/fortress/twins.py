"""Twins: the same dwarf in two copies of one fortress, who differ only in a trait."""

from tests.fortress.kit import settled, twin


def twins(trait, game=None):
    """Return (fort, dwarf) for a first dwarf with only this trait, and then the same for one with none.

    Nobody else has any trait. Call it with the trait's constant, as in `twins(COWARD)`: a test looks for
    that, to check that every trait has a scene.
    """
    game = game or settled()[0]
    pairs = []
    for traits in ([trait], []):
        fort = twin(game).game
        for person in fort.people.values():
            person.traits = []
        dwarf = next(iter(fort.dwarves.values()))
        fort.people[dwarf.id].traits = traits
        pairs.append((fort, dwarf))
    return pairs
