import pytest
import yaml

from lantern.prose.front_matter import split


@pytest.mark.parametrize(
    "source",
    [
        "type: npc\ntags:\n  - a\n  - b c\naliases: [Ann, 'Lee, Ann']",
        "tags:\n- a\n# aside\n- b\nnext: no",
        "a: no\nb: 08\nc: 1/1D6\nd: 12:30\ne:\nf: 2024-01-02",
        "keeper: true # for now\ntitle: Fog # or mist\nb: 'x' # c",
        'a: "say \\"no\\""\nb: \'it\'\'s\'\n"c d": e\nfirst seen: 1925',
        "summary: >\n  One: two\n  # three\n\n  four\nstats:\n  str: 50\n  con: {a: 1}",
        "summary: One\n  two\nlinks: [a,\n  b\n]",
        "",
    ],
)
def test_it_is_yaml_whose_scalars_stay_text(source):
    front = split(f"---\n{source}\n---\nText")
    assert (front.values, front.faults) == (yaml.load(source, yaml.BaseLoader) or {}, [])
    assert front.body.split("\n").index("Text") == source.count("\n") + 3


@pytest.mark.parametrize(
    "value",
    [
        "Read a rule: then roll",
        "Room #3",
        "*Very* good",
        "[Draft] Fog",
        "[Draft]",
        '"No," she said',
        "@home",
    ],
)
def test_a_line_that_was_never_yaml_means_what_it_did(value):
    front = split(f"---\nsummary: {value}\norder:3\n---\n")
    assert (front.text("summary"), front.text("order"), front.faults) == (value, "3", [])


def test_a_mistake_is_reported_with_its_line_and_costs_nothing_else():
    front = split("\ufeff---\r\ntitle: Fog\r\ntags: [a, b\r\nkeeper: true\r\n---\r\nText")
    assert [fault.line for fault in front.faults] == [3]
    assert (front.text("title"), front.text("keeper"), front.lines["keeper"]) == ("Fog", "true", 4)
    assert front.body.strip() == "Text"


@pytest.mark.parametrize("text", ["---\nIt was dark.\n---\nText", "---\ntitle: never closed"])
def test_rules_round_a_passage_are_not_front_matter(text):
    assert split(text).body == text
