"""Fetch the pinned browser packages, check them against their hashes, and keep them in the cache."""

import base64
import functools
import hashlib
import io
import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lantern.generator.places import PACKAGE_LOCK, cache, write_whole
from lantern.generator.problems import BuildError
from lantern.generator.progress import progress

MICROPIP_VERSION = "0.11.1"
MICROPIP_INTEGRITY = "sha256-do3hZa245mkGA52P7EEnpX9SLf345vv/h3pGFpQez9M="

_PUBLIC_REGISTRY = "https://registry.npmjs.org"


def npm_files(package: str, *names: str) -> dict[str, bytes]:
    """Files from the version of an npm package that the lock file pins."""
    folder = _unpacked(package, names)
    return {name: (folder / name).read_bytes() for name in names}


def npm_program(package: str, name: str) -> Path:
    path = _unpacked(package, (name,)) / name
    path.chmod(0o755)
    return path


def npm_licence(package: str) -> bytes:
    names = ("LICENSE", "LICENSE.txt", "LICENSE.md")
    # Asking for a name that the package lacks would unpack it again in every build.
    for name in sorted(names, key=lambda name: not (_unpacked(package, ()) / name).is_file()):
        with suppress(KeyError):
            return npm_files(package, name)[name]
    raise BuildError(f"{package} has no licence file to publish with it.")


def micropip_wheel() -> bytes:
    """micropip needs a newer Python than a build may have, so it is fetched and not depended on."""
    name = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"

    def download() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            command = [
                sys.executable,
                "-m",
                "pip",
                "download",
                "--quiet",
                "--retries=1",
                "--no-deps",
            ]
            command += ["--only-binary=:all:", "--python-version=3.14", f"--dest={folder}"]
            pip = subprocess.run([*command, f"micropip=={MICROPIP_VERSION}"], capture_output=True)
            if pip.returncode:
                raise OSError(pip.stderr.decode(errors="replace").strip().rpartition("\n")[2])
            return (Path(folder) / name).read_bytes()

    return _cached(name, MICROPIP_INTEGRITY, download)


@functools.cache
def _pins() -> dict[str, dict[str, str]]:
    return dict(json.loads(PACKAGE_LOCK.read_bytes())["packages"])


def _unpacked(package: str, names: tuple[str, ...]) -> Path:
    pin = _pins().get(f"node_modules/{package}")
    if pin is None:
        raise BuildError(f"This machine needs {package}, and there is no such package.")
    tarball = f"{package.rpartition('/')[2]}-{pin['version']}.tgz"
    folder = cache() / "unpacked" / hashlib.sha256(pin["integrity"].encode()).hexdigest()[:16]
    if missing := [name for name in names if not (folder / name).is_file()]:
        data = _cached(
            tarball,
            pin["integrity"],
            lambda: _download(f"{_registry()}/{package}/-/{tarball}", tarball),
        )
        with tarfile.open(fileobj=io.BytesIO(data)) as archive:
            for name in missing:
                member = archive.extractfile(f"package/{name}")
                assert member is not None
                write_whole(folder / name, member.read())
    return folder


def _cached(name: str, integrity: str, download: Callable[[], bytes]) -> bytes:
    path = cache() / name
    if path.is_file() and _matches(data := path.read_bytes(), integrity):
        return data
    try:
        data = download()
    except OSError as fault:
        raise BuildError(
            f"Could not download {name}: {fault}\n"
            "The first build needs the network; later ones do not. "
            f"Connect and build again, or put that file in {cache()}."
        ) from None
    if not _matches(data, integrity):
        raise BuildError(f"{name} arrived damaged or altered: its hash is not the pinned one.")
    write_whole(path, data)
    return data


def _matches(data: bytes, integrity: str) -> bool:
    algorithm, _, digest = integrity.partition("-")
    return hashlib.new(algorithm, data).digest() == base64.b64decode(digest)


def _download(url: str, name: str) -> bytes:
    # Slow to import, and only a first build downloads.
    import ssl
    from http.client import HTTPException
    from urllib.request import urlopen

    import truststore

    # The system's own certificates: python.org's Python for macOS has none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    chunks = []
    try:
        with urlopen(url, timeout=30, context=context) as response:
            size = int(response.headers.get("Content-Length") or 0) or None
            with progress(f"Downloading {name}", size, "B") as advance:
                while chunk := response.read(1 << 16):
                    chunks.append(chunk)
                    advance(len(chunk))
    except (HTTPException, ValueError) as fault:
        raise OSError(fault) from None
    return b"".join(chunks)


def _registry() -> str:
    """The registry that npm itself would use."""
    chosen = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
    for npmrc in (Path(".npmrc"), PACKAGE_LOCK.with_name(".npmrc"), Path.home() / ".npmrc"):
        if not chosen and npmrc.is_file():
            line = re.search(r"^\s*registry\s*=\s*(\S+)", npmrc.read_text("utf-8"), re.MULTILINE)
            chosen = os.path.expandvars(line[1].strip("\"'")) if line else None
            if chosen and (unset := re.search(r"\$\{(\w+)", chosen)):
                raise OSError(f"{npmrc} takes its registry from {unset[1]}, which is not set.")
    return (chosen or _PUBLIC_REGISTRY).rstrip("/")
