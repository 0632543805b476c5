"""The ruleset of ZZT 3.2."""

from __future__ import annotations

from functools import partial

from zztpp.formats.layout import ZZT
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles import Area
from zztpp.zzt.display.text_window import STANDARD_WINDOW
from zztpp.zzt.programs.host import BoardHost
from zztpp.zzt.state.ruleset import Oval, Quirks, Ruleset
from zztpp.zzt.state.screen_layout import ScreenLayout

from .display import ClassicDisplay
from .elements import ELEMENTS
from .language import CLASSIC_DIALECT, CLASSIC_LANGUAGE
from .messages import WORDING
from .movement import ClassicMovement
from .session import ClassicSession

CLASSIC = Ruleset(
    layout=ZZT,
    elements=ELEMENTS,
    stat_limit=ZZT.most_stats,
    shots_per_box=5,
    health_per_gem=1,
    oval=Oval(reach_x=9, reach_y=6, row_weight=2, size=50),
    quirks=Quirks(
        reversed_head_keeps_its_leader=True,
        player_can_inherit_a_head=True,
        followers_need_no_segment_tile=True,
        bullets_leave_their_target_undrawn=True,
        conveyors_redraw_what_they_leave=True,
        unpausing_forgets_the_floor=True,
        become_takes_the_floor_colour=True,
        replaced_scroll_is_still_removed=True,
    ),
    screen=ScreenLayout(80, 25, viewport=Area(0, 0, WIDTH, HEIGHT), window=STANDARD_WINDOW),
    wording=WORDING,
    message_lines=1,
    display=ClassicDisplay(),
    movement=ClassicMovement(),
    session=ClassicSession(),
    language=CLASSIC_LANGUAGE,
    new_host=partial(BoardHost, dialect=CLASSIC_DIALECT),
)
