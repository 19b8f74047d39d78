"""Set each page in the shell: navigation, contents, the dice tray and the way to Python."""

import base64
import hashlib
import re
from collections.abc import Sequence
from html import unescape
from itertools import pairwise

from markupsafe import Markup

from lantern.generator.config import Config
from lantern.generator.pages.blocks import draw_widget
from lantern.generator.pages.contents import arrange
from lantern.generator.pages.page import Page
from lantern.generator.pages.policy import security_policy
from lantern.generator.pages.shell import shell_template
from lantern.generator.pages.sidebar import Sidebar
from lantern.generator.places import SHELL
from lantern.generator.runtime.assets import Assets
from pyrules import plain

PREVIEW_SCRIPT = '<script defer src="/preview/preview.js"></script>'
TRAY = {"log": "6"}
_SECTION = re.compile(r'<h2\b[^<>]*? id="([^"]*)"')
_SECRET_NOTE = Markup('<p class="secret-page">Keeper only. This page is not in the built site.</p>')


def frame_pages(
    pages: Sequence[Page],
    config: Config,
    assets: Assets,
    preview: bool,
    has_large_files: bool,
    origin: str = "",
) -> dict[str, bytes]:
    site = plain.dump(config.site)
    settings = {"build": assets.build, "site": site, "runtime": assets.runtime}
    if origin:
        settings["origin"] = origin
    policy = security_policy(config.site.relays)
    sections = arrange(pages)
    listed = [section for section in sections if section.listed]
    games = [section for section in listed if section.folder in config.site.games]
    sidebar = Sidebar(listed)
    files = {"404.html": _lost_page(config)}
    for section in sections:
        for page in section.pages:
            files[f"{page.address}index.html"] = shell_template("page.html").render(
                page=page,
                root=page.source.root,
                pieces=_pieces(page),
                section=section,
                sections=listed,
                games=games,
                contents=sidebar.of(page, section),
                has_large_files=has_large_files,
                config=config,
                assets=assets,
                settings=settings,
                policy=policy,
                preview=Markup(PREVIEW_SCRIPT if preview else ""),
                tray=draw_widget("dice", TRAY, "w-tray", config.site, page.source.root),
            )
    return {name: html.encode() for name, html in files.items()}


def _pieces(page: Page) -> list[Markup]:
    """The page, cut before each of its sections. A heading in an embedded note starts none."""
    headings = _SECTION.finditer(page.html)
    cuts = [0, *(match.start() for match in headings if unescape(match[1]) in page.sections), None]
    pieces = [Markup(page.html[start:end]) for start, end in pairwise(cuts)]
    if page.source.is_secret:
        pieces[0] = _SECRET_NOTE + pieces[0]
    return pieces


def _lost_page(config: Config) -> str:
    """The 404 page is served at any depth, so it carries its own style and finds its own way home."""
    style, script = ((SHELL / "lost" / name).read_text("utf-8") for name in ("lost.css", "lost.js"))
    return shell_template("404.html").render(
        config=config,
        style=Markup(style),
        script=Markup(script),
        hashes=[
            base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
            for text in (style, script)
        ],
    )
