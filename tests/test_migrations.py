import pytest

from zztpp.migrations import Format, VersionError


def add_colour(note):
    note["colour"] = "white"


def shout(note):
    note["text"] = note["text"].upper()


NOTE = Format("note", [add_colour, shout])


def test_data_passes_through_only_the_steps_after_its_version():
    assert NOTE.version == 3
    assert NOTE.upgrade({"text": "hi"}, 1) == {"text": "HI", "colour": "white"}
    assert NOTE.upgrade({"text": "hi"}, 2) == {"text": "HI"}
    assert NOTE.upgrade({"text": "hi"}, 3) == {"text": "hi"}


@pytest.mark.parametrize(
    ("data", "version", "told"),
    [({}, 4, "version 4, which needs a newer"), ({}, "1", "no version"), ({"text": 5}, 1, "damaged")],
)
def test_what_cannot_be_upgraded_is_refused_with_the_cause(data, version, told):
    with pytest.raises(VersionError, match=told):
        NOTE.upgrade(data, version)
