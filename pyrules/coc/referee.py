"""One step of a fight or a chase: who rolls, who is asked, and what is written down."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from pyrules.coc import wounds
from pyrules.coc.armoury import Weapon
from pyrules.coc.attacks import roll_damage
from pyrules.coc.attempts import mark, pay_luck
from pyrules.coc.character import Character
from pyrules.coc.checks import Check, Difficulty, Level, check, net_dice
from pyrules.coc.heard import hear_level
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.retakes import AMOUNTS, LEVELS, Call, LuckOffer, Retold, Take
from pyrules.coc.scene import Board, is_up
from pyrules.coc.stand_ins import known
from pyrules.dice import Dice, roll
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story

_OVERRULING = "coc/keeper#overruling"
_STAND_INS = "coc/keeper#stand-ins"
_FIRST = Take()


class Rolled(NamedTuple):
    """`number` is what the dice showed, so far as that is known. `check` is a sheet's own roll."""

    id: str
    what: str
    label: str
    level: Level
    number: int | None = None
    check: Check | None = None
    heard: bool = False

    @property
    def passed(self) -> bool:
        return self.level >= Level.REGULAR


class Referee(Generic[Board]):
    """Carries a scene through one step. Rules call on it, and then its `outcome` is taken.

    The scene that it was given is never changed. With the `take` of an earlier step, the same dice
    fall again, but for what has been overruled or bought with Luck.
    """

    def __init__(
        self, dice: Dice, scene: Board, options: Options = DEFAULTS, take: Take = _FIRST
    ) -> None:
        self.dice = Retold(dice, take.said)
        self.scene = scene
        self.options = options
        self.story = Story()
        self._people = scene.people
        self._before = take
        self._calls: dict[str, str] = {}
        self._offers: list[LuckOffer] = []

    @property
    def take(self) -> Take:
        calls = tuple(Call(*each) for each in self._calls.items())
        return replace(self._before, said=self.dice.said, calls=calls, offers=tuple(self._offers))

    @property
    def outcome(self) -> Outcome[Board]:
        """What matters most comes first: the headline, who is the worse for it, and what to pass on."""
        first, *rest = self.story
        hurt = [
            ", ".join([f"{who.name} has {who.hp} HP", *map(str.lower, who.conditions)]) + "."
            for id, who in self.scene.people.items()
            if who.hp < self._people.get(id, who).hp
        ]
        first = replace(first, text=" ".join([first.text, *hurt]).strip())
        rest.sort(key=lambda event: event.rule != _STAND_INS)
        return Outcome(self.scene, (first, *rest))

    def who(self, id: str) -> Character:
        if id not in self.scene.people:
            raise RulesError("They are no longer on this board.")
        return self.scene.people[id]

    def name(self, id: str) -> str:
        return self.who(id).name

    def change(self, **changes: Any) -> None:
        self.scene = replace(self.scene, **changes)

    def put(self, id: str, who: Character) -> None:
        self.change(people={**self.scene.people, id: who})

    def stand(self, id: str, **changes: Any) -> None:
        """Change somebody's stance."""
        self.change(stances={**self.scene.stances, id: replace(self.scene.stance(id), **changes)})

    def tell(self, *events: Event) -> None:
        self.story.extend(events)

    def roll(
        self,
        id: str,
        what: str,
        difficulty: Difficulty = Difficulty.REGULAR,
        bonus: int = 0,
        *,
        value: int | None = None,
        purpose: str = "",
        malfunction: int | None = None,
    ) -> Rolled:
        """Roll for somebody whose sheet is here. A stand-in is asked, as is a number that is missing."""
        who, bonus = self.who(id), net_dice(bonus)
        value = known(who, what) if value is None else value
        terms = f"{what} {purpose}".strip()
        label = self._label(f"{who.name}'s {terms}")
        if ruling := self._ruling(label):
            return Rolled(id, what, label, LEVELS[ruling], heard=who.stand_in)
        if who.stand_in or value is None:
            level, (event,) = hear_level(
                self.dice, who.name, terms, value, difficulty, bonus, malfunction
            )
            self.tell(event.about(who.name) if event.dice else event)
            rolled = Rolled(id, what, label, level, event.total, heard=not event.dice)
        else:
            result = check(self.dice, value, difficulty, bonus, label=label)
            number, events = result.roll, [result.event(what)]
            if price := self._before.luck.get(label):
                if price > (who.luck or 0):
                    raise RulesError(f"{who.name} no longer has {price} Luck to spend.")
                (who, result), (*events,) = pay_luck(who, what, result, price)
                self.put(id, who)
            self.tell(*(event.about(who.name) for event in events))
            rolled = Rolled(id, what, label, result.level, number, result)
        self._calls[label] = rolled.level.label
        return rolled

    def passes(
        self,
        id: str,
        what: str,
        difficulty: Difficulty = Difficulty.REGULAR,
        bonus: int = 0,
        *,
        value: int | None = None,
        purpose: str = "",
    ) -> bool:
        """An unopposed roll, with its mark or its offer of Luck."""
        rolled = self.roll(id, what, difficulty, bonus, value=value, purpose=purpose)
        return self.settle(rolled, lambda level: level >= difficulty)

    def settle(self, rolled: Rolled, wins: Callable[[Level], bool]) -> bool:
        """Mark a roll that `wins`. For one that does not, find the least Luck that would turn it."""
        who, result, won = self.who(rolled.id), rolled.check, wins(rolled.level)
        if result is None or who.role != "investigator":
            return won
        if won:
            who, events = mark(who, rolled.what, result)
            self.put(rolled.id, who)
            self.tell(*(event.about(who.name) for event in events))
        elif self.options.spend_luck and rolled.what not in ("Luck", "Sanity"):
            price = next((result.luck_cost(each) for each in Difficulty if wins(Level(each))), None)
            if price and price <= (who.luck or 0):
                self._offers.append(LuckOffer(rolled.label, who.name, price))
        return won

    def amount(self, text: str, label: str, rule: str) -> int:
        """Roll the Keeper's dice: a fall, a delay, a collision."""
        label = self._label(label)
        if ruling := self._ruling(label):
            return int(ruling)
        rolled = roll(self.dice, text, label=label)
        total = max(0, rolled.total)
        self.tell(Event(f"{label}: {total}", rolled.text, rule, rolled.dice))
        self._calls[label] = str(total)
        return total

    def damage(
        self, id: str, weapon: Weapon, *, extreme: bool, heard: bool, text: str | None = None
    ) -> int:
        """A weapon's damage, or `text` in its place. Whoever called out the hit calls this out too."""
        who = self.who(id)
        label = self._label(f"{who.name}'s damage")
        if ruling := self._ruling(label):
            return int(ruling)
        if heard:
            kind = "extreme damage" if extreme else "damage"
            total = int(
                self.dice.hear(f"{who.name} hits. How much {kind}, before armour?", AMOUNTS)
            )
        else:
            text = next(iter(weapon.bands), "") if text is None else text
            total = self.story.follow(
                roll_damage(self.dice, text, who.db, extreme=extreme, impales=weapon.impales)
            )
        self._calls[label] = str(total)
        return total

    def hurt(self, id: str, damage: int, *, armour: bool = True) -> None:
        """One blow, through to the wound. A stand-in's player is told what to write down."""
        who = self.who(id)
        if who.body.dead:
            return
        if armour and (shelter := min(damage, self.scene.shelter(id))):
            damage -= shelter
            self.tell(Event(f"The vehicle stops {shelter}", rule="coc/chases#vehicles"))
        if who.stand_in:
            note = "Before their own armour." if armour else "Armour does not stop it."
            self.tell(Event(f"Tell {who.name}: {damage} damage", note, _STAND_INS))
        after, events, must_stay_conscious = wounds.wound(who, damage, self.options, armour=armour)
        self.put(id, after)
        self.tell(*(event.about(who.name) for event in events))
        if after.hp < who.hp:
            self.stand(id, aiming=False)
        if after.body.dying and (who.body.stabilised or not who.body.dying):
            self.stand(id, clung=self.scene.round)
        # A stand-in's player hears the question before the result, so it has to name the damage.
        purpose = "to stay conscious" + f" after {damage} damage" * who.stand_in
        if must_stay_conscious and not self.passes(id, "CON", purpose=purpose):
            self.put(id, self.who(id).with_body(unconscious=True))
            self.tell(Event(f"{who.name} passes out", rule="coc/wounds#major-wound", tone="dire"))
        if not is_up(self.who(id)):
            self.release(id)

    def release(self, holder: str) -> None:
        """Free whoever they were holding."""
        for id, stance in self.scene.stances.items():
            if stance.held and stance.holder == holder:
                self.stand(id, held=False, holder="")
                self.tell(Event(f"{self.name(id)} is free", rule="coc/combat#manoeuvres"))

    def _label(self, label: str) -> str:
        numbered = (f"{label} ({count})" for count in range(2, len(self._calls) + 3))
        return next(each for each in (label, *numbered) if each not in self._calls)

    def _ruling(self, label: str) -> str:
        if ruling := self._before.rulings.get(label, ""):
            self._calls[label] = ruling
            self.tell(Event(f"Overruled: {label}", f"The Keeper makes it {ruling}.", _OVERRULING))
        return ruling
