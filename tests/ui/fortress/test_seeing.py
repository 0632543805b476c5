"""What the fortress's screen shows: square tiles, the minimap, looks, alerts, pointing and previews."""

import pygame
import pytest

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders, trade
from zztpp.fortress.colony.alerts import Alert, standing_alerts
from zztpp.fortress.colony.dwarves.sleep import go_to_bed
from zztpp.fortress.colony.rooms.marking import mark_room
from zztpp.fortress.colony.work.prospects import Outlook
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.artwork import Finish, Image
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.log import LogEntry
from zztpp.fortress.site.map.terrain import FLOOR, HIDDEN, OPEN, ROCK, SOIL, STAIR, VEIN, WALL
from zztpp.ui.backends.desktop.loop import Desktop
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.colony.tools import building_tool
from zztpp.ui.fortress.picture.figures import look_of
from zztpp.ui.fortress.site_picture import fort_patch
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.list_view import FullList, ListView, Piece, text_of


@pytest.fixture
def desk():
    game, fort = kit.settled()
    desk = Desk(FortView(fort, None))
    desk.game, desk.fort, desk.view, desk.dwarves = game, fort, desk.app.top, list(fort.dwarves.values())
    return desk


@pytest.fixture
def window(desk, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    yield Desktop(desk.view)
    pygame.quit()


def resize(window, size):
    window.display.window.size = size
    pygame.event.pump()
    window.frame()
    return window.display.picture().astype(int)


def foot(desk):
    """The words under the map, however they are wrapped."""
    rows = desk.text.split("\n")
    return " ".join(
        " ".join(rows[row][: desk.view.picture.width] for row in sorted(desk.view._foot.actions)).split()
    )


def alerts(fort):
    return [alert.text for alert in standing_alerts(fort)]


def outlooks(desk):
    return {prospect.outlook for prospect in desk.view.preview().values()}


@pytest.mark.parametrize(("size", "zoom"), [((640, 350), ""), ((1280, 700), "]]"), ((1999, 1103), "]]]")])
def test_a_click_rings_the_square_tile_that_was_clicked(window, size, zoom):
    resize(window, size)
    for key in zoom:
        window.app.key(key)
    window.frame()
    for x, y in ((101, 57), (333, 190)):
        window.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
        rows, columns = (resize(window, size) == (255, 240, 60)).all(axis=2).nonzero()
        assert rows.min() <= y <= rows.max() and columns.min() <= x <= columns.max()
        assert rows.max() - rows.min() == columns.max() - columns.min() == window.app.top.tile_size[0] - 1


def test_a_larger_window_shows_more_and_a_dialog_leaves_no_trace(window):
    view, counts = window.app.top, []
    for size in ((1920, 1080), (1280, 700)):
        before = resize(window, size)
        counts.append(view.shown[0] * view.shown[1])
    assert counts[0] > counts[1] >= 60 * 36
    window.app.key("b")
    assert (resize(window, size) != before).any()
    window.app.key("escape")
    assert (resize(window, size) == before).all()


def test_in_text_a_tile_takes_two_cells_or_one(desk):
    x, y = desk.view.x, desk.view.y
    column, row = desk.at_tile(3, 2)
    desk.click((column + 1, row))
    assert (desk.view.x, desk.view.y, desk.view.shown[0]) == (x + 3, y + 2, 27)
    desk.press("[")
    assert desk.view.shown[0] == 55


@pytest.mark.parametrize("room", [(80, 25), (120, 45)])
def test_the_minimap_shows_an_enemy_on_any_level_and_a_click_goes_there(desk, room):
    desk.app.room = room

    def red_cells():
        screen, place = desk.app.screen(), desk.view.minimap_place
        return [(x, y) for x in place.columns for y in place.rows if screen.get(x, y)[1] & 15 == 12]

    assert not red_cells()
    foe = desk.fort.creatures.spawn("goblin", "foe", desk.fort.ground.surface(38, 40))
    desk.view.z = foe.z + 2
    desk.click(red_cells()[0])
    assert abs(desk.view.x - foe.x) <= 6 and abs(desk.view.y - foe.y) <= 8


def test_trades_ranks_and_troubles_look_different(desk):
    fort, dwarf = desk.fort, desk.dwarves[0]
    looks, own = [], dwarf.settler

    def note():
        looks.append(look_of(fort, dwarf))

    for labour in ("mining", "farming", "masonry", "smithing", "hauling"):
        own.labours = [labour]
        note()
    go_to_bed(fort, dwarf)
    fort.jobs.of_worker(dwarf).progress = 1
    note()
    for need in ("hunger", "thirst"):
        dwarf.needs_met[need] -= 40 * DAY
        note()
    dwarf.bleeding = 1
    note()
    own.mind.state = "berserk"
    note()
    own.drafted = True
    note()
    fort.colony.government.mayor = dwarf.id
    note()
    fort.people[dwarf.id].born = fort.world.now
    note()
    assert len(set(looks)) == len(looks) == 13


def test_ground_rooms_finishes_and_depths_look_different_even_in_text(desk):
    fort, (x, y, z) = desk.fort, desk.fort.ground.place_of(kit.at(desk.fort, 0, 0, -1))
    cells = [kit.at(fort, dx, 0, -1) for dx in range(12)]
    for cell, element in zip(cells, [ROCK, SOIL, VEIN, WALL, ROCK, *[FLOOR] * 5, OPEN, OPEN], strict=True):
        fort.reshape(cell, element, "granite")
        fort.ground.marks[cell] &= ~HIDDEN
    fort.finishes = {cells[4]: Finish(Image("A")), cells[5]: Finish(), cells[6]: Finish(Image("A"))}
    mark_room(fort, "bedroom", [cells[7]])
    mark_room(fort, "temple", [cells[8]])
    fort.reshape(cells[10] - fort.ground.up, FLOOR, "marble")
    fort.reshape(cells[11] - fort.ground.up, OPEN)
    fort.reshape(cells[11] - 2 * fort.ground.up, FLOOR, "marble")
    tiles = fort_patch(fort, z, Rect(x, y, 12, 1), 0, {}).tiles
    assert tiles.depths[0].tolist() == [0] * 10 + [1, 2]
    desk.view.jump_to(cells[0])
    desk.press("up", "tab")
    screen = desk.app.screen()
    assert len({screen.get(*desk.at_tile(dx, 1)) for dx in range(11)}) == 11


def test_a_loose_stone_hides_neither_a_stair_nor_a_plan(desk):
    fort = desk.fort
    cells = [kit.at(fort, dx, 4) for dx in range(3)]
    x, y, z = fort.ground.place_of(cells[0])
    for cell, element in zip(cells, (STAIR, FLOOR, FLOOR), strict=True):
        fort.reshape(cell, element, "marble")
    kit.give(fort, "build bed 1 4 0")

    def shapes():
        return fort_patch(fort, z, Rect(x, y, 3, 1), 0, {}).tiles.shapes[0]

    bare = shapes()
    for cell in cells:
        kit.conjure(fort, "stone", "marble", cell=cell)
    assert (shapes() == bare).tolist() == [True, True, False]


def test_alerts_stand_for_as_long_as_their_causes(desk):
    fort = desk.fort
    assert alerts(fort) == ["7 without beds"]
    for dx in range(7):
        kit.erect(fort, "bed", dx, 3)
    assert alerts(fort) == []
    for item in [*fort.stock["ale"].values(), *list(fort.stock["meal"].values())[3:]]:
        fort.items.destroy(item)
    kill(fort, desk.dwarves[0], "hunger")
    desk.dwarves[1].needs_met["thirst"] -= 30 * DAY
    foe = fort.creatures.spawn("goblin", "foe", kit.at(fort, 5, 5))
    wanted = {"No ale", "Food for only 14 days", "1 unburied", "1 parched", "1 goblin here"}
    assert wanted <= set(alerts(fort)) and alerts(fort)[0] == "1 goblin here"
    desk.wait(1)
    desk.click("1 goblin here")
    assert desk.view.cell == foe.cell and "sounds the alarm" in desk.text
    desk.press("home", "1")
    assert desk.view.cell == foe.cell
    kit.conjure(fort, "ale", "cavecap", 50)
    assert "No ale" not in alerts(fort)


def test_at_80x25_the_sidebar_has_every_button_and_counts_the_alerts_that_do_not_fit(desk):
    desk.view.alerts = [Alert(f"Trouble {number}") for number in range(12)]
    shown = desk.text.count("Trouble")
    assert shown >= 3 and f"{12 - shown} more" in desk.text
    assert all(button.label in desk.text for button in desk.view.keymap.buttons(desk.view))


def test_the_news_strip_skips_details_cuts_nothing_and_opens_an_event(desk):
    fort, long = desk.fort, "A very long piece of news. " * 7 + "The end."
    fort.log.add(LogEntry(long, fort.world.now, kit.at(fort, 4, 4), "news"))
    fort.log.add(LogEntry("A chat.", fort.world.now, 0, "detail"))
    assert long in foot(desk) and "A chat" not in desk.text
    desk.click("The end.")
    assert desk.app.top is not desk.view
    desk.press("z")
    assert desk.view.cell == kit.at(fort, 4, 4)


def test_the_mouse_names_what_it_rests_on_and_says_what_that_is_doing(desk):
    fort, cell = desk.fort, kit.at(desk.fort, 4, 3)
    for dwarf in desk.dwarves:
        fort.creatures.move(dwarf, cell)
    fort.creatures.spawn("goblin", "foe", kit.at(fort, 5, 3), errand="steal")
    before = desk.view.cell
    desk.app.mouse(Mouse("move", *desk.at_tile(4, 3), ""))
    assert all(fort.name_of(dwarf) in foot(desk) for dwarf in desk.dwarves)
    assert ", miner: idle" in foot(desk)
    desk.app.mouse(Mouse("move", *desk.at_tile(5, 3), ""))
    assert "Goblin thief: looking for loot" in foot(desk)
    assert desk.view.cell == before


def test_the_list_of_creatures_leaves_out_the_hidden_and_follows_one(desk):
    fort = desk.fort
    fort.creatures.spawn("slime", "foe", kit.at(fort, 0, 0, -5))
    foe = fort.creatures.spawn("goblin", "foe", kit.at(fort, 5, 5), errand="raid")
    desk.press("l")
    assert "8 in sight" in desk.text and "raiding" in desk.text and "Slime" not in desk.text
    desk.press("f")
    fort.creatures.move(foe, kit.at(fort, 9, 1))
    assert "Following the goblin" in desk.text and desk.view.cell == foe.cell
    desk.press("left")
    assert "Following" not in desk.text and desk.view.x == foe.x - 1


def test_a_building_is_green_only_where_it_can_be_built(desk):
    desk.view.pick_up(building_tool(desk.fort.raws, "carpenter"))
    assert outlooks(desk) == {Outlook.READY} and len(desk.view.preview()) == 9
    desk.press(">")
    assert outlooks(desk) == {Outlook.REFUSED} and "Not possible: it has not been dug out" in foot(desk)
    screen = desk.app.screen()
    assert screen.get(*desk.at_tile(1, 1))[1] >> 4 == 4
    orders.mark(desk.fort, "mine", orders.footprint(desk.fort, "carpenter", desk.view.cell))
    desk.press(".")
    assert outlooks(desk) == {Outlook.WAITS} and "must be dug" in foot(desk)
    desk.press("<")
    desk.view.pick_up(building_tool(desk.fort.raws, "bed"))
    assert "there is no bed to build it from" in foot(desk)


def test_digging_is_green_only_where_miners_can_get(desk):
    desk.press(">", "right", "d")
    assert outlooks(desk) == {Outlook.WAITS} and "nobody can get there" in foot(desk)
    desk.press("escape", "<", "left", "s")
    assert outlooks(desk) == {Outlook.READY}
    desk.press("enter", "enter", ">", "right", "d", "enter", "right", "right", "down")
    assert outlooks(desk) == {Outlook.READY} and len(desk.view.preview()) == 6


@pytest.mark.parametrize("key", "dsrc")
def test_nothing_is_marked_from_thin_air(desk, key):
    desk.press("<", key)
    assert outlooks(desk) == {Outlook.REFUSED} and "open space" in foot(desk)
    desk.press("enter", "enter")
    assert not desk.fort.jobs.marked


def test_a_mark_goes_if_its_rock_proves_to_be_air(desk):
    fort, cell = desk.fort, kit.at(desk.fort, 0, 0, -4)
    orders.mark(fort, "mine", [cell])
    fort.reshape(cell, OPEN)
    kit.run(fort, days=1)
    assert not fort.jobs.marked


def test_no_list_is_cut_at_80x25_and_looking_changes_nothing(desk):
    fort, world = desk.fort, desk.game.world
    kit.erect(fort, "depot", 4, 4)
    kit.conjure(fort, "goblet", "gold", 40)
    group = world.history.groups[fort.site.owner]
    trade.send_caravan(fort, group, world.history.sites_of(group)[0])
    kit.run(fort, days=3)
    for recipe in fort.raws.recipes:
        orders.order(fort, recipe, 5)
    before = state_hash(desk.game)
    for keys in (
        "b",
        "p",
        "o",
        "on",
        "j",
        "k",
        "m",
        "l",
        "/",
        "0",
        "h",
        "q",
        "e",
        ["t", "right", "a"],
        ["enter"],
    ):
        desk.press(*keys)
        top, text = desk.app.top, desk.text
        assert isinstance(top, ListView) and top.title in text and top.heading.rstrip() in text, keys
        assert max(len(text_of(line).rstrip()) for line in top.lines) <= top.body.width, keys
        desk.app.close_above(desk.view)
    assert state_hash(desk.game) == before


def test_the_end_of_a_line_that_is_too_long_is_shown_at_the_foot():
    class Long(FullList):
        def make_lines(self):
            return [[Piece("word " * 20 + "end")]]

    text = Desk(Long()).text
    assert "►" in text and text.count("word") == 20 and "word end" in text


def test_a_waiting_key_ends_the_ticks_and_is_answered_before_more_are_run(desk):
    world = desk.game.world
    desk.press(*"+++++ ")
    desk.app.advance(1)
    start = world.now
    desk.app.advance(2)
    assert world.now > start and "Top speed" in desk.text
    start, asked = world.now, []
    desk.app.key("left")
    assert desk.app.advance(3) == 3 and world.now == start
    desk.app.input_waits = lambda: asked.append(world.now) or True
    desk.app.advance(4)
    assert asked == [world.now]
