"""The preview of a year's backup, against reading and checking its records once."""

import base64

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.journal import LOG_LENGTH
from lantern.widgets.core.site import Site
from lantern.widgets.sharing import backups, bundles
from tests.bench.common import medians, timed
from tests.bench.playing import saved
from tests.widgets.device import Device
from tests.widgets.sharing.carrying import backup_of


def measure(folder, rounds):
    played = Device()
    played.records = saved(20, 50)
    log = [text for key, text in played.records.items() if key.startswith("log/")]
    played.records |= {f"log/{n + 1:09}": log[n % len(log)] for n in range(LOG_LENGTH)}
    text = backup_of(played)
    form = {"data": [base64.b64encode(text.encode()).decode()]}

    def preview():
        seconds, reply = timed(lambda: Device().send("importer", {}, "read_file", form))
        assert f"{LOG_LENGTH:,} entries" in reply["html"]
        return seconds

    def parse():
        return timed(lambda: bundles.from_file(backups.parse(text), Site(tuple(GAMES))))[0]

    ours, once = medians(rounds, preview, parse)
    yield (
        f"Preview of a backup with {LOG_LENGTH:,} log entries, every trip included",
        f"{ours * 1e3:.0f} ms",
        f"one parse and check {once * 1e3:.0f} ms",
        f"{ours / once:.2f} ×",
        "at most 3 ×",
    )
