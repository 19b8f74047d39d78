"""Write a table of skills or weapons as the lines that a book would print."""

import re

_COLUMNS = {
    "skill": "skill, skills, skill name",
    "language": "language, languages",
    "weapon": "weapon, weapons, attack, attacks",
    "name": "name",
    "value": "value, total, score, %, skill %, regular, reg, chance, rating, current, level, to hit",
    "base": "base, base %, base value, default",
    "working": "half, hard, fifth, extreme, ext, ½, ⅕, 1/2, 1/5, points, occupation, personal",
    "damage": "damage, dmg",
    "range": "range, base range",
    "ammo": "ammo, capacity, bullets, magazine, shots",
    "uses": "uses, uses per round, rof, attacks per round",
    "malfunction": "malfunction, malf",
}
_MEANINGS = {each: column for column, heads in _COLUMNS.items() for each in heads.split(", ")}
_SECTIONS = {"skill": "Skills", "language": "Languages", "weapon": "Weapons"}
_FIGURES = ("damage", "range", "ammo", "uses", "malfunction")
_CHANCE = re.compile(r"(?:^|(?<=[ (]))(\d{1,3})(?![\dDd])")

Row = list[tuple[str, str]]


def as_lines(text: str) -> str:
    """Cells are parted by bars or tabs. Any other table is left as it is."""
    lines: list[str] = []
    columns: list[str] = []
    for line in re.split(r"\r\n?|\n", text):
        cells = _cells(line, len(columns))
        if heads := _columns(cells):
            columns, section = heads, next(_SECTIONS[each] for each in heads if each in _SECTIONS)
            above = next((each for each in reversed(lines[-3:]) if each.strip()), "")
            lines += [] if above.lstrip("#* ").startswith(f"{section} (") else [f"{section}:"]
        elif columns and len(cells) > 1:
            lines += filter(None, map(_entry, _side_by_side(columns, cells)))
        else:
            columns = []
            lines.append(line)
    return "\n".join(lines)


def _cells(line: str, width: int) -> list[str]:
    line = re.sub(r"[*`]", "", line).strip(" ")
    if "|" in line or "\t" in line:
        return [
            cell.strip() for cell in re.split(r"[|\t]", line.removeprefix("|").removesuffix("|"))
        ]
    # A table that was copied from a page has only spaces, and nothing but numbers after the name.
    words = line.rsplit(maxsplit=width - 1)
    if width:
        return words if all(re.fullmatch(r"\d{1,3}%?", word) for word in words[1:]) else []
    return words if all(word.lower() in _MEANINGS for word in words) and words[2:] else []


def _columns(cells: list[str]) -> list[str]:
    """What each column holds, if these cells head a table of skills or weapons."""
    heads = [cell.lower().replace("(%)", "").strip(" .:") or "points" for cell in cells]
    columns = [_MEANINGS.get(head, "note") for head in heads]
    if "damage" in columns:
        columns = ["weapon" if each == "name" else each for each in columns]
    elif "base" in columns:
        columns = ["skill" if each == "name" else each for each in columns]
    if "weapon" in columns:
        # Beside a weapon, "Skill" is its chance, or just the name of its skill.
        columns = ["base" if each == "skill" else each for each in columns]
        columns[columns.index("weapon") + 1 :] = [
            "uses" if each == "weapon" and "damage" in columns else each
            for each in columns[columns.index("weapon") + 1 :]
        ]
    is_ours = _SECTIONS.keys() & set(columns) and {"value", "base"} & set(columns)
    return columns if is_ours and len(columns) <= 30 else []


def _side_by_side(columns: list[str], cells: list[str]) -> list[Row]:
    """A wide table holds several entries in a row."""
    rows: list[Row] = [[]]
    for column, cell in zip(columns + ["note"] * len(cells), cells, strict=False):
        if column in _SECTIONS and any(each == column for each, _ in rows[-1]):
            rows.append([])
        rows[-1].append((column, cell if cell.strip("-–—: ") else ""))
    return rows


def _entry(row: Row) -> str:
    cells = {column: cell for column, cell in row if cell}
    name = next((cells[each] for each in _SECTIONS if each in cells), "")
    chance = _CHANCE.search(cells.get("value", "")) or _CHANCE.search(cells.get("base", ""))
    if not name or not chance:
        return " ".join(cell for _, cell in row if cell) + ";" if cells else ""
    # The figures that are numbers come first, since the first that is not ends the reading.
    figures = sorted(
        (each for each in _FIGURES if each in cells),
        key=lambda each: each != "damage" and not cells[each][0].isdecimal(),
    )
    notes = [cell for column, cell in row if column == "note" and cell]
    details = [f"{each} {cells[each]}" for each in figures]
    return ", ".join([f"{name.replace(',', '')} {chance[1]}%", *details, *notes]) + ";"
