"""The Keeper's rolls for the whole party, made in secret."""

from pyrules.coc.rolls.checks import Difficulty, check_for
from pyrules.coc.rolls.contests import Party, require_company
from pyrules.coc.sheet.stand_ins import known
from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of
from pyrules.events import Event, EventList, Outcome, in_secret


def roll_in_secret(
    dice: Dice, party: Party, name: str, difficulty: Difficulty = Difficulty.REGULAR, bonus: int = 0
) -> Outcome[list[str]]:
    """Roll for everybody, stand-ins too, and mark nothing. Gives the ids of those who passed."""
    require_company(party)
    report, passed = EventList(), []
    for id, who in party.items():
        if (value := known(who, name)) is None:
            report.append(Event(f"{who.name}: not rolled", f"Their {name} is not on this device."))
            continue
        result = check_for(
            in_hands_of(dice, id), name, value, difficulty, bonus, label=f"{who.name}'s {name}"
        )
        report.append(result.event(name).about(who.name, id))
        if result.passed:
            passed.append(id)
    names = ", ".join(party[id].name for id in passed) or "nobody"
    report.headline(Event(f"Secret {name}", f"Passed: {names}.", "coc/keeper#secret"))
    return Outcome(passed, in_secret(report))
