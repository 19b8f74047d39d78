"""The Keeper's changes by hand to somebody on a board."""

from dataclasses import replace

from lantern.widgets.coc import people
from lantern.widgets.coc.board import STANCES, BoardWidget
from lantern.widgets.coc.refereed import Board
from lantern.widgets.core.forms import Count, DiceText
from lantern.widgets.core.widget import action
from pyrules.coc.attacks import with_weapon
from pyrules.coc.character import named
from pyrules.coc.referee import Referee
from pyrules.coc.wounds import collapse
from pyrules.events import Event

_BODY = {
    "prone": "Prone",
    "major_wound": "Major wound",
    "unconscious": "Unconscious",
    "dying": "Dying",
    "stabilised": "Stabilised",
    "dead": "Dead",
}


class Amending(BoardWidget[Board]):
    body_conditions = _BODY
    stances = STANCES

    @action
    def hurt(self, id: str, damage: DiceText, pierces: bool) -> None:
        def rule(ref: Referee[Board]) -> None:
            ref.who(id).require_alive()
            total = ref.amount(damage, f"Damage to {ref.name(id)}", "coc/wounds#damage")
            ref.hurt(id, total, armour=not pierces)

        self.step(rule)

    @action
    def amend(self, id: str, hp: Count, held: tuple[str, ...], weapon: str = "") -> None:
        self.step(self._amend, id, hp, held, weapon)

    @action
    def put_right(self, id: str, name: str) -> None:
        def rule(ref: Referee[Board]) -> None:
            who = ref.who(id)
            weapon = replace(named(who.weapons, name), dropped=False, jammed=False)
            ref.put(id, with_weapon(who, weapon))
            ref.stand(id, labour=0)
            text = f"The {name} is ready to use."
            ref.tell(Event(f"Overruled: {who.name}", text, "coc/keeper#overruling"))

        self.step(rule)

    def amend_more(self, ref: Referee[Board], id: str) -> None:
        """Read this board's own fields of the form that changes somebody by hand."""

    def describe(self, scene: Board, id: str) -> dict[str, object]:
        """What can be changed by hand, for the log to say what was."""
        who = scene.people[id]
        return {
            "HP": who.hp,
            "DEX": who.characteristics.get("DEX"),
            "Armour": who.armour,
            "Conditions:": ", ".join(self.tags(scene, id)) or "none",
            "Weapons:": ", ".join(each.name for each in who.weapons),
            "Turn:": "taken" if id in scene.done else "to come",
        }

    def _amend(
        self, ref: Referee[Board], id: str, hp: int, held: tuple[str, ...], weapon: str
    ) -> None:
        old, before = ref.who(id), self.describe(ref.scene, id)
        body = {name: name in held for name in _BODY}
        body["dying"] |= body["stabilised"]
        who = replace(self.armed(old, weapon), hp=hp).with_body(**body)
        for name, value in people.typed_numbers(self, ("DEX", "Armour")).items():
            who = who.with_value(name, value)
        if hp == 0 < old.hp and not who.body.dead:
            who = collapse(who).state
        ref.put(id, who)
        ref.stand(id, **{name: name in held for name in STANCES})
        if id in ref.scene.done and "done" not in held:
            ref.stand(id, attacks=0)
        others = tuple(each for each in ref.scene.done if each != id)
        ref.change(done=others + (id,) * ("done" in held))
        self.amend_more(ref, id)
        changes = [
            f"{name} {before.get(name, '–')} → {now}"
            for name, now in self.describe(ref.scene, id).items()
            if now != before.get(name)
        ]
        event = Event(f"Overruled: {who.name}", "; ".join(changes), "coc/keeper#overruling")
        ref.story.insert(0, event)
