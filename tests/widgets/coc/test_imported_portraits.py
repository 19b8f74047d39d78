import json

from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.table.pictures import PORTRAITS, Picture
from tests.rules.importers.examples import dholes
from tests.widgets.sharing.carrying import paste


def test_an_embedded_portrait_is_kept_under_its_character_and_goes_with_undo(device):
    source = dholes(PersonalDetails={"Name": "Zoë", "Portrait": "/9j/4AAQ"})
    box = paste(device, json.dumps(source)).tap("Add", name="Zoë Brandt")
    (id,) = device.all(INVESTIGATORS)
    assert device.all(PORTRAITS) == {id: Picture("data:image/jpeg;base64,/9j/4AAQ")}
    box.tap("Undo")
    assert device.all(PORTRAITS) == {}
