"""The rules that a table may play more than one way."""

from dataclasses import dataclass
from typing import Literal

from pyrules.options import option
from pyrules.tables import Origin


@dataclass(frozen=True)
class Options:
    spend_luck: bool = option(
        "Spending Luck",
        "coc/checks#luck",
        {True: "Luck can be spent on a failed roll", False: "Luck is only ever rolled"},
        Origin.DEFAULT,
    )
    skill_cap: bool = option(
        "Skills at creation",
        "coc/creation#points",
        {False: "No limit below 99", True: "Points take no skill past 75"},
        Origin.BASE_GAME,
    )
    creature_defences: Literal["capped", "uncapped"] = option(
        "A creature's defences",
        "coc/combat#outnumbered",
        {
            "capped": "No more defences in a round than it has attacks",
            "uncapped": "It may always defend, but is outnumbered past that many",
        },
        published="uncapped",
    )
    moving: Literal["any", "far"] = option(
        "Moving and attacking",
        "coc/combat#movement",
        {
            "any": "Any move costs a shot a penalty die, and never delays a blow",
            "far": "Only a move past MOV yards costs the die, and it delays a blow to the round's end",
        },
        published="far",
    )
    handgun_shots: Literal["rising", "flat"] = option(
        "Several handgun shots",
        "coc/firearms#several-shots",
        {"rising": "No penalty die, then one, then two", "flat": "One penalty die on every shot"},
        published="flat",
    )
    diving: Literal["free", "rolled"] = option(
        "Diving for cover",
        "coc/firearms#dive",
        {"free": "It always works", "rolled": "It takes a Dodge roll"},
        published="rolled",
    )
    fighting_back: Literal["any", "thrown"] = option(
        "Fighting back at close range",
        "coc/firearms#close",
        {"any": "Against any ranged attack", "thrown": "Against thrown weapons, never gunfire"},
        published="thrown",
    )
    barriers: Literal["halt", "keeper"] = option(
        "Failing at a barrier",
        "coc/chases#barriers",
        {
            "halt": "The round's movement actions are all lost",
            "keeper": "The Keeper sets the delay",
        },
        published="keeper",
    )
    instant_death: Literal["above", "equal"] = option(
        "Instant death",
        "coc/wounds#damage",
        {"above": "One blow must exceed maximum HP", "equal": "One blow equal to maximum HP kills"},
    )
    poison: Literal["milder", "halved"] = option(
        "Resisting poison",
        "coc/wounds#poison",
        {
            "milder": "An Extreme CON roll makes it one grade milder",
            "halved": "An Extreme CON roll halves it",
        },
        published="halved",
    )
    hardening: bool = option(
        "Hardened by the Mythos",
        "coc/sanity#habituation",
        {
            False: "Losses are never halved",
            True: "Once Cthulhu Mythos exceeds Sanity, losses are halved",
        },
        Origin.BASE_GAME,
    )
    magic_points: Literal["slow", "quick"] = option(
        "Regaining magic points",
        "coc/magic#points",
        {"slow": "3 an hour needs POW over 300", "quick": "3 an hour needs POW over 200"},
        published="quick",
    )
    relearning: bool = option(
        "A failed first casting",
        "coc/magic#casting",
        {False: "Only the push remains", True: "Learning the spell again gives a fresh attempt"},
        published=True,
    )


DEFAULTS = Options()
