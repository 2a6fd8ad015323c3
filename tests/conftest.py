from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

PUBLIC_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def public_data():
    """A folder of public data sets, which are not ours to commit."""
    if not PUBLIC_DATA.is_dir():
        pytest.skip("the public data sets are not beside this checkout")
    return PUBLIC_DATA


@pytest.fixture(scope="session", autouse=True)
def empty_cache(tmp_path_factory):
    """No test sees the user's own downloads."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOTTOMO_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
