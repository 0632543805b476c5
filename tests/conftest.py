import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test touches the real data folder of whoever runs it."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setattr("zztpp.storage.folders.user_data_path", lambda *_, **__: folder)
    return folder
