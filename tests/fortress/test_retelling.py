import pytest

from zztpp.fortress.retelling import continuing, first_person, past_tense


@pytest.mark.parametrize(
    ("announced", "retold"),
    [
        ("Urist has been killed by a wolf. She is mourned.", "Urist was killed by a wolf. She was mourned."),
        ("7 dwarves have come, and are parched!", "7 dwarves came, and were parched."),
        ("Urist has a bed, and demands a hall.", "Urist had a bed, and demanded a hall."),
        ("Urist's demands will have to wait.", "Urist's demands would have to wait."),
        ("Travellers say that Zog has left.", "Travellers said that Zog had left."),
        ('Zog shouts, "It is mine!"', 'Zog shouted, "It is mine!"'),
    ],
)
def test_an_announcement_is_retold_in_the_past(announced, retold):
    assert past_tense(announced) == retold


@pytest.mark.parametrize(
    ("told", "own"),
    [
        ("Ana Gold lost her arm. A wolf bit her.", "I lost my arm. A wolf bit me."),
        ("Ana Gold and Bo Iron married.", "Bo Iron and I married."),
        ("Bo Iron and Ana Gold married.", "Bo Iron and I married."),
        ("Bo Iron took Ana Gold's cup from Ana Gold.", "Bo Iron took my cup from me."),
        ('Ana Gold sang, "Ana Gold is great."', 'I sang, "Ana Gold is great."'),
    ],
)
def test_the_teller_speaks_in_the_first_person(told, own):
    assert first_person(told, "Ana Gold", True, True) == own


def test_only_a_name_keeps_its_capital_after_a_comma():
    assert [continuing(text) for text in ("The wolf came.", "Theo came.")] == ["the wolf came.", "Theo came."]
