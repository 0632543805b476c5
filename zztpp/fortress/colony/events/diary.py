"""A month's page of the diary, as one dwarf tells it. Nothing here rolls the dice."""

from __future__ import annotations

import re
from collections import Counter

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import capital, ordinal
from zztpp.fortress.retelling import continuing, first_person, gist, past_tense
from zztpp.fortress.site.entities import Creature, Thought, settler
from zztpp.fortress.site.events import MOST_NAMED
from zztpp.fortress.site.log import MAJOR, NOTABLE, ROUTINE, LogEntry, Month
from zztpp.fortress.site.people import Person, is_child, single_names, word_for
from zztpp.fortress.site.thoughts import mood, mood_name, thought_text

from .voices import FACTS, PLAIN, VOICES, Voice

MOST_TOLD, FEWEST_TOLD, MOST_THOUGHTS = 5, 2, 2
"""Routine news is told only to make up the fewest."""
PAGES_REMEMBERED = 4
"""No remark or thought is written again within this many pages."""
STRONG_FEELING = 10
"""A thought or a tie counts in the diary from this strength."""
REMARKS_ON_OTHERS = {
    (True, True): ("I was glad for {}.", "Nobody deserves it more than {}."),
    (True, False): ("Poor {}.", "I keep thinking of {}."),
    (False, True): ("Of all people, it had to be {}.", "{} will be unbearable now."),
    (False, False): ("I cannot say that I am sorry for {}.", "{} had it coming."),
}
"""By whether the writer likes someone, and whether what befell them was good."""
LOSSES = ("I do not know what I shall do without {}.", "I still look up, expecting to see {}.")


def write_page(fort: Fort, month: Month) -> None:
    """Fill in the writer and the words of a month that is not yet in the log."""
    earlier = [page for page in fort.log.months if page.writer]
    last_writer = fort.people[earlier[-1].writer] if earlier else None
    if not (writer := _choose_writer(fort, last_writer)):
        return
    diarist = _Diarist(fort, writer, month.moment // MONTH)
    entries = diarist.choose_entries()
    month.writer, month.told = writer.id, [entry.id for entry in entries]
    paragraphs = (
        [diarist.introduction(last_writer)],
        [diarist.tell(entry) for entry in entries] or ["Nothing happened this month that is worth the ink."],
        [diarist.feelings(), diarist.concern()],
    )
    month.paragraphs = [text for sentences in paragraphs if (text := " ".join(filter(None, sentences)))]


def _choose_writer(fort: Fort, last: Person | None) -> Creature | None:
    """One dwarf keeps the diary until they are gone. It then passes to whoever was fondest of them."""
    if last and last.id in fort.dwarves:
        return fort.dwarves[last.id]

    def claim(dwarf: Creature) -> tuple[bool, int]:
        person = fort.people[dwarf.id]
        tie = person.ties.get(last.id) if last else None
        return not is_child(fort.world, person), tie.warmth if tie else 0

    return max(fort.dwarves.values(), key=claim, default=None)


class _Diarist:
    def __init__(self, fort: Fort, writer: Creature, month: int) -> None:
        self.fort, self.writer, self.month = fort, writer, month
        self.person = fort.people[writer.id]
        self.voices: list[Voice] = [VOICES[trait] for trait in self.person.traits if trait in VOICES] or [
            PLAIN
        ]
        self._introduced: set[int] = set()
        self._said = " ".join(
            text for page in fort.log.months[-PAGES_REMEMBERED:] for text in page.paragraphs
        )
        self._told: set[int] = set()
        self._day = 0
        self._names = single_names(fort.world, fort.people.values())

    def introduction(self, last_writer: Person | None) -> str:
        name = self.fort.name_of(self.writer)
        if not last_writer:
            return f"I am {name}, and somebody ought to write all this down."
        if last_writer is self.person:
            return ""
        fate = "has left us" if last_writer.alive else "is dead"
        return capital(
            f"{self._called(last_writer)}, who kept this book, {fate}. I am {name}, and I will go on."
        )

    def choose_entries(self) -> list[LogEntry]:
        """Choose what mattered most to this dwarf, and not much of any one kind."""
        month = (entry for entry in self.fort.log.since(self.month * MONTH) if entry.weight)
        entries = [entry for entry in month if entry.moment // MONTH == self.month]
        seen, interest = Counter[str](), {}
        for entry in entries:
            is_close = any(abs(self._warmth(person)) >= STRONG_FEELING for person in entry.who[:2])
            interest[entry.id] = (
                entry.weight
                + NOTABLE * (self.person.id in entry.who)
                + 2 * is_close
                + 2 * any(voice.topic == entry.topic for voice in self.voices)
                - 2 * seen[entry.kind]
            )
            seen[entry.kind] += 1
        ranked = sorted(entries, key=lambda entry: -interest[entry.id])
        others = (entry for entry in ranked[FEWEST_TOLD:MOST_TOLD] if entry.weight > ROUTINE)
        return sorted([*ranked[:FEWEST_TOLD], *others], key=lambda entry: entry.id)

    def tell(self, entry: LogEntry) -> str:
        """A day is given one sentence, which leaves room for the writer's own remark."""
        fort, text = self.fort, continuing(past_tense(gist(entry.fact, 0)), self._names)
        name, who = fort.name_of(self.writer), [number for number in entry.who if number in fort.people]
        if name in text:
            others = [fort.people[number] for number in who if number != self.person.id]
            is_mistakable = any(other.female == self.person.female for other in others)
            text = first_person(text, name, self.person.female, text.startswith(name) and not is_mistakable)
        if who and who[0] != self.person.id:
            subject = fort.people[who[0]]
            its_name = fort.name_of(subject)
            if text.startswith(its_name) and not text.startswith(f"{its_name} and "):
                text = self._called(subject) + text.removeprefix(its_name)
        self._told.add(entry.id)
        text = re.sub(r"^M(?=[ey] )", "m", text)
        return f"{self._when(entry)}, {text} {self._remark(entry)}".rstrip()

    def _when(self, entry: LogEntry) -> str:
        last, self._day = self._day, entry.moment % MONTH // DAY + 1
        near = {0: "The same day", 1: "The next day", 2: "Two days later", 7: "A week later"} if last else {}
        return near.get(self._day - last, f"On the {ordinal(self._day)}")

    def _called(self, other: Person) -> str:
        """Name someone, and the first time on a page, say what they are to the writer."""
        tie, name = self.person.ties.get(other.id), self.fort.name_of(other)
        if not tie or not tie.relation or other.id in self._introduced:
            return name
        self._introduced.add(other.id)
        return f"my {word_for(tie, other)} {name}"

    def _warmth(self, other: int) -> int:
        tie = self.person.ties.get(other)
        return tie.warmth if tie and tie.relation else 0

    def _felt(self, dwarf: int, entry: LogEntry) -> int:
        """Return what an event did to a dwarf's mood."""
        thoughts = settler(self.fort.dwarves[dwarf]).thoughts if dwarf in self.fort.dwarves else []
        return sum(thought.worth for thought in thoughts if thought.cause == entry.id)

    def _remark(self, entry: LogEntry) -> str:
        """Say how the writer took it."""
        remarks = self._remarks_on_subject(entry)
        felt = self._felt(self.person.id, entry) or -(entry.level == "alert" and entry.weight >= MAJOR)
        if not remarks and felt:
            remarks = tuple(voice.glad if felt > 0 else voice.grim for voice in self.voices)
        remark = next((remark for remark in remarks if remark not in self._said), "")
        self._said += remark
        return remark

    def _remarks_on_subject(self, entry: LogEntry) -> tuple[str, ...]:
        if not entry.who or abs(warmth := self._warmth(entry.who[0])) < STRONG_FEELING:
            return ()
        subject = self.fort.people[entry.who[0]]
        is_gone, fortune = subject.parting == entry.id, self._felt(subject.id, entry)
        if not is_gone and (not fortune or self.person.id in entry.who or len(entry.who) > MOST_NAMED):
            return ()
        remarks = LOSSES if is_gone and warmth > 0 else REMARKS_ON_OTHERS[warmth > 0, fortune > 0]
        short_name = subject.nickname or self.fort.name_of(subject).split()[0]
        fresh = (remark for remark in remarks if max(remark.split("{}"), key=len) not in self._said)
        return tuple(remark.format(short_name) for remark in fresh)

    def feelings(self) -> str:
        """Tell the month's strongest thoughts, one of a kind, unless they have been told lately."""
        thoughts = sorted(settler(self.writer).thoughts, key=lambda thought: abs(thought.worth))
        strongest = {one.kind: one for one in thoughts if self._is_worth_writing(one)}
        phrases = (
            _as_own(thought_text(one)) for one in sorted(strongest.values(), key=lambda one: -abs(one.worth))
        )
        fresh = [phrase for phrase in phrases if phrase not in self._said][:MOST_THOUGHTS]
        spirits = f"I am {mood_name(mood(self.fort.world, self.writer))}."
        return " ".join(
            one for one in (f"I {', and I '.join(fresh)}." if fresh else "", spirits) if one not in self._said
        )

    def _is_worth_writing(self, thought: Thought) -> bool:
        """A meal or a chat is not, and nor is what the page has told already."""
        is_strong = not -STRONG_FEELING // 2 < thought.worth < STRONG_FEELING
        return is_strong and thought.moment // MONTH == self.month and thought.cause not in self._told

    def concern(self) -> str:
        """The writer's traits take turns, and every third month has none."""
        if self.month % 3 == 1:
            return ""
        concern = self.voices[self.month // 3 * 2 % len(self.voices) - self.month % 3 // 2].concern
        facts = {name: FACTS[name](self.fort, self.writer) for name in re.findall(r"{(\w+)}", concern)}
        is_fresh = max(re.split(r"{\w+}", concern), key=len) not in self._said
        return concern.format_map(facts) if is_fresh and all(facts.values()) else ""


def _as_own(thought: str) -> str:
    """Make a thought such as "has lost their bed" read after "I"."""
    verb, space, rest = thought.partition(" ")
    verb = {"is": "am", "has": "have"}.get(verb, verb if verb == "was" else past_tense(verb))
    return verb + space + re.sub(r"\btheir\b", "my", rest)
