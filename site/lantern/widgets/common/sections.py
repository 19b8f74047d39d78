"""By page, the anchors that the code links to. A page that replaces one of these must keep them."""

SECTIONS = {
    "backup": "ios",
    "import": "",
    "live": "",
    "log": "",
    "settings": "",
}
