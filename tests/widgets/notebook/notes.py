"""Working the Notebook on a `Device`, as the shell would."""

import base64

from lantern.widgets.notebook import places
from lantern.widgets.notebook.records import NOTES, TEXTS

DOT = "data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs="
BATCH = 100


def at(device, place="", **options):
    return device.open("notebook", at=place, **options)


def bring(device, files, to_front=False):
    """Pages are text or bytes, and pictures data addresses. Gives the screen that follows."""
    paths = list(files)
    data = [each if isinstance(each, bytes) else each.encode() for each in files.values()]
    door = at(device, places.DOOR)
    sizes = [str(len(each)) for each in data]
    door.act("opening.begin", {"path": paths, "size": sizes, "to_front": [str(to_front)]})
    wanted = door.html.p
    for kind, encode in (("pages", base64.b64encode), ("pictures", bytes)):
        numbers = [int(each) for each in wanted[f"data-{kind}"].split()]
        for start in range(0, len(numbers), BATCH):
            batch = numbers[start : start + BATCH]
            form = {
                "path": [paths[n] for n in batch],
                "data": [encode(data[n]).decode() for n in batch],
            }
            door.act(f"opening.{kind}", form)
    return at(device, door.act("opening.finish", {}).reply["fragment"])


def live(device):
    """Ids, by path."""
    return {note.path: id for id, note in device.all(NOTES).items() if not note.deleted}


def page(device, path):
    return at(device, places.page(live(device)[path]))


def text(device, path):
    return device.get(TEXTS, live(device)[path]).text


def follow(screen, label):
    link = next(each for each in screen.html.select("a") if each.get_text().startswith(label))
    return at(screen.device, link["href"].partition("#")[2])


def edit(device, path, **fields):
    return page(device, path).tap("Edit").tap("Save", **fields)


def kept(device):
    return {key: value for key, value in device.records.items() if key.startswith("note")}


def vault(pages, words=300):
    """Pages that each link to five others."""
    prose = "The tide comes over the sands faster than a horse. " * (words // 10)
    return {
        f"Vault/Part {n % 10}/Note {n}.md": f"---\ntags: [place]\n---\n# Note {n}\n\n{prose}\n\n"
        + " ".join(f"[[Note {(n + step) % pages}]]" for step in range(1, 6))
        for n in range(pages)
    }
