import signal

import pytest

from zztpp.interruption import ENDING_SIGNALS

# A run in the background or under nohup inherits these as ignored, and would pass that on to the programs
# that the tests start and then signal.
for number in ENDING_SIGNALS:
    if signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, signal.default_int_handler)


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test touches the real data folder of whoever runs it."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setattr("zztpp.storage.folders.user_data_path", lambda *_, **__: folder)
    return folder
