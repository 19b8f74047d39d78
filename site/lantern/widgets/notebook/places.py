"""The Notebook's addresses. What follows the # names a place, and is the widget's option `at`."""

from urllib.parse import quote

DELETED = "deleted"
# Where files are brought in, out of sight. It has no address.
DOOR = "door"


def page(id: str) -> str:
    """The ids of a page's headings begin with this and a hyphen, so they are addresses too."""
    return f"page-{id}"


def picture(id: str) -> str:
    return f"picture-{id}"


def folder(path: str, sheet: int = 1) -> str:
    """A long list comes in numbered sheets."""
    return f"folder-{quote(path, safe='')}" + (f",{sheet}" if sheet > 1 else "")


def new(folder: str, name: str = "") -> str:
    return "new-" + quote(f"{folder}/{name}", safe="")
