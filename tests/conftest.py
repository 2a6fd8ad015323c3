import os
from pathlib import Path

import pytest
from hypothesis import settings

# The tests and their servers share two cores. Set before anything imports NumPy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

pytest_plugins = ["tests.screens", "tests.hands", "tests.tabs", "tests.rooms", "tests.wheel"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

BESIDE_THE_CHECKOUT = Path(__file__).parents[2] / "shared" / "data"
PUBLIC_DATA = Path(os.environ.get("MOTTOMO_TEST_DATA", BESIDE_THE_CHECKOUT))


@pytest.fixture(scope="session")
def public_data():
    """A folder of public data sets, which are not ours to commit."""
    if not PUBLIC_DATA.is_dir():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("the public data sets are missing: see docs/data.md")
    return PUBLIC_DATA


@pytest.fixture(scope="session", autouse=True)
def empty_cache(tmp_path_factory):
    """No test sees the user's own downloads or rooms."""
    rooms = tmp_path_factory.mktemp("rooms") / "rooms.sqlite"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOTTOMO_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("MOTTOMO_DATABASE_URL", f"sqlite:///{rooms}")
        yield


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
