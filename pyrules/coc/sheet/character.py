"""An investigator, or anybody else with a stat block."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pyrules.coc.rolls.checks import MAX_VALUE
from pyrules.coc.sheet import characteristics as derived
from pyrules.coc.sheet.armoury import UNARMED, Weapon
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skills import MYTHOS, Era, base_value, common_skills
from pyrules.errors import RulesError
from pyrules.names import named as named
from pyrules.names import swapped as swapped

# The numbers that go up and down in play, and the attribute that holds each.
POOLS = {"HP": "hp", "Sanity": "sanity", "Luck": "luck", "MP": "mp"}
# The numbers that are worked out, unless the sheet states them.
DERIVED = {
    "Max HP": "max_hp",
    "Max Sanity": "max_sanity",
    "Max MP": "max_mp",
    "MOV": "mov",
    "Build": "build",
}

Stage = Literal["unlearned", "learned", "failed", "cast"]
STAGES: Mapping[Stage, str] = {
    "unlearned": "Not yet learned",
    "learned": "Learned, never cast",
    "failed": "First casting failed",
    "cast": "Cast before",
}

# The states of the body that can be set by hand.
BODY_CONDITIONS = {
    "major_wound": "Major wound",
    "prone": "Prone",
    "unconscious": "Unconscious",
    "dying": "Dying",
    "stabilised": "Stabilised",
    "dead": "Dead",
}
BACKSTORY = (
    "Description",
    "Beliefs",
    "Significant people",
    "Meaningful places",
    "Treasured possessions",
    "Traits",
    "Injuries and scars",
    "Phobias and manias",
    "Strange encounters",
)


@dataclass(frozen=True)
class Body:
    """A stabilised character is still dying until Medicine succeeds."""

    major_wound: bool = False
    prone: bool = False
    unconscious: bool = False
    dying: bool = False
    stabilised: bool = False
    suffocating: bool = False
    dead: bool = False
    # The treatments tried on the latest injury, and those that worked.
    tried: tuple[str, ...] = ()
    treated: tuple[str, ...] = ()
    # When that injury was, which decides what can still be done for it.
    injured: Literal["this hour", "today", "earlier"] = "this hour"
    # The days that have gone towards a major wound's next weekly roll.
    days_mending: int = 0


@dataclass(frozen=True)
class Mind:
    """`horrors` is the Sanity lost so far to each kind of horror."""

    lost_today: int = 0
    sanity_at_dawn: int | None = None
    hours_since_dawn: int = 0
    temporary_hours: int = 0
    indefinite: bool = False
    bout: str = ""
    clear_headed: bool = False
    setback: bool = False
    mythos_insanities: int = 0
    hardened: bool = False
    disbeliever: bool = False
    horrors: Mapping[str, int] = field(default_factory=dict)

    @property
    def insane(self) -> bool:
        return self.indefinite or self.temporary_hours > 0


@dataclass(frozen=True)
class Spell:
    """Costs are dice notation. `stage` is how far this character has come with it."""

    name: str
    mp: str = "0"
    sanity: str = "0"
    pow: str = "0"
    rounds: int = 0
    stage: Stage = "unlearned"
    notes: str = ""


@dataclass(frozen=True)
class Tome:
    """`first_gain` comes from an initial reading, `full_gain` from a full study."""

    name: str
    language: str = ""
    sanity: str = "0"
    first_gain: int = 0
    full_gain: int = 0
    rating: int = 0
    weeks: int = 1
    occult: bool = False
    spells: str = ""
    read: bool = False
    studies: int = 0

    @property
    def gains(self) -> str:
        return f"+{self.first_gain}/+{self.full_gain} {'Occult' if self.occult else 'Mythos'}"


@dataclass(frozen=True)
class Character:
    """`skills` holds final values; one that is not listed stands at its base.

    A creature may lack a characteristic, Sanity or Luck. A stand-in is the Keeper's note of a
    character who is played on another phone: nothing is rolled for one unasked.
    """

    name: str
    characteristics: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    hp: int = 0
    mp: int = 0
    sanity: int | None = None
    luck: int | None = None
    armour: int = 0
    stated: Mapping[str, int] = field(default_factory=dict)
    stated_db: str = ""
    role: Literal["investigator", "npc", "creature"] = "investigator"
    era: Era = "1920s"
    age: int | None = None
    occupation: str = ""
    pronouns: str = ""
    residence: str = ""
    birthplace: str = ""
    occupation_skills: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    body: Body = Body()
    mind: Mind = Mind()
    weapons: tuple[Weapon, ...] = (UNARMED,)
    spells: tuple[Spell, ...] = ()
    tomes: tuple[Tome, ...] = ()
    backstory: Mapping[str, str] = field(default_factory=dict)
    key_connection: str = ""
    gear: str = ""
    cash: str = ""
    assets: str = ""
    notes: str = ""
    attacks_per_round: str = "1"
    sanity_loss: str = ""
    secret_notes: str = ""
    stand_in: bool = False
    as_of: str = ""
    # Where the Keeper has filed an NPC.
    folder: str = ""

    @property
    def max_hp(self) -> int:
        return self.stated.get("Max HP", derived.hit_points(*self._scores("CON", "SIZ")))

    @property
    def major_wound_at(self) -> int:
        """The least damage in one blow that is a major wound: half of maximum HP."""
        return (self.max_hp + 1) // 2

    @property
    def max_mp(self) -> int:
        return self.stated.get("Max MP", derived.magic_points(*self._scores("POW")))

    @property
    def max_sanity(self) -> int:
        return self.stated.get("Max Sanity", max(0, 99 - self.skills.get(MYTHOS, 0)))

    @property
    def mov(self) -> int:
        strength, dexterity, size = self._scores("STR", "DEX", "SIZ")
        age = 0 if self.role == "creature" else self.age or 0
        return self.stated.get("MOV", derived.move_rate(strength, dexterity, size, age))

    @property
    def build(self) -> int:
        return self.stated.get("Build", derived.damage_bonus(*self._scores("STR", "SIZ")).build)

    @property
    def db(self) -> str:
        return self.stated_db or derived.damage_bonus(*self._scores("STR", "SIZ")).dice

    @property
    def all_skills(self) -> dict[str, int]:
        """The printed skills, this character's own and any that is marked, in alphabetical order."""
        names = sorted({*common_skills(self.era), *self.skills, *self.marks}, key=str.casefold)
        return {name: self.skill(name) for name in names}

    def is_trained(self, skill: str) -> bool:
        """Above its base. A stat block lists only the skills that matter, so all of those count."""
        if skill not in self.skills:
            return False
        above_base = self.skills[skill] > base_value(skill, self.characteristics)
        return above_base or self.role != "investigator"

    @property
    def backstory_headings(self) -> list[str]:
        return list(dict.fromkeys([*BACKSTORY, *self.backstory]))

    @property
    def conditions(self) -> list[str]:
        body, mind = self.body, self.mind
        if body.dead:
            return ["Dead"]
        holds = {
            "Dying": body.dying and not body.stabilised,
            "Stabilised": body.stabilised,
            "Unconscious": body.unconscious,
            "Major wound": body.major_wound,
            "Prone": body.prone,
            "Suffocating": body.suffocating,
            "Permanently insane": self.sanity == 0 and self.role == "investigator",
            "Indefinitely insane": mind.indefinite,
            "Temporarily insane": mind.temporary_hours > 0,
            "Bout of madness": bool(mind.bout),
        }
        return [name for name, held in holds.items() if held]

    def skill(self, name: str) -> int:
        held = self.skills[name] if name in self.skills else base_value(name, self.characteristics)
        return _rollable(held)

    def value(self, name: str) -> int:
        """Any number on the sheet, by the name printed beside it."""
        if name in CHARACTERISTICS:
            found = self.characteristics.get(name)
        elif attribute := POOLS.get(name) or DERIVED.get(name):
            found = getattr(self, attribute)
        else:
            found = self.armour if name == "Armour" else self.skill(name)
        if found is None:
            raise RulesError(f"{self.name} has no {name}. Give them one first.")
        return found if name in DERIVED else _rollable(found)

    def with_value(self, name: str, value: int) -> "Character":
        changes: dict[str, Any]
        if name in CHARACTERISTICS:
            changes = {"characteristics": {**self.characteristics, name: value}}
        elif name in POOLS or name == "Armour":
            changes = {name.lower(): value}
        elif name in DERIVED:
            changes = {"stated": {**self.stated, name: value}}
        else:
            changes = {"skills": {**self.skills, name: value}}
        return replace(self, **changes)

    def with_body(self, **changes: Any) -> "Character":
        return replace(self, body=replace(self.body, **changes))

    def with_conditions(self, held: Collection[str]) -> "Character":
        """With those of `BODY_CONDITIONS` that are `held`, and no others. The stabilised are dying."""
        body = {name: name in held for name in BODY_CONDITIONS}
        return self.with_body(**body | {"dying": body["dying"] or body["stabilised"]})

    def with_mind(self, **changes: Any) -> "Character":
        return replace(self, mind=replace(self.mind, **changes))

    def require_alive(self) -> None:
        if self.body.dead:
            raise RulesError(f"{self.name} is dead. Undo that, or edit the sheet, to play on.")

    def _scores(self, *names: str) -> list[int]:
        return [_rollable(self.characteristics.get(name, 0)) for name in names]


def _rollable(number: int) -> int:
    """A link can bring any number. One that no roll could use counts as the nearest that one can."""
    return max(0, min(number, MAX_VALUE))
