import pytest

from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.table.pictures import PORTRAITS
from tests.rules.coc.people import ANN
from tests.widgets.campaigns.phone import FACE, Phone


@pytest.fixture
def phone():
    """One campaign, with Ann in it."""
    phone = Phone()
    phone.put(INVESTIGATORS, "ann", ANN)
    phone.put(PORTRAITS, "ann", FACE)
    return phone


@pytest.fixture
def sunday(phone):
    """The id of a second campaign, which is empty. The first is called Friday, and is open."""
    id = phone.make("Sunday", current="Friday")
    phone.switch("first")
    return id
