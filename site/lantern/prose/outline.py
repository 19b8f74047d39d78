"""Which lines of a page belong to which list, quote or block of code, by CommonMark's method.

Python-Markdown finds these by blank lines and four spaces, which is not how notes are written.
"""

import re

from lantern.prose.blocks import QUOTE, Block, indent_of

# Markers deeper than this are text, so that no line costs more than a fixed amount.
MOST_DEPTH = 40

_CALLOUT = re.compile(
    r" *(?:\\?\[\\?!|!\[(?=[Kk]eeper\])|\[(?=[Kk]eeper\] *$))"
    r"([^\]\\|]+)(?:\|[^\]\\]*)?\\?\](?!\()\\?([-+]?)(.*)"
)
_ITEM = re.compile(r"([-+*]|[0-9]{1,9}[.)])( +|$)")
_FENCE = re.compile(r"(`{3,}(?=[^`]*$)|~{3,})(.*)")
_HEADING = re.compile(r"(#{1,6})(?: +|$)")
# Pages have been built with `##Heading`. No tag looks like that, or like a first line `#Title`.
_TIGHT_HEADING = re.compile(r"(#{2,6})(?=[^#])")
_TIGHT_TITLE = re.compile(r"(#)(?=[A-Z][^#/]*$)")
_ADMONITION = re.compile(r'!!! ?([\w-]+(?: +[\w-]+)*)(?: +"(.*)")? *$')
_FOOTNOTE = re.compile(r"\[\^([^\]\s]+)\]: *")
_DEFINITION = re.compile(r": {1,3}(?=\S)")
_TERMS = ("text", "definition")
_FOLD = re.compile(r"<(details|summary)(\s[^<>]*)?> *", re.IGNORECASE)
_FOLD_END = re.compile(r"`[^`]*`|</(details|summary) *> *", re.IGNORECASE)
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*)(?=[\s>]|/>|$)")
_VERBATIM_TAGS = frozenset(("pre", "script", "style", "textarea"))
_OTHER_TAGS = """address article aside blockquote canvas center colgroup dd div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr iframe legend li main map math
    menu nav noscript object ol p section table tbody td tfoot th thead tr ul video"""
_BLOCK_TAGS = _VERBATIM_TAGS.union(_OTHER_TAGS.split())


class Outline:
    """Give it each line in turn. Only with `html` does a line that starts with a tag begin a block."""

    def __init__(self, html: bool) -> None:
        self.root = Block("root", 0)
        self.leaf: Block | None = None
        self._html = html
        self._open = [self.root]
        self._matched = 1
        self._number = 0
        self._after_blank = False
        self._open_tags = 0

    def is_code(self, line: str) -> bool:
        """Whether this line, if it came next, would be inside a block of code."""
        rest = self._enter(line)
        return self._in_fence() or self._is_indented_code(rest)

    def in_html(self, line: str) -> bool:
        """Whether this line would be in a block of HTML, where ticks make no code."""
        tag = _TAG.match(self._enter(line).lstrip())
        return self._is_in("html") or bool(tag and tag[2].lower() in _BLOCK_TAGS)

    def add(self, number: int, line: str) -> None:
        self._number = number
        rest = self._enter(line)
        blank = not rest.strip()
        if self.leaf and self._in_fence():
            self._fenced(self.leaf, rest)
        elif blank:
            self._blank(rest)
        elif not self._continues_html(rest):
            self._place(rest)
        self._after_blank = blank and not self._in_fence()
        if line.strip():
            for block in (*self._open, *filter(None, [self.leaf])):
                block.end = number + 1

    def add_drawn(self, number: int, line: str, html: str) -> Block | None:
        """Put HTML where `line` would have gone, unless that is inside a fence."""
        self._number = number
        rest = self._enter(line)
        if self._in_fence():
            return None
        while (quote := QUOTE.match(rest)) and len(self._open) < MOST_DEPTH:
            rest = rest[quote.end() :]
            if _CALLOUT.match(rest):
                break
            self._push(Block("quote", number))
        return self._append(Block("drawn", number, detail=html))

    def add_at_foot(self, html: str) -> None:
        """Put HTML after the last line, in its quote but outside any list."""
        quotes = (depth for depth, block in enumerate(self._open, 1) if block.kind == "quote")
        self._matched = max(quotes, default=1)
        self._append(Block("drawn", self._number, detail=html))

    def add_comment(self, words: list[str]) -> None:
        """Show a comment after the block that has just ended."""
        comment = Block("comment", self._number)
        comment.lines = words
        self._open[-1].children.append(comment)

    def pass_over(self, line: str) -> None:
        """A line that held only a comment ends nothing, but what follows it cannot lean on a quote."""
        self._enter(line)
        if any(block.kind == "quote" for block in self._open[self._matched :]):
            self.leaf = None

    def _enter(self, line: str) -> str:
        rest, self._matched = line.expandtabs(4), 1
        for block in self._open[1:]:
            inside = block.inside(rest)
            if inside is None:
                break
            rest = inside
            self._matched += 1
        return rest

    def _is_in(self, *kinds: str) -> bool:
        """Whether the line is in all the containers of a leaf of such a kind."""
        return bool(self.leaf and self.leaf.kind in kinds and self._matched == len(self._open))

    def _in_fence(self) -> bool:
        return self._is_in("fence")

    def _is_indented_code(self, rest: str) -> bool:
        """Inside HTML, indentation is only tidiness."""
        return (
            rest.startswith("    ")
            and not (self.leaf and self.leaf.kind in ("text", "table", "html"))
            and not self._open_tags
            and self._open[self._matched - 1].kind not in ("details", "summary")
        )

    def _fenced(self, fence: Block, rest: str) -> None:
        bare, indent = rest.strip(), indent_of(rest)
        if bare.startswith(fence.name) and not bare.strip(bare[0]) and indent < fence.indent + 4:
            fence.kind, fence.end, self.leaf = "code", self._number + 1, None
        else:
            fence.lines.append(rest[min(indent, fence.indent) :])

    def _blank(self, rest: str) -> None:
        if self.leaf and (self._is_in("code") or (self._is_in("html") and self.leaf.name)):
            self.leaf.lines.append(rest[4:])
        else:
            del self._open[self._matched :]
            self.leaf = None

    def _continues_html(self, rest: str) -> bool:
        if not (self.leaf and self._is_in("html")):
            return False
        quote = QUOTE.match(rest)
        starts = (quote and _CALLOUT.match(rest, quote.end())) or _FENCE.match(rest)
        if starts or _FOLD.match(rest.lstrip()) or self._fold_end(rest):
            return False
        self._add_html(self.leaf, rest)
        return True

    def _add_html(self, leaf: Block, rest: str) -> None:
        leaf.lines.append(rest)
        for closes, name in _TAG.findall(rest.lower()):
            if name in _BLOCK_TAGS and name != "hr":
                self._open_tags = max(0, self._open_tags + (-1 if closes else 1))
            if name in _VERBATIM_TAGS:
                leaf.name = "" if closes else name
        if not self._open_tags and rest.rstrip().endswith(">"):
            self.leaf = None

    def _place(self, rest: str) -> None:
        """Open the containers that a line begins, and then its leaf."""
        ends = ""
        while rest.strip() or ends:
            if not rest.strip():
                rest, ends = self._close_fold(ends), ""
            elif self._is_indented_code(rest):
                code = self.leaf if self._is_in("code") else None
                self.leaf = code or self._append(Block("code", self._number))
                self.leaf.lines.append(rest[4:])
                rest = ""
            elif (inside := self._container(rest)) is not None:
                rest = inside
            elif not ends and (end := self._fold_end(rest)):
                rest, ends = rest[: end.start()], rest[end.start() :]
            else:
                self._leaf(rest)
                rest = ""

    def _container(self, rest: str) -> str | None:
        """Open the container that `rest` begins, if any, and give what is inside it."""
        bare, indent = rest.lstrip(" "), indent_of(rest)
        if bare[0].isalpha() or self._matched >= MOST_DEPTH:
            return None
        if quote := QUOTE.match(rest):
            return self._quote(rest[quote.end() :])
        if self._open[self._matched - 1].kind == "quote" and _CALLOUT.match(rest):
            return self._next_callout(rest)
        if (item := _ITEM.match(bare)) and not _is_rule(bare):
            return self._item(item, indent)
        if fold := _FOLD.match(bare):
            self._push(Block(fold[1].lower(), self._number, detail=fold[2]))
            return bare[fold.end() :]
        return self._indented_container(bare, indent)

    def _indented_container(self, bare: str, indent: int) -> str | None:
        siblings = self._open[self._matched - 1].children
        if found := _ADMONITION.match(bare):
            block = Block("admonition", self._number, found[1].lower(), found[2])
        elif found := _FOOTNOTE.match(bare):
            block = Block("footnote", self._number, found[1].lower())
        elif (found := _DEFINITION.match(bare)) and siblings and siblings[-1].kind in _TERMS:
            if siblings[-1].kind == "text":
                siblings[-1].kind = "terms"
            block = Block("definition", self._number)
        else:
            return None
        block.indent, block.width = indent, indent + 4
        self._push(block)
        return bare[found.end() :]

    def _quote(self, inside: str) -> str:
        quote = self._push(Block("quote", self._number))
        if callout := _CALLOUT.match(inside):
            quote.name, quote.fold = callout[1].strip().lower(), callout[2]
            quote.detail = callout[3].strip() or None
            return ""
        return inside

    def _next_callout(self, rest: str) -> str:
        """A callout's first line in the middle of a quote ends that quote. A secret stays one."""
        if not self._open[self._matched - 1].is_secret:
            self._matched -= 1
            return self._quote(rest)
        self._leaf(rest)
        return ""

    def _item(self, item: re.Match[str], indent: int) -> str | None:
        marker, inside = item[1], item.string[item.end() :]
        parent = self._open[self._matched - 1]
        # A wrapped sentence may put a year at the start of a line.
        if self._is_in("text") and (not inside or marker[:-1] not in ("", "1")):
            return None
        if not (parent.kind == "list" and parent.name == marker[-1]):
            self._push(Block("list", self._number, marker[-1], marker[:-1]))
        block = self._push(Block("item", self._number))
        block.indent = indent
        block.width = indent + len(marker) + (len(item[2]) if 0 < len(item[2]) < 5 else 1)
        return inside

    def _fold_end(self, rest: str) -> re.Match[str] | None:
        if "</" not in rest:
            return None
        kinds = {block.kind for block in self._open}
        return next(
            (end for end in _FOLD_END.finditer(rest) if (end[1] or "").lower() in kinds), None
        )

    def _close_fold(self, text: str) -> str:
        end = _FOLD_END.match(text)
        assert end
        at = max(n for n, block in enumerate(self._open) if block.kind == end[1].lower())
        self._open[at].end = self._number + 1
        del self._open[at:]
        self._matched, self.leaf = min(at, self._matched), None
        return text[end.end() :]

    def _leaf(self, rest: str) -> None:
        bare = rest.lstrip(" ")
        if not bare[0].isalpha() and (self._underlines(bare) or self._marked_leaf(bare, rest)):
            return
        # Text may carry on a paragraph without repeating its containers' markers.
        if not (self.leaf and (self.leaf.kind == "text" or self._is_in("table"))):
            self.leaf = self._append(Block("text", self._number))
        self.leaf.lines.append(bare)

    def _underlines(self, bare: str) -> bool:
        """Whether this line turns the text above it into a heading, or into the head of a table."""
        text, marks = self.leaf, set(bare.rstrip())
        if not (text and self._is_in("text")):
            return False
        if marks in ({"="}, {"-"}) and len(text.lines) == 1:
            text.kind, text.name, self.leaf = "heading", "#" if "=" in marks else "##", None
            return True
        if {"|", "-"} <= marks <= set("|-: ") and "|" in text.lines[-1]:
            if len(text.lines) > 1:
                self.leaf = self._append(Block("text", self._number - 1))
                self.leaf.lines.append(text.lines.pop())
                text = self.leaf
            text.kind = "table"
            text.lines.append(bare)
            return True
        return False

    def _marked_leaf(self, bare: str, rest: str) -> bool:
        if fence := _FENCE.match(bare):
            self.leaf = self._append(Block("fence", self._number, fence[1], fence[2].strip()))
            self.leaf.indent = indent_of(rest)
        elif hashes := self._hashes(bare):
            words = bare[hashes.end() :].strip()
            open_ended = words.rstrip("#")
            words = open_ended.rstrip() if open_ended[-1:] in ("", " ") else words
            self._append(Block("heading", self._number, hashes[1])).lines.append(words)
        elif _is_rule(bare):
            self._append(Block("rule", self._number))
        elif self._html and (tag := _TAG.match(bare)) and tag[2].lower() in _BLOCK_TAGS:
            self.leaf = self._append(Block("html", self._number))
            self._add_html(self.leaf, bare)
        else:
            return False
        return True

    def _hashes(self, bare: str) -> re.Match[str] | None:
        hashes = _HEADING.match(bare)
        if hashes or not self._html:
            return hashes
        return _TIGHT_HEADING.match(bare) or (
            None if self.root.children else _TIGHT_TITLE.match(bare)
        )

    def _append(self, block: Block) -> Block:
        del self._open[self._matched :]
        if self._open[-1].kind == "list" and block.kind != "item":
            self._open.pop()
        self._open[-1].children.append(block)
        block.after_blank, self._after_blank = self._after_blank, False
        self._matched, self.leaf = len(self._open), None
        return block

    def _push(self, block: Block) -> Block:
        self._open.append(self._append(block))
        self._matched += 1
        return block


def _is_rule(bare: str) -> bool:
    return bare[0] in "-*_" and not bare.strip(f"{bare[0]} ") and bare.count(bare[0]) >= 3
