"""A folder of notes, as a host."""

from bs4 import BeautifulSoup

from lantern.prose.host import Host
from lantern.prose.names import Names
from lantern.prose.rendering import render


class Folder(Host):
    def __init__(self, files=None, path="page.md", **settings):
        self.files, self.path, self.settings = files or {}, path, settings
        self.names = Names(self.files)
        vars(self).update(settings)

    def link(self, link):
        if link.elsewhere or not link.path:
            return super().link(link)
        found = self.names.find(link.path, self.path)
        return found and f"/{found}" + (f"#{link.anchor}" if link.anchor else "")

    def picture(self, picture):
        if picture.link.elsewhere:
            return picture.img(picture.link.written)
        found = self.names.find(picture.link.path, self.path)
        return found and picture.img(f"/{found}")

    def embed(self, link):
        found = self.names.find(link.path, self.path)
        return found and (self.files[found], Folder(self.files, found, **self.settings))


def page(text, files=None, **settings):
    return BeautifulSoup(render(text, Folder(files, **settings)).html, "html.parser")


def words(element):
    return " ".join(element.get_text().split())
