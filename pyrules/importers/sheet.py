"""A character in the course of being read. Every format fills one in, and it settles the rest."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from pyrules.coc.sanity.insanity import read_loss
from pyrules.coc.sheet.armoury import UNARMED, Weapon
from pyrules.coc.sheet.character import DERIVED, Character, Spell
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skills import BRAWL, group_of
from pyrules.dice.rolling import limits, maximum
from pyrules.errors import RulesError
from pyrules.importers import portraits, weapons
from pyrules.importers.found import Found, looks_old
from pyrules.wording import listed

MAX_ENTRIES = 300
# The most that the sheet's forms take, in a box of prose and in a line.
MAX_PROSE = 200_000
MAX_LINE = 200
_MAX_SPELL_NOTES = 2_000

_NUMBER = re.compile(r"([-+]?[0-9]{1,4})(?:\.0+)? ?%?")
_ROOM = {
    **dict.fromkeys(("notes", "secret_notes", "gear", "cash", "assets"), MAX_PROSE),
    **dict.fromkeys(("name", "occupation"), MAX_LINE),
}
_BLANKS = ("", "-", "none", "null", "n/a", "auto", "?")


def is_blank(text: str) -> bool:
    return weapons.minus_signs(text).lower() in _BLANKS


def whole(text: str) -> int | None:
    """
    >>> whole("04"), whole("−1"), whole("0"), whole("None")
    (4, -1, 0, None)
    """
    match = _NUMBER.fullmatch(weapons.minus_signs(text))
    return int(match[1]) if match else None


@dataclass
class Sheet:
    """`numbers` go by their printed names. `details` are fields of `Character`, as they stand.

    `attacks` pairs each weapon with the chance stated for it, for when its skill is not known.
    """

    name: str = ""
    numbers: dict[str, int] = field(default_factory=dict)
    dice: dict[str, str] = field(default_factory=dict)
    db: str = ""
    skills: dict[str, int] = field(default_factory=dict)
    attacks: list[tuple[Weapon, int | None]] = field(default_factory=list)
    spells: dict[str, Spell] = field(default_factory=dict)
    portrait: str = ""
    details: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def number(self, name: str, text: str) -> None:
        """Take a number. One that is not given stays apart from zero."""
        value = whole(text)
        if value is not None and (value >= 0 or name == "Build"):
            self.numbers[name] = value
        elif not is_blank(text):
            self.unread.append(f"{name}: {text}")

    def formula(self, name: str, text: str) -> None:
        """Take the dice of a characteristic. Their average stands in for a missing score."""
        if is_blank(text) or text == "0":
            return
        try:
            span = limits(text)
        except RulesError:
            span = None
        if span is None or span.low < 0 or span.high > 9_999:
            self.unread.append(f"{name}: {text}")
            return
        self.dice[name] = text.upper().replace("X", "×").replace("*", "×").replace(" ", "")
        if name not in self.numbers:
            self.numbers[name] = (span.low + maximum(text)) // 2
            self.warnings.append("Characteristics given only as dice stand at their average.")

    def damage_bonus(self, text: str) -> None:
        text = weapons.minus_signs(text).upper().replace(" ", "")
        if text in ("NONE", "0", "+0", "-0"):
            self.db = "0"
        elif re.fullmatch(r"[-+]?[1-9][0-9]?(?:D[1-9][0-9]?)?", text):
            self.db = text if text[0] in "+-" else f"+{text}"
        elif not is_blank(text):
            self.unread.append(f"Damage bonus: {text}")

    def move(self, text: str) -> None:
        """The first speed is MOV. Any others go in the notes."""
        first = re.search(r"[0-9]{1,3}", text)
        self.number("MOV", first[0] if first else text)
        if first and whole(text) is None:
            self.note("Move", text)

    def armour(self, text: str) -> None:
        if points := re.match(r"\+?([0-9]{1,3})(?![0-9]|[dD][0-9]| ?%)", text):
            self.number("Armour", points[1])
        if whole(text) is None and not is_blank(text.rstrip(".")):
            self.note("Armour", text)

    def sanity_loss(self, text: str) -> None:
        dice, rest = weapons.damage(text)
        try:
            self.details["sanity_loss"] = dice and read_loss(dice) and dice
        except RulesError:
            rest = text
        if not is_blank(rest.rstrip(".")):
            self.note("Sanity loss", text)

    def skill(self, name: str, value: int) -> None:
        """The first value given for a skill stands."""
        is_full = len(self.skills) >= MAX_ENTRIES
        if is_full or value < 0 or self.skills.setdefault(name, value) != value:
            self.unread.append(f"{name} {value}%")

    def attack(self, weapon: Weapon, chance: int | None) -> None:
        if len(self.attacks) < MAX_ENTRIES:
            self.attacks.append((weapon, chance))
        else:
            self.unread.append(f"{weapon.name} {weapon.damage}")

    def spell(self, spell: Spell) -> None:
        if len(spell.notes) > _MAX_SPELL_NOTES:
            self.note(spell.name, spell.notes)
            spell = replace(spell, notes="")
        if len(self.spells) >= MAX_ENTRIES or self.spells.setdefault(spell.name, spell) != spell:
            self.note("Spell", f"{spell.name} {spell.notes}".strip())

    def picture(self, embedded: object) -> None:
        if isinstance(embedded, str) and not is_blank(embedded.strip()):
            try:
                self.portrait = portraits.data_url(embedded)
            except RulesError as refusal:
                self.warnings.append(str(refusal))

    def note(self, label: str, text: str) -> None:
        if text:
            self.notes.append(f"{label}: {text}")

    def finish(self) -> Found:
        scores = {name: self.numbers[name] for name in CHARACTERISTICS if name in self.numbers}
        who = Character(self.name or "Unnamed", scores, age=self.numbers.get("Age"), **self.details)
        if not self.name:
            self.warnings.append("No name was found.")
        if absent := [name for name in CHARACTERISTICS if name not in scores]:
            self.warnings.append(f"No {listed(absent, 'or')} was found.")
        if looks_old(who):
            self.warnings.append(
                "No characteristic is above 30. This may be from an older edition."
            )
        armed = self._weapons() or (() if who.role == "creature" else (UNARMED,))
        who = self._with_pools(self._with_stated(replace(who, skills=self.skills, weapons=armed)))
        who = replace(who, spells=tuple(self.spells.values()))
        if free := [each.name for each in who.spells if {each.mp, each.sanity, each.pow} == {"0"}]:
            self.warnings.append(f"No cost was found for {listed(free):.300}.")
        self.note("Dice", ", ".join(f"{name} {dice}" for name, dice in self.dice.items()))
        unread = "\n".join(self.unread)
        if unread:
            self.warnings.append("Some of it was not understood, and is kept in the notes.")
        who = self._editable(replace(who, notes="\n".join([*self.notes, *self.unread])))
        warnings = tuple(dict.fromkeys(self.warnings))
        return Found(who, warnings, unread[:MAX_PROSE], self.dice, self.portrait)

    def _editable(self, who: Character) -> Character:
        """`who`, with no text too long for the form that edits it."""

        def cut(text: str, name: str, room: int = MAX_PROSE) -> str:
            if len(text) > room:
                what = name.replace("_", " ").capitalize()
                self.warnings.append(f"{what}: only the first {room:,} characters are kept.")
            return text[:room]

        texts: dict[str, Any] = {
            name: cut(getattr(who, name), name, room) for name, room in _ROOM.items()
        }
        backstory = {part: cut(text, part) for part, text in who.backstory.items()}
        return replace(who, backstory=backstory, **texts)

    def _with_stated(self, who: Character) -> Character:
        """A stated value beats a computed one. One that agrees goes on following the scores."""
        stated = {
            name: self.numbers[name]
            for name in DERIVED
            if self.numbers.get(name, who.value(name)) != who.value(name)
        }
        db = self.db if self.db != who.db else ""
        differences = [f"{name} {value} (not {who.value(name)})" for name, value in stated.items()]
        differences += [f"damage bonus {db} (not {who.db})"] if db else []
        if differences and not looks_old(who):
            self.warnings.append(f"Kept as stated, against the usual sums: {listed(differences)}.")
        return replace(who, stated=stated, stated_db=db)

    def _with_pools(self, who: Character) -> Character:
        given = self.numbers.get
        sanity = given("Sanity")
        if sanity is None and who.role == "investigator" and "POW" in who.characteristics:
            sanity = min(who.characteristics["POW"], who.max_sanity)
        return replace(
            who,
            hp=given("HP", who.max_hp),
            mp=given("MP", who.max_mp),
            sanity=sanity,
            luck=given("Luck"),
            armour=given("Armour", 0),
        )

    def _weapons(self) -> tuple[Weapon, ...]:
        # An attack that is called after a skill has first claim on it.
        for weapon, chance in self.attacks:
            if chance is not None and (skill := weapons.named_skill(weapon.name)):
                self.skills.setdefault(skill, chance)
        own = (BRAWL, *self.skills)
        armed: dict[str, Weapon] = {}
        copies: Counter[str] = Counter()
        for weapon, chance in self.attacks:
            weapon = replace(weapon, skill=weapon.skill or self._skill_for(weapon, chance, own))
            weapon, guessed = weapons.with_reach(weapon)
            if guessed:
                self.warnings.append(f"{weapon.name} has no range, so {weapon.reach} is assumed.")
            name = weapon.name
            while name in armed:
                copies[weapon.name] += 1
                name = f"{weapon.name} ({copies[weapon.name] + 1})"
            armed[name] = replace(weapon, name=name)
        return tuple(armed.values())

    def _skill_for(self, weapon: Weapon, chance: int | None, own: tuple[str, ...]) -> str:
        """A skill that stands at `chance`: a fitting one of its `own`, or else a new one."""
        likely = weapons.named_skill(weapon.name) or weapons.likely_skill(weapon.name)
        if chance is None:
            return likely or BRAWL
        if likely and self.skills.setdefault(likely, chance) == chance:
            return likely
        is_gun = group_of(likely) == "Firearms" if likely else weapon.capacity is not None
        group = "Firearms" if is_gun else "Fighting"
        for skill in own:
            if group_of(skill) == group and self.skills.get(skill) == chance:
                return skill
        new = f"{group} ({weapon.name.partition(' (')[0]})"
        new = new if self.skills.get(new, chance) == chance else f"{new[:-1]}, {chance})"
        self.skills[new] = chance
        return new
