import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def long_runs(tmp_path_factory):
    """The folder of the long runs, which all the workers of pytest-xdist share. ZZTPP_RUNS names another."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = Path(os.environ.get("ZZTPP_RUNS") or shared / "long-runs")
    folder.mkdir(parents=True, exist_ok=True)
    return folder
