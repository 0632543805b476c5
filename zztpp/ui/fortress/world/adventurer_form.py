"""The screen on which an adventurer is made."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from zztpp.fortress.adventure.lives import making, pasts
from zztpp.fortress.adventure.lives.making import Outline
from zztpp.fortress.adventure.lives.portraits import dear_ones, scars
from zztpp.fortress.adventure.lives.survivors import Survivor, free_to_set_out
from zztpp.fortress.adventure.lives.towns import playable_races, starting_town
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.people.traits import are_opposed, trait_words
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted, listed
from zztpp.fortress.site.people import Memory, age_of
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.forms import Form, Row, number_row
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import BAD, GOOD, RULE, TEXT, FullStyle

T = TypeVar("T")
ABOUT_ROWS, WIDEST_ABOUT, NAMES_OFFERED = 5, 100, 20
LONGEST_ROW = 52
NEWCOMER, NO_PAST, NO_TRAIT = "someone new", "a quiet life", "none"


def _price(points: int) -> str:
    return f" ({counted(points, 'point')})" if points > 0 else f" (gives {-points})" if points else ""


class _Style(FullStyle):
    def body(self, area: Rect) -> Rect:
        return area.inset(2, 2, 1, ABOUT_ROWS + 2)


class AdventurerForm(Form):
    """The choices, over an account of the one under the cursor. Enter on the first row sets out."""

    see_through, fills_window, types_ahead = False, True, False
    style = _Style()  # type: ignore[assignment]
    label_width = 14
    keymap: Keymap[AdventurerForm] = Keymap(Form.keymap)
    keymap.add("s", "Set out", lambda form: form.set_out())
    keymap.add("h ? f1", "Help", lambda form: form.app.push(help_page(form, "adventure")))

    def __init__(self, campaign: Campaign, done: Callable[[Outline], object]) -> None:
        self.world, self.legacy, self._done = campaign.world, campaign.legacy, done
        self._races = list(playable_races(self.world))
        if not self._races:
            raise Refused("No town is left to set out from.")
        self._survivors = free_to_set_out(self.world, self.legacy)
        self.outline_made = Outline(self._races[0], female=self.world.dice("hero's sex").chance(0.5))
        self._choose_race(
            self.world.raws.founders if self.world.raws.founders in self._races else self._races[0]
        )
        self._abouts: list[str] = []
        super().__init__("Who sets out?", self._rows)

    def _choose_race(self, race: str) -> None:
        world, made = self.world, self.outline_made
        self._town = starting_town(world, self.legacy, race)
        self._pasts = pasts.pasts_in(world, self._town, race)
        self._names = [making.draw_name(world, race, number) for number in range(NAMES_OFFERED)]
        made.race, made.name, made.past = race, self._names[0], next(iter(self._pasts), None)

    def _choose_survivor(self, survivor: Survivor | None) -> None:
        made = self.outline_made
        made.survivor, made.traits = survivor, []
        if survivor:
            made.race, made.past = survivor.figure.race, None
            self._town = starting_town(self.world, self.legacy, made.race, survivor.figure)
        else:
            self._choose_race(made.race if made.race in self._races else self._races[0])

    def set_out(self) -> None:
        making.check_outline(self.world.raws, self.outline_made)
        self.close()
        self._done(self.outline_made)

    def _rows(self) -> list[Row]:
        made = self.outline_made
        who = self._survivor_rows(made.survivor) if made.survivor else self._newcomer_rows()
        first = Row("Set out", f"from {self.world.say(self._town.name)}", self.set_out)
        pairs = [(first, self._summary()), *self._who_row(), *who, *self._skill_rows(), *self._kit_rows()]
        self._abouts = [about for _, about in pairs]
        return [row for row, _ in pairs]

    def _choice(
        self, label: str, options: Sequence[T], now: T, put: Callable[[T], object], say: Callable[[T], str]
    ) -> Row:
        index = next((number for number, one in enumerate(options) if one is now or one == now), 0)

        def menu() -> Menu:
            return Menu(label, [say(one) for one in options], lambda number: put(options[number]), index)

        return Row(label, say(now), menu, lambda by: put(options[(index + by) % len(options)]))

    def _who_row(self) -> Iterator[tuple[Row, str]]:
        def say(one: Survivor | None) -> str:
            return f"{one.annals.name_of(one.person)}, of {one.annals.name}" if one else NEWCOMER

        if self._survivors:
            chosen = self.outline_made.survivor
            row = self._choice("Who", [None, *self._survivors], chosen, self._choose_survivor, say)
            about = f"You can be one of the {len(self._survivors)} who outlived your fortresses."
            knows = "A survivor knows every passage of its ruin, and remembers what happened in each."
            yield row, f"{self._about_survivor(chosen) if chosen else about} {knows}"

    def _about_survivor(self, survivor: Survivor) -> str:
        skills = sorted(survivor.person.skills.items(), key=lambda skill: -skill[1])[:3]
        age = age_of(self.world, survivor.person)
        return f"You are {age}" + (f", and know {listed([name for name, _ in skills])}." if skills else ".")

    def _survivor_rows(self, survivor: Survivor) -> Iterator[tuple[Row, str]]:
        world, offered = self.world, making.traits_on_offer(self.world.raws)
        traits = survivor.person.traits
        effects = " ".join(offered[trait].about for trait in traits if trait in offered)
        yield Row("Traits", listed([trait_words(world.raws, one) for one in traits]) or NO_TRAIT), effects
        memories = self.outline_made.memories
        yield (
            Row("Past", self._past_in_brief(next(iter(memories), None))),
            " ".join(map(self._about_past, memories)),
        )
        dear, wounds = dear_ones(survivor, "your"), "; ".join(scars(world, survivor.figure))
        yield Row("Dear to you", _cut_short(dear) or "nobody"), capital(dear)
        yield Row("Scars", _cut_short(wounds) or "none"), capital(wounds)

    def _newcomer_rows(self) -> Iterator[tuple[Row, str]]:
        world, made = self.world, self.outline_made
        put = partial(partial, setattr, made)
        people = world.say(world.history.groups[self._town.owner or 0].name)
        about = f"You belong to {people}. At the next fortress, {world.raws.plural(made.race)} come to "
        about += "settle." if made.race == world.raws.founders else "stand guard for a time, as guests."
        yield self._choice("Race", self._races, made.race, self._choose_race, str), about
        yield self._choice("Name", self._names, made.name or self._names[0], put("name"), world.say), ""
        yield (
            self._choice(
                "Sex", [True, False], bool(made.female), put("female"), lambda f: "female" if f else "male"
            ),
            "",
        )
        row = self._choice("Past", [*self._pasts, None], made.past, put("past"), self._past_in_brief)
        yield row, self._about_past(made.past)
        for number in range(making.MOST_CHOSEN_TRAITS):
            if number <= len(made.traits):
                yield self._trait_row(number)

    def _past_in_brief(self, past: Memory | None) -> str:
        if not past:
            return NO_PAST
        words = pasts.past_in_words(self.world, past, "your").replace(f"the {self.outline_made.race} ", "")
        return _cut_short(f"you {words}") + _price(making.cost_of_past(self.world.raws, past))

    def _about_past(self, past: Memory | None) -> str:
        if not past:
            return "Each other past is a part in something that really happened in this world."
        told = pasts.past_as_sentence(self.world, past, "you", "your")
        return " ".join([told, *pasts.consequences(self.world, past)])

    def _trait_row(self, number: int) -> tuple[Row, str]:
        raws, traits = self.world.raws, self.outline_made.traits
        offered, others = making.traits_on_offer(raws), traits[:number] + traits[number + 1 :]
        free = [name for name in offered if not any(name == o or are_opposed(raws, name, o) for o in others)]
        now = "".join(traits[number : number + 1])

        def put(name: str) -> None:
            traits[number : number + 1] = [name] if name else []

        def say(name: str) -> str:
            return trait_words(raws, name) + _price(offered[name].cost) if name else NO_TRAIT

        about = offered[now].about if now else "A virtue costs points, and a flaw gives some back."
        return self._choice("Trait", ["", *free], now, put, say), about

    def _skill_rows(self) -> Iterator[tuple[Row, str]]:
        raws, made = self.world.raws, self.outline_made
        tuning, totals = raws.tuning.lives, making.skills_of(raws, made)
        for name, level in making.levels_bought(raws, made).items():
            skill, total = tuning.skills[name], totals.get(name, 0)
            shown = f"{level}{_price(level * skill.cost)}" + (
                f", and {total} in all" if total != level else ""
            )
            put = partial(made.levels.__setitem__, name)
            row = number_row(capital(name), level, put, range(tuning.most_level + 1), shown)
            yield row, f"{skill.about} A level costs {counted(skill.cost, 'point')}."

    def _kit_rows(self) -> Iterator[tuple[Row, str]]:
        made = self.outline_made
        for name, offered in making.outfits(self.world.raws).items():
            names = [outfit.called + _price(outfit.cost) for outfit in offered]
            put = partial(made.kit.__setitem__, name)
            row = self._choice(
                capital(name), range(len(offered)), made.kit.get(name, 0), put, names.__getitem__
            )
            yield row, f"The choices: {', '.join(names)}."

    def _summary(self) -> str:
        made = self.outline_made
        name = made.survivor.figure.name if made.survivor else made.name or self._names[0]
        past = self._about_past(made.memories[0]) if made.memories else ""
        return f"Enter sets out as {self.world.say(name)}. To change something, go down to it. {past}"

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        body, left = self.body, making.points_left(self.world.raws, self.outline_made)
        coins = counted(making.coins_of(self.world, self.outline_made), "coin")
        budget = f"{counted(left, 'point')} left over, so you have {coins}. ← and → change a row."
        if left < 0:
            budget = f"{counted(-left, 'point')} too many. ← and → change a row."
        screen.write(body.left, 1, budget, BAD if left < 0 else GOOD)
        top = min(body.bottom, body.top + len(self.rows) + 1)
        screen.write(body.left, top, "─" * min(body.width - 1, WIDEST_ABOUT), RULE)
        about = textwrap.wrap(
            self._abouts[self.index], min(body.width - 1, WIDEST_ABOUT), max_lines=ABOUT_ROWS
        )
        for row, line in enumerate(about, start=top + 1):
            screen.write(body.left, row, line, TEXT)


def _cut_short(text: str) -> str:
    """Fit a text to its row. The foot of the screen has all of it."""
    return textwrap.shorten(text, LONGEST_ROW, placeholder="...")
