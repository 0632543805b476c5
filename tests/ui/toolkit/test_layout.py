"""Views lay themselves out in the rectangle that they are given."""

from tests.desk import Desk
from zztpp.ui.toolkit.dialogs import Menu, message
from zztpp.ui.toolkit.forms import Form, number_row
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.list_view import ListView, Piece
from zztpp.ui.toolkit.panes import Panes
from zztpp.ui.toolkit.sidebar import SidebarView
from zztpp.ui.toolkit.styles import FullStyle


class Numbers(ListView):
    fills_window = True

    def __init__(self, title):
        super().__init__()
        self.title, self.picked = title, []

    def make_lines(self):
        return [[Piece(f"{self.title} {n:02}", action=lambda n=n: self.picked.append(n))] for n in range(99)]


class Lamp(SidebarView):
    fills_window, caption = True, "Lamp"
    keymap = Keymap()
    keymap.add("l", lambda lamp: "Put out" if lamp.burns else "Light", lambda lamp: lamp.flip())
    burns = False

    def flip(self):
        self.burns = not self.burns

    def draw_picture(self, screen):
        screen.fill(range(500), range(500), 0x0E, "*" if self.burns else ".")


def test_a_rectangle_is_divided_with_no_gap_or_overlap():
    whole = Rect(2, 1, 31, 10)
    assert whole.split_right(11) == (Rect(2, 1, 20, 10), Rect(22, 1, 11, 10))
    assert whole.split_bottom(99) == (Rect(2, 1, 31, 0), whole)
    assert [column for part in whole.split_evenly(3) for column in part.columns] == list(whole.columns)


def test_a_larger_window_shows_more_of_a_list():
    desk = Desk(Numbers("row"))
    assert desk.text.count("row ") == 1 + 24
    desk.app.room = 120, 50
    assert desk.text.count("row ") == 1 + 49


def test_a_dialog_grows_with_the_view_under_it():
    desk = Desk(Lamp())
    desk.app.push(Menu("Long", [f"item {n:02} " + "x" * 50 for n in range(60)], start=30))
    assert desk.text.count("item") == 15 and "x" * 50 not in desk.text
    desk.app.room = 160, 50
    assert desk.text.count("item") == 40 and "x" * 50 in desk.text


def test_a_short_menu_stays_small_in_a_large_window():
    desk = Desk(Lamp())
    desk.app.room = 160, 50
    desk.app.push(Menu("Short", ["one", "two"]))
    assert desk.find("╞╧")[1] - desk.find("╞╤")[1] == 18


def test_views_sit_side_by_side_and_each_keeps_to_its_own_rectangle():
    numbers, lamp = Numbers("left"), Lamp()
    desk = Desk(Panes(lamp, numbers))
    desk.app.room = 100, 30
    assert desk.text.split("\n")[3] == "." * 30 + " " * 20 + "  left 02".ljust(50)
    desk.click("Light")
    desk.click("left 07")
    desk.press("down", "enter", "l")
    assert (lamp.burns, numbers.picked) == (True, [7, 8])
    desk.press("escape")
    assert not desk.app.running


def test_a_pane_is_shown_only_while_there_is_room_for_it():
    class Bench(Panes):
        def arrange(self, area):
            return area.split_right(40) if area.width >= 120 else (area, None)

    desk = Desk(Bench(Lamp(), Numbers("extra")))
    assert "extra" not in desk.text
    desk.app.room = 120, 30
    desk.click("extra 03")
    desk.app.room = 80, 25
    desk.press("l")
    assert "Put out" in desk.text and "extra" not in desk.text


def test_a_form_works_in_a_pane_and_opens_its_prompt_over_the_whole_screen():
    values = [5]
    form = Form("Settings", lambda: [number_row("Count", values[-1], values.append, range(10))])
    desk = Desk(Panes(Lamp(), form))
    desk.app.room = 100, 25
    desk.click("Count")
    assert not form.on_top
    desk.type("7\n")
    assert values == [5, 7] and form.on_top


def test_a_question_is_answered_by_a_click_wherever_it_stands():
    desk = Desk(Lamp())
    desk.app.room = 150, 45
    desk.app.push(message("Well?"))
    desk.click("OK")
    assert "Well?" not in desk.text


def test_columns_that_do_not_fit_scroll_past_the_fixed_ones():
    class Grid(Numbers):
        style, fixed_width = FullStyle(), 10
        heading = "Name".ljust(10) + "".join(f"h{n:02} " for n in range(40))

        def make_lines(self):
            cells = (Piece(f"c{n:02} ", action=lambda n=n: self.picked.append(n)) for n in range(40))
            return [[Piece("Urist".ljust(10)), *cells]]

    grid = Grid("Grid")
    desk = Desk(grid)
    assert "c39" not in desk.text and "►" in desk.text
    desk.press(*["right"] * 39)
    assert desk.find("c39")[0] == desk.find("h39")[0] and "Urist" in desk.text and "c00" not in desk.text
    desk.click("c30")
    assert grid.picked == [30]
