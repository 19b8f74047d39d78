"""Fights and chases to do things in."""

from dataclasses import replace

from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import Fight
from pyrules.coc.options import Options
from pyrules.coc.sheet.armoury import UNARMED, WEAPONS
from pyrules.coc.sheet.character import Character
from pyrules.dice import Scripted
from pyrules.dice.replay import ReplayDice
from pyrules.dice.transcript import Transcript
from tests.rules.coc.people import ANN

# 12 HP, MOV 8, Build 0 and no damage bonus.
THUG = Character(
    "Thug",
    dict.fromkeys(("STR", "CON", "SIZ"), 60) | {"DEX": 50},
    {"Fighting (Brawl)": 50, "Dodge": 50},
    hp=12,
    role="npc",
)


def thug(**changes):
    return replace(THUG, **changes)


def armed(name, skill=50, who=ANN, **changes):
    weapon = replace(WEAPONS[name], **{"loaded": WEAPONS[name].capacity or 0, **changes})
    return replace(who, weapons=(UNARMED, weapon)).with_value(weapon.skill, skill)


def brawl(ann=ANN, foe=THUG, **others):
    return Fight({"ann": ann, "foe": foe, **others}, round=1)


def step(scene, rule, faces, *arguments, heard=(), again=None, **options):
    """Run one step on scripted dice, and check that it threw every one. Gives the referee."""
    dice = Scripted(faces, heard)
    ref = Referee(ReplayDice(dice, again or Transcript()), scene, Options(**options))
    rule(ref, *arguments)
    ref.tell(*ref.dice.transcript.overrulings())
    assert dice.used == len(faces)
    return ref


def said(ref):
    return " ".join(f"{event.title}. {event.text}" for event in ref.events)
