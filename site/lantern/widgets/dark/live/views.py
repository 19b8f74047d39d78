"""What the players may see of a chase and of a shared roll. The dice lie in the open."""

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT
from lantern.widgets.dark.records import CHASE_BOARD, GROUP_BOARD
from lantern.widgets.live.rules import BoardView, Place, Row
from pyrules.dark.chase import Chase, Runner
from pyrules.dark.odds import LAST_ROLL
from pyrules.dark.party import Entrant
from pyrules.events import Event
from pyrules.wording import counted


def chase_view(context: TapContext) -> BoardView | None:
    chase = CHASE_BOARD.load(context.store)
    if chase is None or not chase.runners:
        return None
    between = (Place() for _ in range(chase.spaces - 2))
    places = (Place("Dark Star", chase.pursuer), *between, Place("Light Star"))
    rows = tuple(_runner(chase, each) for each in chase.runners)
    return BoardView("Chase", _phase(chase), rows, places)


def shared_roll_view(context: TapContext) -> BoardView | None:
    group = GROUP_BOARD.load(context.store)
    if group is None or not group.under_way:
        return None
    phase = f"The best die is {group.best}" if group.throws else "A tie: roll again"
    if group.throws and group.failure:
        phase += f", and the Failure die shows {group.failure}"
    rows = tuple(
        Row(each.who.name, each.id, _note(each), None, each.id in group.tied, not each.who.active)
        for each in group.members
    )
    return BoardView("Competing" if group.competing else "Cooperating", phase, rows)


def overheard(context: TapContext) -> list[Event]:
    """All that the rules say on either board. What the Keeper does to set one up names no rule."""
    boards = {board.record.key(CURRENT) for board in (CHASE_BOARD, GROUP_BOARD)}
    if not context.store.writes.keys() & boards:
        return []
    return [each for each in context.events if each.rule and each.audience == "table"]


def _phase(chase: Chase) -> str:
    if not chase.running:
        return "It is over"
    if chase.stage == "paused":
        return "A pause, while the pursuit changes"
    if not chase.pursuer_dice:
        return "The last dash"
    if chase.pursuer_faces:
        return f"Roll {chase.roll} of {LAST_ROLL}: the pursuer has {max(chase.pursuer_faces)}"
    held = counted(chase.pursuer_dice, "die", "dice")
    return f"Roll {chase.roll} of {LAST_ROLL}: the pursuer throws {held}"


def _runner(chase: Chase, runner: Runner) -> Row:
    notes = (f"{chase.end - runner.position} from safety", _note(runner))
    note = ", ".join(filter(None, notes)) if runner.state == "running" else runner.state
    is_out = runner.state in ("caught", "fallen")
    return Row(runner.who.name, runner.id, note, runner.position + chase.end, out=is_out)


def _note(each: Entrant) -> str:
    notes = [f"best die {each.throw.best}"] if each.throw else []
    return ", ".join(notes if each.who.active else [*notes, each.who.status])
