"""The Keeper's rolls for the whole party: one horror for all, and rolls made in secret."""

from dataclasses import replace

from pyrules.coc import sanity
from pyrules.coc.character import Character
from pyrules.coc.checks import Difficulty, Level, check
from pyrules.coc.contests import Party, require_company
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.stand_ins import known
from pyrules.dice import Dice, roll
from pyrules.events import Event, Outcome, Story


def behold(
    dice: Dice,
    party: Party,
    loss: str,
    horror: sanity.Horror = sanity.UNNAMED,
    secretly: bool = False,
    options: Options = DEFAULTS,
) -> Outcome[Party]:
    """Everybody rolls Sanity. A stand-in is asked what it cost, unless it is rolled `secretly`."""
    require_company(party)
    story, after, losses = Story(), {}, []
    for id, who in party.items():
        if who.sanity == 0 or (who.sanity is None and not who.stand_in):
            after[id], events = who, [Event("No Sanity to lose")]
        elif who.stand_in:
            after[id], (*events,) = _stand_in_beholds(dice, who, sanity.read_loss(loss), secretly)
        else:
            after[id], (*events,) = sanity.sanity_roll(dice, who, loss, horror, options)
        story += [event.about(who.name) for event in events]
        if who.sanity is not None:
            losses.append(f"{who.name} {who.sanity} → {after[id].sanity}")
    return Outcome(after, [Event(f"Sanity, {loss}", "; ".join(losses), "coc/sanity#roll"), *story])


def _stand_in_beholds(
    dice: Dice, who: Character, loss: sanity.Loss, secretly: bool
) -> Outcome[Character]:
    story = Story()
    if secretly and who.sanity is not None:
        result = story.follow(sanity.sanity_check(dice, who))
        lost = loss.most
        if result.level is not Level.FUMBLE:
            side = loss.passed if result.passed else loss.failed
            lost = max(0, roll(dice, side, label="Sanity lost").total)
        text = f"Tell them to enter {lost} as the loss on their own sheet." if lost else ""
    else:
        question = f"{who.name} rolls Sanity, {loss.passed}/{loss.failed}. How much did they lose?"
        lost, text = int(dice.hear(question, range(1_000))), "As heard."
    left = None if who.sanity is None else max(0, who.sanity - lost)
    return story.end(replace(who, sanity=left), Event(f"{lost} Sanity lost", text))


def roll_in_secret(
    dice: Dice, party: Party, name: str, difficulty: Difficulty = Difficulty.REGULAR, bonus: int = 0
) -> Outcome[list[str]]:
    """Roll for everybody, stand-ins too, and mark nothing. Gives the ids of those who passed."""
    require_company(party)
    story, passed = Story(), []
    for id, who in party.items():
        if (value := known(who, name)) is None:
            story.append(Event(f"{who.name}: not rolled", f"Their {name} is not on this device."))
            continue
        result = check(dice, value, difficulty, bonus, label=f"{who.name}'s {name}")
        story.append(result.event(name).about(who.name))
        passed += [id] * result.passed
    names = ", ".join(party[id].name for id in passed) or "nobody"
    return Outcome(
        passed, [Event(f"Secret {name}", f"Passed: {names}.", "coc/keeper#secret"), *story]
    )
