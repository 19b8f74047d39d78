"""A backup's log is merged with the device's own."""

from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.core.journal import LOG, LOG_LENGTH, Entry
from pyrules.events import Event
from tests.rules.coc.people import ANN
from tests.widgets.device import Device
from tests.widgets.sharing.carrying import backup, backup_of, open_file, record


def entry(number, day, title, **more):
    return Entry(number, f"2031-10-{day}T20:00:00", "", (Event(title),), **more)


def backup_with(*entries):
    return backup({f"log/{each.number:09}": record(LOG, each) for each in entries})


def titles(device):
    return [each.events[0].title for each in device.all(LOG).values()]


def restore(device, file):
    return open_file(device, file).tap("Bring these in")


def test_entries_fall_into_place_by_time_whatever_their_numbers(device):
    device.put(LOG, "000000001", entry(1, 12, "B"))
    device.put(LOG, "000000002", entry(2, 16, "E"))
    restore(device, backup_with(entry(1, 10, "A"), entry(2, 15, "D"), entry(3, 17, "F")))
    restore(device, backup_with(entry(1, 13, "C")))
    assert titles(device) == [*"ABCDEF", "Brought in", "Brought in"]
    assert len({each.number for each in device.all(LOG).values()}) == 8


def test_a_second_restore_adds_nothing_though_two_entries_are_alike(device):
    file = backup_with(entry(1, 10, "Rolled"), entry(2, 10, "Rolled"))
    restore(device, file)
    assert titles(device).count("Rolled") == 2
    for again in (file, backup_of(device)):
        assert "already here" in open_file(device, again).text


def test_only_this_devices_steps_can_be_undone_and_they_still_can(device):
    device.put(INVESTIGATORS, "ann", ANN)
    roster = device.open("coc-roster").tap("Delete")
    restore(device, backup_with(entry(1, 10, "Hurt", undoable=True)))
    undos = device.open("log").html.select("[data-action=undo]")
    assert [each["data-field-entry"] for each in undos] == ["2", "1"]
    roster.tap("Undo")
    assert device.all(INVESTIGATORS) == {"ann": ANN}
    assert [each.undone for each in device.all(LOG).values()] == [False, True, False, False]


def test_a_restored_undo_still_names_its_own_step(device):
    restore(device, backup_with(entry(7, 10, "Hurt", undone=True), entry(8, 10, "Back", undoes=7)))
    hurt, back, _ = device.all(LOG).values()
    assert (back.undoes, hurt.undone) == (hurt.number, True)


def test_a_merged_log_goes_on_to_a_third_device_in_order(device):
    device.put(LOG, "000000001", entry(1, 12, "B"))
    restore(device, backup_with(entry(1, 10, "A"), entry(2, 15, "C")))
    third = Device()
    restore(third, backup_of(device))
    assert titles(third)[:3] == [*"ABC"]


def test_a_full_log_is_restored_whole_undone_and_restored_again(device):
    file = backup_with(*(entry(number + 1, 10, "Rolled") for number in range(LOG_LENGTH)))
    restore(device, file).tap("Undo")
    assert titles(device) == ["Brought in", "Undone"]
    restore(device, file)
    assert titles(device).count("Rolled") == 5_000
