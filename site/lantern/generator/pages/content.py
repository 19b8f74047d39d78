"""Gather the pages of a site: the stock chapters, with an author's laid over them."""

from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from lantern.generator.pages.addresses import folder_address, folders_above, next_free
from lantern.generator.pages.front import FrontMatter
from lantern.generator.pages.gallery import gallery
from lantern.generator.pages.sources import Folder, Source, read_folder, read_page
from lantern.generator.places import STOCK_CONTENT
from lantern.generator.problems import Concern, Problem, Problems
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.site import Site

_WIDGET_BLOCK = "```widget"
_LIVE_TABLE = "live.md"


@dataclass
class Content:
    """`pages` are those to be built, by address.

    `left_out` holds the games that are not shown, and the live table's page if there is none.
    """

    pages: dict[str, Source]
    withheld: list[Source]
    folder: Folder
    left_out: frozenset[str]
    shows_secrets: bool

    def game_of(self, page: Source) -> str:
        """Its own `game`, or that of the nearest folder that names one, or is named for one."""
        for address in folders_above(page.address):
            if (above := self.pages.get(address)) and above.front.game:
                return above.front.game
            if address.rstrip("/") in GAMES:
                return address.rstrip("/")
        return ""


def gather(top: Path, site: Site, out: Path, problems: Problems, shows_secrets: bool) -> Content:
    left_out = frozenset(GAMES) - set(site.games)
    stock = read_folder(STOCK_CONTENT, left_out, out, problems)
    if not site.relays:
        left_out |= {_LIVE_TABLE}
        stock.pages = [page for page in stock.pages if str(page.name) != _LIVE_TABLE]
    own = Folder() if top == STOCK_CONTENT else read_folder(top, left_out, out, problems)
    generated = [
        read_page(Path(name), PurePosixPath(name), text, problems)
        for name, text in gallery(site).items()
    ]
    every = [*(replace(page, is_stock=True) for page in (*generated, *stock.pages)), *own.pages]
    withheld = [] if shows_secrets else [page for page in every if page.is_secret]
    shown = [page for page in every if shows_secrets or not page.is_secret]
    pages = {page.address: page for page in shown if page.is_stock}
    for page in _at_addresses_of_their_own([p for p in shown if not p.is_stock], pages, problems):
        pages[page.address] = _laid_over(pages.get(page.address), _in_its_part(page), problems)
    _add_missing_indexes(pages)
    both = Folder(
        files=stock.files | own.files,
        drawings=stock.drawings + own.drawings,
        secret_folders=stock.secret_folders | own.secret_folders,
        secret_text=stock.secret_text + own.secret_text,
    )
    return Content(pages, withheld, both, left_out, shows_secrets)


def _at_addresses_of_their_own(
    pages: list[Source], stock: dict[str, Source], problems: Problems
) -> list[Source]:
    """Secrets come last, so that a public page has the same address with them and without."""
    taken = {page.address for page in pages} | stock.keys()
    placed: dict[str, Source] = {}
    for page in sorted(pages, key=lambda page: page.is_secret):
        address = page.address
        if twin := placed.get(address):
            taken.add(address := next_free(address, taken))
            message = f"{twin.name} has the same address, so this page is at {address}."
            problems.warn(Concern.ADDRESSES, Problem(page.file, 1, message))
        placed[address] = page if address == page.address else replace(page, address=address)
    return list(placed.values())


def _in_its_part(page: Source) -> Source:
    """A folder inside a folder is a heading in the contents."""
    if page.front.part or len(page.name.parts) < 3:
        return page
    part = " · ".join(map(_as_title, page.name.parent.parts[1:]))
    return replace(page, front=replace(page.front, part=part))


def _laid_over(stock: Source | None, page: Source, problems: Problems) -> Source:
    if stock is None:
        return page
    is_tool = stock.address.count("/") == 1 == len(stock.name.parts) and _WIDGET_BLOCK in stock.text
    if is_tool and _WIDGET_BLOCK not in page.text:
        # A note that happens to be called Log. Widgets link to this address, and need what was here.
        message = f"Lantern's own page at {stock.address} is shown below this one."
        fix = "Rename this note to give it a page to itself."
        problems.warn(Concern.ADDRESSES, Problem(page.file, 1, f"{message} {fix}"))
        return replace(page, sequel=stock)
    is_rules = len(stock.name.parts) > 1 or page.text == stock.text
    return replace(page, is_stock=is_rules)


def _add_missing_indexes(pages: dict[str, Source]) -> None:
    """A top-level folder opens on a list of its pages."""
    folders: dict[str, list[Source]] = {}
    for page in pages.values():
        if len(page.name.parts) > 1:
            folders.setdefault(folder_address(PurePosixPath(page.name.parts[0])), []).append(page)
    for address in folders.keys() - pages.keys():
        inside = folders[address]
        folder = inside[0].name.parts[0]
        front = FrontMatter(_as_title(folder), listed=any(page.front.listed for page in inside))
        name = PurePosixPath(folder, "index.md")
        is_secret = all(page.is_secret for page in inside)
        pages[address] = Source(Path(name), name, address, front, is_secret=is_secret)


def _as_title(folder: str) -> str:
    words = folder if " " in folder else folder.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]
