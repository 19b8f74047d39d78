"""Whole fights, battles and chases come to the same at a live table as on one device."""

import os
from dataclasses import replace

import pytest

from lantern.widgets.dark.records import CHASES
from lantern.widgets.house.records import BATTLES, GM_BOARDS
from pyrules.dark.investigator import Investigator
from pyrules.house.gm.board import GmBoard
from pyrules.house.sheet.character import Carried, Piece
from pyrules.house.ships import firing, power
from tests.rules.house.people import ANN
from tests.widgets.live.twins import Twins

SEEDS = range(int(os.environ.get("LANTERN_EVENINGS", "1")))
SWORD = (Carried("Long sword"),)
ANN = replace(ANN, weapons=SWORD, armour=(Piece(1, 2),))
BO = replace(ANN, name="Bo", armour=(), luck=20, hope=5)


def assert_alike(twins, *ignored):
    """Each sheet is the lone device's, and each stand-in its sheet's."""
    twins.wake()
    host = twins.table.host
    for id, guest in twins.guests.items():
        alone = twins.sheet(id)
        assert replace(guest.sheet, **{name: getattr(alone, name) for name in ignored}) == alone
        copy = host.stand_in(guest)
        assert copy == host.seats.stand_in(guest.sheet, copy.as_of)


def own_rolls(twins):
    """What a phone's own roll has put on its sheet stays there, whatever the GM undoes."""
    return [(each.hope, each.luck, each.stress) for each in map(twins.sheet, twins.guests)]


def house_step(twins, action, **fields):
    is_lucky = not twins.table.asleep and twins.chance.random() < 0.4

    def answer(phone):
        phone.tap(phone.html.select_one("form .primary").find(string=True).strip())
        if "Keep it" in phone.buttons:
            phone.tap("Reroll" if is_lucky else "Keep it")

    before = own_rolls(twins)
    if not twins.step(action, answer, **fields):
        return
    while is_lucky and "Reroll" in twins.alone.buttons:
        twins.alone.tap("Reroll")
    if own_rolls(twins) == before and twins.chance.random() < 0.15:
        twins.undo()
    elif "Critical failure" in twins.alone.buttons and twins.chance.random() < 0.3:
        twins.alone.tap("Critical failure")
        twins.live.tap("Critical failure")


def doze(twins):
    if twins.chance.random() < 0.15:
        twins.table.asleep.add(twins.chance.choice(list(twins.guests.values())))
    elif twins.table.asleep and twins.chance.random() < 0.4:
        twins.wake()


def pools(twins):
    boards = (
        each.all(GM_BOARDS).get("current", GmBoard()) for each in (twins.table.host, twins.lone)
    )
    return [replace(board, party={}) for board in boards]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_fight(seed, monkeypatch):
    twins = Twins("house", "house-fight", (ANN, BO), seed, monkeypatch)
    for id in twins.guests:
        twins.step("seat", id=id)
    twins.step("add_enemies", name="Raider", tier=2, count=2)
    for _ in range(30):
        doze(twins)
        board = twins.lone.get(GM_BOARDS, "current")
        standing = [id for id, enemy in board.enemies.items() if not enemy.beaten]
        awake = [id for id in twins.guests if twins.sheet(id).is_awake]
        due = [
            id for id in (awake if board.side == "players" else standing) if id not in board.acted
        ]
        if not (standing and due):
            house_step(twins, "next_side")
        elif board.side == "players":
            experience = twins.chance.choice(("", "Soldier"))
            house_step(
                twins,
                "attack",
                id=due[0],
                weapon="Long sword",
                target=standing[0],
                experience=experience,
            )
        else:
            target = twins.chance.choice(list(twins.guests))
            house_step(twins, "strike", id=due[0], target=target, harm="physical", dodging="true")
        live, alone = pools(twins)
        assert live == alone
    # A roll that the GM makes for a sleeping phone ticks no skill there.
    assert_alike(twins, "used")
    assert any(twins.sheet(id).hp < 11 for id in twins.guests) or not standing


@pytest.mark.parametrize("seed", SEEDS)
def test_a_ship_battle(seed, monkeypatch):
    twins = Twins("house", "house-battle", (ANN,), seed, monkeypatch)
    twins.step("skirmish")
    twins.step("place", id="ship Kestrel", q=0, r=-3, facing=0)
    for _ in range(25):
        doze(twins)
        battle = twins.lone.get(BATTLES, "current")
        if not battle.joined:
            break
        id = battle.active or battle.unready[0]
        ship = battle.ship(id)
        if not battle.active and ship.enemy:
            house_step(twins, "ready_enemies")
        elif not battle.active and ship.turn.level is None:
            house_step(twins, "pilot", id=id, hand=twins.chance.choice(("pilot", "droid")))
        elif not battle.active:
            house_step(twins, "allot", id=id, **vars(power.budget(ship).suggestion()))
        elif not ship.enemy and ship.hp < ship.profile.hp and not ship.turn.jobs:
            house_step(twins, "repair", id=id)
        elif (
            ship.turn.left.cannons
            and not ship.turn.jobs.get("pilot")
            and (foes := firing.targets(battle, ship))
        ):
            house_step(twins, "fire", id=id, target=next(iter(foes)))
        else:
            house_step(twins, "end_turn", id=id)
        assert (
            twins.table.host.get(BATTLES, "current").ships
            == twins.lone.get(BATTLES, "current").ships
        )
    assert_alike(twins, "used")
    live, alone = pools(twins)
    assert live == alone
    assert battle.round > 1 or not battle.joined


@pytest.mark.parametrize("seed", SEEDS)
def test_a_chase(seed, monkeypatch):
    people = (
        Investigator("Ann", insanity=4),
        Investigator("Ben", exhaustion=4),
        Investigator("Cy"),
    )
    twins = Twins("dark", "dark-chase", people, seed, monkeypatch, exhaustion="true")
    twins.step("begin", members=list(twins.guests), monster="true")
    twins.step("choose_dice", id="ann", human="true", insanity="true")
    twins.step("choose_dice", id="ben", human="true", exhaustion="true")

    def answer(phone):
        if "Keep it" in phone.tap("Roll").buttons:
            phone.tap("Keep it")

    while (chase := twins.lone.get(CHASES, "current")).running:
        # Cy stakes nothing, so the Keeper's roll for him is the one that he would have made.
        twins.table.asleep = {twins.guests["cy"]} if twins.chance.random() < 0.4 else set()
        twins.table.settle()
        action = {"ready": "throw", "thrown": "move", "paused": "change_pursuit"}[chase.stage]
        assert twins.step(action, answer)
        if action == "move" and twins.chance.random() < 0.3:
            twins.undo()
    assert_alike(twins)
    runners = twins.table.host.get(CHASES, "current").runners
    assert [(each.position, each.state) for each in runners] == [
        (each.position, each.state) for each in chase.runners
    ]
