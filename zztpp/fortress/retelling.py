"""Retelling an announcement afterwards: in the past tense, and in the first person.

Announcements are written as things happen ("Urist has died"). A diary or a tale tells them later ("Urist
died"). A word that is not in these tables is left as it is, so any sentence can be retold.
"""

from __future__ import annotations

import re
from collections.abc import Container

from .prose import NUMBER_WORDS


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.replace("_", " ").split(":") for pair in text.split())


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SAME_IN_THE_PAST = _words("""
    bought brought built burnt caught cut dealt dug fled felt fought found got had heard held hit hurt kept
    laid learnt left let lost made meant met paid put read said sent set shot shut slept sold sought spent
    stood struck taught thought told wept won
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
    accuses:accused appears:appeared are:were ask:asked asks:asked becomes:became beg:begged begs:begged
    believes:believed belongs:belonged blame:blamed blames:blamed breaks:broke breathes:breathed
    bring:brought brings:brought burns:burned calls:called can:could cannot:could_not carries:carried
    claims:claimed come:came comes:came crawls:crawled demand:demanded demands:demanded denies:denied
    dies:died do:did does:did dreams:dreamed envies:envied expects:expected fails:failed fears:feared
    feels:felt flies:flew follows:followed gives:gave glances:glanced goes:went grieves:grieved grows:grew
    grumbles:grumbled has:had hates:hated have:had holds:held hope:hoped hopes:hoped intends:intended is:was
    keeps:kept knows:knew lacks:lacked learns:learnt leaves:left lie:lay lies:lay lives:lived longs:longed
    loves:loved makes:made may:might means:meant meets:met misses:missed mourns:mourned must:had_to
    need:needed needs:needed offers:offered owes:owed prowls:prowled pulls:pulled raises:raised
    refuse:refused refuses:refused remains:remained remembers:remembered resents:resented roams:roamed
    runs:ran say:said says:said seek:sought seeks:sought seems:seemed sees:saw sends:sent serves:served
    shoots:shot shouts:shouted show:showed shows:showed sits:sat slashes:slashed smashes:smashed
    sounds:sounded
    speaks:spoke spits:spat stabs:stabbed stakes:staked stand:stood stands:stood stays:stayed stops:stopped
    strikes:struck suspects:suspected swears:swore takes:took talk:talked talks:talked tells:told
    thinks:thought threatens:threatened trades:traded tries:tried waits:waited wanders:wandered want:wanted
    wants:wanted warns:warned will:would wishes:wished works:worked
""")
_BEFORE_NO_VERB = _words("""
    had a an the his her their its no of to for with in on by some many these those any will would can could
    cannot may might must not
""")
"""After one of these, a word such as "needs" or "have" is a noun or an infinitive."""
_OPENERS = _words("""
    After Against Although As At Because Before Brave By Fearing For From Having If In Of On Since The Though
    To Under When While With Without Young
""")
"""These may stand before a name at the start of a sentence. Any other word before a name is part of it."""
PAST_TENSES = frozenset({*_PARTICIPLES.values(), *_VERBS.values()})
LONGEST_GIST = 180
_SENTENCE = re.compile(r'(?:"[^"]*"|[^"])+?(?:[.!?]|(?<=[.!?]"))(?: |$)|.+')
_REPORTS = ("Travellers say that",)
"""What follows one of these had happened already when it was told."""
_MODALS = ("may ", "might ", "must ", "will ", "would ", "could ", "to ")
_SINCE_LONG = re.compile(r"(?: \w+)? for years")
_CRY = re.compile(r"^(?:An? )?\w+! ")
"""Such as "A siege!"."""
_LEAVING = re.compile(r"\b(?:is|are) leaving\b")
QUOTATION = re.compile(r'("[^"]*")')
_PERFECT = re.compile(r"\b(has|have) (?:just |now )?([a-z]+)\b")
_SECOND_PARTICIPLE = re.compile(r"(\b(?:has|have) (?!been)[^.]*?\band )([a-z]+)\b")
"""As in "have eaten, and gone"."""
_WORD = re.compile(r"(?<![\w'-])[a-z]+(?![\w'-])")
_ENDS_AN_OBJECT = r"(?=[,.;!]| (?:a|an|and|as|at|by|for|from|in|into|of|on|out|over|the|to|up|with)\b)"


def past_tense(text: str) -> str:
    """Put an announcement in the past. What someone says in it is left as it was said."""
    pieces = QUOTATION.split(_LEAVING.sub("left", _CRY.sub("", text)))
    for index in range(0, len(pieces), 2):
        piece = _SECOND_PARTICIPLE.sub(lambda one: one[1] + _PARTICIPLES.get(one[2], one[2]), pieces[index])
        pieces[index] = _WORD.sub(_simple_past, _PERFECT.sub(_past_of_perfect, piece)).replace("!", ".")
    return "".join(pieces)


def follows_no_subject(match: re.Match[str]) -> bool:
    before = "".join(match.string[: match.start()].split()[-1:])
    is_counted = before.isdecimal() or before in NUMBER_WORDS[2:]
    return before.lower() in _BEFORE_NO_VERB or before.endswith("'s") or is_counted


def _past_of_perfect(match: re.Match[str]) -> str:
    auxiliary, word = match.groups()
    if word != "been" and follows_no_subject(match):
        return match[0]
    before, is_lasting = match.string[: match.start()], _SINCE_LONG.match(match.string, match.end())
    if is_lasting or before.rpartition(". ")[2].startswith(_REPORTS):
        return f"had {word}"
    if word == "been" and not before.endswith(_MODALS):
        return "was" if auxiliary == "has" else "were"
    return word if word.endswith("ed") else _PARTICIPLES.get(word, match[0])


def _simple_past(match: re.Match[str]) -> str:
    return _VERBS[match[0]] if match[0] in _VERBS and not follows_no_subject(match) else match[0]


def gist(text: str, longest: int = LONGEST_GIST) -> str:
    """Return an announcement's first sentence, and as many more as keep it short."""
    told, *others = _SENTENCE.findall(_CRY.sub("", text)) or [""]
    for sentence in others:
        if len(told + sentence) > longest:
            break
        told += sentence
    return str(told).strip()


def continuing(sentence: str, names: Container[str] = ()) -> str:
    """Make a sentence fit after a comma: its first letter loses its capital, unless it begins a name.

    A name of two words is known by its capitals. `names` has those of one word, such as a town's.
    """
    first, second, *_ = [*sentence.split(maxsplit=2), "", ""]
    word = re.split("[,.]|'s", first)[0]
    is_full_name = second[:1].isupper() and word == first and first not in _OPENERS
    is_name = is_full_name or word == "I" or word in names
    return sentence if is_name else sentence[:1].lower() + sentence[1:]


def first_person(text: str, name: str, female: bool, is_about_them: bool) -> str:
    """Retell a text that is in the past tense as the one with this name would.

    "She" and "her" are taken to mean the teller only if the text `is_about_them`.
    """
    pieces = QUOTATION.split(text)
    # Once named in full, someone is called by their first name alone.
    named = rf"(?:{re.escape(name)}|{re.escape(name.split()[0])}(?! [A-Z]))"
    pieces[::2] = [_as_teller(piece, rf"(?<!\w){named}", female, is_about_them) for piece in pieces[::2]]
    return "".join(pieces)


def _as_teller(text: str, named: str, female: bool, is_about_them: bool) -> str:
    past = rf"(?:\w+ed|{'|'.join(sorted(PAST_TENSES))})\b"
    for pattern, replacement in (
        (rf"{named}'s\b", "my"),
        (rf"(^|\. ){named} and ((?:[A-Z]\S+ )+|\d+ others? )", r"\1\2and I "),
        (rf"(^|\. |\b(?:but|that|when|while|because|so|whom|which) |, and ){named}(?!\w)", r"\1I"),
        (rf"(^|\. )((?:[A-Z]\S+ )+and ){named}(?!\w)", r"\1\2I"),
        (rf"(, | and ){named}(?= {past})", r"\1I"),
        (rf"\b(?:his|her) (\w+) {named}(?!\w)", r"me"),
        (rf"{named}(?!\w)", "me"),
    ):
        text = re.sub(pattern, replacement, text)
    if is_about_them:
        hers = {"she": "I", "herself": "myself", f"her{_ENDS_AN_OBJECT}": "me", "her": "my", "hers": "mine"}
        his = {"he": "I", "himself": "myself", "him": "me", "his": "my"}
        for pronoun, own in (hers if female else his).items():
            text = re.sub(rf"\b{pronoun}\b", own, text, flags=re.IGNORECASE)
    return re.sub(r"(^|\. )m(?=[ey]\b)", r"\1M", text)
