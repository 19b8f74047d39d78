"""Work out from its shape what a file is, and hand it to the right reader."""

from typing import Any

from pyrules import plain
from pyrules.coc.sheet.character import Character
from pyrules.errors import RulesError
from pyrules.importers import dholes, foundry
from pyrules.importers.documents import at, documents, listing, mapping
from pyrules.importers.found import Found, Imported, check_count
from pyrules.importers.foundry_items import payload
from pyrules.importers.statblock.blocks import read_blocks
from pyrules.importers.text import decode

MAX_ITEMS = 20_000

# Where each format lists what has to be read one by one.
_LISTS = (("items",), ("Investigator", "Skills", "Skill"), ("Investigator", "Weapons", "weapon"))


def read_any(data: bytes) -> Imported:
    return read_text(*decode(data))


def read_text(text: str, remarks: tuple[str, ...] = ()) -> Imported:
    values, around = documents(text)
    if not values:
        return Imported(tuple(read_blocks(text)), remarks)
    check_count(len(values))
    if sum(len(listing(at(value, *path))) for value in values for path in _LISTS) > MAX_ITEMS:
        raise RulesError(
            f"That holds over {MAX_ITEMS:,} skills, weapons and items. Bring in fewer at a time."
        )
    found: list[Found] = []
    refusals = []
    for value in values:
        try:
            found += _characters(value)
        except RulesError as refusal:
            refusals.append(str(refusal))
    if not found:
        raise RulesError(refusals[0])
    if around:
        refusals.append(f"The text around the data was left out: “{around:.200}”.")
    return Imported(tuple(found), (*remarks, *refusals))


def _characters(document: Any) -> list[Found]:
    if at(document, "Investigator") is not None:
        return [dholes.read(at(document, "Investigator"))]
    if at(document, "type") and payload(document) is not None:
        return [foundry.read(document)]
    if at(document, "lantern"):
        return _own(document)
    raise RulesError(
        "This is JSON, but not a character from The Dhole's House, Foundry or this handbook."
    )


def _own(backup: Any) -> list[Found]:
    records = [
        record
        for key, record in mapping(at(backup, "records")).items()
        if key.startswith(("coc-investigator/", "coc-npc/"))
    ]
    if not records:
        raise RulesError("This backup holds no Call of Cthulhu character.")
    if any(at(each, "format") != 1 for each in (backup, *records)):
        raise RulesError("This backup was saved by another version of the handbook.")
    return [Found(plain.load(Character, at(record, "data"))) for record in records]
