"""The attacks and skills of a stat block: each is a name, and then a percentage."""

import re
from dataclasses import replace

from pyrules.coc.sheet.armoury import UNARMED, Weapon
from pyrules.coc.sheet.skill_names import is_group, known, skill_name
from pyrules.coc.sheet.skills import BRAWL
from pyrules.importers import weapons
from pyrules.importers.sheet import Sheet

_HALVES = r",?\s?\(\d{1,3}%? ?/ ?\d{1,3}%?\)"
_MANOEUVRE = r"\((?:mnvr|man(?:oeuvre|euver))\.?\)"
_MARKED = (
    rf"\((\d{{1,3}}) ?%\)|(?<![\w./+-])(\d{{1,3}})(?: ?%(?:{_HALVES})?|{_HALVES}|(?=,? damage))"
    rf"|(?<=dodge):? (?:(\d{{1,3}})\b(?: ?%)?(?:{_HALVES})?|n/a|none|-(?!\w))"
    r"|(?<=\(mnvr\))(?!:?\s?\d{1,3} ?[%(]):?"
)
_CHANCE = re.compile(_MARKED, re.IGNORECASE)
# Under a heading that says what they are, numbers need no percent sign.
_LISTED_CHANCE = re.compile(
    rf"{_MARKED}|(?<=[^\W\d]|[):]) (\d{{1,3}})(?=[,;\n]|\.(?!\d)|\s?$)", re.IGNORECASE
)
_DAMAGE = re.compile(r"[ ,:;]{0,3}(?:\s?(?:damage|dmg)\.?:?\s?|\(?(?=\d{0,3}d\d))", re.IGNORECASE)
_OTHER = re.compile(
    r",?\sor\s(?:(?:by )?weapon(?: type)?\b|([^,;%\n]{1,40}?)[ ,:(]{1,3}(?:damage )?(?=\d{0,3}d\d))",
    re.IGNORECASE,
)
_FIGURE = re.compile(
    r"[,;] ?(?:(?:base )?range:? (?P<range>[\d/]{1,14} ?(?:yards|yds?|feet|ft)?)"
    r"|ammo:? (?P<ammo>\d{1,4})|malf(?:unction)?:? (?P<malf>\d{1,3})"
    r"|(?P<impales>impales?)|(?P<blunt>does not impale))",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"\([^()]*+\)|([,;] ?|(?<=\w{4})\. |: (?=\S))")
_CAPITAL = re.compile(r"(?<= )(?:[A-Z]|\.\d)")
_PROSE = re.compile(r" (?:chance|of|to|or (?:more|less))\b")
_PUNCTUATION = " \n,;:.)-"


def read_entries(text: str, section: str) -> Sheet:
    """`section` is the heading that the text came under, if any."""
    sheet = Sheet()
    pattern = _LISTED_CHANCE if section else _CHANCE
    group, is_after_attack = "", False
    position = searched = 0
    while searched <= len(text) and (match := pattern.search(text, searched)):
        searched = max(match.end(), match.start() + 1)
        near = max(position, match.start() - 200)
        before, name = _split(text[near : match.start()], wraps=section in ("Skills", "Languages"))
        if not any(map(str.isalpha, name)) or (_PROSE.match(text, match.end()) and not known(name)):
            continue
        before = text[position:near] + before
        _leftover(sheet, before, is_after_attack)
        chance = next((int(each) for each in match.groups() if each), None)
        position = match.end()
        is_after_attack = _is_attack(name, section, text, match)
        if is_after_attack:
            position = _attack(sheet, name, chance, text, position)
        elif chance is not None:
            group = _skill(sheet, name, chance, "" if ")" in before else group, section)
        searched = max(searched, position)
    _leftover(sheet, text[position:], is_after_attack)
    return sheet


def _split(gap: str, wraps: bool) -> tuple[str, str]:
    """What is left of the last entry, and the name of the next."""
    gap = gap.rstrip(" \n:,-")
    if gap.lower().endswith("dodge") and not gap[-6:-5].isalpha():
        return gap[:-5], "Dodge"
    cut = max((each.end() for each in _SEPARATOR.finditer(gap) if each[1]), default=0)
    line = gap.rfind("\n") + 1
    if line > cut and not known(gap[cut:]):
        is_wrapped = wraps and not known(gap[line:]) and len(gap[cut:].split()) <= 5
        cut = cut if is_wrapped else line
    if len(gap[cut:].split()) > 6 or (gap[cut:].lstrip()[:1] in "+(" and " " in gap[cut:].strip()):
        cut = max((each.start() for each in _CAPITAL.finditer(gap, cut)), default=len(gap))
    name = " ".join(gap[cut:].split()).removeprefix(". ").lstrip(") ").removeprefix("and ")
    return gap[:cut], name


def _leftover(sheet: Sheet, text: str, is_after_attack: bool) -> None:
    """The rest of an attack's line is a note on it. Anything else was not understood."""
    if is_after_attack and sheet.attacks:
        tail, _, text = text.partition("\n")
        weapon, chance = sheet.attacks[-1]
        sheet.attacks[-1] = replace(weapon, notes=_trimmed(tail)), chance
    if any(map(str.isalnum, text)):
        sheet.unread.append(text.lstrip(_PUNCTUATION).rstrip(" \n,;"))


def _trimmed(text: str) -> str:
    return text.lstrip(_PUNCTUATION).rstrip(" ,;.")


def _is_attack(name: str, section: str, text: str, chance: re.Match[str]) -> bool:
    if name == "Dodge":
        return False
    if _DAMAGE.match(text, chance.end()) or re.search(_MANOEUVRE, name, re.IGNORECASE):
        return True
    if known(name) or is_group(name.partition("(")[0]):
        return section == "Combat" and bool(weapons.named_skill(name))
    return section == "Combat" or (not section and "/" in chance[0])


def _skill(sheet: Sheet, name: str, chance: int, group: str, section: str) -> str:
    """Gives the group whose bracket is still open, as in "Science (Geology 40%, Physics 25%)"."""
    if name.count("(") > name.count(")"):
        group, _, name = (each.strip() for each in name.rpartition("("))
    is_language = section == "Languages" and "language" not in name.lower()
    if is_language and name.lower().endswith("(own)"):
        sheet.unread.append(f"Own language: {name[:-5].strip()}")
        name = "Own"
    within = group or ("Language" if is_language else "")
    sheet.skill(skill_name(within, name) if within else skill_name(name), chance)
    return group


def _attack(sheet: Sheet, name: str, chance: int | None, text: str, position: int) -> int:
    """Read an attack's damage and figures, and any weapon that shares its chance."""
    label = _DAMAGE.match(text, position)
    dice, position = _damage(text, label.end()) if label else ("", position)
    is_manoeuvre = re.search(_MANOEUVRE, name, re.IGNORECASE)
    if not dice and known(name) == BRAWL and not label:
        dice = UNARMED.damage
        sheet.warnings.append(f"{name} has no damage, so {dice} is assumed.")
    elif not dice and not is_manoeuvre:
        sheet.warnings.append(f"No damage was found for {name}.")
    weapon = weapons.likely_weapon(name, "", dice)
    while figure := _FIGURE.match(text, position):
        weapon, position = _with_figure(weapon, figure), figure.end()
    sheet.attack(weapon, chance)
    while other := _OTHER.match(text, position):
        position = other.end()
        if other[1]:
            dice, position = _damage(text, position)
            called = other[1].removeprefix("with ").removeprefix("a ")
            sheet.attack(weapons.likely_weapon(called[:1].upper() + called[1:], "", dice), chance)
    return position


def _damage(text: str, position: int) -> tuple[str, int]:
    match = weapons.DAMAGE.match(text, position)
    dice = weapons.damage(match[0])[0] if match else ""
    if not match or not dice:
        return "", position
    is_bracketed = text[position - 1] == "(" and text.startswith(")", match.end())
    return dice, match.end() + is_bracketed


def _with_figure(weapon: Weapon, figure: re.Match[str]) -> Weapon:
    if figure["range"]:
        return replace(weapon, ranges=weapons.yards(figure["range"]))
    if figure["ammo"]:
        return replace(weapon, capacity=int(figure["ammo"]) or None, loaded=int(figure["ammo"]))
    if figure["malf"]:
        return replace(weapon, malfunction=weapons.malfunction(figure["malf"]))
    return replace(weapon, impales=bool(figure["impales"]))
