"""The peer for start-up: plain Pyodide, with micropip installing our wheels from source."""

import json

from lantern.generator import archives, bytecode, downloads, runtime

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
postMessage(JSON.parse(pyodide.pyimport("lantern.widgets.core.dispatch").handle(REQUEST)));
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
    "site": {},
    "root": "/",
    "now": "",
}


def write_stock_site(folder):
    names = (*bytecode.PYODIDE_FILES, "python_stdlib.zip", "pyodide-lock.json")
    files, wheels = downloads.npm_files("pyodide", *names), []
    for name, (version, sources) in runtime.packages().items():
        wheels.append(archives.wheel_name(name, version))
        # Its templates are compiled beforehand like ours, so that only the start-up differs.
        files[wheels[-1]] = archives.wheel(name, version, runtime.with_compiled_templates(sources))
    worker = WORKER.replace("WHEELS", json.dumps(wheels)).replace(
        "REQUEST", json.dumps(json.dumps(_REQUEST))
    )
    folder.mkdir()
    for name, data in (files | {"index.html": PAGE.encode(), "worker.js": worker.encode()}).items():
        (folder / name).write_bytes(data)
