"""Carrying things between two `Device`s, as the shell would."""

import base64
import json
from pathlib import Path

SAVED = sorted((Path(__file__).parents[2] / "saved").glob("*.json"))
OF_SEVERAL = Path(__file__).parents[2] / "saved" / "campaigns" / "backup-format-2.json"
SITE = "https://example.org/lantern/"
LOCAL = ("scratch/", "undo/", "journal/")


def paste(device, text):
    return device.open("importer").tap("Read it", text=text)


def open_file(device, data):
    data = data if isinstance(data, bytes) else data.encode()
    return device.open("importer").act("read_file", {"data": [base64.b64encode(data).decode()]})


def backup(records, **more):
    return json.dumps({"lantern": "backup", "format": 1, "records": records} | more)


def record(kind, value):
    return json.loads(kind.encode(value))


def sharing(device, key):
    page = device.open("share")
    page.act("browse", {"game": [key.removeprefix("options/").partition("-")[0]]})
    assert page.html.select(f"[data-field-key='{key}']"), f"{key} is not offered."
    return page.act("choose", {"key": [key]})


def link_of(screen):
    return SITE + screen.html.select_one("[data-shell=copy][data-link]")["data-link"]


def file_of(screen):
    return screen.html.select_one("[data-file]")["data-file"]


def held(device):
    """The records that a reader would miss."""
    local = (*LOCAL, "log/")
    return {key: text for key, text in device.records.items() if not key.startswith(local)}


def backup_of(device):
    """As the shell writes one."""
    kept = (each for each in sorted(device.records.items()) if not each[0].startswith(LOCAL))
    records = ",\n".join(f"{json.dumps(key)}: {text}" for key, text in kept)
    return f'{{"lantern": "backup", "format": 1, "records": {{\n{records}\n}}}}\n'
