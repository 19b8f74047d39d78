// Pages go out as the files that they came in as. This needs no Python, and sends it no picture.

import { pictureAt } from "../pictures.js";
import { download } from "../sharing/sending.js";
import { now } from "../site.js";
import { read } from "../store.js";
import { WHOLE_EXPORT, zipLibrary } from "./choosing.js";
import { liveCards, textAt } from "./records.js";
import { asFile, bytesOf } from "./scaling.js";
import { say } from "./status.js";

/** @param {string} id */
export async function exportPage(id) {
  const card = (await liveCards(read, "note")).get(id);
  const file = await pageFile(id);
  if (!card || !file) throw new Error("That page is not on this device.");
  download(new File([file], card.path.replace(/.*\//, ""), { type: "text/markdown" }));
}

/** @param {string} folder or "" for everything */
export async function exportFolder(folder) {
  say("Exporting…");
  const { BlobReader, BlobWriter, ZipWriter } = await zipLibrary();
  const zip = new ZipWriter(new BlobWriter("application/zip"));
  const start = folder.lastIndexOf("/") + 1;
  const taken = new Set();
  const missing = [];
  for (const [kind, fileOf] of Object.entries({ note: pageFile, "note-file": pictureFile })) {
    for (const [id, { path }] of await liveCards(read, kind)) {
      if (folder && !path.startsWith(`${folder}/`)) continue;
      say(`Exporting: ${taken.size + 1}`);
      const file = await fileOf(id, path).catch(() => undefined);
      if (file) await zip.add(untaken(path.slice(start), taken), new BlobReader(file));
      else missing.push(path);
    }
  }
  const name = folder.slice(start) || `${WHOLE_EXPORT}-${now().slice(0, 10)}`;
  download(new File([await zip.close()], `${name}.zip`, { type: "application/zip" }));
  if (missing.length)
    throw new Error(`The zip lacks what could not be read: ${missing.slice(0, 20).join(", ")}.`);
}

/** @param {string} id */
async function pageFile(id) {
  const page = await textAt(read, id);
  return page && new Blob([page.original ? bytesOf(page.original) : page.text]);
}

/**
 * @param {string} id
 * @param {string} path
 */
async function pictureFile(id, path) {
  const url = await pictureAt(`note-picture/${id}`);
  return url ? asFile(url, path) : undefined;
}

/**
 * A restore can leave two pages with one path.
 * @param {string} path
 * @param {Set<string>} taken
 */
function untaken(path, taken) {
  let name = path;
  for (let number = 2; taken.has(name.toLowerCase()); number++)
    name = path.replace(/(\.[^./]*)?$/, ` ${number}$1`);
  taken.add(name.toLowerCase());
  return name;
}
