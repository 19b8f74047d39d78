"""A fight or a chase, as a callout gives it."""

import re
from typing import NamedTuple

from lantern.prose.host import Link
from lantern.widgets.coc.checks.request_text import NOT_SKILLS, read_request
from lantern.widgets.play.callouts import Callout, Item
from lantern.widgets.play.crowds import Crowd, likeness, read_crowd
from lantern.widgets.play.lines import links
from pyrules import RulesError
from pyrules.coc.chase.state import LONGEST, Location, Obstacle, Side
from pyrules.coc.chase.vehicles import COLLISIONS, VEHICLES, Vehicle
from pyrules.coc.combat.scene import MOST_PEOPLE
from pyrules.coc.rolls.attempts import STANDS_FOR
from pyrules.coc.sheet.skill_names import is_group, known
from pyrules.coc.sheet.skills import group_of
from pyrules.dice.rolling import limits
from pyrules.names import matching
from pyrules.wording import listed

_SIDE = re.compile(r"(pursuers?|chased by|quarry|party|investigators) ?: ?(.*)", re.IGNORECASE)
_VEHICLE = re.compile(
    r"(?:^|,? )(?:in|on) (?:an?|the|their|his|her) ([^,]{1,40}?)\.?$", re.IGNORECASE
)
_BRACKET = re.compile(r" ?\(((?:[^()]|\([^()]*+\))*+)\)\.?$")
_COMMA = re.compile(r"[,;] ?(?![^()]{0,80}\))")
_HP = re.compile(r"(\d{1,4}) ?(?:hp|hit points)|hp (\d{1,4})")
_DAMAGE = re.compile(
    r"(?:damage:? )?(\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2})?|\d{1,2}(?= damage))(?: damage)?"
)
_TERMS = "Write a skill, hazard, barrier, safe, 1D6 damage, 10 HP or Severe collision."


class Foes(NamedTuple):
    item: Item
    crowd: Crowd
    link: Link | None


class Team(NamedTuple):
    """Those on one line of a chase, who share any `vehicle`."""

    side: Side
    foes: list[Foes]
    vehicle: Vehicle | None


class Route(NamedTuple):
    """`vehicle` is the party's."""

    teams: list[Team]
    track: list[Location]
    vehicle: Vehicle | None

    @property
    def foes(self) -> list[Foes]:
        return [each for team in self.teams for each in team.foes]

    @property
    def party_side(self) -> Side:
        return "pursuer" if any(team.side == "quarry" for team in self.teams) else "quarry"


def read_fight(callout: Callout) -> list[Foes]:
    foes = []
    for item in callout.items:
        with callout.reading(item):
            foes.append(_foes(item, item.words))
    _check_room(callout, foes)
    return foes


def read_chase(callout: Callout) -> Route:
    teams, track, vehicle = [], list[Location](), None
    for item in callout.items:
        with callout.reading(item):
            side = _SIDE.fullmatch(item.words)
            if side is None:
                track.append(_location(len(track) + 1, item.words))
            elif side[1].lower() in ("party", "investigators"):
                vehicle = _party_vehicle(side[2])
            else:
                teams.append(
                    _team(item, "quarry" if side[1].lower() == "quarry" else "pursuer", side[2])
                )
    if len(track) > LONGEST // 2:
        callout.object(f"A written route holds {LONGEST // 2} places.")
    route = Route(teams, track, vehicle)
    _check_room(callout, route.foes)
    return route


def _check_room(callout: Callout, foes: list[Foes]) -> None:
    if sum(limits(each.crowd.amount).high for each in foes) >= MOST_PEOPLE:
        callout.object(f"A board holds {MOST_PEOPLE}, counting the party. This is too many.")


def _foes(item: Item, words: str) -> Foes:
    crowd = read_crowd(words, MOST_PEOPLE - 1)
    linked = {likeness(shown): link for shown, link in links(item.markdown).items()}
    return Foes(item, crowd, linked.get(likeness(crowd.name)))


def _team(item: Item, side: Side, words: str) -> Team:
    driving = _VEHICLE.search(words)
    vehicle = _vehicle(driving[1]) if driving else None
    names = re.split(
        r"(?:,? and |[,;] ?)(?![^()]{0,80}\))", words[: driving.start()] if driving else words
    )
    return Team(side, [_foes(item, name) for name in names], vehicle)


def _party_vehicle(words: str) -> Vehicle | None:
    driving = _VEHICLE.search(words)
    is_on_foot = words.lower().rstrip(".") == "on foot"
    return None if is_on_foot else _vehicle(driving[1] if driving else words)


def _vehicle(words: str) -> Vehicle:
    """A motor of the 1920s is slower."""
    era, _, rest = words.partition(" ")
    is_vintage = era.lower() in ("1920s", "vintage")
    names = [each.name for each in VEHICLES]
    if name := matching(rest if is_vintage else words, names):
        return VEHICLES.row(name).vintage if is_vintage else VEHICLES.row(name)
    raise RulesError(f"“{words:.40}” is not a listed vehicle. Choose {listed(names, 'or')}.")


def _location(id: int, words: str) -> Location:
    bracket = _BRACKET.search(words)
    place, *rest = re.split(
        r": | [-–] | ?— ?", words[: bracket.start()] if bracket else words, maxsplit=1
    )
    what = "".join(rest).strip(" .")
    terms = [each.strip() for each in _COMMA.split(bracket[1])] if bracket else []
    if len(place) > 60:
        raise RulesError("Begin with the name of the place, and then a colon.")
    refuge = [each for each in terms if each.lower() in ("safe", "safety", "refuge")]
    terms = [each for each in terms if each and each not in refuge]
    obstacle = _obstacle(what, terms) if terms else None
    return Location(id, place.strip(" ."), obstacle, bool(refuge))


def _obstacle(what: str, terms: list[str]) -> Obstacle:
    barrier, hp, damage, collision, rolls = False, 0, "", "", []
    for term in terms:
        lower = term.lower()
        if lower in ("hazard", "barrier"):
            barrier = barrier or lower == "barrier"
        elif points := _HP.fullmatch(lower):
            barrier, hp = True, int(points[1] or points[2])
        elif dice := _DAMAGE.fullmatch(lower):
            limits(dice[1])
            damage = dice[1].upper().replace(" ", "")
        elif grade := matching(
            lower.removesuffix("collision"), (each.grade for each in COLLISIONS)
        ):
            collision = grade
        else:
            rolls.append(f"{term} DEX" if lower in ("regular", "hard", "extreme") else term)
    asked = [read_request(each) for each in rolls or ["DEX"]]
    for term, each in zip(rolls, asked, strict=False):
        is_listed = all(
            name in NOT_SKILLS or known(name) or is_group(group_of(name)) for name in each.names
        )
        if not is_listed or each.bonus:
            raise RulesError(f"“{term:.40}” is not understood. {_TERMS}")
    if asked[1:] or asked[0].names[1:]:
        raise RulesError("Give one roll to get past it. A runner can still choose another.")
    name = what[:1].upper() + what[1:60] or ("Barrier" if barrier else "Hazard")
    skill = STANDS_FOR.get(asked[0].names[0], asked[0].names[0])
    return Obstacle(name, skill, asked[0].difficulty, damage, barrier, hp, collision)
