"""Write a character as a plain stat block, which `pyrules.importers.read` reads back."""

from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import Character, Spell
from pyrules.importers.weapons import likely_weapon


def stat_block(who: Character) -> str:
    """The Keeper's secret notes are left out."""
    heading = [who.name.replace(",", ""), f"age {who.age}" if who.age else "", who.occupation]
    pools = {"HP": _pool(who.hp, who.max_hp), "MP": _pool(who.mp, who.max_mp)}
    pools |= {"SAN": _given(who.sanity), "Luck": _given(who.luck)}
    skills = [f"{name} {value}%" for name, value in sorted(who.skills.items()) if name != "Dodge"]
    lines = [
        ", ".join(filter(None, heading)),
        "  ".join(f"{name} {score}" for name, score in who.characteristics.items()),
        "  ".join(f"{name} {value}" for name, value in pools.items()),
        f"DB: {who.db}  Build: {who.build}  Move: {who.mov}",
        "Combat",
        f"Attacks per round: {who.attacks_per_round}",
        *(_attack(weapon, who.skill(weapon.skill)) for weapon in who.weapons),
        f"Dodge {_chance(who.skill('Dodge'))}",
    ]
    optional = {
        "Armour": who.armour,
        "Skills": ", ".join(skills),
        "Spells": ", ".join(map(_spell, who.spells)),
        "Sanity loss": who.sanity_loss,
    }
    return "\n".join([*lines, *(f"{label}: {text}" for label, text in optional.items() if text)])


def _pool(now: int, most: int) -> str:
    return str(now) if now == most else f"{now}/{most}"


def _given(value: int | None) -> str:
    return "-" if value is None else str(value)


def _chance(value: int) -> str:
    return f"{value}% ({value // 2}/{value // 5})"


def _spell(spell: Spell) -> str:
    costs = {"MP": spell.mp, "SAN": spell.sanity, "POW": spell.pow, "rounds": str(spell.rounds)}
    given = ", ".join(f"{cost} {name}" for name, cost in costs.items() if cost not in ("", "0"))
    return spell.name.replace(",", "") + (f" ({given})" if given else "")


def _attack(weapon: Weapon, chance: int) -> str:
    # A comma would end the name, and whether it impales is said only where a reader would not guess.
    name = weapon.name.replace(",", "")
    is_surprise = weapon.impales != likely_weapon(name, "", weapon.damage).impales
    parts = [
        f"{name} {_chance(chance)}",
        weapon.damage and f"damage {weapon.damage}",
        weapon.ranges and f"range {weapon.reach}",
        weapon.capacity and f"ammo {weapon.capacity}",
        weapon.malfunction and f"malfunction {weapon.malfunction}",
        is_surprise and ("impales" if weapon.impales else "does not impale"),
        " ".join(weapon.notes.split()),
    ]
    return ", ".join(str(part) for part in parts if part)
