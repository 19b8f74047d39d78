"""The chase: three legs of three rolls along a track, and then a last dash."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from pyrules.dark import party
from pyrules.dark.handfuls import throw_handful
from pyrules.dark.investigator import FACES, LOST
from pyrules.dark.odds import LAST_ROLL, PURSUER_DICE, escape_chance, track_end
from pyrules.dark.options import DEFAULTS, Options
from pyrules.dark.party import Entrant
from pyrules.dark.rolls import Retry
from pyrules.dark.stand_ins import BeCaught, Become
from pyrules.dice import Dice
from pyrules.errors import RulesError, within
from pyrules.events import Die, Event, EventList, Outcome
from pyrules.plain import Malformed
from pyrules.stand_ins import ordered
from pyrules.wording import counted, listed, sentences, signed

LEG = 3
Stage = Literal["ready", "thrown", "paused"]


@dataclass(frozen=True)
class Runner(Entrant):
    """`position` counts from the middle towards safety. The `fallen` died on the way."""

    position: int = 0
    state: Literal["running", "safe", "caught", "fallen"] = "running"


@dataclass(frozen=True)
class Chase:
    """`roll` is the one in hand, or the next. `changes` are how the Keeper has altered the pursuit."""

    runners: tuple[Runner, ...]
    pursuer: str = "The pursuer"
    monster: bool = True
    spaces: int = 11
    roll: int = 1
    stage: Stage = "ready"
    pursuer_faces: tuple[int, ...] = ()
    changes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        party.check_seating(self.runners)
        on_track = all(abs(each.position) <= self.spaces // 2 for each in self.runners)
        faces = set(self.pursuer_faces) <= set(FACES) and len(self.pursuer_faces) <= max(
            PURSUER_DICE
        )
        if not (
            self.spaces in range(7, 16, 2) and 1 <= self.roll <= LAST_ROLL and on_track and faces
        ):
            raise Malformed("A chase has ten rolls, on an odd number of spaces from 7 to 15.")

    @property
    def end(self) -> int:
        return track_end(self.spaces)

    @property
    def running(self) -> list[Runner]:
        return [each for each in self.runners if each.state == "running"]

    @property
    def pursuer_dice(self) -> int:
        """None at all in the last dash."""
        return PURSUER_DICE[self.roll - 1] if self.roll < LAST_ROLL else 0

    @property
    def pursuer_throw(self) -> tuple[Die, ...]:
        faces = self.pursuer_faces
        return tuple(Die(6, face, face == max(faces), "pursuer") for face in faces)

    def hopeless(self, runner: Runner) -> bool:
        return self.roll == LAST_ROLL and runner.position + 6 < self.end

    def landing(self, runner: Runner) -> int:
        """Where the throw in hand would leave them."""
        if runner.throw is None:
            return runner.position
        move = runner.throw.best - max(self.pursuer_faces, default=0)
        return max(-self.end, min(self.end, runner.position + move))

    def chance(self, runner: Runner, rules: Options = DEFAULTS) -> Fraction | None:
        """Their chance of escape, counting any throw in hand. None if they hold no dice."""
        if runner.state != "running":
            return Fraction(runner.state == "safe")
        place, roll = self.landing(runner), self.roll + (self.stage == "thrown")
        if roll > LAST_ROLL or not runner.who.active:
            return Fraction(place == self.end and not runner.who.dead)
        pool = runner.pool.under(rules)
        if not pool.can_be_thrown:
            return None
        return escape_chance(pool.size(runner.who, rules), self.spaces, position=place, roll=roll)


def begin(
    people: Sequence[Entrant], pursuer: str = "", monster: bool = True, rules: Options = DEFAULTS
) -> Outcome[Chase]:
    party.gather(people, 1)
    runners = tuple(Runner(each.id, each.who, each.pool) for each in people)
    chase = Chase(runners, pursuer or Chase.pursuer, monster, rules.tracker_spaces)
    text = f"Everybody starts in the middle, {chase.end} spaces from either star."
    return Outcome(chase, [Event("The chase is on", text, "dark/chases#track")])


def join(chase: Chase, people: Sequence[Entrant]) -> Outcome[Chase]:
    """Latecomers start level with the hindmost runner, and roll from the next throw."""
    if not chase.running:
        raise RulesError("This chase is over.")
    party.gather(people, 1)
    seated = party.people_in(chase.runners)
    if twice := [each.who.name for each in people if each.id in seated]:
        raise RulesError(f"This chase already has {listed(twice)}.", "others")
    if len(seated) + len(people) > party.MOST_PEOPLE:
        raise RulesError(f"A chase holds at most {party.MOST_PEOPLE} people.", "others")
    place = min(each.position for each in chase.running)
    newcomers = [Runner(each.id, each.who, each.pool, position=place) for each in people]
    text = f"They start at {signed(place)}, level with the hindmost."
    events = [
        Event(f"{each.who.name} joins the chase", text, "dark/chases#track", concerns=each.id)
        for each in people
    ]
    return Outcome(replace(chase, runners=(*chase.runners, *newcomers)), events)


def throw(dice: Dice, chase: Chase, rules: Options = DEFAULTS) -> Outcome[Chase]:
    """The pursuer throws once for all, and then each runner in turn. Nobody moves yet."""
    _need(chase, "ready")
    report, faces = EventList(), throw_handful(dice, "the pursuer's dice", chase.pursuer_dice)
    chase = replace(chase, stage="thrown", pursuer_faces=faces)
    if faces:
        title = f"{chase.pursuer}: best die {max(faces)}"
        report.append(Event(title, dice=chase.pursuer_throw, total=max(faces), weight="working"))
    for each in chase.running:
        if each.who.active and not chase.hopeless(each):
            needed = max(faces) if faces else chase.end - each.position
            news = f"The pursuer has {needed}." if faces else f"It takes a {needed} to escape."
            chase = _with(chase, report.follow(party.roll(dice, each, "flee", needed, rules, news)))
    return report.end(chase)


def retry(
    dice: Dice, chase: Chase, id: str, how: Retry, rules: Options = DEFAULTS
) -> Outcome[Chase]:
    _need(chase, "thrown")
    runner, events = party.retry(dice, party.find(chase.runners, id), how, rules)
    return Outcome(_with(chase, runner), events)


def move(chase: Chase) -> Outcome[Chase]:
    """Accept every throw, and move the markers."""
    _need(chase, "thrown")
    report, moves, last = EventList(), [], chase.roll == LAST_ROLL
    for each in chase.running:
        place = chase.landing(each)
        moves.append(f"{each.who.name}: {_stride(each.position, place)}.")
        moved = replace(each, position=place, throw=None)
        chase = _with(chase, report.follow(_arrive(chase, moved, out_of_time=last), each.id))
    title = "The last dash" if last else f"Roll {chase.roll}"
    report.headline(Event(title, " ".join(moves), "dark/chases#running"))
    pause = bool(chase.running) and chase.roll in (LEG, 2 * LEG)
    roll = chase.roll + bool(chase.running)
    return report.end(
        replace(chase, roll=roll, stage="paused" if pause else "ready", pursuer_faces=())
    )


def change_pursuit(chase: Chase, change: str = "") -> Outcome[Chase]:
    """End the pause between two legs."""
    _need(chase, "paused")
    text = sentences(change, f"The pursuer now throws {counted(chase.pursuer_dice, 'die', 'dice')}")
    chase = replace(chase, stage="ready", changes=(*chase.changes, change))
    return Outcome(chase, [Event("The pursuit changes", text, "dark/chases#legs")])


def overrule(chase: Chase, id: str, by: int) -> Outcome[Chase]:
    """Move a marker by hand. Somebody moved off a star is running again."""
    runner = party.find(chase.runners, id)
    place = within(runner.position + by, -chase.end, chase.end, "A marker's place")
    released = runner.state == "caught" and chase.monster
    who = replace(runner.who, killed=False) if released else runner.who
    moved = replace(runner, who=who, position=place, state="running")
    if moved.throw and chase.roll == LAST_ROLL:
        moved = replace(moved, throw=replace(moved.throw, against=chase.end - place))
    report, text = (
        EventList(),
        f"{runner.who.name}: {_stride(runner.position, place)}, with no roll.",
    )
    report.headline(Event("Overruled", text, concerns=id))
    if runner.who.dead and not who.dead:
        event = Event(f"{who.name} is alive again", "The capture is taken back.")
        report.follow(ordered(Outcome(who, [event]), Become("alive")), id)
    if abs(place) == chase.end:
        moved = report.follow(_arrive(chase, replace(moved, throw=None)), id)
    return report.end(_with(chase, moved))


def drop_out(chase: Chase, id: str, why: Literal["insane", "dead"]) -> Outcome[Chase]:
    """For what befalls a stand-in on their own phone."""
    runner = party.find(chase.runners, id)
    who = replace(runner.who, killed=True) if why == "dead" else runner.who.with_insanity(LOST)
    text = "They drop out after this move."
    event = Event(f"{who.name} is {why}", text, "dark/chases#ending", concerns=id)
    _, events = ordered(Outcome(who, [event]), Become(why))
    return Outcome(_with(chase, replace(runner, who=who)), events)


def _arrive(chase: Chase, runner: Runner, out_of_time: bool = False) -> Outcome[Runner]:
    who, rule = runner.who, "dark/chases#ending"
    if who.dead:
        event = Event(f"{who.name} falls", "Dead, and out of the chase.", rule, tone="dire")
        return Outcome(replace(runner, state="fallen"), [event])
    if runner.position == chase.end:
        event = Event(f"{who.name} escapes", "The pursuer is lost.", rule, tone="good")
        return Outcome(replace(runner, state="safe"), [event])
    if runner.position > -chase.end and who.active and not out_of_time:
        return Outcome(runner, [])
    killed = chase.monster and who.fate != "survives"
    order = BeCaught(killed, spared=chase.monster and not killed)
    fate, detail = order.words()
    text = "" if killed else sentences(f"They are {fate}", detail)
    title = f"{who.name} is caught and killed" if killed else f"{who.name} is caught"
    event = Event(title, text, rule, tone="dire")
    caught = replace(runner, who=replace(who, killed=killed), state="caught")
    return Outcome(caught, [replace(event, order=order) if who.stand_in else event])


def _stride(start: int, place: int) -> str:
    if place == start:
        return f"still at {signed(place)}"
    return f"{'forward' if place > start else 'back'} {abs(place - start)}, to {signed(place)}"


def _with(chase: Chase, runner: Runner) -> Chase:
    return replace(chase, runners=party.swap(chase.runners, runner))


def _need(chase: Chase, stage: Stage) -> None:
    if not chase.running:
        raise RulesError("This chase is over.")
    if chase.stage != stage:
        next_step = {
            "ready": "Everybody has yet to roll.",
            "thrown": "The dice are down. Move the markers first.",
            "paused": "The leg is over. Say how the pursuit changes first.",
        }
        raise RulesError(next_step[chase.stage])
