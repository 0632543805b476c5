from zztpp.tiles import Area, CellScreen, Grid, Viewport
from zztpp.tiles.viewport import OFF_PLAYFIELD, OUT_OF_VIEW


def small_viewport():
    """Three by two cells, at column 2 and row 1 of the screen, show a playfield of ten by eight."""
    return Viewport(CellScreen(6, 4), Area(2, 1, 3, 2), Grid(12, 10), Area(1, 1, 10, 8))


def shown(viewport):
    return {divmod(cell, 10): at for cell, at in enumerate(viewport.places) if at >= 0}


def test_only_the_tiles_in_view_have_a_place_on_the_screen():
    viewport = small_viewport()
    viewport.look_at(5, 7)
    assert shown(viewport) == {(5, 7): 8, (6, 7): 9, (7, 7): 10, (5, 8): 14, (6, 8): 15, (7, 8): 16}
    assert viewport.cells[1][1] == Grid(12, 10).cell(1, 1)
    assert [viewport.places[viewport.cells[1][y]] for y in (0, 1)] == [OFF_PLAYFIELD, OUT_OF_VIEW]
    assert viewport.screen_place(7, 8) == (4, 2)


def test_the_view_may_hang_over_the_playfield_but_centring_keeps_it_inside():
    viewport = small_viewport()
    viewport.look_at(10, 0)
    assert shown(viewport) == {(10, 1): 14}
    corners = []
    for place in ((1, 1), (6, 5), (10, 8)):
        viewport.centre_on(*place)
        corners.append(viewport.view[:2])
    assert corners == [(1, 1), (5, 4), (8, 7)]


def test_scrolling_shifts_the_cells_and_names_the_tiles_to_redraw():
    viewport = small_viewport()
    viewport.screen.write(0, 1, "--abc-", 7)
    viewport.screen.write(0, 2, "--def-", 7)
    assert viewport.scroll(1, 0) == [(4, 1), (4, 2)]
    assert viewport.screen.text().split("\n")[1:3] == ["--bcc-", "--eff-"]
    assert viewport.scroll(0, -1) == [(2, 0), (3, 0), (4, 0)]
    assert viewport.screen.text().split("\n")[1:3] == ["--bcc-", "--bcc-"]
