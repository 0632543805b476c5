"""How people speak. Their first trait that has a manner gives it to them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from zztpp.fortress.colony.people import traits


class Manner(NamedTuple):
    greeting: str = "Good day to you."
    opening: str = ""
    """It comes before an answer, now and then."""
    ignorance: str = "I could not tell you."
    thanks: str = "Thank you."
    musing: str = "It is good to stretch my legs."
    """What such a companion says when nothing is happening."""
    patience: int = 5
    """The most sentences that an answer has."""


MANNERS = {
    traits.COWARD: Manner(
        "Oh! You startled me. Is that thing sharp?", "You did not hear this from me.",
        "I don't know, and I am sure it is safer that way.", "I may even sleep tonight.",
        "Did you hear that? No? That is worse.",
    ),
    traits.BRAVE: Manner(
        "Well met! You look as if you can use that.", "I'll tell you straight.",
        "I don't know, and I won't pretend to.", "I only wish I had struck the blow myself.",
        "Let me go first, next time.",
    ),
    traits.GLUTTON: Manner(
        "Mmf. Pardon me, my mouth was full.", "Let me swallow first.",
        "Is that something to eat? Then no.", "This calls for a second supper.",
        "I dreamt of a pie last night. It had a smaller pie in it.",
    ),
    traits.DRUNKARD: Manner(
        "Good day to the both of you!", "Thirsty work, talking.",
        "I knew that once. It was before lunch.", "I'll drink to you. I was going to drink anyway.",
        "My flask has a leak. It is at the top.",
    ),
    traits.BRAWLER: Manner(
        "What are you looking at?", "Listen, because I'll say it once.",
        "How should I know? Do you want to make something of it?", "You'll do. I don't say that to many.",
        "It is days since I hit anything.",
    ),
    traits.LONER: Manner(
        "Yes? Be quick.", "", "No idea.", "Thanks. Now let me be.", "I like it best when you don't talk.", 2
    ),
    traits.GREGARIOUS: Manner(
        "A visitor! Come here and tell me everything.", "Oh, you have asked the right person!",
        "Do you know, I haven't heard! And I hear everything.", "Wait until I tell everyone!",
        "Have I told you about my cousin's wedding? I'll start again.", 7,
    ),
    traits.DILIGENT: Manner(
        "Good day. I can spare a minute, no more.", "Briefly, then.", "I have had no time to find out.",
        "A job well done, and I know one when I see it.", "We could start earlier tomorrow.", 4,
    ),
    traits.LAZY: Manner(
        "Forgive me if I don't get up.", "Oh, must I? Well.", "I never got round to asking.",
        "Better you than me.", "That looks a good rock to sit on. So did the last.", 3,
    ),
    traits.GREEDY: Manner(
        "That is a heavy purse. What can I do for it?", "", "There was never any money in knowing that.",
        "Count it if you like. I did, twice.", "We share whatever we find. I have that right?",
    ),
    traits.PIOUS: Manner(
        "Blessings on your road.", "The gods see all, and I see a little.", "Only the gods know that.",
        "I prayed, and you were sent.", "I have prayed for us both. Yours took longer.",
    ),
    traits.VAIN: Manner(
        "You will have heard of me, of course.", "Naturally you came to me.",
        "If I have not heard of it, it cannot matter.", "I chose well in you. I always do.",
        "When they sing of this, see that they get my name right.",
    ),
    traits.KIND: Manner(
        "You look worn out, dear. How can I help?", "I'll gladly tell you what I can.",
        "I am so sorry, I don't know.", "Bless you. Were you hurt?",
        "You look tired. Let me carry something.",
    ),
    traits.VENGEFUL: Manner(
        "I never forget a face. Now I have yours.", "I forget nothing.", "It has never crossed me, so no.",
        "I pay every debt, good or bad.", "I keep a list, you know. You are not on it.",
    ),
    traits.ROMANTIC: Manner(
        "A wanderer! Is there someone waiting for you?", "Ah, it is like a ballad.",
        "I don't know, but what a lovely name.", "It is just how it ends in the songs.",
        "Somebody, somewhere, is looking at this same sky.",
    ),
    traits.CURIOUS: Manner(
        "Where have you been? What is it like there?", "I have looked into that.",
        "I don't know! Will you tell me if you find out?", "Now tell me all of it, from the start.",
        "I wonder what is under that. Don't you?", 6,
    ),
    traits.PERFECTIONIST: Manner(
        "Good day. Your strap is twisted.", "Let me get this exactly right.",
        "I will not guess.", "I can find nothing to correct.", "You are packing that wrong.",
    ),
    traits.STOIC: Manner("Stranger.", "", "I do not know.", "It is well.", "I have been colder.", 3),
    traits.GLOOMY: Manner(
        "Good day, if you can call it that.", "You won't like it.", "I don't know. Nothing good, I expect.",
        "It will be something else next. But thank you.",
        "This would be a poor place to die. I expect we shall.",
    ),
    traits.MUSICAL: Manner(
        "Hm hm hmm... Oh, good day! I was on the chorus.", "There is a song about that.",
        "It is in none of my songs.", "You shall have a verse to yourself.", "What rhymes with your name?",
    ),
    traits.AMBITIOUS: Manner(
        "Remember my name. You will hear it again.", "It pays to know such things.",
        "I shall make it my business to know.", "I shall remember this when I am somebody.",
        "This will look well when I stand for office.",
    ),
}  # fmt: skip
PLAIN = Manner()
CHILDISH = Manner(
    "Are you a real adventurer?", "I know that one!", "I don't know. I'm only little.", "Thank you!",
    "Are we nearly there?", 3,
)  # fmt: skip


def manner_of(held: Iterable[str]) -> Manner:
    """One whose traits are all a mod's own speaks plainly."""
    return next((MANNERS[trait] for trait in held if trait in MANNERS), PLAIN)
