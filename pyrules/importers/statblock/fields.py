"""Fill in a block's sheets from its labelled fields and the text between them."""

import re

from pyrules.coc.sheet.character import Spell
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.importers.sheet import Sheet, is_blank
from pyrules.importers.spells import read_spells
from pyrules.importers.statblock.entries import read_entries
from pyrules.importers.statblock.labels import SECTIONS, Label
from pyrules.importers.statblock.outline import is_part

_PLAIN = re.compile(r"(\d{1,4})(?:-\d{1,3}|(?:/\d{1,3}){2})?%?")
_AVERAGE = re.compile(r"\((\d{1,4})(?:-\d{1,3})?\)")
_WORD = re.compile(r"[^\W\d]{2}")
# A prose field runs on over lines that follow a comma or start in lower case.
_PROSE = re.compile(r"[^\n]*+(?:(?:(?<=,)\n|\n(?=[a-z(]))[^\n%]*+(?!%))*+")
# A list that was broken in the middle of a name goes on to a comma or a full stop.
_WRAPPED = re.compile(r"\n((?=[^\n,.]*+[,.])(?:[A-Z][^\s:]*+ ?|(?:of|the|and) )++)(?=\n|$)")
_ROUNDS = re.compile(r"(?:up to )?\d{1,2}(?:[dD]\d{1,2})?(?: \([^()]{1,300}+\))?\.?")


def scores(label: Label) -> list[str]:
    """The cells of a characteristic that are scores, and not dice or an aside."""
    return [cell for cell in label.cells if _PLAIN.fullmatch(cell) or is_blank(cell)]


def has_half_and_fifth(cells: list[str]) -> bool:
    if len(cells) != 3 or not all(cell.isdecimal() for cell in cells):
        return False
    score, half, fifth = map(int, cells)
    return (half, fifth) == (score // 2, score // 5)


def meant(text: str, labels: list[Label], run: list[Label]) -> list[Label]:
    """The labels that head a field. The rest are mentions in running text."""
    kept: list[Label] = []
    seen: set[str] = set()
    among_numbers = True
    end = run[0].start
    for label in labels:
        gap = text[end : label.start]
        among_numbers = among_numbers and "%" not in gap
        if label.name in CHARACTERISTICS or label.start < run[0].start:
            counts = label in run or _leads(text, label)
        elif label.cells:
            is_near = among_numbers or (kept[-1].end == end and not _WORD.search(gap))
            counts = label.name not in seen and (label.sure or is_near)
        else:
            counts = _heads(text, label)
            among_numbers = among_numbers and not counts
        if counts:
            kept.append(label)
            seen.add(label.name)
        end = max(end, label.end)
    return kept


def _leads(text: str, label: Label) -> bool:
    """Whether a field that comes before the characteristics has a line to itself."""
    is_field = bool(label.cells) or label.name == "Occupation"
    starts_line = text[label.start - 1 : label.start] == "\n"
    return is_field and starts_line and label.name not in CHARACTERISTICS


def _heads(text: str, label: Label) -> bool:
    written, after = text[label.start : label.end], text[label.end : label.end + 4].lower()
    if ":" in written or (label.sure and written.endswith("\n") and "." not in written):
        return True
    if label.name in SECTIONS or label.name in ("Spells", "Occupation"):
        before = text[max(0, label.start - 2) : label.start]
        is_apart = label.sure or not before[:1].isalpha() or written.isupper() or "DB" in before
        return written[0].isupper() and is_apart and not text[label.end : label.end + 1].islower()
    return (label.sure or written[0].isupper()) and (after[:1].isdecimal() or after == "none")


def fill(
    sheets: list[Sheet], labels: list[Label], text: str, end: int, earlier: list[Sheet]
) -> None:
    """`sheets` are the block's columns. A section tagged with a form may be for an `earlier` one."""
    section, owners = "", sheets
    for label, stop in zip(labels, [*(each.start for each in labels[1:]), end], strict=True):
        rest = text[label.end : stop]
        if label.cells:
            rest = " ".join([*_numbers(sheets, label), rest])
        elif label.name in SECTIONS:
            section, owners = label.name, _owners(label.form, sheets, earlier)
            if section in ("Pulp", "Notes"):
                heading = text[label.start : label.end].strip(" :\n")
                for sheet in owners:
                    sheet.note(heading, rest.strip())
                section, rest = "", ""
        else:
            whose = _owners(label.form, sheets, earlier)
            if label.name == "Spells" and text[label.end - 1] == "\n":
                rest = _spell_lines(whose, rest)
            else:
                rest = _prose(whose, label.name, rest)
            section = section if section == "Combat" else ""
        if rest.strip():
            _share(read_entries(rest, section), owners)


def _owners(form: str, sheets: list[Sheet], earlier: list[Sheet]) -> list[Sheet]:
    form = form.lower().removesuffix(" form")
    for sheet in (*sheets, *reversed(earlier)):
        called = f"{sheet.name} {sheet.details.get('occupation', '')}".lower()
        if form and re.search(rf"\b{re.escape(form)}\b", called):
            return [sheet]
    return sheets


def _share(part: Sheet, sheets: list[Sheet]) -> None:
    for sheet in sheets:
        for name, value in part.skills.items():
            sheet.skill(name, value)
        for attack in part.attacks:
            sheet.attack(*attack)
        sheet.unread += part.unread
        sheet.warnings += part.warnings


def _numbers(sheets: list[Sheet], label: Label) -> list[str]:
    """Give each column its value. Returns the cells that are left over."""
    is_score = label.name in CHARACTERISTICS
    cells = scores(label) if is_score else list(label.cells)
    if len(sheets) == 1 and has_half_and_fifth(cells):
        cells = cells[:1]
    if 1 < len(cells) < len(sheets):
        for sheet in sheets:
            sheet.warnings.append(
                f"{label.name} has {len(cells)} values for {len(sheets)} columns."
            )
            sheet.unread.append(" ".join((label.name, *cells)))
        return []
    for sheet, cell in zip(sheets, cells * len(sheets), strict=False):
        _number(sheet, label.name, cell)
    for sheet in sheets if is_score else ():
        _dice(sheet, label)
    return cells[len(sheets) :]


def _number(sheet: Sheet, name: str, cell: str) -> None:
    plain = _PLAIN.fullmatch(cell)
    if name == "DB":
        sheet.damage_bonus(cell)
    elif name == "MOV":
        sheet.move(cell)
    elif name in ("HP", "MP", "Sanity"):
        now, slash, most = (plain[1] if plain else cell).replace(" ", "").partition("/")
        sheet.number(name, now)
        if name != "Sanity" and (slash or name in sheet.numbers):
            sheet.number(f"Max {name}", most or now)
    else:
        sheet.number(name, plain[1] if plain else cell)


def _dice(sheet: Sheet, label: Label) -> None:
    for average in filter(None, map(_AVERAGE.fullmatch, label.cells)):
        sheet.numbers.setdefault(label.name, int(average[1]))
    for cell in label.cells:
        if "d" in cell.lower():
            # Books mean all of "2D6+6 ×5" to be multiplied, wherever they put the brackets.
            factors = cell.replace("(", "").replace(")", "").split("×")
            is_sum = re.compile("[-+]").search
            wrapped = (f"({each})" if factors[1:] and is_sum(each) else each for each in factors)
            sheet.formula(label.name, "×".join(wrapped))


def _spells(sheet: Sheet, text: str) -> None:
    spells, is_all = read_spells(text)
    for spell in spells:
        sheet.spell(spell)
    if not is_all and not is_blank(text.rstrip(".")):
        sheet.note("Spells", text)


def _spell_lines(sheets: list[Sheet], text: str) -> str:
    """Read the list under a heading. Returns the text that follows it."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        spells, is_all = read_spells(line)
        is_sentence = line.endswith(".") and not line.istitle() and not any(map(_details, spells))
        if index and (not is_all or is_sentence or is_part(line)):
            return "\n".join(lines[index:])
        for sheet in sheets:
            _spells(sheet, line)
    return ""


def _details(spell: Spell) -> bool:
    return spell != Spell(spell.name, stage=spell.stage)


def _prose(sheets: list[Sheet], name: str, text: str) -> str:
    """Read a field whose value is prose. Returns the text that follows it."""
    match = _PROSE.match(text)
    if name == "Attacks per round" and match and "%" in match[0]:
        match = _ROUNDS.match(text)  # In a paste that is one long line, the attacks come next.
    end = match.end() if match else 0
    while name == "Spells" and text[end - 1 : end] != "." and (more := _WRAPPED.match(text, end)):
        if not read_spells(more[1])[1]:
            break
        end = more.end()
    value = " ".join(text[:end].split()).strip(",; ")
    for sheet in sheets:
        if name == "Armour":
            sheet.armour(value)
        elif name == "Sanity loss" and "sanity_loss" not in sheet.details:
            sheet.sanity_loss(value)
        elif name == "Spells":
            _spells(sheet, value)
        elif name == "Occupation":
            sheet.details["occupation"] = value[:200]
        elif name == "Attacks per round" and 0 < len(value) <= 200:
            sheet.details["attacks_per_round"] = value.rstrip(".")
        else:
            sheet.note(name, value)
    return text[end:]
