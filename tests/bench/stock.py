"""The peer for start-up: plain Pyodide, with micropip installing our wheels from source."""

import io
import json
import zipfile

from lantern.generator.runtime import archives, bytecode, downloads, wheels

PAGE = """<!doctype html><link rel="icon" href="data:,"><div id="announcer"></div><script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => {
  document.body.insertAdjacentHTML("beforeend", data.html);
  announcer.append(data.announce);
};
</script>"""

WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
const [micropip, ...wheels] = WHEELS.map((name) => new URL(name, location.href).href);
await pyodide.loadPackage(micropip);
await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(wheels), { deps: false });
postMessage(JSON.parse(pyodide.pyimport("lantern.widgets.entry").handle(REQUEST)));
"""

# Pyodide's WebAssembly is loaded and linked, as it comes. Python is never run.
FLOOR = """
import { loadPyodide } from "./pyodide.mjs";
import create from "./pyodide.asm.mjs";
loadPyodide({
  stdLibURL: "data:,",
  async createPyodideModule(settings) {
    await create({ ...settings, noInitialRun: true });
    postMessage({ html: "", announce: "Linked." });
    return new Promise(() => {});
  },
});
"""

_READS = ("preferences/device", "scratch/w", "journal/count", "log/*1")
_REQUEST = {
    "id": "w",
    "widget": "dice",
    "options": {},
    "action": "roll",
    "form": {"text": ["3D6×5"]},
    "prompt": {},
    "records": {query: {} for query in _READS},
    "site": {"games": []},
    "root": "/",
    "now": "",
}


def write_stock_site(folder):
    names = (*bytecode.PYODIDE_FILES, "python_stdlib.zip", "pyodide-lock.json")
    files, packages = (
        downloads.npm_files("pyodide", *names),
        [wheels.micropip(), *wheels.jinja(), *wheels.ours()[0]],
    )
    # Only the wheels that a first roll needs, with templates compiled like ours: no handicap.
    files |= {package.file_name: _deflated(package.wheel()) for package in packages}
    listed = [package.file_name for package in packages]
    worker = WORKER.replace("WHEELS", json.dumps(listed)).replace(
        "REQUEST", json.dumps(json.dumps(_REQUEST))
    )
    folder.mkdir()
    files |= {"index.html": PAGE.encode(), "worker.js": worker.encode()}
    files |= {
        "floor.html": PAGE.replace("worker.js", "floor.js").encode(),
        "floor.js": FLOOR.encode(),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _deflated(wheel):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in archives.unpack(wheel).items():
            archive.writestr(name, data)
    return buffer.getvalue()
