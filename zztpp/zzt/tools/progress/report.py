"""The progress of a save, as a screenful, in full, and as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from textwrap import wrap

from zztpp.formats import World, layout_of
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.tools.wording import KEY_COLOURS, counted, listed

from . import Progress
from .deeds import Deeds
from .findings import Finding, Verdict

SCREEN_WIDTH, SCREEN_LINES = 80, 24
FEW_FINDINGS, FEW_FLAGS, TITLE_WIDTH = 3, 10, 22
COUNTERS = "health", "ammo", "gems", "torches", "stones", "score"
_HEADINGS = {
    Verdict.IMPOSSIBLE: "No play can cause this",
    Verdict.CHEAT: "Only a cheat explains this",
    Verdict.UNJUDGED: "This cannot be judged",
}
_JSON_LISTS = {Verdict.IMPOSSIBLE: "impossible", Verdict.CHEAT: "cheats", Verdict.UNJUDGED: "unjudged"}


def _amounts(things: Counter[str]) -> str:
    """List things with their counts, the keys first and then the most numerous."""
    in_order = sorted(things.most_common(), key=lambda thing: not thing[0].endswith(" key"))
    return ", ".join(counted(count, noun) for noun, count in in_order)


def _wrapped(text: str, indent: int = 0) -> list[str]:
    return wrap(text, SCREEN_WIDTH, initial_indent=" " * indent, subsequent_indent=" " * (indent + 2))


def _in_brief(deeds: Deeds, room: int) -> str:
    """Say as much of what happened on a board as there is room for."""
    parts = [f"set {listed(deeds.flags, 2)}"] * bool(deeds.flags)
    keys = Counter({noun: count for noun, count in deeds.taken.items() if noun.endswith(" key")})
    taken = [
        _in_one_word(group, noun) for group, noun in ((keys, "key"), (deeds.taken - keys, "item")) if group
    ]
    parts += [f"took {' and '.join(taken)}"] * bool(taken)
    parts += [f"opened {counted(deeds.opened.total(), 'door')}"] * bool(deeds.opened)
    parts += [f"killed {deeds.killed.total()}"] * bool(deeds.killed)
    parts += [f"{counted(len(deeds.objects), 'object')} moved on"] * bool(deeds.objects)
    parts += [f"{counted(len(deeds.zapped), 'label')} zapped"] * bool(deeds.zapped)
    parts += [f"cleared {deeds.cleared.total()}"] * bool(deeds.cleared)
    parts += [f"pushed {deeds.pushed.total()}"] * bool(deeds.pushed)
    if len(whole := ", ".join(parts) or "passed through") <= room:
        return whole
    shorter = (", ".join([*parts[:count], "..."]) for count in reversed(range(len(parts))))
    return next(text for text in shorter if len(text) <= room)


def _in_one_word(things: Counter[str], general_noun: str) -> str:
    return counted(things.total(), next(iter(things)) if len(things) == 1 else general_noun)


def _weight(deeds: Deeds) -> int:
    milestones = len(deeds.flags) + deeds.opened.total() + len(deeds.zapped)
    return 5 * milestones + deeds.taken.total() + deeds.killed.total() + len(deeds.objects)


@dataclass
class Report:
    progress: Progress
    world: World
    save: World
    world_name: str
    save_name: str

    def screenful(self) -> list[str]:
        """Give the verdict, the totals and the first findings, and fill the rest with the busiest boards."""
        lines = [*self._verdict(), *self._findings_in_brief()]
        if not self.progress.boards:
            return lines
        lines += ["", *self._standing(FEW_FLAGS), *self._totals()]
        lines = [*lines[: SCREEN_LINES - 3], ""]
        visited = [deeds for deeds in self.progress.boards if deeds.visited]
        room = SCREEN_LINES - len(lines) - 2  # One line is for the hint, and one for the shell's prompt.
        shown = sorted(sorted(visited, key=_weight, reverse=True)[:room], key=lambda deeds: deeds.board)
        width = min(max((len(deeds.title) for deeds in shown), default=0), TITLE_WIDTH)
        for deeds in shown:
            title = deeds.title if len(deeds.title) <= width else f"{deeds.title[: width - 3]}..."
            start = f"{deeds.board:3} {title:{width}}  "
            lines.append(start + _in_brief(deeds, SCREEN_WIDTH - len(start)))
        more = f"{len(visited) - len(shown)} more visited. " * (len(visited) > len(shown))
        return [*lines, f"{more}--detail tells all, and --board N all about one board."]

    def in_full(self) -> list[str]:
        lines = [*self._verdict(), *self._findings(self.progress.findings)]
        if not self.progress.boards:
            return lines
        lines += ["", *self._standing(len(self.save.flags)), *self._totals()]
        for deeds in self.progress.boards:
            if deeds.visited or _weight(deeds):
                lines += ["", *self._board(deeds)]
        if unvisited := [f"{d.board} {d.title}" for d in self.progress.boards[1:] if not d.visited]:
            lines += ["", "Not visited:", *(f"  {board}" for board in unvisited)]
        return lines

    def about_board(self, number: int) -> list[str]:
        if not self.progress.boards:
            return self.in_full()
        findings = [finding for finding in self.progress.findings if finding.board == number]
        return [*self._verdict(), "", *self._board(self.progress.boards[number]), *self._findings(findings)]

    def as_json(self) -> dict[str, object]:
        answer: dict[str, object] = {"possible": self.progress.possible}
        for verdict, name in _JSON_LISTS.items():
            findings = self.progress.judged(verdict)
            answer[name] = [{"board": f.board, "what": f.what, "lines": f.lines} for f in findings]
        return answer | {
            "current_board": self.save.current_board,
            "counters": self._counters(),
            "keys": self._keys(),
            "flags_set": _only_in(self.save, self.world),
            "flags_cleared": _only_in(self.world, self.save),
            "boards": [vars(deeds) for deeds in self.progress.boards],
        }

    def _verdict(self) -> list[str]:
        if not self.progress.possible:
            verdict = f"{self.save_name} cannot have come from playing {self.world_name}."
        elif self.progress.judged(Verdict.CHEAT):
            verdict = f"{self.save_name} can have come from playing {self.world_name}, but only with cheats."
        elif self.progress.findings:
            verdict = (
                f"{self.save_name} may have come from playing {self.world_name}; a part cannot be judged."
            )
        else:
            verdict = f"{self.save_name} can have come from playing {self.world_name}. It needs no cheat."
        is_swapped = not self.progress.possible and self.world.saved_game and not self.save.saved_game
        return [*_wrapped(verdict), *["The world goes first, and the save second."] * bool(is_swapped)]

    def _findings_in_brief(self) -> Iterator[str]:
        """Give a few of the gravest findings, and one of each other verdict."""
        most = FEW_FINDINGS
        for verdict, heading in _HEADINGS.items():
            if findings := self.progress.judged(verdict):
                yield f"{heading} ({most} of {len(findings)}):" if len(findings) > most else f"{heading}:"
                for finding in findings[:most]:
                    yield from _wrapped(_placed(finding), indent=2)
                most = 1

    def _findings(self, findings: list[Finding]) -> Iterator[str]:
        for verdict, heading in _HEADINGS.items():
            if judged := [finding for finding in findings if finding.verdict is verdict]:
                yield from ("", f"{heading}:")
                for finding in judged:
                    yield from _wrapped(_placed(finding), indent=2)
                    yield from (f"      {line}" for line in finding.lines)

    def _counters(self) -> dict[str, tuple[int, int]]:
        names = filter(layout_of(self.world).stores, COUNTERS)
        return {name: (getattr(self.world, name), getattr(self.save, name)) for name in names}

    def _keys(self) -> list[str]:
        return [colour for colour, held in zip(KEY_COLOURS[1:], self.save.keys, strict=True) if held]

    def _standing(self, most_flags: int) -> Iterator[str]:
        boards, number = self.progress.boards, self.save.current_board
        title = f', "{boards[number].title}"' if 0 <= number < len(boards) else ""
        visited = sum(deeds.visited for deeds in boards)
        yield from _wrapped(
            f"Visited {visited} of {counted(len(boards), 'board')}. Saved on board {number}{title}."
        )
        counters = [
            f"{name} {now}" + f" (was {was})" * (was != now and was > 0)
            for name, (was, now) in self._counters().items()
            if now >= 0 or name != "stones"
        ]
        yield from _wrapped(f"{', '.join(counters).capitalize()}.")
        if keys := self._keys():
            yield f"Keys held: {', '.join(keys)}."
        for label, flags in (
            ("set", _only_in(self.save, self.world)),
            ("cleared", _only_in(self.world, self.save)),
        ):
            if flags:
                yield from _wrapped(f"Flags {label}: {listed(flags, most_flags)}.")

    def _totals(self) -> Iterator[str]:
        def total(groups: Iterable[Counter[str]]) -> Counter[str]:
            """Add up, with keys and doors of all colours together."""
            nouns = (noun for group in groups for noun in group.elements())
            return Counter(noun.split()[-1] if noun.endswith((" key", " door")) else noun for noun in nouns)

        boards = self.progress.boards
        left = total(deeds.left for deeds in boards)
        taken, opened = total(d.taken for d in boards), total(d.opened for d in boards)
        for verb, things in (("Took", taken), ("Opened", opened)):
            if things:
                shares = [
                    f"{count} of {counted(count + left[noun], noun)}" for noun, count in things.most_common()
                ]
                yield from _wrapped(f"{verb} {', '.join(shares)}.")
        if killed := total(deeds.killed for deeds in boards):
            yield from _wrapped(f"Killed {_amounts(killed)}.")

    def _board(self, deeds: Deeds) -> Iterator[str]:
        state = "visited" if deeds.visited else "not visited"
        if deeds.board == TITLE_BOARD and not deeds.visited:
            state = "the title screen"
        yield f'Board {deeds.board}, "{deeds.title}": {state}' + ", and saved here" * (
            deeds.board == self.save.current_board
        )
        for label in ("taken", "opened", "killed", "cleared", "pushed", "left"):
            if things := getattr(deeds, label):
                yield from _wrapped(f"{label.capitalize()}: {_amounts(things)}", indent=2)
        if deeds.flags:
            yield from _wrapped(f"Flags set: {', '.join(deeds.flags)}", indent=2)
        for label, entries in (
            ("Objects that moved on", deeds.objects),
            ("Labels zapped", deeds.zapped),
            ("Labels restored", deeds.restored),
        ):
            yield from [f"  {label}:"] * bool(entries)
            for entry, count in Counter(entries).items():
                yield from _wrapped(entry + f" ({count} times)" * (count > 1), indent=4)


def _placed(finding: Finding) -> str:
    return finding.what if finding.board is None else f"board {finding.board}: {finding.what}"


def _only_in(world: World, other: World) -> list[str]:
    return [flag for flag in world.flags if flag and flag not in other.flags]
