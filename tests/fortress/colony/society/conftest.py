import pytest

from tests.fortress.colony.society.scenes import strangers


@pytest.fixture
def game():
    return strangers()


@pytest.fixture
def fort(game):
    return game.game
