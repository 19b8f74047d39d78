"""Each game's declaration is whole. These search the source, so that nothing else has to."""

import pkgutil
import re
from importlib import import_module

import pyrules
from lantern.generator.pages import catalog
from lantern.generator.places import LANTERN, PYRULES, WIDGETS
from lantern.widgets.catalog import GAMES
from pyrules.tables import Table

SECTION = re.compile(rf'"((?:{"|".join(GAMES)})/[a-z/-]*#[a-z0-9-]+)"')
TEMPLATE_LINK = re.compile(r'link\("[^"]*", "([a-z/#-]*[a-z])"')


def test_every_table_can_be_shown():
    modules = pkgutil.walk_packages(pyrules.__path__, "pyrules.")
    values = (value for module in modules for value in vars(import_module(module.name)).values())
    assert {value.id for value in values if isinstance(value, Table)} == set(catalog.tables())


def test_the_sections_that_are_declared_are_those_that_are_linked_to():
    files = (*PYRULES.rglob("*.py"), *WIDGETS.rglob("*.py"), *WIDGETS.rglob("*.html"))
    texts = [file.read_text("utf-8") for file in files]
    found = {
        each
        for text in texts
        for pattern in (SECTION, TEMPLATE_LINK)
        for each in pattern.findall(text)
    }
    linked = {(f"{page}/", anchor) for page, _, anchor in (each.partition("#") for each in found)}
    declared = set(catalog.linked_sections(GAMES))
    assert {each for each in linked if each[1]} == {each for each in declared if each[1]}
    assert {page for page, _ in linked} == {page for page, _ in declared}


def test_shared_code_names_no_game():
    folders = (
        "generator",
        "prose",
        *(f"widgets/{each}" for each in ("core", "table", "common", "sharing", "studies")),
    )
    name = re.compile(rf"""["'/.]({"|".join(GAMES)})["'/.-]""")
    files = [
        file
        for folder in folders
        for end in ("py", "html")
        for file in (LANTERN / folder).rglob(f"*.{end}")
    ]
    code = {file: re.sub(r'(?s)""".*?"""|#[^\n]*', "", file.read_text("utf-8")) for file in files}
    # The dictionary of a released link can never change.
    assert [file.name for file, text in code.items() if name.search(text)] == ["phrases.py"]
