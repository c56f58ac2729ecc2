import os
from pathlib import Path

import pytest

from desktop import Desktop


@pytest.fixture(scope="session")
def executable():
    default = Path(__file__).resolve().parents[2] / "build" / "sky-arcade"
    return Path(os.environ.get("SKY_ARCADE", default)).resolve(strict=True)


@pytest.fixture
def desktop():
    with Desktop() as started:
        yield started
