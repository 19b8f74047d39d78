"""Read dice notation as people type it.

    notation = sum ("/" sum)* [label]
    sum      = product (("+" | "-") product)*
    product  = factor ("×" factor)*
    factor   = ("+" | "-")* (number | dice | DB | ½DB | "(" sum ")") [label]
    dice     = [count] "D" (sides | "%") ["!" | ("kh" | "kl" | "dh" | "dl") [how many]]

A slash never divides. It parts the two sides of a Sanity loss, or a shotgun's range bands.
A label never holds dice, since they would look as if they had been rolled.
"""

import re
from dataclasses import dataclass
from math import prod
from typing import NamedTuple, NoReturn

from pyrules.errors import RulesError

MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_DEPTH = 20
MAX_LENGTH = 500
MAX_TOTAL = 10**12
# An exploding die is thrown at most this often, so every roll has a greatest total and exact odds.
MAX_THROWS = 10

_DIGITS = "0123456789"
_COMMAND = re.compile(r"\s*[/!]r(?:oll)?(?![a-ce-z])", re.IGNORECASE)
# German books print W, Polish and Czech ones K, Swedish ones T, and Russian ones Д or К.
OTHER_LETTERS = "wktдк"
_OPERAND = rf"\s*(?:[0-9(½]|db\b|[d{OTHER_LETTERS}][0-9%])"
_TOKEN = re.compile(
    rf"""\s*(?:
      (?P<half>(?:½|1[/⁄]2|half)\s*db\b | db\s*/\s*2(?![0-9d]))
    | (?P<bonus>db\b)
    | (?P<dice>(?P<count>[0-9]+)?\s*(?:d\s*|[{OTHER_LETTERS}])(?P<sides>[0-9]+|%)(?P<bang>!!?)?
        (?:(?P<end>\s*(?:k[hl]?|d[hl])(?![^\W\dx]) | d(?=[0-9])
            | ,?\s*(?:keep|drop)\s+(?:the\s+)?(?:high|low)est\b(?:\s+(?=[0-9]))?)
          (?P<keep>[0-9]*))?)
    | (?P<number>[0-9]+)
    | (?P<plus>\+|plus(?={_OPERAND})) | (?P<minus>[-−–—]|minus(?={_OPERAND}))
    | (?P<times>[*×·]|x(?![a-ce-z]))
    | (?P<open>\() | (?P<close>\)) | (?P<slash>/) | (?P<other>\S) | (?P<done>$)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# A label that more of the sum may follow: in brackets, or plain words before a sign.
_INNER_LABEL = re.compile(
    rf"""\s*\[([^\[\]]*)\] | \s*\((?![^\w()]*[-+−–—*×]|\s*x\s*[0-9])([^()]*)\)
    | \s+([^\W\d]+(?:\ [^\W\d]+)*?)(?=(?:\s*\+|\s+(?:[-−–—]|plus|minus)){_OPERAND})""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY_DICE = re.compile(rf"(?<![^\W\dx])d[0-9%]|[0-9][{OTHER_LETTERS}][0-9%]", re.IGNORECASE)


class NotationError(RulesError):
    """Notation that cannot be read. `position` is the index in `text` of the fault."""

    def __init__(self, problem: str, text: str, position: int) -> None:
        super().__init__(f"{problem} (at character {position + 1})")
        self.problem = problem
        self.text = text
        self.position = position


@dataclass(slots=True)
class Handful:
    """`count` dice, of which the `keep` highest or lowest are added up."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    explodes: bool = False

    @property
    def most(self) -> int:
        return self.keep * self.sides * (MAX_THROWS if self.explodes else 1)


@dataclass(slots=True)
class DamageBonus:
    half: bool


@dataclass(slots=True)
class Sum:
    terms: "list[Expression]"


@dataclass(slots=True)
class Product:
    factors: "list[Expression]"


Expression = int | Handful | DamageBonus | Sum | Product


class Part(NamedTuple):
    """One expression, without its labels: the most dice that it throws, and the DBs that it names."""

    text: str
    expression: Expression
    dice: int
    bonuses: int
    end: int


class Notation(NamedTuple):
    parts: tuple[Part, ...]
    label: str


def parse(text: str) -> Notation:
    """
    >>> [part.text for part in parse("1/1D6+1").parts], parse("/r 3d6*5 Luck").label
    (['1', '1D6+1'], 'Luck')
    """
    if len(text) > MAX_LENGTH:
        problem = f"That is too long: dice take at most {MAX_LENGTH} characters."
        raise NotationError(problem, text[: MAX_LENGTH + 1], MAX_LENGTH)
    return _Parser(text).notation()


def parse_roll(text: str, db: str) -> tuple[Part, Expression, str]:
    """Read `text` as a single roll. Gives it, the damage bonus that it uses, and its label."""
    (part, *others), label = parse(text)
    if others:
        meaning = "range bands" if len(others) > 1 else "a Sanity loss or two range bands"
        problem = f"A slash marks {meaning}, and never divides. Roll one part at a time."
        raise NotationError(problem, text, text.index("/", part.end))
    if not part.bonuses:
        return part, 0, label
    (bonus, *others), _ = parse(db)
    if others or bonus.bonuses:
        raise RulesError(f"A damage bonus looks like −1, 0 or +1D4, not “{db}”.")
    if part.dice + part.bonuses * bonus.dice > MAX_DICE:
        raise RulesError(f"With the damage bonus that is more than {MAX_DICE:,} dice.")
    if _reach(part.expression, bonus.expression) > MAX_TOTAL:
        raise RulesError(f"With the damage bonus that could come to more than {MAX_TOTAL:,}.")
    return part, bonus.expression, label


def _reach(expression: Expression, bonus: Expression) -> int:
    """No total is further from zero than this, nor is any that is met on the way to one."""
    if isinstance(expression, int):
        return abs(expression) or 1
    if isinstance(expression, Handful):
        return expression.most
    if isinstance(expression, DamageBonus):
        return _reach(bonus, 0)
    if isinstance(expression, Sum):
        return sum([_reach(term, bonus) for term in expression.terms])
    return prod([_reach(factor, bonus) for factor in expression.factors])


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.dice = self.bonuses = self.end = 0
        self.labels: list[re.Match[str]] = []
        command = _COMMAND.match(text)
        self.read(command.end() if command else 0)

    def read(self, position: int) -> None:
        token = _TOKEN.match(self.text, position)
        assert token is not None
        self.token, self.kind, self.end = token, token.lastgroup or "", position

    def advance(self) -> None:
        self.read(self.token.end())

    def refuse(self, problem: str, group: str = "") -> NoReturn:
        raise NotationError(problem, self.text, self.token.start(group or self.kind))

    def notation(self) -> Notation:
        if self.kind == "done":
            self.refuse("Type some dice, such as 2D6+3.")
        parts = [self.part()]
        while self.kind == "slash":
            self.advance()
            parts.append(self.part())
        if self.kind == "done" and not self.labels:
            return Notation(tuple(parts), "")
        labels = [each[each.lastindex or 0].strip() for each in self.labels] + [self.last_label()]
        return Notation(tuple(parts), ", ".join(filter(None, labels)))

    def part(self) -> Part:
        start, dice, bonuses = self.token.start(self.kind), self.dice, self.bonuses
        expression = self.sum(0)
        if _reach(expression, 0) > MAX_TOTAL:
            raise NotationError(f"The numbers in a roll go up to {MAX_TOTAL:,}.", self.text, start)
        text = self.text[start : self.end]
        for label in reversed(self.labels):
            if label.start() > start:
                text = text[: label.start() - start] + text[label.end() - start :]
        return Part(text, expression, self.dice - dice, self.bonuses - bonuses, self.end)

    def inner_labels(self) -> None:
        while (label := _INNER_LABEL.match(self.text, self.end)) and self.kind in ("open", "other"):
            if label[2] is not None and not any(map(str.isalpha, label[2])):
                return
            self.refuse_dice_in(*label.span())
            self.labels.append(label)
            self.read(label.end())

    def last_label(self) -> str:
        rest = self.text[self.end :]
        if self.kind == "done":
            return ""
        if self.kind == "close":
            self.refuse("This bracket was never opened.")
        if self.kind != "other":
            self.refuse("Put +, − or × before this.")
        first = self.token["other"]
        is_words = rest[0].isspace() and first.isalpha() and rest.strip() not in "dD"
        if first != "#" and not is_words:
            self.refuse_stray()
        self.refuse_dice_in(self.end, len(self.text))
        return rest.strip().lstrip("# ")

    def refuse_dice_in(self, start: int, end: int) -> None:
        if dice := _ANY_DICE.search(self.text, start, end):
            problem = "These dice would not be rolled. Join them on with +, or roll them apart."
            raise NotationError(problem, self.text, len(self.text[: dice.start()].rstrip(_DIGITS)))

    def refuse_stray(self) -> NoReturn:
        stray = self.token[self.kind]
        if stray in "dD":
            self.refuse("Say how many sides the dice have, as in 2D6.")
        self.refuse(f"“{stray}” does not belong here. Dice look like 2D6+3.")

    def sum(self, depth: int) -> Expression:
        terms = [self.product(depth)]
        while self.kind in ("plus", "minus"):
            terms.append(self.product(depth))
        return Sum(terms) if len(terms) > 1 else terms[0]

    def product(self, depth: int) -> Expression:
        factors = [self.signed(depth)]
        while self.kind == "times":
            self.advance()
            factors.append(self.signed(depth))
        return Product(factors) if len(factors) > 1 else factors[0]

    def signed(self, depth: int) -> Expression:
        negative = False
        while self.kind in ("plus", "minus"):
            negative ^= self.kind == "minus"
            self.advance()
        factor = self.factor(depth)
        self.advance()
        if self.kind in ("open", "other"):
            self.inner_labels()
        return Product([-1, factor]) if negative else factor

    def factor(self, depth: int) -> Expression:
        if self.kind == "dice":
            return self.handful()
        if self.kind == "number":
            return int(self.token["number"])
        if self.kind in ("bonus", "half"):
            self.bonuses += 1
            return DamageBonus(half=self.kind == "half")
        if self.kind == "open":
            return self.brackets(depth + 1)
        if self.kind == "done":
            self.refuse("A number or some dice should follow.")
        return self.refuse_stray()

    def brackets(self, depth: int) -> Expression:
        if depth > MAX_DEPTH:
            self.refuse(f"Brackets go at most {MAX_DEPTH} deep.")
        opened = self.token.start("open")
        self.advance()
        inside = self.sum(depth)
        if self.kind == "done":
            raise NotationError("This bracket is never closed.", self.text, opened)
        if self.kind != "close":
            self.refuse_stray()
        return inside

    def handful(self) -> Handful:
        typed_count, typed_sides, bang, end = self.token.group("count", "sides", "bang", "end")
        count = int(typed_count or 1)
        sides = 100 if typed_sides == "%" else int(typed_sides)
        self.dice += count * MAX_THROWS if bang else count
        if self.dice > MAX_DICE:
            exploding = f" One that explodes counts as {MAX_THROWS}." if bang else ""
            self.refuse(f"One roll takes at most {MAX_DICE:,} dice.{exploding}")
        if count == 0:
            self.refuse("Roll at least one die.")
        if not 1 <= sides <= MAX_SIDES:
            self.refuse(f"A die has from 1 to {MAX_SIDES:,} sides.", "sides")
        if bang and sides == 1:
            self.refuse("A die with one side would explode every time.", "bang")
        if bang and end:
            self.refuse("Dice can explode, or be kept and dropped, but not both.", "bang")
        return self.some_of(count, sides) if end else Handful(count, sides, count, True, bool(bang))

    def some_of(self, count: int, sides: int) -> Handful:
        end, named = self.token["end"].strip().lower(), int(self.token["keep"] or 1)
        if "k" in end:
            if not 1 <= named <= count:
                self.refuse(f"Keep from 1 to {count} of these dice.", "keep")
            return Handful(count, sides, named, highest="l" not in end)
        if named >= count:
            self.refuse("That would drop every die.", "keep")
        return Handful(count, sides, count - named, highest=end != "dh" and "high" not in end)
