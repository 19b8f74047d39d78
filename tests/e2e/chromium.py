"""Find Chromium. Run as a script, install it if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# table.test is this machine over plain HTTP. No other name or number leads anywhere, so nothing that
# a page does can reach a public relay.
_ONLY_THIS_MACHINE = (
    "MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
)
ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules={_ONLY_THIS_MACHINE}",
]
# A test's profile is gone before optimised WebAssembly would repay the making of it.
SHORT_LIVED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
# The first has no windows to draw, and so is the quickest.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def find(playwright):
    names = (os.environ.get("LANTERN_CHROMIUM"), *_NAMES)
    paths = [*(shutil.which(name) for name in names if name), playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).is_file()), None)


def install():
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode == 0:
        return
    if not shutil.which("apt-get"):
        sys.exit("Could not download Chromium. Install it, or set LANTERN_CHROMIUM to its path.")
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    subprocess.run([*apt, "update", "-qq"], check=True)
    packages = ["--no-install-recommends", "chromium-headless-shell", "fonts-dejavu-core"]
    subprocess.run([*apt, "install", "-qq", "--yes", *packages], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    if not found:
        install()
