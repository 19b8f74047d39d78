"""Files as people really save them, and files that nobody should have sent."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import RulesError, plain
from pyrules.coc.sheet.character import Character
from pyrules.importers import read
from pyrules.importers.statblock.writing import stat_block
from tests.rules.importers.examples import KEEPER, MONSTER, actor, dholes, item, one

TEXTS = [KEEPER.replace("Tobias", "Zoë"), json.dumps(dholes(), indent=1, ensure_ascii=False)]
SAVES = {
    "marked": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "decomposed": lambda text: text.replace("ë", "e\u0308").encode(),
    "soft hyphens": lambda text: text.replace("Listen", "Lis\xadten").encode(),
    "lower case": lambda text: text.replace("STR", "str").replace("Skills", "skills").encode(),
    "from a terminal": lambda text: text.replace("Listen", "\x1b[32mListen\x1b[0m").encode(),
    "fenced": lambda text: f"```\n{text}\n```".encode(),
}


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("text", TEXTS, ids=["stat block", "JSON"])
def test_however_it_was_saved_it_reads_the_same(text, save):
    assert read(SAVES[save](text)).characters == [one(text)]


@pytest.mark.parametrize("text", TEXTS, ids=["stat block", "JSON"])
def test_a_title_above_is_shown_and_is_not_the_name(text):
    result = read(f"Chapter Two\n\n{text}".encode())
    assert result.characters[0].name.startswith("Zoë")
    assert "Chapter Two" in " ".join([*result.warnings, result.found[0].unread])


def test_ligatures_and_tags_are_seen_through():
    who = one("<h1>Ida</h1><p>STR 50 CON 50 SIZ 50</p><p>Skills: Ri\ufb02 e 45%</p>")
    assert (who.name, who.skills) == ("Ida", {"Firearms (Rifle/Shotgun)": 45})


def test_our_own_backup_gives_its_investigators():
    saved = Path(__file__).parents[2] / "saved" / "coc-format-1.json"
    assert [who.name for who in read(saved.read_bytes()).characters] == ["Zoë Ångström"]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "at least three characteristics"),
        (b"STR 50 CON 60", "at least three characteristics"),
        (b"%PDF-1.7", "This is a PDF"),
        (TEXTS[1][:400].encode(), "cut off"),
        (b'{"a": 1,\n}', "a comma has nothing after it"),
        ("{“a”: 1}".encode(), "straight double quotes"),
        (b'{"a": 1, "a": 2}', "“a” twice"),
        (b'{"a": 1}', "not a character"),
        (b'{"a":' + b"9" * 5_000 + b"}", "digits long"),
        (b'{"a":' * 101 + b"1" + b"}" * 101, "over 100 deep"),
        (b'{"a":' * 100 + b"1" + b"}" * 100, "not a character"),
        (b" " * (10 * 2**20 + 1), "over 10 MB"),
        (b"STR 50 CON 50 SIZ 50\n".ljust(500_001, b"a"), "over 500,000 characters"),
        (b"{}" * 1_000_001, "over 1,000,000 lists and objects"),
        (json.dumps(actor(items=[1] * 20_001)).encode(), "over 20,000 skills"),
        (b"STR 50 CON 50 SIZ 50\n" * 501, "over 500 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, says):
    with pytest.raises(RulesError, match=says):
        read(data)


def result_or_refusal(data):
    """Whatever is read must also be fit to store, to show and to write out."""
    try:
        result = read(data)
    except RulesError:
        return
    assert result.characters
    for who in result.characters:
        assert plain.load(Character, json.loads(json.dumps(plain.dump(who)))) == who
        assert stat_block(who).encode()
        assert all(len(each.ranges) <= max(1, len(each.bands)) for each in who.weapons)


SEEDED = settings(derandomize=True, max_examples=200, deadline=None, database=None)
WORDS = [*(KEEPER + MONSTER).split(), *"\n\n\n()/%,:|*#-", "0D0", "9999", "٣", "²", "ſ", "İ", "or"]
SCALARS = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(WORDS) | st.text()
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
)


@SEEDED
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_give_a_result_or_a_refusal(data):
    result_or_refusal(data)


@SEEDED
@given(st.lists(st.tuples(st.integers(0, 300), st.sampled_from(WORDS)), max_size=40))
def test_any_jumbled_stat_block_gives_a_result_or_a_refusal(insertions):
    words = (KEEPER + MONSTER).split(" ")
    for place, word in insertions:
        words.insert(place, word)
    result_or_refusal(" ".join(words).encode())


@SEEDED
@given(st.data())
def test_any_value_anywhere_in_a_file_gives_a_result_or_a_refusal(data):
    skill = item("skill", "Dodge", base="@DEX/2", value=None, adjustments={"personal": 1})
    gun = item("weapon", "Gun", range={"normal": {"value": 5, "damage": "1D6"}}, bullets=1, ammo=1)
    attribs = {name: {"value": 1, "max": 1} for name in ("hp", "db", "mov", "armor", "build")}
    document = data.draw(st.sampled_from([dholes(), actor(items=[skill, gun], attribs=attribs)]))
    document = holder = json.loads(json.dumps(document))
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (
            holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 5))
        ):
            break
        holder = holder[key]
    holder[key] = data.draw(VALUES)
    result_or_refusal(json.dumps(document).encode())


@pytest.mark.parametrize(
    "piece", [*' \n([<*_"', "1", "1D6+", "a 1%", "Skills ", "STR 1 ", "\u0301\u0316", ", or a"]
)
def test_a_long_run_of_one_thing_is_read_to_the_end(piece):
    """A pattern that backtracked would never get through these."""
    assert read((KEEPER + "Bite 5%, damage 1D4" + piece * 50_000).encode()).characters[0].hp == 12
