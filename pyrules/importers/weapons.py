"""Read a weapon's damage and figures from free text, and guess what the text leaves out."""

import re
from dataclasses import replace

from pyrules.coc.sheet.armoury import WEAPONS, Weapon
from pyrules.coc.sheet.skill_names import HANDGUN, LONG_GUN, known, skill_name
from pyrules.coc.sheet.skills import group_of, is_combat
from pyrules.dice.notation import parse
from pyrules.errors import RulesError
from pyrules.importers.guns import AS_A_CLUB, nearest_gun
from pyrules.names import squeezed

# BD, Sb, MO and Impact are the Spanish, German, Polish and French books' names for it.
_BONUS = (
    r"(?:(?:its|his|her|their)\s)?"
    r"(?:(?:damage|dmg\.?)\s(?:bonus|mod(?:ifier)?)|bonus(?!\sdi)|d\.b\.?|d[bm]|bd|sb|mo|impact)(?!\w)"
)
_HALF = rf"(?:(?:½|1[/⁄]2|half(?:\sof)?)\s?{_BONUS}|{_BONUS}\s?/\s?2(?![\dd]))"
_AMOUNT = r"(?:\d{0,3}d\d{1,3}|\d{1,3})(?![\w%]|-[a-ce-z])"
_ASIDE = r"(?: ?\([-+]?\d{1,2}(?:d\d{1,2})?\))?"
_TERM = rf"(?:(?:{_HALF}|{_BONUS}){_ASIDE}|{_AMOUNT})"
_MORE = (
    rf"\s?[-+/]\s?{_TERM}|,?\splus\s(?:{_HALF}|{_BONUS}){_ASIDE}|\splus\s{_AMOUNT}(?! \w)"
    rf"|\s?\(\+ ?(?:{_HALF}|{_BONUS})\)|\s?\+\s?\((?:{_HALF}|{_BONUS})\)"
)
DAMAGE = re.compile(rf"{_TERM}(?:{_MORE}){{0,12}}", re.IGNORECASE)
_ANY_BONUS = re.compile(rf"(?:({_HALF})|{_BONUS}){_ASIDE}", re.IGNORECASE)
_SAYS_BONUS = re.compile(rf"\(?(?:(?:incl\w*\.?|with) )?(?:{_HALF}|{_BONUS})\)?", re.IGNORECASE)
EFFECT = re.compile(r"(?:poison|venom|fire\b|burn|acid|cold|electric|bleed)", re.IGNORECASE)
_FRACTION = re.compile(r"1 ?(?:[/⁄]|per|every) ?([2-9])|0?[.,](\d{1,3})|([½⅓¼])")

_SKILL_HINTS = {
    "Firearms (Submachine Gun)": r"submachine|smg|thompson|tommy",
    "Firearms (Machine Gun)": r"machine ?gun",
    LONG_GUN: r"rifle|shotgun|carbine|musket|gauge|elephant gun",
    HANDGUN: r"revolver|pistol|handgun|derringer|luger|automatic|auto\b|^\.\d\d|\dmm",
    "Firearms (Bow)": r"\b(?:cross|long)?bow\b",
    "Fighting (Sword)": r"sword|sab(?:re|er)|rapier|cutlass",
    "Fighting (Axe)": r"\baxe?\b|hatchet",
    "Fighting (Spear)": r"spear",
    "Throw": r"^throw",
}
_POINTED = re.compile(r"knife|dagger|blade|razor|machete|sword|rapier|spear|\baxe|hatchet|crossbow")
_DISTANCE = re.compile(r"(?<![\d.])(\d{1,4})(?![\d.])")
_LISTED = {squeezed(name): weapon for name, weapon in WEAPONS.items()}


def minus_signs(text: str) -> str:
    return text.replace("−", "-").replace("–", "-").replace("—", "-")


def damage(text: str) -> tuple[str, str]:
    """The dice at the start of `text`, in our notation, and what is left.

    >>> damage("1d3 + damage bonus (1D4) + poison"), damage("1D6+DB/2")
    (('1D3+DB', '+ poison'), ('1D6+½DB', ''))
    """
    text = minus_signs(text).strip()
    match = DAMAGE.match(text)
    if match is None:
        return "", text.strip("- ")
    spelled = _ANY_BONUS.sub(lambda bonus: "½DB" if bonus[1] else "DB", match[0])
    dice = re.sub(r"[\s(),]", "", spelled.upper().replace("PLUS", "+"))
    try:
        parse(dice)
    except RulesError:
        return "", text
    return dice, text[match.end() :].strip(" ,")


def with_bonus_named(weapon: Weapon, db: str) -> Weapon:
    """Books often spell the bonus out, as in 1D4+2+1D4. As DB, an impale does not roll it again."""
    is_bow = weapon.skill == "Firearms (Bow)"
    is_gun = group_of(weapon.skill) == "Firearms" and not is_bow
    if is_gun or "DB" in weapon.damage or "/" in weapon.damage or EFFECT.match(weapon.notes):
        return weapon
    names = {} if is_bow else {db: "+DB"}
    if is_bow or weapon.thrown:
        names |= dict.fromkeys(_halves(db), "+½DB")
    terms = re.findall(r"[-+]?[^-+]+", re.sub(r"(?<=[-+])D", "1D", weapon.damage))
    for index in range(len(terms) - 1, 0, -1):
        if name := names.get(terms[index]):
            dice = "".join([*terms[:index], *terms[index + 1 :], name])
            notes = "" if _SAYS_BONUS.fullmatch(weapon.notes) else weapon.notes
            return replace(weapon, damage=dice, notes=notes)
    return weapon


def _halves(db: str) -> list[str]:
    """Half of a bonus, as books print it: with half the sides, or half the dice."""
    match = re.fullmatch(r"\+(\d+)D(\d+)", db)
    count, sides = map(int, match.groups()) if match else (0, 0)
    return [f"+{count}D{sides / 2:g}", f"+{count / 2:g}D{sides}"]


def yards(text: str) -> tuple[int, ...]:
    """
    >>> yards("10/20/50 yards"), yards("15ft"), yards("STR/5"), yards("Touch")
    ((10, 20, 50), (5,), (), ())
    """
    if "str" in text.lower():
        return ()
    feet = re.search(r"ft|feet|foot|'", text, re.IGNORECASE)
    distances = [int(each) for each in _DISTANCE.findall(text)[:3] if int(each)]
    return tuple(max(1, each // 3) if feet else each for each in distances)


def rate_of_fire(weapon: Weapon, uses: str) -> Weapon:
    """`uses` is such as "1 (3)", "1 or 2", "1/2", "0.5" or "1 or full auto"."""
    rounds = _rounds_a_shot(uses.strip().lower())
    single = re.sub(r"burst ?\d|[.,]\d+", "", uses.lower())
    shots = 1 if rounds > 1 else max(map(int, re.findall(r"\b[1-9]\b", single)), default=1)
    burst = re.search(r"burst ?([1-9])", uses.lower())
    # A slow weapon fires every other round, so anything slower is left to the table.
    slower = f"One shot every {rounds} rounds" if rounds > 2 else ""
    return replace(
        weapon,
        shots=shots,
        slow=rounds > 1,
        automatic="auto" in uses.lower(),
        burst=int(burst[1]) if burst else 0,
        notes="; ".join(filter(None, (weapon.notes, slower))),
    )


def _rounds_a_shot(uses: str) -> int:
    match = _FRACTION.match(uses)
    if match is None:
        return 1
    if match[2]:
        return round(1 / (float(f"0.{match[2]}") or 1))
    return int(match[1]) if match[1] else "½⅓¼".index(match[3]) + 2


def malfunction(text: str) -> int | None:
    """On percentile dice 00 is 100."""
    number = re.match(r"[0-9]{1,3}", text)
    return (int(number[0]) or 100) if number and text != "0" else None


def named_skill(name: str) -> str | None:
    """The combat skill that an attack is called after, as "Brawl" is."""
    skill = skill_name(name)
    is_named = known(skill) or skill != group_of(skill)
    return skill if is_named and (is_combat(skill) or skill == "Throw") else None


def listed_as(name: str) -> Weapon | None:
    """The armoury's weapon that goes by this name, or the gun that is most like it."""
    return _LISTED.get(squeezed(name)) or nearest_gun(name)


def likely_skill(name: str) -> str | None:
    if listed := listed_as(name):
        return listed.skill
    if AS_A_CLUB.search(name):
        return None
    hints = _SKILL_HINTS.items()
    return next((skill for skill, hint in hints if re.search(hint, name.lower())), None)


def likely_weapon(name: str, skill: str, dice: str) -> Weapon:
    """The armoury's weapon of that name, with this damage, or else a guess at whether it impales."""
    if listed := listed_as(name):
        dice = listed.damage if dice in ("", listed.bands[0]) else dice
        return replace(listed, name=name, skill=skill, damage=dice, loaded=listed.capacity or 0)
    skill_or_guess = skill or likely_skill(name) or ""
    is_gun = group_of(skill_or_guess) == "Firearms" and skill_or_guess != "Firearms (Bow)"
    is_shot = "/" in dice or "shotgun" in name.lower()
    impales = (is_gun and not is_shot) or bool(_POINTED.search(name.lower()))
    return Weapon(name, skill, dice, impales, thrown=skill_or_guess == "Throw")


def with_reach(weapon: Weapon) -> tuple[Weapon, bool]:
    """A gun needs a range for each band of damage. Also says whether they had to be supplied."""
    bands = len(weapon.bands)
    if bands > 1 and len(weapon.ranges) != bands:
        usual = (5, 10) if bands == 2 else (10, 20, *range(50, 50 * (bands - 1), 50))
        return replace(weapon, ranges=usual), True
    if group_of(weapon.skill) == "Firearms" and not weapon.ranges:
        return replace(weapon, ranges=(50 if weapon.skill == LONG_GUN else 15,)), True
    return replace(weapon, ranges=weapon.ranges[: max(bands, 1)]), False
