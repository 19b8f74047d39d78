"""A fight and a chase as the players may see them. Only what is named here is sent."""

from lantern.widgets.coc.records import CHASE_BOARD, FIGHT_BOARD, FIGHTS
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT
from lantern.widgets.live.rules import BoardView, Place, Row
from pyrules.coc.chase import switching
from pyrules.coc.chase.state import Chase, Location
from pyrules.coc.combat.scene import Scene, is_up
from pyrules.wording import counted


def fight(context: TapContext) -> BoardView | None:
    """Until its first round, a board is the Keeper's preparation."""
    scene = FIGHT_BOARD.load(context.store)
    if not (scene and scene.round):
        return None
    rows = (_row(scene, id, _looks(scene, id)) for id in _in_sight(scene))
    return BoardView("Fight", f"Round {scene.round}", tuple(rows))


def chase(context: TapContext) -> BoardView | None:
    """It runs from the hindmost runner to one place past the foremost investigator."""
    scene, brawl = CHASE_BOARD.load(context.store), context.store.readable(FIGHTS, CURRENT)
    if not (scene and scene.round) or (brawl and switching.came_from(brawl, scene)):
        return None
    people = _in_sight(scene)
    on_track = {id: scene.lead(id).at for id in people if _is_on_track(scene, id)}
    reached = [scene.lead(id).at for id in people if _is_player(scene, id)]
    first, horizon = min(on_track.values(), default=0), max(reached, default=-1) + 1
    last = min(max(horizon, *on_track.values(), first), len(scene.track) - 1)
    places = (_place(at, scene.track[at], at <= horizon) for at in range(first, last + 1))
    rows = (
        _row(scene, id, _running(scene, id), on_track[id] - first if id in on_track else None)
        for id in people
    )
    return BoardView("Chase", scene.verdict or f"Round {scene.round}", tuple(rows), tuple(places))


def _in_sight(scene: Scene) -> list[str]:
    return [id for id in scene.order if not scene.stance(id).hidden]


def _is_player(scene: Scene, id: str) -> bool:
    return scene.people[id].role == "investigator"


def _is_on_track(chase: Chase, id: str) -> bool:
    return chase.lead(id).fate in ("running", "caught")


def _row(scene: Scene, id: str, notes: list[str], place: int | None = None) -> Row:
    who, shown_id = scene.people[id], id if _is_player(scene, id) else ""
    is_out = not is_up(who) or (isinstance(scene, Chase) and scene.lead(id).fate != "running")
    return Row(who.name, shown_id, ", ".join(notes), place, id == scene.turn, is_out)


def _looks(scene: Scene, id: str) -> list[str]:
    """What anybody there could see. Nobody can tell a foe who is dead from one who is senseless."""
    body, stance = scene.people[id].body, scene.stance(id)
    if not is_up(scene.people[id]):
        state = "dead" if body.dead else "dying" if body.dying else "unconscious"
        return [state if _is_player(scene, id) else "down"]
    holds = {"prone": body.prone, "held": stance.held, "aiming": stance.aiming}
    return [name for name, held in holds.items() if held]


def _running(chase: Chase, id: str) -> list[str]:
    """A foe's actions would give its MOV away."""
    runner, fate = chase.runners[id], chase.lead(id).fate
    notes = [runner.side if fate == "running" else fate, *_looks(chase, id)]
    if runner.rides:
        notes.append("passenger")
    elif runner.vehicle:
        notes.append(runner.vehicle.name.lower())
    if id == chase.turn and _is_player(chase, id) and not runner.rides:
        notes.append(f"{counted(runner.actions, 'action')} left")
    return notes


def _place(at: int, location: Location, is_seen: bool) -> Place:
    name = location.name if is_seen else ""
    obstacle = location.obstacle.name if is_seen and location.obstacle else ""
    return Place(name or f"Location {at + 1}", obstacle)
