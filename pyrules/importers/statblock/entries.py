"""The attacks and skills of a stat block: each is a name, and then a percentage."""

import re
from dataclasses import replace

from pyrules.coc.sheet.armoury import UNARMED, Weapon
from pyrules.coc.sheet.skill_names import is_group, known, skill_name
from pyrules.coc.sheet.skills import BRAWL
from pyrules.importers import weapons
from pyrules.importers.sheet import Sheet
from pyrules.names import squeezed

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
_DICE_NEXT = r"(?=\d{0,3}d\d)"
_OTHER = re.compile(
    r"[,;]?\sor\s(?:by )?weapon(?: type)?\b"
    rf"|[,;]?\sor\s{_DICE_NEXT}"
    rf"|(?:(?P<sure>[,;]?\sor\s)|[,;]\s(?:and\s)?|\s/\s)(?P<name>[^,;%\n]{{1,40}}?)"
    rf"[ ,:(]{{1,3}}(?:(?:damage|dmg):? )?{_DICE_NEXT}",
    re.IGNORECASE,
)
_NAMED_AFTER = re.compile(
    r" (?:with|using) ([^,;.%\n()]{1,30}?)(?=[,;.\n]| or |$)| \(([^()\d]{1,30})\)"
)
_NOT_A_WEAPON = re.compile(
    r"\b(?:plus|then|if|when|per|for|on|at|to|los[es]+|takes?|does|deals?|drains?|causes?|damage"
    r"|victim|target|impales?|extreme|range|minimum|maximum|san|sanity)\b|\+",
    re.IGNORECASE,
)
_END_OF_WEAPON = re.compile(r"[,;.\n]| or | / | \(|\s?$| [A-Z][a-z]")
_FIGURE = re.compile(
    r"(?:[,;] ?| ?\()(?:(?:base )?range:? (?P<range>[\d/]{1,14} ?(?:yards|yds?|feet|ft)?)"
    r"|(?:ammo|capacity|mag(?:azine)?|bullets):? (?P<ammo>\d{1,4})"
    r"|(?P<rounds>\d{1,4})[- ](?:shots?|round (?:drum|magazine|clip))(?! (?:per|a)\b)"
    r"|(?:uses|rof|rate of fire):? (?P<uses>[\d/½]{1,3}(?: ?\(\d\))?(?: or (?:\d|burst \d|(?:full )?auto))*)"
    r"|malf?(?:unction)?\.?:? (?P<malf>\d{1,3})"
    r"|(?P<impales>impales?)|(?P<blunt>does not impale))\)?",
    re.IGNORECASE,
)
_HARD, _EXTREME = r"(?:hard|half|h|½|1/2)[:=]?\s?", r"(?:extreme|ext\.?|fifth|e|x|⅕|1/5)[:=]?\s?"
_SPELLED_HALVES = re.compile(
    rf"(?<=[\d%]),?\s?(?:[(\[](?:{_HARD})?(\d{{1,3}})%?(?: hard)?\s?[/,;]?\s?(?<!\d)(?:{_EXTREME})?"
    rf"(\d{{1,3}})%?(?: extreme)?[)\]]|\b{_HARD}(\d{{1,3}})%?\s?[/,;]?\s?{_EXTREME}(\d{{1,3}})%?)",
    re.IGNORECASE,
)
_THREE_CHANCES = re.compile(
    r"(?<![\w/.])(?:(\d{1,3})%? ?(?=\(\1\b))?(\()?(\d{1,3})%? ?/ ?(\d{1,3})%? ?/ ?(\d{1,3})%?(?(2)\))"
)
_RUN_TOGETHER = re.compile(r"(?<=[^\W\d]{2})(?:\.{2,}+ ?|=)?(?=\d{1,3} ?%)")
_RUN_TOGETHER_IN_LIST = re.compile(r"(?<=[a-z]{3})(?:\.{2,}+ ?|[-=])?(?=\d{1,3}(?: ?%|[,;\n]|$))")
_SEPARATOR = re.compile(r"\([^()]*+\)|([,;] ?|(?<=\w{4})\. |: (?=\S))")
_CAPITAL = re.compile(r"(?<= )(?:[A-Z]|\.\d)")
_PROSE = re.compile(r" (?:chance|of|to|or (?:more|less))\b")
_PUNCTUATION = " \n,;:.)-"


def read_entries(text: str, section: str) -> Sheet:
    """`section` is the heading that the text came under, if any."""
    sheet, text = Sheet(), _evened_out(text, section)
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


def _evened_out(text: str, section: str) -> str:
    """With a space before each chance, and its half and fifth written one way."""

    def halves(match: re.Match[str]) -> str:
        return " ({}/{})".format(*filter(None, match.groups()))

    def three(match: re.Match[str]) -> str:
        chance, half, fifth = map(int, match.group(3, 4, 5))
        fits = (half, fifth) == (chance // 2, chance // 5)
        return f"{chance}% ({half}/{fifth})" if fits else match[0]

    text = _RUN_TOGETHER.sub(" ", text)
    text = _RUN_TOGETHER_IN_LIST.sub(" ", text) if section == "Skills" else text
    return _SPELLED_HALVES.sub(halves, _THREE_CHANCES.sub(three, text))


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
        notes = "; ".join(filter(None, (weapon.notes, _trimmed(tail))))
        sheet.attacks[-1] = replace(weapon, notes=notes), chance
        if re.search(r"\d[dD]\d", tail):
            sheet.warnings.append(f"“{notes:.100}” is kept as a note on {weapon.name}.")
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
    elif not dice and not is_manoeuvre and not weapons.listed_as(name):
        sheet.warnings.append(f"No damage was found for {name}.")
    while name:
        weapon, listed = weapons.likely_weapon(name, "", dice), weapons.listed_as(name)
        if listed and (not dice or squeezed(listed.name) != squeezed(name)):
            sheet.warnings.append(f"What is not given for {name} is taken from “{listed.name}”.")
        while figure := _FIGURE.match(text, position):
            weapon, position = _with_figure(weapon, figure), figure.end()
        sheet.attack(weapon, chance)
        name, dice, position = _next_weapon(text, position)
    return position


def _next_weapon(text: str, position: int) -> tuple[str, str, int]:
    """The name and damage of another weapon on the line, if there is one, and where it ends."""
    while (other := _OTHER.match(text, position)) and other[0].lower().endswith(("weapon", "type")):
        position = other.end()
    if other is None:
        return "", "", position
    dice, end = _damage(text, other.end())
    name = other["name"] or ""
    if not name and (after := _NAMED_AFTER.match(text, end)):
        name, end = after[1] or after[2], after.end()
    name = re.sub(r"^(?:with |by )?(?:an? |his |her )?", "", name)
    # After a mere comma, dice may as well be an effect: "1D3, poison 1D6".
    is_doubtful = _NOT_A_WEAPON.search(name) or weapons.EFFECT.fullmatch(name)
    stands_alone = len(name.split()) <= 3 and _END_OF_WEAPON.match(text, end)
    if dice and name and (other["sure"] or (stands_alone and not is_doubtful)):
        return name[0].upper() + name[1:], dice, end
    return "", "", position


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
    if rounds := figure["ammo"] or figure["rounds"]:
        return replace(weapon, capacity=int(rounds) or None, loaded=int(rounds))
    if figure["uses"]:
        return weapons.rate_of_fire(weapon, figure["uses"])
    if figure["malf"]:
        return replace(weapon, malfunction=weapons.malfunction(figure["malf"]))
    return replace(weapon, impales=bool(figure["impales"]))
