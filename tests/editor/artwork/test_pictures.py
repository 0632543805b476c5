"""A picture made into tiles."""

import io
from contextlib import suppress
from random import Random

import numpy as np
import pytest
from PIL import Image

from tests.editor.author import Author
from zztpp.editor.artwork.pictures import Canvas, Fit, Material, Options, things_of
from zztpp.editor.model.board_edits import put_things
from zztpp.editor.model.games import GAMES
from zztpp.formats import Stat, Tile
from zztpp.formats.board import packed_size
from zztpp.storage.editor.pictures import read_picture
from zztpp.storage.files import FileProblem
from zztpp.ui.toolkit.font_palette import EGA, standard_looks
from zztpp.ui.toolkit.square_tiles import layers
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.render_board import render_board

RED, BLUE = Tile(Kind.SOLID, 4), Tile(Kind.SOLID, 1)


def flag(folder, size=(480, 350), right="#0000aa"):
    picture = Image.new("RGBA", size, right)
    picture.paste("#aa0000", (0, 0, size[0] // 2, size[1]))
    picture.save(folder / "flag.png")


def test_a_picture_is_shown_adjusted_kept_and_undone(author, tmp_path):
    flag(tmp_path)
    before = author.board.copy()
    author.keys("alt+i enter")
    assert author.board == before and author.app.screen().get(10, 10) == (219, 4)
    assert author.keys("- - - - -").app.screen().get(10, 10) != (219, 4)
    assert author.keys("escape").board == before
    author.keys("alt+i enter enter")
    assert (author.board[1, 1], author.board[60, 25], author.board.stats) == (RED, BLUE, before.stats)
    assert author.keys("ctrl+z").board == before


def test_it_can_be_a_new_board(author, tmp_path):
    flag(tmp_path, (100, 100))
    first, *_, second = author.keys("alt+i enter n").saved().boards
    assert first[20, 5] == second[1, 1] == Tile()
    assert (second.title, second[20, 1], second[40, 25]) == ("flag", RED, BLUE)


def test_a_super_zzt_board_has_wide_cells_and_can_be_seen_whole(tmp_path):
    flag(tmp_path, (100, 100))
    author = Author(tmp_path / "NEW.SZT")
    author.app.canvas = layers.Canvas((8, 14))
    author.keys("alt+i enter w").app.screen()
    assert author.app.layers[0].cells.get(13, 79) == (219, 4)
    board = author.keys("space enter").board
    assert [board[x, 80] for x in (13, 14, 83, 84)] == [Tile(), RED, BLUE, Tile()]


def test_it_fills_a_selection_and_its_transparent_parts_change_nothing(author, tmp_path):
    flag(tmp_path, right="#00000000")
    author.at(8, 5).keys("space").at(5, 5).keys("shift+right " * 3 + "alt+i enter f f enter")
    assert [author.board[x, 5] for x in range(4, 9)] == [Tile(), RED, RED, Tile(), Tile(Kind.SOLID, 14)]


def test_it_is_made_in_the_worlds_font_and_palette(tmp_path):
    flag(tmp_path)
    font = bytearray(standard_looks().font)
    font[219 * 14 : 220 * 14], font[178 * 14 : 179 * 14] = b"\x55" * 14, b"\xff" * 14
    (tmp_path / "NEW.CHR").write_bytes(font)
    (tmp_path / "NEW.PAL").write_bytes(bytes(27) + EGA[12:15] + bytes(18))
    assert Author(tmp_path / "NEW.ZZT").keys("alt+i enter enter").board[1, 1] == Tile(Kind.NORMAL, 9)


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.name)
def test_a_picture_of_walls_and_text_comes_back_in_the_same_colours(game):
    random, looks, board = Random(1), standard_looks(), game.layout.board_record.blank()
    for spot in ((x, y) for x in range(1, 21) for y in range(1, 5)):
        wall = Tile(random.choice([Kind.SOLID, Kind.NORMAL, Kind.BREAKABLE]), random.randrange(128))
        board[spot] = random.choice([wall, Tile(game.first_text + 3, random.choice(b"ZzT\xdc\xdd\3"))])
    pixels = looks.picture(render_board(board))[:56, :160]
    canvas, options = Canvas(game, looks.font, EGA, 20, 4, False), Options(material=Material.LETTERS)
    for (x, y), thing in things_of(Image.fromarray(pixels).convert("RGBA"), canvas, options, 0, 9999).items():
        board[x + 1, y + 1] = thing.tile
    # A shade may come back with its two colours swapped, so only each half of a cell has to agree.
    both = np.array([pixels, looks.picture(render_board(board))[:56, :160]])
    before, after = both.reshape(2, 4, 14, 40, 4, 3).sum(axis=(2, 4))
    assert np.array_equal(before, after)


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.name)
def test_noise_keeps_within_the_stats_and_bytes_that_are_spare(game):
    noise = np.random.default_rng(1).integers(0, 2, (2 * game.height, game.width, 3), np.uint8) * 255
    canvas = Canvas(game, standard_looks().font, EGA, game.width, game.height, False)
    board = game.layout.board_record.blank()
    board.stats = [Stat(1, 1)]
    empty_size, options = packed_size(board), Options(Fit.STRETCHED, objects=True)
    things = things_of(Image.fromarray(noise).convert("RGBA"), canvas, options, 30, 4000)
    put_things(board, {(x + 1, y + 1): thing for (x, y), thing in things.items()})
    assert 25 < len(board.stats) <= 31 and 3000 < packed_size(board) - empty_size <= 4000


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (1, 3000)])
def test_any_shape_fits_in_every_way(author, tmp_path, size):
    Image.new("I;16", size, 0xAAAA).save(tmp_path / "grey.png")
    assert author.keys("alt+i enter f f enter").board[2, 2] == Tile(Kind.SOLID, 7)


def test_a_file_that_is_no_picture_gets_one_line(author, tmp_path):
    (tmp_path / "a.png").write_text("Text")
    assert "not a PNG" in " ".join(author.keys("alt+i enter").text.split()) and not author.editor.mode


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "PCX", "WEBP"])
def test_a_mutated_picture_opens_or_is_refused(tmp_path, kind):
    random, stream, file = Random(1), io.BytesIO(), tmp_path / "a"
    Image.radial_gradient("L").resize((20, 20)).convert("RGB").save(stream, kind)
    for changes in range(12):
        data = bytearray(stream.getvalue())
        for _ in range(changes):
            data[random.randrange(len(data))] = random.randrange(256)
        file.write_bytes(data)
        with suppress(*[FileProblem] * bool(changes)):
            assert read_picture(file).mode == "RGBA"
