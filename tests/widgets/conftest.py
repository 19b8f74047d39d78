import pytest

from tests.widgets.device import Device


@pytest.fixture
def device():
    return Device()
