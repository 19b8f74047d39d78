"""The skills, weapons and other items of a Foundry actor."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.skill_names import known, skill_name
from pyrules.coc.sheet.skills import MYTHOS, OWN_LANGUAGE
from pyrules.importers import spells, weapons
from pyrules.importers.documents import at, flag, line, mapping, words
from pyrules.importers.sheet import MAX_LINE, Sheet, whole
from pyrules.importers.text import without_tags
from pyrules.names import squeezed

_FORMULA = re.compile(r"(?:([0-9]{1,2})(?:/([1-9]))?\*?)?@([a-z]{3})(?:/([1-9])|\*([0-9]{1,2}))?")
_LABELS = {"armor": "Armour", "book": "Book", "status": "Phobia or mania"}
_REFERENCE = re.compile(r"@\w{1,20}\[[^\[\]]{0,300}+\]\{([^{}]{0,200}+)\}")
# Each cost of a spell, under its present name and its old one.
_COSTS = {"mp": ("magicPoints", "mp"), "sanity": ("sanity", "san"), "pow": ("power", "pow")}


def payload(document: Any) -> Any:
    system = at(document, "system")
    return at(document, "data") if system is None else system


def prose(value: Any, *path: str) -> str:
    """The HTML at `path` as plain text. A link to another document leaves its words."""
    return _REFERENCE.sub(r"\1", without_tags(words(value, *path)))


def _description(item: Any) -> str:
    held = at(payload(item), "description")
    pieces = [prose(held, key) for key in ("value", "special", "notes")]
    return "\n".join(filter(None, pieces)) if isinstance(held, dict) else prose(held)


def read_items(sheet: Sheet, items: list[Any]) -> None:
    kinds = [(line(item, "type").lower(), item) for item in items]
    links = _skills(sheet, [item for kind, item in kinds if kind == "skill"])
    gear, secrets = [], [sheet.details["secret_notes"]]
    for kind, item in kinds:
        name, system, about = line(item, "name"), payload(item), _description(item)
        if secret := prose(system, "description", "keeper"):
            secrets.append(f"{name}: {secret}")
        if kind == "spell" and name:
            _spell(sheet, name, system, about)
        elif kind == "weapon":
            is_brief = len(about) <= MAX_LINE // 2 and "\n" not in about
            _weapon(sheet, name or "Weapon", system, links, about if is_brief else "")
            sheet.note(name, "" if is_brief else about)
        elif kind == "item":
            count = whole(line(system, "quantity")) or 1
            gear.append(f"{name} ×{count}" if count > 1 else name)
            sheet.note(name, about)
        elif kind == "occupation" and sheet.details["occupation"] in ("", name):
            sheet.details["occupation"] = name
            sheet.note(name, about)
        elif kind != "skill":
            label = _LABELS.get(kind, kind.capitalize() or "Item")
            sheet.note(label, ". ".join(filter(None, (name, about))))
        elif not _cocid(item) and not about.startswith("See the Call of Cthulhu"):
            sheet.note(name, about)  # A stock skill's description is only the rules again.
    sheet.details["gear"] = "\n".join(gear)
    sheet.details["secret_notes"] = "\n".join(filter(None, secrets))


def _cocid(item: Any) -> str:
    return line(item, "flags", "CoC7", "cocidFlag", "id")


def _spell(sheet: Sheet, name: str, system: Any, about: str) -> None:
    costs = {
        pool: line(system, "costs", new) or line(system, "cost", old)
        for pool, (new, old) in _COSTS.items()
    }
    time = line(system, "castingTime")
    others = {
        "Casting time": time,
        "HP": line(system, "costs", "hitPoints") or line(system, "cost", "hp"),
        "Other costs": line(system, "costs", "others"),
    }
    notes = [f"{label}: {text}" for label, text in others.items() if text not in ("", "0")]
    sheet.spell(spells.spell(name, costs, time, "\n".join([*notes, about]).strip()))


def _skills(sheet: Sheet, items: list[Any]) -> dict[str, str]:
    """Gives each skill under every id and name by which a weapon may refer to it."""
    links, marks, occupational = {}, [], []
    for item in items:
        system, cocid = payload(item), _cocid(item)
        name = known(cocid.removeprefix("i.skill.")) or _skill_name(item)
        if flag(system, "properties", "own") and OWN_LANGUAGE not in sheet.skills:
            name = OWN_LANGUAGE
        if not name:
            continue
        if name == OWN_LANGUAGE and not known(line(item, "name")):
            sheet.note("Own language", line(system, "skillName") or line(item, "name"))
        for alias in (line(item, "_id"), line(item, "name"), line(system, "skillName"), cocid):
            links[squeezed(alias)] = name
        total = _total(system, sheet)
        if total is None:
            sheet.warnings.append(f"{name} depends on something that is not filled in yet.")
            continue
        sheet.skill(name, total)
        marks += [name] if flag(system, "flags", "developement") else []
        occupational += [name] if flag(system, "flags", "occupation") else []
    sheet.details["marks"] = tuple(dict.fromkeys(marks))
    sheet.details["occupation_skills"] = tuple(dict.fromkeys(occupational))
    if len(items) > 9 and not {"Dodge", MYTHOS} & set(links.values()):
        sheet.warnings.append("No skill is called Dodge or Cthulhu Mythos. Rename those that are.")
    links.pop("", None)
    return links


def _skill_name(item: Any) -> str:
    """Empty for a slot that was never filled in. `specialization` is the group, despite its name."""
    system, name = payload(item), line(item, "name")
    group, speciality = line(system, "specialization"), line(system, "skillName") or name
    if speciality.lower() == "any" or name.lower().endswith("(any)"):
        return ""
    return skill_name(group, speciality) if group and "(" not in speciality else skill_name(name)


def _total(system: Any, sheet: Sheet) -> int | None:
    adjustments = {
        key: whole(line(each)) for key, each in mapping(at(system, "adjustments")).items()
    }
    added = sum(filter(None, adjustments.values()))
    if "base" in adjustments:
        return added
    stated = whole(line(system, "value"))
    if sheet.details["role"] != "investigator" and stated is not None and stated >= 0:
        return stated
    if "value" not in mapping(system) and added:
        return added
    base = evaluate(line(system, "base") or "0", sheet.numbers)
    return None if base is None else base + added


def evaluate(formula: str, scores: Mapping[str, int]) -> int | None:
    """
    >>> [evaluate(each, {"DEX": 61}) for each in ("25", "@DEX/2", "1/2*@DEX", "1/2 @DEX", "@EDU")]
    [25, 30, 30, 30, None]
    """
    match = _FORMULA.fullmatch(re.sub(r"[ ()]", "", formula.lower()))
    if match is None or match[3].upper() not in scores:
        return whole(formula)
    times, over, over_after, times_after = (int(each or 1) for each in match.group(1, 2, 4, 5))
    return scores[match[3].upper()] * times * times_after // (over * over_after)


def _weapon(sheet: Sheet, name: str, system: Any, links: Mapping[str, str], about: str) -> None:
    def has(key: str) -> bool:
        return flag(system, "properties", key)

    wanted = (squeezed(line(system, "skill", "main", key)) for key in ("id", "name"))
    skill = next((links[each] for each in wanted if each in links), "")
    if not skill:
        sheet.warnings.append(f"{name} names no skill on this sheet, so one was guessed.")
    bonus = "+DB" if has("addb") else "+½DB" if has("ahdb") else ""
    ranges: list[int] = []
    bands, notes = [], [about] if about else []
    for band in (at(system, "range", key) for key in ("normal", "long", "extreme")):
        dice, rest = weapons.damage(line(band, "damage"))
        notes += [rest] if rest else []
        if dice or not ranges:
            ranges += weapons.yards(line(band, "value"))[:1]
        if dice:
            bands.append(dice if "DB" in dice else dice + bonus)
    if (other := links.get(squeezed(line(system, "skill", "alternativ", "id")), skill)) != skill:
        notes.append(f"Also uses {other}")
    uses = at(system, "usesPerRound")
    capacity = max(0, whole(line(system, "bullets")) or 0)
    weapon = Weapon(name, skill, "/".join(bands), has("impl"), tuple(ranges), capacity or None)
    weapon = replace(weapon, notes="; ".join(["Manoeuvre", *notes] if has("mnvr") else notes))
    weapon = replace(
        weapons.rate_of_fire(weapon, f"{line(uses, 'normal')} {line(uses, 'max')}"),
        malfunction=weapons.malfunction(line(system, "malfunction")),
        # A sheet that has not been played holds no rounds, and its guns should still fire.
        loaded=max(0, min(whole(line(system, "ammo")) or capacity, capacity)),
        burst=max(0, whole(line(uses, "burst")) or 3) if has("brst") else 0,
        automatic=has("auto"),
        thrown=has("thrown"),
    )
    sheet.attack(weapon, None)
