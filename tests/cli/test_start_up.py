"""What the commands leave unloaded, so that they start soon."""

import subprocess
import sys

from zztpp.storage.sources import OUR_WORLD


def test_info_loads_no_screen_and_no_rules():
    code = "import sys; from zztpp.cli import main; main(); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code, "info", OUR_WORLD], capture_output=True, text=True)
    loaded = set(done.stderr.split())
    assert "zztpp.cli.info" in loaded
    assert not loaded & {"zztpp.ui", "zztpp.zzt.game", "zztpp.editor", "pygame", "numba"}
