"""The build, as a list of stages: gather, render, check, write."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lantern.generator.config import Config, read_config
from lantern.generator.output import SiteFiles, write_site, written_before
from lantern.generator.pages.content import gather
from lantern.generator.pages.frames import frame_pages
from lantern.generator.pages.links import Links
from lantern.generator.pages.page import Page, render_pages
from lantern.generator.pages.search import search_index
from lantern.generator.pages.shell import cache_templates
from lantern.generator.preview import KEEPERS_SITE, PUBLIC_SITE
from lantern.generator.problems import BuildError, Problems
from lantern.generator.remembering import keep_for_next_time
from lantern.generator.runtime import assets, offline
from lantern.widgets.core.relays import SERVED_RELAY


class Book(NamedTuple):
    """`files` is by path in the site. `withheld` counts the secret pages that are not in it.

    `on_use` has the size of each file that is left out of the offline copy.
    """

    config: Config
    pages: list[Page]
    files: dict[str, Path]
    warnings: str
    withheld: int
    on_use: dict[str, int]


def read_book(
    folder: Path, out: Path, strict: bool = False, secrets: bool = False, relays: Sequence[str] = ()
) -> Book:
    """Render and check every page, or raise a `BuildError` that lists every mistake."""
    if not folder.is_dir():
        raise BuildError(f"There is no folder {folder}. Give --content a folder of Markdown.")
    cache_templates()
    problems = Problems()
    config = read_config(folder, problems, relays)
    content = gather(folder, config.site, out, problems, secrets)
    links = Links(content)
    pages = render_pages(links, config.site, problems)
    keep_for_next_time()
    problems.stop_if_any(strict)
    files = links.attachments.published()
    return Book(
        config, pages, files, problems.warnings(), len(content.withheld), offline.left_out(files)
    )


def build(folder: Path, out: Path, strict: bool = False, relays: Sequence[str] = ()) -> Book:
    """The site to publish, which holds no secret. `relays` take the place of its own."""
    folder, out = folder.resolve(), out.resolve()
    written_before(out)
    if folder.is_relative_to(out):
        raise BuildError(f"{out} holds the content. Give --out a new or empty folder.")
    book = read_book(folder, out, strict, relays=relays)
    write_site(_files_of(book, assets.collect(bool(book.config.site.relays)), preview=False), out)
    return book


def build_previews(folder: Path, out: Path, strict: bool = False, origin: str = "") -> Book:
    """The two sites that `serve` keeps: the Keeper's, with its secrets, and everybody else's.

    The Keeper's is read at localhost, so its links for other devices name `origin` instead.
    """
    folder, out = folder.resolve(), out.resolve()
    whole = read_book(folder, out, strict, secrets=True, relays=[SERVED_RELAY])
    public = read_book(folder, out, relays=[SERVED_RELAY])
    shared = assets.collect(bool(whole.config.site.relays))
    write_site(_files_of(public, shared, preview=True), out / PUBLIC_SITE)
    write_site(_files_of(whole, shared, preview=True, origin=origin), out / KEEPERS_SITE)
    return whole


def _files_of(book: Book, shared: assets.Assets, preview: bool, origin: str = "") -> SiteFiles:
    files: dict[str, bytes | Path] = {".nojekyll": b"", **shared.files, **book.files}
    files |= frame_pages(book.pages, book.config, shared, preview, bool(book.on_use), origin)
    files["search.json"] = search_index(book.pages)
    files["manifest.webmanifest"] = offline.manifest(book.config.title)
    files["service-worker.js"] = offline.service_worker(files, book.on_use)
    keep_for_next_time()
    return files
