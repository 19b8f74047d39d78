from dataclasses import replace

import pytest

from lantern.generator.pages.catalog import widgets
from lantern.widgets.coc.records import INVESTIGATORS, SAMPLE
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.coc.sheet.character import BACKSTORY, Mind
from tests.rules.coc.people import ANN, ann
from tests.widgets.device import Refused


def choose(screen, name):
    return screen.act("choose", {"name": [name]})


def test_a_failure_offers_the_push_beside_the_price_and_only_one_can_be_taken(device, sheet):
    skills = choose(device.open("coc-skills"), "Climb").tap("Roll", 57)
    assert "Push 50% to succeed Spend 7 Luck" in skills.result
    skills.tap("Push", 58)
    assert not {"Push", "Spend 7 Luck"} & set(skills.buttons)
    with pytest.raises(Refused, match="Luck cannot save"):
        skills.act("spend_luck", {"roll": ["/Climb/1"]})


def test_undoing_luck_brings_the_choice_back(device, sheet):
    skills = choose(device.open("coc-skills"), "Climb").tap("Roll", 57).tap("Spend 7 Luck")
    assert sheet().luck == 23
    assert "Push" in skills.tap("Undo").buttons
    assert sheet() == ANN


def test_an_offer_belongs_to_the_investigator_who_rolled(device, sheet):
    skills = choose(device.open("coc-skills"), "Climb").tap("Roll", 57)
    device.put(INVESTIGATORS, "bert", ann(name="Bert"))
    device.put(CHOSEN, INVESTIGATORS.name, Choice("bert"))
    assert "Push" not in skills.buttons


def test_idea_and_know_roll_int_and_edu(device, sheet):
    skills = device.open("coc-skills")
    assert "INT 70: rolled 80" in choose(skills, "Idea").tap("Roll", 80).result
    assert "The clue is yours either way" in skills.result
    assert "EDU 60: rolled 30" in choose(skills, "Know").tap("Roll", 30).result


def test_a_widget_in_the_text_uses_and_changes_the_chosen_sheet(device, sheet):
    assert (
        "Climb 50: rolled 20"
        in device.open("coc-check", name="Climb", skill=5).tap("Roll", 20).result
    )
    assert sheet().marks == ("Climb",)


def test_with_nobody_chosen_the_sample_takes_the_consequences(device):
    wounds = (
        device.open("coc-wounds").tap("Set", HP=9, **{"Max HP": 9}).tap("Take it", 10, damage=5)
    )
    assert "HP 4 of 9" in wounds.text
    assert device.all(INVESTIGATORS) == {}
    assert "HP 12 of 12" in wounds.tap("Start afresh").text


def test_one_undo_takes_back_a_whole_wound(device, sheet):
    wounds = device.open("coc-wounds").tap("Take it", 4, 90, damage="1D6+2")
    assert (sheet().hp, sheet().conditions) == (5, ["Unconscious", "Major wound", "Prone"])
    assert "Undone: 6 damage" in wounds.tap("Undo").result
    assert sheet() == ANN


def test_undo_refuses_to_lose_a_later_change_and_works_in_order(device, sheet):
    wounds = device.open("coc-wounds").tap("Take it", damage=3)
    vitals = device.open("coc-vitals").tap("Lower Sanity")
    assert "Undo" not in wounds.buttons
    with pytest.raises(Refused, match="changed since"):
        wounds.act("undo", {"entry": ["1"]})
    assert (sheet().hp, sheet().sanity) == (8, 59)
    vitals.tap("Undo")
    log = device.open("log").tap("Undo")
    assert sheet() == ANN
    assert "Took back “3 damage”" in log.text


def test_a_pool_stays_in_its_range(device, sheet):
    with pytest.raises(Refused, match="from 0 to 11"):
        device.open("coc-vitals").tap("Raise HP")


def test_the_sanity_roll_offers_no_difficulty_extra_dice_push_or_luck(device, sheet):
    screen = device.open("coc-sanity").tap("Roll Sanity", 61, 2, loss="0/1D6", horror="Rats")
    assert not screen.html.select("[name=bonus], [name=difficulty]")
    assert screen.buttons == ["Roll Sanity", "Overrule a roll", "Undo", "Close"]
    assert "Lost today 2 Day's limit 12" in screen.text
    assert sheet().mind.horrors == {"Rats": 2}


def test_a_weapon_is_added_fired_reloaded_changed_and_removed(device, sheet):
    armoury, weapons = device.open("coc-armoury").tap("Add").tap("Add"), device.open("coc-weapons")
    choose(weapons, ".38 revolver 2").tap("Roll", 10, 7, band=1)
    assert "7 damage" in weapons.result
    assert [weapon.loaded for weapon in sheet().weapons] == [0, 6, 5]
    weapons.tap("Reload")
    armoury.tap("Add this weapon", name="Harpoon", skill="throw", damage="1D10+½DB", thrown=True)
    armoury.tap("Save", name="Fists").tap("Remove", within="details:nth-of-type(3)")
    assert [(weapon.name, weapon.skill, weapon.loaded) for weapon in sheet().weapons] == [
        ("Fists", "Fighting (Brawl)", 0),
        (".38 revolver 2", "Firearms (Handgun)", 6),
        ("Harpoon", "Throw", 0),
    ]


def test_a_tome_and_a_spell_from_adding_to_using(device, sheet):
    tomes = device.open("coc-tomes").tap(
        "Add this book", name="Psalter", language="latin", first_gain=2, rating=9
    )
    tomes.tap("Read it", difficulty="").tap("Study it in full").tap("Look something up", 1, 9)
    assert "It is there" in tomes.result
    magic = device.open("coc-magic").tap("Add this spell", name="Ward", mp="14")
    magic.tap("Learn", 3, teacher="A person", waived=True).tap("Cast", 90)
    assert "Push the casting" in magic.buttons
    device.open("coc-vitals").tap("Time passes").type(unit="hours").tap("Let it pass", count=3)
    assert (sheet().marks, sheet().hp, sheet().mp) == (("Language (Latin)",), 9, 3)


def test_care_for_body_and_mind_is_a_tap_away(device, sheet):
    sheet(ann(hp=6, sanity=40, mind=Mind(indefinite=True)))
    device.open("coc-healing").tap("First Aid", heard=["Hard"])
    device.open("coc-harm").tap("Resist the poison", 10, 3).tap("A round without air", 90, 1).tap(
        "Breathe"
    )
    device.open("coc-recovery").tap("An institution", 50, 3, 43).tap("Gain Sanity", 4, amount="1D6")
    assert (sheet().hp, sheet().sanity, sheet().conditions) == (11, 47, [])


def test_contests_are_a_tap_away(device, sheet):
    opposed = device.open("coc-opposed", name="Climb")
    opposed.tap("Roll", 55, heard=["Regular"], theirs=45, spoken=True)
    assert "You win" in opposed.tap("Spend 5 Luck").result
    assert "Success" in device.open("coc-combined").tap("Roll", 10).result
    group = device.open("coc-group").tap(
        "Roll", 20, heard=["Fumble"], members=["ann"], others="Bert"
    )
    assert "1 of 2 passed" in group.result
    assert (
        "Roll at Extreme" in device.open("coc-opposition").type(attitude="firmly against").buttons
    )
    assert (
        "It gives way" in device.open("coc-strength").tap("Heave", 35, strengths="40 50, 70").result
    )
    assert "HP 14" in device.open("coc-derived").type(CON=80).text


def test_every_field_can_be_changed_and_comes_back(device, sheet):
    editor, story = device.open("coc-editor"), device.open("coc-story")
    details = {
        "name": "Bea",
        "occupation": "Spy",
        "pronouns": "she",
        "residence": "Bath",
        "birthplace": "Ely",
    }
    editor.tap("Save details", age=52, era="modern", **details)
    editor.tap("Save numbers", STR=75, HP=20, Armour=2, Build="−1", db="+1D8", **{"Max HP": 24})
    editor.tap("Save skills", marks=["Swim"], **{"skill:Climb": "", "skill:Swim": 61})
    editor.tap("Add", skill="lore (eels)", value=30).tap(
        "Save conditions", held=["prone"], lost_today=3
    )
    story.type(":has([value=notes])", text="my notes ")
    story.type("[data-live$=assets]", text="my assets ")
    story.tap("Save the text", money="my cash ", carried="my gear ")
    for heading in BACKSTORY:
        story.type(f":has([name=heading][value='{heading}'])", text=heading.lower())
    story.type(":has(select)", text="Traits")
    assert sheet() == replace(
        ANN.with_body(prone=True).with_mind(lost_today=3),
        **details,
        **{part: f"my {part} " for part in ("notes", "gear", "cash", "assets")},
        age=52,
        era="modern",
        characteristics=ANN.characteristics | {"STR": 75},
        hp=20,
        armour=2,
        stated={"Max HP": 24, "Build": -1},
        stated_db="+1D8",
        skills={"Fighting (Brawl)": 50, "Swim": 61, "Lore (eels)": 30},
        marks=("Swim",),
        backstory={heading: heading.lower() for heading in BACKSTORY},
        key_connection="Traits",
    )


@pytest.mark.parametrize(
    ("widget", "button", "field", "typed"),
    [
        ("coc-editor", "Save numbers", "STR", ""),
        ("coc-editor", "Save numbers", "HP", "lots"),
        ("coc-editor", "Save numbers", "Luck", "-4"),
        ("coc-editor", "Save numbers", "CON", "12"),
        ("coc-editor", "Save numbers", "db", "1D4+DB"),
        ("coc-editor", "Save details", "name", " "),
        ("coc-editor", "Add", "skill", "str"),
        ("coc-wounds", "Take it", "damage", ""),
        ("coc-wounds", "Take it", "damage", "six"),
        ("coc-sanity", "Roll Sanity", "loss", "1/1D"),
        ("coc-armoury", "Save", "damage", "sharp"),
        ("coc-armoury", "Save", "ranges", "far"),
    ],
)
def test_bad_input_is_refused_at_its_field_and_changes_nothing(
    device, sheet, widget, button, field, typed
):
    before = dict(device.records)
    with pytest.raises(Refused) as refused:
        device.open(widget).tap(button, **{field: typed})
    assert (refused.value.field, device.records) == (field, before)


@pytest.mark.parametrize(("scale", "hp"), [("multiply", 12), ("keep", 2)])
def test_old_edition_scores_can_be_multiplied_or_kept(device, scale, hp):
    form = {name: ["50"] for name in (*ANN.characteristics, "Luck")} | {
        "CON": ["12"],
        "SIZ": ["13"],
        "name": ["Ann"],
    }
    with pytest.raises(Refused) as refused:
        device.open("coc-type-in").act("start", form)
    assert "Multiply by 5" in refused.value.html
    device.open("coc-type-in").act("start", form | {"scale": [scale]})
    assert [who.max_hp for who in device.all(INVESTIGATORS).values()] == [hp]


@pytest.mark.parametrize("name", [name for name in widgets() if name.startswith("coc-")])
def test_markup_in_a_sheet_stays_text(device, sheet, name):
    bold = '"><u>Ann</u>'
    things = {
        part: (replace(getattr(SAMPLE, part)[-1], name=bold),)
        for part in ("weapons", "spells", "tomes")
    }
    texts = dict.fromkeys(("name", "occupation", "notes", "gear", "cash", "key_connection"), bold)
    mind = Mind(horrors={bold: 1}, bout=bold)
    sheet(
        ann(**things, **texts, skills={bold: 5}, marks=(bold,), backstory={bold: bold}, mind=mind)
    )
    device.open("coc-wounds").tap("Take it", damage=1)
    assert not device.open(name).html.select("u")
    assert not device.open("log").html.select("u")
