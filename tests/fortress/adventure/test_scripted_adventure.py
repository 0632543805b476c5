from tests.fortress.adventure.scripted_adventure import FILE, story


def test_the_scripted_adventure_goes_as_the_catalogue_has_it():
    assert list(story()) == FILE.read_text("utf-8").splitlines()
