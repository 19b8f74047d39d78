"""Actors of the CoC7 system for Foundry VTT, of every generation."""

from typing import Any

from pyrules.coc.sheet.character import BACKSTORY, Body, Mind
from pyrules.coc.sheet.characteristics import CHARACTERISTICS, hit_points
from pyrules.errors import RulesError
from pyrules.importers.documents import at, flag, line, listing, mapping, words
from pyrules.importers.found import Found
from pyrules.importers.foundry_items import payload, prose, read_items
from pyrules.importers.sheet import Sheet, is_blank, whole
from pyrules.importers.text import without_tags

_ROLES = {"character": "investigator", "npc": "npc", "creature": "creature"}
_NUMBERS = {"HP": "hp", "MP": "mp", "Sanity": "san", "Luck": "lck", "Build": "build"}
_BODY = {"major_wound": "criticalWounds"} | {
    name: name for name in ("unconscious", "dying", "dead", "prone")
}
_STORY_WORDS = "description belief people location possession trait injur phobia encounter"
_STORY = dict(zip(_STORY_WORDS.split(), BACKSTORY, strict=True))
_INFOS = {"sex": "Gender", "archetype": "Archetype", "organization": "Organisation"}
_INFOS |= {"playername": "Player", "type": "Kind"}


def read(actor: Any) -> Found:
    name, kind, system = line(actor, "name"), line(actor, "type").lower(), payload(actor)
    called = f"“{name}”" if name else "This"
    scores = {key.lower() for key in mapping(at(system, "characteristics"))}
    if not {"siz", "pow"} <= scores:
        if kind in _ROLES:
            raise RulesError(f"{called} is a Foundry actor of a game other than Call of Cthulhu.")
        raise RulesError(f"{called} is a Foundry {kind}, not a character.")
    sheet = Sheet(name, details={"role": _ROLES.get(kind, "npc")})
    if kind not in _ROLES:
        sheet.warnings.append(
            f"Its type, “{kind}”, is not one that we know, so it comes as an NPC."
        )
    is_rolled = _characteristics(sheet, at(system, "characteristics"))
    _attributes(sheet, at(system, "attribs"), is_rolled)
    _special(sheet, at(system, "special"))
    _conditions(sheet, system, at(actor, "flags", "CoC7"))
    _details(sheet, system)
    _story(sheet, system)
    read_items(sheet, listing(at(actor, "items")))
    _hit_points(sheet, is_pulp=bool(line(system, "infos", "archetype")))
    # Foundry gives every new actor one of its own icons, which nobody will miss.
    if not line(actor, "img").startswith(("icons/svg/", "systems/CoC7/assets/icons/")):
        sheet.picture(at(actor, "img"))
    if effects := listing(at(actor, "effects")):
        names = ", ".join(line(each, "name") or line(each, "label") for each in effects)
        sheet.warnings.append("Its active effects are not applied. They are listed in the notes.")
        sheet.note("Active effects", names)
    return sheet.finish()


def _characteristics(sheet: Sheet, scores: Any) -> bool:
    """False for an actor that has not been rolled yet, whose scores are null or all 0."""
    is_rolled = any(whole(line(scores, name.lower(), "value")) for name in CHARACTERISTICS)
    for name in CHARACTERISTICS:
        value = line(scores, name.lower(), "value")
        sheet.number(name, "" if value == "0" and not is_rolled else value)
        sheet.formula(name, line(scores, name.lower(), "formula"))
    return is_rolled


def _attributes(sheet: Sheet, attributes: Any, is_rolled: bool) -> None:
    has_body = {"STR", "SIZ", "DEX"} <= sheet.numbers.keys()

    def given(key: str, part: str = "value") -> str:
        # Whatever Foundry worked out from blank scores means nothing.
        is_stale = not is_rolled and key != "san" and flag(attributes, key, "auto")
        # Nor does it keep these up to date in the file, since it works them out as it goes.
        is_stale |= key in ("mov", "db", "build") and has_body and flag(attributes, key, "auto")
        return "" if is_stale else line(attributes, key, part)

    for name, key in _NUMBERS.items():
        sheet.number(name, given(key))
    for name in ("HP", "MP"):
        if (most := whole(given(name.lower(), "max")) or 0) > 0:
            sheet.numbers[f"Max {name}"] = most
    sheet.move(given("mov"))
    sheet.damage_bonus(given("db"))
    sheet.armour(given("armor"))


def _hit_points(sheet: Sheet, is_pulp: bool) -> None:
    """Pulp's doubling is a setting of the world, so an actor with no maximum only hints at it."""
    body = sheet.numbers.get("CON", 0), sheet.numbers.get("SIZ", 0)
    now, usual, doubled = sheet.numbers.get("HP", 0), hit_points(*body), sum(body) // 5
    if "Max HP" in sheet.numbers or (now <= usual and not is_pulp):
        return
    may_be_hero = sheet.details["role"] == "investigator" or is_pulp or now == doubled
    most = sheet.numbers["Max HP"] = max(now, doubled) if may_be_hero else now
    why = ", as in Pulp Cthulhu" if most == doubled else ""
    sheet.warnings.append(f"The file has no maximum HP. It is taken to be {most}{why}.")


def _special(sheet: Sheet, special: Any) -> None:
    passed, failed = (line(special, "sanLoss", key) for key in ("checkPassed", "checkFailled"))
    if not (is_blank(passed) and is_blank(failed)):
        sheet.sanity_loss(f"{passed or 0}/{failed or 0}")
    sheet.details["attacks_per_round"] = line(special, "attacksPerRound") or "1"
    speeds = listing(at(special, "movement"))
    sheet.note("Move", ", ".join(f"{line(each, 'value')} {line(each, 'type')}" for each in speeds))


def _conditions(sheet: Sheet, system: Any, old_flags: Any) -> None:
    def marked(key: str) -> bool:
        return flag(system, "flags", key) or flag(old_flags, key)

    def holds(key: str) -> bool:
        return flag(system, "conditions", key, "value") or flag(system, "status", key, "value")

    body: dict[str, Any] = {name: holds(key) for name, key in _BODY.items()}
    horrors = {}
    for event in listing(at(system, "sanityLossEvents") or at(system, "encounteredCreatures")):
        if horror := line(event, "type") or line(event, "name"):
            horrors[horror] = max(0, whole(line(event, "totalLoss")) or 0)
            sheet.note("Immune to", horror if flag(event, "immunity") else "")
    if holds("tempoInsane"):
        sheet.warnings.append(
            "Temporary insanity is set to end in an hour. Edit that on the sheet."
        )
    sheet.details["body"] = Body(**body)
    sheet.details["mind"] = Mind(
        lost_today=max(0, whole(line(system, "attribs", "san", "dailyLoss")) or 0),
        temporary_hours=int(holds("tempoInsane")),
        indefinite=holds("indefInsane"),
        hardened=marked("mythosHardened"),
        mythos_insanities=int(marked("mythosInsanityExperienced")),
        horrors=horrors,
    )


def _details(sheet: Sheet, system: Any) -> None:
    sheet.number("Age", line(system, "infos", "age"))
    for key in ("occupation", "residence", "birthplace"):
        sheet.details[key] = line(system, "infos", key)
    for key, label in _INFOS.items():
        sheet.note(label, line(system, "infos", key))
    money = at(system, "monetary") or at(system, "credit")
    sheet.details |= {"cash": line(money, "cash"), "assets": line(money, "assets")}
    sheet.note("Assets", without_tags(words(money, "assetsDetails")))
    sheet.note("Spending level", line(money, "spendingLevel"))
    sheet.note("Spent", line(money, "spent"))


def _story(sheet: Sheet, system: Any) -> None:
    biography = at(system, "biography")
    pieces = [(line(each, "title"), words(each, "value")) for each in listing(biography)]
    for holder in (biography, system):
        pieces.append(("Description", words(holder, "personalDescription", "value")))
    report: dict[str, str] = {}
    for title, html in [*pieces, ("Backstory", words(system, "backstory"))]:
        heading = next((name for word, name in _STORY.items() if word in title.lower()), None)
        if heading is None or heading in report:
            sheet.note(title or "Backstory", without_tags(html))
        elif text := without_tags(html):
            report[heading] = text
    sheet.details["backstory"] = report
    sheet.note("Notes", prose(system, "notes"))
    sheet.details["secret_notes"] = prose(system, "description", "keeper")
