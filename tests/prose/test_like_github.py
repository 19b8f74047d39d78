"""markdown-it-py follows CommonMark and GitHub's tables, and is the independent answer."""

import pytest
from bs4 import BeautifulSoup, NavigableString
from markdown_it import MarkdownIt

from tests.prose.hosts import page

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
TEXTS = [
    "Bring:\n- rope\n- oil",
    "Then:\n1. knock\n2. run",
    "It was built in\n1925. Nobody came.",
    *(f"- hall\n{step}- stairs\n{step * 2}- attic\n- yard" for step in ("  ", "   ", "    ", "\t")),
    *(f"1. hall\n{step}- stairs\n2. yard" for step in ("   ", "    ", "\t")),
    "1) one\n2) two\n\n7. seven\n8. eight",
    "* a  \n  * b  \n* c",
    "- a\n\n  more\n- b",
    "- a\n\n- b\n    - c\n    - d",
    "- a\nlazy\n- b\n\nafter",
    "- a\n1. b\n- c",
    "-\n- b",
    "- - a\n  - b",
    "- a\n  ```py\n  - x\n\n  <b> & *y*\n  ```\n- b",
    "- a\n  > said\n  > twice\n- b",
    "- a\n## Heading\n- b",
    "> - a\n>   - b\n>\n> after\n\n> another",
    "> one\nlazy\n> > two",
    "> ```\n> code\n> ```",
    "text\n~~~\n```\n~~~\nmore",
    "````\n```\n````",
    "text\n\n    code\n\n      more\n\nafter",
    "a\n\n* * *\n\n___\n- b\n---",
    "Part\n---\ntext",
    "## Part ##\ntext\n### C#",
    "#tag and #another/one\n\n#npc",
    "Costs:\n| a | b |\n|---|---|\n| 1 | `x\\|y` |\n| 2 |\n## Next",
    "a | b\n-|-\n1 \\| 2 | **3**",
    "- item\n\n  | a | b |\n  |---|---|\n  | 1 | 2 |",
    "~~gone~~ and ~~**both**~~, about ~5 or ~6",
    "**b *c*** _d_ snake_case_name 2 * 3 * 4",
    "one\\\ntwo  \nthree\nfour",
    r"Run\! 1\. \- \+ \= \~\~no\~\~ \<b\> \& \[x\] \#1 \_a\_ C:\dir",
    "[a][One] and [two]\n\n[one]: https://example.com/1\n[two]: <https://example.com/2> 'Two'",
    "[a](https://example.com/a_(b)?c=1&copy=2) <https://example.com> <ann@example.com>",
    "![][image1]\n\n[image1]: <data:image/png;base64,iVBORw0KGgo=>",
    "&copy; &amp; AT&T 1 < 2 `&amp;`",
    "<details>\n<summary>More</summary>\n\n- **a**\n\n</details>\n\nafter",
]


def shape(element):
    """Tags, addresses and words, without our frames round tables and links on headings."""
    for child in element.children:
        if isinstance(child, NavigableString):
            text = child.rstrip("\n") if child.find_parent("pre") else " ".join(child.split())
            yield from filter(None, [text])
        elif child.get("class") in (["table"], ["anchor"]):
            yield from shape(child)
        else:
            kept = [child.get(name) for name in ("href", "src", "start")]
            yield {"s": "del"}.get(child.name, child.name), *filter(None, kept), list(shape(child))


@pytest.mark.parametrize("trusted", [True, False])
@pytest.mark.parametrize("text", TEXTS)
def test_a_page_has_the_shape_that_github_gives_it(text, trusted):
    expected = BeautifulSoup(GITHUB.render(text), "html.parser")
    assert list(shape(page(text, trusted=trusted))) == list(shape(expected))


@pytest.mark.parametrize("text", TEXTS[:8])
def test_windows_line_ends_and_a_byte_order_mark_change_nothing(text):
    assert page("\ufeff" + text.replace("\n", "\r\n")) == page(text)
