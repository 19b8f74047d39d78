"""Wearing armour: what it stops, and what it costs in DEX."""

from dataclasses import replace

from pyrules.errors import RulesError
from pyrules.events import Event, Outcome
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character, Harm, Piece


def penalty(piece: Piece, rules: Rules) -> int:
    return max(0, rules.armour(piece.tier).penalty - piece.eased)


def soak_left(piece: Piece, rules: Rules) -> int:
    used = piece.soaked if rules.options.soak_mode == "store" else 0
    return max(0, rules.armour(piece.tier).soak - used)


def dex_penalty(who: Character, rules: Rules) -> int:
    """The higher Tier's piece sets it; of two alike, the clumsier."""
    worn = [(piece.tier, penalty(piece, rules)) for piece in who.armour if piece.worn]
    return max(worn, default=(0, 0))[1]


def absorb(who: Character, damage: int, harm: Harm, rules: Rules) -> tuple[Character, int]:
    """The character with their soak used, and the damage that it stopped."""
    for piece in who.armour:
        if piece.worn and piece.against == harm:
            stopped = min(damage, rules.armour(piece.tier).dr, soak_left(piece, rules))
            used = stopped if rules.options.soak_mode == "store" else 0
            return with_piece(who, replace(piece, soaked=piece.soaked + used)), stopped
    return who, 0


def piece_of(who: Character, id: int) -> Piece:
    for piece in who.armour:
        if piece.id == id:
            return piece
    raise RulesError("That piece of armour is no longer on this sheet.")


def with_piece(who: Character, piece: Piece) -> Character:
    """Put `piece` on the sheet. Wearing it takes off any other of its type."""
    others = [
        replace(each, worn=False) if piece.worn and each.against == piece.against else each
        for each in who.armour
        if each.id != piece.id
    ]
    return replace(who, armour=tuple(sorted([*others, piece], key=lambda each: each.id)))


def acquire(
    who: Character, tier: int, against: Harm, eased: int, rules: Rules
) -> Outcome[Character]:
    """A new piece goes straight on, unless something of a higher Tier is worn already."""
    outclassed = any(p.worn and p.against == against and p.tier > tier for p in who.armour)
    id = max((each.id for each in who.armour), default=0) + 1
    piece = Piece(id, tier, against, eased, worn=not outclassed)
    title = f"{who.name} {'wears' if piece.worn else 'packs'} {rules.armour(tier).name.lower()}"
    text = f"Against {against} damage, with a DEX penalty of {penalty(piece, rules)}."
    return Outcome(with_piece(who, piece), [Event(title, text, "house/armour#soak", tone="good")])
