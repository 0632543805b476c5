"""Retelling an announcement afterwards: in the past tense, and in the first person.

Announcements are written as things happen ("Urist has died"). A diary or a tale tells them later ("Urist
died"). A word that is not in these tables is left as it is, so any sentence can be retold.
"""

from __future__ import annotations

import re


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.replace("_", " ").split(":") for pair in text.split())


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SAME_IN_THE_PAST = _words("""
    bought brought built burnt caught cut dealt dug felt fought found got had heard held hit hurt kept laid
    left let lost made meant met paid put said sent set shut slept sold sought spent stood struck taught
    thought told wept won
""")
_PARTICIPLES = _pairs("""
    beaten:beat become:became begun:began bitten:bit borne:bore broken:broke chosen:chose come:came done:did
    drawn:drew driven:drove drunk:drank eaten:ate fallen:fell forgiven:forgave forgotten:forgot frozen:froze
    given:gave gone:went grown:grew hidden:hid risen:rose run:ran seen:saw shown:showed slain:slew
    spoken:spoke stolen:stole sung:sang sunk:sank sworn:swore taken:took thrown:threw torn:tore woken:woke
    withdrawn:withdrew written:wrote
""") | {word: word for word in _SAME_IN_THE_PAST}
"""For each past participle that does not end in -ed, the past tense."""
_VERBS = _pairs("""
    is:was are:were has:had have:had will:would can:could cannot:could_not may:might must:had_to does:did
    do:did asks:asked ask:asked becomes:became begs:begged beg:begged blames:blamed breaks:broke
    brings:brought calls:called claims:claimed comes:came crawls:crawled demands:demanded demand:demanded
    dreams:dreamed fears:feared feels:felt gives:gave goes:went hates:hated holds:held hopes:hoped
    keeps:kept knows:knew leaves:left lies:lay lives:lived longs:longed loves:loved makes:made means:meant
    misses:missed mourns:mourned needs:needed offers:offered pulls:pulled refuses:refused says:said say:said
    seeks:sought shouts:shouted shows:showed show:showed slashes:slashed smashes:smashed stabs:stabbed
    stands:stood stays:stayed strikes:struck swears:swore takes:took threatens:threatened trades:traded
    waits:waited wanders:wandered wants:wanted want:wanted wishes:wished works:worked glances:glanced
""")
_BEFORE_NO_VERB = _words("""
    a an the his her their its no of to for with in on by some many these those any will would can could
    cannot may might must not
""")
"""After one of these, a word such as "needs" or "have" is a noun or an infinitive."""
_OPENERS = _words("""
    A After An As At By Everyone For From Ground Having In It Magma No Nobody On One Out Over Some Someone
    The There Travellers Two Under Water Ways When With Without Word
""")
"""The words that may open a sentence without being names."""
_REPORTS = ("Travellers say that",)
"""What follows one of these had happened already when it was told."""
_CRY = re.compile(r"^An? \w+! ")
"""Such as "A siege!"."""
_QUOTATION = re.compile(r'("[^"]*")')
_PERFECT = re.compile(r"\b(has|have) (?:just |now )?([a-z]+)\b")
_WORD = re.compile(r"(?<![\w'-])[a-z]+(?![\w'-])")
_ENDS_AN_OBJECT = r"(?=[,.;!]| (?:a|an|and|as|at|by|for|from|in|into|of|on|out|over|the|to|up|with)\b)"


def past_tense(text: str) -> str:
    """Put an announcement in the past. What someone says in it is left as it was said."""
    pieces = _QUOTATION.split(_CRY.sub("", text))
    for index in range(0, len(pieces), 2):
        pieces[index] = _WORD.sub(_simple_past, _PERFECT.sub(_past_of_perfect, pieces[index])).replace(
            "!", "."
        )
    return "".join(pieces)


def _follows_no_subject(match: re.Match[str]) -> bool:
    before = "".join(match.string[: match.start()].split()[-1:])
    return before.lower() in _BEFORE_NO_VERB or before.endswith("'s") or before.isdecimal()


def _past_of_perfect(match: re.Match[str]) -> str:
    auxiliary, word = match.groups()
    if _follows_no_subject(match):
        return match[0]
    if match.string[: match.start()].rpartition(". ")[2].startswith(_REPORTS):
        return f"had {word}"
    if word == "been":
        return "was" if auxiliary == "has" else "were"
    return word if word.endswith("ed") else _PARTICIPLES.get(word, match[0])


def _simple_past(match: re.Match[str]) -> str:
    return _VERBS[match[0]] if match[0] in _VERBS and not _follows_no_subject(match) else match[0]


def continuing(sentence: str) -> str:
    """Make a sentence fit after a comma: its first letter loses its capital, unless it begins a name."""
    return sentence[0].lower() + sentence[1:] if sentence.split()[0].strip(",") in _OPENERS else sentence


def first_person(text: str, name: str, female: bool, is_about_them: bool) -> str:
    """Retell a text that is in the past tense as the one with this name would.

    "She" and "her" are taken to mean the teller only if the text `is_about_them`.
    """
    pieces = _QUOTATION.split(text)
    pieces[::2] = [_as_teller(piece, re.escape(name), female, is_about_them) for piece in pieces[::2]]
    return "".join(pieces)


def _as_teller(text: str, named: str, female: bool, is_about_them: bool) -> str:
    for pattern, replacement in (
        (rf"\b{named}'s\b", "my"),
        (rf"(^|\. ){named} and ((?:[A-Z]\S+ )+)", r"\1\2and I "),
        (rf"(^|\. |\b(?:but|that|when|while|because|so) |, and ){named}\b", r"\1I"),
        (rf"(^|\. )((?:[A-Z]\S+ )+and ){named}\b", r"\1\2I"),
        (rf"\b(?:his|her) (\w+) {named}\b", r"me"),
        (rf"\b{named}\b", "me"),
    ):
        text = re.sub(pattern, replacement, text)
    if is_about_them:
        hers = {"she": "I", "herself": "myself", f"her{_ENDS_AN_OBJECT}": "me", "her": "my", "hers": "mine"}
        his = {"he": "I", "himself": "myself", "him": "me", "his": "my"}
        for pronoun, own in (hers if female else his).items():
            text = re.sub(rf"\b{pronoun}\b", own, text, flags=re.IGNORECASE)
    return re.sub(r"(^|\. )m(?=[ey]\b)", r"\1M", text)
