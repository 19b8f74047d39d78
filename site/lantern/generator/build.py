"""The build, as a list of stages: gather, render, check, write."""

from pathlib import Path
from typing import NamedTuple

from lantern.generator.config import Config, read_config
from lantern.generator.output import write_site, written_before
from lantern.generator.pages.frames import frame_pages
from lantern.generator.pages.links import Links
from lantern.generator.pages.page import Page, render_page
from lantern.generator.pages.search import search_index
from lantern.generator.pages.shell import cache_templates
from lantern.generator.pages.sources import gather
from lantern.generator.problems import BuildError, Problems
from lantern.generator.remembering import keep_for_next_time
from lantern.generator.runtime import assets, offline


class Book(NamedTuple):
    config: Config
    pages: list[Page]
    files: dict[str, Path]


def read_book(folder: Path, out: Path) -> Book:
    """Render and check every page, or raise a `BuildError` that lists every mistake."""
    if not folder.is_dir():
        raise BuildError(f"There is no folder {folder}. Give --content a folder of Markdown.")
    cache_templates()
    problems = Problems()
    config = read_config(folder, problems)
    content = gather(folder, config.site.games, out, problems)
    links = Links(content, problems)
    pages = [render_page(page, config.site, links, problems) for page in content.pages.values()]
    links.check_anchors({page.address: page.html for page in pages})
    keep_for_next_time()
    problems.stop_if_any()
    return Book(config, pages, content.files)


def build(folder: Path, out: Path, preview: bool = False) -> Book:
    """With `preview`, pages follow the rebuilds of `serve`."""
    folder, out = folder.resolve(), out.resolve()
    written_before(out)
    book = read_book(folder, out)
    shared = assets.collect()
    files = {".nojekyll": b"", **shared.files}
    files |= {name: path.read_bytes() for name, path in book.files.items()}
    files |= frame_pages(book.pages, book.config, shared, preview)
    files["search.json"] = search_index(book.pages)
    files["manifest.webmanifest"] = offline.manifest(book.config.title)
    files["service-worker.js"] = offline.service_worker(files)
    write_site(files, out)
    keep_for_next_time()
    return book
