"""How quickly an adventure answers, in a real window: a turn, and entering a site. Needs Linux and Xvfb.

A turn is timed from its key to the frame that shows it, and should take under 16 ms. Entering a site should
take under a second. The ruin is that of the 200 dwarves of `fortress bench`, with its besiegers inside. The
times are the processor's, so that a busy machine does not count.

Usage: python -m benchmarks.adventure [WIDTHxHEIGHT]
"""

import os
import statistics
import sys
import time

import pygame

from tests.real_window import x_server
from zztpp.fortress.adventure.places import is_town, plot_of
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.history.records import Site
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.tools.bench import BESIEGERS, HALL_LEVEL, HALL_RADIUS, hard_fortress
from zztpp.fortress.worldgen.creation import create_world
from zztpp.ui.backends.desktop.loop import Desktop
from zztpp.ui.fortress.adventure.view import AdventureView

SIDE, DEPTH, TURNS = 192, 32, 120
STROLL = ["left"] * 4 + ["up"] * 2 + ["right"] * 4 + ["down"] * 2


def ruined_world() -> tuple[Campaign, Site]:
    fort = hard_fortress(read_raws(), SIDE, DEPTH)
    assert fort.site
    score = Score("fortress", fort.site.name, fort.site.id, fort.world.now, fort.plot.square)
    campaign = Campaign(fort.world, Legacy(scores=[score]), fort)
    x, y, z = fort.ground.place_of(fort.entrance)
    for _ in range(BESIEGERS):
        across, down = (fort.dice.between(-HALL_RADIUS, HALL_RADIUS) for _ in range(2))
        arm(
            fort,
            fort.creatures.spawn("goblin", "foe", fort.ground.cell(x + across, y + down, z + HALL_LEVEL)),
        )
    campaign.end_game()
    return campaign, fort.site


def time_entering(adventure: Adventure, site: Site, what: str) -> None:
    adventure.leave()
    began = time.process_time()
    adventure.enter(plot_of(adventure.legacy, site))
    print(f"entering {what}: {time.process_time() - began:.2f} s")


def time_turns(adventure: Adventure, size: tuple[int, int], what: str) -> None:
    """The adventurer strolls, and fights whoever comes. Its hide keeps it alive to the end."""
    view = AdventureView(adventure, None)
    desktop, seconds = Desktop(view), []
    desktop.display.window.size = size
    for _ in range(5):
        desktop.wait(desktop.frame())
    for number in range(TURNS):
        adventure.hero.stunned = adventure.hero.pain = 0
        began = time.process_time()
        desktop.app.key(STROLL[number % len(STROLL)])
        desktop.frame()
        if view.on_top:
            seconds.append(time.process_time() - began)
        else:  # It has walked into someone, and the screen of a conversation is no turn.
            desktop.app.close_above(view)
            desktop.frame()
    median, high = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    crowd = f"{len(adventure.here.creatures)} creatures and {len(adventure.here.items):,} items"
    print(f"a turn in {what}, with {crowd}: median {median * 1000:.1f} ms, 95% {high * 1000:.1f} ms")
    pygame.quit()


def main() -> None:
    size = (sys.argv[1:] or ["1280x700"])[0]
    width, height = map(int, size.split("x"))
    with x_server(size) as display:
        os.environ["DISPLAY"] = display
        adventure = Campaign(create_world(read_raws(), seed=1, size=33, years=60)).set_out("dwarf")
        towns = [site for site in adventure.world.history.sites if is_town(adventure.world, site)]
        time_entering(adventure, max(towns, key=lambda town: town.population), "the largest town")
        time_turns(adventure, (width, height), "the town")
        campaign, ruin = ruined_world()
        adventure = campaign.set_out("dwarf")
        campaign.world.raws.creatures[adventure.hero.species].hide = 1000
        time_entering(adventure, ruin, f"a ruin of {SIDE}x{SIDE}x{DEPTH}")
        time_turns(adventure, (width, height), "the open, over the ruin")
        place = adventure.here
        hall = place.entrance + HALL_LEVEL * place.ground.up
        place.creatures.move(adventure.hero, place.creatures.free_cell_near(hall))
        time_turns(adventure, (width, height), "a fight in the ruin's hall")


if __name__ == "__main__":
    main()
