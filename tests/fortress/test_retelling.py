import pytest

from zztpp.fortress.retelling import continuing, first_person, gist, past_tense


@pytest.mark.parametrize(
    ("announced", "retold"),
    [
        ("Urist has been killed by a wolf. She is mourned.", "Urist was killed by a wolf. She was mourned."),
        ("7 dwarves have come, and are parched!", "7 dwarves came, and were parched."),
        ("Urist has a bed, and demands a hall.", "Urist had a bed, and demanded a hall."),
        ("Urist's demands will have to wait.", "Urist's demands would have to wait."),
        ("Travellers say that Zog has left.", "Travellers said that Zog had left."),
        ("Those not let in have been found.", "Those not let in were found."),
        ("Bo, who has feared rats for years, has run.", "Bo, who had feared rats for years, ran."),
        ("Bo, worn out by two trades, is leaving.", "Bo, worn out by two trades, left."),
        ("Fire! The wolves have eaten, and gone.", "The wolves ate, and went."),
        ("Travellers say that Zog has come.", "Travellers said that Zog had come."),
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
        ("Tapping, Ana Gold found gold, which Ana had wanted.", "Tapping, I found gold, which I had wanted."),
        ("Ana Gold and 4 others met Ana Tin.", "4 others and I met Ana Tin."),
        ('Ana Gold sang, "Ana Gold is great."', 'I sang, "Ana Gold is great."'),
    ],
)
def test_the_teller_speaks_in_the_first_person(told, own):
    assert first_person(told, "Ana Gold", True, True) == own


@pytest.mark.parametrize(
    ("sentence", "after_a_comma"),
    [
        ("The wolf came.", "the wolf came."),
        ("Worn down, Ana Gold left.", "worn down, Ana Gold left."),
        ("Since Ana Gold left, we starve.", "since Ana Gold left, we starve."),
        ("Ana Gold left.", "Ana Gold left."),
        ("Sunwolf's envoy left.", "Sunwolf's envoy left."),
    ],
)
def test_only_a_name_keeps_its_capital_after_a_comma(sentence, after_a_comma):
    assert continuing(sentence, {"Sunwolf"}) == after_a_comma


def test_the_gist_is_whole_sentences_and_keeps_a_quotation_together():
    assert gist("An attack! Zog has come. He is big. He is very big.", 30) == "Zog has come. He is big."
    assert gist('Zog says "Go. Now." We stay.', 0) == 'Zog says "Go. Now."'
