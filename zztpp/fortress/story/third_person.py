"""Retelling what was said to an adventurer: "You take your sword" becomes "She took her sword".

It goes by lists of words, and leaves alone whatever it does not know, so any sentence can be retold.
"""

from __future__ import annotations

import re

from zztpp.fortress.retelling import PAST_TENSES, QUOTATION, follows_no_subject, past_tense

_IRREGULAR = """
    bear:bore beat:beat begin:began bind:bound bite:bit break:broke bring:brought buy:bought catch:caught
    choose:chose come:came creep:crept cut:cut dig:dug draw:drew drink:drank drive:drove drop:dropped eat:ate
    fall:fell feel:felt fight:fought find:found flee:fled fly:flew get:got give:gave go:went grab:grabbed
    grow:grew hang:hung hear:heard hide:hid hit:hit hold:held keep:kept know:knew lay:laid lead:led
    learn:learnt leave:left let:let lie:lay light:lit lose:lost make:made meet:met pay:paid put:put read:read
    rise:rose rob:robbed run:ran say:said see:saw sell:sold send:sent set:set shake:shook shoot:shot
    shrug:shrugged sit:sat slay:slew sleep:slept slide:slid slip:slipped snap:snapped speak:spoke spend:spent
    spot:spotted stand:stood steal:stole step:stepped stop:stopped strike:struck swear:swore swim:swam
    take:took teach:taught tear:tore tell:told think:thought throw:threw wake:woke weep:wept win:won
    wind:wound
"""
_REGULAR = """
    agree answer arrive ask call care carry close count cross die empty end eye fill follow free hand join
    laugh like limp live look march offer open pass point reach remark return roll scream share smell stumble
    talk thank trudge turn use wait walk want watch wave yield
"""
_ADVERBS = frozenset(("also", "half", "never", "now", "still", "then"))
_HELPERS = frozenset(
    (
        "are",
        "can",
        "cannot",
        "could",
        "do",
        "had",
        "have",
        "may",
        "must",
        "shall",
        "should",
        "were",
        "will",
        "would",
    )
)
_CONJUNCTIONS = frozenset(("as", "because", "if", "that", "until", "when", "where", "while"))
_BEFORE_AN_OBJECT = frozenset(
    (
        "at",
        "by",
        "for",
        "from",
        "let",
        "lets",
        "made",
        "makes",
        "of",
        "on",
        "saw",
        "see",
        "sees",
        "to",
        "with",
    )
)
_NO_PLURALS = frozenset(("as", "has", "his", "is", "its", "this", "was"))
_WORD = re.compile(r"(?<![\w'-])[a-z]+(?![\w'-])")
_YOU = re.compile(r"\b(?:(You|you)( were)?|[Yy]our(?:s|self)?)\b")


def _regular_past(verb: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


_PAST = dict(pair.split(":") for pair in _IRREGULAR.split()) | {v: _regular_past(v) for v in _REGULAR.split()}
_PAST_OF_SINGULAR = {
    re.sub("(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("ch", "o", "ss")) else "s"): past
    for verb, past in _PAST.items()
}


def third_person(text: str, female: bool) -> str:
    """Put a text in the past tense and the third person. What someone says in it is left as it was said."""
    pieces = QUOTATION.split(text)
    pieces[::2] = [_WORD.sub(_in_the_past, piece) for piece in pieces[::2]]
    pieces = QUOTATION.split(past_tense("".join(pieces)))
    pieces[::2] = [_YOU.sub(lambda you: _pronoun(you, female), piece) for piece in pieces[::2]]
    return "".join(pieces)


def _words_before(match: re.Match[str]) -> list[str]:
    """Return the words of its sentence that come before a word, less the adverbs, after two blanks."""
    sentence = re.split(r"[.!?] ", match.string[: match.start()])[-1]
    return ["", "", *(word for word in sentence.split() if word not in _ADVERBS)]


def _in_the_past(match: re.Match[str]) -> str:
    word, before = match[0], _words_before(match)
    last = before[-1]
    if word in _HELPERS or word in _ADVERBS or follows_no_subject(match):
        return word
    if last == "You" or (last == "you" and before[-2] in _CONJUNCTIONS):
        is_past = word in PAST_TENSES or (word.endswith("ed") and not word.endswith("eed"))
        return _PAST.get(word) or (word if is_past or word in _CONJUNCTIONS else _regular_past(word))
    if match.string.startswith(" of ", match.end()) and last.lower() != "they":
        return word  # As in "the fresh tracks of a wolf".
    follows_plural = last.lower() == "they" or (re.search("[^s]s$", last) and last not in _NO_PLURALS)
    follows_you = last == "you" and before[-2] not in _BEFORE_AN_OBJECT
    goes_on = last in ("and", "but") and before[-2].endswith(",")
    return (
        _PAST.get(word, word)
        if follows_plural or follows_you or goes_on
        else _PAST_OF_SINGULAR.get(word, word)
    )


def _pronoun(match: re.Match[str], female: bool) -> str:
    she, him, his = ("she", "her", "her") if female else ("he", "him", "his")
    if match[1]:
        following = "".join([w for w in match.string[match.end() :].split() if w not in _ADVERBS][:1]).strip(
            ".,"
        )
        is_verb = following in PAST_TENSES or following in _PAST.values() or following.endswith("ed")
        has_verb = (is_verb or following in _HELPERS) and match.string.startswith(" ", match.end())
        is_subject = has_verb and _words_before(match)[-1] not in _BEFORE_AN_OBJECT
        word = f"{she} was" if match[2] else she if is_subject or match[1] == "You" else him
    else:
        word = {"your": his, "yours": "hers" if female else his, "yourself": f"{him}self"}[match[0].lower()]
    return word.capitalize() if match[0][0].isupper() else word
