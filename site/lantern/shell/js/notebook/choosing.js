// The files that a reader has chosen, dropped or zipped. None is read until it is known to be wanted.

import { root } from "../site.js";

/** @typedef {{ path: string, size: number, blob: () => Promise<Blob> }} Source */

/** Begins the name of our own export of everything, whose paths are the Notebook's own. */
export const WHOLE_EXPORT = "lantern-notebook";
const MOST_FILES = 50_000;
const TOO_MANY = "That is over 50,000 files. Choose the folder that holds only your notes.";
/** Never walked: one may hold a great many files, and none of them is wanted. */
const HIDDEN = /^\.|^node_modules$/;

/**
 * A folder goes at the top of the Notebook, and a loose file into `folder`.
 * @param {File[]} files
 * @param {string} folder
 * @returns {Promise<Source[]>}
 */
export async function chosen(files, folder) {
  const lists = files.map((file) =>
    file.webkitRelativePath || !/\.zip$/i.test(file.name)
      ? sourceOf(file, file.webkitRelativePath || `${folder}/${file.name}`)
      : unzipped(file),
  );
  return few((await Promise.all(lists)).flat());
}

/**
 * What was dropped can be asked for only during the event, so this takes hold of it at once.
 * @param {DataTransfer} transfer
 * @param {string} folder
 */
export function dropped(transfer, folder) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const held = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  return async () => {
    const loose = held.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : []));
    const found = await chosen(loose, folder);
    for (const { entry } of held) if (entry?.isDirectory) await walk(entry, found);
    return found;
  };
}

/** @returns {Promise<Source[]>} */
export async function scenario() {
  /** @param {string} path */
  async function fetched(path) {
    const address = path.split("/").map(encodeURIComponent).join("/");
    const response = await fetch(`${root}assets/scenario/${address}`).catch(() => null);
    if (response?.ok) return response.blob();
    throw new Error("The scenario has not reached this device yet. Check the connection.");
  }
  /** @type {string[]} */
  const paths = JSON.parse(await (await fetched("index.json")).text());
  return Promise.all(paths.map(async (path) => sourceOf(await fetched(path), path)));
}

export async function zipLibrary() {
  const zip = await import("../vendor/zip.js").catch(() => {
    throw new Error("What reads a zip has not reached this device yet. Check the connection.");
  });
  // Its workers are made from text, which the Content-Security-Policy forbids.
  zip.configure({ useWebWorkers: false });
  return zip;
}

/**
 * @param {Blob} file
 * @param {string} path
 * @returns {Source}
 */
const sourceOf = (file, path) => ({ path, size: file.size, blob: async () => file });

/**
 * A zip is a folder: the one that it holds, or else one of its own name.
 * @param {File} file
 * @returns {Promise<Source[]>}
 */
async function unzipped(file) {
  const { BlobReader, BlobWriter, ZipReader } = await zipLibrary();
  const reader = new ZipReader(new BlobReader(file), { checkSignature: true });
  const entries = await reader.getEntries().catch(() => {
    throw new Error(`${file.name} cannot be read as a zip. It may be cut short or damaged.`);
  });
  if (entries.some(({ encrypted }) => encrypted))
    throw new Error(`${file.name} has a password. Unzip it first, and open the folder.`);
  const files = entries.flatMap((entry) => (entry.directory ? [] : [entry]));
  const names = files
    .map(({ filename }) => filename)
    .filter((name) => !/^(\.|__MACOSX)/.test(name));
  const tops = new Set(names.map((name) => /^[^/\\]+[/\\]/.exec(name)?.[0] ?? ""));
  const isWhole = (tops.size === 1 && !tops.has("")) || file.name.startsWith(WHOLE_EXPORT);
  const folder = isWhole ? "" : file.name.replace(/( \(\d+\))?\.zip$/i, "");
  return files.map((entry) => ({
    path: `${folder}/${entry.filename}`,
    size: entry.uncompressedSize,
    blob: () => entry.getData(new BlobWriter()),
  }));
}

/**
 * @param {FileSystemEntry} entry
 * @param {Source[]} found
 */
async function walk(entry, found) {
  if (HIDDEN.test(entry.name)) {
    found.push(sourceOf(new Blob(), entry.fullPath));
  } else if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    found.push(sourceOf(await new Promise((...ends) => file.file(...ends)), entry.fullPath));
  } else {
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** It gives a hundred at a time. @returns {Promise<FileSystemEntry[]>} */
    const next = () => new Promise((...ends) => reader.readEntries(...ends));
    for (let some = await next(); some.length; some = await next())
      for (const each of some) await walk(each, few(found));
  }
}

/** @param {Source[]} sources */
function few(sources) {
  if (sources.length > MOST_FILES) throw new Error(TOO_MANY);
  return sources;
}
