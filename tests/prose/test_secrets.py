import pytest

from lantern.prose.host import Host
from lantern.prose.names import links_in
from lantern.prose.rendering import render
from lantern.prose.secrets import without_secrets
from tests.prose.hosts import page, words

HIDDEN = [
    "a <!-- BUTLER --> b",
    "a %%BUTLER%% b %%BUTLER%%",
    "%%\nBUTLER\n\n```\nBUTLER\n%%",
    "<!--\n\n## BUTLER\n\n-->",
    "## Cast %%BUTLER%%",
    "| a | b |\n|-|-|\n| 1 <!-- BUTLER | x --> | 2 |",
    "- a\n\t- b\n\n\t\t%% BUTLER %%",
    "![%%BUTLER%%](a.png) [a](b '<!--BUTLER-->')",
    "a ` b\nc ` %%BUTLER%% `d`",
    "a \\` %%BUTLER%% ` b",
    "Sure, 100%% sure.\n\n%% BUTLER %%",
    "STR 50%% BUTLER\nBUTLER %%",
    "a <!-- BUTLER\nBUTLER",
    "<div>\n`<!-- BUTLER -->`\n</div>",
    "<details>\n\n    %% BUTLER %%\n\n</details>",
    "!!! note\n    a\n\n    %%BUTLER%%",
    "> [!keeper] BUTLER\n> BUTLER\n>\n> BUTLER\nBUTLER",
    ">[!KEEPER|wide]- BUTLER\n>BUTLER",
    "> a\n> [!keeper]\n> BUTLER\n> [!note]\n> BUTLER",
    "> [!note]\n> > [!keeper]\n> > BUTLER\n>\n> b",
    "1. a\n   > [!keeper]\n   > BUTLER\n2. b",
    "- > [!keeper]\n  > BUTLER",
    "a\n\t> [!keeper]\n\t> BUTLER",
    "> [!keeper]\n> %% a\n\nb %%\n> BUTLER",
    "> [!keeper]\n%% a %%\n> BUTLER",
    "> [!keeper]\n> ```\n> BUTLER",
    "> \\[\\!keeper\\] BUTLER",
    "\\> \\[\\!keeper\\] BUTLER  \n\\> BUTLER",
    *(
        f"> {name}\n> BUTLER"
        for name in ("[!keepr]", "[! Keeper's notes]", "[!gm-only]", "[!secret]")
    ),
    *(f"> {name}\n> BUTLER" for name in ("[keeper]", "![keeper]")),
    "!!! keeper\n    BUTLER\n\n    BUTLER",
    "<div>\n> [!keeper]\n> BUTLER\n\n</div>",
    "<details><summary>a</summary>\n> [!keeper]\n> BUTLER\n\n</details>",
]


@pytest.mark.parametrize("text", HIDDEN)
def test_a_secret_is_cut_and_no_line_moves(text):
    whole = f"Before\n\n{text}\n\nAfter"
    cut = without_secrets(whole)
    assert "BUTLER" not in cut
    assert cut.split("\n").index("After") == whole.count("\n")
    for trusted in (True, False):
        soup = page(whole, trusted=trusted)
        assert "BUTLER" not in str(soup)
        assert words(soup).endswith("After")


@pytest.mark.parametrize("text", HIDDEN)
def test_a_secret_that_is_shown_is_marked(text):
    soup = page(text, shows_secrets=True)
    assert "BUTLER" in words(soup)
    for marked in soup.select(".keeper"):
        marked.extract()
    assert "BUTLER" not in str(soup)


@pytest.mark.parametrize(
    "text",
    [
        "`%%a%%` and ``<!-- ` -->``",
        "```\n%%a%%\n> [!keeper]\n```",
        "> - ~~~\n>   <!-- a -->\n>   ~~~",
        "a\n\n    <!-- a -->",
        r"\%%a\%% and \<!-- b -->",
        "> [!innkeeper]\n> The keeper waves!",
    ],
)
def test_code_and_lookalikes_are_left_alone(text):
    assert without_secrets(text) == text


def test_a_comment_on_its_own_line_breaks_no_table_list_or_paragraph():
    for text in ("|a|\n|-|\n|1|\n@|2|", "- a\n@- b", "a\n@b"):
        assert page(text.replace("@", "%% x\n\ny %%\n")) == page(text.replace("@", ""))


def test_an_unclosed_comment_hides_the_rest_and_says_so():
    rendered = render("a\n\n%%\nb\n\nc", Host())
    assert (rendered.html, [fault.line for fault in rendered.faults]) == ("<p>a</p>", [3])


def test_what_only_a_secret_uses_goes_with_it():
    text = "> [!keeper]\n> ![[a.png]] Odd.[^1]\n\n[^1]: BUTLER"
    assert render(text, Host())[:4] == ("", "", (), ())
    assert not list(links_in(text, secrets=False))
    assert "BUTLER" not in str(page("![[B]]", {"B.md": "a %%BUTLER%%"}))
