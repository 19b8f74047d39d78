"""One step of a fight or a chase: who rolls, who is asked, and what is written down."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from pyrules.coc.combat.attacks import most_damage, roll_damage
from pyrules.coc.combat.scene import AnyScene, is_up
from pyrules.coc.combat.upshot import summed_up
from pyrules.coc.health import wounds
from pyrules.coc.magic import spells
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.orders import STAND_INS_RULE, SetProne, SheetOrder, TakeDamage
from pyrules.coc.rolls.attempts import mark
from pyrules.coc.rolls.checks import Difficulty, Level, net_dice
from pyrules.coc.rolls.heard import hear_level
from pyrules.coc.rolls.luck import OwnRoll, own_roll
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.stand_ins import known
from pyrules.coc.sheet_calls import RollCheck, RollDamage
from pyrules.dice import Dice
from pyrules.dice.questions import ANY_AMOUNT, Question
from pyrules.dice.replay import hear_amount, in_hands_of, on_occasion, roll_for
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome, Weight


class Rolled(NamedTuple):
    """`number` is what the dice showed, so far as that is known. `own` is a sheet's own roll.

    A player's roll is `heard`. If it was `sent`, their phone rolled it at a live table.
    """

    id: str
    what: str
    level: Level
    number: int | None = None
    own: OwnRoll | None = None
    heard: bool = False
    sent: bool = False

    @property
    def passed(self) -> bool:
        return self.level >= Level.REGULAR

    @property
    def called_out(self) -> bool:
        return self.heard and not self.sent


class Referee(Generic[AnyScene]):
    """Carries a scene through one step. Rules call on it, and then its `outcome` is taken.

    The scene that it was given is never changed.
    """

    def __init__(self, dice: Dice, scene: AnyScene, options: Options = DEFAULTS) -> None:
        self.dice = dice
        self.scene = scene
        self.options = options
        self.events = EventList()
        self._damage: dict[str, int] = {}

    @property
    def outcome(self) -> Outcome[AnyScene]:
        return Outcome(self.scene, summed_up(self.events, self.scene.people, self._damage))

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

    def order(self, id: str, order: SheetOrder) -> Sequence[Event]:
        """Change a sheet, and pass the change on if it is elsewhere. Gives what came of it, untold."""
        who, events = order.carry_out(self.dice_of(id), self.who(id), self.options)
        self.put(id, who)
        self.pass_on(id, order)
        return events

    def pass_on(self, id: str, order: SheetOrder, weight: Weight = "working") -> None:
        """Tell a stand-in's player what has been done to their stand-in."""
        if self.who(id).stand_in:
            told = order.event(self.name(id), STAND_INS_RULE)
            self.tell(replace(told, concerns=id, weight=weight))

    def set_prone(self, id: str, prone: bool) -> None:
        if self.who(id).body.prone != prone:
            self.order(id, SetProne(prone))

    def stand(self, id: str, **changes: Any) -> None:
        """Change somebody's stance."""
        self.change(stances={**self.scene.stances, id: replace(self.scene.stance(id), **changes)})

    def tell(self, *events: Event) -> None:
        self.events.extend(events)

    def tell_of(self, id: str, *events: Event) -> None:
        """Report what has happened to one person, under their name."""
        self.tell(*(event.about(self.name(id), id) for event in events))

    def headline(self, event: Event) -> None:
        self.events.headline(event)

    @contextmanager
    def as_working(self, folded: bool = True) -> Iterator[None]:
        """What is told meanwhile is detail that something else sums up. An order always stands."""
        start = len(self.events)
        yield
        if folded:
            told = self.events[start:]
            self.events[start:] = [
                each if each.order else each.weighing("working") for each in told
            ]

    def dice_of(self, id: str) -> Dice:
        return in_hands_of(self.dice, id)

    def roll(
        self,
        id: str,
        what: str,
        difficulty: Difficulty = Difficulty.REGULAR,
        bonus: int = 0,
        *,
        value: int | None = None,
        purpose: str = "",
        called: str = "",
        note: str = "",
        malfunction: int | None = None,
        needs: Level | None = Level.REGULAR,
        wasted: bool = False,
    ) -> Rolled:
        """Roll for somebody whose sheet is here. A stand-in is asked, as is a number that is missing.

        A sheet that is elsewhere settles its own roll, so it is told what it `needs`: see `RollCheck`.
        """
        who, bonus = self.who(id), net_dice(bonus)
        value = known(who, what) if value is None else value
        dice = self.dice_of(id)
        if who.stand_in or value is None:
            why = f"{purpose} {note}".strip()
            call = RollCheck(what, difficulty, bonus, needs, wasted, malfunction, why)
            heard = hear_level(dice, who.name, f"{what} {purpose}".strip(), value, call, note)
            said = self.events.follow(heard, id)
            return Rolled(id, what, said.level, said.number, heard=said.heard, sent=said.sent)
        own, events = own_roll(
            dice, who, what, difficulty, bonus, purpose=purpose, value=value, called=called
        )
        self.put(id, own.who)
        self.tell_of(id, *events)
        number = own.check.roll + own.check.luck_spent if own.check.ruling is None else None
        return Rolled(id, what, own.check.level, number, own)

    def passes(
        self,
        id: str,
        what: str,
        difficulty: Difficulty = Difficulty.REGULAR,
        bonus: int = 0,
        *,
        value: int | None = None,
        purpose: str = "",
        note: str = "",
    ) -> bool:
        """An unopposed roll, with its mark or its offer of Luck."""
        needs = Level(difficulty)
        rolled = self.roll(
            id, what, difficulty, bonus, value=value, purpose=purpose, note=note, needs=needs
        )
        return self.settle(rolled, lambda level: level >= difficulty)

    def settle(self, rolled: Rolled, wins: Callable[[Level], bool]) -> bool:
        """Mark a roll that `wins`. For one that does not, offer the least Luck that would turn it."""
        who, won = self.who(rolled.id), wins(rolled.level)
        if rolled.own and who.role == "investigator":
            rolled.own.offer_luck(wins, self.options)
            if won:
                who, events = mark(who, rolled.what, rolled.own.check)
                self.put(rolled.id, who)
                self.tell_of(rolled.id, *events)
        return won

    def amount(self, text: str, purpose: str, label: str, rule: str, id: str = "") -> int:
        """Roll the Keeper's dice: a fall, a delay, a collision. `id` is whom they are rolled for."""
        rolled = roll_for(self.dice_of(id), purpose, text, label=label, span=ANY_AMOUNT)
        total = max(0, rolled.total)
        self.tell(
            Event(
                f"{label}: {total}", rolled.text, rule, rolled.dice, weight="working", concerns=id
            )
        )
        return total

    def damage(
        self,
        id: str,
        weapon: Weapon,
        *,
        extreme: bool,
        heard: bool,
        text: str | None = None,
        occasion: str = "",
    ) -> int:
        """A weapon's damage, or `text` in its place. Whoever called out the hit calls this out too."""
        who, dice = self.who(id), on_occasion(self.dice_of(id), occasion)
        label = f"{who.name}'s damage"
        text = next(iter(weapon.bands), "") if text is None else text
        if heard:
            kind = "extreme damage" if extreme else "damage"
            words = f"{who.name} hits. How much {kind}, before armour?"
            most = most_damage(text, who.db, extreme=extreme, impales=weapon.impales)
            call = RollDamage(text, extreme, weapon.impales)
            return hear_amount(dice, Question(kind, words, ANY_AMOUNT, most=most, call=call), label)
        rolled = roll_damage(
            dice, text, who.db, extreme=extreme, impales=weapon.impales, label=label
        )
        return self.events.follow(rolled, id)

    def wound_with(
        self,
        id: str,
        victim: str,
        weapon: Weapon,
        *,
        extreme: bool,
        heard: bool,
        text: str | None = None,
        occasion: str = "",
    ) -> None:
        """Roll a weapon's damage and deal it. What one without any does is left to the Keeper."""
        with self.as_working(bool(weapon.bands)):
            total = self.damage(
                id, weapon, extreme=extreme, heard=heard, text=text, occasion=occasion
            )
        self.hurt(victim, total)

    def hurt(self, id: str, damage: int, *, armour: bool = True) -> None:
        """One blow, through to the wound. A stand-in's player is told what to write down."""
        if not self.who(id).body.dead:
            with self.as_working():
                self._wound(id, damage, armour)
        self.interrupt(id)
        if not is_up(self.who(id)):
            self.release(id)

    def interrupt(self, id: str, backlash: bool = False) -> None:
        """Any spell that they are casting fails, and is paid for if they are alive to pay."""
        who, casting = self.who(id), self.scene.stance(id).casting
        if casting is None:
            return
        self.stand(id, casting=None)
        if not who.body.dead and any(each.name == casting.spell for each in who.spells):
            dice = self.dice_of(id)
            self.paid(id, *spells.interrupted(dice, who, casting.spell, backlash, self.options))

    def paid(self, id: str, who: Character, events: Sequence[Event]) -> None:
        """Take somebody as a spell's costs have left them, which may be wounded."""
        was = self.who(id)
        self.put(id, who)
        self.tell_of(id, *events)
        if who.body.dying and not was.body.dying:
            self.stand(id, clung=self.scene.round)
        if not is_up(who):
            self.release(id)

    def _wound(self, id: str, damage: int, armour: bool) -> None:
        who = self.who(id)
        if armour and (shelter := min(damage, self.scene.shelter(id))):
            damage -= shelter
            self.tell(Event(f"The vehicle stops {shelter}", rule="coc/chases#vehicles"))
        through = max(0, damage - who.armour) if armour else damage
        self._damage[id] = self._damage.get(id, 0) + through
        after, events, must_stay_conscious = wounds.wound(who, damage, self.options, armour=armour)
        self.put(id, after)
        self.tell_of(id, *events)
        if after.hp < who.hp:
            self.stand(id, aiming=False)
        if after.body.dying and (who.body.stabilised or not who.body.dying):
            self.stand(id, clung=self.scene.round)
        conscious = self._stays_conscious(id, damage) if must_stay_conscious else None
        self.pass_on(id, TakeDamage(damage, armour, conscious), "consequence")

    def _stays_conscious(self, id: str, damage: int) -> bool:
        # A stand-in's player hears the question before the result, so it has to name the damage.
        rolled = self.roll(id, "CON", purpose="to stay conscious", note=f"after {damage} damage")
        if self.settle(rolled, lambda level: level >= Level.REGULAR):
            return True
        self.put(id, self.who(id).with_body(unconscious=True))
        title = f"{self.name(id)} passes out"
        self.tell(Event(title, rule="coc/wounds#major-wound", tone="dire", concerns=id))
        return False

    def release(self, holder: str) -> None:
        """Free whoever they were holding."""
        for id, stance in self.scene.stances.items():
            if stance.held and stance.holder == holder:
                self.stand(id, held=False, holder="")
                self.tell(
                    Event(f"{self.name(id)} is free", rule="coc/combat#manoeuvres", concerns=id)
                )
