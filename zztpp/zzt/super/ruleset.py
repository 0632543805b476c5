"""The ruleset of Super ZZT 2.0."""

from __future__ import annotations

from functools import partial

from zztpp.formats.layout import SUPER_ZZT
from zztpp.tiles import Area
from zztpp.zzt.state.ruleset import Oval, Quirks, Ruleset
from zztpp.zzt.state.screen_layout import ScreenLayout, WindowLayout

from .display import RunOnScreen, SuperDisplay
from .elements.table import ELEMENTS
from .language import SUPER_DIALECT, SUPER_LANGUAGE, SuperHost
from .messages import LINE_ROOM, WORDING
from .movement import SuperMovement
from .session import SuperSession
from .state import RememberingInput, SuperState

SUPER = Ruleset(
    layout=SUPER_ZZT,
    elements=ELEMENTS,
    stat_limit=SUPER_ZZT.most_stats,
    shots_per_box=10,
    health_per_gem=10,
    oval=Oval(reach_x=9, reach_y=9, row_weight=1, size=64),
    quirks=Quirks(
        reversed_head_keeps_its_leader=False,
        player_can_inherit_a_head=False,
        followers_need_no_segment_tile=False,
        bullets_leave_their_target_undrawn=False,
        conveyors_redraw_what_they_leave=False,
        unpausing_forgets_the_floor=False,
        become_takes_the_floor_colour=False,
        replaced_scroll_is_still_removed=False,
    ),
    screen=ScreenLayout(
        40,
        25,
        viewport=Area(left=14, top=2, width=24, height=20),
        window=WindowLayout(left=1, top=2, bottom=24, inner_width=33, first_dot=8, longest_line=LINE_ROOM),
        wide=True,
        screen_type=RunOnScreen,
    ),
    wording=WORDING,
    message_lines=2,
    display=SuperDisplay(),
    movement=SuperMovement(),
    session=SuperSession(),
    language=SUPER_LANGUAGE,
    new_host=partial(SuperHost, dialect=SUPER_DIALECT),
    zeros_before_title=103,  # This is the rest of column -1, which lies on the unused ends of file names.
    new_input=RememberingInput,
    new_extra_state=SuperState,
)
