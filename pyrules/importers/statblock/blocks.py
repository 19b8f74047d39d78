"""Find the stat blocks in a paste, and who each is about."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.errors import RulesError
from pyrules.importers.found import Found, check_count
from pyrules.importers.sheet import Sheet
from pyrules.importers.statblock import fields
from pyrules.importers.statblock.labels import ENGLISH, LANGUAGES, Label, Language
from pyrules.importers.statblock.layout import flatten
from pyrules.importers.statblock.outline import Heading, is_part
from pyrules.importers.weapons import with_bonus_named
from pyrules.wording import listed

MAX_LENGTH = 500_000

_BRACKETS = re.compile(r"\([^()]*+\)")
_WORD = re.compile(r"[^\W\d]{2}")
_COLUMN_HEADS = re.compile(
    r"(?:^| )char(?:\.|acteristics?)?(?: (?:averages?|avg\.?|rolls?|value)){1,2}$"
    r"|^(?:characteristics|stats|statistics|attributes|stat value):?$",
    re.IGNORECASE,
)
_AGE = re.compile(r"(?:, ?| \()(?:aged?:? )?(\d{1,3})(?: years old)?(?:\)|(?=,|$))", re.IGNORECASE)
_NAME_LABEL = re.compile(r"name ?: ?", re.IGNORECASE)
_END_OF_BLOCK = re.compile(r"%\.?|\(\d{1,3}/\d{1,3}\)|[a-z]{4}\. (?=[A-Z])")


def read_blocks(pasted: str) -> list[Found]:
    if len(pasted) > MAX_LENGTH:
        raise RulesError(
            f"That is over {MAX_LENGTH:,} characters of text. Copy just the stat blocks."
        )
    text, headings = flatten(pasted)
    language = max(LANGUAGES, key=lambda each: _fluency(each, text))
    text = re.sub(rf"(?<![^\W\d]){language.die}(?=\d)|(?<=\b\d)[WwKk](?=\d)", "D", text)
    labels = list(language.scan(text))
    runs = _runs(text, labels)
    if not runs:
        raise RulesError(
            "No character was found. A stat block needs at least three characteristics, "
            "such as STR 50 CON 60 SIZ 65."
        )
    check_count(sum(map(_width, runs)))
    starts = [0, *_starts(text, labels, runs, headings)]
    sheets: list[Sheet] = []
    remaining = labels[::-1]
    for run, start, end in zip(runs, starts, [*starts[1:], len(text)], strict=True):
        own = []
        while remaining and remaining[-1].start < end:
            own.append(remaining.pop())
        own = fields.meant(text, own, run)
        top = text[start : own[0].start].strip()
        block = _introduce(top, _width(run), _heading_over(run, headings).subject)
        fields.fill(block, own, text, end, sheets[-3:])
        sheets += block
    return [_finish(sheet, language) for sheet in sheets]


def _fluency(language: Language, text: str) -> int:
    labels = islice(language.scan(text[:100_000]), 2_000)
    return len({label.name for label in labels} & {*CHARACTERISTICS, "Sanity", "HP"})


def _runs(text: str, labels: list[Label]) -> list[list[Label]]:
    """Each block's characteristics. One that comes round again starts the next block."""
    runs: list[list[Label]] = [[]]
    for cluster in _clusters(text, labels):
        if len(cluster) > 2 or (cluster and cluster[0].sure):
            if {each.name for each in cluster} & {each.name for each in runs[-1]}:
                runs.append([])
            runs[-1] += cluster
    return [run for run in runs if len(run) > 2]


def _clusters(text: str, labels: list[Label]) -> Iterator[list[Label]]:
    """Characteristics with no prose between them."""
    cluster: list[Label] = []
    end = 0
    for label in labels:
        is_repeat = any(each.name == label.name for each in cluster)
        if is_repeat or _WORD.search(_BRACKETS.sub("", text[end : label.start])):
            yield cluster
            cluster = []
        cluster += [label] if label.name in CHARACTERISTICS else []
        end = label.end
    yield cluster


def _width(run: list[Label]) -> int:
    """How many characters stand side by side. A score with its half and fifth is only one."""
    rows = [fields.scores(label) for label in run]
    if all(fields.has_half_and_fifth(row) for row in rows):
        return 1
    return max(1, Counter(map(len, rows)).most_common(1)[0][0])


def _heading_over(run: list[Label], headings: list[Heading]) -> Heading:
    index = bisect(headings, run[0].start, key=lambda each: each.position)
    return headings[index - 1] if index else Heading(0, 0, "", 0)


def _starts(
    text: str, labels: list[Label], runs: list[list[Label]], headings: list[Heading]
) -> Iterator[int]:
    """Where each block after the first begins: at its name, if it has one."""
    index = 0
    for before, run in pairwise(runs):
        heading = _heading_over(run, headings)
        if heading.start >= before[-1].end:
            yield heading.start
            continue
        while labels[index + 1].start < run[0].start:
            index += 1
        nearby = reversed(labels[max(0, index - 9) : index + 1])
        ends = (each.end for each in nearby if each.name != "Age" and (each.cells or each.sure))
        floor = max(next(ends, labels[index].end), run[0].start - 2_000)
        above = text[floor : run[0].start]
        floor += max(
            (each.end() for each in _END_OF_BLOCK.finditer(above.split("\n")[0])), default=0
        )
        lines = text[floor : run[0].start].rstrip("\n").split("\n")
        # What shares a line with the last field, or holds a percentage, is the last block's.
        first = max([len(lines) > 1, *(n + 1 for n, line in enumerate(lines) if "%" in line)])
        skipped = lines[: first + _name_line(lines[first:], "")]
        yield min(floor + sum(len(line) + 1 for line in skipped), run[0].start)


def _name_line(lines: list[str], subject: str) -> int:
    """Which line names the character: a title may come above it, and a description below."""

    def promise(index: int) -> tuple[bool, bool, bool, bool, int]:
        line = _COLUMN_HEADS.sub("", lines[index])
        is_short = 0 < len(line) <= 80 and not line.endswith(".") and not line[0].islower()
        is_short = is_short and not is_part(line)
        is_labelled = bool(_NAME_LABEL.match(line))
        has_age = len(line) <= 120 and bool(_AGE.search(line))
        return is_labelled, has_age, line == subject != "", is_short, index

    return max(range(len(lines)), key=promise, default=0)


def _introduce(top: str, width: int, subject: str) -> list[Sheet]:
    """A sheet for each column, named from the text above the first field."""
    lines = [line for each in top.split("\n") if (line := _COLUMN_HEADS.sub("", each).strip())]
    columns = [str(number + 1) for number in range(width)]
    if width > 1 and lines and len(words := lines[-1].split(" ")) >= width:
        named = words[-width:]
        is_numbered = all(each.lstrip("#").isdecimal() for each in named)
        follows_title = words[0].isupper() and not named[0].isupper()
        if len(words) == width or is_numbered or follows_title:
            columns, lines[-1] = named, " ".join(words[:-width])
    lines = [line for line in lines if line]
    heading = lines.pop(_name_line(lines, subject)) if lines else ""
    sheets = []
    for column in columns:
        sheet = Sheet(unread=list(lines))
        _name(sheet, heading)
        if width > 1:
            is_number = column.lstrip("#").isdecimal()
            sheet.note("Group", "" if is_number else sheet.name)
            sheet.name = f"{sheet.name or 'Unnamed'} {column}" if is_number else column
        sheet.name = " ".join(sheet.name.split())
        sheets.append(sheet)
    return sheets


def _name(sheet: Sheet, heading: str) -> None:
    if len(heading) > 200:
        sheet.unread.append(heading)
        return
    heading = _NAME_LABEL.sub("", heading, count=1)
    if age := _AGE.search(heading):
        sheet.number("Age", age[1])
        heading = f"{heading[: age.start()]},{heading[age.end() :]}"
    name, _, role = heading.partition(",")
    sheet.name, sheet.details["occupation"] = name.strip(" :"), role.strip(" ,:")


def _finish(sheet: Sheet, language: Language) -> Found:
    brawls = any(weapon.name == "Brawl" for weapon, _ in sheet.attacks)
    is_human = brawls or sheet.numbers.keys() & {"APP", "EDU", "Sanity", "Age"}
    is_horror = sheet.details.get("sanity_loss")
    sheet.details["role"] = "npc" if is_human and not is_horror else "creature"
    if language is not ENGLISH:
        given = {*sheet.numbers, "damage bonus"} if sheet.db else set(sheet.numbers)
        wanted = ("HP", "Sanity", "MP", "MOV", "Build", "damage bonus")
        missing = listed((name for name in wanted if name not in given), "or")
        sheet.warnings.append(
            f"This block is in {language.name}, so its skills keep their own names"
            + (f", and no {missing} was found." if missing else ".")
        )
    found = sheet.finish()
    who = found.character
    armed = tuple(with_bonus_named(weapon, who.db) for weapon in who.weapons)
    return replace(found, character=replace(who, weapons=armed))
