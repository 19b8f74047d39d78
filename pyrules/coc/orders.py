"""What the Keeper's device does to an investigator whose sheet is on another phone.

Only Luck and marks reach a sheet without an order, since the player's own roll puts them there.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from pyrules.coc.combat import attacks
from pyrules.coc.health import by_hand, healing, wounds
from pyrules.coc.options import Options
from pyrules.coc.sanity.insanity import UNNAMED, Horror, lose_sanity, tally_loss
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import BODY_CONDITIONS, Character, named
from pyrules.coc.sheet.quick import armed
from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, Order, Outcome
from pyrules.wording import counted, signed

STAND_INS_RULE = "coc/keeper#stand-ins"

PoolName = Literal["HP", "Sanity", "Luck", "MP"]


@dataclass(frozen=True)
class SheetOrder(Order):
    """One that follows from a roll that was only `heard` may be on the sheet already."""

    heard: bool = field(default=False, kw_only=True)

    @property
    def asks_first(self) -> bool:
        return self.heard

    @abstractmethod
    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        """Do it by the sheet's own rules. No roll that the Keeper has heard is made again."""


@dataclass(frozen=True)
class TakeDamage(SheetOrder):
    """`stayed_conscious` is how their CON roll went, if the blow called for one."""

    amount: int
    armour_counts: bool
    stayed_conscious: bool | None = None

    def words(self) -> tuple[str, str]:
        detail = "Before their own armour." if self.armour_counts else "Armour does not stop it."
        if self.stayed_conscious is not None:
            detail += f" The CON roll {'passed' if self.stayed_conscious else 'failed'}."
        return f"{self.amount} damage", detail

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        return wounds.take_damage(
            dice, who, self.amount, options, armour=self.armour_counts, awake=self.stayed_conscious
        )


@dataclass(frozen=True)
class Die(SheetOrder):
    def words(self) -> tuple[str, str]:
        return "Dead", ""

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        event = Event("Dead", f"{who.name} is gone.", "coc/wounds#dying", tone="dire")
        return Outcome(wounds.die(who), [event])


@dataclass(frozen=True)
class ReceiveFirstAid(SheetOrder):
    """A try that has not `helped` still counts, since the next is a push."""

    stabilises: bool
    helped: bool = True

    def words(self) -> tuple[str, str]:
        if not self.helped:
            return "First Aid failed", ""
        return "Stabilised" if self.stabilises else "1 HP regained", "By First Aid."

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        healing.require_treatable(who, "First Aid")
        who, events = healing.after_first_aid(who, self.helped)
        return Outcome(who, events or [Event(*self.words(), "coc/wounds#first-aid", tone="bad")])


@dataclass(frozen=True)
class LoseSanity(SheetOrder):
    """A `horror` that has a name never costs more than `cap` in all."""

    amount: int
    horror: Horror = UNNAMED
    cap: int | None = None

    def words(self) -> tuple[str, str]:
        return f"{self.amount} Sanity lost", "Their own sheet works out any insanity."

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        return lose_sanity(dice, who, self.amount, self.horror, options, cap=self.cap)


@dataclass(frozen=True)
class NoteSanity(SheetOrder):
    """A loss, with whatever insanity the player said that it brought. Nothing is rolled again."""

    amount: int
    indefinite: bool = False
    hours: int = 0

    def words(self) -> tuple[str, str]:
        temporary = f"Insane for {counted(self.hours, 'hour')}." if self.hours else ""
        return (
            f"{self.amount} Sanity lost",
            "Indefinitely insane." if self.indefinite else temporary,
        )

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        if self.indefinite or self.hours:
            who = who.with_mind(indefinite=self.indefinite, temporary_hours=self.hours)
        who, events = tally_loss(who, self.amount)
        return Outcome(who, [Event(*self.words(), "coc/sanity#roll", tone="bad"), *events])


@dataclass(frozen=True)
class SetProne(SheetOrder):
    prone: bool

    def words(self) -> tuple[str, str]:
        return "Knocked prone" if self.prone else "No longer prone", ""

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        return Outcome(who.with_body(prone=self.prone), [Event(*self.words(), "coc/combat#prone")])


@dataclass(frozen=True)
class SpendRounds(SheetOrder):
    """Less than none puts rounds in."""

    weapon: str
    rounds: int

    def words(self) -> tuple[str, str]:
        verb = "spent" if self.rounds > 0 else "loaded"
        return f"{counted(abs(self.rounds), 'round')} {verb}", f"The {self.weapon}."

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        weapon = named(who.weapons, self.weapon)
        loaded = min(max(0, weapon.loaded - self.rounds), weapon.capacity or 0)
        event = Event(f"{loaded} left in the {self.weapon}", f"{self.words()[0]}.")
        return Outcome(attacks.with_weapon(who, replace(weapon, loaded=loaded)), [event])


@dataclass(frozen=True)
class Reload(SheetOrder):
    weapon: str

    def words(self) -> tuple[str, str]:
        return "Reloaded", f"The {self.weapon}."

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        return attacks.reload(who, self.weapon)


@dataclass(frozen=True)
class SetWeapon(SheetOrder):
    """One that is "ready" is both in hand and clear."""

    weapon: str
    state: Literal["dropped", "in hand", "jammed", "clear", "ready"]

    def words(self) -> tuple[str, str]:
        return f"The {self.weapon} is {self.state}", ""

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        weapon = named(who.weapons, self.weapon)
        if self.state in ("dropped", "in hand", "ready"):
            weapon = replace(weapon, dropped=self.state == "dropped")
        if self.state in ("jammed", "clear", "ready"):
            weapon = replace(weapon, jammed=self.state == "jammed")
        return Outcome(attacks.with_weapon(who, weapon), [Event(*self.words())])


@dataclass(frozen=True)
class Adjust(SheetOrder):
    """A tap on one of the Keeper's steppers."""

    pool: PoolName
    by: int

    def words(self) -> tuple[str, str]:
        return f"{self.pool} {signed(self.by)}", "Changed by hand."

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        return by_hand.adjust(who, self.pool, self.by)


@dataclass(frozen=True)
class SetByHand(SheetOrder):
    """Only what the Keeper has changed: numbers, `BODY_CONDITIONS`, and weapons that were given."""

    numbers: Mapping[str, int] = field(default_factory=dict)
    conditions: Mapping[str, bool] = field(default_factory=dict)
    weapons: tuple[Weapon, ...] = ()

    def __post_init__(self) -> None:
        if unknown := self.conditions.keys() - BODY_CONDITIONS.keys():
            raise RulesError(f"There is no condition called “{min(unknown):.40}”.")

    def words(self) -> tuple[str, str]:
        changes = [f"{name} {value}" for name, value in self.numbers.items()]
        changes += [
            f"{BODY_CONDITIONS[name]}: {'yes' if held else 'no'}"
            for name, held in self.conditions.items()
        ]
        changes += [f"Given the {each.name}" for each in self.weapons]
        return "Changed by the Keeper", " ".join(f"{each}." for each in changes)

    def carry_out(self, dice: Dice, who: Character, options: Options) -> Outcome[Character]:
        for name, value in self.numbers.items():
            who = who.with_value(name, value)
        for weapon in self.weapons:
            who = armed(who, weapon, None)
        event = Event(*self.words(), "coc/keeper#overruling")
        return Outcome(who.with_body(**self.conditions), [event])
