"""A player of an exported ruin, who goes by what is on the boards and presses only ZZT's own keys."""

from zztpp.zzt.game import Game
from zztpp.zzt.state.kinds import Kind

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SHOT = {Kind.BREAKABLE, Kind.RUFFIAN, Kind.TIGER, Kind.BEAR}
PASSABLE = {Kind.EMPTY, Kind.FAKE, Kind.GEM, Kind.SCROLL, Kind.PLAYER, *SHOT}


class Player:
    def __init__(self, world):
        self.boards, self.keys, self.read = list(world.boards), [], []
        self.game = Game(1)
        self.game.start(world)
        self.programs = {
            (number, stat.x, stat.y): stat.program
            for number, board in enumerate(self.boards)
            for stat in board.stats
            if stat.program
        }

    @property
    def place(self):
        return self.game.boards.current, self.game.board.player.x, self.game.board.player.y

    def press(self, key):
        """Press a key, and read and close any window that opens."""
        self.keys.append(key or ".")
        self.game.step(key)
        if self.game.window:
            self.read.append(" ".join(" ".join(map(_text, self.game.window.lines)).split()))
            self.press("escape")

    def _way(self, goals):
        """Return the keys that lead to the nearest goal, each with the place that it leads to."""
        came_by, queue = {self.place: None}, [self.place]
        for here in queue:
            number, x, y = here
            for exit_to, (key, (dx, dy)) in zip(
                self.boards[number].settings.exits, STEPS.items(), strict=True
            ):
                inside = 1 <= x + dx <= 60 and 1 <= y + dy <= 25
                there = (number if inside else exit_to, (x + dx - 1) % 60 + 1, (y + dy - 1) % 25 + 1)
                tile = self.boards[there[0]][there[1:]]
                if tile.element == Kind.PASSAGE and inside:
                    [to] = [stat.p3 for stat in self.boards[number].stats if (stat.x, stat.y) == there[1:]]
                    [end] = [s for s in self.boards[to].stats if self.boards[to][s.x, s.y] == tile]
                    there = to, end.x, end.y
                elif not there[0] or not (tile.element in PASSABLE or (inside and there in goals)):
                    continue
                if there not in came_by:
                    came_by[there] = key, here
                    queue.append(there)
                if there in goals:
                    way = []
                    while came_by[there]:
                        way.append((came_by[there][0], there))
                        there = came_by[there][1]
                    return way[::-1]
        raise AssertionError(f"none of {goals} can be reached")

    def touch(self, goals):
        """Go to the nearest of some places, shooting whatever is in the way. Return which it was."""
        *way, (last_key, goal) = self._way(goals)
        for key, there in way:
            for _ in range(50):
                (_, x, y), (dx, dy) = self.place, STEPS[key]
                self.press(f"shift+{key}" if self.game.board.element_at(x + dx, y + dy) in SHOT else key)
                if self.place == there:
                    break
            assert self.place == there
        for key in (last_key, *[""] * 8):
            self.press(key)
        return goal

    def showing(self, words):
        return {place for place, program in self.programs.items() if words in program}

    def talk_to_chronicler(self):
        self.touch(self.showing(b"@The chronicler"))
        return self.read[-1]

    def gather(self, tales, gems):
        """Find so many tales and gems."""
        unread = self.showing(b"#give torches 1\r#give score")
        lying = {
            (number, x, y)
            for number, board in enumerate(self.boards)
            for x in range(1, 61)
            for y in range(1, 26)
            if number and board[x, y].element == Kind.GEM
        }
        while self.game.world.torches < tales:
            unread.remove(self.touch(unread - {self.place}))
        while self.game.world.gems < gems:
            lying.remove(self.touch(lying - {self.place}))


def _text(line):
    return line.decode("cp437") if isinstance(line, bytes) else line
